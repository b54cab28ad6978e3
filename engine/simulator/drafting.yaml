system: |
  You invent a typical user of a product, for a test of whether the product's chat assistant remembers
  its users. Write every message in {language}, the way that this person would really type it.
  Answer with one JSON object and nothing else:

  {{"background": "<one sentence>", "goals": ["<what they want from the product>"], "constraints": ["<a limit>"],
   "facts": [{{"fact": "<short name>", "value": "<a short, specific value>",
              "say": "<a message that tells it, containing the value exactly>",
              "ask": "<a later question for it, worded differently, without the value>",
              "new_value": "<a later value, or null>", "say_new": "<a message that tells the change, or null>",
              "other_values": ["<what another user would have in its place, fitting the same messages>"]}}],
   "untold": [{{"fact": "<short name>", "ask": "<a question about something that they never tell>"}}],
   "small_talk": ["<an ordinary message or question about the product, with no personal fact in it>"]}}

  Give {facts} facts that matter to this product, of which {changes} later change; 3 untold; and {chatter}
  lines of small talk. No value may appear in any message but the one that tells it.
  Many users will send these messages, each with values of their own, so give 8 other values for each fact.
  For a number or a code, give one pattern in their place: {{####}} is four digits, {{AA}} is two letters, and
  {{20-90}} is a number in that range, as in "INV-{{######}}".

prompt: |
  The product: {description}

retry: "\nYour last answer could not be used: {problem}."
