name: deep
description: 20 lives over 20 sessions, in which alike things pile up and answers must be put together.
generate: {kind: deep, version: 1, personas: 20}
