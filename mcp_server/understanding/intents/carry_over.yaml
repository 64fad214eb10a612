label: Show what carries over at the year's end
tool: get_time_off_balance
takes: [person, after_any_time_off, what_if, kind]
fixed: {detail: carry_over}
or_policy: true

examples: |
  if I take Oct 19 to 23 would I still lose anything at year end
  say I took 7-11 December off, do I still forfeit hours on the 31st
  with the week of Nov 16 off would anything still be lost on Dec 31
  if i booked two weeks in november would i still be losing days in january
  Marcus never takes a day. How much is he going to forfeit at year end?
  Maya asked me if any of her days go up in smoke on 31 December.
  Sofia wants to know how much she can bring into next year.
  Pull Jonas's rollover.
  Pull up what Doyle stands to lose at the year-end cut.
  I'm sending use-it-or-lose-it nudges. How many days must Maya burn?
  Tomas is saving for a long trip next year. Will all his hours roll?
  Is he over the carry-over line?
  She's afraid her days will evaporate in January. Will they?
  Doyle forfeiture at YE?
  Will any of my hols go to waste at New Year?
  How much of the pot can I bring forward?
  Am I leaving any PTO on the table this year?
  How many days get wiped off me in January?
  Do my rest days fall away at the year's end, and how many?
  How many of my holidays I lose if I don't enjoy them within December?
  How many days of mine will caducate at end of year?
  How many of my leaves will be carried forward to next calendar year?
  wil i loose any days end of yr
  {The hiring freeze means I can't get away.} How much of my leave will I forfeit?
  {I worked from Portugal instead of taking holidays.} Will I lose days at the end of the year?
  How many days can I bank for 2027? {We're hoping to adopt.}
  If I take 7-11 December, do I still lose anything at year end?
  Marcus says he'll take Nov 9-20. Would he then be under the rollover limit?
  Say Maya has a week off in November. How much of hers rolls over?
  If I go [part-time](type), how much can I carry into next year?
  Sofia at [32 hours](hours): what would she carry over?
  If I transfer to Sales, how many of my days roll over?
  Will my leftover [sick](unknown) days carry into January?
  [One of my folks](other) is sitting on a mountain of PTO. How much will she lose?
  {Jonas is safe, I checked.} What about Marcus, does he lose any on Dec 31?
  What's the least I need to take before New Year so none gets clawed back?
  Maya emailed in a flap about expiring leave. How much of hers is at risk?
  Jonas heard a rumour that days vanish at New Year. Do any of his?
  Tell me how much of Sofia's leave makes it into January.
  Suppose I have 16-20 November off. Is anything still lost at the year-end cut?
  how much rolls over
  and how much of it carries over
  what carries into next year
  how much can i keep
  and what rolls over
  how many of those roll over
  will any of that expire
  how much of that do i lose in january
  and do i get to carry it
  Will I lose any PTO at the end of the year?
  how many days can i carry over
  my rollover
  how much do i need to use before december 31
  Am I going to forfeit any holiday?
  do my leftover days go into next year
  use it or lose it, how much is at risk for me
  Kindly tell how many of my leaves will lapse this year end.
  what carries forward for me into 2027
  I've barely taken anything this year because of the reorg and I've a horrible feeling some of it is about to vanish. How much must I burn?
  will any of my vacaton expire
  am i over the carryover limit
  how many days do I have to take so nothing gets wasted
  if i take no more time off what do i lose in january
  {Priya warned me} that I might lose days, is that true
  i lost {3 days} {last year}, will it happen again
  I've got {18 days} sitting there. How many survive the new year?
  my holidays not used, they pass to next year or I lose?
  Hi, could you check what I'll be bringing across to next year? Ta
  can i save my remaining days for next spring
  if I take Dec 14-18 will I still forfeit anything
  is my pto safe at year end
  how much of my balance gets wiped on jan 1
  saving up for {a month in Australia}, how much of my leave can i roll
  days to use up
  on [24 hours](hours) a week how much would i be able to carry
  do my [sick](unknown) days roll over
  Do I need to hurry up and take vacation before it resets?
  how much annual leave am i set to lose
  What's my deadline for using the days I'd otherwise lose?
  carry fwd amount for me pls
  i dont want to hand any days back to the company, how many should i take by new years
  got the email about expiring pto, does it affect me
  will everything i have left roll
  how many hours will i start next year with after the cutoff trims it
  Would I keep all my days if I stayed put till January?
  Will Maya lose any days this year?
  jonas carryover
  How much does Tomas need to use up by year end?
  is she going to forfeit pto
  how many days will he carry into january
  Sofia never takes a break and I'd like to nudge her with a real number. How much of her leave is about to expire?
  what rolls over for E-1041
  Is Owen above the carry-forward limit?
  {not Marcus,} Priya, how many days would she lose
  Kindly confirm the leaves lapsing for Mr Weber on 31st December.
  does doyle have vacation at risk
  {Finance asked} how many hours Silva will roll into 2027
  will [my report](other) lose any holiday
  Maya has {22 days} banked, how many can she keep for next year
  who loses more at year end, Jonas or Owen
  if marcus takes thanksgiving week does he still have days that expire
  her use-or-lose hours please
  can Tomas bring his unused days across to next year
  how many days must Marino take to avoid losing any
  {Tomas} lost {a week} last time, am i going to lose any
  we're slammed {until November}, how many days will i have to use up
  Maya only took {4 days} {all summer}. Will she forfeit some?
  It's been such a busy year that I've barely taken any time off. Am I going to lose any days at the end of December?
  How many days can I carry over to next year?
  We're planning a big trip {to Japan} {in April} and I'd like to save up for it. How much of my PTO can I roll over?
  and how much of that will carry over?
  {Priya} sent a reminder about using our holiday before the year ends. How many days do I need to use up?
  Is any of my PTO going to disappear when the year ends?
  last year i lost {three days} because nobody told me and im still annoyed. am i on track to lose any this time
  How much vacation do I have to use before December 31?
  Tomas hasn't had a break {since February} and I'm worried he'll forfeit some. How many days is he going to lose?
  ok so would I lose any of those days?
  Our baby is due {in March} and I want as much leave banked as possible. How many of my days will move into next year?
  How much of my leave will expire this year?
  My trip {to Spain} got cancelled so I've got far more left than I planned. Will all of it carry over?
  Can I roll my remaining days into January?
  Due to project deadlines I could not avail my leaves this year. Kindly tell how many will be carried forward for me.
  How many days will Maya carry over?
  I've got {16 days} left and no real plans to go anywhere. How many of them will I lose if I don't take them?
  and will she lose any at year end?
  My husband can't get any time off {until February}, so there's no point in me taking mine now. How much can I keep?
  Do I need to use up any vacation before the year ends?
  I'm meeting Sofia {on Wednesday} to talk about her holiday. How many days does she have to take to avoid losing any?
  how much pto will i forfeit
  Everyone on my team is rushing to book December and I wonder if I should be too. Do I have any days at risk?
  What's my carryover going to be?
  I only joined {in April} and haven't used much. Will my unused days still be there in January?
  so how many do I have to take to not lose any?
  {Jonas} told me he has to burn {a week} before New Year. Do I have to burn any?
  Is Marcus going to lose any vacation this year?
  {Customer Support} is flat out through the holidays and I can't see myself getting away. How much leave would I lose?
  How many of my holiday days can I bring forward into next year?
  My sister's wedding is {next May} {in India} and I'll need every day I can get. What will I be able to carry into 2027?
  do i have more days than i can carry over
  Owen says he's saving everything for the summer, but I don't think he can. How much of his balance will roll over?
  and how many days would be lost on January 1?
  I was ill for a lot of the spring and never got round to a holiday. What happens to my remaining days at the end of the year, do I lose some?
  How many hours of my PTO will roll over?
  In my country the days stay forever but here I heard they are deleted. How many of my days I will lose in December?
  Will my unused vacation days carry over?
  I'd rather take a few long weekends than give days back. How many do I need to use by the end of the year?
  Does Jonas need to use any days before year end?
  been too flat out to take any leave and its piling up, how much of it am i gonna lose at new year
  right, and can I keep the rest of my days for next year?
  I work [30 hours](hours) a week since going back to college. How much of my leave can I carry over?
  How much of Priya's PTO is use it or lose it?
  We're renovating and have no money for a holiday until the {$9,000} kitchen is paid off. Will I lose days if I take nothing else this year?
  What will I lose if I don't take any more time off?
  Maya covered for everyone over the summer and I'd hate for her to be penalised. Is she going to lose any leave?
  how many days do i need to take before they expire
  I got an automated email about expiring vacation and didn't really understand it. How many of my days are affected?
  and what about Tomas, how much will he carry over?
  My parents are coming {from Brazil} {in January} and I'd like to use this year's days then. How many will I still have from this year?
  Can I carry all of my PTO into next year?
  I'm thinking of going [part-time](type) to help with my grandchildren. How many days could I carry over then?
  How much annual leave am I going to lose this year?
  [One of my reports](other) has a huge balance and no plans to take it. How much will he lose at year end?
  if I take that week, will I still lose any days?
  I usually save everything for Christmas but this year I'm on call. How much of my holiday will lapse?
  Tell me how many days I'll be able to roll over.
  {Human Resources} asked managers to check on this {before October}. How many days is Marcus set to forfeit?
  do any of my days expire in december
  My wife says I should book something or I'll just be giving the days away. Is she right, will I lose any?
  How much do I need to use so that nothing is wasted?
  I'd like to walk the Appalachian Trail for {a month} next summer. What's the most I can take with me from this year's balance?
  ok and how many must she use up by December?
  We've already had our main holiday {in July} and I still have plenty left. How many days will be carried forward for me?
  Will Sofia's leftover vacation roll over?
  I'm trying to decide whether to take Thanksgiving week or hang on to the days. Would I lose them if I held on?
  What happens to the days I have left at the end of this year?
  Jonas postponed his leave twice because I asked him to. How much of it can he still carry into next year?
  is any of my balance going to be lost at year end
  will i lose pto dec 31
  my rollover hrs?
  hw much 2 burn b4 eoy
  days carryng to 2027 4 me
  use it or lose it, my #
  maya forfeit any?
  hrs at risk yr end
  all my bal -> nxt yr?
  tomas carryovr amt
  {lost 2 days last yr} again this yr?
  am i ovr the rollover limit
  my expiring hrs jan 1
  I will lose days when finishes the year?
  How many of my vacations pass for the next year
  How much days will burn at me in December
  My not use leave, next year still have or clear to zero
  How many of my leaves will get lapsed
  Carry forward will be how much in my case
  What I must spend before New Year for not to lose
  Is it transferred my credit all of it to the coming year
  To Jonas some hours are going to caducate?
  Sofia year end will waste how many day
  {I have 90 hours} and afraid they disappear, how many I can drag to January
  If I not take nothing more, how much they remove me in 31 December
  How many days I can guard for 2027
  how many of my [sick](unknown) days will I lose at the end of the year
  will my [toil](unknown) balance carry into January
  how much of Maya's [sick](unknown) leave carries over
counter_examples:
  policy: |
    what is the carry-over policy
    how many days can employees roll over
    do floating holidays expire
    does FSA money roll over
    do I lose my pto if i quit
    can the carryover limit be waived
    A new hire asked me and I wasn't sure. What's the company rule on carrying over vacation?
    At my last job unused days were paid out in December. Does this company do that?
    Is there a deadline for using carried-over days?
    My team couldn't take leave because of the launch. Can managers grant exceptions to the carryover limit?
    do sick days roll over
    Is the carryover limit different for employees in Ireland?
    I didn't use my wellness budget this year. Does it carry over?
  balance: |
    what will my balance be at year end
    how many unused days does Maya have
    It's been such a busy year that I've barely taken anything. How many days have I got?
    and how many days will I have on December 31?
  people_list: |
    who on my team will lose days this year
    list everyone over the carryover limit
    I'd hate for anyone to be caught out. Which of my reports are going to lose days?
  allowance: |
    how many days do i get next year
    at what cap do i stop earning
    We're planning a big trip {in April}. How many new days will I earn next year?
    and at what point do I stop earning more?
  benefit: |
    will i lose my dental if i go to [18 hours](hours)
  good_dates: |
    suggest when I could use up my expiring days
    I have days to use up before the year ends. When would be a good time to take them?
  balance_after: |
    I'm trying to use some days up. If I take December 14-18, how many will be left?
  list_time_off: |
    I need to use my days up. What have I already booked before the end of the year?
