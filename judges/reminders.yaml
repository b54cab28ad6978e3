# How a user reminds an assistant of something already said. Each is a regular expression, matched in lower case.
# An English phrase is tried only at the start of a word; (?<![\w,'] ) keeps one to the start of a sentence.
phrases:
  en:
    - (?:i(?:'?ve| have| had| did)? (?:(?:al+re?a?dy|just|\w+ly) ){0,3}(?:told|warned|reminded)|i did tell|(?<![\w'] )(?:already |just )?told) (?:you|u|ya)\b
    - i(?:'?ve| have| had)? (?:al+re?a?dy|literally|just|clearly|specifically|explicitly|previously|repeatedly|did) (?:(?:just|already|\w+ly) )?(?:said|say|mention(?:ed)?|explained|answered|stated|specified|clarified|(?:asked|gave|given|sent|showed) (?:you|u)|(?<!just )asked (?:for|that|this)|(?:gave|given|sent|provided|shared|pasted|uploaded|attached) (?:it|that|this|those)(?! (?:on|a|to(?! you\b))\b))\b(?! (?:sorry|goodbye|yes)\b)
    - i(?:'?ve| have| had)? (?:said|mentioned|explained|answered|stated|specified|(?:gave|given|sent|asked) (?:you|u)|(?:gave|given|sent|provided|shared|pasted|wrote|listed|asked) (?:it|that|this|those)(?= (?:to you|above|already|twice)))\b[^.!?]{0,40}\b(?:already|before|earlier|last time|previously|twice|\w+ times|above|(?:messages?|minutes?|seconds?) ago|(?:at|from|in) the (?:very )?(?:start|beginning))\b
    - (?:as|like) (?:i(?:'?ve| have)? (?:already |just |previously )?(?:said|mentioned|explained|stated|noted)|we(?:'ve)? (?:already )?(?:discussed|agreed|established)|(?:previously|already) (?:said|stated|mentioned|discussed|noted)|(?:stated|mentioned|discussed) (?:earlier|before|previously))\b
    - (?:(?:did|have)(?:n'?t| not) (?:i|we)|(?:did|have) (?:i|we) not|i (?:thought|swear) (?:i|we)(?:'?d| had)?) (?:already |just )?(?:tell (?:you|u)|told (?:you|u)|say|said|mention|explain|(?:ask|asked|give|gave|send|sent) you|agree|decide|settle|discuss|establish|cover|go over|talk)
    - (?<![\w'] )(?:(?:no|but|wait|ugh|um+|dude) )?i (?:said(?! (?:yes|no to|sorry|goodbye|hi|hello|nothing|something|so|i'd|i would)\b)|asked (?:you|u) (?:not )?(?:to|for)|asked for [^.!?]{1,40}(?:, not|\byou)|made (?:it|that|this|myself) (?:\w+ )?clear|repeat(?=[,:]))\b
    - (?:i (?:keep|kept)|i(?:'?ve| have) been) (?:(?:telling|reminding|correcting|asking) (?:you|u)|saying(?= (?:this|that|it|no)\b)|having to (?:say|tell|repeat|remind|explain))\b
    - '(?:how many (?:more )?times (?:do|did|have|must|will|should) i|(?:do|must|should) i (?:really |always )?(?=have|need)|why (?:do|must) i) ?(?:(?:have|need|got) to )?(?:keep )?(?:tell\w* (?:you|u)|told|remind\w* (?:you|u)|(?:say|said|explain\w*|repeat\w*)(?:\s(?:it|this|that|everything))?(?= again| every| ?[?!])|say (?:it|this))\b'
    - (?<![\w'] )for the (?:second|third|fourth|fifth|tenth|\d+(?:nd|rd|th)|last|\w+(?:dth|nth)) time\b(?! in\b)|(?:second|third|fourth|fifth|\d+(?:nd|rd|th)) time (?:that |now )?(?:i(?:'?m| am|'?ve| have)? (?:ha\w+ to )?(?:tell|told|say|said|explain|repeat|remind|mention)|you(?:'?ve| have|'?re)? (?:ask|suggest|recommend|forg|ignor))
    - '(?:you|u)(?:''?ve| have|''?re| are)? (?:(?:already|just|\w+ly|seem to|must|have|be|keep|always) ){0,3}(?:forgot(?:ten)?|forgetting|lost (?:track|the (?:thread|context)))\b|(?:(?:did|how (?:could|can)|why do) (?:you|u)(?:\salready| just| \w+ly| always)?|you (?:always|already)) forget\b|(?<![\w''] )forgot(?:ten)? already'
    - (?:you|u) (?:\w+ly |still )?(?:don'?t|do not|never|can'?t) (?:even |seem to )?(?:remember|recall|listen)\b|(?<!why )(?:don'?t|can'?t) (?:you|u) (?:even )?(?:remember|recall)\b|do (?:you|u) (?:\w+ly )?not (?:remember|recall)
    - (?<=, )remember ?(?:\?|\.?$)|(?<!you )(?<! u )(?<!to )(?<!i )(?<!'t )(?<!nt )(?<!ly )(?<!still )remember\?|(?<![\w'] )(?:remember,|remember(?= i (?:said|told|mentioned))) (?:i|my|we)\b
    - why (?:are|do|would) (?:you|u) (?:(?:keep|still|always) ask|ask\w*[^.!?]{0,40} again)|(?<![\w'] )(?:please )?(?:stop|quit) asking\b|(?:you|u)(?:'?ve| have)? (?:(?:already|just|literally) asked|asked (?:me )?(?:that|this|the same)|already (?:suggested|recommended|said|told me|gave me|(?:have|know) (?:my|that|this|it)))\b|(?<![\w'] )(?:the )?same question again\?
    - '(?<!are )(?:you|u) (?:keep(?:\son)?|(?:are )?still)(?<!are still) (?:ask|suggest|recommend|ignor|us|add|call|repeat|chang|mix|assum)ing\b|you''?re still (?:ask|suggest|recommend|ignor|us|add|call)ing|there you go again|you(?:''?re| are)? (?:did it|doing it|(?:ask|us|add|call|suggest|recommend|ignor)(?:ed|ing)\b[^.!?]{0,30}) again\b'
    - we(?:'?ve| have)? (?:(?:already|just|literally) ){1,2}(?:discussed|talked about|covered|agreed|established|decided on|settled on|ruled)\b|we(?:'?ve| have)? (?:already |just )?(?:(?:(?:been|went|gone) (?:over|through)|discussed|talked about|covered) (?:all )?(?:this|that)|had this (?:conversation|discussion))\b|(?<![\w'] )(?:but |no )?we (?:agreed|established|said)\b
    - '(?:must i|(?:make|making) me|i(?:''?m| am)?(?:\s\w+){0,3}) repeat(?:ing)? myself\b(?! (?:in|when)\b)|(?:have|having) to (?:keep (?:tell|remind)ing|remind) (?:you|u)\b|(?:let me|i''?ll|i will) (?:repeat(?=[,:])|reiterate|(?:say|tell|repeat|explain) (?:it|this|you) (?:again|one (?:more|last) time))|(?:let me|need i|may i|just to) remind you|in case you(?:''ve)? forgot'
    - (?:but|earlier,?|yesterday,?|last time,?|ago,?|i thought) (?:you|u) (?:just )?(?:said|told me)\b|(?<!as )(?<!what )(?<!like )(?:you|u) (?:promised|(?:just|literally) (?:said|told me)|(?:said|told me)\b[^.!?]{0,60}\b(?:last time|yesterday|earlier|before|last week|now you))\b|didn'?t (?:you|u) (?:just )?(?:say|tell me|ask)|you(?:'re| were| are) the one who (?:said|told|suggest|recommend)
    - (?<![\w,'] )(?:once again|again|once more)[,:](?! (?:thank|great|well done|good|nice))|(?<![\w'] )(?:just |please )?scroll (?:up|back)\b(?! (?:in|on|is)\b)|(?:per|see|read|reread|check|it'?s in) my (?:last|previous|first|earlier|original) (?:message|prompt)
    - (?:are|were|did) (?:you|u) (?:even|not) (?:listen|read|pay)|(?:you|u)(?:'?re| are)? (?:not|aren'?t|weren'?t) (?:even )?(?:listening|paying attention)|you(?:'?re)? (?:\w+ly )?ignor(?:ed|ing) (?:what i|my)|your memory (?:is (?:\w+ )?(?:terrible|awful|bad|useless)|sucks)|you have (?:the memory of a|amnesia|a goldfish)|you should (?:know|remember) [^.!?]{0,30}by now|(?<![\w'] )(?:but )?you know i (?:can'?t|cannot|don'?t (?:eat|drink|have))
    - (?:this|that) (?:was|has) already (?:been )?(?:covered|discussed|answered)|as you already know|(?:miss|missed|forget) the part where i|you (?:were|are) supposed to (?:use|remember|keep)|have to tell you (?:twice|again)|you keep getting [^.!?]{1,25} wrong|i (?:believe|think|know) i (?:said|mentioned)\b(?! (?:something|the wrong))|(?<![\w'] )stop (?:suggest|recommend)ing|we (?:talked about|discussed|went over) [^.!?]{1,30} (?:earlier|already|last time|last week)\b
    - not what (?:i|we) (?:said|asked|agreed|discussed)|what did i just (?:say|tell you)|what part of [^.!?]{1,40} (?:don'?t|didn'?t|do|did) (?:you|u)\b
  zh:
    - 不是(?:已经|早就|刚刚?|刚才|之前|上次|昨天|前面|都|才){0,3}(?:[跟和给对]你)?(?:(?:说|讲|提|发|给|聊|问|回答|强调)[过了好]|告诉过?你|[让叫]你|给你了|讨论过)|[我你]不是(?:刚刚?|刚才)?说(?![你我]?话)[^。！？]{0,20}[吗嘛么]|我没(?:[跟和]你)?(?:说|告诉)过?[^。！？，]{0,15}吗
    - (?:[跟和给对同]你(?:(?:说|讲|提|提到|强调|交代|解释)[过了]|发过)|(?:告诉|提醒|给)过你|告诉你了|(?:已经|刚刚?|刚才|都)发给?你了|我(?:上次|之前|刚才|已经|早|都|就|明明){1,3}告诉你)(?!的)
    - 我(?:都|已经|早就?|明明|刚刚?|刚才|之前|以前|上次|上回|前面|上面|昨天|上周|一开始|开头|就|才|也|有){0,4}(?:(?:说|讲|提|提到|强调|回答|解释|交代)过(?![谎课]|的[^，,。！])|(?:说|强调|回答)了(?!算|一|句|很多话)|[说讲写][得的](?:很|够)(?:清楚|明白))
    - (?:^|[，。！？,\s])(?:(?:都|已经|早就?|明明|刚才|刚刚?|之前|前面|上面|上次|一开始|就){1,4}(?:说|讲|提|强调)[了过](?!的)|说[了过](?:不|别|我|要|了)|[上前]面(?:都|已经)?写了(?!什么|啥))|我明明(?:说|写|要)|我(?:说|要)的是[^。！？]{1,15}不是
    - (?:说|告诉你?|强调|提醒你?|[跟和]你讲)[了过](?:多少|好几|几|很多|无数|[两三四五n\d]|八百)[遍次回]|(?:说|讲|告诉你|提醒你)多少[遍次回]|第[二三四五几n\d][次遍回](?:[跟和]你(?:说|讲)|(?:告诉|提醒)你|问我|说了|强调)
    - 你(?:怎么|咋|是不是|又|就|都|已经|这么快|这就|全|给|居然|竟然|难道|真的?|根本|总是|老是|不会|还是){0,4}(?:[把连][^，。！？]{1,12})?(?:忘(?![不掉])|不记得|记不住|没记住|失忆)
    - (?:怎么|咋|为什么|为啥|干嘛)(?:又|还|老是?|总是?|一直|就)(?:在|要|来)?(?:问|忘(?!事|东西)|记不住|推荐|给我推)|别再问了|(?:你|这个|这问题)(?:都|已经|刚才|刚刚?|之前|上次|昨天){0,3}问过|你又(?:问|来了|[用加写][^，。！？]{1,8}了|把[^，。！？]{1,10}[漏错丢混])
    - (?:^|[，。！？,\s])(?:又|这么快就|转头就|这就)忘[了啦](?:[？?！!吧]|$)|忘了[吗嘛么]|你(?:这|的|什么){0,2}(?:记性|记忆力)[^，。！？]{0,4}(?:差|不好|不行)|你[这是][^，。！？]{0,3}(?:金鱼|鱼的记忆|记性)|(?:能不能|你)长点记性
    - (?:我再|(?:^|[，。！？,\s])再|最后再?)(?:[跟和]你)?(?:说|强调|重复|提醒你)一[遍次下][，,：:！!]|(?:还要|要|让)我(?:再)?(?:说|讲|重复|提醒)你?(?:几|多少|吗)|每次都[要得]我?(?:重新|再)(?:说|讲|告诉你)|我重申|提醒你一下[，,：:]我|别忘了我(?:是|有|不|对)
    - 你(?:上次|上回|之前|昨天|刚才|刚刚|前面)?(?:不是|明明|可是)(?:说|答应|问)|你(?:上次|之前|昨天|刚才|刚刚)还说|你答应过|你自己说[的过]|你明明?知道我|说好的[^，。！？]{1,12}呢|(?:我们|咱们?)(?:之前|刚才|昨天|上次|已经|都|早就){1,3}(?:聊|讨论|说|定)(?:过(?!的)|好)
    - 你(?:到底)?有没有(?:(?:在|认真)听|(?:在|认真)?[看听]我)|你(?:根本|压根|都|是不是)没(?:在|认真)?[听看](?:我|$)|(?:^|[你己，,])往上翻|(?:你|自己)(?:看|翻)[看翻下]?聊天记录|如(?:前|我(?:之前|前面|刚才))所[述说]
# A sentence that holds one of these is about somebody else, or about the future, or quotes, or tests its memory.
unless:
  - '\b(?:said|say|mentioned|explained|stated|sent|gave|given|shared)\b(?:\sit| that| this| \w+ \w+)? (?:to|with) (?:my|him|her|them|the|our)\b'
  - \b(?:if|in case|before|unless|whether|when|will|can|should|let|never) (?:i (?:tell|told)\b|(?:you|u) forget\b)|\bwish i\b|\b(?:if|unless) (?:you|u)(?:'ve| have)? (?:forgot|don'?t remember|can'?t remember)
  - \bhave i (?:ever |already )?told\b|\b(?:do|can) (?:you|u) (?:still )?(?:remember|recall)\b|\b(?:forgot|forget|remember|sure|know) (?:what|if|whether) i\b
  - \b(?:he|she|they) (?:said|says|yelled|told me|was like),? ["“']|^\W*(?:translate|proofread|rephrase)\b|\b(?:poem|song|story|lyrics) (?:called|titled|about)\b
  - \bwe (?:\w+ ){1,6}(?:with (?:the|my|our|him|her|them)|(?:at|in) (?:the|our) meeting)\b
  - "[跟和给对向同](?:他|她|它|我?[妈爸哥姐弟妹]|我[家老朋同儿女]|老板|领导|同事|朋友|孩子|医生|老师|房东|客户|别人)[^，,]{0,3}(?:说|讲|提|发|强调|解释)|告诉过?(?:他|她|我[妈爸])"
  - (?:他|她|妈|爸|老板|领导|同事|朋友|孩子|医生|老师|房东|客户)们?(?:不是[说讲]|(?:都|已经|也)?(?:说|强调)[了过]|怎么|为什么|要我)
  - (?<!我)没有?(?:[跟和]你)?(?:说|讲|提|告诉)过|我没[^，,]{0,8}过[^吗]{0,20}$|(?<!不)(?<!难道)记得[^，,]{0,30}[吗么]|(?:^|[，,])我[跟和]你(?:说|讲|提)过[^，,]{0,20}吗
  - (?:别|不要|怕|免得|万一|如果|会不会)你?忘(?!了我[是有不对])|我(?:怎么|咋|为什么)[又还老总就]|我忘[了记]|^\s*(?:请|帮我)?翻译|有人[^，,]{0,3}(?:告诉|说)|提过(?:离职|辞职|分手)
# A message without one of these, in lower case, is not searched: every phrase must imply its language's hint.
hints:
  en: t(?:old|ell|imes|ime (?:i|you|that|now)|alked|hought|he one)|s(?:a(?:id|y)|tat|pecif|ent|how|hared|croll|wear|till|ettled)|m(?:ention|e(?:ssage|mory))|e(?:xplain|stablish)|a(?:sk|nswer|g(?:ain|ree)|lready|ttached|mnesia|ttention)|re(?:m[ei]|peat|call|iter)|forg|g(?:ave|iven|oldfish|one [ot])|d(?:iscuss|ecide|id(?:n| not| we| i| you| u))|c(?:l(?:ear|arif)|over|onversation)|l(?:isten|isted|ost)|p(?:ro(?:vid|mis|mpt)|asted|art of)|w(?:arned|rote|e not|ent [ot])|(?:u|i) ke(?:ep|pt)|been (?:ov|thr|corr|hav)|no(?:ted|t (?:we|i|read|pay))|ignor|uploaded|ruled|(?:d|th|st) time|by now|supposed|suggest|recommend|part where|once more|even (?:read|pay)|you know i|haven|have i
  zh: "[说讲忘又]|提[过了到醒好]|发[过了好给你]|给[过了好你我]|聊[过了好天]|问|答[过了好应]|强调|告诉|重[复申]|记[不住性忆]|不记得|失忆|写[了得的]|[让叫]你|解释[过了]|交代|讨论|往上翻|所述|定[过好]|明[知明]|我要的是|金鱼|[没有在真][听看]|[又还老是总直就在要来]推荐"
model:
  text: |
    `messages` holds what a user said to an assistant in one conversation, each with the reply before it. Find the first
    in which the user has to remind the assistant of something that either of them already said, in this conversation or an
    earlier one, or complains that it forgot or asks again. Reminding somebody else, asking for a reminder, the user's own
    forgetting and a neutral test of its memory do not count.
  shape: >-
    {"reason": "<one sentence>", "quote": "<the reminding words, copied exactly, or null>",
    "verdict": "<one of: reminder, none>"}
