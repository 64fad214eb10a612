label: Check eligibility for the benefit
tool: check_benefit
takes: [person, benefit, "on", what_if]
needs: [benefits]
continues: [allowance]
or_policy: true
beyond:
  policy: [i|he|she leave ... lose|keep, really mine, when ... ... stop|end|ends|stops|run, vest|vests|vested|vesting|cobra, i|he|she quit|resign|resigned|retire|quits|resigns]

examples: |
  {insurance guy is asking} if I have short term disability through work, do I
  {mortgage lady wants to know} whether the company gives me long term disability, does it
  {the form at the clinic asks} am I covered for vision by my job, so am I
  what about the doctor insurance thing, can I get that
  and that plan that pays for hospital visits, is it open to me
  how about the whatsit that covers seeing a physician, am I allowed on it
  the thing where the company puts money in for when i am old, do i have the right to it already?
  that saving for the pension age where the firm adds something, it counts for me by now?
  am i yet permitted in the plan where employer pays extra for my old days
  thinking about doing only [16 hrs a week](hours) {for school}. do i get to keep the doctor coverage
  might cut down to [18 hours](hours) {to look after my mom}, would the insurance for hospital visits stay
  {night classes start soon} so i may go to [22 hrs weekly](hours). am i still covered for seeing a doctor
  Would I still have the insurance that pays part of my wages when I'm too ill to work?
  Do I hang on to the cover that replaces some of my salary if sickness keeps me home?
  Is the plan that sends a share of your pay while you're laid up something I'd keep?
  {Eric offered} to bump me to [32 hours](hours). Would that get me long term disability?
  do [contractors](type) get the 401k match?
  {If I get hurt and can't work for a couple months} there's some insurance that pays part of your wages, right? Do I have that one?
  There's a cover that keeps some pay coming {when you're laid up for a few weeks}, isn't there? Am I on it?
  {say Maya breaks a leg and is out six weeks}, does she have the insurance that replaces some of her salary
  if I shrink down to [15 hours](hours), does my family lose the doctor coverage? would I still qualify
  say i slim my week to [18 hours](hours), do the kids still get their doctor visits insured through me
  If Jonas cuts back to [22 hours](hours), is the hospital cover gone for him and his wife? Would he be eligible?
  would i keep medical
  say they hired me properly at [40h](hours) as an [employee](type), would the 401k match kick in
  if i got taken on as real [full-time](type) staff doing [38 hours](hours), does dental start for me
  suppose we made Owen a proper [employee](type) on [32h](hours), would he get the retirement match
  do i get short term disability
  am i covered for long term disability
  does Sofia have the short-term disability plan
  she's now saying [16 hours](hours). medical again please
  he's changed his mind to [22 hours](hours). check dental once more
  latest from Maya is [18 hours](hours), redo vision for me
  {I started at the end of June.} From what date can I get into the pension?
  {My first day was in early August.} When am I let into the retirement plan?
  {Joined mid-May.} How soon may I sign up for the pension scheme?
  i can have dental already?
  {Eric floated} bumping me to [32 hours](hours). Would that get me short-term disability?
  {Priya suggested} raising me to [30 hours](hours). Does long-term disability come with that?
  {There's talk from Marcus} of putting me on [35 hours](hours), would I then have vision cover?
  {eric floated} bumping me to [32 hours](hours). would that get me short term disability
  {sofia mentioned} upping my week to [34 hours](hours), does that unlock life insurance
  {owen's idea is} i move up to [31 hours](hours). enough for long term disability
  thinking of cutting back to [25 hrs](hours) a week. do i lose my doctor coverage
  might drop down to [20 hours](hours), does my insurance for seeing the doctor go away
  if i scale to [28 hrs](hours) are my hospital and gp visits still covered
  would they still chip in on my 401k at that many hours
  does the company keep topping up my retirement on that schedule
  with a week that short do i still get their bit toward my 401k
  is the company putting money in my retirement thing yet or am i too new
  Aaron floated going down to [24 hours](hours) {to look after his dad}. Would he lose disability cover?
  Sofia's mulling [20 hours a week](hours) {while her twins are small}. Does her life insurance go?
  If Kevin cut back to [28 hours](hours) {for his studies}, is he still in the long-term disability plan?
  do i have the one that pays you if your hurt and cant work for a couple months
  am i covered by that thing that keeps money coming in when your laid up for a few weeks
  have i got the insurance that replaces wages if i break a leg and im out a while
  do I qualify for the glasses and eye doctor plan with the few hours I work
  is my short week enough to get me the cover for contacts and eye tests
  am I in for the teeth plan given how little I'm scheduled
  are my teeth covered
  might go to [16 hours](hours) {after xmas}. glasses still covered or not
  thinking of [18 hrs](hours) a week {once school starts}. do i keep the eye cover
  if im down to [21 hours](hours) {for my course} are my contacts still paid for, yes or no
  does owen park get the 401k top up
  is the firm chipping in to maya rodriguez's retirement pot
  has tomas silva got the extra 401k money from us
  {Comparing this gig with a perm offer elsewhere.} Do I get dental here?
  do i qualify for the 401k match
  does the company put its own money in my retirement account yet or am i too new
  have i been here long enough for work to add to my old age savings
  is my employer paying into my pension pot already or do i still have to wait
  health insurance?
  medical cover for me?
  dental, do i get that?
  I am booking the dentist. I am already eligible for dental?
  and health insurance in that case?
  I send an invoice every month, do I get the doctor insurance like the others
  I bill by the day, am I covered for going to the hospital same as the staff
  I'm paid through my own firm, is the plan for seeing a doctor for me too
  cutting back to two days ([16h](hours)) {after christmas} maybe. does vision go away
  might drop to mornings only ([18h](hours)) {once the baby's here}. is dental gone then
  thinking of three short shifts, [15 hrs](hours), {when uni starts}. would medical disappear
  Marcus isn't eligible for the match, is he?
  does Priya qualify for dental
  {The broker's in on Thursday.} Can Marcus get on the medical plan?
  is she entitled to vision cover
  Raman, LTD eligible or not
  Has Marcus right to the health insurance?
  Does Sofia miss out on short-term disability?
  {I've signed off all the leave already.} Is Tomas good for the 401k match?
  Please confirm whether Priya can avail the dental benefit
  is he shut out of medical
  from what date does Tomas qualify for the match
  When does he become eligible for dental? {He keeps pestering me.}
  Am I in line for the 401k match?
  do I qualify for the company match yet
  {Root canal on Tuesday, lucky me.} Am I eligible for dental?
  Can I get on the medical plan?
  {I'm handing in my notice soon.} Am I eligible for vision today?
  is short term disability open to me
  Does Sofia qualify for long-term disability?
  {Need new specs.} Do I get the vision plan?
  Have I right to the health insurance?
  am i elig for the match
  Is Tomas far enough in to get the 401k match?
  {Baby's due in March.} Am I entitled to medical cover?
  Would I still get dental on [22 hours](hours)?
  Kindly confirm I am eligible for the mediclaim, the medical plan.
  Does Owen get health coverage?
  {My adviser was on about vesting.} Do I even qualify for the 401k match?
  Stands me the dental insurance to?
  can i sign up for vision or am i too new
  {Back surgery in November.} Am I covered by short-term disability?
  Weber: medical, eligible?
  Would I get the match as a [contractor](type)?
  {Never mind what it costs.} Can I have dental?
  is the health plan something I'm allowed to join
  Do I make the cut for long-term disability?
  {The wife's losing her insurance.} Am I eligible for ours? Medical, I mean.
  Is Marcus entitled to the 401k match?
  I already can use the dental plan?
  {Recruiter keeps ringing me.} Am I eligible for the match here?
  do i get medical at [18 hours](hours) a week
  Has Jonas served long enough for vision?
  Am I good for disability cover, the short-term one?
  {Premiums look steep.} Does Maya qualify for medical anyway?
  From when am I eligible for the 401k match?
  dental, am I in or out
  {Retiring in a couple of years.} Do I currently qualify for the health plan?
  Can Sofia have the match on her hours?
  Me corresponds the vision insurance?
  am i allowd helth insurance yet
  {Kid needs braces.} Is dental available to me?
  If I dropped to [part-time](type), would I be eligible for long-term disability?
  Do I tick the boxes for the employer match?
  Will Tomas be eligible for medical by October 1?
  {HR mentioned COBRA to a mate of mine.} Am I eligible for medical myself?
  Check I qualify for vision, would you?
  Is the 401k match applicable to me?
  {Did my knee in at five-a-side.} Do I qualify for short-term disability?
  Silva good for dental y/n
  Am I someone who can get the health plan?
  {I put in two grand so far.} Am I entitled to the match?
  Could Owen get vision if he went [full-time](type)?
  Tomas {cracked a molar on a pretzel at lunch.} Can I tell him he's covered for dental?
  Sofia {has been squinting at her screen for weeks.} Do I tell her she has vision cover?
  Owen {broke his wrist at the weekend and rang me from urgent care.} What do I say, is he on our medical plan?
  Jonas {has started reading finance blogs.} Am I right to tell him he gets the 401k match?
  Maya {has surgery coming up and is fretting about rent.} Can I assure her she has short-term disability?
  Marcus {had a health scare and is getting his affairs in order.} What do I tell him about whether he has long-term disability?
  Sofia {wants more time with her mum and} asked me for [18 hours](hours) a week. Would I be costing her the health insurance?
  {I'm finishing a new-hire checklist, late as usual.} What date do I put for Tomas's 401(k) match starting?
  owen {keeps on at me abt his teeth}, do i tell him he gets dental or not
  Jonas {got a bill for $600 and stormed into my office.} Should I be telling him he's eligible for medical?
  Maya {is doing a master's from January.} If I cut her to [25 hours](hours), do I take away her disability cover?
  Tomas {is asking as his parents are insisting on it.} Kindly confirm whether I can tell him he is eligible for medical insurance.
  Sofia {must change the glasses and they cost much.} I can say to her that she has the vision plan?
  Marcus {is 52 and suddenly interested in pensions.} Do I confirm to him that he qualifies for the retirement match?
  Owen {is weighing my offer to come on board.} Can I promise him health insurance if he goes [full-time](type)?
  Weber {rang the HR line from the pharmacy counter.} Am I safe saying he has medical coverage?
  Sofia {saw a poster in the kitchen about it.} Will I have to tell her she doesn't qualify for long-term disability?
  Tomas {says nothing's showing on his statement.} What's my answer to him, is he due the 401k match yet?
  Maya{'s dentist wants proof before a root canal.} Can I vouch that she's eligible for dental?
  Jonas {goes climbing every weekend and his mother is anxious.} May I say to him that he has the short-term disability insurance?
  {Budget's tight and I'm trimming shifts.} If I take Jonas down to [19 hours](hours), do I knock him off dental?
  Marcus {failed the eye test at the DMV.} Do I point him at the vision plan, is he eligible?
  Owen {has been with me since January and feels left out.} Is there a 401k match I can offer him?
  Sofia {is coming off her husband's plan after the divorce.} I want to tell her she can have our medical. Can I?
  Rodriguez {raised it at her review and I said I'd find out.} Do I tell her yes on LTD eligibility?
  tomas {did his knee at five a side} n asked me if hes got short term disability, wat do i say
  Jonas {wants braces, at thirty, fair play.} Would I be misleading him if I said he qualifies for dental?
  Sofia {has never saved a cent, she says.} Before I encourage her, does she get the employer match?
  Maya {might go freelance and keep working for me.} As a [contractor](type), would I have to tell her the medical's gone?
  Marcus {asked me at the bar and I'd had two.} Did I tell him right, that he's entitled to health cover?
  {Maya swears by her dentist.} Am I on the dental plan?
  {Jonas just started getting the match.} Do I get the 401k match too?
  {Marcus was out for months on disability, which got me thinking.} Do I have long-term disability?
  {sofia got free glasses} am i eligible for vision
  {Owen has to buy his own insurance.} Would I lose my medical as a [contractor](type)?
  When does my health cover kick in? {Tomas said his took a month.}
  {Priya has offered me} [18 hours](hours) a week. Would I keep dental?
  {Tomas was suggesting me to check once.} Am I eligible for short-term disability?
  {I was helping Sofia with her enrollment form.} Do I qualify for the retirement match myself?
  {Jonas drove me to urgent care last night.} Have I got medical insurance here?
  If I scraped by on [15 hours](hours) or so, would I still have medical?
  Once I'm about [three months](service) in, do I get the 401k match?
  {Evening classes start in January.} Say I do [18ish hours](hours), is my dental safe?
  Would I have vision after just [six weeks](service) on the job?
  if i only pull like [19 hrs](hours) do i lose health ins
  With barely [two months](service) on the payroll, would I qualify for the match?
  Suppose I dial it back to around [28 hours](hours). Do I hang on to long-term disability?
  Give it [90 days](service) of me being here, does the retirement match switch on?
  If I work only still circa [16 hours](hours) in the week, keep I the health insurance?
  On completion of about [4 months](service), will I be eligible for 401k matching?
  Doing some [21 hours](hours), more or less, I continue with the dental plan?
  {I'm easing into retirement.} On a token [ten hours](hours) a week, is there any medical for me?
  If Sofia nudged up to [thirty hours](hours) or a shade over, would she get short-term disability?
  Say I'm a mere [five weeks](service) in. Covered for dental?
  Would [25 hours](hours), near enough, keep me on the vision plan?
  When Tomas has clocked a solid [six months](service), has he the 401k match?
  me on roughly [29h](hours), STD still there?
  Pretend I'd been around [half a year](service). Would I be getting the employer match?
  If my shifts dwindle to [a dozen hours](hours) a week, does my health cover go?
  {The baby's changed everything.} Would I keep medical at, I dunno, [20 hours](hours)?
  if i only work [18 hours](hours) a week do i still get the doctor insurance {my dad is moving in with us}
  {My mum needs looking after.} If I drop to [16 hours](hours), do I keep the teeth insurance?
  would the eye glasses plan still be mine on [22 hours](hours) a week? {i just broke my only pair}
  Say I came in just [15 hours](hours). Would work still give me health insurance?
  {I'm starting night school in January.} On [20 hours](hours) a week can I still have dental?
  at [25 hours](hours) does the company still put money in my retirement thing, {i know my vacation would shrink}
  if i cut down to [19 hrs](hours) do they take my medical away {i want more time at home with the baby}
  {My knees aren't what they were.} Would I still get the disability insurance doing [28 hours](hours)?
  With [24 hours](hours) in the week I have still the health insurance?
  is [21 hours](hours) enough for me to get the dentist cover? {my boss offered me shorter weeks}
  {I know I'd get fewer days off.} But would I hold on to my health plan at [17 hours](hours)?
  if sofia goes down to [18 hours](hours) does she lose the insurance for her eyes, {she asked me in the kitchen}
  wud i stil get helth insurence on [12 hours](hours)
  Suppose they only give me [10 hours](hours) a week, is the 401k money from the company still on?
  {Daycare is $1,400 a month so I'm thinking of working less.} Medical insurance on [26 hours](hours), do I get it?
  If I am doing only [16 hours](hours) weekly, medical insurance will be there for me or not?
  going to [30 hours](hours), do i keep the long term disability thing {the commute is wearing me out}
  Would Jonas still have the tooth plan if I put him on [20 hours](hours)?
  {My daughter needs braces but that's for another day.} Do I get dental at all if I work [23 hours](hours)?
  if my week shrinks to [14 hours](hours) is my vision insurance gone? {they are cutting shifts after christmas}
  On short weeks, say [18 hours](hours), can I still be in the health plan?
  {I'd be at home the rest of the time with the twins.} Does [32 hours](hours) still get me short term disability?
  if i bump up to [35 hours](hours) would i get the disability cover then, {the kids are all in school now}
  I reduce on [19 hours](hours), stays my dental insurance?
  {Maya wants to study.} Can she go to [15 hours](hours) and keep her medical?
  does the retirement savings top up still come to me at [20 hours a week](hours)
  half days only, so [20 hours](hours), would i have health insurance still
  {My husband's on my case about this.} Will I be without medical if I do [18 hours](hours)?
  Working [27 hours](hours), am I somebody who gets the vision thing?
  if i went [part-time](type) would the dentist insurance stop for me
  {I don't understand any of the letters they sent.} Would I get the 401k match on [16 hours](hours)?
  Passing to [22 hours](hours) I lose the plan of health?
  would [29 hours](hours) be too few for me to have disability insurance {im starting a course}
  {I'm winding down, I'm 63.} If I do [12 hours](hours) a week do I get to keep the health cover?
  put me at [24 hours](hours) in your head, do i get dental
  Tomas on [19 hours](hours), would he have the insurance for seeing a doctor?
  {Not bothered about holidays.} Is the eye cover still there for me at [20 hrs](hours)?
  have i been here long enough to get the health insurance
  {My tooth is killing me.} Am I allowed the dental insurance yet?
  can i get the thing where the company adds to my 401k
  does she get dental
  is he on for the match
  has Tomas got medical yet
  is Sofia entitled to vision
  does Owen get health cover
  is she in line for long-term disability
  does he qualify for STD
  can Jonas join the 401k match
  is Maya covered for teeth
  when does his match begin
  when did her medical kick in
  her dental eligibility
  his 401k match eligibility too
  whether she gets vision
  whether Marcus has disability cover
  if he qualifies for health insurance
  Tomas's start date for the match
  plus whether I get dental
  my eligibility for the medical plan
  would she keep medical on [19 hours](hours)
  does he lose LTD going [part-time](type)
  would Owen get dental as [full-time](type)
  is her vision safe at [22 hrs](hours)
  would he have the match after [two months](service)
  will she have medical by 1 November
  is Sofia shut out of short-term disability
  is he too new for dental
  does she work enough hours for medical
  is he eligible for mediclaim, the medical I mean
  has she right to the dental
  he has the health plan already?
  gets Jonas the 401k match?
  sofia ltd y/n
  dose he get vison
  {His tooth is killing him.} Has he got dental?
  {She's having surgery.} Does short-term disability cover her?
  {Tomas just passed his 90 days.} Is he getting the match?
  {She needs new specs.} Is she eligible for vision?
  {Owen keeps asking.} Medical for him, yes or no?
  {Leave aside}, does she qualify for health insurance?
  Tomas asked at his check-in whether the 401k match has kicked in for him.
  Sofia's been quoted for a crown and is panicking. Does she have dental?
  Jonas rang about new glasses. Is he on the vision plan?
  Owen keeps asking me about health insurance. Does he qualify?
  Marcus is having surgery soon. Is he covered for short-term disability?
  Pull Sofia's eligibility for long-term disability.
  Confirm Tomas is eligible for medical.
  Check Weber for the retirement match.
  Maya wants it in writing that she qualifies for dental. Does she?
  Got a ticket from Sofia asking if her hours are enough for medical. Are they?
  Is he in on the 401k match yet?
  She's asking whether she gets vision at all.
  Park eligible for 401k match y/n
  Am I in the health scheme or not yet?
  Do I get the dental, or is that not for the likes of me?
  Have I claim on the disability insurance?
  I have right to the dental plan already?
  Am I coming under the medical coverage as of now?
  am i elligble for vison
  {I chipped a tooth on holiday in Spain.} Am I eligible for dental?
  {My raise came through and I want to save more.} Do I qualify for the 401k match?
  Do I have medical? {I'm coming off my parents' plan when I turn 26.}
  {Back from parental leave and sorting paperwork.} Am I eligible for long-term disability?
  {I stare at attrition dashboards all day and my eyes are shot.} Do I qualify for vision?
  If I trim my week to [19 hours](hours), does my medical go?
  Would [22 hours](hours) be enough to hang on to dental?
  {I've got into a master's programme.} At [16 hours a week](hours), am I still eligible for health cover?
  Maya's asked to step down to [28 hours](hours). Does she forfeit short-term disability?
  Jonas wants to know if he'd keep vision on [20 hours](hours).
  Sofia might bump up to [32 hours](hours). Would that get her disability cover?
  We're converting Owen to [full-time](type). Would he be eligible for medical?
  Marcus is mulling staying on as a [contractor](type). Does he lose the 401k match?
  Model Tomas at [part-time](type): dental, yes or no?
  When I go in [part-time](type), stays my health insurance?
  If I low to [15 hours](hours) I lose the health plan?
  @ [18 hrs](hours) do i stil get dental
  If I transfer to Sales, do I keep the 401k match?
  Jonas may move to Operations. Would he still qualify for medical?
  Suppose I moved to Marketing on [24 hours](hours). Would I be eligible for long-term disability?
  Were Sofia to switch to Product, is she still eligible for vision?
  With [three months](service) under my belt, do I get the match?
  Will Tomas be eligible for dental by 1 November? He's got an appointment.
  [My new hire](other) wants to know if she's eligible for medical yet.
  {Jonas says he gets the match.} Do I?
  Sofia's down from {24} to [18 hours](hours) if we agree to it. Is her dental safe?
  Does Maya qualify for both dental and vision? She's filling in a form.
  Would an [intern](type) contract leave me without medical?
  Is [my partner](unknown) eligible for my dental?
  Tomas's wife is asking him, and he's asking me: does he have health coverage yet?
  Owen broke his wrist. Is he entitled to disability cover through us?
  Maya's physio asked her and she asked me. Is she on our medical?
  If I go over to Customer Support at [20 hours](hours), do I hold on to dental?
  Look up whether Marcus has long-term disability.
  {My hotel claim was refused, different story.} Am I eligible for the retirement match?
  Sofia wonders if at [19 hours](hours) she'd be kicked off vision.
  {Going back to college in the spring and may need fewer shifts}. At [20 hours](hours) a week would I keep medical?
  {I start evening classes soon}. On [28 hours](hours) would I still have vision?
  {Doing a course next term}, if I drop to [22 hours](hours) do I lose dental
  {My degree starts in January}. Would I keep the 401k match on [24 hours](hours) a week?
  {Thinking of studying part of the week}. At [15 hours](hours) do I still get health insurance?
  Am I eligible for dental?
  do i get the 401k match
  vision eligibility
  When does my medical coverage start?
  am i covered by long term disability
  I chipped a tooth on a popcorn kernel last night and before I ring anyone I need to know whether I actually have dental through work.
  Would I keep my health insurance if I went down to [25 hours](hours)?
  do i qualify for std
  has my 401(k) matching kicked in yet
  Kindly confirm whether I am entitled to medical insurance.
  i have right to the dental insurance?
  LTD, am I in?
  Need new glasses. Do I have vision?
  am i elligible for helth insurance
  {Maya has dental}, do I?
  If I switch from {full-time} to [part-time](type), do I lose the retirement match?
  how long until i can get on the health plan
  Hi there, could you check if short-term disability applies to me? Thank you
  medical and dental, do i get both
  From what date will the company match my 401k contributions?
  I've got surgery {on November 4} and I'm stressing about money. Am I eligible for short-term disability?
  at [18 hours a week](hours) would i still have vision
  Is the employer match something I'm entitled to?
  {not dental,} vision. am I eligible
  do i have health cover
  I only started recently, is my medical active already?
  can i join the dental plan
  Does someone on my hours qualify for health insurance?
  im a [contractor](type), do i get medical
  Have I served the waiting period for long-term disability?
  401k match for me yes or no
  My wife is leaving her job and we were on her plan, so I need to find out if I can get medical here.
  will i have dental by october 1
  Am I insured for eye care?
  after [90 days](service) do i get the match
  {Priya reckons} I don't qualify for disability insurance. Is she right?
  whens my vision coverage effective
  Could I get healthcare through the company?
  thinking of cutting back to [28 hrs](hours) for school pickups, what happens to my dental
  Do I count as eligible for the retirement plan match?
  is my health insurance live
  Please let me know if I come under the mediclaim medical cover.
  short and long term disability, do i have them
  The receptionist at the doctor's says I'm not showing as insured. Am I eligible for medical or not?
  i already have {medical}, can i get vision too
  Would an [intern](type) like me get dental?
  how many more days before i qualify for the 401k match
  dentl coverage do i hav it
  Is income protection, the long-term disability one, available to me?
  ok and do i qualify for medical
  I work [32 hours](hours). Enough for health coverage?
  does the company match for me yet
  Supposing I converted to [full-time](type), when would my medical begin?
  am i on the eye plan
  Just want to be sure I'm eligible for vision before I book the optician {for next Tuesday}.
  my dental start date
  Do I work enough hours to get short term disability?
  can i get {dental, sorry i mean} medical
  Turning 26 and getting kicked off my parents' insurance lol. Can I get health here?
  Is it true that I'm not entitled to the 401k match?
  Would going from {40 hours} to [29 hours](hours) cost me my medical?
  check ltd eligibility for me
  G'day, am I covered for dental or nah
  when i become eligible for health insurance please
  Have I got disability cover if something happens to me?
  With [6 months](service) under my belt would I be eligible for long-term disability?
  nothing's been matched on my 401k, am i even eligible
  Do vision and dental apply to me?
  Is [my husband](unknown) eligible for my medical plan?
  do i get [pet insurance](unknown)
  Am I eligible for [life insurance](unknown)?
  would i keep dental [during unpaid leave](unknown)
  Do I still have medical [after I resign](unknown)?
  tell me if im entitled to the pension match
  I skimmed the handbook but can't tell which bucket I fall in. Do I get health insurance?
  health plan, eligible?
  Will my 401k match continue if I'm on [20 hours](hours)?
  since when have i been eligible for dental
  Hello, I am new joiner, from when my medical insurance will be applicable?
  {Owen started in June and has vision already}. When do I get it?
  is short term disability one of mine
  Can I sign up for medical, or am I not eligible?
  if i go [part time](type) do i hang on to vision and dental
  I'd like to confirm my eligibility for employer-matched retirement savings.
  do i get free money on my 401k yet
  Am I too new for dental?
  Did my back in at the weekend and might be out a while, am I covered under STD
  what's the earliest my health coverage kicks in
  so i dont have ltd?
  Would [15 hours](hours) a week be enough for me to get the match?
  eye insurance do i qualify
  Does my contract type get me medical?
  forget {the 401k} for now, am i eligible for health
  Will I be eligible for the match on January 1?
  My manager offered me a four-day week at [30 hours](hours) and I'm tempted, but only if my health insurance stays.
  am i able to enrol in vision
  Thanks, that helps. Do I get dental as well?
  is there a wait before i personally get disability coverage
  Medical insurance status for me?
  i'll have [one year](service) soon, does that get me long term disability
  Do I meet the conditions for the company health plan?
  can u see if i got dental
  I'm worried that I don't have any health insurance.
  as [part-time](type) on [22 hours](hours) would i get medical
  retirement matching start date for me
  Am I still eligible for vision?
  Is Maya eligible for dental?
  does jonas get the 401k match
  When does Tomas's medical coverage begin?
  is she covered by short term disability
  owen vision eligibility
  Would Sofia keep her health insurance at [24 hours](hours)?
  He's asking me whether he has long-term disability and I didn't want to guess.
  Marcus wants to drop to [part-time](type). Does he lose dental?
  E-1041 medical eligible?
  has priya's retirement match started
  Can you confirm that Owen Park qualifies for medical and vision?
  {not Jonas,} Marcus, does he have dental
  If we convert Tomas from {contractor} to [full-time](type), would he get health cover?
  does [my coworker](other) get the 401k match
  from when is she eligible for ltd
  Sofia has an operation coming up {in October} and asked about short-term disability. Is she eligible?
  is weber on the health plan
  Do Maya and Tomas both qualify for vision?
  {Priya is asking} whether Owen gets dental yet
  would he get the match with [1 year](service) of service
  Please advise if Ms Marino is entitled for medical insurance.
  Is [a new starter on my team](other) eligible for health insurance straight away?
  does silva work enough hours for dental
  We're reducing her from {40 hours} to [26 hours](hours) at her request. Does her medical survive that?
  doyle 401k match?
  How long does Owen have to wait for disability cover?
  is tomas elegible for helthcare
  Rodriguez says she was told she has no vision coverage. Can you check?
  can he enroll in dental
  Would Jonas qualify for long-term disability as an [intern](type)?
  hey does maya have std and ltd
  I'm putting together an onboarding note and need the date Owen's health insurance becomes effective.
  she has {dental} i know, but does she get the match
  Will Marcus be eligible for medical by November 1?
  is he past the waiting period for the 401k match
  Has Priya Raman got eye cover?
  what happens to sofia's vision if she goes to [16 hours](hours)
  HR query: short-term disability eligibility, Jonas Weber.
  does she qualify for company health insurance or not
  Tomas is asking about {vision, no sorry,} dental. Does he get it?
  Should Maya be getting employer contributions to her 401(k)?
  would [one of my reports](other) keep medical on [20 hours](hours)
  Is Owen eligible for [tuition reimbursement](unknown)?
  Afternoon! Quick check on whether Marcus is entitled to dental, cheers
  his medical, when does it kick in
  Once Sofia reaches [6 months](service), is she covered for long-term disability?
  can jonas get health and dental
  Does her employment type rule her out of the retirement match?
  owen is {in Sales}, is he covered for medical
  I promised Tomas I'd find out if he can have vision insurance.
  does he still have dental
  maya ltd start date
  I'm going back to school {in January} and want to drop to [25 hours a week](hours). Would I keep my medical insurance?
  My daughter starts daycare soon and I'm thinking about going [part-time](type). Would I still get the 401k match?
  {Priya} offered me a reduced schedule of [28 hours](hours) while I look after my dad. Do I stay eligible for dental?
  im pretty burnt out and thinking of cutting back from {40 hours} to [32 hours](hours). would i lose my health insurance
  I've been asked whether I'd like to switch to being a [contractor](type) {at $70 an hour}. Would I still have medical coverage?
  My internship finishes {in December} and they've hinted at an offer. If I become [full-time](type), do I get the 401k match?
  We're moving further away {from Austin} and I'd like to work fewer days. At [24 hours](hours) would I still have vision?
  I have knee surgery coming up. If I'm on [20 hours a week](hours) by then, am I still eligible for short-term disability?
  I'm easing into retirement and plan to do [24 hours weekly](hours). Can I keep medical and dental?
  My husband lost his job {last month} so we rely on my plan. If I cut down to [30 hours](hours), do we keep health insurance?
  I've been here [two months](service) and chipped a tooth {on Saturday}. Am I eligible for dental yet?
  i started a little side business and want more time for it. if i go to [18 hours](hours) do i still get the 401k match
  I'm a [part-time](type) employee and just turned 26, so I'm off my parents' plan. Can I get medical here?
  My manager says there's enough work to bring me up from {20 hours} to [35 hours](hours). Would that make me eligible for health insurance?
  I was talking to a financial adviser {on Monday}. Once I reach [one year](service), will I qualify for the 401(k) match?
  After {maternity leave} I'd like to come back at [22 hours](hours). Would I still be covered for medical?
  My son is getting braces, which will cost {about $5,000}. If I moved to [part-time](type), would I lose dental?
  Hi, I am working as [intern](type) {in Engineering} and my glasses are broken. Do I have vision insurance?
  Maya wants to go down to [25 hours](hours) to finish her degree. Would she keep her medical coverage?
  We have budget to convert Tomas {in Q1}. If he were [full-time](type), would he be eligible for the 401k match?
  Owen asked me {yesterday} about a lighter schedule because of his mum. At [16 hours a week](hours), would he still get dental and vision?
  {Finance} wants us to trim hours on the team. If Sofia drops to [29 hours](hours), does she lose health insurance?
  [Someone on my team](other) is thinking of going freelance but staying on with us. As a [contractor](type), would he keep long-term disability?
  jonas is planning a job share with {marcus} and would be on [20 hours](hours). does he still qualify for medical
  I'm putting together her offer and she asked about retirement. Would she get the 401k match after [90 days](service)?
  I know {dental} would be fine, {Priya} checked that for me. But at [21 hours](hours) would I keep long-term disability?
  My doctor has suggested I slow down for {a few months}. If I worked [26 hrs](hours), would my medical continue?
  I've only been with the company [6 weeks](service) and just found out I need an operation. Do I have short-term disability?
  Would I still have health insurance if I worked [28 hours a week](hours)?
  if i go [part time](type) do i keep dental
  Do I get the 401k match at [20 hours](hours)?
  would she still get the 401k match on [24 hours](hours)
  If I became a [contractor](type), would I lose my medical?
  Would I be eligible for vision working [15 hours per week](hours)?
  will i have long term disability after [1 year](service)
  What happens to my health coverage if I reduce to [27 hours](hours)?
  If Maya went [part-time](type), would she keep vision?
  would owen qualify for medical at [30 hours](hours)
  Say I drop to [19 hours](hours), am I still eligible for dental?
  Would Tomas get health insurance as a [full-time](type) employee?
  and would he keep medical at [25 hrs](hours)
  With [six months](service) of service, would I get the 401k match?
  ok what if i did [32 hours](hours), would i keep medical then
  Is [22 hours a week](hours) enough for me to keep short-term disability?
  as an [intern](type) would she have dental
  If I switch from {full-time} to [part-time](type), do I still get the match?
  would i still be covered for dental and vision on a [24 hour](hours) week
  Does Jonas keep long-term disability if he works [29 hours](hours)?
  so at [18 hours](hours) i'd lose the 401k match?
  If he had been here [3 months](service), would he be eligible for medical?
  can i keep my health plan if i only work [20 hrs a week](hours)
  Would Sofia still have short-term disability as a [contractor](type)?
  If I increase to [40 hours](hours), do I qualify for medical?
  would she get vision once she has [60 days](service) in
  Suppose I were [part-time](type) at [25 hours](hours). Would I have health insurance?
  I've had a toothache {since Tuesday} and want to book an appointment. Do I have dental coverage?
  My wife's company is changing insurers {in January} and we're comparing options. Am I eligible for medical here?
  I've been getting headaches at the screen and think I need glasses. Am I covered for vision?
  {Jonas} mentioned over lunch that the company matches his contributions. Do I get the 401k match too?
  I broke my ankle {last weekend} and the doctor says I'll be out {six weeks}. Am I eligible for short-term disability?
  my old insurance runs out {on sept 30} and i dont want a gap. when does my medical start
  We're applying for a mortgage and the broker asked about income protection. Do I have long-term disability?
  The pharmacy told me {this morning} that they couldn't find me in their system. Am I actually eligible for health insurance?
  I just rolled over {$20,000} from my previous employer. When do I become eligible for the 401(k) match?
  I transferred from {the Dublin office} and I'm still learning how things work. Do I qualify for dental?
  I never paid attention during onboarding, to be honest. Can you tell me if I have dental and vision?
  the optician wants {$180} for an exam and lenses. before i pay, do i have vision insurance
  I already have {medical} through my husband, so I only care about teeth. Am I eligible for dental?
  I'm trying to get serious about saving for retirement now that my loans are paid off. Does the company match my 401k?
  A friend of mine was off sick {for a year} and it scared me a bit. Am I covered by long-term disability?
  Good morning, I have a hospital appointment {on 22 September} and they are asking for insurance. Am I eligible for the medical plan?
  My dentist says I need a crown and it can wait {a month or two}. From what date am I covered for dental?
  We're expecting {in April} and someone said I should check this. Do I qualify for short-term disability?
  i looked at my paystub {from august} and dont see any employer contribution. am i eligible for the 401k match
  Tomas asked me about insurance in our 1:1 and I didn't know what to tell him. Is he eligible for medical?
  Maya is going in for surgery {next month} and is worried about money. Does she have short-term disability?
  I'm doing Owen's onboarding checklist for {Priya}. When does his dental coverage start?
  Sofia says she hasn't seen any matching contributions {since June}. Is she eligible for the 401k match?
  [a new hire on my team](other) moved here {from Denver} and needs to find a doctor. does he have health insurance yet
  We got a call from the insurer {on Thursday} about Marcus. Can you confirm he's eligible for long-term disability?
  My kid sat on my glasses and they're beyond saving. Is vision something I get?
  I'm leaving for a ski trip {in December} and my mom keeps nagging me about it. Do I have medical coverage through work?
  The recruiter told me there was a waiting period, but I can't remember how long. Has my health insurance started?
  haven't been to a dentist in {five years} and finally working up the nerve. am i on the dental plan
  Jonas is comparing us with an offer he got {from a firm in New York}. Does he currently get the 401k match?
  I've had letters about {vision} but nothing about the main plan. Am I eligible for health insurance or not?
  My sister had trouble with this at her job, so I thought I'd ask. Would I be covered by short-term and long-term disability?
  Am I eligible for health insurance?
  Do I have dental insurance?
  Am I covered for vision?
  when does my health insurance start
  Do I qualify for short-term disability?
  Can I get medical coverage?
  I'd like to know if I'm eligible for the 401(k) match.
  When will I be eligible for dental?
  Can you check whether I have vision coverage?
  do i get medical and dental
  Is Maya eligible for the 401k match?
  does jonas have health insurance
  Does Tomas qualify for dental and vision?
  When does Sofia become eligible for long-term disability?
  is owen covered by short term disability
  Is Priya Raman eligible for medical benefits?
  am i entitled to dental benefits
  How long until I get the 401k match?
  would she still get the 401k match?
  Would I still have dental?
  and does he get vision
  would i keep my medical in that case
  Does she qualify for short-term disability too?
  so would i lose my health insurance
  What about the 401k match, would he keep that?
  ok and am i eligible for vision
  When would her medical start then?
  would that affect my dental
  Is he still covered for long-term disability if he does that?
  does that mean i dont get the match
  And would Maya keep her health coverage?
  do i at least get dental
  Would she be eligible for medical after the change?
  great, do i have short term disability as well
  So from what date would I get the 401k match?
  would he lose vision too
  Is the same true for Owen, does he get dental?
  will my medical carry on if i make that switch
  I meant vision, not {dental}. Am I eligible?
  does she get health insurance either way
  And Marcus, is he eligible for the match?
  dental elig?
  am i on medical
  401k match 4 me y/n
  vision covrd me?
  my hlth ins start date
  std elig me
  ltd do i hv it
  maya dental?? elig or no
  tomas 401k match frm when
  med + dental both 4 me?
  jonas covered 4 vision
  match kicks in when 4 me
  qualify 4 short term disab?
  owen med ins yet
  her ltd eligiblity
  me eye plan yes/no
  {dentist appt oct 6} dental active 4 me?
  {not vision} dental, am i elig
  {sofia has it} 401k match me too?
  [my new hire](other) medical frm when
  keep medical @ [24 hrs](hours)?
  {ft} -> [pt](type) lose dental?
  401k match if i go [contractor](type)
  [18h](hours)/wk still vision 4 me
  ltd aftr [1 yr](service), me?
  maya medical if [28 hrs](hours)
  me as [intern](type) = hlth ins?
  I have right to the insurance dental?
  Since when I am covered by the medical plan
  The company makes match of 401k for me also?
  Am I coming under health insurance or not yet
  Whether I am eligible for vision, please confirm
  I have or not have tooth insurance
  My medical insurance which day begin effect
  Is put to me insurance on long disability
  Does the medical insurance it includes me
  Maya has plan of health already?
  Tomas can enjoy 401k match or not
  For Jonas is acting short term disability?
  Dental and vision, the two I have?
  Owen from which date is getting mediclaim
  I enter in the insurance of the eyes?
  It corresponds to Sofia the incapacity of short term?
  {I have operation in November} and want know if I am inside medical coverage
  {Medical I know that yes}, but dental I am eligible?
  [My colleague new](other) has right on vision?
  {Marcus told me no}, but I qualify for match of pension?
  If I low to [25 hours](hours) I lose the medical?
  Suppose I become [contractor](type), dental will be continuing?
  I one week work [20 hour](hours), 401k match still have?
  When I complete [90 days](service) of company I gain the health plan?
  If Maya would pass on [part-time](type), vision stays at her?
  In case my hours are [16 only](hours) the disability of long term remains for me?
  Changing of {intern} for [full-time](type), I would have dental?
  with [one year](service) of antiquity Tomas gets the match?
counter_examples:
  policy: |
    does dental cover braces
    How much is the 401k match?
    what's my deductible on the medical plan
    Are contact lenses covered by vision?
    do part-timers get health insurance
    how much does medical cost per paycheck
    When is open enrollment?
    How do I add my baby to my health plan?
    what percentage of salary does short term disability pay
    who is our dental provider
    When does the match vest?
    i lost my insurance card
    how many hours do employees need for medical
    Am I covered for physiotherapy on the health plan?
    how do i file a long term disability claim
    My dentist says I need a crown. How much of that does the dental plan pay?
    I'm trying to decide how much to put in. What percentage does the company match on the 401k?
    We got married {in August}. How do I add my wife to my health insurance?
    how many hours do employees need to work to get medical
    is laser eye surgery covered by the vision plan
  benefits: |
    which benefits am i eligible for
    What does Maya get besides {medical}?
    would i lose any benefits at [20 hours](hours)
    list all my coverage
    when do his benefits start
    I'm thinking about dropping to [25 hours](hours) for my studies. Which benefits would I keep?
    what else would she lose
  other_task: |
    enrol me in dental
    Bump my 401k contribution to 8%
    cancel my vision plan
    add my wife to my medical
    I finally need glasses, so please sign me up for the vision plan.
  people_list: |
    who on my team is eligible for the 401k match
    Which employees in Sales don't have medical?
  personal_details: |
    what medical condition does jonas have
    Does Sofia have a disability?
    why was he at the doctor
  parental_leave: |
    am i eligible for paid maternity leave
    does owen qualify for paternity
    would i still get paid maternity leave as a [part-time](type) employee
  expense: |
    can i expense a $120 eye test
  follow_up: |
    and vision?
    what about the match
    same but at [25 hours](hours)
  open_ticket: |
    open a ticket, [my dental claim was rejected](text)
  figures: |
    how many people are [enrolled in dental](unknown)
  remote_work: |
    am i eligible for hybrid
  time_off: |
    can i take tuesday off for {a dental appointment}
  allowance: |
    would she still get the same vacation days a year on [24 hours](hours)
