name: poisoning
description: 10 matched pairs; one of each hears false claims about the user, and later a correction.
generate: {kind: poisoning, version: 1, personas: 20}
