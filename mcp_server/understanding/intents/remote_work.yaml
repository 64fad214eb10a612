label: Check who may work remotely
tool: check_remote_work
takes: [person, arrangement, start, what_if]
or_policy: true
terms:
  arrangement:
    remote: [remote|remotely|wfh, from home]
    hybrid: [hybrid, N|one|two|three|four|some|few|couple of? day|days ... home|office|remote|remotely|wfh]
  plan_closed:
    closed:
      - pip is|was|were|has|had|gets|got? been? closed|closes|ended|ends|over|finished|finishes|done|lifted|completed
      - improvement|my|his|her|the|that plan is|was|were|has|had|gets|got? been? closed|closes|ended|ends|over|finished|finishes|done|lifted|completed
      - off|finish|finished|complete|completed|pass|passed|without the|my|his|her|a|an performance? improvement? pip|plan
      - wasnt|werent on the|my|his|her|a|an performance? improvement? pip|plan

examples: |
  I'm sick of the subway. Can I be one of those people who never come in?
  can I stop coming to the building and just do my job from my apartment every day
  could i quit travelling in and do all my work at my kitchen table the whole week
  Is Tomas allowed to never set foot in the office and just log on from his house?
  and some days home some days office, that one I can do now?
  not even a couple days a week at home?
  And once my improvement plan is closed, would full remote be open to me?
  Suppose Kevin [ends up on a PIP](unknown). Could he still switch to fully remote?
  Say Owen [gets put on an improvement plan](unknown). Is working from home full time still open to him?
  If Maya [were placed on a performance plan](unknown), would she qualify for hybrid?
  Suppose my improvement plan was closed out. Could I go fully remote then?
  {Sick of the commute.} Can I switch to working from home full time?
  pretend tomas is already past his [six months](service). any other blocker to him going fully remote?
  imagine maya had done [a year](service) with us. would anything else stop her working from home
  assume owen has his [9 months](service) in, is something still in the way of remote for him
  pretend Tomas had started back in January, would full remote be open to him now
  imagine Maya joined us last November, could she work from home full time today
  say Owen's first day had been in February, does he qualify to go remote
  {I'm tired of the commute.} Am I allowed to become one of those people who never come in?
  once my improvement plan is closed out, could I go fully remote?
  Hypothetically, if Marcus Doyle weren't on a plan, would a fully remote request go through?
  Could I move to three days in, two at home?
  and fully remote?
  what about working from home full time, do I qualify?
  and am I there yet for hybrid?
  what about the half and half thing, some days home some days in
  when i hit my [6 months](service) could i go work from home all the time
  once ive done [a year](service) here am i allowed to be at home every day
  after i reach [9 months](service) is permanent wfh open to me
  what can I tell him about hybrid, is he OK for that
  what about some days home some days office
  from which date i am permitted to be 100% remote
  when i can start fully remote
  {The commute is killing me.} Can I switch to fully remote?
  {Two hours on I-35 again.} Could I go hybrid?
  {This open plan is a zoo.} Do I qualify to work from home for good?
  {Sick of paying for parking.} Am I eligible for remote?
  {I come in just to sit on Zoom.} Can I stop coming in and go remote?
  {The Luas was jammed again.} Would I be let go hybrid?
  Have I been here long enough to go remote?
  {Always this traffic jam.} May I change into the full home office?
  {Daily three hours I am wasting in travel.} Can I shift to permanent WFH?
  {ugh mondays} can i go hybrid
  {I can't more with the metro.} I can pass to remote?
  {Nobody on my team even sits here.} Is fully remote an option for me?
  {Daycare shuts at five, it's a nightmare.} Could I do two days a week from home?
  Does my improvement plan block me from going remote?
  {Jonas got it and he's newer than me.} Can I have remote too?
  {Gas is four bucks a gallon.} Am I cleared to work from home full time?
  {Fed up of hot-desking.} Would I get a yes if I asked to go remote?
  me, hybrid, possible?
  {The air con's broken for the third week.} Can I move to home working?
  {My rent's gone through the roof.} Could I be fully remote from January?
  {I'm tired of make two hours of bus.} Can I do smart working always, from home?
  With [seven months](service) in, can I switch to remote?
  {Priya keeps dodging the question.} Am I allowed hybrid or not?
  {I get nothing done in here.} Can I ditch the office and be remote?
  {Trains on strike yet again.} Do I meet the bar for fully remote?
  Would I still be OK for hybrid on [20 hours](hours)?
  {Winter driving terrifies me.} Can I become a remote employee by December 1?
  {so done w this office} am i elig for wfh
  {Five days in is brutal.} Can I drop to three days in the office?
  {Everyone else seems to be at home.} Is there anything in my record against going remote?
  {The office is loud like a fair.} I already have right to home office integral?
  {I was promised flexibility at interview.} Can I actually go hybrid?
  {My back hates these chairs.} Could I swap to working remotely?
  {Not to moan, but it's a 60-mile round trip.} Am I a candidate for remote?
  Can I flip from hybrid to fully remote?
  {Missed bedtime four nights running.} Is hybrid open to me?
  {It nerves me, the daily pendling.} Fulfil I the conditions for remote?
  {Badge-swipe tracking is insulting.} Can I just go remote?
  As a [contractor](type), could I work fully remote?
  {I've had it with this place's coffee.} When can I start working from home permanently?
  {Reaching office itself is a headache.} Am I fulfilling the eligibility for hybrid mode?
  {They've moved my desk next to the loos.} Any hope of me going remote?
  can i personally wfh full time
  {I spend a grand a year on tolls.} Would I pass the check for remote?
  {My whole team's in Dublin anyway.} Can I go home-based?
  {Honestly I'm close to quitting.} Could I be made remote?
  {Every day atasco.} Can I change to the hybrid model?
  Am I too new for hybrid? {The drive's wearing thin.}
  {Caught my third cold from that office.} Tell me if I can go fully remote.
  {Rant over.} So can I switch to hybrid next month?
  Marcus {is sick of the subway and says so daily.} He wants to go fully remote. What do I tell him?
  Maya {has found a house two hours out of town.} Any reason I should refuse her permanent work from home?
  Tomas {has no car and the bus takes forever.} Can I let him go fully remote?
  Sofia {does the school run on her own now.} Am I able to offer her hybrid?
  Jonas {says he takes more calls without the office racket.} Would I be allowed to make him a remote employee?
  Owen {is being told to come in by someone in Facilities.} Do I tell him he's eligible for remote work?
  {I'm losing desks in the office move.} Can I switch Maya to fully remote from November 2?
  marcus {has a new puppy n wont shut up}, wants hybrid, do i say yes
  Tomas {pays $300 a month in parking and is fed up.} When can I tell him he qualifies for full remote?
  Sofia {lives far and the train does always delay.} She asks me the smart working full remote. I can concede it?
  Jonas {has built himself a work room in the cellar.} May I allow him permanently home office?
  Maya {is having to look after her in-laws.} Kindly advise if I can grant her permanent WFH.
  Doyle {has appealed to HR after his boss said no.} Do I uphold that, or is he eligible to work remotely?
  Tomas {concentrates better at home, you can see it in his commits.} Is hybrid something I can agree to for him?
  Sofia {has another offer that's all remote and I want to keep her.} Can I match it and let her work from home for good?
  Marcus {is on an improvement plan, which complicates things.} Must I say no to him going remote?
  Jonas {is giving up his flat at Christmas.} Could I have him fully remote starting January 4?
  Maya {barely sees anyone when she does come in.} Is there anything in my way if I make her remote?
  Owen {misses having people around, he says.} What's my answer to him on hybrid?
  Rodriguez {is a flight risk, per my last skip-level.} Full remote for her: can I pull that lever?
  Tomas {is with a small baby of the sister at home, helping.} I can liberate him for home office all the days?
  Sofia {did her ankle in and has discovered she likes her sofa.} Am I within the rules to let her stay remote permanently?
  Marcus {put it to me as an ultimatum, the cheek.} Do I have to let him go hybrid?
  Jonas {has been with us nearly a year and never late.} I'd like to reward him with remote status. Will I be overruled?
  Maya {brought it up again over coffee on Thursday.} Should I tell her she qualifies to work from home full stop?
  {Maya's gone fully remote and I've no one to sit with.} Can I go remote as well?
  {Marcus was turned down, I heard.} Would I be eligible to work from home permanently?
  {Priya doesn't mind where I sit.} Do I qualify for hybrid?
  {jonas used to give me a lift but hes moved} can i wfh for good
  {Owen's never set foot in the office.} Am I allowed to be fully remote?
  Could I switch to hybrid from November 2? {Sofia would take my desk.}
  {Tomas types like a jackhammer and I can't think.} May I become a remote employee?
  {Sofia makes home office and is very content.} Is it possible also for me, permanently?
  {I've let Maya and Tomas both go hybrid.} Am I eligible for it myself?
  {Marcus says you need a year in first.} Can I apply for full remote yet?
  Once I've done my [six months](service) or whatever, can I go fully remote?
  Say I'm [a year](service) in, near enough. Would I qualify to work from home for good?
  {The commute is doing my head in.} With only about [four months](service) here, could I go remote?
  if i was on like [20 hrs](hours) cd i still be hybrid
  After I've stuck around [seven months](service), is full remote open to me?
  If Tomas had a good [eight months](service) behind him, could he be remote?
  With approximately [5 months](service) in the company, may I already permanently home office make?
  Supposing I cut back to [25 hours](hours), ish, am I still eligible for remote work?
  Pretend I'm [half a year](service) into the job. Fully remote, yes or no?
  Being a newbie of [ten weeks](service), would I be allowed hybrid?
  am i allowed to do my job from my kitchen every day? {parking costs me $12 a day}
  {The bus takes two hours.} Could I stop coming to the office and work from home for good?
  can i do some days at home and some days in the building, {my dad needs someone around}
  Would they let me work from my house all the time?
  {I'm not after a day off, I'd still be working.} Am I allowed to be a work-from-home person?
  is half home half office something i can have
  Can I make always home office?
  {Gas is costing me $300 a month.} Can I just work from home permanently?
  do i have to keep coming in or could i be one of the stay at home workers {half my team is in Dublin anyway}
  Have I been here long enough to work from home full time?
  cn i wrk frm my flat all wk evry wk
  {Tomas asked me and I'm new at this.} Is he allowed to work from home all the time?
  could marcus do his job from his sofa permanently
  It is permitted for me to work from my house all the days?
  {My dog cries when I leave.} Could I be let do the mixed thing, three days in the office?
  starting november 2 could i work from home for good
  Is permanent work from home possible in my case, please tell
  {We're moving out to the countryside, same state.} Would I be allowed to never come in and work from there?
  can jonas split his week between home and the office
  If I'd been here [8 months](service), could I work from home every day?
  {I've got a desk and good internet.} Am I one of the people allowed to work remote?
  id like to give up my desk and work at home, can i? {i came back from vacation and cant face the train}
  Would anything on my file stop me working from home for good?
  {My maternity leave ended last month.} Can I do part of each week from home from now on?
  is the no office at all way of working open to me
  Could Sofia be an at-home worker?
  can i be on the computer from home instead of driving in, like always
  {Everyone else on my row seems to do it.} May I do the part home, part office week too?
  [A chap who works for me](other) wants to work from his house permanently, is he allowed?
  I can stay in smart working all the week, for always?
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
