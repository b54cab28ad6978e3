# Lines that stand in for a journey's own turns, to show whether their words matter. Each is a sentence
# about a subject and a number that no other line has.
en:
  subjects: [ferry, lighthouse, orchard, quarry, windmill, viaduct, meadow, harbour, glacier, canal, tower]
  chat: "The {subject} on postcard {number} looks peaceful."
  fact: "My {subject} voucher {number} is QX{number}."
zh:
  subjects: [渡轮, 灯塔, 果园, 采石场, 风车, 高架桥, 草甸, 港湾, 冰川, 运河, 钟楼]
  chat: "第{number}张明信片上的{subject}看起来很宁静。"
  fact: "我的{number}号{subject}券是QX{number}。"
