examples: |
  who is out next week
  who's off today
  my team's balances
  who has the most PTO
  anyone on holiday friday?
  how many of my team are off on Friday
  whos away over christmas
  show me the team leave calendar for October
  is anybody in Engineering on vacation Nov 2-6
  I'm trying to schedule a planning day on the 22nd, which of my people won't be around
  out of office list for monday
  who else is off that week
  does anyone on my team have leave booked in december
  which of my reports are taking time off this month
  team absences next 2 weeks
  kindly share who all are on leave tomorrow
  who will be in on the day after thanksgiving
  {I'm off Oct 5-9} and want to know who else from Sales is away then
  any overlaps in my teams vacations in november
  who's back from leave next week
  need cover for the release so tell me who's on annual leave between 19 and 30 oct
  is the whole team in on thursday
  who in Dublin is on hols at the minute
  upcoming time off across Priya's team
  list everyone with approved PTO in Q4
  whos ooo
  got anybody off this arvo?
  are any of my directs out the same days as Tomas
  hi! could you tell me which colleagues are away this coming week, thanks
  who was off last friday
  everybody's holiday plans for the rest of the year, my team only
  who hasn't booked any vacation yet
  which of my staff havent taken a day off all year
  pto balances for all my direct reports
  how much leave does each person on my team have left
  give me a table of remaining vacation per person in Finance
  who's running low on days
  anyone with a negative balance?
  rank my reports by unused holiday
  who is going to lose PTO at year end
  which people are near the accrual cap
  {HR sent a reminder in August} about burnout and I want to see who on my team is sitting on a pile of leave
  employees with more than 120 hours banked
  who has the least vacation left in Support
  carry over risk for each of my reports
  leave balance of my reportees pls
  who has used the most days this year
  does anyone under Marcus need to use up time before december
  who still has floating holidays left
  top 5 pto hoarders
  balances for the whole of Marketing, by person
  how are my people doing on vacation days, one line each
  which team members will go over the carryover limit
  who joined this month
  new starters in september
  list the recent hires in Engineering
  who's new
  names of people who started since June
  anyone starting next monday?
  I'm putting together a welcome lunch and need to know who has joined the Denver office lately
  who did we hire in Q2
  who are the newest people on Product
  new joinees list
  which employees are in their first 90 days
  who's still on probation in my team
  whose probation ends this month
  who was the last person to join Sales
  who left last quarter
  list of leavers in 2026
  which people resigned from Customer Support
  who has quit recently
  names of everyone who exited in August
  anybody leave Priya's org this year? who
  who's leaving soon
  {Finance asked} for the names of the Operations folks who departed since January
  who were those leavers
  who are they
  can I see the names behind that number
  which people exactly
  name them
  work anniversaries this month
  who has an anniversary coming up
  anyone hitting 5 years soon
  we send a card for service milestones, who's due one in october
  who has been here the longest
  longest serving employees in Austin
  which of my reports have been here under a year
  people with over ten years of service
  start dates for everyone on my team
  tenure of each of my directs
  whos the most senior by years in Finance
  who is eligible for remote work on my team
  which of my reports qualify for parental leave
  who doesn't get benefits
  list people not eligible for the 401k match
  who in Sales can go hybrid
  anyone on my team not covered by medical
  which employees become eligible for dental next month
  before open enrolment I'd like to see who among my staff qualifies for what
  who could work abroad out of my team
  eligibility for fully remote, person by person, for Product
  who is on a visa
  which of my team need sponsorship
  visa holders in Engineering
  is anyone in my org on a work permit
  list employees on H-1B
  legal is doing a review and asked me which of our people are sponsored
  who is on a PIP
  any of my reports on an improvement plan?
  which employees are currently on performance plans
  who's working abroad right now
  who has worked from another country this year
  days abroad used by each of my reports
  anyone close to the limit on overseas working days
  which of my team will be working from Spain in november
  who on my team has used up their work abroad allowance
  who is on leave at the moment
  which people are on parental leave
  who's currently on extended leave in Operations
  who works in the Dublin office
  list the people in Marketing
  everyone in Finance
  names of the Denver staff
  who's in Human Resources
  show me the Customer Support roster
  I'm visiting New York {on Oct 6} and would love to know who sits there
  who all are there in Product department
  which engineers are based in Austin
  who's remote
  which of my reports work from home full time
  hybrid people in Sales, names
  who are the part-timers
  list our contractors
  who are the interns this year
  any contractors on Priya's team?
  which staff work under 30 hours
  weekly hours for each member of my team
  who in Operations is full time
  where is each of my reports based
  job titles and offices of everyone in Product
  list all the managers
  which managers have more than 8 reports
  managers with only one direct report
  who has no manager assigned
  name the people at L5 in Engineering
  who got promoted this year
  list of promotions in Sales with names
  which of my people were promoted last cycle
  who hasn't been promoted in three years
  id like to congratulate everyone who moved up in July, who were they
  who transferred into Marketing
  who changed teams recently
  whos of next wek
  wich employes are on vacaton today
  who is absent
  who's around between christmas and new year
  who's working on dec 24
  tell me who's available the week of the 14th
  team availability for next sprint
  holiday rota for my lot
  vacation schedule for Support in december
  do I have enough people in on Oct 30, who's out
  how many of my reports are away next week
  is more than one person off on the 16th
  which days in november have several of my team out
  anyone else booked the 23rd?
  has someone on the team already got thanksgiving week
  before I say yes to {Jonas}, who else is away on 12-16 october
  {Maya mentioned} half the team is gone next friday, who exactly
  morning, who's missing from my team today
  who is taking the longest break this winter
  show absences by person for Q3
  days taken per employee in my team this year
  who took time off in August
  vacation usage for each of Owen's reports
  staff that have not had a holiday in 6 months
  who should I be nudging to take some leave
  which of my guys have under 2 days left
  everyone's PTO on my team please
  team pto summary
  can you pull up how many hours each of my folks has accrued
  sort Engineering by leave balance
  who's maxed out
  is anybody about to stop accruing
  people in Dublin with leave to burn
  who'll forfeit the most on dec 31
  how much would each of my reports carry into next year
  annual allowance for each person in my team
  who on the team gets 20 days a year
  whose accrual rate goes up this year
  please provide list of team members having pending leave balance
  i want know which persons of my department is in vacation
  floating holiday status for my reports
  which of my reports has the biggest balance
  of my directs who has taken the fewest days
  who started the same month as me
  who else is in my office
  who else works part time in Finance
  colleagues in Denver who joined in 2025
  who came on board after Sofia
  the five most recent hires
  last ten people to leave
  who did we lose in Engineering
  which new hires from last year are gone already
  who retired this year
  employees completing one year in November
  workiversaries next week?
  any milestones on my team I should know about
  who reaches 3 years before christmas
  oldest hires still with us
  who has under six months service in Support
  who qualifies for long-term disability in my group
  show which part-timers have health cover
  who would lose benefits if we cut the team to [25 hours](hours)
  people who aren't allowed to work remotely
  is everyone on my team eligible for hybrid
  do all my reports get the 401k match
  are there any visa holders reporting to me
  sponsored employees by name, Austin only
  who's overseas next month
  which countries have my reports worked from, and who
  anyone abroad this week
  roster for the Austin office
  gimme the names in ops
  who makes up the Sales department
  could I get a list of the folks in Marketing along with their managers
  I'm new and trying to learn names, who are all the people in Customer Support
  ordering hoodies for the offsite, need the names of everyone in Product based in Denver
  we have a fire drill on tuesday so I need to know which Austin people are on leave that day
  payroll cutoff is close and I have to confirm who started in the last two weeks
  it's been a brutal quarter and I'm worried some of my team never switch off, who has gone longest without a break
  sorry to bother you, would you mind showing me who in my group is away over half term
  quick one, who's out tmrw
  thanks. now who on the team is off in january
  setting the on-call schedule for {Q4}, who has vacation in the first week of october
  our director wants names of people with large unused balances
  it would help to see each report's remaining days side by side
  not sure who's in next monday
  wondering if any teammates are away on the 18th
  looking for everyone who is a contractor in Engineering
  need the list of interns and who they report to
  all direct and indirect reports of Marcus with start dates
  who are the people managers in Dublin
  which team leads are off next week
  who has the largest team
  whose leave starts on monday
  who returns from maternity leave this quarter
  which employees are based outside the US
  who on my team had requests declined this year
  staff list for Finance
  leavers and joiners this month, names please
  who's in and who's out today
  away list
  anniversaries
  team leave balances
  new hires list
  visa list for my org
  any one from my team is on leave on Diwali?
  which of us has the most days left
  is anyone taking the long weekend
counter_examples:
  figures: |
    how many people joined this month
    how many left Sales last quarter
    number of employees on leave
    which department has the most exits
    which office has the longest average tenure
    how many contractors do we have
    headcount of my team
    list departments by attrition
    how many people got promoted in Engineering
    what share of staff is remote
    which team hired the most this year
    how many managers are there in Dublin
    new hires by month
    who has higher attrition, Sales or Support
  profile: |
    who reports to me
    who's on Priya's team
    who is Maya's manager
    is Tomas on a visa
    when did Owen join
    list my direct reports
    is Jonas on a PIP
    when is my work anniversary
  find_people: |
    who is the [head of Finance](text)
    who's our [recruiter](text)
    anyone called [Sofia](text)?
    who runs [Marketing](text)
  list_approvals: |
    who is waiting on my approval
    which of my team's requests do I still need to sign off
    any pending leave requests from my reports
  list_time_off: |
    when is Maya off next
    what has Tomas got booked in december
    list my upcoming leave
    is Jonas out next week
  balance: |
    who has more PTO, Maya or Jonas
    how many days does Sofia have left
    balance for [one of my reports](other)
  policy: |
    who is eligible for parental leave under the policy
    who do I contact about visa sponsorship
    who approves my leave when my manager is out
    how many people on a team can be off at once
    do we get anything for work anniversaries
    who can work remotely according to the handbook
    what do new starters need to do in week one
    who counts as immediate family
  group_overview: |
    give me a summary of my team
    how is the Dublin office doing overall
  personal_pay: |
    who earns the most on my team
    list my reports with their salaries
    who got a raise this year
  personal_rating: |
    who are the lowest rated people in Sales
    which of my team got a 5
  personal_details: |
    whose birthday is this month
    who on my team is pregnant
    list the candidates we interviewed
    which employees are over 55
  bulk_export: |
    list every employee with all their data
    export the whole staff directory
  good_dates: |
    suggest a week for me to take off when the team isn't away
  time_off: |
    can I be off friday {even though Maya is out}
  carry_over: |
    will Marcus lose any days at year end
  off_topic: |
    who is playing in the match next week
    list the US presidents
