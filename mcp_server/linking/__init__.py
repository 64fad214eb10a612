"""Finding what a question mentions."""
