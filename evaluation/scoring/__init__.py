"""`hrdesk eval`: labelled questions, asked through the real loop and scored by rules."""
