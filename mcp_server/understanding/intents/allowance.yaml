label: Show the yearly allowance
tool: get_time_off_allowance
takes: [person, "on", what_if, kind]
or_policy: true
beyond:
  policy: [died|death|funeral|sabbatical|jury, passed away|on|last|yesterday, passed $]

examples: |
  where does it top out
  {Feeling rough today.} Do I have paid [sick](unknown) days?
  if I moved to a [24 hour](hours) week what happens to my PTO days per year
  Do I build up any paid time off here?
  when does cian's go up
  {toying with going down to 3 days a week}, so [24 hours](hours). how many pto days a year would that leave me with
  Is there a point where my vacation jar is full and nothing more goes in? What's that number for me?
  Does my holiday tank ever top out so it stops filling? Where's that line in my case?
  how high can Jonas's leave pile get before nothing else lands on it
  how many days off a year?
  and the yearly vacation would be?
  what about paid leave per annum
  how many do they give me for a whole year
  is there a point where my vacation is full and stops filling up? whats my number
  does my pto hit a ceiling and quit growing? where's mine
  at some stage the holiday pot can't hold more, right? how high is that for me
  when do i hit the 25 day tier
  and the accrual cap then?
  what would my maximum balance be at that point
  where does my accrual top out in that case
  yo do i rack up any paid days off here
  Two things. What's my yearly allowance
  Couple of questions. How much vacation do I earn annually
  A pair of quick ones. What's my holiday entitlement
  I'm half thinking of winding down to a [20 hour week](hours) {before I retire}. How many days' holidays would that be a year?
  Ana is toying with going to [24 hours a week](hours). How many days' leave a year would that give her?
  how much pto do i pick up each paycheck
  how many vacation hours get added for me every payday
  what do i bank in leave per pay run
  {My chief proposes me to} pass to [32 hours](hours). In this case how many days of holiday I would have in the year?
  If I cut back to [25 hours](hours) {to look after my mother}, what happens to my vacation allowance?
  how many days holidays do I get a year
  whats my yearly lot of annual leave
  how much holidays am I due over the twelve months
  and the cap at that point?
  where would my accrual top out by then?
  and the most I could bank once I'm there?
  how much pto would come with it
  how many days I get in one year?
  how many days off does the company give me for a whole year
  how many vacation days a year on that schedule
  how many vacation days a year am I at?
  say i'd been here [6 years](service) already, how many vacation days would that be
  There's talk of making me permanent, [full time](type). If that happened how many days' holiday a year would I be on?
  what would hers be on a [full-time](type) contract
  whats the most hours i can pile up before it just stops
  doing my invoice, do i get any paid days off here
  {sending in my timesheet for August,} is there any paid vacation for me at this place
  quick one before i bill you, am i given any paid holiday at all
  {Wedding's next year, so I'm planning.} How many vacation days do I get a year?
  {I coach at a youth charity.} What's my yearly holiday entitlement?
  {Mum passed in March and it ate my leave.} What's my annual allowance again?
  {No sabbaticals here, I gather.} How much PTO do I earn at [6 years](service)?
  {Jury service has wrecked my plans.} How many days of hols am I entitled to per year?
  Tomas {is getting married in Brazil.} What's his annual PTO grant?
  how many paid days off do I get each year
  What is my quota of earned leaves per annum? {Sister's wedding is coming.}
  {Two funerals and a christening this year.} How many days a year am I actually on?
  Doyle's yearly days off? {He's muttering about a sabbatical.}
  {I want to volunteer with the Red Cross.} How many holidays correspond to me by year?
  {Saving up for the honeymoon.} How fast do I accrue?
  Sofia {had a death in the family.} How many vacation days does she get annually?
  wots my holiday entitlement, {jury duty aside}
  {My grandfather expired yesterday.} How many annual leaves am I given in a year?
  {Eloping in December, don't tell anyone.} What's my PTO allotment per year?
  How high is my yearly holiday claim? {I was called as lay judge.}
  {Thinking of three months out to write a book.} How many weeks' holiday do I get a year?
  Jonas {helps at the animal shelter.} How many vacation days does he earn in a year?
  {My wife's dad has died.} What's my normal yearly leave?
  days per yr for me, regular pto
  {Our civil partnership is on 7 November.} How much annual leave comes with my length of service?
  {My last place gave five days for volunteering.} How many vacation days a year do I get here?
  {Federal jury, could be weeks.} How many PTO hours do I earn per pay period?
  Maya's {aunt died, so she's counting days.} What's her full-year holiday allowance?
  Maya {has been headhunted and is comparing packages.} How many vacation days a year do I tell her she's on?
  Jonas {says the recruiter promised him twenty.} What yearly entitlement do I confirm to him?
  Sofia {feels hard done by next to the others.} What do I say her annual leave allowance is?
  Tomas {comes from a place where everyone gets thirty days.} How many a year do I have to tell him he gets?
  Marcus {has been here longer than the furniture.} What annual PTO should I be quoting him?
  Owen {asked me point blank and I mumbled.} Do I tell him he earns any vacation per year?
  {I'm writing a retention memo for the VP.} What do I list as Maya's yearly PTO?
  Jonas {can't make sense of his pay stub.} How do I explain how much leave he earns each pay period?
  Sofia {is thinking of going back to college and} might drop to [20 hours](hours). What yearly holiday would I be offering her?
  Tomas {is already making plans for the far future.} When can I tell him his allowance goes up?
  marcus {is moaning abt his hols again}, how many a yr do i say he gets
  Maya {needs a letter for her mortgage broker.} What do I write for her annual leave entitlement?
  Jonas {has compared with his friend at Siemens and is unhappy.} How many vacation days per year may I name him?
  Sofia {is having a doubt regarding her offer letter.} How many leaves per annum should I tell her she is eligible for?
  Tomas {wants to do the accounts for the next year.} How many days I say that he gains each month?
  {I'm building next year's capacity plan.} How many days a year should I knock off for Marcus's vacation entitlement?
  Maya {is eyeing a shorter week for her dad's sake.} If I move her to [part-time](type), what does she get a year?
  Weber {disputes what onboarding told him.} What accrual rate do I cite for him?
  Sofia {has been a star and I want to give her more work.} If I bump her to [40 hours](hours), how much leave a year am I giving her?
  Marcus {thinks he's stopped earning and blames me.} What do I tell him his accrual cap is?
  Owen {is someone I'd love to hire properly.} What yearly PTO could I dangle if he went [full-time](type)?
  Jonas {catches every cold going.} How many [sick](unknown) days a year do I tell him he's given?
  Tomas {never had a proper induction, my fault.} What should I have told him his annual allowance is?
  Rodriguez {brought it up in her stay interview.} Am I correct that she's on 20 days a year?
  Sofia {is pricing up summer camps.} Remind me what she's allotted per year so I can pass it on.
  {Marcus gets 25 days and never lets us forget it.} How many do I get a year?
  {Jonas started the same week as me and says he's on fifteen.} What's my yearly entitlement?
  {Sofia's is pro rata, I know.} What's my annual leave allowance?
  {Priya couldn't remember what was in my offer.} How much PTO do I earn per month?
  {maya said hers went up in march} when does my allowance go up
  How many vacation days am I given annually? {Tomas asked and I realised I don't know my own.}
  {Owen gets none, poor lad.} At what rate do I accrue?
  {Sofia loves her short week.} If I did [24 hours](hours) too, what would I get per year?
  {Marcus hit the ceiling and stopped earning.} How high can my own accrual go?
  {Jonas explained me but I did not understand.} How many days of holidays I have for year?
  Say I stick it out for [six years](service) or so, what's my yearly holiday then?
  Once I've got [3 years](service) on the clock, how many days a year?
  If I last [a decade](service) in this place, what's the annual PTO?
  Call it [25 hours](hours) a week, give or take. What would I get per year?
  {The twins are wearing me out.} If I went down to about [20 hours](hours), what's my yearly leave?
  pretend ive been here like [5 yrs](service), how many days a yr
  What does my allowance look like when I'm [seven years](service) in?
  Supposing I only did [thirty hours](hours), ish, how much vacation would I earn?
  When I have round about [4 years](service) company belonging, how many vacation days stand me to per year?
  After completing some [6 years](service) in the organisation, how many leaves will I get annually?
  With more or less [3 years](service) of house, how many days of vacation I gain for year?
  Ballpark: me at [32h](hours), annual PTO?
  {I've no plans to leave, mind.} With [eight years](service) behind me, what would I be entitled to each year?
  If I eased off to something like [28 a week](hours), what would I accrue a month?
  Once Tomas has notched up [three years](service), what's he on a year?
  Imagine I'm an old-timer, [12 years](service) and counting. How many days per annum?
  If I did mornings only, so roughly [20 hrs](hours), how many holidays a year is that?
  A good [five years](service) in, would my yearly days be any higher?
  {Jonas says it jumps at some point.} What do I get a year the far side of the [three-year](service) mark?
  Were Sofia to creep up to around [30 hours](hours), what would her annual allowance be?
  if i hang around [a couple of years](service) whats my yearly pto
  On a lighter week, [24 hours](hours) tops, how much leave would I be given a year?
  By the time I've racked up [nine years](service), how fast do I accrue?
  Let's say I'm doing [35 hours](hours) or thereabouts. Annual entitlement?
  Assume [6 yrs](service) tenure and [32 hrs](hours). My days per year?
  If I make a reduced orario of circa [26 hours](hours), how many holidays I mature in a year?
  Picture me with [fifteen years](service) served. What's the yearly allowance?
  {My physio wants me working less.} At maybe [22 hours](hours) weekly, what would my vacation per year come to?
  What would Maya earn annually with, oh, [seven years](service) under her belt?
  After [four years](service) of putting up with this place, how many days off a year do I get?
  How many [sick](unknown) days am I given each year?
  {Never been ill here, touch wood.} What's my yearly [sick](unknown) allowance?
  What's my full annual quota of [sick](unknown) days?
  how many [sick](unknown) days do i get per yr
  {My last job gave five.} How many paid [sick](unknown) days a year do I get here?
  How many [sick](unknown) leaves am I entitled to per annum?
  How many [sick](unknown) days per year stand me to?
  In one year, how many days of [sickness](unknown) are due to me?
  {I have a chronic thing and like to plan.} How much [sick](unknown) time am I allotted annually?
  My [sick](unknown) entitlement, per year?
  What do I start each January with in [sick](unknown) days?
  {I know my vacation number.} How many [sick](unknown) days come with my job each year?
  If I went [part-time](type), how many [sick](unknown) days a year would I get?
  On [20 hours](hours) a week, what's my annual [sick](unknown) leave?
  {Jonas thinks it's ten.} How many [sick](unknown) days does my contract give me a year?
  How big is my [sick](unknown) pot for a whole year?
  Not what's left, the total: how many [sick](unknown) days do I get a year?
  {I'm comparing an offer.} What's my yearly paid [sick](unknown) leave?
  How many [sick](unknown) days I have right to by year?
  How many [sick](unknown) days will I be granted for 2027?
  whats my [sick](unknown) day allotment for the yr
  {Only started in June.} Do I get a full year's [sick](unknown) days, and how many is that?
  How many paid [sick](unknown) days am I allowed in a calendar year?
  Once I've been here [three years](service), how many [sick](unknown) days a year do I get?
  {The kids start nursery soon, so germs ahoy.} How many [sick](unknown) days a year am I good for?
  Remind me of my annual [sick](unknown) leave entitlement, would you?
  As a [contractor](type), how many [sick](unknown) days would I get per year?
  How many hours of [sick](unknown) time do I get credited yearly?
  How many [personal](unknown) days am I given a year?
  {I coach under-tens at weekends.} What's my yearly allowance of [volunteering](unknown) days?
  How much [study](unknown) leave do I personally get each year?
  Kindly tell my annual quota of [casual](unknown) leave.
  {Mum's moving in with us.} How many [carer's](unknown) days a year am I entitled to?
  how many [wellness](unknown) days a yr do i get
  What's my annual ration of [mental health](unknown) days?
  How many days of [education](unknown) leave get I per year?
  {I've a certification to sit in the spring.} How many [learning](unknown) days am I allotted yearly?
  How many days of [own affairs](unknown) correspond to me each year?
  What's my own yearly entitlement to [family care](unknown) leave?
  How many [emergency](unknown) days does my package give me per year?
  {Sofia mentioned she gets a few.} How many [flex](unknown) days a year come to me?
  How much [unpaid](unknown) leave am I allowed per year?
  How many [medical](unknown) leaves are credited to me every year?
  {I've used none so far.} What's the yearly total of [sick](unknown) days for me?
  Over twelve months, how many [sick](unknown) days do I earn?
  how many days in a year do they pay me to not be here {im comparing with a job my friend has}
  {My cousin gets 30 at the bank.} How many do I get for holidays over a whole year?
  What's my ration of days off for twelve months?
  each payday how much vacation gets dropped in for me
  {I signed the papers without reading them.} How many weeks' holiday does my job come with?
  When do I start getting more days off than I do now?
  do i get 3 weeks a year or 4? {i lost the letter they hired me with}
  How quick do my days off fill back up?
  {I know what's left, thanks.} What's the full amount I'm given every year?
  once ive been here [6 years](service) how many vacation days will they give me
  if i only came in [20 hours](hours) a week how many days off would i get in a year
  How many days of ferie are for me in one year?
  is there a point where my days off stop going up, whats my top number
  {We're hoping to see the grandkids twice a year.} What's my yearly lot of holiday?
  In one full year how many leaves company is giving me
  how much holiday drips in for me every month, {i used nearly all of it in july}
  {I'm new to being a boss.} How many days off a year is Tomas supposed to get?
  What does Sofia get each year for holidays, her being on short weeks?
  hw many vacaton days a yr do thay give me
  From January to December, how many days off am I handed altogether?
  {The woman next to me says she gets five weeks.} What do I get a year?
  will my yearly days off go up on my next work birthday
  {Nursery costs $900 a month} so I might go [part-time](type). How much holiday a year would I be given then?
  How many holiday days stand to me per year?
  whats the most vacation i can have heaped up before they stop adding more
  {I'm not asking to book anything.} How many days a year am I allowed for going away?
  How long till I move up to the bigger amount of holiday?
  for every two weeks i work how many hours off do i earn {my pay slip makes no sense to me}
  {I lost a few days last New Year, never mind that.} How many new ones do I get a year?
  What size is my yearly helping of vacation?
  [The young fella who started with me](other) wants to know how many days he gets a year
  say id done [3 years](service) here, would my yearly days off be more
  {Nobody told me on my first day.} How much vacation comes with my job per year?
  Do I get any paid holiday at all in my kind of job, and how much a year?
  how many days do i earn for resting, by year
  Marcus has been here ages, how many weeks a year does he get off?
  {My husband is drawing up a calendar for next year.} How many days off will I be given for the year?
  at what speed do my vacation hours grow? {im down to almost none}
  what's my share of holidays annually, in plain days please
  {I've got dental sorted now.} Next thing: how many days off am I given each year?
  how many does she get a year
  his yearly entitlement
  her accrual rate
  what Jonas earns per pay period in PTO
  the days Maya gets annually
  plus his annual allowance
  her full-year holiday quota
  what he accrues monthly
  the ceiling on her PTO
  when his allowance steps up
  is she on 20 days yet
  is Marcus on the top PTO tier
  when does he move to 25 days
  how quickly does her leave build
  what's Sofia's pro rata entitlement
  what's Tomas's leave per annum
  how much holiday comes with his contract
  does Owen earn any vacation
  what would she get yearly on [30 hours](hours)
  his annual days after [three years](service)
  her entitlement as a [part-timer](type)
  what'll he accrue once [full-time](type)
  how many leaves he is getting yearly
  how many days correspond to her per year
  how high is his year vacation claim
  how many ferie she matures each month
  sofia days per yr
  his acrual
  my yearly figure for PTO as well
  the rate I earn leave at
  her yearly [sick](unknown) allowance
  who gets more a year, she or Jonas
  {He thinks he's short-changed.} What's his yearly PTO?
  {She's comparing offers.} Her annual leave entitlement?
  {Never mind what's left}, what does he get a year?
  {Maya's anniversary is in March.} Does her allowance rise?
  {For his contract letter}, Jonas's days per year
  {She may cut back.} Yearly days on [20 hours](hours)?
  Tomas asked at onboarding check-in how many vacation days he gets per year. What's his number?
  Jonas is wondering how quickly he racks up PTO.
  Sofia emailed: what's her yearly entitlement given her hours?
  Marcus has been here forever. What's his annual allotment these days?
  Maya's anniversary has come and gone. Did her accrual rate go up?
  Pull Jonas's accrual rate.
  Pull up Marcus's PTO ceiling, he's worried he'll stop earning.
  Give me Sofia's per-paycheck accrual.
  Look up what tier of vacation Tomas is on.
  I'm writing a retention offer for Maya. How many days a year does she currently get?
  Owen has asked me whether he earns any paid vacation. Does he?
  Jonas feels short-changed next to his friends. When does he step up to more days?
  Tomas rang. He wants to know how many hours drop in each pay period.
  How many hols do I get a year, all told?
  What's my full whack of annual leave?
  How big is my holiday pot for a whole year?
  How high is my yearly vacation claim?
  How many days of holidays I mature each month?
  How many days of vacation correspond to me per year?
  I have right to how many days of vacation by year?
  What is my annual leave quota, kindly confirm.
  my PTO/yr?
  Doyle annual PTO grant?
  how mny days a yr do i gte
  At what clip do I earn vacation?
  Where does my PTO max out?
  {I'm comparing an outside offer, the salary is similar.} What do I get here in vacation days per year?
  {My balance looks fine, that's not it.} What's my yearly entitlement?
  {Doing our family budget and benefits review.} How many paid vacation days does a year give me?
  How much leave do I earn a month? {I want to save for a trip to Peru in 2028.}
  {Just got promoted, yay.} Is my annual vacation allowance any bigger now?
  If I went down to [32 hours](hours), what would my yearly holiday be?
  Say I cut back to [25 hours](hours). How many days a year then?
  What would [18 hours a week](hours) do to my accrual?
  {My mam needs minding}, so I may go [part-time](type). What would my entitlement shrink to?
  Sofia's asking what she'd earn in PTO if she stepped up to [40 hours](hours).
  Maya wants to scale back to [24 hours](hours) after the baby. What does her annual allowance become?
  We might convert Owen to [full-time](type). How many vacation days would he get?
  Jonas is thinking of going back to school on [20 hours](hours). What would he accrue?
  Marcus has asked about winding down as a [contractor](type). Would he still earn vacation?
  Run Tomas's allowance as if he were [part-time](type).
  Price it out for me: Maya at [30 hrs](hours), days per year?
  When I reduce on [28 hours](hours), how many vacation days become I in the year?
  If I pass to [part-time](type), how many holidays a year are due to me?
  In case I shift to [35 hours](hours), will my yearly leaves get reduced?
  from {40} down to [26 hrs](hours) wat happens to my days per yr
  Once I've clocked [six years](service), what's my annual leave?
  Jonas asked what he'd be on per year with [3 years](service) under his belt.
  If Tomas sticks around for [4 years](service), what's his yearly PTO?
  If I moved to Sales would I get the same days per year?
  I've been offered a transfer to Product. What would my yearly allowance be there?
  Suppose Jonas transfers to Engineering. Does his accrual rate change?
  Maya may move over to Operations. How many days a year would she get?
  If I switch to Marketing at [30 hours](hours), what's my entitlement?
  Were Sofia to join Finance [full-time](type), what would she accrue per month?
  {I came over from Support in June.} What's my yearly vacation now?
  Jonas wants to know how many [sick](unknown) days he's given a year.
  Pull Sofia's annual [sick](unknown) entitlement.
  How fast does my own [sick](unknown) time build up?
  [A new starter of mine](other) is asking what her yearly holiday is.
  what does he earn per pay period, PTO I mean
  She's asking when her allowance bumps up.
  Who's on the more generous vacation tier, Marcus or Maya?
  What will my yearly entitlement be as of April 2027?
  {Priya gets 25, apparently.} How many do I get annually?
  Marcus says he's stopped accruing. What's his cap?
  Tomas's offer letter said {15 days}. Is that what he's actually on per year?
  If I were kept on as an [intern](type), would I be earning any days?
  Does going to [29 hours](hours) halve my vacation allowance?
  Sofia's friend at another firm gets more, so she's asked. What's her own annual leave?
  Read me Maya's yearly PTO and her cap.
  If I take the job in Customer Support, how much holiday would I earn a year?
  Jonas is asking about a [30 hour](hours) contract. Would he earn the same days per year?
  Say we take Owen on [part-time](type). What leave would he accrue annually?
  {Childcare is $2,000 a month}, so I might do [21 hours](hours). What's my annual leave on that?
  do I have paid sick days
  {not feeling great}. do I get sick pay days?
  do I get any sick leave
  {I woke up with a fever}. Do I have sick days?
  have I got paid sick leave at all
  am I entitled to sick days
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
  I joined {in June} and I don't think anyone ever told me. How many vacation days do I get a year?
  How many vacation days do I get per year?
  My wife and I are mapping out next year's trips and I only know what I have now, not the total. What's my annual allowance?
  and how many days does she get a year?
  A friend at another company gets {25 days} and it made me wonder. How much PTO do I get each year?
  What is my annual leave entitlement?
  i noticed my balance only goes up a little bit every paycheck. how much pto do i earn per pay period
  How much PTO do I accrue each month?
  Tomas asked me in our one to one {on Thursday} what his yearly holiday is and I didn't want to guess. How many days does he get?
  ok but how many do I get in a full year?
  My work anniversary is coming up {in November} and someone said you get more days after a while. When does my allowance go up?
  What's my PTO accrual rate?
  I've been saving days for a big trip {to New Zealand} and I'm worried they'll stop building up. What's my accrual cap?
  How many days of holiday am I entitled to?
  I can't find my offer letter anywhere since we moved house. Could you tell me how many paid days off I get annually?
  How many PTO days does Maya get each year?
  I have recently joined the {Finance} team. Kindly let me know how many paid leaves I am entitled to in a year.
  and when does my allowance increase?
  My daughter starts school {next September} and there are {thirteen weeks} of holidays to cover. How many days a year do I get?
  how many weeks of vacation do i get
  {Jonas} and I started around the same time and he says he gets more than me. What's my yearly entitlement?
  What's Owen's annual PTO allowance?
  I'm trying to work out how long it'll take to save up for a long visit home {to India}. How fast do I earn vacation?
  How much paid time off do I get?
  Sofia has had an offer from somewhere else with {28 days} of holiday. How many does she get a year with us?
  so what's the total I get for the year?
  In my last job I had {30 days} but here I am not sure. How many days of vacation I receive for one year?
  At what rate does Marcus earn PTO?
  I'm filling out a form for our childcare provider and it asks about annual leave. How many days am I given a year?
  When do I start getting more vacation days?
  We just had our second kid and I'm counting every day. How many hours of PTO do I earn a month?
  What's the maximum PTO I can accrue?
  Jonas says his days haven't gone up even though he's been here ages. What's his current accrual rate?
  how many days annual leave do i get
  {Priya} mentioned {last week} that I might have moved up a tier. How many days a year am I on now?
  and how much does he earn each month?
  My parents keep asking why I visit so little and I want to give them a number. How much vacation do I get in a year?
  Can you tell me my yearly PTO allowance?
  I moved from the {Austin} office to {New York} {in the spring}. What's my annual vacation allowance these days?
  How many days off will I get next year?
  Maya's just passed her probation and asked what her full holiday entitlement is. Can you tell me?
  not what's left, how many days do I get in total each year?
  I'm budgeting my time for {two weddings} and a family reunion next year. How many vacation days will I earn over the year?
  What is Priya's holiday entitlement?
  my balance hasnt moved {since july} and i wonder if ive hit some limit. what is my cap
  How much leave do I build up per month?
  A recruiter rang me {yesterday} and asked what I get at the moment. I was embarrassed not to know. How many days a year is it?
  How many hours of vacation do I get annually?
  Owen's wife is expecting and he's trying to plan the year ahead. How many regular vacation days does he earn a year?
  ok and what's her accrual rate?
  just started here after moving over {from Melbourne}, we got {four weeks} there. how much annual leave do i get
  What's my vacation allowance?
  I used everything up on our honeymoon {in August} and I'm starting from zero. How many days do I gain each month?
  When does Tomas move up to the next PTO tier?
  My partner and I are comparing jobs to decide who covers the school holidays. What's my yearly number of days off?
  how much holiday do i get a year
  I'm writing up notes for Marcus's check-in and he brought up time off. What's his annual entitlement, and when does it rise?
  Am I getting more vacation days next year?
  I read the handbook but I can't tell which row of the table is me. How many days do I get?
  and is that the most I can accrue, what's my cap?
  It feels like I run out by the autumn every single year. How many days am I actually given?
  How many days of paid leave am I allowed per year?
  Sofia and Jonas do the same job and she thinks he gets more holiday. How many days a year does each of them get?
  how many pto hours do i get per paycheck
  My dad's getting older and I'd like to fly {to Ireland} more often. When will I start earning extra days?
  How much vacation is Jonas Weber entitled to?
  I know I've got {nine days} left, but I never knew what I start from. What's my full annual allowance?
  thanks, and how many vacation days do I get yearly?
  [A new hire on my team](other) asked me about her holiday on her first day. How many days a year does she get?
  What's my total PTO for the year?
  We were talking about this at lunch and everybody seemed to have a different number. How much annual leave do I get?
  Does my PTO allowance go up at some point?
  Tomas never takes time off and I'm afraid he'll stop earning it. What's his accrual cap?
  I'd like to know how many holidays I get each year.
  I was promised {three weeks} at my interview and I just want to check that's what's on record. What's my yearly PTO?
  and Owen, how many days a year is he on?
  My mortgage adviser wants a summary of my terms, including paid holiday. What's my entitlement?
  How many vacation days do I earn in a year at my current rate?
  Priya has been with us a long time and I assume she's on the top rate. How much PTO does she accrue a year?
  what am i entitled to in terms of vacation days
  I'm thinking of dropping to [24 hours a week](hours) when my daughter starts nursery. How many vacation days would I get a year?
  How much PTO would I get if I worked [30 hours a week](hours)?
  My mum needs more care now and I may have to go [part-time](type). What would my annual leave be?
  and if I went down to [20 hours](hours), how many days a year would I get?
  I'll have been here [five years](service) {in March}. How many days will I get then?
  How many vacation days will I get after [3 years](service)?
  Maya has asked to cut back to [32 hours](hours) while she does her master's. What would her yearly PTO be?
  If I became a [contractor](type), would I still earn PTO?
  My internship ends {in December} and they've offered me a [full-time](type) role. How much vacation would I get a year?
  What would my accrual rate be at [25 hours](hours) a week?
  I'm deciding whether to stay long term, and holiday matters a lot to me. What would my allowance be with [ten years](service) of service?
  what would her allowance be if she went [part-time](type)?
  {Priya} offered me a move from {40 hours} to [28 hours](hours) and I'm tempted. How many days off would I earn per year?
  How many days would Tomas get a year with [6 years](service) of service?
  im going back to college {in january} and can only do [16 hours a week](hours). would i still earn any vacation
  If I switch to [full-time](type), how much annual leave do I get?
  Jonas is winding down towards retirement and wants to be [part-time](type) at [20 hours](hours). What would his holiday entitlement be?
  ok and once I've been here [two years](service), what's my allowance?
  We're moving {to Denver} for my husband's job and I may stay on as a [contractor](type). How many paid days off would I get?
  how much pto would i earn per month on [35 hours](hours)
  I've been with the company [four years](service) and work [30 hours](hours) since my son was born. How many days a year should I be getting?
  What would Sofia's PTO allowance be as an [intern](type)?
  The twins are at school now, so I could go back up to [40 hours](hours). How much more vacation would I get each year?
  and what would he accrue after [seven years](service) here?
  Owen reaches [three years](service) with us soon and asked if anything changes. How many days a year will he get?
  If I reduce my hours to [22 a week](hours), what happens to my yearly vacation?
  My doctor suggested I work less for a while, maybe [25 hours a week](hours). What would my PTO accrual be?
  Would I get fewer vacation days as a [part-time](type) employee?
  A colleague told me it jumps after a while. If I had [8 years](service) in, how many days would I be on?
  What's my accrual cap if I work [24 hours](hours) a week?
  Marcus wants to start his own business on the side and go [contractor](type). Would he still get a vacation allowance?
  how many days a year would i have at [part-time](type), say [18 hours](hours)
  Due to family commitments I am planning to shift to [30 hours per week](hours). Kindly tell how many leaves I will get annually.
  When I reach [5 years](service), how much PTO will I earn per pay period?
  I'm on {part-time} now but a [full-time](type) spot has opened in {Marketing}. What would my yearly holiday be if I took it?
  then how much would I earn a year as a [full-time](type) employee?
  We want to have Fridays with the baby, so I'd be on [32 hours](hours). How many days of annual leave does that give me?
  If Priya worked [20 hours a week](hours), how much vacation would she earn a year?
  I've only been here {eight months} but I like to plan ahead. What do I get a year once I hit [one year](service)?
  Suppose I had [12 years](service) of service and worked [28 hours](hours), what would my annual PTO be?
  my pto days/yr
  anual allowance 4 me
  hw many vacay days a yr do i get
  my accrual rate
  hrs earned per pay prd, mine
  my pto cap?
  max i can bank
  when my pto rate go up
  nxt accrual tier 4 me when
  maya days per yr
  tomas accrual/mth
  jonas yrly entitlemnt
  my yearly hols total
  am i 15 or 20 days/yr
  pto per mth me
  her cap hrs
  sofia pto bump date
  full yr entitlement mine, not bal
  wich pto tier am i
  owen vs marcus days/yr
  my accrual ceiling b4 it stops
  a/l quota me
  {old job = 25 days} mine here/yr?
  {priya gets 20} me per yr?
  {not bal, 40 hrs ik} yrly amt 4 me
  [my new hire](other) days/yr
  my pto/yr if [24 hrs](hours)
  days a yr @ [5 yrs](service) 4 me
  me {ft} -> [pt](type), accrual?
  if i go [contractor](type) any pto/yr
  maya accrual at [30h](hours)/wk
  my cap aftr [3 yrs](service)
  {40h} -> [32 hrs](hours) = hw many days yrly
  tomas as [full time](type) days/yr?
  [10 yrs](service) in, my allowance?
  How many days of vacations correspond me by year?
  To how many days I have right annually
  Each month how much hours I generate
  I one year have how many day annual leave
  My holiday most can save how many hour
  How many days in year is put to me
  With what speed my vacation is accumulating
  From when I will receive more days per year
  How many leaves I am entitled per annum
  Monthly how much leave is getting credited to me
  What is my yearly quota of leaves, kindly tell
  How much I deserve from the leave in the year
  Which is the top of hours that I can to accumulate
  Maya how many days she wins every year
  For Jonas what is norm of vacation on year
  Owen annual leave when will become more
  In each payroll how much PTO they sum to me
  Sofia is earning at what rate her leaves
  My right of holidays is 15 or is more
  the ceiling of Marcus his vacation how much
  Total for whole year company give me how many day
  when goes up my quantity of ferias
  {In Brazil I had 30 days}, here how many I have for year
  {Tomas said he gets 20}, and to me how many they give yearly
  [My companion](other) how many days he gains in one year
  Per year for {Maya, I mistake,} Sofia, how many days
  If I reduce to [20 hours](hours), how many days by year would touch me
  When I complete [five years](service) of house, how many days I gain
  Suppose I am converting to [part-time](type), per annum leaves will be how much
  I work full [3 year](service) after, one year can get how many day
  If I would be [intern](type), what accrual was by me
  In case Tomas makes [32 hours](hours) weekly, his annual days how much
  Passing from {part-time} to [complete time](type), how much I generate in month
  with [7 years](service) of stazh what will be my maximum
  If my hours they become [25 in the week](hours), my yearly leave becomes how much
  How many [sick](unknown) days does Sofia get a year?
  what is my own [sick](unknown) leave allowance
  what's Jonas's yearly [sick](unknown) leave entitlement
  how many [volunteer](unknown) days a year would I get at [20 hours](hours) a week
  at what rate does Tomas accrue [sick](unknown) time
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
    A friend is thinking of applying here. How many vacation days do new employees get?
    I'm hiring for a role on my team and a candidate asked. What's the standard PTO allowance?
    How much annual leave do part-time staff get?
    We were arguing about this at lunch. After how many years does vacation go up for employees?
    Do interns earn paid time off?
    I've had a bad cold twice this year. How many sick days do I get?
    My grandmother is very ill. How many days of bereavement leave am I entitled to?
    I'm new to the US system. Is PTO given up front or accrued through the year?
    Does vacation keep accruing during unpaid leave?
    I want to do a course next year. What's my learning allowance?
    what is the company's accrual cap rule
  balance: |
    how many vacation days do i have right now
    how much of my allowance is left
    What has Maya accrued so far?
    how much of his entitlement has Jonas used
    I know I get {20 days} a year. How many of them do I have left?
    My wife and I are mapping out some trips. How many vacation days do I have at the moment?
    ok but how many have I earned so far?
    Tomas asked me in our one to one. How much of his holiday is still unused?
  carry_over: |
    how many days am I allowed to carry into next year
    what's Tomas's rollover going to be
    I never manage to use my whole allowance. How much of it can I take into next year?
  parental_leave: |
    how many weeks do i get for a new baby
    what's Sofia's maternity entitlement
    We're expecting {in March}. How many weeks of leave do I get for the baby?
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
  balance_after: |
    I get {15 days} a year. If I take a week in October, how many would be left?
  list_time_off: |
    I'm mapping out the year. What vacation have I got on the calendar?
  benefit: |
    I'm thinking of dropping to [24 hours a week](hours). Would I keep my medical cover?
