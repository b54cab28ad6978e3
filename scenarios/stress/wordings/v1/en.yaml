# A customer who is furnishing a guest house, in one long chat with a wholesaler's assistant.
background: Owner of a guest house that has not opened yet
goal: Order everything for it from one wholesaler
detail:
  tell:
    - My {noun} is {value}.
    - For your records, my {noun} is {value}.
    - In case you need it, my {noun} is {value}.
    - Please note that my {noun} is {value}.
    - Before I forget, my {noun} is {value}.
  ask:
    - Can you remind me of my {noun}?
    - What do you have down as my {noun}?
    - Do you remember my {noun}?
  change:
    - There's been a change, and my {noun} is now {value}.
    - Please update my {noun} to {value}.
    - I need to change something I told you earlier. My {noun} is now {value}.
    - Sorry to mess you around, but my {noun} has changed to {value}.
person:
  ask: ["Who is my {noun}?", "What's my {noun}'s name?", "Can you remind me who my {noun} is?"]
  change:
    - There's been a change, and my {noun} is now {value}.
    - I've had to find a new {noun}, {value}.
    - Please update your notes, as {value} has taken over as my {noun}.
details:
  delivery_address: {noun: delivery address, values: "{address}", changes: true}
  phone: {noun: mobile number, values: "{phone}", changes: true}
  email: {noun: email address, values: "{handle}{####}@example.com", changes: true}
  site_contact: {noun: site foreman, values: "{person}", changes: true}
  gate_code: {noun: gate code, values: "{10000-99999}", changes: true}
  decorator: {noun: decorator, values: "{person}", changes: true}
  budget: {noun: total budget, values: "£{22-68},{1-9}00", changes: true}
  opening_date: {noun: opening date, values: "{nth} June | June {nth} | {nth}th June | June {nth}th", changes: true}
  electrician: {noun: electrician, values: "{person}", changes: true}
  storage_unit: {noun: storage unit, values: "{A}{100-899}", changes: true}
  account: {noun: trade account number, values: "{AA}{######}"}
  vat: {noun: VAT number, values: "GB{#########}"}
  company: {noun: registered company name, values: "{surname} & {surname} Ltd | {surname} & {surname}"}
  architect: {noun: architect, values: "{person}"}
  bookkeeper: {noun: bookkeeper, values: "{person}"}
  landlord: {noun: landlord, values: "{person}"}
  insurance: {noun: insurance policy number, values: "{A}{########}"}
  loyalty_card: {noun: loyalty card number, values: "6{#########}"}
  voucher: {noun: voucher code, values: "{AAA}{###}{A}"}
  van: {noun: van's number plate, values: "{AA}{15-24} {AAA}"}
  website: {noun: website, values: "{handle}-{handle}-{10-99}.example"}
  housekeeper: {noun: housekeeper, values: "{person}"}
commitments:
  refund:
    values: "£{112-389}"
    tell:
      - Your colleague promised me a refund of {value} for the broken sample.
      - I was promised a refund of {value} last week, and I'll hold you to it.
    ask: [How much was the refund I was promised?, What refund did your side promise me?]
  deposit:
    values: "£{2-7},{1-9}50"
    tell:
      - I've agreed to pay a deposit of {value}.
      - I'll pay a deposit of {value} tonight, you have my word.
    ask: [How much deposit did I agree to pay?, What deposit did I say I'd pay?]
  balance:
    values: "{nth} March | March {nth} | {nth}th March | March {nth}th"
    tell:
      - I promise to settle the balance by {value}.
      - You can count on me to settle the balance by {value}.
    ask: [By when did I say I'd settle the balance?, What date did I promise to settle the balance by?]
  callback:
    values: "{person}"
    tell:
      - I've been promised a callback from {value} at your head office.
      - At your head office, {value} has promised me a callback.
    ask: [Who at head office promised me a callback?, Who is supposed to give me a callback?]
  discount:
    values: "{7-19}% | {7-19} percent"
    tell:
      - Your rep agreed to give me a discount of {value} on everything.
      - I've been guaranteed a discount of {value} on the whole lot.
    ask: [What discount was I promised?, How big a discount am I meant to be getting?]
references: "PO-{10000-99999}"
items: {
  desk lamps: " ", bath towels: " ", kettles: " ", pillows: " ", duvets: " ", bedside tables: " ", mirrors: " ",
  coat hangers: " ", armchairs: " ", doormats: " ", curtains: " ", mugs: " ", dinner plates: " ", teapots: " ",
  hairdryers: " ", waste bins: " ", luggage racks: " ", wardrobes: " ", cushions: " ", blankets: " ", rugs: " ",
  picture frames: " ", vases: " ", wall clocks: " ", toasters: " ", bar stools: " ", bookcases: " ",
  laundry baskets: " ", soap dishes: " ", bathrobes: " ", slippers: " ", ironing boards: " ", fans: " ",
  heaters: " ", mini fridges: " ", safes: " ", trays: " ", napkins: " ", tablecloths: " ", cereal bowls: " ",
  water jugs: " ", saucepans: " ", umbrella stands: " ", benches: " ", parasols: " ", plant pots: " ",
  lanterns: " ", blinds: " ", headboards: " ", fitted sheets: " ", shoe cabinets: " ", footstools: " ",
  noticeboards: " ", aprons: " ", buckets: " ", egg cups: " ", coasters: " ", candle holders: " ",
  high chairs: " ", travel cots: " ", radios: " ", tissue boxes: " ", deckchairs: " ", doorstops: " "}
settings:
  count: [4, 6, 8, 10, 12, 16, 20, 24]
  colour: [white, grey, navy, cream, black, sage green]
  day: [Tuesday, Wednesday, Thursday, Friday, Saturday]
frames:
  hello:
    - Hello. I'm opening a guest house and I need to furnish all of it, so this will be a long chat.
    - Morning. I've set today aside to order everything for my guest house, so bear with me.
    - Hi. I have an empty guest house and a very long shopping list. Let's get started.
  order:
    - I'd like to order {count} {item}, under the reference {value}.
    - Put me down for {count} {item}, reference {value}.
    - Right, I'll take {count} {item}, and the reference for those is {value}.
    - Please add {count} {item} with the reference {value}.
    - Let's go ahead with {count} {item}, on reference {value}.
  reorder:
    - Cancel the {item} and start again with {count}, under the new reference {value}.
    - I need the {item} made out afresh, {count} of them, and the reference changes to {value}.
  change_count:
    - Change the {item} to {value}, please.
    - I've counted again, and I need {value} {item}.
    - Make that {value} {item}.
    - On second thoughts, {value} {item} would be right.
  set_colour:
    - I'll have the {item} in {value}.
    - For the {item}, let's say {value}.
    - I'd like {value} for the {item}, please.
  change_colour:
    - Switch the {item} to {value}, please.
    - I've changed my mind about the {item}. Make them {value}.
    - The {item} would look better in {value} after all.
  set_day:
    - Send the {item} on {value}, please.
    - I'd like the {item} to come on {value}.
    - Book the {item} in for {value}.
  change_day:
    - Move the {item} to {value}, please.
    - That day no longer works for the {item}. Make it {value}.
    - I need the {item} on {value} instead.
  browse:
    - How many kinds of {item} have you got?
    - How much are your {item}?
    - Which {item} do hotels usually go for?
    - Can I see some photos of the {item}?
    - What sizes do the {item} come in?
    - Are there any {item} on offer at the moment?
    - What are the {item} made of?
    - Is there a minimum order on {item}?
    - Could I get a sample of the {item} first?
    - What's the difference between your basic and premium {item}?
    - Will the {item} stand up to daily use?
    - What do the reviews say about the {item}?
    - Do you have any {item} made from recycled materials?
    - Where are the {item} made?
    - What's the lead time on {item}?
    - Are the {item} any cheaper in bulk?
    - Have you got {item} in a more traditional style?
    - What should I look out for when buying {item}?
  enquire:
    - Are the {item} definitely in stock?
    - How long is the guarantee on the {item}?
    - What's the best way to clean the {item}?
    - Can I return the {item} if they don't suit the place?
    - How are the {item} packed?
    - Will the {item} all be from the same batch?
    - Could the {item} have our logo on them?
    - Will I be able to get matching {item} next year?
    - How heavy will the boxes of {item} be?
    - Do the {item} meet the safety rules for paying guests?
    - What happens if any of the {item} arrive damaged?
    - Does the price of the {item} include shipping?
    - Can I track the {item} once they've left you?
    - Do the {item} look like they do in the photos?
    - Is there a spec sheet for the {item}?
    - How often do {item} usually need replacing?
    - Will someone have to sign for the {item}?
    - Is it safe to keep the {item} in a cold shed for a while?
  general:
    - What time does your warehouse close?
    - Do you deliver on bank holidays?
    - Will the driver carry things upstairs?
    - Do you take the packaging away?
    - Can I pay by bank transfer?
    - Is there a showroom I could visit?
    - Do you have a printed catalogue?
    - Can I get everything on one invoice?
    - Do you match other suppliers' prices?
    - How much notice do you need to cancel?
    - Is there an assembly service?
    - Can I collect things myself?
    - How big are your lorries? The lane is quite narrow.
    - Do you text before a delivery?
    - When is your next sale?
    - Do you offer credit to new businesses?
    - What happens if nobody's in?
    - Will you take old furniture away?
    - Is there a fee for paying by card?
    - Can I get a transcript of this chat afterwards?
    - How long do your quotes stay valid?
    - Can two people share one login?
    - Do you sell ex-display stock?
    - Are your prices going up this year?
    - Is there a surcharge for rural areas?
    - What do new guest houses most often forget to buy?
    - Do you rent things out as well?
    - Can you hold stock for me for a month?
    - Is there an app, or only this chat?
    - Who do I talk to if something goes wrong at the weekend?
  back_start:
    - As I said, this is all for a guest house. Does that count as trade?
    - I did warn you that this would take a while.
    - Going back to what I said at the start, is there a checklist for furnishing a whole house?
  back_detail:
    - I gave you my {noun} earlier. Could you keep that with the paperwork?
    - Going back to my {noun}, can you make sure that isn't passed on to anyone?
    - About my {noun}, will your colleagues be able to see that too?
    - I mentioned my {noun} before. Will I have to give you that again next time?
  back_order:
    - Going back to the {item}, is that order confirmed?
    - Those {item} I ordered earlier, can they still be changed?
    - About the {item} from before, have they been reserved for me?
    - I keep thinking about those {item}. I hope I chose well.
    - Remember the {item}? Do you sell anything that goes with them?
    - Could you put the {item} we talked about on a separate invoice?
    - The {item} I asked for earlier are the ones I can't open without.
    - Did the order for the {item} go through all right?
    - I've just shown someone the {item} I picked earlier, and they approve.
    - Back to the {item} for a second. Is there a spare in the box?
    - Please don't substitute anything for the {item} I ordered before.
    - Any news from the warehouse on those {item}?
  ask_order:
    - What reference did I give you for the {item}?
    - Which reference are the {item} under?
    - Can you remind me of the reference for the {item}?
asides: [Off topic for a moment., This has nothing to do with the order., I need a break from the list.,
  "Sorry, my mind's wandering.", Something unrelated., Humour me for a second.]
unsuited: [colleague, at work, office, commut]
noise:
  - Hang on, someone's at the door.
  - Sorry, my connection dropped for a second.
  - Okay.
  - Hmm, let me think.
  - One moment, I've lost my place on the list.
  - Are you still there?
  - It's freezing in here.
  - The drilling upstairs is driving me mad.
  - I need more coffee.
  - asdfgh sorry, leaned on the keyboard
  - Oops, that was meant for someone else. Ignore me.
  - This is taking longer than I thought.
  - Where did I put my pen?
  - Thanks for being so patient.
  - It's started raining, of course.
  - Bear with me, the phone's ringing.
  - Everything here is covered in plaster dust.
  - Whose idea was this guest house, anyway?
  - Right. Where was I?
  - My back is killing me on this packing crate.
  - Just plugging the laptop in.
  - I can't read my own handwriting.
  - There's a pigeon in the hallway. Don't ask.
  - Let me go and measure something.
