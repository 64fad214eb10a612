examples: |
  How much parental leave do I get?
  my maternity leave entitlement
  how many weeks paternity would i get
  We just found out we're expecting and I haven't told anyone yet. How long could I take off when the baby comes?
  am i eligible for paid parental leave
  I'm adopting. What leave am I entitled to?
  mat leave weeks for me?
  My wife is due in March, how much time do I get as the dad?
  how much parentel leave do i qualify for
  Kindly let me know how many weeks of maternity leave I can avail.
  i am pregnant, how many time i can stay home with baby paid
  If I went to [24 hours](hours), would I still get parental leave?
  ill have [11 months](service) when the baby arrives, what do i get
  {Sofia got 16 weeks}, would I get the same maternity leave?
  Have I been here long enough for paternity leave?
  gonna be a dad!! how long do i get off
  Hi, could you tell me my allowance for bonding leave? Thanks
  As the non-birthing parent, what am I entitled to?
  do i get full parental leave as a [part-time](type) employee
  Bub's due in Feb, how much paid leave can I get?
  baby leave, how long for me
  My partner and I have been matched with a little boy and the placement is in November. How many weeks do I get?
  what would my parental leave be after [2 years](service)
  {Priya said} you could work out my maternity entitlement
  when do i become eligible for the full parental leave
  I'm the one giving birth. How many paid weeks?
  not {pto}, paternity leave, how much have i got
  Would I qualify for adoption leave?
  im a [contractor](type) and having a baby, do i get anything
  We're thinking about starting a family next year and I'd like to know what leave I'd have.
  pat leave do i get it
  How long can I be out with a newborn?
  check my parental leave eligibility
  Do I get more parental leave if it's [twins](unknown)?
  how much leave would i get for a [foster](unknown) placement
  We're having a baby [via surrogate](unknown), how many weeks do I get?
  going from {full-time} to [part-time](type) before the birth, does my maternity leave shrink
  Is my maternity leave paid, and for how many weeks?
  second kid on the way, whats my leave
  I joined not long ago and, surprise, I'm pregnant. Am I going to get any paid leave?
  new parent leave for me pls
  As primary caregiver how many weeks would I have?
  my missus is having a baby in january what am i entitled to
  Please calculate my parental leave for a due date of 15 April 2027.
  how many days paternity i am having
  Would [6 months](service) of service get me any maternity leave?
  I need to plan childcare, so what's the length of my parental leave?
  do i qualify for the paid weeks after having a child
  I'm {in Marketing}, expecting in May. What do I get?
  matenity leave how long can i take
  Good morning. My husband and I are adopting and I would be grateful to know my entitlement.
  on [30 hours](hours) a week how much baby bonding time do i get
  What's my entitlement as a new father?
  {my sister gets 26 weeks at her company}, how much maternity do i get here
  time off for my new baby, how many weeks
  Can I take paternity leave?
  so how long is my parental leave gonna be
  If the baby came on December 1 would I be eligible by then?
  Expecting! Leave?
  I'm going to be a mum and want to know how much time I'll have at home.
  how much {maternity, i mean} paternity leave can i have
  Am I entitled to the full amount of parental leave or a reduced one?
  thanks, and how many weeks would i get if i had a kid
  My girlfriend's 20 weeks along and keeps asking what leave I get from work
  were i to adopt, what time off would i be given
  Tell me my paid family leave for a new child.
  I'm an [intern](type), is there maternity leave for me?
  secondary carer leave how much do i get
  Does my tenure give me the longer parental leave?
  whats the most parental leave i could get
  How much parental leave does Maya get?
  jonas paternity weeks
  Is Tomas eligible for paid parental leave?
  She's just told me she's expecting. How many weeks is she entitled to?
  how long would he get off for the baby
  Owen and his partner are adopting in December. What leave does he get?
  sofia mat leave entitlement
  Would Marcus qualify for paternity leave on [20 hours](hours)?
  I need to arrange cover for Priya's maternity leave, so how long is she allowed?
  E-1041 parental leave eligibility
  {not Owen,} Jonas. how much paternity leave would he have
  if she has [9 months](service) at the due date what does she get
  How much maternity leave would [one of my reports](other) get?
  has weber been here long enough for parental leave
  Please confirm the adoption leave entitlement for Marcus Doyle.
  {Priya asked me} to find out Tomas's paternity allowance
  does he get any baby leave as a [contractor](type)
  Would Maya and Sofia get the same parental leave?
  silva is going to be a dad in feb, how many weeks
  When will Owen qualify for the full parental entitlement?
  [my colleague](other) is pregnant, how much leave will she get
  What's Marino looking at for maternity, as the birth parent?
  hi how many week Maya can take for new baby
  If Jonas switched to [part-time](type), how much parental leave would he keep?
  his wife is due any day and he hasnt a clue what he's entitled to, can you check
  Can Rodriguez take paid maternity leave?
  bonding leave for owen park, how much
  With [3 years](service) of service, what would her parental leave be?
  Tomas thinks he only gets {2 weeks} paternity. What does he really get?
  does she qualify for adoption leave
  Work out Sofia's paid weeks if the baby arrives on 10 January.
  marcus new dad leave?
  How long is he entitled to as the non-birth parent?
  Morning, after Priya Raman's parental leave allowance please
  is jonas elligible for paternaty
counter_examples:
  policy: |
    what is the parental leave policy
    Can parental leave be split into blocks?
    how much notice is needed for maternity leave
    Do part-timers get paternity leave?
    does pto accrue during maternity leave
    How do I apply for adoption leave?
    is there a room for pumping at the office
    how much leave do i get to care for my sick parent
    Can I come back gradually after mat leave?
    is there leave after a miscarriage
    how many days do i get if my father dies
  personal_details: |
    is sofia pregnant
    Does Jonas have kids?
  people_list: |
    who is on parental leave right now
    Which of my team qualify for paternity leave?
  figures: |
    how many people are on [maternity](unknown) leave
  time_off: |
    can i take friday off for my kid's school play
    Could I use PTO Oct 5-9 to help my sister with her new baby?
  allowance: |
    how many weeks of annual leave do i get
    how much vacation is maya entitled to
  benefit: |
    im pregnant, am i eligible for short term disability
  draft_email: |
    draft a note to [Priya](to) saying [I plan to start maternity leave in March](text)
  open_ticket: |
    open a ticket about [my paternity pay being wrong](text)
  follow_up: |
    and if we adopt?
    what about with [2 years](service)
