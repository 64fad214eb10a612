# The rows and measures that metrics.yaml is written in.
#
# A fact is a set of rows, each in a period `p` and tied to `a`: the assignment (or the opening) that gives the row
# its department, office and so on, as they stood on the row's `day`. A measure aggregates one fact.
format: 1

needs:  # what a metric may need: the column to name when it is missing, and a query that finds any
  exit_date: {column: termination date, found_by: spells WHERE exit_date IS NOT NULL}
  exit_type: {column: termination type (voluntary or involuntary), found_by: spells WHERE exit_type IS NOT NULL}
  exit_reason: {column: termination reason, found_by: spells WHERE exit_reason IS NOT NULL}
  manager: {column: manager, found_by: assignments WHERE manager_id IS NOT NULL}
  pay: {column: salary, found_by: pay}
  band_midpoint: {column: pay band midpoint, found_by: pay WHERE band_midpoint > 0}
  ratings: {column: numeric performance rating, found_by: ratings}
  survey: {column: engagement score, found_by: survey_responses}
  promotions: {column: promotion date, found_by: promotions}
  leaves: {column: leave dates, found_by: leaves}
  plan: {column: planned headcount, found_by: headcount_plan}
  openings: {column: job opening dates, found_by: openings}
  applications: {column: job applications, found_by: applications}

common_tables:
  reports: >-
    reports AS (
      SELECT p.period, r.manager_id, count(*) AS direct_reports
      FROM periods p JOIN assignments r ON p.last_day BETWEEN r.valid_from AND r.valid_to
      WHERE r.manager_id <> r.person_id GROUP BY p.period, r.manager_id)
  layers: >-
    present AS (
      SELECT p.period, r.person_id, r.manager_id
      FROM periods p JOIN assignments r ON p.last_day BETWEEN r.valid_from AND r.valid_to),
    layers (period, person_id, layer) AS (
      SELECT r.period, r.person_id, 1
      FROM present r LEFT JOIN present m ON m.period = r.period AND m.person_id = r.manager_id AND m.person_id <> r.person_id
      WHERE m.person_id IS NULL
      UNION ALL
      SELECT r.period, r.person_id, l.layer + 1
      FROM layers l JOIN present r ON r.period = l.period AND r.manager_id = l.person_id AND r.person_id <> l.person_id)
  absences: >-
    absences AS (
      SELECT DISTINCT p.period, l.person_id FROM periods p JOIN leaves l ON p.last_day BETWEEN l.valid_from AND l.valid_to)
  opening_absences: >-
    opening_absences AS (
      SELECT DISTINCT p.period, l.person_id FROM periods p JOIN leaves l ON p.eve BETWEEN l.valid_from AND l.valid_to)

facts:
  # `day` alone means everyone employed on that day. `events` are rows `e` of a table, dated by `day`.
  staff: {day: p.last_day}
  first_day_staff: {day: p.first_day}
  opening_staff: {day: p.eve}
  month_end_staff: {day: m.day, after: JOIN month_ends m ON m.period = p.period, repeats: true}
  service:
    day: p.last_day
    join: JOIN spells s ON s.person_id = a.person_id AND a.valid_from BETWEEN s.hire_date AND coalesce(s.exit_date, a.valid_from)
  cohort:
    day: p.first_day
    join: JOIN spells s ON s.person_id = a.person_id AND a.valid_from BETWEEN s.hire_date AND coalesce(s.exit_date, a.valid_from)
  paid:
    day: p.last_day
    join: JOIN pay w ON w.person_id = a.person_id AND p.last_day BETWEEN w.valid_from AND w.valid_to
  banded:
    day: p.last_day
    join: JOIN pay w ON w.person_id = a.person_id AND p.last_day BETWEEN w.valid_from AND w.valid_to AND w.band_midpoint > 0
  absent:
    day: p.last_day
    uses: [absences]
    join: JOIN absences l ON l.period = p.period AND l.person_id = a.person_id
  opening_absent:
    day: p.eve
    uses: [opening_absences]
    join: JOIN opening_absences l ON l.period = p.period AND l.person_id = a.person_id
  managers:
    day: p.last_day
    uses: [reports]
    join: JOIN reports r ON r.period = p.period AND r.manager_id = a.person_id
  layered:
    day: p.last_day
    uses: [layers]
    join: JOIN layers l ON l.period = p.period AND l.person_id = a.person_id

  hires: {events: spells, day: e.hire_date, repeats: true}
  exits: {events: spells, day: e.exit_date, repeats: true, own_dimensions: [exit_type, exit_reason]}
  opening_day_exits: {events: spells, day: e.exit_date, within: p.eve AND p.eve}
  promotions: {events: promotions, day: e.promoted_on, repeats: true}
  ratings: {events: ratings, day: e.rated_on, repeats: true}
  surveys: {events: survey_responses, day: e.surveyed_on, repeats: true}

  # `moves` holds each day on which someone who stayed employed may have changed group.
  arrivals: {after: JOIN moves m ON m.period = p.period, mover: m.person_id, day: m.day, unless: m.day - 1}
  departures: {after: JOIN moves m ON m.period = p.period, mover: m.person_id, day: m.day - 1, unless: m.day}

  # An opening belongs to the tree of its hiring manager.
  fills:
    day: a.filled_on
    rows: JOIN openings a ON a.filled_on BETWEEN p.first_day AND p.last_day
    person: a.manager_id
    dimensions: &opening [department, team, office, level, job_title, employment_type]
  vacancies:
    day: p.last_day
    rows: JOIN openings a ON a.opened_on <= p.last_day AND coalesce(a.filled_on, DATE '9999-12-31') > p.last_day
    person: a.manager_id
    dimensions: *opening
  applications:
    day: e.applied_on
    rows: JOIN applications e ON e.applied_on BETWEEN p.first_day AND p.last_day JOIN openings a ON a.opening_id = e.opening_id
    person: a.manager_id
    dimensions: *opening
    own_dimensions: [source]
  offers:
    day: e.offered_on
    rows: JOIN applications e ON e.offered_on BETWEEN p.first_day AND p.last_day JOIN openings a ON a.opening_id = e.opening_id
    person: a.manager_id
    dimensions: *opening
    own_dimensions: [source]
  plan:
    day: p.last_day
    rows: JOIN headcount_plan a ON date_trunc('month', a.month_end) = date_trunc('month', p.last_day)
    person: CAST(NULL AS TEXT)
    dimensions: [department]

measures:  # with no `sql`, it counts rows. `of` is one row's value.
  headcount: {label: Headcount, fact: staff}
  first_day_headcount: {label: First-day headcount, fact: first_day_staff}
  opening_headcount: {label: Opening headcount, fact: opening_staff}
  month_end_total: {label: Sum of month-end headcounts, fact: month_end_staff}
  on_leave: {label: On leave, fact: absent}
  opening_on_leave: {label: On leave at opening, fact: opening_absent}
  cohort: {label: Employed on the first day, fact: cohort}
  retained: {label: Stayed, fact: cohort, when: s.exit_date IS NULL OR s.exit_date > p.last_day}
  hires: {label: Hires, fact: hires}
  exits: {label: Exits, fact: exits}
  voluntary_exits: {label: Voluntary exits, fact: exits, when: e.exit_type = 'voluntary'}
  involuntary_exits: {label: Involuntary exits, fact: exits, when: e.exit_type = 'involuntary'}
  untyped_exits: {label: Exits of no recorded type, fact: exits, when: e.exit_type IS NULL}
  opening_day_exits: {label: Left on the opening day, fact: opening_day_exits}
  closing_day_exits: {label: Left on the closing day, fact: exits, when: e.exit_date = p.last_day}
  transfers_in: {label: Transfers in, fact: arrivals}
  transfers_out: {label: Transfers out, fact: departures}
  promotions: {label: Promotions, fact: promotions}

  people_in_service: {label: People, fact: service}
  mean_tenure: {label: Mean tenure, fact: service, sql: avg, of: &tenure (p.last_day - s.hire_date) / 365.25}
  median_tenure: {label: Median tenure, fact: service, sql: median, of: *tenure}
  people_paid: {label: People, fact: paid}
  mean_pay: {label: Mean pay, fact: paid, sql: avg, of: w.annual_pay}
  median_pay: {label: Median pay, fact: paid, sql: median, of: w.annual_pay}
  people_banded: {label: People, fact: banded}
  mean_compa_ratio: {label: Mean compa-ratio, fact: banded, sql: avg, of: w.annual_pay / w.band_midpoint}
  people_rated: {label: People, fact: ratings, sql: distinct, of: a.person_id}
  mean_rating: {label: Mean rating, fact: ratings, sql: avg, of: e.rating}
  people_surveyed: {label: People, fact: surveys, sql: distinct, of: a.person_id}
  mean_engagement: {label: Mean engagement, fact: surveys, sql: avg, of: e.engagement}

  managers: {label: Managers, fact: managers}
  direct_reports: {label: Direct reports, fact: managers, sql: sum, of: r.direct_reports}
  layers: {label: Layers, fact: layered, sql: extent, of: l.layer}
  planned: {label: Planned, fact: plan, sql: sum, of: a.planned}

  openings_filled: {label: Openings filled, fact: fills}
  mean_days_to_fill: {label: Mean days to fill, fact: fills, sql: avg, of: a.filled_on - a.opened_on}
  open_positions: {label: Open positions, fact: vacancies}
  applications: {label: Applications, fact: applications}
  screened: {label: Screened, fact: applications, when: e.screened_on IS NOT NULL}
  interviewed: {label: Interviewed, fact: applications, when: e.interviewed_on IS NOT NULL}
  offered: {label: Offered, fact: applications, when: e.offered_on IS NOT NULL}
  accepted: {label: Accepted, fact: applications, when: e.accepted_on IS NOT NULL}
  offers_accepted: {label: Offers accepted, fact: offers, when: e.accepted_on IS NOT NULL}
  offers_answered: {label: Offers answered, fact: offers, when: e.accepted_on IS NOT NULL OR e.declined_on IS NOT NULL}
