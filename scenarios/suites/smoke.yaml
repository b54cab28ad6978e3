name: smoke
description: 20 personas, one short session each, for a merge gate.
generate: {version: 1, personas: 20, sessions: 1, checkpoints: [1]}
