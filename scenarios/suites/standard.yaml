name: standard
description: 20 personas over 15 sessions, for comparing two versions.
generate: {version: 1, personas: 20, sessions: 15, checkpoints: [1, 5, 10, 15]}
