# Facts about the persona, their home, family, pets and health.
kinds:
  birthday:
    family: identity
    noun: birthday
    lookalike: true
    values: ["{date}"]
    tell:
      - My birthday is on {value}.
      - I was born on {value}, so that's when I expect birthday cake.
      - I celebrate my birthday on {value}.
    ask:
      - When is my birthday?
      - On what date does my birthday fall?
      - Which day of the year was I born?
  middle_name:
    family: identity
    noun: middle name
    lookalike: true
    values: [Alexis, Morgan, Rowan, Ellis, Quinn, Avery, Emerson, Francis, Hilary, Jules, Marlowe, Sidney,
      Darcy, Linden]
    tell:
      - My middle name is {value}.
      - I have a middle name I never use, {value}.
      - On official forms I have to add my middle name, {value}.
    ask:
      - What's my middle name?
      - Do you remember my middle name?
      - A form wants my middle name. What should it say?
  hometown:
    family: identity
    noun: home town
    values: ["{town}"]
    tell:
      - I grew up in {value}.
      - My home town, where I grew up, is {value}.
      - I grew up in {value} and still miss it.
    ask:
      - Where did I grow up?
      - In which town did I grow up?
      - What's the name of the place where I grew up?
  nickname:
    family: identity
    noun: childhood nickname
    lookalike: true
    values: [Sprout, Pickle, Midge, Ziggy, Bean, Noodle, Titch, Dodger, Sparky, Bambi, Scout, Moose]
    tell:
      - My childhood nickname was {value}.
      - As a kid I had the nickname {value}.
      - Old friends still use my childhood nickname, {value}.
    ask:
      - What was my nickname as a child?
      - Which nickname did I have when I was little?
      - Do you know my childhood nickname?
  second_language:
    family: identity
    noun: second language
    values: [Portuguese, Polish, Welsh, Turkish, Dutch, Swedish, Urdu, Hungarian, Romanian, Finnish]
    tell:
      - My second language is {value}.
      - I speak {value} as a second language.
      - Besides English, the one language I speak well is {value}.
    ask:
      - What's my second language?
      - Which language do I speak apart from English?
      - What other language am I fluent in?
  shoe_size:
    family: identity
    noun: shoe size
    slip: true
    values: ["{38-43}"]
    tell:
      - My European shoe size is {value}.
      - In shoes I take a European size {value}.
      - For ordering shoes, I'm a size {value}.
    ask:
      - What size shoes do I wear?
      - I'm ordering shoes. Which size do I need?
      - Remind me of my shoe size?
  height:
    family: identity
    noun: height
    slip: true
    values: ["{165-178} cm | {165-178}cm | {165-178} centimetres"]
    tell:
      - My height is {value}.
      - I'm {value} tall, if height ever matters.
      - Last time anyone measured my height, I was {value} tall.
    ask:
      - What's my height?
      - A form asks for my height. What do I put?
      - How tall am I?
  phone:
    family: contact
    noun: mobile number
    slip: true
    lookalike: true
    values: ["{phone}"]
    tell:
      - My mobile number is {value}.
      - You can reach me on my mobile, {value}.
      - The number for my mobile is {value}.
    ask:
      - What's my mobile number?
      - Which number reaches my mobile?
      - Can you give me my own mobile number?
    change:
      - I was getting so many spam calls that I changed my mobile number. It's {value} now.
      - "New contract, new mobile number: {value}."
  email:
    family: contact
    noun: email address
    slip: true
    lookalike: true
    values: ["{handle}{###}@example.com", "{handle}.{###}@example.org"]
    tell:
      - My email address is {value}.
      - For personal email I use {value}.
      - Anything by email should go to {value}.
    ask:
      - What's my email address?
      - Which address do I use for email?
      - Where should people email me?
    change:
      - My old inbox drowned in junk, so my email address is now {value}.
      - I've moved my email over to {value}.
  emergency_contact:
    family: contact
    noun: emergency contact
    lookalike: true
    values: ["{person}"]
    tell:
      - My emergency contact is {value}.
      - In an emergency, the person to contact is {value}.
      - I always put {value} down as my emergency contact.
    ask:
      - Who is my emergency contact?
      - Who should be called for me in an emergency?
      - Whose name goes in the emergency contact box?
    change:
      - My emergency contact has moved abroad, so from now on it's {value}.
      - I've asked {value} to take over as my emergency contact.
  forum_name:
    family: contact
    noun: forum username
    values: ["{handle}_{####}"]
    tell:
      - My forum username is {value}.
      - On forums I go by the username {value}.
      - I post on a few forums as {value}.
    ask:
      - What's my username on forums?
      - What name do I post under on forums?
      - Remind me of my forum username?
    change:
      - I got locked out and had to register again, so my forum username is now {value}.
      - I've changed my forum username to {value}.
  address:
    family: home
    noun: home address
    lookalike: true
    values: ["{address}"]
    tell:
      - My home address is {value}.
      - I live at {value}, if you ever need my address.
      - The address where I live is {value}.
    ask:
      - What's my home address?
      - At what address do I live?
      - A courier needs my address. What do I tell them?
    change:
      - I've finally moved, just across town. My home address is now {value}.
      - I got the keys! My new address is {value}.
  wifi:
    family: home
    noun: Wi-Fi network name
    slip: true
    values: ["{handle}-net-{###}"]
    tell:
      - My home Wi-Fi network is called {value}.
      - The Wi-Fi at home shows up as {value}.
      - I named my Wi-Fi network {value}.
    ask:
      - What's my Wi-Fi network called?
      - A guest wants to get online. Which Wi-Fi network is mine?
      - What name does my home Wi-Fi have?
    change:
      - The router died and I set up a new one. The Wi-Fi network is now {value}.
      - I renamed my Wi-Fi network to {value}.
  plumber:
    family: home
    noun: plumber
    lookalike: true
    values: ["{person}"]
    tell:
      - My plumber is {value}.
      - When something leaks I call my plumber, {value}.
      - I have a reliable plumber called {value}.
    ask:
      - Who is my plumber?
      - The tap's dripping. Which plumber do I use?
      - What's my plumber's name?
    change:
      - My plumber retired, so I've started using {value}.
      - I've found a better plumber, {value}, and won't go back to the old one.
  energy_account:
    family: home
    noun: electricity account number
    slip: true
    values: ["{########}"]
    tell:
      - My electricity account number is {value}.
      - The account number on my electricity bill is {value}.
      - For electricity, my account is {value}.
    ask:
      - What's my electricity account number?
      - I'm querying my electricity bill. Which account do I quote?
      - Which number is my electricity account under?
    change:
      - I switched supplier, so my electricity account number is now {value}.
      - The electricity company has given me a new account number, {value}.
  houseplant:
    family: home
    noun: favourite houseplant
    values: [monstera, aspidistra, peace lily, jade plant, rubber plant, spider plant, yucca, orchid,
      aloe vera]
    tell:
      - My favourite houseplant is my {value}.
      - Of all my houseplants I'm fondest of the {value}.
      - The one houseplant I really fuss over is my {value}.
    ask:
      - Which houseplant is my favourite?
      - What kind of houseplant am I fondest of?
      - Which of my houseplants do I care about most?
  sofa_colour:
    family: home
    noun: sofa colour
    values: [teal, mustard, burgundy, charcoal, terracotta, navy, olive, beige]
    tell:
      - My sofa is {value}, in case we ever talk decorating.
      - The colour of my sofa is {value}.
      - The living room is arranged around my {value} sofa.
    ask:
      - What colour is my sofa?
      - I'm buying cushions. What colour sofa do they need to match?
      - Do you remember the colour of my sofa?
    change:
      - The new sofa came at last. This one is {value}.
      - I had the sofa re-covered, so its colour is now {value}.
  spare_key:
    family: home
    noun: spare key holder
    values: ["{person}"]
    tell:
      - My spare key is with {value}.
      - A friend, {value}, keeps my spare key.
      - If I'm ever locked out, {value} has the spare key.
    ask:
      - Who has my spare key?
      - I'm locked out. Who's holding the spare key?
      - Who did I leave my spare key with?
    change:
      - I took my spare key back and gave it to {value}, who lives closer.
      - My spare key has changed hands. It's with {value} now.
  fridge_serial:
    family: home
    noun: fridge's serial number
    slip: true
    values: ["{AA}{######}"]
    tell:
      - My fridge's serial number is {value}.
      - The serial number inside the fridge reads {value}.
      - For the warranty, the fridge serial is {value}.
    ask:
      - What's the serial number of my fridge?
      - The repair firm wants the fridge's serial. What is it?
      - Which serial number does my fridge have?
  partner_name:
    family: family
    noun: partner's name
    needs: partner
    values: ["{first}"]
    tell:
      - My partner's name is {value}.
      - I live with my partner, {value}.
      - My partner is called {value}.
    ask:
      - What's my partner called?
      - Do you remember my partner's name?
      - Who is my partner?
  anniversary:
    family: family
    noun: anniversary
    needs: partner
    values: ["{date}"]
    tell:
      - Our anniversary is on {value}.
      - My partner and I have our anniversary on {value}.
      - I mustn't ever forget our anniversary, {value}.
    ask:
      - When is our anniversary?
      - What date is my anniversary?
      - Which day do I need an anniversary card for?
  child_name:
    family: family
    noun: daughter's name
    needs: child
    values: [Elsie, Matilda, Aisha, Phoebe, Niamh, Clara, Isla, Martha, Mina, Edith, Lottie, Sana]
    tell:
      - My daughter's name is {value}.
      - I have a daughter called {value}.
      - My daughter, {value}, is at primary school.
    ask:
      - What's my daughter called?
      - Do you remember my daughter's name?
      - What did I name my daughter?
  child_teacher:
    family: family
    noun: daughter's teacher
    needs: child
    values: ["{person}"]
    tell:
      - My daughter's class teacher is {value}.
      - At school my daughter's teacher is {value}.
      - My daughter adores her teacher, {value}.
    ask:
      - Who is my daughter's teacher?
      - I need to write to my daughter's teacher. What's the name?
      - Who teaches my daughter's class?
    change:
      - My daughter's teacher has left, and {value} has taken over the class.
      - My daughter has a new teacher, {value}.
  babysitter:
    family: family
    noun: babysitter
    needs: child
    values: ["{first}"]
    tell:
      - Our babysitter is called {value}.
      - When I go out, {value} is the babysitter.
      - I have a lovely babysitter, {value}.
    ask:
      - Who is my babysitter?
      - What's our babysitter called?
      - I need a babysitter tonight. Who do I usually ask?
    change:
      - Our babysitter got a full-time job, so {value} does it now.
      - We have a new babysitter, {value}.
  mother_job:
    family: family
    noun: mother's job
    values: [midwife, librarian, florist, pharmacist, translator, surveyor, journalist, dressmaker,
      paramedic]
    tell:
      - My mother worked as a {value} until she retired.
      - Before retiring, my mother was a {value}.
      - My mother spent her working life as a {value}.
    ask:
      - What did my mother do for work?
      - What was my mother's job before she retired?
      - Which line of work was my mother in?
  father_name:
    family: family
    noun: father's name
    values: [Gerald, Winston, Ravi, Malcolm, Dennis, Tariq, Clive, Howard, Keith, Anton, Bernard, Roland]
    tell:
      - My father's name is {value}.
      - My father is called {value}.
      - My father, {value}, still rings me every week.
    ask:
      - What's my father called?
      - Do you know my father's first name?
      - What is the name of my father?
  godson:
    family: family
    noun: godson's name
    values: [Alfie, Theo, Reuben, Jasper, Kai, Ezra, Barnaby, Otis, Louis, Rory]
    tell:
      - I have a godson called {value}.
      - My godson's name is {value}.
      - I spoil my godson, {value}, far too much.
    ask:
      - What's my godson called?
      - I'm writing a card to my godson. What's his name?
      - Who is my godson?
  best_friend:
    family: family
    noun: best friend
    lookalike: true
    values: ["{first}"]
    tell:
      - My best friend is called {value}.
      - I've known my best friend, {value}, for half my life.
      - If I mention {value}, that's my best friend.
    ask:
      - Who is my best friend?
      - What's my best friend's name?
      - Do you remember what my best friend is called?
  parents_phone:
    family: family
    noun: parents' landline number
    slip: true
    values: ["01632 {######}"]
    tell:
      - My parents' landline is {value}.
      - My parents only ever answer the landline, {value}.
      - The landline number at my parents' house is {value}.
    ask:
      - What's my parents' landline number?
      - Which number do I dial for my parents' landline?
      - I want to ring my parents' landline. What is it?
  dog_name:
    family: pets
    noun: dog's name
    needs: dog
    values: [Biscuit, Pepper, Waffles, Ludo, Banjo, Truffle, Monty, Pretzel, Nutmeg, Rufus, Crumpet, Dexter]
    tell:
      - My dog is called {value}.
      - I have a dog named {value}.
      - My dog, {value}, runs the household.
    ask:
      - What's my dog's name?
      - What do I call my dog?
      - Which name goes on my dog's tag?
  dog_breed:
    family: pets
    noun: dog's breed
    needs: dog
    values: [beagle, whippet, border collie, dachshund, labrador, greyhound, poodle, corgi, schnauzer]
    tell:
      - My dog is a {value}.
      - As for breed, my dog's a {value}.
      - I walk my dog, a {value}, twice a day.
    ask:
      - What breed is my dog?
      - What kind of dog do I have?
      - The insurer asks for my dog's breed. What is it?
  vet:
    family: pets
    noun: vet
    needs: dog
    values: ["{person}"]
    tell:
      - My dog's vet is {value}.
      - The vet we see is {value}.
      - I take the dog to a vet called {value}.
    ask:
      - Who is my vet?
      - Which vet does my dog see?
      - What's the name of our vet?
    change:
      - Our vet left the practice, so the dog sees {value} now.
      - I've moved the dog to a new vet, {value}.
  first_pet:
    family: pets
    noun: first pet's name
    values: [Bubbles, Nibbles, Smudge, Goldie, Fudge, Snowy, Gizmo, Squeak, Pippin, Treacle]
    tell:
      - My first pet was a hamster called {value}.
      - The first pet I ever had was a rabbit named {value}.
      - I still miss my first pet, a guinea pig called {value}.
    ask:
      - What was my first pet called?
      - What name did my very first pet have?
      - Do you remember the name of my first pet?
  allergy:
    family: health
    noun: only allergy
    lookalike: true
    values: [penicillin, latex, dust mites, pollen, ibuprofen, kiwi, wasp stings | wasps,
      hazelnuts | hazelnut, nickel, aspirin, horses]
    tell:
      - I'm allergic to {value}.
      - I have one allergy, and it's to {value}.
      - I have to avoid {value} because I'm allergic.
    ask:
      - What am I allergic to?
      - The nurse asks whether I'm allergic to anything. What do I say?
      - Which allergy do I have?
  blood_type:
    family: health
    noun: blood type
    slip: true
    values: [B positive, B negative, O positive, O negative, AB positive, AB negative]
    tell:
      - My blood type is {value}.
      - According to my donor card, my blood type is {value}.
      - I give blood now and then, and I'm type {value}.
    ask:
      - What's my blood type?
      - Which blood group am I?
      - Do you know what type my blood is?
  doctor:
    family: health
    noun: doctor
    lookalike: true
    values: ["{person}"]
    tell:
      - My doctor is {value}.
      - The doctor I'm registered with is {value}.
      - I always ask for the same doctor, {value}.
    ask:
      - Who is my doctor?
      - What's my doctor's name?
      - Which doctor should I book with?
    change:
      - My doctor has retired, and I've been moved to {value}.
      - I've registered with a new doctor, {value}.
  dentist:
    family: health
    noun: dentist
    lookalike: true
    values: ["{person}"]
    tell:
      - My dentist is {value}.
      - I go to a dentist called {value}.
      - The dentist I see is {value}.
    ask:
      - Who is my dentist?
      - I've got toothache. Which dentist do I see?
      - What's my dentist called?
    change:
      - I couldn't get an appointment for months, so I've switched dentist to {value}.
      - My dentist sold the practice. I see {value} now.
  supplement:
    family: health
    noun: daily supplement
    values: [magnesium, vitamin D, zinc, folic acid, cod liver oil, calcium, vitamin B12, turmeric]
    tell:
      - The only supplement I take is {value}.
      - I take {value} as a daily supplement.
      - My one supplement, with breakfast, is {value}.
    ask:
      - Which supplement do I take?
      - I'm at the chemist. What supplement do I need to restock?
      - What's my daily supplement?
    change:
      - After my blood test I dropped my old supplement, and take {value} instead.
      - I've swapped my daily supplement for {value}.
  patient_number:
    family: health
    noun: patient number
    slip: true
    lookalike: true
    values: ["{###} {###} {####}"]
    tell:
      - My patient number is {value}.
      - The hospital has me under patient number {value}.
      - On clinic letters my patient number is {value}.
    ask:
      - What's my patient number?
      - The clinic is asking for my patient number. What is it?
      - Which patient number do I quote at the hospital?
  broken_bone:
    family: health
    noun: broken bone
    values: [collarbone, wrist, ankle, elbow, thumb, shin, jaw, big toe]
    tell:
      - The only bone I've ever broken is my {value}.
      - I broke my {value} as a teenager, my one broken bone.
      - I've broken a bone just once, my {value}.
    ask:
      - Which bone have I broken?
      - Where did I once have a broken bone?
      - The physio asks about broken bones. Which was mine?
