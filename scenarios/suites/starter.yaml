name: starter
description: 5 personas over 8 sessions, for a first look.
generate: {version: 1, personas: 5, sessions: 8, checkpoints: [1, 4, 8]}
