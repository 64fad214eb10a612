# Words that mean something else in other questions, and so are read only in one about figures: "sick days" is
# mostly the subject of a policy, and "first year" a condition. The notation is in mentions/phrases.py.
parts:
  pto: [pto|vacation|vacations|holiday|holidays, annual|paid leave, paid? time off, days off, leave days|time]
  amount: [days|hours|time]
  took: [taken|took|take|takes|taking|used|use|uses|using|usage]
  unused: [unused|untaken|accrued|banked|outstanding|remaining|unspent|leftover]
  hired: [hire|hires|hiring|start|starting|joining|intake]
  a_year: [a|one|1 year, 12|twelve months]
  women: [women|woman|female|females|gender|sex]

metrics:
  leave_taken:
    - <pto> <amount>? ... <took>
    - leave ... taken|took|used|usage
    - much leave ... <took>
    - <took> ... <pto> <amount>?
    - days of leave ... <took>
  unused_leave:
    - <unused> <unused>? <pto>|leave <amount>? balance|balances?
    - <pto>|leave balance|balances
    - <pto> <amount>? ... <unused>|left|owed|sitting|holding|carrying
    - sitting|holding|carrying ... <pto>
    - leave ... <unused>|owed
    - owe|owed ... <pto>|leave
  sick_days: [sick|sickness days|day|leave|time <took>?, sick days|leave ... <took>, days ... off sick, days lost ... sickness|illness]
  tenure: [longer they|people|someone|you stay|stays|stayed, how long ... stay|stays|stayed]
  promotions: [up to|into a bigger|higher|better job|role|level|grade]
  absence_rate: [absence|absences|sickness]
  on_improvement_plan: [on? a|an? active|open? pip|pips, on? a|an? active|open? performance? improvement plan|plans, on a? performance plan|plans]
  benefit_enrolment:
    - enrolled|enrol|enroll|enrolment|enrollment|enrolments|enrollments|participation|participate|participating|participants|uptake
    - signed|sign up
    - opted|opt in|into
    - take up
  pay_quartiles: [<women> ... top|upper|highest|each? pay|salary? quartile|quartiles, quartile|quartiles ... <women>, with|and|plus the? quartiles]
  retention:
    - make|made|makes|making it past|to|through|beyond?
    - survive|survived|survives|survival|lasted
    - last|stay|stayed past|beyond
    - stuck around
    - reach|reached
  exits: [didnt|dont|doesnt|never make|made it past|to|through|beyond?, did|do not make it past|to|through|beyond?, didnt|dont last|stay, did|do not last|stay, wash|washed out]

cues:
  my_group: [do i have]
  whole_company: [company attrition|turnover|headcount|engagement|tenure|retention]
  first_year:
    - in|within|during|inside|before? the|their|his|her? first|1st year|anniversary
    - in|within|during|inside the|their first 12|twelve months
    - within|inside <a_year> of? joining|starting|hire|hiring?
    - before the|their? one|1 year mark|anniversary
    - in? year one|1
    - <a_year> later|on|in $
    - after <a_year> $
    - one|1 year mark|anniversary
  ninety_day: [in|within|during|inside? the|their? first 90|ninety days, within|inside 90|ninety days of? joining|starting|hire?, 90|ninety day,
    in|within|during|inside the|their first three|3 months]
  cohort: [<hired>? cohort|cohorts, class of]
  by_cohort: [by|per|each|which <hired>? cohort|cohorts|class, by|per|each <hired> year, by year of <hired>, by year hired]

# Unlike a cue, one of these explains its words only beside a metric that it changes.
markers:
  total: [total|sum|spend|spending|spent|cost|costs|bill|aggregate, pay out in]
  in_terms: [in ... terms]  # and no terminations
  that_period: [that|same month|quarter|year]
  per_person: [per|each|a employee|person|head|capita, apiece]
  value: [value|worth|cost|costs|liability|dollars|dollar|euros|pounds|money|owe, pay|paid|cash|cashed out, payout]
  department: [between|across|changed|change|switched|switch|another|different|new department|departments, cross|inter department|departmental]
  further: [further|also|additionally, within each|that|those, as well, too $, add|adding]
  moved:
    - up|down|higher|lower|worse|better|longer|shorter|bigger|smaller|slower|faster|fewer|different|differ|differs|difference
    - jump|jumped|surge|surged|dip|dipped|climb|climbed|uptick|bump|decline|declined|slump|slid|slipped|swing|shift|shifted|move|moved|doubled|soared|shot|grew|grow|grown|shrink|shrank
    - more <people>

# Where it stands beside a range of time, the range is a length of service.
service:
  - tenure|tenured|service|seniority
  - length of service
  - been|worked|working|employed|stayed here|around
  - been|worked|working? with|at|for|in the? us|company|business
  - been employed
  - of|after joining|starting|hire|hiring|being hired?
  - on the job
  - with|at us
  - at|with the company
  - under their belt
bands: [band|bands|bucket|buckets|group|groups|bracket|brackets|range|ranges|distribution|breakdown|profile|split|mix]
