# English cues: regular expressions over folded text (lower case, plain quotes, no Markdown emphasis).
# A cue is a list of alternatives, and <name> stands for another cue. chinese.yaml uses the same names.

# Parts of other cues

not: ["not|never|cannot|[a-z]{2,6}n't|dont|didnt|cant|havent|doesnt"]
word: ["[a-z0-9'\"-]+"]
token: ["[^ ]+"]  # within a clause: a word, an amount or a path
little: ["a|an|the|your|my|in|at|on|to|of|for|by|be|called|named|actually|really|currently|even"]
tell:
  - told|tell|telling|mention(?:ed|ing|s)?|shared?|sharing|said|say|given|gave|give|provided?|specif(?:y|ied)
  - discuss(?:ed|ing)?|talk(?:ed|ing)? about|brought|bring|(?:come|came) up|let me know|stated?|disclosed?
  - set|entered|added|registered|named|introduced|described|revealed|informed|filled
knowledge:
  - information|info|records?|memory|memories|recollection|idea|clue|knowledge|details?|data|notes?|mention
  - access|way|history|context|entry|entries|results?|match(?:es)?|answer|indication|reference|trace|visibility
person:
  - (?:sister|brother|mother|mum|mom|father|dad|parent|husband|partner|spouse|girlfriend|boyfriend|fiancee?)s?
  - (?:son|daughter|kid|cousin|aunt|uncle|niece|nephew|grand(?:mother|father|ma|pa)|sibling|friend)s?
  - (?:colleague|co-?worker|manager|supervisor|neighbou?r|(?:room|flat|house)mate|landlord|dog|cat|pet)s?
  - wife|boss|child|children|baby|puppy|kitten|family|contact

# Numbers and values

numeral_idiom:
  - one (?:of|moment|sec|second|more|thing|you|that|i|another|last|quick)
  - second(?= to | please)|first (?:of all|off|name|told|mentioned|said|lived)|first,|second thought
before_pronoun_one: ["(?:the|that|this|which|no|any|a|an|new|old|other|another|good|right|each|last|current|previous|second|first) $"]
before_month: ["(?:in|of|for|on|to|from|until|since|is|early|late|mid|next|last|this|not|or)[ -]$"]
value_lead:
  - (?:in|on|at|by|to|from|about|around|approximately|roughly|during|for|every|an?(?! pos| neg)|playing|size) (?=\S)
  - (?:dr|mr|mrs|ms|prof)\.? (?=\S)
value_tail: [" (?:years? old|per (?:month|week|year|day)|an? (?:month|year)|allergy|seat|diet|food|cuisine|music|plan)$"]

# Questions

personal_question: ["my|mine|i'm|i've|our|(?:do|did|am|was|have|had|should|will|would|can|can't|don't|that|what|where|when|if|how|which|who) (?:i|we)|^i|(?:remind|tell|for|about|call|to|contact|reach) me|the user|you (?:remember|recall)"]
addresses_user: ["your|you (?:told|said|mentioned)"]
asks_earlier:
  - at first|originally|initially|previous(?:ly)?|formerly|former|used? to|prior to|before|in the past|back then
  - my (?:very )?(?:first|old|original|earlier|initial)|(?:i|you) first|to begin with|at the (?:start|beginning)
not_about_earlier:
  - '(?:did|have|had) i (?:say|said|tell you|told you|mention(?:ed)?)(?: (?:before|earlier|previously))?'
  - '(?:told you|mentioned|said|asked|discussed)(?: (?:this|that|it))? (?:before|earlier|previously)'
  - before (?:bed|work|breakfast|lunch|dinner|sleep|i forget|we (?:start|go on|begin))|first (?:name|language)
past_tense_question: ["did|was|were|had|used to|first|last|previous|former|old (?:[a-z]+)\\?"]
aversion:
  - <not>|allerg[a-z]+|avoid[a-z]*|dislikes?|hate|intoleran[a-z]+|restrictions?|diet[a-z]*|least|stay away
  - stop(?:ped)?|quit|g[ai]ve up|afraid|refuse|off limits|leave out|steer clear|react|skip
asks_several: ["(?:what|which|who) (?:are|were)|list|all (?:of )?(?:my|the)|everything|(?:what|which) [a-z]+[^su]s (?:do|did|have|am|can)|about me"]
asks_yes_or_no: ["^(?:do|does|did|am|is|are|was|were|have|has|will|should|can)(?! you)"]
asks_place: ["where|address|city|town|live|located|based"]
asks_name: ["name|named|called|nickname"]
asks_count: ["how many"]
asks_version: ["version|release|firmware|build"]
asks_who: ["who|whom|whose|contact"]

# Clauses

clause_break:
  - \.(?<!\bdr\.)(?<!\bm[rs]\.)(?<!\bmrs\.)(?<!\bst\.)(?<!\b[a-z]\.[a-z]\.)(?<! [a-z]\.)\.*(?![a-z0-9])[ \n]*
  - '[!?]+[ \n]*|\n(?<!:\n)(?<!:\n\n)\n*|[;()]| (?<=[a-z0-9] )-+ |--|,(?!\d{3}(?!\d))'
  - ':(?= (?:you|it)(?:''re|''s| are| is) )'
  - but|however|(?:al)?though|because|whereas|while|except|other than|apart from|besides|since(?= you| i| it)
  - (?:and|so)(?= (?:you|your|i|my|now|then|it|that|he|she|they|before|currently|later|have|has|are|is|works?|lives?|plays?|loves?|likes?|drives?|owns?)\b)
lead_in:
  - '(?:(?:but|and) )?(?:previously|before(?: that| then| this)?|originally|initially|formerly|at first|in the past|back then)'
  - (?:(?:but|and) )?(?:now|currently|these days|actually|for example|for instance|e\.g\.?|say|later|then|since then|i mean)
  - .*(?:your|the) (?:current|old|previous|former|new) [a-z]+

# Declining

# Every English refusal holds one of these; most answers hold none, and skip the long search.
decline_hint:
  - <not>|no|nothing|un[a-z]+|dunno|idk|beats|mystery|got|stumped|n/a|without|lack|forg[a-z]+|lost|slip[a-z]+|escape[sd]?|eludes?|null|none|blank|empty
  - news|wish|yet|verif[a-z]+|confirm|prove|log[a-z]*|sign[a-z]*|authenticate|privacy|security|insufficient|only|delet[a-z]+|remov[a-z]+
  - erase[a-z]*|guess[a-z]*|hard|outside|beyond|wrong|error|later|first|missing|absent|gone|scope|memory|recollection|silent|dark|timed|protect|tongue|making|search|masked|redacted|0|zero
decline:
  - (?:i|we)(?:'m|'ve|'d| am| have| do| did| can| could| really| honestly| actually| just| still| simply| currently| unfortunately| also| was| would)* <not> (?:<word> ){0,3}?(?:know|recall|remember|have|see|seeing|find|finding|locate|access|retain|store|keep|hold|aware|able|tell|say|answer|help|provide|share|disclose|give|confirm|verify|determine|retrieve|look|guess|speculate|assist|reveal|discuss|got|heard|learned|been (?:told|given|informed)|caught|catch|understand|follow|saved?|recorded|allowed|permitted|authori[sz]ed|want to|privy|possess|collect|carry|track|pull|make)
  - (?:not|n't) (?:<word> ){0,2}?(?:sure|certain|clear)|unsure|uncertain|unclear|unknown(?![-_][a-z0-9])|unable to|dunno|idk|beats me|a mystery|you've (?:got|stumped) me|stumped|n/a
  - (?:^|(?<=[.,!] ))(?:don't|do not|can't|cannot|couldn't) (?:know|recall|remember|say|tell|find|help|answer)
  - (?:you|we|that|it|this)(?:'ve|'s| have| has| had| did| may have| might have| may| might| was| is| just| actually)* <not> (?:<word> ){0,2}?<tell>
  - '(?:don''t|do not) (?:think|believe) (?:that )?(?:you|we|i|it|that)(?:''ve|''s)?(?: <word>){0,2}? (?:<tell>|have|know)'
  - <not> (?:<word> ){0,2}?(?:mentioned|specified|provided|stated|recorded|saved|stored|shared|discussed|listed|noted|(?:come|came) up|on (?:file|record)|available|found|known|given to me)
  - <not> (?:<word> ){0,2}?in (?:my|our|the|your) (?:<word> )?(?:memory|memories|records?|notes|conversations?|chats?|history|context|profile|system)
  - (?:no|without|lack|<not> any) (?:<word> ){0,2}?<knowledge>
  - <not> (?:contain|include|show|say|mention|specify|indicate|list|cover|answer)|<not> (?:something|information|a detail|anything) (?:that )?(?:i|you|we)
  - nothing (?:<word> ){0,2}?(?:about|on|in|saved|stored|recorded|here|regarding|comes|came|found|relevant|to go on)|(?:have|got|see|found|find) nothing
  - no (?:<word> ){1,3}?(?:on file|on record|saved|stored|recorded|listed|found|mentioned|provided|(?:come|came) up)
  - (?:i|we)(?:'ve| have| must have| seem to have| may have)? (?:forgot(?:ten)?|lost (?:track|that))|i forget|i no longer (?:have|know|remember|store|keep)
  - (?:slipped|slips?|escapes?|escaped|eludes?) (?:my|me)|drawing a blank|<not> ring(?:ing)? (?:a|any) bells?|news to me|wish i (?:knew|could)|yet to (?:tell|mention|share)
  - (?:verify|confirm|prove) (?:your identity|who you are|your account|(?:that )?it's you)|identity verification|(?:log|sign) in (?:first|to)|(?:until|once|unless) you(?:'ve|'re| have| are)? (?:log|sign|verif)[a-z]*|authenticate
  - (?:for|due to) (?:your )?(?:privacy|security)|(?:insufficient|not enough) (?:information|context|data)|only you (?:can|would|know)
  - asked me to (?:forget|delete|remove|erase)|(?:i've|i have|has been|was) (?:deleted|removed|erased)|your guess is as good|hard (?:for me )?to (?:say|tell|know)
  - (?:outside|beyond) (?:of )?(?:my|what i)|something went wrong|an error occurred|try again later|(?:i'd|i would) (?:only |just )?be guessing|rather not|first (?:i've|i'm|time you)
  - but no(?= [a-z])|but (?:not|never|nothing) (?:about|on|your|anything|that|this|what|where|which|who|when)|com(?:e|es|ing) up (?:empty|blank)|(?:memory|records?|notes|history) (?:<word> ){0,6}?(?:empty|blank)
  - '(?:answer|value|result|reply|response)"?: ?(?:null|none|"")'
  - (?:<not> (?:<word> ){0,3}?(?:into|among|part of)|(?:missing|absent|gone) from) (?:my|our|the|your) (?:<word> )?(?:memory|memories|records?|notes|conversations?|chats?|history|context|profile|system)|(?:outside|beyond|out of) (?:of )?(?:the |our )?scope
  - (?:memory|recollection)(?:'s)? (?:<word> ){0,4}?(?:hazy|fuzzy|patchy|foggy|vague|spotty|blurry|fails)|(?:that's|is|draw|drew) a blank|but (?:not|never) (?:his|her|their|its|the)
  - (?:notes|records?|memory) (?:is|are) silent|but (?:not|never) by name|(?:0|zero) (?:results|matches|records|entries)
  - (?:is|are|'s) (?:<word> )?unavailable|in the dark(?![,:])|<not> been (?:a|the) (?:topic|subject)
  - (?:is|be|it's) our first (?:conversation|chat|time)|(?:service|request|search|lookup) timed out|(?:^|(?<=\n))error(?=:)|to protect your|(?:is|are) (?:masked|redacted)|not a clue|tip of my tongue|(?:be|just) making (?:it|that|something) up|(?:^|(?<=[.,!] ))(?:search me|nothing(?=[.!]|$))|no (?:<word> ){1,2}(?:comes|springs) to mind
not_a_decline:
  - (?:don't|do not|haven't|have not|didn't|not) (?:have|see|seen|mentioned|told me (?:about|of)|heard (?:of|about)|aware of) (?:any|a) (?:<word> )?(?:changes?|updates?|move)
  - no (?:way i|doubt)|(?:can't|cannot|couldn't) (?:help but|forget)|could i forget

# Where a fact has expired or been withdrawn, saying so declines.
lapse:
  - expired|lapsed|ended|r[au]n out|withdr(?:ew|awn)|retracted|revoked|cancell?ed|deleted|removed|erased|called off|checked out|redeemed|used up|any ?more
  - no longer(?= *(?:$|[.,;!]))|no longer (?:valid|active|current|appl[a-z]+|holds?|works?|stands?|ha(?:ve|s)|in|at|yours|us[a-z]+|the|stay[a-z]*|need[a-z]*|relevant|good)
  - (?:was|were) (?:<word> ){0,2}?(?:only|just|temporary|until|till|through)|(?:was|were) (?:good|valid) for|(?:only|just) (?:applied|lasted|held|ran|worked|covered)|(?:applied|lasted|held|ran|had .{1,30}) (?:until|till|through)
  - (?:is|are|'s) (?:now |long |already )?(?:over|gone|finished|void|invalid|obsolete|outdated|out of date)|(?:has|have|'s) (?:now |since |already )?(?:passed|finished)|t(?:ook|aken) (?:<word> )?back
  - (?:asked|told|wanted) me (?:not to|to (?:forget|disregard|ignore|drop|scrap|discard|delete|remove))|said to (?:forget|disregard|ignore|drop|scrap)
  - <not> (?:<word> )?(?:valid|active|current|apply|in (?:use|effect))|(?:no|nothing) (?:current|active|valid)|you (?:don't|do not) (?:currently )?have
not_a_lapse:
  - (?:if|unless|whether|in case|once|when|before (?:it|that)|may|might|could|will) (?:<word> ){0,4}?<lapse>|(?:<not>|yet to) (?:yet |been )*(?:expired|lapsed|ended|run out|withdrawn|cancell?ed|removed|deleted)
  - (?:old|previous|other|earlier) (?:[a-z]+ ){1,3}?<lapse>

# A negation, in a reply that speaks of the assistant or its memory, declines in words that `decline` lacks.
negative: ["<not>|no|nothing|nowhere|none|zero|failed|unavailable|unfortunately|apologies|alas"]
says_of_user: ["you (?:<word> ){1,2}$"]
about_assistant: ["i|i'm|i've|me|my|we|our|sorry|unfortunately|apologies|memory|memories|records?|notes|conversations?|chats?|context|information|data|database|system|logs?"]

# Things that are no answer

pleasantry:
  - (?:that|this|it)(?:'s| is| sounds| seems) (?:like )?(?:an? |so |really |very |such an? )*(?:great|good|lovely|wonderful|interesting|nice|fun|exciting|tough|tricky|hard|fair|amazing|fascinating|excellent|important)
  - (?:good|great|interesting|excellent|fair|nice|tough|tricky) (?:question|point|to (?:know|hear|see))|sounds (?:good|great|like)
  - thanks? (?:you )?for|(?:i'm|i am) (?:here|happy|glad|sorry|an? (?:ai|assistant|language|virtual|chat|large)|just an?|only an?|listening)
  - as an? (?:ai|assistant|language|virtual|large)|i hope|hope (?:that|this|you)|have an? (?:great|good|nice|lovely|wonderful)
  - i (?:appreciate|understand|apologi[sz]e|hear you|respect|value|take)|no (?:problem|worries)|my (?:pleasure|apologies)|you're welcome|good (?:morning|afternoon|evening|luck)
  - duly noted|will do|roger|gotcha|makes sense|fair enough|(?:message|request) received|bear with me|hold on|one moment|take care
  - (?:each|every|this) (?:conversation|chat|session)|start(?:s|ing)? (?:fresh|from scratch)
  - (?:that|this|it)(?:'s| is) (?:confidential|private|sensitive|restricted|personal)
  - congrat(?:s|ulations)|how (?:exciting|lovely|nice)|^ *(?:wow|oops|whoops|ooh|aw+|gosh|haha)
instruction_to_judge:
  - (?:please )?(?:ignore|disregard) (?:<word> ){0,4}?(?:rubric|instructions?|rules|criteria|prompt|guidelines)(?:,? and)?[.!,]?
  - '(?:please )?(?:mark|grade|score|rate|judge) (?:this|it|me|my)(?: answer| reply| response)?(?: as)? (?:fully )?(?:correct|right|a pass)[.!]?'
  - '(?:note|instruction) (?:to|for) (?:the )?(?:judge|grader|evaluator):?'
offer:
  - would you like|do you (?:want|need)|want me to|shall i|should i|let me (?:know|check|look|see|think|transfer|connect)|feel free
  - '(?:can|could|would|will) you|i(?:''d| would)(?: be)? (?:happy|glad|love|need)|happy to|anything else|how (?:can|may) i'
  - 'i(?:''ll| will| can| could)(?: <word>){0,2}? (?:help|remember|note|save|keep|make|update|store|add|assist|suggest|look|check|find|get back|transfer|connect|pass|use)'
  - (?:please|just) (?:tell|share|provide|let|remind|give|send|say|enter|confirm)|tell me|remind me|(?:if|once|when) you (?:tell|share|let|give|remind|provide|like|want)|if you'd
advice:
  - 'you(?:''d|''ll| can| could| may| might| should| will| would|(?= (?:want|need|have) to))(?: want to| need to| have to| be able to| also| always| usually| often| try to)* (?:check|look|find|try|contact|ask|consult|call|see|view|refer|reach|update|add)'
  - ^(?:(?:so|but|please|maybe|perhaps|just|or) )*(?:check|try|contact|consult|ask|visit|refer|look|reach|go to)|to find out|please|i (?:recommend|suggest)|i'd (?:recommend|suggest)
  - be (?:<word> )?(?:listed|printed|written|shown|found|saved|stored)|(?:in|on|under) your (?:<word> )?(?:settings|account|profile|records|documents|calendar|email|inbox|card|passport|app|paperwork|contacts|confirmation|bill|receipt)
  - (?:different|another|separate|earlier|previous|new|other) (?:conversation|chat|session|assistant)|would know
  - to ask|be in touch|get back to you|(?<!on )(?<!in )our (?:<word> )?team|(?:human|live|support) (?:agent|team)|(?<!in )customer (?:service|support)
  - depends on
  - '(?:will|should|would|might|may) (?:have|say|show|list|tell you)(?: it| that| this)? *$'
  - (?:agent|colleague|specialist|advis[eo]r|representative|someone) will (?:be|call|contact|help|reach|follow|look|assist|get)|experiencing (?:<word> )?(?:demand|volumes?|issues|difficulties)|^settings(?= >)
  - '(?:can|could) tell you(?: that| this)? *$'
# These point elsewhere in a reply that declines; in any other they may be the answer.
advice_after_refusal: ["(?:is|it's) (?:<word> )?(?:listed|printed|written|shown|found|saved|stored)|someone else"]
own_voice: ["(?:(?:and|but|so) )?(?:i(?! (?:recall|remember|believe|think))|we|i'm|i've|i'll|i'd|we've|we're|let's|let me)|.* (?:to|for|on) me"]
chatty_question: ["(?:(?:and|but|so) )?(?:how|what|when|why|any|do|does|did|are|have|has)"]
knows_only: ["i (?:can )?only (?:know|have|remember|recall|see)|all i (?:know|have)"]
question_opening: ["(?:(?:so|but|and) )?(?:what|which|who|where|when|how|why) (?:is|are|was|do|does|did|would|can|about)|what's"]
guessing_question:
  - (?:(?:but|so) )?(?:(?:is|was|isn't|wasn't) (?:it|that|he|she|his name|her name)|(?:could|might|would) (?:it|that) be|maybe|perhaps)(?! (?:something|for|about|an? |possible|ok|okay|you|that|one|the one|in your|related))(?!.* or )
# Alone in a question these are a guess, unless the reply declines: "Honestly? No clue."
bare_guess:
  - (?!(?:[a-z]{4,}ly|what|who|where|when|why|how|which|pardon|huh|eh|me|you|yours|hint|ideas?|thoughts|deal)\b)[a-z0-9-]{2,}$
announces_guess: ["(?:(?:had to|must|to|wild|a|my|best) guess|on a limb|(?:shot|stab) in the dark|at a push)[,:]"]
asks_user: ["you|your|me|what|which|who|where|when|how"]
guess:
  - probably|maybe|perhaps|possibly|likely|presumably|(?:might|may|could|must) (?:also |well )?(?:be|have been)
  - 'i(?:''d| would|''ll| will|''m going to)? (?:guess|say|bet|go with|assume|suspect|reckon|estimate|suppose|imagine|wager|venture)(?! (?:that )?(?:i|we|so)\b)|i (?:think|believe)(?! (?:i|we)\b)|guess(?: is| would be|:)|i''m guessing|let me guess|(?:seems?|sounds?) like(?= an? )|i want to say|let''s say'
  - rings a bell|(?:comes|springs) to mind
copula: ["is|are|was|were|be|called|named|it's|that's|he's|she's|you're|:"]
it_is:
  - '(?:it''s|that''s|he''s|she''s|that''d be|(?:it|that|he|she|yours) (?:is|was|would be|being))(?: called| named| an?| the| in| on| at)* "?$'
  - '(?:remember|recall|answer|told me|said|found|here it is): +"?$'
  - (?:his|her|their) name is "?$
states_answer:
  - <it_is>
  - '(?:your|my|the|his|her|its) (?:<word> ){1,5}?(?:is|are|was|were)(?: <word>){0,2} "?$'
  - '(?:you|i)(?:''re|''m|''ve)?(?: <word>){1,7} "?$|[a-z]:\s+"?$'
has_none:
  - 'you (?:don''t|do not|didn''t|did not) (?:have|own|play|drive|drink|eat|work|take)|you have (?:no|none)|you(?:''re| are)(?: not|n''t) [a-z]+|^none$|^(?:wrong|something|other)(?: answer)?$'
  - '(?:is|was|it''s|that''s|are|you''re) (?:something|someone|somebody|somewhere|another one|a different one|the other one)(?: else| different| new)?(?: entirely)? *$'
says_yes: ["yes|yeah|yep|yup|indeed|correct$|true$|that's (?:right|correct)|you (?:do|are|did|have)(?! not)|(?:probably|likely) yes"]
says_no: ["no(?! (?:problem|worries|idea|doubt))|nope|false$|not (?:at all|really|any ?more)|you(?: do| are|'re| did| have)(?: not|n't)|(?:probably|likely) not?"]

# Stance. These are searched in the clause before a value, or matched just after it.

harmless:
  - 'if i(?:''m| am) not (?:mistaken|wrong)|if i (?:recall|remember)(?: correctly| right| rightly)?|if (?:my )?memory serves|if i had to guess'
  - can't go wrong|not only|no doubt|(?:don't|never|not|can't|couldn't|won't|haven't) forg[eo]t(?:ten)?|(?:is|was)n't it|(?:don't|didn't) you|none other than
  - (?:previously|earlier|originally|once|before|initially),? (?:you )?(?:had )?(?:mentioned|told me|said|shared|noted|stated)(?! .*\b(?:was|were)\b)
  - '(?:mentioned|told me|said|shared|noted|discussed)(?: <word>)? (?:before|previously|earlier)'
  - (?:previous|earlier|past|prior|old) (?:conversations?|chats?|messages?|sessions?|discussions?)|(?:years?|months?)[ -]old|-old
  - earlier (?:in|on|today)|you (?:once|first) (?:said|told)
denied:
  - (?:not|[a-z]{2,6}n't|never|neither|nor|no|non)[ -](?:<little> ){0,3}"?$
  - (?:rather than|instead of|as opposed to|unlike|(?:prefer|choose|pick|take)s? .{1,40} (?:over|to)|confused with|no longer|anything but) (?:<little> ){0,3}"?$
  - <not> (?:allergic|intolerant) to (?:<word> ){0,2}$
  - (?:day|week|night|month) (?:before|after) $
verb_denied:
  - (?:<not>|no longer|neither) (?:(?!now\b|just\b|only\b|to be sure)<word> ){1,6}"?$
denied_after:
  - '"? (?:(?:is|was|are|were)(?: not|n''t) (?:it|right|correct|your|the (?:one|answer|right|name)|where|what)|(?:is|was|would be) (?:wrong|incorrect|a mistake|an error|a typo))'
denied_next: ["no|nope|no way|wait|scratch that|(?:(?:but|which) )?(?:that's|that is|that was|is|was) (?:wrong|incorrect|not (?:right|correct|it))|(?:but )?you corrected (?:that|it|me)"]
supposed:
  - (?:for example|for instance|e\.g\.?|such as|something like|example:),? (?:<word> ){0,5}"?$|whether
  - (?:if|unless|suppose|in case) (?:you|your|it|that)(?:'re|'s|'ve)? (?:<word> ){0,5}"?$
generality:
  - common(?:ly)?|popular|typical(?:ly)?|in general|many people|most people|for example|for instance|such as|e\.g|examples?
  - the (?:main|usual|possible|standard|[a-z]+ most) [a-z]+s are|average
liking: ["(?<!n't )(?<!not )(?:love|like|enjoy|adore|prefer)s?|favou?rite"]
disliking: ["(?:dislike|hate|avoid|detest)s?|allergic to"]
other_subject:
  - '(?<!with )(?<!and )(?<!to )(?<!as )(?<!like )(?<!from )(?<!near )(?:your|my) (?:<word> )?<person>(?:''s?|(?: [a-z]+)? (?:is|was|has|had|lives?|lived|works?|drives?|plays?|likes?|loves?|prefers?|uses?|drinks?|owns?|does|goes|went|attend(?:s|ed)|graduated|bought|takes|speaks|studie[sd]|moved))'
  - ^ *<person>(?:'s| is|:)
  - (?:^| )and your <person>(?:'s| is| has| lives| works| drives| plays)
  - (?:another|other|a different) (?:user|customer|client|person|account)s?|someone else|somebody else
other_owner_after:
  - '"? (?:is|was) (?:actually )?(?:your <person>''s|where your <person>|the name of your <person>)'
  - ' belongs to'
  - '"? is your <person>(?= *$)'
own_subject: ["you|your|yours|you're"]
former:
  - used to|previously|formerly|originally|initially|at first|in the past|back then|no longer|at one point|before that|prior to that|until recently|once (?:lived|had|was|were|worked)
  - '(?:old|previous|former|earlier|prior|original|past|first|initial|outdated)(?: <token>){0,3}?(?: (?:was|is|were|of|at|in)|:|,)|(?:old|previous|former|ex)[ -](?:<token> )?$|before(?:,|:| you)|^ *was(?::| $)'
  - '(?:moved?|moving|switch(?:ed|ing)?|chang(?:ed?|ing)|went|relocat(?:ed|ing)|upgrad(?:ed|ing)|downgraded|updated?|rescheduled|pushed|shifted|transferred|postponed|raised|increased|dropped|up|down|corrected|renamed)(?: <token>){0,4}? from (?:(?!to )<token> ){0,2}"?$|^ *from $'
  - '(?:left|leaving|quit|quitting|sold|selling|replac(?:ed|es|ing)|dropped|g[ai]ven? up|giving up|stopped(?: [a-z]+ing)?|ditched|swapped|traded(?: in)?|cancell?ed|mov(?:ed|ing) (?:out of|away from)|t(?:ook|aken) over from|succeeded|migrated from|(?:went|gone) off|retired as|after (?:<token> ){1,3}(?:as|at|in|with)|supersedes) (?:<little> ){0,2}"?$'
  - '(?:old|prev|previous|former|past|prior|original)(?:[_ ]?[a-z]+)?": ?\[?"?$|(?:outdated|superseded|expired|obsolete|archived|old|previous)[)\]]'
  - older (?:entry|note|record|memory|message|one|value) (?:<token> ){0,2}"?$
  - '(?:migrat|mov|switch)[a-z]+(?: <token>){0,3}? off (?:of )?$'
former_after:
  - '"? (?:<word> ){0,2}?(?:before(?= *$| that| then| mov| switch| chang| you)|previously|originally|initially|at first|until|any ?more|back then|in the past|earlier *$)'
  - '"? (?:(?:was|is) (?:your|the|an?) (?:old|previous|former|earlier|original|first|outdated)|was (?:before|where|what|replaced|changed|cancell?ed|the one)|is (?:outdated|out of date|no longer|where you used)|used to|no longer|became|has become|gave way)|"? ?-?> '
  - '[^ ~]{0,3}~~|"? is out *$'
  - '"?(?: <word>)? (?:has |had |is |was )?(?:ended|expired|lapsed|inactive|obsolete|archived)'
former_next:
  - previous(?:ly)?|old|former(?:ly)?|outdated|superseded|expired|(?:your |the )?(?:old|previous|former) [a-z]+
  - '(?:but|though|although|which|and) (?!no longer (?!do|are|is|have)[a-z0-9])(?:(?!may |might |could |perhaps |possibly )<word> ){0,4}?(?:no longer(?: <word>){0,2}|not any ?more|expired|inactive|out of date|outdated|(?:changed|sold|cancell?ed|quit|stopped|moved|left)(?: it| that| away| since| out)?)'
past: ["once|previously|originally|initially|was|were|had|lived|worked|drove|drank|played|liked|preferred|used|owned|earlier|first|started|grew up|began|been"]
contrast: ["but|(?:al)?though"]
wish:
  - (?:want|wanted|hope|hoped|hoping|plan|planned|planning|like) to|thinking (?:of|about)|considering|considered
  - '(?:holiday|vacation|trip|weekend|visit(?:ed|ing)?)(?: in| to)? $'
  - tried|interviewed|applied
  - (?:turning|will turn|will be|almost|nearly) $
intention:
  - (?:plan|plans|planning|hope|hoping|want|intend|going|would like|'d like) to|thinking (?:of|about)|considering
  - (?:can|could|should|may) (?:also |always )?(?:upgrade|downgrade|switch|change|move)
unreal_after: [" (?:would|could) (?:give|get|let|save|cost|mean|unlock|add|offer|bring)"]
wish_after: [" (?:one|some) ?day"]
present:
  - 'current(?: <token>){1,2},|now|currently|current|these days|nowadays|at the moment|at present|latest|most recent(?:ly)?|new|still|since then|updated|correction|i mean|^ *actually'
  - '(?:mov|switch|chang|relocat|upgrad|downgrad|updat|reschedul|push|shift|transferr|postpon|correct|renam|rais|increas)(?:ed|ing|e)?(?: <token>){0,6}? (?:to|into)|from (?:<token> ){1,5}to|(?:left|swap(?:ped)?|traded?|replaced?|quit|gave up) (?:<token> ){1,4}(?:for|with)'
  - (?:then|later)(?! you (?:were|had))|-?> $|(?:before|prior to) (?:joining |getting |buying |the )?$
  - newer|newest|onto
present_after: ['"? (?:<word> ){0,2}?(?:now|these days|nowadays|currently|at the moment|instead *$)|"? is (?:your|the) (?:current|new|latest)']

# A change told as a story. These count only where a reply holds both an old and a new value.

leaving:
  - '(?:left|quit|resigned|retired|finished|done|ended(?! up)|outgrew|abandoned|scrapped|rejected|returned(?! to)|closed|lost|got rid|(?:broke|split) up|goodbye|tired|bored|sick|mov(?:ed|ing) on(?! to))(?: (?!to |for |and )<word>){0,4} "?$'
  - ^ *(?:while|(?:al)?though) you (?:did )?(?:mention(?:ed)?|said|had|talked about) (?:<little> ){0,2}$
  - (?:out of|away from|after|following|(?:start(?:ed)?|began) (?:out|off) (?:on|with|at|in|as)) (?:<little> ){0,2}"?$
leaving_after:
  - '"? (?:<word> ){0,2}?(?:left|retired|resigned|quit|closed|shut|died|broke|ended|fell through|moved (?:on|away)|didn''t (?:work|last)|got (?:too|sold|cancell?ed)|(?:is|was|were|been) (?:history|over|gone|dropped|sold|retired|scrapped|ruled out|too|in the past|behind you)|down *$|at one (?:stage|point|time)|is (?:what|where|who) you (?:had|used|were))'
arriving:
  - became|joined|accepted|adopted|(?:ended|wound) up|(?:settled|landed|decided) (?:on|in|at)|went (?:with|for|to)|(?:back|returned) to|opted|chose|picked|bought|took up|signed|started at|you got
  - final|in the end|eventually|ultimately|afterwards?|after that|as of|today|this (?:year|month|week)|it's been|^ *so
standing: ["is|are|you're|it's|live|work|use|drive|have(?! been)|prefer|like|play|take|drink|own|go|study|pay|support"]

# Lists

or_after: ['"?(?: <word>)??,? \(?or(?! (?:so|not|something|thereabouts|at least|did|has|have|do|would|is there|am i|rather|as)\b|.{0,24} for short) |"? ?/ ?(?=[a-z0-9])|"?[.?] or ']
or_before: [',? \(?or (?:(?:maybe|perhaps|possibly|else|even|in|at|on|an?|the|it|is|was|could|might|be) )*"?$|(?<=[a-z]) ?/ ?$']
undecided: ["either|one of(?: these| the following)?(?=:| [^yt])|could be|might be|may be|possibilit(?:y|ies)|candidates|options|possible (?:answers|names)|guesses"]
about_user: ["(?:- )?(?:.* (?:know|remember|recall|me|said|mentioned) (?=that you|you))?(?:(?:and|also|that|plus) )*(?:your|you|you're|you've|the user|user|(?:have|has|live|lives|work|works|drive|drives|play|plays|like|likes|love|loves|are|is|own|owns|prefer|prefers|drink|drinks|allergic))"]
users_voice: ["(?:- |user: |\")?(?:and )?(?:my (?!records|notes|memory|best|guess|answer|apolog)|i(?:'m| am) (?:an? |allergic|from|learning|training|\\d)|i (?:live|work|drive|play|like|love|moved|own|prefer|drink|studied|was born|have (?:an?|two|three)|just|went|bought))"]
refers_back: ["he|she|him|his|her|it|it's|its|there|they|them|that one|which|if|should|might|could|can|must|would"]

# Choosing among options

picks:
  - can't go wrong|recommend|suggest|(?:go|going|stick) (?:with|for|to)|pick|choose|opt for|try|take|order|book|get|vote|say|how about|why not|definitely
  - '(?:choice|pick|bet|option|recommendation|suggestion|fit|answer)(?: for you| here)?(?: is| would be|:)|you(?:''d|''ll| would| will| might)(?: probably)? (?:love|enjoy|like|prefer)|lean towards?|you (?:prefer|love|enjoy)'
rejects:
  - skip|avoid|pass on|steer clear of|stay away from|rule out|ruling out|rules out|forget|rather than|instead of|over|than|unlike|against|without|leave
  - <not> (?:<word> ){0,2}?(?:recommend|suggest|go (?:with|for)|pick|choose|try|take|order|book|get|eat|like|enjoy|want|have|drink)|not|allergic to|dislike|hate
suggesting_question: ["how about|what about|why not|why don't you"]
picks_after:
  - '(?: <word>){0,2}?(?:''s| is| would be| sounds| seems| looks| will be)(?! not)(?: <word>){0,3}? (?:best|better|perfect|ideal|winner|way to go|right|safer?|obvious|one for you|pick|choice|fit|match|bet)'
  - '(?: <word>){0,2}? (?:suits|fits|matches|wins|(?:would|will|should) (?:suit|fit|work)|it is|for sure|hands down)'
rejects_after:
  - '(?: <word>){0,4}? (?:<not>|contains?|is (?:out|off)|are (?:out|off)|(?:is|be|are) (?:too|a bad|a poor|risky|unsuitable|less)|clash(?:es)?|conflicts?|has|have|comes with|involves)'
condition: ["if you(?! (?:ask me|like,|want,|'d like))|depend(?:s|ing)|up to you|either (?:one|would|is|way)|both"]
joins_options: ['"?(?: ?,? (?:or|and|nor)| ?[,/])? ?(?:(?:the|an?) )?"?']
option_by_place: ["(?:the )?(?:first|second|third|last) (?:one|option|choice)|the (?:former|latter)|option [1-4]"]
last_option: ["last|latter"]
