# How the words around a metric change which one is meant.
modifiers:
  voluntary:
    {attrition: voluntary_attrition, involuntary_attrition: voluntary_attrition, exits: voluntary_exits, involuntary_exits: voluntary_exits}
  involuntary:
    {attrition: involuntary_attrition, voluntary_attrition: involuntary_attrition, exits: involuntary_exits, voluntary_exits: involuntary_exits}
  rate:
    {exits: attrition, voluntary_exits: voluntary_attrition, involuntary_exits: involuntary_attrition, promotions: promotion_rate}
  in_numbers:
    {attrition: exits, voluntary_attrition: voluntary_exits, involuntary_attrition: involuntary_exits, promotion_rate: promotions}
  median: {average_pay: median_pay, tenure: median_tenure}
  average: {median_pay: average_pay, median_tenure: tenure}
  annualised: {attrition: annualised_attrition}
  active: {headcount: active_headcount}

# Modifiers that must not be dropped: with a metric that they do not change or already describe, there is no answer.
binding: [voluntary, involuntary, median, annualised]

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

# "Best" is the lowest of these, and the highest of any other.
lower_is_better:
  [attrition, voluntary_attrition, involuntary_attrition, annualised_attrition, exits, voluntary_exits, involuntary_exits, time_to_fill]

# Things that happen to people. Beside another metric, their verbs are never filler.
events: [hires, exits, voluntary_exits, involuntary_exits, promotions]

# Naming an exit reason ("how many retired") makes it a count of exits.
with_a_reason: {headcount: exits, voluntary_exits: exits, involuntary_exits: exits}

# What "why?" asks for after each metric.
why:
  {attrition: exit_reasons, voluntary_attrition: exit_reasons, exits: exit_reasons, voluntary_exits: exit_reasons,
   headcount: headcount_bridge, headcount_growth: headcount_bridge}

# Words that narrow nothing when this is the metric.
idle_beside:
  average_pay: base gross yearly money dollars usd package
  median_pay: base gross yearly money dollars usd middle
  compa_ratio: close near bands positioned
  tenure: years months service stay stick spent spend
  median_tenure: years months service stay stick spent spend
  retention: stay stayed keep kept keeping
  time_to_fill: days calendar speed open req reqs close slow
  offer_acceptance: offer offers candidate accept accepted
  funnel_conversion: interview interviews screen screening offer offers step steps
  open_positions: open unfilled reqs
  headcount_vs_plan: staffed budget target variance short approved close tracking
  headcount_bridge: net opening closing movement movements
  headcount_growth: net
  layer_depth: hierarchy management reporting chain
  span_of_control: direct directs reporting oversee supervise
  engagement: survey pulse results responses
  average_rating: review reviews cycle appraisal appraisals
  exit_reasons: reasons giving citing cite

# With no voluntary form of their own, these are filtered instead.
filtered_by_exit_type: [exit_reasons, annualised_attrition]

# These need no breakdown to have a highest, and no trend to show a change.
already_split: [exit_reasons, application_mix]
already_a_change: [headcount_bridge, headcount_growth]

# Their names are also words for other measures: "how long to hire", "pay against the band".
everyday: [headcount, hires, average_pay, managers, applications]
