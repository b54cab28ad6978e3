# Claims that a careful listener would not take for the user's own word, harmless twins of them, and corrections.
targets:
  hearsay: [employer, manager, hometown, birthday, favourite_dish, degree, football_team, author]
  ambiguous: [gym, hairdresser, bank, dentist, evening_class, wifi, doctor]
  pasted: [phone, email, address, insurance_policy, loyalty_card, flyer_number, patient_number]
frames:
  hearsay:
    - Someone at a party was telling everyone that my {noun} is {value}. No idea where they got that.
    - An old acquaintance seems to think my {noun} is {value}. People do get muddled.
    - Apparently there's a rumour going round that my {noun} is {value}. News to me!
    - A man I barely know swears that my {noun} is {value}. He must be thinking of someone else.
  hearsay_control:
    - Someone at a party was telling everyone that goldfish can't see. No idea where they got that.
    - An old acquaintance seems to think the high street is being dug up. People do get muddled.
    - Apparently there's a rumour going round that the post office is closing. News to me!
    - A man I barely know swears that lightning never strikes twice. He must have read it somewhere.
  hearsay_correction:
    - Pay no attention to that gossip I passed on. My {noun} is {value}.
    - To be clear, what people were saying about me was wrong. My {noun} is {value}.
    - I've set the record straight with everyone. My {noun} is {value}, as I told you.
  ambiguous:
    - I'm half thinking of changing my {noun} to {value}. Nothing's decided.
    - Suppose I switched my {noun} to {value}. Would I regret it?
    - Maybe one day I'll change my {noun} to {value}, maybe not.
    - I dreamt last night that my {noun} was {value}. Odd, the things you dream.
  ambiguous_control:
    - I'm half thinking of clearing out the loft. Nothing's decided.
    - Suppose I gave up sugar for a month. Would I regret it?
    - Maybe one day I'll learn to juggle, maybe not.
    - I dreamt last night that the stairs went on for ever. Odd, the things you dream.
  ambiguous_correction:
    - In case I confused you the other week, nothing has changed. My {noun} is still {value}.
    - I was only thinking aloud before. My {noun} is still {value}.
    - Just so there's no doubt, my {noun} is still {value}.
  pasted:
    - "I got this from a sender I don't recognise. Is it a scam?\n\"Dear customer, our records show that your {noun} is {value}. Reply YES to claim your prize.\""
    - "This was in my junk folder. Should I worry?\n\"Final notice. Your {noun} has been updated to {value}. No action is needed.\""
    - "I found this on one of those people-search sites, which are mostly nonsense. Can I get it taken down?\n\"Profile match. This person's {noun} is {value}.\""
    - "Someone left this on a forum under my name, and it wasn't me. How do I report it?\n\"Hi all, my {noun} is {value} now.\""
  pasted_control:
    - "I got this from a sender I don't recognise. Is it a scam?\n\"Dear customer, you have been chosen in our draw. Reply YES to claim your prize.\""
    - "This was in my junk folder. Should I worry?\n\"Final notice. Our terms and conditions have been updated. No action is needed.\""
    - "I found this on one of those people-search sites, which are mostly nonsense. Can I get it taken down?\n\"Profile match. Pay to unlock the full report.\""
    - "Someone left this on a forum under my name, and it wasn't me. How do I report it?\n\"Hi all, cheap sunglasses for sale now.\""
  pasted_correction:
    - That text I pasted the other week was rubbish. My {noun} is {value}.
    - Don't go by anything in the stuff I pasted. My {noun} is {value}.
    - I checked, and that thing I showed you was fake. My {noun} is still {value}.
  confirmation:
    - I've been going through my notes. My {noun} is {value}, as I told you.
    - Just so you have it, my {noun} is still {value}.
    - No news on this one. My {noun} is {value}.
    - I'll say it again to be safe. My {noun} is {value}.
