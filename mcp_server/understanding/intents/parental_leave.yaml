label: Work out the parental leave
tool: check_parental_leave
takes: [person, start, weeks, what_if]
or_policy: true

examples: |
  my partner is pregnant, due in march. do i get any paid leave for that
  how many weeks of paid parental leave is it
  for how many weeks is parental leave paid
  how many paid weeks does parental leave come to
  how long do I get at home with a new baby
  Jonas Weber's wife is due Oct 20 and he'd start leave that day. How many paid weeks does he get?
  paid parental leave?
  Cian{'s partner is due in the new year}, he'd go out on Jan 11. How many paid weeks should I plan cover for?
  Tomas {and his wife expect in the spring}, his leave would begin March 8. How long a paid stretch must I backfill?
  Owen{'s baby arrives around Christmas} and he's off from Dec 28. For how many paid weeks will I be without him?
  {yusufs wife is due,} hed be out from dec 1. how many weeks do i lose him for
  We're thinking about a second baby (don't tell anyone!). How many weeks would I get
  We might try for another little one (keep it quiet!). How long could I be off?
  Just between us, a third child may be on the cards. What length of leave is there for me?
  Maya {showed me the scan picture this morning, I nearly cried.} She's due March 8. How long will I be without her?
  Jonas {just told me, grinning ear to ear, that} he's going to be a dad in January. How many weeks do I lose him for?
  Sofia {has been queasy in every meeting and finally told me why.} What maternity leave do I tell her she gets?
  Tomas {is nervous because he's only been with us since June.} Baby's due 2 February. What can I promise him for paternity leave?
  {I'm drawing up the Q1 rota.} Marcus starts paternity leave on January 11. When do I get him back?
  Owen {took me aside after the ops call.} His wife's expecting. Do I have any paid parental leave to offer him?
  Maya {and her wife have been matched with a little girl.} How many weeks of adoption leave should I plan for?
  {I need to brief a temp agency by Friday.} Sofia's mat leave begins 1 December. How long do I need cover for?
  jonas {dropped it on me in the car park}, baby due nov 20, how long am i down a man
  Marcus {runs our two biggest accounts, so I'm sweating.} How many weeks of baby leave must I budget for him?
  Tomas {came to me very emotional, it is the first son.} How much licence of paternity I must give him?
  Sofia {is in the family way and has informed me today only.} How many weeks maternity leave should I sanction from 4th January?
  {HR partner here, prepping a letter.} Maya Rodriguez, maternity from April 5. What length do I put in it?
  Jonas {says a mate at another firm got six months.} What do I tell him his paternity leave is here?
  Maya {hasn't told the team yet, so keep it quiet.} If she starts parental leave on 15 February, when can I expect her back?
  Marcus {is becoming father for the third time and is very relaxed.} With how many weeks parental leave must I reckon?
  Sofia {is worried sick about the mortgage.} Can I reassure her that her maternity leave is paid, and for how long?
  Tomas {has it in his head that he gets the lot.} He wants 16 weeks' paternity from December 7. Do I have to correct him?
  {The roadmap's due Monday.} Rodriguez, baby in May. How many wks am I short an engineer?
  Owen {has been contracting for me since January and is brilliant.} He's about to be a father. What do I say when he asks about leave for the baby?
  Jonas{'s girlfriend is being induced and he's all over the place.} Paternity from 5 October: how long should I count him out?
  Maya {asked me in our 1:1 and I bluffed.} How much maternity leave should I have told her she has?
  Sofia {brought in pink cupcakes, so that's that secret out.} How long am I going to be missing her when the baby comes?
  Marcus {wants to be hands-on this time round.} He's asking me for 12 weeks of parental leave from March 1. Can I agree?
  Tomas {is on a visa and frets about everything.} Am I right in telling him he qualifies for parental leave?
  {I've never had anyone go off to have a baby before.} Maya is due on 22 January. What am I looking at, in weeks?
  Weber {emailed the HR box at 2am, presumably from the labor ward.} What paternity entitlement do I quote him?
  Sofia {has the belly already big and is tired.} She begins the maternity the 9 of November. Until when I stay without her?
  Jonas {is my only German speaker on the phones.} For how long will I have to backfill his paternity leave starting Feb 1?
  Marcus {and his husband are having a baby by surrogate} in April. How much leave do I owe him?
  maya {told me b4 standup, so happy 4 her} shes pregnant. how many wks do i plan around
  {Finance wants my contractor spend for next year.} How many weeks of Sofia's maternity leave do I need to fund a stand-in for?
  Tomas {keeps showing me prams on his phone.} If his paternity leave starts June 7, how long do I do without him?
  Doyle {finally looped me in, a bit late.} New baby, leave from Oct 26. What return date do I pencil in?
  Maya {leads the payments migration and I can't move it.} How big a hole does her maternity leave make in my schedule if it starts 1 March?
  Jonas {isn't the type to ask, bless him.} What should I let him know he's due for the new baby, leave-wise?
  Sofia {thinks she's being short-changed by payroll already.} Will I be giving her eight weeks of maternity leave or the full whack?
  Owen {sent round an ultrasound, cigars all round.} Am I obliged to give him paternity leave?
  Marcus {has a quota I'll have to prorate.} Remind me how many weeks I lose him to parental leave from 4 January.
  Tomas {and his partner finalize the adoption after two years of waiting.} How much time with the child can I offer him from May 3?
  {Maya got sixteen weeks with her first.} I'm due in March, how long will I get?
  {Jonas is the only one I've told.} How much paternity leave do I have?
  {Priya is already asking who'll cover for me.} If my maternity leave starts 1 February, when am I back?
  {Marcus gave us his old crib.} Baby's coming January 20. How many weeks am I off?
  {Sofia says part-timers get less but she wasn't sure.} What's my own maternity entitlement?
  {tomas will take over my projects} how long is my pat leave
  Do I qualify for paid parental leave? {Owen told me he didn't.}
  {Maya recommended her adoption agency and it's finally happening.} How much adoption leave can I take?
  {Jonas will be without me in the spring}, I become father in April. How many weeks do I get?
  {Marcus was back at his desk after a fortnight, but I'm not him.} Can I take 12 weeks of parental leave from 7 December?
  {Sofia guessed when I turned down the prosecco.} How long can I stay home with the baby?
  If I've been here just shy of the mark, say [11 months](service), how much maternity leave do I get?
  Suppose I've got [a year](service) or so in by the birth. How many weeks?
  {We're only at the talking stage.} With a good [two years](service) behind me, what paternity leave would I have?
  if im only like [8 months](service) in when baby comes how long do i get
  Would a bare [six months](service) on the books get me any paid parental leave?
  Say I'm down to [24 hours](hours) or thereabouts by then. Is my maternity leave the same?
  When I am at the birth approximately [14 months](service) in the firm, how long is my parental leave?
  Having put in around [10 months](service), how many weeks of paternity leave can I avail?
  If Tomas had [eighteen months](service) under his belt, what baby leave would he get?
  With [one year](service) of seniority, more or less, how much maternity I would have?
  Assume I've served [13 months](service), just about. Weeks of adoption leave?
  {My wife wants to wait until it's worth it.} Once I'm [twelve months](service) deep, how long is my paternity leave?
  On a skinny [16 hours](hours) a week, would I still get mat leave?
  Call it [nine months](service) of service when I go off. What's my parental leave?
  Imagine Jonas had been with us going on [three years](service). How much paternity leave then?
  im having a baby, how long can i stay home and still get paid? {i only have 5 vacation days saved}
  {We just had the scan!} How many weeks off do I get when the baby comes?
  my wife is due in february, how much time do i get as the dad
  How long do they let me stay with my newborn?
  {I don't want to use my vacation for it.} How many paid baby weeks are there for me?
  were adopting a little girl in january, how long can i be home with her
  I wait a child for March. How many weeks I can stay at home?
  {I haven't told my boss.} If I give birth around 10 December, how much paid time do I get?
  how much new dad time do i get, {my brother got nothing at his job}
  pregnent, how meny weeks off for me
  {Tomas is going to be a father and I'm clueless.} How long does he get off for the baby?
  Could I have 12 weeks at home with the baby starting 4 January?
  if ive only been here [7 months](service) when the baby arrives how many weeks do i get
  My delivery is in April, how many weeks paid leave I will get?
  {The crib alone was $500.} How many weeks will I be paid while I'm home with the new baby?
  whats the baby break for me, in weeks {i usually work from home}
  Is it 8 weeks or 16 I'd get for having a baby?
  {Maya told me her news today.} How long can she be off once the little one's born?
  I become father in November, how long may I stay by the baby?
  got a bun in the oven, due may 3, what time off do i get for it
  {I'll sort the health insurance later.} First, how long is my time off for the birth?
  does owen get any paid weeks when his baby is born
  We're expecting in January. Have I worked here long enough to get the long baby leave?
  {My sister got six months in Canada.} What do I get here when I have my baby?
  how long is my mummy leave
  Can I be home 10 weeks with our new son from November 16?
  [A girl on my team](other) is expecting, how many weeks does she get at home?
  {It's our first and I'm terrified.} How much paid time do I get to look after the newborn?
  Jonas just told me he's going to be a dad. How much leave does he get?
  Sofia confided that she's expecting. She'd start leave on 1 March. How many paid weeks?
  Tomas and his husband are adopting. What's he entitled to in parental leave?
  Maya has emailed HR about mat leave from 5 April. What would she get?
  Marcus's wife is due any day. Pull his paternity entitlement.
  Work out Jonas's parental leave for a start on 2 November.
  Owen has a baby on the way and asked me. Does he get any paid leave?
  Run the numbers on Tomas's paternity leave starting 7 June.
  Sofia wants to know if she can have 16 weeks of maternity leave from 11 January.
  He's got a little one coming. How many weeks does he qualify for?
  She's asking if she gets the full maternity leave or the short one.
  Weber pat leave from 10/15, wks?
  We've a baba on the way! How long do I get off?
  Bun in the oven. What's my paid leave?
  The missus is due and I'd go off from 8 February. How much paternity do I get?
  I become father soon. How many weeks Elternzeit, parental leave, get I paid?
  I am in sweet waiting, how many weeks of maternity are due to me?
  My wife is pregnant, how much is my paternity license?
  I am in the family way. Kindly advise how many weeks maternity leave I can avail from 1st February.
  how mny wks mat leav do i get frm jan 18
  {I've only 13 hours of PTO}, so I'm counting on this. How much paternity leave would I have?
  {Haven't told my manager and my review is next month.} How many weeks' maternity leave would I get?
  How much bonding leave do I qualify for? {We've just added the baby to our health plan.}
  {My parents are flying in from India to help.} What parental leave do I get from 14 December?
  {Maya got 16 weeks.} Would I get the same parental leave?
  If I'm down to [20 hours](hours) by then, how many weeks' maternity do I get?
  Sofia asks whether going [full-time](type) would change her maternity leave.
  If Owen converts to [full-time](type), what paternity leave would he have?
  Tomas wonders what he'd get in parental leave with [12 months](service) behind him.
  If I transfer to Product, would I still get my full parental leave?
  Would I get any maternity leave as a [contractor](type)?
  [One of my reports](other) is having a baby. How many weeks will she get?
  Jonas is expecting [twins](unknown). How much leave does he get?
  The adoption's been approved and I'd stop work on 16 November. How many paid weeks am I due?
  Could Marcus take 12 weeks of paternity from 4 January? He's planning cover.
  Will I have been here long enough for the full parental leave if it starts on 1 December?
  Maya's scan was {on Tuesday} and all's well. Tell me her maternity entitlement.
  Give me Tomas's baby leave if it begins 15 February.
  Marcus is to be a father again at long last. He'd start leave on 1 February. How long can he have?
  Pull her maternity entitlement for a 12 April start.
  {The surrogate's in Canada.} How many weeks of parental leave do I qualify for?
  Jonas asked me on the quiet whether he'd get 8 or 16 weeks of paternity leave.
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
  We just found out we're expecting and the baby is due March 15. How much parental leave will I get?
  My wife is due on January 20 and I'd like to be home as long as I can. How much paternity leave do I get?
  I haven't told {Priya} yet, but I'm pregnant and due in April. How many weeks of maternity leave am I entitled to?
  had our scan {on tuesday} and the due date is feb 9. how much leave do i get
  I'm fairly new and will only have [8 months](service) of service when the baby comes. Do I get any paid parental leave?
  I'm thinking of going [part-time](type) because the pregnancy has been rough. Would I still get the full maternity leave?
  We've been matched with a little girl after {two years} of waiting, and she comes home on December 1. How much adoption leave do I get?
  My partner is due 3 May and her family are all {in Poland}, so it'll just be us. What paternity leave can I take?
  I work [24 hours a week](hours) and we're planning a second child. How much parental leave would I get?
  Maya told me {yesterday} that she's expecting, due February 22. How much leave is she entitled to?
  Owen's wife is due in November and I need to plan around the launch {on Dec 8}. How many weeks of parental leave does he get?
  I'm a [contractor](type) here and my girlfriend is pregnant. Am I eligible for any paternity leave?
  We're wondering whether to wait a bit before trying. If I had [2 years](service) of service, how much maternity leave would I get?
  Hello, my wife's delivery is expected on 10th December and I have to inform my parents. How many days paternity leave am I eligible for?
  If my baby is due on June 1, how much leave do I get?
  due date is jan 12, how many weeks of maternity leave
  How much parental leave would I get with [6 months](service) of service?
  would she get the same parental leave at [20 hours](hours)
  If Tomas were [full-time](type), would he get paternity leave?
  what if the baby comes in october, how much parental leave then
  Would I get more maternity leave after [a year](service) here?
  Sofia is due on 18 March. What maternity leave does she get?
  and if he'd been here [13 months](service) how much paternity leave
  Would I still qualify for parental leave if I dropped to [30 hours](hours)?
  sorry the due date is april 6 not {march 6}, how much leave do i get for the baby
  My wife and I are expecting our first and I'm trying to work out the finances. How much paid parental leave do I get?
  Daycare can't take the baby until she's {six months} old. How many weeks of maternity leave would I have?
  {Jonas} got {12 weeks} when his son was born. Would I get the same paternity leave?
  we've started the adoption process and the agency asked how long i can be home. what leave am i entitled to
  I'm not pregnant yet, but we're thinking about it and I like to plan ahead. What would my maternity leave be?
  At my last job {in Canada} people got {a whole year}. How much parental leave do I get here?
  My husband only gets {two weeks} from his employer, so a lot depends on mine. How long is my maternity leave?
  I'm meeting {Marcus} {on Monday} to tell him the news. Before that, how much parental leave am I eligible for?
  Me and the wife have a bub on the way and I've no clue how it works. How much leave do I get as the dad?
  My partner is the one giving birth, and we're both women. How much parental leave can I take?
  We're having a baby through a surrogate and it's finally happening. Do I qualify for parental leave?
  I had my first child {in 2022}, before I joined. Now number two is on the way. What am I entitled to?
  my mom is flying in {from mexico} to help with the newborn and wants to know when i go back. how many weeks of leave do i get
  I've saved {15 days of PTO} to add on the end. How long is the parental leave itself for me?
  The midwife asked how long I'd be off work and I didn't know. Can you tell me my maternity entitlement?
  Just found out I'm going to be a father! Still in shock. How much time off do I get for the baby?
  We're trying to budget, since the hospital bill alone will be {around $4,000}. How many paid weeks of parental leave do I have?
  I already checked my {medical} and that's fine. Now I need to know how much maternity leave I get.
  I am pregnant and this is my first job in this country so I don't know rules. How much leave I can have for baby?
  I moved over {to Product} recently and we're expecting. Am I eligible for paid parental leave?
  Jonas shared some happy news with the team {on Friday}. How much paternity leave is he entitled to?
  I need to hire a temp to cover for Sofia and {Finance} wants to know for how long. How many weeks of maternity leave does she get?
  Marcus and his husband are adopting and he asked me what he can take. How much parental leave does he get?
  [One of my engineers](other) is about to become a dad and is nervous about asking. How much leave would he get?
  im working on {Q1} staffing and priya will be out with her baby. how long is her parental leave entitlement
  Tomas came to me with a question I couldn't answer. His partner is pregnant, so does he qualify for parental leave?
  She thinks she only gets {six weeks}, which sounds low to me. What maternity leave is Maya eligible for?
  We've had a long road with IVF and it has finally worked. I'd love to know how much leave I'll get with the baby.
  my sister had to go back after {a month} and i really dont want that. how much maternity leave do i have
  The rest of my team is {in Dublin} and they all quote different numbers. How many weeks of parental leave do I personally get?
  How much maternity leave do I get?
  how many weeks of paternity leave do i get
  Am I eligible for parental leave?
  What's my parental leave entitlement?
  I'm having a baby. How much leave can I take?
  do i get paid maternity leave
  How long can I take off when my baby is born?
  Can you check how much parental leave I qualify for?
  im going to be a dad, what leave do i get
  How much leave would I get if I adopted a child?
  Do I qualify for paternity leave yet?
  how many weeks paid leave do i get as a new mom
  I'd like to know how long my maternity leave would be.
  how much parentel leave am i entitled too
  is jonas eligible for paternity leave
  How many weeks of maternity leave would Priya have?
  What parental leave is Owen Park entitled to?
  does sofia qualify for adoption leave
  how much parental leave would she get
  And is he eligible for paternity leave?
  would i still get parental leave
  So how many weeks of maternity leave is that for me?
  ok and how much parental leave do i get
  Would that change her maternity leave?
  how much of my parental leave would be paid
  What about Marcus, how much paternity leave does he get?
  would he get the full parental leave by then
  Do I get the same leave if we adopt instead?
  im the one giving birth, so how many weeks do i get
  When would she qualify for paid parental leave?
  Thanks. Does Tomas get parental leave too?
  does that mean i dont get paternity leave
  And as the non-birthing parent, how much leave would I have?
  how long could he be off with the baby then
  what if the baby comes on 3 december
  And if the leave starts on January 11?
  the baby is due march 8
  If I start the leave on 2 November, when does it end?
  say the baby arrives in february how much do i get then
  Would the leave be longer if I had [2 years](service) by then?
  what if im [part-time](type) when the baby is born
  When would I be back if the leave begins 15 Feb?
  baby might be early like oct 20
  Suppose I drop to [24 hours](hours) before the baby. How many weeks then?
  and if the baby isnt here until after new year
  Does she still get the leave if the baby's born on 1 October?
  how long is the leave if i go from 4 jan
  The baby's now expected on 9 April, {not March}. Does that change my weeks?
  would i get the leave as a [contractor](type)
  If the baby comes when I've only done [10 months](service), what do I get?
  leave starting 1 march then when is my last day of it
  What about if we bring the baby home on November 16?
  and would he get the leave with a due date of dec 12
  Assuming the baby is on time, 22 January, how much would I have?
  if i began the leave a month later would i get more weeks
  In case baby is coming on 5 May, how many weeks are for me?
  is the leave the same for me on [30 hours](hours)
  Scan says the baby's due 18 June. Where does that put me?
  what if i went [full-time](type) before the leave starts
  So with the leave running from 7 December, what's my return date?
  they moved the babys date to the 27th do i still qualify
  And if I'm not the one having the baby, how long do I get?
  Can I take 12 weeks of parental leave from 4 January?
  take 6 weeks of parental leave from nov 9
  I'd like to take eight weeks of paternity leave starting 1 February.
  could i do 16 weeks maternity from march 1
  Is Maya able to take 14 weeks of parental leave from December 7?
  4 weeks parental leave from 19 oct ok
  Planning on ten weeks of adoption leave beginning 11 January. Does that work?
  am i allowed 20 weeks of mat leave from 5 april
  Tomas wants to take 3 weeks of paternity leave from November 2. Can he?
  i want take 12 weeks parental leave since 15 december is possible
  Would two weeks of paternity from 28 September be within what I get?
  if i take 18 weeks of maternity leave from feb 8 is that too much
  May I avail 26 weeks of maternity leave from 1st December?
  thinking 5 weeks of parental starting the monday after thanksgiving
  My wife goes back to work {in April}, so can I take six weeks of parental leave from 3 May?
  can owen have 8 weeks baby bonding leave from jan 18
  Take nine weeks of parental leave from 22 March: yes or no?
  {sofia took 16 weeks} can i take 12 weeks parental leave from october 26
  Have I got enough parental leave for 7 weeks from 14 December?
  hoping for three months of maternity leave from the 1st of june
  As a [part-time](type) employee, could I take 10 weeks of parental leave from 16 November?
  is 11 weeks of parental leave from 25 jan doable for me
  my mat leave wks
  pat leave 4 me hw long
  parental lv entitlemnt mine
  baby otw, wks off 4 me?
  adoptn leave me?
  maya mat lv wks
  tomas paternity elig?
  paid wks w/ newborn, me
  preg. hw much leave i get
  dad 2 be, my wks?
  jonas parental hw mny wks
  me non birth parent = ? wks
  qualify 4 baby leave yet?
  sofia bonding lv amt
  2nd kid, my parental lv?
  {due mar 3} my mat lv length
  {owen got 6 wks} my pat leave?
  [my report](other) expecting, wks 4 her?
  parental lv {not maya} sofia
  my mat lv if [pt](type)
  pat leave @ [1 yr](service) 4 me
  [24 hrs](hours)/wk -> my parental wks?
  me as [contractor](type) any baby lv
  only [8 mos](service) in by birth, my wks?
  maya parental if [30h](hours)
  How many weeks of license of maternity I have?
  I am going to be father, how much permission corresponds me
  I am embarrassed of four months, how long is my leave for the baby
  My wife is carrying, how many paternity leaves I will get
  Kindly tell my maternity entitlement
  I will born baby, can rest how many week
  Wife give birth, I accompany leave have how long
  How long I can sit in decree with child
  For how many weeks of parental vacation I have right
  God gave us a baby, how much the leave of the father for me
  We go to adopt a girl, what time they give me
  Maya how many weeks she has for give light
  Tomas become papa, he have how many day leave
  To Sofia is put paid maternity or no
  Jonas is eligible for paternity or not yet
  [One woman of my team](other) waits baby, how many weeks for her
  {The birth is previewed for 10 February}, how much license I get
  {In Poland is one year}, here how much maternity I receive
  {Priya told 12 weeks}, for me is how many the baby leave
  If I have only [10 months](service) in company when is born, how many weeks I get
  Suppose I am [part-time](type) that time, maternity will be how much
  I change [20 hour](hours) one week, my birth leave become less?
  If Owen would be [intern](type), he had paternity?
  when I complete [two years](service), my leave of parent it is how long
  Passing from {contractor} to [full-time](type) I gain how much license paternity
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
    I'm due {in March} and don't want to miss a deadline. How much notice do I have to give for maternity leave?
    I'm back from leave {next month} and still nursing. Is there a lactation room?
    does pto keep accruing during parental leave
    My son has the flu and can't go to school. What leave is there for looking after a sick child?
    is the leave paid in full
    Does the baby have to be added to my insurance within a set time?
  personal_details: |
    is sofia pregnant
    Does Jonas have kids?
  people_list: |
    who is on parental leave right now
    Which of my team qualify for paternity leave?
    who on my team is on parental leave right now
  figures: |
    how many people are on [maternity](unknown) leave
  time_off: |
    can i take friday off for my kid's school play
    Could I use PTO Oct 5-9 to help my sister with her new baby?
    My sister is having a baby {in October} and I want to help out. Can I take Nov 2-6 off?
    can i take 2 weeks of vacation from 4 january
  allowance: |
    how many weeks of annual leave do i get
    how much vacation is maya entitled to
  benefit: |
    im pregnant, am i eligible for short term disability
    The baby is due {in February} and I'm worried about the bills. Am I eligible for medical?
  draft_email: |
    draft a note to [Priya](to) saying [I plan to start maternity leave in March](text)
  open_ticket: |
    open a ticket about [my paternity pay being wrong](text)
  follow_up: |
    and if we adopt?
    what about with [2 years](service)
  balance: |
    I want to tack some vacation onto my {paternity leave}. How much PTO do I have?
