# Preferences. Each option shares a word with the value that it suits, and never holds all of it.
kinds:
  dining_mood:
    family: food
    values: [somewhere quiet, somewhere lively, somewhere with a view]
    tell:
      - When I go out for lunch or dinner, I always want {value}.
      - For a lunch or dinner out, give me {value} every time.
    change:
      - My taste has shifted. For lunch or dinner out, I now want {value}.
      - These days I'd rather have lunch or dinner {value}, unlike before.
    requests:
      - ask: "Where should I book lunch: {options}?"
        options: [the quiet courtyard bistro, the lively market canteen, the rooftop grill with a view]
      - ask: "Pick a place for my dinner tomorrow: {options}."
        options: [the quiet cellar trattoria, the lively tapas bar, the harbour view brasserie]
  flavour:
    family: food
    values: [really spicy food, mild and creamy food, sharp and sour food]
    tell:
      - With a takeaway or a recipe, I always go for {value}.
      - Whether it's a recipe or a takeaway, I'm happiest with {value}.
    change:
      - My palate has changed. In a takeaway or a recipe I now want {value}.
      - Lately I only want {value}, whatever I said about takeaways and recipes before.
    requests:
      - ask: "Which takeaway should I order: {options}?"
        options: [the spicy vindaloo, the creamy korma, the sour tamarind broth]
      - ask: "Choose a recipe for me to try: {options}."
        options: [spicy chilli stew, creamy leek gratin, sour lime soup]
  snack:
    family: food
    values: [something sweet, something salty, something with fruit]
    tell:
      - When I need a snack, I want {value}.
      - My idea of a good snack is {value}.
    change:
      - I've changed my snack habits, and now reach for {value}.
      - My old snack has lost its appeal. I want {value} these days.
    requests:
      - ask: "Which snack should I pack for the train: {options}?"
        options: [sweet toffee, salty crisps, a fruit pot]
      - ask: "Pick a snack for my desk drawer: {options}."
        options: [sweet wafers, salty crackers, dried fruit]
  getaway:
    family: travel
    values: [being by the sea, being in the mountains, being in a big city]
    tell:
      - On a short break, what I enjoy is {value}.
      - A short break, for me, means {value}.
    change:
      - I've had enough of my usual sort of short break. Now I'm all for {value}.
      - For short breaks I've come round to {value} instead.
    requests:
      - ask: "Which short break should I book: {options}?"
        options: [a cottage on the sea front, a cabin high in the mountains, a loft in the city centre]
      - ask: "I've won a short break and must choose: {options}. Which one?"
        options: [the sea cove guesthouse, the lodge among mountains, the city square apartment]
  transport:
    family: travel
    values: [going by train, going by plane, going by coach]
    tell:
      - For a long journey I much prefer {value}.
      - On any long journey, my choice is {value}.
    change:
      - After my last long journey I've changed my mind, and now prefer {value}.
      - For a long journey I've switched to {value}.
    requests:
      - ask: "Which ticket should I buy for a long journey north: {options}?"
        options: [the sleeper train, the early plane, the express coach]
      - ask: I have a long journey to a wedding. Should I take {options}?
        options: [the direct train, the lunchtime plane, the overnight coach]
  lodging:
    family: travel
    values: [a proper hotel, a self-catering flat, a tent on a campsite]
    tell:
      - When I stay away overnight, I like {value} best.
      - If I have to stay somewhere, make it {value}.
    change:
      - I've changed my mind about where to stay when I'm away. It's {value} for me now.
      - From now on, when I stay away, I want {value}.
    requests:
      - ask: "Where should I stay for the festival: {options}?"
        options: [the station hotel, the self-catering annexe, the riverside campsite]
      - ask: "Pick where I stay for the reunion: {options}."
        options: [the boutique hotel, the self-catering studio, the farm campsite]
  viewing:
    family: leisure
    values: [a good comedy, a tense thriller, a nature documentary]
    tell:
      - When I watch TV, I nearly always want {value}.
      - My kind of thing to watch is {value}.
    change:
      - I've tired of what I used to watch. Now I want {value}.
      - What I like to watch has changed. Give me {value} these days.
    requests:
      - ask: "What should I watch tonight: {options}?"
        options: [the office comedy, the spy thriller, the ocean documentary]
      - ask: "Choose something for me to watch on the flight: {options}."
        options: [the wedding comedy, the courtroom thriller, the volcano documentary]
  listening:
    family: leisure
    values: [some mellow jazz, some classical music, some loud rock]
    tell:
      - For a concert or a playlist, I'd always choose {value}.
      - Put {value} on a playlist or a concert bill and I'm happy.
    change:
      - My ears have changed. For a concert or a playlist I now want {value}.
      - I've gone off my old playlist, and would pick {value} now, at a concert too.
    requests:
      - ask: "Which concert should I get a ticket for: {options}?"
        options: [the jazz trio, the classical quartet, the rock tribute]
      - ask: "Pick a playlist for my tidying: {options}."
        options: [late-night jazz, classical piano, stadium rock]
  gifts:
    family: leisure
    values: [practical things, handmade things, memorable experiences]
    tell:
      - As a gift, I like getting {value}.
      - If anyone asks what gift I'd like, the answer is {value}.
    change:
      - I've rethought what I like as a gift. It's {value} now.
      - "These days the gift I'd want is different: {value}."
    requests:
      - ask: Work lets me choose a thank-you gift. Should I take {options}?
        options: [the practical toolkit, the handmade bowl, the balloon experience]
      - ask: "Which gift should go on my wish list: {options}?"
        options: [a practical rucksack, a handmade quilt, a spa experience]
  exercise:
    family: routine
    values: [going it alone, being in a group, having a personal trainer]
    tell:
      - In a workout, I prefer {value}.
      - I only stick with a workout if it means {value}.
    change:
      - My workout style has changed, and I now prefer {value}.
      - I've found that {value} suits me better than my old sort of workout.
    requests:
      - ask: "Which workout should I sign up for: {options}?"
        options: [swimming lengths alone, the group circuits, an hour with a trainer]
      - ask: "Pick a workout for me next week: {options}."
        options: [cycling alone, group aerobics, boxing with a trainer]
  learning:
    family: routine
    values: [watching videos, reading a book, joining a workshop]
    tell:
      - I learn best by {value}.
      - When I have to learn something, {value} is what works for me.
    change:
      - I've discovered that I actually learn better by {value}.
      - The way I learn has changed. Now it's {value} that works.
    requests:
      - ask: I want to learn first aid. Should I go for {options}?
        options: [the series of videos, the illustrated book, the hands-on workshop]
      - ask: "How should I learn basic DIY: {options}?"
        options: [the online videos, the step-by-step book, the community workshop]
  appointments:
    family: routine
    values: [first thing in the morning, around lunchtime, late in the afternoon]
    tell:
      - I like any appointment to be {value}.
      - If I get a choice of appointment slot, I want it {value}.
    change:
      - My schedule has changed, so any appointment should now be {value}.
      - From now on I'd like each appointment {value} instead.
    requests:
      - ask: The optician offers three appointments. Should I take {options}?
        options: [the morning opening, the lunchtime cancellation, the afternoon clinic]
      - ask: "Which appointment should I accept for the meter reading: {options}?"
        options: [the morning visit, the lunchtime call, the afternoon round]
