status: abstained
sure_from: 0.35
instead: null
refusal: You may see only your own record, so I can't go through other people's. The directory shows who works where.
reply: >-
  I can't list people, or go through a whole team's records. I can look up one person if you give me a name, or compare
  two people's balances.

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
  I'm trying to schedule our planning day and don't want anyone to miss it. Who on my team is off the week of October 12?
  We have a release going out and I need to know who I can count on. Who's out next Thursday and Friday?
  {Last year} we ended up with nobody covering the phones. Who has booked time off between December 21 and January 1?
  {Priya} asked me to make sure nobody loses days. Can you show me the PTO balances for my whole team?
  the office feels really empty and i cant find anyone. who is out today
  I'm worried about burnout after the {three months} we've just had. Which of my reports haven't taken any vacation this year?
  {Finance} is asking about our leave liability. Who has the highest PTO balance in Engineering?
  I'm organising a welcome lunch {for next Friday}. Who has joined in the last month?
  We like to give out cards at the team meeting. Does anyone on my team have a work anniversary in October?
  I've been on leave {since May} and keep emailing people who are gone. Who has left Marketing recently?
  Our immigration lawyer is coming in {on Tuesday}. Which employees in Engineering are on a visa?
  I'm visiting from {Austin} and would like to meet people while I'm there. Who works in the Dublin office?
  {Maya} has asked for the same week and I need to see the overlap. Who else is off November 23-27?
  We're reviewing contracts before the budget closes {in November}. Can you list the contractors in Product?
  I'm booking a table for the team dinner and need numbers. How many of my team are away on Friday?
  I just took over this group from {Marcus}. Can you show me each person's start date?
  year end is creeping up and i dont want a rush {in december}. who on my team is going to lose pto
  The tax people have sent round a questionnaire. Which of my reports have worked abroad this year?
  We're giving up a floor {in January} and I need to see who could stay home. Who on my team is eligible for remote work?
  Open enrollment starts soon and I want to nudge the right people. Which of my reports are eligible for medical?
  I have a customer escalation and need someone right now. Who in Support is working today?
  We're ordering plaques for the all-hands {on October 20}. Who reaches five years of service this year?
  I'm setting up a buddy scheme and want to start with the newest folks. Who are the most recent hires in Sales?
  my daughter has a recital so i'll be gone {thursday afternoon}. who else from my team is out that day
  I'm doing capacity planning for the sprint. Please list everyone in Engineering with leave between September 21 and October 2.
  The interns are finishing up and we want to take them out. Who are our current interns?
  There's a training day for people leaders {next month} and I need the invite list. Who are the managers in Operations?
  Dear team, I have to prepare the festival roster. Kindly share who all are on leave in the first week of November.
  I keep scheduling meetings when people aren't working. Which of my team are part-time?
  {Jonas} mentioned that a couple of people have been away for a while. Who is currently on extended leave?
  We want to send care packages to people who never come in. Which of my reports are fully remote?
  I'm writing the department newsletter and want to congratulate people. Who was promoted in Product this quarter?
  Half term's coming and I know a few of them have kids. Who's got holiday booked the last week of October?
  IT wants to collect laptops that were never returned. Can you give me the names of people who left in August?
  I've got {two weeks} off coming up and need to pick a deputy. Who on my team has been here the longest?
  someone told me floating holidays expire and i dont think my team knows. who still hasnt used theirs
  I'm meeting with HR {on Wednesday} about performance. Which of my reports are on an improvement plan?
  We're running a session for people who are still settling in. Who in Customer Support has been here less than 90 days?
  The {Q3} close is always rough. Is anyone in Finance on vacation the first week of October?
  I'm covering for {Sofia} while she's {in Italy}. Who in Marketing is out this week?
  I promised the team I'd sort out the holiday calendar this weekend. Show me everyone's upcoming time off.
  One person told me she's down to {4 hours} and it made me wonder about the rest. Who on my team is low on PTO?
  There's a snowstorm forecast and I want to check in on people. Which of my team are based in Denver?
  Security asked who will be logging in from overseas. Is anyone on my team working abroad next month?
  I have 1:1s all day {on Monday} and want to bring it up with each of them. How much vacation has each of my reports taken?
  We're holding an offsite and I have a budget of {$3,000}. Can you list everybody in Product with their location?
  I'm new here and would love to know who else is. Who started in September?
  Thanksgiving week is always a scramble. Which people in Priya's org have already booked it off?
  i need to hand a project to someone who'll actually be around. who on my team has no leave booked in november
  The 401k provider is doing a lunch and learn. Who on my team isn't eligible for the match yet?
  I was at a conference {all last week} and lost track. Who's coming back from vacation on Monday?
  {Owen} says he's the only one who hasn't had a summer break. Who on the team took time off in July and August?
  We need to reassign some accounts. Which salespeople have left since June?
  Probation reviews are coming due and I don't want to miss one. Who on my team was hired in the past six months?
  Facilities is reprinting the desk labels {in Austin}. Can I get the names of everyone in Finance?
  We're planning cover for the next few months. Who in my department is going on parental leave?
  My director wants a one-pager on the team {by Friday}. Give me each of my reports with their title and tenure.
  I've a feeling we're about to be very thin on the ground. How many of my lot are off the week before Christmas?
  we had a compliance reminder about the {20 day} rule. who on my team is close to the work abroad limit
  I'm looking for a mentor outside my own group. Who are the senior people in Operations?
  Payroll noticed some odd accruals {last month}. Which employees have hit the PTO cap?
  The client wants a workshop and I need at least three of us there. Who's available on October 7?
  We're thinking of converting a few people {next year}. Which contractors have been with us more than 12 months?
  I'd like to do something nice at standup. Whose work anniversary is this week?
  Hello, I am new manager and I want understand my team better. Please show how many vacation days has each person.
  Who is off this week?
  who's on vacation tomorrow
  Who on my team is out on Monday?
  Show me my team's PTO balances.
  is anyone off on friday
  Who has time off booked in October?
  Which of my reports has the most vacation left?
  Can I see my team's leave calendar?
  who is on leave right now
  How much PTO does everyone on my team have?
  Who joined the company this month?
  list the new hires in engineering
  Who left last quarter?
  Which employees have anniversaries coming up?
  who works in Sales
  List everyone in the New York office.
  Who on my team is on a visa?
  which of my reports are contractors
  Who in Marketing works remotely?
  How many people on my team are off next week?
  Who has the least PTO on my team?
  Is anybody in Support out over Thanksgiving?
  who on my team qualifies for parental leave
  Give me a list of part-time employees in Operations.
  Who has worked abroad this year?
  what time off does my team have coming up
  Which team members will have days to carry over?
  Who's away in Jonas's team next month?
  Who has more than 15 days of vacation saved?
  Show the start dates for everyone on my team.
  Which of my direct reports are eligible for dental?
  Who are the newest people in Finance?
  i need a list of who is out in december
  Who hasn't taken a day off since June?
  Are any of my reports working from another country right now?
  Tell me who's in the office this Friday from my team.
  Is anyone else on the team out then?
  and who's out the week after
  Who are those people?
  can you show the balances for the rest of my team
  Which of them are on vacation in November?
  ok who on my team has more days than her
  Does anyone else have those dates booked?
  who were the ones that left
  Can you give me the names of those new hires?
  So who would be working that day?
  which of those are based in austin
  Who else on her team is eligible for remote?
  thanks, and who is off on the 23rd
  Do any of my other reports have the same problem with carry-over?
  how many of my team would be out if i approve that
  List the people behind that number.
  and who in Sales has an anniversary that month
  Would anyone else on the team lose medical?
  show me days abroad for each of them
  Who else started around the same time as him?
  is anybody on his team away at the same time
  Not {Engineering}, who's out in Product?
  which ones haven't booked anything yet
  Now show me everyone's floating holidays.
  who else is on a visa in that department
  Out of those, who has been here the longest?
  how much leave have my reports got
  what benefits do my people have
  which of my lot are off next week
  Is anyone in my crew out on Friday?
  how much leave have my folks got left
  Who among my guys hasn't taken any holiday?
  any of my peeps away over christmas
  Show me PTO balances for my squad.
  whos in tomorrow out of my bunch
  Are any of my people going to lose days at year end?
  my gang's holidays in october
  Which of my troops has an anniversary coming up?
  how many of my lot are off on the 23rd
  Who in my crew has the most vacation banked?
  anyone from my mob on leave today
  Have any of my folks worked abroad this year?
  which of my directs can go fully remote
  Give me a rundown of who's off when, for my lot.
  are all my guys around thanksgiving week
  Who of my reportees is on leave this week?
  floating holidays left for each of my crew
  Is any of my team on a visa?
  whos lowest on pto among my people
  I'm trying to fix a date for an offsite. Which of my folks are away in November?
  do any of my lot overlap in december
  Which of my staff are part-time?
  my crew whos out
  Has anybody in my pod booked half-term?
  who in priyas crew is off monday
  Which of Marcus's lot are working from abroad right now?
  leave balances for jonas's folks
  Who's missing from my shop next Wednesday?
  any newbies in my bunch still on probation
  Which of my lads and lasses are near the accrual cap?
  will i have any of my crew in on new years eve
  Who from my side is taking leave in the next month?
  list my peeps by days taken
  Are any of my folks not eligible for benefits?
  whos off in my neck of the woods this week
  Which persons of my group are in vacation now?
  Who joined Engineering in August?
  names of everyone who left sales this year
  Who's out in the Dublin office today?
  list the interns in austin
  Which people in Finance have been here over five years?
  who got promoted last quarter
  Who is currently on parental leave?
  show me the contractors in product
  Whose work anniversary is in October?
  who works remotely in marketing
  Which managers are based in Denver?
  whos starting next week
  Who in Support has more than 100 hours of PTO?
  everyone off on 27 november
  I want to send a welcome note, so who are the newest people in Operations?
  who hasnt booked anything for the rest of the year
  Which employees in New York are part-time?
  whos back from leave on monday
  Can I see who in Sales qualifies for the 401k match?
  rank my lot by holiday remaining
  {Sofia's off, I know}, but who else in my crew is away on the 9th?
  who on my team has used up their abroad days
  whos off nxt wk
  team bals
  who out fri
  ooo 2day my team
  names of new hires aug
  leavers q2 names
  anniversarys this mth
  who on visa in eng
  most pto in my team who
  ppl losing pto eoy list
  whos abroad rn
  contractors in sales, names
  every1 in dublin ofc
  who on mat leave
  my reports w/ 0 days taken
  hw many of my team off oct 9
  xmas wk coverage, who in
  part timers list mktg
  who elig 4 remote in ops
  interns names pls
  folks near pto cap
  team pto cal nov
  who got promoted in july
  all mgrs in finance, who
  starters nxt mon
  on probation rn who
  any1 else off 12-16 oct
  ppl w/ 5+ yrs names
  floaters left per person my team
  longest servng in support who
  who wfh in denver
  team start dates
  overlaps in my teams dec hols
  {4 priya} who out thxgiving wk
  who joined {sales no} product this yr
  Who is of vacations the next week?
  Which persons of my team are missing on Friday
  Give me relation of the people that entered in August
  Who all are on leave today
  Kindly share name list of new joinees in Engineering
  Who all are serving notice in my team
  My group everybody leave balance give me see
  Tomorrow who not come work
  Which colleague now in foreign country working
  Sales department have who is intern
  Who from my subordinates not was in vacation this year
  At whom in team is the most unused days
  Give surnames of those who quitted in July
  Who is sitting in Denver office, by names
  Who are the employees whom their visa will finish soon
  I want the names of who is absent in the week of the feast, 21 to 25 December
  Who makes anniversary of company this month
  Which of my collaborators go to lose days in December
  How many from my team will be out the 9 of October
  Somebody more of my area asked the same dates?
  Pass me the saldos of each one of my people
  Who are the ones that work half time in Finance
  Team member wise leave taken, please provide
  Which people can get 401k match in Operations, list out
  Who is now in maternity license
  Enumerate me the contractors of Marketing
  Who rised of position this year
  In Product who come company most early
  who stays working in Christmas from my guys
  Which workers are still on trial period
  Under Priya who all are having more than 100 hours
  Show calendar of absences of department on November
  {I organize a meeting with Jonas}, who is not present on Thursday
  The persons remote of {Austin, pardon,} Dublin who are
  Who has no floating holidays already in my group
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
    I'm preparing slides {for Monday}. How many people joined Engineering this year?
    {Priya} asked me for a quick number. How many employees are in the Denver office?
    whats attrition like for my lot
    How engaged are my folks on average?
  profile: |
    who reports to me
    who's on Priya's team
    who is Maya's manager
    is Tomas on a visa
    when did Owen join
    list my direct reports
    is Jonas on a PIP
    when is my work anniversary
    I just took over this group from {Marcus}. Who reports to me?
  find_people: |
    who is the [head of Finance](text)
    who's our [recruiter](text)
    anyone called [Sofia](text)?
    who runs [Marketing](text)
  list_approvals: |
    who is waiting on my approval
    which of my team's requests do I still need to sign off
    any pending leave requests from my reports
    I've been out {for a week}. Whose time off requests are waiting for me?
    anything from my crew waiting for my sign off
  list_time_off: |
    when is Maya off next
    what has Tomas got booked in december
    list my upcoming leave
    is Jonas out next week
    I'm trying to book a meeting with Maya. When is she off in October?
  balance: |
    who has more PTO, Maya or Jonas
    how many days does Sofia have left
    balance for [one of my reports](other)
    I'm worried Owen is burning out. How much PTO does he have?
  policy: |
    who is eligible for parental leave under the policy
    who do I contact about visa sponsorship
    who approves my leave when my manager is out
    how many people on a team can be off at once
    do we get anything for work anniversaries
    who can work remotely according to the handbook
    what do new starters need to do in week one
    who counts as immediate family
    Three people asked for the same week. Who gets priority for time off?
  group_overview: |
    give me a summary of my team
    how is the Dublin office doing overall
  personal_pay: |
    who earns the most on my team
    list my reports with their salaries
    who got a raise this year
    I'm working on next year's budget. Who earns the most on my team?
    what are each of my guys paid
  personal_rating: |
    who are the lowest rated people in Sales
    which of my team got a 5
    Calibration is coming up. Who got the lowest rating on my team?
  personal_details: |
    whose birthday is this month
    who on my team is pregnant
    list the candidates we interviewed
    which employees are over 55
    We like to do cakes. Who on my team has a birthday in October?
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
