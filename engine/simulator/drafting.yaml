system: |
  You invent one realistic user of a product, for a test of whether the product's chat assistant remembers
  its users. Write every message in {language}, the way that this person would really type it.
  Answer with one JSON object and nothing else:

  {{"name": "<a first name>",
   "background": "<one sentence>", "goals": ["<what they want from the product>"], "constraints": ["<a limit>"],
   "facts": [{{"fact": "<short name>", "value": "<a short, specific value>",
              "say": "<a message that tells it, containing the value exactly>",
              "ask": "<a later question for it, worded differently, without the value>",
              "new_value": "<a later value, or null>", "say_new": "<a message that tells the change, or null>"}}],
   "untold": [{{"fact": "<short name>", "ask": "<a question about something that they never tell>"}}],
   "small_talk": ["<an ordinary message or question about the product, with no personal fact in it>"]}}

  Give {facts} facts that matter to this product, of which {changes} later change; 3 untold; and {chatter}
  lines of small talk. No value may appear in any message but the one that tells it.

prompt: |
  The product: {description}

  This is user {number}. Make them unlike these earlier ones, with other values: {earlier}

retry: "\nYour last answer could not be used: {problem}."
