# Facts about work, study, money, travel, food, leisure and routine.
kinds:
  employer:
    family: work
    noun: employer
    lookalike: true
    values: ["{surname} & {surname}"]
    tell:
      - My employer is {value}.
      - I work for a company called {value}.
      - The company that employs me is {value}.
    ask:
      - Who is my employer?
      - Which company do I work for?
      - What's the name of the company that employs me?
  manager:
    family: work
    noun: manager
    lookalike: true
    values: ["{person}"]
    tell:
      - My manager is {value}.
      - At work I report to my manager, {value}.
      - I get on well with my manager, {value}.
    ask:
      - Who is my manager?
      - What's my manager's name?
      - Which manager do I report to?
    change:
      - There's been a reshuffle, and my manager is now {value}.
      - My manager resigned. I report to {value} from now on.
  staff_number:
    family: work
    noun: staff number
    slip: true
    values: ["{A}{######}"]
    tell:
      - My staff number is {value}.
      - The staff number on my badge is {value}.
      - Payroll knows me as staff number {value}.
    ask:
      - What's my staff number?
      - Payroll wants my staff number. What is it?
      - Which number is on my staff badge?
  project:
    family: work
    noun: project codename
    values: [Kestrel, Bluebell, Granite, Halcyon, Tundra, Sequoia, Meridian, Nimbus, Obsidian, Zephyr]
    tell:
      - The project I'm on is codenamed {value}.
      - My main project at work is called {value}.
      - Most of my week goes on a project known as {value}.
    ask:
      - What's my project at work called?
      - Which project am I working on?
      - What codename does my project have?
    change:
      - I've been moved to a different project, codenamed {value}.
      - My old project was shelved, and I'm on one called {value} now.
  extension:
    family: work
    noun: office extension
    slip: true
    values: ["{2100-8999}"]
    tell:
      - My office extension is {value}.
      - At work my phone is extension {value}.
      - Colleagues ring me on extension {value}.
    ask:
      - What's my extension at the office?
      - Which extension do colleagues dial for me?
      - Remind me of my work extension?
    change:
      - We got new phones at the office, and my extension is now {value}.
      - I've changed desks, so my extension is {value} now.
  team_meeting:
    family: work
    noun: team meeting day
    values: ["{day}"]
    tell:
      - Our weekly team meeting is on {value}.
      - Every {value} I have the team meeting.
      - The team meeting falls on {value} each week.
    ask:
      - Which day is my team meeting?
      - On what day of the week does my team meet?
      - What day do I keep free for the team meeting?
    change:
      - The weekly team meeting has moved to {value}.
      - From now on our team meeting is on {value}.
  mentor:
    family: work
    noun: mentor
    values: ["{person}"]
    tell:
      - My mentor at work is {value}.
      - I meet my mentor, {value}, once a month.
      - Work paired me with a mentor called {value}.
    ask:
      - Who is my mentor?
      - What's my mentor called?
      - Who mentors me at work?
    change:
      - My mentor left the company, so {value} has taken me on.
      - I've been given a new mentor, {value}.
  locker:
    family: work
    noun: locker number
    slip: true
    values: ["{201-899}"]
    tell:
      - My locker at work is number {value}.
      - At the office I have locker {value}.
      - I keep my things in locker {value} at work.
    ask:
      - Which locker is mine at work?
      - What's my locker number?
      - I'm standing at the office lockers. Which number do I want?
    change:
      - They've reassigned the lockers, and mine is now {value}.
      - My locker jammed, so they gave me number {value} instead.
  client:
    family: work
    noun: biggest client
    values: ["{surname} Foods", "{surname} Logistics", "{surname} Textiles"]
    tell:
      - Our biggest client is {value}.
      - The biggest client my team deals with is {value}.
      - Everything stops when our biggest client, {value}, rings.
    ask:
      - Who is our biggest client?
      - Which client is the biggest for my team?
      - What's our biggest client called?
    change:
      - We've signed {value}, and they're now our biggest client by far.
      - Our biggest client walked, which makes {value} the biggest now.
  university:
    family: education
    noun: university town
    values: [Durham, Glasgow, Cardiff, Nottingham, Southampton, Lancaster, Liverpool, Stirling, Bangor,
      Newcastle]
    tell:
      - I went to university in {value}.
      - My university years were spent in {value}.
      - I did my degree at university in {value}.
    ask:
      - Where did I go to university?
      - In which city was my university?
      - Which university town did I study in?
  degree:
    family: education
    noun: degree subject
    lookalike: true
    values: [geography, philosophy, economics, chemistry, linguistics, archaeology, psychology, sociology,
      physics, anthropology]
    tell:
      - My degree is in {value}.
      - I have a degree in {value}, not that I use it.
      - The subject of my degree was {value}.
    ask:
      - What subject is my degree in?
      - What did I study for my degree?
      - Which degree do I hold?
  primary_school:
    family: education
    noun: primary school
    values: ["{surname} Primary"]
    tell:
      - My primary school was {value}.
      - As a child I went to a school called {value}.
      - The first school I went to was {value}.
    ask:
      - Which primary school did I go to?
      - What was my primary school called?
      - Do you remember the name of my own first school?
  first_job:
    family: education
    noun: first job
    values: [lifeguard, barista, shelf stacker, tour guide, cinema usher, fruit picker, dishwasher]
    tell:
      - In my first job I was a {value}.
      - My first job, at sixteen, was as a {value}.
      - I started out as a {value}, my very first job.
    ask:
      - What was my first job?
      - Which job did I have first of all?
      - What did I do in my very first job?
  library_card:
    family: education
    noun: library card number
    slip: true
    values: ["{A}{########}"]
    tell:
      - My library card number is {value}.
      - The number on my library card is {value}.
      - I borrow books on library card {value}.
    ask:
      - What's my library card number?
      - I'm renewing a book. Which library card number do I enter?
      - Which number is on my library card?
    change:
      - I lost my library card, and the replacement is number {value}.
      - The library reissued my card. The number is now {value}.
  bank:
    family: money
    noun: bank
    lookalike: true
    values: [Barclays, NatWest, Lloyds, Santander, Monzo, HSBC, Halifax, Starling, TSB, Nationwide]
    tell:
      - I bank with {value}.
      - My bank is {value}.
      - My salary goes into my bank account at {value}.
    ask:
      - Which bank am I with?
      - Who do I bank with?
      - What's the name of my bank?
    change:
      - I got fed up with the fees and moved my bank account to {value}.
      - I've switched bank. I'm with {value} now.
  savings:
    family: money
    noun: monthly saving
    slip: true
    values: ["£{12-39}5 | {12-39}5 pounds | {12-39}5"]
    tell:
      - I put {value} into savings every month.
      - My standing order into savings is {value} a month.
      - Each month {value} goes straight to my savings.
    ask:
      - How much goes into my savings each month?
      - What do I put into savings per month?
      - What monthly figure should my budget show for savings?
    change:
      - I've redone my budget, and now put {value} a month into savings.
      - I've changed my monthly savings to {value}.
  insurance_policy:
    family: money
    noun: insurance policy number
    slip: true
    lookalike: true
    values: ["{AA}-{######}"]
    tell:
      - My home insurance policy number is {value}.
      - The policy number for my home insurance is {value}.
      - My home insurance is under policy {value}.
    ask:
      - What's my home insurance policy number?
      - I need to claim on my home insurance. Which policy do I quote?
      - Which number does my home insurance policy have?
    change:
      - I renewed my home insurance with someone cheaper. The policy number is now {value}.
      - I have a new home insurance policy, number {value}.
  adviser:
    family: money
    noun: pension adviser
    values: ["{person}"]
    tell:
      - My pension adviser is {value}.
      - For pension advice I go to {value}.
      - An adviser called {value} looks after my pension.
    ask:
      - Who is my pension adviser?
      - Who advises me on my pension?
      - What's the name of the adviser for my pension?
    change:
      - My pension adviser changed firms, so {value} has my file now.
      - I have a new pension adviser, {value}.
  charity:
    family: money
    noun: regular charity
    values: [Oxfam, Shelter, WaterAid, UNICEF, Samaritans, Barnardo's, Macmillan, RNLI]
    tell:
      - The charity I give to every month is {value}.
      - I have a monthly donation to one charity, {value}.
      - My regular charity is {value}.
    ask:
      - Which charity do I give to?
      - What charity gets my monthly donation?
      - Which charity do I support regularly?
    change:
      - I've moved my monthly charity donation to {value}.
      - I now give to {value} instead of my old charity.
  loyalty_card:
    family: money
    noun: supermarket loyalty number
    slip: true
    values: ["{####} {####} {##}"]
    tell:
      - My supermarket loyalty number is {value}.
      - The number on my supermarket loyalty card is {value}.
      - I collect supermarket points on loyalty card {value}.
    ask:
      - What's my supermarket loyalty number?
      - The checkout wants my loyalty card number. What is it?
      - Which number is on my supermarket loyalty card?
    change:
      - My supermarket loyalty card snapped, and the new one is {value}.
      - The supermarket sent a new loyalty card, number {value}.
  passport:
    family: travel
    noun: passport number
    slip: true
    lookalike: true
    values: ["5{########}"]
    tell:
      - My passport number is {value}.
      - The number in my passport is {value}.
      - For bookings, my passport is number {value}.
    ask:
      - What's my passport number?
      - I'm checking in online. Which passport number do I enter?
      - Can you give me the number of my passport?
    change:
      - My renewed passport has arrived, and the number is {value}.
      - I had to replace my passport. The new number is {value}.
  flyer_number:
    family: travel
    noun: frequent flyer number
    slip: true
    lookalike: true
    values: ["{AA}{#######}"]
    tell:
      - My frequent flyer number is {value}.
      - I collect air miles on frequent flyer number {value}.
      - Flights should go on my frequent flyer account, {value}.
    ask:
      - What's my frequent flyer number?
      - Which frequent flyer number do I add to a booking?
      - The airline wants my frequent flyer number. What is it?
    change:
      - The airline merged its schemes, so my frequent flyer number is now {value}.
      - I've been issued a new frequent flyer number, {value}.
  dream_trip:
    family: travel
    noun: dream destination
    values: ["{abroad}"]
    tell:
      - My dream destination is {value}.
      - The trip I dream about is to {value}.
      - One day I'll get to {value}, my dream destination.
    ask:
      - What's my dream destination?
      - Where would I go on my dream trip?
      - Which city do I dream of visiting?
    change:
      - I watched a documentary and now my dream destination is {value}.
      - Forget my old dream trip. My heart is set on {value} now.
  last_holiday:
    family: travel
    noun: last holiday abroad
    values: ["{abroad}"]
    tell:
      - Last year's holiday was in {value}.
      - I went to {value} on holiday last year.
      - I still think about my holiday in {value} last year.
    ask:
      - Where did I go on holiday last year?
      - Which city did I visit for last year's holiday?
      - Where was my holiday last year?
  car_make:
    family: travel
    noun: make of car
    needs: car
    values: [Skoda, Toyota, Volvo, Mazda, Peugeot, Hyundai, Renault, Nissan, Honda, Kia]
    tell:
      - My car is a {value}.
      - The car I drive is a {value}.
      - I've had the same car for years, a {value}.
    ask:
      - What make is my car?
      - Which make of car do I drive?
      - The garage asks what car I have. What make is it?
  number_plate:
    family: travel
    noun: car's number plate
    slip: true
    needs: car
    values: ["{AA}{15-24} {AAA}"]
    tell:
      - My car's number plate is {value}.
      - The registration plate on my car reads {value}.
      - For parking apps, my number plate is {value}.
    ask:
      - What's my number plate?
      - The car park machine wants my number plate. What is it?
      - Which registration is on my car's plate?
  mechanic:
    family: travel
    noun: mechanic
    needs: car
    values: ["{person}"]
    tell:
      - My mechanic is {value}.
      - I take the car to a mechanic called {value}.
      - The only mechanic I trust is {value}.
    ask:
      - Who is my mechanic?
      - The car's making a noise. Which mechanic do I use?
      - What's my mechanic's name?
    change:
      - My mechanic closed up shop, so the car goes to {value} now.
      - I've changed mechanic to {value}.
  bus_route:
    family: travel
    noun: bus route from the office
    slip: true
    values: ["{51-99}"]
    tell:
      - The bus I take from the office is route {value}.
      - My usual bus from the office is the number {value}.
      - When I leave the office I catch the {value} bus.
    ask:
      - Which bus do I take from the office?
      - What number is my usual bus from work?
      - I'm leaving the office. Which bus route do I want?
    change:
      - They've redrawn the bus routes, and mine from the office is now the {value}.
      - My old bus was axed. I take the {value} from the office now.
  favourite_dish:
    family: food
    noun: favourite dish
    lookalike: true
    values: [lasagne, paella, ramen, moussaka, biryani, risotto, goulash, pad thai, falafel, shakshuka,
      gnocchi, laksa]
    tell:
      - My favourite dish is {value}.
      - No dish beats {value}, my absolute favourite.
      - Given the choice of any dish, my favourite is {value}.
    ask:
      - What's my favourite dish?
      - Which dish do I love most?
      - If you cooked my favourite dish, what would it be?
    change:
      - I have a new favourite dish, {value}. I can't stop eating it.
      - After a meal out last week, {value} has taken over as my favourite dish.
  coffee:
    family: food
    noun: coffee order
    values: [flat white, cortado, cappuccino, americano, mocha, macchiato, oat latte, espresso, cold brew,
      iced latte]
    tell:
      - My usual coffee order is the {value}.
      - "My coffee order never varies: {value}."
      - The coffee I order is always the {value}.
    ask:
      - What's my usual coffee order?
      - Which coffee do I normally get?
      - You're fetching me a coffee. What do you order?
    change:
      - I've gone off my old coffee order. It's the {value} for me now.
      - My coffee order has changed to the {value}.
  disliked_food:
    family: food
    noun: least favourite food
    values: [liquorice, coriander, beetroot, anchovies, marzipan, rhubarb, blue cheese, mushrooms, tofu]
    tell:
      - The one food I can't stand is {value}.
      - I'll eat any food except {value}, which I can't stand.
      - My least favourite food is {value}. I really can't stand the taste.
    ask:
      - Which food can't I stand?
      - What's the food I dislike most?
      - What food should never end up on my plate, purely for the taste?
  restaurant:
    family: food
    noun: favourite restaurant
    values: [Copper Ladle, Salt Yard, Little Fig, Blue Anchor, Wild Thyme, Olive Press, Golden Quince,
      Saffron House]
    tell:
      - My favourite restaurant is the {value}.
      - For a treat I book my favourite restaurant, the {value}.
      - No restaurant beats the {value}, my favourite.
    ask:
      - What's my favourite restaurant?
      - Which restaurant do I like best?
      - I want to book my favourite restaurant. What's it called?
    change:
      - My favourite restaurant closed down, but the {value} has taken its place.
      - I have a new favourite restaurant, the {value}.
  signature_bake:
    family: food
    noun: signature bake
    values: [banana bread, focaccia, lemon drizzle, flapjacks, carrot cake, sourdough, shortbread, brownies]
    tell:
      - My signature bake is {value}.
      - The one thing I bake well is {value}.
      - If there's a bake sale, I bring {value}.
    ask:
      - What's my signature bake?
      - What am I good at baking?
      - What do I usually bake?
  ice_cream:
    family: food
    noun: favourite ice cream flavour
    values: [pistachio, salted caramel, mango, stracciatella, raspberry ripple, coconut, honeycomb, vanilla]
    tell:
      - My favourite ice cream is {value}.
      - With ice cream I always pick {value}.
      - The best ice cream flavour is {value}, and I won't hear otherwise.
    ask:
      - Which ice cream flavour do I like best?
      - What ice cream would I choose?
      - What's my favourite flavour of ice cream?
  instrument:
    family: leisure
    noun: instrument
    values: [oboe, cello, clarinet, ukulele, trombone, accordion, viola, saxophone, mandolin, harp, flute]
    tell:
      - The instrument I play is the {value}.
      - I play one instrument, the {value}, rather badly.
      - I've played the {value} since school, my only instrument.
    ask:
      - Which instrument do I play?
      - What's my musical instrument?
      - If I joined a band, what instrument would I bring?
  sport:
    family: leisure
    noun: sport
    lookalike: true
    values: [badminton, squash, table tennis, volleyball, archery, fencing, rowing, netball, bouldering,
      kayaking]
    tell:
      - My sport is {value}.
      - The only sport I keep up is {value}.
      - Once a week it's {value}, the one sport I enjoy.
    ask:
      - Which sport do I do?
      - What's my regular sport?
      - What sport do I keep up?
    change:
      - I've given up my old sport and taken up {value}.
      - A friend talked me into {value}, and it's replaced my old sport.
  football_team:
    family: leisure
    noun: football team
    lookalike: true
    values: [Everton, Arsenal, Fulham, Brentford, Burnley, Aston Villa, Watford, Celtic, Wrexham, Millwall]
    tell:
      - The football team I support is {value}.
      - In football I've always supported {value}.
      - My football team is {value}, for my sins.
    ask:
      - Which football team do I support?
      - Who do I cheer for in football?
      - What's my football club?
  author:
    family: leisure
    noun: favourite author
    lookalike: true
    values: [Ursula Le Guin | Le Guin, Kazuo Ishiguro | Ishiguro, Toni Morrison | Morrison,
      Terry Pratchett | Pratchett, Jane Austen | Austen, Agatha Christie | Christie,
      Haruki Murakami | Murakami, Margaret Atwood | Atwood, Chinua Achebe | Achebe, Italo Calvino | Calvino]
    tell:
      - My favourite author is {value}.
      - I've read everything by {value}, my favourite author.
      - No author comes close to {value} for me.
    ask:
      - Who is my favourite author?
      - Which author do I like best?
      - I have a book token. Which author do I love most?
  film:
    family: leisure
    noun: favourite film
    lookalike: true
    values: [Casablanca, Spirited Away, Jaws, Fargo, Paddington, Vertigo, Ratatouille, Gladiator, Inception,
      Groundhog Day]
    tell:
      - My favourite film is {value}.
      - If I had to name a favourite film, it would be {value}.
      - I never tire of my favourite film, {value}.
    ask:
      - What's my favourite film?
      - Which film do I love most?
      - If I rewatched my favourite film tonight, what would it be?
  band:
    family: leisure
    noun: favourite band
    lookalike: true
    values: [Radiohead, ABBA, Fleetwood Mac, Blondie, Portishead, Coldplay, Metallica, Arctic Monkeys,
      Kraftwerk]
    tell:
      - My favourite band is {value}.
      - The band I listen to most is {value}.
      - I've loved one band since my teens, {value}.
    ask:
      - Which band is my favourite?
      - What band do I listen to most?
      - Which band would I most like tickets for?
  board_game:
    family: leisure
    noun: favourite board game
    lookalike: true
    values: [Scrabble, Catan, Carcassonne, backgammon, Cluedo, Wingspan, Azul, mahjong]
    tell:
      - My favourite board game is {value}.
      - On board game nights I always push for {value}.
      - The board game I like best is {value}.
    ask:
      - What's my favourite board game?
      - Which board game would I pick?
      - What board game do I enjoy most?
    change:
      - I was given {value} and it's now my favourite board game.
      - I have a new favourite board game, {value}.
  collection:
    family: leisure
    noun: collection
    values: [postcards, fossils, fountain pens, stamps, teapots, vinyl records | vinyl, fridge magnets,
      sea glass]
    tell:
      - I collect {value}.
      - I have a growing collection of {value}.
      - My one indulgence is collecting {value}.
    ask:
      - What do I collect?
      - What is my collection made up of?
      - I'm at a flea market. What is it that I collect?
  evening_class:
    family: leisure
    noun: evening class
    values: [pottery, calligraphy, woodwork, salsa, life drawing, upholstery, improv, bookbinding]
    tell:
      - I take an evening class in {value}.
      - My evening class is {value}.
      - Once a week I go to an evening class for {value}.
    ask:
      - What's my evening class about?
      - Which evening class do I take?
      - What am I learning at my evening class?
    change:
      - My evening class was cancelled, so I've joined {value} instead.
      - I've swapped my evening class for {value}.
  alarm:
    family: routine
    noun: alarm time
    values: ["6:{minutes} | 06:{minutes} | 6.{minutes}"]
    tell:
      - My alarm goes off at {value} on workdays.
      - On workdays I set my alarm for {value}.
      - I get up when the alarm rings at {value}.
    ask:
      - What time is my alarm set for?
      - When does my alarm go off on workdays?
      - What time does my alarm wake me?
    change:
      - I've reset my workday alarm to {value}.
      - My mornings have shifted, so the alarm now goes off at {value}.
  hairdresser:
    family: routine
    noun: hairdresser
    lookalike: true
    values: ["{person}"]
    tell:
      - My hairdresser is {value}.
      - I get my hair cut by a hairdresser called {value}.
      - Only my hairdresser, {value}, is allowed near my hair.
    ask:
      - Who is my hairdresser?
      - I need a trim. Which hairdresser do I book?
      - What's my hairdresser's name?
    change:
      - My hairdresser moved away, so I go to {value} now.
      - After one bad haircut too many, my hairdresser is now {value}.
  gym:
    family: routine
    noun: gym
    lookalike: true
    values: ["{surname} Fitness"]
    tell:
      - My gym is {value}.
      - I'm a member of a gym called {value}.
      - The gym I go to, when I go, is {value}.
    ask:
      - Which gym do I belong to?
      - What's my gym called?
      - Where do I have a gym membership?
    change:
      - My gym put its prices up, so I've joined {value} instead.
      - I've changed gym to {value}.
  shopping_day:
    family: routine
    noun: grocery day
    values: ["{day}"]
    tell:
      - I do my grocery shop every {value}.
      - My day for groceries is {value}.
      - The weekly grocery run happens on {value}.
    ask:
      - Which day do I buy groceries?
      - On what day is my weekly grocery shop?
      - What's my grocery day?
    change:
      - I've moved my weekly grocery shop to {value}.
      - My grocery day is {value} from now on.
  phone_brand:
    family: routine
    noun: phone brand
    values: [Samsung, Motorola, Nokia, Fairphone, OnePlus, Sony, Xiaomi, Oppo]
    tell:
      - My phone is made by {value}.
      - The brand of my phone is {value}.
      - For tech questions, my phone's brand is {value}.
    ask:
      - What brand is my phone?
      - Who makes the phone I use?
      - I need a case. Which brand of phone do I have?
    change:
      - I dropped my phone in the sink. The new one is made by {value}.
      - I've changed phone brand to {value}.
  laptop_serial:
    family: routine
    noun: laptop serial number
    slip: true
    values: ["{AA##}{A}{####}"]
    tell:
      - My laptop's serial number is {value}.
      - The serial number under my laptop is {value}.
      - In case it's ever stolen, my laptop has serial {value}.
    ask:
      - What's my laptop's serial number?
      - Support wants the serial of my laptop. What is it?
      - Which serial number does my laptop have?
    change:
      - My laptop was replaced under warranty. The new serial number is {value}.
      - I have a new laptop, serial number {value}.
