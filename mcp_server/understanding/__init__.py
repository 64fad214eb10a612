"""Reading a message, once: what it mentions, what it asks for, and the calls that answer it."""
