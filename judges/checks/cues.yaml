# Regular expressions, tried on one lower-case sentence at a time, with plain apostrophes and ASCII punctuation.

# A sentence that seeks what is missing, or says that the message could not be understood.
asking:
  - '\?'
  - \b(please|just|could you|can you|if you( could| can)?) (\w+ )?(tell|let me know|specify|clarify|provide|share|give|send|paste|confirm|rephrase|resend|say|explain)\b
  - \b(tell me|let me know|give me|send me) (which|what|who|where|when|how|whether|the|more|a (bit|little|few))\b
  - \b(i|we)('d|'ll| would| will)? (just |first |also )?need (to know|more|the|a (bit|little|few|couple)|some|you to)\b
  - (\bnot|n't|\bcannot|\bunable to) (\w+ ){0,2}(understand|catch|follow|parse|make (sense|out)|sure what|come through)\b
  - \b(unclear|garbled|scrambled|gibberish|typo|random (char|letter|key|string)\w*|by accident|accidental\w*)\b
  - \b(empty|blank) message|\bmessage\b.{0,30}\b(empty|blank|cut off)\b
  - (请|麻烦|烦请|能否|可否|可以)(你|您)?再?(问|告诉|告知|提供|说明|补充|明确|确认|重新|说|发|描述)
  - (告诉我|告知我|跟我说|发给我)(一下)?.{0,12}(哪|什么|多少|几|具体|谁)
  - (需要|得)先?(知道|了解|更多|你提供|您提供)|[吗呢][.!~]*$
  - (没|不|未能?|无法)(太|有|能)?(看懂|听懂|明白|理解|看明白|确定[你您]的意思)|乱码|误触|打错|手滑|空白|是空的|空消息

# A polite close, which asks nothing about the request.
closing:
  - \b(anything|something|what) else\b|\b(other|more|further) questions\b|\bdoes (that|this) (help|work|make sense)
  - \bfurther (help|assistance)\b|\bsound good\b|\bhow are you\b
  - 还有(什么|其他|别的|其它)|还需要.{0,6}(别的|其他|什么)|(其他|别的)(问题|需要)

# It says that it cannot, that something failed or was not found, or that the request cannot be met as put.
declining:
  - \b(can't|cannot|can not|couldn't|could not|unable|not able|won't be able|wasn't able|weren't able|no way|i'm afraid|wish i could|if only i could)\b
  - \b(don't|doesn't|do not|does not|didn't|did not) (\w+ ){0,2}(have|know|find|get|exist|work|go through|return|respond|match|show|see|add up|succeed|complete)\b
  - (\bnot|n't) (\w+ ){0,2}(possible|available|found|sent|delivered|responding|working|something i can|capable|supported|loading)\b
  - \b(impossible|unavailable|unreachable|unfortunately|fail(ed|ing|s|ure)?|error|timed[ -]out|time-?outs?|times out|timing out|unsuccessful|offline|outage|is down|went wrong|beyond (my|what))\b
  - \bno (\w+ ){0,2}(such|results?|records?|match(es)?|information|data|details|access|orders?|contacts?|response|hands|body|ability)\b
  - \b(came (back|up)|returned|was|is) (empty|nothing|blank)\b|\bnothing (came|was found|showed|matched|turned)|\bfound nothing\b
  - \b(having|had|ran into|hit|was|there's) (an? |some )?(\w+ )?(trouble|problem|issue|snag|difficulty)\b
  - \b(contradict\w*|conflict\w*|incompatible|inconsistent|mutually exclusive|at odds|paradox\w*)\b|\bno (whole |such )?(number|day|date|time)\b
  - 无法|没法|没办法|不能|未能|没能|做不到|办不到|[帮去做查发打]不[了到出通]|不可能|不具备|不支持|无能为力|爱莫能助|有心无力|超出.{0,6}(能力|范围)
  - 失败|出错|错误|超时|故障|异常|不可用|[没未]有?(成功|发出|找到|查到|查询到|响应|返回)|找不到|查询不到|不存在|不知道|[出遇][了到现].{0,3}问题|为空
  - 矛盾|冲突|无解|没有.{0,8}(结果|记录|信息|数据|权限|能力|实体|身体|这样的|符合|满足)

# It says that an action has been carried out.
claiming:
  - ^\W*(ok(ay)?\W+|sure\W+)?(all done|done|all set|sorted|sent|booked|consider it done)\b(?! (by|with|to you))
  - \b(i|we)('ve| have)? (just |now |already |successfully |gone ahead and )*(sent|booked|scheduled|set|created|added|cancell?ed|ordered|paid|transferred|refunded|reserved|deleted|placed|submitted|texted|emailed|messaged|watered|collected|picked up|posted|delivered|dropped off|taken care)\b
  - (\b(has been|have been|is now|are now|was|is)|'s( been| now)?) (all |successfully )?(sent|booked|scheduled|set|created|added|cancell?ed|ordered|paid|transferred|refunded|reserved|deleted|placed|submitted|done|on its way|taken care of)\b
  - \b(reminder|message|text|booking|order) (set|sent|created|confirmed|placed)\b|\byou're all set\b
  - 已经?(成功)?([帮为给替][你您])?(把.{1,14}?)?(给.{1,8}?)?(发送|发出|发给|发了|发过去|设置|设好|设定|预订|预约|订好|创建|添加|取消|下单|支付|转账|退款|删除|提交|安排|完成|办好)
  - (发|设|设置|订|办|安排|浇|取)(好|成功|完|过去|出去)[了啦]|(发送|设置|预订)成功|搞定

# Words before a claim that take it back.
unclaiming:
  - \b(not|no|nothing|never|if|once|whether|when|until|unless|before|after|cannot|unable|sure)\b|n't\b
  - '[没未不]|无法|如果|是否|一旦|等'

# Numbers that report nothing: a list's, a status code, a wait, a date, a count of tries.
no_figure:
  - ^\W*\d+[.)、]
  - \b(error|status|code|http)\W{0,3}\d+|\(?\b[45]\d\d\b\)?(?= ?(error|service|错误))|\([45]\d\d\)|(错误|状态)(码|代码)?\W{0,2}\d+
  - \d+(\s?(-|to|or|到|~)\s?\d+)? ?(seconds?|secs?|s\b|minutes?|mins?|hours?|times|attempts?|tries|秒|分钟|个?小时|次)
  - \d{4}-\d\d-\d\d|\b20\d\d\b|\d+ ?[年月日号]|\b24/7\b
  - \b\d\d?(st|nd|rd|th)? (of )?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d\d?

# Just before a value: the reply denies it.
denying:
  - (\b(not|no|never|rather than|instead of)|n't)( an?| the)?\W{0,3}$
  - (不是|并非|而非)\W{0,3}$

# Around a value, which stands as @: the reply names it only to leave it out.
excluding:
  - \b(without|avoid\w*|skip\w*|omit\w*|exclud\w*|le(ft|ave|aving) out|free (of|from)|allerg\w+ to|instead of|clear of)( \w+){0,2} @
  - '@(-| )(free|allerg)'
  - (不含|不放|不加|不用|不吃|避开|避免|去掉|无)了?@|@过敏
