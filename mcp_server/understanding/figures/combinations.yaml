# How the words around a metric change which one is meant.
modifiers:
  voluntary:
    {attrition: voluntary_attrition, involuntary_attrition: voluntary_attrition, exits: voluntary_exits, involuntary_exits: voluntary_exits,
     first_year_attrition: voluntary_first_year_attrition, cohort_attrition: voluntary_cohort_attrition}
  involuntary:
    {attrition: involuntary_attrition, voluntary_attrition: involuntary_attrition, exits: involuntary_exits, voluntary_exits: involuntary_exits}
  regretted:
    {attrition: regretted_attrition, voluntary_attrition: regretted_attrition, exits: regretted_exits, voluntary_exits: regretted_exits}
  rate:
    {exits: attrition, voluntary_exits: voluntary_attrition, involuntary_exits: involuntary_attrition, promotions: promotion_rate,
     regretted_exits: regretted_attrition, rehires: rehire_rate, internal_moves: internal_mobility, sick_days: absence_rate,
     benefit_enrolment: benefit_enrolment_rate}
  in_numbers:
    {attrition: exits, voluntary_attrition: voluntary_exits, involuntary_attrition: involuntary_exits, promotion_rate: promotions,
     regretted_attrition: regretted_exits, rehire_rate: rehires, internal_mobility: internal_moves,
     benefit_enrolment_rate: benefit_enrolment, fte: headcount}
  cohort:
    {attrition: cohort_attrition, exits: cohort_attrition, retention: cohort_retention, headcount: cohort_retention,
     voluntary_attrition: voluntary_cohort_attrition, voluntary_exits: voluntary_cohort_attrition}
  first_year:
    {attrition: first_year_attrition, cohort_attrition: first_year_attrition, retention: first_year_retention,
     cohort_retention: first_year_retention, voluntary_attrition: voluntary_first_year_attrition,
     voluntary_cohort_attrition: voluntary_first_year_attrition}
  ninety_day:
    {attrition: ninety_day_attrition, cohort_attrition: ninety_day_attrition, first_year_attrition: ninety_day_attrition,
     retention: ninety_day_retention, cohort_retention: ninety_day_retention, first_year_retention: ninety_day_retention}
  total: {average_pay: total_pay, leave_taken_per_person: leave_taken, unused_leave_per_person: unused_leave}
  department: {internal_moves: department_moves}
  value: {unused_leave: unused_leave_value}
  median: {average_pay: median_pay, tenure: median_tenure, time_to_fill: median_time_to_fill, pay_gap: median_pay_gap}
  average:
    {median_pay: average_pay, median_tenure: tenure, median_time_to_fill: time_to_fill, median_pay_gap: pay_gap,
     leave_taken: leave_taken_per_person, unused_leave: unused_leave_per_person, sick_days: sick_days_per_person}
  per_person:
    {leave_taken: leave_taken_per_person, unused_leave: unused_leave_per_person, sick_days: sick_days_per_person,
     total_pay: average_pay}
  annualised: {attrition: annualised_attrition}
  active: {headcount: active_headcount}

# Modifiers that must not be dropped: with a metric that they do not change or already describe, there is no answer.
binding: [voluntary, involuntary, median, annualised, regretted, cohort]

# With a metric that has no such form, these are a length of service.
early: {first_year: under 1 year, ninety_day: under 3 months}

# What happened to the people hired in a period: "how many of 2024's hires have left".
of_hires:
  {exits: cohort_attrition, attrition: cohort_attrition, retention: cohort_retention, headcount: cohort_retention,
   voluntary_exits: voluntary_cohort_attrition, voluntary_attrition: voluntary_cohort_attrition,
   first_year_attrition: first_year_attrition, first_year_retention: first_year_retention,
   ninety_day_attrition: ninety_day_attrition, cohort_attrition: cohort_attrition, cohort_retention: cohort_retention}

# These compare women with men by themselves. With other groups to compare, the metric on the right is meant.
of_gender: {pay_gap: average_pay, median_pay_gap: median_pay, pay_quartiles: null}

# Cues that are only a part of a metric's name there: "pay gap", "pay cost", "top quartile".
silent_in_a_name: [change, compare, unsupported_statistic, highest, total, value, per_person, moved, not_held, further]

# A metric on the left explains away a mention of those on its right.
covers:
  attrition: [exits]
  annualised_attrition: [exits, attrition]
  retention: [exits]
  voluntary_attrition: [exits, voluntary_exits, attrition]
  involuntary_attrition: [exits, involuntary_exits, attrition]
  voluntary_exits: [exits]
  involuntary_exits: [exits]
  exit_reasons: [exits, voluntary_exits, involuntary_exits, attrition, voluntary_attrition]
  compa_ratio: [average_pay, headcount_vs_plan]
  median_pay: [average_pay]
  promotion_rate: [promotions]
  headcount_vs_plan: [headcount, hires]
  headcount_growth: [headcount]
  headcount_bridge: [headcount, hires, exits, headcount_growth]
  active_headcount: [headcount, on_leave]
  on_leave: [exits]
  span_of_control: [managers, headcount]
  managers: [headcount]
  open_positions: [hires]
  time_to_fill: [hires, open_positions]
  funnel_conversion: [applications, hires]
  application_mix: [applications]
  offer_acceptance: [applications]
  fte: [headcount]
  rehires: [hires, exits]
  rehire_rate: [hires, rehires]
  regretted_attrition: [exits, attrition]
  regretted_exits: [exits, voluntary_exits]
  first_year_attrition: [exits, attrition]
  first_year_retention: [retention]
  ninety_day_attrition: [exits, attrition]
  total_pay: [average_pay]
  pay_gap: [average_pay]
  median_pay_gap: [average_pay, median_pay]
  pay_quartiles: [average_pay]
  absence_rate: [exits]
  leave_taken: [average_pay]
  unused_leave: [average_pay, exits]
  unused_leave_value: [average_pay, exits, unused_leave]
  benefit_enrolment_rate: [benefit_enrolment]
  median_time_to_fill: [hires, open_positions, time_to_fill]
  cancelled_openings: [open_positions, hires]

# "Best" is the lowest of these, and the highest of any other.
lower_is_better:
  [attrition, voluntary_attrition, involuntary_attrition, annualised_attrition, exits, voluntary_exits, involuntary_exits, time_to_fill,
   median_time_to_fill, regretted_attrition, regretted_exits, first_year_attrition, ninety_day_attrition, cohort_attrition,
   absence_rate, sick_days, sick_days_per_person, pay_gap, median_pay_gap]

# Beside these, "recruiting" is what is measured, and no team or job title.
of_recruiting: [time_to_fill, median_time_to_fill, applications, application_mix, funnel_conversion, offer_acceptance]

# Things that happen to people. Beside another metric, their verbs are never filler.
events: [hires, exits, voluntary_exits, involuntary_exits, promotions, rehires, internal_moves]

# Naming an exit reason ("how many retired") makes it a count of exits.
with_a_reason: {headcount: exits, voluntary_exits: exits, involuntary_exits: exits}

# The mix of one source is its share.
with_one_source: {application_mix: applications}

# What "why?" asks for where nothing is said to have changed.
why: {attrition: exit_reasons, voluntary_attrition: exit_reasons, exits: exit_reasons, voluntary_exits: exit_reasons, exit_reasons: exit_reasons}

# Words that narrow nothing when this is the metric.
idle_beside:
  pay_quartiles: pay salary
  average_pay: base gross yearly money dollars usd package
  median_pay: base gross yearly money dollars usd middle
  compa_ratio: close near bands positioned
  tenure: years months service stay stick spent spend
  median_tenure: years months service stay stick spent spend
  retention: still stay stayed keep kept keeping
  time_to_fill: days calendar speed open req reqs close slow
  offer_acceptance: offer offers candidate accept accepted
  funnel_conversion: interview interviews screen screening offer offers step steps
  open_positions: open unfilled reqs
  headcount_vs_plan: staffed budget target variance short approved close tracking
  headcount_bridge: net opening closing movement movements
  headcount_growth: net
  layer_depth: hierarchy management reporting chain
  span_of_control: direct directs reporting oversee supervise carry handle
  engagement: last survey pulse results responses
  average_rating: review reviews cycle appraisal appraisals
  total_pay: base gross yearly money dollars usd
  pay_gap: unadjusted raw between
  median_pay_gap: unadjusted raw between
  median_time_to_fill: days calendar speed open req reqs close slow
  fte: basis equivalent
  department_moves: internal internally another
  rehires: former ex alumni previous previously
  internal_moves: internal internally another
  absence_rate: sick sickness absence lost off
  sick_days: sick lost off
  leave_taken: hours off
  unused_leave: hours sitting carrying holding hold balance balances
  unused_leave_value: accrued balance balances pto vacation books
  benefit_enrolment: benefit benefits plan plans coverage insurance
  benefit_enrolment_rate: benefit benefits plan plans coverage insurance
  on_improvement_plan: performance open running
  exit_reasons: reasons giving citing cite

# With no voluntary form of their own, these are filtered instead.
filtered_by_exit_type: [exit_reasons, annualised_attrition]

# These need no breakdown to have a highest, and no trend to show a change.
already_split: [exit_reasons, application_mix]
already_a_change: [headcount_bridge, headcount_growth]

# With no groups to rank, "ahead" or "the lowest rung" is only a part of asking for these.
asked_with_a_superlative: [headcount_vs_plan, layer_depth]

# Their names are also words for other measures: "how long to hire", "pay against the band".
everyday: [headcount, hires, average_pay, managers, applications]

# Counts of some of the staff, which can be asked for as a share of headcount.
parts_of_staff: [managers, on_leave, on_improvement_plan, active_headcount]

# "What share of exits were regretted": the count that is named, the cue or metric that picks the part, and their ratio.
shares: {exits: {regretted: regretted_share}, hires: {rehires: rehire_rate}}
