"""Lists of the people whose records the caller may see, with the figures that the rule engines give for each."""
