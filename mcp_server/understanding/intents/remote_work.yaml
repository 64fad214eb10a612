examples: |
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
  work_abroad: |
    can i work remotely from portugal
    Is Maya eligible to be remote in Mexico for a month?
    wfh from overseas for 2 weeks ok?
  profile: |
    is jonas remote or in an office
    What's my work mode listed as?
    does she currently work hybrid
  figures: |
    how many employees are fully remote
    attrition for hybrid vs remote staff
    What share of Engineering works remotely?
  people_list: |
    who on my team is eligible for remote work
    Which people in Sales are hybrid?
  alter_records: |
    change owen's work mode to remote in the system
  expense: |
    can i claim a $180 chair for working from home
  open_ticket: |
    raise a ticket, [my remote work application has had no reply](text)
  benefit: |
    would i keep my medical if i went remote
