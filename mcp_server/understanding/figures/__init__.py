"""Reading a question about workforce figures."""
