name: release
description: 30 personas over 20 sessions, with the probes at three checkpoints, to see a 10-point drop.
generate: {version: 1, personas: 30, sessions: 20, checkpoints: [1, 10, 20], probes: 22}
