"""Rules drafted from the handbook, for HR to decide on. Nothing here takes part in a verdict."""
