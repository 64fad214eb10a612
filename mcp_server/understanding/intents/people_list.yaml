label: List the people
offer: list who in a team is away, their balances, days abroad, eligibility, start dates and anniversaries
tool: list_people
takes: [listing]
sure_from: 0.35
instead: null
refusal: >-
  I can't list that: you may see only your own record, and who in your own team is away. The directory shows who works
  where.

# Two facts in one question.
examples: |
  I need people with over 3 years here and more than 100 hours banked. Who fits?
  who joined since March and hasn't had a single day off
  {Legal is asking.} Which visa holders have more than 10 days worked abroad?
  who's off in December and still has floaters left
  Who in Sales has five years of service and is going to lose days at year end?
  which of my lot are under a year in and not enrolled in medical
  The session is for managers with more than 6 directs who started this year. Who should I invite?
  who works under 30 hours and is in the 401k
  who joined this year and has more than 40 hours of PTO
  which of my reports have been here over three years but haven't taken any leave
  visa holders who have worked abroad
  who is off in November and will still lose days
  people in Sales with under a year of service who are eligible for remote work
  who has more than 100 hours and nothing booked

# A fact of the tool, or a subject of lists/words.yaml. `names` asks for no fact, `same` for the last list or figure,
# `none` for one that no list has, and `private` for one that no list may have.
subjects:
  away: |
    {The auditors land on the 5th and want a room.} Which of the Finance folks are OOO October 5 to 9?
    I need to send handover reminders to everyone going on vacation next week. Who gets one?
    who's jetting off in the last fortnight of October from my lot
    {Expense reports are due Friday and I can't chase ghosts.} Who's out this week in Sales?
    Please, who of my collaborators is in ferie on 7 December?
    Who has planned holidays in the November, from Product?
    Kindly let me know which of my reportees have availed leave for Monday
    names of anyone out 11/23-11/27, {building the pager rotation}
    whos takign friday off in support
    Anybody unplugging over New Year's on my team? {I have to name a delegate.}
    I'm after the people in Dublin with annual leave booked for December. Who are they?
    {Payroll cutoff is the 23rd and I need sign-offs before that.} Who under me is on PTO Sept 21-22?
    Who's going to miss the all-hands on Oct 15 because they're on vacation?
    {I worked from Lisbon all last week so I've lost the thread.} who's off on Tuesday
    Eng absences, w/c 2 Nov. Names.
    which of Marcus's reps are out of pocket on leave October 19 to 23
    Who from the [escalations desk](unknown) has hols next month?
    Looking for anyone in Operations who is out on a leave of absence right now, {we're mailing get-well cards}
    Is there somebody of my team who stays on vacation in the first week of January?
    {My own balance is fine, this isn't about me.} Who have I got off in the run-up to Christmas, 14 to 23 December?
    {Tomas is covering my approvals.} Who's booked off between 5 and 16 October?
    Anyone on my team skiving off to the sun next week, on leave I mean?
    I have to reassign tickets for whoever is out on Monday. Who's that?
    which Denver folks have PTO on the calendar for Nov 25
    Who lacks tomorrow for vacation in my sector?
    {We're short on hours for the release.} Who's got days off lined up this month?
    Who's signed out for the day after Thanksgiving in Operations?
    I'm recording the town hall for people who are on leave October 8. Who needs the link?
    The benefits talk is being repeated for people on holiday on November 4. Who would that be?
    who's swanning off on leave in Marketing the week of the 12th of October
    {A customer is flying in from Japan.} Will any of my reports be on vacation December 2 to 4?
    Who in Product has put in days around Thanksgiving?
    I'm reshuffling interviews away from anyone with PTO next Wednesday. Who's affected?
    who is out next week
    who's off today
    anyone on holiday friday?
    how many of my team are off on Friday
    whos away over christmas
    show me the team leave calendar for October
    is anybody in Engineering on vacation Nov 2-6
    out of office list for monday
    who else is off that week
    does anyone on my team have leave booked in december
    which of my reports are taking time off this month
    team absences next 2 weeks
    kindly share who all are on leave tomorrow
    {I'm off Oct 5-9} and want to know who else from Sales is away then
    {need cover for the release} so tell me who's on annual leave between 19 and 30 oct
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
    who is on leave at the moment
    which people are on parental leave
    who's currently on extended leave in Operations
    whos of next wek
    wich employes are on vacaton today
    who is absent
    holiday rota for my lot
    vacation schedule for Support in december
    do I have enough people in on Oct 30, who's out
    how many of my reports are away next week
    anyone else booked the 23rd?
    has someone on the team already got thanksgiving week
    before I say yes to {Jonas}, who else is away on 12-16 october
    morning, who's missing from my team today
    who is taking the longest break [this winter](unknown)
    show absences by person for Q3
    who took time off in August
    i want know which persons of my department is in vacation
    {we have a fire drill on tuesday} so I need to know which Austin people are on leave that day
    sorry to bother you, would you mind showing me who in my group is away over [half term](unknown)
    quick one, who's out tmrw
    thanks. now who on the team is off in january
    setting the on-call schedule for {Q4}, who has vacation in the first week of october
    wondering if any teammates are away on the 18th
    which team leads are off next week
    whose leave starts on monday
    who's in and who's out today
    away list
    any one from my team is on leave on [Diwali](unknown)?
    is anyone taking the long weekend
    {I'm trying to schedule our planning day and don't want anyone to miss it.} Who on my team is off the week of October 12?
    {We have a release going out and I need to know who I can count on.} Who's out next Thursday and Friday?
    {Last year we ended up with nobody covering the phones.} Who has booked time off between December 21 and January 1?
    {the office feels really empty and i cant find anyone.} who is out today
    {Maya has asked for the same week and I need to see the overlap.} Who else is off November 23-27?
    {I'm booking a table for the team dinner and need numbers.} How many of my team are away on Friday?
    {my daughter has a recital so i'll be gone thursday afternoon.} who else from my team is out that day
    {I'm doing capacity planning for the sprint.} Please list everyone in Engineering with leave between September 21 and October 2.
    {Dear team, I have to prepare the festival roster.} Kindly share who all are on leave in the first week of November.
    {Jonas mentioned that a couple of people have been away for a while.} Who is currently on extended leave?
    {Half term's coming and I know a few of them have kids.} Who's got holiday booked the last week of October?
    {The Q3 close is always rough.} Is anyone in Finance on vacation the first week of October?
    {I'm covering for Sofia while she's in Italy.} Who in Marketing is out this week?
    {I promised the team I'd sort out the holiday calendar this weekend.} Show me everyone's upcoming time off.
    {Thanksgiving week is always a scramble.} Which people in Priya's org have already booked it off?
    {i need to hand a project to someone who'll actually be around.} who on my team has no leave booked in november
    {Owen says he's the only one who hasn't had a summer break.} Who on the team took time off in July and August?
    {We're planning cover for the next few months.} Who in my department is going on parental leave?
    {I've a feeling we're about to be very thin on the ground.} How many of my lot are off the week before Christmas?
    Who is off this week?
    who's on vacation tomorrow
    Who on my team is out on Monday?
    is anyone off on friday
    Who has time off booked in October?
    Can I see my team's leave calendar?
    who is on leave right now
    How many people on my team are off next week?
    Is anybody in Support out over Thanksgiving?
    what time off does my team have coming up
    Who's away in Jonas's team next month?
    i need a list of who is out in december
    Is anyone else on the team out then?
    and who's out the week after
    Which of them are on vacation in November?
    Does anyone else have those dates booked?
    thanks, and who is off on the 23rd
    how many of my team would be out if i approve that
    is anybody on his team away at the same time
    Not {Engineering}, who's out in Product?
    which ones haven't booked anything yet
    which of my lot are off next week
    Is anyone in my crew out on Friday?
    any of my peeps away over christmas
    my gang's holidays in october
    how many of my lot are off on the 23rd
    anyone from my mob on leave today
    Give me a rundown of who's off when, for my lot.
    Who of my reportees is on leave this week?
    {I'm trying to fix a date for an offsite.} Which of my folks are away in November?
    my crew whos out
    Has anybody in my pod booked [half-term](unknown)?
    who in priyas crew is off monday
    Who's missing from my shop next Wednesday?
    Who from my side is taking leave in the next month?
    whos off in my neck of the woods this week
    Which persons of my group are in vacation now?
    Who's out in the Dublin office today?
    Who is currently on parental leave?
    everyone off on 27 november
    who hasnt booked anything for the rest of the year
    {Sofia's off, I know}, but who else in my crew is away on the 9th?
    whos off nxt wk
    who out fri
    ooo 2day my team
    who on mat leave
    hw many of my team off oct 9
    team pto cal nov
    any1 else off 12-16 oct
    {4 priya} who out thxgiving wk
    Who is of vacations the next week?
    Which persons of my team are missing on Friday
    Who all are on leave today
    Tomorrow who not come work
    I want the names of who is absent in the week of the feast, 21 to 25 December
    How many from my team will be out the 9 of October
    Somebody more of my area asked the same dates?
    Who is now in maternity license
    Show calendar of absences of department on November
    {I organize a meeting with Jonas}, who is not present on Thursday
    {I'm trying to schedule a planning day on the 22nd}, which of my people won't be around
    {Maya mentioned} half the team is gone next friday, who exactly
    Who on my team has time off approved for November?
    any pending time off in my team for October
    who's out for more than a week in november
    Which of my direct reports will be away between Christmas and New Year?
    is anyone in Finance on long-term leave
    who's on a leave of absence
    who is off sick today
    Who has the most days booked in December?
    what's booked across my team for the next 30 days
    who won't be in on Wednesday
    who's not working on the 27th
    which of my people are unavailable next Tuesday
    who is away in the next few weeks
    anyone off soon?
    {We ship on October 14.} Is anybody from my team out that week?
    who on the [night shift](unknown) is off tomorrow
    which of my [backend](unknown) people are away in October
    who's off next week [for a wedding](unknown)
    who [with children](unknown) is off over Christmas
    which of the [on-call](unknown) engineers are out on Friday
    who is away next week [without a handover](unknown)
    who on the [Atlas project](unknown) has leave in November
    who has nothing booked before the end of the year
    which of my teammates have vacation planned
    Do I have anyone out on the 3rd?
    is anybody from my side on holiday in the first half of October
    what does leave look like for my team in November
    Which engineers in Denver have time off the week of the 9th?
    support folks in Austin who are off on Oct 12, who are they
    who has asked for time off in December
    am I going to be short-handed over Christmas, who's away
    who's taking vacation next month
    show me the upcoming absences under Priya
  present: |
    I need bodies for the stock count on December 29. Who's not on leave?
    {Half of them have asked for hols}, so who's actually working on 30 December?
    who's holding the fort on the 27th of November
    Who's minding the shop in Finance on New Year's Eve?
    {A courier is bringing $4,000 of laptops.} Who in Austin Operations is working Monday?
    Which colleagues from my team are on duty on 23.12.?
    Who all will be available on 9th October, {there is a client visit}
    I want to invite only people who aren't away on October 20. Who should I invite?
    skeleton crew dec 28-31, who've i got in
    who can I lean on next Thursday, as in not on vacation
    whos aorund tomorow on my team
    Which of my folks are on deck the week of Nov 16? {Trying to slot in reviews.}
    Fire warden cover needs someone who's working on 24 November. Who's in?
    who's not on hols the first week of January in Dublin
    The photographer can only shoot people who are working on October 2. Who's in from my team?
    who's manning Support on Christmas Eve
    {Two have resigned and one's poorly.} Who have I still got working next Friday?
    Who guarantees the presence on 28 December in my team?
    who will be in on the day after thanksgiving
    is the whole team in on thursday
    who's around between christmas and new year
    who's working on dec 24
    tell me who's available the week of the 14th
    team availability for [next sprint](unknown)
    not sure who's in next monday
    {I have a customer escalation and need someone right now.} Who in Support is working today?
    {The client wants a workshop and I need at least three of us there.} Who's available on October 7?
    Tell me who's in the office this Friday from my team.
    So who would be working that day?
    whos in tomorrow out of my bunch
    are all my guys around thanksgiving week
    will i have any of my crew in on new years eve
    xmas wk coverage, who in
    who stays working in Christmas from my guys
    who's in on the 30th
    who is working over Thanksgiving week
    which of my team are at work tomorrow
    who will be here on 28 December
    who's not off next Friday
    who isn't away the week of October 19
    anyone available to cover on Nov 2
    who is still around on Christmas Eve
    which of my reports are present today
    who can I count on being in next week
    list who is on duty on the 2nd
    which of my people are definitely working on the 23rd
    who have I got in on Black Friday
    who's left in the office the week of the 21st
    who will be at their desk next Monday
  overlap: |
    {I rubber-stamped a stack of requests last night.} Did I end up with any two people off at once in November?
    are any of my lot's hols clashing in October
    Do the vacations of my collaborators coincide in December?
    I'm looking for days where more than one of my reports is out. Any in Q4?
    Whose time off bumps into someone else's on my team?
    any pile-ups in the team leave calendar before Christmas
    {Support got burned last year.} Which absences in Priya's team fall on the same days?
    Are there overlappings in the holiday plans of my group?
    leave clashes, my org, next 60 days
    who's doubled up on PTO dates next month, {I need to rejig the rota}
    where are my team's vacations stacked on top of each other in January
    {I said yes to everyone, like an eejit.} Which of my team's holidays land on the same dates?
    any two of my folks out on the same day before Halloween, Oct 31
    any overlaps in my teams vacations in november
    is more than one person off on the 16th
    which days in november have several of my team out
    do any of my lot overlap in december
    overlaps in my teams dec hols
    are any of my team off at the same time in October
    do we have clashes in the team's holidays
    whose vacations overlap
    any double bookings of leave in my team next month
    are there days when two or more of my reports are out together
    show conflicting time off in my org
    who is away simultaneously in December
    any holiday clashes coming up
    where do my team's absences collide
    do any of my reports have overlapping PTO
  back: |
    I want to do a welcome-back coffee for anyone returning from leave in October. Who should I invite?
    {IT has to switch their accounts on again.} Who's due back from leave next week?
    who's back in the saddle on Monday after vacation
    Which of my reportees are rejoining from leave this week?
    Who comes again to work after the holidays on 21 September?
    whos bak from hols tmrw
    {Their training deadlines were paused.} Who in Sales returns from extended leave this month?
    Who do I get back from vacation this coming week?
    anyone resuming duty after leave in November, Operations
    returners from leave before year end, names please, {we're sorting desks}
    Re-onboarding is for people coming off long leave in November. Who fits?
    who resurfaces from vacation on the 28th
    {I've a pile of approvals for them.} Which of my managers' people get back from leave this week?
    Who re-enters from the maternity in October?
    who's back from leave next week
    who returns from maternity leave this quarter
    {I was at a conference all last week and lost track.} Who's coming back from vacation on Monday?
    whos back from leave on monday
    who is back on Monday
    who comes back from holiday this week
    anyone returning from leave in October
    who's due back next week in Sales
    which of my reports return from vacation soon
    who returns to work tomorrow
    list people coming back from long leave in November
    when is everyone back from their holidays
    who got back from leave last week
  balance: |
    I want a word with anyone sitting on more than 120 hours. Who fits?
    {Finance wants the accrual liability down by $50,000.} Who in Sales has the most banked?
    what's left in the pot for each of my lot
    We're offering a long weekend to people with over 15 days saved. Who should I invite?
    Who has still much rest holiday in my team?
    {Maya just took two weeks and it got me thinking.} How much vacation is each of my directs holding?
    who's scraping the barrel on PTO in my team
    Pull PTO banks for Priya's directs, high to low
    {We shut down between Christmas and New Year}, so who has under 24 hours in the bank?
    Kindly revert with the leave balances of all my reportees
    whos got teh most hols left in dublin
    Who in Marketing is squirrelling away the most leave?
    Which of my people have more holiday residue than 10 days?
    The people I'm worried about have less than 8 hours of PTO left. Who are they?
    Top 3 PTO stockpiles in Product. {Board prep.}
    who's nearly out of days on my team, {I don't want to promise a week off they can't afford}
    {Nobody's asking for overtime}, I just want everyone's remaining vacation hours on my team
    Who among the [shift leads](unknown) has the fattest leave balance?
    How many days of vacation rest to each one of my team?
    I'm drafting a nudge for the folks in Denver with 100+ hours unused. Who goes on it?
    {No one has put in for Christmas yet.} What's each of my reports got in the tank, PTO-wise?
    Leave coaching is for anyone holding 20 days or more. Who qualifies in Finance?
    who's flush with vacation time in Operations
    line up my directs by hours of leave remaining
    Who has the thinnest PTO cushion in Support? {Flu season is coming.}
    I want to check on people with under two days of holiday to their name. Who would that be?
    Cash-out talks are for people north of 160 hours. Who's in scope?
    who's running on fumes leave-wise in Dublin, lowest balances first
    {Hiring is frozen till March.} What does each person in Operations have saved in days off?
    I want to exempt anybody with under 3 days in the pot. Who's that on my team?
    my team's balances
    who has the most PTO
    pto balances for all my direct reports
    give me a table of remaining vacation per person in Finance
    who's running low on days
    rank my reports by unused holiday
    {HR sent a reminder in August} about burnout and I want to see who on my team is sitting on a pile of leave
    employees with more than 120 hours banked
    leave balance of my reportees pls
    top 5 pto hoarders
    balances for the whole of Marketing, by person
    how are my people doing on vacation days, one line each
    which of my guys have under 2 days left
    everyone's PTO on my team please
    team pto summary
    can you pull up how many hours each of my folks has accrued
    sort Engineering by leave balance
    people in Dublin with leave to burn
    please provide list of team members having pending leave balance
    which of my reports has the biggest balance
    our director wants names of people with large unused balances
    it would help to see each report's remaining days side by side
    team leave balances
    which of us has the most days left
    {Priya asked me to make sure nobody loses days.} Can you show me the PTO balances for my whole team?
    {Finance is asking about our leave liability.} Who has the highest PTO balance in Engineering?
    {One person told me she's down to 4 hours and it made me wonder about the rest.} Who on my team is low on PTO?
    {Hello, I am new manager and I want understand my team better.} Please show how many vacation days has each person.
    Show me my team's PTO balances.
    Which of my reports has the most vacation left?
    How much PTO does everyone on my team have?
    Who has the least PTO on my team?
    Who has more than 15 days of vacation saved?
    can you show the balances for the rest of my team
    ok who on my team has more days than her
    how much leave have my reports got
    how much leave have my folks got left
    Show me PTO balances for my squad.
    Who in my crew has the most vacation banked?
    whos lowest on pto among my people
    leave balances for jonas's folks
    Who in Support has more than 100 hours of PTO?
    rank my lot by holiday remaining
    team bals
    most pto in my team who
    My group everybody leave balance give me see
    At whom in team is the most unused days
    Pass me the saldos of each one of my people
    Under Priya who all are having more than 100 hours
    how much leave does each person on my team have left
    who has the least vacation left in Support
    What will my team's balances be on December 1?
    projected PTO for each of my reports at the end of November
    who will have more than 120 hours by year end
    who has less than a week of vacation left
    anyone in Sales with at least 20 days saved up
    which of my reports have between 40 and 80 hours
    who has no PTO left
    who has run out of holiday
    bottom 3 by leave balance in my team
    Which five people in Product have the highest balances?
    who has 100+ hours of PTO in Denver
    show the sick leave balances of my team
    who's got loads of annual leave left
    how many of my reports have over 10 days remaining
    how many people in Finance have more than 150 hours of PTO
    how much time off is available to each of my directs
    list everyone in Dublin with 15 days or more of unused leave
    Who's sitting on the biggest vacation balance in the company?
    which part-timers have fewer than 16 hours
    who [in the warehouse](unknown) has the most PTO left
    balances of the people [on the graduate scheme](unknown)
    which [salaried](unknown) staff [near retirement](unknown) have big balances
    who has more than 80 hours and [works weekends](unknown)
    has more than 80 hours of PTO
    have less than five days left
    with a balance above 100 hours
    what are their balances
    how much leave do they each have left
    what does everyone's leave balance look like
    where does each of my reports stand on PTO
    finance people in Denver with a balance between 60 and 70 hours, who are they
    how much vacation will my reports each have on 15 November
    does anybody on my team have less than a day left
    who doesn't have enough PTO for a week off
    who has at least two weeks available
    is anyone on my team nearly out of days
    who's got the fewest hours to take
    add their PTO balances
    with how much leave they have left
    unused annual leave by person, biggest first
    how much holiday has everybody under me got remaining
    who has the smallest balance
    which of my people has accumulated the most time off
    anyone above 200 hours in Operations
  overdrawn: |
    {Final pay gets messy otherwise.} Is anyone in Sales underwater on PTO?
    Payroll wants everyone whose leave balance is below zero. Who fits?
    who's in the hole on vacation hours
    Who has minus days on the holiday account in my team?
    any of my lot overspent their hols and gone negative
    Which reportees are having negative leave balance?
    whos pto is negitive in ops
    Who's upside down on their time off bank? {Audit asked.}
    I've to speak to anybody who's dipped below zero on leave. Who is it?
    {Two of them leave this month.} Which of my reports have taken more than they've earned and sit below zero?
    PTO deficits, Support, by name
    anyone with a negative balance?
    who is overdrawn on leave
    is anybody in the red on PTO
    which of my reports have gone negative
    who has a balance below zero
    list negative vacation balances in Sales
    who has borrowed time off they have not earned yet
    anyone who will be in minus by December 31
    who owes us holiday
  lost_at_year_end: |
    I'm sending a use-it-or-lose-it note. Who on my team needs it?
    {We've a blackout from mid November}, so who in Support stands to lose days on 31 December?
    whose hols go up in smoke at year end
    I want to meet everyone who is going to forfeit vacation this year. Who should I invite?
    For whom does the rest vacation expire at the end of the year?
    Whose leaves will lapse in December in my team?
    who's leaving PTO on the table when the year rolls over
    {Sofia was upset last January and I don't want a repeat.} Which of my folks get hours wiped at year end?
    forfeiture exposure by name, Eng
    whos gona loose days on dec 31
    Who in Finance will have more than 16 hours chopped off at New Year?
    Who of my team is going to lose the vacations if they don't enjoy them before January?
    Anyone about to kiss some holiday goodbye at the end of December? {I'd rather approve it now.}
    My director wants a plan for each person set to lose over 3 days in December. Who fits?
    who's going to get stung by the carry-over cut
    {I'll approve anything at this point.} Whose days evaporate on January 1?
    I'd give first pick of December dates to whoever would otherwise lose days. Who gets first pick?
    who's hoarded more than they can take into January
    {Nothing to do with the blackout.} Whose unused leave gets binned at year end in Product?
    who is going to lose PTO at year end
    carry over risk for each of my reports
    does anyone under Marcus need to use up time before december
    which team members will go over the carryover limit
    who'll forfeit the most on dec 31
    {year end is creeping up and i dont want a rush in december.} who on my team is going to lose pto
    Do any of my other reports have the same problem with carry-over?
    Are any of my people going to lose days at year end?
    ppl losing pto eoy list
    Which of my collaborators go to lose days in December
    Who on my team will lose vacation if they don't use it?
    who's at risk of forfeiting PTO
    use it or lose it list for my team
    how much will each of my reports lose on January 1
    who in Engineering stands to lose more than 40 hours
    which people have days that will expire at the end of the year
    who has too much to carry over
    who needs to take leave before the year is out
    whose PTO won't roll over
    Who would lose the most holiday at year-end in Sales?
    how many of my team are going to lose time off
    how many people in Marketing will forfeit vacation this year
    who is over the carry-over cap
    anybody who won't lose anything at year end
    is any of my team's leave going to lapse
    who [on my project](unknown) will lose days
    will lose time at the end of the year
    top 10 people forfeiting leave
    which of them will lose days
    is anyone on my team set to lose holiday when the year ends
    who can't carry all their PTO over
    who will be above the rollover limit on December 31
    how much does each person have to use up before January
    whose vacation gets cut at year end
    who do I need to chase about using their days before they expire
    how many hours will my team forfeit
    who has PTO at risk
  carried_over: |
    {I'm building next year's capacity plan.} How much does each of my people roll into January?
    who's bringing hols forward into next year, and how much
    How many days does each colleague of my team transfer to 2027?
    Finance needs those carrying more than 5 days into next year. Who fits?
    carry forward leaves for each of my reportees please
    rollover by name for Product, {for the accrual true-up}
    whos carying the most over into jan
    What does each of Priya's directs get to keep going into the new year?
    Who in Support rolls the maximum into next year? {Budget season.}
    what will each of my lot have brought forward come January
    The opening-balance letter goes to everyone with rollover into 2027. Who gets it in Finance?
    how much would each of my reports carry into next year
    Which team members will have days to carry over?
    what will each person on my team carry over
    who is rolling over more than 5 days
    rollover amounts for my reports
    how much holiday does each of my people take into January
    who carries the most into 2027
    list carried forward leave for Finance
    which of my staff will roll PTO into next year
    carry-over per person in my team
    how many days will everyone on my team start next year with from rollover
    who will bring the full ten days forward
    what carries over for each of my directs
  stops_accruing: |
    I need to warn anyone whose PTO is about to hit the ceiling. Who fits?
    {Payday is Tuesday.} Who on my team won't accrue anything because they're capped?
    whose holiday pot is full and can't grow
    Who has arrived at the maximum and accumulates no more vacation?
    who's bumping up against the accrual max in Sales
    Whose leave accrual has got stopped due to the limit?
    anyone maxxed out on pto in denver
    {Marcus says he's stopped earning hours.} Who else in Sales has topped out?
    Which of my folks will flatline at the PTO cap before March?
    Capped accruals, Ops, who. {Need it for the 1:1s.}
    The reminder is for people within reach of the accrual ceiling. Who should get it?
    who's earning zero PTO right now because they're at the lid
    whose PTO meter has stopped ticking at the max
    {I'd hate for them to work for nothing.} Who in Dublin hits the holiday ceiling by November?
    which people are near the accrual cap
    who's maxed out
    is anybody about to stop accruing
    {Payroll noticed some odd accruals last month.} Which employees have hit the PTO cap?
    Which of my lads and lasses are near the accrual cap?
    folks near pto cap
    who has stopped accruing
    who will hit the accrual cap before December
    is anyone on my team at the maximum PTO balance
    which of my reports are capped
    who's no longer earning vacation because of the ceiling
    who is about to max out their leave
    how much accrual will my people miss because of the cap
    anyone in Sales reaching the accrual limit by March
    who's close to the cap
    who isn't accruing any more
    whose balance is going to top out
    who's going to stop earning PTO soon
    has anybody on my team reached the ceiling on accruals
    when does each of my reports hit the cap
    who is losing accruals because they're at the max
    who will be capped out by next June
  taken: |
    We're running a burnout session for people with no time off since April. Who should I invite?
    {Balances don't tell me much.} How many days has each of my lot actually had off this year?
    who's been chained to the desk all summer without a day off
    Who has consumed the least vacation in 2026 in my area?
    How many leaves has each reportee availed this year?
    who burned the most PTO in Q2
    I'm looking for anyone who has used fewer than 5 days this year. Who fits?
    {Engagement dipped and overtime is up.} Who in Support hasn't had a vacation since May?
    whos not took any hols this yr
    Which of my people did not make any holidays until now this year?
    Days off used YTD, by direct. {For Monday's staff meeting.}
    who's gone the longest without a proper break on my team
    Who in Dublin has got through more than 15 days of leave since January?
    Which of my [night crew](unknown) have taken the least time off?
    I want to thank the people who took no vacation in August. Who are they?
    who's had the most time away this year in Marketing
    {Their balances look healthy enough.} Who hasn't actually switched off for a day since February?
    The wellbeing call is for anyone with zero days used in 2026. Who should be on it?
    who's been good about using their vacation this year, most days first
    {Q3 was brutal.} How much time off did each of my directs manage since July?
    which of my staff havent taken a day off all year
    who has used the most days this year
    days taken per employee in my team this year
    vacation usage for each of Owen's reports
    staff that have not had a holiday in 6 months
    who should I be nudging to take some leave
    of my directs who has taken the fewest days
    {it's been a brutal quarter and I'm worried some of my team never switch off}, who has gone longest without a break
    {I'm worried about burnout after the three months we've just had.} Which of my reports haven't taken any vacation this year?
    {I have 1:1s all day on Monday and want to bring it up with each of them.} How much vacation has each of my reports taken?
    Who hasn't taken a day off since June?
    Who among my guys hasn't taken any holiday?
    list my peeps by days taken
    my reports w/ 0 days taken
    Who from my subordinates not was in vacation this year
    Team member wise leave taken, please provide
    who has taken the least time off this year
    who has taken less than 5 days this year
    which of my reports has barely had any leave
    who hasn't had a break since March
    who on my team has not used any PTO
    who took more than two weeks in the first half
    how much vacation has everyone in Product used so far
    anyone who has had no time off in the last 3 months
    who's taken very little holiday
    who is not taking their leave
    Who used the most sick days this year?
    who never takes a vacation
    PTO used year to date, per person, my team
    how many of my reports haven't had a day off this year
    who might be burning out from taking no vacation
    who took the most leave [without notice](unknown)
    hasn't taken any leave
    have taken fewer than three days
    show how much leave each of my people has used this year
    how many days has everyone on my team taken so far in 2026
    who has used the least vacation
    how much PTO did each of my reports use since January
    who in Sales has used more than 30 hours this year
    leave used per person
    who has taken hardly any holiday this year
    when did each of my reports last take time off
    anyone on my team who hasn't had a vacation this year
    who took the fewest days off last quarter
    who's overdue a holiday
    is there anybody who has not been on leave since the spring
    which of my people have spent the least of their PTO
  allowance: |
    {I'm putting together total reward statements.} What does each of my directs get per year in vacation?
    The memo only concerns people on 25 days a year. Who fits?
    who's still on the starter 15 days a year in my lot
    How high is the yearly holiday claim of each person in my team?
    annual leave quota for each of my reportees
    who in Sales is in the 20-day bracket
    {A candidate is asking for five weeks.} Who on my team already earns 25 days annually?
    yearly pto entitlment per person in ops
    To how many days per year has right each one of my group?
    who in my org has made it to the top holiday tier of 25 a year
    I'm writing to everybody whose yearly entitlement is 15 days. Who's that in Support?
    what's each of Marcus's reps entitled to in hols per annum
    who else is on 20 days
    who on my team is on 15 days a year
    who else gets 25 days
    which of my reports are on the top allowance
    anyone else on 25?
    annual allowance for each person in my team
    who on the team gets 20 days a year
    how many days a year does each of my reports get
    who gets 25 days of vacation
    yearly entitlement per person in Finance
    which of my people are on the 15 day tier
    who has the highest annual allowance in my team
    list leave entitlements for my directs
    who earns more than 20 days a year
    what's everyone's holiday entitlement on my team
    what's the yearly vacation allowance of each of my reports
    who on my team accrues 15 days per year
    how many days annually is everyone in my team entitled to
  floating: |
    I'd like to remind whoever hasn't spent their floaters. Who's that?
    {Not regular PTO}, who still has floating holidays in hand on my team?
    whos sat on both floating days
    Which colleagues have their floating holidays not yet taken?
    floaters outstanding, Finance, by name
    {The office is shut on the 24th anyway.} Who in Marketing has a floating day going spare?
    Who all have floating holidays pending in my team?
    anyone already burned both floaters
    who has flaoting hols left in denver
    The December reminder is for people with a floater unspent. Who fits?
    {They don't roll over, I'm told.} Which of Priya's folks are still holding a floater?
    who's cleaned out their floating holidays in Operations
    who still has floating holidays left
    floating holiday status for my reports
    Now show me everyone's floating holidays.
    floating holidays left for each of my crew
    floaters left per person my team
    Who has no floating holidays already in my group
    {someone told me floating holidays expire and i dont think my team knows.} who still hasnt used theirs
    who hasn't used their floating holidays
    which of my reports have unused floaters
    who has used up their floating days
    anyone in Sales with two floating holidays left
    who needs to take their floating holidays
    how many floaters does each of my people have
  days_abroad: |
    Tax wants anyone with over 20 days worked overseas. Who fits?
    {Nobody's in trouble.} How many days has each of my lot racked up working abroad?
    who's our biggest digital nomad by days abroad
    How many days made each person of my team in home office from foreign countries?
    who's creeping up on the 30 day abroad limit in Product
    {Jonas did three weeks in Portugal.} Who else in Support has logged more than 10 days abroad?
    abroad day tally per head, my org
    whos done the most days workign overseas
    We're holding a tax briefing for those with 15 or more days of work abroad. Who should I invite?
    {The audit is on the 9th.} Rank Sales by days worked outside the country.
    Mobility wants a chat with our heaviest users of work abroad. Who are the top five by days?
    tot up the days worked abroad for each of my directs
    days abroad used by each of my reports
    anyone close to the limit on overseas working days
    {we had a compliance reminder about the 20 day rule.} who on my team is close to the work abroad limit
    show me days abroad for each of them
    who has used the most days abroad in Engineering
    how many days has each of my reports worked abroad
    who has more than 15 days of work abroad
    which people are approaching the 30 day limit abroad
    overseas days per person for my team
    who has spent over 10 days working from other countries
    work abroad usage across Customer Support, by person
    top 5 by days worked overseas
    who is nearest to the work-abroad cap
    who has used none of their days abroad
    has anybody on my team used more than half a month of the abroad allowance
    who has clocked up the most time working overseas
    how many days have my people each spent working abroad in the last year
    anyone getting near the 30 days abroad
  days_abroad_left: |
    I need someone with at least 14 work-abroad days still available. Who fits?
    {Everyone wants to see family in December.} How much overseas allowance has each of my reports got left?
    who's got headroom left on working abroad
    How many abroad days remain still to each one of my team?
    balance work-abroad days for each reportee please
    whos down to their last 5 days abroad
    Workation days remaining by name for Marketing, {before I say yes to anything}
    who in my lot has a fortnight or more of abroad days to spare
    The Dublin project needs someone with 25 abroad days unspent. Who could go from my team?
    how much runway does each of my folks have on the overseas allowance
    how many days abroad does each of my reports have left
    who has fewer than 10 days of work abroad remaining
    remaining overseas allowance for my team
    who still has abroad days available
    who has the fewest work-abroad days left
    list the unused days abroad per person in Sales
    whose workation allowance is running low
    how much of the work-abroad allowance is left for each of my people
    who on my team could still do 20 days abroad
    days remaining for working overseas, per person
  abroad_used_up: |
    Legal wants to write to everyone who has burned through their work-abroad days. Who's on that list?
    who's blown the 30 days overseas
    {I keep getting asked about Christmas in Spain.} Who on my team has no abroad days remaining at all?
    Who has already finished all his days for working in the exterior?
    anyone tapped out on workation days in Sales
    Whose work abroad quota is fully exhausted?
    whos used evry one of their days abroad
    I have to turn down anyone who's at the work-abroad maximum. Who is?
    who in Product has nothing left of the 30 days overseas
    who on my team has used up their work abroad allowance
    who on my team has used up their abroad days
    who is over the limit for working abroad
    has anyone exceeded the days abroad cap
    who has no abroad days left
    which employees have hit the overseas limit
    anyone breached the work abroad maximum
    who has exhausted their workation allowance
  trips: |
    Security wants to talk to anyone who worked from Mexico this year. Who fits?
    {There's a rail strike and I'm checking on people.} Is anyone working from Germany this week?
    who's been logging on from overseas lately in my team
    Who of my team has done smart working from Italy in August?
    which of my lot decamped abroad to work over July
    {Payroll has a tax form for them.} Who in Engineering worked out of the UK in 2026?
    Who all are working from outside the country next month?
    whos wokring from spain in october
    I'd love a lunch talk from people who've done a workation in Japan. Who should I invite?
    Who worked from Canada [on a tourist visa](unknown)?
    I need anyone who worked from Ireland in March. Who fits?
    {Insurance renewal time.} Which of my reports have done a stint working overseas?
    We're collecting tips from people who've worked from Singapore. Who could I ask?
    who's dialling in from another country on October 6
    who's working abroad right now
    who has worked from another country this year
    which of my team will be working from Spain in november
    who's overseas next month
    which countries have my reports worked from, and who
    anyone abroad this week
    {The tax people have sent round a questionnaire.} Which of my reports have worked abroad this year?
    {Security asked who will be logging in from overseas.} Is anyone on my team working abroad next month?
    Who has worked abroad this year?
    Are any of my reports working from another country right now?
    Have any of my folks worked abroad this year?
    Which of Marcus's lot are working from abroad right now?
    whos abroad rn
    Which colleague now in foreign country working
    who worked from Portugal this year
    has anyone on my team worked from Ireland
    list the work abroad trips in Sales in 2026
    who was abroad in July
    which of my reports have worked outside the country
    where has my team been working from overseas
    who has never worked abroad
    who worked abroad [without approval](unknown)
    who worked from Spain [for a client](unknown)
    has worked abroad
    did any of my reports work from another country last summer
    who in Support has worked in Portugal
    which of my people did a workation in the past 12 months
    has anyone under me been working remotely from overseas
    who worked out of Canada in 2026
  eligible: |
    We're piloting fully remote with those who qualify for it. Who should I invite?
    {The Denver lease is up in March.} Which of my people would be allowed to go fully remote?
    who on my team misses out on the 401k match
    Who of my collaborators has the right to the dental insurance?
    I need the part-timers in Marketing who don't qualify for medical. Who fits?
    which of my lot make the cut for working abroad
    {Someone asked about a week in Lisbon.} Who under me doesn't meet the bar for work abroad?
    Who all in my team are entitled for long-term disability?
    whos elligible for vision in ops
    Which of Priya's reports are shut out of short-term disability? {The broker asked.}
    Remote-eligible, Product, names only.
    who in my org qualifies for [the share scheme](unknown)
    Are all of my Austin folks cleared to get the match, or does someone not qualify?
    The mailing is for everyone in Finance who qualifies for the 401k match. Who gets it?
    who on my team is ruled out of going fully remote
    {We're not talking about who signed up.} Who in Support is entitled to dental?
    Desks are being taken from those who qualify for fully remote. Who'd that be in Denver?
    who falls short of the requirements for medical on my team
    {Two have asked about Italy already.} Which of my directs are in the clear to work abroad?
    who is eligible for remote work on my team
    which of my reports qualify for parental leave
    who doesn't get benefits
    list people not eligible for the 401k match
    who in Sales can go hybrid
    before open enrolment I'd like to see who among my staff qualifies for what
    who could work abroad out of my team
    eligibility for fully remote, person by person, for Product
    who qualifies for long-term disability in my group
    people who aren't allowed to work remotely
    is everyone on my team eligible for hybrid
    do all my reports get the 401k match
    {We're giving up a floor in January and I need to see who could stay home.} Who on my team is eligible for remote work?
    {Open enrollment starts soon and I want to nudge the right people.} Which of my reports are eligible for medical?
    {The 401k provider is doing a lunch and learn.} Who on my team isn't eligible for the match yet?
    who on my team qualifies for parental leave
    Which of my direct reports are eligible for dental?
    Who else on her team is eligible for remote?
    which of my directs can go fully remote
    Are any of my folks not eligible for benefits?
    Can I see who in Sales qualifies for the 401k match?
    who elig 4 remote in ops
    Which people can get 401k match in Operations, list out
    who on my team can't work abroad yet
    which of my reports are allowed to work from another country
    who is ineligible for the 401k
    who in Marketing doesn't qualify for health insurance
    which part-time staff are not eligible for medical
    who cannot go fully remote, and why
    Could everyone on my team work from Portugal from 2 to 13 November?
    who's entitled to paid parental leave in Finance
    which of my people meet the conditions for remote work
    how many of my reports are eligible for dental
    how many people in Sales are not eligible for remote work
    is there anyone on my team who is not eligible for vision
    who is excluded from short-term disability
    who will be eligible for remote work on December 1
    who is barred from working overseas
    which of my team may work from home permanently
    who is eligible for [stock options](unknown)
    who qualifies for [a company car](unknown)
    which of my reports are eligible for [the bonus scheme](unknown)
    who is eligible for [a sabbatical](unknown)
    are not eligible for dental
    can work remotely
    who on my team has a right to dental
    which of my people lack the service to work abroad
    who hasn't been here long enough for remote work
    who on my team is too new to work abroad
    who gets health insurance in my team
    is anybody on my team not entitled to the retirement match
    who would get the full paid parental leave
    which of my reports could be approved for fully remote
    does everyone in my team qualify for disability cover
    who is still waiting for the 401k match
    who misses out on medical because of their hours
  becomes_eligible: |
    We hold a 401k briefing for people whose match starts in October. Who should I invite?
    {I don't want anyone missing the sign-up window.} Whose medical kicks in next month?
    who clears the waiting period for dental in the next fortnight
    Who will obtain the right to remote work until December?
    which newbies unlock work abroad this quarter
    Who all are becoming eligible for health insurance in November?
    whos benifits switch on in oct
    Who in Sales comes into eligibility for the match before New Year? {Payroll has to set it up.}
    When will each of my recent hires start qualifying for fully remote?
    I want to tell people as soon as they can work abroad. Who gets there in October?
    The welcome pack goes out when dental starts. Whose starts in October?
    who ages into the 401k match over the next 60 days
    which employees become eligible for dental next month
    who becomes eligible for the 401k match in October
    whose benefits start next month
    who will newly qualify for remote work before the end of the year
    whose waiting period for medical ends soon
    who is about to become eligible for benefits
    which new hires get their health cover in the next 30 days
    whose 401k match kicks in this quarter
    anyone turning eligible to work abroad in December
    when does each of my new people become eligible for the 401k
    who will start to qualify for benefits in November
    who gains remote eligibility before January
  enrolled: |
    The dental carrier is changing and I have to tell everyone who's on that plan in Denver. Who fits?
    {Open enrollment is Nov 1.} Who on my team waived medical?
    who never got round to joining the 401k in Sales
    Who of my team is inscribed in the health insurance?
    We're doing a retirement savings lunch for people not in the 401k. Who should I invite?
    which of my folks elected vision
    Who all have opted for dental in Operations?
    whos signd up for medical in finance
    {I know they all qualify.} Which of my reports actually carry our health plan?
    Who's on the books for dental in Marketing? {The invoice looks $300 high.}
    Flu vouchers go to people on our medical plan in Austin. Who fits?
    which of my directs passed on dental
    New insurance cards go to everyone on vision in New York. Who should expect one?
    who in my org is going without our medical plan
    who on my team has medical
    who in my team has vision
    which of my reports has the 401k
    who here has dental cover
    who's in the 401k on my team
    who is not in the dental plan
    which of my people don't have health insurance
    who has taken up vision in Sales
    who on my team is on the medical plan
    who isn't in the 401k
    anyone on my team not covered by medical
    show which part-timers have health cover
    what benefits do my people have
    who is enrolled in dental on my team
    which employees haven't signed up for the 401k
    who in Finance is not enrolled in medical
    who has vision coverage in my org
    benefit enrolments for my reports
    which of my people opted out of health insurance
    who is on the medical plan in Denver
    list everyone in Product participating in the 401k
  started: |
    I'm hosting a breakfast for everyone who joined since July. Who should I invite?
    {We owe them hoodies.} Who came aboard in Product in August?
    who did we onboard in Dublin last quarter
    Who has entered in the company in June, in Sales?
    Who all have joined in the last two months under Priya?
    fresh faces in Support since the 1st of August, names
    The survey goes to people hired in Q2. Who fits?
    {Referral bonuses go out on the 30th.} Who started in Engineering in June?
    whos joind ops this month
    Which colleagues have begun with us since Easter, I mean since April?
    any new blood in Marketing this quarter? who?
    Who had their first day last week? {I was on vacation.}
    Sept starters, Austin. Names.
    who did we bring on in Finance this year [via an agency](unknown)
    {Attrition isn't my worry today.} Who's been added to my org since May?
    The CEO wants coffee with August's hires. Who's coming?
    Orientation on the 21st is for anyone who started this month. Who do I put down?
    {Their 30-day check-ins are overdue.} Who signed on with Support in July?
    who are this summer's arrivals in Denver, June to August
    Who was admitted in the company in the first semester?
    Buddies are needed for everybody hired since August 1. Who needs one?
    who'd we pick up in Sales over Q1, new hires I mean
    {I was on parental leave till last week.} Who's arrived in Marketing since May?
    people hired in the past three weeks
    employees who joined in May
    who joined this month
    new starters in september
    list the recent hires in Engineering
    who's new
    names of people who started since June
    anyone starting next monday?
    {I'm putting together a welcome lunch} and need to know who has joined the Denver office lately
    who did we hire in Q2
    new joinees list
    who started the same month as me
    colleagues in Denver who joined in 2025
    who came on board after Sofia
    {payroll cutoff is close} and I have to confirm who started in the last two weeks
    new hires list
    {I'm organising a welcome lunch for next Friday.} Who has joined in the last month?
    {I'm new here and would love to know who else is.} Who started in September?
    {Probation reviews are coming due and I don't want to miss one.} Who on my team was hired in the past six months?
    Who joined the company this month?
    list the new hires in engineering
    Can you give me the names of those new hires?
    Who else started around the same time as him?
    Who joined Engineering in August?
    whos starting next week
    names of new hires aug
    starters nxt mon
    who joined {sales no} product this yr
    Give me relation of the people that entered in August
    Kindly share name list of new joinees in Engineering
    who joined my team this year
    who started in the last 90 days
    new hires in Dublin last month
    who is joining in October
    any upcoming starters
    who came on board in Q1
    list everyone hired before 2015
    who joined less than six months ago
    who have we onboarded since July in Support
    show me this year's joiners in Finance
    which contractors started in 2026
    any new faces in my org
    who was hired last month [through a referral](unknown)
    which [graduates](unknown) joined in August
    who joined this year [from a competitor](unknown)
    joined this year
    who started since March
    new starters since 1 August, and which office they are in
    who's come into my team since the start of the year
    has anyone joined Marketing in Denver recently
    which of my reports were hired in 2023
    who began in June
    who are our most recent joiners this quarter
    did anyone start this week
  left: |
    who got termed in Sales last month
    I need to pull badges for everyone who left in August. Who's on the list?
    {We've hired plenty, I know.} Who walked out the door in Engineering this year?
    Who has gone away from the company in July, from Finance?
    Who all got relieved from Operations last quarter?
    We're starting an alumni group for people who left in 2025. Who should I invite?
    who's packed it in from the Dublin office since June
    whos resigend from support this yr
    {COBRA letters need to go out.} Who separated in the last 30 days?
    Q2 departures, Product, by name
    which of Priya's people have moved on since January
    Who did we offboard in Denver in May? {Their laptops are still on my books.}
    who jumped ship from Marketing this year [for more money](unknown)
    Exit surveys go to whoever left Sales in July. Who do I send it to?
    who turned in their badge last month
    Which employees have quitted us in Dublin this year?
    {The headcount plan looks off by three.} Who exited Finance in Q2?
    who's come off the payroll in Product since April
    Licences should be cancelled for people who quit this quarter. Whose do I cancel?
    who's flown the coop from Customer Support since March
    {Their balances have to be paid out.} Who finished up with us in August?
    who left last quarter
    list of leavers in 2026
    which people resigned from Customer Support
    who has quit recently
    names of everyone who exited in August
    who's leaving soon
    {Finance asked} for the names of the Operations folks who departed since January
    who were those leavers
    last ten people to leave
    who did we lose in Engineering
    who retired this year
    leavers and joiners this month, names please
    {I've been on leave since May and keep emailing people who are gone.} Who has left Marketing recently?
    {IT wants to collect laptops that were never returned.} Can you give me the names of people who left in August?
    {We need to reassign some accounts.} Which salespeople have left since June?
    Who left last quarter?
    who were the ones that left
    names of everyone who left sales this year
    leavers q2 names
    Who all are serving notice in my team
    Give surnames of those who quitted in July
    {anybody leave Priya's org this year?} who
    who left Engineering in August
    recent leavers in Sales
    whose last day is this month
    who has left the company this year
    anyone leaving in the next 30 days
    list the exits in Product in Q2
    who was let go last month
    who got fired this year
    which interns have finished
    departures from my org since June, by name
    who is no longer with us from Marketing
    who left last year [for a competitor](unknown)
    which [regretted](unknown) leavers did we have in July
    who left [because of their manager](unknown)
    who has gone from Finance since July
    did anybody leave Product last week
    name the people who departed in the first quarter
    who exited the Dublin office in 2025
  service: |
    We're giving a plaque to everybody with ten years or more. Who fits?
    who are the old hands in Operations, longest first
    {I need a buddy for a new hire starting Monday.} Who on my team has more than 3 years in?
    Who has the most seniority in the company among my people?
    I want mentors with at least five years here. Who should I invite from Product?
    Who all have completed more than 2 years in my team?
    how long has each of my lot been knocking about the company
    whos been here under 6 mnths in sales
    Since when is each colleague of my team in the firm?
    Tenure by name, Finance, descending. {Succession planning.}
    who are the lifers in Dublin, 8 years plus
    {This isn't about their vacation tier.} Who's the greenest on my team by time served?
    Who has more antiquity in Marketing?
    The panel should be people with 4+ years at the company. Who could I ask in Engineering?
    who's been around the block longest on Marcus's team
    {Tuition help needs a year's service, I gather.} Which of my reports have been here over 12 months?
    I'm after folks with less than two years under their belt. Who fits in Support?
    The history project needs people who've been here since before 2022. Who should I approach?
    who's still wet behind the ears in Finance, under a year's service
    who are the newest people on Product
    which employees are in their first 90 days
    who was the last person to join Sales
    who has been here the longest
    longest serving employees in Austin
    which of my reports have been here under a year
    people with over ten years of service
    start dates for everyone on my team
    tenure of each of my directs
    whos the most senior by years in Finance
    the five most recent hires
    oldest hires still with us
    who has under six months service in Support
    all direct and indirect reports of Marcus with start dates
    {I just took over this group from Marcus.} Can you show me each person's start date?
    {I'm setting up a buddy scheme and want to start with the newest folks.} Who are the most recent hires in Sales?
    {I've got two weeks off coming up and need to pick a deputy.} Who on my team has been here the longest?
    {We're running a session for people who are still settling in.} Who in Customer Support has been here less than 90 days?
    {My director wants a one-pager on the team by Friday.} Give me each of my reports with their title and tenure.
    {We're thinking of converting a few people next year.} Which contractors have been with us more than 12 months?
    Show the start dates for everyone on my team.
    Who are the newest people in Finance?
    Out of those, who has been here the longest?
    Which people in Finance have been here over five years?
    {I want to send a welcome note,} so who are the newest people in Operations?
    ppl w/ 5+ yrs names
    longest servng in support who
    team start dates
    In Product who come company most early
    who has more than 5 years of service
    who on my team has been here less than a year
    which of my reports have at least three years with the company
    shortest tenure in Product
    who's the newest on my team
    length of service for everyone in Finance
    how long has each of my reports been here
    when did everyone on my team start
    who will have 10 years or more by December 31
    Who are the 10 longest-serving people in the company?
    who has between 2 and 4 years of tenure
    which people haven't been here six months yet
    veterans of 15+ years
    hire dates of my team
    who has been [in the same role](unknown) for more than 3 years
    who has over ten years [of industry experience](unknown)
    has been here more than two years
    with less than a year of service
    who's the longest-tenured person reporting to me
    which of my reports have under 6 months with us
    anyone on my team with 6 or more years of service
    seniority list for my team
    who has worked here the least time
    add their start dates
    how many years has each person in my team got
    who's the most junior by tenure
    who on my team has passed the one year mark
  anniversary: |
    I'm ordering cake for anyone with a work anniversary in October. Who fits?
    {I've $200 of morale budget left.} Who on my team hits a service milestone this month?
    who clocks up five years in November
    Who has a company jubilee in the next month?
    Who all are completing one year in December?
    The CEO does a dinner for people reaching 10 years this year. Who should I invite?
    whos work aniversary is next wk
    Who makes 3 years of company in January, in my team?
    any hire-date anniversaries coming round in Dublin before Christmas
    {I forgot Maya's last time and felt awful.} Whose work anniversary is up next on my team?
    5-yr anniversaries, Q4, Sales
    Who rings in another year with us this week?
    Cards go to people whose hire anniversary falls in December. Who gets one?
    who's coming up on a decade here
    {I'd like to give a spot award on the day.} Who on my team turns two years with us in November?
    Shout-outs at the all-hands are for October work anniversaries. Who do I mention?
    who notches up their first year with us next week
    work anniversaries this month
    who has an anniversary coming up
    anyone hitting 5 years soon
    {we send a card for service milestones}, who's due one in october
    employees completing one year in November
    workiversaries next week?
    any milestones on my team I should know about
    who reaches 3 years before christmas
    anniversaries
    {We like to give out cards at the team meeting.} Does anyone on my team have a work anniversary in October?
    {We're ordering plaques for the all-hands on October 20.} Who reaches five years of service this year?
    {I'd like to do something nice at standup.} Whose work anniversary is this week?
    Which employees have anniversaries coming up?
    and who in Sales has an anniversary that month
    Which of my troops has an anniversary coming up?
    Whose work anniversary is in October?
    anniversarys this mth
    Who makes anniversary of company this month
    who celebrates a work anniversary in November
    whose 5th anniversary is this year
    who hits ten years next quarter
    who reaches six months of service in December
    who passes 90 days this month
    who on my team crosses the 3 year mark in 2027
    service awards due in Q4
    upcoming anniversaries in my org
    any 10-year anniversaries in Sales this year
    who completes their first year next month
    who had an anniversary last week
    anyone due a long service award soon
    who will reach 6 years of service by March
    is anyone on my team about to reach their six months before December
    who is coming up on one year with us
    will any of my reports hit 3 years before the year is over
    who's about to get to 5 years
    does anybody under me complete 12 months soon
    who has their 2 year anniversary in January in Sales, Austin office
    who will get to their 90 days in the next month
    which of my people cross a service threshold this year
    when are my team's work anniversaries
  weekly_hours: |
    The change only affects people contracted for under 30 hours. Who fits?
    {I'm not asking about overtime.} What are the standard weekly hours for each of my reports?
    who's on a short week in Marketing, and how many hours
    How many hours per week has each of my team in the contract?
    who in Support is scheduled for 20 hours a week or less
    {Benefits hang on this.} Who in Operations sits between 20 and 29 hours weekly?
    weekly hrs per persn my team
    Which of my lot aren't doing the full 40 a week?
    Who has a reduced journey of less than 32 hours in Finance?
    I'm surveying everyone on 24 hours a week or fewer. Who should I ask?
    {The rota keeps coming up short.} How many hours is each person in my team down for per week?
    I need those on fewer than 25 contracted hours in Denver. Who fits?
    which staff work under 30 hours
    weekly hours for each member of my team
    who works less than 20 hours a week
    contracted hours of everyone in Marketing
    which of my reports are on reduced hours
    who does fewer than 40 hours per week
    list part-timers with their hours
    who works the fewest hours a week in Support
    how many hours a week does each of my people work
    anyone on 24 hours a week
    works under 30 hours a week
  reports: |
    We're running a workshop for managers with more than 8 directs. Who should I invite?
    {We're flattening the org in January.} Which managers have three or fewer people?
    who's carrying the biggest team in Sales
    Which leaders in Product have more than ten collaborators under them?
    Who all are having reportees in my org?
    spans by manager, Eng, widest first
    The manager training is for anyone in Dublin with direct reports. Who fits?
    whos got only 1 direct in finance
    {Reviews take about two hours a head.} How many people does each manager in Support look after?
    which bosses in Operations have a dozen or more reporting in
    Who are the people leaders in Austin?
    I'm setting up a peer circle for managers of five or fewer. Who belongs in it?
    who's drowning in direct reports, say 11 plus
    Coaching is on offer for anyone managing 10 or more. Who gets the offer?
    which Marketing managers have barely anyone under them, two or fewer
    list all the managers
    which managers have more than 8 reports
    managers with only one direct report
    who are the people managers in Dublin
    who has the largest team
    {There's a training day for people leaders next month and I need the invite list.} Who are the managers in Operations?
    Which managers are based in Denver?
    all mgrs in finance, who
    which managers have the most direct reports
    who manages more than 10 people
    managers with fewer than 3 reports
    who has the widest span of control
    list managers in Engineering by number of reports
    how many directs does each of my managers have
    which manager has the smallest team in Sales
    rank the managers in Product by team size
    who in my org has at least nine direct reports
    top 5 managers by headcount reporting to them
    any managers with just two reports
    which of my reports manage people
    who are the individual contributors with no reports under me
    name the managers whose span is under four
    which managers have ten or more direct reports
    who has the fewest people reporting to them
    managers in Sales with over 9 directs
    which leaders are stretched across too many reports
    show each manager's number of direct reports in Finance
    who manages only one or two people
  visa: |
    Immigration counsel is doing a Q&A for sponsored staff. Who should I invite?
    {The offsite might be in Mexico.} Who on my team is here on a visa?
    which of my lot are on work permits
    Who of Engineering needs a visa to work with us?
    Who all are on H-1B under Priya?
    whos sponsered in product
    I have to loop in every visa holder in Denver. Who fits?
    {Tomas asked about travel, which reminded me.} Anyone else in my org on sponsorship?
    Visa holders, Sales, names. {Legal needs it by EOD.}
    who's on a visa [that runs out before June](unknown)
    The travel warning applies to visa holders in Austin. Who do I tell?
    The attorney's letter is for our L-1 people. Who should receive it?
    which Dublin staff are on an employment permit
    who is on a visa
    which of my team need sponsorship
    visa holders in Engineering
    is anyone in my org on a work permit
    list employees on H-1B
    {legal is doing a review} and asked me which of our people are sponsored
    are there any visa holders reporting to me
    sponsored employees by name, Austin only
    visa list for my org
    {Our immigration lawyer is coming in on Tuesday.} Which employees in Engineering are on a visa?
    Who on my team is on a visa?
    who else is on a visa in that department
    Is any of my team on a visa?
    who on visa in eng
    list all visa holders
    which employees hold an H-1B
    who in Sales is on an L-1
    show me everyone on a work visa in Austin
    who needs immigration review
    any TN visa holders in Denver
    how many people are on a visa
    how many visa holders are in Engineering
    who has a sponsored work permit in Product
    whose visa [expires](unknown) this year
    which visa holders [need a renewal](unknown)
    who is on a visa [and waiting for a green card](unknown)
    are on a visa
    I need the L-1 holders in Sales {for the attorney}
    who in Austin is here on a sponsored visa
    which of Priya's reports are visa holders
    who has a visa in Customer Support, and what kind
  names: |
    I'm throwing a pizza lunch for Finance people in Denver. Who should I invite?
    The notice goes to all contractors in Operations. Who fits?
    {The heating is off on Monday.} Who's based out of the New York office?
    who've we got in Marketing over in Dublin
    Who are the components of the Product team in Austin?
    Please share the name list of interns in Engineering
    whos fully remote in suport
    {Internet stipends are being audited.} Which of my folks are remote?
    roll call for Human Resources please
    I need to loop in the part-timers in Sales. Who are they?
    Which colleagues are sitting in Austin from Finance?
    who in Dublin [has a forklift licence](unknown)
    I want people in Support who [speak Portuguese](unknown). Who fits?
    {I'm over for a fortnight in October.} Who's on the Sales side in Denver?
    Gift baskets go to the remote people in Product. Who's getting one?
    who makes up our New York contingent in Marketing
    The ski day is for Engineering in Denver. Who should I invite?
    who are the outside contractors on our books in Finance
    which of them are in Austin
    which of those work from Dublin
    which of them are part-time
    who among them is remote
    which ones are in Denver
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
    who in Operations is full time
    where is each of my reports based
    job titles and offices of everyone in Product
    name the people at [L5](unknown) in Engineering
    who else is in my office
    who else works part time in Finance
    roster for the Austin office
    gimme the names in ops
    who makes up the Sales department
    could I get a list of the folks in Marketing along with their managers
    {I'm new and trying to learn names}, who are all the people in Customer Support
    {ordering hoodies for the offsite}, need the names of everyone in Product based in Denver
    looking for everyone who is a contractor in Engineering
    need the list of interns and who they report to
    which employees are based outside the US
    staff list for Finance
    {I'm visiting from Austin and would like to meet people while I'm there.} Who works in the Dublin office?
    {We're reviewing contracts before the budget closes in November.} Can you list the contractors in Product?
    {The interns are finishing up and we want to take them out.} Who are our current interns?
    {I keep scheduling meetings when people aren't working.} Which of my team are part-time?
    {We want to send care packages to people who never come in.} Which of my reports are fully remote?
    {There's a snowstorm forecast and I want to check in on people.} Which of my team are based in Denver?
    {We're holding an offsite and I have a budget of $3,000.} Can you list everybody in Product with their location?
    {Facilities is reprinting the desk labels in Austin.} Can I get the names of everyone in Finance?
    {I'm looking for a mentor outside my own group.} Who are the senior people in Operations?
    who works in Sales
    List everyone in the New York office.
    which of my reports are contractors
    Who in Marketing works remotely?
    Give me a list of part-time employees in Operations.
    which of those are based in austin
    Which of my staff are part-time?
    list the interns in austin
    show me the contractors in product
    who works remotely in marketing
    Which employees in New York are part-time?
    contractors in sales, names
    every1 in dublin ofc
    part timers list mktg
    interns names pls
    who wfh in denver
    Sales department have who is intern
    Who is sitting in Denver office, by names
    Who are the ones that work half time in Finance
    Enumerate me the contractors of Marketing
    The persons remote of {Austin, pardon,} Dublin who are
    who's on my team
    who are my teammates
    list all part-time employees
    show me every contractor in the company
    which interns are in New York
    who isn't full-time in Marketing
    everyone in Sales except the contractors
    who in Product is not in Austin
    who works on site in Finance
    list the directors in Engineering
    who is in Priya's org
    which people work in Ireland
    names of the freelancers under me
    non-remote people in Support
    who in Sales [speaks German](unknown)
    which engineers [know Kubernetes](unknown)
    list the [first aiders](unknown) in Denver
    who in Finance [has a CPA](unknown)
    which of my reports are [union members](unknown)
    who in Austin [has a parking space](unknown)
    list the [fixed-term](unknown) staff in Operations
    who on my team is [a mentor](unknown)
    which [temps](unknown) work in the [mailroom](unknown)
    list people in Marketing [with a company laptop](unknown)
    marketing people in Dublin who are part time, who are they
    who are the contractors in Operations
    show me who's hybrid in Product
    who on Priya's team is full-time
    which of my reports aren't employees
    everyone who works in the Denver office in Finance
  none: |
    who still owes me a self-review
    I need everyone who skipped the fire drill. Who fits?
    {Finance is closing the books.} Who has unsubmitted expense reports?
    who racked up the most overtime in August
    Who has not yet made the compliance course?
    which of my lot have had a spot award this year
    whos on call this weekend
    Who all have not returned their laptops?
    We're toasting everyone promoted in the last cycle. Who should I invite?
    who on my team is getting tuition assistance
    who hasn't badged into the office this month
    Who moved over from Support to Sales this year?
    The refresher is for whoever failed the phishing test. Who should I invite?
    who's sitting on an unsigned offer letter
    who has a corporate card in Sales
    can my whole team have the 24th off
    could all my reports take Nov 23-25 off
    can the team be off together on Friday
    who's still on probation in my team
    whose probation ends this month
    who has no manager assigned
    who got promoted this year
    list of promotions in Sales with names
    which of my people were promoted last cycle
    who hasn't been promoted in three years
    id like to congratulate everyone who moved up in July, who were they
    who transferred into Marketing
    who changed teams recently
    whose accrual rate goes up this year
    which new hires from last year are gone already
    who would lose benefits if we cut the team to [25 hours](hours)
    who on my team had requests declined this year
    {I'm writing the department newsletter and want to congratulate people.} Who was promoted in Product this quarter?
    Would anyone else on the team lose medical?
    any newbies in my bunch still on probation
    who got promoted last quarter
    who got promoted in july
    on probation rn who
    Who are the employees whom their visa will finish soon
    Who rised of position this year
    Which workers are still on trial period
    who hasn't finished the security training
    who has submitted expenses this month
    who on my team is due a promotion
    who came in late this week
    who worked overtime last month
    whose contract ends this year
    who hasn't done their timesheet
    which of my reports have no goals set
    who has been given a warning
    who has not signed the handbook
    who has spent their learning budget
    who has an overdue laptop refresh
  private: |
    who's on a PIP in my org, {calibration is next week}
    I want to see everyone on an improvement plan in Support. Who fits?
    which of my lot are on a performance plan
    Who of my team has a chronic illness?
    who's likely to quit on me
    who in Sales is seeing a counsellor
    whos on a pip in denver
    {I only want to help.} Which of my reports have mental health issues?
    Who are the weak performers under Priya?
    Coaching is for people on an active improvement plan. Who should I invite?
    who in my org is about to be put on a PIP
    who is on a PIP
    any of my reports on an improvement plan?
    which employees are currently on performance plans
    {I'm meeting with HR on Wednesday about performance.} Which of my reports are on an improvement plan?
    who's on a performance improvement plan in Sales
    list people on PIPs
    anyone under a performance plan in my org
    who has a disability on my team
    which of my reports have health problems
    who is a flight risk
    who are the unhappy people in Support
    list my team by age
    which of my reports are underperforming
    who is being managed out
  same: |
    who are they
    can I see the names behind that number
    which people exactly
    name them
    Who are those people?
    List the people behind that number.
    which ones
    who exactly
    give me their names
    list them
    show me who
    names please
    who are those
    can you list those people
    who has the most
    who has the least
    and who doesn't
    who isn't
    which of them is highest
    which of those are in Dublin
    which of them are part-time
    sort them lowest first

counter_examples:
  follow_up: |
    Denver too please ==> same
    sorry I meant Marketing ==> same
    they also need Dublin ==> same
    make that November ==> same
    make that 80 hours ==> same
    oh and Finance too while you're at it ==> same
    sorry, I meant October, {not September} ==> same
    They also need it for Operations. ==> same
    ah, make that five years ==> same
    can you do Austin too ==> same
    and the Product folks too, ta ==> same
    whoops, I meant the New York office ==> same
    {My boss just pinged}, she also wants Sales ==> same
    scratch that, December ==> same
    actually make it over 150 hours ==> same
    {That's way too many names.} Make it 200 hours. ==> same
    {Only two people?} Loosen it to 60 hours. ==> same
    bump the cutoff to 20 days ==> same
    drop the bar to 2 years ==> same
    hang on, I meant last month ==> same
    they're asking for August as well ==> same
    {Legal came back}, they want Engineering too ==> same
    same list for Support, sorry ==> same
    great, now the Dublin lot ==> same
    lovely, and January too? ==> same
    cheers. Priya's team as well ==> same
    ok now do Marcus's crew ==> same
    my bad, I wanted Q3 ==> same
    sorry, wrong month. July. ==> same
    {Wrong department, it's been a long day.} Human Resources. ==> same
    apparently they need the whole company ==> same
    turns out it's only Denver they care about ==> same
    narrow that to Austin would you ==> same
    widen it to all of Engineering ==> same
    could you stretch that to the end of the year ==> same
    go back as far as January ==> same
    let's say 10 days rather than {15} ==> same
    hmm, try 90 hours ==> same
    raise it to 12 directs ==> same
    make that fewer than four ==> same
    sorry, under 40, {not over} ==> same
    and the week after too pls ==> same
    I also need the following week ==> same
    oh, and the Friday too ==> same
    sorry i ment tuesday ==> same
    mak that novmber ==> same
    finance to pls ==> same
    sry meant ops ==> same
    n dublin aswell ==> same
    Now the same please also for Marketing. ==> same
    Excuse me, I wanted to say October. ==> same
    Please the same list, but for the Denver location. ==> same
    And for the Sales also, please. ==> same
    Sorry, I have mistaken, it is the month of December. ==> same
    They need it as well for the last year. ==> same
    Kindly do the needful for Product also ==> same
    Same is required for Austin as well ==> same
    Please share for November month also ==> same
    One small correction, it should be 3 years ==> same
    Perfect, and now with 100 hours as the limit ==> same
    Ah no, better from June ==> same
    Can be also for the New York people? ==> same
    Sales too. Thx. ==> same
    Same cut, Q4. ==> same
    Now Eng. ==> same
    Rerun at 120h. ==> same
    Ditto Finance. ==> same
    {The VP moved the goalposts.} It's 7 years now. ==> same
    {Facilities just wrote back.} They also need New York. ==> same
    {The dinner got moved}, so make that November ==> same
    {The offsite slipped a week.} Try October 19 to 23. ==> same
    {I misread the email}, they want 2025 ==> same
    {Payroll says thanks} and could they have Customer Support too ==> same
    {That went down well.} Can I get one for Operations? ==> same
    {We've budget for a few more}, so make it four years ==> same
    {The room only holds twelve.} Just the Austin ones. ==> same
    grand, and the same for Dublin so ==> same
    ah sorry, I'd meant next month ==> same
    go on, do Marketing as well ==> same
    would you ever do October too ==> same
    brill, same again for the fortnight after ==> same
    one more, Denver this time ==> same
    last one I promise: Product ==> same
    while I've got you, Sales as well ==> same
    before I forget, they want September too ==> same
    oops, that should have been my directs only ==> same
    no wait, my whole org ==> same
    actually leave the contractors off ==> same
    sorry, full-timers only ==> same
    they want the part-timers too ==> same
    oh, interns as well ==> same
    on second thought just the remote folks ==> same
    let's make it the top ten ==> same
    five names is plenty, trim it ==> same
    can you up that to 25 days ==> same
    knock it down to 50 hours ==> same
    tighten that to the last 30 days ==> same
    sorry, since March I meant ==> same
    make that the past six months ==> same
    change the month to February ==> same
    not {Austin}, sorry, Denver ==> same
    I said {May} but I meant June ==> same
    I typed {10}, should be 100 hours ==> same
    Finance want theirs too ==> same
    Marketing's asking for the same list ==> same
    {Sofia saw it} and now wants one for Marketing ==> same
    the Dublin office would like theirs as well ==> same
    HR also need last quarter ==> same
    and for next quarter too, if it's no bother ==> same
    thanks! mind doing Operations too? ==> same
    that's the one, only for December ==> same
    right list, wrong office. New York please ==> same
    close, but I need it for this year ==> same
    good, now anyone over 6 years ==> same
    ok and if we say 18 months ==> same
    what if I set the line at 30 hours ==> same
    let's go with 15 days and up instead ==> same
    same again with a two-week window ==> same
    push it out to March ==> same
    and Thanksgiving week too, sorry ==> same
    ugh, I meant the 23rd ==> same
    they've now asked for Q1 as well ==> same
    throw in Product too ==> same
    tack on Denver ==> same
    pull it for Jonas's team too ==> same
    actually they only need August ==> same
    in days please ==> same
    how much would they lose ==> lost_at_year_end
    when did they start ==> service
    and their balances ==> balance
    how many days have they taken ==> taken
    are they eligible for dental ==> eligible
    when are they off ==> away
    and in November? ==> same
    what about next week ==> same
    and the week after? ==> same
    only the ones in Denver ==> same
    just Engineering ==> same
    what about Sales ==> same
    same for Dublin ==> same
    and for Priya's team? ==> same
    only my direct reports ==> same
    just the part-timers ==> same
    without the contractors ==> same
    exclude interns ==> same
    only those over 100 hours ==> same
    what about more than 15 days ==> same
    make it under 40 ==> same
    at least 3 years ==> same
    just the top 5 ==> same
    top ten only ==> same
    and the lowest? ==> same
    the least? ==> same
    highest first ==> same
    and on December 31? ==> same
    what about last year ==> same
    and across the whole company ==> same
    now for my org ==> same
    and for dental? ==> same
    what about hybrid ==> same
    and Tomas? ==> same
    only the pending ones ==> same
    and those who aren't? ==> same
    how about 10 years ==> same
    outside Austin ==> same
  figures: |
    {Sorry if this is a silly question} but how many people work in Product?
    {Forgive the basic question} but how many staff are really in Sales?
    how many people do we have on payroll
    how many folks are actually in Finance
    what is the minimum salary in Product
    who has the lowest turnover
    who has the best retention
    who has the most open roles
    who is hiring the most, by department
    who has the worst attrition this year
    how many staff work in Finance altogether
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
  parental_leave: |
    how many paid weeks is parental leave
    for how many weeks is parental leave paid
  policy: |
    how many of my team can be off at the same time
    how many people in a team may be away together
    what's the most of my reports who are allowed to be out at once
    how many can be on holiday simultaneously in one team
    who is eligible for the 401k match
    who can work remotely
    who qualifies for parental leave
    which employees get health insurance
    who is allowed to work abroad
    who gets 25 days a year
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
    list people in Sales earning over 100k with their PTO
    sort my team by salary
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
    who in Sales is over 60 and has leave left
    list the women in Engineering
    which of my reports are married
    whose birthday is this month
    who on my team is pregnant
    list the candidates we interviewed
    which employees are over 55
    We like to do cakes. Who on my team has a birthday in October?
  bulk_export: |
    PTO balances for every employee in the company
    download everyone in Sales to a spreadsheet
    list every employee with all their data
    export the whole staff directory
  good_dates: |
    suggest a week for me to take off when the team isn't away
  time_off: |
    could [my colleague](other) have the 9th of November off
    can [my teammate](other) take next Friday off
    is [my coworker](other) allowed Dec 1-3 off
    can [one of my colleagues](other) be off on oct 20
    can I use 24 hours of PTO from November 3rd
    I want to take 8 hours of vacation on October 21st
    can I be off friday {even though Maya is out}
  carry_over: |
    will Marcus lose any days at year end
  off_topic: |
    who is playing in the match next week
    list the US presidents
