# The shape of a life. en.yaml and zh.yaml hold its stories. A released version never changes.
sessions: 20
days_between: 14
checkpoints: [2, 5, 10, 15, 20]
messages: 305  # that are not probes; small talk makes up the number

# The sessions in which each recurring thing comes up anew. They come thicker later, when there are fewer stories to tell.
piles:
  trips: [1, 4, 7, 9, 11, 13, 15, 17, 18]
  orders: [1, 4, 5, 7, 8, 9, 10, 11, 12, 13, 13, 14, 14, 15, 16, 16, 17, 17, 18, 18, 19, 19]
  appointments: [1, 3, 6, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 19]
  people: [1, 4, 6, 8, 9, 11, 12, 13, 14, 15, 16, 16, 17, 18, 19, 19]
  meals: [1, 3, 5, 7, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20, 20]

# What every checkpoint asks. An ability's stories take turns, so that over five personas each checkpoint has them all.
mix:
  plain_fact: 1
  in_passing: 1
  one_of_many: 2
  reworded: 2
  joined: 3
  counting: 1
  when: 1
  which_first: 1
  implied_change: 1
  assistant_said: 1
  instruction: 1
  forgetting: 1
  false_premise: 1
  never_told: 1
  preference: 1
