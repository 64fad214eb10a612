label: Show what carries over at the year's end
tool: get_time_off_balance
takes: [person, after_any_time_off, what_if, kind]
fixed: {detail: carry_over}
continues: [balance_after]
or_policy: true

examples: |
  Suppose I take ten days before then, how much goes down the drain?
  Do any of my saved-up days go bad if I just sit on them through December 31? How many?
  Will some of the leave I've hoarded spoil when the year ends with it untouched? What amount?
  Does any of my banked vacation go stale by New Year's if I never use it?
  how much of my pto is going to vanish on dec 31 as things stand
  Would I still lose any at New Year after that?
  With that break taken, is anything of mine still forfeited on 31 December?
  Does that use up enough that nothing expires in January?
  would I still lose any at the end of the year?
  after that, does some still get forfeited in January?
  is there any left over that'd expire on Dec 31 even then
  will any of my vacation just vanish at new years
  does some of my pto go poof when january hits
  are any of my days gonna disappear once the year flips
  how many days can i carry into next year
  how much of my leave gets to come with me into january
  what number of my vacation days will roll past new year
  Marcus {hasn't had a day off since Easter.} How many days do I warn him he'll lose at year end?
  Maya {is hoarding for a honeymoon in April.} How much can I tell her will roll over?
  Jonas {heard a rumour in the break room and panicked.} Do I need to tell him any of his days expire in December?
  Sofia {had her trip cancelled by the airline.} Should I be chasing her to use days before they lapse?
  Tomas {is saving for a long visit home.} What do I say he can bring into 2027?
  {I got a snotty email from Finance about liabilities.} How much of Marcus's PTO must I get him to burn before it's forfeited?
  Maya {gave up her summer for my launch and I feel awful.} Am I about to cost her days at the year-end cutoff?
  jonas {askd me n i dunno}, do i tell him his hols carry over
  Sofia {is very precise and wants it in writing.} How many of her days can I confirm go over into the new year?
  Marcus {says he's too busy to go anywhere.} If I can't get him out the door, what does he forfeit on December 31?
  Tomas {is worried as in his previous company everything lapsed.} How many leaves shall I tell him will be carried forward?
  Maya {and I are doing her Q4 plan on Tuesday.} How many use-it-or-lose-it days should I build in for her?
  Rodriguez {is on my year-end chase list.} What do I tell her is at risk of expiring?
  Jonas {has fear that his rest vacation falls away.} Can I calm him, or does he lose some at New Year?
  Sofia {did not enjoy the holidays in August for covering me.} How many I must tell her that she loses at end of year?
  Marcus {went ballistic last January when his hours got cut.} What should I brace him for at this year's rollover?
  Owen {saw the all-staff reminder and came to me.} Has he anything to carry over that I should mention?
  Maya {wants to bank as much as she can for the baby.} What's the most I can tell her she'll keep into January?
  Tomas {has hardly touched his leave, he's that keen.} Do I have to worry about him losing any when the year turns?
  Doyle {ignores every HR reminder we send.} How many hours do I put in the subject line as vanishing on Dec 31?
  Sofia {is off on a course till November.} Will I be the one telling her that days won't roll over, or is she fine?
  Marcus {takes the attitude that holidays are for wimps.} Give me the number he'll lose at year's end so I can scare him.
  Jonas {can't get away in the peak, none of my lot can.} How much of his leave can I promise survives into next year?
  Maya {asked at the end of our skip-level.} What do I owe her as an answer on her carryover?
  Tomas {will marry in March and is guarding the days.} I can say him that all of them pass to next year?
  {Marcus lost a whole week last January.} Am I going to lose any?
  {Maya is frantically booking December.} How many of my days roll over?
  {Priya sent the use-it-or-lose-it email.} What do I stand to forfeit?
  {jonas says it all gets wiped} will my hols carry into next yr
  {I've been covering for Sofia since June and haven't had a day.} How much of my leave expires at year end?
  Will all my PTO make it into January? {Tomas wants me on a ski trip in February.}
  {Owen mentioned some cutoff on the 31st.} How many days must I use so that none lapse?
  {I nagged Maya about hers and then thought, hang on.} What's my own carryover looking like?
  {Sofia says that by her nothing falls away.} How many days can I take with me into the new year?
  If I dropped to [20 hours](hours) or thereabouts, how much could I carry into next year?
  Say I had a good [seven years](service) in. Would I lose more at year end?
  on abt [25 hrs](hours) a wk how many days roll over for me
  If I take November 9-13, am I still going to lose days at year end?
  Would a week off in October be enough to stop any of my PTO expiring?
  Say I'm out December 14-18. Does anything still get chopped on January 1?
  {My sister's begging me to visit.} If I go for 2-6 November, will I still forfeit some?
  After taking Oct 26-30, would I still be over the carryover limit?
  if i burn 3 days in nov do i still lose any
  Suppose I use up a fortnight from 16 November. Is anything still going down the drain at New Year?
  Does taking Thanksgiving week save all my days from the year-end cut?
  If Marcus takes December 7-11, how much does he still lose?
  {I hate wasting leave.} With 19-23 October off, is there anything left that won't roll over?
  When I take from 7 to 18 December vacation, falls then still something away at year end?
  If I avail leave from 2nd to 6th November, will any leaves still lapse?
  If I make holidays from 9 to 13 November, I lose still some days at the end of the year?
  Taking 5 days in December, some day still expires for me in the turn of the year?
  PTO Nov 16-20. Still forfeiting at EOY?
  Would I be in the clear for the rollover if I took October 13-16?
  {Priya's on at us to run our balances down.} Will four days off do it, or do I still lose some in January?
  Assuming I'm off 1-4 December, how many hours get wiped when the year ends?
  If I squeeze in two more days off, will the rest all carry over?
  Is December 21-23 enough, or will I still have days that vanish on the 31st?
  wd i still loose days at yr end if i took oct 5-9
  Maya's thinking of November 2-13. Would she still have days expiring after that?
  {The cottage is $600 for the week.} If I take 12-16 October, do I still end up losing holiday at year's end?
  Let's say I disappear for two weeks in November. Anything still forfeited?
  Even with Christmas week off, am I going to lose some?
  If I took next Friday off, how many days would I still stand to lose in December?
  Once I've had 23-25 November, what's still at risk at the year-end cutoff?
  Will I still be leaving days on the table at year end if I take Oct 19-21?
  {We might go to Portugal, no laptop.} If I'm off November 9-20, does everything else roll into 2027?
  Supposing I take the first week of December, will they still dock me any at New Year?
  Say Jonas has October 8-9 off. Does he lose anything when the year turns?
  I'm toying with 7-9 December off. Would that rescue the days I'd otherwise forfeit?
  If I knock off for a week in November, is there still any use-it-or-lose-it left?
  With six days taken before then, would I still get trimmed on December 31?
  {My wife can only get away in October.} If we do October 12-23, will I still have days that don't carry?
  Does Nov 30 to Dec 4 off get me under the rollover cap?
  After a long weekend, Oct 16-19, how much would I still be losing at year end?
  if i book dec 10 n 11 is anything still gona expire
  Take 26-28 October off me. Do I lose any of the remainder in January?
  Would ten days off in December mean nothing goes to waste?
  {Marcus lost a week last year and I don't fancy that.} If I take November 16-18, am I safe from losing any?
  If Sofia used 14-16 December, would all her remaining days go across to next year?
  Provided I take 3 to 6 November free, goes then nothing more lost on 31.12.?
  Suppose I take one week leave in October, then also will my leaves get lapsed in December?
  If I enjoy the days from 14 to 18 December, they still remove me something in January?
  In case I take off 19 to 30 October, I will lose yet some day at the year end?
  Scenario: 8 days off in Nov. Year-end forfeiture?
  How many would still be binned at year end if I had 2-4 December off?
  {I'm not booking anything yet.} Hypothetically, with October 5-16 off, do I still lose PTO on January 1?
  If I only manage three days off between now and then, what gets forfeited at the close of the year?
  Would taking November 23 and 24 make any dent in what I lose at year end?
  I could do the week of December 14. Would any of my hols still go up in smoke?
  Will Marcus still blow through the carryover limit if he's out Nov 2-13?
  {The kids are off on 12 October anyway.} If I take October 13-15, is anything still due to expire?
  After 9-11 November off, will my whole balance survive into the new year?
  say i take a wk off in dec, do i still get days taken off me in jan
  If I grab October 22 and 23, how many more must I use to avoid losing any?
  Were I to be away 30 November to 11 December, would anything still be struck off at year end?
  Is one week off in November going to cut it, or will some days still not carry over?
  {Work's mental until Halloween.} If I take 2-6 November after that, am I still losing any on New Year's Eve?
  Counting a trip on December 3-8, what do I still forfeit?
  If I take [December 18](half) as a half day, will I still lose something at year end?
  Do I still kiss any days goodbye in January if I'm off Oct 26 to Nov 3?
  {I've told him he needs a rest.} If Marcus takes three weeks from November 2, does he still forfeit anything?
  With the second week of November off, would I scrape under the limit for carrying over?
  Suppose I use 40 hours in October. Any still lost at the rollover?
  Would I hold on to everything going into 2027 if I took December 15-17?
  If the decorating eats up 5-7 October, have I still days that'll lapse at the end of the year?
  {My mam's after asking me down for a few days.} If I take 27-30 October, will I still be losing hols come January?
  after nov 12-13 off how much still doesnt roll over
  Imagine I take seven days in December. Does the year-end cut still bite?
  If Tomas has 21-23 December, is any of his leave still lost at New Year?
  I'm eyeing October 14-20. Will that stop me forfeiting, or not quite?
  Will there still be a surplus that gets zeroed on Jan 1 if I take Nov 4-6?
  {Flights are cheapest midweek.} Taking 17-19 November, would I still lose any vacation at year's end?
  Should I take December 7-18, does anything at all still expire?
  If I'm gone for nine working days in November, do I still give any back to the company at year end?
  Reckon a fortnight off in October would leave me nothing to lose in January?
  Even if I take 1-11 December, is some of my PTO still toast at year end?
  Rodriguez out Oct 19-23: still over the carryover line?
  If I go two weeks in November in holiday, remains there still rest vacation which expires?
  Kindly confirm whether any leave will still lapse if I take 14th to 18th December.
  Making the bridge of 7 and 8 December, I lose the same some holidays at end of year?
  If I get vacation of 23 to 25 November, it still has days that don't pass to the next year?
  {I've a dental thing and a wedding, so the days are going anyway.} After four days off in October, will I still lose some at year end?
  What would I still forfeit on 31 December having taken 9-20 November?
  Does a couple of days off, October 1-2, spare me from losing any at the turn of the year?
  if im off the wk of nov 16 will the rest carry or do i still lose sum
  Let me try another: December 2-9 off. Anything still expiring at year end?
  {I want as much as possible for the baby in March.} If I take just November 25, how much still fails to carry over?
  Would Maya still be losing hours in January after a week off from December 7?
  If I treat myself to 12-14 October, do I still fall foul of use it or lose it?
  Pencil in November 2-4 as a what-if. Am I still forfeiting at year end?
  Taking the last week of October, would I still see days disappear on New Year's Day?
  {HR's reminder says I'm five days over.} If I take December 9-11, how many do I still lose?
  Is it true that I'd lose nothing at year end if I took November 9-17?
  If I head off for 5 days starting November 30, is the remainder small enough to roll over in full?
  Would I still be out of pocket on leave at the year-end cutoff after October 6-9 off?
  {My boss can only spare me for two days.} If I take 19 and 20 November, how bad is the loss at year end?
  Say Sofia takes a week in November. Does she still have anything that won't carry forward?
  And with December 14-23 off, would any of it still be forfeited?
  If I use twelve days before the year is out, is anything still cancelled?
  i take oct 28-30, do i still get robbed in january
  Suppose I'm on the beach 2-13 November. Do any of my days still die on December 31?
  How much of my leave would still time out at year end with 16-20 November taken?
  {I'd rather save them for Easter, honestly.} But if I took December 1-3, would I still lose any?
  If I cash in three days on October 20-22, is the rest safe from the January reset?
  Would being off from 24 November to 2 December get my year-end loss down to zero?
  If Doyle takes the whole of Thanksgiving week, what's he still forfeiting?
  After using 24 hours of PTO in November, will I still exceed what can be carried over?
  Will I still have to write off any holiday at year end if I take 15-16 October?
  {The builders are in from the 5th.} If I stay home October 7-13 on vacation, does anything still lapse in December?
  Given a break on 10-12 November, how many of my days still won't make it into next year?
  On [32 hours](hours) a week, if I take December 7-11, would I still lose any at year end?
  Does the year-end haircut still get me if I'm off Nov 18-24?
  thinking 2 wks off in dec. still lose any at new yr?
  If I finally take that week, 26-30 October, am I done worrying about days expiring?
  {Jonas says one week is plenty.} If I take November 2-6, will any of mine still be lost at the rollover?
  Would Jonas keep the lot into January if he took 3-4 December?
  I might tack December 21 and 22 on. Would I still be forfeiting days after that?
  will any of my days off go in the bin at new year, {nobody has approved my christmas yet}
  {My nan always said use it or lose it.} Am I going to lose any holiday when the year ends?
  how many of my unused days come with me into january
  Do my leftover vacation days vanish on 31 December, and how many of them?
  {I can't afford to go anywhere this year.} How many of my days will get wiped?
  how many days must i use up before christmas so none get thrown away {i was sick all summer and never went away}
  If I don't go anywhere, how much of my holiday do they take off me in January?
  {I want one long trip to Brazil next year.} How many of my days can I save for then?
  will my vacation go back to zero when the calendar changes? {thats how the dental money works}
  How many of my rest days fall away at Silvester?
  r any of my days gonna dissapear end of yr
  {A lady in Finance told me she lost four days.} Is that going to happen to me this year end?
  Of what I have saved, how much is safe past New Year's Eve?
  how many of my holidays go bad if i dont use them this year, {two people left so i cant get away}
  Is Marcus going to have days taken off him at the end of the year?
  {I'm meant to chase people about this apparently.} How many of Maya's days will spill into next year?
  My vacation that I don't enjoy this year, how many I can pass to the next?
  am i holding more days than they let me keep over new year
  {We're flat out till February.} How much of my time off goes down the drain in December?
  what part of my days off can i keep for 2027 {we get married next june}
  do i need to hurry and spend some vacation before the year is out or am i ok
  {I had the flu in March and never went away.} Will any of my holiday run out of date this year?
  How many days get chopped off my total on January first?
  Sir my leftover leaves will go waste after December or how many will go forward
  will sofia get to hang on to all her days when the year turns? {she only works short weeks}
  {I don't need today's number.} How many will I be let bring over into the new year?
  how much of my vacation melts away at the end of december
  Can I keep all the days I've saved for next year, or only some of mine?
  {My wife's having the baby in April so I'm hoarding.} How many of my days will make it across to next year?
  how many of my days off are about to expire at years end
  if i just sit on my days till january how many do i get robbed of
  [A man on my crew](other) is scared his days get deleted at New Year, how many would he lose?
  if I take Oct 19 to 23 would I still lose anything at year end
  say I took 7-11 December off, do I still forfeit hours on the 31st
  with the week of Nov 16 off would anything still be lost on Dec 31
  if i booked two weeks in november would i still be losing days in january
  Marcus never takes a day. How much is he going to forfeit at year end?
  Maya asked me if any of her days go up in smoke on 31 December.
  Sofia wants to know how much she can bring into next year.
  Pull Jonas's rollover.
  Pull up what Doyle stands to lose at the year-end cut.
  I'm sending use-it-or-lose-it nudges. How many days must Maya burn?
  Tomas is saving for a long trip next year. Will all his hours roll?
  Is he over the carry-over line?
  She's afraid her days will evaporate in January. Will they?
  Doyle forfeiture at YE?
  Will any of my hols go to waste at New Year?
  How much of the pot can I bring forward?
  Am I leaving any PTO on the table this year?
  How many days get wiped off me in January?
  Do my rest days fall away at the year's end, and how many?
  How many of my holidays I lose if I don't enjoy them within December?
  How many days of mine will caducate at end of year?
  How many of my leaves will be carried forward to next calendar year?
  wil i loose any days end of yr
  {The hiring freeze means I can't get away.} How much of my leave will I forfeit?
  {I worked from Portugal instead of taking holidays.} Will I lose days at the end of the year?
  How many days can I bank for 2027? {We're hoping to adopt.}
  If I take 7-11 December, do I still lose anything at year end?
  Marcus says he'll take Nov 9-20. Would he then be under the rollover limit?
  Say Maya has a week off in November. How much of hers rolls over?
  If I go [part-time](type), how much can I carry into next year?
  Sofia at [32 hours](hours): what would she carry over?
  If I transfer to Sales, how many of my days roll over?
  Will my leftover [sick](unknown) days carry into January?
  [One of my folks](other) is sitting on a mountain of PTO. How much will she lose?
  {Jonas is safe, I checked.} What about Marcus, does he lose any on Dec 31?
  What's the least I need to take before New Year so none gets clawed back?
  Maya emailed in a flap about expiring leave. How much of hers is at risk?
  Jonas heard a rumour that days vanish at New Year. Do any of his?
  Tell me how much of Sofia's leave makes it into January.
  Suppose I have 16-20 November off. Is anything still lost at the year-end cut?
  how much rolls over
  and how much of it carries over
  what carries into next year
  how much can i keep
  and what rolls over
  how many of those roll over
  will any of that expire
  how much of that do i lose in january
  and do i get to carry it
  Will I lose any PTO at the end of the year?
  how many days can i carry over
  my rollover
  how much do i need to use before december 31
  Am I going to forfeit any holiday?
  do my leftover days go into next year
  use it or lose it, how much is at risk for me
  Kindly tell how many of my leaves will lapse this year end.
  what carries forward for me into 2027
  I've barely taken anything this year because of the reorg and I've a horrible feeling some of it is about to vanish. How much must I burn?
  will any of my vacaton expire
  am i over the carryover limit
  how many days do I have to take so nothing gets wasted
  if i take no more time off what do i lose in january
  {Priya warned me} that I might lose days, is that true
  i lost {3 days} {last year}, will it happen again
  I've got {18 days} sitting there. How many survive the new year?
  my holidays not used, they pass to next year or I lose?
  Hi, could you check what I'll be bringing across to next year? Ta
  can i save my remaining days for next spring
  if I take Dec 14-18 will I still forfeit anything
  is my pto safe at year end
  how much of my balance gets wiped on jan 1
  saving up for {a month in Australia}, how much of my leave can i roll
  days to use up
  on [24 hours](hours) a week how much would i be able to carry
  do my [sick](unknown) days roll over
  Do I need to hurry up and take vacation before it resets?
  how much annual leave am i set to lose
  What's my deadline for using the days I'd otherwise lose?
  carry fwd amount for me pls
  i dont want to hand any days back to the company, how many should i take by new years
  got the email about expiring pto, does it affect me
  will everything i have left roll
  how many hours will i start next year with after the cutoff trims it
  Would I keep all my days if I stayed put till January?
  Will Maya lose any days this year?
  jonas carryover
  How much does Tomas need to use up by year end?
  is she going to forfeit pto
  how many days will he carry into january
  Sofia never takes a break and I'd like to nudge her with a real number. How much of her leave is about to expire?
  what rolls over for E-1041
  Is Owen above the carry-forward limit?
  {not Marcus,} Priya, how many days would she lose
  Kindly confirm the leaves lapsing for Mr Weber on 31st December.
  does doyle have vacation at risk
  {Finance asked} how many hours Silva will roll into 2027
  will [my report](other) lose any holiday
  Maya has {22 days} banked, how many can she keep for next year
  who loses more at year end, Jonas or Owen
  if marcus takes thanksgiving week does he still have days that expire
  her use-or-lose hours please
  can Tomas bring his unused days across to next year
  how many days must Marino take to avoid losing any
  {Tomas} lost {a week} last time, am i going to lose any
  we're slammed {until November}, how many days will i have to use up
  Maya only took {4 days} {all summer}. Will she forfeit some?
  It's been such a busy year that I've barely taken any time off. Am I going to lose any days at the end of December?
  How many days can I carry over to next year?
  We're planning a big trip {to Japan} {in April} and I'd like to save up for it. How much of my PTO can I roll over?
  and how much of that will carry over?
  {Priya} sent a reminder about using our holiday before the year ends. How many days do I need to use up?
  Is any of my PTO going to disappear when the year ends?
  last year i lost {three days} because nobody told me and im still annoyed. am i on track to lose any this time
  How much vacation do I have to use before December 31?
  Tomas hasn't had a break {since February} and I'm worried he'll forfeit some. How many days is he going to lose?
  ok so would I lose any of those days?
  Our baby is due {in March} and I want as much leave banked as possible. How many of my days will move into next year?
  How much of my leave will expire this year?
  My trip {to Spain} got cancelled so I've got far more left than I planned. Will all of it carry over?
  Can I roll my remaining days into January?
  Due to project deadlines I could not avail my leaves this year. Kindly tell how many will be carried forward for me.
  How many days will Maya carry over?
  I've got {16 days} left and no real plans to go anywhere. How many of them will I lose if I don't take them?
  and will she lose any at year end?
  My husband can't get any time off {until February}, so there's no point in me taking mine now. How much can I keep?
  Do I need to use up any vacation before the year ends?
  I'm meeting Sofia {on Wednesday} to talk about her holiday. How many days does she have to take to avoid losing any?
  how much pto will i forfeit
  Everyone on my team is rushing to book December and I wonder if I should be too. Do I have any days at risk?
  What's my carryover going to be?
  I only joined {in April} and haven't used much. Will my unused days still be there in January?
  so how many do I have to take to not lose any?
  {Jonas} told me he has to burn {a week} before New Year. Do I have to burn any?
  Is Marcus going to lose any vacation this year?
  {Customer Support} is flat out through the holidays and I can't see myself getting away. How much leave would I lose?
  How many of my holiday days can I bring forward into next year?
  My sister's wedding is {next May} {in India} and I'll need every day I can get. What will I be able to carry into 2027?
  do i have more days than i can carry over
  Owen says he's saving everything for the summer, but I don't think he can. How much of his balance will roll over?
  and how many days would be lost on January 1?
  I was ill for a lot of the spring and never got round to a holiday. What happens to my remaining days at the end of the year, do I lose some?
  How many hours of my PTO will roll over?
  In my country the days stay forever but here I heard they are deleted. How many of my days I will lose in December?
  Will my unused vacation days carry over?
  I'd rather take a few long weekends than give days back. How many do I need to use by the end of the year?
  Does Jonas need to use any days before year end?
  been too flat out to take any leave and its piling up, how much of it am i gonna lose at new year
  right, and can I keep the rest of my days for next year?
  I work [30 hours](hours) a week since going back to college. How much of my leave can I carry over?
  How much of Priya's PTO is use it or lose it?
  We're renovating and have no money for a holiday until the {$9,000} kitchen is paid off. Will I lose days if I take nothing else this year?
  What will I lose if I don't take any more time off?
  Maya covered for everyone over the summer and I'd hate for her to be penalised. Is she going to lose any leave?
  how many days do i need to take before they expire
  I got an automated email about expiring vacation and didn't really understand it. How many of my days are affected?
  and what about Tomas, how much will he carry over?
  My parents are coming {from Brazil} {in January} and I'd like to use this year's days then. How many will I still have from this year?
  Can I carry all of my PTO into next year?
  I'm thinking of going [part-time](type) to help with my grandchildren. How many days could I carry over then?
  How much annual leave am I going to lose this year?
  [One of my reports](other) has a huge balance and no plans to take it. How much will he lose at year end?
  if I take that week, will I still lose any days?
  I usually save everything for Christmas but this year I'm on call. How much of my holiday will lapse?
  Tell me how many days I'll be able to roll over.
  {Human Resources} asked managers to check on this {before October}. How many days is Marcus set to forfeit?
  do any of my days expire in december
  My wife says I should book something or I'll just be giving the days away. Is she right, will I lose any?
  How much do I need to use so that nothing is wasted?
  I'd like to walk the Appalachian Trail for {a month} next summer. What's the most I can take with me from this year's balance?
  ok and how many must she use up by December?
  We've already had our main holiday {in July} and I still have plenty left. How many days will be carried forward for me?
  Will Sofia's leftover vacation roll over?
  I'm trying to decide whether to take Thanksgiving week or hang on to the days. Would I lose them if I held on?
  What happens to the days I have left at the end of this year?
  Jonas postponed his leave twice because I asked him to. How much of it can he still carry into next year?
  is any of my balance going to be lost at year end
  will i lose pto dec 31
  my rollover hrs?
  hw much 2 burn b4 eoy
  days carryng to 2027 4 me
  use it or lose it, my #
  maya forfeit any?
  hrs at risk yr end
  all my bal -> nxt yr?
  tomas carryovr amt
  {lost 2 days last yr} again this yr?
  am i ovr the rollover limit
  my expiring hrs jan 1
  I will lose days when finishes the year?
  How many of my vacations pass for the next year
  How much days will burn at me in December
  My not use leave, next year still have or clear to zero
  How many of my leaves will get lapsed
  Carry forward will be how much in my case
  What I must spend before New Year for not to lose
  Is it transferred my credit all of it to the coming year
  To Jonas some hours are going to caducate?
  Sofia year end will waste how many day
  {I have 90 hours} and afraid they disappear, how many I can drag to January
  If I not take nothing more, how much they remove me in 31 December
  How many days I can guard for 2027
  how many of my [sick](unknown) days will I lose at the end of the year
  will my [toil](unknown) balance carry into January
  how much of Maya's [sick](unknown) leave carries over
counter_examples:
  policy: |
    what is the carry-over policy
    how many days can employees roll over
    do floating holidays expire
    does FSA money roll over
    do I lose my pto if i quit
    can the carryover limit be waived
    A new hire asked me and I wasn't sure. What's the company rule on carrying over vacation?
    At my last job unused days were paid out in December. Does this company do that?
    Is there a deadline for using carried-over days?
    My team couldn't take leave because of the launch. Can managers grant exceptions to the carryover limit?
    do sick days roll over
    Is the carryover limit different for employees in Ireland?
    I didn't use my wellness budget this year. Does it carry over?
  balance: |
    what will my balance be at year end
    how many unused days does Maya have
    It's been such a busy year that I've barely taken anything. How many days have I got?
    and how many days will I have on December 31?
  people_list: |
    who on my team will lose days this year
    list everyone over the carryover limit
    I'd hate for anyone to be caught out. Which of my reports are going to lose days?
  allowance: |
    how many days do i get next year
    at what cap do i stop earning
    We're planning a big trip {in April}. How many new days will I earn next year?
    and at what point do I stop earning more?
  benefit: |
    will i lose my dental if i go to [18 hours](hours)
  good_dates: |
    suggest when I could use up my expiring days
    I have days to use up before the year ends. When would be a good time to take them?
  balance_after: |
    I'm trying to use some days up. If I take December 14-18, how many will be left?
  list_time_off: |
    I need to use my days up. What have I already booked before the end of the year?
