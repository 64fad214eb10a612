"""Rules proposed from the handbook, for HR to review. A proposal affects no verdict until it is saved."""
