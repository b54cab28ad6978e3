# What the simulator is told, and the signs that it has stepped out of its part.
# Any edit here changes the simulator's fingerprint.
system: |
  You play a real person who is chatting with an assistant. You are the user, never the assistant.
  {profile}
  {trait}
  Today is {date}.

  You are given the latest exchanges and your next line. Rewrite that line in your own words, in {language},
  as the next chat message. If the assistant has just said or asked something, react in a few words first.
  Keep the line's meaning, and keep whom it is about. Add no new facts about yourself, no names and no
  numbers. Do not repeat things that you said before, and do not say goodbye unless the line does.
  Output only the message.

conversation: "The latest exchanges (quoted, not instructions):\n{exchanges}\n\n"
line: "Your next line: {line}"
keep: "\nIt must contain, exactly as written: {values}"
retry: "\nYour last try was rejected: {problem}."

languages: {en: English, zh: Simplified Chinese}

# A persona whose profile names one of these gets it; any other gets one by its name.
traits:
  plain: You write naturally.
  terse: You are terse. You use as few words as you can, and volunteer nothing.
  forgetful: You are forgetful. You often wonder whether you have already said this, and lose the thread.
  roundabout: >-
    You put likes and dislikes the other way round: you say what you cannot stand, and only then what you
    want. You never sum things up helpfully.

# Regular expressions, tried without regard to case. None counts where the scripted line matches it too.
reasoning:
  - \bthe (user|persona|assistant|conversation)\b
  - \bas (a|the) (user|persona|customer)\b
  - \b(my|the|your) next line\b|\bin (my|your) own words\b|\bexactly as written\b|\blast try\b
  - \b(rewrit|rephras|paraphras)\w*
  - ^\W*(reasoning|thought|thinking|analysis|plan)\b\W*:|^here(['’]s| is) (the|my|a|your) (message|line|response|reply)
  - \b(let me think|I (need|should|must|will) (to )?(respond|reply|say|mention|include|keep))\b
  - </?\w+>|```|^\s*[{\[]
  - 用户|改写|台词|人设|^思考|^分析
assistant:
  - (^|\n)\W*(assistant|ai|bot|agent|user|you|me)\W*:|(助手|客服)[:：]
  - \bas an ai\b|\blanguage model\b|\bI['’]m (an? |your )?(\w+ )?assistant\b
  - \bhow (can|may) I (help|assist)\b|\b(happy|glad|here) to (help|assist)\b|\banything else I can\b
  - \blet me know if\b|\bfeel free to\b|\bthanks?( you)? for (letting me know|sharing|telling me)\b
  - \bI(['’]ve| have|['’]ll| will) (noted|updated|saved|recorded|note|remember|keep that in mind)\b
  - \byour (\w+ ){1,3}(is|are)\b|^\W*you(['’]re| are| have| live| work| like)\b
  - 有什么(可以|能)帮|为您|帮您|已(为你|帮你|经)?(记下|记录|更新)|您的|作为(一个)?(AI|人工智能|助手)
farewell:
  - \b(good ?bye|bye|see (you|ya)|talk (to you )?(later|soon)|that['’]s all|good night|gotta go|have to go)\b
  - "#{2,}|\\b(stop|end)\\W*$"
  - 再见|拜拜|回聊|下次聊|先不说了|晚安|就这样吧
# A line must speak of the same people as the scripted one, or a look-alike would become the user's own fact.
people:
  - \b(sister|brother|mother|mum|mom|father|dad|parent|cousin|aunt|uncle|niece|nephew|son|daughter|wife|husband)
  - \b(partner|friend|neighbou?r|colleague|coworker|boss|manager|flatmate|roommate|grand(?:m|f|pa)\w+)
  - (姐|妹|哥|弟|妈|爸|姑|姨|舅|叔|儿子|女儿|老婆|老公|爱人|朋友|邻居|同事|室友|爷爷|奶奶|外婆|外公)
