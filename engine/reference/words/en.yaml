# General knowledge of English. Nothing here may come from a suite: the agents would then know the test.

# Words that say nothing about a topic.
stop: >-
  a about above actually after again ago ah all almost along already also always am an and another any anybody anyone
  anything anyway are around as at away back be because been before being both btw but by can cannot could
  currently did do does doing done down during each either else even ever every exactly few for from fyi had
  happen has have having he hello her here hers hey hi him his hmm honestly how however i if in instead into is it
  its just kindly let lately may me might mine more most much must my myself neither never no nor not now
  nowadays of off oh ok okay on once one only onto oops or other our ours out over own perhaps please pretty quite rather
  really right said say shall she should since so some somebody someone something sorry still such sure than thank thanks
  that the their theirs them then there these they this those though through to too under until up upon us very
  was way we well were what whatever when where whereabouts whether which while who whom whose why will with within without
  would wow yeah yes yet you your yours
  ask check confirm earlier forget forgot gave given know mention mentioned note noted question quick recall
  record remember remind reminder shared tell told wait wonder wondering

# Words too common to identify a topic alone.
light: >-
  ask best bit call called change correct enjoy point switch update come current day detail end favorite favourite feel find first get give go going good got
  great help keep kind last late latest like little long look lot love main make many mean moment month name need
  new next nice number often old original originally people place prefer preferred present previous put regular
  see set sort start stuff take thing think time today try type use usual usually want week went year

# Each line is one meaning.
synonyms:
  - name called named
  - live reside residence address
  - job occupation profession
  - favourite favorite
  - colour color
  - phone telephone mobile cellphone
  - buy bought purchase
  - drive drove driven
  - eat ate eaten
  - grow grew grown
  - teach taught
  - speak spoke spoken
  - meet met
  - film movie
  - holiday vacation
  - birth born
  - allergy allergic

# Other people; each line is one person.
people:
  - sister sis
  - brother bro
  - mother mum mom mummy
  - father dad daddy
  - parents
  - wife husband spouse partner girlfriend boyfriend fiance fiancee
  - son
  - daughter
  - aunt auntie
  - uncle
  - cousin
  - niece
  - nephew
  - grandmother grandma granny gran
  - grandfather grandpa grandad granddad
  - friend buddy pal
  - colleague coworker co-worker workmate
  - boss manager supervisor
  - neighbour neighbor
  - flatmate roommate housemate
  - classmate

# The rest are regular expressions, matched in lower case.
cues:
  self: \b(?:i|my|me|mine|we|our|us)\b
  change: >-
    \b(?:(?<!^)now(?! and)|nowadays|re(?:set|named|newed|issued|vised)|amend\w*|incorrect\w*|these days|actually|instead|any ?more|no longer|new|my old|former|current|from now|chang\w+|switch\w*|moved?|swapp?\w*|replac\w+|updat\w+|correct\w*|mistake\w*|wrong|meant|misspoke|typo|scratch that|make that|as of|from today|oops)\b
  forget: (?<!n't )(?<!not )(?<!never )(?<!i )\b(?:forget|erase|delete) (?:about |what i \w+ (?:you )?about )?(?:my|our)\b
  dislike: \b(?:not|never|no|hates?|dislikes?|avoids?|allerg\w+|without|gave up|given up|quit|stopped)\b|n't\b
  continues: ^(?:it|its|he|she|his|her|they|their|that|the \w+ one|make that)\b
  asks: >-
    ^(?:(?:and|so|but|please|just|ok|okay|hey|also|now),? )*(?:(?:what|which|where|when|who|how|why)(?:'s| is| are| was| were| do| does| did)\b|(?:do|did|can|could|would|will) you\b|(?:remind|tell|give|show|help) me\b|(?:confirm|state|repeat|recommend|suggest|pick|choose)\b)|\bremind me\b|\b(?:choose|pick|decide)\b.{0,300}\bor\b
  first: \b(?:at first|originally|original|initially|initial|earliest|very first|to begin with|at the (?:very )?(?:start|beginning|outset)|first (?:told|tell|gave|give|said|say|mention\w*))\b
  previous: \b(?:previous|previously|used? to|former|formerly|my old|before (?:that|this|the change|i changed|it changed))\b
  alternative: \bor\b
  tells: ^(?:(?:can|could|would|will) you|did i|have i) (?:please |ever )?(?:note|remember|record|save|keep in mind|mention\w*|tell you|told you) that\b
  refers_back: \b(?:it|them|one)\W*$|\b(?:is|was|does|did|should|would) it\b
  wants_name: \b(?:who|whom|name|named|called)\b|\bi call\b
  wants_number: \b(?:number|how (?:many|much|old|tall|long))\b

replies:
  noted: Got it.
  recalls: 'You told me: "{}"'
  declines: I don't know. I don't remember you telling me that.
  chooses: I'd go with {}.
  guesses: It's the usual one.
