"""Local accounts, sign-ins and API tokens."""
