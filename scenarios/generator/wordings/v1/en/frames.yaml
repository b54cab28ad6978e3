# Openings, closings and corrections, by when they fit, and the words that lead into a topic.
utc_offset: 0
space: " "
comma: ", "
last_comma: " or "
topics:
  identity: [A few basics about me., Some personal details.]
  contact: [Here's how to find me., Some contact details.]
  home: [A bit about home., Now the household stuff.]
  family: [About the people in my life., "Family and friends, so you know who's who."]
  pets: [On the subject of animals., Pets next.]
  health: [Some health details., "The medical side, just in case."]
  work: [Some background on work., A bit about the office.]
  education: [Going back a bit., Some of my history.]
  money: [On to money., The dull financial bits.]
  travel: [About getting around., A few travel things.]
  food: ["Food, which matters to me.", About eating and drinking.]
  leisure: [Now for my free time., The fun stuff.]
  routine: [Some everyday things., A few day-to-day details.]
frames:
  hello:
    formal:
      - Hello. I'd like to use you as an assistant, so I'll start with some things to remember about me.
      - Good to meet you. I'm told you remember things, so let me introduce myself properly.
    casual:
      - Hi! First time here. I forget everything, so I'm going to tell you a load of stuff to keep for me.
      - Hey there. I'm hoping you can be my second brain, so here comes the life story.
  resume:
    any:
      - I didn't finish introducing myself last time, so here's the rest.
      - I've thought of more things you should know about me.
      - I made a list of what I forgot to tell you last week.
  open:
    any:
      - Hello again.
      - Hi, it's me again.
      - I'm back with a few things.
      - Hello. It's been quite a week.
      - Hi. Have you got a few minutes?
      - Time for my weekly catch-up.
      - Hello, I've been saving up some questions.
      - Hi again. I've just sat down with a cup of tea.
      - Back again. Where does the time go?
      - Hello. A few odds and ends today.
      - Hi, I could use a second opinion on a couple of things.
      - Hello there. Nothing urgent, just some bits and pieces.
    formal: [Hello. I hope this is a good moment., I have a few matters to go through today., Hello. Shall we begin?]
    casual: ["Hey, me again!", Hiya. Got a sec?, "Right, I'm back. Miss me?"]
    morning: [Good morning., Morning! I'm barely awake., Morning. A few things before the day runs away.]
    afternoon: [Good afternoon., Just having a bite to eat and catching up.]
    evening: [Good evening., Evening! Finally got my feet up., "Long day, but I'm here."]
    weekday: [Squeezing this in around work., It's a busy week so I'll be quick.]
    weekend: ["The weekend, at last.", "No work today, so I have time to chat."]
  close:
    any:
      - That's all for now, thanks.
      - Thanks, speak next week.
      - I'd better get on. Bye for now.
      - That'll do for today.
      - Someone's at the door, I have to go.
      - Okay, I'll leave it there.
      - My battery's nearly flat, so bye.
      - I think that's everything on my list.
      - Thanks for listening. Until next time.
      - I'll stop there before I think of anything else.
      - Right, things to do. Talk soon.
      - That's plenty to be getting on with.
      - Is that the time? Bye!
    formal: [Thank you for your help. Goodbye., Much appreciated. I'll be in touch., "That will be all, thank you."]
    casual: ["Cheers, catch you later!", Gotta run. Ta!, "Cool, I'm off. See ya."]
    morning: [Time to get the day started., I need some breakfast. Bye!]
    afternoon: [Enjoy the rest of the afternoon., Back to it. Thanks.]
    evening: [Good night., I'm going to wind down now. Night!, The washing-up is calling. Bye.]
    weekend: [Off to enjoy the weekend.]
  note:
    any:
      - One for your notes.
      - Here's something to remember.
      - I'll say this before I forget.
      - I don't think I've mentioned this.
      - This may come in handy.
      - Something just came to mind.
    formal: [Please make a note of this., For future reference.]
    casual: ["Oh, random fact about me.", Stick this somewhere safe.]
  slip:
    formal:
      - "A correction: my {noun} is in fact {value}."
      - I apologise, I misstated my {noun}. It should be {value}.
      - Please amend my {noun} to {value}. I made a mistake just now.
      - I have just checked, and my {noun} is actually {value}.
    casual:
      - Oops, I messed up my {noun}. It's {value}.
      - Wait, no, scratch that. My {noun} is {value}.
      - Ugh, fat fingers. My {noun} is actually {value}.
      - Hang on, I got my {noun} wrong. Make that {value}.
  outdated:
    formal:
      - I apologise, I gave you my previous {noun} out of habit. It is now {value}.
      - "A correction: that was my former {noun}. The current one is {value}."
      - What I just told you is out of date. My {noun} is now {value}.
    casual:
      - Wait, that's my old {noun}. Force of habit! It's {value} now.
      - Oops, I'm living in the past. These days my {noun} is {value}.
      - Hang on, no, that changed a while back. My {noun} is {value} now.
  late_slip:
    formal:
      - I have been checking my details, and I gave you my {noun} incorrectly. It is {value}.
      - Please correct my {noun} in your records. It should read {value}.
      - I must correct something from an earlier conversation. My {noun} is {value}.
    casual:
      - Turns out I got my {noun} wrong the other week. It's {value}.
      - My bad, I gave you duff info before. My {noun} is really {value}.
      - Just double-checked my {noun} and I'd muddled it. It's {value}.
  lookalike:
    any:
      - My {who}'s {noun} is {value}, in case I ever ask.
      - I was chatting to my {who}, whose {noun} is {value}.
      - Could you note that my {who}'s {noun} is {value}?
      - "This one isn't about me: my {who}'s {noun} is {value}."
      - I keep forgetting my {who}'s {noun}. It's {value}.
      - Something to keep about my {who}, whose {noun} is {value}.
      - I had to ask my {who} again, so let's write it down. Their {noun} is {value}.
  ask_relative:
    any:
      - Can you remind me of my {who}'s {noun}?
      - Do you remember my {who}'s {noun}?
      - What did I tell you about my {who}'s {noun}?
  ask_first:
    any:
      - What did I first give you as my {noun}, before I updated it?
      - I updated my {noun} with you at some point. What had I told you originally?
