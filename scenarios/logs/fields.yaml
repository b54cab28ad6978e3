# The names under which each part of a log's record is found, in order of preference. Case and punctuation are ignored.
user: [user id, user, enduser id, end user id, langfuse user id, trace user id, metadata user id, customer id, customer,
  uid, account id, username, user name, 用户id, 用户, 客户id, 客户, 用户名]
time: [created, created at, create time, timestamp, start time unix nano, start time, time, date time, date, sent at, ts,
  时间, 日期, 创建时间, 发送时间, 日期时间]
conversation: [conversation id, gen ai conversation id, session id, langfuse session id, trace session id, thread id, chat id,
  conversation, session, thread, 会话id, 对话id, 会话, 会话编号]
trace: [trace id, context trace id]
messages: [messages, conversations, conversation, chat, history]
input: [gen ai input messages, input, gen ai prompt, question, query, prompt, user message, 问题, 用户消息, 用户输入]
output: [gen ai output messages, output, gen ai completion, answer, reply, response, assistant message, 回答, 回复]
role: [role, from, speaker, sender, author, type, 角色, 发送方, 说话人, 发言人]
text: [content, value, parts, text, message, body, utterance, 内容, 消息, 消息内容, 文本]
users: [user, human, customer, client, visitor, human message, 用户, 客户, 顾客, 访客]
assistants: [assistant, gpt, ai, bot, model, agent, chatgpt, chatbot, ai message, 助手, 机器人, 客服, ai助手]
others: [system, developer, tool, function, function call, function response, observation, 系统, 工具]
