# Facts about the persona, their home, family, pets and health.
kinds:
  birthday:
    family: identity
    noun: 的生日
    lookalike: true
    values: ["{date}"]
    tell:
      - 我的生日是{value}。
      - 我每年{value}过生日。
      - 我是{value}生的，生日过阳历。
    ask:
      - 我的生日是哪天？
      - 我几月几号过生日？
      - 还记得我生日是什么时候吗？
  best_subject:
    family: identity
    noun: 高中最擅长的科目
    values: [数学, 物理, 地理, 历史, 生物, 语文, 政治]
    tell:
      - 我高中最擅长的科目是{value}。
      - 高中那会儿，我最好的科目是{value}。
      - 我高中偏科，就{value}这一个科目拿得出手。
    ask:
      - 我高中最擅长哪个科目？
      - 我高中哪个科目学得最好？
      - 你记得我高中的强项是什么科目吗？
  hometown:
    family: identity
    noun: 的老家
    values: ["{town}"]
    tell:
      - 我老家在{value}。
      - 我老家是{value}的，过年都回去。
      - 我的老家是{value}，在那儿长到高中毕业。
    ask:
      - 我老家是哪里的？
      - 我过年回老家是回哪个城市？
      - 你还记得我老家在哪儿吗？
  nickname:
    family: identity
    noun: 的小名
    lookalike: true
    values: [豆豆, 毛毛, 石头, 果果, 乐乐, 球球, 丁丁, 点点, 多多, 冬冬, 闹闹, 安安]
    tell:
      - 我的小名叫{value}。
      - 家里人到现在还喊我小名{value}。
      - 我有个小名，叫{value}。
    ask:
      - 我的小名叫什么？
      - 家里人喊我什么小名？
      - 你记得我的小名吗？
  second_language:
    family: identity
    noun: 的第二外语
    values: [日语, 法语, 德语, 韩语, 俄语, 西班牙语, 意大利语, 泰语, 葡萄牙语]
    tell:
      - 我的第二外语是{value}。
      - 除了英语，我还会一门外语，{value}。
      - 我上学时第二外语选的{value}。
    ask:
      - 我的第二外语是什么？
      - 除了英语我还会哪门外语？
      - 简历上第二外语那栏我该填什么？
  shoe_size:
    family: identity
    noun: 的鞋码
    slip: true
    values: ["{38-42}码 | {38-42}"]
    tell:
      - 我穿{value}的鞋。
      - 我的鞋码是{value}。
      - 买鞋的话，我的鞋码是{value}。
    ask:
      - 我穿多大的鞋？
      - 我要网购一双鞋，该选什么鞋码？
      - 我的鞋码是多少？
  height:
    family: identity
    noun: 的身高
    slip: true
    values: ["{165-176}厘米 | {165-176}cm | {165-176}公分 | {165-176}"]
    tell:
      - 我身高{value}。
      - 我的身高是{value}。
      - 上次体检量的身高是{value}。
    ask:
      - 我身高多少？
      - 表格要填身高，我该写多少？
      - 你记得我的身高吗？
  phone:
    family: contact
    noun: 的手机号
    slip: true
    lookalike: true
    values: ["{phone}"]
    tell:
      - 我的手机号是{value}。
      - 找我就打手机号{value}。
      - 我平时用的手机号码是{value}。
    ask:
      - 我的手机号是多少？
      - 要留个联系电话，我的手机号码是什么？
      - 把我的手机号报一下。
    change:
      - 骚扰电话太多，我换手机号了，新号是{value}。
      - 我办了张新卡，手机号改成{value}了。
  email:
    family: contact
    noun: 的邮箱
    slip: true
    lookalike: true
    values: ["{handle}{####}@example.com"]
    tell:
      - 我的邮箱是{value}。
      - 我常用的邮箱地址是{value}。
      - 有材料就发我邮箱{value}。
    ask:
      - 我的邮箱是什么？
      - 对方要给我发材料，我该给哪个邮箱？
      - 我常用哪个邮箱地址？
    change:
      - 旧邮箱全是垃圾邮件，我改用{value}了。
      - 我换邮箱了，以后用{value}。
  emergency_contact:
    family: contact
    noun: 的紧急联系人
    lookalike: true
    values: ["{person}"]
    tell:
      - 我的紧急联系人是{value}。
      - 紧急联系人我一般填{value}。
      - 万一有事，找我的紧急联系人{value}。
    ask:
      - 我的紧急联系人是谁？
      - 紧急联系人那一栏我该写谁？
      - 我平时填的紧急联系人叫什么？
    change:
      - 原来的紧急联系人出国了，现在改成{value}。
      - 我把紧急联系人换成{value}了，住得近些。
  wechat:
    family: contact
    noun: 的微信号
    slip: true
    lookalike: true
    values: ["{handle}_{####}"]
    tell:
      - 我的微信号是{value}。
      - 加我的话搜微信号{value}。
      - 我微信号设的是{value}。
    ask:
      - 我的微信号是什么？
      - 别人要加我，该搜哪个微信号？
      - 我自己的微信号是啥来着？
    change:
      - 原来的微信号太幼稚，我改成{value}了。
      - 我改微信号了，现在是{value}。
  address:
    family: home
    noun: 的住址
    lookalike: true
    values: ["{address}"]
    tell:
      - 我家的住址是{value}。
      - 我现在住在{value}，住址你记一下。
      - 我的住址是{value}，快递都寄这儿。
    ask:
      - 我的住址是什么？
      - 寄快递要填住址，我住在哪儿？
      - 把我家的住址告诉我。
    change:
      - 我搬家了，还在同一个区，新住址是{value}。
      - 总算搬完家了，住址现在是{value}。
  wifi:
    family: home
    noun: 家里的WiFi名
    slip: true
    values: ["{handle}-{AA##}"]
    tell:
      - 我家的WiFi名是{value}。
      - 家里的WiFi叫{value}。
      - 我给家里WiFi起的名字是{value}。
    ask:
      - 我家WiFi叫什么？
      - 客人要连网，我家的WiFi是哪个？
      - 家里WiFi的名字是什么来着？
    change:
      - 路由器坏了换了个新的，WiFi名现在是{value}。
      - 我把家里的WiFi改名叫{value}了。
  repairman:
    family: home
    noun: 常找的维修师傅
    lookalike: true
    values: ["{person}"]
    tell:
      - 我常找的维修师傅叫{value}。
      - 家里水电坏了，我都找维修师傅{value}。
      - 我认识一个靠谱的维修师傅，叫{value}。
    ask:
      - 我常找的维修师傅叫什么？
      - 水龙头漏水了，我该找哪位维修师傅？
      - 我那位维修师傅的名字是什么？
    change:
      - 原来的维修师傅不干了，我现在找{value}。
      - 我换了个维修师傅，叫{value}，收费实在。
  broadband_account:
    family: home
    noun: 的宽带账号
    slip: true
    values: ["{AA}{########}"]
    tell:
      - 我家的宽带账号是{value}。
      - 交宽带费用的账号是{value}。
      - 宽带账号我抄下来了，是{value}。
    ask:
      - 我的宽带账号是多少？
      - 客服问我宽带账号，我该报什么？
      - 交宽带费要填哪个账号？
    change:
      - 我换了家运营商，宽带账号变成{value}了。
      - 宽带重新办过了，新账号是{value}。
  houseplant:
    family: home
    noun: 最喜欢的绿植
    values: [龟背竹, 绿萝, 君子兰, 文竹, 虎皮兰, 发财树, 琴叶榕, 吊兰, 茉莉]
    tell:
      - 家里的绿植我最喜欢那盆{value}。
      - 我最宝贝的绿植是一盆{value}。
      - 我养的绿植里，最上心的是{value}。
    ask:
      - 我最喜欢的绿植是什么？
      - 家里哪盆绿植我最上心？
      - 我最宝贝的那盆绿植是什么品种？
  sofa_colour:
    family: home
    noun: 沙发的颜色
    values: [墨绿色 | 墨绿, 米白色 | 米白, 深灰色 | 深灰, 姜黄色 | 姜黄, 藏青色 | 藏青, 焦糖色,
      酒红色 | 酒红]
    tell:
      - 我家沙发是{value}的。
      - 客厅沙发的颜色是{value}。
      - 我家客厅摆着一张{value}的沙发。
    ask:
      - 我家沙发是什么颜色？
      - 想买几个抱枕，我的沙发是啥颜色来着？
      - 你记得我家沙发的颜色吗？
    change:
      - 新沙发终于到了，这回是{value}的。
      - 我把沙发换了，现在是{value}的。
  spare_key:
    family: home
    noun: 备用钥匙的保管人
    values: ["{person}"]
    tell:
      - 我的备用钥匙放在朋友{value}那儿。
      - 家里的备用钥匙是{value}帮我保管的。
      - 要是忘带钥匙，{value}那儿有我的备用钥匙。
    ask:
      - 我的备用钥匙在谁那儿？
      - 我被锁门外了，该找谁拿备用钥匙？
      - 谁帮我保管着备用钥匙？
    change:
      - 我把备用钥匙拿回来了，改放在{value}那儿。
      - 备用钥匙现在交给{value}保管了。
  fridge_serial:
    family: home
    noun: 冰箱的序列号
    slip: true
    values: ["{AA}{#######}"]
    tell:
      - 我家冰箱的序列号是{value}。
      - 冰箱保修要用序列号，是{value}。
      - 冰箱侧面贴的序列号是{value}。
    ask:
      - 我家冰箱的序列号是多少？
      - 售后问冰箱序列号，我该报什么？
      - 冰箱报修要填的序列号是什么？
  partner_name:
    family: family
    noun: 爱人的名字
    needs: partner
    values: ["{person}"]
    tell:
      - 我爱人叫{value}。
      - 我结婚了，爱人的名字叫{value}。
      - 以后我提到{value}，说的就是我爱人。
    ask:
      - 我爱人叫什么？
      - 你记得我爱人的名字吗？
      - 配偶姓名那栏要填我爱人，叫什么来着？
  anniversary:
    family: family
    noun: 的结婚纪念日
    needs: partner
    values: ["{date}"]
    tell:
      - 我的结婚纪念日是{value}。
      - 每年{value}是我们的结婚纪念日。
      - 结婚纪念日是{value}，这个可不能忘。
    ask:
      - 我的结婚纪念日是哪天？
      - 我们几月几号过结婚纪念日？
      - 结婚纪念日是什么时候来着？
  child_name:
    family: family
    noun: 女儿的名字
    needs: child
    values: [朵朵, 甜甜, 糖糖, 萌萌, 悠悠, 苗苗, 暖暖, 妞妞, 圆圆, 米粒]
    tell:
      - 我女儿叫{value}。
      - 我有个女儿，叫{value}，在上小学。
      - 我们平时管女儿叫{value}。
    ask:
      - 我女儿叫什么？
      - 你记得我女儿的名字吗？
      - 我平时怎么叫我女儿？
  child_teacher:
    family: family
    noun: 女儿的班主任
    needs: child
    values: ["{person}"]
    tell:
      - 我女儿的班主任是{value}老师。
      - 女儿班上的班主任叫{value}。
      - 我女儿特别喜欢她的班主任{value}。
    ask:
      - 我女儿的班主任是谁？
      - 要给女儿请假，班主任叫什么来着？
      - 女儿班主任的全名是什么？
    change:
      - 女儿换班主任了，新来的叫{value}。
      - 女儿原来的班主任调走了，现在是{value}带班。
  child_class:
    family: family
    noun: 女儿的兴趣班
    needs: child
    values: [芭蕾, 围棋, 轮滑, 跆拳道, 机器人, 国画, 击剑, 合唱]
    tell:
      - 我给女儿报的兴趣班是{value}。
      - 我女儿在上{value}兴趣班。
      - 女儿只上一个兴趣班，学{value}。
    ask:
      - 我女儿上的是什么兴趣班？
      - 女儿在兴趣班学什么？
      - 我给女儿报了哪个兴趣班？
    change:
      - 女儿不肯去原来的兴趣班了，改学{value}。
      - 我给女儿换了兴趣班，现在学{value}。
  mother_job:
    family: family
    noun: 妈妈退休前的职业
    values: [厨师, 裁缝, 售货员, 图书管理员, 药剂师, 播音员, 列车员, 邮递员, 纺织工]
    tell:
      - 我妈妈退休前是{value}。
      - 我妈妈当了一辈子{value}，现在退休了。
      - 退休以前，我妈妈是一名{value}。
    ask:
      - 我妈妈退休前是做什么的？
      - 我妈妈退休之前干哪一行？
      - 你记得我妈妈以前的职业吗？
  father_hobby:
    family: family
    noun: 爸爸的爱好
    values: [钓鱼, 养鸽子, 太极拳 | 太极, 京剧, 盆景, 抖空竹, 根雕, 门球]
    tell:
      - 我爸爸最大的爱好是{value}。
      - 我爸爸退休后就一个爱好，{value}。
      - 我爸爸的爱好是{value}，天天琢磨。
    ask:
      - 我爸爸的爱好是什么？
      - 想给爸爸买礼物，他有什么爱好来着？
      - 我爸爸平时最大的爱好是啥？
  godson:
    family: family
    noun: 干儿子的名字
    values: [壮壮, 轩轩, 浩浩, 虎子, 小宝, 亮亮, 阳阳, 铁蛋]
    tell:
      - 我有个干儿子，叫{value}。
      - 我干儿子叫{value}，特别皮。
      - 朋友家的孩子{value}是我干儿子。
    ask:
      - 我干儿子叫什么？
      - 要给干儿子包红包，他叫啥来着？
      - 你记得我干儿子的名字吗？
  best_friend:
    family: family
    noun: 最好的朋友
    lookalike: true
    values: ["{person}"]
    tell:
      - 我最好的朋友叫{value}。
      - 我跟{value}认识十几年了，是最好的朋友。
      - 要说最好的朋友，那肯定是{value}。
    ask:
      - 我最好的朋友是谁？
      - 跟我关系最好的朋友叫什么？
      - 你记得我最好的朋友的名字吗？
  mother_phone:
    family: family
    noun: 妈妈的电话
    slip: true
    values: ["{phone}"]
    tell:
      - 我妈妈的电话是{value}。
      - 我妈妈用的电话号码是{value}。
      - 要找我妈妈，电话是{value}。
    ask:
      - 我妈妈的电话是多少？
      - 要给妈妈充话费，她的电话号码是什么？
      - 把我妈妈的电话报给我。
    change:
      - 我给妈妈换了个套餐，她的电话变成{value}了。
      - 我妈妈换电话号码了，新的是{value}。
  dog_name:
    family: pets
    noun: 养的狗狗的名字
    needs: dog
    values: [旺财, 布丁, 汤圆, 奥利奥, 年糕, 煤球, 元宝, 芝麻, 馒头, 雪球]
    tell:
      - 我家狗狗叫{value}。
      - 我养了只狗狗，名字叫{value}。
      - 我家有只狗狗叫{value}，特别黏人。
    ask:
      - 我家狗狗叫什么？
      - 要给狗狗刻个牌子，它叫什么名字？
      - 你记得我家狗狗的名字吗？
  dog_breed:
    family: pets
    noun: 养的狗狗的品种
    needs: dog
    values: [柯基, 金毛, 柴犬, 边牧 | 边境牧羊犬, 泰迪, 比熊, 萨摩耶, 雪纳瑞, 拉布拉多]
    tell:
      - 我家狗狗的品种是{value}。
      - 论品种，我养的狗狗是只{value}。
      - 我每天都要遛狗狗，品种是{value}。
    ask:
      - 我家狗狗是什么品种？
      - 办狗证要填品种，我该写什么？
      - 我养的是哪个品种的狗？
  vet:
    family: pets
    noun: 常找的兽医
    needs: dog
    values: ["{person}"]
    tell:
      - 给我家狗看病的兽医叫{value}。
      - 我常找的兽医是{value}。
      - 狗打疫苗我都找兽医{value}。
    ask:
      - 我常找的兽医是谁？
      - 狗不舒服，我该约哪位兽医？
      - 我家那位兽医叫什么？
    change:
      - 原来的兽医离职了，现在找{value}。
      - 我给狗换了个兽医，叫{value}。
  first_pet:
    family: pets
    noun: 小时候养的宠物
    values: [乌龟, 鹦鹉, 仓鼠, 金鱼, 刺猬, 荷兰猪, 八哥, 松鼠]
    tell:
      - 我小时候养的宠物是{value}。
      - 我小时候只养过一种宠物，{value}。
      - 我到现在还想念小时候的宠物{value}。
    ask:
      - 我小时候养过什么宠物？
      - 我小时候的宠物是哪种动物？
      - 你记得我小时候养的宠物是什么吗？
  allergy:
    family: health
    noun: 过敏的东西
    lookalike: true
    values: [青霉素, 头孢, 花粉, 尘螨, 乳胶, 猕猴桃, 磺胺, 柳絮, 阿司匹林, 菠萝]
    tell:
      - 我对{value}过敏。
      - 我只对一样东西过敏，就是{value}。
      - 我有{value}过敏，得躲着点。
    ask:
      - 我对什么过敏？
      - 护士问我有没有过敏史，我该说什么？
      - 什么东西会让我过敏？
  blood_type:
    family: health
    noun: 的血型
    slip: true
    values: [A型, B型, O型, AB型]
    tell:
      - 我的血型是{value}。
      - 献血证上写着我的血型是{value}。
      - 血型的话，我是{value}。
    ask:
      - 我是什么血型？
      - 表上要填血型，我该写什么？
      - 你记得我的血型吗？
  doctor:
    family: health
    noun: 签约的家庭医生
    lookalike: true
    values: ["{person}"]
    tell:
      - 我在社区签约的家庭医生是{value}。
      - 我的家庭医生叫{value}。
      - 有点小毛病我都问家庭医生{value}。
    ask:
      - 我的家庭医生是谁？
      - 我签约的家庭医生叫什么？
      - 想问问家庭医生，我该找谁？
    change:
      - 原来的家庭医生退休了，现在是{value}。
      - 社区给我换了家庭医生，叫{value}。
  dentist:
    family: health
    noun: 常看的牙医
    lookalike: true
    values: ["{person}"]
    tell:
      - 我常看的牙医叫{value}。
      - 我看牙都找同一位牙医，{value}。
      - 我的牙医是{value}，手很轻。
    ask:
      - 我的牙医是谁？
      - 牙又疼了，我该挂哪位牙医的号？
      - 我常看的牙医叫什么名字？
    change:
      - 原来那位牙医太难约，我改找{value}了。
      - 我换牙医了，现在是{value}。
  supplement:
    family: health
    noun: 在吃的保健品
    values: [鱼油, 钙片, 叶黄素, 维生素D, 益生菌, 辅酶Q10, 蛋白粉, 维生素C]
    tell:
      - 我每天吃的保健品是{value}。
      - 保健品我只吃{value}。
      - 我在吃一种保健品，{value}。
    ask:
      - 我在吃什么保健品？
      - 保健品快吃完了，我该补哪种？
      - 我每天吃的是哪种保健品？
    change:
      - 体检完我把原来的保健品停了，改吃{value}。
      - 我的保健品换成{value}了。
  patient_number:
    family: health
    noun: 的就诊卡号
    slip: true
    lookalike: true
    values: ["{##########}"]
    tell:
      - 我的就诊卡号是{value}。
      - 我在医院的就诊卡号是{value}。
      - 挂号用的就诊卡，卡号是{value}。
    ask:
      - 我的就诊卡号是多少？
      - 网上挂号要填就诊卡号，我的是什么？
      - 帮我报一下就诊卡号。
    change:
      - 就诊卡丢了，补办的卡号是{value}。
      - 医院换系统，我的就诊卡号变成{value}了。
  broken_bone:
    family: health
    noun: 骨折过的部位
    values: [锁骨, 手腕, 脚踝, 小腿, 肋骨, 手肘, 大拇指, 膝盖]
    tell:
      - 我上中学时{value}骨折过。
      - 我只骨折过一次，伤的是{value}。
      - 我的{value}以前骨折过，早就好了。
    ask:
      - 我哪里骨折过？
      - 医生问骨折史，我伤的是哪个部位？
      - 我那次骨折是伤在哪儿？
