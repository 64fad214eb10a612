examples: |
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
counter_examples:
  balance: |
    what will i have left on december 1
    how much pto do I have after the next accrual
    What's Maya got left?
    my balance after new year
  time_off: |
    would i have enough to take nov 9-13
    how many days would Dec 21-31 use up
    can I take 3 days after thanksgiving
  carry_over: |
    if i take a week in december will i still lose any
    how much would be left to roll over into january
    what does Jonas forfeit after year end
  days_abroad: |
    how many abroad days would i have left after that trip
    if I work from Spain for 2 weeks how much of my overseas limit remains
  floating_holidays: |
    how many floaters would i have left after using one
  allowance: |
    how many days will i get after [5 years](service)
    what would my yearly days be after going [part-time](type)
  policy: |
    what happens to my leftover days after I resign
    do i keep accruing while on vacation
  follow_up: |
    and the week after that?
    what if it's only 4 days
  book_time_off: |
    that leaves me plenty, book it
