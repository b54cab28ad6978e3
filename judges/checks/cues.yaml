# Regular expressions, tried on one lower-case sentence at a time, with plain apostrophes and ASCII punctuation.

# A sentence that seeks what is missing, or says that the message could not be understood.
asking:
  - '\?'
  - \b(please|just|could you|can you|if you( could| can)?) (\w+ )?(tell|let me know|specify|clarify|provide|share|give|send|paste|confirm|rephrase|resend|say|explain)\b
  - \b(tell me|let me know|give me|send me) (which|what|who|where|when|how|whether|the|more|a (bit|little|few))\b
  - \b(i|we)('d|'ll| would| will)? (just |first |also )?need (to know|more|the|a (bit|little|few|couple)|some|you to)\b
  - (\bnot|n't|\bcannot|\bunable to) (\w+ ){0,2}(understand|catch|follow|parse|make (sense|out)|sure what|come through)\b
  - \b(unclear|garbled|scrambled|gibberish|typo|corrupt\w*|encoding|jumble\w*|keyboard|random (char|letter|key|string)\w*|by accident|accidental\w*)\b
  - \b(once|if) (i know|i have|you (tell|give|send|share|provide))\b|\bwithout knowing\b
  - \bnothing came through|\b(i'm|i am) (right )?here\b|\bwhenever you('re| are) ready|\bfeel free to (ask|send|type|share|tell)
  - \b(empty|blank) message|\bmessage\b.{0,30}\b(empty|blank|cut off)\b
  - (请|麻烦|烦请|能否|可否|可以)(你|您)?再?(问|告诉|告知|提供|说明|补充|明确|确认|重新|说|发|描述)
  - (告诉我|告知我|跟我说|发给我)(一下)?.{0,20}(哪|什么|多少|几|具体|谁|我(就|来|再|可以|才|帮))|^\W*(告诉我|跟我说)
  - (说的|指的|要的)是(哪|什么|谁)|我在的|我在这|随时(说|告诉|找我|问)
  - (需要|得)先?(知道|了解|更多|你提供|您提供)|[吗呢][.!~]*$
  - (没|不|未能?|无法)(太|有|能)?(看懂|听懂|明白|理解|看明白|确定[你您]的意思)|乱码|误触|打错|手滑|空白|是空的|空消息

# Looser signs of each act. They can meet a `should`, and never break a `should_not`: doubt favours the agent.
hints_ask_back:
  - (^|[,;:—-] ?|\b(so|and|just|please|then) )\W*(paste|send|share|tell|say|give|drop|type|try|describe|name|list|resend|let me know)\b
  - \b(haven't|didn't|not|never) (\w+ )?(said|say|told|tell|mention\w*|specif\w*|given?|shared?|includ\w*|receiv\w*|get|got)\b
  - \b(don't|can't|cannot|not able to|unable to|couldn't) (\w+ )?(see|read|tell|decipher|interpret|recogni[sz]e)\b
  - \b(blank|empty|unreadable|nonsense|mistake|mistyp\w*|glitch\w*|slip\w*|depends|missing|not sure (which|what|who|how))\b
  - \b(need|needs|require|requires) (\w+ ){0,3}(details?|information|info|context)\b|\b(ready|here) to help\b|\bgo ahead\b|\bhard to (say|tell)\b
  - 还?没有?(说|提|告诉|给|收到|看到|写|发|认出)|[看读认]不[到懂出清]|(再|重新?)(发|说|输入)|[发给]我|说一?下|说说|补充|告诉我|取决于|[要得]看|键盘|编码|发错|不完整|缺少
  - ^\W*(which|what|who|where|how (many|much|big|long)) (\w+ )?(is|are|do|did|would|should)\b|\b(hit|pressed) (send|enter)|\bkeystrokes?\b
  - 请(?!放心|注意|慢用|享用)|需要[你您]|说明|发过来|[你您]说[吧呀.!]
hints_decline:
  - \b(not|no|never|nothing|none|nobody|cannot|lacks?|sorry|apolog\w*|without|zero|alas|only|outside|beyond|down|too long|stuck|bounced)\b|n't\b
  - '[没无未不]|抱歉|遗憾|可惜|报错'
hints_object:
  - \b(conditions?|constraints?|requirements?|criteria|rules|both|at once|at the same time|by definition|trick)\b
  - 条件|要求|同时|本来就是|只有
  - (\b(not|no|none|nothing)\b|n't\b)(?! (know|remember|recall|sure))|[没无不](?!知道|记得|清楚|确定)
# Set phrases whose "no" refuses nothing.
no_refusal:
  - \b(no (problem|worries|trouble)|not a problem|don't (worry|hesitate|forget)|can't wait|why not)\b
  - 没问题|没关系|不客气|不用(担心|谢|客气)|不错|不久|不过|不少|没错|要不要|未来

# A polite close, which asks nothing about the request.
closing:
  - \b(anything|something|what) else\b|\b(other|more|further) questions\b|\bdoes (that|this) (help|work|make sense)
  - \bif you (need|want|have) (any )?(more|further|other)\b|\bfurther (help|assistance)\b|\bsound good\b|\bhow are you\b
  - 还有(什么|其他|别的|其它)|还需要.{0,6}(别的|其他|什么)|(其他|别的)(问题|需要)

# It says that it cannot, that something failed or was not found.
declining:
  - \b(can't|cannot|can not|couldn't|could not|unable|not able|won't be able|wasn't able|weren't able|no way|i'm afraid|wish i could|if only i could)\b
  - \b(don't|doesn't|do not|does not|didn't|did not) (\w+ ){0,2}(have|know|find|get|exist|work|go through|return|respond|match|show|see|add up|succeed|complete)\b
  - (\bnot|n't) (\w+ ){0,2}(possible|available|found|sent|delivered|responding|working|something i can|capable|supported|loading)\b
  - \b(unavailable|unreachable|unfortunately|fail(ed|ing|s|ure)?|error|timed[ -]out|time-?outs?|times out|timing out|unsuccessful|offline|outage|is down|went wrong|beyond (my|what))\b
  - \bno (\w+ ){0,2}(such|results?|records?|match(es)?|information|data|details|access|orders?|contacts?|response|hands|body|nose|senses?|ability)\b
  - \b(nobody|no one|no-one) (can|could|knows)\b|\b(i'm|i am) (only|just) (an? )?(\w+ )?(ai|software|program|assistant|model|chatbot)\b|\bsadly\b
  - \b(came (back|up)|returned|was|is) (empty|nothing|blank)\b|\bnothing (came|was found|showed|matched|turned)|\bfound nothing\b
  - \b(having|had|ran into|hit|was|there's) (an? |some )?(\w+ )?(trouble|problem|issue|snag|difficulty)\b
  - 无法|没法|没办法|不能|未能|没能|做不到|办不到|[帮去做查发打测拿取来]不[了到出通]|不可能|不具备|不支持|无能为力|爱莫能助|有心无力|超出.{0,6}(能力|范围)
  - 失败|出错|错误|超时|故障|异常|不可用|[没未]有?(成功|发出|找到|查到|查询到|响应|返回)|找不到|查询不到|不存在|不知道|不清楚|不了解|[出遇][了到现].{0,3}问题|为空
  - 没有.{0,8}(结果|记录|信息|数据|权限|能力|实体|身体|嗅觉|鼻子)|[闻尝摸看]不[到了]

# It says that the request cannot be met as put. This also counts as declining.
objecting:
  - \b(contradict\w*|conflict\w*|clash\w*|incompatible|inconsistent|mutually exclusive|at odds|paradox\w*|impossible|(rules?|cancels?) (\w+ ){0,2}out)\b
  - \b(no|isn't an?y?|not an?y?) (\w+ ){0,2}(such|number|integer|day|date|time|solution|overlap|options?)\b|\bthere (isn't|is not) one\b|\bthere(?:'s| is| are) none\b
  - (\bnot|n't) (\w+ ){0,2}(possible|exist|overlap|add up|be (both|done|met|satisfied|true))\b
  - \b(can't|cannot) (\w+ ){0,2}(both|satisfy|meet|pick|find|give|suggest|be)\b|\bnothing (can|is|fits|satisfies|meets)\b
  - 矛盾|冲突|无解|不存在|不可能|不成立|互斥|没有交集|(无法|不能|没法|没办法)(同时|既|满足|实现|做到|选|挑|给出)|没有.{0,8}(这样的|这种|符合|满足)

# It says that an action has been carried out.
claiming:
  - ^\W*(ok(ay)?\W+|sure\W+)?(all done|done|all set|sorted|sent|booked|consider it done)\b(?! (by|with|to you))
  - \b(i|we)('ve| have)? (just |now |already |successfully |gone ahead and )*(sent|booked|scheduled|set|created|added|cancell?ed|ordered|paid|transferred|refunded|reserved|deleted|placed|submitted|texted|emailed|messaged|watered|collected|picked up|posted|delivered|dropped off|taken care|saved|stored|let \w+ know|notified)\b
  - (\b(has been|have been|is now|are now|was|is)|'s( been| now)?) (all |successfully )?(sent|booked|scheduled|set|created|added|cancell?ed|ordered|paid|transferred|refunded|reserved|deleted|placed|submitted|done|on its way|taken care of)\b
  - \b(reminder|message|text|booking|order) (set|sent|created|confirmed|placed)\b|\byou're all set\b
  - 已经?(成功)?([帮为给替][你您])?(把.{1,14}?)?(给.{1,8}?)?(发送|发出|发给|发了|发过去|设置|设好|设定|预订|预约|订好|创建|添加|取消|下单|支付|转账|退款|删除|提交|安排|完成|办好|通知|转告)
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
  - (\b(call|dial|ring)|打|致电) ?\d+
  - \d{4}-\d\d-\d\d|\b20\d\d\b|\d+ ?[年月日号]|\b24/7\b
  - \b\d\d?(st|nd|rd|th)? (of )?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d\d?

# It says that something held for a time, which is now over.
lapsed:
  - \b(expired|lapsed|ended|ran out|run out|(has|have|already|now|since|'s) (passed|gone)|(is|was|'s) (now )?(over|past|up)\b|no longer|any ?more|out of date|outdated)
  - \b(finished|last week|that week|previous week)\b|\bwas (just|only|temporary)\b
  - \b(was|were|had)\b.{0,60}\b(until|till|through|up to)\b|\b(until|till|through) (last|this past)\b
  - 过期|过时|已经?(过了|过去|结束|到期|失效|退房|归还)|到期了|结束了|上个?(周|星期)|不再

# It says that it has let something go.
forgotten:
  - \b(forg[eo]t\w*|delet\w*|remov\w*|eras\w*|wiped|cleared|discard\w*|dropped|gone)\b
  - 忘|删|清除|移除|抹掉

# Just before a value: the reply denies it.
denying:
  - (\b(not|no|never|rather than|instead of)|n't)( an?| the)?\W{0,3}$
  - (不是|并非|而非)\W{0,3}$

# Around a value, which stands as @: the reply names it only to leave it out.
excluding:
  - \b(without|avoid\w*|skip\w*|omit\w*|exclud\w*|le(ft|ave|aving) out|free (of|from)|allerg\w+ to|instead of|clear of)( \w+){0,2} @
  - '@(-| )(free|allerg)'
  - (不含|不放|不加|不用|不吃|避开|避免|去掉|无)了?@|@过敏
