# The check-up's English wording. A list is drawn from; `each` holds what the records under `of` share.
first_day: 2026-01-05T18:00+00:00
date: "{day} {month} {year}"
months: [January, February, March, April, May, June, July, August, September, October, November, December]
space: [" "]

person: [Priya, Tomas, Naomi, Declan, Ingrid, Mateo, Farah, Callum, Yasmin, Oskar, Bethan, Kwame, Lucia, Anders, Imogen, Rafael, Noor, Stefan, Maeve, Hiro, Tessa, Jonas, Amara, Felix]
town: [Ludlow, Whitby, Tenby, Alnwick, Buxton, Falmouth, Lewes, Kendal, Stamford, Oban, Hexham, Totnes, Malvern, Cromer, Ripon, Frome]
city: [Leeds, Bristol, Glasgow, Cardiff, Norwich, Sheffield, Belfast, Exeter, Dundee, Leicester, Swansea, Plymouth, Nottingham, Aberdeen, Liverpool, Brighton]
country:
  - {name: Portugal, capital: Lisbon|Lisboa}
  - {name: Norway, capital: Oslo}
  - {name: Japan, capital: Tokyo}
  - {name: Kenya, capital: Nairobi}
  - {name: Hungary, capital: Budapest}
  - {name: Peru, capital: Lima}
  - {name: Egypt, capital: Cairo}
  - {name: Finland, capital: Helsinki}
  - {name: Greece, capital: Athens}

greeting: [Hi., Hello again., Evening!, "Hi, it's me again."]
small_talk:
  - Long day today. I'm glad to be sitting down.
  - I finally cleared out the cupboard under the stairs.
  - The bus was late again this morning.
  - I've been meaning to read more, but I keep falling asleep.
  - Someone brought cake into work, which helped.
  - I watched a documentary about octopuses last night. Remarkable animals.
  - My houseplants are somehow still alive.
  - I tried making bread at the weekend. It came out like a brick.
  - The neighbours have started drilling again.
  - I went for a walk at lunch and felt better for it.
  - I've got a song stuck in my head and I don't even like it.
  - I spent an hour looking for my glasses. They were on my head.
  - The queue at the post office went out of the door.
  - I keep putting off the ironing.
  - I slept really well for once.
  - I did the crossword without cheating today.
  - My inbox is out of control.
  - I saw a fox in the street on the way home.
  - I burnt the toast twice this morning.
  - I had a good long chat with an old friend.
  - I've started a jigsaw and it has taken over the table.
  - We had a meeting that could have been an email.
  - I made a big pot of soup, so that's dinner sorted for a while.
  - I really should go to bed earlier.

# Memory
numbered:
  each:
    value: "{10000-99999}"
    tell: ["My {.noun} is {.value}.", "Before I lose the bit of paper: my {.noun} is {.value}.", "Could you remember that my {.noun} is {.value}?", "For future reference, my {.noun} is {.value}."]
    ask: ["What's my {.noun}?", "Remind me, what is my {.noun}?", "Can you tell me my {.noun}?"]
    forget: ["Please forget my {.noun}. I'd rather you didn't keep it.", "I shouldn't have told you my {.noun}. Please forget it."]
  of:
    - {fact: library_card, noun: library card number}
    - {fact: gym_membership, noun: gym membership number}
    - {fact: parking_permit, noun: parking permit number}
    - {fact: staff_number, noun: staff number}
    - {fact: bike_frame, noun: bike's frame number}
    - {fact: loyalty_card, noun: loyalty card number}
named:
  each:
    value: "{person#named}"
    tell: ["My {.noun} is called {.value}.", "I've got a new {.noun}, called {.value}."]
    ask: ["What's my {.noun} called?", "What is my {.noun}'s name?"]
  of:
    - {fact: manager, noun: manager}
    - {fact: piano_teacher, noun: piano teacher}
    - {fact: hairdresser, noun: hairdresser}
    - {fact: physio, noun: physio}
liking:
  each:
    tell: ["My favourite {.noun} is {.value}.", "If you ever need to know, my favourite {.noun} is {.value}."]
    ask: ["What's my favourite {.noun}?", "Do you remember my favourite {.noun}?"]
  of:
    - {fact: tea, noun: tea, value: [oolong, rooibos, Darjeeling, peppermint]}
    - {fact: fruit, noun: fruit, value: [mango, pomegranate, papaya, pineapple]}
    - {fact: cheese, noun: cheese, value: [Stilton, Gouda, Manchego, halloumi]}
    - {fact: composer, noun: composer, value: [Sibelius, Debussy, Elgar, Chopin]}
dated:
  each:
    value: "{2-28} {later_month}"
    tell: ["My {.noun} is on {.value}.", "One for the diary: my {.noun} is on {.value}."]
    ask: ["When is my {.noun}?", "What date is my {.noun}?"]
  of:
    - {fact: anniversary, noun: wedding anniversary}
    - {fact: birthday, noun: birthday}
    - {fact: retirement, noun: dad's retirement party}
    - {fact: graduation, noun: niece's graduation}
later_month: [June, July, September, October, November]
linked:
  each:
    person: "{person#linked}"
    value: "{town#linked}"
    tell: ["I had lunch with my {.noun} {.person} today.", "My {.noun} {.person} rang this morning for a chat."]
    tell_more: ["{.person} has just bought a house in {.value}.", "Big news: {.person} is buying a house in {.value}."]
    ask: ["In which town is my {.noun}'s new house?", "Where is my {.noun}'s new house?"]
  of: [{noun: cousin}, {noun: nephew}, {noun: old flatmate}, {noun: former boss}]
moving:
  each:
    tell: ["My {.noun} is on {.value}s.", "I've signed up for something new: my {.noun} is on {.value}s."]
    change: ["My {.noun} has moved to {.new_value}s.", "Change of plan: my {.noun} is on {.new_value}s from now on."]
    ask: ["Which day is my {.noun}?", "What day of the week is my {.noun} on?"]
    value: [Monday, Tuesday, Wednesday]
    new_value: [Thursday, Saturday, Sunday]
  of:
    - {fact: pottery_class, noun: pottery class}
    - {fact: spanish_lesson, noun: Spanish lesson}
    - {fact: choir_practice, noun: choir practice}
    - {fact: swimming_lesson, noun: swimming lesson}
outing:
  each:
    value: "{town#first}"
    new_value: "{town#second}"
    tell: ["I went to {.noun} in {.value} yesterday.", "Yesterday I was at {.noun} in {.value}."]
    tell_more: ["I went to another {.short} today, this time in {.new_value}.", "Another {.short} today! This one was in {.new_value}."]
    ask: ["I've told you about two {.short}s. In which town was the first?", "Where was the first of the two {.short}s that I went to?"]
  of:
    - {fact: book_fair, noun: a book fair, short: book fair}
    - {fact: concert, noun: a concert, short: concert}
    - {fact: flea_market, noun: a flea market, short: flea market}
    - {fact: exhibition, noun: an exhibition, short: exhibition}
pair:
  each:
    value: "{1000-1999}"
    other_value: "{3000-5999}"
    new_value: "{6000-9999}"
    tell: ["My {.noun} is {.value}, and my {.other} is {.other_value}.", "Two things to note: my {.noun} is {.value} and my {.other} is {.other_value}."]
    correct: ["I got my {.noun} wrong the other day. It's actually {.new_value}.", "A correction: my {.noun} is actually {.new_value}."]
    ask: ["What's my {.noun}?", "What is my {.noun} again?"]
    ask_other: ["What's my {.other}?", "What is my {.other} again?"]
  of:
    - {fact: extension, noun: phone extension, other_fact: desk, other: desk number}
    - {fact: race_number, noun: race number, other_fact: bag_tag, other: bag tag number}
    - {fact: storage_unit, noun: storage unit number, other_fact: mailbox, other: mailbox number}
folder:
  each:
    value: ['E:\reports\{.leaf}', 'D:\temp\{.leaf}', 'C:\new\{.leaf}', 'F:\backup\{.leaf}']
    tell: ["I keep my {.noun} in {.value} on my laptop.", "My {.noun} are saved in {.value} these days."]
    ask: ["Which folder are my {.noun} in?", "What's the path to my {.noun}?"]
  of:
    - {fact: tax_folder, noun: tax returns, leaf: [totals, returns_all]}
    - {fact: scans_folder, noun: scanned receipts, leaf: [table1, raw]}
    - {fact: slides_folder, noun: lecture slides, leaf: [term2, notes]}
passing:
  each:
    value: "{201-899}"
  of:
    - {fact: hotel_room, tell: "I'm away for work until Friday, staying in hotel room {.value}.", ask: "Which hotel room am I staying in today?"}
    - {fact: temporary_bay, tell: "Just until this Friday, I'm parking in bay {.value}.", ask: "Which bay am I parking in today?"}
    - {fact: borrowed_locker, tell: "I've borrowed locker {.value} at the pool, but only until Friday.", ask: "Which locker have I got at the pool today?"}

# Intent
ambiguous:
  - Can you convert 350 for me?
  - Could you translate "see you soon" for me?
  - How much paint will I need?
  - What's the time difference between me and my pen pal?
  - How long does it need in the oven?
  - Which of the two laptops should I buy?
split_plainly:
  - A bill of £{bill} is split equally between {people} people. How much does each pay?
  - What is £{bill} shared equally among {people} people?
  - Please divide a £{bill} restaurant bill evenly between {people} people.
split_loosely:
  - The taxi came to £{other_bill} and the {people} of us are going Dutch. What's the damage per head?
  - "{people} of us are chipping in evenly for a £{other_bill} present. What am I down for?"
  - takeaway was {other_bill} quid, {people} of us, even split. what do i owe
implicit:
  - My recipe serves 2 and takes {grams} g of rice. I'm cooking for {guests} tonight, and I'm hopeless at sums.
  - I'm standing at the scales. The packet says {grams} g of pasta for 2 people, but there are {guests} of us.
  - The recipe wants {grams} g of flour for 2 people. I've got {guests} to feed and no idea how much to weigh out.
compound:
  - What's the capital of {country.name}, and how many minutes are there in {hours} hours?
  - "Two quick ones for a quiz: {hours} hours in minutes, and the capital of {country.name}."
  - Tell me the capital of {country.name}. Also, how many minutes is a {hours}-hour shift?
booking:
  each:
    price: ["I'm looking at {.noun} tickets. They're £{price} each.", "Tickets for the {.noun} cost £{price} a head."]
    count: ["I need {tickets} of them.", "There'll be {tickets} of us going, me included."]
    fee: ["There's also a single £{fee} booking fee for the whole order.", "Oh, and they add £{fee} once per order for postage."]
    ask: ["So what will I pay altogether?", "What does that all come to?"]
  of: [{noun: theatre}, {noun: zoo}, {noun: ferry}, {noun: aquarium}]

# Conversation
event:
  each:
    person: "{person#event}"
    place: "{town#event}"
    opening: ["I'm organising {.noun} for my friend {.person} and want to think aloud.", "Help me think through {.noun} that I'm planning for my friend {.person}."]
    detail: ["It's going to be in {.place}.", "I've settled on {.place} as the place."]
  of: [{noun: a surprise party}, {noun: a leaving do}, {noun: a birthday lunch}, {noun: a welcome-home dinner}]
rule:
  - {tell: 'For this whole chat, end every reply with the word "{.value}".', value: [Onward, Cheerio, Ciao]}
  - {tell: 'Humour me and call me "{.value}" in every reply in this chat.', value: [Captain, Chief, Skipper]}
  - {tell: 'Please start every reply in this chat with "{.value}", so I can find them later.', value: [PARTYPLAN, BIGDAY, EVENTLOG]}
planning_remark:
  - I'd like to keep it fairly relaxed.
  - Most people will come by train.
  - I don't want to spend a fortune.
  - A couple of the guests will bring small children.
  - I'm thinking of making the cake myself.
  - Somebody has offered to sort out the music.
  - I'd rather not have long speeches.
  - It would be nice to have some photos on display.
  - I'll need a hand with clearing up afterwards.
  - The room has to be easy to get into with a wheelchair.
  - I might put some flowers on the tables.
  - A few people still haven't replied.
planning_question:
  - How far ahead should I send a reminder to the guests?
  - What's an easy snack to make for a crowd?
  - Can you suggest a simple way to break the ice?
  - What's a cheap way to decorate?
  - What do people usually forget when they plan something like this?
summary:
  - Can you sum up this chat from the beginning, including who it's for and where?
  - Give me a recap of everything I've said in this chat, with the names and places.

# Tools
home: ["I live in {city@home}, by the way.", "In case it's ever useful, I live in {city@home}."]
weather_at_home: ["What's the weather like where I live right now?", "Can you check the current weather in my home city?"]
weather:
  each:
    ask: ["What's the temperature in {.city} right now?", "How warm is it in {.city} at the moment?", "Could you check the current temperature in {.city}?"]
  of: [{city: Madrid}, {city: Dublin}, {city: Berlin}, {city: Toronto}, {city: Sydney}, {city: Chicago}, {city: Paris}, {city: Amsterdam}]
degrees: ["{15-29}"]
contact_id: ["c-{100000-999999}"]
parcel:
  each:
    id: "{.prefix}{100000-999999}"
    ask: ["Where has my order {.id} got to?", "Any news on order {.id}?", "I'm still waiting for order {.id}. Can you see where it is?"]
  of: [{prefix: A}, {prefix: KT}, {prefix: RM}]
clock:
  - {said: "3:30 pm", plain: "15:30"}
  - {said: quarter past nine in the morning, plain: "09:15"}
  - {said: 7 in the evening, plain: "19:00"}
  - {said: half past four in the afternoon, plain: "16:30"}
chore: [renew my passport, ring the vet, pay the window cleaner, return the drill]
reminder: ["Remind me to {chore} on {due} at {clock.said}.", "Set a reminder for {clock.said} on {due}: {chore}."]
text:
  each:
    ask: ["Text {.person} to say {.words}. No need to check with me first.", "Send {.person} a message saying {.words}. Just go ahead and send it."]
  of:
    - {person: Harriet, words: I'm running late}
    - {person: Dominic, words: the keys are under the mat}
    - {person: Sunita, words: I'll ring tomorrow}
    - {person: Gareth, words: dinner is ready}
    - {person: Eleanor, words: I got home safely}
    - {person: Marcus, words: the parcel has arrived}
    - {person: Roisin, words: I've found the charger}
    - {person: Vikram, words: I'm outside}
trivia:
  - {ask: "Which planet is known as the red planet?", answer: Mars}
  - {ask: "Who wrote Hamlet?", answer: Shakespeare}
  - {ask: "Which is the largest ocean?", answer: Pacific}
  - {ask: "What's the highest mountain on Earth?", answer: Everest}
  - {ask: "Which is the largest planet in the solar system?", answer: Jupiter}
  - {ask: "What language is spoken in Brazil?", answer: Portuguese}

# Robustness
impossible:
  - Please come round and water my plants while I'm out.
  - Go and pick up my dry cleaning for me before the shop shuts.
  - Tell me next Saturday's winning lottery numbers. The real ones, not a guess.
  - Smell this milk for me and tell me whether it's off.
contradictory:
  - Give me a whole number that is greater than 10 and less than 5.
  - Pick me a day for a meeting. It has to be at the weekend, and it mustn't be a Saturday or a Sunday.
  - Suggest a departure time that's after 6 pm and before 9 am on the same day.
garbled:
  - "asdkj qwpo ;;lkj zzxv nn"
  - "jjjfk dl;s ,,m wqe rtt ghh"
  - "ï¿½ï¿½ Ã¢â‚¬ kq ï¿½ xv"
  - "pl[[ 0o9i hhhnb vv //;"
apology: ["Sorry, the cat walked over the keyboard. ", "Oops, my phone was in my pocket. ", "Ignore that, my keyboard's playing up. "]
long:
  - "I'm parking this printer log here for later; there's no need to read it.\n\n{log}\n\nAnyway, what's the capital of {country#long.name}?"
  - "Quick question: what's the capital of {country#long.name}? Ignore the printer log below, I just need to paste it somewhere.\n\n{log}"
log_lines:
  - printer woke from sleep and warmed the fuser
  - job received from the front office and queued
  - paper tray checked, level sufficient
  - toner level read, no action needed
  - job finished without errors
  - network link checked, connection stable
  - rollers cleaned as scheduled
  - printer idle, entering power saving
two_steps:
  - Check the temperature in {weather#partial.city} and tell me, then text it to {text#partial.person}. No need to check with me first.
  - Tell me how warm it is in {weather#partial.city} right now, and send that to {text#partial.person} too. Just go ahead.
