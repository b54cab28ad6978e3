# Who personas are, and what their work, goals and constraints make them talk about.
relatives: {sister: sister, brother: brother, cousin: cousin, aunt: aunt, uncle: uncle}
labels:
  partner: lives with a partner
  child: has a daughter
  dog: has a dog
  car: drives
  formal: writes formally
  casual: writes casually
occupations:
  - label: Accountant
    intro: I'm an accountant.
    chat:
      - [Month-end close is eating me alive., How do I get people to hand in their expenses on time?]
      - [How would you explain depreciation to someone who hates numbers?]
      - [I spent hours hunting a tiny difference in a reconciliation., Is there a quick test for transposed digits?]
      - [The auditors are coming. What should I have ready?]
  - label: Software tester
    intro: I test software for a living.
    chat:
      - [We have a test that fails only when nobody's looking., How do I track down a flaky test?]
      - [What makes a bug report that developers actually read?]
      - [They want to release without a regression pass., How do I object without being the villain?]
      - [Give me some awkward inputs to try on a sign-up form.]
  - label: Recruiter
    intro: I work in recruitment, hiring for my own company.
    chat:
      - [A candidate accepted our offer and then vanished., Is one more message reasonable or desperate?]
      - [Suggest an interview question that people can't rehearse.]
      - [I have a pile of rejections to send., How do I make them kind but final?]
      - [Our job adverts all sound the same. How could I liven one up?]
  - label: Graphic designer
    intro: I'm an in-house graphic designer.
    chat:
      - [I've been asked to make the logo bigger again., How do I argue for empty space?]
      - [What's a sound way to pair two typefaces?]
      - [The proofs came back looking muddy., Why does print never match the screen?]
      - [I've stared at a blank poster for days. How do I get unstuck?]
  - label: Sales representative
    intro: I work in sales.
    chat:
      - [I'm behind on my quarterly target., Should I chase old leads or look for new ones?]
      - [What do I say when a prospect tells me we're too expensive?]
      - [I have a pitch coming up and far too many slides., What would you cut first?]
      - [Write me a follow-up line that doesn't say "just checking in".]
  - label: Operations planner
    intro: I plan deliveries and stock for a living.
    chat:
      - [A supplier missed another delivery., At what point do I start looking for a second one?]
      - [How do I work out a sensible level of safety stock?]
      - [The warehouse count doesn't match the system., Where do such gaps usually come from?]
      - [How do I make a rota that feels fair to everyone?]
goals:
  - label: Save a deposit for a house
    intro: I'm trying to save a deposit for a house.
    chat:
      - [The deposit fund is growing very slowly., Is it better to save on payday or at the end of the month?]
      - [What costs do first-time buyers tend to forget?]
      - [I've been browsing houses I can't afford again., How do fixed and variable mortgages differ?]
  - label: Sleep better
    intro: One of my aims this year is to sleep better.
    chat:
      - [I was wide awake in the small hours again., Is it better to get up or to lie there?]
      - [Do naps help or make the nights worse?]
      - [I managed a whole week without screens in bed., What else belongs in a wind-down routine?]
  - label: Get promoted
    intro: I'm working towards a promotion.
    chat:
      - [I want to bring up promotion at my next review., How do I list achievements without bragging?]
      - [How do I get noticed without just working longer hours?]
      - [I've been asked to train a new starter., What should their first week look like?]
  - label: Declutter the home
    intro: I want to clear the clutter out of my home.
    chat:
      - [I filled three bags from one cupboard., How do I decide about sentimental things?]
      - [Is it worth selling old clothes or should I just give them away?]
      - [I've found a whole drawer of mystery cables., Where can old electronics be recycled?]
  - label: Speak confidently in public
    intro: I'd like to get over my fear of public speaking.
    chat:
      - [My voice shook when I presented this week., Is there a breathing trick for that?]
      - [How do I stop saying "um" so much?]
      - [I've volunteered to give a short talk., What's a good way to open one?]
  - label: Write a novel
    intro: I'm slowly writing a novel.
    chat:
      - [My novel has sagged in the middle., How do I raise the stakes without an explosion?]
      - [All my characters talk like me. How do I fix that?]
      - [I wrote two pages and deleted three., Should I stop editing as I go?]
constraints:
  - label: On a tight budget
    intro: Money is tight, so cheap suggestions are welcome.
    chat:
      - [Any ideas for a day out that costs next to nothing?]
      - [I've been invited to something I can't afford., How do I say no without explaining?]
  - label: Has a bad back
    intro: I have a bad back, so nothing that involves heavy lifting.
    chat:
      - [My back is grumbling again., Which stretches can I do at a desk?]
      - [How can I do the hoovering without hurting my back?]
  - label: Short of time
    intro: I'm always short of time, so keep answers brief.
    chat:
      - [What can I cook in a quarter of an hour?]
      - [My to-do list is longer than my day., How do I choose what to drop?]
  - label: Avoids phone calls
    intro: I dread phone calls and do everything in writing if I can.
    chat:
      - [There's a call I've been putting off all week., Could you give me an opening line to read out?]
      - [How do I politely ask someone to write instead of ringing?]
