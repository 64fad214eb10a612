examples: |
  How many vacation days do I get?
  my annual pto allowance
  what's my holiday entitlement
  how much leave do i earn per month
  accrual rate?
  How many hours of PTO do I accrue each pay period?
  when does my allowance go up
  what's my pto cap
  Kindly confirm how many paid leaves I am entitled to per annum.
  how many weeks a year am i given
  days per year for me
  At what point do I stop accruing?
  how fast do i build up time off
  hw many vacaton days do i get a yr
  Do I get more days after my next anniversary?
  which accrual tier am i in
  My offer letter is buried in a box somewhere and I can't remember what we agreed. How much annual leave comes with my job?
  how many days of holidays I have right to each year
  what's the most i can bank
  Hi! Quick one: what's my yearly vacation allotment? Thanks
  am i on 15 or 20 days a year
  how long until i earn more vacation
  I don't mean what's left, I mean the total I get for a full year.
  do i even earn pto
  how much annual leave do I get a year, mate
  {Jonas gets 20 days}, how many do I get
  at my last job in {Germany} i had {30 days}, what do i get here
  {Priya mentioned} my rate changes soon. When, and to what?
  what will my entitlement be {in 2027, sorry} in 2028
  comparing against another offer that has {25 days} and {$5k more}, remind me of my yearly pto
  how many days would i get at [20 hours](hours) a week
  If I went [part-time](type), what would my allowance be?
  what do i accrue once i hit [5 years](service)
  going from {40 hours} to [32 hours](hours), how does my yearly leave change
  I've been here [3 years](service), how many days a year should I be getting?
  would i earn any vacation as a [contractor](type)
  after [ten years](service) how much holiday will i be on
  I'm an [intern](type), do I accrue time off?
  if i switch from {part-time} to [full-time](type) what's my new accrual
  with [2 years](service) in and [30 hrs a week](hours), what's my annual pto
  We've a baby starting nursery and I'm toying with cutting down to [24 hours](hours). What would that do to my holiday entitlement?
  my pro rata leave on [18 hours](hours)
  how many [sick](unknown) days a year do i accrue
  what would my allowance be [if i got promoted to director](unknown)
  how many days would i get [if i bought extra](unknown)
  yearly leave quota
  how much gets added to my pto every paycheck
  Is my vacation accrual going to increase next year?
  what's the ceiling on my balance
  am i close to hitting my accrual cap
  when will i max out and stop earning
  Tell me my PTO earning rate.
  how many days am i entitled to
  i only seem to get a tiny bit added each month, what rate am i actually on
  What's my full-year holiday allocation?
  total vacation i'll earn in 2027
  when do i move to the next pto band
  Just joined and nobody's told me how much paid time off I get
  how many hols do i get
  Could you please tell me the number of vacation days granted to me annually?
  is my leave prorated, what does it come to per year
  entitlment per year pls
  how many leaves get credited to me monthly
  What date does my extra week kick in?
  do I get 4 weeks yet
  my pto per year in hours
  friends were comparing perks over dinner and i realised i had no clue how many days off a year my job gives me
  Has my accrual gone up since I started?
  how much time off does the company give me
  what's the next step up in my vacation and when
  max pto i can hold
  I'd like to understand how quickly my leave accumulates.
  what am i earning in vacation hours these days
  How many paid days off are in my package?
  good afternoon, what is my annual leave eligibility
  since moving to {Customer Support} {in March} am i still on the same number of days a year
  how much holiday did i get per year when i started
  will i ever get 25 days
  Vacation days I receive each year?
  so my allowance is what exactly
  i thought i was meant to get more days by now
  how many days does a year of work earn me
  my accrual limit in hours
  Not the general table please, my own yearly PTO figure.
  what is my rate of accumulating the vacations
  How many vacation days does Maya get a year?
  jonas accrual rate
  What's Tomas's annual leave entitlement?
  when does sofia's allowance increase
  how much does she earn per pay period in pto
  what's his cap
  Owen Park yearly PTO
  Is Marcus on the higher accrual tier yet?
  Kindly advise the annual leave quota of Priya Raman.
  does E-1041 accrue vacation
  Sofia asked me in our catch-up when she'll start getting more holiday and I didn't have a clue. When does hers go up?
  how many days per year is weber entitled to
  how many weeks does he get annually
  What would Maya get at [20 hours](hours) a week?
  if tomas goes [part-time](type) how many days a year will he have
  Owen's allowance once he reaches [5 years](service)?
  were Marcus a [contractor](type), would he earn any PTO
  she wants to drop from {40} to [28 hours](hours), what's her entitlement then
  Jonas has [seven years](service) with us. What should he be accruing?
  if we convert Sofia to [full-time](type) what does her yearly vacation become
  {not Owen,} Marcus. how many days a year
  {Priya wants to know} what Tomas accrues monthly
  Maya says she was promised {22 days}, what is her real allowance
  how much pto does [a new hire on my team](other) get
  does [my colleague](other) get more vacation days a year than me
  Do Jonas and Sofia get the same number of days?
  who accrues faster, maya or owen
  how many [personal](unknown) days does Doyle get a year
  at what balance does silva stop accruing
  Has she hit her PTO ceiling?
  rodriguez holiday entitlment
  how many holidays receives Jonas in one year
  I'm putting together a retention case for Marcus {for the Q4 review} and need his annual vacation allotment.
  what will Priya's accrual be next year
  Hello, could you check how much leave Owen earns each month? Cheers
  when's his next bump in vacation days
  Tomas transferred from {Sales} {last spring}; what yearly PTO is he on now?
  her annual days please
  max hours marino can accumulate
  Is Maya due an increase in leave this year?
  how much paid time off comes with Jonas's contract
  pto tier for Sofia Marino
  what rate is he building leave at
  How generous is Owen's vacation allowance?
  my brother in {France} gets {five weeks}, what's my yearly number
  recruiter told me {18 days} back {in January}, what am i actually entitled to per year
  I know my balance is {52 hours}, but how much do I earn a month?
  {Sofia} in {Engineering} seems to accrue faster, what's my rate
  never mind {the 401k}, how many vacation days a year do i get
  I asked about {Maya} by mistake. What's Jonas's annual allowance?
  {Finance} is budgeting {for Q1} and needs Owen's yearly PTO entitlement
  he took {three weeks in July} which seemed a lot, how many days a year does tomas get
counter_examples:
  policy: |
    how much PTO do part-timers get
    How many vacation days do new employees get?
    how does accrual work
    do contractors earn paid time off
    what are the pto tiers by years of service
    how many days do i get if my uncle dies
    what's my home office allowance
    What is the daily meal allowance?
    how many public holidays do we get
    is there a cap on accrual for employees
    how many days do I get for jury service
    do we have unlimited pto
  balance: |
    how many vacation days do i have right now
    how much of my allowance is left
    What has Maya accrued so far?
    how much of his entitlement has Jonas used
  carry_over: |
    how many days am I allowed to carry into next year
    what's Tomas's rollover going to be
  parental_leave: |
    how many weeks do i get for a new baby
    what's Sofia's maternity entitlement
  floating_holidays: |
    how many floating days do i still get this year
  days_abroad: |
    how much of my work abroad allowance is left
  benefits: |
    what benefits would i get at [20 hours](hours)
    what is Owen entitled to benefits-wise
  personal_pay: |
    how much does Marcus earn a year
    when does my salary go up
  profile: |
    how many hours a week do i work
    how many years has Priya been here
  people_list: |
    whose allowance goes up this year on my team
    who is near the accrual cap
  follow_up: |
    and at [30 hours](hours)?
    what about after [5 years](service)
