name: checkup
description: Intent, conversation, tools, memory and robustness, each held to a floor, early and late.
generate: {kind: checkup, version: 1, personas: 20}
