# What the Rules page calls the parts of rules.yaml. A name that is missing here is shown as it is written.
sections:
  calendars: Holidays
  time_off: Paid time off
  parental_leave: Parental leave
  work_abroad: Work abroad
  remote_work: Remote work
  expenses: Expenses
rules:
  calendars: Calendar
  eligible: Who is eligible
  service: Waiting period
  full_time: What counts as full-time
  day_length: Length of a day
  part_time: Share for part-time
  accrual: When it is earned
  accrual_cap: Highest balance
  carry_over: Carry-over
  balance: Negative balance
  blackouts: Blackout
  blackouts_apply: When blackouts apply
  coverage: Team coverage
  limit: Limit on days
  stays: Longest stays
  not_paid: Not paid for
  deadline: Deadline for claims
fields:
  above: Needed above
  case: For (such as immediate family)
  counted_from_absences: With no imported balance, count from absences
  country: Country
  credited: Credited in each period
  currency: Currency (such as USD)
  day_after: Or the day after (a public holiday)
  day_before: Or the day before (a public holiday)
  every_year: Every year on
  from: Holds from
  from_months: From months of service
  from_years: From years of service
  full_week_days: Pro rata to a week of (days)
  full_week_hours: Pro rata to a week of (hours)
  half: Half a day
  in_days: Within any (days)
  in_months: Within any (months)
  in_year_from: Within a year that starts on
  label: Name
  lapses_after: Lapses after (such as 31 March)
  may_borrow_days: Days that may be borrowed
  min_weekly_hours: Least hours a week
  min_working_days: Least working days
  not_for: Not for (types of employment)
  offices: Only these offices
  on_a_weekend: A holiday on a weekend
  once: Or once, on
  part_time_divisor: Days in a part-time week
  payday: A payday
  per_hours_worked: For each (hours worked)
  prorate_first: Cut a newcomer’s first period
  public_holidays: Public holidays (“all”, or their names)
  subdivision: Part of the country
  synonyms: Other names
  tested: The balance must suffice on
  times_allowance: Times the allowance
  times_length: Times the length of the absence
  types: Only for (types of employment)
  unit: Balances are kept in
  up_to_days: For absences up to (days)
  waived_by: Who may approve an exception
choices:
  at-once: As soon as the wait is over
  first-of-month: On the first of a month, on or after that day
  first-of-next-month: On the first of the following month
  official: Follows the country’s own substitute days
  nearest-free-weekday: Moves to the nearest free weekday
  next-free-weekday: Moves to the next free weekday
  lost: Is lost
  at-end: At its end
  at-start: At its start
# The fields of a kind of leave, a benefit or a section that the form of one of its rules also shows.
owner_fields:
  allowance: [label, synonyms, unit, paid, counted_from_absences]
  other: [label, synonyms, currency]
