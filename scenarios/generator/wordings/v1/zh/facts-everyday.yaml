# Facts about work, study, money, travel, food, leisure and routine.
kinds:
  employer:
    family: work
    noun: 的工作单位
    lookalike: true
    values: ["{brand}科技", "{brand}实业", "{brand}集团"]
    tell:
      - 我的工作单位是{value}。
      - 我在{value}上班，工作单位就填这个。
      - 我现在的工作单位叫{value}。
    ask:
      - 我的工作单位是哪家？
      - 工作单位那一栏我该填什么？
      - 我上班的单位叫什么名字？
  manager:
    family: work
    noun: 的直属领导
    lookalike: true
    values: ["{person}"]
    tell:
      - 我的直属领导是{value}。
      - 我的直属领导叫{value}，人还不错。
      - 工作上我向直属领导{value}汇报。
    ask:
      - 我的直属领导是谁？
      - 请假要找直属领导批，叫什么来着？
      - 我向哪位领导汇报？
    change:
      - 部门调整了，我的直属领导换成了{value}。
      - 原来的直属领导跳槽了，现在是{value}。
  staff_number:
    family: work
    noun: 的工号
    slip: true
    values: ["{A}{######}"]
    tell:
      - 我的工号是{value}。
      - 我工牌上的工号是{value}。
      - 公司系统里我的工号是{value}。
    ask:
      - 我的工号是多少？
      - 报销单要填工号，我的是什么？
      - 帮我想想我的工号。
  project:
    family: work
    noun: 手头项目的代号
    values: [北斗, 昆仑, 天枢, 麒麟, 青鸾, 朱雀, 星火, 磐石, 鲲鹏, 玄武]
    tell:
      - 我手头项目的代号是{value}。
      - 我在做的项目代号叫{value}。
      - 我最近都在忙一个项目，代号{value}。
    ask:
      - 我手头的项目代号是什么？
      - 我现在做的项目叫什么？
      - 周报要写项目代号，我的是哪个？
    change:
      - 我被调到别的项目了，代号{value}。
      - 原来的项目停了，我现在的项目代号是{value}。
  extension:
    family: work
    noun: 的分机号
    slip: true
    values: ["{2100-8999}"]
    tell:
      - 我办公室的分机号是{value}。
      - 我在公司的分机是{value}。
      - 同事找我就拨分机{value}。
    ask:
      - 我的分机号是多少？
      - 同事该拨哪个分机找我？
      - 名片上要印分机号，我的是几号？
    change:
      - 我换工位了，分机号变成{value}。
      - 公司换了电话系统，我的分机现在是{value}。
  team_meeting:
    family: work
    noun: 部门例会的时间
    values: ["{day}"]
    tell:
      - 我们部门每{value}开例会。
      - 部门例会固定在{value}。
      - 我每个{value}都要开部门例会。
    ask:
      - 我们部门哪天开例会？
      - 部门例会是每周几？
      - 我每周哪天要留给例会？
    change:
      - 部门例会改到每{value}了。
      - 从下周起，例会挪到{value}开。
  mentor:
    family: work
    noun: 入职时的导师
    values: ["{person}"]
    tell:
      - 我入职时的导师是{value}。
      - 刚进公司时带我的导师叫{value}。
      - 我很感激入职时的导师{value}。
    ask:
      - 我入职时的导师是谁？
      - 刚进公司是哪位导师带的我？
      - 带我入门的导师叫什么？
  locker:
    family: work
    noun: 储物柜的编号
    slip: true
    values: ["{201-899}"]
    tell:
      - 我在公司的储物柜是{value}号。
      - 我的储物柜编号是{value}。
      - 我的东西都放在公司{value}号储物柜。
    ask:
      - 我的储物柜是几号？
      - 公司哪个储物柜是我的？
      - 我的储物柜编号是多少？
    change:
      - 储物柜重新分了，我的现在是{value}号。
      - 原来的储物柜锁坏了，给我换到了{value}号。
  client:
    family: work
    noun: 手上最大的客户
    values: ["{brand}食品", "{brand}物流", "{brand}纺织"]
    tell:
      - 我们最大的客户是{value}。
      - 我们公司最大的客户叫{value}。
      - 最大的客户{value}一来消息，全组都得停下手里的活。
    ask:
      - 我们最大的客户是哪家？
      - 我们公司最大的客户叫什么？
      - 哪家客户对我们来说最大？
    change:
      - 我们刚签下{value}，现在它是最大的客户了。
      - 原来的大客户不续约了，现在最大的客户是{value}。
  university:
    family: education
    noun: 上大学的城市
    values: [武汉, 南京, 西安, 成都, 长沙, 哈尔滨, 天津, 厦门, 兰州, 重庆]
    tell:
      - 我是在{value}上的大学。
      - 我大学四年是在{value}过的。
      - 我上大学的城市是{value}。
    ask:
      - 我在哪个城市上的大学？
      - 我大学是在哪儿读的？
      - 你记得我上大学的城市吗？
  degree:
    family: education
    noun: 大学学的专业
    lookalike: true
    values: [工商管理, 经济学, 统计学, 社会学, 心理学, 新闻学, 汉语言文学, 自动化, 应用化学, 哲学]
    tell:
      - 我大学的专业是{value}。
      - 我本科专业学的{value}。
      - 我是{value}专业毕业的。
    ask:
      - 我大学学的什么专业？
      - 我是哪个专业毕业的？
      - 简历上专业那栏我该写什么？
  primary_school:
    family: education
    noun: 读的小学
    values: ["{place}小学"]
    tell:
      - 我小时候读的是{value}。
      - 我的母校是{value}，在那儿读了六年。
      - 我小学是在{value}读的。
    ask:
      - 我读的是哪所小学？
      - 我自己的小学叫什么名字？
      - 我小时候在哪个小学读书？
  first_job:
    family: education
    noun: 的第一份兼职
    values: [家教, 发传单, 收银员, 服务员, 导游, 话务员, 校对, 促销员]
    tell:
      - 我的第一份兼职是{value}。
      - 上学时我做的第一份兼职是{value}。
      - 我头一回挣钱是靠兼职，干的是{value}。
    ask:
      - 我的第一份兼职是什么？
      - 我最早做的兼职是干什么的？
      - 上学时我头一份兼职做的啥？
  library_card:
    family: education
    noun: 的借书证号
    slip: true
    values: ["{A}{########}"]
    tell:
      - 我的借书证号是{value}。
      - 我在市图书馆的借书证号是{value}。
      - 借书证上的号码是{value}。
    ask:
      - 我的借书证号是多少？
      - 续借要输借书证号，我的是什么？
      - 帮我报一下借书证的号码。
    change:
      - 借书证丢了，补办的号码是{value}。
      - 图书馆统一换证，我的借书证号变成{value}了。
  bank:
    family: money
    noun: 工资卡的银行
    lookalike: true
    values: [招商银行 | 招行, 工商银行 | 工行, 建设银行 | 建行, 农业银行 | 农行, 交通银行 | 交行,
      浦发银行 | 浦发, 中信银行 | 中信, 民生银行, 光大银行, 兴业银行]
    tell:
      - 我的工资卡是{value}的。
      - 我工资卡开在{value}。
      - 每个月工资都打到我{value}的工资卡上。
    ask:
      - 我的工资卡是哪家银行的？
      - 我工资卡开在哪个银行？
      - 财务问我工资卡的银行，是哪家？
    change:
      - 公司换了合作银行，我的工资卡改成{value}的了。
      - 我的工资卡换到{value}了。
  savings:
    family: money
    noun: 每月存钱的数目
    slip: true
    values: ["{12-48}00元 | {12-48}00块 | {12-48}00"]
    tell:
      - 我每月固定存{value}。
      - 一发工资我就先存钱，每月固定{value}。
      - 我给自己定的规矩是每月存钱{value}。
    ask:
      - 我每月固定存多少钱？
      - 做预算呢，我每月存钱的数目是多少？
      - 我每月要存下多少？
    change:
      - 我重新算了笔账，每月改存{value}。
      - 从这个月起，我每月固定存钱的数目调成{value}。
  insurance_policy:
    family: money
    noun: 的保单号
    slip: true
    lookalike: true
    values: ["{AA}{#########}"]
    tell:
      - 我医疗险的保单号是{value}。
      - 我买了份医疗险，保单号{value}。
      - 理赔要用的保单号是{value}。
    ask:
      - 我的保单号是多少？
      - 申请理赔要填保单号，我的是什么？
      - 我那份医疗险的保单号是什么？
    change:
      - 医疗险我换了一家买，新保单号是{value}。
      - 续保以后保单号变了，现在是{value}。
  adviser:
    family: money
    noun: 的理财经理
    values: ["{person}"]
    tell:
      - 我的理财经理叫{value}。
      - 理财的事我都问理财经理{value}。
      - 跟我对接的理财经理是{value}。
    ask:
      - 我的理财经理是谁？
      - 跟我对接的理财经理叫什么？
      - 想问问理财的事，我该找哪位经理？
    change:
      - 原来的理财经理调走了，现在是{value}。
      - 我换了位理财经理，叫{value}。
  payday:
    family: money
    noun: 发工资的日子
    slip: true
    values: ["{13-28}号 | {13-28}日"]
    tell:
      - 我每月{value}发工资。
      - 我们发工资的日子是每月{value}。
      - 每个月{value}是我发工资的日子。
    ask:
      - 我每月几号发工资？
      - 我哪天发工资来着？
      - 发工资的日子是几号？
    change:
      - 公司把发工资的日子改到每月{value}了。
      - 以后我们每月{value}发工资，刚通知的。
  loyalty_card:
    family: money
    noun: 的超市会员卡号
    slip: true
    values: ["8{########}"]
    tell:
      - 我的超市会员卡号是{value}。
      - 超市积分用的会员卡号是{value}。
      - 我办了张超市会员卡，卡号{value}。
    ask:
      - 我的超市会员卡号是多少？
      - 结账要报超市会员卡，我的卡号是什么？
      - 超市积分该记到哪个会员卡号上？
    change:
      - 超市会员卡升级了，新卡号是{value}。
      - 我重办了超市会员卡，卡号变成{value}。
  passport:
    family: travel
    noun: 的护照号
    slip: true
    lookalike: true
    values: ["E{A}{#######}"]
    tell:
      - 我的护照号是{value}。
      - 我护照上的号码是{value}。
      - 订国际机票用我的护照号{value}。
    ask:
      - 我的护照号是多少？
      - 办签证要填护照号，我的是什么？
      - 帮我报一下护照号码。
    change:
      - 新护照办下来了，号码是{value}。
      - 我的护照到期换发了，护照号现在是{value}。
  flyer_number:
    family: travel
    noun: 的航空会员号
    slip: true
    lookalike: true
    values: ["6{#########}"]
    tell:
      - 我的航空会员号是{value}。
      - 攒里程用的航空会员号是{value}。
      - 订机票记得填我的航空会员号{value}。
    ask:
      - 我的航空会员号是多少？
      - 补登里程要填航空会员号，我的是什么？
      - 订机票时我该填哪个航空会员号？
    change:
      - 航司合并了账户，我的航空会员号变成{value}。
      - 我的航空会员号换了，现在是{value}。
  dream_trip:
    family: travel
    noun: 最想去的地方
    values: ["{trip}"]
    tell:
      - 我最想去的地方是{value}。
      - 要是有长假，我最想去{value}。
      - 我一直惦记着{value}，那是我最想去的地方。
    ask:
      - 我最想去哪里旅行？
      - 我最想去的地方是哪儿？
      - 要是放长假，我最想去哪儿？
    change:
      - 看了别人的游记，我现在最想去的地方变成{value}了。
      - 我改主意了，现在最想去{value}。
  last_holiday:
    family: travel
    noun: 去年旅游的地方
    values: ["{trip}"]
    tell:
      - 我去年旅游去的是{value}。
      - 去年休年假，我去{value}旅游了。
      - 我去年就旅游了一次，去的{value}。
    ask:
      - 我去年去哪儿旅游了？
      - 去年我旅游去的是什么地方？
      - 你记得我去年旅游的目的地吗？
  car_make:
    family: travel
    noun: 车的牌子
    needs: car
    values: [比亚迪, 吉利, 丰田, 本田, 奇瑞, 蔚来, 别克, 马自达, 沃尔沃, 红旗]
    tell:
      - 我开的车是{value}的。
      - 我的车是辆{value}，这牌子挺省心。
      - 我那辆车的牌子是{value}。
    ask:
      - 我的车是什么牌子？
      - 我开的是哪个牌子的车？
      - 买配件要选车的牌子，我的是什么？
  number_plate:
    family: travel
    noun: 的车牌号
    slip: true
    needs: car
    values: ["浙A{A}{####}", "苏E{A}{####}", "粤B{A}{####}", "川A{A}{####}"]
    tell:
      - 我的车牌号是{value}。
      - 我那辆车的车牌是{value}。
      - 停车缴费输我的车牌号{value}。
    ask:
      - 我的车牌号是多少？
      - 停车场缴费要输车牌，我的是什么？
      - 帮我报一下车牌号。
  mechanic:
    family: travel
    noun: 常找的修车师傅
    needs: car
    values: ["{person}"]
    tell:
      - 我常找的修车师傅叫{value}。
      - 车有毛病我都找修车师傅{value}。
      - 修车我只信得过{value}师傅。
    ask:
      - 我常找的修车师傅是谁？
      - 车有异响，我该找哪位师傅修车？
      - 给我修车的师傅叫什么？
    change:
      - 原来的修车铺关了，我现在找{value}师傅修车。
      - 我换了个修车师傅，叫{value}。
  bus_route:
    family: travel
    noun: 从公司坐的公交
    slip: true
    values: ["{51-99}路"]
    tell:
      - 我从公司去火车站坐{value}公交。
      - 公司门口我常坐的公交是{value}。
      - 从公司出来，我一般坐{value}公交。
    ask:
      - 我从公司出来坐几路公交？
      - 我在公司门口常坐哪路公交？
      - 我常坐的公交是多少路？
    change:
      - 公交线路调整了，我从公司出来改坐{value}。
      - 原来那趟公交停运了，我现在从公司坐{value}。
  favourite_dish:
    family: food
    noun: 最爱吃的菜
    lookalike: true
    values: [红烧肉, 宫保鸡丁, 糖醋排骨, 酸菜鱼, 回锅肉, 麻婆豆腐, 白切鸡, 锅包肉, 梅菜扣肉, 地三鲜, 粉蒸肉]
    tell:
      - 我最爱吃的菜是{value}。
      - 要说最爱吃的菜，那必须是{value}。
      - 我最爱吃{value}，这道菜百吃不厌。
    ask:
      - 我最爱吃哪道菜？
      - 我最爱吃的菜是什么？
      - 要点一道我最爱吃的菜，该点啥？
    change:
      - 上周下了趟馆子，我最爱吃的菜变成{value}了。
      - 以前那道吃腻了，现在我最爱吃的菜是{value}。
  milk_tea:
    family: food
    noun: 常点的奶茶
    lookalike: true
    values: [杨枝甘露, 芋泥波波, 黑糖珍珠, 茉莉奶绿, 桂花乌龙, 烧仙草, 芝士葡萄, 四季春, 红豆抹茶, 伯牙绝弦]
    tell:
      - 我去奶茶店必点{value}。
      - 我常点的奶茶是{value}。
      - 点奶茶我从来只点{value}。
    ask:
      - 我常点哪款奶茶？
      - 同事要请奶茶，我平时喝哪款？
      - 我去奶茶店一般点什么？
    change:
      - 原来那款奶茶喝腻了，我现在都点{value}。
      - 我常点的奶茶换成{value}了。
  disliked_food:
    family: food
    noun: 最讨厌吃的东西
    values: [香菜, 苦瓜, 折耳根, 榴莲, 芹菜, 肥肠, 皮蛋, 秋葵, 茴香]
    tell:
      - 我最讨厌吃{value}。
      - 我基本不挑食，就是讨厌吃{value}。
      - 我讨厌吃的只有{value}，闻都不想闻。
    ask:
      - 我最讨厌吃什么？
      - 点菜问忌口，我讨厌吃的是哪样？
      - 有什么东西是我讨厌吃的？
  restaurant:
    family: food
    noun: 最喜欢的饭馆
    values: [望江楼, 聚福轩, 老街灶台, 南巷小厨, 竹里馆, 春风小馆, 醉仙居, 半亩园]
    tell:
      - 我最喜欢的饭馆是{value}。
      - 请人吃饭我都去{value}，那是我最喜欢的饭馆。
      - 有家饭馆叫{value}，我最喜欢。
    ask:
      - 我最喜欢哪家饭馆？
      - 想订我最喜欢的那家饭馆，叫什么来着？
      - 我最喜欢的饭馆叫什么名字？
    change:
      - 以前常去的店关了，现在我最喜欢的饭馆是{value}。
      - 我发现一家新饭馆叫{value}，已经成了我的最爱。
  signature_dish:
    family: food
    noun: 的拿手菜
    values: [可乐鸡翅, 番茄牛腩, 油焖大虾, 清蒸鲈鱼, 啤酒鸭, 黄焖鸡, 葱爆羊肉, 干煸豆角]
    tell:
      - 我的拿手菜是{value}。
      - 我就一道拿手菜，{value}。
      - 家里来客人，我必做拿手菜{value}。
    ask:
      - 我的拿手菜是什么？
      - 聚餐每人带一道拿手菜，我该做啥？
      - 我做得最拿手的是哪道菜？
  breakfast:
    family: food
    noun: 常吃的早点
    values: [煎饼果子, 小笼包, 热干面, 肠粉, 豆腐脑, 胡辣汤, 生煎, 小馄饨]
    tell:
      - 我早点一般吃{value}。
      - 我常吃的早点是{value}。
      - 早点我几乎天天买{value}。
    ask:
      - 我早点一般吃什么？
      - 帮我带早点的话该买啥？
      - 我常吃哪种早点？
    change:
      - 楼下早点摊换人了，我现在改吃{value}。
      - 最近我的早点换成{value}了。
  instrument:
    family: leisure
    noun: 会的乐器
    lookalike: true
    values: [古筝, 二胡, 琵琶, 吉他, 笛子, 小提琴, 手风琴, 葫芦丝, 尤克里里, 架子鼓, 口琴]
    tell:
      - 我会的乐器是{value}。
      - 乐器我只会{value}，水平一般。
      - 我从小学{value}，就会这一样乐器。
    ask:
      - 我会什么乐器？
      - 年会要出节目，我会的乐器是哪样？
      - 我学过哪种乐器？
  sport:
    family: leisure
    noun: 常做的运动
    lookalike: true
    values: [羽毛球, 乒乓球, 网球, 排球, 攀岩, 射箭, 台球, 壁球, 飞盘, 保龄球]
    tell:
      - 我常做的运动是{value}。
      - 我坚持下来的运动只有{value}。
      - 运动方面，我每周玩一次{value}。
    ask:
      - 我常做什么运动？
      - 我一直坚持的是哪项运动？
      - 我每周做的运动是什么？
    change:
      - 原来那项运动我不玩了，改玩{value}。
      - 被朋友带入坑，我常做的运动换成了{value}。
  football_team:
    family: leisure
    noun: 支持的球队
    lookalike: true
    values: [北京国安 | 国安, 上海申花 | 申花, 山东泰山 | 泰山队, 阿森纳, 利物浦, 皇马 | 皇家马德里,
      巴萨 | 巴塞罗那, 拜仁, 曼联, 国际米兰 | 国米]
    tell:
      - 我支持的球队是{value}。
      - 看球这么多年，我只支持一支球队，{value}。
      - 我是{value}的球迷，就认这支球队。
    ask:
      - 我支持哪支球队？
      - 我是哪个球队的球迷？
      - 想买件球衣，我支持的球队是哪家？
  author:
    family: leisure
    noun: 最喜欢的作家
    lookalike: true
    values: [余华, 汪曾祺, 刘慈欣, 张爱玲, 老舍, 金庸, 王小波, 迟子建, 史铁生, 东野圭吾]
    tell:
      - 我最喜欢的作家是{value}。
      - 作家里我最喜欢{value}，作品基本都读过。
      - 要说作家，我最爱{value}。
    ask:
      - 我最喜欢哪位作家？
      - 我最爱的作家是谁？
      - 想买套文集，我最喜欢的作家是哪位？
  film:
    family: leisure
    noun: 最喜欢的电影
    lookalike: true
    values: [霸王别姬, 让子弹飞, 大话西游, 千与千寻, 流浪地球, 无间道, 星际穿越, 卧虎藏龙, 阿甘正传,
      花样年华]
    tell:
      - 我最喜欢的电影是《{value}》。
      - 《{value}》是我最喜欢的电影，看了好多遍。
      - 电影里我最爱《{value}》。
    ask:
      - 我最喜欢哪部电影？
      - 我最爱的电影叫什么？
      - 想重温我最喜欢的电影，是哪部来着？
  singer:
    family: leisure
    noun: 最喜欢的歌手
    lookalike: true
    values: [周杰伦, 王菲, 陈奕迅, 孙燕姿, 李健, 朴树, 张学友, 林俊杰, 邓丽君, 莫文蔚]
    tell:
      - 我最喜欢的歌手是{value}。
      - 歌手里我最爱{value}，从中学听到现在。
      - 我听得最多的歌手是{value}。
    ask:
      - 我最喜欢哪位歌手？
      - 我最爱的歌手是谁？
      - 我听得最多的是哪个歌手？
  board_game:
    family: leisure
    noun: 最爱玩的桌游
    values: [狼人杀, 三国杀, 卡坦岛, 阿瓦隆, 大富翁, 璀璨宝石, 剧本杀, 飞行棋]
    tell:
      - 我最爱玩的桌游是{value}。
      - 朋友聚会玩桌游，我总提议{value}。
      - 桌游里我最喜欢{value}。
    ask:
      - 我最爱玩什么桌游？
      - 我最喜欢哪款桌游？
      - 让我挑桌游的话，我会挑哪个？
    change:
      - 最近迷上了{value}，它成了我最爱的桌游。
      - 我最爱玩的桌游换成{value}了。
  collection:
    family: leisure
    noun: 收藏的东西
    values: [邮票, 冰箱贴, 黑胶唱片 | 黑胶, 紫砂壶, 明信片, 钢笔, 连环画, 纪念币]
    tell:
      - 我喜欢收藏{value}。
      - 我收藏了一柜子{value}。
      - 我有个小爱好，收藏{value}。
    ask:
      - 我收藏什么？
      - 我喜欢收藏的是哪类东西？
      - 逛旧货市场呢，我收藏的是啥来着？
  evening_class:
    family: leisure
    noun: 在夜校上的课
    values: [书法, 陶艺, 插花, 木工, 篆刻, 烘焙, 茶艺, 素描]
    tell:
      - 我在夜校学{value}。
      - 我报了夜校的{value}课。
      - 我每周去一次夜校，上{value}课。
    ask:
      - 我在夜校学什么？
      - 我报的是夜校的哪门课？
      - 我去夜校上的是什么课？
    change:
      - 夜校原来那门课停了，我改学{value}。
      - 我把夜校的课换成了{value}。
  alarm:
    family: routine
    noun: 闹钟的时间
    values: ["6点{minutes} | 6:{minutes} | 06:{minutes}"]
    tell:
      - 我工作日的闹钟定在{value}。
      - 上班的日子，我的闹钟{value}响。
      - 我每天靠{value}的闹钟起床。
    ask:
      - 我的闹钟定在几点？
      - 工作日我的闹钟几点响？
      - 我早上的闹钟是什么时间？
    change:
      - 我把工作日的闹钟调到{value}了。
      - 作息变了，我的闹钟现在定在{value}。
  hairdresser:
    family: routine
    noun: 常找的理发师
    lookalike: true
    values: ["{person}"]
    tell:
      - 我常找的理发师叫{value}。
      - 我剪头发只找理发师{value}。
      - 我的理发师是{value}，不用多说就知道怎么剪。
    ask:
      - 我常找的理发师是谁？
      - 该剪头发了，我约哪位理发师？
      - 我的理发师叫什么？
    change:
      - 原来的理发师不干了，我现在找{value}。
      - 上回剪坏了，我把理发师换成了{value}。
  gym:
    family: routine
    noun: 办卡的健身房
    lookalike: true
    values: ["{brand}健身"]
    tell:
      - 我办卡的健身房是{value}。
      - 我在一家叫{value}的健身房办了卡。
      - 我去的健身房叫{value}，虽然去得不勤。
    ask:
      - 我在哪家健身房办的卡？
      - 我去的健身房叫什么？
      - 我是哪家健身房的会员？
    change:
      - 原来的健身房跑路了，我改去{value}。
      - 我换了家健身房，叫{value}。
  cleaning_day:
    family: routine
    noun: 打扫卫生的日子
    values: ["{day}"]
    tell:
      - 我固定每{value}晚上打扫卫生。
      - 我打扫卫生的日子是{value}。
      - 每个{value}我都要在家打扫卫生。
    ask:
      - 我每周几打扫卫生？
      - 我固定哪天打扫卫生？
      - 我打扫卫生是安排在哪天？
    change:
      - 我把打扫卫生改到每{value}了。
      - 以后我{value}打扫卫生，原来那天总加班。
  phone_brand:
    family: routine
    noun: 手机的牌子
    values: [华为, 小米, 荣耀, vivo, OPPO, 魅族, 三星, 苹果 | iPhone]
    tell:
      - 我的手机是{value}的，这牌子用惯了。
      - 我手机的牌子是{value}。
      - 我用的手机是{value}这个牌子的。
    ask:
      - 我的手机是什么牌子？
      - 要买手机壳，我用的是哪个牌子？
      - 我用哪个牌子的手机？
    change:
      - 手机摔坏了，新买的牌子是{value}。
      - 我换手机了，这回的牌子是{value}。
  laptop_serial:
    family: routine
    noun: 笔记本的序列号
    slip: true
    values: ["{AA##}{A}{####}"]
    tell:
      - 我笔记本电脑的序列号是{value}。
      - 笔记本底下印的序列号是{value}。
      - 我那台笔记本的序列号是{value}，保修要用。
    ask:
      - 我笔记本的序列号是多少？
      - 售后要笔记本的序列号，我该报什么？
      - 我那台笔记本电脑的序列号是什么？
    change:
      - 笔记本在保修期内换了新机，序列号是{value}。
      - 我换笔记本了，新的序列号是{value}。
