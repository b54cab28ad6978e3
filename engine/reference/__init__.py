"""Reference agents: small, real memory systems that see nothing but the messages."""
