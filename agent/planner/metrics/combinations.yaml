# How the words around a metric change which one is meant.
modifiers:
  voluntary:
    {attrition: voluntary_attrition, involuntary_attrition: voluntary_attrition, exits: voluntary_exits, involuntary_exits: voluntary_exits}
  involuntary:
    {attrition: involuntary_attrition, voluntary_attrition: involuntary_attrition, exits: involuntary_exits, voluntary_exits: involuntary_exits}
  rate:
    {exits: attrition, voluntary_exits: voluntary_attrition, involuntary_exits: involuntary_attrition, promotions: promotion_rate}
  median: {average_pay: median_pay, tenure: median_tenure}
  average: {median_pay: average_pay, median_tenure: tenure}
  annualised: {attrition: annualised_attrition}
  active: {headcount: active_headcount}

# Modifiers that must not be dropped: with a metric that they do not change or already describe, there is no answer.
binding: [voluntary, involuntary, median, annualised]

# A metric on the left explains away a mention of those on its right.
covers:
  attrition: [exits]
  voluntary_attrition: [exits, voluntary_exits, attrition]
  involuntary_attrition: [exits, involuntary_exits, attrition]
  voluntary_exits: [exits]
  involuntary_exits: [exits]
  exit_reasons: [exits, voluntary_exits, attrition]
  compa_ratio: [average_pay]
  median_pay: [average_pay]
  promotion_rate: [promotions]
  headcount_vs_plan: [headcount, hires]
  headcount_growth: [headcount]
  headcount_bridge: [headcount, hires, exits]
  active_headcount: [headcount, on_leave]
  on_leave: [exits]
  span_of_control: [managers]
  time_to_fill: [hires, open_positions]
  funnel_conversion: [applications, hires]
  application_mix: [applications]
  offer_acceptance: [applications]

# "Best" is the lowest of these, and the highest of any other.
lower_is_better:
  [attrition, voluntary_attrition, involuntary_attrition, annualised_attrition, exits, voluntary_exits, involuntary_exits, time_to_fill]
