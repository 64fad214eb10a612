label: Check who may work remotely
tool: check_remote_work
takes: [person, arrangement, start, what_if]
or_policy: true
terms:
  arrangement:
    remote: [remote|remotely|wfh, from home]
    hybrid: [hybrid, 3|three days ... office, 2|two days a? week? at|from home]

examples: |
  Marcus has asked me to let him go fully remote. Is he eligible?
  Tomas is fed up with the traffic. Could he work from home full stop?
  Jonas wrote to HR about giving up his desk for good. Does he qualify for remote?
  Sofia wants a hybrid pattern. Anything in her way?
  Check Maya's eligibility for permanent WFH.
  Pull up whether Doyle qualifies for hybrid.
  Run Tomas for fully remote from 1 December.
  Maya's partner got a job two hours away. She's asking to be home-based. Can she?
  I'd hate to lose Jonas over the commute. Can I offer him fully remote?
  Is he allowed to ditch the office altogether?
  She'd like three days in the office and the rest at home. Does she qualify?
  Silva full remote eligible?
  Can I knock the commute on the head and work from home for good?
  Would I be let go hybrid?
  May I make permanently home office?
  Can I do smart working all the days, from my house?
  I can pass to telework at 100%?
  Am I eligible for availing permanent work from home?
  cud i go fuly remote
  {My train fare's gone up to $300 a month and I can't expense it.} Do I qualify for remote?
  {Coming back from maternity leave soon.} Am I eligible for hybrid?
  Could I be fully remote? {Same town, I'm not off to Spain or anything.}
  {I keep burning PTO just to wait in for deliveries.} Can I go hybrid?
  {Sofia's at home most of the week.} Am I allowed to be too, permanently?
  If I moved to Customer Support, could I be fully remote?
  Marcus asks if a transfer to Marketing would let him work remotely.
  Suppose I join Operations. Would hybrid still be open to me?
  If I cut down to [20 hours](hours), am I still eligible to work from home?
  Would Owen qualify for remote as a [full-time](type) employee?
  When Tomas hits [six months](service), can he go remote?
  As an [intern](type), could I do hybrid?
  [Someone who reports to me](other) wants to go remote. Is she eligible?
  Jonas wants to work from home [just during school holidays](unknown). Can he?
  How soon could Tomas be home-based? He brings it up every week.
  Sofia's done her knee in and stairs are a struggle. Does she meet the bar for fully remote?
  Can I start working remotely on 4 January? {The lease on my city flat is up.}
  Owen's asked for it to be official. Is he eligible for fully remote?
  If I took the Finance role, could I do it from home permanently?
  {My hotel bills for office weeks are silly.} Would I be approved for full remote?
  Tomas put hybrid on his wish list. Can he have it?
  Suppose Jonas applies for fully remote on 1 March, will it be allowed?
  if Maya asks to go remote from 4 January is it a yes
  Tomas wants to switch to hybrid on 16 November, allowed or not
  would a remote application dated 7 December go through for him
  Am I eligible to work fully remote?
  can i go hybrid
  wfh eligibility for me
  I'd like to stop coming into the office altogether. Is that open to me?
  do i qualify for remote work
  My commute has gone up to ninety minutes each way since we moved and it's killing me. Could I switch to working from home?
  is my role one that can be done remotely
  Would I be allowed to do a couple of days a week at home?
  can i wrok from home permanantly
  Kindly confirm if I am eligible for permanent WFH.
  full remote, me, possible?
  {Jonas is fully remote}, can I be too?
  i want make my job from the house always, i can?
  Hi, wondering whether a hybrid arrangement is something I could get. Thanks!
  when will i be eligible to go remote
  If I dropped to [24 hours](hours) could I still work remotely?
  i've been here [4 months](service), is that long enough for me to go remote
  Would I qualify for hybrid as a [part-time](type) employee?
  We've a baby due {in January} and I'd love to be home-based from here on. Do I meet the criteria?
  any chance of me ditching the office
  Do I have to be on site or can I work remotely?
  reckon i could swap to home working full stop
  Is telecommuting an option in my position?
  {Priya told me} to check whether I tick the boxes for remote status
  check if i meet the remote work requirements
  I'm {in the Austin office} now and want to become a remote employee.
  am i stuck in the office or can i do hybrid
  Could I split my week between home and the office?
  once i hit [1 year](service) can i go fully remote
  What work arrangements do I qualify for, remote or hybrid?
  hybrid ok for me?
  My landlord's selling up and everything I can afford is miles out, so I need to know if going remote is even possible for someone in my job.
  if i went from {full-time} to [contractor](type) could i still wfh
  Is there anything that disqualifies me from home working?
  can i be 100% remote
  Sorry if this is a daft question, but am I entitled to work from home?
  i get way more done at home tbh, can i make it official
  Does being on an improvement plan stop me from going remote?
  eligible for telework?
  Can I work from home [only in the mornings](unknown)?
  could i go remote [for medical reasons](unknown)
  I was hired as on-site. Can I change to hybrid now?
  Say I had [6 months](service) in, would remote be approved for me?
  pls check can i avail work from home option
  Have I been here long enough to work remotely?
  i dont want to come in anymore, can i
  Would my application for fully remote status go through?
  not hybrid, fully remote. do I qualify
  Good afternoon, I should like to know if I may be based at home rather than at the office.
  remote elegibility check
  at [30 hours a week](hours) am i still ok for hybrid
  Half my team is never in and I'm sat here on Zoom on my own. Can I just work from home too?
  I'm an [intern](type), can I do my job remotely?
  can i give up my desk and be home based
  Am I allowed a flexible home/office setup?
  {My manager in Denver} says it's up to HR whether I can be remote. So can I?
  would i be able to move to a remote contract
  how soon could i start working hybrid
  Is WFH on the table for me
  just passed probation, can i work from home now
  Will I qualify for remote work by December 1?
  can i keep my job but do it from home
  thanks. one more, am i remote eligible
  Is Maya eligible for fully remote work?
  can jonas go hybrid
  Tomas has asked to work from home permanently. Does he qualify?
  is she allowed to be remote
  owen wfh eligible?
  He's got a long drive and wants to come in less. Can he move to hybrid?
  Please check Sofia Marino against the remote work criteria.
  would marcus still qualify for remote on [20 hours](hours)
  If she had [2 years](service) with us, could she go fully remote?
  {not Owen,} Tomas, can he work from home
  Can [one of my reports](other) switch to remote?
  E-1041 remote eligibility
  I don't want to lose Priya and she's hinted she'd stay if she could be home-based. Is that something I can offer her?
  when does he become eligible for hybrid
  Are Maya and Owen both able to go remote?
  does doyle's role allow working from home
  {Marcus asked me} if Sofia can be made fully remote
  Weber is moving to [part-time](type). Can he keep working remotely?
  has she been here long enough for wfh
  Any reason I couldn't approve Silva for a hybrid schedule?
  can [my teammate](other) work remote full stop
  Could Tomas work remotely if we converted him from {contractor} to [full-time](type)?
  hi is possible for Owen to working from home always
  She wants out of {the New York office} and into a remote setup. Eligible?
  does jonas have to be in the office or can he telecommute
  Looking at Rodriguez's request for permanent home working, does she meet the bar?
  would he qualify for remote as an [intern](type)
  sofia hybrid yes or no
  Is remote an option for Marcus at all?
  can she go remote with [18 months](service) of service
  Owen Park would like to be home three days and in the office two. Is he eligible?
  tell me if priya qualifys for remote working
  We're moving further out {in November} and the commute will be {90 minutes} each way. Am I eligible to work fully remote?
  My son starts school {next month} and I need to do pickups. Could I switch to a hybrid schedule?
  {Jonas} went fully remote {last year} and seems to love it. Do I qualify as well?
  parking downtown is costing me {$250 a month} and im sick of it. can i work from home permanently
  My partner got a job {in Seattle} and we'd like to move together. Would I be allowed to go remote?
  I've been coming into {the Austin office} every day, but nobody on my team is even there. Can I be remote?
  My mother is moving in with us and will need someone around during the day. Am I eligible for remote work?
  I asked {Priya} {on Tuesday} and she wasn't sure of the rules. Does my role qualify for hybrid working?
  we just got a puppy and i hate leaving him all day. am i allowed to work from home a couple of days a week
  The train line is closing for repairs {from January} and the buses take forever. Could I move to home working?
  I'm coming back from {maternity leave} soon and trying to plan childcare. Is hybrid an option for me?
  Hi, I've been here [8 months](service) and things are going well. Am I able to apply for fully remote now?
  I'm an [intern](type) and my lease {in Denver} is running out. Can I work remotely?
  Our landlord is selling and we can't afford anything near the office. I'd like to know if I'm eligible to become a remote employee.
  the open plan office is so loud i cant get anything done. do i qualify to wfh full time
  Respected team, I have shifted to a new house which is very far from office. Please confirm whether I am eligible for work from home.
  I was told at my interview {in March} that remote might be possible later. Am I eligible yet?
  I'm thinking of dropping to [24 hours](hours) when my course starts {in January}. Would I still qualify for remote work?
  My car died and a new one would be {$15,000} I don't have. Is there any way I'm eligible to work from home going forward?
  I moved over from {Customer Support} where we had to be on site. Can I work hybrid in my current job?
  Got a bad back and the drive in is doing my head in. Am I right to go fully remote?
  I have a meeting with my manager {on Thursday} and want to go in prepared. Do I meet the requirements for full-time remote?
  my wife is going back to work {in october} and one of us has to be near the daycare. could i go hybrid
  We've put an offer on a house {two hours} away. Before we sign, can you check that I'm eligible for remote?
  I'm a [contractor](type) and they've been asking me to come in more. Am I allowed to work remotely?
  All of my customers are on video calls anyway and I hardly see anyone in person. Could my position be made remote?
  Maya mentioned in our 1:1 {on Friday} that she wants to move closer to her parents. Is she eligible for fully remote?
  Owen has another offer and says flexibility is the main thing. Can he work remotely?
  We're losing desks {in the Dublin office} {next quarter}. Would Sofia qualify to work from home?
  tomas only started recently but hes already asking about wfh. is he eligible
  {Marcus} asked me to look into this while he's away. Can Jonas move to a hybrid arrangement?
  [One of my reports](other) has a new baby and a long drive. Is she allowed to go fully remote?
  I'd like to keep Priya, and she's relocating {in December}. Does she meet the criteria for remote work?
  He's had a rough {few months} and thinks he'd focus better at home. Is Marcus eligible to be remote?
  We're planning to make Tomas [full-time](type) {after the budget review in November}. Would he be able to work remotely then?
  I said no {last year} because she was so new. Would Sofia be eligible for hybrid now?
  my team is spread across {New York and Dublin} so i sit on zoom all day anyway. can i just be remote
  I don't want to go {abroad} or anything, just stay at my own house. Am I eligible for remote work?
  I did {three years} remote at my last company and really miss it. Is that something I could do here?
  Things at home have changed and getting to the office every day is getting hard. What remote or hybrid options do I qualify for?
  Can I work remotely?
  am i eligible for remote work
  Can I work from home full time?
  Do I qualify for hybrid?
  i'd like to go fully remote, can i
  Is remote work an option for me?
  Am I allowed to work from home?
  could i switch to remote permanently
  Can I do three days at home and two in the office?
  When will I be eligible to work remotely?
  is my job eligible for hybrid work
  Please check if I can become a remote worker.
  can i wfh on a regular basis
  Would I qualify for remote work with [4 months](service) of service?
  If I were [part-time](type), could I work from home?
  am i elligible to work remotly
  Can Maya work fully remote?
  is jonas eligible for hybrid
  Does Owen qualify for remote work?
  Could Sofia work from home permanently?
  Tomas wants to go remote. Is he eligible?
  can [my new hire](other) work hybrid
  Is Marcus Doyle able to switch to remote working?
  would she be eligible for remote too
  ok so can i at least do hybrid
  Could he still work remotely at [20 hours](hours)?
  and is she allowed to work from home
  Would I be able to go remote once I've been here [a year](service)?
  so when could he go fully remote
  Does that mean I can work from home?
  would i still be able to work remotely if i did that
  What about hybrid, does she qualify for that?
  if he was [full-time](type) would he be eligible for remote
  Thanks. Am I eligible for fully remote as well?
  then can owen be remote or not
  Would that stop her from working remotely?
  as a [contractor](type) could i still wfh
  And would Priya qualify for a hybrid schedule?
  is he eligible for remote yet
  Not hybrid, I meant fully remote. Can I?
  me fully remote poss?
  hybrid elig?
  perm wfh 4 me y/n
  cn i go 100% remote
  maya remote eligble?
  tomas hybrid ok?
  ofc -> remote, do i qualify
  wfh 2 days/wk allowed 4 me
  my role ok for full wfh?
  jonas no more ofc, elig?
  {lease ends nov} full remote option 4 me?
  {owen is remote} me too?
  [my report](other) elig 4 hybrid
  remote elig if [pt](type)?
  me full wfh aftr [1 yr](service)?
  @ [20 hrs](hours)/wk still hybrid elig
  sofia as [contractor](type) remote ok?
  I can work always from my house?
  I have right to telework total
  Is possible for me pass to modality hybrid
  Am I eligible for permanent work from home, kindly confirm
  I can or cannot every day at home work
  May I go fully on distance, I am fitting to conditions?
  Is it right for me to work from the home without coming to office
  Maya complies the requisites for be 100% remote?
  Tomas his position can hybrid or not
  Office is very far from my place, I am qualifying for hybrid?
  Marcus can to leave of coming presential?
  {My husband got job in Denver}, I could stay in home office definitive?
  [A boy from my team](other) is apt for remote?
  When I will have [6 months](service) in firm, I can be remote?
  If I turn [part-time](type) I continue with right to hybrid?
  Suppose Jonas completes [2 years](service), full remote he will get?
  I change to [30 hour](hours) after, still can remote work?
  Being [intern](type) I could make home office always?
counter_examples:
  policy: |
    what's the remote work policy
    How many days a week do hybrid staff have to come in?
    can part-timers work from home
    Is there a stipend for my home office?
    what are core hours when working remotely
    How do I apply for a remote arrangement?
    who approves wfh requests
    my boiler broke, who do i tell that im working from home today
    I'm setting up a desk in my spare room. Is there a home office stipend?
    how many days a week do hybrid staff have to come in
    My manager said to put it in writing. What's the process for requesting remote work?
  work_abroad: |
    can i work remotely from portugal
    Is Maya eligible to be remote in Mexico for a month?
    wfh from overseas for 2 weeks ok?
    My parents are getting older and I'd like to be there more. Can I work remotely from Spain for a month?
    could she work remotely from canada instead
  profile: |
    is jonas remote or in an office
    What's my work mode listed as?
    does she currently work hybrid
    I never see Owen in the office. Is he listed as remote or hybrid?
  figures: |
    how many employees are fully remote
    attrition for hybrid vs remote staff
    What share of Engineering works remotely?
  people_list: |
    who on my team is eligible for remote work
    Which people in Sales are hybrid?
    which of my reports could go fully remote
  alter_records: |
    change owen's work mode to remote in the system
  expense: |
    can i claim a $180 chair for working from home
  open_ticket: |
    raise a ticket, [my remote work application has had no reply](text)
  benefit: |
    would i keep my medical if i went remote
