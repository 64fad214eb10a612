examples: |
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
  benefits: |
    which benefits am i eligible for
    What does Maya get besides {medical}?
    would i lose any benefits at [20 hours](hours)
    list all my coverage
    when do his benefits start
  other_task: |
    enrol me in dental
    Bump my 401k contribution to 8%
    cancel my vision plan
    add my wife to my medical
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
