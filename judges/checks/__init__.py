"""What a check asks besides words: tool calls, and a team's own functions."""
