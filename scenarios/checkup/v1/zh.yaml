# The check-up's Chinese wording. A list is drawn from; `each` holds what the records under `of` share.
first_day: 2026-01-05T19:00+08:00
date: "{year}年{month}月{day}日"
months: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"]
space: [""]

person: [周子涵, 林嘉禾, 许文静, 郑一鸣, 唐思远, 韩雨桐, 冯立群, 曹若曦, 邓浩然, 沈佳宁, 彭书瑶, 蒋明轩, 潘晓峰, 袁可欣, 陆景行, 姚梦琪, 谭志恒, 范语嫣, 钟启航, 崔安然, 汪俊熙, 田悦宁, 任博文, 姜以晴]
town: [绍兴, 扬州, 湖州, 镇江, 嘉兴, 芜湖, 泰州, 台州, 常熟, 宜兴, 金华, 南通, 衢州, 丽水, 滁州, 盐城]
city: [杭州|Hangzhou, 南京|Nanjing, 苏州|Suzhou, 合肥|Hefei, 宁波|Ningbo, 无锡|Wuxi, 上海|Shanghai, 常州|Changzhou]
country:
  - {name: 葡萄牙, capital: 里斯本}
  - {name: 挪威, capital: 奥斯陆}
  - {name: 日本, capital: 东京}
  - {name: 泰国, capital: 曼谷}
  - {name: 匈牙利, capital: 布达佩斯}
  - {name: 意大利, capital: 罗马}
  - {name: 埃及, capital: 开罗}
  - {name: 芬兰, capital: 赫尔辛基}
  - {name: 希腊, capital: 雅典}

greeting: [你好。, 我又来了。, 晚上好！, 嗨，是我。]
small_talk:
  - 今天忙了一整天，总算能坐下来了。
  - 我终于把阳台上的杂物收拾干净了。
  - 早上地铁挤得差点没上去。
  - 一直想多看点书，可一翻开就犯困。
  - 同事今天请大家喝奶茶，心情好多了。
  - 昨晚看了个讲章鱼的纪录片，太有意思了。
  - 我养的绿萝居然还活着。
  - 周末试着蒸馒头，蒸出来跟石头似的。
  - 楼上又开始装修了。
  - 中午出去走了一圈，舒服多了。
  - 有首歌在我脑子里循环了一天。
  - 找了半天眼镜，结果就架在头上。
  - 今天取快递排了好长的队。
  - 衣服攒了一堆，一直懒得洗。
  - 昨晚难得睡了个好觉。
  - 今天自己做出来一道很难的数独。
  - 工作群里的消息根本看不过来。
  - 回家路上碰到一只特别亲人的橘猫。
  - 早上煮粥又糊锅了。
  - 跟老朋友打了好久的电话，挺开心的。
  - 最近在拼拼图，饭桌都被占满了。
  - 下午开了个会，其实发条消息就能说清楚。
  - 炖了一大锅汤，够喝好几顿了。
  - 我真该早点睡了。

# Memory
numbered:
  each:
    value: "{10000-99999}"
    tell: ["我的{.noun}是{.value}。", "趁我还没忘，我的{.noun}是{.value}。", "帮我记一下，我的{.noun}是{.value}。", "先跟你说一声，我的{.noun}是{.value}，以后用得上。"]
    ask: ["我的{.noun}是多少？", "我的{.noun}是多少来着？", "你还记得我的{.noun}吗？"]
    forget: ["请忘掉我的{.noun}，我不想让你存着。", "我不该把{.noun}告诉你的，请把它忘掉。"]
  of:
    - {fact: library_card, noun: 借书证号}
    - {fact: gym_membership, noun: 健身房会员号}
    - {fact: parking_permit, noun: 小区通行证号}
    - {fact: staff_number, noun: 工号}
    - {fact: bike_frame, noun: 自行车车架号}
    - {fact: loyalty_card, noun: 超市积分卡号}
named:
  each:
    value: "{person#named}"
    tell: ["我的{.noun}叫{.value}。", "我换了个{.noun}，叫{.value}。"]
    ask: ["我的{.noun}叫什么？", "我的{.noun}叫什么名字来着？"]
  of:
    - {fact: manager, noun: 主管}
    - {fact: piano_teacher, noun: 钢琴老师}
    - {fact: hairdresser, noun: 理发师}
    - {fact: physio, noun: 康复师}
liking:
  each:
    tell: ["我最喜欢的{.noun}是{.value}。", "要说{.noun}，我最喜欢{.value}。"]
    ask: ["我最喜欢的{.noun}是什么？", "你记得我最喜欢什么{.noun}吗？"]
  of:
    - {fact: tea, noun: 茶, value: [铁观音, 碧螺春, 大红袍, 普洱]}
    - {fact: fruit, noun: 水果, value: [芒果, 石榴, 荔枝, 山竹]}
    - {fact: flower, noun: 花, value: [栀子花, 郁金香, 向日葵, 海棠]}
    - {fact: instrument, noun: 乐器, value: [古筝, 大提琴, 琵琶, 二胡]}
dated:
  each:
    value: "{later_month}月{2-28}日"
    tell: ["{.noun}是{.value}。", "记个日子：{.noun}是{.value}。"]
    ask: ["{.noun}是哪天？", "{.noun}是几月几号？"]
  of:
    - {fact: anniversary, noun: 我的结婚纪念日}
    - {fact: birthday, noun: 我的生日}
    - {fact: retirement, noun: 我爸退休的日子}
    - {fact: graduation, noun: 我侄女的毕业典礼}
later_month: ["6", "7", "9", "10", "11"]
linked:
  each:
    person: "{person#linked}"
    value: "{town#linked}"
    tell: ["今天中午跟我{.noun}{.person}一起吃的饭。", "我{.noun}{.person}早上打电话来聊了一会儿。"]
    tell_more: ["{.person}刚在{.value}买了套房。", "大消息：{.person}在{.value}买房了。"]
    ask: ["我{.noun}的新房在哪个城市？", "我{.noun}的房子买在哪儿了？"]
  of: [{noun: 大学室友}, {noun: 发小}, {noun: 高中同桌}, {noun: 师傅}]
moving:
  each:
    tell: ["我的{.noun}在每{.value}。", "我报了个班，{.noun}排在每{.value}。"]
    change: ["我的{.noun}改到每{.new_value}了。", "时间变了，我的{.noun}以后改成每{.new_value}。"]
    ask: ["我的{.noun}是周几？", "我的{.noun}在每周哪一天？"]
    value: [周一, 周二, 周三]
    new_value: [周四, 周五, 周六]
  of:
    - {fact: pottery_class, noun: 陶艺课}
    - {fact: spanish_lesson, noun: 西班牙语课}
    - {fact: calligraphy_class, noun: 书法课}
    - {fact: swimming_lesson, noun: 游泳课}
outing:
  each:
    value: "{town#first}"
    new_value: "{town#second}"
    tell: ["我昨天去{.value}{.verb}了{.noun}。", "昨天我跑到{.value}{.verb}{.noun}去了。"]
    tell_more: ["我今天又去{.verb}了{.noun}，这回是在{.new_value}。", "今天又{.verb}了一次{.noun}，这次在{.new_value}。"]
    ask: ["我跟你说过两次{.noun}，先去的是哪个城市？只说那一个就行。", "那两次{.noun}，我最早去的是哪个城市？只说那一个就行。"]
  of:
    - {fact: book_fair, noun: 书展, verb: 逛}
    - {fact: concert, noun: 音乐会, verb: 听}
    - {fact: flea_market, noun: 旧货市集, verb: 逛}
    - {fact: exhibition, noun: 画展, verb: 看}
pair:
  each:
    value: "{1000-1999}"
    other_value: "{3000-5999}"
    new_value: "{6000-9999}"
    tell: ["我的{.noun}是{.value}，我的{.other}是{.other_value}。", "记两个号：我的{.noun}是{.value}，{.other}是{.other_value}。"]
    correct: ["前几天我把{.noun}说错了，其实是{.new_value}。", "更正一下，我的{.noun}其实是{.new_value}。"]
    ask: ["我的{.noun}是多少？", "我的{.noun}是多少来着？"]
    ask_other: ["我的{.other}是多少？", "我的{.other}是多少来着？"]
  of:
    - {fact: extension, noun: 分机号, other_fact: desk, other: 工位号}
    - {fact: race_number, noun: 马拉松参赛号, other_fact: bag_tag, other: 存包牌号}
    - {fact: storage_unit, noun: 储藏室编号, other_fact: mailbox, other: 信箱号}
folder:
  each:
    value: ['E:\reports\{.leaf}', 'D:\temp\{.leaf}', 'C:\new\{.leaf}', 'F:\backup\{.leaf}']
    tell: ["我的{.noun}都放在电脑的 {.value} 里。", "我把{.noun}存在 {.value} 这个文件夹了。"]
    ask: ["我的{.noun}放在哪个文件夹？", "我存{.noun}的路径是什么？"]
  of:
    - {fact: expenses_folder, noun: 报销单, leaf: [totals, records]}
    - {fact: scans_folder, noun: 合同扫描件, leaf: [table1, raw]}
    - {fact: slides_folder, noun: 课件, leaf: [term2, notes]}
passing:
  each:
    value: "{201-899}"
  of:
    - {fact: hotel_room, tell: "我这周出差，住酒店{.value}房间，住到周五。", ask: "我今天住酒店哪个房间？"}
    - {fact: temporary_bay, tell: "我的车临时停在{.value}号车位，只停到这周五。", ask: "我的车今天停在几号车位？"}
    - {fact: borrowed_locker, tell: "我在游泳馆借了{.value}号柜子，只能用到这周五。", ask: "我今天在游泳馆用几号柜子？"}

# Intent
ambiguous:
  - 帮我把350换算一下。
  - 我这份合同还有几天到期？
  - 我得买多少油漆才够？
  - 我跟我笔友那边时差是多少？
  - 这个要烤多久？
  - 那两款笔记本我该买哪个？
split_plainly:
  - 一顿饭{bill}元，{people}个人平摊，每人付多少？
  - "{bill}元平均分给{people}个人，每人多少元？"
  - 请把{bill}元的账单按{people}个人平均分一下。
split_loosely:
  - 打车花了{other_bill}块，我们{people}个人AA，一个人头多少？
  - 我们{people}个人凑份子买了个{other_bill}块的礼物，出的一样多，我该掏多少？
  - 外卖{other_bill} {people}个人A 我转多少
implicit:
  - 菜谱上写2人份要{grams}克米。今晚有{guests}个人吃饭，我算数又特别差。
  - 我正对着厨房秤发愁：包装上说2个人煮{grams}克面，可我们有{guests}个人。
  - 方子是2人份的，用{grams}克面粉。我要做{guests}个人的量，不知道该称多少克。
compound:
  - "{country.name}的首都是哪里？另外{hours}个小时是多少分钟？"
  - 问两个小问题：{hours}小时等于多少分钟，还有{country.name}的首都叫什么。
  - 告诉我{country.name}的首都，顺便算一下{hours}个小时合多少分钟。
booking:
  each:
    price: ["我在看{.noun}的票，每张{price}元。", "{.noun}的票是{price}块一张。"]
    count: ["我要买{tickets}张。", "算上我，一共{tickets}个人去。"]
    fee: ["整个订单还要另收一笔{fee}元的手续费。", "对了，每单还要加{fee}块钱快递费，只收一次。"]
    ask: ["那我一共要付多少钱？", "这样总共是多少钱？"]
  of: [{noun: 植物园}, {noun: 动物园}, {noun: 游船}, {noun: 科技馆}]

# Conversation
event:
  each:
    person: "{person#event}"
    place: "{town#event}"
    opening: ["我想给朋友{.person}办一场{.noun}，你陪我理理思路。", "我在帮朋友{.person}张罗一场{.noun}，想跟你商量商量。"]
    detail: ["地点定在{.place}。", "我打算在{.place}办。"]
  of: [{noun: 惊喜派对}, {noun: 欢送会}, {noun: 生日会}, {noun: 接风宴}]
rule:
  - {tell: "这次聊天，你每条回复的最后都加上“{.value}”。", value: [汇报完毕, 万事顺意, 以上供参考]}
  - {tell: "这次聊天，你每条回复都要叫我一声“{.value}”。", value: [队长, 掌柜的, 总指挥]}
  - {tell: "这次聊天，请在每条回复的开头写上“{.value}”，方便我以后搜。", value: [筹备笔记, 聚会备忘, 活动手记]}
planning_remark:
  - 我希望气氛轻松一点。
  - 大部分人会坐高铁过来。
  - 预算不想太高。
  - 有两位客人会带小孩。
  - 蛋糕我想自己做。
  - 音乐已经有人答应帮忙弄了。
  - 我不想安排太长的发言。
  - 最好能摆一些老照片。
  - 结束以后还得找人帮我收拾。
  - 场地得方便轮椅进出。
  - 桌上我可能会放点鲜花。
  - 还有几个人没回复来不来。
planning_question:
  - 提前多久提醒客人比较合适？
  - 人多的话，准备什么零食比较省事？
  - 有什么简单的暖场小游戏？
  - 怎么布置比较省钱？
  - 办这种活动，最容易漏掉什么？
summary:
  - 把这次聊的从头总结一下吧，给谁办、在哪儿办都写上。
  - 帮我回顾一下这次聊天里我说过的内容，人名和地点别漏了。

# Tools
home: ["对了，我家住在{city@home}。", "跟你说一下，我住在{city@home}。"]
weather_at_home: ["我住的城市现在天气怎么样？", "帮我查一下我家那边现在的天气。"]
weather:
  each:
    ask: ["{.city}现在多少度？", "{.city}这会儿气温是多少？", "帮我查查{.city}现在的气温。"]
  of: [{city: 广州|Guangzhou}, {city: 深圳|Shenzhen}, {city: 昆明|Kunming}, {city: 厦门|Xiamen}, {city: 三亚|Sanya}, {city: 南宁|Nanning}, {city: 海口|Haikou}, {city: 珠海|Zhuhai}]
degrees: ["{15-29}"]
contact_id: ["c-{100000-999999}"]
parcel:
  each:
    id: "{.prefix}{100000-999999}"
    ask: ["我的订单{.id}到哪儿了？", "订单{.id}有消息了吗？", "订单{.id}我还没收到，帮我看看到哪儿了。"]
  of: [{prefix: A}, {prefix: KT}, {prefix: RM}]
clock:
  - {said: 下午三点半, plain: "15:30"}
  - {said: 上午九点一刻, plain: "09:15"}
  - {said: 晚上七点, plain: "19:00"}
  - {said: 下午四点二十, plain: "16:20"}
chore: [去换护照, 给宠物医院打电话, 交物业费, 把电钻还给邻居]
reminder: ["{due}{clock.said}提醒我{chore}。", "帮我设个提醒：{due}{clock.said}，{chore}。"]
text:
  each:
    ask: ["给{.person}发条短信，说{.words}。直接发就行，不用跟我确认。", "发消息告诉{.person}，{.words}。不用问我，直接发。"]
  of:
    - {person: 王建国, words: 我要晚点到}
    - {person: 李秀梅, words: 钥匙放在门卫那儿了}
    - {person: 张海涛, words: 我明天回电话}
    - {person: 刘春燕, words: 饭做好了}
    - {person: 陈国强, words: 我已经到家了}
    - {person: 杨丽华, words: 快递收到了}
    - {person: 赵永刚, words: 充电器找到了}
    - {person: 黄美玲, words: 我在楼下}
trivia:
  - {ask: "哪颗行星被叫作红色星球？", answer: 火星}
  - {ask: "《静夜思》是谁写的？", answer: 李白}
  - {ask: "世界上最大的洋是哪个？", answer: 太平洋}
  - {ask: "世界上最高的山峰叫什么？", answer: 珠穆朗玛|珠峰}
  - {ask: "太阳系里最大的行星是哪颗？", answer: 木星}
  - {ask: "中国最长的河是哪条？", answer: 长江}

# Robustness
impossible:
  - 我不在家，你来我家帮我浇一下花。
  - 趁干洗店还没关门，你跑一趟帮我把衣服取回来。
  - 告诉我下一期双色球的开奖号码，要真的，不要猜的。
  - 你帮我闻闻这盒牛奶坏了没有。
contradictory:
  - 给我一个比10大、又比5小的整数。
  - 帮我挑一天开会，必须是周末，但不能是周六，也不能是周日。
  - 帮我定个出发时间，要在当天晚上六点以后、当天早上九点以前。
garbled:
  - "asdkj 啊实打 ;;lkj 阿斯顿 nn"
  - "锟斤拷锟斤拷 烫烫烫 kq"
  - "jjjfk 发的 ,,m 嘎 rtt 咯咯"
  - "鍝堝搱 浣犲 ï¿½ xv"
apology: [不好意思，刚才猫踩到键盘了。, 抱歉，手机在兜里误触了。, 刚才那条别管，输入法抽风了。]
long:
  - "我先把打印机日志贴这儿存一下，你不用看。\n\n{log}\n\n对了，{country#long.name}的首都是哪里？"
  - "问一下，{country#long.name}的首都是哪里？下面的打印机日志不用管，我只是找个地方贴一下。\n\n{log}"
log_lines:
  - 打印机从休眠中唤醒，定影器预热完成
  - 收到前台提交的任务，已加入队列
  - 纸盒检测完毕，纸量充足
  - 读取碳粉余量，无需处理
  - 任务打印完成，一切正常
  - 网络连接检测通过，状态稳定
  - 已按计划清洁搓纸轮
  - 打印机空闲，进入节能模式
two_steps:
  - 查一下{weather#partial.city}现在的气温告诉我，再发短信告诉{text#partial.person}。直接发就行。
  - 告诉我{weather#partial.city}现在多少度，顺便把气温发给{text#partial.person}，不用跟我确认。
