# Every metric, defined once. docs/metrics.md is generated from this file.
#
# formula     the definition in words
# value       the same as arithmetic on the measures of model.yaml; dividing by zero gives no value
# timing      point: read on one day; period: counted over a range of days
# breakdowns  dimensions, or sets of them, that it can be filtered and grouped by
# needs       keys of `needs` in model.yaml: what the data must hold
# shows       measures that are given beside the value
# change      how "why did it change?" takes it apart; catalog.py describes this and the other fields
# Raise `version` whenever a change could move a figure.
format: 1

breakdown_sets:
  organisation: [department, team, office, level, job_title, employment_type, work_mode, leader]
  people: [department, team, office, level, job_title, employment_type, work_mode, leader, tenure_band, attributes]
  hires: [department, team, office, level, job_title, employment_type, work_mode, leader, attributes]
  openings: [department, team, office, level, job_title, employment_type, leader]

metrics:
  headcount:
    label: Headcount
    version: 1
    formula: People employed on the day, including those on leave and those whose last day it is.
    value: headcount
    unit: people
    timing: point
    additive: true
    breakdowns: [people]
    current: true
    synonyms: [head count, hc, number of employees, number of people, number of staff, employee count, staff count,
      staff numbers, staffing level, total employees, total staff, workforce size, team size, org size, company size,
      department size, how many people, how many employees, how many staff, how big, how large, people employed,
      people on the payroll, on the books, population, current employees, workforce,
      still here, still with us, still work here]
    examples:
      - What is our headcount?
      - How many people work in Sales?
      - Headcount by office
      - How big was Engineering at the end of 2024?

  active_headcount:
    label: Active headcount
    version: 1
    formula: Headcount without the people who are on long leave that day.
    value: headcount - on_leave
    unit: people
    timing: point
    additive: true
    breakdowns: [people]
    needs: [leaves]
    current: true
    synonyms: [active employees, active staff, active workers, actively working, working headcount,
      headcount excluding leave, headcount without people on leave, not on leave]
    examples:
      - What is our active headcount?
      - Headcount excluding people on leave by department

  fte:
    label: FTE
    version: 1
    formula: >-
      Full-time equivalents: the sum of each person's share of a full week, over the people employed on the day. The
      share is the export's FTE, or else the weekly hours over the commonest full week, and at most 1.
    value: fte
    unit: fte
    decimals: 1
    timing: point
    additive: true
    breakdowns: [people]
    needs: [fte]
    shows: [headcount]
    current: true
    synonyms: [ftes, full-time equivalent, fulltime equivalent, full-time equivalent employees, fte count, fte headcount,
      total fte, whole-time equivalent, wte]
    examples:
      - How many FTEs do we have?
      - FTE by department

  on_leave:
    label: People on leave
    version: 1
    formula: People employed on the day who are on long leave, of any kind.
    value: on_leave
    unit: people
    timing: point
    additive: true
    breakdowns: [people]
    needs: [leaves]
    synonyms: [employees on leave, staff on leave, on long leave, on leave of absence, inactive headcount]
    examples:
      - How many people are on long leave?

  average_headcount:
    label: Average headcount
    version: 1
    formula: The mean of the headcounts on the period's first and last day.
    value: (first_day_headcount + headcount) / 2
    unit: people
    decimals: 1
    timing: period
    breakdowns: [people]
    shows: [first_day_headcount, headcount]
    change: {}
    synonyms: [mean headcount, average number of employees, average staff numbers, average workforce size]
    examples:
      - What was the average headcount in 2025?

  headcount_growth:
    label: Headcount growth
    version: 1
    formula: The change in headcount from the day before the period to its last day, as a share of the earlier figure.
    value: 100 * (headcount - opening_headcount) / opening_headcount
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [people]
    shows: [opening_headcount, headcount]
    change: {base: opening_headcount}
    synonyms: [growth rate, workforce growth, staff growth, team growth, headcount growth rate, fastest growing]
    examples:
      - What was headcount growth in 2025?
      - Which department grew fastest last year?

  hires:
    label: Hires
    version: 1
    formula: Hire dates inside the period, rehires included, each under the group of the first day.
    value: hires
    unit: count
    timing: period
    additive: true
    breakdowns: [hires]
    synonyms: [hire, hired, hiring, new hires, joiners, new joiners, joined, starters, new starters, new starts,
      new employees, new staff, freshers, recruits, recruited, onboarded, brought on, took on, came on board, additions, intake,
      hiring volume]
    examples:
      - How many people did we hire in 2025?
      - New starters by department last quarter
      - Hires by month

  rehires:
    label: Rehires
    version: 1
    formula: Hires in the period of people who had been employed before, as far as the data goes back.
    value: rehires
    unit: count
    timing: period
    additive: true
    breakdowns: [hires]
    needs: [rehires]
    synonyms: [rehired, re-hires, re-hired, boomerangs, boomerang hires, boomerang employees, returning employees,
      returners, rejoiners, rejoined, hired back, hire back]
    examples:
      - How many rehires did we have in 2025?

  rehire_rate:
    label: Rehire rate
    version: 1
    formula: Rehires as a share of all hires in the period.
    value: 100 * rehires / all_hires
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [hires]
    needs: [rehires]
    shows: [rehires, all_hires]
    change: {base: all_hires, successes: rehires}
    synonyms: [boomerang rate, re-hire rate]
    examples:
      - What share of hires were rehires?

  internal_moves:
    label: Internal moves
    version: 1
    formula: >-
      Changes of team in the period, or of department where no team is recorded, each under the group that was joined.
      A whole team that passes to another department has not moved.
    value: internal_moves
    unit: count
    timing: period
    additive: true
    breakdowns: [people]
    needs: [job_history]
    change: {base: (first_day_headcount + headcount) / 2, events: internal_moves}
    synonyms: [transfers, internal transfers, lateral moves, internal movers, moved internally, transferred internally,
      internal job changes]
    examples:
      - How many internal moves were there in 2025?

  department_moves:
    label: Moves between departments
    version: 1
    formula: The internal moves of the period that took someone to another department, each under the group that was joined.
    value: department_moves
    unit: count
    timing: period
    additive: true
    breakdowns: [people]
    needs: [job_history]
    synonyms: [department transfers, department changes]
    examples:
      - How many people changed department in 2025?

  internal_mobility:
    label: Internal mobility
    version: 1
    formula: Internal moves in the period as a share of average headcount (the mean of its first and last day).
    value: 100 * internal_moves / ((first_day_headcount + headcount) / 2)
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [people]
    needs: [job_history]
    shows: [internal_moves, first_day_headcount, headcount]
    change: {base: (first_day_headcount + headcount) / 2, events: internal_moves}
    synonyms: [internal mobility rate, mobility rate, transfer rate, internal move rate]
    examples:
      - What is our internal mobility rate?

  exits:
    label: Exits
    version: 1
    formula: Last days of employment inside the period, each under the group of that last day.
    value: exits
    unit: count
    timing: period
    additive: true
    breakdowns: [people, exit_type, exit_reason]
    needs: [exit_date]
    change: {base: (first_day_headcount + headcount) / 2, events: exits}
    synonyms: [exit, exited, leavers, departures, departed, terminations, terms, separations, people left, employees left,
      left the company, how many left, people lost, did we lose, offboarded, attrition count]
    examples:
      - How many people left in 2025?
      - Departures by department
      - Leavers by quarter

  voluntary_exits:
    label: Voluntary exits
    version: 1
    formula: Exits in the period that were the employee's own choice.
    value: voluntary_exits
    unit: count
    timing: period
    additive: true
    breakdowns: [people]
    needs: [exit_date, exit_type]
    change: {base: (first_day_headcount + headcount) / 2, events: voluntary_exits}
    synonyms: [resignations, resigned, quits, quit, voluntary leavers, voluntary departures, voluntary terminations,
      voluntary separations, left voluntarily, chose to leave, handed in their notice]
    examples:
      - How many people resigned in 2025?
      - Resignations by department

  involuntary_exits:
    label: Involuntary exits
    version: 1
    formula: Exits in the period that were the company's decision.
    value: involuntary_exits
    unit: count
    timing: period
    additive: true
    breakdowns: [people]
    needs: [exit_date, exit_type]
    change: {base: (first_day_headcount + headcount) / 2, events: involuntary_exits}
    synonyms: [dismissals, dismissed, fired, firings, let go, sacked, involuntary leavers, involuntary departures,
      involuntary terminations, involuntary separations, terminated for cause, left involuntarily]
    examples:
      - How many people were let go in 2025?

  attrition:
    label: Attrition
    version: 1
    formula: Exits in the period as a share of average headcount (the mean of its first and last day). Not annualised.
    value: 100 * exits / ((first_day_headcount + headcount) / 2)
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [people, exit_type]
    needs: [exit_date]
    shows: [exits, first_day_headcount, headcount]
    change: {base: (first_day_headcount + headcount) / 2, events: exits}
    synonyms: [attrition rate, turnover, turnover rate, staff turnover, employee turnover, labour turnover, churn,
      churn rate, exit rate, leaver rate, leaving rate, departure rate, separation rate, termination rate, term rate, wastage,
      total attrition, overall attrition, losing people]
    examples:
      - What was attrition in 2025?
      - Which department has the highest turnover?
      - Attrition in Engineering by year
      - What share of people left last year?

  voluntary_attrition:
    label: Voluntary attrition
    version: 1
    formula: Voluntary exits in the period as a share of average headcount (the mean of its first and last day). Not annualised.
    value: 100 * voluntary_exits / ((first_day_headcount + headcount) / 2)
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [people]
    needs: [exit_date, exit_type]
    shows: [voluntary_exits, first_day_headcount, headcount]
    change: {base: (first_day_headcount + headcount) / 2, events: voluntary_exits}
    synonyms: [voluntary attrition rate, voluntary turnover, voluntary turnover rate, voluntary churn, quit rate,
      quits rate, resignation rate, voluntary exit rate, voluntary leaver rate, voluntary termination rate]
    examples:
      - What was voluntary attrition in Sales in 2025?
      - Quit rate by office
      - What share of people resigned?

  involuntary_attrition:
    label: Involuntary attrition
    version: 1
    formula: Involuntary exits in the period as a share of average headcount (the mean of its first and last day). Not annualised.
    value: 100 * involuntary_exits / ((first_day_headcount + headcount) / 2)
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [people]
    needs: [exit_date, exit_type]
    shows: [involuntary_exits, first_day_headcount, headcount]
    change: {base: (first_day_headcount + headcount) / 2, events: involuntary_exits}
    synonyms: [involuntary attrition rate, involuntary turnover, involuntary turnover rate, involuntary churn,
      dismissal rate, firing rate, involuntary exit rate, involuntary termination rate]
    examples:
      - What was involuntary attrition in 2025?
      - Dismissal rate by department

  annualised_attrition:
    label: Annualised attrition
    version: 1
    formula: >-
      Exits as a share of mean month-end headcount, times 12 over the months in the period. A part of a month counts
      by its days, and the period's last day stands in for a month end that it does not reach.
    value: 100 * exits / (month_end_total / readings) * 12 / months
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [people, exit_type]
    needs: [exit_date]
    shows: [exits]
    change: {base: month_end_total / readings, events: exits}
    synonyms: [annualized attrition, annualised turnover, annualized turnover, annualised attrition rate,
      annualized attrition rate, annualised churn, attrition run rate, run-rate attrition]
    examples:
      - What is annualised attrition this year?
      - Annualized turnover by quarter

  regretted_exits:
    label: Regretted exits
    version: 1
    formula: Exits in the period that the records mark as regretted.
    value: regretted_exits
    unit: count
    timing: period
    additive: true
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [exit_date, regretted]
    shows: [headcount]  # so that a group with none is listed, and hidden, like a group with few
    at_least_five: [regretted_exits]
    change: {base: (first_day_headcount + headcount) / 2, events: regretted_exits}
    synonyms: [regretted leavers, regrettable exits, regrettable leavers, regretted losses, regrettable losses,
      regretted departures, regrettable departures, regretted terminations, regretted resignations]
    examples:
      - How many regretted exits did we have in 2025?

  regretted_attrition:
    label: Regretted attrition
    version: 1
    formula: Exits that the records mark as regretted, as a share of average headcount (the mean of the period's first and last day).
    value: 100 * regretted_exits / ((first_day_headcount + headcount) / 2)
    unit: percent
    decimals: 1
    timing: period
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [exit_date, regretted]
    shows: [regretted_exits, first_day_headcount, headcount]
    at_least_five: [regretted_exits]
    change: {base: (first_day_headcount + headcount) / 2, events: regretted_exits}
    synonyms: [regrettable attrition, regretted turnover, regrettable turnover, regretted attrition rate, regret rate,
      unwanted attrition, unwanted turnover, regretted churn]
    examples:
      - What was regretted attrition in 2025?

  regretted_share:
    label: Regretted share of exits
    version: 1
    formula: Exits that the records mark as regretted, as a share of all exits in the period.
    value: 100 * regretted_exits / exits
    unit: percent
    decimals: 1
    timing: period
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [exit_date, regretted]
    shows: [regretted_exits, exits]
    at_least_five: [regretted_exits]
    change: {base: exits, successes: regretted_exits}
    synonyms: [regretted share]
    examples:
      - What share of exits were regretted?

  first_year_attrition:
    label: First-year attrition
    version: 1
    formula: >-
      The share of the people hired in the period whose last day came before their first anniversary. Only hires whose
      anniversary fell by the data date count, each under the group of their first day.
    value: 100 * left_in_first_year / hired_a_year_ago
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [hires]
    needs: [exit_date]
    shows: [left_in_first_year, hired_a_year_ago]
    waits_days: 365
    change: {base: hired_a_year_ago, successes: left_in_first_year}
    synonyms: [first-year turnover, first-year attrition rate, 1st year attrition, 1st year turnover, year one attrition,
      new hire attrition, new hire turnover, new starter turnover, new joiner attrition, early attrition, early turnover,
      first-year leavers, first-year exits, first-year churn]
    examples:
      - What is our first-year attrition?
      - What share of 2024's hires left within a year?

  voluntary_first_year_attrition:
    label: Voluntary first-year attrition
    version: 1
    formula: >-
      The share of the people hired in the period who left by choice before their first anniversary. Only hires whose
      anniversary fell by the data date count, each under the group of their first day.
    value: 100 * quit_in_first_year / hired_a_year_ago
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [hires]
    needs: [exit_date, exit_type]
    shows: [quit_in_first_year, hired_a_year_ago]
    waits_days: 365
    change: {base: hired_a_year_ago, successes: quit_in_first_year}
    synonyms: [first-year quit rate, new hire quit rate]
    examples:
      - What share of new hires resign within a year?

  first_year_retention:
    label: First-year retention
    version: 1
    formula: >-
      The share of the people hired in the period who were still employed on their first anniversary. Only hires whose
      anniversary fell by the data date count, each under the group of their first day.
    value: 100 * (hired_a_year_ago - left_in_first_year) / hired_a_year_ago
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [hires]
    needs: [exit_date]
    shows: [left_in_first_year, hired_a_year_ago]
    waits_days: 365
    change: {base: hired_a_year_ago, successes: left_in_first_year}
    synonyms: [new hire retention, new starter retention, 1st year retention, one-year retention]
    examples:
      - What is new hire retention by department?

  ninety_day_attrition:
    label: 90-day attrition
    version: 1
    formula: >-
      The share of the people hired in the period whose last day fell in their first 90 days. Only hires of at least 90
      days before the data date count, each under the group of their first day.
    value: 100 * left_in_90_days / hired_90_days_ago
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [hires]
    needs: [exit_date]
    shows: [left_in_90_days, hired_90_days_ago]
    waits_days: 90
    change: {base: hired_90_days_ago, successes: left_in_90_days}
    synonyms: [90-day turnover, ninety-day turnover, 90-day attrition rate, 90-day churn]
    examples:
      - What is our 90-day attrition?

  ninety_day_retention:
    label: 90-day retention
    version: 1
    formula: >-
      The share of the people hired in the period who stayed beyond their first 90 days. Only hires of at least 90
      days before the data date count, each under the group of their first day.
    value: 100 * (hired_90_days_ago - left_in_90_days) / hired_90_days_ago
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [hires]
    needs: [exit_date]
    shows: [left_in_90_days, hired_90_days_ago]
    waits_days: 90
    change: {base: hired_90_days_ago, successes: left_in_90_days}
    synonyms: [90-day retention rate]
    examples:
      - What is our 90-day retention?

  cohort_attrition:
    label: Cohort attrition
    version: 1
    formula: The share of the people hired in the period who had left by the data date, each under the group of their first day.
    value: 100 * intake_gone / intake
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [hires]
    needs: [exit_date]
    shows: [intake_gone, intake]
    caveat: Earlier hires have had longer to leave.
    synonyms: [cohort turnover]
    examples:
      - How many of the people hired in 2023 have left?

  voluntary_cohort_attrition:
    label: Voluntary cohort attrition
    version: 1
    formula: The share of the people hired in the period who had left by choice up to the data date, each under the group of their first day.
    value: 100 * intake_quit / intake
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [hires]
    needs: [exit_date, exit_type]
    shows: [intake_quit, intake]
    caveat: Earlier hires have had longer to leave.
    synonyms: [cohort quit rate]
    examples:
      - How many of the people hired in 2023 have resigned?

  cohort_retention:
    label: Cohort retention
    version: 1
    formula: The share of the people hired in the period who had not left by the data date, each under the group of their first day.
    value: 100 * intake_staying / intake
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [hires]
    needs: [exit_date]
    shows: [intake_staying, intake]
    caveat: Earlier hires have had longer to leave.
    synonyms: [cohort survival]
    examples:
      - How many of the people hired in 2023 are still here?

  retention:
    label: Retention
    version: 1
    formula: The share of the people employed on the period's first day who had not left by the end of its last day.
    value: 100 * retained / cohort
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [organisation, tenure_band]
    needs: [exit_date]
    shows: [retained, cohort]
    change: {base: cohort, successes: retained}
    synonyms: [retention rate, staff retention, employee retention, retained, stability index, stay rate]
    examples:
      - What was our retention rate in 2025?
      - Retention by department

  exit_reasons:
    label: Exit reasons
    version: 1
    formula: Exits in the period, counted by the stated reason.
    value: exits
    unit: count
    timing: period
    additive: true
    data_class: protected_aggregate
    breakdowns: [people, exit_type, exit_reason]
    default_group_by: exit_reason
    needs: [exit_date, exit_reason]
    change: {like: exits}
    synonyms: [reasons for leaving, reason for leaving, leaving reasons, why people leave, why people left,
      why are people leaving, why do people quit, why did people leave, termination reasons, departure reasons,
      resignation reasons, attrition reasons, causes of attrition, causes of turnover]
    examples:
      - Why are people leaving?
      - Top exit reasons in Engineering in 2024

  tenure:
    label: Average tenure
    version: 1
    formula: The mean time since the latest hire date, in days over 365.25, of the people employed on the day.
    value: mean_tenure
    unit: years
    decimals: 1
    timing: point
    breakdowns: [people]
    shows: [people_in_service]
    per_person: mean_tenure
    change: {base: people_in_service}
    synonyms: [tenure, mean tenure, length of service, length of employment, years of service, service length, time at the company,
      time with the company, years at the company, been with us, been here, how long people have worked here,
      how long have people been, longevity, most tenured, longest serving]
    examples:
      - What is the average tenure?
      - Average tenure per office
      - How long have people in Sales been with us?

  median_tenure:
    label: Median tenure
    version: 1
    formula: The middle time since the latest hire date, in days over 365.25, of the people employed on the day.
    value: median_tenure
    unit: years
    decimals: 1
    timing: point
    breakdowns: [people]
    shows: [people_in_service]
    per_person: mean_tenure
    change: {like: tenure}
    synonyms: [median length of service, median years of service]
    examples:
      - What is the median tenure in Engineering?

  promotions:
    label: Promotions
    version: 1
    formula: Promotions that took effect inside the period, each under the group of that day.
    value: promotions
    unit: count
    timing: period
    additive: true
    breakdowns: [people]
    needs: [promotions]
    change: {base: (first_day_headcount + headcount) / 2, events: promotions}
    synonyms: [number of promotions, promotion count, promos, how many were promoted, people promoted, promoted]
    examples:
      - How many promotions were there in 2025?

  promotion_rate:
    label: Promotion rate
    version: 1
    formula: Promotions in the period as a share of average headcount (the mean of its first and last day).
    value: 100 * promotions / ((first_day_headcount + headcount) / 2)
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [people]
    needs: [promotions]
    shows: [promotions, first_day_headcount, headcount]
    change: {base: (first_day_headcount + headcount) / 2, events: promotions}
    synonyms: [promo rate, rate of promotion, share promoted, percent promoted, percentage promoted, advancement rate,
      progression rate, upward mobility]
    examples:
      - What was the promotion rate in 2025?
      - What share of Sales got promoted?
      - Promotion rate by office

  average_pay:
    label: Average pay
    version: 1
    formula: The mean annual base pay of the people employed on the day, to the nearest 100.
    value: mean_pay
    unit: money
    decimals: -2
    timing: point
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [pay]
    shows: [people_paid]
    per_person: mean_pay
    change: {base: people_paid}
    synonyms: [pay, salary, salaries, average salary, mean salary, mean pay, compensation, average compensation, comp,
      average base, base pay, base salary, annual pay, annual salary, wages, average wage, earnings, earn on average, paid on average,
      make on average, remuneration, average income, best paid, highest paying]
    examples:
      - What is the average salary in Engineering?
      - Average pay by level
      - How much do people in Sales earn?

  median_pay:
    label: Median pay
    version: 1
    formula: The middle annual base pay of the people employed on the day, to the nearest 100.
    value: median_pay
    unit: money
    decimals: -2
    timing: point
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [pay]
    shows: [people_paid]
    per_person: mean_pay
    change: {like: average_pay}
    synonyms: [median salary, median compensation, median comp, median wage, median earnings, median income,
      median base, median base pay, median base salary, median annual salary, typical salary, typical pay, middle salary]
    examples:
      - What is the median pay?
      - Median salary by department

  total_pay:
    label: Total pay cost
    version: 1
    formula: >-
      The annual base pay of the people employed on the day: their number times their mean pay to the nearest 100.
      Bonuses, benefits and employer's taxes are not included.
    value: people_paid * round(mean_pay, -2)
    unit: money
    timing: point
    additive: true
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [pay]
    shows: [people_paid]
    synonyms: [pay cost, payroll cost, total payroll, annual payroll, payroll spend, payroll bill, salary cost, salary spend,
      salary bill, wage bill, pay bill, paybill, wage cost, total salaries, total salary cost, total base pay, total base salary,
      sum of salaries, staff cost, people cost, labour cost, labor cost, total compensation cost, comp spend]
    examples:
      - What is our total pay cost?
      - Salary bill by department

  pay_gap:
    label: Mean gender pay gap
    version: 1
    formula: >-
      Men's mean annual base pay less women's, as a share of men's, on the day; above zero, men are paid more. Each
      mean is first rounded to 100. It is not adjusted for job or hours, and is not a statutory hourly figure.
    value: 100 * (round(mens_mean_pay, -2) - round(womens_mean_pay, -2)) / round(mens_mean_pay, -2)
    unit: percent
    decimals: 1
    timing: point
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [pay, gender]
    shows: [women_paid, men_paid]
    at_least_five: [women_paid, men_paid]
    synonyms: [gender pay gap, gender gap, wage gap, gender wage gap, salary gap, gender salary gap, mean pay gap, gpg]
    examples:
      - What is our gender pay gap?

  median_pay_gap:
    label: Median gender pay gap
    version: 1
    formula: >-
      Men's median annual base pay less women's, as a share of men's, on the day; above zero, men are paid more. Each
      median is first rounded to 100. It is not adjusted for job or hours, and is not a statutory hourly figure.
    value: 100 * (round(mens_median_pay, -2) - round(womens_median_pay, -2)) / round(mens_median_pay, -2)
    unit: percent
    decimals: 1
    timing: point
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [pay, gender]
    shows: [women_paid, men_paid]
    at_least_five: [women_paid, men_paid]
    synonyms: [median wage gap, median gender gap, median salary gap]
    examples:
      - Median pay gap by department

  pay_quartiles:
    label: Women's share of the upper pay quartile
    version: 1
    formula: >-
      Women and men are ranked by annual base pay on the day, with ties in the order of their ids, and cut into four
      equal parts. The value is women's share of the best-paid part.
    value: 100 * women_in_q4 / (women_in_q4 + men_in_q4)
    unit: percent
    decimals: 1
    timing: point
    layout: quartiles
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [pay, gender]
    shows: &quartiles [women_in_q1, men_in_q1, women_in_q2, men_in_q2, women_in_q3, men_in_q3, women_in_q4, men_in_q4]
    at_least_five: *quartiles
    synonyms: [gender pay quartiles, pay quartile bands, pay gap quartiles]
    examples:
      - Show the pay quartiles by gender

  compa_ratio:
    label: Compa-ratio
    version: 1
    formula: The mean of each person's annual pay over the midpoint of their band; 1.00 is pay at the midpoint.
    value: mean_compa_ratio
    unit: ratio
    decimals: 2
    timing: point
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [pay, band_midpoint]
    shows: [people_banded]
    per_person: mean_compa_ratio
    change: {base: people_banded, spread: compa_ratio_spread}
    synonyms: [compa ratio, comparatio, compa, comp ratio, comparative ratio, band midpoint, pay against band,
      pay relative to band, pay versus midpoint, pay relative to midpoint, position in band, paid below band,
      below midpoint, underpaid]
    examples:
      - What is the compa-ratio in Engineering?
      - Where does pay sit against the band midpoint by office?

  average_rating:
    label: Average rating
    version: 1
    formula: The mean of the performance ratings given in the period, each under the group of its day.
    value: mean_rating
    unit: score
    decimals: 2
    timing: period
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [ratings]
    shows: [people_rated]
    per_person: mean_rating
    change: {base: ratings_given, spread: rating_spread}
    latest_only: {noun: performance rating, value: mean_last_rating, people: people_last_rated, dated_by: rated_on}
    synonyms: [rating, ratings, performance rating, performance ratings, performance score, performance scores,
      average performance, mean rating, review score, review scores, review ratings, appraisal score, perf rating,
      perf score]
    examples:
      - What is the average performance rating?
      - Ratings by department in 2025

  engagement:
    label: Engagement
    version: 1
    formula: The mean of the engagement survey scores given in the period, each under the group of its day.
    value: mean_engagement
    unit: score
    decimals: 2
    timing: period
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [survey]
    shows: [people_surveyed]
    per_person: mean_engagement
    change: {base: responses, spread: engagement_spread}
    latest_only: {noun: engagement score, value: mean_last_engagement, people: people_last_surveyed, dated_by: surveyed_on}
    synonyms: [engagement score, engagement scores, employee engagement, engagement survey, survey score, survey scores,
      survey results, engaged, how engaged, morale, how happy, happiest, employee sentiment]
    examples:
      - What is our engagement score?
      - Engagement by department
      - Which office is least engaged?

  on_improvement_plan:
    label: People on an improvement plan
    version: 1
    formula: People employed on the day who are on a performance improvement plan.
    value: on_improvement_plan
    unit: people
    timing: point
    additive: true
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [improvement_plans]
    shows: [headcount]
    at_least_five: [on_improvement_plan]
    synonyms: [pip count, number of pips, how many pips, active pips]
    examples:
      - How many people are on an improvement plan?

  absence_rate:
    label: Absence rate
    version: 1
    formula: >-
      Working days lost to sick and medical leave, as a share of the period's weekdays times average headcount (the mean
      of its first and last day). An absence counts by its stated amount, at 8 hours a day, or else by its weekdays.
    value: 100 * days_sick / (workdays * (first_day_headcount + headcount) / 2)
    unit: percent
    decimals: 2
    timing: period
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [sickness]
    shows: [first_day_headcount, headcount]
    change: {base: (first_day_headcount + headcount) / 2}
    caveat_without: [sick_leave, "The data holds no short sick leave, so only long medical leave is counted."]
    synonyms: [absenteeism, absenteeism rate, sickness rate, sickness absence, sickness absence rate, sick rate,
      sick leave rate, lost time rate]
    examples:
      - What is our absence rate?

  sick_days:
    label: Total sick days
    version: 1
    formula: Working days lost to sick and medical leave in the period, counted as in the absence rate.
    value: days_sick
    unit: days
    decimals: 1
    timing: period
    additive: true
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [sick_leave]
    shows: [headcount]
    synonyms: [days lost to sickness]
    examples:
      - How many days were lost to sickness in 2025?

  sick_days_per_person:
    label: Sick days per person
    version: 1
    formula: Sick days in the period over average headcount (the mean of its first and last day).
    value: days_sick / ((first_day_headcount + headcount) / 2)
    unit: days
    decimals: 1
    timing: period
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [sick_leave]
    shows: [first_day_headcount, headcount]
    change: {base: (first_day_headcount + headcount) / 2}
    synonyms: [sick days per employee, sick days per head, average sick days]
    examples:
      - Sick days per employee by department

  leave_taken:
    label: Total leave taken
    version: 1
    formula: >-
      Approved days of the main paid leave that fall in the period. An absence counts by its stated amount, at 8 hours
      a day, or else by its weekdays, public holidays included.
    value: days_taken
    unit: days
    decimals: 1
    timing: period
    additive: true
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [time_off]
    synonyms: [pto usage, vacation usage, leave usage, time off usage, total pto taken, total time off taken]
    examples:
      - How much leave was taken in Sales this year?

  leave_taken_per_person:
    label: Leave taken per person
    version: 1
    formula: Total leave taken in the period over average headcount (the mean of its first and last day).
    value: days_taken / ((first_day_headcount + headcount) / 2)
    unit: days
    decimals: 1
    timing: period
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [time_off]
    shows: [first_day_headcount, headcount]
    change: {base: (first_day_headcount + headcount) / 2}
    synonyms: [leave taken per employee, average leave taken, average pto taken]
    examples:
      - Average leave taken by department

  unused_leave:
    label: Total unused leave
    version: 1
    formula: >-
      The positive balances of the main paid leave, as last imported, of the people employed on the day. A day is a
      fifth of the person's weekly hours, or 8 hours.
    value: unused_days
    unit: days
    timing: point
    additive: true
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [balances]
    shows: [people_holding_leave]
    current: true
    synonyms: [total unused pto, total accrued leave, total pto balance, total leave balance]
    examples:
      - How much unused leave is there in Engineering?

  unused_leave_per_person:
    label: Unused leave per person
    version: 1
    formula: Total unused leave over the people who have any.
    value: unused_days / people_holding_leave
    unit: days
    decimals: 1
    timing: point
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [balances]
    shows: [people_holding_leave]
    current: true
    synonyms: [average pto balance, average leave balance, average vacation balance]
    examples:
      - Average leave balance by department

  unused_leave_value:
    label: Value of unused leave
    version: 1
    formula: >-
      Each person's unused days at a 260th of their annual base pay, added up: the number of people who have any, times
      their mean to the nearest 10.
    value: people_owed_leave * round(mean_leave_value, -1)
    unit: money
    timing: point
    additive: true
    data_class: protected_aggregate
    breakdowns: [people]
    needs: [balances, pay]
    shows: [people_owed_leave]
    current: true
    synonyms: [leave liability, pto liability, vacation liability, holiday liability, time off liability,
      holiday pay accrual, accrued leave liability, value of unused pto, value of accrued leave, cost of unused leave]
    examples:
      - What is our PTO liability?

  benefit_enrolment:
    label: People enrolled in benefits
    version: 1
    formula: People employed on the day who are enrolled in the benefit. The overall figure counts those with any.
    value: enrolled
    unit: people
    timing: point
    breakdowns: [people, benefit]
    needs: [enrolments]
    shows: [headcount]
    current: true
    synonyms: [benefits enrolment numbers, benefits enrollment numbers]
    examples:
      - How many people are enrolled in dental?

  benefit_enrolment_rate:
    label: Benefit enrolment rate
    version: 1
    formula: People enrolled in the benefit as a share of everyone employed on the day, eligible or not.
    value: 100 * enrolled / headcount
    unit: percent
    decimals: 1
    timing: point
    breakdowns: [people, benefit]
    needs: [enrolments]
    shows: [enrolled, headcount]
    current: true
    synonyms: [benefit enrollment rate, enrolment rate, enrollment rate, benefit take-up, benefit uptake, benefit participation]
    examples:
      - What share of people are enrolled in the 401(k)?

  span_of_control:
    label: Span of control
    version: 1
    formula: The mean number of direct reports of the people in the group who have at least one, on the day.
    value: direct_reports / managers
    unit: reports
    decimals: 1
    timing: point
    breakdowns: [people]
    needs: [manager]
    shows: [direct_reports, managers]
    change: {base: managers}
    synonyms: [span, spans, average span, management span, manager span, reports per manager, direct reports per manager,
      average number of direct reports, average number of direct reports per manager, average number of reports per manager,
      top heavy, employees per manager, people per manager, manager ratio, average team size]
    examples:
      - What is the average span of control?
      - How many direct reports does a manager have on average?

  managers:
    label: Managers
    version: 1
    formula: People who have at least one direct report on the day.
    value: managers
    unit: people
    timing: point
    additive: true
    breakdowns: [people]
    needs: [manager]
    synonyms: [people managers, manager count, line managers, people leaders]
    examples:
      - How many people managers are there?

  layer_depth:
    label: Layer depth
    version: 1
    formula: The number of reporting layers from the group's highest person to its lowest, both included, on the day.
    value: layers
    unit: layers
    timing: point
    breakdowns: [organisation]
    needs: [manager]
    synonyms: [layers, management layers, reporting layers, org layers, number of layers, org depth, organisation depth,
      organization depth, hierarchy depth, levels of management, levels of hierarchy, how deep, how flat]
    examples:
      - How many layers does the organisation have?
      - Layer depth by department

  time_to_fill:
    label: Time to fill
    version: 1
    formula: The mean calendar days from opening to accepted offer, of the openings filled in the period.
    value: mean_days_to_fill
    unit: days
    decimals: 1
    timing: period
    breakdowns: [openings]
    needs: [openings]
    shows: [openings_filled]
    change: {base: openings_filled, spread: days_to_fill_spread}
    synonyms: [time-to-fill, ttf, days to fill, fill time, time to hire, days to hire, hiring time, hiring speed,
      how long to fill, how long to hire, take to fill, take to hire, vacancy duration, recruiting cycle time]
    examples:
      - What is our time to fill?
      - How long does it take to fill a role in Engineering?

  median_time_to_fill:
    label: Median time to fill
    version: 1
    formula: The middle number of calendar days from opening to accepted offer, of the openings filled in the period.
    value: median_days_to_fill
    unit: days
    decimals: 1
    timing: period
    breakdowns: [openings]
    needs: [openings]
    shows: [openings_filled]
    change: {like: time_to_fill}
    synonyms: [median days to fill, median time to hire, median days to hire]
    examples:
      - What is the median time to fill?

  cancelled_openings:
    label: Cancelled openings
    version: 1
    formula: Openings that were closed without a hire in the period.
    value: cancelled_openings
    unit: count
    timing: period
    additive: true
    breakdowns: [openings]
    needs: [cancellations]
    synonyms: [canceled openings, cancelled reqs, canceled reqs, cancelled requisitions, canceled requisitions,
      cancelled roles, canceled roles, cancelled vacancies, cancelled positions, canceled positions, withdrawn vacancies]
    examples:
      - How many openings were cancelled in 2025?

  open_positions:
    label: Open positions
    version: 2
    formula: Openings that had been opened and neither filled nor cancelled by the end of the day.
    value: open_positions
    unit: count
    timing: point
    additive: true
    breakdowns: [openings]
    needs: [openings]
    synonyms: [open roles, open jobs, open reqs, open requisitions, vacancies, job openings, openings, unfilled roles]
    examples:
      - How many open roles do we have?

  funnel_conversion:
    label: Funnel conversion
    version: 1
    formula: The share of the applications received in the period that have ended in an accepted offer, with each stage reached.
    value: 100 * accepted / applications
    unit: percent
    decimals: 1
    timing: period
    layout: funnel
    breakdowns: [openings, source]
    needs: [applications]
    shows: [applications, screened, interviewed, offered, accepted]
    caveat: Recent applications may still be in progress.
    change: {base: applications, successes: accepted}
    synonyms: [funnel, recruiting funnel, recruitment funnel, hiring funnel, candidate funnel, hiring pipeline,
      recruiting pipeline, candidate pipeline, conversion rate, conversion, applicant conversion, application to hire,
      pass-through rate, stage conversion, drop-off, converts best]
    examples:
      - Show the recruiting funnel for 2025
      - Which source converts best?

  applications:
    label: Applications
    version: 1
    formula: Applications received in the period.
    value: applications
    unit: count
    timing: period
    additive: true
    breakdowns: [openings, source]
    needs: [applications]
    synonyms: [applicants, job applications, candidates, people applied, application volume, number of applications]
    examples:
      - How many applications did we get in 2025?

  application_mix:
    label: Application mix
    version: 1
    formula: Applications received in the period, counted by source, with each source's share.
    value: applications
    unit: count
    timing: period
    additive: true
    breakdowns: [openings, source]
    default_group_by: source
    needs: [applications]
    synonyms: [source mix, applicant mix, candidate mix, channel mix, application sources, applicant sources,
      candidate sources, sourcing channels, where applicants come from, where candidates come from,
      where do applications come from]
    examples:
      - Where do our applicants come from?
      - Application mix in Engineering

  offer_acceptance:
    label: Offer acceptance
    version: 1
    formula: Accepted offers as a share of the offers made in the period that have been accepted or declined.
    value: 100 * offers_accepted / offers_answered
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [openings, source]
    needs: [applications]
    shows: [offers_accepted, offers_answered]
    change: {base: offers_answered, successes: offers_accepted}
    synonyms: [offer acceptance rate, acceptance rate, offer accept, offer accept rate, accept rate, offers accepted, accept our offers,
      offer win rate, offer close rate, offer yield]
    examples:
      - What is our offer acceptance rate?
      - Offer acceptance by department in 2025

  headcount_vs_plan:
    label: Headcount against plan
    version: 1
    formula: Headcount on the day minus the headcount planned for the end of that month; below zero is under plan.
    value: headcount - planned
    unit: people
    signed: true
    timing: point
    breakdowns: [department]
    needs: [plan]
    shows: [headcount, planned]
    change: {}
    synonyms: [headcount vs plan, headcount versus plan, headcount plan, planned headcount, against plan, vs plan,
      versus plan, plan variance, headcount variance, headcount budget, headcount target, hiring plan, staffing plan,
      over plan, under plan, behind plan, ahead of plan, on plan, understaffed, overstaffed]
    examples:
      - How is headcount against plan?
      - Which department is furthest behind plan?

  headcount_bridge:
    label: Headcount bridge
    version: 1
    formula: >-
      Opening headcount, plus hires and transfers in, minus exits and transfers out, gives closing headcount; without
      the people on leave, active headcount. The value is the net change.
    value: headcount - opening_headcount
    unit: people
    signed: true
    timing: period
    layout: bridge
    breakdowns: [organisation]
    needs: [exit_date]
    shows: [opening_on_leave, opening_headcount, opening_day_exits, hires, exits, transfers_in, transfers_out,
      closing_day_exits, headcount, on_leave]
    change: {like: headcount}
    synonyms: [bridge, headcount walk, headcount waterfall, headcount reconciliation, reconcile headcount,
      headcount movement, headcount movements, headcount roll-forward, headcount flow, net change in headcount,
      net headcount change, why did headcount change, ins and outs, transfers in and out]
    examples:
      - Show the headcount bridge for 2025
      - Why did headcount in Sales change last year?
