name: smoke
description: 20 personas, one short session each, to see that memory works at all.
generate: {version: 1, personas: 20, sessions: 1, checkpoints: [1]}
