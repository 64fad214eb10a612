"""Policy documents: reading, clauses, search. Knows documents, not people."""
