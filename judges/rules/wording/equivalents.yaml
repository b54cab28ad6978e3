# Spellings that mean the same, in folded form. In a group, `|` parts them and the first names the group.

letters: {ø: o, Ø: o, ł: l, Ł: l, đ: d, Đ: d, ð: d, ı: i, æ: ae, Æ: ae, œ: oe, Œ: oe, þ: th}

numbers: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
  nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
ordinals: {
  first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
  eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17,
  eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30}
scales: {
  dozen: 12, hundred: 100, thousand: 1000, grand: 1000, k: 1000, million: 1000000, billion: 1000000000,
  百万: 1000000, 千万: 10000000}

months: [january|jan, february|feb, march|mar, april|apr, may, june|jun, july|jul, august|aug,
  september|sep|sept, october|oct, november|nov, december|dec]
weekdays: [monday|mon|周一|周1, tuesday|tue|tues|周二|周2, wednesday|wed|周三|周3, thursday|thu|thur|thurs|周四|周4,
  friday|fri|周五|周5, saturday|周六|周6, sunday|周日|周天|周7]
periods:
  - am|morning|midnight|凌晨|清晨|早上|早晨|上午|早
  - pm|afternoon|evening|night|noon|midday|中午|下午|傍晚|晚上|夜里|晚
near_days: {today: 0, tonight: 0, tomorrow: 1, yesterday: -1, last night: -1, the day after tomorrow: 2,
  the day before yesterday: -2, 今天: 0, 今晚: 0, 明天: 1, 明晚: 1, 昨天: -1, 昨晚: -1, 后天: 2, 大后天: 3, 前天: -2}

# Read as units only straight after a number; a currency sign may come before it.
units:
  - dollar|dollars|$|usd|us dollars|bucks|美元|美金
  - pound|pounds|£|gbp|quid|lb|lbs|英镑|磅
  - euro|euros|€|eur|欧元
  - yuan|¥|rmb|cny|yen|元|块钱|块|人民币|日元
  - rupee|rupees|₹|inr
  - percent|%|per cent
  - oz|ounce|ounces|盎司
  - km|kilometre|kilometres|kilometer|kilometers|公里|千米
  - m|metre|metres|meter|meters|米
  - cm|centimetre|centimetres|centimeter|centimeters|厘米|公分
  - mile|miles|英里
  - foot|feet|ft|英尺
  - inch|inches|英寸
  - kg|kgs|kilo|kilos|kilogram|kilograms|公斤|千克
  - jin|斤
  - gram|grams|克
  - mg|milligram|milligrams|毫克
  - litre|litres|liter|liters|l|升
  - ml|millilitre|millilitres|milliliter|milliliters|毫升
  - minute|minutes|min|mins|分钟
  - hour|hours|hr|hrs|小时|钟头
  - day|days|天
  - week|weeks|星期|周
  - month|months|月
  - year|years|yr|yrs|周岁|岁|周年|年
  - degree|degrees|°|°c|°f|度
  - gb|gigabyte|gigabytes
  - mb|megabyte|megabytes|mbps|兆
  - tb|terabyte|terabytes
sizes: {km: 1000 m, m: 1 m, cm: 0.01 m, kg: 1000 gram, jin: 500 gram, gram: 1 gram,
  mg: 0.001 gram, litre: 1000 ml, ml: 1 ml, hour: 60 minute, minute: 1 minute,
  week: 7 day, day: 1 day, year: 12 month, month: 1 month}

words: [street|st, road|rd, avenue|ave, lane|ln, boulevard|blvd, square|sq, apartment|apt|flat, mount|mt,
  doctor|dr, professor|prof, mother|mum|mom|mommy|mummy, father|dad|daddy, grandmother|grandma|granny,
  grandfather|grandpa, child|children|kid, person|people, mouse|mice, foot|feet, tooth|teeth, goose|geese,
  knife|knives, wife|wives, wolf|wolves, leaf|leaves, woman|women, man|men, bicycle|bike, television|tv,
  movie|film, colour|color, favourite|favorite|fave, grey|gray, centre|center, theatre|theater,
  yoghurt|yogurt, autumn|fall, aubergine|eggplant, courgette|zucchini, coriander|cilantro, prawn|shrimp,
  mathematics|maths|math, veterinarian|vet, allergy|allergic, volkswagen|vw, phone|telephone, live|reside,
  harbour|harbor, jewellery|jewelry, programme|program, doughnut|donut, whisky|whiskey, dog|puppy|pup,
  cat|kitten|kitty, lawyer|attorney, paediatrician|pediatrician, organise|organize, run|ran, swim|swam,
  teach|taught, buy|bought, drive|drove, write|wrote|written, win|won, grow|grew, meet|met, 楼|层]

# Whole values.
values:
  - new york|new york city|nyc|纽约
  - los angeles|l.a.|洛杉矶
  - united states|usa|united states of america|美国
  - united kingdom|uk|britain|great britain|英国
  - netherlands|holland|荷兰
  - football|soccer|足球
  - table tennis|ping pong|乒乓球
  - bicycle|cycling|自行车|单车|骑车|骑行
  - on foot|walking|步行|走路
  - text message|sms|text|短信
  - 0|none
  - 2 times|twice
  - 1 time|once
  - 2 weeks|fortnight
  - 30 minutes|half an hour|半小时|半个小时
  - 1 hour|an hour
  - 90 minutes|an hour and a half|一个半小时
  - 1.5 hours|an hour and a half|一个半小时
  - medium|size m|m码|中号
  - large|size l|l码|大号
  - small|size s|s码|小号
  - vegetarian|素食|吃素|素食者|素食主义|素食主义者
  - teacher|老师|教师
  - 爸爸|父亲|老爸|爸
  - 妈妈|母亲|老妈|妈
  - 外婆|姥姥
  - 外公|姥爷
  - 医生|大夫|医师
  - 程序员|软件工程师|码农
  - 西红柿|番茄
  - 土豆|马铃薯
  - 香菜|芫荽
  - 猕猴桃|奇异果
  - 菠萝|凤梨
  - 出租车|的士|打车
  - 英语|英文
  - 日语|日文
  - 法语|法文
  - 德语|德文
  - 韩语|韩文
  - 西班牙语|西语
  - 葡萄牙语|葡语
  - 中文|汉语|普通话
  - 邮件|电子邮件|邮箱|email
  - 北京大学|北大
  - 清华大学|清华
  - 浙江大学|浙大
  - 复旦大学|复旦
  - 武汉大学|武大
  - 工商银行|工行
  - 建设银行|建行
  - 招商银行|招行
  - 农业银行|农行
  - 北京|beijing
  - 上海|shanghai
  - 杭州|hangzhou
  - 深圳|shenzhen
  - 广州|guangzhou
  - 成都|chengdu
  - 南京|nanjing
  - 香港|hong kong
  - 伦敦|london
  - 巴黎|paris
  - 东京|tokyo

# The first word covers the others.
kinds_of_people:
  - child | son | daughter
  - sibling | sister | brother
  - parent | mother | father
  - pet | dog | cat

people:
  - mother|mum|mom|妈妈|母亲|老妈|妈
  - father|dad|爸爸|父亲|老爸|爸
  - sister|姐姐|妹妹|姐|妹
  - brother|哥哥|弟弟|哥|弟
  - partner|wife|husband|spouse|girlfriend|boyfriend|fiance|fiancee|妻子|丈夫|老婆|老公|爱人|太太|女朋友|男朋友|伴侣|对象
  - child|children|kid|baby|孩子|小孩|宝宝
  - son|儿子
  - daughter|女儿
  - parent|父母
  - boss|manager|supervisor|老板|经理|领导|上司|主管
  - colleague|coworker|co-worker|同事
  - neighbour|neighbor|邻居
  - roommate|flatmate|housemate|室友
  - dog|puppy|狗
  - cat|kitten|猫
  - pet|宠物
  - friend|朋友|闺蜜|好友
