examples: |
  Can I take November 2-6 off?
  next friday off ok?
  pto dec 21-24 possible?
  would it be alright if i was out the week of october 19
  Am I allowed to take two weeks of vacation starting 9 November?
  thinking of taking the 5th and 6th of oct, any issues
  I'd like to be off from 14 to 18 December. Does that work?
  is there anything stopping me having monday off
  Hiya, just wondering if I'd be grand to take the last week of October?
  any chance of a day off tomorrow
  can i take a week off?
  I want some time off
  need 3 days in november, doable?
  Kindly confirm whether I can avail leave from 12th Oct to 16th Oct.
  keen to take annual leave 16-27 nov, reckon that's allowed
  my sister's wedding is {on Oct 10}, would the 8th and 9th be fine to take
  {Priya said} to check with you first, are Nov 23-25 ok for vacation
  do i have enough to take dec 7 through dec 18
  Will my balance cover a holiday from 2 to 13 November?
  have I got enough days for a fortnight in December
  cna i tkae off sept 24
  vacation oct 26-30, yes or no
  is it too late to ask for next tuesday off
  Have I left enough notice for leave on 21-25 September?
  does a blackout hit me if i take sept 28 to oct 2
  It is possible for me to make holidays from 3 until 10 November?
  Good morning! Could you check if 19 October works as a day's leave for me? Thanks
  hoping to get the week of thanksgiving off
  what if i took the days between christmas and new year
  long weekend oct 16 to 19, am i good
  The kids are on half term and we've got no childcare sorted, so I was hoping to stay home and not work 26-30 October. Is that going to be a problem?
  honestly im fried after this launch and just want to sleep for a bit, could i get away with being out all of next week
  I have {40 hours} saved, can I take next friday
  {I was off in August for 2 weeks}. ok to take dec 3 too?
  can I be off {Nov 3, sorry,} Nov 4
  is {the 12th, no wait} the 19th of october available as pto
  half day on [friday](half) ok?
  Could I take [the afternoon of 8 October](half) off?
  oct 7-9 with [the 9th](half) as a half day, allowed?
  would a half day [Nov 10](half) and then all of Nov 11-13 pass
  can i take [every other Friday](unknown) off in november
  Is it OK to take Dec 1-11 [unpaid](unknown)?
  could i have [mondays only](unknown) off through october
  may I take [2 hours](unknown) of pto on thursday for an errand
  can I take oct 2 off [in lieu of the weekend I worked](unknown)
  is nov 9-20 possible if i [borrow from next year](unknown)
  I'd love to take Dec 14-18 [using days donated by a teammate](unknown), is that ok
  check pto for 10/14-10/16
  Check whether 2026-11-16 to 2026-11-20 is within the rules for me
  before i ask my boss, would a request for nov 30 - dec 4 even go through
  Don't book anything yet, I only want to know if 5-9 Oct is allowed.
  just checking not submitting: vacation on the 23rd
  if I put in for 15 working days from January 4 would it be accepted
  Would three straight weeks in February need extra sign-off for me?
  who would have to approve it if i take nov 2 to nov 20 off
  how many days would it cost me to take 21 Dec to 1 Jan
  how much pto do i need for nov 23-27
  looking at being OOO oct 13 and 14
  planning a staycation the second week of november, all clear?
  yo can i dip next thurs and fri
  wanna take the 30th off
  Any objections to me using some holiday on 1 and 2 October?
  Is 6 November free for me to take as leave?
  We're moving house and the removal firm can only do a weekday, so I'd need 22 and 23 October away from work. Would that be permitted?
  my parents are flying in {from India on the 1st} and i'd like to spend time with them, can i use vacation nov 3-10
  Sorry to bother you, but might I be able to take Wednesday as holiday?
  day off 9/25?
  5 days from oct 12 allowed?
  am i eligible to take vacation in october, i only just started
  I'm new here and still finding my feet. Am I able to take 28-29 September off already?
  does taking dec 28-31 break any rule
  Would I go negative if I took all of 7-23 December?
  can i swing ten days off starting nov 9
  is it realistic for me to take the whole of january off
  I was wondering about taking leave sometime next month, is that possible
  could I have a couple of days off
  can i go on vacation
  Please advise if I may proceed on leave for 4 days from 3rd November for a family function.
  one day leave on monday is possible or not
  me want holiday 20 december to 28 december is ok?
  mate am I right to take the Friday after next off
  Would it be cheeky to take the 17th and 18th off at this short notice?
  tickets for the festival go on sale {tomorrow} and before I spend {$400} I want to know whether I can actually be off Oct 22-26
  {Jonas is out in October} so I'd go later, is 9-13 Nov alright for my leave
  {the Sales kickoff is Jan 12}, can i take jan 14-15 off after it
  my partner has {three weeks} off but i only want one, would dec 7-11 be ok
  not {next week}, the week of Oct 5. can i have it off
  I'm supposed to be best man {on Saturday the 17th} and there's a rehearsal, so can I get Friday 16 October
  {last year I got refused for Christmas week}, what are my chances for Dec 21-24 this time
  Can I use PTO on my birthday, November 18?
  is the day after thanksgiving something i can take off
  christmas eve off?
  Could I tack Tuesday 1 December on as a vacation day?
  would i be able to stay off until the 6th of jan starting dec 23
  taking off today, is that allowed
  something came up and i need to be out monday, can i use a vacation day with so little warning
  Do the rules let me be away on holiday 2 Nov for 12 working days?
  I intend to take leave between 11 and 15 January. Please check it against the policy.
  run the check on a vacation from march 1 to march 12
  see if oct 29 and 30 work for time off
  tell me if i can be off on the 2nd
  Is my plan to take Sept 21-22 off compliant?
  any red flags with pto the first week of december
  would a week off at the end of the quarter be a problem for me
  is there a clash if I take 12-14 October
  Can I afford to take 8 days in November?
  enough hours for a week off from oct 19?
  can i use 24 hours of pto starting oct 7
  OK for me to burn a few vacation days Nov 16-18?
  what about taking off the last two days of september, would the company let me
  The builders are finally coming to do the kitchen and someone has to be in, which apparently means me. 5th to 7th October as annual leave, feasible?
  hi there hope youre well, quick one, is leave on 27/11 fine
  thanks! also can i take oct 1 off
  Dog's having an operation and I'd rather be at home with him than pretending to work. Could I use a holiday day on the 24th?
  i've been putting off a proper break all year and my wife finally found a cabin, it would be nov 14 to nov 22, does that fly
  Suppose I asked for 4-8 January. Would that be within policy?
  hypothetically could i take a month off from feb 1
  vaction nov 5 to 9 alowed?
  timeoff next wed posible
  hols 19-23 oct alright?
  AL on 2nd Oct ok?
  Am I OK to take both Oct 9 and Oct 12?
  can i do nov 2-3 and also nov 19-20 as vacation
  I'd like a Friday off soon, can I?
  is two weeks in one go ok for me in november
  May I be absent on paid leave the 15th of October?
  will hr have a problem with me being gone dec 10 thru 22
  Is it still possible to get New Year's Eve off?
  i need next week off
  I would like to take vacation from October 5 to October 9
  really need a breather, this coming thursday maybe?
  Can I book 9-11 December or is that period blocked?
  would i be allowed to request sep 30
  Exams run {all through November} and I want a few days to revise beforehand. Is 28-30 October OK as ordinary holiday?
  flight lands late {sunday} night so i'd want monday the 19th off, is that cool
  can't tell from the handbook whether i'm ok to take oct 20-27, can you work it out
  leaving at lunch on [dec 18](half) and off through dec 23, does that work
  just [the morning of the 22nd](half), can i take that as leave
  I work in {Finance} and I know close is a thing, so is 29 Sept to 2 Oct off the table for me?
  How about I take off Nov 12 and come back Nov 17, permitted?
  {Dental} appointment plus errands, so I figured I'd use a full vacation day on Oct 6. Any issue?
  what would happen if i asked for 3 weeks off starting monday
  do I qualify for paid time off on 14-15 Sept
  Can Maya take October 12-16 off?
  is jonas ok to be out next friday
  Tomas pto nov 2-6 ok?
  Sofia has asked me for the week of 19 October. Is that within the rules?
  does marcus have enough days for dec 14-23
  Would Owen be allowed two weeks from 9 November?
  can she take the 25th off
  could he have monday and tuesday
  Is she able to go on vacation Dec 1-4?
  check E-1041 for leave 5 to 9 october
  Priya Raman wants Thanksgiving week. Any policy problems?
  Before I say yes to Marcus, does his plan for Sept 28-Oct 2 run into a blackout?
  Jonas caught me in the corridor and mentioned he's hoping to disappear for three weeks from 2 November. Nothing's been filed. Could he actually do that?
  weber off oct 8?
  Has Tomas given enough notice for a holiday starting on the 21st, five days?
  would his balance cover nov 16-27
  may Ms Rodriguez avail annual leave on 3rd and 4th December
  Can Owen take a week off?
  sofia wants some vacation, is she allowed
  {not Maya,} Tomas. can he be off oct 15-16
  {Priya asked me} whether Jonas can take Dec 7-11
  I'm covering for {Marcus} while he's away and Sofia is asking about 22-23 October. Is she OK to take them?
  can maya do a half day on [oct 2](half)
  Is Doyle fine for 4-6 Nov, with [the 4th](half) only a half?
  could Tomas take [every Wednesday](unknown) off in December
  can owen have nov 9-13 [without pay](unknown)
  [one of my reports](other) wants oct 19-23 off, can they
  Can [my coworker](other) take next week off?
  [a new hire on my team](other) is asking for 3 days in october, allowed?
  HR here, verifying that Sofia Marino may take 11-22 January as PTO.
  pls validate leave dates for Owen Park: 26 oct - 30 oct
  any reason Jonas couldn't take christmas week
  He'd like to be away from the 5th to the 14th of October, does that pass?
  she's thinking about 10 days starting dec 9, feasible?
  Would it put Maya in the red to take all of 2-20 November?
  how many days would tomas need to cover dec 21 to jan 4
  Who has to sign off if Marcus takes 15 days from Oct 12?
  Silva only joined recently. Is he permitted to take 1-2 October yet?
  Maya's been working flat out on the migration and I told her to take a break. Would this Thursday and Friday be acceptable under the policy?
  hey quick q can priya be ooo on the 18th
  is it alright for Owen to take leave tomorrow
  Marcus was out {for a week in July} and now wants Nov 23-25 as well, is that ok
  jonas asked for {oct 5, actually no,} oct 6, can he have it
  Can I let Sofia have the first week of December?
  am i ok to give tomas friday off
  Rodriguez, vacation, 16-20 Nov: compliant?
  does she have the hours for a week from october 26
  Her brother graduates {on the 20th} and she wants 18-19 November off to travel. Can she?
  can marcus tkae of dec 28-31
  Is there a rule against Owen being on holiday 28-30 September?
  reckon Jonas can get a fortnight off in Feb?
  Good afternoon, could you tell me if Mr Weber is entitled to take 13 November as a leave day? Many thanks.
  can Maya and Tomas both take oct 23 off
  Are Sofia and Owen each allowed Dec 14-18?
  what if priya took nov 30 to dec 11 off, would that be allowed
  Tomas says he's already paid {$900} for the cabin, so I hope the answer is yes: can he be off 8-13 October?
  Not approving yet, just want to see whether Maya's idea of Oct 27-29 meets the rules.
  he need leave 3 days from 21 september, it is possible?
  Owen is hoping for New Year's week off
  will she be able to use pto on nov 25
  {Operations} is quiet then so I don't mind, but does policy let Marcus take 4-15 January?
  is it too short notice for sofia to be off this wednesday
  Would a request from Jonas for Oct 1-9 get through?
  deadline's {on the 15th} so i'd go right after, 16-20 nov off ok?
  Originally I wanted {ten days} but I'll settle for four from 3 November. Allowed?
  {Owen} and {Sofia} both say it should be fine, but can I really take Oct 29-30
  school starts back {jan 5}, could i be off dec 28 to jan 4
  Having worked {the last three weekends}, I'd quite like Monday off. May I?
  forget {october}, is the week of nov 30 open for my pto
  cousin's over {from Canada for a month}, any chance i can have the 24th and 25th off
  Our lease ends {31 October}, which makes the 30th moving day. Can that be a vacation day?
  {Marketing} has its launch {next week} but i'm not involved, so am i ok to take wednesday off
  deposit of {$300} is due {friday}, need to know first if 7-11 dec is allowed as leave
  Since I'm back at my desk {on the 12th} anyway, is 5-9 October acceptable as holiday?
  i said {tuesday} earlier but i meant thursday, can i have it off
  Marathon is {Sunday 8 Nov} and I won't be able to walk. Monday 9th off possible?
  with {6 days} in the bank could i manage oct 14-16
  the {Dublin} office is shut {on the 26th} apparently, can i take 27-30 oct as leave
  my manager {Priya} is away till {the 21st}, is sept 24-25 still ok for me to take
  {Tomas} will hold the fort, so is Maya clear to take 2-4 December?
  Jonas gets married {on 14 November} and wants the following week off. Permitted?
  {I'm back on Oct 5}, can sofia be out oct 6-9
  Instead of {Christmas week}, Owen is now asking about 11-15 January. Can he?
  marcus has {about 30 hours} i think, enough for him to take nov 12-13?
  {Customer Support} is busy {in December}, so could Tomas take 16-18 November
  her {two weeks in June} got cancelled, can she have oct 19-30 off
  Sorry, I typed {Jonas} but it's Priya who wants 1 October off. OK for her?
counter_examples:
  book_time_off: |
    put in for November 9-13 off for me
    Submit a vacation request for next Friday.
    i'm taking oct 22 off, please file it
    can you book dec 1-3 off for me
    Get the week of 26 October requested, thanks
  trip: |
    can i go to Portugal oct 12-23
    Is it OK if I'm in Mexico the first week of December?
    could Maya head to Canada Nov 9-13
    thinking of two weeks in Thailand from jan 4, allowed?
    I'll be in Germany 5-9 October, any issues?
  work_abroad: |
    can i work from Spain nov 2-6
    I don't want to take time off, I'd be working from Italy Oct 19-23. OK?
    Is Jonas allowed to log in from France the week of Dec 14?
    could I do my job from Brazil for a week
  policy: |
    how much notice do i need to give for a week off
    Can I take time off for jury duty?
    when are the blackout periods
    can i take a sick day without a doctor's note
    Are new hires allowed to take vacation in their first month?
    do we get the day after thanksgiving off
    my grandad passed away, can I take a few days for the funeral
    Can I take a sabbatical?
    what's the longest vacation someone can take in one go
    are half days allowed
    Is the office closed on Christmas Eve?
    can i get time off to vote
  good_dates: |
    when could I take a week off in November
    Which days in December would be best to take off?
    find me some dates for a break that won't get refused
    when would Tomas be able to fit in five days
  balance_after: |
    if I take Nov 2-6 off how many days will I have left
    What would Maya be down to after a week in October?
    whats remaining if i take friday
  people_list: |
    who is off November 2-6
    Is anyone on my team taking next Friday off?
    how many of my reports are out thanksgiving week
    who else in Sales has leave on oct 19
  list_time_off: |
    am i off on november 2
    Did I already request next Friday?
    is Maya on vacation oct 12-16
    has my week in december been okayed
  parental_leave: |
    how long can i take off when the baby comes
    Can Owen take paternity leave, and for how many weeks?
  change_time_off: |
    can I move my booked week to Nov 16-20
    could i add a day to my approved october vacation
  follow_up: |
    and the week after?
    what about the 9th instead
    would that be ok?
    make it three days
    and if it's Sofia?
  why: |
    why can't I take those days
    what's the soonest I could go then
  remote_work: |
    can i work from home on fridays
    Could Marcus go fully remote from November?
  approve_time_off: |
    Maya can have her October days, approve them
