label: Suggest dates that pass the rules
offer: suggest dates for time off
tool: suggest_time_off
takes: [person, window, kind]
sure_from: 0.4
instead: time_off
terms:
  long_weekend:
    asked: [long weekend|weekends, bridge day|days]

examples: |
  just tell me a week in november i could get away with being gone
  i dont care which week, just find me one in november where nobody would mind me being gone
  Jonas is desperate for a break and doesn't mind when. Which dates would pass for him?
  Maya asked me to find her a clear week in November.
  Find Marcus five days off that dodge the blackouts.
  Tomas wants to know the soonest he could get three days off. When?
  Sofia's flexible. Suggest a slot for her leave in December.
  Pick out a week he could take without needing sign-off.
  When could she fit in a fortnight?
  Doyle, 1 wk PTO, best window Q4?
  When's a handy time for me to take a week's hols?
  Where can I squeeze in a long weekend before Christmas?
  Scout me some painless dates for four days off.
  Which week would be favourable for my vacation in January?
  Advise me a period for take five days of holidays.
  Which dates are convenient for I take vacations in November?
  Please suggest on which dates I can plan my leaves without any clash.
  wen shud i take a week off
  {My review said I'm close to burnout.} Find me a week off that'll sail through.
  {We fancy Portugal, no work, and can go any time.} Which week in October is best for leave?
  Propose some dates for a break. {I'll lose days at carry-over if I don't.}
  {Marcus has bagged October.} What's a good week for me in November?
  How do I get the most time off for the fewest days in December, which dates?
  What's my first clear shot at two weeks off?
  [One of my team](other) needs a rest. When would be a good week for him?
  Give me three options for a week away in February.
  Maya has days to burn. Line up some dates that'd work for her.
  When's the path of least resistance for a few days' PTO?
  Jonas has asked for help choosing. When could he take three days without a fuss?
  {The client's go-live is done.} Suggest a stretch in November for me to be off.
  Find her a gap for a week's leave in January.
  Which week in October would be easiest for me to get off?
  when is a good time to be away in december
  what dates in January would work for 3 days off
  when can I take a week without clashing with my team
  which weeks next month are free for me to take
  When's the earliest I could take a full week?
  find me four days off that need no exception
  what week could I be out in Q1
  best days to book around Thanksgiving
  is there any week in November I could get away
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
  I haven't had a break {since April} and I don't mind when I go. When would be a good week to take off in October?
  When is a good time for me to take a week off?
  My parents want to visit {from India} and can come whenever suits me. Which dates in November would be best to take off?
  ok then which week would you suggest I take off?
  We'd like to get away {to Portugal} before the winter and haven't booked anything. Can you suggest five days that would work?
  Can you suggest some dates for a vacation in December?
  I've got {eight days} to use up and don't want to leave the team short. When should I take some time off?
  What are the best days to take off around Thanksgiving?
  Tomas is worn out and I've told him to take a week. When would be a good time for him to go?
  and when would be a good time for her to take it?
  my wife is flexible with her job so its really down to me. whats the best week for me to be off in january
  Help me pick a week for my holiday.
  I need to repaint the flat and it'll take about three days. Could you find me some good dates next month?
  When should I take my vacation this fall?
  {Priya} said to pick a time when not many others are away. Which week in November would you recommend?
  find me a good long weekend in october
  I am planning to visit my hometown for ten days but dates are not fixed. Kindly suggest when I should take the leave.
  Which two weeks would be best for Maya to take off early next year?
  It's our anniversary {on the 18th} but we're happy to celebrate any time. What would be good dates for a four day break in December?
  any suggestions for when to take those five days?
  I'm low on days after the summer and want to make them stretch. When could I take two days and get the longest break?
  Recommend a good week for me to be on leave before Christmas.
  Jonas keeps putting off his holiday because he never thinks it's the right moment. Can you suggest a week for him?
  What would be the best time to take 10 days off?
  A friend has offered us her cabin {in Colorado} for any week in February. Which one is best for me to take off?
counter_examples:
  time_off: |
    is Nov 9-13 a good week for me to take off
    would the first week of december work for Maya's vacation
    My parents can come whenever suits me and I was thinking November 16-20. Would that week be OK to take off?
  policy: |
    when are the company holidays this year
    which weeks are blacked out
    when is a good time to ask for a raise
    I'm trying to pick dates for next year. Are there times when nobody is allowed to take vacation?
  list_time_off: |
    when is my week off in november
  people_list: |
    when is everyone on my team away in december
  off_topic: |
    when's the best time to visit Japan
    suggest somewhere nice for a holiday
    We'd like to get away before the winter. What's the best month to visit Portugal?
  why: |
    what would work instead
  other_task: |
    find a good time for a meeting with Jonas
