examples: |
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
counter_examples:
  policy: |
    what is the carry-over policy
    how many days can employees roll over
    do floating holidays expire
    does FSA money roll over
    do I lose my pto if i quit
    can the carryover limit be waived
  balance: |
    what will my balance be at year end
    how many unused days does Maya have
  people_list: |
    who on my team will lose days this year
    list everyone over the carryover limit
  allowance: |
    how many days do i get next year
    at what cap do i stop earning
  benefit: |
    will i lose my dental if i go to [18 hours](hours)
  good_dates: |
    suggest when I could use up my expiring days
