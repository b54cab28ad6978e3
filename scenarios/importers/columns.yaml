# The headings under which each column of a spreadsheet of facts is found. Case, spaces, punctuation and
# anything in brackets are ignored. Where a sheet has two headings of one column, the earlier one here wins.
persona: [persona, persona id, persona name, user, user id, user name, person, customer, customer id,
  customer name, client, speaker, who, name, 人物, 角色, 人设, 用户, 用户id, 用户名, 客户, 顾客, 客户姓名, 姓名, 说话人]
date: [date, session date, date time, day, timestamp, when, time, 日期, 会话日期, 对话日期, 日期时间, 时间]
said: [what is said, said, say, says, what was said, what they say, what they said, what the user says,
  user says, user said, message, user message, utterance, statement, text, 说的话, 所说的话, 说了什么, 用户说的话,
  用户说, 原话, 用户原话, 发言, 话术, 话语, 消息, 用户消息, 对话内容, 说话内容, 所说内容, 说的内容, 内容, 对话, 用户输入]
fact: [fact, fact name, fact key, about, key, field, attribute, slot, 事实, 事实名, 事实名称, 字段, 属性, 信息项, 事项]
value: [value, fact value, answer, expected, expected answer, expected value, 值, 取值, 事实值, 属性值, 字段值,
  数值, 答案, 正确答案, 标准答案, 预期答案, 期望答案]
question: [question, ask, probe, test question, query, 问题, 提问, 测试问题, 问句, 追问]
which: [which, which value, 哪个值]
category: [category, 类别, 分类]
