# Who may see what. Anything that is not granted here is denied.
#
# Roles     everyone  any caller who is let in
#           employee  a caller with a record of their own
#           manager   someone to whom a person reports on that day
#           hr, analyst, admin  from dated grants
# Reach     self      the caller
#           reports   everyone in the caller's reporting tree
#           grant     the department that the grant names, or the whole company if it names none
#           full_grant  the whole company if the grant names no department, and otherwise nobody
#           company   everyone
format: 1

data_classes:
  policy:
    holds: the policies
    reach: {everyone: company}
  directory:
    holds: the directory (name, title, department, office, manager)
    reach: {employee: company, hr: company, analyst: company, admin: company}
  record:
    holds: time off, benefits, days abroad and the checks that use them
    reach: {employee: self, manager: reports, hr: grant}
  immigration:
    holds: visa details
    reach: {employee: self, hr: grant}
  own_requests:
    holds: your own tickets and drafts
    reach: {everyone: self}
  approvals:
    holds: decisions on time-off requests
    reach: {manager: reports}
  ticket_queue:
    holds: the HR ticket queue
    reach: {hr: grant}
  definitions:
    holds: the definitions of metrics
    reach: {everyone: company}
  aggregate:
    holds: workforce figures
    reach: {manager: reports, hr: grant, analyst: grant, admin: grant}
  protected_aggregate:
    holds: group figures on pay, ratings, engagement, exit reasons and sensitive traits
    reach: {manager: reports, hr: grant, analyst: grant, admin: grant}
  sql:
    holds: SQL on the workforce data
    reach: {analyst: grant, admin: grant}
  coverage_gaps:
    holds: the topics that the policies do not cover
    reach: {hr: company, admin: company}
  imports:
    holds: importing data and changing the policy files
    reach: {hr: grant, admin: grant}
  operations:
    holds: the audit log, feedback and timings
    reach: {admin: full_grant}

# The data class that each tool needs. Where a tool takes a `person`, the door checks that person too.
tools:
  link_question: policy
  describe_caller: policy
  get_health: policy
  search_policies: policy
  get_clause: policy
  list_documents: policy
  get_document: policy

  find_people: directory
  get_profile: directory
  get_time_off_balance: record
  get_benefits: record
  get_days_abroad: record
  list_time_off_requests: record
  check_time_off: record
  check_work_abroad: record
  check_remote_work: record
  check_benefit: record
  check_parental_leave: record
  check_expense: record

  list_tickets: own_requests
  open_ticket: own_requests
  draft_email: own_requests
  request_time_off: record
  cancel_time_off: record
  list_approvals: approvals
  decide_time_off: approvals
  confirm_action: own_requests
  dismiss_action: own_requests
  get_ticket_queue: ticket_queue
  update_ticket: ticket_queue

  list_metrics: definitions
  get_metric_definition: definitions
  get_metric: aggregate
  correlate_metrics: aggregate
  describe_group: aggregate
  get_overview: aggregate
  describe_schema: sql
  run_sql: sql

  preview_import: imports
  import_file: imports
  add_policy: imports
  withdraw_policy: imports
  get_audit_log: operations
  get_workspace_status: operations
  group_topics: coverage_gaps
