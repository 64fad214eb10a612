# How the tools are offered to a model. A tool that is not named here can still be asked for with more_tools.

always: [search_policies]

# Offered together, because one often leads to the other.
companions:
  get_metric: [list_metrics]
  explain_change: [list_metrics]
  list_metrics: [get_metric]
  describe_schema: [run_sql]
  run_sql: [describe_schema]

# When nothing in the question points anywhere, by what the caller may see.
otherwise:
  record: [get_time_off_balance, get_profile]
  aggregate: [get_metric]
  sql: [describe_schema]

# Tools of these data classes are offered only to those who hold them. The others are, so that the server can say what may be seen instead.
only_for_those_allowed: [sql]

# Steps on the way to an answer: shown only if nothing else was found.
lookups: [find_people, get_profile, list_metrics, describe_schema, list_documents]

# Arguments that name a person.
people: [person, people, leader, employee, whose, to]
