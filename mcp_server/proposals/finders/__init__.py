"""Each finder reads the sentences of one clause, and yields the rules that they seem to state."""
