# Every metric, defined once. docs/metrics.md is generated from this file.
#
# formula     the definition in words
# value       the same as arithmetic on the measures of model.yaml; dividing by zero gives no value
# timing      point: read on one day; period: counted over a range of days
# breakdowns  dimensions, or sets of them, that it can be filtered and grouped by
# needs       keys of `needs` in model.yaml: what the data must hold
# shows       measures that are given beside the value
# Raise `version` whenever a change could move a figure.
format: 1

breakdown_sets:
  organisation: [department, team, office, level, job_title, employment_type, work_mode, leader]
  people: [department, team, office, level, job_title, employment_type, work_mode, leader, attributes]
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
    synonyms: [active employees, active staff, active workers, actively working, working headcount,
      headcount excluding leave, headcount without people on leave, not on leave]
    examples:
      - What is our active headcount?
      - Headcount excluding people on leave by department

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
    breakdowns: [people]
    synonyms: [hire, hired, hiring, new hires, joiners, new joiners, joined, starters, new starters, new starts,
      new employees, new staff, recruits, recruited, onboarded, brought on, took on, came on board, additions, intake,
      hiring volume]
    examples:
      - How many people did we hire in 2025?
      - New starters by department last quarter
      - Hires by month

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
    synonyms: [annualized attrition, annualised turnover, annualized turnover, annualised attrition rate,
      annualized attrition rate, annualised churn, attrition run rate, run-rate attrition]
    examples:
      - What is annualised attrition this year?
      - Annualized turnover by quarter

  retention:
    label: Retention
    version: 1
    formula: The share of the people employed on the period's first day who had not left by the end of its last day.
    value: 100 * retained / cohort
    unit: percent
    decimals: 1
    timing: period
    breakdowns: [organisation]
    needs: [exit_date]
    shows: [retained, cohort]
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
    synonyms: [median salary, median compensation, median comp, median wage, median earnings, median income,
      median base, median base pay, median base salary, median annual salary, typical salary, typical pay, middle salary]
    examples:
      - What is the median pay?
      - Median salary by department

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
    synonyms: [engagement score, engagement scores, employee engagement, engagement survey, survey score, survey scores,
      survey results, engaged, how engaged, morale, how happy, happiest, employee sentiment]
    examples:
      - What is our engagement score?
      - Engagement by department
      - Which office is least engaged?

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
    synonyms: [time-to-fill, ttf, days to fill, fill time, time to hire, days to hire, hiring time, hiring speed,
      how long to fill, how long to hire, take to fill, take to hire, vacancy duration, recruiting cycle time]
    examples:
      - What is our time to fill?
      - How long does it take to fill a role in Engineering?

  open_positions:
    label: Open positions
    version: 1
    formula: Openings that had been opened and not yet filled at the end of the day.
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
    synonyms: [bridge, headcount walk, headcount waterfall, headcount reconciliation, reconcile headcount,
      headcount movement, headcount movements, headcount roll-forward, headcount flow, net change in headcount,
      net headcount change, why did headcount change, ins and outs, transfers, transfers in and out, internal moves]
    examples:
      - Show the headcount bridge for 2025
      - Why did headcount in Sales change last year?
