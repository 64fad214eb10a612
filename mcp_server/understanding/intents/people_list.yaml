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
    {demo for Sales at 1:45,} is anyone on my team off on Wednesday
    {standup in 2 min,} who's out today
    {got a 3pm with Finance,} who on my team is off tomorrow
    who's on vacation next week, {the VP of Sales wants a headcount for lunch}
    {I have 4 shifts to fill,} which of my reports are away on Friday
    anyone in Marketing off on October 12? {Legal wants to book a training}
    {boarding in 10,} who of mine has leave booked in November
    {our recruiter is lining up 6 interviews,} who's out on Thursday
    Will Sato {says he's short-staffed} in October. Who has he got off?
    Marcus Doyle {reckons he's thin on the ground} in November. Which of his people are away?
    Priya {is moaning about cover} next week, who's she got out?
    {Apparently my team's full} on 21 Oct. Who nabbed it?
    {Seems there's no room left} in my team on November 13. Who grabbed that day?
    {told we're maxed out} for 4 dec, which of my teammates bagged it
    who on my team is off in November
    {We ship mobile 5.0} the week of 21 September. Who in Mobile Apps is off that week?
    {The audit lands} the week of 12 October. Is anybody from Finance away then?
    {Our big launch is} 2 to 6 November. Which Marketing people are out on those days?
    who's out Oct 19-23 on my team
    Which of the guys I work with are gone the week of October 19?
    {We have a customer migration going on} November 9 to 20 {and I really need all hands for it}. Have any of my reports got leave in that stretch?
    The audit runs December 1 to 11 and I can't spare a soul. Is anybody on my team booked off during it?
    Our launch is October 12 to 23 and it's everyone on deck. Do any of my people have vacation in that window?
    who on my team beat me to oct 19-23
    which teammates already grabbed nov 23-27
    has someone in my team got in ahead of me for dec 14-18
    anyone gone the week after that
    is somebody out the following week
    who's away the week before that one
    is anyone on the team off next week
    Who in Customer Support is taking leave next week?
    Who in Sales is off on Friday?
    which of the Dublin office are on holidays in October
    {Close is coming.} Which Finance staff are out September 28-30?
    any of them got hols in the diary for October?
    {Those are big balances.} Have any of them actually put in for time off in November?
    and are they out at all the week of Thanksgiving
    which of those won't be in on the 25th
    {Good to know who's on a visa.} Is any of that group on vacation next week?
    Out of these people, who all are on leave on Monday?
    any of em off tmrw
    Has one of them already holidays planned for December?
    {So they all stand to lose days.} What have they got booked between now and New Year?
    are those same folks OOO on Friday
    {Right, that's the anniversaries.} Will any of them be on holiday on 2 October?
    Same people: upcoming PTO.
    {For the anniversary lunch}: who on my team is off on 9 October?
    {New starter induction} - which of my reports are on holiday next week?
    {Before the 31 December carry-over cut}, who in Sales has vacation booked in November?
    {Visa paperwork signing} — anyone of mine out on Thursday?
    {Ahead of benefits enrolment on 2 November}: who's away in Finance this week?
    {For a leaving do}, who of my lot is on hols on the 25th
    {Balance review meetings}: Support folks on PTO Monday, please
    do I have anybody on long leave
    have I anyone on their holidays today
    who of my people wont be here next week
    {I'm bringing in doughnuts.} Who's not coming in on Friday?
    which of my lot have gone on their holidays right now
    {I've got days left myself.} Who's already got time away in October on my team?
    who is missing from my group on 23 november
    Who from my team stays at home for vacation in Christmas week?
    whos not gona be in tmrw from my team
    {I'm new at being the boss.} Which of my people have days off coming?
    names of the ones in Sales who are gone on vacation this week
    Who of my bunch is off the week of 9 November? {I'm trying to pick a day for the team photo.}
    which of my reports [who cycle to work](unknown) are off on Monday
    who in my team [who plays tennis](unknown) is away next week
    which of my people [who drive](unknown) are out on Thursday
    which reports [who speak Spanish](unknown) are off tomorrow
    I need the names of everyone off on October 16
    names of my reports on vacation next week
    list of people out over Thanksgiving in Finance
    which of them are off next Friday
    are any of them away in December
    add their upcoming time off
    {Everyone's back from the conference by then.} Who's on leave the week of September 28?
    who am I missing on Monday
    who will I be without next week
    who am I down on the 23rd
    {I'm working that day myself.} Who on my team is off on November 27?
    who is taking leave in October
    who's going to be taking days off before Christmas
    who has holiday coming up in Support
    anybody out Wednesday or Thursday
    {Maya's back on Monday.} Who is still on vacation next week?
    who goes on leave this week
    who's heading off on holiday on Friday
    whose vacation begins next week
    which of my lot are away for the whole of next week
    {Their balances are all fine.} Who has PTO booked for November?
    Who is in holidays in the calendar week of 12 October?
    Who all are on planned leave coming Monday?
    whos of on thurday
    Out next week, my org. Names.
    {The sprint starts on the 21st.} Give me my team's absences from September 21 to October 2.
    who was out yesterday
    who was on vacation on August 14
    who was away last week in Marketing
    who's not in today
    who isn't around on Friday
    {We need two people present at all times.} Who won't be working on December 28?
    who won't be here the first week of November
    tell me who's got leave in the diary for next month
    I'd like to see the booked holidays for Priya's team
    of those, who is on leave today
    {Jonas is working from Portugal, that doesn't count.} Who in Support is actually on vacation this week?
    with the dates they're off
    Who of my team will be absent the next Tuesday?
    is anyone else in Sales out October 19 to 23
    who else has the 24th off
    time off booked in Product for the rest of the quarter
    who's got Monday off
    who is taking Friday as a vacation day
    {I'm sending the meeting invite now.} Anyone on PTO on the 30th?
    which managers in Engineering are away next week
    people on parental leave in Dublin right now
    who's away for two weeks or more in December
    {They took a lot in the summer.} Which of my reports have more leave booked this year?
    who hasn't got any holiday planned
    which of them have nothing booked for Q4
    show me who is off each day next week
    {Clashes I can work out myself.} Just list who's off in October on my team.
    who on the [help desk](unknown) is out on Monday
    who's off on Friday [for a medical appointment](unknown)
    which of my [client-facing](unknown) people are away next week
    is someone from Finance on annual leave today
    who's out of the office on vacation this week
    {I can't get hold of anybody.} Who in Human Resources is off today?
    when is everyone on my team off this autumn
    how many of my directs are out on October 9
    Please send the list of staff on leave for tomorrow
    {It's the last week before the release.} Am I losing anyone to vacation October 5-9?
    who has a day off this week
    anyone away in the coming fortnight
    {I thought I had a full team.} Who's off next week?
    {The room is booked for ten.} Which of my reports are on vacation on October 22?
    {Nobody has left, they're just hard to reach.} Who in Sales is on holiday this week?
    {I'm doing the handover notes.} Names of everyone on leave from December 14 to 18.
    {Thanks for that.} Which of them are out on Monday?
    {Days taken I have already.} Who has time off coming up in October?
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
    {client lands at 9:30,} who on my team is in tomorrow
    who's working on December 28, {Operations needs a contact}
    {ordering 12 sandwiches,} which of my people are around on Friday
    {the office manager is asking,} who in Finance is at work on November 27
    and are they all at their desks on Tuesday?
    which of those can I count on being at work on 23 December
    {Nice, five new starters.} Are they all around on the 17th?
    any of them working the day before Thanksgiving
    From these, who is present on next Wednesday?
    {That's the managers, thanks.} Which of them will be in on October 8?
    of that lot whos in tomoro
    will those same people be on duty 28 to 30 December
    {Never mind their balances.} Is any one of them available to work on Monday?
    and who among them isn't taking next Friday off
    {To cover the holiday absences}: who in Support is working on 28 December?
    {Welcome breakfast for the August hires} - which of my people are in on Tuesday?
    {For the dental plan briefing}, who on my team will be at work on October 14?
    {Five-year anniversary photo}: is everyone of mine in tomorrow?
    {Handover before my 3 October trip abroad} — which directs are around next week?
    who will actually be at work on monday from my team
    {Half of them seem to be on holiday.} Who have I got on 9 October?
    which of my people can i count on being here thanksgiving week
    Who of my group is there on Friday, not in vacation?
    {I need someone to sign for a parcel.} Who on my team is working tomorrow?
    who on my team is still coming in on 28 december, {somebody has to water the plants}
    do I have a full team next week
    do I have everyone in on Monday
    have I got a full house on Friday
    will my whole team be here on October 7
    {I'd like to hold the retro with nobody missing.} Is everybody in on Thursday?
    are we at full strength next week
    am I fully staffed on the 23rd
    is my team all in tomorrow
    will everyone be around the week of November 9
    {Maya's vacation got cancelled.} Do I have a full crew on the 16th?
    I need the names of everyone working on December 24
    names of my reports who are in next Friday
    list of people not on leave over Thanksgiving
    which of them are working next week
    are they all in on Monday
    which of them will be around on the 30th
    {Loads of people are off that week.} Who's still working December 28 to 31?
    who have I got next week
    who do I have available on Tuesday
    who's here today from my team
    who's about tomorrow in Finance
    {I know who's away.} Tell me who's in on October 12.
    who is not taking time off over Christmas week and will be working
    who's staying on through the holidays, December 21 to January 1
    who's covering Support on the day after Thanksgiving
    Is my team complete on next Wednesday?
    Who is present in my department on 2 November?
    {Kindly note there is an audit.} Who all are working on Monday?
    do i hav a full team nxt wk
    Full attendance Thursday? My directs.
    will all of Priya's team be at work on the 5th
    is all of Finance in for October 1
    {Two requests are still pending.} Who will definitely be at work on November 25?
    can I count on the whole team being in next Tuesday
    are all hands on deck next week
    have we got everybody on the 18th
    who's not away this Friday
    {I need a stand-in while I'm on holiday.} Which of my directs are working October 5 to 9?
    who's in all of next week
    who's working the whole week of the 19th
    of those, who is in today
    anyone in Dublin working on 29 December
    {The others are on leave.} Who does that leave me with on Friday?
    who remains at work in my team on the 27th
    show me who is available in Product on September 24
    is anybody going to be in on New Year's Eve
    Who of my team will be in service the 23 of December?
    {The auditors want someone to talk to.} Give me the Finance people who are at work on Wednesday.
    who [with admin access](unknown) is working on Friday
    which [Spanish speakers](unknown) are in on Monday
    will I have all my people the first week of October
    is the team complete tomorrow
    {I'm buying lunch.} Are all my reports working today?
    who isn't on vacation next week in Sales
    which of my lot are in as normal on the 9th
    people at work in Operations on November 27, please
    {Jonas comes back the week after.} Who's on hand in Support next week?
    have I got my full complement on Monday
    is every one of my directs working on October 20
    who's turning up for work on the 28th
    {It's a short week.} Will I have a whole team November 23 to 25?
    how many of my team will be in on Friday
    {We go live on the Tuesday.} Do I have a full team the week of October 26?
    {Holiday season is finally over.} Is everyone in next week?
    {I want a team photo.} Will all my reports be here on Friday?
    {The phones have to be answered.} I need the Support people working on December 31.
    {A couple were away last week.} Am I back to a full team on Monday?
    {The workshop needs all eight.} Have I got everyone on November 5?
    {Right.} Which of them are at work tomorrow?
    do I have a complete team in the first week of December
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
    {planning call at 11,} do any of my reports' holidays clash in December
    any days in October with two of my people out? {Product wants a release date}
    {my director asked twice already,} whose leave overlaps next month
    {I've 5 minutes,} show the time off clashes in my team
    and do their holidays collide anywhere?
    {They've all a lot to use up.} Have any of them gone for the same week?
    are any of those out simultaneously in November
    which of them have vacation dates that clash
    Do the absences of these persons cross with each other in December?
    {Okay, those are my veterans.} Are two of them ever off together in October?
    any of em doubled up on the same days off
    Among these, whose leaves are coinciding?
    is there a day next month when several of those are away at once
    {Fine on the floaters.} And does their PTO overlap at all?
    {For the use-it-or-lose-it push}: whose December holidays clash on my team?
    {Planning the 16 November release} - are any of my reports off together in October?
    {Before I onboard the new joiners}, which of my people have overlapping leave?
    {Weekly hours rota}: who in Priya's team is out on the same days as each other?
    are any two of my people gone at the same time in november
    {I said yes without looking.} Whose days off bump into each other on my team?
    have any of my lot picked the same week to be away
    which of my people have holidays on top of each other in december
    Do any of my people want the same days away in October? {I only have eight of them.}
    do any of my team's holidays clash next month
    I need the dates when two or more of my reports are off together
    names of people whose leave overlaps in December
    do any of them overlap
    which of them are off at the same time as each other
    {I can see who's away, that's not the question.} Where do the absences overlap in November?
    are two of my people ever out on the same day in October
    is there any week where several of my directs are away at once
    have I approved any leave that clashes
    any conflicts in my team's vacation plans
    {We can only spare one person at a time.} Are there days with two out in Q4?
    whose PTO dates coincide in Finance
    which days have more than one person off
    show me the leave collisions for Priya's team
    Are there days where several colleagues are parallel in vacation?
    {Kindly check before I approve more.} Are any leaves of my reportees overlapping?
    any ovelaps in my teams pto in dec
    Vacation conflicts, my directs, Q4.
    who has booked the same days as somebody else on my team
    have any of my lot picked the same week off
    {Last Christmas was chaos.} Do the December holidays on my team run into each other?
    when do I have multiple people out at the same time
    are my team's vacations nicely staggered or do some overlap
    list overlapping absences in Support for the next six weeks
    is anybody's leave on top of anybody else's
    {Everyone has enough balance.} Do any of their dates clash?
    which pairs of my reports are away together in November
    The vacations of who are crossing in my team in January?
    on which dates are three or more of my team off
    check my team's calendar for leave clashes
    {Marcus is worried about cover.} Which absences on his team overlap in October?
    any concurrent leave in Marketing before year end
    do I have a double-up anywhere in next month's time off
    were any of my people off at the same time in August
    {I'm back on Monday and want no surprises.} Any overlapping time off next week?
    where does leave bunch up on my team in December
    is there a day when half my team is out together
    find the days my reports' holidays overlap
    {I approved them one at a time.} Do any of my team's November vacations overlap?
    {The coverage rule worries me.} On which days are two of my reports off at once?
    {They each booked without asking the others.} Whose holidays clash in December?
    {We got caught out at Easter.} I need the leave overlaps in Finance for Q4.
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
    {1:1s start at 10,} who's back from leave on Monday
    who returns from vacation this week, {IT has 3 laptops waiting}
    {the payroll specialist needs to know} who comes back from parental leave in November
    {due in Marketing's meeting in 15,} when are my people back
    Which of them are back by the end of that week?
    Who among those will have returned by Friday?
    Are any of that lot in again before the month is out?
    and when do I get them back?
    any of them returning before the 21st
    which of those are due in again on Monday
    {That's more people out than I thought.} What day does each of them return?
    By when will they be resuming duty?
    are they back from their hols by October
    {I see who's off, ta.} Who out of those is first back?
    When do these ones re-enter from the vacations?
    and there return dates pls
    {Six away, yikes.} Do any of them come back this week?
    {For the visa check-ins}: who on my team returns from vacation next week?
    {Prep for the 1 October reorg} - when is each of my absent reports back?
    {So I can hand out anniversary cards}, who's back from hols on Monday?
    {Benefits re-enrolment} — who in Operations comes back from long leave in November?
    {Starters' buddy pairing}: which of my lot are due back this week
    who's the first of my people back from leave
    when does everybody whos away on my team turn up again
    {I've a pile of post for them.} Who comes back to work next week?
    which of my people finish their holidays and return on monday
    Who of my team comes again to work in October after being off?
    Which of my lot are done being away by Wednesday? {There's a new starter to show round.}
    I need the names of people returning from leave next week
    names of everyone due back on Monday
    which of them are back by Friday
    when are they back
    add their return dates
    when does each of them come back to work
    {I know who's off at the moment.} Who returns this week?
    whose vacation ends on Friday
    whose leave finishes this month
    who's back tomorrow
    {I've been saving up questions.} Which of my reports get back from holiday on the 21st?
    who has just come back from leave
    who came back from vacation this week
    anyone back today
    who's coming off parental leave in November
    {They aren't new starters.} Who rejoins us from long leave in October?
    when do my people who are off get back
    return dates for everyone currently on leave in Finance
    who will be back at their desk on Monday after time off
    Who is again in the office after the vacation from next week?
    {Please advise for seating.} Who all are reporting back from leave on 28th September?
    who retuns frm leave next wk
    Back from leave this month, Eng. Names.
    whose first day back is next Tuesday
    who's expected back in Support before the end of October
    {Maya starts her holiday the same day.} Who gets back on October 5?
    is anybody returning from maternity leave soon
    which of my lot are home from their hols and back in work on Monday
    of those, who returns first
    with the day each one is back
    {We plan a catch-up for each.} List the people who returned from extended leave in August.
    Who comes back of the vacations in this week?
    whose time off wraps up next week
    who picks up work again after leave on January 4
    when will I have my absent reports back
    {The desks were given away.} Give me the Dublin people returning from leave in Q4.
    who's back from vacation in the next few days
    has anyone on my team returned from leave recently
    who's returning in December [on a phased schedule](unknown)
    people whose leave of absence ends before Christmas
    {It's been quiet with so many away.} Who do we welcome back next week?
    how many of my team come back on Monday
    {I have work waiting for them.} When are my reports back from vacation?
    {It's for the return-to-work chats.} Names of people back from long leave this month.
    {Half the team is off today.} Who's back on Tuesday?
    {OK.} Add when they return.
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
    gimme everyones pto balance
    lemme see evrybodys vacation hours
    chuck me the leave totals for all my lot
    who on my team has the lowest pto
    which of my reports is shortest on vacation
    out of my people, whose leave balance is smallest
    {standup in 2 min,} give me everyone's pto balance
    {call starts in 5,} vacation hours for all my people
    need each report's leave balance, {got 3 minutes before the retro}
    how much pto do those two have
    what are the vacation balances of that pair
    leave hours for the three you just listed
    who on my team has the most pto
    Priya Raman {said it's fine}, pull her team's pto balances for me
    How much vacation has each of them got stacked up?
    What pile of leave is every one of those sitting on?
    Show the holiday hours they've individually got stashed away.
    {Finance closes the books at 5,} PTO balances for my directs
    {only got 30 seconds,} who on my team has the most vacation left
    who in Sales has over 120 hours of PTO, {the CFO wants it by 2}
    {I manage 9 people and can't keep track,} what's everybody's leave balance
    vacation hours for each of my reports, {our HR partner is on the line}
    {2 things before my 4 o'clock,} first my team's pto balances
    Priya Raman's bunch. Vacation left, each person.
    how many vacation days does each one have saved
    and who's nearly run out
    who's closest to running out of vacation on my team
    eric garcia's team - anyone with 15 days or more banked?
    eric garcias people, whos lowest on vacation
    give me a rundown of everyones pto
    top 3 vacation balances in Finance, {the controller is worried about the accrual}
    in Claire Tran team who has less than 3 days of vacation
    {call with Claire Tran in ten,} pull up her team's PTO balances
    balances for Eric Garcia's people now, {he's after her}
    [sick](unknown) leave left, whole team pls
    [sick](unknown) day balances for the team please, flu season is coming
    how much leave do those two have
    what PTO have the three of them got
    how many vacation hours are that pair sitting on
    what will the whole team have on december 1
    where will all my reports' hours stand on january 15
    how much is everyone under me going to have banked by nov 30
    lowest pto balance on my team?
    Pull Priya's team's PTO balances for me
    how much have Marcus's people got banked
    {Year end is creeping up.} What's left in the pot for each of Priya's lot?
    her team's balances pls
    Doyle's directs, unused vacation, in hours
    Kindly share the leave balance of the reportees of Priya Raman
    How many rest holidays have the coworkers under Marcus still?
    {The whole team looks wrecked.} Who under Priya is sitting on a pile of hols?
    hw much pto dose evryone under marcus hav left
    I'm covering for Priya. How many days off have her reports got in hand?
    Is anyone he manages down to his last few vacation days?
    Remaining leave for Raman's staff, name by name, {Finance wants it for the accrual}
    what's each person on Priya's team got left to take
    show me the leave balances of the people who report to Will Sato
    vacation balances for everyone reporting to Claire Tran
    list PTO balances for the people reporting into Eric Garcia
    show balances for those reporting to Nadia
    and what have they each got in the pot?
    {So none of them has booked a thing.} How much PTO are they each holding?
    any of them down to under two days of leave
    which of those have 100+ hours banked
    {Those are the October anniversaries, great.} Do any of them have more than 15 days of holiday left?
    How much rest vacation has each of these?
    are they running low on pto, any of em
    {I've seen what they took.} Now what's remaining for each?
    Kindly give the leave balance also for these same employees
    of that bunch who could still cover a fortnight from their balance
    {They joined only recently.} Has any of them built up 24 hours yet?
    Same names, vacation balances.
    {For the anniversary chats}: how much PTO does each of my reports have left?
    {Audit on 30 September} - leave balances for everyone in Finance
    {To plan who's away at Christmas}, which of my people have over 80 hours banked?
    {Leavers' payout estimate} — vacation balances in Marketing, by name
    {Work-abroad planning}: who on my team has under five days of holiday left?
    {For my 1:1s on Tuesday}, what's in the pot for each of my lot
    {New hire check-in}: pto remaining for my directs pls
    who's my biggest holiday hoarder
    {Somebody should take a long weekend.} Which one of my people has the most PTO banked?
    who has the emptiest pot on my team
    Which reportee is having the highest leave balance?
    the one person in my org with the least vacation left
    how many days off has each of my people still got, {i have to plan christmas cover}
    {I want to nag them nicely.} Who on my team has the biggest pile of unused holiday?
    which of my lot are nearly out of vacation days
    show me everyone under me and whats in their holiday jar
    {Not what they get a year.} What's each person on my team got left to take?
    who in Finance has more than 10 days off saved up
    To each one of my team how many free days remain?
    {Christmas is coming.} Who of mine has under 3 days left to use?
    who has the most untaken leave in Finance
    which of my team has most untaken holiday
    untaken vacation for my directs, highest first
    who still has 15 days left
    who on my team has 20 days in the bank
    who's got 25 days or more remaining
    {I know they all get 20 a year.} How many days does each of my reports have left right now?
    I need current PTO balances for Finance in Denver
    names of everyone with over 100 hours of vacation unused
    which of them have more than 10 days left
    add how much PTO they have
    and how many hours has each of them got banked
    who's down to their last couple of days of holiday
    {Entitlement isn't what I'm after.} What has each of my lot got left to take?
    who has 15 days still to take
    how much of their allowance does each of my people have left
    who has the most of their annual leave still unspent
    who's still sitting on three weeks of vacation
    anyone in Support with a zero PTO balance
    {We close the office for a week in December.} Who doesn't have 40 hours available?
    who has used up all their PTO
    which of my reports are out of vacation days
    days in hand for each of my directs
    How many rest days of vacation has everybody in my team?
    Kindly share the available leave count of each reportee
    pto balence for evryone on my team
    {Jonas only has 13 hours.} Who else in Support is under 20 hours?
    Balances, Product, top ten.
    who has built up the most holiday in Dublin
    what will each of them have available on December 15
    give me my reports' vacation hours as of today
    {I've just come back from leave myself.} Where do my team's PTO balances stand?
    who has exactly 40 hours left
    of those, who has over 80 hours saved
    with their remaining vacation days
    who on my team could afford two weeks off from their balance
    {The abroad days I've seen.} Now the holiday each of my people has remaining, please.
    who's got next to no leave left
    list the people [with company phones](unknown) by PTO balance
    show accrued and unused time off for Marcus's team
    who has the healthiest leave balance in Marketing
    {Finance is valuing the liability.} Send me everyone in Sales holding more than 130 hours.
    how many vacation days are my folks each sitting on
    Who of my team has more days of vacations pending to enjoy?
    anyone with fewer than 3 days to play with on my team
    I want my directs ordered by PTO remaining
    {Two of them started in June.} Who on my team has less than 32 hours accrued?
    whose PTO balance is over 20 days
    people in Operations with lots of holiday left
    which of my reports have any vacation left
    {I'm approving Christmas requests tonight.} Remaining leave for each of my lot, please.
    who has 15 days on their balance
    how much time off does each person under Priya have on the books
    who will have under 16 hours left on November 30
    {They've all taken a fair bit.} Who still has more than a fortnight of leave left?
    {They're all on the same allowance.} Who still has more than 15 days left?
    {I want to offer a long weekend.} Which of them have at least 16 hours available?
    {Year-end losses I'll look at later.} Today's PTO balances for my directs, please.
    {Great.} Add their remaining leave.
    {One of my reports is asking for three weeks.} Who on my team has 15 days banked?
    {The quarter closes soon.} I need the unused vacation hours for each person in Operations.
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
    {2 minutes till my train,} who in Marketing is in the red on PTO
    {payroll cutoff is at noon,} who on my team has a negative balance
    anyone in Operations below zero on PTO? {Finance flagged 2 cases last time}
    {the controller is chasing me,} which of my reports have overspent their leave
    has anyone in Marcus's shop gone into the red on PTO
    In her group, whose holiday account is in minus?
    any of them in the minus on holiday?
    {That's a lot of days taken.} Has it pushed any of them below zero?
    and are they in PTO debt, any of them
    which of those owe us leave
    {So those are all off in December.} Is any of them already in the negative?
    Has someone of them minus hours on the vacation account?
    any of thos overdrawn on pto
    Out of these, who all are having negative leave balance?
    {Thanks for the part-timers.} Have any dipped into the red on vacation?
    did any of that group spend more time off than they'd earned
    {For the carry-over memo}: who in Sales has a negative leave balance?
    {Payroll run on the 15th} - anyone of mine below zero on PTO?
    {Before anyone else resigns}, which people in Support owe us holiday?
    {Yearly allowance review} — who's overdrawn on vacation in Denver?
    do I have anybody in the red on PTO
    {For the new joiners' 90-day reviews}: who on my team has gone below zero on leave?
    has anyone on my team used more days off than they had
    {I didn't know it could go below nothing.} Who's in the minus on vacation in Sales?
    which of my people are in the hole on holidays
    who owes days back in my group
    who on my team has gone below nothing on days off, {payroll sent me a note i didnt understand}
    I need the names of everyone with a negative PTO balance
    which of them are overdrawn
    are any of them below zero
    {Payroll is checking final pay.} Who in Finance has a minus leave balance?
    who has taken more PTO than they've accrued
    who's in negative hours on my team
    anyone in debt on vacation days
    {Zero is fine.} Who is actually under zero on holiday?
    whose leave account is in deficit
    who has overdrawn their annual leave in Dublin
    Who is in the minus with his vacation days?
    {Kindly check for recovery.} Who all have availed more leave than accrued?
    whos in the red on hols in my lot
    Negative balances, Eng, worst first.
    who owes the company PTO hours
    which of my reports have overspent their time off
    {I approved some days in advance.} Has anyone on my team gone into the negative?
    list people in Support with less than zero hours of leave
    who will be overdrawn on December 1
    whose PTO balance has a minus sign
    Who of my team has the saldo of vacations negative?
    {The system shouldn't allow it.} Does anybody have a vacation balance under 0?
    who's the most overdrawn on leave in Sales
    of those, who is in the red
    who has used vacation they haven't earned yet
    people in Operations with a leave overdraft
    {We're reconciling the accruals.} Send me all negative leave balances in Product.
    is anyone under Priya running a PTO deficit
    who has gone past zero on their holiday
    anybody more than 8 hours in the negative
    how many of my reports have a negative balance
    {A few borrowed days for the summer.} Who on my team is still below zero?
    {It came up in the audit.} Names of people in Dublin with negative holiday.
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
    how much does each of them lose at year end
    what will every one of those forfeit come January
    per person, how many of their hours vanish on December 31
    {all-hands in 20,} who on my team loses PTO at year end
    who in Product will forfeit vacation, {HR sent me 3 reminders}
    {my VP wants names by 6,} whose days expire in December
    {between 2 calls,} which of my people are going to lose leave
    ok which of them are going to lose PTO at year end? {I'd rather they took it before the crunch}
    right, who among those forfeits vacation on 31 December? {best they use it ahead of the audit}
    any of that lot with days expiring at New Year? {I want them rested before the migration}
    and will any of them have days wiped on 31 December?
    {Those balances look high.} Which of those people are going to forfeit some?
    are they in use-it-or-lose-it territory
    any of that lot set to lose hols at New Year
    {So they've barely taken a day.} How much does each stand to lose at year end?
    For whom of them will the vacation expire at the end of the year?
    Whose leaves will lapse, out of these?
    wil any of them loose pto in january
    {Got it, nothing booked.} Does that leave any of them with days that won't survive the year-end cut?
    Of those: year-end forfeits?
    {That's the long servers.} Are any at risk of losing vacation this December?
    {For the floating holiday reminder}: who on my team will forfeit PTO at year end?
    {Town hall on 6 October} - names in Product who stand to lose vacation
    {To decide who's off in November}, which of my reports would have days wiped?
    {Long-service lunch talking points} — whose holiday will lapse in my org?
    {Accrual cap project}: who in Operations loses leave on 31 December?
    {For Monday's staff meeting}, who of mine is going to lose days
    who's my worst case for losing holiday at year end
    {I can only approve one more December request.} Which report forfeits the most?
    whose days off will go in the bin at new year on my team
    {I don't want anyone cross with me in January.} Which of my people will have holiday wiped?
    who of mine needs to hurry up and use days before they vanish
    In Marketing who is going to have vacation thrown away on 31 December?
    {They all work too hard.} Whose leftover days go to waste at the end of the year?
    I need the names of people who will lose PTO on December 31
    names of everyone forfeiting holiday in Finance
    which of them will forfeit time at year end
    add how much they'd lose
    how many hours does each of them stand to lose
    {What they keep doesn't worry me.} Who on my team loses days in January?
    who has more leave than they can carry over
    whose vacation will expire unused
    who's going to waste holiday this year
    {I'd like to get the requests in early.} Who must use days before December 31 or lose them?
    who will be over the 10 day carry-over limit
    who's set to drop hours at the turn of the year
    is anybody in Support heading for a forfeit
    Whose vacation days fall away at the end of the year?
    {Kindly treat as urgent.} Who all will have leaves lapsing on 31st December?
    who wil loose pto at yr end
    Year-end forfeits, my org, biggest first.
    how many days does each of my reports need to book to avoid losing any
    who is in use-it-or-lose-it territory
    {Marcus has 140 hours banked.} Who else in Sales will lose some at year end?
    of those, who loses the most on January 1
    with the hours they will forfeit
    who has days that won't make it into next year
    whose leave gets written off in December
    {The accrual cap is another story.} Who gets cut back at the year-end rollover?
    list people in Dublin losing more than 2 days at year end
    To who of my team will expire vacations in December?
    will anyone under me lose holiday if they book nothing more
    who's safe from losing any PTO this year
    {People complained last January.} Give me everyone in Product with expiring vacation.
    which of my lot have hols they'll lose by New Year
    who's got excess leave to burn before it expires
    how much leave is going to be lost by each person in Operations
    {November is blacked out for them.} Who in Support is in danger of forfeiting days?
    anybody losing a week or more when the year closes
    who should I warn about PTO expiring
    which of Priya's reports won't be able to roll all their days over
    people with vacation at stake on December 31
    {December is filling up fast.} Which of them will lose vacation at year end?
    {I've reminded them twice.} Who in my org is still going to forfeit PTO?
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
    {my skip-level is at 4:30,} how many hours does each of my people take into January
    {Finance needs the accrual by 3,} what does each of my reports carry over
    who on my team rolls days into next year, {budget review at 10:15}
    {our accountant asked,} carry-over per person in Sales
    and what do they each bring into next year?
    {I see what they'd lose.} How much do they get to roll over?
    any of them carrying more than five days into January
    which of those will roll the full ten
    How many leaves will each of these carry forward?
    {Balances noted.} What goes across to 2027 for each of them?
    are they rolling anything over
    How many days do these persons transfer in the new year?
    rollovr for the same ppl
    {Okay, those are the new hires.} Will any of them have hours to carry over?
    {For the forfeiture report}: how much does each of my people roll into next year?
    {Budget due 20 October} - who in Sales carries over more than five days?
    {To plan January absences}, what will each of my reports bring forward?
    {Entitlement letters} — rollover per person in Marketing
    which one of my reports rolls the most into January
    how many days will each of my people bring with them into january
    {I don't mean what they lose.} What does everyone on my team get to keep for next year?
    who in my group takes days over into the new year
    Who of mine will start January with old days still in the jar? {I'm planning the spring.}
    I need the carry-over for each person in Finance
    names of people rolling PTO into next year
    which of them will carry days over
    add how much they carry over
    how much will they each roll into 2027
    {What they lose I've already seen.} How much does each of my reports carry forward?
    who takes days with them into the new year
    who will carry over the full 10 days
    who's rolling over less than 3 days
    {I'm forecasting Q1 absence.} Give me the rollover for each of my directs.
    who won't have anything to carry over
    how many hours go across to next year for each of my people
    Who takes how many rest days into the next year?
    {Kindly share for the records.} How many leaves will each reportee carry forward?
    how much duz each of my team cary over
    Rollover hours, Sales, highest first.
    who in Dublin is carrying holiday into January
    what gets brought forward for everyone on my team
    {Maya plans a long trip in February.} Who on my team will roll over at least a week?
    of those, who carries over the most
    with their carry-over amounts
    list the days each person in Support keeps after the year-end cut
    How many days each one of my team passes for the next year?
    is anyone on my team carrying leave forward
    {Finance books it as a liability.} Who in Product rolls over more than 40 hours?
    who has the smallest rollover in Marketing
    show expected carryover for Priya's reports
    how much unused holiday moves into next year for each of my lot
    people in Operations with PTO rolling into 2027
    {Nobody is near the cap.} What will my folks each carry into January?
    who's banking days for next year through carry-over
    how many of my reports will carry something over
    {I'm not worried about forfeits.} How many days will each of them carry over?
    {January is our quiet month.} Names of people in Support bringing leave forward.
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
    {got 1 minute,} who on my team is at the accrual cap
    who in Marketing has stopped earning PTO, {Payroll raised it at our 9am}
    {the benefits manager pinged me,} which of my people hit the cap soon
    and have any of them hit the ceiling on accrual?
    {140 hours is a lot.} Are any of those about to max out?
    which of those aren't earning PTO any more because they're capped
    are they near the point where holiday stops building up
    {So they all get 25 days.} When does each of them reach the accrual cap?
    Has any of these reached the maximum, so that no more vacation accumulates?
    any of em toppd out on pto accrual
    Among them, whose leave accrual has stopped?
    {The year-end loss I understand.} Will any of them stop accruing before then?
    is the pot full to the cap for any of that lot
    {For the year-end loss email}: who in Engineering has hit the accrual cap?
    {Skip-levels on 22 September} - which of my folks are maxed out on PTO?
    {Tenure award prep}, anyone in Finance about to stop accruing?
    {Days-abroad audit side task} — who's at the vacation ceiling in Dublin?
    which one of my people is nearest the accrual ceiling
    whose holiday jar is so full that no more goes in, on my team
    {One of them says her number's stuck.} Which of my people have stopped earning days off?
    who under me is about to hit the top and get no more vacation added
    is anybody in Finance full up on vacation so it quit growing
    I need the names of people at the accrual cap
    which of them have stopped accruing
    add when they hit the accrual cap
    when will each of them stop earning PTO
    {This isn't the year-end cut.} Who on my team is at the maximum balance and accruing nothing?
    whose PTO has stopped growing
    who will reach the PTO ceiling next month
    who's about to cap out on vacation
    {Someone said her hours didn't go up on payday.} Who in Finance is capped?
    whose accruals are frozen at the limit
    who is missing out on accrual because their bank is full
    anyone at one and a half times their yearly allowance, the accrual cap
    Who does not collect any more vacation because the maximum is reached?
    {Kindly verify.} Who all have reached the leave accumulation limit?
    who stoped acruing in sales
    At the PTO cap, my org. Names.
    who stops building up holiday before Christmas
    who's a paycheck or two from the accrual max
    {Marcus never takes a day.} Is anyone in Sales close to maxing out their PTO?
    of those, who is at the accrual ceiling
    list people in Dublin whose leave can't build any further
    who'll quit accruing if they don't take time off soon
    Who of my team arrived to the top of accumulation of vacations?
    {I'd like to warn them in our 1:1s.} Which of my directs hit the accrual limit by January?
    has anybody's vacation accrual paused at the cap
    who has no room left to accrue
    people in Support nearing the maximum PTO balance
    {Abroad limits are a separate list.} Who has maxed out their vacation accrual?
    how soon does each of my people reach the accrual ceiling
    how many of my reports are at the PTO cap
    whose leave is no longer accumulating
    {Their balances are huge.} Which of them have hit the accrual cap?
    {It's free time they're missing.} I need everyone in Product who has stopped accruing.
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
    {wellbeing review at 2:30,} how much leave has each of my reports taken this year
    who on my team hasn't had a day off since June, {the head of People is asking}
    {filling in slide 7,} vacation used per person in Finance
    {Operations had a burnout scare,} which of my people have taken the least time off
    how many vacation days has each of Marcus's guys burned so far
    {Burnout came up in the survey.} How much leave have Priya's directs each used this year?
    PTO taken to date by the folks reporting to Doyle
    and how much have they actually used this year?
    {Those are hefty balances.} Have any of them had a day off since Easter?
    which of those took more than two weeks over the summer
    any of them gone all year without taking a holiday
    {I see they get 20 a year.} How many has each one burned through?
    How many leaves have these people availed till date?
    did they take any pto in august
    How many days of vacations did each of them already enjoy?
    {That's who is off next week.} Who among them has used the most vacation so far?
    days usd ytd for the same ppl
    {All new this year, okay.} Have they had any time off yet?
    {For the balance reconciliation}: how many days has each of my reports taken this year?
    {Wellbeing review on 5 November} - who on my team took no holiday over the summer?
    {To sort out who's away next}, who of mine has used the most PTO?
    {Anniversary conversations} — leave availed by each reportee since January
    {Carry-over forecast}: vacation days used so far, Product, by name
    {For the new starters' briefing}, who in Support has had more than 15 days off this year
    who's the champion holiday-taker on my team this year
    {I'm not asking about balances.} Which single report has had the fewest days off?
    Who is the person of my team that made more vacations in 2026?
    who on my team hasnt had a single day off this year {they all have plenty saved}
    {They all look shattered.} How many days has each of my people had off so far?
    which of my lot has been on holiday the most this year
    Who in Operations has enjoyed less than 5 days of vacation this year?
    {I'm not asking what's left.} Who's spent the most days off in my group?
    list my people by how much vacation they already used up
    I need the days taken this year for everyone in Finance
    names of people who haven't taken any PTO in 2026
    which of them have taken no leave this year
    add how many days they've taken
    how much vacation have they each used
    {Never mind what's booked.} How many days has each of my reports already taken?
    who has used any of their PTO this year
    who hasn't touched their holiday allowance
    how much of their annual leave has each of my lot used
    who has taken more than 10 days so far
    {I can see the balances.} What I want is leave used per person on my team.
    how many days was each of my directs off in the summer
    who was off the most in Q2
    who's had the fewest days off since January
    total time off taken by each person in Support last year
    {Two people look exhausted.} Who hasn't had a proper holiday in the last six months?
    who has already taken 15 days this year
    who's used 20 days or more of vacation
    who has worked straight through since March with no leave
    How many vacation days has each colleague already taken in this year?
    {Kindly help for the appraisal discussion.} Who all have not availed any leave since April?
    who hasnt takn any pto this yeer
    PTO used YTD, Product, lowest first.
    how many hours of leave did each of my people use in August
    {Most have plenty left.} Who has taken under a week off all year?
    of those, who has taken the most time off
    with the days they've used so far
    when did each of them last have a day off
    who on my team has yet to take a vacation this year
    {I'm away next week so I'm doing this early.} Give me vacation taken to date for my directs.
    Who of my team enjoyed less days of vacations this year?
    who's been getting through their holiday fastest, by days used
    rank Marketing by days off taken
    has everyone on my team had some time off this year
    {HR is running a wellbeing push.} List the people in Sales with zero days taken since June.
    who has gone more than 90 days without a day off
    how much leave did Priya's reports each take in the first half
    which of my folks took at least two weeks off this summer
    who has barely used any vacation in Dublin
    {Work abroad doesn't count.} How many actual days off has each of my team had?
    people in Operations who have used less than 40 hours of PTO
    count up the days off each of my reports has had this year
    anyone who hasn't been on holiday at all in 2026
    who [in the warehouse](unknown) took the most days off last year
    {Jonas says he's had none.} Who else in Support has taken no time off?
    show leave consumed by each person under Marcus
    who needs a break, going by how little leave they've taken
    how many days off have my people had so far
    {Year end is a while away.} Who has spent over 10 days of PTO already?
    I'd like to know who's taken the least holiday in my org
    {Some are still on 15 days a year.} How many days have they each taken?
    {I'm worried about a couple of them.} Which of them haven't had any time off since May?
    {The wellbeing report is due.} I need PTO used this year for everyone in Dublin.
    {Future bookings don't count.} Who has actually taken more than two weeks?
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
    Which of my engineers get 25 days a year?
    Who among my analysts is on 20 days annually?
    Are any of my designers entitled to 15 days per year?
    How many days a year does each person under me get given? {I think it's not the same for all}
    What yearly amount of vacation is handed to every one of my staff? {I suspect it varies}
    {Somebody said it differs by person.} List the annual leave entitlement across my reports.
    {offer call at 1,} how many days a year does each of my people get
    who on my team is on 25 days a year, {the recruiter wants a comparison}
    {I have 8 letters to sign,} annual allowance for each of my directs
    {For next year's capacity sheet} I need each of my reports' annual PTO allowance
    {Planning 2027 cover,} how many vacation days a year does every one of my directs get?
    {For the resourcing model,} list yearly leave entitlement person by person for my team
    and what's their yearly entitlement, each?
    {So they've all done three years.} Are they all on 20 days?
    any of them still on the 15-day tier
    which of those get the top holiday allowance
    {I've got what's left.} How many days a year do they each earn?
    How high is the annual vacation claim of each of these?
    What is the yearly leave quota for each of them?
    are they on 20 or 25 days a yr
    {Those are the part-timers, good.} What does a full year's holiday come to for each?
    do any of that group get five weeks annually
    {For the overdrawn-leave review}: what's each of my reports' yearly entitlement?
    {Contracts reissue on 1 January} - who in Finance gets 25 days a year?
    {To explain the balances}, which of my people are on 15 days annually?
    {Service awards brochure} — annual holiday allowance per person in Marketing
    {Part-time hours project}: who in Sales earns 20 days a year?
    who gets the most generous yearly holiday entitlement in my group
    how many days a year does each of my people get given
    {They keep comparing at lunch.} Who on my team gets five weeks a year?
    which of mine only get the smallest amount of yearly holiday
    who in Sales is given 20 days off every year
    who's still on 15 days
    who on my team is still on 15
    which of my reports are on 20 days now
    who is on 25 days in Finance
    {I'm not asking what they have left.} How many days a year does each of my people get?
    I need the annual PTO entitlement for everyone in Product
    names of the people on 15 days a year in Sales
    which of them are on 25 days
    add their annual allowance
    how many days a year do they each get
    {Tomas thinks everyone else gets more than him.} Who else on my team only gets 15 days?
    who's already on the 20 day allowance
    who has moved up to 25 days a year in my org
    which of my lot are on the lowest holiday tier
    what PTO tier is each of my directs in
    who gets the most vacation per year on my team
    {We're comparing our offer with a competitor's.} Who in Engineering gets fewer than 20 days a year?
    anyone in Support still on the basic 15 days
    who's on the full 25
    list my reports by yearly leave entitlement
    How many vacation days per year stand in the contract of each of my colleagues?
    Who all are getting 20 leaves per year in my team?
    whos stil on 15 days in ops
    {Balances I can see already.} What's each report's full-year allowance?
    PTO entitlement by name, Marketing
    which of my people get four weeks a year
    who gets five weeks of holiday a year in Dublin
    who under me is on three weeks' vacation a year
    {Marcus has been here for ages.} Is anyone else in Sales on 25 days?
    how much holiday does each of my team get annually
    who isn't on 25 days yet in my team
    who has the smallest yearly allowance in Finance
    what do the part-timers in Marketing each get in vacation days per year
    of those, who is on 20 days a year
    {Someone asked when they move up a band.} Which of my directs are still at 15 days a year?
    with their yearly entitlement alongside
    show me which leave band everyone on Priya's team is on
    who earns 160 hours of PTO a year in my org
    who on my team is entitled to 25 days
    does everyone on my team get the same number of days a year
    {I'm writing the welcome slides.} Give me the annual leave allowance of each person in my group.
    Who of my team has right to 20 days of vacations by year?
    how many of my reports are on 15 days
    are any of my folks on the 25 day plan
    who's stuck on 15 days of holiday
    {She has 12 days left but that's beside the point.} Who on my team has an allowance of 20 days?
    which people in Denver get at least 20 days annually
    who's on the middle tier, the 20 days
    what is each of my reports granted per year in PTO
    who in my team accrues at the 25 days a year rate
    {The budget sheet has a column for it.} Yearly vacation days for each of my directs, please.
    is anybody on my team on more than 15 days
    who gets 20 days and who gets 25 in my team
    tell me who's on 15, 20 or 25 days in Product
    I'd like the holiday allowances of my whole team
    {Hours used don't matter here.} Who in Operations is on 20 days?
    which of Marcus's reps are still on the entry-level allowance
    who has an annual entitlement above 15 days in Support
    {I thought they'd all moved up by now.} Who's still on 15 days in my team?
    {We're thinking of raising the minimum.} I need everyone in Finance on 15 days.
    {Carry-over is a separate question.} Who in Product gets 25 days a year?
    {A new hire asked what the others get.} Which of my reports are on 20 days?
    {Good, thanks.} Add how many days a year they get.
    {It's for the benefits statement.} Names and annual leave entitlements for Marketing.
    {They've both been here a while.} Are any of my directs still on 15 days?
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
    {team meeting in 3 min,} who still has floating holidays
    which of my reports haven't used their floaters, {HR's reminder goes out at 4}
    {my assistant is drafting a nudge,} who in Sales has a floating day left
    anyone of mine with floating holidays they haven't spent
    and have they used their floaters?
    {They're short on PTO, then.} Do any of them have a floating holiday to fall back on?
    which of those are still holding both floating days
    any of them out of floaters
    {That's who is working on the 23rd.} Which of them has a floater to spend?
    Are floating holidays pending for any of these?
    do thay still have floating hols
    How many floating days remain to each one of them?
    {Carry-over is clear now.} What about their floating holidays, any unspent?
    Same group, floaters remaining.
    {For the PTO balance reminder}: who on my team still has floaters?
    {Newsletter going out on 1 October} - which people in Sales haven't used their floating holidays?
    {To fill the days off around Christmas}, who of mine has a floating day left?
    {Rollover FAQ} — unused floaters in Operations, by person
    {New joiner tips}: whos got both floating hols left in my group
    who on my team still has those pick-your-own holidays
    {I only just learned they exist.} Which of my people haven't used their floaty days?
    the two movable holidays, who of mine has any left
    which of my people already spent both floating thingies, {i dont mean their normal vacation}
    I need the names of people with floating holidays left
    which of them still have a floater
    add their floating holidays
    how many floating days do they each have
    {Their vacation balances are fine.} Who hasn't taken their floating holidays?
    who has both floaters unused
    who has one floating holiday remaining
    who's out of floaters on my team
    {The year is running out.} Give me the unused floating days in Finance.
    has everyone on my team used their floating holidays
    who in Support has taken a floater this year
    Who has still open floating holidays in my department?
    {Kindly remind them.} Who all are yet to avail floating holidays?
    who stil has floters
    Floaters left, Product, by name.
    floating holiday balance for each of my directs
    who could use a floating day instead of PTO, who has one left
    {Maya still has two.} Who else on my team has floaters to use?
    of those, who has no floating holidays left
    with their floaters remaining
    list Denver staff with floating days unspent
    To who of my team remain floating holidays?
    {I'm suggesting a long weekend.} Which of my lot have a floating day in their pocket?
    who has forgotten to use their floaters
    who's used both of their floating holidays
    anybody in Sales with floaters still on the books
    {PTO carries over, I know.} Who has floating holidays to take before December 31?
    how many of my reports have floating days left
    show floating holidays by person for Marcus's team
    people in Operations who haven't touched their floaters
    who has at least one floater available
    {The 23rd would be a good day for it.} Which of them have a floating holiday left?
    {I'm sending a reminder tomorrow.} Names of my reports with unused floaters.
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
    {Legal needs it in 10 minutes,} how many days has each of my people worked abroad
    days worked overseas per person in Engineering, {the tax advisor calls at 3}
    {on page 2 of the compliance form,} who of mine has the most days abroad
    and how many days have they each clocked up working overseas?
    {So those are the visa holders.} Have any of them logged days abroad?
    which of those have done more than ten days of work abroad
    any of them over 20 days worked outside the country
    {I can see the countries.} What's the day count abroad for each?
    How many days did each of these make in smart working from abroad?
    abroad days usd by the same folks
    Out of them, who has consumed the most work-abroad days?
    {Their PTO looks fine.} Have they eaten into their overseas days at all?
    tot up the days abroad for each of that lot
    {For the visa lawyers}: how many days has each of my reports worked abroad?
    {Tax filing due 15 October} - who in Engineering has more than 10 days overseas?
    {Alongside the vacation audit}, days worked abroad per person in Sales
    {Remote eligibility review} — who of mine has racked up the most days abroad?
    {Medical cover renewal}: overseas days used by each person in Product
    who's the top globetrotter on my team by days worked abroad
    {Tax wants one name.} Which of my directs has the highest count of overseas days?
    how many days has each of my people done their job from another country
    {The tax lady asked.} Who on my team has worked the most days outside the country?
    who in Sales has done more than 10 days of work from foreign places
    list my lot with the days theyve worked from other countries
    who has used up any of their days abroad
    has anybody on my team used up some of their work abroad allowance
    has anyone on my team used any of their days abroad
    who has used any of the work-abroad allowance
    which of my reports have dipped into their overseas days
    {Tax is doing its yearly review.} Who in Finance has used any abroad days?
    who's started using their 30 days abroad
    have any of my lot touched their workation allowance
    I need the days abroad used so far for everyone in Product
    names of people who have used some of their work-abroad days
    how many abroad days has each of them used
    add the days they've worked abroad
    {I've approved a few trips and lost count.} How many days abroad is each of my directs up to?
    which of them have used any days abroad
    who in Support has used part of the overseas allowance
    work-abroad days used, per person, Marketing
    how much of the 30 days abroad has each of my people used
    who has eaten into their work abroad allowance
    {Nobody is over the limit as far as I know.} Who has used at least 10 of their abroad days?
    who has used over 20 of their 30 days abroad
    anybody in Sales with overseas days on the clock
    Please, how many days of the abroad contingent has each colleague already consumed?
    Kindly share work abroad days utilised by each of my reportees
    whos used any abraod days in my team
    {Jonas asked what he has left, which made me curious.} How many days abroad have the others in Support used?
    who hasn't used a single day of the work-abroad allowance
    which of my team haven't touched their days abroad
    give me a running total of days worked overseas for each of Priya's reports
    who has the highest count of days abroad in Denver
    who has used the fewest abroad days
    {The visa review is separate.} I just need days abroad used, by name, for Engineering.
    people with more than two weeks of work abroad in the past 12 months
    where is each of my reports at on days worked abroad
    show how many days they have each spent working outside the country
    is anybody on my team halfway through their abroad days
    Who of my group has already spent some days of the allowance for working abroad?
    {We're back from the offsite and I'm catching up on admin.} Pull the abroad day counts for my directs.
    Abroad days used. My org. Highest first.
    who's been drawing on the overseas working allowance
    list everyone in Operations with at least one day abroad used
    how many days in total has each person on Marcus's team worked from other countries
    did any of my people use their abroad days
    {I don't care which country.} Who has worked more than 12 days abroad?
    of those, who has the most days abroad
    with the number of days worked overseas next to each name
    who has taken any of their work-from-abroad days
    {Payroll needs it before the quarter closes.} Send me each person's total of days abroad in Sales.
    who has done fewer than 5 days abroad
    which Dublin staff have made use of the work-abroad allowance
    how many workation days have my folks gone through
    I'd like to see how much of their overseas allowance my reports have spent
    {Maya is off to Spain again soon.} Who else on my team has abroad days counted against them?
    anyone past 25 days of working abroad
    who's getting close to 30 days overseas in my org
    How many days each one of my team already used to work from the exterior?
    sort my reports by work-abroad days used
    {Her PTO is a different matter.} Who on Priya's team has used more than 15 abroad days?
    who has between 10 and 20 days abroad so far
    hw many days abroad has evryone in my team used
    do any of my directs have work-abroad days recorded
    {Compliance wrote to all managers.} Has anybody under me used any of the 30 overseas days yet?
    who is actually using the work abroad allowance in Product
    {I'm not sure the scheme is worth keeping.} Has anyone in Marketing used any work-abroad days?
    {One of them has none left, apparently.} How many days abroad has each of my reports used?
    {Where they went can wait.} Who on my team has used some abroad days?
    {The accountants are in next week.} I need days worked overseas per person for Dublin.
    {We introduced it last year.} Which of my people have used the abroad allowance at all?
    {Thanks, that helps.} Add their days abroad so far.
    {My director asked over lunch.} Who in my org has the most overseas days used?
    {Somebody has to fill in the tax return.} Names of everyone in Product with more than 5 days abroad.
    who has used any overseas days in the past 12 months
    have they used any of their 30 days abroad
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
    how many days abroad does everybody have left
    how many more days is each of my lot allowed to work from outside America
    what's still available to every one of my staff for working beyond the US
    per person on my team, how much longer may they do their job from a foreign country
    {I've got 2 requests waiting,} how many abroad days does each report have left
    who on my team still has work-abroad days, {Sales wants someone on site}
    {quick one before my 11:30,} remaining overseas days for my directs
    and how many overseas days can they still use?
    {So they all qualify.} Which of them has at least 14 abroad days to spare?
    any of them with a fortnight of work-abroad allowance still going
    which of those have room left to work from another country
    {That's what they've used.} What remains of the 30 days abroad for each?
    How many foreign working days stay open for these colleagues?
    do they hav any abroad days left
    Kindly tell the balance of overseas days for each of these
    {Holiday balances, got it.} And their unspent days abroad?
    are any of them down to their last few work-abroad days
    {For Christmas leave planning}: how many work-abroad days does each of my people have left?
    {Client kickoff on 9 November} - who on my team still has 14 overseas days available?
    {Before the visa review}, remaining days abroad for my directs
    {Anniversary perk idea} — who in Marketing has all their abroad days unspent?
    which one of mine has the most work-abroad days to spare
    how many more days can each of my people work from another country
    {They all want to go home for Christmas with their laptops.} Who's still got out-of-country work days to spare?
    who on my team has some working overseas days not used yet
    how many more days can each of my reports work abroad
    who has work-abroad days left
    which of my team still have some of their 30 days overseas
    {Three people have asked about winter in Portugal.} What's left of everyone's abroad allowance on my team?
    I need the remaining days abroad for each person in Finance
    names of people with at least 20 abroad days remaining
    add how many abroad days they have left
    which of them still have days abroad to use
    how many overseas days have they each got left
    who has the most work-abroad days remaining
    {I know what they've used.} Tell me how many abroad days each of my directs can still take.
    who's nearly out of abroad days
    who is running short of overseas days in Support
    anyone with less than a week of work abroad left
    work-abroad balance for each of my people
    abroad days left, by name, Product
    {PTO I've already checked.} Who on my team has 15 or more abroad days available?
    who has all 30 days abroad still available
    who has enough abroad days left for three weeks
    How many days are still open for each colleague for working from abroad?
    Kindly tell how many work abroad days are remaining for my reportees
    how mny abroad days left for each of my lot
    {Jonas got back from Portugal in July.} How much overseas allowance does each person in Support have remaining?
    what's left in the workation pot for each of my team
    who still has room under the 30 day abroad limit
    how far is each of my reports from the work-abroad cap, in days left
    list Marketing by abroad days remaining, lowest first
    who has only a few days abroad left
    {Requests for December are starting to come in.} Who can still work 10 more days abroad?
    show me the unspent overseas days for Priya's reports
    how much longer can each of my people work from abroad before the allowance runs out
    who in Denver has more than 25 work-abroad days to go
    is there anyone on my team with under 3 abroad days remaining
    {I'm planning next quarter.} Give me the days abroad still available to each of my directs.
    Remaining workation days. Eng. Names.
    who has leftover days for working overseas
    of those, who has the fewest abroad days left
    with their remaining work-abroad allowance
    To who of my team remain more than 10 days for working abroad?
    {Sofia used hardly any holiday this year.} Anyway, how many abroad days does each person in Marketing have left?
    who hasn't run out of abroad days yet, and how many are left
    how many days abroad will each of my reports have left on December 1
    what does my team have available for working from another country, days per person
    does anybody in Sales still have overseas days in hand
    {We may need someone in Singapore for a while.} Which of my people have 28 or more abroad days left?
    I want to see what remains of each report's 30 days abroad
    who's low on work-from-abroad days
    which of my folks have plenty of abroad days left
    {The limit is rolling, I gather.} What's the abroad balance of each of Marcus's reps today?
    rank my directs by overseas days remaining
    who has between 5 and 15 abroad days left
    people in Operations with work-abroad days still unused
    {I don't need the trips.} Just the abroad days left for my team.
    how many days of working overseas has everyone under me still got coming
    {A few have used some already.} How many abroad days remain for each of my directs?
    {January is grim here and they all want sun.} Who has any work-abroad days left?
    {I don't want anyone going over.} Show the overseas days remaining for my team.
    {That's useful.} Now add how many days abroad they can still use.
    {One trip was cancelled.} What's the remaining abroad allowance per person in Sales?
    {We have a client in Toronto.} Names of my reports with 10 or more abroad days left.
    {She asked me in our 1:1.} Who on my team is almost out of overseas days?
    do they have any abroad days left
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
    {audit kicks off at 9,} who has used up their days abroad
    anyone on my team out of work-abroad days? {our general counsel is asking}
    {Finance found 1 already,} who in Product has hit the abroad limit
    and has any of them exhausted the overseas allowance?
    {That's plenty of trips.} Have any of those people hit the 30 days abroad?
    which of those are clean out of work-abroad days
    are they maxed on days abroad, any of them
    {Okay, all fully remote.} Has one of them blown through the abroad limit?
    Who of these has finished already all the days for working abroad?
    any of em usd up there overseas days
    Among them, whose work-abroad quota is fully over?
    {They've vacation to spare, I see.} Is any of them at zero for days abroad?
    did any of that group go past the yearly cap on working overseas
    {For the PTO cap mailing}: who in Sales has used all their days abroad?
    {Compliance call on Thursday} - anyone in my org out of overseas days?
    {Before I approve December holidays}, which of my reports have exhausted the work-abroad limit?
    {Sponsorship file update} — who's hit 30 days abroad in Engineering?
    who on my team cant work from another country any more because the days are gone
    {I'd hate to say yes by mistake.} Which of my people have no foreign working days left?
    has anyone in Finance finished all their days for working outside the country
    who has used all of their days abroad
    who has run out of work-abroad days
    which of my reports have zero abroad days left
    {I'm about to get a wave of winter requests.} Who on my team is out of overseas days?
    I need the names of everyone who has used the full 30 days abroad
    names of people with no work-abroad allowance remaining
    which of them have used up their days abroad
    have any of them run out of abroad days
    who has maxed out their work abroad
    {Tax flagged a risk.} Has anybody in Engineering gone over the 30 days abroad?
    who can't work abroad any more because their days are gone
    anyone in Finance with none of their overseas days left
    who has reached the work-abroad limit
    who's already at the cap for days abroad
    Who has consumed completely the days for working abroad?
    {Their PTO is fine.} Which of my lot have spent their whole abroad allowance?
    Who all have exhausted the 30 days of overseas working?
    whos got no abraod days left in support
    abroad allowance fully used, Sales, names
    who has gone past the yearly limit for working overseas
    is anyone on my team all out of workation days
    {Jonas says he still has a few.} Who in Support doesn't have any abroad days left?
    whose days abroad are all gone
    whose work-abroad balance is down to zero
    list the people in Product who have used their entire overseas allowance
    did anyone overshoot the abroad limit
    {I'd rather say no early.} Which of my directs have no more days for working abroad?
    who hasn't got a single abroad day left
    who's done all 30 of their days overseas
    To who of my team does not remain any day for working abroad?
    anybody in Dublin finished their work-abroad quota
    {Legal is back from holiday and asking again.} Send me everyone above the work-abroad maximum.
    of those, who has nothing left for working abroad
    which employees are in breach of the 30 day abroad cap
    who's hit the ceiling on overseas days
    has any of Priya's team used up the workation allowance
    {I only need the ones with none.} Who has run through all their abroad days?
    people whose overseas allowance has run out
    who in my org has worked abroad longer than the limit allows
    which of my people have completely used up their work-from-abroad days
    {We're writing the reminder today.} Who has no overseas allowance left in Marketing?
    who has emptied their work abroad allowance
    show me who's used every last day abroad
    {Some have used a few days, which is fine.} Who has used all 30 abroad?
    {I have two requests for Italy on my desk.} Is anyone on my team out of abroad days?
    {Mobility is sending warnings.} Names of people over the work-abroad limit in Product.
    {It was a busy summer.} Has anybody in Sales used their whole overseas allowance?
    {They still have holiday.} Which of them have no work-abroad days left?
    {I'd like to tell them before they book flights.} Who has zero overseas days remaining?
    who has none of the 30 days abroad left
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
    {tax call in 25,} who on my team worked from another country this year
    who in Sales worked from Spain in July, {Legal wants a list}
    {the security engineer saw 4 odd logins,} which of my people are working abroad this week
    {need this by 5pm,} where have my reports worked overseas
    did any of them stay longer than two weeks?
    was anyone of those over there more than ten days
    which of their stays ran past a month?
    {tax form asks} if anyone under me worked in Ireland this year. did they
    {legal wants to know} whether any of my reports did their job from Canada in 2025. any?
    {auditor's question is} has somebody in Sales worked out of Spain since March. have they
    {Tax are asking} who worked out of Portugal during July. Can you pull that?
    who in Customer Support worked from Portugal this summer
    which Engineering people did their job from Spain in the spring
    anyone in Sales who was working out of Mexico last winter
    who in that team has worked abroad in the past year
    which of that group did any work overseas over the last twelve months
    have any of those people worked from another country since January
    I was asked to find out who had their laptop open in Portugal in July, working from there. Can you name them?
    {Legal wants to know} which staff were logging in from Canada in May while doing their jobs. Who were they?
    I've been told to track down whoever was at their keyboard in Germany during March. Names, please?
    and are any of them working from overseas in October?
    {So those five are on visas.} Has any of them got a work-abroad trip coming up?
    which of those have worked out of Portugal
    where abroad have they each been working
    {The day totals are useful.} Which countries did they go to?
    Was one of them in Spain for a workation?
    any of them loggin in from another country next wk
    Did any of these work from Canada in this year?
    {They're not on holiday, fine.} Are any of them working abroad right now?
    Same people, overseas stints, with dates.
    {For the out-of-office calendar}: who on my team is working from another country in October?
    {Insurance renewal on 1 December} - who in Sales has worked from Spain?
    {To brief the visa team}, which countries have my reports worked from?
    {Health plan claims query} — anybody in Product working overseas right now?
    {Leavers' laptop sweep}: who in Engineering worked from Portugal in July
    {Security flagged a login on Tuesday.} Do I have somebody working from overseas right now?
    who of my people is doing their job from another country right now
    {There was a palm tree behind someone on the call.} Who on my team is working from abroad this week?
    which of mine took their laptop to Spain and worked there
    who has worked from where outside the country in my group, and when
    {Not vacations.} Who in Sales will be working from a foreign country in November?
    where did each of my reports work abroad, and for how long
    who went to Portugal to work and how long did they stay
    which countries has my team worked from
    {Tax needs places and dates.} List the work-abroad stays in Finance this year.
    I need everyone who worked from Spain in 2025
    names of people who worked from Germany over the summer
    which of them have worked from Ireland
    where did they work from when they were abroad
    add the countries they worked from
    who stayed in Italy working for more than two weeks
    {I'm not counting days against the limit.} Who went where to work this year on my team?
    who has a work-abroad trip coming up
    anyone going to work from Canada in December
    who is working from the Netherlands at the moment
    show me my team's overseas stays with dates
    when and where have my directs worked abroad
    {There's been an earthquake and I'm checking on everybody.} Is anyone working from Japan today?
    who took their laptop to Mexico and worked from there
    Who of my colleagues has worked from Italy in the last year?
    Kindly list the reportees who worked from Singapore
    who workd from portugal in july
    {Maya said Spain was lovely.} Has anyone else on my team worked from Spain?
    work-abroad trips, Product, Q2
    how long did each of my people stay on their trips working abroad
    who had the longest single stay working overseas
    who's been to the UK on a workation
    which of my lot are heading abroad to work next month
    {The PTO calendar doesn't show it.} Who is working outside the country next week?
    give me the trip history for work abroad in Support
    did anybody in Sales work from abroad in August
    who worked from overseas between March and June
    {We have a customer in Madrid.} Who in Engineering has worked from Spain before?
    what countries are people in Marketing working from this month
    list each workation my reports have done, with the country
    who'll be working from a different country over Christmas
    Who was making home office from Germany in May?
    {Their leave is all approved.} Which of Priya's reports will be working from abroad in November?
    of those, who worked from Portugal
    with where they went and the dates of the stay
    who has spent time working in Canada
    anyone on my team been working out of Mexico lately
    {IT saw some foreign logins.} Who was working abroad last week?
    who in Denver has done a stint in Ireland
    I'd like the destinations of my team's work-abroad trips
    which of my reports have been abroad for work, and where to
    who went overseas to work in the first half of the year
    {Jonas left in July and came back three weeks later.} Who else in Support has had a work-abroad trip?
    who's currently based in another country on a workation
    people with an approved trip to work from Spain
    who worked from Italy [while visiting family](unknown)
    who worked abroad [on a personal laptop](unknown) this year
    {Our insurer wants a list.} Everyone who worked from Singapore in 2026, please.
    Who's abroad, where, until when? My org.
    which of my folks have never done a work-abroad trip
    has anybody stayed in Portugal working for longer than 20 days
    {I'm booking calls across time zones.} Which countries will my reports be working from in October?
    who travelled to Japan and worked from there
    where has everybody in Operations gone for their workations
    {The totals I have.} Which countries did they go to, and when?
    {Immigration wants the detail.} Where has each of my reports stayed while working abroad?
    {We're updating the risk register.} Who went to work from Mexico, and for how long?
    {It came up at standup.} Who is off to Portugal to work next month?
    {No one has hit the limit.} List the overseas work trips on my team since January.
    {The tax office wrote to us.} Names of everyone who worked from Germany last year.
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
    parental leave weeks for each of my people
    paid baby leave entitlement, person by person, for my reports
    how many weeks of maternity or paternity would everyone under me qualify for
    which of my staff aren't allowed yet to work at home all the time
    who under me still can't be fully out of the office
    are there people on my team not permitted so far to do every day from their house
    {broker's here at 10,} who on my team is eligible for dental
    which of my reports can go fully remote, {Facilities is taking 6 desks}
    {the benefits specialist needs names,} who in Marketing qualifies for the 401k
    {3 emails deep on this,} which of my people are allowed to work abroad
    who on my team qualifies for parental leave, {Finance is doing the forecast}
    which of my reports can't get 16 weeks of parental leave yet, or is everybody good
    is anyone on my team still short of the full paid baby leave, or are they all fine
    who under Marcus doesn't qualify for dental yet, or is the whole lot covered
    Which of the people under Priya Raman wouldn't get the full 16 weeks of parental leave today?
    Who in Marcus Doyle's org would miss out on the whole paid parental leave as of now?
    name those in Finance not yet entitled to all sixteen weeks for a new baby
    under eric garcia, who isn't eligible for long-term disability
    which of my people are too new to be allowed to work from home full time
    of my directs, who would get the full 16 weeks parental leave and who wouldn't
    among Priya's people, which qualify for all the paid baby leave and which don't
    split my team into those entitled to the whole maternity or paternity leave and those not
    anyone who wouldnt get the full 16 weeks parental leave?
    any of mine not yet entitled to the whole paid baby leave?
    who'd fall short of qualifying for complete parental leave
    which of my guys isnt allowed to go home-only yet
    who in my crew still cant work from their house full time
    any of my lot not cleared to ditch the office for good
    anyone on my team not covered by short-term disability?
    do any of my reports miss out on life insurance?
    which of my people don't get long-term disability cover?
    Under Marcus, who isn't eligible for the match?
    which of Priya's reports qualify for dental
    {The broker's in on Thursday.} Who on Marcus's crew can get on the medical plan?
    are all her people entitled to vision cover
    Raman's org, who's LTD eligible and who's not
    Which collaborators of Marcus have right to the health insurance?
    Does anybody working for Priya miss out on short-term disability?
    {I've signed off all the leave already.} Is everyone under Priya good for the 401k match?
    Please confirm who all under Priya can avail the dental benefit
    who on his team is shut out of medical
    and are they entitled to the 401k match?
    {So they all joined this year.} Do any of them qualify to go fully remote?
    which of those could get dental if they wanted it
    any of them allowed to work abroad
    {Those hours are pretty low.} Do they still qualify for medical?
    Have these persons the right to the parental leave?
    r they eligable for vision
    Out of these, who all are eligible for long-term disability?
    {I see they're not enrolled.} Are they even eligible for the health plan?
    is any of that lot ruled out of hybrid working
    {That's the contractors.} Which of them qualify for any benefits?
    would any of them qualify for [a relocation package](unknown)
    {For the enrolment drive}: who on my team qualifies for dental?
    {Lease ends 31 March} - which people in Denver are eligible to go fully remote?
    {New starter packs}, who in Support is entitled to the 401k match?
    {Summer trips planning} — which of my reports are allowed to work abroad?
    {Weekly hours audit}: who in Marketing isn't eligible for medical?
    {For the long-leave cover plan}, who of mine qualifies for parental leave
    do I have anyone who qualifies for fully remote
    which of my people are allowed to work from home all the time
    {I don't know the rules myself.} Who on my team can get the health insurance?
    who in my group isnt allowed the teeth insurance
    Who of my team has the right to the company's 401k money?
    {Two have asked already.} Which of mine can't go fully work-from-home?
    who under me is able to have the disability cover
    I need the names of everyone in Finance who qualifies for dental
    names of my reports eligible for the 401k match
    which of them are eligible for medical
    do they all qualify for remote work
    add whether they're eligible for vision
    {Whether they signed up doesn't matter.} Who on my team can get medical?
    who in Support is allowed to enroll in dental
    who could sign up for the 401k on my team
    which of my people can join the health plan
    who on my team can't get vision
    {I have the enrolment list already.} Who in Sales is entitled to health cover?
    which part-timers in Marketing qualify for benefits
    who under me doesn't qualify for long-term disability
    who in Product meets the requirements for fully remote
    who on my team is permitted to work abroad
    {I'm not asking who has been.} Which of my reports are eligible to work overseas?
    who in my org isn't eligible for anything
    which of my lot would qualify for 16 weeks of parental leave
    Who in my department is authorised for the fully remote work?
    {Kindly confirm before the window opens.} Who all are eligible for medical insurance in my team?
    who qualifys for dental in suport
    401k-eligible, Eng, names.
    who in Operations has access to the medical plan if they want it
    who on my team has the option of going hybrid
    {Tomas only started in June.} Who else on my team doesn't qualify for remote yet?
    of those, who qualifies for the match
    with their eligibility for dental
    is anyone on my team ineligible for health insurance
    who in Denver is not entitled to short-term disability
    {Owen is a contractor so I know about him.} Who else in Operations can't have benefits?
    list my directs and whether each can work fully remote
    Who of my team can ask the parental leave paid?
    which of my folks tick the boxes for working abroad
    who fails the criteria for the 401k match in Finance
    {We're closing a floor.} Give me the people in Austin who qualify to work from home full time.
    who in my team is currently able to apply for remote
    are the interns in Product eligible for medical, which ones
    which of Priya's reports can be offered dental
    {The broker wants a census.} Everyone in Sales eligible for vision, please.
    who on my team is eligible for [relocation support](unknown)
    which of my reports qualify for [the commuter subsidy](unknown)
    who in Support already qualifies for the match today
    does anybody on my team not meet the conditions for hybrid
    {Two asked about Portugal.} Are all my directs allowed to work abroad?
    who among my people is disqualified from fully remote
    people in Marketing who are eligible for disability cover
    who on my team would be turned down for remote work under the rules
    {I'll chase sign-ups later.} For now, who in my org may take the dental plan?
    how many of my team qualify for medical
    which of the new hires are eligible for benefits
    {Some of them are covered already.} Who on my team is eligible for dental?
    {Their hours changed recently.} Which of them still qualify for medical?
    {We're reviewing who needs a desk.} Names of people in Product who qualify for fully remote.
    {Enrolment comes afterwards.} I need everyone in Support who can have vision.
    who on my team could be covered by medical if they applied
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
    {enrolment briefing at 1:30,} who becomes eligible for medical next month
    when does each of my new people qualify for remote work, {my director wants a plan}
    {Payroll needs 2 weeks' warning,} whose 401k match starts in November
    when does that change for him
    and from what date do they qualify
    how soon will that flip for the ones who can't
    When does that change for him?
    From what date will that stop being true for her?
    and how soon does he get over that line
    when will he be able to
    from when can he
    from what date does each of Priya's newbies qualify for the match
    When do his new starters become eligible for dental? {They keep pestering me.}
    and when does their health cover kick in?
    {So they don't qualify yet.} On what date will each of them be able to go remote?
    any of them turning eligible for the match in October
    which of those become entitled to work abroad before Christmas
    {August starters, lovely.} When do they each become eligible for dental?
    From when on do these get the right to the 401k?
    wen do they start qualifying for medical
    By which date will each of them attain eligibility for remote work?
    {I have their hire dates.} Does any of them newly qualify for vision this month?
    who among them is next to cross the line for 401k eligibility
    {For the anniversary mailer}: who in Sales becomes eligible for the 401k in October?
    {Broker visit on 18 September} - whose medical cover starts next month?
    {To chase sign-ups}, when does each of my reports first qualify for dental?
    {Days-abroad briefing} — who on my team turns eligible for remote work this quarter?
    who on my team will soon have been here long enough for the health insurance
    {The new ones keep asking.} When does each of them start being allowed the 401k match?
    which of my people get to be allowed to work from home full time before christmas
    Who in Sales is nearly through the wait for the teeth insurance? {I want to tell them the good news.}
    I need the names of people who become eligible for medical in October
    which of them become eligible next month
    add the date they become eligible for the 401k
    when do they each qualify for dental
    {I know who qualifies today.} Who on my team will newly qualify for remote work by December?
    whose health insurance starts on October 1
    who is about to qualify for the match
    who gets access to benefits in the next two weeks
    {Payroll needs notice.} Whose 401k match begins in November?
    who finishes the benefits waiting period this month
    when can each of my new hires start working abroad
    from what date is each of my reports eligible for fully remote
    Who gets from next month the right to the dental insurance?
    {Kindly inform so that I can guide them.} Who all will turn eligible for 401k in this quarter?
    who becoms eligble for vision soon
    Newly eligible for medical, Q4, names.
    whose dental eligibility opens in October
    who's next to become eligible for remote work on my team
    {Tomas keeps asking.} When does everyone on my team become eligible to work abroad?
    of those, who starts qualifying for the match before January
    who became eligible for benefits last month
    who just became eligible for the 401k in Sales
    {They'll need the enrolment link.} List the people in Support whose medical eligibility starts in the next 30 days.
    Who of my team will pass to have right to the health plan in November?
    anyone coming up to benefits eligibility in Finance
    whose cover is due to kick in soon
    who crosses into eligibility for parental leave this year
    {It isn't about anniversaries.} Who reaches eligibility for remote work in October?
    eligibility start dates for the 401k match for my recent hires
    who will be able to join the medical plan for the first time next month
    people in Product whose wait for dental is nearly over
    {Open enrollment is separate.} Who becomes entitled to vision this quarter?
    how long until each of my new people qualifies for the match
    which of my lot turn eligible for working overseas by Christmas
    {They only joined in the summer.} When do they become eligible for the match?
    {I'd like to send a reminder on the day.} Who qualifies for dental for the first time in October?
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
    who in my group actually signed up for the teeth plan
    which of my staff really joined the eye cover
    who under me went ahead and took the doctor insurance
    {invoice is off by $300,} who in Finance is enrolled in dental
    who on my team hasn't signed up for medical, {HR closes the portal at 6}
    {our benefits analyst is out,} which people in Sales are in the 401k
    {call with the insurer in 8 minutes,} who in Denver has vision
    and did they actually sign up for medical?
    {So all eight are eligible.} Which of them took the dental?
    any of them paying into the 401k
    which of those waived vision
    {Those are the spring hires.} Are they on the health plan?
    Are these persons inscribed in the dental insurance?
    r any of them enroled in medical
    Out of these, who all have opted in for 401k?
    {Okay, under 30 hours, all of them.} What plans are they signed up to?
    is any of that bunch going without our health cover
    {Thanks for the visa list.} And are they covered under medical?
    {For the eligibility audit}: who in Finance is signed up for medical?
    {Invoice dated 1 September} - which of my reports are on the dental plan?
    {New hire follow-up}, who in Support hasn't joined the 401k?
    {Before people travel abroad} — who on my team has our health insurance?
    {Leaver cost modelling}: vision plan members in Operations, by name
    {For Friday's call with the carrier}, who in Austin opted out of dental
    have I got any staff who aren't on the medical plan
    who on my team actually signed up for the dentist plan
    {I know they're all allowed.} Which of my people have really joined the retirement savings?
    who in Marketing never took the health insurance
    names of my lot that are on the eye plan
    who of my people is paying into the 401k thing, {a man is coming to give a talk}
    who on my team is covered by dental
    who is covered by our medical plan in Finance
    which of my reports are covered by vision
    who isn't covered by the health insurance in Support
    {I know who's eligible.} Who is actually covered by medical on my team?
    I need the names of everyone enrolled in the 401k in Sales
    names of the people on the dental plan in Denver
    which of them are covered by medical
    are they enrolled in dental
    add which benefits they have
    {The carrier sent its roster and it looks short.} Who in Product is insured under our health plan?
    who has signed up for vision in my org
    who hasn't enrolled in anything
    who declined dental in Marketing
    who is a member of the 401k plan on my team
    {Qualifying isn't the same as joining.} Which of my people have joined the 401k?
    who's paying into the 401k in Operations
    who contributes to the retirement plan in my team
    which of my lot have health cover through us
    Who in my department is insured over the company medical plan?
    {Kindly share for the insurer.} Who all are covered under medical in my team?
    whos coverd by dental in sales
    Medical enrollees, Eng, names.
    who has no dental coverage on my team
    is everyone on my team covered by health insurance
    {Jonas thought he had it and didn't.} Who in Support is registered for vision?
    of those, who has medical coverage
    with their benefit elections
    who is covered by long-term disability in Finance
    who's uninsured in my org, no medical
    {The window closes on Friday.} Who on my team still hasn't signed up for medical?
    which part-timers are covered by dental
    Who of my team has adhered to the dental plan?
    who took the vision plan in Austin
    which of Priya's reports are on our insurance
    {Premiums go up in January.} Give me everyone in New York currently on medical.
    who turned down health coverage in Product
    what plans is each of my directs enrolled in
    who has active dental cover in Dublin
    {They're all entitled to it.} Who hasn't taken up the 401k on my team?
    list the 401k participants in Marketing
    who is covered by medical [with dependents](unknown)
    who's on the [high-deductible](unknown) medical plan in Sales
    who is enrolled in [the gym scheme](unknown) on my team
    does anybody under me have vision
    {We're auditing deductions.} People in Operations with dental coverage, please.
    how many of my reports are covered by medical
    who chose not to join the health plan in Finance
    which of the new hires have enrolled in benefits
    who on my team is covered for dental and who isn't
    {I'm not asking who could be.} Who is in the vision plan right now?
    anyone on my team lacking medical cover
    {Everyone qualifies, that I know.} Which of them are covered by dental?
    {The insurer is changing its network.} I need everyone in Denver covered by medical.
    {One person found out at the dentist.} Who on my team isn't covered by dental?
    {The provider is running a webinar.} Names of my reports who are in the 401k.
    {Fine.} Add whether they're covered by vision.
    who in Sales is covered by the company health plan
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
    and who joined
    now the ones who came on board
    and which people arrived
    {orientation is at 9,} who started this month
    who joined Marketing in August, {IT is setting up accounts}
    {I've 7 welcome packs to label,} names of the new hires in Denver
    {the CEO wants to say hello,} who's new in Engineering since June
    who started in Operations last quarter, {Security is printing badges}
    {town hall in 40 min,} who joined my org this year
    new starters in the Dublin office last month
    who joined my side of the house in august, {want to send a hello}
    and that pair, when were they hired
    and who has joined them between June and August this year
    which people came into that team from January to March
    so who did they take on between April and July
    who came aboard under Priya this summer
    names of this year's Dublin hires
    Which new hires in Denver had day one in August?
    Who are the Sales hires since June?
    {I'm planning a welcome lunch.} Who are September's Austin hires?
    Finance hires from Q2, who are they
    Which persons are the new entries in Engineering this month?
    list new york joiners from the last fortnight
    Who all are the freshers who joined Customer Support in July?
    {Onboarding's a mess.} Name the Product hires of the last 90 days.
    Can you name the summer hires in Marketing?
    any of them hired this year?
    {Those balances are tiny.} Did any of them only join over the summer?
    which of those came aboard in 2025
    and were they taken on after March
    {So they're not in the 401k.} Which of them started in the past three months?
    Who of these has entered the company in June?
    did any of em join last mnth
    Are any of these new joinees from this quarter?
    {That's the Dublin crowd.} Who among them had their first day since January?
    Of those, Q2 hires only.
    {For the 401k enrolment session}: who joined Sales in August?
    {Welcome drinks on 24 September} - who started in Dublin since June?
    {To backfill the leavers list}, who did Engineering hire last quarter?
    {Anniversary database clean-up} — everyone who came on board in Finance in 2025
    {Holiday booking tutorial}: which of my people joined this year?
    {Visa file check}, names of July's joiners in Product
    {For the 12 October induction}: who's been taken on in Support in the last month
    do I have any new starters this month
    {IT asked about leavers' laptops.} Have I had anybody join since July?
    who are the new faces in Sales since june? {i was working from Ireland and missed them}
    {I keep calling people the wrong name.} Who began on my team this year?
    which people had their first day in august
    Who has entered in Finance in the last three months?
    {I was off having my baby.} Who came to work in Marketing since March?
    whos new in denver this month
    names of the ones we took on last quarter in Operations
    Who's only just come to us in Austin, since August? {A few left too, but never mind them.}
    I need the July starters from Finance
    I need the August joiners in Sales
    names of everyone hired in Q3
    names of the people who started last week
    send me June's new hires in Dublin
    which of them joined this year
    did any of them start in the last 90 days
    {Leavers I already have.} Who joined Product in July?
    who started in 2024 on my team
    who was hired in March 2022
    who joined between January and April
    {I'm not after anniversaries.} Who actually started in October 2025?
    who has a start date in September
    whose first day is on Monday
    who starts with us next month
    {IT is ordering laptops.} Give me everyone starting in the next two weeks.
    this quarter's intake in Support, by name
    the people we took on over the summer
    who have we recruited into Marketing since June
    who came in new to Operations last month
    {Three people left and I'm told they were replaced.} Who joined Priya's org since July?
    Who is new in the company since the 1st of August?
    Kindly send the list of joinees for July month
    who startd in finanse last mnth
    Q2 hires, Eng, names.
    {The welcome drinks are on Thursday.} List the Denver people who joined in the past month.
    anyone join us this week
    who got hired in Austin in 2021
    of those, who was hired in 2026
    show me the class of 2023, everyone who joined that year in Product
    {I've been away since the spring.} Who's new on my team?
    Who entered to work in Sales in the month of May?
    which interns started in June
    who began working here in February
    I'd like a list of this year's new employees in New York
    {Their benefits start later.} Who had a start date in August?
    who joined after March 1
    who was taken on before 2022 in Finance
    recent joiners in Customer Support please
    who are last month's arrivals in Engineering
    {Orientation needs a headcount by name.} September starters, please.
    have we had any new people in Dublin since July
    who's joined my lot lately
    who joined in July [straight from university](unknown)
    names of the [bilingual](unknown) hires from Q2
    {Tomas came in June.} Who else started that month?
    everyone onboarded in Operations this year
    who has been hired into my org since April
    pull the new hire list for last quarter
    {They're owed a welcome pack.} People who started in the last 30 days in Sales.
    who's due to start in October in Product
    which managers joined in 2025
    can I have the names of last month's starters
    who commenced employment in January
    {Nobody has resigned, thankfully.} Who did Marketing add in August?
    {Payroll is reconciling.} I need the August starters from Operations.
    {We run induction monthly.} Names of the people who joined in the last four weeks.
    {Length of service isn't needed.} Which of them joined in 2026?
    {I owe a few people a hello.} Who started in Finance this summer?
    {The recruiter wants feedback.} Send me the Q2 hires in Support.
    I need the January joiners from Product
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
    names of whoever left Product last month, {I'm closing out accounts}
    {I'm switching off logins,} which people exited Marketing in July
    list anybody who departed Finance last quarter, {I'm chasing sales laptops}
    who left Product last month, {I'm closing out accounts}
    {IT has 5 licences to reclaim,} who left Sales in August
    who's gone from my org since May, {the finance director is asking}
    {exit review at 3:15,} names of last quarter's leavers in Engineering
    which people left Denver this year, {I'm updating the support rota}
    {got 2 badges nobody's claimed,} who left Operations in June
    and who left Operations that month
    Who were the Dublin leavers in August?
    which Sales reps got termed or left since July
    and have any of them since quit?
    {That's everyone we hired in 2024.} Which of those are gone now?
    any of them termed this year
    which of those no longer work for us
    {Good, the January intake.} Did any of them leave the company over the summer?
    Has someone of these already left the firm?
    hav any of them resignd
    Out of these, who all got relieved in August?
    {Thanks for the start dates.} Has any of that lot moved on to another employer?
    did we lose any of those people in Q2
    {For the new hire desk plan}: who left Marketing in August?
    {Access review due 30 September} - who was termed in Sales in Q2?
    {To cancel dental cover}, who has left my org since June?
    {Unused PTO payouts} — names of July's leavers in Operations
    {Anniversary list tidy-up}: who quit Finance this year?
    {For Wednesday's audit}, who finished up with us in Dublin last month
    have I had any leavers this year, and who
    who doesnt work here anymore from my team this year
    {My emails keep bouncing.} Who's gone from Sales since July?
    which people said goodbye for good last month
    Who has gone away from the company in Dublin in 2026?
    {I need their door passes back.} Who finished up with us in August?
    give me the names of whoever stopped working in Finance this year
    who walked out of Operations for good this summer, {i have to clear the lockers}
    I need the July leavers from Finance
    I need the people who left Sales in August
    names of last quarter's leavers in Product
    names of everyone who has left my org this year
    send me the June exits for Dublin
    which of them have left
    have any of them left the company since
    {Starters I already have.} Who left Support in July?
    who left us last month
    who's left since January
    {I don't mean on leave.} Who has actually left the company from Marketing?
    who no longer works here from Priya's team
    who stopped working for us in Q2
    whose employment ended in August
    who had their last day last week
    {Access needs to be switched off.} Give me this month's leavers in Engineering.
    former employees from Operations, 2025
    ex-staff of the Denver office this year
    list the terminations in July
    who's gone from my team since March
    {Their PTO has to be paid out.} August leavers in Sales, please.
    Who has left the firm in the last quarter in my department?
    Kindly share the list of employees relieved in July month
    who lef finance in agust
    Q3 exits, Eng, names.
    {We hired five in the same period.} Who departed from Product between April and June?
    who is leaving at the end of the month
    whose last working day is next Friday
    who's on their way out in Support, leaving in October
    of those, who left in 2026
    {I keep getting bounced emails.} Who in Finance has left recently?
    Who went out from the company in the month of June?
    which contractors finished with us last quarter
    who have we said goodbye to this summer
    I'd like a list of everyone who exited New York in 2025
    {The farewell card is going round.} Who leaves us next week?
    anyone leave Marketing in May
    who did Sales lose in Q1
    people who parted ways with the company in July
    which managers have left this year
    {HR wants to send exit surveys.} Pull the leaver list for the last 60 days.
    leavers from Austin since June please
    have we had any departures in Dublin lately
    who handed in their notice and left in August
    can I have the names of last month's leavers
    {It's for the audit sample.} Everyone offboarded in Operations in 2026.
    who left in July [without giving notice](unknown)
    I need the [high-potential](unknown) leavers from Q2
    the people who quit Engineering in 2024
    who was the last person to leave my team
    {Attrition looks high on the chart.} Show me who left Customer Support this year.
    who ended their time with us in September
    get me the leavers for the first half
    who's not with the company any more from Marcus's team
    leaving dates for the people who left Finance this year
    {Nobody joined that month.} Who exited in February?
    {Payroll is reconciling.} I need the August leavers from Operations.
    {We're cleaning up the mailing lists.} Names of everyone who left in Q2.
    {This isn't about days left.} Who left my team this year?
    {I'm chasing unreturned equipment.} Send me the Denver leavers since May.
    {The org chart looks out of date.} Has anyone left Product lately?
    {References keep coming in.} Who left Sales in 2025?
    I need the March leavers from Marketing
    give me the May leavers in Support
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
    which of those have been here more than 5 years
    who among them has over 3 years with us
    any of that lot past the 8 year mark
    which one is the newest
    who of those came to us most recently
    of that group, who's the latest arrival
    and the baby of the group? newest I mean
    and the rookie? the most recent hire that is
    who's the greenest of them, as in shortest time here
    when did each person working for Eric Garcia have their first day
    on what date did everybody under Priya Raman begin here
    give me day one for all the people Will Sato manages
    {speech is at 4,} who on my team has been here longest
    start dates for my reports, {our HR business partner needs them}
    {I have 3 mentors to pick,} who in Sales has more than five years of service
    who's my newest hire, {Marketing wants someone for a video}
    {skip-level in 6 min,} how long has each of Priya's people been here
    When did each of them join
    {making a slide}, who's my newest person
    {doing intros for the all-hands}, which of my reports arrived last
    {writing a welcome card}, who is the freshest face on my team
    and who's been here longest
    and which one is the old-timer
    who has the most years with us, then
    when did those two start
    what dates did the three of them join
    and the pair of them have been here since when
    which of them have been here over 5 years
    and the newbie is?
    so who's the rookie of the bunch
    and the freshest face would be?
    {I need a mentor for a graduate and} they should have at least six years with us. Who in my team fits?
    and the newbie?
    and who's the most recent arrival?
    which one's been here the shortest?
    any of them been with us over a year?
    have some of those worked here longer than two years?
    is anyone in that lot past six months of service
    who among them is still short of a year's service
    how long has each of Marcus's reps been on the books
    years of service for Priya's people, one by one, {it's for the awards night}
    Which Engineering hires have under six months' service?
    Who has the longest service among Denver staff?
    and how long have they each been with us?
    {So they're all on 15 days.} How many years has each of them put in?
    any of them here more than five years
    which of those have less than a year under their belt
    {Those are the ones losing holiday.} Are they long-timers, what's each one's tenure?
    Since how many years are these in the company?
    whats there length of service
    What is the seniority of each of them?
    {I see who manages people.} Who among them goes back furthest with the company?
    are they all past the six-month mark in service
    {Visas noted.} And their hire dates?
    {For first pick of holiday dates}: how long has each of my reports been here?
    {Awards night on 11 December} - who in Sales has over seven years of service?
    {To find buddies for the September starters}, who in Support has been here more than three years?
    {Allowance tier check} — tenure for everyone on my team
    {Remote eligibility prep}: which of my people have under six months with us?
    {Leaving speech research}, hire dates for my directs please
    who's the veteran of my team
    Which one of my reports has been on the payroll longest?
    {I need a buddy for a starter on 5 October.} Who's my most recent hire?
    who was last in the door on Priya's team
    Who is the one with most seniority years in my group?
    whos my newest report
    {Someone has to give the anniversary speech.} Who's my longest-serving person?
    who on Marcus's team has the least time with the company
    do I have any ten-year veterans
    have I got anyone with less than a year in
    who has been here forever on my team
    {I need someone who knows where things are.} Which of my people has worked here longest?
    how long has each of my lot been with the company
    who in Marketing has been around less than a year
    {We're giving out mugs.} Who in Denver has done more than five years here?
    Who is the most ancient in the firm of my group?
    Which of mine have been here over three years? {I heard that's when the holidays go up.}
    add their hire dates please
    and when did each of them join
    include how long they've been here
    with their years of service
    which of them have been here more than five years
    which of them has been with us the longest
    {I don't need anniversaries.} How long has each of my directs worked here?
    I need the start dates of everyone in Finance
    names of people with at least 10 years of service
    names and hire dates for Priya's team
    what date did each of my reports start
    who has been with the company over 3 years in Sales
    {New hires aren't the point.} Who in Product has the longest tenure?
    who has less than 12 months' service
    who's been here five years or more
    who already has six years in
    who has been employed for under 90 days
    {I'm choosing someone to represent the team.} Who's been with us longest in Support?
    how many years has everyone in Marketing been with the company
    How long is each of my colleagues already employed here?
    Kindly share date of joining of all my reportees
    how lng has evryone on my team been here
    Tenure, my directs, longest first.
    {Maya joined in 2022.} Who on my team has been here longer than four years?
    of those, who has under two years with us
    put their tenure next to each name
    who are our longest-standing people in Dublin
    who has the least time with the company on my team
    {The allowance goes up with service, I know.} Who under me has more than 6 years?
    Who of my team has more time of house, more years in the company?
    list Operations by hire date, earliest first
    who joined earliest in Finance
    who is the most recent addition to my team
    {We're planning who mentors whom.} Give me years of service for each of my people.
    anyone in Austin with more than 7 years behind them
    who hasn't completed a year yet
    people with one to three years of service in Sales
    show me when everybody on my team was hired
    {It's for the org chart.} Start date for each person under Marcus, please.
    who's done more than a decade with us
    which of my lot have been here a good while, over five years
    how long have they all worked here
    I'd like the joining dates as well
    {Two are leaving soon.} Who among my reports has at least two years' tenure?
    who has been [at the same level](unknown) for over five years
    who has more than 4 years [in the Atlas group](unknown)
    which managers have been here less than two years
    can you show their start dates too
    {I inherited this team last week.} When did they all start?
    how many of my reports have over three years of service
    rank Product by length of service
    {That's the right group.} Add their start dates too.
    {I'm deciding who gets first pick of desks.} Which of them have been here longest?
    {No one is new this month.} Who on my team has under a year of service?
    {The form asks for it.} I need hire dates for all my directs.
    {We're nominating people for the council.} Names of everyone in Sales with five years or more.
    also show when they started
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
    {newsletter locks at 12,} who has a work anniversary in October
    any anniversaries on my team this month? {the office manager is ordering cake}
    {I've got $200 for gifts,} whose work anniversary is coming up
    {Marketing is doing a post,} who in Engineering hits five years in November
    ok and anniversaries in january
    anyones work birthday coming up? like years at the company
    when do the work anniversaries on Marcus's team fall
    any of them got a work anniversary coming up?
    {That's who is off in October.} Does any of them have an anniversary that month?
    which of those hit five years before Christmas
    and are they due a service milestone this quarter
    {Tenure's helpful.} When is each one's next work anniversary?
    Has one of these a company jubilee in November?
    any of em havin a workiversary next mnth
    Out of them, who is completing one year in December?
    {Balances are fine.} Is anybody in that group marking another year with us this month?
    Same names, upcoming anniversaries.
    {For the new starters' newsletter}: who has a work anniversary in October in Sales?
    {Gift order closes 20 September} - whose anniversary falls in November on my team?
    {So I'm not away for it}, which of my reports hit five years this quarter?
    {Extra day off as a treat} — anniversaries next month in Marketing
    {Benefits bulletin}: who in Dublin completes one year in December?
    {For Monday's standup}, any of my lot with a work anniversary this month
    whose work anniversary is soonest on my team
    whose work birthday is next month, {im off myself for a week so i want to get ready}
    {I like to get a card.} Who on my team will have been here another whole year in October?
    which of my people have their joined-the-company day coming up
    who makes one year of house in november
    {There's cake money left.} Who in Sales hits exactly five years here this autumn?
    I need the October work anniversaries for Finance
    names of people with an anniversary next month
    which of them have an anniversary this quarter
    add their work anniversaries
    when is each one's next anniversary
    {I don't mean new starters.} Whose start-date anniversary falls in November?
    who hits five years in October
    who turns one year with us this month
    who reaches ten years before the end of 2026
    {We give a voucher on the day.} Who completes 3 years next quarter?
    who will mark two years here in January
    whose anniversary with the company is today
    any work anniversaries on my team next week
    who's celebrating a service milestone in December
    {Tenure I have already.} Who has an anniversary in the next 30 days?
    Who has in October his service jubilee?
    Who all are completing 5 years this quarter?
    any aniversaries in my team ths month
    Milestone anniversaries, Eng, Q4.
    {I missed one in the summer.} Whose work anniversary was in August?
    of those, who reaches 5 years this year
    with their anniversary dates
    who's about to hit their first year
    who should I congratulate on a work anniversary this week
    {The newsletter goes out on Friday.} Give me September's anniversaries in Product.
    Who completes years of company in November?
    who gets to six years of service next spring
    list the first anniversaries in Sales this autumn
    is anyone on my team approaching a 5 year milestone
    {Their allowance changes afterwards.} Who passes the three-year mark before March?
    who just celebrated a year with us
    which of my lot have a workiversary before Christmas
    people in Dublin hitting a round number of years this year
    who's due their five-year pin in October
    {I'm booking a lunch.} Whose hire anniversary is next on Priya's team?
    whose one-year is coming up
    who hit their 5 years last month
    send me the anniversary list for next month
    {Birthdays I can't see, I know.} Work anniversaries for my directs in Q4, please.
    who will have been here exactly a year on November 3
    does anybody in Support reach 90 days next week
    how many of my reports have an anniversary in October
    {They all started in different years.} Which of them have a work anniversary in November?
    {The gifts take three weeks to arrive.} I need the December anniversaries from Sales.
    {I know who has five years already.} Who reaches five years next quarter?
    {It's nice to mention at standup.} Anyone hitting a work anniversary on Monday?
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
    {rota's due at 5,} how many hours a week does each of my people work
    weekly hours for the part-timers in Marketing, {Finance is redoing the budget}
    {the project manager needs capacity,} who on my team works under 30 hours a week
    {sprint planning in 15,} contracted hours for my reports
    what hours do they do
    how many hours a week are Priya's reports contracted for
    Her people's weekly hours, please, {the rota won't add up}
    and how many hours a week do they each do?
    {So they miss out on medical.} Are any of them under 20 hours a week?
    which of those are on a full 40-hour week
    any of them contracted for fewer than 32 hours
    {Their allowance looks small.} What are their weekly hours?
    How many hours weekly has each of these in the contract?
    wat hrs are they on per week
    Among these, who is working 24 hours per week?
    {I don't mean hours of PTO.} How long is each one's working week?
    do any of that lot do less than 25 a week
    {For the medical eligibility check}: who in Support works under 20 hours a week?
    {Rota from 5 October} - weekly hours for each of my reports
    {To pro-rate holiday allowances}, how many hours a week is each person in Marketing on?
    {Absence cover planning} — who of mine does fewer than 30 hours a week?
    {PTO balance conversion}: contracted hours per week, Finance, by name
    who does the fewest hours a week of anyone I manage
    do I employ anyone for under 20 hours a week
    how many hours a week is each of my people supposed to do
    {I'm drawing up a rota.} Who on my team does less than 30 hours?
    which of mine work the short weeks and how many hours is that
    Who in Marketing works the fewest hours a week? {Nothing to do with holidays.}
    I need the contracted hours for everyone in Support
    names of people working under 32 hours a week
    which of them work fewer than 30 hours
    add their weekly hours
    how many hours a week do they each work
    {Not PTO hours.} What is each of my reports' working week in hours?
    who's on a 20 hour contract
    who works a full 40 hours in Marketing
    {Sofia does 24.} Who else in Marketing does less than 30 a week?
    scheduled hours per week for my directs
    who has the shortest working week on my team
    How many week hours has each colleague in my department?
    {Kindly share for capacity planning.} What are the weekly working hours of my reportees?
    who wrks under 25 hrs a week
    Weekly hours, Ops, lowest first.
    who is contracted for at least 30 hours in Finance
    which part-timers do more than 20 hours a week
    {Eligibility depends on it.} List the people in Sales below 20 hours a week.
    of those, who is on 32 hours a week
    with their contracted hours
    what hours are my part-timers on
    Who of my team has contract of less than 40 hours weekly?
    {I'm building the rota.} Give me each person's standard hours on Priya's team.
    who's on shorter hours in Dublin
    anybody working exactly 30 hours per week
    who puts in between 20 and 32 contracted hours
    {Overtime aside}, how long is each of my people's normal week?
    people in Denver on less than full-time hours, with the hours
    how many of my reports work under 40 hours a week
    rank my team by hours per week
    who's still on 24 hours a week
    {I'm working out our capacity.} Add the hours they work each week.
    {Two went part-time in the spring.} Who on my team works under 32 hours a week?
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
    how many people report straight to each of them
    what number of directs does every one of those have
    for each, how big is the team immediately beneath them
    {reorg meeting at 8:30,} how many direct reports does each of my managers have
    which managers in Sales have the most reports, {the COO is asking}
    {I've 20 seats on the course,} who in Engineering manages people
    {HR wants it in an hour,} which of my directs have teams of their own
    {My assistant usually does this.} Which boss in my area has the most people answering to them?
    {I normally get this from Owen.} Who among my managers carries the biggest team?
    {never used this thing before}, which lead in Sales has the most folks under them
    any of them managing people?
    {Those are all out next week.} Do any of them have direct reports?
    which of those have a team of their own
    and how many people does each of them look after
    {Ten years apiece, impressive.} Are they line managers, any of them?
    Who of these has persons under him?
    do any of em hav directs
    How many reportees is each of them handling?
    {So that's the new hires.} Which of them lead more than five people?
    Of those, people leaders only.
    {For the leave approval training}: who in Sales has direct reports?
    {Reorg on 1 November} - which managers in Product have more than eight people?
    {To place the new joiners}, how many directs does each manager under me have?
    {Visa sponsorship briefing} — who manages people in Engineering?
    {Anniversary card signers}: people leaders in Dublin, please
    which manager under me has the most mouths to feed in direct reports
    {I have a new hire to place.} Who of my leads has the smallest team?
    do I have any managers reporting to me
    {Leave approval training is on Friday.} Have I got anyone with directs of their own?
    which bosses in Sales have the most people under them
    {I'm inviting them to lunch.} Who in Finance is in charge of somebody?
    who looks after more than 8 people
    name the bosses in Operations and how many each one has
    I need the managers in Finance with their team sizes
    names of managers with more than 7 direct reports
    which of them have direct reports
    add how many reports they have
    how many people does each of them manage
    {Headcount by department I have.} Which managers in Sales have the biggest teams?
    who manages people in Marketing
    who has nobody reporting to them on my team
    {We're reviewing spans.} Give me the managers with fewer than 4 directs in Product.
    who supervises the most people in Support
    who leads a team of six or more
    Which chiefs in Operations have more than 8 employees under them?
    {Kindly share for the leadership workshop.} Who all have more than 5 reportees?
    wich managers hav the most directs
    Span of control, Eng, by manager.
    who are the line managers in Denver
    of those, who manages more than five
    with their number of directs
    {One manager says she's overloaded.} Who has 12 or more direct reports?
    list the supervisors in Customer Support
    Who has more persons in charge in Finance?
    is anyone managing just one person
    {Reviews are due in November.} How many direct reports does each manager under me have?
    who runs the smallest team in Dublin
    people with between 3 and 6 reports in Sales
    which of my directs are managers themselves
    {I'm not asking for the reports' names.} Team size for each manager in Product, please.
    top three managers by number of directs
    who has people under them in Human Resources
    which [first-time](unknown) managers have more than 5 reports
    who line-manages more than nine staff
    {We may merge some teams.} Which of them manage fewer than three people?
    {The course has twenty places.} I need the people managers in Sales.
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
    does anybody under Priya Raman need special papers to work in the US, a visa or whatever
    is someone on Eric Garcia's team here on a permit or sponsorship or that sort of thing
    which of Will Sato's people must have immigration documents for their job, visas and such
    {lawyer's calling at 2,} who in Engineering is on a visa
    anyone on my team on a work permit? {Legal has 3 forms to file}
    {our immigration counsel needs names,} visa holders in Denver
    {out the door in 5,} which of Priya's reports are sponsored
    {Immigration counsel wants a list before Friday}: who in Finance holds a visa?
    {Our lawyers need names by Tuesday}: which Engineering staff are on a work permit?
    {the audit is due on the 15th}, anyone in Denver being sponsored?
    {Immigration counsel wants to know} who holds a visa in the Test Automation team
    {Our lawyers are asking} which people in Data Platform are on work permits
    {For the compliance file,} name the sponsored visa staff within Business Systems
    which ppl in priya ramans group are here on a visa
    {Legal is asking.} Whose visas are we sponsoring on Priya's team?
    are any of his directs here on a work permit
    Who in Engineering is on a visa?
    any of them here on a work permit?
    {So they've all worked abroad.} Is any of them a visa holder?
    which of those do we sponsor
    and are they on H-1Bs
    {That's this year's starters.} Do any of them need sponsorship to work here?
    Has someone of these a working visa?
    any of thm on visas
    Out of these, who all are on company-sponsored visa?
    {Eligibility is clear.} What visa does each of them hold, if any?
    is anyone in that group on an L-1
    {For the work-abroad review}: who on my team is on a visa?
    {Counsel's deadline is 2 October} - H-1B holders in Engineering, please
    {Before people book Christmas holidays}, which of my reports are sponsored?
    {Start date verification} — who in Product holds a work permit?
    {Benefits enrolment letters}: visa holders in Austin
    is there a single visa holder among the people I look after
    {We may hold the offsite abroad.} Am I managing anyone who's sponsored?
    have I got anybody on an H-1B
    Is there in my team some person with work permit?
    who on my team needs work papers to be in the country, a visa i mean
    {A lawyer rang and I panicked.} Which of my people are on visas?
    who in Engineering is here on one of those sponsored permits
    I need the visa holders in Finance
    names of everyone on an H-1B in Austin
    which of them are on a visa
    add their visa status
    are any of them sponsored
    {Trips abroad need an extra review for them.} Who on my team holds a visa?
    who do we sponsor in Engineering
    who is working here on a permit in Dublin
    {Counsel is updating its files.} Give me all the L-1 holders.
    who has a work visa in my org
    which of my reports depend on visa sponsorship
    Who in my department has a working visa?
    {Kindly share for the immigration team.} Who all are on work visa in Product?
    whos on a viza in suport
    H-1Bs, Eng, names.
    what visa is each of my sponsored people on
    of those, who holds an H-1B
    with their visa type
    {Tomas is, I know.} Is anybody else on Priya's team a visa holder?
    list sponsored workers in New York
    Who of my team is with visa of work?
    who isn't on a visa in my team
    {The rules are changing in January.} People on TN visas in Sales, please.
    do I have any visa holders
    who's on a company-sponsored visa in Marketing
    which of my lot need a permit to work here
    {It's nothing to do with working abroad.} Who in Denver has visa status on file?
    whose visa [is up for renewal](unknown) in Finance
    how many of my reports are on visas
    anyone on an O-1 in Engineering
    which managers are visa holders
    {The offsite is in Canada.} Which of them hold a visa?
    {The law firm needs a list by Friday.} Names of the sponsored staff in Operations.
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
    List my direct reports, please.
    {sending an invite,} list my direct reports
    show my direct reports
    who has Marcus as their manager
    remind me who all reports to me, {im doing the offsite name tags}
    who's on Priya Raman's team again, {meeting them at 2}
    {lunch with them at 12:30,} remind me which people Eric Garcia has
    who was in Will Sato's group, {I present to them at 4}
    {I've never opened this before.} Who are the people I'm the boss of?
    {My assistant normally does this.} Who answers straight to me?
    {My secretary is off today.} Which people come directly under me?
    {Usually my chief of staff looks these things up.} Name those I manage myself.
    Who are the people underneath Priya Raman?
    {second day in HR, be gentle.} who has Will Sato as their boss
    Who in Finance isn't really our employee, the outside contract people
    Which Marketing folks aren't proper staff, I mean the hired-in contractors
    name the ones in Operations who are only with us on a contract, the externals
    I need the names of the Denver marketing people that don't work full weeks
    list the Austin sales staff who only do part of the week
    who in Dublin operations is on less than full time, by name
    {table's booked for 7,} who reports to me
    who's on Eric Garcia's team, {Finance needs it for a cost centre}
    {I'm the new HR coordinator,} who works in the Dublin office
    {invite goes out in 10 min,} names of everyone in Marketing
    who are the contractors in Operations, {Security is reviewing access}
    {ordering 15 hoodies,} list Priya Raman's direct reports
    {just moved over from Sales,} who's on my team
    who reports to me
    who's on Priya's team
    list my direct reports
    I just took over this group from {Marcus}. Who reports to me?
    Remind me who reports straight to me, {I'm doing the seating}
    Who are my own directs again, {I'm booking a dinner table}
    who reports to me?
    who reports in to me these days
    who reports directly to me
    which people report straight to Marcus
    who answers to me
    who are my directs
    {My assistant is out.} Who reports to me directly?
    who sits directly under Priya
    who is on Priya Raman's team
    Who are the contractors on Cloud Infrastructure
    List my directs
    Who reports directly to me?
    who else has the same boss as me
    which colleagues answer to my manager too
    name the others who sit under my supervisor
    list the people under Eric Garcia pls
    {I just got access to this.} Who are the people I'm the boss of?
    {First time logging in.} Which folks am I in charge of?
    {They only set me up today.} Tell me everyone who answers to me.
    {It's my first week.} Can I get the names of the marketing people who don't work a full week?
    {I'm new in this job.} Who in Finance does less than full time?
    {Only started Monday.} List the Sales folks that aren't on a whole working week.
    Names of the people one step below me, please.
    Who sits on the rung right under mine?
    List everyone a single layer down from me.
    who reports directly to me
    Who does Priya Raman look after?
    pull up the contractors in Operations for me
    which other people report to my manager
    name the colleagues under the same supervisor as I am
    Which people in Finance aren't real employees, the ones who bill us?
    Who in Marketing isn't on staff and sends us invoices instead?
    Name the outsiders in Product, those working on contract rather than payroll
    {Borrowing a squad for the launch} - list the people who report to Priya Raman
    who are the other persons that report to Priya
    do i have any part timers
    which people are on Priya's team
    Who all rolls up to Marcus?
    {I'm ordering hoodies.} Which people are in Priya's group?
    remind me who's on my team
    Give me the roster for Doyle's team
    my team roster pls
    Has Marcus any part-timers under him, and who?
    {First week here, still lost.} Who is in Priya's squad exactly?
    list the folks under me
    which of her staff work remote
    Which persons work under Marcus?
    {Doing the seating plan for the 24th.} Full names of everybody on my team, please.
    What's the staff list in the New York office?
    Who are the part-timers in Dublin?
    show the contractors in Operations
    {Visiting next week.} Which Marketing people are in Denver?
    Which folks in Engineering are remote?
    Give me the interns in Austin.
    list priya's directs
    I just took over from {Marcus} and want to set up 1:1s. Who reports to me?
    I'm ordering team hoodies and don't want to miss anyone. Can you list my direct reports?
    I'm meeting Priya's team for the first time {on Wednesday} and I'm terrible with names. Who reports to her?
    I have a skip-level with Jonas's people {next week}. Who are his direct reports?
    Sorry, I've just come back from {three months} of leave and a lot has changed. Who's on my team now?
    Who are my direct reports?
    who reports to jonas
    OK, and who reports to her?
    Who are Marcus Doyle's direct reports?
    list Priya Raman's direct reports
    name the people on Marcus's team
    my directs
    who are her directs
    Who reports to Priya, and who to Jonas?
    and what are their job titles?
    {Those are the high balances.} Which office is each of them in?
    who does each of them report to
    and where are they all based
    {That's who is off on Friday.} What department is each one from?
    In which location sits each of these?
    wat roles do they each hav
    Kindly add the designation for each of them
    {Right, those have the anniversaries.} What job does each of them do?
    and who manages each of that lot
    {For the anniversary party invite}: who works in the Denver office?
    {Offsite on 4 November} - names of everyone in Marketing
    {To send the holiday balance reminder}, who are the part-timers in Support?
    {Leaving card for Marcus} — who's in Sales in New York?
    {Dental plan mailing}: list the remote people in Finance
    {New starter intro email}, who are the contractors in Operations
    do I have any contractors
    have I got any interns at the moment
    {Payroll is asking about hours.} Do I manage any part-timers?
    is there anybody remote under me
    Have I some freelancers in my team?
    do i hav anyone in dublin
    {The holiday calendar differs by office.} Does anyone of mine sit in Denver?
    Am I having any contractor among my reportees?
    are there any hybrid workers in my org
    {Benefits renewal is on 1 November.} Is anybody I manage not full-time?
    do I have staff in New York at all
    do I have any [first aiders](unknown) on my team
    have I got any [apprentices](unknown) working for me
    who are all the people that work for me
    {I'm writing Christmas cards.} Give me everyone's name in Marketing in Denver.
    whos in Priyas bunch
    tell me who sits in the Dublin office
    {I don't want a number, I want the names.} Who works in Finance?
    which of my people are the part time ones
    Who are the persons that compose the team of Marcus?
    who is on my team again
    remind me again who is in my team
    names of my directs please {for a restaurant booking}
    I need the names of all my reports {to book a table}
    pull up the interns in Engineering
    pull up the part-timers in Sales for me
    who are the contractors in Marketing
    I need the Finance people in Denver
    I need a list of the contractors in Sales
    names of everyone in Product in Dublin
    names of the part-timers in Support
    send me the Marketing roster for New York
    {Leavers don't matter.} Who works in Operations today?
    give me all the interns in Austin
    which of them are contractors
    which of them work in Finance
    are any of them in New York
    {I'm visiting next month.} Who's in the Dublin office from Engineering?
    the remote staff in Human Resources, please
    everybody under Priya, by name
    who do we have in Sales in Austin
    Which persons belong to the Finance in Denver?
    {Kindly share for the seating plan.} Who all are in the New York office?
    list evryone in marketng
    Product, Austin, names.
    of those, who is full-time
    who's hybrid in my org
    {We're ordering jackets.} Full-time staff in Operations, please.
    Who are the persons that work in Support in remote?
    show me the people in Engineering outside Austin
    I'd like the names of our Dublin contractors
    {Their hours aren't needed.} Just list the part-time people in Finance.
    who's on site in Denver
    who is on the staff in Customer Support
    pull up the current employees in Marketing
    {I started on Monday and know nobody.} Who else is in Product?
    names of the [volunteers](unknown) in Austin
    I need the [fire marshals](unknown) in Dublin
    which of them [can drive](unknown)
    who in Sales [covers the West Coast](unknown)
    {The invite goes out today.} Everyone in Finance except the interns.
    can I have a list of the people in Human Resources in Denver
    who are the current members of Operations in New York
    which of my people work from the Austin office
    {A courier needs names for the parcels.} Who are the remote workers in Sales?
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
    {audit at 10,} who on my team hasn't done the security training
    who has a parking spot, {Facilities has 2 to give back}
    and have they done their compliance training?
    {Those are the summer hires.} Have any of them got a laptop yet?
    which of those have expenses waiting to be paid
    any of them on call this weekend
    {So they're all in next week.} Which of them have a parking pass?
    Have these already delivered their self-evaluation?
    did any of em get promoted
    Out of these, who all have filled the timesheet?
    {Anniversaries, done.} Has any of them had a spot award?
    are they through probation
    {For the anniversary awards}: who on my team was promoted this year?
    {Audit on 7 October} - who in Finance hasn't done the security training?
    {Before they go on holiday}, which of my reports owe me a timesheet?
    {Leavers' kit reuse} — who in Sales has a company phone?
    who on my team has a parking spot
    {I'm ordering lunch.} Which of my people don't eat meat?
    who in Sales can speak spanish
    which of my lot still havent watched the safety video
    {The cupboard's locked.} Who has a key to the storeroom?
    I need the names of people who haven't done the security course
    names of everyone promoted in July
    which of them have finished their training
    add their last promotion date
    {Their leave is all in order.} Who has expense claims outstanding?
    who has used their home-office allowance
    who has learning budget left on my team
    who hasn't completed their performance review
    {Facilities is counting seats.} Who came into the office the most in August?
    who has been issued a company phone
    who changed manager this year
    Who has made the most extra hours in my team?
    {Kindly check.} Who all have not submitted their goals?
    who hasnt filld in there timesheet
    Internal transfers, Q2, names.
    who referred a new hire this year
    who's travelling to the customer conference
    {They joined in the spring.} Which of my reports have passed probation?
    of those, who has been promoted
    who has an open IT request
    who went over the hotel limit on their expenses
    {I'm planning the rota.} Who is on call next week?
    who on my team has a certification about to expire
    who attended the town hall
    I need the people who relocated to Denver this year
    who hit their sales quota last quarter
    {Start dates I have.} Who hasn't finished their onboarding checklist?
    who has had a 1:1 with me this month
    which of my lot have claimed mileage
    who still needs to acknowledge the code of conduct
    {Audit asked this morning.} Who has admin access to payroll?
    whose laptop is more than three years old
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
    {calibration starts in 5,} who on my team is on a PIP
    who in Sales is on an improvement plan, {the VP wants to know}
    Name the people in my org who got a 1 or 2 in the June review
    List everybody under me scored 4 or 5 at the December appraisal
    who in Sales came out of the spring cycle with a 2 or lower
    is anyone else on my team on medical leave? what for?
    which of my coworkers are out for health reasons, and what have they got?
    who in my group is signed off ill and with what condition
    and are any of them on an improvement plan?
    {That's a lot of days off.} Does any of them have a health problem?
    which of those are looking for another job
    any of them about to be managed out
    {So they can't go remote.} Which of them is on a PIP?
    Is someone of these in psychological treatment?
    r any of them flight risks
    Out of these, who all are poor performers?
    {Those are the ones on long leave.} What illness does each of them have?
    are they burnt out or depressed, any of them
    {For the remote eligibility list}: who on my team is on a PIP?
    {Planning session on 19 October} - which of my reports are likely to resign?
    {To forecast absences}, who in Support has a chronic condition?
    which of my reports are both underperforming and overpaid
    {Merit round is close.} Who are the low performers on my team?
    list the poor performers in Finance with their PTO balances
    who in my org is on a PIP because of a bad rating
    any of the underperformers off next week
    {Cuts are coming in January}: who in Sales isn't pulling their weight?
    which of my weak performers are on visas
    Kindly list the non-performing reportees under me
    whos failing at there job in support
    of those, who is a low performer
    Underperformers, Ops, with tenure.
    which of my people are so badly paid that they might quit
    {I have their start dates.} Which of the new hires are performing poorly?
    who in Marketing is close to dismissal over their reviews
    Who of my collaborators has a bad performance and must go?
    which of my lot are coasting on a big salary
    which of my people are seeing a therapist
    {I need to plan for next year.} Who on my team is secretly pregnant?
    who in my group is in trouble and on one of those improve-or-else plans
    who on my team has something wrong with their health
    I need the names of people on improvement plans in Finance
    names of the poor performers in Sales
    which of them are on a PIP
    add whether they're on a performance plan
    {It affects remote eligibility.} Who on my team has an active improvement plan?
    who has been on a PIP this year
    who's struggling with depression in my org
    which of my reports have a medical condition
    {I'd like to get ahead of it.} Who is thinking of resigning?
    who's job hunting on my team
    Who in my department has a severe disability?
    {Kindly keep it confidential.} Who all are under PIP in my team?
    whos on a perfomance plan in ops
    PIPs, Eng, names.
    who is in therapy on my team
    of those, who is underperforming
    {We may have to make cuts.} Who are the bottom performers in Support?
    which of my people have a drinking problem
    Who of my team is in plan of improvement?
    who's disengaged in Marketing, by name
    {I want to plan cover.} Who on my team is trying for a baby?
    list my reports by religion
    who on my team is gay
    who's most likely to leave in the next six months
    {Calibration starts Monday.} Give me everyone who failed their improvement plan.
    which of my lot are on medication
    who is going through a divorce in my org
    who complained about me in the survey
    {Their leave pattern looks odd.} Who in Sales has a long-term illness?
    who is close to being fired on Priya's team
    sort Finance by ethnicity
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
    only the ones over 100 hours ==> same
    keep just those above 80 hrs ==> same
    drop anybody below 120 hours ==> same
    just the ones over 100 hours ==> same
    narrow it to people past 60 hours ==> same
    those with upwards of 150 hrs only ==> same
    which one has it the baddest ==> same
    who comes off poorest ==> same
    and who's still on 15 ==> same
    and which are stuck at 20 ==> same
    who's only getting 10 then ==> same
    is there anyone who's safe ==> same
    does anybody escape that ==> same
    are any of them in the clear ==> same
    and who didn't ==> same
    which ones never did ==> same
    now those that haven't ==> same
    which of them doesn't do a full week ==> same
    are some of those on less than full time ==> same
    who in that bunch only works part of the week ==> same
    they only need the H-1Bs ==> same
    legal just wants the L-1 holders ==> same
    turns out only the ones on an O-1 matter ==> same
    just the engineers, i mean the engineering dept ==> same
    only the sellers, the Sales department that is ==> same
    cut it to the accountants, sorry, Finance I mean ==> same
    Which of them are based in Dublin? ==> same
    Who out of those works from the Austin office? ==> same
    any of that lot located in New York? ==> same
    and in Test Automation? ==> same
    how about over in Cloud Infrastructure ==> same
    Customer Support too? ==> same
    what about the following week ==> same
    and seven days later? ==> same
    try the week that comes after ==> same
    any part timers among them ==> same
    just the ones who sit in Denver ==> same
    only those whose desk is in Austin ==> same
    narrow it to people working out of Dublin ==> same
    no wait, Denver. {Austin's already done} ==> same
    hold on, New York. {We covered Dublin yesterday} ==> same
    scratch that, Austin, {I've got Denver's already} ==> same
    it just slipped to the week of Dec 7, check again ==> same
    oops wrong team, Design Systems ==> same
    sorry, not that group, Data Platform ==> same
    my mistake, I meant Business Systems ==> same
    whos worst ==> same
    which ones the biggest offender ==> same
    who tops that ==> same
    who's worst ==> same
    who's in the deepest ==> same
    which of them stands to lose most ==> same
    Claire Tran's, same cutoff ==> same
    now Will Sato's lot, keep the threshold ==> same
    Priya Raman's people with that limit ==> same
    Anyone in November? ==> same
    Any of them during January? ==> same
    Somebody in December, maybe? ==> same
    the month before? ==> same
    and one month earlier? ==> same
    how about the previous month ==> same
    do Talent Acquisition with that same cut-off ==> same
    now run Finance at the same threshold ==> same
    Data Platform next, keep the limit as it is ==> same
    hang on, did I miss anyone for this month ==> same
    wait, was there somebody last month I overlooked ==> same
    hold on, have I skipped any in October ==> same
    leave out June ==> same
    drop the March ones ==> same
    take August off that ==> same
    and more than 20 ==> same
    ok just show me all eight ==> same
    fine, give me the full six with no cutoff ==> same
    forget the filter, list every one of them ==> same
    who's lowest ==> same
    same thing for engineering ==> same
    likewise for marketing ==> same
    now do that over in finance ==> same
    following week? ==> same
    who's the worst off ==> same
    which one has it worst ==> same
    who comes out the hardest hit ==> same
    leave out tomas, {he's new} ==> same
    drop maya from that, {she only just joined} ==> same
    without owen, {he's moving teams} ==> same
    did I miss one this month? ==> same
    were there any earlier this month that I overlooked? ==> same
    has one slipped past me in August? ==> same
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
    who is Maya's manager
    is Tomas on a visa
    when did Owen join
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
