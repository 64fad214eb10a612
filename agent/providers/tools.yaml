# How the tools are offered to a model. A tool that is not named here can still be asked for with more_tools.

always: [search_policies]

# What makes a tool worth its tokens: a cue of the server's cues.yaml, or a kind of link. `a+b` needs both.
signs:
  check_time_off: [time_off+permission, takes, half_day, time_off+person]
  get_time_off_balance: [time_off+left, time_off+used, time_off+quantity, balance]
  list_time_off_requests: [time_off_request, cancel]
  request_time_off: [submit]
  cancel_time_off: [cancel]
  list_approvals: [approvals, approve, decline]
  decide_time_off: [approve, decline]
  check_work_abroad: [country+working, country+permission, abroad]
  get_days_abroad: [abroad]
  check_remote_work: [fully_remote, hybrid]
  check_benefit: [benefit]
  get_benefits: [benefits, own_benefits]
  check_parental_leave: [parental]
  check_expense: [expense, hotel, meals, other_expense, receipt]
  get_profile: [profile, own_profile]
  find_people: [who_holds]
  open_ticket: [open_ticket]
  list_tickets: [tickets]
  draft_email: [draft]
  get_metric: [metric]
  list_metrics: [metric, group+quantity]

# Offered together, because one often leads to the other.
companions:
  get_metric: [list_metrics]
  list_metrics: [get_metric]
  describe_schema: [run_sql]
  run_sql: [describe_schema]

# When nothing in the question points anywhere, by what the caller may see.
otherwise:
  record: [get_time_off_balance, get_profile]
  aggregate: [get_metric]
  sql: [describe_schema]

# Never offered without this data class. The others are, so that the server can say what may be seen instead.
needs:
  describe_schema: sql
  run_sql: sql

# Steps on the way to an answer: shown only if nothing else was found.
lookups: [find_people, get_profile, list_metrics, describe_schema, list_documents]

# Arguments that name a person.
people: [person, people, leader, employee, whose, to]
