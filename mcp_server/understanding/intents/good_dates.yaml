examples: |
  When's a good week to take off in November?
  suggest some vacation dates
  best time for me to take 5 days
  find me a week in december that would get approved
  I need a break but I'm not fussy about when. What do you recommend?
  which days should i take to get the longest stretch around thanksgiving
  good long weekend in october?
  When could I fit in two weeks before the end of the year?
  Kindly suggest suitable dates for my leave in January.
  pick a quiet week for my holiday
  help me plan when to use my remaining pto
  recomend days off next month
  {Priya told me} to take a proper rest and to choose the dates myself, any ideas for a week this autumn
  {October is out because of the move}, so when in november should i go
  how can i make the most of public holidays with 3 days of leave
  when is better for me to make vacation
  give me a few options for a fortnight off that avoid blackouts
  Hi! We want to get away somewhere warm and can go whenever, so which week in February suits best work-wise? Thanks
  what's an ideal window for time off in Q4
  when should i take my hols
  ideas for a week off in {december, no,} january
  any bridge days worth taking
  i've got {9 days} to play with, propose a good slot for a week away
  when's a good week off [with cheap flights](unknown)
  suggest a week in october [during the school holidays](unknown)
  Where in the calendar could I squeeze in four days without clashing with anything?
  smartest dates to take around christmas
  When would be a good time for Maya to take a week off?
  suggest dates for jonas in november
  which week should she take
  Tomas looks worn out and I want to come to our 1:1 with a couple of options for a break. What dates would work for him?
  find Sofia a good 10 day slot before march
  best window for his vacation in december
  {not for me,} for Owen: recommend a week off
  when could Marcus use up his days without hitting a blackout
  propose some leave dates for E-1041
  good time for [one of my reports](other) to take a holiday?
  Priya is flexible on timing, what's the best stretch for her to be away in October?
  options for a long weekend for weber
  Please advise which dates are most convenient for Ms Marino to avail 5 days.
  {Jonas} is nagging me to rest, suggest a week in october
  I can spend about {$1000}, but first, which December dates are best for me to take off?
counter_examples:
  time_off: |
    is Nov 9-13 a good week for me to take off
    would the first week of december work for Maya's vacation
  policy: |
    when are the company holidays this year
    which weeks are blacked out
    when is a good time to ask for a raise
  list_time_off: |
    when is my week off in november
  people_list: |
    when is everyone on my team away in december
  off_topic: |
    when's the best time to visit Japan
    suggest somewhere nice for a holiday
  why: |
    what would work instead
  other_task: |
    find a good time for a meeting with Jonas
