# The views of governed SQL. Each has the dimensions of its fact (model.yaml), and these columns.
# `protected` names the fact whose people must make up a large enough group; `needs` hides what the data lacks.
# A view of events has a `year`; no view has a name, an id or a manager.
format: 1

views:
  employees:
    holds: one row for each person employed on the data date
    fact: service
    periods: latest
    join: LEFT JOIN pay w ON w.person_id = a.person_id AND p.last_day BETWEEN w.valid_from AND w.valid_to
    columns:
      hire_date: {sql: s.hire_date}
      tenure_years: {sql: CAST((p.last_day - s.hire_date) / 365.25 AS DOUBLE)}
      annual_pay: {sql: w.annual_pay, protected: paid, decimals: -2, needs: pay}
      compa_ratio: {sql: "w.annual_pay / nullif(w.band_midpoint, 0)", protected: banded, decimals: 2, needs: band_midpoint}
  employee_months:
    holds: one row for each person and each month end on which they were employed
    fact: staff
    periods: months
    columns:
      month_end: {sql: p.last_day}
  hires:
    holds: one row for each hire
    fact: hires
    columns:
      hire_date: {sql: e.hire_date}
  exits:
    holds: one row for each exit
    fact: exits
    needs: exit_date
    columns:
      exit_date: {sql: e.exit_date}
      tenure_years: {sql: CAST((e.exit_date - e.hire_date) / 365.25 AS DOUBLE)}
  promotions:
    holds: one row for each promotion
    fact: promotions
    needs: promotions
    columns:
      promoted_on: {sql: e.promoted_on}
      from_level: {sql: e.from_level}
      to_level: {sql: e.to_level}
  ratings:
    holds: one row for each performance rating
    fact: ratings
    needs: ratings
    latest_only: last_rated
    columns:
      rating: {sql: e.rating, protected: ratings, decimals: 2}
  surveys:
    holds: one row for each engagement survey response
    fact: surveys
    needs: survey
    latest_only: last_surveyed
    columns:
      engagement: {sql: e.engagement, protected: surveys, decimals: 2}
  filled_openings:
    holds: one row for each opening that was filled
    fact: fills
    needs: openings
    columns:
      opened_on: {sql: a.opened_on}
      filled_on: {sql: a.filled_on}
      days_to_fill: {sql: a.filled_on - a.opened_on}
  applications:
    holds: one row for each application
    fact: applications
    needs: applications
    columns:
      applied_on: {sql: e.applied_on}
      screened_on: {sql: e.screened_on}
      interviewed_on: {sql: e.interviewed_on}
      offered_on: {sql: e.offered_on}
      accepted_on: {sql: e.accepted_on}
      declined_on: {sql: e.declined_on}
