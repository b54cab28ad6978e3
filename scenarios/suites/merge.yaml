name: merge
description: 11 personas over 20 sessions, with several lines to a message, for a merge gate.
generate:
  version: 1
  personas: 11
  sessions: 20
  checkpoints: [2, 20]
  turns: 11
  pack: 6
  probes: 11
  untold: 2
  requests: 1
