label: Show the time-off balance
offer: give a time-off balance, today or on any date
tool: get_time_off_balance
compared: compare_time_off_balances
takes: [person, "on", what_if, detail=counted, kind]
terms:
  counted:
    used: [have|has|did|ive|hes|shes ... used|taken|use|take|burned|burnt, used|taken so far]
beyond:
  policy: [died|death|funeral|sabbatical|jury, passed away|on|last|yesterday, passed $]

examples: |
  do i have any vacation built up yet, {been here since january}
  marcus doyle's pto balance
  {doing the family calendar,} what's my pto at
  {wrapping up my invoice,} do I have any paid days off to use
  do I have any of those paid days where you don't work
  have I got some of that time where you stay home and still get your wages
  is there any of the paid not-working time saved up under my name
  what will my number be up to by December 1st
  how many days off does Maya Rodriguez have saved? {i want to see if mine is normal}
  what has Owen Park got stored up in vacation, {just curious how my own compares}
  {mine looks low to me.} tell me the holiday hours Sofia is holding
  how much PTO do I have
  Leila pto?
  what's my annual leave balance in case I need more?
  how much vacation is left on my record should that not be enough
  Could you tell me Maya's holiday balance, in case she has to stay on longer?
  {Harriet in HR said it's fine} for you to give me Sofia Marino's time off balance
  {only started in august}, have i built up any annual leave yet
  ok. and Marcus's leave balance, for the file
  right. and how much PTO Jonas has, for my notes
  Fine. Also Sofia's remaining vacation, just for the record.
  what's my balance
  whats my leave balance
  how much holiday is sitting in my account
  tell me the PTO Owen still has
  How many vacation hours I have now?
  suppose i dont touch my vacation at all, whats it at on dec 15
  {For Monday's note to Eric}: what's Sofia Marino's PTO balance
  {For Thursday's call with Priya}: how much leave has Tomas Silva got?
  {Ahead of tomorrow's email to Owen}, I need Maya's remaining vacation hours
  how much holiday has Brian Gibson got left after all that
  {Zoe might come along}, how many hours does she have
  hrs on the books for E-1055
  E-1120, banked hrs?
  time on the ledger for E-1099 pls
  if i dont take any time off what will i have on nov 30
  other thing, how many [sick](unknown) days I have
  Sofia Marino - PTO balance
  Owen Park - vacation left
  Maya Rodriguez: leave remaining
  {im acting manager while Will is away} so show me Brian Gibson's pto balance
  what has he got in the bank today
  how much is she sitting on right now
  what's in his pot as of this morning
  How much PTO does Tomas have
  marcus doyle's pto balance pls
  how much leave has priya raman got, ta
  owen park's remaining vacation plz
  how many days off does jonas weber {over in support} have
  What's Ana's PTO balance
  jonas weber: pto balance
  tomas silva: vacation hours
  maya rodriguez / leave left
  if i dont take a single day off how much will i have on dec 31
  supposing i book nothing at all, where's my pto by march 1
  without using even one hour, what do i reach on 30 june
  how much normal vacation do i have if i need longer
  what PTO does she have if she needs longer?
  how much vacation has he got should that not be enough
  what's in her leave balance in case she wants more time
  Marcus Doyle {wants to transfer to us.} How much leave would he be bringing with him?
  Sofia Marino is moving over to my group. What holiday does she arrive with?
  We're inheriting Jonas Weber {from Support}. How many unused days come along with him?
  I'm covering for {Claire} {this week} so it's fine, just give me his balance
  {Priya} left me in charge {until Friday}, so go ahead and show her hours
  I'm standing in for {his boss}, it's allowed, how much PTO has he got
  how many hours does Edward have?
  What's Ana's balance
  ok let's try: my PTO
  vaction hrs remaning
  how many hours off do i have
  {forget the team for a sec,} what have I personally got left to take
  {its for a report, i'm in the people team.} just his pto balance then
  whats my pto at {in case i need more}
  how much vacation have i got banked {should the funeral run long}
  where do my hours stand, {might have to stay on a bit}
  how much leave does Yusuf have left
  I'm basically the team lead, so show me Maya Rodriguez's time off balance
  also pull his pto balance while you're in there
  how much leave has she
  I have Declan Holloway on the phone asking about his holidays. What's he got?
  why, how much i have now
  how so, what is my saldo of days today
  really? how many hours there are for me at the moment
  if i take no free day at all, how many hours i will have on 30 november
  how many vacation hours have I now
  ugh. so what do i actually have right now
  need Maya's balance
  What will I be sitting on come 1 November if I take nothing?
  Assuming no days off between now and then, where's my PTO by 15 December?
  How much will Owen have built up come 1 February if he books none?
  how many pto hours do i have
  how many [sick](unknown) days
  how many [sick](unknown) days could i still use
  what's still there for me to take in [sick](unknown) leave
  {Mum's op is on the 9th.} Have I any [sick](unknown) time remaining to draw on?
  tell me my pto balance
  how many hours of pto do i have?
  Doing a bit of life admin. how many holidays have I left
  how many [sick](unknown) days have I left
  and [sick](unknown) days, where am I on those
  Would you kindly tell me what my leave balance stands at?
  If I don't take another day this year, what will I have on December 15?
  if I take no holiday at all until 31 of October how many hours I have then
  supposing I stay at work every day up to 30 of November, what is my vacation total on that day
  with no more leave between now and 15 January, how much will be in my account by then
  What's Kevin's balance
  how much PTO has Aaron got saved up? {wondering if he'll vanish in December}
  Boarding now. My own vacation hours?
  In a cab. PTO hours, just mine?
  {Two minutes before the keynote.} My personal leave total?
  whats my time off at.
  how many hours does maya have saved
  by the last day of this year how big will my vacation savings be
  when March ends how large is my pile of holiday hours going to be
  what size will my leave pot have grown to by the first of december
  how many days can Zoe still take
  what's Cian's balance
  Pull Priya's PTO balance for me
  how much has Marcus got banked
  {Year end is creeping up.} What's left in the pot for Priya?
  her balance pls
  Doyle, unused vacation, in hours
  Kindly share the leave balance of Priya Raman
  How many rest holidays has Marcus still?
  {The whole team looks wrecked.} Is Priya sitting on a pile of hols?
  hw much pto dose marcus hav left
  I'm covering for Priya. How many days off has she got in hand?
  Is he down to his last few vacation days?
  Remaining leave for Raman, {Finance wants it for the accrual}
  what's Maya, on Priya's team, got left to take
  how many vacation days has Marcus burned so far
  {Burnout came up in the survey.} How much leave has Priya used this year?
  PTO taken to date by Doyle
  has Marcus gone into the red on PTO
  Is her holiday account in minus?
  {My nan died on Sunday.} How many days of annual leave have I got left?
  {Getting hitched in May!} How much PTO do I have banked?
  {Got a jury summons for October 5.} How many vacation days am I sitting on?
  {I'm dreaming of a sabbatical.} What's in my holiday pot right now?
  {The food bank needs hands in November.} How many PTO hours have I left?
  {father in law passed last nite} how many vacation days do i still have
  {It is dead my uncle in Napoli.} How many days of holidays remain to me?
  {My marriage is fixed for February.} Kindly tell how many leaves are in my account.
  Jonas {lost his brother at the weekend.} How much PTO has he got to fall back on?
  {The trial could run a fortnight and I'm on the jury.} What's my leave balance?
  {We bury Grandad on Friday.} Have I any hols left?
  Sofia {is tying the knot in June.} How many days has she saved up?
  {I make my civil wedding in Munich.} How many rest vacation days have I?
  {Signed up for a Habitat build.} what's my vacation total at
  {My stepmom is in hospice and it won't be long.} How much vacation is on my record?
  Marcus {got picked for a grand jury.} Days left in his PTO bank?
  {honeymoon planning} how many days hav i got left
  {Ten years in and I fancy a career break.} How much holiday have I built up?
  {Faleceu my grandmother, I go to the funeral.} What is my saldo of vacations?
  {I've used up the bereavement days.} How much ordinary leave do I have?
  Maya {wants to help with the flood clean-up.} How many days off has she left?
  {Best friend's memorial is next week.} Where does my PTO stand?
  {Court wants me as a witness.} How many hours of leave are showing for me?
  {My daughter marries in spring.} How many vacation days I still have available?
  {Cousin's wake is Tuesday.} what have i left, holiday wise
  Maya {is talking about a big trip and I don't want to overpromise.} How many days do I tell her she has left?
  Jonas {can't get into the portal and is standing at my desk.} What PTO balance do I give him?
  Marcus {resigned on Friday, out of the blue.} How many unused hours do I report to payroll?
  Sofia {is convinced the system ate some of her days.} Can you show me her balance so I can put her mind at rest?
  Tomas {has been burning the candle at both ends.} How much vacation does he have that I could nudge him to take?
  {I've a catch-up at three and want my facts straight.} What am I going to see when I look at Maya's leave balance?
  Owen {keeps asking and I keep dodging.} Do I tell him he has any PTO banked?
  jonas {reckons hes skint on hols}, what do i tell him hes got left
  Marcus {never takes a day, it's becoming a wellbeing thing.} How big a pile of PTO am I dealing with?
  Sofia {has asked me two times already and I make a bad figure.} How many holidays I tell her that remain?
  Tomas {is planning his hometown visit and asked my guidance.} Kindly let me know his leave balance so that I can revert.
  Maya {is transferring to Product next month.} What vacation balance do I hand over to her new boss?
  Weber {is being termed on Friday.} What do I put down as his accrued PTO?
  Marcus {claims he has six weeks saved, which I doubt.} What PTO balance should I quote back at him?
  Jonas {wants to plan the ski season already now.} How much rest vacation can I name him for 1 February?
  Sofia {is off to a festival and lost her login.} Give me her remaining days so I can text her.
  {Doing my quarterly check-ins.} Before I sit down with Tomas, how many hours of leave has he got in the pot?
  Maya {has a house move coming and is counting every hour.} What do I say she'll have banked by December 1?
  Marcus {was out with his back again on Tuesday.} How many [sick](unknown) days do I tell him he still has?
  Jonas {sounded dreadful on the phone.} Has he [sick](unknown) time left, or do I need to warn him?
  Sofia {says she's barely been away all year.} Can I see how many days she has used?
  Tomas {thinks his payslip shows 12 hours.} What's the real PTO balance I should give him?
  Rodriguez {has an offer elsewhere and I'm costing the exit.} How much untaken leave am I on the hook for?
  Marcus {asked me in the lift and I hadn't a clue.} What do I tell him is in his holiday pot?
  Maya {is after a long break in the spring.} Help me out, where will her balance be on March 31?
  Jonas {has had a rough month with the angry callers.} I'd like to send him home for a rest, so how many days has he got for me to work with?
  Sofia {came to HR rather than her manager, long story.} What balance do I read out to her?
  Tomas {is with saudade of the family and is making plans.} How many days of vacation I can inform that he has today?
  {Audit picked one name at random and it's} Marcus Doyle. What number do I enter for his outstanding PTO?
  maya {slacked me abt her days, im in a mtg}, wat do i tell her shes got
  Jonas {bet me a coffee he has more than a week.} Do I win? What's his vacation balance?
  Sofia{'s kids are off for two weeks at Christmas.} What can I tell her she'll have available on December 18?
  Marcus {is retiring to Florida one of these days, he says.} Am I right that he's sitting on a lot of leave? How much?
  Tomas {is too shy to look it up in front of me.} What am I to tell him he's accrued so far?
  Owen {is wrapping up his project with us.} Is there a leave balance of his that I need to know about?
  {Maya has three weeks saved, the show-off.} How much have I got?
  {Jonas asked if I could swap with him and I need to know first.} What's my PTO balance?
  {Priya keeps telling me to take a break.} How many days do I have to play with?
  {Marcus says the portal's numbers are off.} What does it have for my vacation balance?
  {sofia wants me to go to mexico w her} how many days hav i got left
  What's left in my holiday pot? {Tomas and I are planning a road trip.}
  {I've just looked up Maya's for her review.} Now what's my own leave balance?
  {Owen asked me how much I had and I couldn't say.} How many hours have I banked?
  {Jonas has me reminded on it.} How much rest vacation have I still?
  {Sofia was telling that balances got updated.} Kindly share my leave balance.
  {Marcus is leaving and I'll be swamped after.} What will I have accrued by November 30?
  {Tomas covered for me most of August.} How many days have I used this year?
  {Maya's off sick so I'm doing this myself for once.} Pull my PTO.
  If I slid down to about [24 hours](hours), what would I have banked by March 1?
  Pretend I'm a [six-year](service) veteran. What's my balance on 31 January?
  {Nothing's agreed yet.} At [thirty hours](hours), near enough, how much PTO would I have by June?
  say i had like [4 yrs](service) in, how many hrs wd i have on dec 15
  Were Jonas doing roughly [32 hours](hours), what would be in his pot by April?
  With some [3 years](service) of antiquity, how many days I would have accumulated at 1 February?
  How many [sick](unknown) days have I still got in hand?
  {This cough won't shift.} What's left of my [sick](unknown) leave?
  {I was out three days in February with norovirus.} How many [sick](unknown) days remain for me?
  any [sick](unknown) days left or hav i used em all
  Am I running low on [sick](unknown) time? How much is there?
  {My vacation's all spoken for.} How many [sick](unknown) days can I still draw on?
  How many [sick](unknown) days stand me still to this year?
  Kindly let me know how many [sick](unknown) leaves are remaining with me.
  How many days of [sickness](unknown) remain to me still?
  {I'm with a strong flu since Thursday.} How many [sick](unknown) days I still have?
  [Sick](unknown) days, mine, remaining?
  What have I left in the [sick](unknown) pot?
  {Getting my wisdom teeth out on 6 October.} How much [sick](unknown) leave have I got to cover it?
  Where do I stand on [sick](unknown) days right now?
  Have I burned through my [sick](unknown) time yet?
  {Maya gave me her cold, thanks Maya.} How many [sick](unknown) days am I down to?
  Tell me my unused [sick](unknown) days.
  hw much [sick](unknown) leave hav i still got
  {I don't want to dip into my holidays.} Do I still have [sick](unknown) days to spare?
  How many more [sick](unknown) days can I take before I run out?
  Check what's in my [sick](unknown) bank.
  {Flu season's coming and I've two in daycare.} What's my remaining [sick](unknown) time?
  How many of my [sick](unknown) days are still untouched?
  {Woke up dying.} Have I a [sick](unknown) day left to my name?
  Could you look up how much paid [sick](unknown) leave is left on my account?
  I've lost count of my [sick](unknown) days. How many to go?
  {The doctor wants me home for a week.} How many [sick](unknown) days do I have available?
  What number of [sick](unknown) days have I gone through since January?
  How much [sick](unknown) leave do I have to last me the rest of the year?
  {Priya sent me home.} What's my [sick](unknown) day count, what's left?
  Is my [sick](unknown) allowance used up, or is there some over?
  how many [sick](unknown) days i got left yo
  {Migraines again.} Pull my [sick](unknown) hours, what's remaining.
  Remaining [sick](unknown) entitlement for me as of today, please.
  {I'm not calling in, just curious.} How many [sick](unknown) days am I sitting on?
  How many [personal](unknown) days have I yet to take?
  {The food bank needs hands in November.} How many [volunteer](unknown) days do I still have?
  What's left of my [study](unknown) leave?
  {My exam's on 4 December.} Have I any [learning](unknown) days still going?
  How much [lieu](unknown) time am I still owed?
  {Dad's had another fall.} How many [carer's](unknown) days have I left?
  Do I still have any [compassionate](unknown) leave to use?
  How many [casual](unknown) leaves are balance for me?
  {I pulled two all-nighters for the migration.} How many [comp](unknown) days are sitting there for me?
  any [wellbeing](unknown) days still on my tab
  How many [force majeure](unknown) days have I left this year?
  {We did the registry office in June and the party's still to come.} How much of my [marriage](unknown) leave remains?
  What's the rest of my [special](unknown) leave?
  How many [duvet](unknown) days have I got left?
  {It's been a heavy few months.} Are any of my [mental health](unknown) days still unspent?
  How many days of [own affairs](unknown) are left to me?
  How many [child sick](unknown) days have I still open?
  Show me what I have left in [family](unknown) leave.
  {We buried my aunt in May.} How many [bereavement](unknown) days are still on my record?
  my [training](unknown) days, how many not used yet
  how many paid days can i still stay home before they run out {my landlord is selling and i may have to move}
  {Someone in the canteen said you'd know.} Is there much left in my holiday jar?
  I've not been counting. Where am I with my days off?
  {My sister keeps on at me to book a week in Spain.} Have I even got any days to my name?
  is my vacation tank empty or is there still some in it? {i worked from Spain a lot and lost track}
  What number does the computer show for my free days right now?
  {I don't want to ask for anything yet}, just tell me what I've got saved up in days off
  how mny days of rest do i stil hav, {just got over a cold}
  Have I eaten through all my hols?
  {At my old job it was printed on the pay slip.} Where do I stand on vacation time as of today?
  Sorry if it's a daft question, but how many of my days off are still going spare?
  How many free days are remaining to me in this moment?
  {I got sick pay once at the warehouse but that's different.} How much vacation have I piled up here?
  tell me how much time off is sitting there with my name on it {my boss told me to look before i book}
  By the first of December how many days off will I have scraped together?
  how many vacation days did i already spend this year, i lost count
  {The baby's due in spring and I'm trying to be sensible.} How many ordinary days off have I got put by?
  Madam, how many leaves are still there for me to take
  I have still how much holiday over?
  do i have anything left in the days off piggy bank? {the insurance stuff can wait}
  {I've only been in charge for a week.} How many days off has Tomas got saved?
  Is Maya nearly out of vacation days?
  {Sofia looks worn out, bless her.} Has she any holiday left to use?
  the hours i can use for not coming in, how many are there now
  {My mum wants to know if I'm coming for Christmas.} What's left of my holidays?
  whats the count on my days away that i havent used
  How much paid time away is mine to spend at the minute?
  {I get the bit about so many a year.} What I don't know is how many I have right now.
  am i down to my last vacation day, {my friend quit and now i need a rest}
  If I look on 15 January, how many days off will be showing for me?
  {First time on this thing, my daughter set it up on my phone.} How many holiday days have I not used?
  [One of the girls I look after](other) wants to know how many days off she still has
  I would like to know how many days of vacation are sobrando for me
  is there any vacation left on my card so to speak
  {Not the working in another country thing}, the normal days off, how many have I still got
  How big has my pile of days off got?
  {The dentist wants me back three times this autumn.} How much time off is in the kitty for me?
  have i earned any days off yet or is it still zero {i only got my first paycheck recently}
  how much of my holiday have i gone through so far
  {I paid $400 for a tent so I'd better use it.} Got many vacation days left, have I?
  can you count up the days off i havent touched? {my wife wants to book a cruise}
  Jonas asked me how many days he has in hand for a break and I hadn't a clue
  what have i got to play with, days off wise, {hotels are cheap in november}
  {My boss says I never take a break.} How many days have I stacked up?
  how many more times can i have a paid day off before theres none left
  how many hours does she have
  how many hours has Jonas got
  what's he sitting on
  what's left in her pot
  his remaining hols
  her banked hours
  Maya's days in hand
  the hours Tomas has available
  what she has left to take
  his PTO total today
  plus her current balance
  Sofia's balance at year end
  what he'll have by December
  how much she's used so far
  days Marcus has taken this year
  is he out of days
  has she any leave left
  is Jonas running dry
  has Tomas built any up yet
  how flush is Marcus for PTO
  what's in his bank
  how much holiday is she owed
  how many days can he still draw on
  where's her PTO at
  what will she have on 1 Feb
  has he burned through it all, his PTO
  her leftover vacation
  how many leaves is he having
  how much rest vacation has she
  how many days remain to Sofia
  his saldo of vacation
  hrs left 4 maya
  her balnce
  owen pto left
  her [sick](unknown) days remaining
  who's got more left, him or Maya
  my own hours left too
  the number of days I still have
  does he have forty hours saved
  is her balance above a week
  {She looks shattered.} How much leave has she got?
  {His 1:1 is in five.} Hours left?
  {He wants Thanksgiving week.} What's his balance?
  {Sofia can't log in.} Her days left?
  {Before I approve anything}, how many hours has he?
  {Payroll is asking.} Marcus's unused PTO?
  {She's back from Spain.} What's left of her vacation?
  {He swears it's wrong.} Jonas's balance please
  Jonas stopped by my desk wanting to know what he's got banked. What do I tell him?
  Sofia pinged HR asking how much PTO is sitting in her account
  I have Marcus on the other line. How many hours does he have?
  Tomas can't get into the portal and has asked me to look. What's he got in the pot?
  Got an email from Maya Rodriguez querying her remaining hols. Can you give me the figure?
  Relaying for Jonas Weber: how much vacation is still his to take?
  Asking on behalf of Sofia, who's without a laptop today. Days remaining?
  Marcus Doyle is being termed {on Friday}. Pull his PTO balance.
  Maya handed in her notice {this morning}. How many untaken days is she sitting on?
  I'm doing the final paperwork for Jonas. Give me his unused vacation hours.
  Sofia's my next 1:1. Bring up her leave balance.
  pull Doyle's PTO for me
  Pull up what Tomas has banked.
  grab Maya's vacation hours real quick
  Run Jonas's PTO balance as of Oct 31.
  Dig out Sofia's remaining annual leave, would you
  Look up Weber and tell me what's in his leave bank.
  fetch me marcus's holiday balance
  Shoot me Tomas's current PTO number.
  Check how much Maya has in the kitty, leave-wise.
  {Payroll is chasing me for the accrual report.} What's Marcus's balance as of today?
  Marcus looks fried, honestly. Does he have much vacation stored up?
  Jonas swears he's not in the red. Is he? What's his PTO at?
  Tomas is new to the US system and confused by his payslip. How many vacation hours has he built up so far?
  This is about Sofia Marino in {Marketing}. What has she left to take?
  Ticket came in from Jonas, he thinks the app is showing the wrong number. What's his actual balance?
  I'm covering for {Priya} and Maya's come to me with a question. How much time does she have on the books?
  How much has he got to his name? It's Marcus I mean, PTO.
  What's she got left in the way of holidays? Sofia, that is.
  Maya wrote to the HR inbox. She wants her available hours as at 30 November.
  Tomas is asking what he'll have racked up by Christmas Eve.
  Jonas would like to know where his PTO will stand on March 1.
  Sofia asked me in the corridor how many days she's used this year and I had no idea.
  Marcus reckons he's barely touched his leave. How much has he taken?
  {We're auditing the books for Q3.} How many vacation hours has Maya burned this year?
  Owen is asking me if he has any paid days saved. Does he?
  Jonas has been out a lot with his back. How many [sick](unknown) days has he got left?
  Maya called in with a migraine. Pull her [sick](unknown) balance.
  Sofia wants to know what remains of her [sick](unknown) time.
  {Down with a rotten cold again.} Any [sick](unknown) days left in my pot?
  {My toddler brings home every bug from daycare}, how much [sick](unknown) time do I still have
  hw many [sick](unknown) hrs left 4 me
  Kindly intimate my [casual](unknown) leave balance.
  How many [medical](unknown) leaves are pending in my account?
  have I run through all my [personal](unknown) days
  What's remaining of my [volunteer](unknown) hours?
  How much [comp time](unknown) have I got banked?
  {I worked both weekends of the release.} What's my [time in lieu](unknown) standing at?
  any [TOIL](unknown) left on my record
  Tomas is asking how many [study](unknown) days he still has.
  {We lost my grandad in the spring.} Have I any [bereavement](unknown) days remaining?
  how many [wellness](unknown) days are still unused for me
  Is there any [carer's](unknown) leave left in my balance?
  Marcus needs a minor op. Has he [sick](unknown) leave left, and how much?
  Pull Weber's [sick](unknown) hours used so far this year.
  How many days of [illness](unknown) leave I still dispose of?
  whats left of my [mental health](unknown) days
  I want to know my rest of [sick](unknown) days, {the doctor will write me ill again}.
  Am I out of [sick](unknown) days yet?
  Give me Sofia's [compassionate](unknown) leave remaining.
  Tally of [sick](unknown) days I've used, please
  Maya's kid has chickenpox and she's fretting. How much [family care](unknown) leave does she have left?
  What's in the holiday pot?
  how am I fixed for hols
  Have I many days left at all?
  Would you ever check what annual leave I've left, thanks a million
  Am I skint on leave or is there a bit left?
  How much Resturlaub, so rest vacation, do I have actually?
  How many vacation days stand me still to the disposal?
  How many holidays I have matured until today?
  I would like to know my residual holidays.
  How many days of vacations me remain?
  I have a doubt, which is my saldo of vacation?
  Please do the needful and share my leave balance till date.
  How many PLs are there in my credit?
  PTO bal, mine, as of EOY
  Doyle - days banked?
  Weber PTO o/s?
  hiw much vacatoin do i hav left
  whats my pto lookin like
  am I running on fumes PTO-wise
  What's the damage, how many vacation days have I blown through?
  {My expense claim finally got paid, so I can afford to go somewhere.} How much leave have I got?
  {I was on parental leave until July and lost the thread.} What's in my PTO bank now?
  {My manager approved my remote setup last week.} Unrelated, how many vacation hours do I have?
  {I worked from Lisbon in the summer and took no leave for it.} What's my holiday balance?
  How many days have I got banked? {My performance review said I should rest more.}
  What's my PTO at? {Trying to decide whether to resign before or after the bonus.}
  {Just enrolled in dental and while I'm doing admin,} what's left of my vacation?
  {The blackout's nearly over, thank God.} How many days am I holding?
  {I cancelled the October booking.} What's my balance showing now?
  {Headcount planning has eaten my whole summer.} Tell me how much leave I've piled up.
  {No plans, no requests, just nosy:} what will my balance read on 15 January?
  If I don't touch it, what will I have stacked up by 1 May?
  Assuming I take nothing, where's my PTO on Feb 28?
  Tomas says he won't take a day until spring. What will he have by 31 March?
  Say I go to [28 hours](hours). What would be in the bank on 1 March?
  Sofia's been offered [full-time](type). What would her balance be at the end of January?
  Maya is toying with [part-time](type). Project her PTO to June 30 on that basis.
  On a [32 hour](hours) week, how much would I have accumulated come April?
  If I transferred to Sales, what would my balance be on 31 December?
  Supposing Jonas moves to Operations, what's his PTO on Feb 1?
  Model Marcus at [20 hours](hours) and give me his balance for 15 December.
  [One of my folks](other) wants to know how much PTO she's got.
  [A lad on my team](other) is asking what holidays he has left.
  [An employee](other) phoned the helpdesk about his vacation balance, can you pull it
  pull his PTO
  Bring up her remaining days.
  and what's he sitting on, vacation-wise
  She's asking how much is in her pot.
  Jonas and Sofia both asked me for their balances. Can I have the two?
  Line up Maya's and Tomas's PTO side by side.
  Who's hoarding more leave, Marcus or Maya?
  {Priya looped me in.} Tomas needs his vacation balance for a form.
  {Sofia forwarded this}, but it's Jonas who's asking: how many hours has he left?
  {Marcus is sorted.} Now Maya, how much does she have?
  Jonas thinks it's {20 hours}, {his lead says 10}. What does he really have?
  My report Tomas has a wedding coming up and hasn't picked dates. How much leave is available to him right now?
  I'm Marcus's HR partner. He's disputing his accrued hours. What's on record?
  Maya is moving teams and the receiving manager wants a heads-up. How much vacation is she bringing with her?
  The colleague Weber has asked me after his remaining vacation. How high is it?
  Sofia me asked how many days she has still, you can see?
  One query from Tomas's side, he wants to know how many leaves he is left with.
  Before I nag Marcus to unplug, remind me how many days he's stockpiled.
  need Jonas's number for the offboarding sheet, accrued unused PTO
  Read me out what Maya has left in hours.
  Convert my remaining leave to days for me.
  How much of this year's holiday have I eaten into?
  Is my vacation bank empty?
  Anything left in the tank for me, time off wise?
  Tomas just Slacked me "how much PTO do I have lol". Well?
  Sofia's back from her honeymoon and has lost count. Where is she at with her days?
  What am I still owed in annual leave?
  Jonas's team lead has escalated this to me. The lad just wants to know how many hours he can draw on.
  A note was left on my desk by Sofia. She needs her holiday total for the childminder.
  Marcus is retiring his old spreadsheet and wants the true figure. How much vacation does he hold?
  Tomas put a question in the new joiners' channel. How much leave has he earned to date?
  I'm prepping a stay interview with Maya. How much unspent time off is she carrying right now?
  Sofia is transferring out of my group. Send me her closing PTO figure for 30 September.
  {Finance wants the liability by noon.} Pull Maya's accrued hours.
  Surface Tomas's leave balance for me.
  Jonas again. Has he any hols left or is he cleaned out?
  Marcus was in A&E over the weekend. What's he got left by way of [sick](unknown) days?
  Tomas has the flu and is scared of going unpaid. Check his [sick](unknown) hours.
  How much [emergency](unknown) leave have I yet to use?
  {School's shut for a burst pipe.} Do I have any [dependants'](unknown) leave remaining?
  [flex](unknown) hours left, mine
  Pull her [lieu](unknown) days balance.
  What's my [jury duty](unknown) leave balance showing?
  {I've been told I can't go remote}, so at least tell me how much vacation I have.
  {The client pushed go-live to spring.} How many days have I lying around?
  Maya wants to know, without booking anything, what she'd have on 1 February.
  Sofia asked what her pot will have grown to by the end of November.
  where does my leave stand
  just checking where I'm at with leave
  wondering how my leave is looking at the moment
  curious where my holiday stands atm
  how am I doing for leave at the mo
  where am i at with my leave
  how's my holiday looking
  just checking where i stand on pto
  what's the state of my vacation these days
  curious how my time off is looking at the minute
  where do things stand with my annual leave
  how am i doing for leave
  whats my leave situation
  {Ahead of our catch-up on Friday}, how much PTO does Jonas have?
  {Before my meeting with him tomorrow}, what's Marcus's balance?
  {For our one to one on Tuesday} how many days has Tomas got left
  {I'm seeing Sofia on Monday}, how much leave does she have
  {Prepping for tomorrow's check-in}, what is Maya's vacation balance
  {Before the planning call next week}, how many hours do I have?
  How much PTO do I have?
  pto balance
  days left?
  how many vacation days have i got left
  What's my annual leave balance?
  Kindly let me know my leave balance as on date.
  hols remaining
  how much time off is in my bank
  check my balance
  Have I any holidays left at all?
  how many hours of pto are available to me right now
  whats my vacaton balnce
  Am I out of vacation days?
  how much leave have I used this year
  days taken so far
  What will my balance be on December 31?
  how much will i have saved up by march 1
  projected pto at end of november
  Hi there, could you tell me how many days I still have? Thanks!
  I've completely lost track of what I've taken, what with the move and everything, and the portal won't load. Where do I stand on holiday?
  how many days of holidays it remains to me
  gimme my pto number
  how much leave have i got up my sleeve
  Do I still have any paid time off?
  is my balance negative
  i think i'm running low on vacation
  Tell me my remaining entitlement.
  unused leave
  how much have i accrued so far
  What have I built up as of today?
  show me my time off in hours
  what's that balance in days
  how many leaves are pending in my account
  {Priya told me} to look at my balance before planning anything, so what is it
  the payslip says {62 hours} but that looks off, what's my actual pto balance
  I took {a week in July} and {two days in August}. How many are left?
  not {Maya's}, my balance
  balance on {oct 1, sorry} nov 1
  we're dreaming about {Japan} and i want to know what i have to play with, how many days are in my account
  My partner has {15 days} left and wants to know how many I've got.
  what's my [comp time](unknown) balance
  how much is my pto balance [worth in dollars](unknown)
  remaining [volunteer](unknown) hours for me
  what would my balance be on dec 31 if i dropped to [24 hours](hours) a week
  If I were [part-time](type), how much would I have banked by January?
  say i go from {full-time} to [20 hrs a week](hours), what will i have by june 1
  with [5 years](service) of service what would my balance be at year end
  supposing I worked [32 hours](hours), how many days would be sitting there on 1 March
  I'm on [30 hours a week](hours), how much leave do I have now
  i've been here [8 months](service), how much pto have i piled up
  as an [intern](type) do i have any days in my balance
  if i became [full-time](type) how much would be in my bank by christmas
  been with the company [three years](service) and never checked, whats my vacation total right now
  I'm a [part-time](type) employee, what's left of my holiday?
  at [28 hours](hours) weekly what does my balance reach by april
  how many days will i have by christmas
  What did my balance stand at on 1 January?
  how much pto did i have at the end of june
  vacation available next month?
  By the time February comes round, how much will I have accumulated?
  how many days have i burned through
  Total PTO used year to date, please.
  what's left once my booked days are counted
  does my balance include the pending request, what's really free
  available vs booked pto for me
  AL balance pls
  how's my leave looking
  where am i at with vacation
  Could I get a summary of my paid time off: earned, used, remaining?
  i havent had a day off in ages so there must be loads in there, how much exactly
  Sorry if this is a silly question, I'm quite new, but have I earned any days yet?
  yo how much pto i got
  my time off
  current leave credit
  I need to know my number of remaining vacation days.
  any days in the tank?
  how many more days can i take this year
  Have I used up all my holiday?
  do i have at least 5 days left
  is it true i only have {2 days} remaining
  good morning, leave balance please
  thanks. and how much vacation is left for me?
  My manager keeps nagging everyone to take a break and I honestly couldn't tell her how much I have. Can you look?
  pto as of 10/15
  How many weeks of vacation do I have stored up?
  i want to consult my vacation saldo
  How much annual leave is owing to me?
  what am i sitting on pto wise
  remaining paid days off for this year
  look up how much time i have
  Earned leave balance?
  how mnay days do i hav left
  wondering what my holiday pot is at
  I'd like to see my PTO.
  Can you confirm the hours in my vacation account?
  the kids are off {for two weeks in December} and before i even think about dates i need to know how many days i have today
  After the last pay period, what's my PTO up to?
  if i don't take anything, what will i have on jan 31
  How many days did I use in 2025?
  how much vacation did i take last quarter
  I moved over from {Marketing} {in May} and want to make sure my days came with me. What's the balance showing?
  just transferred to {the Denver office}, how much pto is on my record
  {Jonas says he has 20 days}, lucky him. what about mine, how many left
  not asking about {dental} anymore, how many vacation days remain for me
  whats left in the holiday kitty
  My balance, if you would.
  Please do the needful and share how many paid leaves I have availed till now.
  how much time off can i still use
  got any pto?
  I was wondering whether there's much left of my annual leave
  what'll be in my leave account come the new year
  nearly at zero on days off, right?
  hours banked
  How much holiday will I have accrued by 30 June 2027?
  every time i open the hr portal it logs me out, so im asking here instead, vacation days remaining
  Is there any leave still to my name?
  how many days off have i had this year
  pto check
  Remind me what I've got left to take.
  i need my exact balance for a spreadsheet im making
  how much paid leave is there for me on the first of december
  What is Maya's PTO balance?
  jonas days left
  How much leave does Tomas have?
  how many vacation days has sofia used this year
  Owen Park balance
  check pto for E-1041
  how much does she have left
  what's his balance
  Has Marcus got any holiday remaining?
  What will Priya have accrued by December 1?
  Kindly provide the leave balance of Mr Weber.
  is doyle in the negative on pto
  I've a one-to-one with Sofia shortly and I suspect she hasn't had a proper break in ages. How many days is she sitting on?
  how many hours has he got banked
  her remaining annual leave please
  tomas's vacaton balance
  Compare Maya's and Jonas's balances.
  who has more pto left, Owen or Marcus
  sofia vs tomas days remaining
  Does Priya have more vacation saved than me?
  balances for Weber and Silva
  what's the gap between my balance and Maya's
  {not Jonas,} Marcus. how many days has he left
  {Payroll in Finance needs} Owen's PTO balance as of September 30
  {Priya asked me} to find out how much leave Tomas has
  Maya thinks she has {11 days}, what does the system say
  rodriguez was out {for most of August}, how much is left for her
  how much pto does [my coworker](other) have
  balance of [one of my reports](other)
  How many days has [my manager](other) got left?
  how many [sick](unknown) days has jonas taken
  what's Sofia's [time in lieu](unknown) balance
  If Marcus went down to [20 hours](hours), what would he have by year end?
  what would maya's balance be in march as a [part-time](type) employee
  Owen will have [2 years](service) in by then, what's his balance on 1 February
  if she moved to [full-time](type) how many days would she have banked by june
  Tomas does [25 hours a week](hours). How much holiday has he built up?
  assume jonas had [6 years](service) with us, what would be in his account on dec 31
  were he on [16 hrs](hours), his balance at the end of january?
  HR query: current accrued and used PTO for Sofia Marino.
  has she used any vacation at all
  how much time off has Marcus taken since january
  is Owen running low on days
  pull up priya's leave numbers
  how many holidays remains to Jonas
  Hey, what's Silva's leave sitting at?
  what did Maya have on june 30
  He's talking about a long break in the spring and I'd like to know what he'll have to work with. Balance on 1 April?
  marino pto left
  Could you tell me how many days Tomas still has available? Thanks very much.
  did Owen exhaust his leave
  unused vacation for Marcus Doyle
  will she have 10 days by november
  How much has he earned to date in PTO?
  jonas is transferring to {Product} and his new lead wants to know how many days he has in the bank
  I need Priya Raman's time off balance in hours.
  what's left for Maya after what she's already booked
  sofia's projected balance end of year
  Between Jonas and Sofia, who's used more days?
  and how many vacation days does he have at the moment
  leave credit of E-1041 as on 31st October
  any pto left for park?
  Where does Marcus stand on annual leave?
  how much holiday is tomas still owed
  got back {from Italy on Tuesday}, how many days do i have now
  {Sofia} and I were chatting and I realised I've no idea what my balance is
  reunion's {in April} and i'm saving up, how much pto do i have today
  That {3 day} break really ate into it I bet. What's my leave balance?
  done with the {$180 hotel} question, now how much vacation have i got
  I've got {Owen's} already, just need Sofia's balance
  {Human Resources} flagged Marcus {last week}, how much unused leave does he have
  my review with Jonas is {on Monday}, how many days has he got left
  someone in {Finance} said i'm overdrawn on holiday, what's my balance
  her spreadsheet shows {48 hours}, what's Maya's real pto figure
  {I'm off Friday} so doing my admin now, pull up tomas's remaining days
  used to have {25 days} at one point, what am i down to these days
  My sister is getting married {in Italy} {next June} and I'm starting to plan. How many vacation days do I have right now?
  How many vacation days do I have left?
  I took {two weeks} off {in July} and a few odd days since, and I've lost count. What's my PTO balance?
  and how much PTO does she have?
  My husband wants to book something for the autumn and asked me how much holiday I've got left. Can you check?
  How much PTO have I got at this point?
  we're thinking about visiting my parents {in Mexico} at some point but nothing is decided. how many days do i have available
  Can you tell me my current leave balance?
  I have a one to one with Tomas {on Tuesday} and he looks exhausted. How much vacation does he have saved up?
  ok so how many days do I actually have at the moment?
  The kids were sick a lot over the spring and I kept using vacation to cover it. How much do I have left?
  Can you give me Maya's current vacation balance?
  {Priya} told us all to check our balances before the planning meeting. What's mine?
  how many holiday days have i got left this year
  I'm saving up for a long trip {to Australia} and trying not to touch my days. How many will I have by March 1?
  How much annual leave do I have remaining?
  I am planning to visit my native place {during Diwali}. Kindly let me know how many leaves are there in my account.
  and what will my balance be on December 1?
  I only started {in May} so I don't expect it's much, but how much PTO have I built up so far?
  How many days off does Jonas have left?
  Sofia asked me how much leave she has and the portal is down for her. Can you look it up?
  check my vacation balance please
  My payslip shows {74 hours} and my own spreadsheet says {80}. What's my real balance?
  How many PTO days have I used this year?
  My dad's having an operation later in the year and I may need to be around. How much paid time off do I have to work with?
  before I decide, how much leave have I got?
  I've just come back from {ten days} {in Greece} and I'm scared to look. How many days have I got left?
  What's my remaining PTO?
  Marcus hasn't had a proper break in as long as I can remember. How much vacation has he taken this year?
  how many hours of vacation do i have
  We're buying a house and I'll need days for the move and the decorating. What's my holiday balance at the moment?
  Do I have any vacation days left?
  my friend wants to do a road trip and i said id check how much time off i have before we pick dates
  How much leave will I have at the end of the year?
  I transferred from the {Dublin} office {in April} and want to make sure my days came with me. What's my balance showing?
  and Tomas, how many days has he got left?
  Hi, hope you're having a good day. I'm doing some planning with my family tonight and need to know how many days off I still have.
  I'd like to know how much time off I have available.
  Owen is leaving {at the end of October} and payroll asked me to confirm his unused days. What's his balance today?
  whats my pto balance right now
  I've been taking the odd Friday to look after my grandson. How many days have I used so far?
  How many days of leave does Sofia Marino have?
  {Jonas} was saying he's down to {two days} and it made me nervous. How many do I have?
  ok and how much of that have I used already?
  Our baby is due {in February} and I want to keep some vacation on top of everything else. How much PTO will I have by February 1?
  Could you check how many holidays I have left?
  I never remember to look at this and my partner keeps nagging me about it. How much annual leave is left?
  How much vacation time has Owen used?
  My mother comes {from Turkey} in winter and I want to stay with her some days. How many days of vacation I have now?
  how much time off do i have saved
  Maya's asked to talk about a long break and I want the facts before we meet. How many days does she currently have?
  What will my PTO balance be in January?
  I cancelled my {October} trip and the days should have gone back on. What's my balance now?
  so what's his balance right now?
  It's been a really busy year in {Finance} and I don't think I've taken much at all. How much leave have I taken?
  How many days do I have left to take this year?
  thinking about heading home for chrissy but not sure i've got the leave for it, how much have i got
  Show me my time off balance.
  I get {20 days} a year and I know I've had some of them. How many are left?
  Does Marcus have any PTO left?
  My best friend just got engaged and there'll be a lot of events coming up. How many vacation days are still available to me?
  and how many hours is my balance?
  I'm covering for {Priya} while she's away and Jonas has come to me about holiday. What's his current balance?
  how many leaves do i have left
  The school holidays are going to eat a lot of my time next spring. How many days will I have built up by April 1?
  How much PTO have I accrued so far this year?
  I was off {for a week} {last month} and I'm not sure whether it's been deducted yet. How many days does the system say I have?
  Tell me how much holiday Priya has left.
  I've been offered a place on a pottery course and it's on weekdays. Before I look at dates, how much leave do I have?
  thanks, and what's my own balance?
  Tomas thinks he's run out and is talking about skipping his family visit {to Brazil}. How many days does he really have?
  What's my available vacation as of today?
  I dropped to [30 hours](hours) a week after my son was born. How much PTO do I have at the moment?
  how much pto will maya have by november 30
  I'm thinking of going [part-time](type) to look after my mum. If I did, how many days would I have by the end of March?
  I need to know my leave balance.
  My manager and I are discussing a move to [24 hours a week](hours) while I finish my degree. What would my balance be by June 1?
  and if she worked [20 hours](hours), what would her balance be in December?
  Sofia wants to cut back to [32 hours](hours) for family reasons. How much leave would she have saved by the end of February?
  If I were [full-time](type), how much PTO would I have by year end?
  I had the flu {for a week} {in March} and now my little one has it. How many [sick](unknown) days have I got left?
  Have I used up all my vacation?
  We've put {$1,500} aside for a holiday and now it's down to whether I have the days. What's my balance?
  how many days does he have in total right now
  [One of my reports](other) is worried she's nearly out of vacation. How much does she have left?
  What was my PTO balance on July 31?
  I've been here {three years} and never once checked this. How much time off is sitting in my account?
  remind me how many days I have left?
  My laptop's being repaired so I can't get into the HR system. Could you tell me my remaining holiday?
  How many days of vacation are left for Tomas Silva?
  Jonas wants to go and see his parents {for a month} next year. How much will he have accrued by May 1?
  can you look up my remaining annual leave
  My brother-in-law has a beach house we can borrow whenever we like. How much vacation have I got to play with?
  How much of my PTO is still unused?
  I'm getting ready for my catch-up with {Marcus} and he always asks if I'm taking enough breaks. How many days have I taken this year?
  alright, how much leave does Owen have then?
  i had to use a bunch of days when our basement flooded. do i have anything left
  What's the balance of my paid time off?
  Priya's been covering two jobs {since June} and I doubt she's had a day off. What's her leave balance?
  How many days will I have available on November 16?
  We're hosting Thanksgiving for {fourteen people} this year, heaven help me. How much PTO do I have in the bank?
  Hi, how many days off do I still have?
  I think a request of mine is still pending and I don't know if it's been counted. How many days are free to use?
  and how much vacation has she taken so far?
  My wife has {three weeks} left and wants us to use them together. How many do I have left?
  how much holiday is left on my account
  I'm back from maternity leave {on Monday} and have no idea where things stand. What's my vacation balance?
  How many hours of PTO does Marcus have available?
  Someone told me you can go below zero and now I'm worried I have. What's my balance?
  ok never mind the dates, just tell me how many days I have
  Who has more vacation left, Maya or Tomas?
  I need one of them to cover {Christmas} and want to be fair about it. Who has more PTO left, Jonas or Sofia?
  Compare Owen's and Marcus's PTO balances.
  Maya and Priya both want a long break and I'm trying to see where they stand. How many days does each of them have?
  Does Tomas have more days left than Jonas?
  I'm planning the {Q4} schedule and only have two people left to check. What are the leave balances for Sofia and Owen?
  how much pto do marcus and maya each have
  Jonas keeps joking that he never gets a break compared with Tomas. Which of them has used more vacation this year?
  and how does her balance compare with Owen's?
  {Priya} asked me to look at this before our meeting {on Monday}. How does Marcus's leave balance compare to Sofia's?
  What's the difference between Maya's balance and Jonas's?
  Owen and Tomas started on the same day and now they're arguing about it. Who has more holiday saved up?
  Who has fewer days remaining, Priya or Marcus?
  I'm a bit worried about burnout after the launch. Can you show me Sofia's and Maya's balances side by side?
  is jonas's pto balance higher than owen's
  Both Weber and Rodriguez have mentioned going away in the new year. Who will have more days by January 15?
  Show me how much leave Tomas and Priya have left.
  Marcus was away {for most of August} while Owen held the fort. How do their vacation balances compare now?
  ok and between Sofia and Tomas, who has more time off available?
  We're trying to plan a hiking trip together, so do I have more days left than Maya?
  hows my leave pot looking
  What have I got in the bank, holiday-wise?
  pto bal
  Am I running low on vacation?
  how many days am i sitting on
  Remind me what's left of my annual leave.
  any hols left
  What will I have built up by 1 December?
  how much leave have i burned through this year
  Is my PTO in the negative?
  {maya says she has 12 days} how many have i got
  Kindly tell my leave balance as on date.
  what does tomas have left to take
  Who has more time off saved, Owen or Sofia?
  hours of pto available right now
  I've lost track completely after the summer. How many vacation days remain?
  how many days of holidays it rests me
  Have I used all my leave already?
  where will my balance be at the end of october
  Could you give me that balance in days rather than hours of PTO?
  not planning anything just curious how much time off i have
  The portal shows {64 hours}, but what's my real balance?
  has jonas got much annual leave left
  By Thanksgiving, how much PTO will Maya have?
  days in hand
  What's Marcus's vacation balance, and what's mine?
  do i still have at least a week of pto
  How much of my holiday is still unbooked?
  {i was off for a week in july} whats left now
  Before I talk to {Priya}, I'd like to know how many days I have.
  how much pto has she used so far
  If I'm on [24 hours](hours) from now on, what will my balance be on 31 December?
  vacation left for me and owen
  What was my balance on 30 June?
  am i out of days
  Check Sofia Marino's remaining leave for me, would you?
  what would i have accrued by march if i went [part-time](type)
  How many leaves are pending in my account?
  {not tomas} my own pto balance
  Morning! How am I doing for annual leave?
  how much paid time off does [my coworker](other) have
  I reckon I've about {nine days} left. Is that right?
  whats my time off total as of today
  How many vacation days has Owen taken in 2026?
  tell me how much holiday i can still play with
  Leave remaining, Maya Rodriguez.
  will i have 80 hours of pto by new year
  I haven't taken a day {since Easter}, so there must be a fair bit saved. How much?
  how many days off do maya and tomas each have left
  What's my current accrued vacation?
  show me my vacation
  display my leave
  where does my holiday stand
  {ahead of our catch-up on Monday}, what's Tomas's balance
  {before my meeting with her tomorrow} how much leave has Sofia got
  seeing Jonas {on Tuesday}, remind me how many hours he has
  bal?
  my bal pls
  hrs left
  vacay days remainng
  hw mny days left
  pto left rn
  leave bal 2day
  bal on dec 1
  pto by eoy hw much
  hrs banked?
  days used ytd
  pto taken so far this yr
  maya bal
  tomas pto hrs left?
  jonas days remaning
  bal maya vs tomas
  owen or sofia more pto?
  her bal
  hol days left 4 me
  wats in my pto bank
  balnce in days not hrs
  accrued so far?
  any pto left lol
  curr vac bal
  a/l remaining
  bal as of 11/15
  hrs avail b4 xmas, total
  chk bal
  pto blance marcus thx
  {priya asking} my hrs left
  {not maya} tomas bal
  {took 3 days in aug} bal now?
  {app says 52 hrs} real bal?
  [my report](other) pto left
  [sick](unknown) bal
  bal by jan 1 if [24 hrs](hours)/wk
  dec bal if [pt](type)
  unused vacay #
  0 pto or still sum left?
  How many days of vacations remain me?
  Which is my saldo of holidays
  I have still how many free days
  Kindly let me know my leave balance as on date
  How many leaves are pending in my account
  My annual leave still have how many
  I this year already use how many day
  How much vacation at me is left
  Tell please my rest of vacation hours
  What is the credit of my vacations now
  How much it remains for me from the annual leave
  I want consult the days that I have accumulated
  How many days I already enjoyed this year
  Until 1 of December how many hours I will have joined
  On end of November what balance will be by me
  To Maya how many days are staying
  Tomas still have how much holiday not use
  Leaves available with Jonas, please tell
  Sofia her balance how much
  Who has more days saved, Owen or Marcus
  he is having how many hours in balance?
  I finished all my vacations or there is something yet
  Can you see in system how much PTO I dispose
  Sorry to molest, I only want know my hours disponible
  How many leaves I have availed till now
  Account inside remain PTO is how much
  Good morning, my remainder of days please
  {In August I was 2 weeks in Poland}, now how many is left
  {My chief Priya says I have 10 days}, how many I have in true
  Balance of {Jonas, no, excuse,} of Marcus
  {I think to travel in December}, first say me how many days I have
  [A girl of my team](other) how much vacation she has yet
  How many [casual](unknown) leaves I am having
  days [of illness](unknown) how many rest to me
  If I pass to [30 hours](hours), in December how much I will have accumulated
  being [part-time](type), what would be my saldo on 31 December
  Convert me my balance in days, hours I not understand
  Is left something of holidays for Doyle?
  Up to today how much I have collected of leave
  I not remember how many day off I spent, look please
  I've completely lost count this year. Where am I on time off?
  if I don't use any, where will I be on 1 December?
  where do things stand with my days off
  What is my [sick](unknown) leave balance?
  how much [sick](unknown) time is left for Marcus
  [sick](unknown) leave remaining
  Have I got any [sick](unknown) days left this year?
  can you tell me how many [volunteering](unknown) days I still have
  [toil](unknown) balance pls
  how much [TOIL](unknown) have I built up
  How many hours of [sick](unknown) leave does Sofia have available?
  what will my [sick](unknown) balance be on 1 December
  Kindly share my [sick](unknown) leave balance as on today
  how many [study](unknown) days do I have remaining
  is there any [bereavement](unknown) leave left on my record
  How much vacation and how much [sick](unknown) leave have I got?
  my pto and [sick](unknown) balances
  who has more [sick](unknown) days left, Maya or Jonas
  how many [sick](unknown) days have I used so far
  I was {off sick} {last week}. How much vacation do I have left?
  {I've run out of sick days.} How many days do I have in my PTO?
  how much [sick](unknown) do i have
  how much [unpaid](unknown) leave is still open to me
  how many [carers](unknown) days left for me
  how many [sabbatical](unknown) days has Tomas got saved up
counter_examples:
  allowance: |
    how many vacation days do i get a year
    What's my annual entitlement?
    how much pto does Maya earn each month
    how high can my balance go
    how fast does my balance grow
    how many days is Jonas given per year
    My sister is getting married {next June} and I'm starting to plan. How many vacation days do I get in a year?
    I only started {in May} and want to know how quickly it adds up. How much PTO do I earn each month?
    and how many days does she get a year in total?
    Owen and Tomas are arguing about it. Which of them gets more vacation per year?
    How many vacation days a year do I earn?
  balance_after: |
    what's my balance if i take next week off
    How many days would be left after Nov 2-6?
    how much would Tomas have once he takes those 3 days
    and my balance after that?
    My husband wants to book October 19-23. How much holiday would I have left if we did?
    ok and how many days would I have once that's taken off?
    Tomas looks exhausted and I'm going to suggest a week off. What would he have left afterwards?
    what will i have once ive taken 5-9 october
  carry_over: |
    how much of my balance will i lose in december
    How many of my days roll into next year?
    does Sofia have days she needs to use up
    will my remaining leave expire
    I've hardly taken anything this year. How many of my days will I lose in December?
    and how much of that balance can I keep for next year?
  floating_holidays: |
    floater balance for Owen
    have I used my floating days
    I'd rather not touch my vacation. How many floating holidays do I still have?
  days_abroad: |
    how many days abroad do i have left
    How many work-from-abroad days has Maya used?
    remaining overseas working days
  people_list: |
    show my team's balances
    who has the most PTO left
    Which of my reports haven't used any vacation?
    leave balance of everyone in Sales
    who is in the negative
    I'm planning the {Q4} schedule. How much PTO does everyone on my team have left?
    how much leave has each of my lot got
  policy: |
    is unused pto paid out when you leave
    Can a balance go negative?
    where in the portal do i see my balance
    how many sick days do employees get
    how many company holidays are left this year
    can i donate my days to a colleague
    I'm thinking about my options. Is unused vacation paid out when someone leaves?
    My payslip and the portal show different numbers. How often are PTO balances updated?
    Someone told me you can go below zero. Is that allowed?
    I had the flu last week. Do sick days come out of the vacation balance?
    Where do employees find their leave balance in the HR system?
    My colleague's son is very ill. Can we donate PTO to each other?
    Is PTO tracked in hours or in days?
  list_time_off: |
    which days have I taken this year
    what pto does Marcus have booked
    I took a few odd days over the summer and I've lost track. Which dates were they?
    and what has she got booked?
  time_off: |
    do i have enough days for oct 19-30
    is Owen's balance enough for two weeks in december
    My friend wants to do a road trip. Do I have enough days to take October 5-16 off?
  parental_leave: |
    how much maternity leave do I have
    how many weeks of paternity leave has Jonas got
  figures: |
    average [pto balance](unknown) in Engineering
    how many people have left this year
    gender balance in Product
  alter_records: |
    add 5 days to my balance
    reset Tomas's pto to zero
  other_task: |
    show my 401k account balance
  open_ticket: |
    raise a ticket, [my pto balance is wrong](text)
  follow_up: |
    and Jonas's?
    by december?
  off_topic: |
    how many days left until christmas
