label: Show the benefits on record
tool: get_benefits
takes: [person, what_if]
or_policy: true

examples: |
  what health plan is marcus doyle on
  which medical option did sofia marino go with
  owen park is signed up to what insurance
  what insurance did maya choose, {want to copy hers}
  {At the doctor's and they're asking.} am i on the ppo or the high deductable
  {My son needs to see the pediatrician.} my kids are included in my health insurance?
  which health plan did sofia marino pick, is her family on it
  what medical option is owen park signed up to, does it include his kids
  did jonas weber go for the ppo, with his wife covered or just him
  remind me which medical plan i picked, i honestly can't remember
  what insurance and stuff do i have through this job? {the hospital is asking}
  {My wife asked and I just shrugged.} What all am I covered for?
  apart from wages which plans do i get
  Can you list the insurances that come with my job?
  {I ticked some boxes on my first day and forgot.} Which plans have I got?
  what am i signed up to, health and pension and all that
  Which insurances have I from the firm?
  show me all the cover thats mine, {im just back from baby leave}
  {I'm not asking about days off.} What benefits and that do I get?
  if i did [18 hours](hours) which of my insurances would i keep
  wat plans do i hav with work
  Doctor, teeth, eyes, retirement, which of those do I have?
  {Tomas is from abroad and finds it all baffling.} What's he covered for, all of it?
  give me the whole list of what work covers me for
  What all facilities like insurance and retirement are there for me?
  {The bank form asks what benefits I have.} What do I put, which ones have I got?
  is there any of the insurance stuff i dont get
  What's in the bundle of benefits for someone like me, going by my record?
  {I might go down to} [22 hours](hours). What happens to all my different covers?
  which of the company plans is sofia allowed in
  run me through my insurances like im five {my last job had none}
  {My son turns 26 soon and it got me thinking.} What benefits have I actually got here?
  does owen get any of the insurance and pension things
  I would like to see all the plans that the company gives to me
  {There's money coming out of my pay for things.} Which benefit plans am I on?
  Tomas wants a rundown of everything he's covered for.
  Sofia has asked HR which benefits she actually qualifies for. Can you list them?
  Pull Jonas's benefits.
  Pull up the full benefits picture for Marcus Doyle.
  Maya's applying for a mortgage. What benefits does she have through us?
  Owen thinks he's missing out. What, if anything, is he eligible for in benefits?
  I'm meeting Jonas about his package. Which plans does he qualify for?
  run through her benefits for me
  What's he covered for, across the board?
  Marino benefits snapshot pls
  What perks and cover am I actually on?
  Give me the lowdown on my benefits.
  Which social benefits stand to me?
  Which are the benefits that I have right?
  Kindly list out all benefits applicable to me.
  wat benifits am i on
  {My wife's been laid off and we're comparing plans.} What benefits have I got?
  {I've used all my holiday and feel hard done by.} Remind me what benefits I get.
  What am I eligible for benefits-wise? {My probation review went fine.}
  If I scale back to [20 hours](hours), which benefits fall away?
  Maya's asking what she'd give up in benefits by going [part-time](type).
  Sofia is weighing [40 hours](hours). What extra benefits would she pick up?
  Lay out Owen's benefits if we bring him on [full-time](type).
  What happens to my benefits package at [17 hours](hours)?
  If I move to Finance, what benefits would I have?
  Jonas might transfer to Sales. Would his benefits be any different?
  Marcus as a [contractor](type): what's left of his benefits?
  [One of my team](other) wants a list of the benefits she's on.
  {Tomas got a letter about his.} Show me my own benefits.
  Has everything kicked in for Tomas, benefits-wise? He's asking.
  Jonas's partner wants to know what he's covered for. List his benefits.
  Itemise what Maya gets in the way of benefits.
  If I swap to a [contractor](type) deal, what benefits do I wave goodbye to?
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
  My husband and I are sitting down {on Sunday} to compare our plans. Which benefits am I eligible for?
  I missed the orientation session because I was sick that day. Can you tell me what benefits I get?
  I'm thinking of dropping to [25 hours](hours) when my course starts {in January}. What benefits would I keep?
  A recruiter approached me {last week} and I want to compare properly. What benefits do I currently have?
  ive been here a while and only ever used {the dental}. what other benefits do i qualify for
  {Priya} said I could go [part-time](type) after the baby. How would that change my benefits?
  I'm coming off my parents' insurance {in November} and have no idea how any of this works. What am I eligible for?
  We're meeting a financial planner and she asked for a list of my work benefits. Can you give me mine?
  I'm an [intern](type) {in Marketing} and nobody has really explained this. Do I get any benefits?
  They've offered to keep me on as a [contractor](type) after I move {to Denver}. Which benefits would I lose?
  Hello, I have recently joined and did not receive any mail regarding this. Kindly tell which benefits are applicable to me.
  my dad needs more care so i might cut back from {40 hours} to [20 hours](hours). what happens to my benefits
  Going through a divorce and need to work out what I've got in my own name. What benefits am I covered by?
  {Jonas} was listing all the things he gets and half of them were news to me. What are my benefits?
  I'll hit [one year](service) soon and heard some things unlock then. Which benefits will I have?
  Open enrollment is coming up {in November} and I want to be ready this time. Show me the benefits I qualify for.
  Tomas has been asking what he's entitled to and I'd like to give him a proper answer. What benefits does he have?
  Maya wants to reduce to [28 hours](hours) to spend more time with her kids. Which benefits would she still be eligible for?
  I have a retention chat with Owen {on Tuesday}. Can you list the benefits he's eligible for?
  We're hoping to bring Sofia on [full-time](type) once {Finance} signs off. What benefits would she get?
  [my new report](other) asked me about this over coffee and i blanked. which benefits does she qualify for
  I'm covering for {Marcus} while he's away and got a question from Jonas. What's he eligible for, benefits-wise?
  Had a bit of a health scare {last month} and it made me think. What cover do I have through work overall?
  I moved teams {in July} and I'm not sure if anything changed. Could you run through my benefits?
  moneys tight and i want to be sure im using everything i can. what benefits am i entitled to
  What benefits am I eligible for?
  which benefits do i get
  Can you list my benefits?
  Tell me about my benefits eligibility.
  do i qualify for benefits
  When do my benefits start?
  What's included in my benefits package?
  What benefits would I have at [30 hours a week](hours)?
  if i go [part time](type) do i still get benefits
  is owen eligible for benefits
  Show me Priya's benefits.
  which benifits can sofia get
  what other benefits would she keep
  Would I lose any other benefits?
  and what benefits does he get
  So which benefits would I be left with?
  how would that affect the rest of my benefits
  OK, what benefits is she eligible for then?
  would his benefits change at [24 hours](hours)
  Thanks. Can I see all of my benefits?
  does he get any benefits at all
  And what would her benefits be as a [contractor](type)?
  would i keep all my benefits if i did that
  Besides {medical}, which benefits does Marcus qualify for?
  Which plan am I enrolled in?
  what tier am i on
  Am I on the PPO or the HMO?
  which health plan did i pick
  What coverage level do I have, single or family?
  remind me what i signed up for at open enrolment
  I can't remember which options I chose when I joined. Can you see?
  my current benefit elections
  What benefits tier does Maya fall under?
  am i on the basic package or the premium one
  The receptionist is asking which insurance plan I'm on.
  which plans is tomas enrolled in
  Please tell me under which scheme I am registered.
  did i go for the high deductible option
  Is my cover employee-only or employee plus spouse?
  whats my benefits package called
  Show me everything I'm enrolled in.
  am i signed up to anything benefits wise
  Which level of cover have I got at the moment?
  in which plan of insurance i am
  {Owen's on the top tier}. Which one am I on?
  do i have the full benefits tier or the partial one
  What tier would I be in at [25 hours](hours)?
  my enrolment status for benefits
  My wife and I are comparing employers' insurance, so which plans do I hold here?
  what plan did they put me on by default
  Which benefits band am I in as a [part-time](type) employee?
  is sofia on the standard plan or the enhanced
  Could you look up which schemes I'm a member of?
  what am i actually enrolled in this year
  my bens?
  all benfits i qualify 4
  maya benefits list
  wat covrage do i hv overall
  bens if [pt](type)
  tomas elig 4 wich plans
  @ [22 hrs](hours) wat bens do i keep
  To which benefits I have right?
  What all benefits I am getting
  I can enjoy which welfare
  What enters in my social package
  Jonas which prestations he has
  If I pass to [contractor](type), what benefits stay with me
  {I entered in August}, which insurances already I have
  Tell me the advantages all which I deserve it
counter_examples:
  policy: |
    what benefits does the company offer
    Do interns get benefits?
    how do i change my benefits
    is there a gym perk
    Who do I contact about benefits?
    what happens to benefits when someone leaves
    I missed it {last year}. When is open enrollment for benefits?
    A candidate asked me this. What benefits does the company offer part-timers?
    what happens to benefits when someone leaves the company
    what is the difference between the plan tiers
    How do I switch plans?
  benefit: |
    do my benefits include dental
    Is the 401k match one of Maya's benefits?
    am i eligible for the vision benefit
    I've been reading about the benefits and got confused. Am I eligible for dental?
    would she keep her vision benefit
  other_task: |
    sign me up for all the benefits
    put me on the family tier
  people_list: |
    which of my reports are benefits eligible
    who on my team isn't eligible for benefits yet
  personal_pay: |
    what's jonas's total comp including benefits
  list_documents: |
    do you have a benefits guide among your documents
  help: |
    what can i get from you
  off_topic: |
    what are the benefits of green tea
