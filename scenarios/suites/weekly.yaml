name: weekly
description: 30 personas over 20 sessions, for a scheduled run.
generate: {version: 1, personas: 30, sessions: 20, checkpoints: [1, 5, 10, 15, 20]}
