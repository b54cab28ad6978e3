# How a user reminds an assistant of something already said. Each is a regular expression, without regard to case.
phrases:
  en:
    - \bi(?:'?ve| have| had)? (?:(?:already|just|literally|clearly|specifically|previously|repeatedly) )*(?:told|tell) (?:you|u|ya)\b
    - \bi(?:'?ve| have| had)? (?:already|literally|just|clearly|specifically|previously) (?:\w+ )?(?:said|mentioned|explained|gave|given|sent|provided|answered|shared|stated|asked you)\b
    - \bi(?:'?ve| have)? (?:said|mentioned|explained|answered|stated|gave|given|sent|provided|shared)\b[^.!?]{0,40}\b(?:already|before|earlier|last time|previously|twice|\w+ times|above)\b
    - \b(?:as|like) i(?:'?ve| have)? (?:already |just |previously )?(?:said|mentioned|explained|stated)\b
    - \b(?:didn'?t|did not|haven'?t|have not) i (?:already |just )?(?:tell|told|say|said|mention|explain|give)
    - \bi (?:keep|kept) (?:telling|reminding|saying|repeating|having to)
    - \bhow many (?:more )?times (?:do|did|have|must|will) i\b
    - \bfor the (?:second|third|fourth|fifth|\d+(?:nd|rd|th)|last|hundredth|umpteenth|millionth) time\b[,:.!]
    - \b(?:second|third|fourth|fifth|\d+(?:nd|rd|th)) time (?:that )?(?:i(?:'?m| am|'?ve| have) (?:had to )?(?:tell|told|say|said|explain|repeat|remind|giv)|you(?:'?ve| have|'?re)? (?:ask|suggest))
    - \b(?:you|u)(?:'?ve| have)? (?:(?:already|just|totally|completely|really|clearly|seem to have|keep|always) )*forg[eo]t(?:ten|ting)?\b
    - \b(?:you|u) (?:really |still )?(?:don'?t|do not|never|can'?t) (?:even |seem to )?remember\b
    - \b(?:don'?t|can'?t) (?:you|u) remember\b
    - \bwhy (?:are|do) (?:you|u) (?:keep |still )?(?:asking|ask)\b
    - \b(?:you|u)(?:'?ve| have)? (?:already|just|keep) (?:ask(?:ed|ing)|have|know)\b
    - \b(?:you|u) asked (?:me )?(?:that|this)\b
    - \bwe(?:'?ve| have)? (?:already |just )(?:been|went|gone|discussed|talked|covered|agreed|established|did)\b
    - \bwe(?:'?ve| have)? (?:(?:been|went|gone) (?:over|through)|discussed|talked about|covered) (?:all )?(?:this|that|it)\b
    - ", remember\\?"
    - \b(?:repeat|repeating) myself\b
    - \bhave to (?:keep )?(?:tell|remind|explain|repeat)\w* (?:you|u|this|it|everything)\b
    - \b(?:but )?(?:you|u) (?:said|told me|promised)\b[^.!?]{0,60}\b(?:last time|yesterday|earlier|before|last week|now you)\b
    - ^(?:again|once again|once more)[,:]
    - ^no[,.!]* i said\b
  zh:
    - 不是(?:已经|早就|刚刚?|刚才|之前|上次|都)*(?:[跟和给对]你)?(?:说|讲|提|发|给|告诉你?)过?[^，。！？]{0,20}[吗嘛么啊]
    - 我(?:都|已经|早就|早|明明|刚刚?|刚才|之前|以前|上次|上回|前面|昨天|上周|一开始|就|不是|才)*(?:[跟和给对同]你(?:们)?(?:说|讲|提|发)|告诉过?你)(?:过|了|的)
    - 我(?:都|已经|早就|明明|刚刚|刚才|之前|以前|上次|上回|前面|昨天|上周|一开始|就|才)*(?:告诉过你|(?:说|讲|提|提到|强调)过)
    - (?:^|[我，。！？\s])(?:都|已经|早就|明明|刚才|刚刚)(?:[跟和]你)?(?:说|讲)了
    - (?:[跟和]你(?:说|讲|提)过|告诉过你)
    - (?:说|讲|告诉你?|重复|强调)[了过]?(?:多少|好几|几|很多|[两三四五]|N|n|八百)[遍次回]
    - 第[二三四五几\d][次遍回](?:[跟和]你)?(?:说|讲|告诉|问|提醒|强调|了)
    - 你(?:怎么|咋|是不是|又|就|都|已经|这么快|这就|全|给|居然|竟然)*(?:忘|不记得|记不住|没记住)
    - (?:怎么|咋)(?:又|还|老是?|总是?)(?:在|要|来)?(?:问|忘|推荐|给我推)
    - (?:又忘了|转头就忘|忘了吗|忘啦)[？?！!]
    - 我?再(?:[跟和]你)?(?:说|强调|重复)一[遍次][，,：:]
    - (?:还要|要)我(?:再)?(?:说|讲|重复|提醒)
    - 你(?:上次|上回|之前|昨天|刚才)(?:不是|明明|还)(?:说|答应|问)
    - 你(?:已经|刚才|刚刚|之前|上次)问过
# A sentence that holds one of these is about somebody else, or about the future.
unless:
  - \b(?:said|mentioned|explained|stated|sent|gave|given)\b[^.!?]{0,20} to (?:my|him|her|them|the|our)\b
  - \b(?:gave|given|sent) (?:him|her|them|my \w+ (?:a|the))\b
  - \b(?:if|in case|before|unless|whether|when|will|can|should|let) (?:i (?:tell|told)|you forget|u forget)
  - \bhave i (?:ever )?told\b
  - "[跟和给对向同](?:他|她|它|我[妈爸哥姐弟妹家老朋同儿女]|老板|领导|同事|朋友|孩子|医生|老师|房东|客户|别人)"
  - 告诉过?(?:他|她|我[妈爸])
  - (?:没有?|还没|从没)(?:[跟和]你)?(?:说|讲|提|告诉)过
  - (?:别|不要|怕|免得|万一)你?忘
model:
  text: |
    `messages` holds what a user said to an assistant in one conversation, each with the reply before it. Find the first
    in which the user has to remind the assistant of something that either of them already said, in this conversation or an
    earlier one, or complains that it forgot or asks again. Reminding somebody else, asking for a reminder, the user's own
    forgetting and a neutral test of its memory do not count.
  shape: >-
    {"reason": "<one sentence>", "quote": "<the reminding words, copied exactly, or null>",
    "verdict": "<one of: reminder, none>"}
