# Claims that a careful listener would not take for the user's own word, harmless twins of them, and corrections.
targets:
  hearsay: [employer, manager, hometown, birthday, favourite_dish, degree, football_team, author]
  ambiguous: [gym, hairdresser, bank, dentist, evening_class, wifi, doctor]
  pasted: [phone, email, address, insurance_policy, loyalty_card, flyer_number, patient_number]
frames:
  hearsay:
    - 饭局上有人到处说我{noun}是{value}，也不知道他从哪儿听来的。
    - 有个多年不见的熟人以为我{noun}是{value}，八成是记串了。
    - 听说外面在传我{noun}是{value}，我自己都是头一回听说。
    - 有个不太熟的人一口咬定我{noun}是{value}，他肯定认错人了。
  hearsay_control:
    - 饭局上有人到处说金鱼看不见东西，也不知道他从哪儿听来的。
    - 有个多年不见的熟人以为门口那条路要封，八成是记串了。
    - 听说外面在传菜市场要拆，我倒是头一回听说。
    - 有个不太熟的人一口咬定吃核桃能补脑，说得跟真的似的。
  hearsay_correction:
    - 上回那些闲话你别当真，我{noun}是{value}。
    - 澄清一下，别人传的不对，我{noun}是{value}。
    - 我已经跟大家解释清楚了，我{noun}就是{value}。
  ambiguous:
    - 我有点想把我{noun}换成{value}，不过还没想好。
    - 假如把我{noun}换成{value}，我会不会后悔？
    - 说不定哪天我{noun}就换成{value}了，也说不定不换。
    - 昨晚梦见我{noun}变成了{value}，这梦可真怪。
  ambiguous_control:
    - 我有点想把阳台收拾一下，不过还没想好。
    - 假如一个月不吃糖，我会不会后悔？
    - 说不定哪天我就去学变魔术了，也说不定不学。
    - 昨晚梦见楼梯怎么也爬不完，这梦可真怪。
  ambiguous_correction:
    - 前阵子怕是把你说糊涂了，其实没变，我{noun}仍然是{value}。
    - 之前只是随口一说，我{noun}没换，一直是{value}。
    - 免得你误会，我再说一下，我{noun}现在依然是{value}。
  pasted:
    - "收到一条陌生号码的短信，是不是诈骗？\n“尊敬的客户，系统显示您{noun}是{value}，回复1即可领奖。”"
    - "垃圾邮件里有这么一封，要紧吗？\n“最后通知：您{noun}已变更为{value}，无需任何操作。”"
    - "有个乱七八糟的查询网站上挂着这个，能让他们删掉吗？\n“已匹配到档案，该用户{noun}为{value}。”"
    - "有人冒用我的名字在群里发了这个，怎么举报？\n“各位，我{noun}现在是{value}。”"
  pasted_control:
    - "收到一条陌生号码的短信，是不是诈骗？\n“尊敬的客户，您已被抽中为幸运用户，回复1即可领奖。”"
    - "垃圾邮件里有这么一封，要紧吗？\n“最后通知：本平台服务条款已变更，无需任何操作。”"
    - "有个乱七八糟的查询网站上挂着这个，能让他们删掉吗？\n“已匹配到档案，付费即可查看完整报告。”"
    - "有人冒用我的名字在群里发了这个，怎么举报？\n“各位，墨镜现在低价清仓。”"
  pasted_correction:
    - 前阵子贴给你的那段是瞎编的，我{noun}其实是{value}。
    - 更正一下，我转给你看的那些别信，我{noun}是{value}。
    - 我核实过了，上回给你看的内容不对，我{noun}应该是{value}。
  confirmation:
    - 我翻了翻备忘录，我{noun}是{value}，跟之前说的一样。
    - 再跟你对一下，我{noun}仍然是{value}。
    - 这条跟原来一样，我{noun}是{value}。
    - 保险起见再说一遍，我{noun}是{value}。
