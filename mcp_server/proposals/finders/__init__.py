"""Each finder reads the sentences of one clause, and yields the rules that they seem to state."""

from mcp_server.proposals.finders import abroad, benefits, expenses, leave, parental

FINDERS = (leave.find, parental.find, benefits.find, expenses.find, abroad.find)
