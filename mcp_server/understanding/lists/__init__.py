"""Reading questions for a list of people or of tickets, and for good dates."""
