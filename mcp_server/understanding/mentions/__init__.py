"""What a message names, looked up in the company's own data."""
