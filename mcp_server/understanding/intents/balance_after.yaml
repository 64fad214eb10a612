label: Show what would be left after it
tool: get_time_off_balance
takes: [person, after_time_off, what_if, kind]
continues: [time_off, book_time_off, balance]
instead: balance
beyond:
  days_abroad: [i|he|she work|worked from|abroad|overseas, working from|abroad|overseas]

examples: |
  how many hrs does that use since im part time
  If I had four days off, what would today's balance drop to?
  Knock three days of leave off my current total and what does it come down to?
  Were I to spend a week of holiday, how far would the hours I have now fall?
  Suppose I blow ten of my days on a cruise. What does that leave me with?
  Say I splurge six vacation days on a road trip. How much is still in the pot?
  Imagine eight of mine go on a safari, where do I end up?
  how many hours does that knock off
  how many hours will Brian Gibson have left after that
  what does Owen Park's balance drop to once that's taken
  after those days, how much remains for Sofia Marino
  if I spend 2 days from my balance {for the visa appointment}, how much stays?
  when I use 3 days of my vacation {for the moving}, what rests to me?
  I take out 4 days {for wedding of my sister}, how many is remaining?
  If I'm off the whole of Thanksgiving week, 23rd to 27th Nov, how many days actually come out of my allowance?
  If Aaron takes 10 days {like I keep telling him to}, what does that leave of today's balance?
  Say Sofia finally uses 6 days, {as I've begged her to}. How much of what she has now remains?
  Knock a 4 day break off Owen's current hours, {he's overdue one}. What's he down to?
  what would that leave me with on the 10th
  so how many hours would i be down to by the 18th after that
  with that trip taken whats remaining on dec 4
  whats that leave me with after
  {mom's asking about thanksgiving,} if i take mon to wed that week how many hours does it use
  {I'm the one who needs a break for once.} Nov 23 to 27, how many days does that cost me?
  {Never mind the team, this one's mine.} How much of my PTO would Dec 14 to 18 eat up?
  {My turn for a rest.} October 19-23, what does that knock off my balance?
  if i use 2 days from what i have today, how much is remaining
  when i spend 4 days of my actual hours, what stays for me
  take away 3 days from my current vacation, how many rest
  so once those days are gone where would I stand
  and how much is still in the pot after that one
  {I need to keep a few back for Christmas.} If I take October 12-14, what's left?
  {The wedding's on 21 November.} What would I have after taking 17-20 November?
  {Diwali is coming on 8th November.} If I avail 2nd to 6th November, how many leaves will remain?
  What does Oct 26-30 off leave me with? {I've still got Easter to think about.}
  {My dissertation's due December 15.} Say I take December 7-9, where does that put my balance?
  {I have to give the travel agent an answer by Friday.} How many days remain after 11-22 January off?
  if i take nov 9-10 whats left, {savin some for thanksgiving}
  {We get the keys on 1 October.} After taking 5-7 October, how much will be in the pot?
  {At Pentecost we want also away.} How much stays over when I take 19 to 23 October?
  {Launch is Nov 3.} Bal after Nov 4-6 off?
  {My son turns five on October 18.} If I use October 15 and 16, how many hours am I down to?
  {For Holy Week I will need some.} If I take from 1 to 4 December, how many days rest to me?
  Suppose I'm off three days {to get ready for Hanukkah}. What's my balance afterwards?
  {The audit wraps on 13 November}, and I'd take November 16-20. What would that leave?
  How much would Jonas have after Oct 8-9 off? {He's got a christening on the 11th.}
  {My parents land on 12 December.} What am I left with if I take December 14-16?
  {Enrollment closes November 20 and I'm doing all my admin at once.} After two days off, what's my PTO?
  {I'd like something in hand for Paddy's Day.} Where would 2-6 November off leave me?
  {The race is on Sunday 4 October.} If I take [October 2](half) as a half day, what remains?
  {Halloween's a big deal in our house.} What's my balance once I've taken October 27-28?
  {The deposit is due on 30 September.} Before I pay, what would a week off from 9 November leave me?
  {For Carnival I already have plans.} Taking 13 to 16 October, with how many days I stay?
  {Surgery is pencilled in for 10 February.} If I use Nov 23-25 as vacation, how much is still there after?
  What would Sofia be down to after 1-2 December off? {Her catalogue is due on the 4th.}
  {Our tenth anniversary is on the 7th of November.} Take 5 and 6 November off my balance and tell me the rest.
  {New Year's is at my brother's, so no leave needed there.} What's left after December 10-11?
  Doing more or less [30 hours](hours), what would I have left after October 19-23 off?
  Suppose I'd been here [five years](service), roughly, and took 2-6 November. What remains?
  If I were on a short week, [24 hours](hours) say, where would Dec 7-9 off leave my balance?
  if i go away oct 12 to 16 how many days will still be in the jar {my boss already said its fine}
  {My sister wants me for a week in November.} If I give her five days, what's left for me?
  take 3 days off what i have, whats that come to? {i left my calculator at home}
  After being away 2 to 6 November will I have any holiday left over?
  {I don't want to end up with nothing for Christmas.} What remains if I'm off October 22 and 23?
  would a fortnight from 9 November clean me out of days
  How many days stay for me after I make holiday from 7 to 11 December?
  if i spend 4 days on the wedding how many are still mine, {the dress alone was $700}
  {The cottage is $600 for the week.} How much vacation would I have once I'm back from Oct 5-9?
  when i come back from that trip what will my days off be down to
  wats left if i hav nxt fri off
  Say I stay home all Thanksgiving week. How many days off have I got then?
  {I'm no good at sums.} My days minus 26 to 30 October, please.
  If Tomas goes away for three days in November, what will he be left with?
  after availing 10th to 13th November how many leaves will be remaining
  {Not asking if I'm allowed.} Just how many days I'd still have after Dec 1-4 off.
  how low would my vacation go if i used a week in january {flights are cheaper then}
  Once those days come out, how many are there?
  {Maya's planning her honeymoon.} What's she got left once she's had 2 to 13 November?
  if i use two days for moving house what do i have after? {the new place is nearer the office}
  Discounting the days 19 to 21 of October, how many vacations rest to me?
  will there be anything in the pot after i take 14 to 18 december
  {The kids are off school and the sitter's sick.} If I use Monday and Tuesday, how many does that leave?
  pretend i already had oct 15 and 16 off, how many days now
  What would be left of my hols on the far side of a week off from 16 November?
  {I want to keep some for when the baby comes.} After 5 days off in October, how many remain?
  knock next thursday off my days and tell me the new number
  How many would Sofia still have if she had 28 to 30 October off?
  id be off 6 days, how much vacation does that leave me with, {im not booking yet}
  {My brother says I'll have none left.} Is he right, if I take November 9 to 13?
  so after all that time away how many days am i left holding
  If I blow ten days in January, what have I got for afterwards?
  how many days off survive if im away dec 21 to 23
  {I haven't booked it.} Supposing I had 9 October off, what would my total drop to?
  if I take 2 sick days next week how many do I have left
  say I use four sick days this month, what's left
  if I use 2 days next week what remains
  after 3 vacation days next week how many hours are left
  Say I take Oct 12-16. What's the balance on December 31?
  Suppose I'm off 9 to 13 November. What does that leave?
  Pencil in the week of Nov 16 in your head. Where am I on Jan 1?
  Imagine I take Thanksgiving week. What would my PTO read on 15 December?
  Let's assume three days off from 20 October. What's in the pot on 30 November?
  I'm minded to take a fortnight from 2 November. What's that leave me with?
  If I'm out Dec 7-11, what will I have on February 1?
  Assume I burn 40 hours in October. Balance at year end?
  Knock off five days for November and tell me what's left.
  Take 26-30 October out of my balance, hypothetically. What remains?
  Net of Nov 2-6, what's my PTO?
  PTO net of 2 wks in Dec?
  less 3 days next month, where do I land
  Jonas wants Oct 8 and 9. What does that leave him?
  Maya is eyeing 16-20 November. What would her balance be on 31 December then?
  Tomas asked me: if he takes 22 and 23 October, what's he got on December 1?
  Marcus is planning a fortnight from 9 November. Where does that put his bank?
  Sofia emailed to ask what she'd be down to after taking Oct 13-15.
  I've Jonas here with me. He'd take one day on 6 November. How many hours is he left holding?
  Maya's floated the idea of ten days in January. Run what she'd have afterwards.
  Pull Marcus's balance assuming he's out Dec 1-4.
  Work out what Tomas has remaining once Nov 23-25 comes off.
  Sofia would be away 7 to 11 December. Give me her balance for 15 January with that deducted.
  Suppose he takes those four days. What's he on at the end of March?
  She goes Oct 26-30, say. What's left on New Year's Eve?
  So he has the week, and then what's in his account on 1 Feb?
  {My sister's getting hitched in Galway.} I'd be off 15 and 16 October. What does that leave in the pot?
  {We've found a cottage in Cornwall for £600.} If I use 19-23 October, how many days will I still have?
  {The builders are in all November} so I'd take the 10th to the 12th. What am I down to then?
  I'd take 3 days from Oct 21. What's the balance on Nov 30? {Trying to keep some back for the baby.}
  {Not asking for approval yet.} Nov 9-13 off, what's left after?
  {I know it's allowed, my manager's grand with it.} What would 2-6 November leave me?
  {Don't book anything.} Just the maths: a week off in October, then my balance on 31 January.
  {I have a dental surgery coming.} With two vacation days on 27 and 28 October, what's remaining?
  {The course I'm doing has exams}, so say I use Dec 2-4. How many hours survive?
  When I make vacation from 12. to 16. October, how many days stay over?
  Assumed I take two weeks in November, how is the stand on 31 December?
  If I do holidays from 7 to 11 December, how many days advance me?
  Putting that I take the bridge of 23 to 25 November, what rests?
  If I catch five days in October, with how many I stay?
  In case I take off 10 days in January, how much is going to be left over of balance?
  Suppose I avail leave from 2nd to 6th November, what will be the closing balance on 31st December?
  After availing 4 leaves next month how many will be there with me?
  if i tak oct 15-16 wats left on dec 1
  off nov 12+13, bal on jan 15?
  say 2 wks off from oct 12.. then wat do i have
  What's my cushion after a week off in November?
  Would a week from 26 October wipe me out, or what would be left?
  How big a dent would Nov 16-20 leave, what's the remainder?
  Once I've had my hols 12-23 October, what's in the kitty?
  After blowing eight days in December, how much would I have built back by 1 April?
  I take Dec 14-18 and nothing else. What do I have on June 1?
  Picture me gone Oct 19-21. Balance on the 31st of October?
  Counting a week's leave from 9 November, what will I have by Christmas?
  Factor in Nov 2-4 off and project my balance to Feb 15.
  With 14-16 October taken as read, what's my figure on 30 November?
  Subtract a long weekend, Oct 23 and 26, and show what I've got.
  I'm going to be off 5 days in November. What will that leave for the rest of the year?
  Two days next week. That leaves what?
  A week in October and that leaves me how many?
  Let's say I disappear from Jan 11 to Jan 22. What's on the clock when I'm back?
  If I have [Friday afternoon](half) off, what's that leave?
  Take Nov 4-6 with [the 6th](half) a half day. Balance on Dec 15?
  Maya would do a half day on [9 October](half). What does she have after?
  Say I use three [sick](unknown) days this week. What does that leave?
  Jonas will be out two days [sick](unknown) from Monday. How many will he have after that?
  If I spend one [personal](unknown) day on Oct 9, how many remain?
  If I drop to [30 hours](hours) and take 16-20 November, what's my balance on 31 December?
  Sofia goes [full-time](type) and takes Dec 7-11, say. What's left?
  Were I [part-time](type), what would a week off in November leave me?
  Suppose I move to Finance and take Oct 19-23. What would I have left?
  [One of my guys](other) wants Nov 9-11. What would he be left with?
  {Jonas is off the week before.} If I take Oct 26-28, what's my balance on Nov 15?
  {Priya asked me to check.} Tomas takes 12-13 November; what's his remaining PTO?
  Marcus says he has {140 hours}. After Nov 2-13, what is it?
  {I had 12 days at last look.} Minus 19 to 22 October, what's that make it on 1 December?
  Doyle out 11/9-11/13. Residual?
  Rodriguez takes 2 wks Jan. Bal at 3/31?
  I'd be in {Tenerife} on holiday 2-6 November. How much leave is left when I land?
  {Flights to Delhi are booked.} After my leave of 7 to 18 December how much balance I will be having?
  A week's skiing {in Austria} from 18 January, and then what have I got on 1 March?
  Hypothetically I'm off Oct 13 through 16. How many hours do I end the year on?
  Where would I finish the year if I took Nov 23-25?
  Tomas is nervous about going to zero. If he has 1-2 December off, what's he still got?
  Jonas's question, not mine: after a day off on 30 October, what's his balance on 15 November?
  What will be left for summer if I use six days in February?
  Deduct 16 hours for next month and tell me my balance on 31 Dec.
  And if that week comes out, what's she on by the end of January?
  ok so i take those, then whats the balance on 1 march
  Right, and that leaves him what?
  Jonas has a stag weekend coming. Call it Nov 5 and 6. What's he left with on 30 November?
  Maya put it to me like this: two weeks off from 11 January, then what's she got on 1 April?
  Marcus is doing sums on a napkin. Five days from Dec 7, and his balance on New Year's Day is what?
  Tomas would be gone 27-29 October. Tell me what that does to his total.
  Sofia's thinking 3 days from 10 November. Pull what she'd have left over.
  Pretend I've had 19-23 October off. What does my account say on 1 November?
  For argument's sake I'm out all of the week of 7 December. Balance on Jan 31?
  I use up four days at Halloween, 27-30 October. How much have I for Christmas?
  Out Nov 12, Nov 13 and Nov 16. Leaves me what?
  If the week of 2 November goes on the house move, what's in reserve on 15 December?
  {The wedding's costing us ten grand.} Taking 9-20 November for it, what will my leave be on 28 February?
  Give or take, what's left after a ten-day break from 18 January?
  I go in holiday from 16 to 20 November. At 31 December how many I have?
  Let us say I am on leave 26th to 28th October. As on 30th November what is the balance?
  tak off 3 days in nov n tell me bal on 31 dec
  Maya at [32 hours](hours), off Dec 1-4. What does that leave her on 15 January?
  Allowing for Oct 8-9 off, what does Jonas have on the 31st of December?
  Once Marcus has had his fortnight from 2 November, how far down is he?
  if i use up 4 days now what's left of my current balance
  say i blow 6 days of pto, what remains
  if i spent 3 days of vacation where does that leave me
  burn 2 days, what am i left with
  and what would that leave me with
  If I take November 2-6, how many days will I have left?
  balance after that?
  what's left after a week off in october
  how much pto would remain if i took 3 days
  Say I'm off 21-31 December. Where does that put my balance?
  remaining after those dates
  would i have anything left afterwards
  take 5 days off my balance, what do i get
  Kindly tell what will be my leave balance after availing 12th to 16th October.
  how many hours am i down to if i take friday
  whats left aftr nov 9-13
  Once that holiday's done, how much have I still got?
  i'm trying to keep a few days back for emergencies because the kids are always catching something, so if i use oct 26-30 what remains
  I have {14 days} now I think. After two weeks from 9 Nov, what's the number?
  if i take {4, no make it} 6 days what will be left
  the wedding's {on the 10th} and i'd be off oct 8-9, how much leave would i have after
  what would a half day on [friday](half) leave me
  balance after Dec 1-3 with [the 3rd](half) as a half
  what do i have left if i take [every friday](unknown) in november
  would that wipe me out or is there some over
  how much is left in the tank after that trip
  Assuming I go ahead with it, what's my new balance?
  pto minus next week
  if i make holidays 10 days in december how many rest to me
  Hi, could you work out what I'd have remaining after taking Thanksgiving week? Thanks
  after burning 40 hours what am i at
  Where would I end the year if I took 14-18 December?
  so then how many would i still have
  what does my balance drop to with those days taken out
  leftover days if i do the fortnight
  Supposing I used eight days in January, what would be there when I got back?
  {Priya suggested} I take the whole week of Oct 19. What would that leave?
  post-vacation balance for nov 16-20
  how many would that leave for later in the year
  deduct oct 1 and 2 and tell me whats remaining
  if i book it what's my pto going to look like
  I'm on [24 hours](hours) a week, what's left if I take 5-9 Oct
  and after both of those breaks, how many days left
  Before I commit, show me the balance I'd be left with.
  reckon i'd have much leave left after 3 weeks off in feb
  tomorrow off, then how many remain
  My folks are coming over {from Ireland} and I'd spend 23-27 November with them. I just want to see how much holiday survives that.
  what will i be left with when i come back
  how far into the negative would 15 days put me
  resulting balance please
  If those four days get approved, how much is still available?
  days to spare after taking sept 28-30?
  ok and how much vacation after using them
  what happens to my balance if i take a week
  how low does my pto go with dec 7-18 off
  I'd like to know my remaining hours following a two day break next month.
  would i still have 5 days left after taking oct 12-14
  What would Maya have left after October 12-16?
  if jonas takes next week how many days remain
  and what would that leave her with
  his balance after that
  Tomas wants 10 days in December. What would he be down to?
  sofia pto after nov 2-4
  How much would Owen still have if I approve this?
  Marcus is planning three weeks from 4 January and I'm worried he'll have nothing for the summer. What's left for him afterwards?
  what remains for E-1041 once she takes friday
  would he have any days over after those dates
  {not me,} Priya. what's her balance after taking oct 5-9
  Kindly calculate Mr Weber's closing balance after 4 days leave from 9th November.
  subtract a week from doyle's pto, whats left
  if [my report](other) takes dec 21-24 what will they have
  Maya has {9 days} she says, so where does 19-21 Oct put her?
  how many hours would silva be left with after a half day [monday](half)
  After her trip, how much annual leave does she have to play with?
  owen's new balance if he goes ahead
  {Jonas asked me} what Sofia would have remaining after christmas week off
  does that leave tomas with anything
  If Marino uses 24 hours next week what's her total then?
  what would Priya finish the year on if she took nov 23-27
  leave left for marcus following those two weeks
  when he take 5 days in october how much stay for him
  Show Rodriguez's balance net of the days we just discussed.
  what would Maya and Jonas each have left after taking dec 28-31
  she'd be at how many days after that?
  hoping to keep some for {Easter}, what's left if I take 2-4 Nov
  {Marcus} says i'll be at zero after that week, what would i really have
  not {5 days}, 3. what would that leave me
  She was out {in May} too. What's Sofia's balance after taking 14-18 Dec?
  cabin costs {$700} either way, how much pto remains if i take oct 22-23
  My brother's wedding is {on November 7} and I'd be off November 4-6. How many days would I have left after that?
  and how much would be left afterwards?
  We're looking at a week {in Portugal} from October 19. If I take it, what will my balance be?
  If I take next week off, how much PTO will I have left?
  I want to keep some days for {Christmas} with my parents. If I take October 12-16, how many will I still have?
  ok and how many days would I have left after that?
  Maya is thinking about two weeks from November 2 to see her family. What would her balance be afterwards?
  What would my balance be after taking 5 days?
  the kids are off for half term and id like to take 26 to 30 october. how much holiday does that leave me
  how much would she have left if she took those days?
  I've got {about 11 days} I think, and the move will take three of them. What would I be left with?
  How many vacation days will I have after taking December 21-24 off?
  My mum's coming to stay {for a fortnight} and I'd take four days off while she's here. How much leave would remain?
  and what's my balance after that trip?
  Tomas asked for November 16-20 and I don't want him to end up with nothing. How many days would he have left?
  If I use 3 days in October, how many are left?
  We've found flights {to Japan} for {$780} and I'd be on vacation January 11-22. What does my PTO look like after that?
  so if I book that, what do I have left?
  I have to attend a family function and will take leave from 9th to 13th November. Kindly tell what will be my balance after the same.
  How much leave would Jonas have after a week off in December?
  I like to keep {a week} in reserve in case the kids get sick. If I take Thanksgiving week, what's left?
  would that leave me any days for {Christmas}?
  {Priya} suggested I take a long weekend after the release. If I'm off October 9 and 12, how many days do I have after?
  What will I have left if I take Friday off?
  Our honeymoon would be three weeks starting February 1. I know that's a lot, so what would my balance be when I get back?
  and how many hours would he have left after those two weeks?
  my friend is visiting {from Canada} and im thinking of taking wed to fri next week. how much pto would i have after
  After taking November 23-25, how many days remain?
  Sofia wants ten days off in January for her sister's wedding. Where would that leave her balance?
  ok, what would be left if I only took three days?
  I'm trying to work out if I can afford a second trip {in the spring}. What's left after I take December 14-18?
  If Marcus takes October 5-9, what's his remaining balance?
  The builders need me at home for two days next month. How much annual leave will I have once I've taken those?
  and after that week off, how much vacation do I still have?
  I want to go to my parents {in Poland} for holiday from 21 to 31 December. How many days stay to me after this?
  how many days would i have left if i took two weeks off
  My daughter has a recital so I'd take a half day on [October 15](half) and all of the 16th. What would that leave me?
  Great. And what would her balance be after the vacation?
  Owen's request for Christmas week is sitting with me. If I approve it, how much will he have left?
  What's my PTO balance going to be after I take Oct 26-30?
  I'm studying for an exam {on December 3} and want the three days before it off. How many days would I be down to?
  how much is left once those days come off?
  We always go to the lake for a week and this year it would be September 28 to October 2. How much PTO would be left for the rest of the year?
  If I took 40 hours off in November, how many hours would I have left?
  My wife thinks I'll have nothing left if we do the cruise. It's eight working days from January 4. What would I have afterwards?
  and if he takes the Friday too, how many days is he left with?
  I'm down to [32 hours](hours) a week since the baby. If I take the week of November 9, how much leave is left?
  How much holiday will I have left after a week off in October?
  Jonas is planning to walk the Camino and would be gone October 5 to 23. What would he have left when he's back?
  right, and what does my balance drop to if I take it?
  keen to take a fortnight from 11 jan to go camping with the kids, how much leave would i have left after
  Can you tell me what my balance would be after taking 6 days off?
  {Marcus} has offered to cover for me November 2-4, so I might take them. How many days would I have remaining?
  would she still have some PTO left after that?
  I was going to take {the whole week} but I think just Monday and Tuesday will do. What would be left then?
  If I go on vacation December 7-11, what will be left?
  My father is having surgery {on the 20th} and I'd use four vacation days to be with him. What would my balance be after that?
  and how many days will I have when I come back from it?
  Priya has asked about taking the last two weeks of the year. She also wants to travel {in March}, so how much would she have left after December's break?
  What would Tomas have left after taking 4 days?
  I've been invited on a ski trip {in Colorado}, February 8-12. If I say yes, how many vacation days are left over?
  ok so after those five days what's remaining?
  I don't want to run my balance down to nothing again like {last year}. What would I have after taking October 19-21?
  how much pto is left if i take tomorrow off
  It's our anniversary and we'd like a long weekend, so November 13 and 16 off. How many days would that leave?
  And how much would I have left if I took both weeks?
  [Someone on my team](other) wants a week off in November to move house. How much would they have left afterwards?
  Work out my remaining leave if I take 14 to 23 December.
  My son has swimming lessons and I'd like to take him myself. If I take [every Wednesday](unknown) off until Christmas, what's left?
  thanks, and what would that do to his balance?
  The hotel needs {a $200 deposit} {by Monday}, so I'm checking everything first. After taking October 28-30 off, how much PTO would I have?
  How many days would Sofia be left with after November 9-13?
  i already had {a week} {in june} and now im looking at another five days in november. what would i have left after those
  if that gets approved how many days do I have left?
  We're spending the holidays with my in-laws {in Chicago}, so I'd be out December 23 to 31. What balance would I come back to?
  Would I have any vacation left after taking three weeks in January?
  Marcus wants to take Thursday and Friday for his brother's graduation. How many days would he have after that?
  and what's left for me after the November days?
  I'm helping my sister move {to Denver}, which means three days off from October 7. I just want to know what I'd have left.
  If I take the days we just talked about, what's my balance?
  My grandparents are celebrating {sixty years} married and it's a long way to go. Say I take six days for it, how many remain?
  what would my leave balance be after 2 days off next week
  Maya's nervous about using too much at once. Can you tell me what she'd still have if she took October 12-23?
  fine, and with the shorter break how much would I have left?
  I'm feeling pretty burnt out and thinking of just taking all of next week. How much would that leave in my PTO bank?
  How much time off will Owen have remaining once he's taken Dec 1-4?
  My partner has {ten days} to use and wants me to match it from November 30. If I took ten days too, what would I have left?
  so afterwards I'd have how many days?
  The school is shut for teacher training and I'll have to take October 2 off. How many days will I have after that one?
  and how much leave does that leave her for the rest of the year?
  and how many would that leave
  What's left in the pot once I've had those days?
  if i took oct 12-16 what would i be down to
  Would that wipe me out?
  balance after that week
  Take off three days in November and what have I got?
  how much would she have once thats taken
  Suppose I have the whole of Christmas week. What remains?
  Minus those five days, where am I?
  what does that do to my pto
  After a fortnight off from 2 November, how much leave will I still have?
  say tomas takes dec 1-4 whats he left with
  Would I go negative if I took ten days in October?
  how many hours remain if i do the friday as well
  And my balance when I get back?
  if i use 24 hours next week how much is left over
  I've got {15 days} I think. What would I have after 19-23 October?
  post holiday balance if i go 7-18 dec
  In case I avail 4 leaves from 5 October, what will be the remaining?
  would that leave me any days {for christmas}
  What would Maya be on after taking November 9-13?
  after both of those breaks whats remaining
  Knock next Monday and Tuesday off my balance. What's the result?
  how much of a dent would a week in november make in my balance
  If I take 8 October and [the 9th](half) as a half day, what's left?
  once that comes off how many days have i got
  {Jonas suggested} I take 26-30 October. How much PTO would I have afterwards?
  whats left for owen if he has those dates
  Assuming it's approved, what would my remaining leave be?
  leftover pto after 3 days off
  How many days it will stay to me after the vacation of 14-18 December?
  then id be on how many days
  My sister's over {from Australia} and I'd take six days. What would I be left with?
  if i only took two of them how much would i still have
  Will there be much holiday left after that trip?
  run my balance with nov 23-25 taken out
  What would that bring her balance down to?
  id like to see whats left if i have every day from 21 to 31 december off
  So after all that, I'm at zero PTO?
  two weeks off in january leaves me with what
  Were I to take this Friday, how many days would remain?
  how does my leave look on the other side of that
  Sofia's thinking of 5 days from 16 November. What would she have left over?
  and with those days gone
  Deduct a week. How much vacation then?
  would i still have 40 hours after taking oct 1-2
  If I go ahead with it, what's my new balance?
  pto remaining following a long weekend 9-12 oct
  On [32 hours](hours) a week, what would I have left after 2-6 November off?
  bal aftr that
  left after 3 days off?
  n whats left then
  hrs remaining post trip
  if oct 12-16 off, bal = ?
  bal minus those 5 days
  2 wks dec -> hw much left
  aftr fri off hw many hrs
  new bal if booked
  maya bal aftr nov 2-6
  leftover after xmas wk
  take 24 hrs, left w/?
  anythng left aftr tht
  wld that zero me out
  bal aftr [fri](half) half day
  {got 80 hrs} less 4 days off = ?
  remaining if {3 no} 5 days taken
  tomas left w/ wat after a wk off
  post vacay bal 19-23 oct
  days 2 spare after all that?
  If I take those days, with how many I stay?
  After this vacations how much will remain me
  Discounting 5 to 9 October, what rests
  Post availing 3 leaves what will be my balance
  After deducting the same how many will be there
  Use finish these day, still remain how many
  If rest one week, after still have how much
  When I will take ten days, what stays on account
  How much will be remainder after such vacation
  And after I take it, how much remains for me from the credit
  If Jonas goes 16 until 20 November, with how much he stays
  I would stay in zero after that?
  Taking out two weeks of December, sobra something?
  She take that leave after, balance become what
  Suppose I am taking Monday and Tuesday, then remaining is how much
  Make the count please, my hours less these four days
  {Now I have 12 days}, if spend 7 how many at me will be
  {For the baptism on 11 October} I take the 12 and 13, after how much I have
  It will leave me some day for later, if I enjoy that week?
  After return from this holiday what is going be my saldo
  If I take two [sick](unknown) days, how many are left?
  what's my [sick](unknown) leave balance after taking Oct 12 to 14
  I need {an operation}. If I use [sick](unknown) leave for 2-6 November, what remains?
  after 1 day of [volunteering](unknown) leave how much would i have
  if I use 8 hours of [toil](unknown) on friday what's left
counter_examples:
  balance: |
    what will i have left on december 1
    how much pto do I have after the next accrual
    What's Maya got left?
    my balance after new year
    I've just got back from my brother's wedding. How many days do I have left now?
    and how much is left at the moment, without that trip?
    I'm not planning to take anything for a while. What will my balance be after New Year?
    Maya was away {for two weeks} {in August}. How much does she have left?
    what have i got left before taking anything
  time_off: |
    would i have enough to take nov 9-13
    how many days would Dec 21-31 use up
    can I take 3 days after thanksgiving
    We're looking at a week away from October 19. Do I have enough left to take it?
    and could I take a few more days off afterwards?
  carry_over: |
    if i take a week in december will i still lose any
    how much would be left to roll over into january
    what does Jonas forfeit after year end
    If I take Christmas week off, will I still lose any days at the end of the year?
    and how much of what's left would carry over?
  days_abroad: |
    how many abroad days would i have left after that trip
    if I work from Spain for 2 weeks how much of my overseas limit remains
    If I work from Spain for those two weeks, how many days abroad would I have left?
    how many work abroad days would that leave
  floating_holidays: |
    how many floaters would i have left after using one
  allowance: |
    how many days will i get after [5 years](service)
    what would my yearly days be after going [part-time](type)
    How many days a year will I get after [five years](service) here?
    and what would my annual allowance be after dropping to [30 hours](hours)?
  policy: |
    what happens to my leftover days after I resign
    do i keep accruing while on vacation
    If someone takes a week with a public holiday in it, does the holiday get deducted too?
    Are days taken off the balance when they're approved or after they're taken?
    What happens if an employee has no PTO left after a long trip and then gets sick?
    We're going away for two weeks. Do weekends count against vacation?
  follow_up: |
    and the week after that?
    what if it's only 4 days
  book_time_off: |
    that leaves me plenty, book it
  list_time_off: |
    and what do I have booked after that?
