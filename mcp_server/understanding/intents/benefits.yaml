examples: |
  What benefits do I have?
  my benefits
  which benefits am i eligible for
  Give me a rundown of everything I'm covered for.
  I never paid attention at onboarding and now my partner is asking what I actually get through work, insurance and all that. Can you list it?
  do i get any benefits
  Would I lose any benefits if I went to [24 hours](hours)?
  wat benifits do i qualify for
  Kindly share the list of benefits applicable to me.
  whats in my benefits package
  When do all my benefits kick in?
  if i go from {full-time} to [part-time](type) which benefits stay
  Apart from {dental}, what else am I entitled to?
  benefit eligibility summary please
  Hi! New here. Which plans can I sign up for?
  im a [contractor](type), is there any coverage at all for me
  {Priya suggested} I ask you which benefits apply to me
  what insurances i have with the company
  Show me what I qualify for and what I don't.
  Are there any benefits I'm still waiting on?
  after [1 year](service) what benefits will i have
  I'm comparing an outside offer and want the full picture of my current benefits.
  am i benefits eligible
  medical, dental, vision, 401k, disability, which of these do i get
  How would dropping to [30 hours](hours) affect my benefits?
  what am i covered for
  Run through my entitlements benefits-wise, would you?
  all my coverage in one list pls
  Which benefits will I have by January 1?
  {Jonas seems to get loads}, what benefits do I get
  Am I missing out on any benefits I'm eligible for?
  bennies i get?
  Could you tell me where I stand on each of the company benefit plans? Thanks so much
  do i get the full package or only some of it
  Have my benefits started yet?
  not just {medical}, everything i qualify for
  what would my benefits look like as a [full-time](type) employee
  I'd like an overview of my insurance and retirement eligibility.
  which schemes am i entitled to join
  benefits check for me
  What benefits does Maya have?
  jonas benefits
  Which plans is Tomas eligible for?
  what does she qualify for benefits wise
  Owen's asked to cut back to [20 hours](hours) and I want to warn him about anything he'd lose. What happens to his benefits?
  does he get benefits at all
  List Sofia Marino's coverage.
  E-1041 benefit eligibility overview
  If we made Tomas [full-time](type), what benefits would he gain?
  when do marcus's benefits begin
  {not Sofia,} Priya, which benefits has she got
  what benefits does [my new hire](other) get
  Compare the benefits Maya and Tomas are eligible for.
  pls send summary of all benefit for Weber
  Is there anything Doyle isn't covered for?
  she's going to be an [intern](type), which benefits would she have
  I have a 1:1 with Owen {on Monday} and he wants to go over his benefits. What's he entitled to?
  his full benefits picture
  With [3 years](service) in, what benefits would Silva have?
  has rodriguez become eligible for everything yet
counter_examples:
  policy: |
    what benefits does the company offer
    Do interns get benefits?
    how do i change my benefits
    is there a gym perk
    Who do I contact about benefits?
    what happens to benefits when someone leaves
  benefit: |
    do my benefits include dental
    Is the 401k match one of Maya's benefits?
    am i eligible for the vision benefit
  other_task: |
    sign me up for all the benefits
  people_list: |
    which of my reports are benefits eligible
  personal_pay: |
    what's jonas's total comp including benefits
  list_documents: |
    do you have a benefits guide among your documents
  help: |
    what can i get from you
  off_topic: |
    what are the benefits of green tea
