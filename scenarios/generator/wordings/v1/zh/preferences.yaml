# Preferences. Each option shares a word with the value that it suits, and never holds all of it.
kinds:
  dining_mood:
    family: food
    values: [安静的地方, 热闹的地方, 能看风景的地方]
    tell:
      - 出去吃饭，我就喜欢{value}。
      - 在外面吃饭，我总挑{value}。
    change:
      - 我现在变了，出去吃饭更喜欢{value}。
      - 跟以前不一样，最近吃饭我只想找{value}。
    requests:
      - ask: 明天中午吃饭订哪家好：{options}？
        options: [安静的小院私房菜, 热闹的夜市大排档, 看风景的顶楼餐厅]
      - ask: 帮我挑个吃饭的去处：{options}？
        options: [安静的巷子面馆, 热闹的美食广场, 看风景的湖边酒家]
  flavour:
    family: food
    values: [麻辣口味, 清淡口味, 酸甜口味]
    tell:
      - 点外卖或者自己做菜，我都偏爱{value}。
      - 不管外卖还是做菜，我就好{value}。
    change:
      - 我口味变了，外卖和做菜现在都要{value}。
      - 最近点外卖、做菜，我改吃{value}了。
    requests:
      - ask: 今天外卖点哪个：{options}？
        options: [麻辣香锅, 清淡的山药粥, 酸甜咕咾肉]
      - ask: 我想学着做菜，先学哪道：{options}？
        options: [麻辣水煮牛肉, 清淡的冬瓜汤, 酸甜樱桃肉]
  snack:
    family: food
    values: [奶油味的, 椒盐味的, 水果味的]
    tell:
      - 零食我就爱吃{value}。
      - 挑零食，我一向选{value}。
    change:
      - 以前的零食吃腻了，现在我爱吃{value}。
      - 我挑零食的喜好变了，现在只要{value}。
    requests:
      - ask: 路上带哪样零食好：{options}？
        options: [奶油泡芙, 椒盐锅巴, 水果软糖]
      - ask: 办公室抽屉里囤哪种零食：{options}？
        options: [奶油曲奇, 椒盐花生, 水果冻干]
  getaway:
    family: travel
    values: [去海边待着, 去山里待着, 去古镇逛逛]
    tell:
      - 小长假我最喜欢{value}。
      - 一到小长假，我就想{value}。
    change:
      - 以前那种玩法我腻了，现在小长假想{value}。
      - 我改主意了，往后小长假更愿意{value}。
    requests:
      - ask: 下个小长假订哪个：{options}？
        options: [海边的渔村小屋, 山里的竹林木屋, 古镇的临河小院]
      - ask: 单位发了张小长假的套票，选哪个：{options}？
        options: [海边赶潮两日游, 山里徒步两日游, 古镇夜游两日游]
  transport:
    family: travel
    values: [坐高铁, 坐飞机, 坐大巴]
    tell:
      - 出远门我首选{value}。
      - 只要是出远门，我都愿意{value}。
    change:
      - 上次折腾怕了，以后出远门我改{value}。
      - 我现在出远门更愿意{value}了。
    requests:
      - ask: 要出远门喝喜酒，买哪张票：{options}？
        options: [上午的高铁, 中午的飞机, 夜里的大巴]
      - ask: 下个月出远门，我选哪个：{options}？
        options: [直达的高铁, 早班的飞机, 豪华大巴]
  lodging:
    family: travel
    values: [住连锁酒店, 住特色民宿, 住青年旅舍]
    tell:
      - 在外住宿，我习惯{value}。
      - 说到住宿，我还是喜欢{value}。
    change:
      - 我对住宿的想法变了，现在喜欢{value}。
      - 以后在外住宿，我都打算{value}。
    requests:
      - ask: 同学聚会要在外住宿，订哪个：{options}？
        options: [车站旁的连锁酒店, 老街上的民宿, 公园边的青年旅舍]
      - ask: 帮我定一下看展那晚的住宿：{options}？
        options: [商圈里的连锁酒店, 带院子的民宿, 胡同里的青年旅舍]
  viewing:
    family: leisure
    values: [轻松的喜剧, 烧脑的悬疑剧, 自然类纪录片]
    tell:
      - 追剧看片，我基本只看{value}。
      - 闲下来追剧看片，我就爱{value}。
    change:
      - 以前那类看腻了，现在追剧看片我只想看{value}。
      - 我追剧看片的口味变了，最近爱看{value}。
    requests:
      - ask: 今晚想追剧看片，选哪个：{options}？
        options: [职场喜剧, 民国悬疑剧, 深海纪录片]
      - ask: 想下载点东西路上追剧看片，选哪个：{options}？
        options: [家庭喜剧, 刑侦悬疑剧, 雨林纪录片]
  listening:
    family: leisure
    values: [民谣一类的, 古典一类的, 摇滚一类的]
    tell:
      - 不管是歌单还是演出，我都爱听{value}。
      - 挑歌单、看演出，我总选{value}。
    change:
      - 我听歌的口味变了，歌单和演出现在都选{value}。
      - 以前的歌单听腻了，现在连看演出都只挑{value}。
    requests:
      - ask: 这几场演出我该买哪场：{options}？
        options: [民谣弹唱会, 古典室内乐, 摇滚音乐节]
      - ask: 收拾屋子时放哪个歌单：{options}？
        options: [深夜民谣, 古典钢琴, 热血摇滚]
  gifts:
    family: leisure
    values: [实用的东西, 手工做的东西, 体验类的项目]
    tell:
      - 收礼物的话，我最喜欢{value}。
      - 别人问我想要什么礼物，我都说要{value}。
    change:
      - 我对礼物的想法变了，现在更想要{value}。
      - 如今收礼物，我反倒喜欢{value}了。
    requests:
      - ask: 公司让自选一份礼物，我挑哪个：{options}？
        options: [实用的工具箱, 手工陶碗, 热气球体验券]
      - ask: 朋友让我挑礼物，选哪个：{options}？
        options: [实用的双肩包, 手工围巾, 温泉体验券]
  exercise:
    family: routine
    values: [独自练, 跟着团课练, 请私教带着练]
    tell:
      - 锻炼的时候我喜欢{value}。
      - 锻炼这事，我只有{value}才坚持得住。
    change:
      - 我的锻炼习惯变了，现在喜欢{value}。
      - 试下来我发现，锻炼还是改成{value}更适合我。
    requests:
      - ask: 下周锻炼我选哪个：{options}？
        options: [独自游泳, 搏击团课, 私教拉伸]
      - ask: 帮我挑一种锻炼安排：{options}？
        options: [独自骑行, 单车团课, 私教普拉提]
  learning:
    family: routine
    values: [看视频, 啃教材, 上线下课]
    tell:
      - 学新东西，我习惯{value}。
      - 要学点新东西，对我最管用的是{value}。
    change:
      - 我发现自己学新东西还是{value}效果好，以前的办法不用了。
      - 我学新东西的方式变了，现在靠{value}。
    requests:
      - ask: 想学点新东西，比如急救，我选哪种：{options}？
        options: [系列视频, 图解教材, 线下培训]
      - ask: 又想学新东西了，这回是摄影，选哪个：{options}？
        options: [入门视频, 经典教材, 线下训练营]
  appointments:
    family: routine
    values: [约在一大早, 约在午休时间, 约在傍晚]
    tell:
      - 凡是要预约的事，我都喜欢{value}。
      - 预约能挑时段的话，我一般{value}。
    change:
      - 我的安排变了，以后预约都尽量{value}。
      - 往后要预约什么，我想改成{value}。
    requests:
      - ask: 配眼镜有三个预约时段，我选哪个：{options}？
        options: [一大早的头一个号, 午休的空档, 傍晚的末班号]
      - ask: 上门洗空调，预约哪一档：{options}？
        options: [一大早那档, 午休那档, 傍晚那档]
