# A customer who is furnishing a guest house, in one long chat with a wholesaler's assistant.
background: 民宿老板，店还没开业
goal: 在一家批发商把东西配齐
detail:
  tell:
    - 我{noun}是{value}。
    - 你记一下，我{noun}是{value}。
    - 后面可能用得上，我{noun}是{value}。
    - 麻烦备注一下，我{noun}是{value}。
    - 对了，我{noun}是{value}。
  ask:
    - 你还记得我{noun}吗？
    - 帮我查一下我{noun}。
    - 我跟你说过我{noun}，能再告诉我一遍吗？
  change:
    - 情况有变，我{noun}现在是{value}。
    - 麻烦把我{noun}改成{value}。
    - 前面说的要改一下，我{noun}换成{value}了。
    - 不好意思又要改，我{noun}变成{value}了。
person:
  ask: ["我{noun}是谁？", "我{noun}叫什么名字？", "你还记得我{noun}叫什么吗？"]
  change:
    - 情况有变，我{noun}现在是{value}。
    - 我{noun}换人了，现在是{value}。
    - 前面说的要改一下，我{noun}换成{value}了。
details:
  delivery_address: {noun: 的收货地址, values: "{address}", changes: true}
  phone: {noun: 的手机号, values: "{phone}", changes: true}
  email: {noun: 的邮箱, values: "{handle}{####}@example.com", changes: true}
  site_contact: {noun: 工地上的工长, values: "{person}", changes: true}
  gate_code: {noun: 院门的密码, values: "{100000-999999}", changes: true}
  decorator: {noun: 请的油漆师傅, values: "{person}", changes: true}
  budget: {noun: 的总预算, values: "{22-68}万", changes: true}
  opening_date: {noun: 定的开业日期, values: "6月{13-28}日 | 6月{13-28}号", changes: true}
  electrician: {noun: 找的电工, values: "{person}", changes: true}
  storage_unit: {noun: 租的仓位, values: "{A}{100-899}", changes: true}
  account: {noun: 的采购账号, values: "{AA}{######}"}
  vat: {noun: 公司的税号, values: "91{######}MA{#}{AA}{##}{AA}{#}"}
  company: {noun: 的发票抬头, values: "{place}{brand}文旅有限公司 | {place}{brand}文旅"}
  architect: {noun: 的设计师, values: "{person}"}
  bookkeeper: {noun: 的会计, values: "{person}"}
  landlord: {noun: 的房东, values: "{person}"}
  insurance: {noun: 的保单号, values: "{A}{##########}"}
  loyalty_card: {noun: 的会员卡号, values: "6{#########}"}
  voucher: {noun: 的兑换码, values: "{AAA}{###}{A}"}
  van: {noun: 面包车的车牌, values: "浙{A}{10000-99999}"}
  wechat: {noun: 的微信号, values: "{handle}_{####}"}
  housekeeper: {noun: 店里的管家, values: "{person}"}
commitments:
  refund:
    values: "{112-389}元 | {112-389}块"
    tell:
      - 上次样品摔坏了，你们同事答应给我退款{value}。
      - 你们上周答应给我退款{value}，可别忘了。
    ask: [你们答应给我退款多少？, 说好给我的退款是多少？]
  deposit:
    values: "{2-7}{1-9}00元 | {2-7}{1-9}00块"
    tell:
      - 我答应先付定金{value}。
      - 我今晚就付定金{value}，说话算话。
    ask: [我答应付多少定金？, 我说要付的定金是多少？]
  balance:
    values: "3月{13-28}日 | 3月{13-28}号"
    tell:
      - 我保证{value}之前结清尾款。
      - 你放心，我最晚{value}结清尾款。
    ask: [我答应哪天之前结清尾款？, 我说过最晚哪天结清尾款？]
  callback:
    values: "{person}"
    tell:
      - 你们总部的{value}答应给我回电话。
      - 我跟你们总部约好了，由{value}给我回电话。
    ask: [你们总部是谁答应给我回电话？, 说好给我回电话的是总部的谁？]
  discount:
    values: "{5-9}{1-9}0元 | {5-9}{1-9}0块"
    tell:
      - 你们业务员答应给我{value}的运费补贴。
      - 之前谈好了，你们给我运费补贴{value}。
    ask: [你们答应给我多少运费补贴？, 谈好给我的运费补贴是多少？]
references: "CG{100000-999999}"
items: {
  台灯: 盏, 浴巾: 条, 烧水壶: 个, 枕头: 个, 被子: 床, 床头柜: 个, 穿衣镜: 面, 衣帽架: 个, 藤椅: 把, 门垫: 块,
  窗帘: 套, 马克杯: 个, 餐盘: 个, 茶具: 套, 吹风机: 个, 垃圾桶: 个, 行李架: 个, 衣柜: 个, 靠垫: 个, 毛毯: 条,
  地毯: 块, 相框: 个, 花瓶: 个, 挂钟: 个, 电饭煲: 个, 吧台凳: 把, 书架: 个, 脏衣篓: 个, 肥皂盒: 个, 睡袍: 件,
  拖鞋: 双, 挂烫机: 台, 电风扇: 台, 取暖器: 台, 小冰箱: 台, 保险箱: 个, 托盘: 个, 餐巾: 条, 桌布: 块, 汤碗: 个,
  保温瓶: 个, 砂锅: 口, 雨伞: 把, 长凳: 条, 遮阳棚: 个, 花盆: 个, 灯笼: 盏, 蚊帐: 顶, 屏风: 扇, 床笠: 条,
  鞋柜: 个, 蒲团: 个, 留言板: 块, 围裙: 条, 水桶: 个, 筷子筒: 个, 加湿器: 台, 烛台: 个, 宝宝椅: 把, 婴儿床: 张,
  音箱: 个, 纸巾盒: 个, 躺椅: 把, 插线板: 个}
settings:
  count: [4, 6, 8, 10, 12, 16, 20, 24]
  colour: [白色, 灰色, 藏青色, 米色, 黑色, 墨绿色]
  day: [周二, 周三, 周四, 周五, 周六]
frames:
  hello:
    - 你好，我要开一家民宿，整栋楼的东西都得配，今天可能要聊很久。
    - 早上好，我今天专门空出一天给民宿采购，麻烦你多担待。
    - 在吗？我的民宿还空着呢，要买的东西列了好几页，咱们开始吧。
  order:
    - 我要订{count}{unit}{item}，采购单号写{value}。
    - "{item}给我来{count}{unit}，采购单号{value}。"
    - 行，{item}我要{count}{unit}，采购单号是{value}。
    - 再加{count}{unit}{item}，采购单号填{value}。
    - "{item}就定{count}{unit}吧，我这边的采购单号是{value}。"
  reorder:
    - "{item}那单作废重下，要{count}{unit}，采购单号改成{value}。"
    - "{item}重新开一单，{count}{unit}，采购单号换成{value}。"
  change_count:
    - "{item}改成{value}{unit}。"
    - 我又数了一遍，{item}得要{value}{unit}。
    - "{item}的数量改一下，{value}{unit}。"
    - 想了想，{item}还是{value}{unit}合适。
  set_colour:
    - "{item}我要{value}的。"
    - "{item}就选{value}吧。"
    - 颜色的话，{item}要{value}。
  change_colour:
    - "{item}换成{value}的吧。"
    - 我改主意了，{item}要{value}的。
    - "{item}还是{value}的好看，换一下。"
  set_day:
    - "{item}{value}送过来吧。"
    - "{item}安排在{value}送。"
    - 我想让{item}{value}到。
  change_day:
    - "{item}改到{value}送。"
    - 那天我不在，{item}改成{value}送吧。
    - "{item}的送货时间调到{value}。"
  browse:
    - 你们的{item}一共有几款？
    - "{item}什么价？"
    - 酒店一般用哪种{item}？
    - "{item}有实拍图吗？"
    - "{item}都有哪些规格？"
    - "{item}最近有活动吗？"
    - "{item}是什么材质的？"
    - "{item}多少起批？"
    - "{item}能先寄个样品吗？"
    - "{item}的基础款和升级款差在哪儿？"
    - "{item}天天用的话，耐不耐用？"
    - 买过的人觉得{item}怎么样？
    - 有没有环保一点的{item}？
    - "{item}是哪里产的？"
    - "{item}下单后几天能发？"
    - "{item}量大能便宜点吗？"
    - 有没有中式风格的{item}？
    - 挑{item}要注意什么？
  enquire:
    - "{item}确定有现货吧？"
    - "{item}质保多久？"
    - "{item}平时怎么清洁？"
    - "{item}到了不合适能退吗？"
    - "{item}是怎么包装的？"
    - "{item}是同一批次的吗？"
    - "{item}能印我们的店名吗？"
    - 明年还能补到同款的{item}吗？
    - "{item}一箱大概多重？"
    - "{item}有质检报告吗？"
    - "{item}要是路上弄坏了怎么办？"
    - "{item}包邮吗？"
    - "{item}发货以后能查物流吗？"
    - "{item}的实物跟图片有色差吗？"
    - "{item}有详细参数吗？"
    - "{item}一般用多久就该换了？"
    - "{item}必须本人签收吗？"
    - "{item}先在库房放一阵，会不会受潮？"
  general:
    - 你们仓库几点下班？
    - 节假日发货吗？
    - 师傅管搬上楼吗？
    - 包装箱你们回收吗？
    - 可以对公转账吗？
    - 你们有线下展厅吗？
    - 有纸质的产品册吗？
    - 这些能开在一张发票上吗？
    - 买贵了能补差价吗？
    - 取消订单要提前多久说？
    - 有上门安装吗？
    - 可以自提吗？
    - 我们那条巷子窄，你们的货车多宽？
    - 送货前会发短信吗？
    - 下次大促是什么时候？
    - 新店能月结吗？
    - 送到的时候没人在怎么办？
    - 旧家具能帮忙拉走吗？
    - 刷信用卡有手续费吗？
    - 聊天记录回头能导出来吗？
    - 报价多久之内有效？
    - 两个人能同时登录吗？
    - 展厅的样品卖不卖？
    - 过完年会涨价吗？
    - 送到村里要加钱吗？
    - 新开的民宿最容易漏买什么？
    - 你们做租赁吗？
    - 货能先在你们那儿存一个月吗？
    - 你们有小程序吗？
    - 周末出了问题找谁？
  back_start:
    - 刚才说了，这些都是民宿用的，能按批发价算吗？
    - 我一开始就说了，今天得聊很久。
    - 接着开头的话说，整栋楼配东西有没有现成的清单？
  back_detail:
    - 前面跟你说过我{noun}，能跟订单存在一起吗？
    - 说回我{noun}，这个不会透露给别人吧？
    - 之前提到我{noun}，你们同事也能看到吗？
    - 我{noun}已经告诉过你了，下次还得再说一遍吗？
  back_order:
    - 说回{item}，那单确认了吗？
    - 前面订的{item}还能改吗？
    - 之前那批{item}给我留好了吧？
    - 我还在琢磨那批{item}，但愿没挑错。
    - 还记得那批{item}吧？有没有跟它配套的东西？
    - 前面说的{item}能单独开票吗？
    - 之前订的{item}最要紧，没有它开不了张。
    - "{item}那单没出什么问题吧？"
    - 我把先前挑的{item}给家里人看了，都说不错。
    - 再问一句前面的{item}，有没有备用件？
    - 之前订的{item}要是缺货，别拿别的款顶替。
    - 那批{item}仓库那边有消息了吗？
  ask_order:
    - "{item}的采购单号是多少？"
    - 我给{item}填的采购单号是什么？
    - 帮我查一下{item}的采购单号。
asides: [说句题外话，, 跟订单没关系啊，, 歇会儿聊点别的，, 突然想起来，, 插一句，]
unsuited: [同事, 公司, 上班, 领导, 加班, 通勤]
noise:
  - 稍等，有人敲门。
  - 不好意思，刚才网断了一下。
  - 嗯嗯。
  - 我想想啊。
  - 等一下，清单看串行了。
  - 还在吗？
  - 屋里没暖气，冻死了。
  - 楼上在打孔，吵得我头疼。
  - 我得再去泡杯茶。
  - asdfgh 不好意思，压到键盘了
  - 哎呀，差点把给别人的消息发给你。
  - 比我想的费时间多了。
  - 我的笔又跑哪儿去了。
  - 你可真有耐心。
  - 外面下起雨来了。
  - 等会儿，我接个电话。
  - 这儿到处都是灰。
  - 当初我是怎么想的，非要开民宿。
  - 好，刚说到哪儿了？
  - 坐在纸箱上打字，腰都酸了。
  - 电脑没电了，我插一下。
  - 我自己写的字都认不出来了。
  - 院子里跑进来一只野猫。
  - 我去量个尺寸，马上回来。
