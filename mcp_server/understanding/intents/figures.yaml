label: Work out a workforce figure
offer: work out headcount, attrition and other workforce figures, and explain them
tool: get_metric
takes: [figures]
continues: [metric_definition]

examples: |
  average performance score in Sales ==> average_rating
  what's the mean performance score for Denver ==> average_rating
  how many joined over that same stretch ==> hires
  Which of my teams bled the most people in 2024, rate-wise? ==> attrition
  In percentage terms, what group under me haemorrhaged staff worst during 2025? ==> attrition
  Where in my org was the leak of people biggest in 2023, as a rate? ==> attrition
  Which office was slowest at recruiting in 2025, by days to fill? ==> time_to_fill
  What department dragged most on closing its vacancies in 2024, counting days? ==> time_to_fill
  Going by how long a req stays open, name the site that hired quickest last year. ==> time_to_fill
  {I've a board paper due Monday and they always ask, so:} what's our median gender pay gap at present? ==> median_pay_gap
  {The auditors come on Thursday and it's bound to crop up,} how far apart is the median pay of men and women now? ==> median_pay_gap
  {My slides go out Friday and someone will raise it:} current gap between the sexes in median salary? ==> median_pay_gap
  number of applications that came through referals in 2025 ==> applications
  how many candidates aplied by way of an employee referal last year ==> applications
  count of 2024 aplications sent in from job bords ==> applications
  {scrap the tenure bit,} how many directors are there in total ==> headcount
  {forget the years of service,} what's the overall number of account executives ==> headcount
  {drop the part about Denver,} count all our software engineers ==> headcount
  How many people are in Dublin ==> headcount
  What number of staff does Austin have ==> headcount
  Give me the size of the Denver workforce ==> headcount
  how big is the new york office these days ==> headcount
  of everyone who was here at the start of 2025, what percent were still here at the end of it ==> retention
  take the staff we began 2024 with, how large a share remained when december closed ==> retention
  what fraction of january 2023's employees hadn't gone anywhere twelve months on ==> retention
  headcount in austin today ==> headcount
  denver staff count right now ==> headcount
  current number of employees for dublin ==> headcount
  company attrition for 2025 ==> attrition
  firm-wide turnover in 2024 ==> attrition
  last year's churn rate across the business ==> attrition
  how many promotions in sales in 2025? ==> promotions
  how many sales people walked out the door in 2025, all reasons ==> exits
  count of finance folks who headed for the exit during 2024, all reasons included ==> exits
  for any reason at all, what number of engineering staff cleared their desks last quarter ==> exits
  why'd they leave ==> exit_reasons
  what made them go ==> exit_reasons
  how come that lot left us ==> exit_reasons
  {ordering 10 year plaques,} how many people have 10 years or more ==> headcount
  {buying 5 year pins,} what's the count of staff with at least 5 years in ==> headcount
  number of employees past 8 years of service, {I'm pricing the 8 year gift boxes} ==> headcount
  how many of those walked out on their own ==> voluntary_exits
  what number of them chose to go by themselves ==> voluntary_exits
  and out of that total, the count who left of their own free will ==> voluntary_exits
  out of every hundred people in Customer Support, how many left during 2025? as a percent ==> attrition
  per 100 staff in Marketing, what number went in 2024? percentage please ==> attrition
  for each hundred Finance employees how many did we lose last year, in percent ==> attrition
  which part of the company loses people the fastest for its size, in 2025 ==> attrition
  relative to how big it is, what area shed staff quickest during 2024 ==> attrition
  where did workers drain away most last year once you allow for department size ==> attrition
  when we told someone they got the job in 2025, what percent actually took it ==> offer_acceptance
  of the candidates we picked during 2024, what share said yes to us ==> offer_acceptance
  last year how often did a person we wanted to hire really agree to come ==> offer_acceptance
  what does a person in Finance make a year on average ==> average_pay
  on average how much does somebody in Marketing bring home annually ==> average_pay
  mean yearly earnings for one Operations worker ==> average_pay
  whats the middle one there, where half make more and half make less ==> median_pay
  and the salary smack in the centre, as many earning above it as below ==> median_pay
  give me the halfway wage for them, the one that splits the group in two ==> median_pay
  How many of my people got moved up to a bigger job in 2025? ==> promotions
  What number of staff under me climbed a rung during 2024? ==> promotions
  Count those in my org who were bumped to a more senior role last year. ==> promotions
  how many people here arent full time, just the part time ones ==> headcount
  what number of staff dont do a whole week, i only mean part timers ==> headcount
  count the workers on part time hours, {not the full time lot} ==> headcount
  how many never come to an office and just work at home ==> headcount
  what number of staff do the whole job from their house and have no desk here ==> headcount
  count of people who are always remote and dont set foot in the building ==> headcount
  and how many do the some-days-in some-days-home thing ==> headcount
  what number split their week between the office and the kitchen table ==> headcount
  and the count on that half-here half-at-home arrangement ==> headcount
  and how many bosses is that in total ==> managers
  so altogether what number of people have staff under them ==> managers
  and the overall count of supervisors behind that ==> managers
  how many people are out on one of those long absences right now, babies and medical and so on. just the number ==> on_leave
  only a count please: staff currently away for months, maternity, illness and the like ==> on_leave
  what number of workers are on the extended kind of leave today, new parents and sick and such, no names ==> on_leave
  where did they mostly find us ==> application_mix
  how did the bulk of those applicants hear about the jobs ==> application_mix
  through which route did most of them come across our openings ==> application_mix
  what percent of new people don't even make it to one year ==> first_year_attrition
  what share of fresh hires are gone before their first anniversary ==> first_year_attrition
  how often, as a percentage, does a newcomer fail to last twelve months ==> first_year_attrition
  if you add up everybody's yearly salary what does it come to ==> total_pay
  all the annual wages lumped together make how much ==> total_pay
  sum what each of us earns in a year and give me the grand figure ==> total_pay
  What slice of Engineering is women? ==> headcount
  How big a chunk of Sales is female? ==> headcount
  Men make up what portion of Marketing? ==> headcount
  how many old timers do we have, 10 years or more ==> headcount
  what's our count of veterans, meaning 8 years and up ==> headcount
  number of lifers on staff, at least 12 years in ==> headcount
  how many people left in 2024 for any reason ==> exits
  leavers last quarter, all reasons ==> exits
  total departures from Marketing this year, any reason ==> exits
  For any reason, how many employees did Operations lose in 2025? ==> exits
  exits in august, all reasons combined ==> exits
  count everyone who left Denver in Q2, any reason counts ==> exits
  How many separations did we have in 2023 across all reasons? ==> exits
  number gone from Product since January, quit or fired, any reason ==> exits
  all reasons, how many left my org last year ==> exits
  {board pack due at 4,} leaver count for Q1, all reasons ==> exits
  how many staff stopped working in Dublin for any reason at all in 2025 ==> exits
  Departures by department for 2025, all reasons together. ==> exits
  any reason, {not just resignations}: how many went in July ==> exits
  I need one number for 2024 leavers, all reasons lumped in ==> exits
  monthly exits this year for any reason ==> exits
  what was the total who left Customer Support last year, taking all reasons ==> exits
  how many part-timers have left us for any reason since March ==> exits
  Kindly share the count of employees separated in Q3 2025, all reasons inclusive. ==> exits
  ppl who left finance ytd, any reason, just the count ==> exits
  which office had the most leavers in 2025, all reasons counted ==> exits
  and how many left over the same months, for any reason ==> exits
  {Payroll is reconciling.} How many came off the books in June for any reason? ==> exits
  terminations first half of the year, all reasons, one total ==> exits
  how many persons have gone from the company in 2025, by any reason ==> exits
  Sales leavers 2024 vs 2025, all reasons ==> exits
  did more people leave Austin or Denver last year, for any reason ==> exits
  any reason is fine, I only want how many left Engineering in May ==> exits
  add up the departures for all reasons over the past 12 months ==> exits
  how many managers did we lose in 2025, any reason ==> exits
  exits by quarter for Human Resources, all reasons rolled together ==> exits
  how many managers do we have in engineering, anyone with reports ==> managers
  how many boomerangs in 2025, i.e. people who had left and we hired again ==> rehires
  boomerangs: how many ex-employees did we take back in 2025 ==> rehires
  returners: what number of former staff got a job with us again in 2024 ==> rehires
  second-timers, count the alumni Sales brought back last year ==> rehires
  how many of us are there in the whole place ==> headcount
  what do we number, all told, across the entire outfit ==> headcount
  how many are we altogether in this shop ==> headcount
  do we pay women less than men, by how much on average ==> pay_gap
  2024, how many came and how many went
  last quarter, number in and number out
  for 2023, how many arrived and how many departed in Sales
  how many came and how many went in 2025
  how many walked in and how many walked out last year
  people gained and people lost in Finance during 2024
  How many of my people are based in Dublin? ==> headcount
  {The auditors want} the number of staff we had on 30 June 2026 ==> headcount
  how many got moved up to a bigger role in 2025, promoted i mean ==> promotions
  how many folks stepped up a rung last year, as in got a promotion ==> promotions
  number in Sales who were lifted to a more senior job in 2024 ==> promotions
  whats all the salaries added up for operations ==> total_pay
  if you sum everybody's wages in marketing what do you get ==> total_pay
  all the pay in Denver put together comes to what ==> total_pay
  promotions in 2024 ==> promotions
  people promoted last quarter ==> promotions
  2023 promo count for Sales ==> promotions
  while you're at it avg tenure in dublin ==> tenure
  and since you're in there, mean years of service for denver ==> tenure
  oh also how long have Finance staff been here on average ==> tenure
  {recruiting sync now}, how long did it take us to fill a job on average in 2025 ==> time_to_fill
  {hiring standup in five}, how many days did a vacancy usually stay open last year ==> time_to_fill
  {talent review is starting}, average wait to get a Sales role filled in 2024? ==> time_to_fill
  out of every hundred people in sales, how many did we lose in 2025 ==> attrition
  for each 100 staff in engineering, how many walked last year ==> attrition
  per hundred heads, what number left Denver during 2024 ==> attrition
  how many people got bumped up to a higher job in 2025 ==> promotions
  how many in Finance climbed a level last year ==> promotions
  count the staff who were kicked upstairs during 2024 ==> promotions
  which city has the most of our workers ==> headcount
  in what town do we employ the biggest crowd ==> headcount
  where is the largest bunch of our staff sitting, by office ==> headcount
  how many people in denver have stuck around 5 years or longer ==> headcount
  how many austin folks have hung in there for at least 3 years ==> headcount
  number of Sales staff who've lasted ten years or more ==> headcount
  how many jobs are sitting empty ==> open_positions
  how many bosses do we have ==> managers
  How many leavers in 2025 were people we'd have wanted to keep? ==> regretted_exits
  Of those who went in 2024, how many were we sorry to see go? ==> regretted_exits
  how many departures from Product last quarter were ones we wish had stayed ==> regretted_exits
  voluntary leavers in product, 2024 ==> voluntary_exits
  right, those product leavers again but for 2025 ==> exits
  ok, back to the Sales hires, this time 2024 ==> hires
  anyway, that Denver attrition once more, only for last quarter ==> attrition
  how many left that team the same year ==> exits
  and how many departed from that group over the same period ==> exits
  what number did the same department lose in that year ==> exits
  is there a link between tenure and engagement
  do pay and ratings tend to move together
  any connection between engagement and turnover in Sales
  year end headcount for 2022, 2023, 2024 and 2025 ==> headcount
  how many staff did Finance close each of 2021, 2022 and 2023 with ==> headcount
  Denver's size every December: 2023, 2024, 2025 ==> headcount
  back to the support resignations, what was the 2024 total? ==> voluntary_exits
  returning to those Marketing quits, how many in all for 2023? ==> voluntary_exits
  ok, the Denver resignations again, give me the full count for last year ==> voluntary_exits
  And how many have walked out of the door of their own accord? ==> voluntary_exits
  What number packed their bags by choice in Sales? ==> voluntary_exits
  and how many upped and left off their own bat last year ==> voluntary_exits
  where do our managers have the widest span of control, by department ==> span_of_control
  which office has bosses with the narrowest span ==> span_of_control
  At what level are leaders' spans broadest? ==> span_of_control
  compa ratio for Finance? ==> compa_ratio
  The hiring managers in Dublin keep saying it takes forever to fill a role. What was the average in 2025? ==> time_to_fill
  Team leads in Sales moan that vacancies sit empty for ages. How long was it on average in 2024? ==> time_to_fill
  Austin's recruiters swear that filling a job has got quicker. What's the mean for this year? ==> time_to_fill
  regretted attrition, engineering, FY2024 (jan-dec) ==> regretted_attrition
  sales, FY2023 (january to december), regrettable turnover rate ==> regretted_attrition
  regretted churn % / Denver / CY2025 (full yr) ==> regretted_attrition
  How many joined over the same stretch? ==> hires
  And what number came aboard during those months? ==> hires
  how many starters in that same window ==> hires
  What is our gender pay gap? ==> pay_gap
  How big is the gap in pay between men and women here? ==> pay_gap
  tell me the company's gender wage gap ==> pay_gap
  what's their FTE at the minute? ==> fte
  I fly to Dublin {on Tuesday}, how many of my people are based there? ==> headcount
  how many people in each building ==> headcount
  staff numbers for every one of our premises ==> headcount
  what's the count of bodies at each site ==> headcount
  all the vacation nobodys taken yet, whats that worth in dollars ==> unused_leave_value
  put a price on the holiday everyone in Sales is still sitting on ==> unused_leave_value
  those days off people havent got round to using, how much money is that ==> unused_leave_value
  average tenure of my team, me included? ==> tenure
  how many ppl never come in to an office, the fully remote ones ==> headcount
  count the folks in Product who are always at home, i mean remote ==> headcount
  what number of staff dont set foot on site, remote workers that is ==> headcount
  And how many went out the door in that time ==> exits
  what number did we wave goodbye to over those months ==> exits
  and how many headed for the exit during the same spell ==> exits
  out of everyone we had at the start of 2025 what percent were still here at the end of it ==> retention
  take all who were in Sales when 2024 opened, what share lasted until it closed ==> retention
  what fraction of the staff we began 2023 with hadn't gone by that December ==> retention
  Is there any relation between how long persons stay and how engaged they are?
  how many full time equivalents does marketing add up to ==> fte
  what does Denver come to in full-time equivalent terms ==> fte
  total up Operations as whole time equivalents ==> fte
  how many people left in August, {closing out the month} ==> exits
  {wrapping up the quarter,} what's the number who departed in June ==> exits
  count of March leavers, {doing my month-end} ==> exits
  Marketing's attrition last year, {I want to compare before the exec meeting}. ==> attrition
  Finance's turnover for 2024, {I'd like a yardstick ahead of the board}. ==> attrition
  {Need something to set mine against at the offsite.} Sales's churn this year. ==> attrition
  how many new people did we bring on board in 2025 ==> hires
  what number of fresh faces were taken on during 2023 ==> hires
  count the newcomers Sales brought in last quarter ==> hires
  how many people does one of them look after on average ==> span_of_control
  and typically how many staff does each boss take care of ==> span_of_control
  what's the usual number of folks one manager has under their wing ==> span_of_control
  if you add up everybody's salary for a year what does it come to ==> total_pay
  put all the wages in Finance together, what's the annual sum ==> total_pay
  lump together what everyone earns over twelve months, how much is that ==> total_pay
  of everyone on the books on 1 jan 2025 what percent were still here at the end of that year ==> retention
  How many of my engineers [have a patent to their name](unknown)? ==> headcount
  What number of our designers [have won an industry award](unknown)? ==> headcount
  how many in my org [hold a pilot's licence](unknown) ==> headcount
  what share of their offers got a yes that year ==> offer_acceptance
  what drove the jump between those two years?
  what's behind the drop from one quarter to the next?
  why such a spike across that pair of months
  How many people are in Engineering ==> headcount
  headcount in austin ==> headcount
  staff count for dublin ==> headcount
  size of new york in heads ==> headcount
  attrition there for 2025 ==> attrition
  turnover at that office in 2023 ==> attrition
  its churn rate last year ==> attrition
  ok different thing, whats our FTE ==> fte
  how far apart is pay for men and women here ==> pay_gap
  give me the male-female wage gap for the company ==> pay_gap
  total heads as of today ==> headcount
  number of bodies on the books right now ==> headcount
  all-in head tally this morning ==> headcount
  {Finance} count in whole-time equivalents, {not heads}, so I need Marketing's figure their way please ==> fte
  {Operations budgets} in full-time equivalents {rather than people}, so give me Sales on that basis ==> fte
  {The auditors don't want a head count.} What is Product in whole-time equivalents? ==> fte
  {We're doing long-service awards} for anyone with ten years or more. How many people is that? ==> headcount
  {There's a plaque} for everybody past five years of service. What number should I order for? ==> headcount
  {A sabbatical is proposed} for staff with at least seven years in. How many would that be? ==> headcount
  how many of our people [have a PhD](unknown) ==> headcount
  what number of staff [hold an MBA](unknown) ==> headcount
  count the employees who [speak German](unknown) ==> headcount
  {we're renewing licences and pay per seat,} what's total headcount today ==> headcount
  {the insurer bills us by the person,} how many staff are there right now ==> headcount
  {ordering a badge for everyone,} need the current employee count ==> headcount
  How many of my people have been here under a year? ==> headcount
  Average performance rating in Marketing for 2025? {Calibration's coming up.} ==> average_rating
  How many did we hire in Engineering in 2025 ==> hires
  What number of people did Sales take on during 2024? ==> hires
  Count of new starters in Product last year ==> hires
  how many of my people are fully remote ==> headcount
  what number in my org work from home full time ==> headcount
  count of the remote-only staff under me ==> headcount
  how many resumes came in during 2025 ==> applications
  number of cvs we were sent in 2023 ==> applications
  how many people threw their hat in for our jobs last quarter ==> applications
  How many contractors are in that office? ==> headcount
  What number of interns does that site have? ==> headcount
  Count the part-timers at the same location. ==> headcount
  {Board pack is due Monday and I'm missing one number:} the median gender pay gap, whole company. ==> median_pay_gap
  {The annual people report goes out Thursday with one blank left:} median pay gap between men and women, all staff. ==> median_pay_gap
  {Last hole in the investor deck, due tonight.} Company-wide gender gap at the median? ==> median_pay_gap
  {benchmark survey wants} our average span of control ==> span_of_control
  {the consultants' questionnaire asks for} mean direct reports per manager ==> span_of_control
  {filling in an industry poll,} what's the typical team size per boss here ==> span_of_control
  what chunk of the company is women ==> headcount
  how big a slice of our staff is female ==> headcount
  men are what portion of everyone here ==> headcount
  how many ppl walked out the door in august all reasons ==> exits
  total folks gone in may, quit or fired dont care ==> exits
  count everyone we lost in q1 whatever the cause ==> exits
  Why did we bleed so many engineers in 2024? ==> exit_reasons
  how many folks never come into an office, ie fully remote ==> headcount
  number of staff with no desk anywhere, the 100% remote ones ==> headcount
  how many work from home every single day, so remote ==> headcount
  how many people in Dublin ==> headcount
  what's the staff count for Denver ==> headcount
  number of employees at the Austin site ==> headcount
  how many of our people never come into a building, the work from home ones ==> headcount
  whats the count of staff who do the job from their house all week ==> headcount
  number of employees that dont set foot on site, the at-home crowd ==> headcount
  And how many new ones came in to replace them, same year? ==> hires
  So what number did we bring on board to fill those seats in that period? ==> hires
  And the fresh starters who backfilled them over the same months, how many? ==> hires
  how many people switched from one department over to a different one in 2025 ==> internal_moves
  number of staff who hopped to another part of the company during 2024 ==> internal_moves
  how many swapped their department for a new one last quarter ==> internal_moves
  and how many walked out the door, same group same year, any reason ==> exits
  now the number who went, whatever the cause, for that team and period ==> exits
  and total gone from that lot over the same months, quit or not ==> exits
  do people get less engaged the longer they stay? is there a correlation ==> engagement
  does engagement sag as tenure goes up? any link there ==> engagement
  are old hands less engaged than newcomers, is there a pattern by length of service ==> engagement
  What's my total annual salary bill? ==> total_pay
  And the promotion rate the year before? ==> promotion_rate
  What share got promoted twelve months earlier? ==> promotion_rate
  Now the rate of promotion for the prior year? ==> promotion_rate
  Of the people who walked in 2024, how many were we sorry to lose? ==> regretted_exits
  Among last year's leavers, what number did we really want to keep? ==> regretted_exits
  How many of the Q2 departures were ones we wish had stayed? ==> regretted_exits
  engineering promotions in 2025 ==> promotions
  hybrid / onsite / remote split pls ==> headcount
  remote vs in-office vs hybrid mix, ta ==> headcount
  staff numbers: onsite / hybrid / fully remote ==> headcount
  what pct of the company is fully remote ==> headcount
  {We're ordering Christmas hampers} for everyone in the Denver office, contractors included. How many do I need? ==> headcount
  {I'm buying hoodies} for the whole Dublin site, contractors too. What quantity should I get? ==> headcount
  {Each person gets a new badge} in Austin, counting contractors. How many to print? ==> headcount
  Regretted attrition for 2025. One number. ==> regretted_attrition
  does engagement go down the longer people are here ==> engagement
  are old hands less engaged than newcomers ==> engagement
  do survey scores drop off as years of service add up ==> engagement
  promotions in sales in 2025 ==> promotions
  whats the average tenure in dublin ==> tenure
  Please, how many persons are working part-time in the Marketing? ==> headcount
  Is there any relationship between tenure and engagement? ==> engagement
  Does length of service correlate with how engaged people are? ==> engagement
  Any link from time at the company to engagement scores? ==> engagement
  typical number of directs per manager in finance ==> span_of_control
  how many reports does a marketing boss usually have ==> span_of_control
  normal team size for each people leader in operations ==> span_of_control
  how many are out on one of the long leaves atm, baby or medical or whatever ==> on_leave
  count of folks away long term right now, maternity, illness, any of it ==> on_leave
  how many people r currently off on extended leave, new parents or sick or anything ==> on_leave
  which office bled the most people in 2025, as a rate ==> attrition
  what department haemorrhaged staff worst in 2024, in percent ==> attrition
  which site leaked the biggest share of its people last year ==> attrition
  where does that put them on compa-ratio ==> compa_ratio
  so how does that group come out on compa ratio ==> compa_ratio
  what compa-ratio does it leave those people at ==> compa_ratio
  do men get paid more than women here, by how much on average ==> pay_gap
  are the women earning less than the guys, whats the mean difference ==> pay_gap
  on average how far behind male staff is female pay ==> pay_gap
  whos got more people product or marketing ==> headcount
  which is bigger finance or operations ==> headcount
  who has the larger staff, denver or dublin ==> headcount
  breakdown of hybrid / onsite / remote ==> headcount
  distribution across remote, hybrid and office-based ==> headcount
  how does the workforce divide into onsite / remote / hybrid ==> headcount
  of everyone on the payroll at the start of 2025 what % were still here at the end ==> retention
  how many humans work at this company altogether ==> headcount
  total number of souls we employ, the whole lot ==> headcount
  how many bodies are there in this place all in ==> headcount
  which part of the company loses people fastest, percent wise, in 2025 ==> attrition
  what bit of the business had folks walking out quickest in 2024, as a percentage ==> attrition
  where in the firm did we shed the highest share of staff last year ==> attrition
  and which one hangs on to them best ==> retention
  and what area is strongest at keeping its people ==> retention
  so which holds on to staff the most ==> retention
  how many people left us and then came back again in 2025 ==> rehires
  number of folks who quit and later returned in 2024 ==> rehires
  how many ex-staff did we take back on last year ==> rehires
  how many outside people do we have, the ones on contracts that aren't staff ==> headcount
  whats the count of externals, the freelancer types who arent employees ==> headcount
  how many non-staff are working for us on a contract basis ==> headcount
  how do they sit vs band midpoint ==> compa_ratio
  people managers in customer support, count ==> managers
  folks with direct reports in finance, just the number ==> managers
  line managers in dublin, total ==> managers
  fine, what's turnover like in his department then ==> attrition
  ok then, how bad is churn in her team ==> attrition
  alright, give me the leaver rate for the department he's in ==> attrition
  what was their attrition rate in 2025 ==> attrition
  how high did that group's turnover run in 2024 ==> attrition
  and the churn percentage for them last year? ==> attrition
  what share of the people we had on jan 1 2025 were still here at the end of that year ==> retention
  do longer serving people score lower on engagement? need the correlation
  are the old hands less engaged than newer staff? give me a correlation
  does the survey score fall as years of service rise, what's the coefficient
  Is there any link between tenure and engagement?
  Are length of service and survey scores connected at all?
  Does pay have anything to do with tenure?
  do people get less engaged the longer they stay
  does morale in the survey wear off with years at the company
  are staff rated higher the more time they've been with us
  Please, I need the number of the persons who were promoted in Product during 2025. ==> promotions
  Kindly, what is the quantity of employees that received a promotion in Sales in 2024? ==> promotions
  I would like to know the count of the workers moved up a level in Operations last year, please. ==> promotions
  Give me Dublin's headcount ==> headcount
  How many of my engineers [have a PhD](unknown)? ==> headcount
  How many people in my org [hold an MBA](unknown)? ==> headcount
  What number of our Sales staff [speak French](unknown)? ==> headcount
  of everyone here at the start of 2025 what % was still around at the end of it ==> retention
  take the people we had on day one of 2024, what share hadn't left by december ==> retention
  what fraction of last year's opening staff made it to year end ==> retention
  For the board summary I need Mobile Apps headcount ==> headcount
  of the people we hired in 2024 what percent didnt last a year ==> first_year_attrition
  what share of 2023's recruits were out the door inside twelve months ==> first_year_attrition
  among 2022 joiners what proportion never reached their first anniversary ==> first_year_attrition
  of the people who began in 2024, what percent were gone before a year was up ==> first_year_attrition
  looking at those who started in 2023, how big a share had left within their first year ==> first_year_attrition
  what fraction of the folks who came aboard in 2022 dropped out short of twelve months ==> first_year_attrition
  {reconciling laptop returns} - how many people left Product in July? ==> exits
  {Filling in the Q2 recruiting scorecard.} Hires April through June this year? ==> hires
  {Updating the Q1 talent slide.} New joiners from January to March? ==> hires
  {Doing the year-end staffing sheet.} People taken on October through December 2025? ==> hires
  time to fill for the same quarter ==> time_to_fill
  how long did roles take to fill over that period ==> time_to_fill
  days to fill a req, same months ==> time_to_fill
  how many ppl worked here on new years eve 2023 ==> headcount
  what was our staff count on christmas day 2024 ==> headcount
  how many folks were on the books on new years day 2022 ==> headcount
  I'm new to this job. How many people stopped working here in 2025, for any reason? ==> exits
  Still learning the ropes. What number of staff ended their employment in 2024, whatever the cause? ==> exits
  It's my first week. How many are no longer with us from last year, quit or otherwise? ==> exits
  how happy are people according to that yearly questionnaire ==> engagement
  what does the annual staff poll say about how content everyone is ==> engagement
  how cheerful did folks come out on that form they fill in each year ==> engagement
  which department is the grumpiest ==> engagement
  which office is the most miserable ==> engagement
  what team has the gloomiest people ==> engagement
  What grade did my people get on average in their 2025 report cards, the performance ones? ==> average_rating
  What was the typical mark for my org in the 2024 appraisals? ==> average_rating
  On the whole, how many stars did Sales score in last year's work evaluations? ==> average_rating
  how many people work in the denver building ==> headcount
  how many sit at the austin site ==> headcount
  staff count in our dublin premises ==> headcount
  which department has the smallest teams per manager ==> span_of_control
  which office has the fewest reports to each boss ==> span_of_control
  where do managers look after the biggest teams, by department ==> span_of_control
  how many of those did we let go rather than them resigning ==> involuntary_exits
  of that lot, how many were dismissed {as opposed to quitting} ==> involuntary_exits
  what number of them were our decision instead of theirs ==> involuntary_exits
  We lost a ton of people in 2024. Where was that coming from
  Loads of staff walked in 2025. Which parts of the company was it
  Exits were brutal last year. Where were they concentrated
  and offer acceptance ==> offer_acceptance
  plus the share of offers accepted ==> offer_acceptance
  how about the yes rate on our offers ==> offer_acceptance
  now leavers for those two ==> exits
  next, departures in both of them ==> exits
  and how many left from that pair ==> exits
  {finance is waiting,} how many people do we have in dublin ==> headcount
  headcount by office {for the finance close pack} ==> headcount
  {sales kickoff badges go to print at 3,} how many of us are there company-wide ==> headcount
  {denver facilities keeps pinging me} - how many staff in austin ==> headcount
  how many contractors have we got {for the q4 insurance renewal} ==> headcount
  {marketing wants a line for the website:} total employees ==> headcount
  part-timers by department, {the accountants are sat next to me} ==> headcount
  {got 10 mins before boarding,} size of customer support ==> headcount
  how many people in product {for the 2027 seating plan} ==> headcount
  {legal needs it by 5} - number of employees in new york ==> headcount
  heads per level pls, {operations is redoing the door passes} ==> headcount
  {recruiters keep getting asked this,} how big is the company ==> headcount
  remote staff count {for the october laptop order} ==> headcount
  {dublin auditor on the line:} how many did we employ worldwide on 31 december ==> headcount
  {we've only 200 licences,} how many in marketing ==> headcount
  women as a share of all staff {for an engineering blog post} ==> headcount
  kindly share strength of operations, {finance team is following up since morning} ==> headcount
  how many data engineers are there {for the finance forecast} ==> headcount
  {sales qbr in twenty,} whats attrition in engineering ==> attrition
  turnover by office {for the human resources all hands} ==> attrition
  {product asked and i blanked} - company churn last year ==> attrition
  attrition for support in q2, {the q3 review is monday} ==> attrition
  {vp of marketing is hovering:} turnover in finance ==> attrition
  {slide 14 is still blank,} attrition by level ==> attrition
  company-wide leaver rate {for the dublin town hall} ==> attrition
  {austin leads meet at 2} - how bad is denver's turnover ==> attrition
  atrition 2025 {for the 2027 budget} ==> attrition
  {our financial analysts want an input,} overall turnover ==> attrition
  how is the fluctuation in sales, {controlling needs it until 30 september} ==> attrition
  turnover among account executives {for the operations review} ==> attrition
  {recruiting standup in five,} how many people started in may ==> hires
  {finance is reconciling agency invoices:} hires in q2 ==> hires
  new starters by office {for the marketing swag order} ==> hires
  {operations has 40 laptops left} - how many joined in august ==> hires
  how many did engineering take on this year, {sales is claiming they got more} ==> hires
  {writing the november newsletter,} joiners per month so far this year ==> hires
  hires across the whole firm in 2025 {for the austin chamber of commerce} ==> hires
  {head of product just asked me in the lift,} how many did we hire in dublin last quarter ==> hires
  hires by source pls - {the recruiters' offsite is tomorrow} ==> hires
  {3 mins left on this call:} how many new hires since january ==> hires
  {it is chasing 12 missing laptops,} how many left in july ==> exits
  leavers by department {for the finance accrual} ==> exits
  {denver reception wants to bin old badges} - total exits company-wide last year ==> exits
  how many did marketing lose in q1, {i see the sales director at 4} ==> exits
  {prepping for october's board:} departures in 2025 ==> exits
  exits by month {for the support engineers who close the accounts} ==> exits
  {operations review got moved up,} how many left product this year ==> exits
  no of leavers in austin, {dublin payroll is asking for some reason} ==> exits
  {been asked 3 times today} - how many people left last month ==> exits
  {marketing is drafting the careers page,} what's our overall engagement score ==> engagement
  engagement by office {for the engineering leads' dinner} ==> engagement
  {new york visit is off} - how did dublin score on the survey ==> engagement
  survey score for sales, {finance says theirs is the best} ==> engagement
  {2027 goals are due tonight:} engagement by department ==> engagement
  {only got 2 slides,} engagement trend ==> engagement
  whole company engagement {for a product candidate who asked} ==> engagement
  how engaged is operations - {chief of staff wants it before 9} ==> engagement
  {finance model is open in front of me,} average salary in engineering ==> average_pay
  avg base by level {for the january merit round} ==> average_pay
  {denver lease talks today} - mean pay in austin ==> average_pay
  what do accountants earn on average, {a recruiter is holding for me} ==> average_pay
  {sales is moaning again:} average pay by department ==> average_pay
  mean salary company-wide {for the dublin grant form} ==> average_pay
  {i've 50k left in the pot,} what's the average wage in marketing ==> average_pay
  average pay in support pls, {q4 forecast locks at noon} ==> average_pay
  {recruiters' sync starts now,} how many reqs are open in product ==> open_positions
  vacancies by office {for the marketing linkedin post} ==> open_positions
  {finance wants to freeze things} - total open roles ==> open_positions
  how many live roles in sales, {i have 2 agencies on hold} ==> open_positions
  {austin careers fair tomorrow:} how many openings across all offices ==> open_positions
  open reqs by dept {for the october ops review} ==> open_positions
  {engineering thinks it's all them,} how many vacancies does support have ==> open_positions
  unfilled roles in dublin - {new york wakes up in an hour} ==> open_positions
  {sales director is breathing down my neck,} company-wide time to fill ==> time_to_fill
  days to fill by department {for the recruiters' retro} ==> time_to_fill
  {planning january starts} - how long did engineering roles take to fill last year ==> time_to_fill
  time to fill in denver, {finance needs a lag for the model} ==> time_to_fill
  {agency promises 21 days:} what's our own time to fill ==> time_to_fill
  ttf by office {for the q4 vendor review} ==> time_to_fill
  {product sync overran,} how long do marketing reqs take to close ==> time_to_fill
  {customer support has a client asking,} what's retention for the whole company ==> retention
  retention by department {for the new york investor day} ==> retention
  {sales bid closes at 6} - overall staff retention last year ==> retention
  how well did dublin retain people, {austin's site lead wants to compare notes} ==> retention
  {doing the 2027 strategy paper:} retention in 2025 ==> retention
  stay rate in engineering {for the finance committee} ==> retention
  {marketing wants a fun fact,} average tenure here ==> tenure
  length of service by office {for the december awards night} ==> tenure
  {ordering 300 anniversary pins} - avg tenure by department ==> tenure
  how long have support people been here on average, {sales needs it for a tender} ==> tenure
  {ux designers are making an infographic:} company average years of service ==> tenure
  {finance huddle in ten,} how many resigned from sales in q2 ==> voluntary_exits
  resignations by month {for the denver leadership visit} ==> voluntary_exits
  {the coo heard it was 90} - how many quit last year ==> voluntary_exits
  how many handed in notice in dublin this year, {new york is asking} ==> voluntary_exits
  {september pack is late:} voluntary leavers in july ==> voluntary_exits
  {marketing is doing the congrats post,} how many promotions company-wide this year ==> promotions
  promos by level {for the november calibration} ==> promotions
  {finance has to true up} - how many got promoted in engineering in h1 ==> promotions
  how many did austin promote in 2025, {i'm presenting in denver} ==> promotions
  {60 cards to sign apparently:} promotions by department ==> promotions
  {product offsite icebreaker of all things,} top reasons people leave the company ==> exit_reasons
  why are people leaving support - {the vp of operations wants one line} ==> exit_reasons
  leaving reasons last year {for the q4 action plan} ==> exit_reasons
  {dublin works council at 11:} why do people quit across all sites ==> exit_reasons
  {sales deck needs a brag,} how fast has the company grown since 2022 ==> headcount_growth
  growth in heads by office {for the finance lease review} ==> headcount_growth
  {landlord wants a 5 year commitment} - how much did denver grow last year ==> headcount_growth
  percent growth of engineering this year, {marketing is writing the press release} ==> headcount_growth
  {marketing wants credit for the campaign,} total applications in august ==> applications
  applicants by department {for the recruiters' workload chat} ==> applications
  {ats renews in december} - how many applications did we get in 2025 ==> applications
  how many applied to dublin roles in q2, {austin's talent lead is curious} ==> applications
  {accountants are doing the ceo ratio,} company median salary ==> median_pay
  median base by office {for the 2027 bands} ==> median_pay
  {finance queried my number} - median pay in product ==> median_pay
  median salary of recruiters, {got 4 mins till the comp call} ==> median_pay
  {recruiting standup in five,} what share of may's offers were accepted ==> offer_acceptance
  {just lost 2 candidates in a day} - what's our acceptance rate ==> offer_acceptance
  what share of sales offers get a yes, {finance is modelling it} ==> offer_acceptance
  {finance is waiting,} is engineering over or under its headcount plan ==> headcount_vs_plan
  heads vs plan by department {for the october reforecast} ==> headcount_vs_plan
  {sales wants 15 more} - where's the company against plan ==> headcount_vs_plan
  is marketing within its hc plan, {operations would like their spare seats} ==> headcount_vs_plan
  {our dublin solicitor is asking,} how many dismissals company-wide last year ==> involuntary_exits
  how many were let go in sales in q1 {for the finance severance accrual} ==> involuntary_exits
  {insurer's form, box 7:} involuntary exits in 2025 ==> involuntary_exits
  firings by office - {human resources leadership meets at 1} ==> involuntary_exits
  {engineering all hands q&a coming,} promotion rate by department ==> promotion_rate
  promo rate for women {for the march diversity report} ==> promotion_rate
  {a level 3 cornered me at lunch} - what percent of the whole company got promoted last year ==> promotion_rate
  promotion rate in denver, {austin says it's unfair} ==> promotion_rate
  {operations is booking the training rooms,} how many managers in total ==> managers
  number of people managers by office {for the november workshop} ==> managers
  {coach can take 25 at a time} - how many managers in sales ==> managers
  how many managers has product got, {finance is costing the course} ==> managers
  {finance is checking the insurer's bill,} how many are on long leave ==> on_leave
  people on leave of absence by department {for december cover planning} ==> on_leave
  {denver hr is out today} - how many on extended leave in austin ==> on_leave
  how many in support are on long term leave, {operations asked} ==> on_leave
  {sales calibration is next door,} average rating in marketing ==> average_rating
  mean rating by level {for the january talent review} ==> average_rating
  {director of finance thinks we're soft} - avg rating company-wide ==> average_rating
  ratings by office, {need it on page 3} ==> average_rating
  {recruiters' retro at half 2,} funnel conversion for engineering ==> funnel_conversion
  stage by stage hiring funnel {for the q4 planning day} ==> funnel_conversion
  {marketing keeps comparing it to theirs} - where do candidates drop out overall ==> funnel_conversion
  how do referrals convert, {finance is questioning the 2k bonus} ==> funnel_conversion
  {consultants say 8 is ideal,} what's our span of control ==> span_of_control
  reports per manager by department {for the 2027 reorg} ==> span_of_control
  {product is redrawing its chart} - average span in engineering ==> span_of_control
  span of control in dublin, {new york asked on the call} ==> span_of_control
  {recruiters are getting the blame,} first year attrition by department ==> first_year_attrition
  new hire turnover in sales {for the october onboarding revamp} ==> first_year_attrition
  {denver induction is running as i type} - company-wide, what share leave inside a year ==> first_year_attrition
  {finance is waiting,} total salary cost for marketing ==> total_pay
  {broker quoted on 400m} - what's our actual total base pay ==> total_pay
  wage bill for support, {the accountants close the books tonight} ==> total_pay
  {sales swears they're underpaid,} compa-ratio for every department ==> compa_ratio
  compa ratio by level {for the april pay review} ==> compa_ratio
  {finance partner on mute waiting} - where does engineering sit against band midpoint ==> compa_ratio
  {operations review at 10,} quit rate in product ==> voluntary_attrition
  voluntary turnover by office {for the finance assumptions tab} ==> voluntary_attrition
  {benchmark says 11%} - what's our resignation rate ==> voluntary_attrition
  {engineering is flattening,} how many layers does sales have ==> layer_depth
  org depth by department {for the november board} ==> layer_depth
  {ceo read a book, wants 4} - how many layers have we got ==> layer_depth
  {dublin occupational health is in today,} absence rate for the whole company ==> absence_rate
  sickness rate by department {for the december rota} ==> absence_rate
  {finance assumes 2%:} what's absenteeism in support ==> absence_rate
  {marketing is picking job boards,} where do all our applicants come from ==> application_mix
  applications split by source {for the 2027 ad spend} ==> application_mix
  {recruiter lunch in 15} - what share of engineering applicants are referrals ==> application_mix
  {accountants are closing the month,} what's the pto liability ==> unused_leave_value
  value of untaken holiday by office {for the december audit} ==> unused_leave_value
  {finance has 6m pencilled in} - what's sales' unused leave worth ==> unused_leave_value
  {finance won't take heads,} fte by department ==> fte
  total fte {for the denver tax credit form} ==> fte
  {vendor bills per 100} - how many ftes in support ==> fte
  {finance is releasing the accrual,} total pto taken in august ==> leave_taken
  holiday days used by department {for the christmas shutdown debate} ==> leave_taken
  {austin was a ghost town} - how many days off did dublin take in july ==> leave_taken
  {financial analysts can't make it tie,} headcount bridge for q2 ==> headcount_bridge
  opening to closing headcount walk for 2025 {for the october audit committee} ==> headcount_bridge
  {sales ops lent me their template} - headcount waterfall for engineering ==> headcount_bridge
  {recruiters' post mortem at 3,} what share of 2023 hires have left ==> cohort_attrition
  how many of the 2022 intake are gone {for the 2027 hiring case} ==> cohort_attrition
  {operations is dreading december,} total untaken leave by department ==> unused_leave
  unused pto days in engineering altogether {for the finance pack} ==> unused_leave
  {reminder goes out 1 october} - how many holiday days are unspent company-wide ==> unused_leave
  {marketing has a journalist on,} what's our gender pay gap ==> pay_gap
  pay gap by department {for the november filing} ==> pay_gap
  {new york counsel wants it} - mean gender pay gap in dublin ==> pay_gap
  {sales rfp question 42,} median tenure company-wide ==> median_tenure
  median years of service in product {for the austin meetup talk} ==> median_tenure
  {finance only thinks in full years,} annualised attrition for q2 ==> annualised_attrition
  annualized turnover by office {for the engineering staff meeting} ==> annualised_attrition
  {broker's in the denver lobby,} dental take-up company-wide ==> benefit_enrolment_rate
  401k participation rate by department {for november open enrollment} ==> benefit_enrolment_rate
  {accountants need it for note 9,} average headcount in 2025 ==> average_headcount
  avg headcount in dublin last year {for the finance return} ==> average_headcount
  {finance is disputing the invoice,} how many are enrolled in medical ==> benefit_enrolment
  number on the vision plan {for the january renewal} ==> benefit_enrolment
  {human resources huddle in 5,} how many pips are open in sales ==> on_improvement_plan
  count of improvement plans by department {for the q4 legal review} ==> on_improvement_plan
  {operations is ordering lunch,} active headcount in austin ==> active_headcount
  headcount minus people on long leave {for the october capacity plan} ==> active_headcount
  {cto is on his way over,} regretted attrition in marketing ==> regretted_attrition
  regrettable turnover last year {for the 2027 okrs} ==> regretted_attrition
  {new york lawyers asked,} company-wide dismissal rate ==> involuntary_attrition
  involuntary turnover by department {for the december risk report} ==> involuntary_attrition
  {marketing wants an alumni story,} how many rehires did we have last year ==> rehires
  boomerangs by office {for the recruiters' newsletter} ==> rehires
  {operations is updating cost centres,} how many internal transfers company-wide in q2 ==> internal_moves
  internal moves in 2025 {for the october careers week} ==> internal_moves
  {finance wants the money back,} how many reqs got cancelled this year ==> cancelled_openings
  cancelled openings in product {for the recruiters' capacity review} ==> cancelled_openings
  {support is worried about december,} average unused pto per person by department ==> unused_leave_per_person
  leave left per head in austin {for the dublin wellbeing lead} ==> unused_leave_per_person
  {insurer reckons 6,} sick days per employee last year ==> sick_days_per_person
  avg sick days per head by office {for the october flu jab pitch} ==> sick_days_per_person
  {engineering blog wants a stat,} company internal mobility rate ==> internal_mobility
  transfer rate by department {for the january careers fair} ==> internal_mobility
  {finance is costing cover,} total sick days in support in q1 ==> sick_days
  {reunion drinks in austin tonight,} company-wide what share of 2021 hires are still here ==> cohort_retention
  retention by hire year {for the recruiters' scorecard} ==> cohort_retention
  {vp of sales is gloating,} how many regretted exits did engineering have ==> regretted_exits
  regretted leavers in q2 {for the november talent council} ==> regretted_exits
  {dublin thinks americans never rest,} average days off taken per person in denver ==> leave_taken_per_person
  pto used per employee last year {for the 2027 policy review} ==> leave_taken_per_person
  {recruiters want a win to show,} first year retention overall ==> first_year_retention
  new hire retention in support {for the finance business case} ==> first_year_retention
  {operations owns induction and is asking,} 90 day attrition by department ==> ninety_day_attrition
  ninety day turnover in sales {for the october agency review} ==> ninety_day_attrition
  {legal has 2 boxes left to fill,} gender split by pay quartile ==> pay_quartiles
  women's share of the top pay quartile {for the june report} ==> pay_quartiles
  {recruiters hate the mean,} median time to fill in engineering ==> median_time_to_fill
  median days to fill by office {for the q4 sla talks} ==> median_time_to_fill
  {finance is proofing the annual report,} median gender pay gap ==> median_pay_gap
  median pay gap in austin {for the new york board dinner} ==> median_pay_gap
  {marketing is pitching an alumni club,} what share of hires are rehires ==> rehire_rate
  boomerang rate last year {for the 2027 sourcing plan} ==> rehire_rate
  {finance is waiting,} what's our [cost per hire](unknown) ==> none
  [overtime hours](unknown) by department {for the october budget} ==> none
  {denver facilities asked} - [desk usage](unknown) in austin ==> none
  {sales kickoff prep:} [revenue per employee](unknown) ==> none
  [training hours](unknown) per head {for the dublin grant claim} ==> none
  {marketing wants to tweet it,} what's our [glassdoor score](unknown) ==> none
  total [bonus payout](unknown) last year - {the accountants need it by 4} ==> none
  {operations audit on the 21st,} how many [near misses](unknown) were logged ==> none
  headcount by office {for the fire wardens} ==> headcount
  {caterer's on the phone,} how many people in denver ==> headcount
  {walking into the board} - total staff today ==> headcount
  how many in engineering, {ordering hoodies} ==> headcount
  {visa form wants it:} number of employees in the company ==> headcount
  contractors by department {for the access review} ==> headcount
  {battery's dying,} how many work remote ==> headcount
  how many of us in dublin {for the panto tickets} ==> headcount
  {tender due tonight} - full-time vs part-time numbers ==> headcount
  staff by level, {redoing the pyramid slide} ==> headcount
  {cab's outside:} size of sales ==> headcount
  {need to pick a venue,} how many heads in new york ==> headcount
  number of ux designers {for the figma renewal} ==> headcount
  {sorry typing one handed,} hedcount in prodcut ==> headcount
  please share the strength of austin, {sweets order is pending} ==> headcount
  {bank's kyc thing again} - how many do we employ ==> headcount
  how many people were we at the end of 2024, {fact checking a speech} ==> headcount
  how many collaborators has marketing, {i must close the presentation} ==> headcount
  {board pack's due,} attrition last year ==> attrition
  turnover by department {for the town hall} ==> attrition
  {about to go on stage} - what's our churn ==> attrition
  attrition in sales this year, {boss is asking} ==> attrition
  {due diligence list:} staff turnover by year ==> attrition
  {stuck at the gate and need a number,} dublin attrition ==> attrition
  leaver rate by tenure band {for my onboarding pitch} ==> attrition
  {settling an argument} - is turnover higher in austin or denver ==> attrition
  rotation of personnel in operations, {the auditors are here} ==> attrition
  attrition in my org {for the skip level} ==> attrition
  {no time to dig through the dashboard:} support churn q2 ==> attrition
  whats turnover like in product - {candidate's asking} ==> attrition
  {welcome lunch to book,} how many started in august ==> hires
  {writing the intranet post} - how many have we hired this year ==> hires
  hires in marketing last quarter, {checking an invoice} ==> hires
  {induction room's tiny:} starters per month ==> hires
  how many women did we hire in 2025 {for the esg questionnaire} ==> hires
  {quick before i lose signal,} denver hires in h1 ==> hires
  joinees in engineering since april, {mis is due today} ==> hires
  {background check vendor wants volumes} - total hires last year ==> hires
  how many did i bring in this year {for my self review} ==> hires
  {cleaning up licences,} how many left in august ==> exits
  leavers by office {for the badge audit} ==> exits
  {leaving cards are bankrupting me} - how many has product lost this year ==> exits
  exits in q2, {pension people are chasing} ==> exits
  {alumni mailing:} how many people left in 2024 ==> exits
  {mid meeting, be quick,} departures from sales since june ==> exits
  how many went from dublin last year - {filling in a return} ==> exits
  {kit returns don't add up,} remote leavers this year ==> exits
  {offsite opener,} engagement score by department ==> engagement
  latest survey score {for the best workplaces entry} ==> engagement
  {bracing for the q&a} - did engagement fall this year ==> engagement
  engagement in denver, {visiting and want to read the room} ==> engagement
  {action plans are overdue:} which team scored lowest on the survey ==> engagement
  my org's engagement {for the leadership coach} ==> engagement
  {speech needs a happy number,} overall engagement ==> engagement
  morale score by level - {finishing the readout} ==> engagement
  {costing a backfill,} average salary in support ==> average_pay
  mean pay by office {for the location study} ==> average_pay
  {spreadsheet's half built} - avg base for level 4 ==> average_pay
  average salary of data engineers, {benchmark survey closes today} ==> average_pay
  {union rep's outside:} average pay in operations ==> average_pay
  typical pay by department, the mean {for the budget template} ==> average_pay
  {back of an envelope job,} what's the average wage here ==> average_pay
  avg salary dublin - {relocation chat coming up} ==> average_pay
  {careers page refresh,} how many roles are open ==> open_positions
  open reqs by department {for the freeze discussion} ==> open_positions
  {agency's cold calling again} - vacancies in finance ==> open_positions
  how many openings in austin, {printing flyers} ==> open_positions
  {referral push going out:} live roles in engineering ==> open_positions
  my open reqs, just the count {for the weekly update} ==> open_positions
  {running late,} how many posts are we still trying to fill ==> open_positions
  open positions by level - {divvying up the work} ==> open_positions
  {setting expectations with a client,} how long to fill a support role ==> time_to_fill
  time to fill by quarter {for the scorecard} ==> time_to_fill
  {someone just quit on me} - average days to fill in product ==> time_to_fill
  how long do dublin hires take, {working backwards from a launch} ==> time_to_fill
  {rpo pitch after lunch:} our time to fill ==> time_to_fill
  days to hire by level {for the project plan} ==> time_to_fill
  {kids in the car so keep it short,} ttf for sales ==> time_to_fill
  {investor call prep,} retention last year ==> retention
  retention by office {for the culture deck} ==> retention
  {client's procurement is asking} - what share of support staff stay year to year ==> retention
  staff retention in marketing, {writing my objectives} ==> retention
  {award form, last box:} our retention rate ==> retention
  how well do we keep people {for the podcast interview} ==> retention
  {long service do coming up,} average tenure by office ==> tenure
  avg years with the company {for the about us page} ==> tenure
  {pub quiz round} - which department has the longest average service ==> tenure
  tenure in engineering, {making a point about experience} ==> tenure
  {proposal boilerplate:} mean length of service in support ==> tenure
  {stay interview prep,} how many quit product this year ==> voluntary_exits
  resignations by office {for the monthly pack} ==> voluntary_exits
  {rumour control} - how many resigned in august ==> voluntary_exits
  how many left by choice in 2025, {tying out a table} ==> voluntary_exits
  {grabbing this between calls:} quits in my org since march ==> voluntary_exits
  {champagne order,} how many got promoted in q2 ==> promotions
  promotions by office {for the shout-out slide} ==> promotions
  {letters need printing} - number of promos in sales this year ==> promotions
  how many women were promoted last year, {network event tonight} ==> promotions
  {workshop starts shortly,} why do people leave engineering ==> exit_reasons
  top leaving reasons {for the retention plan} ==> exit_reasons
  {need a headline} - main reason people quit in 2025 ==> exit_reasons
  reasons for leaving in austin, {site lead's on my case} ==> exit_reasons
  {pitch deck,} how much have we grown in staff since 2021 ==> headcount_growth
  headcount growth by department {for the space planners} ==> headcount_growth
  {journalist on deadline} - percent growth in employees last year ==> headcount_growth
  how fast is dublin growing, {lease is up for renewal} ==> headcount_growth
  {employer brand report,} applications per month ==> applications
  how many applied last quarter {for the ats quote} ==> applications
  {drowning in cvs} - number of applicants to marketing in july ==> applications
  applications for denver roles this year, {justifying the billboard} ==> applications
  {proxy statement time,} median salary ==> median_pay
  median pay by level {for the band refresh} ==> median_pay
  {offer going out shortly} - median base for account executives ==> median_pay
  median wage in new york, {cost of living paper} ==> median_pay
  {debrief's starting,} offer acceptance in product ==> offer_acceptance
  accept rate by quarter {for the talent update} ==> offer_acceptance
  {got ghosted again} - what percent of offers are accepted ==> offer_acceptance
  how often do dublin candidates say yes, {deciding whether to line up a backup} ==> offer_acceptance
  {reforecast day,} heads against plan by department ==> headcount_vs_plan
  actual vs planned headcount {for the steering group} ==> headcount_vs_plan
  {before i sign this req} - is sales over plan ==> headcount_vs_plan
  how far under plan is support, {begging for bodies later} ==> headcount_vs_plan
  {liability cover renewal,} how many did we dismiss last year ==> involuntary_exits
  terminations that were our decision, by department {for outside counsel} ==> involuntary_exits
  {outplacement quote} - number let go in h1 ==> involuntary_exits
  how many were fired in operations this year, {audit sample} ==> involuntary_exits
  {career chat coming up,} promotion rate in engineering ==> promotion_rate
  promo rate by gender {for the inclusion council} ==> promotion_rate
  {people say nobody moves up} - what percent got promoted last year ==> promotion_rate
  promotion rate by office, {checking for bias} ==> promotion_rate
  {leadership course invites,} how many managers in denver ==> managers
  number of line managers {for the coaching contract} ==> managers
  {buying everyone the same book} - how many people managers in engineering ==> managers
  managers by department, {cascade planning} ==> managers
  {sending care packages,} how many are on long leave ==> on_leave
  number on leave of absence by office {for the insurer} ==> on_leave
  {sorting cover} - how many in finance are out long term ==> on_leave
  people on extended leave right now, {payroll cutoff's close} ==> on_leave
  {calibration pre-read,} average rating by department ==> average_rating
  mean review score in sales {for the moderation panel} ==> average_rating
  {sniff test} - did ratings go up last cycle ==> average_rating
  avg rating for my org, {about to defend it} ==> average_rating
  {process mapping session,} conversion at each hiring stage ==> funnel_conversion
  recruiting funnel for sales {for the interviewer training} ==> funnel_conversion
  {hunting for the leak} - candidate pass-through by stage this year ==> funnel_conversion
  funnel conversion by source, {contract's up for review} ==> funnel_conversion
  {org design workshop,} average span by level ==> span_of_control
  directs per manager in support {for the restructure paper} ==> span_of_control
  {my calendar's all one to ones} - what's the usual span of control here ==> span_of_control
  span in operations, {consultants want it yesterday} ==> span_of_control
  {buddy scheme pitch,} first year attrition ==> first_year_attrition
  share of new hires gone within a year, by office {for the onboarding review} ==> first_year_attrition
  {bad feeling about this} - year one turnover in support ==> first_year_attrition
  {budget's due,} total base pay for product ==> total_pay
  salary bill by department {for the cost review} ==> total_pay
  {workers comp audit} - total payroll in denver ==> total_pay
  what does my org cost in salaries, {asked to find savings} ==> total_pay
  {merit planning,} compa-ratio by office ==> compa_ratio
  pay against midpoint in marketing {for the remuneration committee} ==> compa_ratio
  {building a case for raises} - my team's compa ratio ==> compa_ratio
  {benchmarking form,} voluntary attrition last year ==> voluntary_attrition
  quit rate by level {for the risk register} ==> voluntary_attrition
  {lift's nearly at my floor} - resignation rate in sales ==> voluntary_attrition
  {drawing the org on a whiteboard,} how many layers in product ==> layer_depth
  levels from top to bottom {for the simplification project} ==> layer_depth
  {approvals take forever} - how deep is operations ==> layer_depth
  {wellbeing committee,} absence rate by office ==> absence_rate
  sickness absence percentage {for the sustainability report} ==> absence_rate
  {shift planning} - absenteeism in support last quarter ==> absence_rate
  {job board renewal,} applications by source ==> application_mix
  what share of applicants come via referral {for the bonus scheme review} ==> application_mix
  {where to spend next} - source mix for sales roles ==> application_mix
  {auditors just landed,} value of accrued pto ==> unused_leave_value
  holiday liability by department {for the balance sheet} ==> unused_leave_value
  {buy-back idea} - what's engineering's unused leave worth in dollars ==> unused_leave_value
  {grant paperwork,} fte in dublin ==> fte
  full time equivalents by office {for the cost allocation} ==> fte
  {rent gets split on it} - fte per department ==> fte
  {explaining a slow sprint,} total days off in engineering in august ==> leave_taken
  pto taken by month {for the capacity model} ==> leave_taken
  {summer wash-up} - how much holiday did support use in july altogether ==> leave_taken
  {numbers won't reconcile,} headcount bridge for h1 ==> headcount_bridge
  start, ins, outs and end for sales {for the monthly review} ==> headcount_bridge
  {chair likes a waterfall} - headcount walk for 2025 ==> headcount_bridge
  {lessons learned doc,} what share of 2022 hires have gone ==> cohort_attrition
  attrition by hiring cohort {for the quality of hire debate} ==> cohort_attrition
  {use it or lose it email,} total unused leave by office ==> unused_leave
  untaken days across marketing {for the carry-over warning} ==> unused_leave
  {shutdown proposal} - how much pto is banked in total ==> unused_leave
  {panel tonight,} what's our gender pay gap ==> pay_gap
  pay gap by level {for the equity audit} ==> pay_gap
  {statutory thing is looming} - dublin's mean pay gap ==> pay_gap
  {founders skew everything,} median tenure ==> median_tenure
  median service by office {for the fact sheet} ==> median_tenure
  {exec summary,} annualised attrition this year ==> annualised_attrition
  run-rate turnover in support {for the hiring forecast} ==> annualised_attrition
  {renewal meeting,} what percent take the medical plan ==> benefit_enrolment_rate
  vision uptake by office {for the broker} ==> benefit_enrolment_rate
  {statutory accounts,} average headcount last year ==> average_headcount
  mean staff numbers in austin over h1 {for the safety log} ==> average_headcount
  {carrier's bill looks high,} how many are on dental ==> benefit_enrolment
  enrolled in the 401k, just the number {for the plan audit} ==> benefit_enrolment
  {er caseload check,} how many are on a pip ==> on_improvement_plan
  improvement plans by office, counts only {for the quarterly risk chat} ==> on_improvement_plan
  {evacuation drill,} active headcount in denver ==> active_headcount
  staff not on long leave, by department {for the mandatory training target} ==> active_headcount
  {talent review,} regretted attrition by department ==> regretted_attrition
  unwanted turnover rate {for the bonus scorecard} ==> regretted_attrition
  {governance questionnaire,} involuntary attrition in 2025 ==> involuntary_attrition
  dismissal rate in sales {for the compliance folks} ==> involuntary_attrition
  {welcome back post,} how many rehires this year ==> rehires
  boomerang hires in engineering {for the alumni drinks} ==> rehires
  {desk shuffle planning,} how many changed teams last quarter ==> internal_moves
  transfers by department {for the careers workshop} ==> internal_moves
  {tidying the tracker,} how many openings were cancelled in q2 ==> cancelled_openings
  reqs closed with no hire, by department {for the wasted effort slide} ==> cancelled_openings
  {burnout chat later,} average pto balance per person in product ==> unused_leave_per_person
  days left per head by office {for the take a break campaign} ==> unused_leave_per_person
  {health plan pitch,} average sick days per employee ==> sick_days_per_person
  sick days a head in operations {for the ergonomics case} ==> sick_days_per_person
  {grow your own talk,} internal mobility rate last year ==> internal_mobility
  what percent move teams in a year {for the careers site} ==> internal_mobility
  {sick pay costing,} total sick days in 2025 ==> sick_days
  days lost to illness by office {for the air quality complaint} ==> sick_days
  {anniversary shout-outs,} what share of 2022 joiners are still with us ==> cohort_retention
  how much of the 2024 intake remains {for the programme evaluation} ==> cohort_retention
  {counteroffer fund pitch,} regretted exits this year ==> regretted_exits
  number of regrettable leavers in sales {for the post mortem} ==> regretted_exits
  {unlimited pto debate,} average days taken per person ==> leave_taken_per_person
  holiday used per head by department {for the wellbeing update} ==> leave_taken_per_person
  {mentoring scheme's up for renewal,} first year retention ==> first_year_retention
  share of starters who reach their first anniversary {for the induction deck} ==> first_year_retention
  {probation review,} 90 day attrition ==> ninety_day_attrition
  share gone within ninety days, by office {for the agency rebate claim} ==> ninety_day_attrition
  {gap report tables,} pay quartiles by gender ==> pay_quartiles
  women in the upper pay quartile {for the charter submission} ==> pay_quartiles
  {one req is wrecking the average,} median time to fill ==> median_time_to_fill
  median days to fill in sales {for the service review} ==> median_time_to_fill
  {government portal's open,} median gender pay gap in dublin ==> median_pay_gap
  median pay gap by year {for the narrative section} ==> median_pay_gap
  {alumni network pitch,} rehire rate ==> rehire_rate
  percent of hires who are boomerangs {for a conference talk} ==> rehire_rate
  {green report,} average [commute distance](unknown) ==> none
  [enps](unknown) by office {for the culture slide} ==> none
  {budget scrub} - what did we spend on [relocation](unknown) ==> none
  [course completion rate](unknown), {compliance is nagging} ==> none
  {insurer's form:} number of [workplace accidents](unknown) last year ==> none
  average [commission](unknown) in sales {for the plan redesign} ==> none
  {landlord's asking,} [badge swipes](unknown) per day in denver ==> none
  [volunteering hours](unknown) this year {for the charity write-up} ==> none
  ordering lunch for the denver office, how many people is that ==> headcount
  dublin fire drill list - how many staff there ==> headcount
  marketing offsite to book: how many are they ==> headcount
  hoodies for all of engineering, how many heads ==> headcount
  how many people are based there, it's for the austin lease ==> headcount
  new york desk plan, how many work from that office ==> headcount
  need a headset for everyone in customer support - how many people ==> headcount
  filing as at 31 december 2025, what was headcount that day ==> headcount
  licences for the data engineers, how many have we got ==> headcount
  finance team dinner, how many in the department ==> headcount
  posting gifts to the remote staff - how many of them ==> headcount
  contractor access audit: how many do we have ==> headcount
  sales review in ten, what's their attrition ==> attrition
  visiting dublin tomorrow - how's turnover there ==> attrition
  q2 wrap-up: attrition for the quarter ==> attrition
  writing up 2025, what was turnover that year ==> attrition
  worried about customer support, what's churn like over there ==> attrition
  product health check - their leaver rate pls ==> attrition
  denver deep dive, turnover at that site ==> attrition
  account executives keep vanishing, what's their attrition ==> attrition
  august welcome post, how many joined that month ==> hires
  engineering onboarding review - how many did they hire this year ==> hires
  closing out q1: hires in the quarter ==> hires
  austin newsletter, how many new starters did they get last month ==> hires
  2024 retrospective, how many did we take on then ==> hires
  how many people did they bring in, it's for my slide on operations ==> hires
  july leavers report, how many were there ==> exits
  doing the marketing page - how many have they lost this year ==> exits
  h1 summary: exits over those six months ==> exits
  new york badge cleanup, how many left that office in q2 ==> exits
  last month's offboarding check, how many went ==> exits
  meeting the operations leads, what's their department's engagement score ==> engagement
  denver town hall prep - how did they score on the survey ==> engagement
  finance seems flat lately, engagement there? ==> engagement
  2025 survey recap: what was the score ==> engagement
  part-timers feel left out, what's their engagement ==> engagement
  pricing a new accountant, what do ours earn on average ==> average_pay
  dublin cost model - average salary there ==> average_pay
  level 3 band review: their mean pay ==> average_pay
  support budget, avg base in that department ==> average_pay
  product hiring sync, how many roles have they got open ==> open_positions
  austin job fair - how many vacancies at that office ==> open_positions
  sales capacity check: their open reqs ==> open_positions
  engineering says it's short-handed, how many openings there ==> open_positions
  marketing is complaining about slow hiring, what's their time to fill ==> time_to_fill
  q2 recruiting recap - days to fill that quarter ==> time_to_fill
  need another test engineer, how long do those take to fill ==> time_to_fill
  new york hiring review: time to fill there ==> time_to_fill
  slide on customer support, what's their retention ==> retention
  2025 in review - retention for that year ==> retention
  off to austin, how well do they keep people ==> retention
  finance long service lunch, what's their average tenure ==> tenure
  profile of the dublin site - average years of service there ==> tenure
  recruiters' team intro: how long have they been here on average ==> tenure
  june felt brutal, how many resigned that month ==> voluntary_exits
  sales post mortem - how many of them quit this year ==> voluntary_exits
  denver check-in: resignations there since january ==> voluntary_exits
  engineering celebration, how many of them got promoted this year ==> promotions
  march cycle recap - how many promotions that month ==> promotions
  dublin shout-outs: promos there in q2 ==> promotions
  product retention plan, why do their people leave ==> exit_reasons
  looking back at 2024 - top reasons people left then ==> exit_reasons
  denver's running out of desks, how fast has it grown ==> headcount_growth
  2023 chapter of the company history - headcount growth that year ==> headcount_growth
  july campaign results, how many applications came in that month ==> applications
  operations hiring review - how many applied to them this year ==> applications
  benchmarking ux designers, what's their median ==> median_pay
  new york pay study - median salary there ==> median_pay
  q1 talent recap, offer acceptance that quarter ==> offer_acceptance
  sales keeps losing candidates - what's their accept rate ==> offer_acceptance
  marketing wants another req, are they over plan ==> headcount_vs_plan
  engineering budget check - where are they against headcount plan ==> headcount_vs_plan
  2025 legal summary, how many dismissals that year ==> involuntary_exits
  support says nobody moves up there, what's their promotion rate ==> promotion_rate
  training for austin's managers, how many are there ==> managers
  cover planning for operations - how many of them are on long leave ==> on_leave
  product calibration, their average rating last cycle ==> average_rating
  engineering interview revamp: how does their funnel convert ==> funnel_conversion
  finance reorg, what's their span of control ==> span_of_control
  fixing sales onboarding - what's first year attrition there ==> first_year_attrition
  costing the dublin office, total salaries there ==> total_pay
  marketing budget line: their wage bill ==> total_pay
  level 2 pay complaints, what's their compa-ratio ==> compa_ratio
  note on q2 - quit rate for that quarter ==> voluntary_attrition
  flattening operations, how many layers has it got ==> layer_depth
  support rota trouble: their absence rate ==> absence_rate
  booking the accrual for engineering, what's their unused pto worth ==> unused_leave_value
  denver cost allocation - fte there ==> fte
  august capacity recap, total days off taken that month ==> leave_taken
  reconciling q2, headcount bridge for it ==> headcount_bridge
  nudging product to take a break - how much leave have they got unused in total ==> unused_leave
  dublin's statutory report, what's the gender pay gap there ==> pay_gap
  2025 accounts: average headcount for the year ==> average_headcount
  austin benefits fair, what's 401k take-up there ==> benefit_enrolment_rate
  february was all flu - total sick days that month ==> sick_days
  reunion for the 2022 hires, what share are still here ==> cohort_retention
  2025 careers recap, how many changed teams that year ==> internal_moves
  denver safety review, how many [injuries](unknown) there ==> none
  engineering welcome-back note, how many rehires did they have this year ==> rehires
  q1 talent debrief - regretted exits in that quarter ==> regretted_exits
  how many of us are there these days ==> headcount
  How many people come to work for us in Denver? ==> headcount
  if everyone in Marketing stood in one room how many would that be ==> headcount
  how many souls does this place have ==> headcount
  how many folk earn their living here ==> headcount
  What's the number of people working under this company's name? ==> headcount
  how many persons are working in the Dublin house ==> headcount
  what share of people stopped working here last year ==> attrition
  Out of every hundred of us, how many go in a year? ==> attrition
  how fast are we losing folk in Sales ==> attrition
  what percent of Denver upped and went, for whatever reason ==> attrition
  at what pace do people disappear from Support ==> attrition
  Which part of the company loses the biggest slice of its people? ==> attrition
  how many new faces have we had since January ==> hires
  How many people began working here in August? ==> hires
  how many had their first day in Austin last month ==> hires
  how many did we give a job to in 2025 ==> hires
  how many new ones came to Product this spring ==> hires
  how many ppl startd with us in q2 ==> hires
  how many stopped working here in the spring ==> exits
  How many people had their last day in July? ==> exits
  how many have we said goodbye to in Dublin this year ==> exits
  how many went away from the firm in 2024, all kinds together ==> exits
  number of people who stopped being with us last quarter ==> exits
  How many has Operations seen go since Christmas? ==> exits
  how many stoped working for us in august ==> exits
  how happy are people here ==> engagement
  Do folks in Support like working here, going by the yearly questions? ==> engagement
  which office is the gloomiest ==> engagement
  are people more fed up than last year ==> engagement
  how much do the Dublin lot care about their work, from what they told us ==> engagement
  How content did people say they were in Finance? ==> engagement
  what do people make here on average ==> average_pay
  How much does a person in Sales get a year, on average? ==> average_pay
  what's the average that folks in Denver earn ==> average_pay
  if you shared out all the wages evenly what would each of us get ==> average_pay
  how much money gains on average one person of Marketing ==> average_pay
  On average, which part of the company earns the most? ==> average_pay
  how many empty jobs are there ==> open_positions
  How many jobs have nobody in them yet in Engineering? ==> open_positions
  how many people are we looking for right now ==> open_positions
  empty jobs in dublin, how many ==> open_positions
  how many spots still need someone ==> open_positions
  Which part of the business has the most jobs waiting for a person? ==> open_positions
  how many help wanted signs have we got up ==> open_positions
  how long does it take us to find someone ==> time_to_fill
  How many days does a job stay empty in Sales? ==> time_to_fill
  from putting the ad up to getting a yes, how long ==> time_to_fill
  how long are we usually looking before we get a person in Dublin ==> time_to_fill
  are we getting quicker at finding people ==> time_to_fill
  how much time we need for find a new colleague ==> time_to_fill
  do we manage to hang on to people or not, as a share ==> retention
  Do we hang on to people better in Austin or Denver? ==> retention
  what share of the folks who were here a year ago still are ==> retention
  does Product manage to keep its people ==> retention
  out of ten of us how many stay the year ==> retention
  How well did we hold on to everyone in 2025? ==> retention
  which office hangs on to ppl best ==> retention
  how long have people been here, on average ==> tenure
  How many years has the average person in Finance put in? ==> tenure
  which office has been with us longest on average ==> tenure
  since how many years people work here, in the mean ==> tenure
  on average how far back do the Sales lot go with us ==> tenure
  how long has everyone been around, averaged out ==> tenure
  how many chose to go last year ==> voluntary_exits
  How many people told us they were off in Q2? ==> voluntary_exits
  how many walked away on their own from Support ==> voluntary_exits
  number who decided for themselves to stop working here in August ==> voluntary_exits
  how many jacked it in this summer in Dublin ==> voluntary_exits
  how many went because they wanted to, in 2024 ==> voluntary_exits
  how many people moved up this year ==> promotions
  How many got a step up the ladder in Sales? ==> promotions
  how many were bumped up a rung in 2025 ==> promotions
  number of folks given a bigger job and title last quarter ==> promotions
  how many climbed a step in Denver ==> promotions
  how many of mine went up a notch since january ==> promotions
  why do people stop working here ==> exit_reasons
  What do folks say when they go, about why? ==> exit_reasons
  what's sending people away from Engineering ==> exit_reasons
  what made them go, the ones who went last year ==> exit_reasons
  for which motive the people go away from us ==> exit_reasons
  How come people don't want to stay in Denver? ==> exit_reasons
  how much bigger are we than a year ago, in percent ==> headcount_growth
  Which part of the company is swelling fastest in people? ==> headcount_growth
  by what share has Dublin got bigger since 2023 ==> headcount_growth
  how quickly are there getting to be more of us ==> headcount_growth
  did Sales shrink last year and by what percent of its people ==> headcount_growth
  at what pace have we been getting bigger, people-wise ==> headcount_growth
  how many people asked us for a job last month ==> applications
  How many wrote in wanting to work in Marketing? ==> applications
  how many tried to get a job here in 2025 ==> applications
  how many put their name in for our Dublin jobs ==> applications
  number of people who wanted in this summer ==> applications
  are more people asking to work for us than last year ==> applications
  what does the person in the middle earn ==> median_pay
  Line everyone in Sales up by what they make, what's the middle one on? ==> median_pay
  what's the amount half of us earn less than ==> median_pay
  middle wage in austin ==> median_pay
  half make more and half make less than what, in Product ==> median_pay
  how much gets the one exactly in the middle in Dublin ==> median_pay
  when we say the job's yours how often do they take it ==> offer_acceptance
  What share of the people we pick say yes? ==> offer_acceptance
  how often do the ones we want turn us down ==> offer_acceptance
  of those we asked to come work in Sales, what percent agreed ==> offer_acceptance
  do people still say yes when we pick them in Dublin ==> offer_acceptance
  out of ten we choose how many take the job ==> offer_acceptance
  do we have more people than we meant to ==> headcount_vs_plan
  Is Engineering as big as we said it'd be by now? ==> headcount_vs_plan
  how many people short are we of where we wanted to be ==> headcount_vs_plan
  which parts have more folks than they were supposed to ==> headcount_vs_plan
  are there fewer of us than we'd bargained for ==> headcount_vs_plan
  how far is Sales from the number of people it was meant to have ==> headcount_vs_plan
  how many did we tell to go last year ==> involuntary_exits
  How many people were shown the door in Support? ==> involuntary_exits
  how many lost their jobs here in Q1 ==> involuntary_exits
  how many had to go because we said so ==> involuntary_exits
  number we got rid of in Denver in 2025 ==> involuntary_exits
  how many were sent away by the company this year ==> involuntary_exits
  what share of people move up in a year ==> promotion_rate
  What are the odds of going up a rung in Finance? ==> promotion_rate
  do women move up as often as men ==> promotion_rate
  out of a hundred how many got a step up in 2025 ==> promotion_rate
  in which office is it likeliest you'll climb ==> promotion_rate
  what percent of Support went up the ladder ==> promotion_rate
  how many bosses are there in Dublin ==> managers
  How many people here have someone under them? ==> managers
  how many of us are in charge of other people ==> managers
  number of bosses in each part of the company ==> managers
  how many gaffers has Operations got ==> managers
  how many chiefs we have in Austin ==> managers
  count the bosses in sales for me ==> managers
  how many are away for months at the moment ==> on_leave
  How many people are off for a long stretch in Support? ==> on_leave
  how many still have a job here but are away long term ==> on_leave
  number of folks out for a good long while in Dublin ==> on_leave
  how many are staying home for a long period now ==> on_leave
  how many have we got away for ages and due back eventually ==> on_leave
  what marks did people get from their bosses on average ==> average_rating
  How well did Sales do in the end of year marks? ==> average_rating
  which part of the company gets the best marks for its work ==> average_rating
  what's the usual score bosses give out ==> average_rating
  did the marks for people's work go up last time ==> average_rating
  on average how good did bosses say the Denver lot were ==> average_rating
  of the people who ask for a job what share get through each step ==> funnel_conversion
  At which step do we lose most of the people trying to get in? ==> funnel_conversion
  what percent of those who write in end up working here ==> funnel_conversion
  how do job seekers thin out from first chat to the last round ==> funnel_conversion
  what share get past each round when trying for a Sales job ==> funnel_conversion
  where along the way do people wanting a job fall off ==> funnel_conversion
  how many folks has your average boss got to keep an eye on ==> span_of_control
  How many does a typical boss in Support have under them? ==> span_of_control
  people per boss in dublin ==> span_of_control
  where do bosses have the most folks to mind ==> span_of_control
  on average how many answer to one person ==> span_of_control
  how many persons has one chief below him, normally ==> span_of_control
  what share of new people are gone before a year is up ==> first_year_attrition
  How often do the new ones not last a year? ==> first_year_attrition
  out of ten who start in Sales how many go inside twelve months ==> first_year_attrition
  what percent stop working here in their first year ==> first_year_attrition
  where do new faces most often vanish within the year ==> first_year_attrition
  do lots of people go before they've done a full year in Dublin ==> first_year_attrition
  what's the whole wage bill come to ==> total_pay
  How much do all of us together earn in a year? ==> total_pay
  wage bill for each office ==> total_pay
  what goes out in wages for Support, all in one number ==> total_pay
  add up what everybody in Austin makes ==> total_pay
  is the wage bill bigger than a year ago ==> total_pay
  what do Product's people cost in wages altogether ==> total_pay
  do people earn above or below the middle of the range for their job ==> compa_ratio
  How close is Sales to the middle of what its jobs are meant to earn? ==> compa_ratio
  are we giving folks less than the halfway point of their range ==> compa_ratio
  where do wages sit against the middle of each job's range ==> compa_ratio
  which office is furthest under the middle of its money range ==> compa_ratio
  are my lot high or low in the range set for their jobs ==> compa_ratio
  what share of people choose to go each year ==> voluntary_attrition
  Out of a hundred in Sales, how many walk away by themselves? ==> voluntary_attrition
  what percent of Dublin decided they'd had enough and went ==> voluntary_attrition
  how fast are people going of their own free will ==> voluntary_attrition
  where does the biggest slice go by their own choice ==> voluntary_attrition
  which percent goes away because they want, in Product ==> voluntary_attrition
  how many steps from the bottom to the big boss ==> layer_depth
  How many bosses are stacked between the newest kid and the top? ==> layer_depth
  how tall is the pecking order in Sales ==> layer_depth
  how many rungs has the ladder got in Operations ==> layer_depth
  boss, boss's boss and so on, how far up does it go ==> layer_depth
  how many floors has our pyramid ==> layer_depth
  what share of working days do we lose to people being ill ==> absence_rate
  How much of the time are folks in Support home poorly, in percent? ==> absence_rate
  out of a hundred work days how many go to being unwell ==> absence_rate
  which office loses the biggest slice of its time to illness ==> absence_rate
  is the share of days people are off ill going up ==> absence_rate
  what percent of the time is Denver out sick ==> absence_rate
  where do the people who want a job here come from, ads or friends ==> application_mix
  Through which doors do people come asking us for work, ads, friends or what? ==> application_mix
  what share of those asking for work were sent by a friend ==> application_mix
  which way do most people hear about our Sales jobs ==> application_mix
  split the folks who wrote in by how they found us ==> application_mix
  do more come through our own website or through job sites ==> application_mix
  what are all the days off nobody took worth in money ==> unused_leave_value
  If we had to hand over cash for everyone's saved days, how much? ==> unused_leave_value
  how many dollars are sitting in Sales' unspent days off ==> unused_leave_value
  what do we owe people for holidays they haven't had ==> unused_leave_value
  put a price on the days off Dublin has saved up ==> unused_leave_value
  how much money is it, all the free days not yet used ==> unused_leave_value
  how many of us are there if two half-timers count as one ==> fte
  Counting short weeks as part of a person, how big is Support? ==> fte
  how many whole people do we add up to, going by hours ==> fte
  turn everyone in Denver into full weeks, how many is that ==> fte
  how many full working weeks' worth of people have we got ==> fte
  size of Marketing with the half-week folks counted as halves ==> fte
  how many days off did everyone have in August altogether ==> leave_taken
  All told, how many days was Sales away on hols this year? ==> leave_taken
  add up the days people took off in Dublin in July ==> leave_taken
  in which month do we take the most days off between us ==> leave_taken
  total days spent on holiday last year, the lot of us ==> leave_taken
  how many free days has used all Product together ==> leave_taken
  show how we got from January's number of people to today's ==> headcount_bridge
  We began the year with how many, how many came, how many went, and ended with what? ==> headcount_bridge
  take me from how many we were to how many we are, comings and goings ==> headcount_bridge
  start, came, went, finish for Sales last quarter ==> headcount_bridge
  lay out the ins and outs that got Denver to its size this year ==> headcount_bridge
  make the number of us in 2024 add up from first day to last ==> headcount_bridge
  of the people who came in 2022 how many have gone ==> cohort_attrition
  What share of those who started in 2023 no longer work here? ==> cohort_attrition
  how much of the 2021 bunch have we lost by now ==> cohort_attrition
  the ones who began with us in 2024, what percent went since ==> cohort_attrition
  which year's newcomers have mostly gone by now ==> cohort_attrition
  of everyone Sales took in during 2023 how many have since stopped working here ==> cohort_attrition
  how many days off are still unspent, all of us together ==> unused_leave
  How big is the pile of holidays nobody's taken in Engineering? ==> unused_leave
  add up the days everyone in Austin has saved ==> unused_leave
  total days off still in the pot across Sales ==> unused_leave
  which part of the company has the most days off saved up in all ==> unused_leave
  how many free days remain to the whole firm ==> unused_leave
  do men make more than women here ==> pay_gap
  How much less do women earn than men, on average? ==> pay_gap
  is the difference between men's and women's wages getting smaller ==> pay_gap
  are the lads in Dublin on more than the women ==> pay_gap
  for each dollar a man gets here what does a woman get ==> pay_gap
  where are men's and women's earnings furthest apart ==> pay_gap
  how long has the one in the middle been with us ==> median_tenure
  Line Sales up by years here, what's the middle one? ==> median_tenure
  if we queued up by years worked here, how many would the middle person have ==> median_tenure
  middle number of years people have worked here, by office ==> median_tenure
  half of Dublin has been around less than how long ==> median_tenure
  not the average, the middle: how many years with us ==> median_tenure
  if people keep going like this, what share is gone over a full year ==> annualised_attrition
  Stretch last quarter's goodbyes over twelve months, what percent is that? ==> annualised_attrition
  at August's pace what slice of us would go in a year ==> annualised_attrition
  what would the share who went since January be as a whole year ==> annualised_attrition
  if Sales carries on losing folk this fast, what's that per year in percent ==> annualised_attrition
  make the spring's share of people going into a yearly one ==> annualised_attrition
  what share of us signed up for the teeth cover ==> benefit_enrolment_rate
  Out of a hundred people, how many took the health insurance? ==> benefit_enrolment_rate
  what percent put money in the company's old age savings ==> benefit_enrolment_rate
  which office has the biggest share on the eye cover ==> benefit_enrolment_rate
  do most people in Sales take the doctor's insurance, what percent ==> benefit_enrolment_rate
  what slice of Denver said yes to the dentist plan ==> benefit_enrolment_rate
  how many of us were there on average last year ==> average_headcount
  Over 2024, how big was Sales on average? ==> average_headcount
  evened out over the first half, how many people worked in Dublin ==> average_headcount
  on average how many were we during the spring ==> average_headcount
  taking the year as a whole, what's the average number who worked here ==> average_headcount
  in the mean how many persons had Austin in 2025 ==> average_headcount
  how many people signed up for the teeth cover ==> benefit_enrolment
  How many of us are on the health insurance? ==> benefit_enrolment
  number of folks saving for old age through work ==> benefit_enrolment
  how many in Austin took the eye cover ==> benefit_enrolment
  count the people who have the dentist plan ==> benefit_enrolment
  how many persons are inside the doctor insurance in Sales ==> benefit_enrolment
  how many have been formally told to do better or else ==> on_improvement_plan
  How many people are on a written plan to get their work up to scratch? ==> on_improvement_plan
  how many in Sales are on a shape up or ship out plan ==> on_improvement_plan
  number of folks on an official get-better plan for their work ==> on_improvement_plan
  how many are on one of those last chance plans ==> on_improvement_plan
  how many in Denver have been given a plan to pull their socks up ==> on_improvement_plan
  how many of us are there not counting those away for months ==> active_headcount
  Take off the ones who are out for a long while, how many has Support got? ==> active_headcount
  how many are really working in Dublin once the long-away are taken out ==> active_headcount
  number of people minus anyone off for a long stretch ==> active_headcount
  how big is Finance without the folks gone for months ==> active_headcount
  skipping those at home long term, how many are we ==> active_headcount
  what share of our people did we lose and wish we hadn't ==> regretted_attrition
  Out of a hundred of us, how many go that we wanted to keep? ==> regretted_attrition
  how fast are we losing the ones we'd hate to lose ==> regretted_attrition
  what percent of Engineering went that we were sorry to see go ==> regretted_attrition
  where is the biggest slice of folks going that we wanted to stay ==> regretted_attrition
  is the pace of losing people we wanted to keep getting worse ==> regretted_attrition
  what share of people do we tell to go each year ==> involuntary_attrition
  Out of a hundred in Sales, how many get shown the door? ==> involuntary_attrition
  what percent of Denver lost their job last year ==> involuntary_attrition
  which office gets rid of the biggest slice of its people ==> involuntary_attrition
  what are the odds of being told to pack your things here ==> involuntary_attrition
  which percent was sent away by the firm in 2025 ==> involuntary_attrition
  how many came back to us this year ==> rehires
  How many people went off and then came back to work here? ==> rehires
  how many of the new faces were old faces ==> rehires
  number who are on their second go with us, started in 2025 ==> rehires
  how many did Sales take back after they'd gone ==> rehires
  how many returned to work by us after being at another firm ==> rehires
  how many switched departments last year ==> internal_moves
  How many people went from one team to another in Q2? ==> internal_moves
  how many stayed with us but changed teams this summer ==> internal_moves
  number of folks who crossed over to Product from elsewhere in the company ==> internal_moves
  how many swapped one part of the business for another in 2024 ==> internal_moves
  how many ppl swiched teams since jan ==> internal_moves
  how many jobs did we stop looking for without finding anyone ==> cancelled_openings
  How many searches for a new person got called off this year? ==> cancelled_openings
  how many empty jobs did we scrap in Sales ==> cancelled_openings
  number of jobs we put up and then thought better of ==> cancelled_openings
  how many times did we change our mind about needing someone in 2025 ==> cancelled_openings
  how many job ads were taken down with nobody picked ==> cancelled_openings
  how many days off has the average person got saved ==> unused_leave_per_person
  On average, how many holidays does someone in Sales still have to take? ==> unused_leave_per_person
  days off left each, by office ==> unused_leave_per_person
  how much is in the average person's holiday pot in Dublin ==> unused_leave_per_person
  where do people have the most days saved up apiece ==> unused_leave_per_person
  how many free days remain for one person, in the mean ==> unused_leave_per_person
  how many days a year is the average person ill ==> sick_days_per_person
  How long is someone in Support home unwell each year, on average? ==> sick_days_per_person
  days ill each, by office ==> sick_days_per_person
  how many days does a typical one of us spend in bed poorly ==> sick_days_per_person
  where are people off ill the most days apiece ==> sick_days_per_person
  how many days is one person ill in Denver, in the mean ==> sick_days_per_person
  what share of people switch teams in a year ==> internal_mobility
  Out of a hundred of us, how many end up in another part of the company? ==> internal_mobility
  how common is it to swap teams here, in percent ==> internal_mobility
  what slice of people changed teams in 2025 ==> internal_mobility
  are the odds of switching teams better than they were ==> internal_mobility
  which percent changes from one area to another inside the firm ==> internal_mobility
  how many days were people ill altogether last year ==> sick_days
  Add up all the days Support was home unwell in March. ==> sick_days
  total days lost to coughs, colds and all other illness in Q1 ==> sick_days
  how many days did being poorly cost Dublin in all ==> sick_days
  which month had the most days of people being ill ==> sick_days
  all together how many days stayed Operations ill at home ==> sick_days
  of the people who came in 2022 how many are still around ==> cohort_retention
  What share of the 2023 bunch have we hung on to? ==> cohort_retention
  how many who began in 2021 still work here ==> cohort_retention
  the folks who started with us in 2024, what percent remain ==> cohort_retention
  which year's newcomers have we kept the most of ==> cohort_retention
  of everyone who came to Dublin in 2023 what share is with us yet ==> cohort_retention
  how many went that we wished had stayed ==> regretted_exits
  How many people were we sorry to lose last year? ==> regretted_exits
  how many did Engineering lose that it wanted to hang on to ==> regretted_exits
  number of goodbyes we really didn't want, in Q2 ==> regretted_exits
  how many went from Austin that we'd have liked to keep ==> regretted_exits
  count the ones that got away that we wanted to stay, this year ==> regretted_exits
  how many days off does the average person take ==> leave_taken_per_person
  How much holiday did someone in Dublin have last year, on average? ==> leave_taken_per_person
  days off taken each, by office ==> leave_taken_per_person
  where do people take the fewest days off apiece ==> leave_taken_per_person
  how many days away has a typical Sales person had this year ==> leave_taken_per_person
  how many free days uses one person in the mean ==> leave_taken_per_person
  what share of new people make it to a year ==> first_year_retention
  Out of ten who start, how many are still here twelve months on? ==> first_year_retention
  do we hang on to the new ones through their first year ==> first_year_retention
  what percent of new faces in Support last the year ==> first_year_retention
  where do newcomers most often see out a full year ==> first_year_retention
  which percent of the new ones is still with us after one year ==> first_year_retention
  what share of new people are gone in three months ==> ninety_day_attrition
  How often does someone stop working here within ninety days of starting? ==> ninety_day_attrition
  out of ten new faces in Sales how many don't last three months ==> ninety_day_attrition
  what percent go before their third month is out ==> ninety_day_attrition
  where do the new ones most often vanish inside 90 days ==> ninety_day_attrition
  which percent of new colleagues goes away in the first three months ==> ninety_day_attrition
  of the best paid quarter of us how many are women ==> pay_quartiles
  Cut everyone into four by what they earn, how do men and women fall? ==> pay_quartiles
  what share of the top fourth of earners are women ==> pay_quartiles
  are the top-earning quarter in Dublin mostly men ==> pay_quartiles
  men and women in each quarter of earners, lowest to highest ==> pay_quartiles
  is the women's share of the best-off quarter going up ==> pay_quartiles
  how long does the middle job take to find someone for ==> median_time_to_fill
  Half our empty jobs get someone within how many days? ==> median_time_to_fill
  not the average, the middle: days to find a person in Sales ==> median_time_to_fill
  line the searches up by length, how long was the middle one ==> median_time_to_fill
  middle number of days a job sits empty, by office ==> median_time_to_fill
  half the time we find somebody faster than what ==> median_time_to_fill
  how much less does the middle woman earn than the middle man ==> median_pay_gap
  Take the man in the middle and the woman in the middle, how far apart are their wages? ==> median_pay_gap
  difference between men's and women's middle wage in Dublin ==> median_pay_gap
  is the middle woman catching up with the middle man on money ==> median_pay_gap
  men against women on earnings, using the middle not the average ==> median_pay_gap
  where is the middle man furthest ahead of the middle woman in what he makes ==> median_pay_gap
  what share of the new people had worked here before ==> rehire_rate
  Out of ten we take on, how many are coming back to us? ==> rehire_rate
  what percent of new faces are really old faces ==> rehire_rate
  is the slice of newcomers who came back to us growing ==> rehire_rate
  in Sales what share of those starting are on their second go here ==> rehire_rate
  which percent of the new ones was already once with us ==> rehire_rate
  how far do people [travel to get to work](unknown) ==> none
  How many hours do folks [stay late](unknown) each week? ==> none
  what do we spend on [teaching people things](unknown) ==> none
  how many people [got hurt at work](unknown) last year ==> none
  how often do people [turn up late](unknown) ==> none
  how much [money does each of us bring in](unknown) ==> none
  how many who'd stopped working here came back to us in Austin ==> rehires
  How many of us switched departments over the spring? ==> internal_moves
  how many people are new here since the summer began ==> hires
  how many [days a week do people really come in](unknown) ==> none
  How many hires in Dublin this year? ==> hires
  How many Engineering hires did we make last quarter? ==> hires
  How many Sales hires came through in Q2? ==> hires
  {Board's asking.} What's the turnover for New York? ==> attrition
  How many people are working in Dublin? ==> headcount
  number of rehires in Operations ==> rehires
  How many openings are there in Marketing? ==> open_positions
  What share of Product candidates accept an offer? ==> offer_acceptance
  How many promotions were there in Finance in 2025? ==> promotions
  How many sick days took the employees in Denver last year? ==> sick_days
  {Prepping for the QBR.} Average pay for Engineering, what's the number? ==> average_pay
  monthly count of austin hires ==> hires
  What is the total of resignations in Customer Support this year? ==> voluntary_exits
  Did Dublin hires go up on last year? ==> hires
  how many Denver hires did we have in May ==> hires
  How long does a Sales vacancy take to fill? ==> time_to_fill
  What's the engagement survey score for the Dublin office? ==> engagement
  How many new contracted had Operations in the first semester? ==> hires
  {Two of mine want out.} What's the attrition in Support against Product? ==> attrition
  YTD total, NY hires ==> hires
  What share of hires in Marketing leave in their first year? ==> first_year_attrition
  How many employees does the Austin office have? ==> headcount
  {New to the Irish side.} Headcount growth for Dublin, how did it go? ==> headcount_growth
  How many managers are in Human Resources? ==> managers
  Can I see Finance hires by quarter? ==> hires
  {My team keeps asking me this.} What's retention across the whole company? ==> retention
  {Sales brags about its hiring.} What share of Finance stayed with us through 2025? ==> retention
  {I manage a few level 3s in Denver.} How well does the company hold on to people? ==> retention
  {Attrition I already have.} What's the stay rate for Product this year? ==> retention
  of everyone on the books in January, what percent haven't left ==> retention
  how sticky is Engineering, what share stay put over a year ==> retention
  {Engagement dipped in Support}, so I'd like Marketing's retention for comparison ==> retention
  Out of a hundred people we had a year ago, how many have we kept? ==> retention
  {The directors meet on 6 October.} Are we any good at keeping staff in Dublin? ==> retention
  Which percentage of the employees remained faithful to the company in 2025? ==> retention
  what % of ppl stuck arnd last year ==> retention
  {Headcount is flat, I know.} What proportion of our people did we hang on to this year? ==> retention
  {Two of my reports quit in May.} Company-wide retention for the past twelve months? ==> retention
  Which office keeps the biggest share of its folks? ==> retention
  {For the managers' forum}: retention by department ==> retention
  Kindly share what percent of staff we could retain in Operations last year ==> retention
  {Our interns asked a good question.} What fraction of employees stay from one year to the next? ==> retention
  Keep rate, Sales, 2025. ==> retention
  {Pay went up 4% in Engineering.} Did Austin keep more of its people this year than last? ==> retention
  how much of the workforce we began the year with is still on board ==> retention
  {I'm presenting to the VPs}, what's our retention looking like ==> retention
  {Promotions were thin last cycle.} How is Customer Support doing at getting people to stay? ==> retention
  How is the permanence rate of the people in Denver? ==> retention
  {My own team is rock solid}, but what share of Sales stayed last year? ==> retention
  {Time to fill is a separate slide.} Staff retention by office, please. ==> retention
  do folks in New York tend to stay, what's the percentage ==> retention
  {A level 5 candidate asked me at interview.} What's the firm's retention rate? ==> retention
  {Product lost two managers.} What percent of my org have I held on to since January? ==> retention
  what share of the Finance crew saw out the whole of last year with us ==> retention
  {Never mind exit reasons}, just how many in a hundred stay each year ==> retention
  {Our contractors come and go.} Retention among full-time staff? ==> retention
  are we better at keeping women or men ==> retention
  {Dublin wants a benchmark} - how well did Austin retain people in 2025? ==> retention
  how many in ten of last September's staff are with us yet ==> retention
  {The hiring numbers look great}, but are we keeping the people we have? ==> retention
  {My team onboards everybody.} What share of new hires company-wide quit inside a year? ==> first_year_attrition
  how many in ten newcomers don't make it to twelve months ==> first_year_attrition
  {Overall retention looks healthy.} What's first-year attrition in Sales? ==> first_year_attrition
  what percent of rookies wash out in year one ==> first_year_attrition
  {Engineering redid its onboarding.} How often do Support hires leave before their first anniversary? ==> first_year_attrition
  Which quota of the new colleagues goes again within the first year? ==> first_year_attrition
  {A level 2 of mine quit after five months.} What's the company's first-year turnover? ==> first_year_attrition
  wat share of new ppl r gone within a yr ==> first_year_attrition
  {Offer acceptance is up}, but how many joiners drop out before a year is done, as a rate? ==> first_year_attrition
  What percentage of joinees are leaving before completing one year? ==> first_year_attrition
  Year-one churn, by office. ==> first_year_attrition
  {The recruiters in Dublin asked.} Which department loses the most of its hires in their first year? ==> first_year_attrition
  {For the managers' workshop on 8 October}: first-year attrition by department ==> first_year_attrition
  how often does a new hire not last the year in Denver ==> first_year_attrition
  {Average tenure doesn't tell me this.} What share of starters leave in under twelve months? ==> first_year_attrition
  do many of our fresh recruits pack it in before their first year is up ==> first_year_attrition
  {Finance is costing it.} Rate of people leaving within a year of being hired in Operations? ==> first_year_attrition
  {I've three interns converting soon.} How bad is new hire turnover in Product? ==> first_year_attrition
  How many percent of the new hired abandon us in the first twelve months? ==> first_year_attrition
  {Headcount growth hides it.} What's the first-year dropout rate for Marketing hires? ==> first_year_attrition
  what slice of the folks we hire are termed or quit before their one-year mark ==> first_year_attrition
  {My directs think it's pay.} Is first-year attrition worse in Austin or New York? ==> first_year_attrition
  {Applications doubled}, yet how many of those we hire are off again within the year, in percent? ==> first_year_attrition
  {Sales says it's normal.} What share of my own hires go in their first year? ==> first_year_attrition
  the early leaver rate, people gone before year one ends, for 2024 hires ==> first_year_attrition
  {Senior leadership wants one number}: turnover in the first year of employment ==> first_year_attrition
  are newbies in Support jumping ship inside a year more than elsewhere ==> first_year_attrition
  {Not the 90-day one.} First-year attrition, whole company. ==> first_year_attrition
  {My team was mostly hired back then.} What share of the company's 2022 intake has left? ==> cohort_attrition
  of the batch we hired in 2023, what percent is gone by now ==> cohort_attrition
  {Retention overall is fine.} How much of the 2024 hiring class have we lost? ==> cohort_attrition
  which year's intake has thinned out the most ==> cohort_attrition
  {Engineering hired like mad.} What portion of Sales's 2021 hires have since moved on? ==> cohort_attrition
  From the people contracted in 2022, which percentage already went away? ==> cohort_attrition
  {I came in as a level 2 myself.} How much of the 2023 crop has gone? ==> cohort_attrition
  how mny of the 2025 joiners hav left since, in % ==> cohort_attrition
  What percent of the 2024 batch has attrited till date? ==> cohort_attrition
  {First-year numbers I've seen.} Attrition to date by year of hire, please. ==> cohort_attrition
  Loss rate by joining year, Product. ==> cohort_attrition
  {The managers in Denver are curious}: what share of everyone hired in 2021 is no longer here? ==> cohort_attrition
  we took on a load of people in 2022, what fraction have since walked ==> cohort_attrition
  {Time to fill was quick that year.} What share of the 2023 Support hires have left us? ==> cohort_attrition
  {For the directors' review on 20 October} - cohort attrition for Marketing ==> cohort_attrition
  how much of last year's intake has already slipped away ==> cohort_attrition
  {Two of my reports are from that wave.} Company-wide, what percent of 2024's starters have quit or been let go since? ==> cohort_attrition
  Of the 2021 vintage in Dublin, what proportion has departed? ==> cohort_attrition
  {Headcount I know.} Which hiring cohort has the highest share of leavers? ==> cohort_attrition
  {Finance paid the agency fees.} How much of Engineering's class of 2025 is already out the door? ==> cohort_attrition
  {My team hasn't grown at all.} How much has the company grown since January? ==> headcount_growth
  by what percent have we swelled in two years ==> headcount_growth
  {Attrition is high there, I know.} Is Support growing or shrinking? ==> headcount_growth
  {Sales keeps getting new desks.} How fast has Finance expanded this year? ==> headcount_growth
  has Dublin put on much weight, people-wise, since last autumn ==> headcount_growth
  Of how much percent is the staff increased in 2025? ==> headcount_growth
  {The VPs want a slide}: workforce growth by office ==> headcount_growth
  r we biger than last yr and by wat % ==> headcount_growth
  {Revenue is up 30%.} How quickly is the number of staff rising? ==> headcount_growth
  {I don't need hires and exits separately.} What's the growth rate of Product? ==> headcount_growth
  which department has slimmed down the most since last year ==> headcount_growth
  By what percentage has our strength gone up in Operations? ==> headcount_growth
  {We added a layer of level 4 managers.} How much larger is Engineering than a year ago? ==> headcount_growth
  Staff growth, YoY, Austin. ==> headcount_growth
  {Payroll cost jumped.} Did the workforce grow much in the first half? ==> headcount_growth
  is Marketing on the up or on the wane in numbers ==> headcount_growth
  {Denver says it's bursting.} At what pace is New York growing? ==> headcount_growth
  {The interns asked at lunch} how quickly the company is getting bigger ==> headcount_growth
  how much has my org ballooned over the past twelve months ==> headcount_growth
  {Open roles are piling up}, but has Sales actually grown this year? ==> headcount_growth
  How strongly has the workforce grown against the previous year? ==> headcount_growth
  {My directs feel stretched.} Has the company as a whole shrunk since March? ==> headcount_growth
  which site has expanded quickest in people ==> headcount_growth
  {Forget the plan for a minute.} Percent change in staff numbers over 2025? ==> headcount_growth
  {Recruiting sits in Human Resources.} How much did Customer Support grow in Q2? ==> headcount_growth
  are we still adding heads or have we plateaued, what's the growth ==> headcount_growth
  {For the landlord meeting on 1 October}, how fast is Denver's staff growing ==> headcount_growth
  {Retention was great last year.} By how much did we grow? ==> headcount_growth
  {My team screens them all.} How many applications did the company get in August? ==> applications
  how many people threw their hat in the ring last quarter ==> applications
  {Hires were low.} How many résumés came in for Sales this year? ==> applications
  {Marketing ran the campaign.} How many applied to Engineering in July? ==> applications
  How many candidatures have we received in 2025? ==> applications
  how mny ppl aplied last month ==> applications
  {I'm hiring a level 3 soon.} How many job applications do we get per month? ==> applications
  How many profiles have come in against our job postings this quarter? ==> applications
  {Offer acceptance can wait.} What's the applicant volume for Product? ==> applications
  Inbound applicants, Q2, by department. ==> applications
  {The hiring managers are moaning.} Are fewer people applying than last year? ==> applications
  how many job hunters sent us their CV over the summer ==> applications
  {Dublin had a careers fair.} How many people applied for jobs in Denver in June? ==> applications
  {Time to fill has crept up}, so how many are even applying to Support? ==> applications
  How many curriculums arrived to us since January? ==> applications
  which department do the most people apply to ==> applications
  {Our recruiters are all contractors.} How many applications landed last week? ==> applications
  how big was the pile of CVs for Finance last year ==> applications
  {Three of my reports sit on panels.} Company total of applicants this year? ==> applications
  {Not open positions.} I'm after the number of people who put in for a job with us in May. ==> applications
  how many would-be employees wrote in for a role in Q1 ==> applications
  {For the directors' pack on 28 September}: applications by month ==> applications
  {Headcount is frozen in Sales.} Did Operations get many applicants in August? ==> applications
  how many folks took a shot at our openings in 2025 ==> applications
  {Engagement scores got into the press.} Has the number of people applying gone up since? ==> applications
  what's the tally of people asking to work here this year ==> applications
  {Nobody on my team has left.} Why do people leave the company? ==> exit_reasons
  what do leavers say on their way out ==> exit_reasons
  {I've seen the attrition rate.} What's behind the departures in Sales? ==> exit_reasons
  {Engineering blames pay.} What reasons do Support's leavers give? ==> exit_reasons
  For which motives do the people go away from us? ==> exit_reasons
  y do ppl leav finance ==> exit_reasons
  {A level 4 resigned on me yesterday.} What are the commonest reasons for leaving company-wide? ==> exit_reasons
  is it money or bosses that makes folks quit here ==> exit_reasons
  {Retention slipped two points.} What causes did leavers cite this year? ==> exit_reasons
  Due to what reasons are people putting down their papers? ==> exit_reasons
  Why we lose people, Product, top five. ==> exit_reasons
  {The managers have their theories}, but what did the people who left in 2025 put it down to? ==> exit_reasons
  what makes our lot in Dublin hand in their notice ==> exit_reasons
  {Headcount is under plan.} How come people are leaving Operations? ==> exit_reasons
  {Denver had its own survey.} Why did Austin's leavers go? ==> exit_reasons
  Out of which grounds have employees quit in the last year? ==> exit_reasons
  {I don't need the count of exits}, only the why, for Marketing ==> exit_reasons
  what's the usual story when someone walks, by stated reason ==> exit_reasons
  {For the VPs' offsite on 14 October} - main causes of people leaving ==> exit_reasons
  {Promotions dried up in Finance.} What's the top reason for leaving across the business? ==> exit_reasons
  what pushed people to move on in Q2 ==> exit_reasons
  {My directs asked in our staff meeting.} What are Engineering's leavers giving as their reason? ==> exit_reasons
  {Engagement was fine}, so why have people been leaving my org? ==> exit_reasons
  break down last year's goodbyes by what prompted them ==> exit_reasons
  {The interns loved it here.} What do the ones who resign say drove them to it? ==> exit_reasons
  what lures our people away, going by the reasons they give ==> exit_reasons
  {Hiring is going well in Sales.} Reasons for leaving in New York this year? ==> exit_reasons
  what explanations have we on file for the summer's departures ==> exit_reasons
  {One of my team starts hers in October.} How many people company-wide are on long leave? ==> on_leave
  how many staff are away for months rather than days at the moment ==> on_leave
  {Headcount says 4,500.} How many of those are on a leave of absence? ==> on_leave
  {Sales is short-handed.} How many in Support are out on extended leave? ==> on_leave
  How many persons are at present in long-term absence in Dublin? ==> on_leave
  hw many on LOA in ops ==> on_leave
  {I'm covering for a level 5.} What's the number on long-term leave in Engineering? ==> on_leave
  What is the count of employees on long leave as on date? ==> on_leave
  {Attrition isn't the issue.} How many are still employed but off long term? ==> on_leave
  LOA count, by site. ==> on_leave
  {The managers want temp cover.} Which department has the most people on extended absence? ==> on_leave
  how many of our folks have stepped away on a long leave right now ==> on_leave
  {I don't mean PTO taken.} Number of people on leave of absence in Finance? ==> on_leave
  {Denver lent us two people.} How many has Austin got out on long leave? ==> on_leave
  how many jobs are we holding open for people off on long leave ==> on_leave
  {For the insurer's visit on 23 September}: total employees on leave of absence ==> on_leave
  {My reports are all in}, but how many are off long term across Product? ==> on_leave
  How many collaborators are in a long licence from work today? ==> on_leave
  {Open positions don't explain the gaps.} How many in Marketing are on extended leave? ==> on_leave
  how many were out on long-term leave at the end of June ==> on_leave
  {Contractors fill in for them.} What's the size of the long-leave population? ==> on_leave
  {The absence rate is another chart.} I just need how many people are on leave now. ==> on_leave
  have we more people off on long leave than a year ago ==> on_leave
  {Human Resources is too busy to ask.} How many are on a prolonged absence in New York? ==> on_leave
  {Our directors keep guessing}, so what's the real number out on extended leave? ==> on_leave
  {My team is only eight.} How many does the whole company employ? ==> headcount
  {Attrition was rough this year.} How many are we in Sales now? ==> headcount
  {I'm a level 3 in Finance.} How many people work in Dublin? ==> headcount
  how many names are on the payroll these days ==> headcount
  {Engineering is hosting.} How many mouths are there in Marketing? ==> headcount
  {The managers are ordering fleeces}: number of staff in Denver ==> headcount
  In how many are they in the Operations? ==> headcount
  hw big is suport ==> headcount
  {We made 40 hires in August.} What's the staff total today? ==> headcount
  {My reports want to visit.} How large is the New York office? ==> headcount
  What is the manpower of Product as on date? ==> headcount
  {Growth rate not needed.} Just the number of employees in Austin. ==> headcount
  {The interns are doing a quiz.} How many people does the firm have? ==> headcount
  Heads, by department. ==> headcount
  {Engagement survey goes out on 5 October}, so how many people are there to invite in Finance? ==> headcount
  {I report to a director in Product.} How many work in Human Resources? ==> headcount
  how many would turn up if the whole Dublin staff came in at once ==> headcount
  {Open roles aside}, how many people does Engineering have? ==> headcount
  {Sales has its own count.} How many contractors does the company have? ==> headcount
  How many heads counts the company in total? ==> headcount
  {My team is building the seating app.} People per office, please. ==> headcount
  {Average pay comes later.} First, how many staff are in Customer Support? ==> headcount
  {A VP asked me in the lift} how many of us work here ==> headcount
  how many badge holders are we, all told ==> headcount
  {Denver is closing for a day.} How many people are under me in total? ==> headcount
  {Retention is on the next slide.} How many employees did we have on 31 December? ==> headcount
  {For the level 6 leadership dinner}, what's the size of Sales ==> headcount
  {Promotions get announced on Friday.} How many part-timers work in Support? ==> headcount
  what's the population of this place nowadays ==> headcount
  {I used to run a team in Austin.} How many are there in Operations today? ==> headcount
  {My team says everybody's leaving.} What's company turnover this year? ==> attrition
  {Headcount held steady.} At what rate are people leaving Finance? ==> attrition
  {I look after level 2s.} How leaky is the bucket in Sales, as a yearly rate? ==> attrition
  {Dublin asked for a comparison.} What's churn in Denver? ==> attrition
  How high is the fluctuation in Operations? ==> attrition
  {Engagement is down in Product}, what's attrition in Marketing ==> attrition
  {My team runs induction.} How many people did the company take on in August? ==> hires
  {Exits were heavy.} How many new faces did Support get last quarter? ==> hires
  {The directors approved 50 roles.} How many have we brought in this year? ==> hires
  {Applications were through the roof.} How many actually started in Dublin in June? ==> hires
  {My reports do the offboarding.} How many people left the company in July? ==> exits
  {Hiring is paused in Sales.} How many departures did Finance have in Q2? ==> exits
  {The managers want to send cards.} How many folks did we say goodbye to last month? ==> exits
  {My team scored well.} How happy are people across the company, going by the survey? ==> engagement
  {Turnover in Sales worries me.} What's morale like in Support per the last survey? ==> engagement
  {I've just made level 4.} How long does the average person stay on the books here, in years of service? ==> tenure
  {Marketing is all new hires.} What's average length of service in Operations? ==> tenure
  {My team has two vacancies.} How many jobs are open company-wide? ==> open_positions
  {Attrition in Denver is up.} How many seats is Austin trying to fill? ==> open_positions
  {I need a level 3 by January.} How long does it take us to fill a job, on average? ==> time_to_fill
  {Applications are plentiful.} How many days does a Sales vacancy take to close? ==> time_to_fill
  {Nobody on my team moved up.} How many promotions were there across the company in 2025? ==> promotions
  {Retention in Engineering depends on it.} How many got a step up in Product this year? ==> promotions
  {My directs are all staying.} How many people resigned company-wide last quarter? ==> voluntary_exits
  {Finance had layoffs.} How many left Marketing of their own accord this year? ==> voluntary_exits
  {A level 5 turned us down on Monday.} What share of our offers get a yes? ==> offer_acceptance
  {My team is fully staffed.} Is the company over or under its headcount plan? ==> headcount_vs_plan
  {Sales is all commission.} What's the average salary in Support? ==> average_pay
  {Attrition figures are with the board.} What share of new hires are still with us after twelve months? ==> first_year_retention
  {My team joined in that wave.} Company-wide, what share of the 2023 intake is still here? ==> cohort_retention
  how many of us are there altogether ==> headcount
  {I'm ordering cake.} How many people work in the Denver office? ==> headcount
  how big is this company in people, {its for my sons school project} ==> headcount
  Which part of the company has the most bodies in it? ==> headcount
  {My mum asked and I didn't know.} How many folks does this place employ? ==> headcount
  how many ladies and how many men work in Sales ==> headcount
  How many souls were on the books last Christmas? ==> headcount
  how meny ppl work in marketting ==> headcount
  {I don't need names.} How many work in each city? ==> headcount
  In how many we are in Dublin? ==> headcount
  how many of the workers only do short weeks, the part timers {im thinking of it myself} ==> headcount
  {We lost a few over the summer, I know.} How many are in Finance now? ==> headcount
  count everybody under me, all the way down ==> headcount
  how many people here [have kids](unknown) ==> headcount
  What is the total strength of Operations, how many persons? ==> headcount
  {I'm buying umbrellas as a gift.} How many staff [walk to work](unknown)? ==> headcount
  is Engineering bigger than Sales, people wise ==> headcount
  how many were we two years ago ==> headcount
  out of every hundred people how many leave in a year? {my new boss asked me} ==> attrition
  {It feels like there's a leaving card every week.} What share of people left last year? ==> attrition
  how fast do we go through people in Customer Support ==> attrition
  Which department loses the biggest slice of its people? ==> attrition
  {I've been asked for a slide and I don't know the proper word.} What percent of staff went away in 2025? ==> attrition
  is the revolving door spinning faster than last year ==> attrition
  what fraction of Sales is gone each year, {they seem to be hiring nonstop} ==> attrition
  How high is the part of people who go from the firm, in percent? ==> attrition
  {We hire plenty.} At what rate are people leaving Denver? ==> attrition
  do women leave at a higher rate than men here ==> attrition
  wat percent of ppl left engineering in 2024 ==> attrition
  {My neighbour says nobody lasts here.} What proportion really leaves per year? ==> attrition
  how leaky is the bucket in Operations, percent of people leaving ==> attrition
  what share of the people [on nights](unknown) leave ==> attrition
  how many new faces did we get this year {i was away on baby leave} ==> hires
  {I'm making welcome bags.} How many people started in August? ==> hires
  how many did we take on in Sales last year? {i know a lot quit too} ==> hires
  Which month did the most new people turn up? ==> hires
  {Never mind who left.} How many came in the door in 2025? ==> hires
  How many persons entered in the company since January? ==> hires
  number of newbies in Dublin this year ==> hires
  {The car park's suddenly full.} How many have been given jobs in Austin since June? ==> hires
  did we bring in more new people this year than last ==> hires
  how many new starters came [straight from school](unknown) ==> hires
  hw many got hired last mnth ==> hires
  {I run the first-day tour.} How many new folks did each department get last quarter? ==> hires
  how many people stopped working here last year, {im tidying the phone list} ==> exits
  {I keep signing goodbye cards.} How many have gone from Marketing since January? ==> exits
  how many people are no longer with the company since june, just the number ==> exits
  Which month did we say the most goodbyes? ==> exits
  {I have to collect the laptops.} How many left in August? ==> exits
  How many colleagues have gone away from Finance in 2025? ==> exits
  count everybody who left for whatever reason this year ==> exits
  {Not a percent, I can't do percents.} How many people left Denver last year? ==> exits
  how many cleared their desks for good last quarter ==> exits
  how many people left us [to go to a rival](unknown) ==> exits
  are people happy here, going by the survey {three of my friends quit} ==> engagement
  {We all filled in that questionnaire.} How did the mood come out in Sales? ==> engagement
  which department likes working here the most ==> engagement
  Is the happiness score up or down on last year? ==> engagement
  {Everyone looks like they need a holiday.} What did Customer Support score on the how-do-you-feel survey? ==> engagement
  how content are the workers in Dublin ==> engagement
  Which office is the grumpiest on the staff survey? ==> engagement
  {I don't want anyone's own answers.} Overall how keen are people on their jobs? ==> engagement
  how is the climate between the employees in the last survey ==> engagement
  what does a person make here on average? {im writing a job ad} ==> average_pay
  {I'm not asking about anyone in particular.} What's the average wage in Marketing? ==> average_pay
  which department gets the most money per person ==> average_pay
  On average do New York people earn more than Denver people? ==> average_pay
  {My nephew's thinking of applying.} What do people in Engineering make a year on average? ==> average_pay
  How much gains a worker of Finance, in the mean? ==> average_pay
  avrage money per year in support ==> average_pay
  {Rent's gone up $200.} Has the average paycheck here gone up since 2024? ==> average_pay
  if you shared all the wages out evenly what would each person get ==> average_pay
  how many jobs are we trying to fill, {my niece just finished college} ==> open_positions
  {My friend needs work.} How many jobs are going in Denver? ==> open_positions
  how many empty chairs are we looking for people for in Sales ==> open_positions
  Which department is looking for the most new people right now? ==> open_positions
  {We're all doing two people's work.} How many jobs in Customer Support are still waiting for someone? ==> open_positions
  How many free places of work are there at the moment? ==> open_positions
  number of job ads we have up ==> open_positions
  {I don't mean people on holiday.} How many posts have nobody in them yet? ==> open_positions
  how long does it take us to find somebody for a job {one of mine is retiring} ==> time_to_fill
  {I've been a person short since May.} How many days does it usually take to get someone hired? ==> time_to_fill
  from putting the ad up to someone saying yes how long is that ==> time_to_fill
  Which department is slowest at finding new people? ==> time_to_fill
  How much time we need for finding a new colleague in Engineering? ==> time_to_fill
  {Pay isn't the issue.} Do jobs sit empty longer than they did last year? ==> time_to_fill
  how many weeks does a job stay unfilled in dublin usually ==> time_to_fill
  how long have people been here on average? {we keep getting new starters} ==> tenure
  {I've done four years and feel like furniture.} What's the average time people have been with the company? ==> tenure
  which department has been here the longest on average ==> tenure
  Since how many years are the people in Finance here, in average? ==> tenure
  {Everyone seems so new.} How many years has the average Sales person got under their belt here? ==> tenure
  are the Austin lot older hands than the Denver lot, years at the company ==> tenure
  avg yrs ppl hav workd here ==> tenure
  how many people quit on their own last year, {i have a meeting about wages} ==> voluntary_exits
  {Leave out the ones who got the sack.} How many walked away from Sales this year? ==> voluntary_exits
  how many handed in their notice since april ==> voluntary_exits
  How many persons put their papers in last quarter? ==> voluntary_exits
  {Two of my friends did.} How many chose to leave Engineering in 2024? ==> voluntary_exits
  how many left because they wanted to ==> voluntary_exits
  How many asked for their own dismissal, I mean resigned, in 2025? ==> voluntary_exits
  how many people got moved up to a better job this year {im doing the newsletter} ==> promotions
  {There were a lot of congratulations emails.} How many went up a step in Marketing last year? ==> promotions
  how many got a bigger title in 2025 ==> promotions
  How many colleagues were risen of level in Finance? ==> promotions
  {I'm not asking for myself, honest.} How many people climbed a rung last quarter? ==> promotions
  count the move ups in each department ==> promotions
  what share of people stay with us through the year? {a person i interviewed asked me} ==> retention
  {Forget the ones who went.} What percent of Sales stuck with us last year? ==> retention
  which office is best at keeping its people ==> retention
  Out of a hundred who were here in January, how many are still here? ==> retention
  {My boss wants some good news.} How well did we hang on to people in 2025? ==> retention
  are we keeping more of our workers than before ==> retention
  if you lined everyone up by wages what does the one in the middle get ==> median_pay
  {The big bosses throw the average off.} What's the middle wage in Engineering? ==> median_pay
  whats the halfway salary in Denver, half earn more half earn less ==> median_pay
  Middle-of-the-pack pay for each department, please ==> median_pay
  {I think it's called the median.} What's that for wages in Sales? ==> median_pay
  when we pick someone how often do they say yes to the job ==> offer_acceptance
  {A lad turned us down on Friday.} What share of people take the job when we offer it? ==> offer_acceptance
  do most people we offer a job actually want it ==> offer_acceptance
  Of ten job offers in Engineering, how many get a yes? ==> offer_acceptance
  {Maybe the wages are too low.} Are fewer people saying yes to our job offers than last year? ==> offer_acceptance
  what percent of people get moved up each year ==> promotion_rate
  {I'm thinking of switching.} In which department does the biggest share of people get bumped up? ==> promotion_rate
  do men get moved up at a higher rate than women ==> promotion_rate
  Out of a hundred in Sales, how many go up a level in a year? ==> promotion_rate
  how many people got the sack last year, {im just back from holiday and heard things} ==> involuntary_exits
  {There's a rumour going round.} How many were told to leave in Operations this year? ==> involuntary_exits
  how many did the company send away, not by their choice ==> involuntary_exits
  How many got their marching orders in 2024? ==> involuntary_exits
  {I don't want names.} How many were fired since March? ==> involuntary_exits
  do we have as many people as we were supposed to by now ==> headcount_vs_plan
  {Finance sent a scary email.} Has Engineering got more people than was planned? ==> headcount_vs_plan
  how many people short of the plan is Sales ==> headcount_vs_plan
  Which departments have fewer workers than they were meant to have? ==> headcount_vs_plan
  {We took on a lot in spring.} Are we over the number of people we said we'd have? ==> headcount_vs_plan
  how many bosses are there in this place ==> managers
  {I'm booking a room for them.} How many people in Denver are somebody's boss? ==> managers
  How many chiefs has Marketing? ==> managers
  number of people in charge of other people, by department ==> managers
  {Seems like everyone's a supervisor now.} How many are there really? ==> managers
  why do people stop working here {we only just hired half of them} ==> exit_reasons
  {I know how many went.} What did they say was the matter? ==> exit_reasons
  whats the number one reason folks give for quitting Sales ==> exit_reasons
  For which motives the people go away from the company? ==> exit_reasons
  {My guess is the pay.} What made people leave last year? ==> exit_reasons
  what mark do people get on average in their yearly review ==> average_rating
  {It's like school reports.} Which department got the best marks on average? ==> average_rating
  how did Finance do overall on the how-good-is-your-work scores ==> average_rating
  Which is the medium note of the evaluations in Sales? ==> average_rating
  are we getting bigger or smaller ==> headcount_growth
  {There's never a free desk.} By how much has Austin grown in people since last year? ==> headcount_growth
  which department has swelled the fastest ==> headcount_growth
  By what percent did the number of workers go up in 2025? ==> headcount_growth
  {It's very quiet on that floor.} Has Marketing shrunk this year? ==> headcount_growth
  of all the people who apply what share end up with the job ==> funnel_conversion
  {My cousin has an interview.} What percent get through each step of applying? ==> funnel_conversion
  at which step do most job hunters get dropped ==> funnel_conversion
  how many people asked us for a job this year ==> applications
  {The inbox is bursting.} How many CVs came in during August? ==> applications
  How many people sent their curriculum for Engineering jobs in 2025? ==> applications
  are more people trying to get a job here than last year ==> applications
  how many people does one boss have, on average ==> span_of_control
  {I've got eight and it feels like a lot.} What's the usual number of workers per boss? ==> span_of_control
  which department has the most people to each supervisor ==> span_of_control
  How many heads has a chief under him in Sales, typically? ==> span_of_control
  what do all the wages add up to? {i know how many people there are} ==> total_pay
  {Not per person.} How much does the company pay everyone in Finance put together? ==> total_pay
  how much money goes out on salaries in a year for Denver ==> total_pay
  All the salaries of Engineering summed, how much it makes? ==> total_pay
  what percent of people quit by their own choice ==> voluntary_attrition
  {Don't count firings.} What share of Customer Support walks out on its own each year? ==> voluntary_attrition
  out of a hundred how many hand in their notice in a year ==> voluntary_attrition
  {My day off needed three signatures once.} How many rungs does the ladder have in Operations? ==> layer_depth
  how many floors of bosses are there in the company tree ==> layer_depth
  how many people are away for a long stretch right now, like with a baby or a long illness ==> on_leave
  {I'm sending flowers.} What's the number of staff on a long leave in Sales? ==> on_leave
  what share of work days get missed from people being ill ==> absence_rate
  {There's a cold going round.} Which office has the worst rate of people off sick? ==> absence_rate
  where do the people who apply hear about us from ==> application_mix
  {We pay a fortune for job ads.} What share of people applying come through a friend who works here? ==> application_mix
  what would it cost to pay out all the holiday nobody has used ==> unused_leave_value
  {The accountant asked me.} How much money is everybody's untaken vacation worth? ==> unused_leave_value
  how many days off did the whole company take last year ==> leave_taken
  {The place was empty.} How many vacation days did Sales use altogether in July? ==> leave_taken
  all added together how many days off has the company not used yet ==> unused_leave
  {I don't want it person by person.} What's the total of untouched holiday in Engineering? ==> unused_leave
  do the women here get less money than the men ==> pay_gap
  {It was on the news.} How big is the difference between men's and women's wages here? ==> pay_gap
  if you glued the part timers together into whole people how many full timers would we have ==> fte
  how many whole full-time workers does Marketing add up to ==> fte
  how much do we spend on [coffee and snacks](unknown) for staff ==> none
  {The car park is chaos.} What's the average [drive to work](unknown) for people here? ==> none
  how many [hours of extra work](unknown) did Support do last month ==> none
  which department [turns up late](unknown) the most ==> none
  {I slipped on the stairs myself.} How many [accidents](unknown) were there in Denver this year? ==> none
  what does it [cost to find one new person](unknown) ==> none
  how many [complaints about bosses](unknown) came in last year ==> none
  {I never get any work done.} How many [meetings](unknown) does the average person have? ==> none
  how many open roles do I have ==> open_positions
  how many reqs have I got live ==> open_positions
  what am I still hiring for, in numbers ==> open_positions
  my vacancy count ==> open_positions
  how many empty seats am I carrying ==> open_positions
  my unfilled roles by team ==> open_positions
  how many openings do I have in Dublin ==> open_positions
  how many vacant posts I am having ==> open_positions
  my open reqs pls ==> open_positions
  how many of my reqs got pulled ==> cancelled_openings
  how many openings did I cancel this year ==> cancelled_openings
  how many contractors have I got ==> headcount
  how many interns do I have ==> headcount
  how many part-timers have I ==> headcount
  how big is my org now ==> headcount
  how many heads am I responsible for ==> headcount
  how many folks roll up to me ==> headcount
  my headcount by site ==> headcount
  how many have I got in Denver ==> headcount
  how many women do I have ==> headcount
  what's my gender split ==> headcount
  how many remote people have I got ==> headcount
  what was my HC in January ==> headcount
  my numbers by level ==> headcount
  how many engineers do I employ ==> headcount
  what is my team strength ==> headcount
  how many collaborators I have in my area ==> headcount
  what share of my shop is contractors ==> headcount
  how many bodies have I in Austin ==> headcount
  hw many ppl in my org ==> headcount
  what's my FTE ==> fte
  how many full-time equivalents am I running ==> fte
  my FTE by team ==> fte
  am I over plan on heads ==> headcount_vs_plan
  how far under my headcount plan am I ==> headcount_vs_plan
  my actuals against hiring plan ==> headcount_vs_plan
  where am I versus budgeted headcount ==> headcount_vs_plan
  how much have I grown since last year ==> headcount_growth
  has my org shrunk this year ==> headcount_growth
  my headcount growth rate ==> headcount_growth
  walk my headcount from January to now ==> headcount_bridge
  how many have I hired this year ==> hires
  how many did I bring on in Q2 ==> hires
  my new starters by month ==> hires
  how many joiners did I get last quarter ==> hires
  how many persons I contracted in 2025 ==> hires
  how many boomerangs have I taken back ==> rehires
  how many people have I lost this year ==> exits
  how many leavers did I have in August ==> exits
  my departures by quarter ==> exits
  how many have quit on me ==> voluntary_exits
  how many resignations have I had ==> voluntary_exits
  how many of mine walked out by choice ==> voluntary_exits
  how many have I termed involuntarily ==> involuntary_exits
  how many did I let go in 2025 ==> involuntary_exits
  how many regretted leavers have I had ==> regretted_exits
  what's my churn ==> attrition
  how bad is my turnover ==> attrition
  is my attrition above the company's ==> attrition
  which of my teams has the worst attrition ==> attrition
  my fluctuation rate last year ==> attrition
  my attriton ytd ==> attrition
  what's my quit rate ==> voluntary_attrition
  my voluntary turnover in Dublin ==> voluntary_attrition
  my regretted attrition ==> regretted_attrition
  my attrition, annualised ==> annualised_attrition
  what's my first-year attrition ==> first_year_attrition
  what share of my hires go within 90 days ==> ninety_day_attrition
  how's my retention ==> retention
  how much of my 2023 intake is still here ==> cohort_retention
  why do my people leave ==> exit_reasons
  my top reasons for leaving ==> exit_reasons
  how long do I take to fill a role ==> time_to_fill
  am I slow at filling jobs ==> time_to_fill
  my median days to fill ==> median_time_to_fill
  how often do my offers get accepted ==> offer_acceptance
  my offer accept rate ==> offer_acceptance
  how many applicants did I get this year ==> applications
  where does my hiring funnel leak ==> funnel_conversion
  what's my wage bill ==> total_pay
  how much do I spend on salaries ==> total_pay
  my payroll cost by office ==> total_pay
  what do I pay on average ==> average_pay
  my average salary by level ==> average_pay
  median pay across my area ==> median_pay
  what's my org's compa-ratio ==> compa_ratio
  do I have a gender pay gap ==> pay_gap
  how many have I promoted this year ==> promotions
  how many promos did I get through last year ==> promotions
  my promotion rate versus the company ==> promotion_rate
  do I promote women at the same rate ==> promotion_rate
  how many managers do I have ==> managers
  how many people leaders sit under me ==> managers
  what's my average span ==> span_of_control
  how wide are my managers' spans ==> span_of_control
  how many layers have I got ==> layer_depth
  how deep does my org go ==> layer_depth
  how engaged are my people ==> engagement
  my engagement score by team ==> engagement
  did my survey score drop ==> engagement
  average tenure in my patch ==> tenure
  how long have my folks been here on average ==> tenure
  my org's median tenure ==> median_tenure
  average rating across my org ==> average_rating
  how many have I got on PIPs ==> on_improvement_plan
  how many do I have on long-term leave ==> on_leave
  what's my absence rate like ==> absence_rate
  how many sick days has my org logged ==> sick_days
  sick days per head in my area ==> sick_days_per_person
  how much untaken leave is my org holding ==> unused_leave
  what's my PTO liability ==> unused_leave_value
  how much holiday has my department taken ==> leave_taken
  how many internal moves did I have ==> internal_moves
  how many [night shift](unknown) staff do I have ==> headcount
  what's my [overtime](unknown) bill ==> none
  how much [travel budget](unknown) have I burned ==> none
  how many of my openings are [backfills](unknown) ==> open_positions
  {Budget lock is Friday.} How many open roles have I got? ==> open_positions
  {Procurement is on at me.} How many contractors am I using? ==> headcount
  {I'm ordering hoodies.} How many people do I have? ==> headcount
  {Another resignation this morning.} What's my attrition now? ==> attrition
  {QBR in an hour.} Am I on headcount plan? ==> headcount_vs_plan
  {I've just inherited this org.} How many managers have I? ==> managers
  {Recruiting says it's me.} What's my time to fill? ==> time_to_fill
  {Merit round is coming.} What's my total payroll? ==> total_pay
  {Mood feels off.} My engagement score? ==> engagement
  {Finance wants} our total FTE ==> fte
  {Finance needs} my contractor count ==> headcount
  {Finance is after} the salary bill for Engineering ==> total_pay
  {Finance asked for} the value of untaken leave ==> unused_leave_value
  {Finance is chasing} headcount against plan ==> headcount_vs_plan
  {Finance would like} average headcount for 2025 ==> average_headcount
  {For Finance:} hires by month ==> hires
  {Finance keeps asking} how many vacancies I have ==> open_positions
  {Finance query:} FTE in Marketing ==> fte
  {Finance are looking for} Dublin's headcount ==> headcount
  {Per Finance's request}, leavers last quarter ==> exits
  {The Finance colleagues need} the median salary ==> median_pay
  {finance wnats} fte by office ==> fte
  {Finance pinged me for} my headcount bridge ==> headcount_bridge
  {Marketing wants} our company headcount ==> headcount
  {Marketing needs} the share of women overall ==> headcount
  {Marketing is asking for} average tenure company-wide ==> tenure
  {Marketing would love} our engagement score ==> engagement
  {Marketing asked} how fast we've grown ==> headcount_growth
  {For a Marketing brochure}, promotions last year ==> promotions
  {Marketing's after} the number of remote staff ==> headcount
  {Sales wants} the number of engineers we have ==> headcount
  {Sales needs} Customer Support's headcount ==> headcount
  {Sales is asking about} turnover in Support ==> attrition
  {For a Sales bid}, total employees ==> headcount
  {Sales asked me for} our retention rate ==> retention
  {Sales would like to know} Product's open roles ==> open_positions
  {Operations wants} heads per office ==> headcount
  {Operations needs} the Austin headcount ==> headcount
  {Ops is asking} how many joined in August ==> hires
  {Ops wants} exits by site ==> exits
  {Operations has requested} our absence rate ==> absence_rate
  {For Operations}, {who plan the desks}, Denver's growth in heads ==> headcount_growth
  {HR wants} my attrition figure ==> attrition
  {HR needs} my number of promotions ==> promotions
  {HR is chasing me for} my exit reasons ==> exit_reasons
  {Human Resources asked for} Sales' average rating ==> average_rating
  {HR would like} span of control in Product ==> span_of_control
  {HR asks from me} the sick days of my area ==> sick_days
  {Product wants} Engineering's time to fill ==> time_to_fill
  {Product is asking} how many Engineering hired ==> hires
  {Product needs} a company-wide manager count ==> managers
  {Product asked about} our overall offer acceptance ==> offer_acceptance
  {Engineering wants} the company's promotion rate ==> promotion_rate
  {Engineering is asking for} attrition in Sales ==> attrition
  {Engineering needs} total applications this year ==> applications
  {Customer Support wants} vacancies across the firm ==> open_positions
  {Support is asking} how big Sales is ==> headcount
  {Customer Support asked for} company first-year attrition ==> first_year_attrition
  {Legal wants} our gender pay gap ==> pay_gap
  {Legal needs} dismissals in 2025 ==> involuntary_exits
  {Legal is asking} how many contractors we use ==> headcount
  {Payroll wants} the part-timer count ==> headcount
  {Payroll needs} the number of August leavers ==> exits
  {Payroll is after} how many are on leave ==> on_leave
  {IT wants} the number of starters last month ==> hires
  {IT needs} a headcount for New York ==> headcount
  {Facilities wants} staff numbers by location ==> headcount
  {Procurement needs} contractors by department ==> headcount
  {Audit wants} total base pay at year end ==> total_pay
  {Audit is asking for} rehires in 2025 ==> rehires
  {Comms wants} the latest engagement number ==> engagement
  {Recruiting wants} my open position count ==> open_positions
  {Treasury needs} our PTO liability ==> unused_leave_value
  {FP&A wants} my FTE as of June ==> fte
  {Accounting needs} unused leave hours in total ==> unused_leave
  {Benefits wants} the medical enrolment rate ==> benefit_enrolment_rate
  {The broker needs} how many are enrolled in dental ==> benefit_enrolment
  {The board wants} regretted attrition ==> regretted_attrition
  {Controlling wishes} the FTE per department ==> fte
  {The Dublin office wants} company-wide turnover ==> attrition
  {Denver is asking for} Austin's headcount ==> headcount
  {Compliance wants} pay quartiles by gender ==> pay_quartiles
  how many people did I have a year ago ==> headcount
  how many full-timers do I have on the books ==> headcount
  how many directors have I got ==> headcount
  where are most of my people based ==> headcount
  which is my biggest team ==> headcount
  how many juniors do I carry ==> headcount
  am I heavy on contractors ==> headcount
  what headcount am I at ==> headcount
  how many am I managing in total, all levels ==> headcount
  have I more people in Austin or Dublin ==> headcount
  do I have any vacancies ==> open_positions
  have I any jobs open in New York ==> open_positions
  which of my teams has most openings ==> open_positions
  how many roles am I recruiting for ==> open_positions
  how many seats have I yet to fill ==> open_positions
  did I hire more than last year ==> hires
  how many women did I hire ==> hires
  how many have I onboarded since June ==> hires
  my hires by office ==> hires
  have I had any leavers this month ==> exits
  how many did I lose in Denver ==> exits
  how many managers have I lost ==> exits
  how many of my people put down papers this year ==> voluntary_exits
  how many did I sack last quarter ==> involuntary_exits
  am I losing people faster than last year ==> attrition
  where's my turnover highest ==> attrition
  is my churn improving ==> attrition
  my attrition by tenure band ==> attrition
  how is the rotation of my area ==> attrition
  what percent of my staff did I keep ==> retention
  what share of my new hires last a year ==> first_year_retention
  how many heads short of plan am I ==> headcount_vs_plan
  do I have room left in my headcount plan ==> headcount_vs_plan
  how many FTE did I end 2025 with ==> fte
  what do my people cost me in base ==> total_pay
  is my salary bill up on last year ==> total_pay
  am I paying below band midpoint overall ==> compa_ratio
  what's my median pay gap ==> median_pay_gap
  my promotions by level ==> promotions
  what's my internal mobility rate ==> internal_mobility
  which of my sites is least engaged ==> engagement
  how did my org score in the survey ==> engagement
  do my teams rate higher than the company average ==> average_rating
  how much leave do my people take each ==> leave_taken_per_person
  unused days per person in my org ==> unused_leave_per_person
  what share of my applicants are referrals ==> application_mix
  are candidates turning my offers down a lot ==> offer_acceptance
  how long do my reqs stay open ==> time_to_fill
  my average headcount last year ==> average_headcount
  How many heads is Finance carrying at the moment? ==> headcount
  {I'm ordering fleeces for the winter social}, how many people are in Dublin? ==> headcount
  how many seats do I need to cover everyone in Marketing ==> headcount
  {The Figma renewal lands on the 30th.} How many bodies has User Research got? ==> headcount
  Denver headcount please, {the caterer is chasing me} ==> headcount
  {Need to buy one licence each}, so what's Engineering's strength today? ==> headcount
  how many mouths are we feeding in Austin if the whole office shows ==> headcount
  {Lanyards come in boxes of 50.} How many staff does New York have? ==> headcount
  What's Customer Support weighing in at these days, people-wise? ==> headcount
  {we're booking a coach to the Christmas do}, how many of us are there in Dublin ==> headcount
  Give me a nose count for Operations, {I'm getting badges printed}. ==> headcount
  {IT is refreshing laptops in November} and needs the number of employees per office ==> headcount
  how many folks does Mid-Market have on its roster ==> headcount
  {For the Diwali sweet boxes}, kindly tell total strength of Austin office ==> headcount
  How many collaborators we have in Denver? {Is for buy the chairs.} ==> headcount
  {flu jabs are being arranged for October}, numbers by office pls ==> headcount
  how many names are on the books in Product, {ballpark is fine} ==> headcount
  {Facilities wants to size the car park.} How many people belong to the Denver site? ==> headcount
  If everyone in Finance gets a hoodie, how many people is that? ==> headcount
  hc for Cloud Infrastructure, {sizing the PagerDuty contract} ==> headcount
  {Thanksgiving pies, one per person, $18 each.} How many employees in Austin? ==> headcount
  How many souls does the Dublin office muster? ==> headcount
  {We must order the fire safety vests.} How many persons counts the office New York? ==> headcount
  what number are we up to now, staff wise ==> headcount
  How many people does Sales field altogether? {Kickoff hotel wants a room block.} ==> headcount
  {zoom rep wants a user count by tmrw} how many emplyees do we hav ==> headcount
  How many people is Brand Studio running with? ==> headcount
  {Sofia from Marketing is doing the swag}, and I owe her the Engineering headcount ==> headcount
  what's the size of Frontline Care, {new headsets all round} ==> headcount
  I need a staff total for the whole firm, {the insurance broker is on the other line}. ==> headcount
  How many of our lot are based in Dublin? {Hampers.} ==> headcount
  {Standing desks were approved, hooray.} How many people sit in General Ledger? ==> headcount
  {I'm pricing up a training course at 400 a seat}, how many people managers have we got ==> managers
  How many line managers are knocking about in Operations? {They each get a copy of the book.} ==> managers
  {Booking the room for leadership day.} Number of people managers in Denver? ==> managers
  how many remote folks are we carrying, {I have to post them all a gift card} ==> headcount
  {Welcome packs are running low}, how many starters did we get through last month? ==> hires
  How many contractors are we carrying right now? ==> headcount
  how many interns have we got kicking around, {pizza's on me} ==> headcount
  {Salesforce bills us per user.} What's the Account Executive count standing at? ==> headcount
  {I'm doing place cards}, how many people are on my team all in ==> headcount
  How many part-timers does Marketing have on its hands? ==> headcount
  {The auditors want a figure for the annual return.} What did headcount finish at on 31 December 2025? ==> headcount
  What did we close out June with, headcount-wise? ==> headcount
  how many people did we start the year with, {roughly will do} ==> headcount
  {Every dev gets a Copilot seat from October}, so how many Software Engineers is that? ==> headcount
  Tot up the staff in Austin for me, {I'm sorting lockers}. ==> headcount
  {St Patrick's Day breakfast rolls again.} How big has Dublin got to? ==> headcount
  how many people call the Denver office home ==> headcount
  how many people does Technical Escalations boast ==> headcount
  {Our landlord asks for the lease}, how many employees are attached to New York? ==> headcount
  Headcount per department, {I'm splitting the party bill between them}. ==> headcount
  {I have 120 tickets for the ball game.} How many people are there in Finance? ==> headcount
  Just the raw number of people in Product, {no chart needed}. ==> headcount
  {to work out how many first aiders we need} how many staff per site ==> headcount
  what's the Operations family up to now, in number of people ==> headcount
  How many people fall under the Human Resources umbrella? ==> headcount
  {Procurement won't raise the PO without it}: number of employees in Customer Support ==> headcount
  how many heads roll up to me ==> headcount
  {Secret Santa draw is mine this year}, how many are we in Deal Desk? ==> headcount
  In how many are we in Dublin? {I must book the restaurant.} ==> headcount
  {Security keys, two apiece.} What's the company headcount sitting at? ==> headcount
  how many [vegetarians](unknown) are in Dublin, {I'm ordering lunch} ==> headcount
  {I'm ordering keyboards}, how many people in Engineering [use a Mac](unknown)? ==> headcount
  How many in Denver [drive to work](unknown)? {Parking permits are due.} ==> headcount
  {Hoodie order}: headcount by [t-shirt size](unknown) ==> headcount
  how many staff are sitting [on the third floor](unknown) ==> headcount
  How many people in Sales [hold a Tableau licence](unknown)? ==> headcount
  {For the family day} I need how many employees [have kids](unknown) ==> headcount
  how many heads are we carrying in [Singapore](unknown) ==> headcount
  What's turnover running at in Customer Support? ==> attrition
  where's attrition hovering these days ==> attrition
  What's churn tracking at for Sales this year, {out of pure nosiness}? ==> attrition
  how leaky is the bucket in Frontline Care, turnover-wise ==> attrition
  {Finance keeps banging on about backfill costs.} What did Engineering's attrition come in at for 2025? ==> attrition
  Is Mid-Market haemorrhaging people or is the rate normal? ==> attrition
  what did turnover shake out to last quarter ==> attrition
  {Back from a fortnight in Crete and catching up}, what's attrition looking like? ==> attrition
  Attrition in Denver, {warts and all}. ==> attrition
  At what clip is Marketing losing staff? ==> attrition
  where did the leaver rate land in 2024, {I've mislaid my notes} ==> attrition
  Has turnover in Product crept up since last year? ==> attrition
  has churn cooled off at all in Support ==> attrition
  {With Labor Day out of the way I'm back on the board pack.} Attrition by quarter, please. ==> attrition
  How high is the fluctuation in Operations actually? ==> attrition
  what's the rotation of personal in Sales this year, {my director asks} ==> attrition
  Turnover for Dublin, {and don't sugar-coat it}. ==> attrition
  what kind of attrition is Data Platform posting ==> attrition
  {Recruiting say they can't keep up.} How fast is Sales burning through people? ==> attrition
  What's the damage on attrition for Q2? ==> attrition
  when did turnover peak, month by month ==> attrition
  is attrition trending north or south ==> attrition
  Give me the skinny on Austin's turnover. ==> attrition
  attrition ytd, {gut says its ugly} ==> attrition
  What's our churn rate ticking along at? ==> attrition
  {Marketing swear theirs is the lowest.} Line the departments up by turnover. ==> attrition
  Which office takes the wooden spoon on attrition? ==> attrition
  league table of teams by turnover, worst at the top ==> attrition
  Which three teams are the worst offenders for churn? ==> attrition
  who wears the crown for lowest attrition among the departments ==> attrition
  What attrition is my org clocking, {before I get ambushed with it}? ==> attrition
  Did turnover spike in Cloud Infrastructure in 2024, {or am I imagining things}? ==> attrition
  what percentage of Finance headed for the exit last year ==> attrition
  What slice of the workforce did we wave goodbye to in 2025? ==> attrition
  {It's a bank holiday in Dublin so I can't ask them.} What's New York's turnover sitting at? ==> attrition
  Kindly revert with attrition percentage for Operations, {it is little urgent}. ==> attrition
  what's turnover running at among [night owls on the late shift](unknown) ==> attrition
  Where is attrition sitting for [people with long commutes](unknown)? ==> attrition
  churn for [graduate scheme](unknown) folks, {if you have it handy} ==> attrition
  {Sales asked}, what's turnover like in the [APAC region](unknown) ==> attrition
  What's attrition tracking at among [visa holders](unknown)? ==> attrition
  how's our turnover stacking up against [competitors](unknown) ==> attrition
  How many did Operations shed over the summer? ==> exits
  how many bodies went out the door in August ==> exits
  {I'm reclaiming laptops}, how many leavers were there last month? ==> exits
  What's the body count for departures in Q1, {morbid as that sounds}? ==> exits
  how many did we term in July, all types ==> exits
  {Leaving cards are costing me a fortune.} How many have gone from Marketing this year? ==> exits
  How many people has Denver parted company with since January, for whatever reason? ==> exits
  which team racked up the most departures in 2025 ==> exits
  {IT needs to switch off old accounts}, number of exits in the last 90 days ==> exits
  how many leavers has Product chalked up so far ==> exits
  Departures by office, {nothing fancy}. ==> exits
  How many came off the payroll in Q2? ==> exits
  {Christmas is always quiet, they tell me.} Show exits month by month for 2025. ==> exits
  which month saw the biggest exodus ==> exits
  how many have flown the nest from Core Services this year ==> exits
  How many leavers [never gave back their laptop](unknown)? ==> exits
  how many did we lose [to Google](unknown) last year ==> exits
  departures [straight after bonus day](unknown), {just curious} ==> exits
  How many upped sticks of their own accord in Sales last year? ==> voluntary_exits
  how many threw in the towel in Support in Q2 ==> voluntary_exits
  {Payroll mentioned a busy month.} How many resignations landed in August? ==> voluntary_exits
  How many people put down their papers in Engineering last quarter? ==> voluntary_exits
  how many jumped ship from Dublin, {it feels like loads} ==> voluntary_exits
  resignations notched up by team this year ==> voluntary_exits
  How many called it quits in Finance in 2025? {The CFO is convinced it's dozens.} ==> voluntary_exits
  how many asked for demission in Marketing this year ==> voluntary_exits
  which office is racking up the most resignations ==> voluntary_exits
  how many quit [without another job lined up](unknown) ==> voluntary_exits
  How many resigned [over the return to office](unknown)? ==> voluntary_exits
  What's the quit rate humming along at in Product? ==> voluntary_attrition
  what share of Sales voted with their feet last year ==> voluntary_attrition
  {Comp review is looming}, where does voluntary turnover stand in Engineering? ==> voluntary_attrition
  Rank the offices on resignation rate, {no prizes for guessing the winner}. ==> voluntary_attrition
  is voluntary churn easing off or picking up ==> voluntary_attrition
  What percent of Frontline Care walked of their own free will in 2025? ==> voluntary_attrition
  vol attrition by dept, {exec staff is at 3} ==> voluntary_attrition
  quit rate among [top billers](unknown), {for Garrett} ==> voluntary_attrition
  How many got the chop in Operations last year? ==> involuntary_exits
  how many did we show the door in Q1, {Legal is asking} ==> involuntary_exits
  {The tribunal prep has me rattled.} How many dismissals has Dublin had this year? ==> involuntary_exits
  how many were given the boot from Sales in 2024 ==> involuntary_exits
  which department handed out the most pink slips ==> involuntary_exits
  How many firings [ended in a lawsuit](unknown)? ==> involuntary_exits
  What's the dismissal rate coming out at, office by office? ==> involuntary_attrition
  what proportion of Support got their marching orders last year ==> involuntary_attrition
  involuntary turnover for 2025, {purely for my own education} ==> involuntary_attrition
  If we keep this up, what does attrition annualise to? ==> annualised_attrition
  what's Sales pacing at on annualized turnover ==> annualised_attrition
  {Finance works in full years}, so give me Q2 attrition annualised. ==> annualised_attrition
  annualised churn by office, {quick as you like} ==> annualised_attrition
  What's regretted attrition running at in Engineering? ==> regretted_attrition
  where's regrettable turnover sitting, {the board always goes straight for it} ==> regretted_attrition
  Which department is hurting most on regretted attrition? ==> regretted_attrition
  How many regretted leavers did Product swallow last year? ==> regretted_exits
  {Talent review is the week after Thanksgiving.} Count of regrettable losses by team? ==> regretted_exits
  how many regretted exits have we clocked up this year ==> regretted_exits
  What chunk of our exits were regretted ones?
  out of everyone who left in 2025, what percent were flagged regrettable
  What fraction of new hires wash out inside a year? ==> first_year_attrition
  {Onboarding is getting a revamp.} What's first-year attrition running at in Support? ==> first_year_attrition
  which team is worst for newbies bailing before their first anniversary ==> first_year_attrition
  new hire turnover in Sales, {brace yourself} ==> first_year_attrition
  first-year attrition for people who [had a buddy](unknown) ==> first_year_attrition
  What share of joiners make it to their first birthday with us? ==> first_year_retention
  how's new hire retention holding up in Denver ==> first_year_retention
  What's 90-day attrition coming in at for Frontline Care? ==> ninety_day_attrition
  what percent of starters bolt within ninety days, {Rafael reckons it's tiny} ==> ninety_day_attrition
  what share of hires get past the 90 day mark
  Of the class of 2022, what share is still standing? ==> cohort_retention
  {Reunion drinks on Friday!} What percentage of our 2021 hires are still knocking around? ==> cohort_retention
  how much of the 2024 intake has since drifted off ==> cohort_attrition
  What portion of the people we took on in 2023 have melted away? ==> cohort_attrition
  How well is Finance hanging on to its people? ==> retention
  what's retention holding at in Dublin ==> retention
  Which office is the stickiest, going by retention? ==> retention
  {Marketing wants a nice stat for the careers page.} What did retention work out at for 2025? ==> retention
  what share of Engineering stuck it out through last year ==> retention
  retention by team, best to worst, {and be gentle} ==> retention
  Is Product keeping hold of staff better than Sales? ==> retention
  how's retention faring among [people with a mentor](unknown) ==> retention
  What's driving people out the door in Support? ==> exit_reasons
  what reasons are leavers trotting out this year ==> exit_reasons
  {I'm off for Yom Kippur on the 21st so asking early}: top reasons for leaving in Sales ==> exit_reasons
  What tops the list of reasons folks give for quitting? ==> exit_reasons
  why are Denver people packing their bags, {in broad strokes} ==> exit_reasons
  Rank the exit reasons for 2025, biggest culprit first. ==> exit_reasons
  what's sending our engineers packing, going by the exit reasons ==> exit_reasons
  exit reasons for [people who worked weekends](unknown) ==> exit_reasons
  How many vacancies is Engineering carrying? ==> open_positions
  how many open reqs are we sitting on ==> open_positions
  How many empty chairs is Sales trying to fill? ==> open_positions
  {Finance is threatening a freeze.} How many roles are live in Product right now? ==> open_positions
  what's the req load looking like by department ==> open_positions
  How many jobs have we got going in Dublin, {my cousin's asking}? ==> open_positions
  how many openings are still up for grabs in Marketing ==> open_positions
  Which team is nursing the most unfilled roles? ==> open_positions
  {We pay LinkedIn per job slot}, so how many openings are outstanding? ==> open_positions
  how many reqs has Support got in flight ==> open_positions
  open roles hanging around in Operations, {just the count} ==> open_positions
  How many vacancies are on our plate heading into autumn? ==> open_positions
  how many open reqs are [backfills](unknown) ==> open_positions
  How many vacancies are we carrying that [need security clearance](unknown)? ==> open_positions
  how many reqs got binned last quarter ==> cancelled_openings
  How many openings did we pull the plug on in 2025? ==> cancelled_openings
  {Budget season was brutal.} Which department scrapped the most vacancies? ==> cancelled_openings
  how many roles were axed before anyone was hired, {roughly} ==> cancelled_openings
  What's time to fill running at for Data Engineers? ==> time_to_fill
  how long are reqs sitting before we land someone ==> time_to_fill
  {I've promised Sales a new body by Christmas.} How long does Product usually take to fill a role? ==> time_to_fill
  Which department drags its heels most on filling jobs? ==> time_to_fill
  how many days does it take us to get a vacancy over the line ==> time_to_fill
  Is hiring in Dublin still moving at a snail's pace, in days to fill? ==> time_to_fill
  ttf by office, {recruiters are getting defensive} ==> time_to_fill
  How long does it take to plug a gap in Customer Support, {give or take}? ==> time_to_fill
  what's our turnaround on filling openings this year ==> time_to_fill
  How much time we are needing for close a vacancy in Finance? ==> time_to_fill
  has time to hire come down any since 2024 ==> time_to_fill
  which team is quickest off the mark at filling roles ==> time_to_fill
  time to fill for [confidential searches](unknown) ==> time_to_fill
  What's time to fill running at, by [recruiter's seniority](unknown)? ==> time_to_fill
  Where does the median time to fill sit for Sales? ==> median_time_to_fill
  {One search dragged on for a year and wrecks the mean}, so median days to hire please ==> median_time_to_fill
  How often do candidates bite when we make an offer? ==> offer_acceptance
  what's our hit rate on offers in Engineering ==> offer_acceptance
  What's offer acceptance hovering around, {now the market's turned}? ==> offer_acceptance
  {Got ghosted twice over the July 4th weekend.} What share of our offers stick? ==> offer_acceptance
  which source has the best strike rate on offers being accepted ==> offer_acceptance
  what are we batting on offer accepts this year ==> offer_acceptance
  Which office gets a yes to its offers most often? ==> offer_acceptance
  offer accept rate for agency candidates, {they charge enough} ==> offer_acceptance
  acceptance rate on offers [with a signing bonus](unknown) ==> offer_acceptance
  How many CVs landed on us in August? ==> applications
  how many applications did Marketing pull in last quarter ==> applications
  {The ATS charges by volume.} How many applicants came knocking in 2025? ==> applications
  How many people threw their hat in the ring for Product jobs this year? ==> applications
  are applications drying up, month on month ==> applications
  Which department draws the biggest crowd of applicants? ==> applications
  how many candidatures arrived by the careers site, {is for a slide} ==> applications
  how many applications came [with a cover letter](unknown) ==> applications
  How many applicants rolled in [from Ivy League schools](unknown)? ==> applications
  Where are our applicants pouring in from? ==> application_mix
  which source brings in the lion's share of applications ==> application_mix
  {Marketing wants credit for the careers site.} How does the applicant pie split by source? ==> application_mix
  Rank the channels by how many candidates they feed us. ==> application_mix
  what's the source mix shaping up like for Sales roles ==> application_mix
  Which source punches above its weight on conversion? ==> funnel_conversion
  do referrals actually pan out better than job boards ==> funnel_conversion
  where in the funnel are we bleeding candidates ==> funnel_conversion
  What share of applicants go the distance and get hired? ==> funnel_conversion
  {Agency contract is up at Easter.} How well do agency applicants convert? ==> funnel_conversion
  Pecking order of sources by conversion, please. ==> funnel_conversion
  which channel is the dud when it comes to turning applicants into hires ==> funnel_conversion
  walk me down the hiring funnel for Engineering, {I'm new to this} ==> funnel_conversion
  How does the funnel hold up for [career fair](unknown) candidates? ==> funnel_conversion
  How many new faces has Denver picked up this year? ==> hires
  how many did Sales snap up in Q2 ==> hires
  {I'm ordering welcome mugs}, how many joined in August? ==> hires
  How much fresh blood did Engineering bring in last year? ==> hires
  how many hires have we banked so far in 2026 ==> hires
  Which team went on the biggest hiring spree in 2025? ==> hires
  {Finance wants to reconcile background check invoices.} How many starters were there in July? ==> hires
  how many people did we get through the door last quarter, {all told} ==> hires
  How many joinees did Operations induct this year? ==> hires
  hires by month, {I want to see if December really is dead} ==> hires
  How many newcomers has Product bagged since March? ==> hires
  which office scooped up the most new starters ==> hires
  How many admissions of new employees we did in Dublin in 2025? ==> hires
  {Orientation room holds 30.} How many hires have we been landing each month? ==> hires
  what did our hiring haul come to in the first half ==> hires
  how many Recruiters did we recruit last year, {ironically} ==> hires
  What share of this year's hires are women, {for the diversity update}? ==> hires
  how many hires [needed relocation](unknown) last year ==> hires
  How many did we snap up [straight out of college](unknown)? ==> hires
  {Priya's curious}, how many new joiners were [poached from rivals](unknown) ==> hires
  How many old hands came back to the fold in 2025? ==> rehires
  how many boomerangs has Sales reeled back in ==> rehires
  {The alumni newsletter goes out at Halloween.} How many ex-employees did we take back this year? ==> rehires
  What slice of our hiring is people coming back for a second stint? ==> rehire_rate
  what's the rehire rate bumping along at ==> rehire_rate
  How much has Engineering ballooned since 2022, in percent? ==> headcount_growth
  which office is shooting up fastest in staff numbers ==> headcount_growth
  Has Marketing slimmed down or filled out this year? ==> headcount_growth
  {We're outgrowing the Austin kitchen.} What's Denver's growth rate been over twelve months? ==> headcount_growth
  what pace is headcount growing at, {for the investor letter} ==> headcount_growth
  Rank departments by how much they swelled in 2025. ==> headcount_growth
  has the workforce plateaued or are we still growing ==> headcount_growth
  By how many percent has Product grown, {the boss wants it exact}? ==> headcount_growth
  which of my teams has shrunk the hardest ==> headcount_growth
  headcount growth [from acquisitions](unknown) ==> headcount_growth
  Is Sales running hot or cold against the headcount plan? ==> headcount_vs_plan
  how far adrift of plan is Engineering on heads ==> headcount_vs_plan
  {Finance locks the forecast Friday.} Is Support carrying more people than planned? ==> headcount_vs_plan
  Which department has overshot its headcount budget the most? ==> headcount_vs_plan
  are we light or heavy vs the staffing plan ==> headcount_vs_plan
  How many heads shy of plan is Product, {if any}? ==> headcount_vs_plan
  hc vs plan, {one line, I'm boarding} ==> headcount_vs_plan
  how much headroom has Operations got left under its headcount plan ==> headcount_vs_plan
  Is Marketing keeping pace with its hiring plan? ==> headcount_vs_plan
  how are we tracking against the [stretch scenario](unknown) headcount plan ==> headcount_vs_plan
  Walk me from January's headcount to today's, {I can't make it tie out}. ==> headcount_bridge
  {Audit is in the building.} Comings and goings for Finance in 2025, opening to closing. ==> headcount_bridge
  knock together a headcount waterfall for Q2 ==> headcount_bridge
  what's the net swing in heads for Sales this year, with the ins and outs ==> headcount_bridge
  What did headcount average out at over 2025? ==> average_headcount
  {The insurer rates us on it}, what mean headcount did Dublin carry last year? ==> average_headcount
  avg number of employees for last yr, {its for the tax form} ==> average_headcount
  How many FTE is Marketing carrying? ==> fte
  what does Support boil down to in full-time equivalents ==> fte
  {Rent gets allocated on this}, FTE by office please ==> fte
  What's our FTE count resting at today? ==> fte
  {The vendor prices per FTE, not per head.} What are we at in FTEs? ==> fte
  how many [billable](unknown) FTEs are we carrying ==> fte
  How many have we actually got at their posts, not counting long leave? ==> active_headcount
  {I only pay for seats that get used}, so active headcount for Engineering ==> active_headcount
  what's active headcount standing at in Denver ==> active_headcount
  How many people are we down to long leave at the minute? ==> on_leave
  how many LOAs is Customer Support carrying ==> on_leave
  {I'm posting care packages before Hanukkah.} How many staff are out on extended leave? ==> on_leave
  which department has the most people sidelined on leave of absence ==> on_leave
  How much PTO is Engineering sitting on? ==> unused_leave
  how many days of hols has Dublin got stashed away between them ==> unused_leave
  {Christmas is going to be a stampede.} How much untaken leave is piled up in Support? ==> unused_leave
  Which department is hoarding the most vacation in total? ==> unused_leave
  how big is the mountain of unused leave across the company ==> unused_leave
  total banked PTO by office, {Finance is twitchy about year end} ==> unused_leave
  How much holiday is Sales as a whole carrying unspent? ==> unused_leave
  how many leave days are lying idle in Operations overall ==> unused_leave
  how much unused leave is held by [people about to retire](unknown) ==> unused_leave
  How many days is the average person in Finance sitting on? ==> unused_leave_per_person
  what's the typical PTO pot per head in Product ==> unused_leave_per_person
  {Nobody seems to take a break around here.} Average leave balance by team? ==> unused_leave_per_person
  which office squirrels away the most vacation per person ==> unused_leave_per_person
  What PTO liability are we carrying on the books? ==> unused_leave_value
  what's all that banked vacation worth in dollars ==> unused_leave_value
  {Month-end close is on me this time.} What does the holiday accrual stand at for Dublin? ==> unused_leave_value
  How much are we on the hook for in untaken leave? ==> unused_leave_value
  put a dollar figure on Engineering's unused PTO, {I'm sitting down} ==> unused_leave_value
  which department's leave liability is the heftiest ==> unused_leave_value
  How much vacation did Sales burn through over the summer? ==> leave_taken
  how many days of PTO got used up company-wide in July ==> leave_taken
  {The place was a ghost town around Easter.} Total leave taken in April? ==> leave_taken
  Which department has eaten through the most holiday this year? ==> leave_taken
  total time off taken by month, {planning cover for next year} ==> leave_taken
  how much leave was taken [on Fridays](unknown) ==> leave_taken
  How many days off does the average engineer actually get round to taking? ==> leave_taken_per_person
  {Wellbeing week is coming up}, leave taken per head by office ==> leave_taken_per_person
  which team unplugs the least, by average PTO taken ==> leave_taken_per_person
  What's sickness absence running at in Frontline Care? ==> absence_rate
  is absenteeism creeping up in Denver ==> absence_rate
  {Half of Finance has the lurgy.} What's the company absence rate this year? ==> absence_rate
  Which office fares worst on its sick rate? ==> absence_rate
  How high is the sickness quota in Operations, {the works council will ask}? ==> absence_rate
  what percent of working time goes down the drain to illness ==> absence_rate
  absence rate [due to stress](unknown), {for the wellbeing group} ==> absence_rate
  How many days did sickness rob us of in 2025? ==> sick_days
  total sick days Support clocked up last quarter ==> sick_days
  {Flu season is nearly on us.} How many working days went to illness last January? ==> sick_days
  how many sick days does a typical head in Sales run up ==> sick_days_per_person
  sick days per employee by office, {no names obviously} ==> sick_days_per_person
  What are we shelling out on salaries in Product? ==> total_pay
  what wage bill is Dublin carrying ==> total_pay
  {Sales is asking for ten more heads.} What does Marketing's payroll run to a year? ==> total_pay
  Which department eats the biggest chunk of the salary bill? ==> total_pay
  how much does my org set us back in base pay ==> total_pay
  What's the whole payroll weighing in at, {to the nearest million is fine}? ==> total_pay
  what do we fork out in base salaries for Denver altogether ==> total_pay
  How big is the salary mass of Operations? ==> total_pay
  total payroll [including employer taxes](unknown) ==> total_pay
  What's a Data Engineer pulling down on average? ==> average_pay
  what are Accountants on here, on average ==> average_pay
  {I'm pitching for budget after the holidays.} What's the going average salary in Customer Support? ==> average_pay
  Which office commands the fattest average salary? ==> average_pay
  how many grand does the average Recruiter make ==> average_pay
  What does mean pay work out to by level, {rounded is fine}? ==> average_pay
  where does average comp sit for Mobile Apps ==> average_pay
  Rank the departments by what they rake in on average. ==> average_pay
  What salary are Support Engineers drawing on an average? ==> average_pay
  avg base in NY, {rent there is insane} ==> average_pay
  has average pay in Finance budged since 2023 ==> average_pay
  which team brings up the rear on average salary ==> average_pay
  What are Account Executives pulling in on average [with commission](unknown)? ==> average_pay
  average salary [after tax](unknown) in Dublin ==> average_pay
  where does average pay sit for [PhD holders](unknown) ==> average_pay
  Where does the median salary fall in Operations? ==> median_pay
  what's the middle-of-the-pack salary for UX Designers ==> median_pay
  {Engineering always skews things.} What's median pay coming out at in Marketing? ==> median_pay
  median comp by office, {strictly between us} ==> median_pay
  What does a bog-standard Support Specialist earn, median I mean? ==> median_pay
  which department tops the table for median pay ==> median_pay
  median salary [adjusted for cost of living](unknown) by office ==> median_pay
  What's the gender pay gap standing at? ==> pay_gap
  how wide is the gulf between men's and women's pay in Sales ==> pay_gap
  {International Women's Day panel wants a number.} Has the pay gap narrowed since 2023? ==> pay_gap
  Which department has the most glaring gender pay gap? ==> pay_gap
  by how much do women trail men on pay in Dublin, {honest answer} ==> pay_gap
  what's the [disability](unknown) pay gap running at ==> pay_gap
  What's the median gender pay gap coming to, {the Irish filing is due in November}? ==> median_pay_gap
  median wage gap by office, {however grim} ==> median_pay_gap
  How do men and women shake out across the pay quartiles? ==> pay_quartiles
  {Legal is drafting the narrative}, can you rustle up the pay quartiles for Dublin ==> pay_quartiles
  What compa-ratio is Engineering running at? ==> compa_ratio
  are Support folks sitting above or below band midpoint ==> compa_ratio
  {Merit cycle kicks off after New Year.} Which team lags furthest behind midpoint? ==> compa_ratio
  where's Denver perched against the middle of the band ==> compa_ratio
  compa by level, {comp committee pre-read} ==> compa_ratio
  Is Finance being short-changed relative to its pay bands? ==> compa_ratio
  compa-ratio for [flight risks](unknown) ==> compa_ratio
  How long has the average person in Finance been kicking around? ==> tenure
  how many years has Operations got on the clock, on average ==> tenure
  {We're designing long-service pins.} What's average tenure sitting at? ==> tenure
  Which team is the greenest, by average length of service? ==> tenure
  which office is the most long in the tooth, tenure-wise ==> tenure
  What's the average innings of our current Sales staff? ==> tenure
  What is the medium antiquity in company of people in Product? ==> tenure
  average tenure in Dublin, {I feel ancient} ==> tenure
  how much mileage does the average engineer have with us ==> tenure
  What's the average vintage of employees in Support, in years of service? ==> tenure
  average tenure of [union members](unknown), {just wondering} ==> tenure
  Where does median tenure land for Marketing? ==> median_tenure
  {A few lifers in Finance distort everything}, median years of service by department ==> median_tenure
  How many got bumped up a grade in Sales last year? ==> promotions
  how many promotions did Engineering dish out in the spring ==> promotions
  {I'm buying a bottle of fizz for each}, how many were promoted in Dublin this year? ==> promotions
  Which team handed out the most promos in 2025? ==> promotions
  how many moved up a rung in Operations, {not that I'm bitter} ==> promotions
  How many people earned their stripes and got promoted in Q1? ==> promotions
  how many promotions went through for women last year ==> promotions
  how many promotions were [off-cycle](unknown) ==> promotions
  How many got bumped up [without a raise](unknown)? ==> promotions
  What's the promotion rate running at in Customer Support? ==> promotion_rate
  what are the odds of moving up in Product, going on last year's rate ==> promotion_rate
  Which department is stingiest with promotions, as a percent of its people? ==> promotion_rate
  {Sales says Engineering gets all the love.} Promotion rate by department for 2025? ==> promotion_rate
  do remote folks climb the ladder at the same rate ==> promotion_rate
  what share of Denver got the nod for promotion ==> promotion_rate
  promo rate by gender, {the ERG is meeting Thursday} ==> promotion_rate
  promotion rate for [people back from maternity](unknown) ==> promotion_rate
  How many people hopped teams last year? ==> internal_moves
  how many internal transfers did Product soak up in 2025 ==> internal_moves
  {Desk moves are driving Facilities mad.} How many sideways moves were there in Q2? ==> internal_moves
  how many transfers were [secondments](unknown) ==> internal_moves
  How many people crossed over to a different department this year?
  how many swapped departments in 2024, {for the careers fair talk}
  What's internal mobility ticking over at? ==> internal_mobility
  what percent of staff play musical chairs between teams each year ==> internal_mobility
  {We preach growing from within.} Which department leads on mobility rate? ==> internal_mobility
  How's the mood in Denver, going by the survey? ==> engagement
  what's engagement sitting at in Technical Escalations ==> engagement
  Which team is the most down in the dumps on engagement? ==> engagement
  {Everyone's just back from summer hols.} Where did morale come out in the last survey? ==> engagement
  has engagement taken a knock in Sales since 2024 ==> engagement
  Which office is the cheeriest, score-wise? ==> engagement
  take the temperature of Product for me, engagement score ==> engagement
  How is the climate survey result in Operations, {I hear bad things}? ==> engagement
  Top five teams for engagement, {I want to steal their ideas}. ==> engagement
  are remote people any happier than the rest, {my hunch is yes} ==> engagement
  did engagement bounce back in Cloud Infrastructure ==> engagement
  Which department is propping up the bottom of the engagement table? ==> engagement
  {HR keeps saying we're fine.} What's my org scoring on engagement? ==> engagement
  engagement among [people who hot-desk](unknown) ==> engagement
  what did we score on the [work-life balance question](unknown) in the engagement survey ==> engagement
  What are ratings averaging out at in Finance? ==> average_rating
  which department marks its people most generously at review time ==> average_rating
  {Calibration is the Monday after Thanksgiving.} Average rating by team, please. ==> average_rating
  are review scores drifting upward over the years ==> average_rating
  How did Support fare in the last round of appraisals, on average? ==> average_rating
  mean perf score by level, {I smell grade inflation} ==> average_rating
  Which office comes out on top for performance ratings? ==> average_rating
  average rating of [people who did the leadership course](unknown) ==> average_rating
  How many PIPs is Sales carrying right now? ==> on_improvement_plan
  how many improvement plans have we got on the go ==> on_improvement_plan
  {Employee Relations is stretched thin.} How many live PIPs by department? ==> on_improvement_plan
  How many reports is the average manager juggling? ==> span_of_control
  what span are Engineering managers running at ==> span_of_control
  Which department's managers are spread thinnest, by direct reports? ==> span_of_control
  {The consultants say eight is ideal.} Where does our span of control sit? ==> span_of_control
  how many people does a boss in Support have on their plate on average ==> span_of_control
  too many chiefs in Marketing? what's the staff to manager ratio ==> span_of_control
  avg directs per mgr by office, {org design thing} ==> span_of_control
  How many rungs are there between the top and the shop floor? ==> layer_depth
  how many layers is Sales stacked into ==> layer_depth
  {Sign-offs take forever in Finance.} Which department has the tallest hierarchy? ==> layer_depth
  how many tiers of management is Product lugging around ==> layer_depth
  How many people wear a manager's hat in Engineering? ==> managers
  how many bosses is Customer Support carrying ==> managers
  {360 tool is licensed per manager}, how many have we got company-wide ==> managers
  what share of our people managers are women, {for the annual report} ==> managers
  how many managers [have done the bias training](unknown) ==> managers
  How many people have hopped on the dental plan? ==> benefit_enrolment
  {Open enrollment packs need printing.} How many are on the medical plan today? ==> benefit_enrolment
  how many in Austin are paying into the 401k, {the provider wants a count} ==> benefit_enrolment
  how many have vision cover in place in Sales ==> benefit_enrolment
  how many on the medical plan [cover a spouse](unknown) ==> benefit_enrolment
  What's 401(k) take-up running at? ==> benefit_enrolment_rate
  what share of Support has bothered to sign up for dental ==> benefit_enrolment_rate
  Which benefit is the biggest flop by participation rate? ==> benefit_enrolment_rate
  {The broker's in on Tuesday}, where's medical uptake sitting by office ==> benefit_enrolment_rate
  What chunk of the company works remotely? ==> headcount
  women make up what share of Engineering these days ==> headcount
  How much of our workforce does Sales account for, in percent? ==> headcount
  what's the male to female split looking like in Dublin, {roughly speaking} ==> headcount
  {The flexible working group asked me}, what proportion of staff are part-time? ==> headcount
  one in how many of us is a contractor ==> headcount
  What percentage of Product hangs its hat in New York? ==> headcount
  how heavily does Operations lean on contractors, as a share of its people ==> headcount
  Which office is the big beast, by number of staff? ==> headcount
  stack rank the teams by size, {smallest first if you can} ==> headcount
  which department is the runt of the litter headcount-wise ==> headcount
  How does the workforce carve up by level, {pyramid or diamond}? ==> headcount
  what share of us are hybrid, {Facilities is rethinking the floors} ==> headcount
  Which team has the thinnest share of women? ==> headcount
  how does Finance skew by age band ==> headcount
  what percent of Support [speaks Spanish](unknown) ==> headcount
  What share of Engineering is [neurodivergent](unknown), {for the inclusion deck}? ==> headcount
  what proportion of staff are [veterans of the armed forces](unknown) ==> headcount
  What's [overtime](unknown) running at in Support? ==> none
  how much are we splashing on [team lunches](unknown), {out of interest} ==> none
  {Finance asked.} Where's [cost per hire](unknown) sitting? ==> none
  Which team is top of the league for [sales quota attainment](unknown)? ==> none
  what's [badge-in attendance](unknown) hovering at in Austin ==> none
  how many [training hours](unknown) has Product clocked up ==> none
  What's our [Glassdoor score](unknown) standing at, {dare I ask}? ==> none
  rank the offices by [carbon footprint](unknown) per head ==> none
  how much [unvested equity](unknown) is Engineering sitting on ==> none
  {Christmas party planning}: what was last year's [turnout](unknown) rate ==> none
  what's [succession coverage](unknown) looking like for senior roles ==> none
  Which source gives the best [quality of hire](unknown)? ==> none
  Are we filling the bath faster than it drains? Hires against exits this year, please.
  {For the offsite in Denver} I need headcount and attrition for Product on one page
  what are Sales running at on turnover and time to fill
  joiners and leavers by month, {payroll reconciliation again}
  Where do engagement and attrition stand for Dublin, {I fly out Monday}?
  how many heads and how many open reqs is Marketing carrying
  {My counterpart in Sales had hers ready, annoyingly.} What's Operations' turnover this year? ==> attrition
  {I sit in Finance but look after Product's budget.} How many people has Product got? ==> headcount
  {Before everyone vanishes for Thanksgiving}, how many roles are open in Engineering? ==> open_positions
  {Customer Support threw a lovely leaving do yesterday and it got me thinking.} How many have left the company this year? ==> exits
  {I was off on Memorial Day and missed the readout.} What was engagement in Marketing? ==> engagement
  What's average pay in Operations? {Someone from Engineering made a snide remark.} ==> average_pay
  {Just moved over from Marketing}, how big is Demand Generation nowadays ==> headcount
  {Legal and Finance both want it before the long weekend.} Dismissals in Q2? ==> involuntary_exits
  {Juneteenth pushed our meeting back and I never caught up.} How many did we hire in the second quarter? ==> hires
  time to fill in Support pls, {HR quoted me something I don't believe} ==> time_to_fill
  {I'm covering for Sofia while she's on vacation.} What's the offer acceptance rate this year? ==> offer_acceptance
  {Our Dublin colleagues are out for the October bank holiday when this is due.} Give me Austin's headcount. ==> headcount
  {Product had a reorg, Sales had a reorg, who hasn't.} How many layers does Operations have? ==> layer_depth
  How many promotions in Finance last year? {I'm writing the Christmas message.} ==> promotions
  {Ferragosto is finished and I am again at the desk.} How many persons have resigned in August? ==> voluntary_exits
  {After Carnival I need to present this to Finance}, what is the turnover of Support? ==> attrition
  {Because of Holi our India vendor is closed, so I am doing it myself.} Please share department-wise headcount. ==> headcount
  {The colleague from Controlling is ill.} How many FTE has the Marketing? ==> fte
  {Black Friday always flattens us.} How many people has Frontline Care got to throw at it? ==> headcount
  {Engineering did this for their hackathon and it went down well.} What's the average tenure in Sales? ==> tenure
  {My expense claim can wait}, what I need now is the attrition in Denver ==> attrition
  {I approved three leave requests this morning and wondered}, how much unused PTO does my org have in total? ==> unused_leave
  {The travel policy says I need a number for the venue.} How many people in Enterprise Accounts? ==> headcount
  {Marcus is working from Portugal so I've inherited his slide.} Hires by quarter for 2025? ==> hires
  {Had a ticket open about this for a week.} What's the headcount in Business Systems? ==> headcount
  {Not asking about anyone's payslip}, just the median salary across Support ==> median_pay
  {I start parental leave on 2 November and want the handover tidy.} Open reqs by team? ==> open_positions
  {My laptop died and took the spreadsheet with it.} What was 2025's retention? ==> retention
  {Payday's Tuesday and Finance is buried}, so can you get me the wage bill for Product? ==> total_pay
  {Operations got a shout-out at the all-hands.} Which department actually has the best engagement? ==> engagement
  What's Denver's absence rate? {New York's office manager was bragging about theirs.} ==> absence_rate
  {New Year's resolution was to know my numbers, a bit late.} What's my team's turnover? ==> attrition
  {Customer conference is Monday and I'm on the booth.} How many employees should I say we have? ==> headcount
  {A journalist emailed Marketing.} What's our gender pay gap? ==> pay_gap
  how many did Sales hire this year, {Support thinks they nicked all the good ones} ==> hires
  {It's Eid next time this report is due so I'm getting ahead.} Exits by department, year to date. ==> exits
  {I used to be in Human Resources, so humour me}: what's the compa-ratio in Engineering? ==> compa_ratio
  {Finance and I disagree by eleven people.} What was headcount on 30 June? ==> headcount
  {School holidays wrecked my August.} How many applications came in during August? ==> applications
  {The Sales VP cornered me at the Fourth of July barbecue.} What's our time to fill overall? ==> time_to_fill
  {Tomas asked during his 1:1 and I waffled.} What's the promotion rate in Engineering? ==> promotion_rate
  {We shut between Christmas and New Year, so this is my last chance.} PTO liability by department? ==> unused_leave_value
  {Benefits fair is in the Denver lobby next week.} What percent of the company has dental? ==> benefit_enrolment_rate
  {On the train, patchy signal.} Q2 attrition? ==> attrition
  {Workplace Services is redoing the floor plan over Easter.} How many people does Finance have in Austin? ==> headcount
  {Jonas says Support is a skeleton crew.} Is Customer Support under its headcount plan? ==> headcount_vs_plan
  {Product's offsite had a quiz question on this.} Which office is the largest? ==> headcount
  How many people left Marketing in 2025? {Sales will want theirs later, but not now.} ==> exits
  {I've a skip-level with Adaeze after my holiday.} Engagement for Core Services? ==> engagement
  {Someone in Operations reckons it's the commute.} What reasons do leavers actually give? ==> exit_reasons
  {Oktoberfest table must be reserved until Friday.} How many people has the team Corporate Planning? ==> headcount
  {Veterans Day post is being drafted by Marketing.} What's our total headcount? ==> headcount
  {Between the audit and my kid's half term I've lost the plot.} How many managers are in Finance? ==> managers
  {Engineering's numbers I already have.} What's span of control in Support? ==> span_of_control
  {Our Boxing Day rota is a nightmare every year.} How many people are in Technical Escalations? ==> headcount
  {Was chatting to a mate in Product over lunch}, do we really hire more in January? Hires by month ==> hires
  {The remote work policy is up for review}, what's attrition by work mode ==> attrition
  {No, I don't want to book anything}, I want total leave taken in Sales in August ==> leave_taken
  {Finance is doing a Lunar New Year lunch and invited us.} How many are we in People Services? ==> headcount
  {Recruiting got an award, apparently.} What's the funnel looking like for this year? ==> funnel_conversion
  Headcount for Mobile Apps, {test phones don't buy themselves}. ==> headcount
  Turnover in Sales last year, {and yes I know it's bad}. ==> attrition
  hires in Q1, {sorry if I've asked before} ==> hires
  Average tenure by office, {whenever you get a sec}. ==> tenure
  open roles in Finance, {fingers crossed it's zero} ==> open_positions
  Engagement for Dublin, {God help us}. ==> engagement
  exits last month, {coffee hasn't kicked in} ==> exits
  Median pay in Product, {asking for a friend}. ==> median_pay
  What's our retention, {in plain English}? ==> retention
  how many people in Denver, {off the top of your head} ==> headcount
  Time to fill this year, {the short version}. ==> time_to_fill
  promotions by department, {I have a bet riding on it} ==> promotions
  Offer acceptance for Sales, {good or bad}. ==> offer_acceptance
  quit rate in Austin, {then I'll leave you in peace} ==> voluntary_attrition
  What's the wage bill, {scary as it is}? ==> total_pay
  span of control in Operations, {my slides are due at noon} ==> span_of_control
  How many starters in June, {my memory's like a sieve}? ==> hires
  absence rate by dept, {usual monthly chore} ==> absence_rate
  Attrition by level, {hot off the press if possible}. ==> attrition
  how many contractors in Engineering, {Procurement's breathing down my neck} ==> headcount
  Exit reasons for 2025, {no spin}. ==> exit_reasons
  FTE in Support, {back of an envelope is fine} ==> fte
  What's Finance's headcount, {seeing as I'm here}? ==> headcount
  average rating in Sales, {for my sins} ==> average_rating
  applications by source, {the agency is taking me to lunch} ==> application_mix
  How many resigned in July, {rumour mill's going mad}? ==> voluntary_exits
  pay gap for Dublin, {better I hear it from you} ==> pay_gap
  how many vacancies overall, {last question I promise} ==> open_positions
  Headcount versus plan, {rip the plaster off}. ==> headcount_vs_plan
  Growth in headcount since 2021, {for a bit of nostalgia}. ==> headcount_growth
  turnover in my org, {hit me} ==> attrition
  How many people on long leave, {numbers only of course}? ==> on_leave
  new hires by office this year, {so I know where to ship the mugs} ==> hires
  Tenure in Human Resources, {cobbler's children and all that}. ==> tenure
  How many staff in New York, {the fire marshal's waiting}? ==> headcount
  attrition for 2023, {ancient history I know} ==> attrition
  How many managers in Sales, {too many if you ask me}? ==> managers
  engagement by tenure band, {testing a pet theory} ==> engagement
  Leavers by quarter, {something I can paste in an email}. ==> exits
  avg salary in Denver, {dont need decimals} ==> average_pay
  Headcount in Austin, [badge holders only](unknown). ==> headcount
  Turnover in Sales last year, [field reps only](unknown). ==> attrition
  hires in Q1, [the ones who passed probation](unknown) ==> hires
  Average tenure by office, [counting previous employers](unknown). ==> tenure
  open roles in Finance, [those posted externally](unknown) ==> open_positions
  Engagement for Dublin, [carers especially](unknown). ==> engagement
  exits last month, [with severance](unknown) ==> exits
  Median pay in Product, [stock included](unknown). ==> median_pay
  What's our retention, [weighted by revenue](unknown)? ==> retention
  promotions by department, [self-nominated ones](unknown) ==> promotions
  Attrition by month, [seasonally adjusted](unknown). ==> attrition
  how many people in Denver, [cyclists only](unknown) ==> headcount
  {Sales wants it by Labor Day.} How many engineers [hold a patent](unknown)? ==> headcount
  {I'm ordering gifts for Mother's Day}, how many [mothers](unknown) work here ==> headcount
  {Finance is redoing the model}, headcount by [legal entity](unknown) please ==> headcount
  {Ramadan catering is being planned.} How many staff in Dublin [are fasting](unknown)? ==> headcount
  {Support is rewriting its rota.} What's the absence rate on the [weekend shift](unknown)? ==> absence_rate
  rank the [sales territories](unknown) by turnover, {worst first} ==> attrition
  Which [scrum squad](unknown) is carrying the most vacancies? ==> open_positions
  which [university](unknown) has fed us the most hires ==> hires
  Which [project](unknown) is soaking up the most heads? ==> headcount
  what's engagement running at in the [Berlin](unknown) office, {I'm visiting} ==> engagement
  How many people is [Procurement](unknown) carrying? ==> headcount
  how many leavers [sat an exit interview](unknown), {be honest} ==> exits
  What's time to fill sitting at for [bilingual](unknown) roles? ==> time_to_fill
  what share of offers get accepted [after haggling](unknown) ==> offer_acceptance
  {Desk audit next week.} How many in Austin [have a standing desk](unknown)? ==> headcount
  how much PTO are [new parents](unknown) sitting on ==> unused_leave
  What will attrition be running at [next year](unknown)? ==> attrition
  how many heads are [on the bench](unknown) in Engineering ==> headcount
  How many staff [carry a company credit card](unknown)? ==> headcount
  how many people are [running the marathon](unknown), {I'm ordering vests} ==> headcount
  how many managers are [sitting on the safety committee](unknown) ==> managers
  How many in Support [carry a pager](unknown)? ==> headcount
  average pay for those [holding a CPA](unknown) in Finance ==> average_pay
  What's Sales carrying in the way of headcount? ==> headcount
  What sort of turnover are we living with in Denver? ==> attrition
  what's Engineering nudging now, in headcount ==> headcount
  How many openings is Talent Acquisition wrestling with for its own team? ==> open_positions
  what did Marketing's attrition top out at, by year ==> attrition
  Where did engagement bottom out, year by year? ==> engagement
  What does headcount stand at as of this morning? ==> headcount
  what's the state of play on open roles in Product ==> open_positions
  What are we staring at for Q3 exits so far? ==> exits
  how's Dublin getting on with retention ==> retention
  What's the story with turnover in Channel Partners? ==> attrition
  what's the craic with hiring numbers in Dublin this year ==> hires
  Where are we netting out on voluntary attrition? ==> voluntary_attrition
  what does the scoreboard say on promotions this year ==> promotions
  Can you dig out what Support's median pay comes to? ==> median_pay
  fish out last year's leaver count for Finance ==> exits
  whip up headcount by team for me ==> headcount
  Could you eyeball attrition for Web Applications? ==> attrition
  gimme a pulse on time to fill in Sales ==> time_to_fill
  Ping me the latest read on engagement in Austin. ==> engagement
  how many people is Test Automation getting by with ==> headcount
  What's Operations packing in terms of managers? ==> managers
  what kind of tenure is Design Systems sporting ==> tenure
  How much turnover has Enterprise Accounts had to stomach this year? ==> attrition
  How many hires did Support manage to squeeze in before July? ==> hires
  what's the tab for base salaries in New York ==> total_pay
  Is our offer acceptance holding steady or sliding? ==> offer_acceptance
  has absence gone through the roof this year or what ==> absence_rate
  Did hiring fall off a cliff in 2023? Show hires by year. ==> hires
  is morale in the gutter in Frontline Care ==> engagement
  Are vacancies piling up in Engineering? ==> open_positions
  are resignations snowballing in Sales ==> voluntary_exits
  Has the needle moved on the gender pay gap? ==> pay_gap
  how is turnover shaping up in Roadmap Strategy so far ==> attrition
  what's the lay of the land on headcount across the sites ==> headcount
  How deep is our bench in Data Platform, in number of people? ==> headcount
  how many pairs of hands does Workplace Services have ==> headcount
  How many boots on the ground in New York? ==> headcount
  how many bums on seats have we in Dublin ==> headcount
  What's the manpower position in Operations as on today? ==> headcount
  How is the situation of the open vacancies in Sales, how many they are? ==> open_positions
  On which level lies the average salary in Denver? ==> average_pay
  How it is going the retention in Marketing this year? ==> retention
  In how much closed the turnover of 2025? ==> attrition
  Please do the needful and share exits count of last month. ==> exits
  To how much amounts the payroll of Customer Support? ==> total_pay
  How many people gave their resignation in Denver, {more or less}? ==> voluntary_exits
  where do we stand with the headcount plan, {I have only two minutes} ==> headcount_vs_plan
  whats attriton runing at in eng ==> attrition
  how mny heads we carying in suport ==> headcount
  hw many open roles r we sittin on in sales ==> open_positions
  wats engagment lookin like for dublin lol ==> engagement
  how much pto is finance sittign on ==> unused_leave
  turnovr by team worst frist ==> attrition
  {ordring cake} how many ppl in brand studio ==> headcount
  Topline churn, Sales, LTM. {Board on Thursday.} ==> attrition
  Eng HC, where'd we land Q2? ==> headcount
  Run-rate attrition, annualized, by org. {Need it in ten.} ==> annualised_attrition
  Bottom line on regretted churn? ==> regretted_attrition
  double-click on Support exits by reason, {pre-read for Rafael} ==> exit_reasons
  Spans by dept, {CEO's on a delayering kick}. ==> span_of_control
  Which office is streets ahead on retention? ==> retention
  which team is the poster child for low turnover ==> attrition
  Name and shame: slowest department at filling roles. ==> time_to_fill
  Which site leads the pack in hires this year? ==> hires
  podium of the teams with highest engagement ==> engagement
  Make me a classification of the offices by average salary. ==> average_pay
  which source is pulling its weight best on conversion ==> funnel_conversion
  Which source trails the field for application volume? ==> applications
  Bottom three teams by promotion rate, {we're meant to be fixing this}. ==> promotion_rate
  which department gets the gold star for offer acceptance ==> offer_acceptance
  Who's winning on headcount growth, Austin or Denver? ==> headcount_growth
  which office is the problem child for sickness absence ==> absence_rate
  Sort my teams from leakiest to tightest on attrition. ==> attrition
  which team sticks out like a sore thumb on first-year attrition ==> first_year_attrition
  Top ten job titles by headcount, {for the licence true-up}. ==> headcount
  which level is taking the biggest hit on turnover ==> attrition
  Where do referrals rank among our sources for conversion? ==> funnel_conversion
  Which of the four offices is heaviest on managers? ==> managers
  which team's the flattest, by layers ==> layer_depth
  Is it Sales or Support that takes the biscuit for resignations? ==> voluntary_exits
  Which department is flush with the most open reqs? ==> open_positions
  leaderboard of teams by average tenure ==> tenure
  What cut of applications do referrals make up? ==> application_mix
  how big a piece of the applicant pool comes off job boards ==> application_mix
  Out of every hundred staff, how many do we lose a year? ==> attrition
  out of ten offers how many get a yes ==> offer_acceptance
  What portion of last year's exits does Sales own? ==> exits
  what percentage of leavers blamed compensation ==> exit_reasons
  Engineering swallows what percent of total payroll? ==> total_pay
  what fraction of open roles belong to Product ==> open_positions
  Is it true a fifth of Support turned over last year? ==> attrition
  are women even a third of Sales ==> headcount
  What proportion of promotions went Engineering's way in 2025? ==> promotions
  How much of this year's hiring landed in Dublin, percentage-wise? ==> hires
  what percent of us are out on long leave, {roughly speaking} ==> on_leave
  {Slack's bill jumped 12%.} Has headcount really grown that much in a year? ==> headcount_growth
  {We're getting everyone a ticket for the panto}, so what's the Dublin total, staff-wise? ==> headcount
  How many licences would cover all of Human Resources, one per person? ==> headcount
  how many desks would it take to seat everyone in Denver ==> headcount
  I need one water bottle per employee in New York, so how many employees is that? ==> headcount
  How many people should I cater for if all of Product turns up? ==> headcount
  how many calendars do I order so each person in Operations gets one ==> headcount
  What number of staff do I put on the Austin evacuation plan? ==> headcount
  {The survey vendor has tiers at 2,500 and 5,000.} Where does our headcount fall? ==> headcount
  {Compliance training is billed by the learner.} How many employees and contractors, split by type? ==> headcount
  {Gym is offering a corporate rate}, how many staff could I tell them we have in Denver ==> headcount
  how many people am I budgeting for in my org ==> headcount
  {Monitors are $220 a pop} and I'm kitting out Data Platform. How many people? ==> headcount
  {Printer lease depends on it.} Staff numbers for each office, ta. ==> headcount
  {Pumpkins for Halloween, don't ask.} How many in Marketing in Denver? ==> headcount
  how many Support Specialists need covering, in total, {Zendesk quote is pending} ==> headcount
  How many Accountants do we have on strength? {Renewing their professional subs.} ==> headcount
  {Sizing the guest wifi for the summit}, how many people in Sales and Marketing together ==> headcount
  {The photographer does 40 headshots a day.} How many folks in the New York office? ==> headcount
  {Name plates for the newbies}: how many have joined Finance since June? ==> hires
  {I need to order leaving gifts for next year.} How many left in 2025, as a guide? ==> exits
  How many people is Demand Generation made up of? ==> headcount
  what does the Denver contingent number ==> headcount
  {Umbrellas with the new logo, heaven knows why.} How strong is the Dublin crew? ==> headcount
  How many employees are we currently blessed with? ==> headcount
  how many engineers have we amassed in Austin ==> headcount
  {Password manager quote expires Friday.} What's our staff count, all in? ==> headcount
  How many people does it take to run Finance these days? ==> headcount
  what has headcount swollen to in Web Applications ==> headcount
  What's Marketing been whittled down to, in people? ==> headcount
  {Bowling lanes take six each.} How many are in Brand Studio? ==> headcount
  how many folks does Garrett's org add up to ==> headcount
  {We're subsidising transit passes}, what's the New York population? ==> headcount
  how many on the team sheet for Mid-Market ==> headcount
  {I've been lumbered with the summer picnic.} Numbers for Austin, staff only? ==> headcount
  How many UX Designers does Product keep on the books? ==> headcount
  {Tender document, question 14.} How many people do we employ? ==> headcount
  How many troops has Rafael got in Customer Support? ==> headcount
  {Eye test vouchers}: how many staff in each department ==> headcount
  how many did we have aboard at the tail end of 2023 ==> headcount
  What's the remote brigade up to now, in numbers? ==> headcount
  {Chocolate eggs for Easter, I'm told it's tradition.} How many people in Operations in Dublin? ==> headcount
  how many level 4s are we carrying in Sales ==> headcount
  {E-learning seats are sold in blocks of 100.} How many full-timers have we? ==> headcount
  How many people make up the Finance function, top to bottom? ==> headcount
  {Our ISO auditor samples by site.} Employees per location, please. ==> headcount
  how many people are dotted around each office ==> headcount
  {Advent calendars!} how many ppl in my team ==> headcount
  What's the grand total of Support Engineers, {I'm buying second screens}? ==> headcount
  how many staff are [left-handed](unknown), {I'm ordering mice} ==> headcount
  {Catering again.} How many in Austin [have a nut allergy](unknown)? ==> headcount
  how many people [come in on Tuesdays](unknown) in Denver ==> headcount
  How many engineers [actually log in to Jira](unknown)? {Trimming licences.} ==> headcount
  What's staff turnover bubbling along at in Human Resources? ==> attrition
  how badly is New York leaking people, as a rate ==> attrition
  Has attrition settled down in Data Platform? ==> attrition
  what did churn get up to at its worst in 2024 ==> attrition
  What turnover figure should I be quoting for Support? ==> attrition
  is Finance's attrition anything to write home about ==> attrition
  {Sales blames the comp plan, Marketing blames Sales.} What's company turnover over the past year? ==> attrition
  What's attrition like down in Austin? ==> attrition
  how's the churn over in Operations treating us ==> attrition
  What did turnover wind up being for 2023, {for old times' sake}? ==> attrition
  does attrition run hotter among remote staff ==> attrition
  What rate are Account Executives cycling out at? ==> attrition
  Turnover among part-timers, {if that's not too fiddly}. ==> attrition
  what's attrition doing lately ==> attrition
  What are we averaging for turnover each quarter? ==> attrition
  what's turnover like for [people whose manager changed](unknown) ==> attrition
  attrition in Sales, [President's Club winners](unknown) specifically ==> attrition
  How many goodbyes did Engineering say in Q2? ==> exits
  how many people slipped away from Product last year ==> exits
  {Badge returns don't add up.} What's the leaver tally for New York since April? ==> exits
  how many exits has Support had to absorb this year ==> exits
  how many names dropped off the roster in June ==> exits
  Which office took the heaviest losses in 2025, by number of leavers? ==> exits
  how many leavers [went to start their own company](unknown) ==> exits
  How many resignation letters hit managers' desks in Q1? ==> voluntary_exits
  how many peaced out of Marketing on their own this year ==> voluntary_exits
  {January blues are real.} How many chucked it in last January? ==> voluntary_exits
  how many quits has Mid-Market run up ==> voluntary_exits
  What's the resignation rate simmering at in Dublin? ==> voluntary_attrition
  Is voluntary attrition flashing red anywhere? By department. ==> voluntary_attrition
  what percent of engineers hand in their badge by choice each year ==> voluntary_attrition
  How many did we have to cut loose in Support? ==> involuntary_exits
  how many got their P45 from us unwillingly last year, dismissals I mean ==> involuntary_exits
  {Outplacement is billed per person.} How many were let go in 2025? ==> involuntary_exits
  how many dismissals [were appealed](unknown) ==> involuntary_exits
  What's involuntary attrition idling at in Finance? ==> involuntary_attrition
  Where's first-year turnover ended up for the 2024 starters? ==> first_year_attrition
  {Induction is two days of slides, poor souls.} What percent fall at the first hurdle and leave within 90 days? ==> ninety_day_attrition
  How good is Denver at holding on to folks? ==> retention
  what did retention clock in at for Sales in 2024 ==> retention
  Which team keeps its people best, {and what's their secret}? ==> retention
  retention of staff [we paid a retention bonus](unknown) ==> retention
  What's the number one gripe behind departures in Product, by exit reason? ==> exit_reasons
  what keeps cropping up as the reason for leaving ==> exit_reasons
  {Finance assumes it's always money.} Why do people in Support move on? ==> exit_reasons
  How many hires has Talent Acquisition's own team taken on board? ==> hires
  how many people did Engineering rope in last spring ==> hires
  {Laptops have a six week lead time.} How many hires did we rack up in Q4 last year? ==> hires
  What was the bumper year for hiring? ==> hires
  how many rookies has Frontline Care welcomed since Easter, April that is ==> hires
  how many hires have we got under our belt this quarter ==> hires
  Did hiring pick up steam in Dublin this year? ==> hires
  how many hires [started late](unknown), {IT is grumbling} ==> hires
  How many former staff have found their way home to us? ==> rehires
  How many gaps is Finance advertising at present? ==> open_positions
  how many reqs are gathering dust in total, open ones ==> open_positions
  {Referral drive starts after Columbus Day.} How many roles can I say are going? ==> open_positions
  what's our vacancy count hovering at ==> open_positions
  How many seats is Cloud Infrastructure still looking to fill? ==> open_positions
  how many openings has Denver got cooking ==> open_positions
  open reqs [with an offer out](unknown), {quick as you can} ==> open_positions
  How many reqs bit the dust without a hire in Marketing? ==> cancelled_openings
  How long are hiring managers left hanging before a role's filled? ==> time_to_fill
  what's time to fill stretching to in Dublin ==> time_to_fill
  {If I open a req after Labor Day I want to set expectations.} Average days to fill in Finance? ==> time_to_fill
  Are we getting any nippier at filling jobs? ==> time_to_fill
  how long does it take to reel in a Site Reliability Engineer ==> time_to_fill
  time to fill when [the hiring manager is new](unknown) ==> time_to_fill
  What share of offers do we manage to seal? ==> offer_acceptance
  is our offer win rate slipping in Product ==> offer_acceptance
  {Engineering keeps getting outbid, they say.} Acceptance rate by department? ==> offer_acceptance
  How many applicants did Support wade through last year? ==> applications
  how many résumés flooded in during Q1 ==> applications
  {We spent a packet on ads over Christmas.} How many applications did January bring? ==> applications
  Which pond are we mostly fishing in for applicants? ==> application_mix
  what's the spread of candidates across sources, {pie chart fodder} ==> application_mix
  Which source gives us the most bang in applicants turned into hires? ==> funnel_conversion
  at which stage do most applicants fall by the wayside ==> funnel_conversion
  How is outreach stacking up on conversion, {the sourcers want to know}? ==> funnel_conversion
  conversion for candidates [who did the take-home test](unknown) ==> funnel_conversion
  How fast has Dublin been mushrooming? ==> headcount_growth
  what growth did Support put on last year, in percent of heads ==> headcount_growth
  Which team has tightened its belt most, by headcount shrinkage? ==> headcount_growth
  Are we on track with heads versus plan in Finance, {or am I in trouble}? ==> headcount_vs_plan
  how much daylight is there between actual and planned headcount ==> headcount_vs_plan
  Which departments are running lean against plan? ==> headcount_vs_plan
  {Budget holders meet after the bank holiday.} Has Engineering blown through its headcount plan? ==> headcount_vs_plan
  Tell the story of Support's headcount from start to end of 2025, joiners, leavers, transfers, as a bridge. ==> headcount_bridge
  What do Product's hours tot up to in FTE? ==> fte
  what's the FTE load in Dublin, {grant application} ==> fte
  What headcount did Sales run at on average through Q2? ==> average_headcount
  How many are off the pitch on long leave in Engineering? ==> on_leave
  {Cover budget is nearly spent.} What's the on-leave count sitting at? ==> on_leave
  How much vacation has Marketing got socked away in total? ==> unused_leave
  what's the backlog of untaken holiday across Product ==> unused_leave
  {Use-it-or-lose-it email goes out at Halloween.} How many PTO days is the company holding? ==> unused_leave
  How much leave has the average Support person got in the tank? ==> unused_leave_per_person
  which team is sitting on the fattest average PTO balance ==> unused_leave_per_person
  What would it cost us to cash out everyone's banked PTO? ==> unused_leave_value
  how much money is tied up in Sales' unspent vacation ==> unused_leave_value
  what's the leave liability ballooned to, {Winifred's asking} ==> unused_leave_value
  How much holiday did Dublin get through last December? ==> leave_taken
  how many vacation days has Engineering cashed in as time off this year ==> leave_taken
  Does Finance take its fair share of time off, per head? ==> leave_taken_per_person
  What's the sick rate knocking around at in Sales? ==> absence_rate
  did absence shoot up over the winter ==> absence_rate
  {Occupational health contract is out to tender.} Absence rate for 2025? ==> absence_rate
  how many sick days were [hangover Mondays](unknown), {half joking} ==> sick_days
  How many days off sick does the average Denver employee notch up? ==> sick_days_per_person
  What's the payroll burden for Customer Support, base only? ==> total_pay
  how much are we pouring into Engineering salaries a year ==> total_pay
  {Marketing's budget got trimmed.} What's the salary line for Sales adding up to? ==> total_pay
  What's the average pay packet in Operations? ==> average_pay
  what do Product Owners fetch here on average ==> average_pay
  What kind of money is the average Test Engineer making? ==> average_pay
  {Recruiters say we're cheap.} Where's average base hovering for Software Engineers? ==> average_pay
  which level has the chunkiest average salary ==> average_pay
  what's the average [hourly rate](unknown) contractors are running at ==> none
  What's the median pay cheque looking like in Dublin, annual? ==> median_pay
  where's the median sitting for Financial Analysts' salaries ==> median_pay
  Are we closing the gender pay gap or treading water? ==> pay_gap
  what pay gap is Engineering carrying ==> pay_gap
  How close to midpoint is Marketing flying? ==> compa_ratio
  which office is scraping the bottom on compa-ratio ==> compa_ratio
  {Offers in Sales keep coming in high.} What's the company compa-ratio at? ==> compa_ratio
  How seasoned is Technical Escalations, in average years here? ==> tenure
  how long have Denver folks stuck around on average ==> tenure
  {Anniversary cards are my new job.} What's typical length of service, the median? ==> median_tenure
  which department is stuffed with old-timers, by average tenure ==> tenure
  How many people stepped up a level in Product this year? ==> promotions
  how many promos got waved through in Q1 ==> promotions
  {Printing congratulations cards.} Promotions by office for 2026? ==> promotions
  Is anyone getting ahead in Support? What's the promotion rate? ==> promotion_rate
  which office is the fast track, by promo rate ==> promotion_rate
  promotion rate of [people with a sponsor](unknown) ==> promotion_rate
  How many people switched lanes internally in Engineering last year? ==> internal_moves
  how much shuffling between teams goes on, as a rate ==> internal_mobility
  How chipper is Sales according to the survey? ==> engagement
  is engagement on the mend in Operations ==> engagement
  what's the vibe score in Austin, engagement I mean ==> engagement
  {Free lunches ended at New Year.} Has engagement dipped since 2025? ==> engagement
  Which team is flagging most on engagement? ==> engagement
  engagement for folks [who went to the offsite](unknown) ==> engagement
  What did Engineering's ratings wash out at last cycle? ==> average_rating
  which team are the toughest graders, by average rating ==> average_rating
  {Sales always claims it's all stars.} Average review score by department? ==> average_rating
  How many people in Support are under a PIP at the minute, {just the total}? ==> on_improvement_plan
  How many directs does a Finance manager shoulder on average? ==> span_of_control
  are spans getting stretched in Frontline Care ==> span_of_control
  what's the average flock size per manager in Dublin ==> span_of_control
  How many floors does the org chart have, in reporting layers? ==> layer_depth
  has Operations sprouted more layers since 2022 ==> layer_depth
  How many gaffers have we got in Dublin? ==> managers
  {Manager toolkit needs a print run.} How many people have direct reports? ==> managers
  how many managers [live in a different time zone from their team](unknown) ==> managers
  How many takers does the vision plan have? ==> benefit_enrolment
  what share of Denver has jumped on the 401k ==> benefit_enrolment_rate
  Is dental catching on? What's the enrolment rate? ==> benefit_enrolment_rate
  What's regretted attrition stinging us for in Sales? ==> regretted_attrition
  what's the annualised leaver rate heading for in Support ==> annualised_attrition
  What's [eNPS](unknown) tracking at, {Desmond loves that one}? ==> none
  how much [travel spend](unknown) has Sales run up ==> none
  Which office is top dog for [charity fundraising](unknown)? ==> none
  {Operations is curious}, what's the average [meeting load](unknown) per engineer ==> none
  what are [referral bonuses](unknown) costing us ==> none
  do longer serving people leave less ==> attrition
  engagement among the longer serving ==> engagement
  how fast were we filling sales roles last year ==> time_to_fill
  how quickly are we filling jobs in Denver ==> time_to_fill
  are we filling positions faster than in 2024 ==> time_to_fill
  how slow is Engineering at filling vacancies ==> time_to_fill
  how quickly did Finance fill its reqs in Q1 ==> time_to_fill
  which source converted best last year ==> funnel_conversion
  which channel converts most applicants into hires ==> funnel_conversion
  how well do referrals convert ==> funnel_conversion
  best converting recruiting source ==> funnel_conversion
  which job board converted worst in 2025 ==> funnel_conversion
  which of my teams is losing people fastest ==> attrition
  which of my teams lost the most people in 2025 ==> exits
  which teams in my org shed people quickest last year ==> attrition
  which department lost people fastest in 2023 ==> attrition
  which office bleeds staff the fastest ==> attrition
  which of my teams grew fastest last year ==> headcount_growth
  which of my teams hired the most in 2024 ==> hires
  what's my biggest team ==> headcount
  whats my largest team ==> headcount
  which is the smallest team in my org ==> headcount
  my smallest team? ==> headcount
  which of my teams has the fewest people ==> headcount
  do longer serving staff have lower engagement ==> engagement
  are long serving people paid more ==> average_pay
  do the longest serving get better ratings ==> average_rating
  how many contractors atm ==> headcount
  how many ppl in Sales rn ==> headcount
  open roles atm? ==> open_positions
  headcount ==> headcount
  How many people work here? ==> headcount
  what's our current headcount by department ==> headcount
  how big is Engineering ==> headcount
  number of active employees in Dublin as of 30 June ==> active_headcount
  average headcount for 2025 ==> average_headcount
  What was the average number of staff in Sales over Q2? ==> average_headcount
  have we grown since January ==> headcount_growth
  headcount growth year on year, by office ==> headcount_growth
  which department grew fastest in the last 12 months ==> headcount_growth
  Did Marketing shrink this year? ==> headcount_growth
  headcount bridge for Q1 ==> headcount_bridge
  walk me from opening to closing headcount for 2025 ==> headcount_bridge
  starting headcount, joiners, leavers, ending headcount for last quarter ==> headcount_bridge
  are we over or under plan on headcount ==> headcount_vs_plan
  hc vs plan by dept ==> headcount_vs_plan
  Which teams are furthest behind their headcount plan? ==> headcount_vs_plan
  actual against budgeted heads in Product ==> headcount_vs_plan
  how many employees are on leave ==> on_leave
  number of people on leave of absence by department ==> on_leave
  count of staff currently out on leave in Operations ==> on_leave
  hires ytd ==> hires
  How many people did we bring on last month? ==> hires
  new joiners per quarter since 2024 ==> hires
  how many new starters has the Denver office had this year ==> hires
  which month did we hire the most people ==> hires
  kindly share the number of joinees in Q2 department wise ==> hires
  how many people walked out the door last year ==> exits
  exits by month ==> exits
  How many left Customer Support in August? ==> exits
  how many resignations have we had since April ==> voluntary_exits
  how many people did we let go in 2025 ==> involuntary_exits
  number of terminations by office, voluntary and involuntary ==> exits
  how many got fired this year ==> involuntary_exits
  how many folks quit on my team ==> voluntary_exits
  leavers last quarter split by level ==> exits
  attrition ==> attrition
  what is the turnover rate in Sales ==> attrition
  Staff turnover for the last twelve months, please. ==> attrition
  voluntary attrition by department 2025 ==> voluntary_attrition
  involuntary turnover trend by quarter ==> involuntary_attrition
  annualised attrition for Q2 ==> annualised_attrition
  annualized voluntary turnover, year to date ==> annualised_attrition
  which office loses people fastest ==> attrition
  Are we losing more women than men? ==> attrition
  is attrition going up or down ==> attrition
  employee churn in Austin vs Denver ==> attrition
  attriton by age band ==> attrition
  top 3 departments by quit rate ==> voluntary_attrition
  what share of the workforce resigned last year ==> voluntary_attrition
  retention rate 2025 ==> retention
  how well do we hold on to people in Engineering ==> retention
  what percent of the people we had in January are still here ==> retention
  retension by gender pls ==> retention
  Which department keeps its staff best? ==> retention
  why are people leaving ==> exit_reasons
  top exit reasons in Customer Support ==> exit_reasons
  what do leavers give as their reason for going ==> exit_reasons
  most common reason for resigning this year ==> exit_reasons
  how many left because of compensation ==> exits
  exit reasons, Dublin compared with New York ==> exit_reasons
  average tenure ==> tenure
  how long do people stay here ==> tenure
  median length of service by department ==> median_tenure
  How long has the typical person in Finance been with us? ==> median_tenure
  mean tenure of men and women ==> tenure
  which team has been around the longest on average ==> tenure
  promotions last year ==> promotions
  how many people moved up a level in 2025 ==> promotions
  promotion rate by gender ==> promotion_rate
  Do women get promoted as often as men? ==> promotion_rate
  what proportion of Engineering was promoted in the past year ==> promotion_rate
  promos by dept by year ==> promotions
  Where are promotions rarest? ==> promotion_rate
  average salary by level ==> average_pay
  what do we pay engineers on average ==> average_pay
  median pay in Sales ==> median_pay
  how much does a typical account executive make here ==> median_pay
  Is there a gender pay gap? ==> pay_gap
  mean base salary Austin versus New York ==> average_pay
  which department is the best paid ==> average_pay
  avg pay by job title, highest first ==> average_pay
  compa-ratio by department ==> compa_ratio
  where do we sit against band midpoint on average ==> compa_ratio
  compa ratio women vs men in Product ==> compa_ratio
  are people in Support paid below the midpoint overall ==> compa_ratio
  average performance rating by department ==> average_rating
  how did Sales score in reviews last year ==> average_rating
  Do remote staff get lower ratings than office staff? ==> average_rating
  mean review score by level ==> average_rating
  engagement score ==> engagement
  how happy are people in Operations ==> engagement
  Which office is least engaged? ==> engagement
  has morale improved since last year ==> engagement
  engagement survey results by team ==> engagement
  span of control ==> span_of_control
  avg span by department, lowest first ==> span_of_control
  what's the ratio of staff to managers ==> span_of_control
  how many managers do we have ==> managers
  number of people managers in Engineering ==> managers
  how many layers are there in the org ==> layer_depth
  how deep is the hierarchy in Sales ==> layer_depth
  How many levels of management sit between the top and the bottom? ==> layer_depth
  time to fill ==> time_to_fill
  how long does it take us to hire an engineer ==> time_to_fill
  average days to fill a vacancy by department ==> time_to_fill
  is recruiting getting quicker ==> time_to_fill
  which roles take longest to fill ==> time_to_fill
  open reqs by department ==> open_positions
  vacancies in Dublin, how many ==> open_positions
  How many jobs are we hiring for at the moment? ==> open_positions
  unfilled roles count for Marketing ==> open_positions
  recruiting funnel for 2026 ==> funnel_conversion
  conversion from screen to interview ==> funnel_conversion
  at which stage do we lose the most candidates ==> funnel_conversion
  what percentage of applicants end up hired ==> funnel_conversion
  pass through rates by stage for Engineering ==> funnel_conversion
  how many applications did we get in July ==> applications
  applicants by source ==> application_mix
  where do our candidates come from ==> application_mix
  Which channel gives us the most hires? ==> hires
  how many people applied through referrals this year ==> applications
  offer acceptance rate ==> offer_acceptance
  how often do candidates say yes to our offers ==> offer_acceptance
  what share of offers were accepted in Sales last quarter ==> offer_acceptance
  offer accept rate by source ==> offer_acceptance
  gender split ==> headcount
  what percent of the company is female ==> headcount
  how many women in Engineering ==> headcount
  ethnicity breakdown by level ==> headcount
  age profile of the workforce ==> headcount
  how many contractors do we have ==> headcount
  full-time vs part-time numbers ==> headcount
  how many interns were there in July ==> headcount
  What share of us work remotely? ==> headcount
  hybrid, remote and onsite counts per department ==> headcount
  how many people are in Priya Raman's org ==> headcount
  attrition under Marcus Doyle ==> attrition
  how big is my team ==> headcount
  turnover on my team this year ==> attrition
  average tenure in my org ==> tenure
  engagement for Owen Park's organisation compared to the company ==> engagement
  How many software engineers do we employ? ==> headcount
  people per level in Finance ==> headcount
  smallest department? ==> headcount
  rank the offices by size ==> headcount
  is engagement correlated with attrition
  do teams with bigger spans have higher turnover
  does pay have any relationship with ratings across departments
  hires vs exits by month
  Did we hire more than we lost in Q2?
  please tell me how much peoples is working in the Denver ==> headcount
  I want know the rate of attrition of last year for the Sales ==> attrition
  what is the strength of the Operations department as on date ==> headcount
  do the needful and provide month wise attrition for 2025 ==> attrition
  hedcount by ofice ==> headcount
  hw many hires in q1 ==> hires
  Hi! Could you tell me how many employees we had at the end of 2024? Thanks ==> headcount
  Good morning, I would like the median salary for each level in Engineering. ==> median_pay
  first half of 2026 against first half of 2025, voluntary exits ==> voluntary_exits
  monthly headcount from March to August ==> headcount
  bottom five teams on engagement ==> engagement
  sort departments by time to fill ascending ==> time_to_fill
  compare Sales and Marketing on retention ==> retention
  Q3 so far: hires ==> hires
  tenure by work mode ==> tenure
  pay by ethnicity ==> average_pay
  attrition for part-timers ==> attrition
  exits among remote employees in Customer Support last year ==> exits
  what percentage of managers are women ==> managers
  Show headcount by department and gender. ==> headcount
  how diverse is Product ==> headcount
  When did attrition peak? ==> attrition
  how many of us are there in Human Resources ==> headcount
  is Dublin bigger than Denver ==> headcount
  total number of employees ==> headcount
  resignations as a share of all exits ==> exits
  regrettable turnover in Engineering last year ==> regretted_attrition
  attrition among [night shift](unknown) staff in Operations ==> attrition
  how many [bilingual](unknown) agents are in Customer Support ==> headcount
  first-year attrition by department ==> first_year_attrition
  what's the average pay of [unionised](unknown) workers ==> average_pay
  number of boomerang hires in 2025 ==> rehires
  [internal](unknown) hires this quarter ==> hires
  how many [veteran](unknown) employees do we have ==> headcount
  [billable](unknown) headcount by office ==> headcount
  retention of [high potential](unknown) staff ==> retention
  [projected](unknown) headcount for December ==> headcount
  give me the [seasonally adjusted](unknown) attrition ==> attrition
  [frontline](unknown) engagement score please ==> engagement
  how many [disabled](unknown) people work here ==> headcount
  promotion rate for [neurodivergent](unknown) employees ==> promotion_rate
  [quota carrying](unknown) headcount in Sales ==> headcount
  whats the [inflation-adjusted](unknown) median salary ==> median_pay
  How many [campus](unknown) hires did we make last year? ==> hires
  [hourly](unknown) workers turnover ==> attrition
  count of [exempt](unknown) employees in Austin ==> headcount
  [avoidable](unknown) exits in Q2 ==> exits
  time to fill for [hard-to-staff](unknown) roles ==> time_to_fill
  how many [backfill](unknown) reqs are open ==> open_positions
  [LGBTQ](unknown) representation by level ==> headcount
  average tenure of [married](unknown) staff ==> tenure
  [Spanish-speaking](unknown) headcount in Support ==> headcount
  [top performer](unknown) attrition this year ==> attrition
  how many [lateral](unknown) promotions happened ==> promotions
  [off-cycle](unknown) promotions by department ==> promotions
  offer acceptance for [relocating](unknown) candidates ==> offer_acceptance
  [unsolicited](unknown) applications last month ==> applications
  I need the [weighted](unknown) average rating for Product ==> average_rating
  [90-day](unknown) retention of hires ==> retention
  how many [seasonal](unknown) people did Operations take on ==> hires
  [predicted](unknown) resignations next quarter ==> voluntary_exits
  [left-handed](unknown) employees count lol ==> headcount
  ballpark the [fully loaded](unknown) average pay in Finance ==> average_pay
  how many [pregnant](unknown) employees are on leave ==> on_leave
  [warehouse](unknown) turnover lately ==> attrition
  median [take-home](unknown) pay by office ==> median_pay
  eyeball the [probationary](unknown) exits for me ==> exits
  How many [frozen](unknown) positions are there in Marketing? ==> open_positions
  [acting](unknown) managers, how many ==> managers
  what's the [expected](unknown) time to fill next year ==> time_to_fill
  [customer-facing](unknown) staff as a share of headcount ==> headcount
  headcount in [Legal](unknown) ==> headcount
  attrition for [Procurement](unknown) last year ==> attrition
  how many people in the [Singapore](unknown) office ==> headcount
  hires in [EMEA](unknown) this year ==> hires
  turnover at the [Chicago](unknown) site ==> attrition
  engagement among [parents](unknown) ==> engagement
  average salary of people [with a PhD](unknown) ==> average_pay
  exits [during probation](unknown) in 2025 ==> exits
  how many employees [on H-1B visas](unknown) do we have ==> headcount
  retention for people [from the acquisition](unknown) ==> retention
  promotions among [mentees](unknown) ==> promotions
  how many hires [from competitors](unknown) ==> hires
  headcount on [the fourth floor](unknown) ==> headcount
  attrition [after maternity leave](unknown) ==> attrition
  number of leavers [to Google](unknown) ==> exits
  pay for engineers [with security clearance](unknown) ==> average_pay
  applications from [Ivy League schools](unknown) ==> applications
  time to fill under [agency recruiters](unknown) ==> time_to_fill
  how many staff [within commuting distance](unknown) of Denver ==> headcount
  resignations [after the reorg](unknown) ==> voluntary_exits
  turnover [since the return to office mandate](unknown) ==> attrition
  ratings of people [on a performance plan](unknown) ==> average_rating
  How many are employed in [the canteen](unknown)? ==> headcount
  engagement in [the graduate scheme](unknown) ==> engagement
  headcount for [Project Falcon](unknown) ==> headcount
  exits from [cost centre 4410](unknown) ==> exits
  tenure among [smokers](unknown) ==> tenure
  open roles in [APAC](unknown) ==> open_positions
  average rating for staff [without a degree](unknown) ==> average_rating
  how many people in Sales [with company cars](unknown) ==> headcount
  what's attrition like across [our subsidiaries](unknown) ==> attrition
  quits [before vesting](unknown) last year ==> voluntary_exits
  hires [through the apprenticeship levy](unknown) ==> hires
  crunch retention for [caregivers](unknown) real quick ==> retention
  how many workers on [zero hours contracts](unknown) ==> headcount
  promotion rate of [union members](unknown) ==> promotion_rate
  please provide the headcount of [bench resources](unknown) ==> headcount
  how many employees [serving notice period](unknown) as on date ==> headcount
  exits [on Mondays](unknown) ==> exits
  median pay in [Facilities](unknown), roughly ==> median_pay
  span of control for [first-time](unknown) managers ==> span_of_control
  how many people [who have kids](unknown) work in Finance ==> headcount
  attrition of employees [who were passed over for promotion](unknown) ==> attrition
  average tenure for people [who started as interns](unknown) ==> tenure
  count the staff [that speak German](unknown) ==> headcount
  how many hires [who relocated](unknown) did we have in 2025 ==> hires
  engagement of people [whose manager changed](unknown) ==> engagement
  turnover in teams [that got restructured](unknown) ==> attrition
  number of leavers [who came back](unknown) ==> exits
  what's the pay of engineers [who know Rust](unknown) on average ==> average_pay
  how many managers [who completed leadership training](unknown) do we have ==> managers
  retention among those [who got a signing bonus](unknown) ==> retention
  offer acceptance for candidates [that negotiated](unknown) ==> offer_acceptance
  how many people [who cycle to work](unknown) are in Dublin ==> headcount
  ratings for folks [who work weekends](unknown) ==> average_rating
  exits of people [that had a counteroffer](unknown) ==> exits
  how many applicants [who failed the coding test](unknown) were there ==> applications
  time to fill on roles [that were reposted](unknown) ==> time_to_fill
  headcount of employees [living in Texas](unknown) ==> headcount
  promotion rate for people [hired by Sofia](unknown) ==> promotion_rate
  how many staff [holding stock options](unknown) left ==> exits
  average salary of reps [hitting quota](unknown) ==> average_pay
  resignations among employees [returning from sabbatical](unknown) ==> voluntary_exits
  How many people in Engineering [are on call](unknown)? ==> headcount
  how many employees [own a dog](unknown) ==> headcount
  what percent of Sales [made president's club](unknown) ==> headcount
  how many people transferred between departments this year ==> internal_moves
  what share of staff [badge in three days a week](unknown) ==> headcount
  how many employees [have an MBA](unknown) ==> headcount
  how many of our managers [were hired externally](unknown) ==> managers
  what proportion of hires [passed probation](unknown) ==> hires
  how many people [are close to retirement](unknown) ==> headcount
  number of candidates [who ghosted us](unknown) ==> applications
  how many leavers [signed a severance agreement](unknown) ==> exits
  percentage of workforce enrolled in the 401k ==> benefit_enrolment_rate
  how many people [got demoted](unknown) in 2025 ==> none
  [eNPS](unknown) by department ==> none
  what's our absenteeism rate ==> absence_rate
  [cost per hire](unknown) last quarter ==> none
  [overtime hours](unknown) in Operations by month ==> none
  [revenue per employee](unknown) trend ==> none
  average [bonus](unknown) in Sales ==> none
  [training completion](unknown) rate by office ==> none
  how many sick days did Support take on average ==> sick_days_per_person
  [quality of hire](unknown) by source ==> none
  what's the total payroll for Engineering ==> total_pay
  [time to productivity](unknown) for new starters ==> none
  average [commute](unknown) for Austin employees ==> none
  number of [grievances](unknown) filed this year ==> none
  [workplace injuries](unknown) per quarter ==> none
  internal mobility rate ==> internal_mobility
  whats the PTO liability company wide ==> unused_leave_value
  [utilisation](unknown) by team please ==> none
  [flight risk](unknown) score for Product ==> none
  average [merit increase](unknown) in 2026 ==> none
  [survey response](unknown) rate in Dublin ==> none
  how much did we [spend on recruiting agencies](unknown) ==> none
  [succession coverage](unknown) by department ==> none
  [Bradford factor](unknown) across Customer Support ==> none
  median [equity grant](unknown) by level ==> none
  [cost](unknown) of attrition last year ==> none
  average [time to promotion](unknown) in Engineering ==> none
  what's our [Glassdoor](unknown) rating ==> none
  [burnout](unknown) levels by team ==> none
  [interviewer hours](unknown) per hire ==> none
  give me a ballpark on [severance spend](unknown) for Q1 ==> none
  [benefits uptake](unknown) by age band ==> none
  how many [disciplinaries](unknown) were there in 2025 ==> none
  [desk occupancy](unknown) in New York lately ==> none
  [candidate satisfaction](unknown) trend ==> none
  average [notice period](unknown) of leavers ==> none
  [labour cost](unknown) by quarter ==> none
  how's [productivity](unknown) tracking in Support ==> none
  [standard deviation](unknown) of salaries in Finance ==> none
  [90th percentile](unknown) pay for engineers ==> none
  the sum of all salaries in Marketing ==> total_pay
  [range penetration](unknown) by level ==> none
  does engagement correlate with [customer satisfaction](unknown) ==> engagement
  attrition against [the industry benchmark](unknown) ==> attrition
  how does our pay compare to [the market](unknown) ==> average_pay
  is our time to fill better than [other tech companies](unknown) ==> time_to_fill
  is turnover linked to [commute distance](unknown) ==> attrition
  headcount by [nationality](unknown) ==> headcount
  attrition by [education level](unknown) ==> attrition
  break down exits by [day of the week](unknown) ==> exits
  hires per [recruiter](unknown) ==> hires
  average pay by [university](unknown) ==> average_pay
  split engagement by [shift](unknown) ==> engagement
  tenure by [star sign](unknown) ==> tenure
  promotions grouped by [marital status](unknown) ==> promotions
  turnover by [tenure band](unknown) ==> attrition
  Could I see headcount per [legal entity](unknown)? ==> headcount
  time to fill by [interview panel](unknown) ==> time_to_fill
  slice retention by hiring cohort ==> cohort_retention
  applications by [device type](unknown) ==> applications
  headcount by department and [native language](unknown) ==> headcount
  [zip code](unknown) wise employee count ==> headcount
  offer acceptance by [salary offered](unknown) ==> offer_acceptance
  ratings across [personality types](unknown) ==> average_rating
  exits by office and [last performance rating](unknown) ==> exits
  open positions by [priority](unknown) ==> open_positions
  dice the attrition numbers by [product line](unknown) ==> attrition
  [weekly](unknown) hires since June ==> hires
  rank [sales territories](unknown) by turnover ==> attrition
  which [building](unknown) has the most people ==> headcount
  which [skills](unknown) are most common in Engineering ==> none
  staff count for each [religion](unknown) ==> headcount
  attrition in Sales, [field reps](unknown) only ==> attrition
  headcount by office, [excluding new joiners](unknown) ==> headcount
  average pay by level, [including bonus](unknown) ==> average_pay
  exits last year, just the regretted ones ==> regretted_exits
  hires in 2025, [not counting rehires](unknown) ==> hires
  median salary in Dublin, [after tax](unknown) ==> median_pay
  engagement by team, [only the wellbeing questions](unknown) ==> engagement
  Turnover for Q2, [normalised for seasonality](unknown). ==> attrition
  time to fill, [in business days](unknown) ==> time_to_fill
  headcount, in FTE terms ==> fte
  promotion rate by gender, [controlling for tenure](unknown) ==> promotion_rate
  open roles, [the urgent ones](unknown) ==> open_positions
  retention in Engineering, [key talent](unknown) specifically ==> retention
  applications this year, [duplicates removed](unknown) ==> applications
  average rating by department, [before calibration](unknown) ==> average_rating
  how many managers, [dotted line included](unknown) ==> managers
  pay gap by gender, [adjusted for role](unknown) ==> pay_gap
  voluntary exits, [ignoring retirements](unknown) ==> voluntary_exits
  Average salary for Product, [converted to yen](unknown), thanks ==> average_pay
  tenure by office, [outliers stripped out](unknown) ==> tenure
  leavers in Support, [weekend crew](unknown), last six months ==> exits
  headcount next June, [assuming a hiring freeze](unknown) ==> headcount
  how many people earn [over 150k](unknown) ==> headcount
  how many employees have more than five years of service ==> headcount
  number of staff with tenure under six months ==> headcount
  managers with [more than 10](unknown) direct reports, how many ==> managers
  how many reqs have been open [longer than 60 days](unknown) ==> open_positions
  what share of people are rated [4 or above](unknown) ==> headcount
  count of employees with a compa-ratio [below 0.8](unknown) ==> headcount
  departments with attrition [above 15%](unknown) ==> attrition
  how many people left within their first year ==> exits
  teams with [fewer than five](unknown) people ==> headcount
  what percent make [less than $60,000](unknown) ==> headcount
  how many work [under 30 hours](unknown) a week ==> headcount
  attrition for people paid [in the bottom quartile](unknown) ==> attrition
  how many got promoted [twice or more](unknown) ==> promotions
  offices where engagement is [lower than 70](unknown) ==> engagement
  how many hires took [at least three months](unknown) to fill ==> hires
  headcount earning [between 80k and 100k](unknown) ==> headcount
  how many have been on leave [for over 12 weeks](unknown) ==> on_leave
  turnover among those here [a decade or longer](unknown) ==> attrition
  how many folks are pulling in [six figures](unknown) ==> headcount
  how many people [were not](unknown) promoted last year ==> headcount
  headcount outside Engineering ==> headcount
  attrition for everyone except Sales ==> attrition
  how many employees [aren't](unknown) remote ==> headcount
  number of staff who have [never](unknown) been promoted ==> headcount
  average pay for [non](unknown) managers ==> average_pay
  how many [didn't get](unknown) a rating ==> headcount
  exits in all offices other than Austin ==> exits
  hires that [did not](unknown) come from referrals ==> hires
  how many managers have [no](unknown) direct reports ==> managers
  engagement [leaving out](unknown) Customer Support ==> engagement
  what share of people [haven't taken the survey](unknown) ==> headcount
  tenure company wide minus the interns ==> tenure
  turnover without contractors ==> attrition
  which departments had [zero](unknown) exits in July ==> exits
  median salary apart from New York ==> median_pay
  [forecast](unknown) our hires for Q4 ==> hires
  what would attrition be [if we gave everyone a raise](unknown) ==> attrition
  {Priya asked me for} turnover among [single parents](unknown) ==> attrition
  {for the October offsite} I need [eNPS](unknown) by office ==> none
  {Finance is building the budget and} wants the average [commission](unknown) in Sales ==> none
  {we covered headcount already,} now how many people [have a side job](unknown) ==> headcount
  {I'm in Dublin and} I'd like to know how many people we have in [London](unknown) ==> headcount
  {Marcus thinks it's pay.} what's attrition for people [with long commutes](unknown) ==> attrition
  how many [graduate](unknown) hires in 2025, {I present on Tuesday} ==> hires
  {not turnover,} absence rate by department ==> absence_rate
  {Sofia from Marketing wondered} how many employees [volunteer](unknown) ==> headcount
  {my 3pm with Owen got moved so} quickly, exits in [Security](unknown) this year ==> exits
  {the audit is on 5 October}, need headcount by [citizenship](unknown) ==> headcount
  {engagement looked fine but} what is retention for [new mothers](unknown) ==> retention
  We keep hearing that the people who do the overnight rota are fed up, so can you tell me the resignation rate for [the overnight rota](unknown) ==> voluntary_attrition
  I'm putting together a piece for the newsletter and thought it'd be fun to say how many employees [are twins](unknown) ==> headcount
  our auditors have come back with yet another question, they want the count of employees [with access to production systems](unknown) ==> headcount
  hey sorry to bug you, any chance you've got a rough read on turnover for [ex-consultants](unknown) ==> attrition
  Someone claimed at the town hall that nobody sticks around, so what's the median tenure of people [who joined via acquisition](unknown)? ==> median_tenure
  trying to make the case for a creche, how many staff in Dublin [have children under five](unknown) ==> headcount
  whats the delta in [contingent labour spend](unknown) since last year ==> none
  just spitballing, what's engagement like for [introverts](unknown) ==> engagement
  what's [early](unknown) attrition clocking in at these days ==> attrition
  gimme the skinny on [diversity](unknown) hires [from bootcamps](unknown) ==> hires
  [senior](unknown) women [with caring duties](unknown), whats their promotion rate ==> promotion_rate
  how many [certified](unknown) accountants in Finance [passed their exams](unknown) this year ==> headcount
  {Finance wants to know} how many people we have in Engineering ==> headcount
  attrition in Customer Support this year, {it's for Priya} ==> attrition
  {I have a board meeting on Thursday}, what's our headcount ==> headcount
  {Marcus said it was 12% but} what is voluntary attrition in Sales really ==> voluntary_attrition
  hires in {July, no wait,} August ==> hires
  {not Denver,} Austin headcount please ==> headcount
  {forget attrition,} show me retention by office ==> retention
  {I already have the headcount.} Just need exits for Q2 ==> exits
  {I work in Marketing but} I'm curious about tenure in Product ==> tenure
  median pay by level {for the November comp review} ==> median_pay
  {Sofia is presenting on Monday and} needs offer acceptance for 2026 ==> offer_acceptance
  {we lost Tomas last week} and it got me wondering what turnover is in Engineering ==> attrition
  {I've been here 6 years} and I wonder what the average tenure is ==> tenure
  how many open roles in Sales? {Owen keeps asking} ==> open_positions
  {Writing the Q4 plan.} How many hires did we make in Q2? ==> hires
  {the lease is up in March so} how many people are in Denver and Austin ==> headcount
  {last year's number was awful}, what's engagement this year ==> engagement
  {Jonas reckons Sales is the biggest}, which department has the most people ==> headcount
  time to fill for Engineering, {I need it by Friday} ==> time_to_fill
  {HR asked me to pull} promotions by gender for 2025 ==> promotions
  I meant {involuntary, sorry,} voluntary exits in Operations ==> voluntary_exits
  {ignore Marketing for now,} what's the span of control in Finance ==> span_of_control
  {before my 1:1 with Priya} can I get my team's attrition ==> attrition
  {flying to New York tomorrow} and want to know the Dublin headcount ==> headcount
  {we budgeted $2m for recruiting}, how many hires have we made so far this year ==> hires
  {average, no sorry,} median salary in Customer Support {for Maya's slide} ==> median_pay
  {my director in Operations wants} exit reasons company wide ==> exit_reasons
  {Pay isn't my question here}, I want the promotion rate in Engineering ==> promotion_rate
  {just back from 2 weeks off}, how many people joined in August ==> hires
  {The report from June is stale.} Current headcount by office? ==> headcount
  {Weber sent me a sheet that says 340}, how many active employees do we have ==> active_headcount
  compa-ratio by department, {the comp committee meets on the 22nd} ==> compa_ratio
  {I am moving to Product in January} but how big is Engineering these days ==> headcount
  {rather than headcount} give me hires by month ==> hires
  {we did Sales yesterday,} today I need attrition for Marketing ==> attrition
  how many managers do we have {(asking for Sofia)} ==> managers
  {Doyle's worried about engagement}, but first what's the resignation count for Q2 ==> voluntary_exits
  applications by source this year {so I can brief Finance} ==> application_mix
  {our Austin recruiter says} offers are getting turned down, what's the acceptance rate overall ==> offer_acceptance
  {I've got 10 minutes before a call}, headcount vs plan please ==> headcount_vs_plan
  {for an article going out in October}, what share of employees are women ==> headcount
  {Maya and I were arguing about this at lunch}: do remote people quit more ==> voluntary_attrition
  {it's not for Engineering, it's} for Support: average rating last year ==> average_rating
  retention for {2024, I mean} 2025 ==> retention
  {Tomas in Finance needs} the number of contractors by office ==> headcount
  {the medical plan renewal is coming and} the broker needs our full-time headcount ==> headcount
  {401k audit question:} how many employees did we have on 31 December 2025 ==> headcount
  {we're getting dental quotes}, what's the age breakdown of staff ==> headcount
  {I manage 7 people} and want to know the average span of control here ==> span_of_control
  {three people resigned on Friday!} what's our attrition year to date ==> attrition
  {skip the tenure stuff}, how many layers does Operations have ==> layer_depth
  how long does hiring take in Sales, {I promised Marcus an answer today} ==> time_to_fill
  {I know turnover is high}, what I want is the reasons people give ==> exit_reasons
  {a candidate from Spain asked me} how many people work at the company ==> headcount
  {Owen's out until the 21st so I'm covering}, need exits by department for August ==> exits
  {prepping for the Denver all hands}, company headcount growth since 2024 ==> headcount_growth
  {Customer Support complained they're understaffed.} Which departments are below plan? ==> headcount_vs_plan
  engagement by office {ahead of my trip next week} ==> engagement
  {I was told $95k is typical}, what's the median salary in Marketing ==> median_pay
  {when I joined in 2019} we were tiny. how many are we now ==> headcount
  {as Priya Raman's assistant} I need the open positions count by department ==> open_positions
  {our investors are visiting on Oct 14} and will ask about annualised attrition ==> annualised_attrition
  {don't need it by gender,} just overall promotion rate ==> promotion_rate
  funnel conversion for Product {because Jonas thinks we over-interview} ==> funnel_conversion
  {quarter closes on the 30th}, where are hires at for this year ==> hires
  {Human Resources gave me a different figure}, so how many people left in 2025 ==> exits
  {I'm new to the Finance team}, could you show me company headcount by level ==> headcount
  {scrap Q1}, Q2 exits by reason ==> exit_reasons
  {after reading about layoffs in Germany} I wondered how many involuntary exits we had this year ==> involuntary_exits
  {Silva wants a chart of} monthly hires for 2026 ==> hires
  {hires look great,} what about leavers in Engineering last quarter ==> exits
  how many interns do we have, {ordering hoodies for Sept 25} ==> headcount
  {planning a party with a $5,000 budget}, how many people in the Austin office ==> headcount
  {I'll do Dublin later.} New York attrition for now ==> attrition
  {it took us 4 months to hire Maya}, what's the normal time to fill ==> time_to_fill
  {I got promoted in March} and wondered how many promotions there were in 2025 ==> promotions
  average tenure in Sales {(not the median)} ==> tenure
  headcount at end of June {not today} ==> headcount
  voluntary turnover for Product {and not Engineering like I said before} ==> voluntary_attrition
  {Marino's deck has retention in it already}, I'm after engagement by department ==> engagement
  {our Marketing agency asked} what percent of staff are remote ==> headcount
  {by end of day Monday} I have to send someone the ethnicity breakdown ==> headcount
  {According to Owen} we're shrinking. Headcount trend for the last 12 months? ==> headcount
  {I used to be in Sales}, now I want to see how Operations does on ratings ==> average_rating
  {the CFO is in Dublin this week and} asked for average salary by department ==> average_pay
  {nothing to do with pay}, how engaged is Customer Support ==> engagement
  {Got a 2 day workshop coming up}, need number of managers per department ==> managers
  exits in Denver since January, {Sofia says there's been a wave} ==> exits
  {we talked about time to fill earlier}, how many reqs are open right now ==> open_positions
  {my last company in Canada had 30% turnover}, what's ours ==> attrition
  {for the 2027 budget} what was average headcount in 2025 ==> average_headcount
  {Rodriguez asked in standup} how many engineers we hired this year ==> hires
  {Engineering can wait}, give me Sales hires by quarter ==> hires
  {I'm on leave from Nov 2} and want to wrap this up: promotion rate by level ==> promotion_rate
  how many people are on leave right now {so Finance can close the month} ==> on_leave
  {thanks for the attrition figure.} can I have median tenure by office as well ==> median_tenure
  {this is for Jonas Weber, due Wednesday}: compa-ratio by gender ==> compa_ratio
  {we spent 40k on job boards} so how many applications came from each source ==> application_mix
  {in the meeting on 3 Sept} someone asked how many women are managers ==> managers
  {instead of by office} show attrition by level ==> attrition
  {Tomas thinks Denver, I think Austin,} which office has the highest turnover ==> attrition
  {my mentor in Product suggested I look at} span of control across departments ==> span_of_control
  {I only have 5 mins}, top exit reasons ==> exit_reasons
  {oops I typed Finance}, meant Marketing headcount ==> headcount
  {The works council in Ireland asked for} the company's gender split ==> headcount
  offer acceptance last quarter? {two people turned Marcus down} ==> offer_acceptance
  {parental leave review is next month}, how many people are on leave by department ==> on_leave
  {we're redoing the vision plan and} need the count of part-time employees ==> headcount
  {Hi, Maya here from Engineering.} What's the company's retention rate? ==> retention
  {Owen Park here}, quick one, hires in August ==> hires
  {greetings from Dublin!} how many employees does the whole company have ==> headcount
  {I'm interviewing someone at 2 tomorrow} and they'll ask how long people stay ==> tenure
  {leave ratings aside}, is pay higher in New York than Denver ==> average_pay
  {it's been a rough 6 months}, how many have resigned from my team this year ==> voluntary_exits
  {Park says hiring is slow.} average days to fill by office ==> time_to_fill
  {got the Q1 numbers already thanks}, need Q2 attrition ==> attrition
  {Operations is asking for more heads} so I'd like to see headcount vs plan for every department ==> headcount_vs_plan
  {was going to ask about promotions but} actually show me exits by level ==> exits
  {my visa lawyer in India wants} the number of people the company employs ==> headcount
  {our survey closes on Sept 18}, what was engagement in 2025 ==> engagement
  headcount bridge for 2025 {to paste into Priya's memo} ==> headcount_bridge
  {after 3 years of guessing} I'd love the real median salary by job title ==> median_pay
  {neither hires nor exits,} only the active headcount in Sales ==> active_headcount
  {Sales leadership is convinced} that Engineering gets more promotions, is the rate higher there ==> promotion_rate
  {Following up on Marcus's email from Tuesday}, what is involuntary attrition in Support? ==> involuntary_attrition
  {I'm speaking at a conference in Lisbon}, what share of our engineers are women ==> headcount
  how many layers in Product {- reorg talk with Sofia next week} ==> layer_depth
  {while Jonas is in Japan} I'm doing his reporting, applications per month please ==> applications
  {we hit 500 applications once}, how many did we get last month ==> applications
  {a friend in Customer Support told me} turnover is mad in Sales, is it ==> attrition
  {not interested in the average}, median tenure for Finance ==> median_tenure
  {deadline is 15 September}, kindly provide gender wise headcount ==> headcount
  {Sir Marcus has asked me to revert with} attrition of Q2 ==> attrition
  {my boss Priya she want} the number of the new employees in this year ==> hires
  {tomorrow i have presentation}, how many peoples left the company in 2025 ==> exits
  {the offsite costs $300 a head} so how many are in Marketing ==> headcount
  {We opened Denver in 2022.} How has Dublin's headcount changed over the past two years? ==> headcount_growth
  {compa-ratio confuses everyone} so just give me average pay by level ==> average_pay
  open positions by office {for Monday's staffing call} ==> open_positions
  {I saw engagement dipped}, did resignations go up last quarter ==> voluntary_exits
  {Raman's chief of staff pinged me,} they need the number of layers company wide ==> layer_depth
  {on my way to Austin}, can u send hires by dept ==> hires
  {since Tomas is leaving} I'm picking up the dashboard. whats retention for 2025 ==> retention
  {didn't mean last year}, this year's promotions by department ==> promotions
  average rating by office, {calibration starts Oct 5} ==> average_rating
  {the Product folks asked, and I didn't know:} how many offers get accepted ==> offer_acceptance
  {I've 20 slides to finish by Sunday}, give us the exit reasons for Operations ==> exit_reasons
  {Legal needs it for a filing in November}: headcount by ethnicity ==> headcount
  {everyone talks about attrition but} how many did we actually hire in 2025 ==> hires
  {this came up with Maya Rodriguez yesterday} - do contractors leave more than full-timers ==> attrition
  {strike Austin,} make it New York: average salary by level ==> average_pay
  {We're hiring 5 more in October}, how many people are on my team today ==> headcount
  {our target is 45 days}, what's time to fill in Engineering ==> time_to_fill
  {goal was 90%}, what did retention come to last year ==> retention
  {I thought it was around 200}, how many people in Sales ==> headcount
  {the old dashboard stopped in April}, monthly exits for 2026 please ==> exits
  {Finance and I disagree by about 15 people}, what was closing headcount for Q2 ==> headcount
  how many women were promoted in 2025 {for the International Women's Day post in March} ==> promotions
  {Sofia's question, not mine:} which level has the lowest compa-ratio ==> compa_ratio
  {I have PTO next week so} I want to get the Q2 turnover number out now ==> attrition
  {we raised salaries 4% in January}, has voluntary attrition dropped quarter by quarter ==> voluntary_attrition
  {disability insurer wants} employee count by office ==> headcount
  {had coffee with Owen this morning} and he got me curious about where our applicants come from ==> application_mix
  {tenure can come later,} first the manager count by office ==> managers
  {I'm based in Denver.} which office has the best engagement ==> engagement
  {Mr Weber requires} the average number of employees during 2025 ==> average_headcount
  {no need for the 2024 data}, only 2025 hires by source ==> hires
  {there's a Marketing town hall on the 17th} and I want the company-wide promotion rate ==> promotion_rate
  {I said exits but I meant} attrition rate for Dublin ==> attrition
  {Our client in France is asking} how many engineers we employ ==> headcount
  {over the weekend Marcus messaged me} wanting span of control for Sales ==> span_of_control
  {even with the $2,000 referral bonus} I doubt we get many, how many applications were referrals ==> applications
  {coming from Operations} I don't know this area, how does the hiring funnel convert in Engineering ==> funnel_conversion
  retention by level {if you can before Priya lands at 4} ==> retention
  {can't find Jonas's spreadsheet}, people on leave by office ==> on_leave
  {I started 3 weeks ago} and am trying to get my bearings, how many people per department ==> headcount
  {Q3 isn't over so} use Q2, voluntary exits by team ==> voluntary_exits
  {Support is fine,} it's Finance I'm worried about, what's their turnover ==> attrition
  {with open enrollment starting Nov 1} we need headcount by employment type ==> headcount
  {they quoted me 18 months}, is that right, what's median tenure in Sales ==> median_tenure
  {The New York Times ran a story on pay gaps}, what's average pay by gender here ==> average_pay
  {ratings are next on my list but} right now I need engagement by level ==> engagement
  {doing this for Tomas Silva}, headcount growth in Product since last September ==> headcount_growth
  {I owe Human Resources a number}, how many of my org left this year ==> exits
  how many vacancies are there in Support {as Maya wants to refer a mate} ==> open_positions
  {payroll ran on the 31st and looked high}, how many people did we add in August ==> hires
  {never mind the funnel}, what's the offer acceptance in Marketing ==> offer_acceptance
  {Austin's numbers I know by heart}, tell me Denver's attrition ==> attrition
  {my skip level is on Thursday} and I'd like to bring the promotion rate for my team ==> promotion_rate
  {Doyle flagged it in July} and I never checked: are we behind plan in Engineering ==> headcount_vs_plan
  {for a $10m insurance policy} they ask number of employees by location ==> headcount
  {sorry, wrong year, not 2023,} exits in 2024 by department ==> exits
  {been staring at attrition for 2 hours}, switch to hires per office ==> hires
  {Priya's off sick today}, so I have to find the average rating for Product ==> average_rating
  {the consultant from London said} we have too many managers, how many are there ==> managers
  {I run recruiting for Sales}, but show me time to fill for the entire company ==> time_to_fill
  {Operations review is 9 Oct}. Need age band split for the company. ==> headcount
  {yesterday you gave me headcount}, could I get the leavers for the same departments in 2025 ==> exits
  {Marcus doubts it} but are women paid less in Engineering ==> average_pay
  {we've a new VP starting in two weeks} who wants engagement trend by year ==> engagement
  {either way I'm telling Sofia tonight}, how many people quit in August ==> voluntary_exits
  {Not the rate}, the number of promotions in Finance ==> promotions
  {I care less about hires than} about how many we lost in Dublin ==> exits
  {To settle a $20 bet with Jonas}, is Sales bigger than Support ==> headcount
  {our Denver landlord asked}, what proportion of staff are hybrid ==> headcount
  what's the delta in headcount since January ==> headcount_growth
  ballpark how many people we have in Sales ==> headcount
  crunch the turnover numbers for Q2 would you ==> attrition
  how's attrition been lately ==> attrition
  what is time to fill clocking in at ==> time_to_fill
  let me eyeball hires by month ==> hires
  gimme the lowdown on exits in Marketing ==> exits
  what's the damage on resignations this quarter ==> voluntary_exits
  are we bleeding people in Support ==> attrition
  are we haemorrhaging engineers ==> attrition
  how many jumped ship last year ==> voluntary_exits
  how many folks handed in their notice in July ==> voluntary_exits
  how many got the boot in 2025 ==> involuntary_exits
  how many were shown the door in Sales ==> involuntary_exits
  is Customer Support still a revolving door, what's the turnover ==> attrition
  how many bums on seats in Dublin ==> headcount
  boots on the ground in Austin, how many ==> headcount
  how many warm bodies does Operations have ==> headcount
  what's the tally of new hires so far ==> hires
  tot up the leavers for me by office ==> exits
  can you rustle up the promotion rate by level ==> promotion_rate
  whip up a headcount table by department ==> headcount
  dig out the median salary for Finance ==> median_pay
  fish out last year's retention figure ==> retention
  spit out attrition by gender ==> attrition
  hit me with the engagement scores ==> engagement
  throw me the open req count ==> open_positions
  shoot over average tenure by office ==> tenure
  pull up offer acceptance real quick ==> offer_acceptance
  run the numbers on span of control ==> span_of_control
  back of the envelope, what's our annualised attrition ==> annualised_attrition
  off the top of your head how many managers are there ==> managers
  rough and ready figure for applications this year ==> applications
  quick and dirty headcount by level ==> headcount
  give or take, how long do people stick around ==> tenure
  in a nutshell why do people quit ==> exit_reasons
  bottom line, are we on plan for headcount ==> headcount_vs_plan
  long story short I need hires by quarter ==> hires
  just a sanity check on Engineering headcount ==> headcount
  gut check: is turnover worse than last year ==> attrition
  temperature check on engagement in Product ==> engagement
  what's the latest on time to fill ==> time_to_fill
  where did attrition land in 2025 ==> attrition
  where are we sitting on open roles ==> open_positions
  how are we tracking against the headcount plan ==> headcount_vs_plan
  how is retention shaping up this year ==> retention
  how's the hiring funnel holding up ==> funnel_conversion
  what's voluntary turnover hovering around ==> voluntary_attrition
  what is headcount standing at nowadays ==> headcount
  has attrition crept up ==> attrition
  did engagement tank this year ==> engagement
  have applications dried up ==> applications
  did hiring pick up over the past six months ==> hires
  has headcount plateaued ==> headcount
  have resignations spiked recently ==> voluntary_exits
  is time to fill ballooning ==> time_to_fill
  did offer acceptance take a nosedive in Q2 ==> offer_acceptance
  any uptick in exits in Denver ==> exits
  any movement in compa-ratio year over year ==> compa_ratio
  has the needle moved on women in Engineering ==> headcount
  which way is turnover heading ==> attrition
  what's the trajectory of headcount over two years ==> headcount
  how does Sales stack up against Marketing on attrition ==> attrition
  pit Austin against Dublin on engagement ==> engagement
  put hires and exits side by side for 2026
  league table of departments by retention ==> retention
  leaderboard of offices by promotion rate ==> promotion_rate
  which department takes the cake for turnover ==> attrition
  which office is bringing up the rear on engagement ==> engagement
  worst offenders for time to fill, by department ==> time_to_fill
  where are the attrition hotspots ==> attrition
  which source is the real workhorse for applications ==> application_mix
  what's the lion's share of exits down to ==> exit_reasons
  slice and dice headcount by office and level ==> headcount
  carve up the leavers by age band ==> exits
  drill into Engineering attrition by team ==> attrition
  zoom in on Dublin hires ==> hires
  double click on exit reasons for Sales ==> exit_reasons
  unpack headcount growth by department for me ==> headcount_growth
  bucket the workforce by employment type ==> headcount
  roll up open positions by department ==> open_positions
  tease out the voluntary exits for Q1 ==> voluntary_exits
  plot monthly attrition ==> attrition
  chart our headcount quarter by quarter ==> headcount
  visualise the gender mix by level ==> headcount
  sketch the tenure picture across offices ==> tenure
  paint me a picture of promotions by year ==> promotions
  refresh my memory, how many people in Product ==> headcount
  jog my memory on last year's engagement score ==> engagement
  remind me what median pay is in Operations ==> median_pay
  enlighten me as to our retention rate ==> retention
  humour me, how many layers do we have ==> layer_depth
  indulge me: average rating by gender ==> average_rating
  out of sheer curiosity how many contractors are there ==> headcount
  idle question, what's the biggest office ==> headcount
  dumb question maybe but how many employees are we ==> headcount
  random but what's the average tenure in Marketing ==> tenure
  honestly how bad is churn in Support ==> attrition
  frankly I just want the raw headcount ==> headcount
  be straight with me, are we losing people faster than we hire
  no sugarcoating, what's attrition on my team ==> attrition
  cut to the chase, how many quit ==> voluntary_exits
  spill the beans on average salaries by department ==> average_pay
  what's the scoop on offer acceptance ==> offer_acceptance
  whats the story with exits in Finance ==> exits
  what's the craic with turnover in Dublin ==> attrition
  how many of the lads and lasses in Operations left this year, cheers ==> exits
  any chance of the aul headcount by office ==> headcount
  grand, give us the hires for August so ==> hires
  g'day, how many people we got in Denver mate ==> headcount
  reckon you could grab the attrition for Sales this arvo ==> attrition
  heaps of people seem to be leaving, what's the actual rate ==> attrition
  chuck us the promotion numbers for 2025 ==> promotions
  ta, and could I have a butcher's at tenure by level ==> tenure
  have a gander at the funnel for Engineering and tell me the conversion ==> funnel_conversion
  take a peek at compa-ratio by office ==> compa_ratio
  a quick squiz at open roles by department please ==> open_positions
  be a dear and fetch the engagement figures by team ==> engagement
  yo whats headcount lookin like ==> headcount
  bruh how many ppl dipped last quarter ==> exits
  ngl kinda curious how many ppl got promoted this yr ==> promotions
  tbh i just need the avg salary by lvl ==> average_pay
  lowkey wondering if attrition is up ==> attrition
  fwiw I'm after the median tenure, nothing fancy ==> median_tenure
  asap pls: exits ytd ==> exits
  how many peeps in Marketing atm ==> headcount
  y'all got a number for hires in Austin ==> hires
  how many newbies came aboard in June ==> hires
  how many fresh faces have we onboarded since March ==> hires
  how many people did we snag in Q1 ==> hires
  how many people climbed the ladder last year ==> promotions
  how many got bumped up in Engineering ==> promotions
  how many called it quits in Product ==> voluntary_exits
  how many people did we part ways with in Q2 ==> involuntary_exits
  how many have flown the coop since April ==> voluntary_exits
  what's driving folks out the door ==> exit_reasons
  what makes people throw in the towel here ==> exit_reasons
  how sticky is our workforce, retention wise ==> retention
  what's the going rate we pay a product manager on average ==> average_pay
  what does the average Joe in Support pull down in salary ==> average_pay
  how top heavy are we, managers to staff ==> span_of_control
  how flat is the org, layer wise ==> layer_depth
  how stretched are managers in terms of direct reports ==> span_of_control
  how many seats are we still trying to fill ==> open_positions
  how leaky is the recruiting pipeline ==> funnel_conversion
  what's our hit rate on offers ==> offer_acceptance
  what's our batting average on offer acceptance in Sales ==> offer_acceptance
  how many CVs landed last month ==> applications
  how many resumes rolled in during Q2 ==> applications
  how long does a req sit before we fill it, typically ==> time_to_fill
  what's the turnaround on filling a role in Finance ==> time_to_fill
  how chuffed are staff according to the engagement survey ==> engagement
  what's the vibe in Engineering, engagement score wise ==> engagement
  kindly furnish the attrition percentage for the Operations department ==> attrition
  request you to intimate the total manpower in Dublin ==> headcount
  please revert with the hiring figures at the earliest ==> hires
  Would you be so kind as to ascertain our present headcount? ==> headcount
  I should be most grateful for the median salary by office. ==> median_pay
  Might I trouble you for the promotion rate in Sales? ==> promotion_rate
  Pray tell, how many vacancies remain? ==> open_positions
  If it isn't too much bother, the exit reasons for last year. ==> exit_reasons
  whenever you get a sec, retention by department ==> retention
  no rush whatsoever but I'd love tenure by gender ==> tenure
  apologies for pestering, what was August's headcount again ==> headcount
  quantify turnover in Customer Support for me ==> attrition
  compute the mean compa-ratio for Engineering ==> compa_ratio
  work out what fraction of us are part-time ==> headcount
  gauge how engagement differs between remote and onsite ==> engagement
  surface the top five job titles by headcount ==> headcount
  eyeballing it, which department hired the most ==> hires
  approximately how many souls work in New York ==> headcount
  precisely how many exits were there in May ==> exits
  what's the headline attrition figure ==> attrition
  topline hires for the year ==> hires
  the grand total of employees, all told ==> headcount
  overall headcount across the board ==> headcount
  company headcount, the whole shebang ==> headcount
  attrition for the whole kit and caboodle in 2025 ==> attrition
  a snapshot of headcount as things stand ==> headcount
  freshest headcount number you have ==> headcount
  plain vanilla turnover rate for last year ==> attrition
  good old headcount by department ==> headcount
  the dreaded attrition number for Q2, go on ==> attrition
  our infamous time to fill, what is it now ==> time_to_fill
  what's the blessed offer acceptance rate ==> offer_acceptance
  just the bloody headcount for Sales ==> headcount
  what the heck is going on with resignations in Product ==> voluntary_exits
  how on earth many managers does Marketing have ==> managers
  whats the gap between Austin and Denver on median pay ==> median_pay
  how wide is the gulf in ratings between departments ==> average_rating
  what was the swing in engagement from 2024 to 2025 ==> engagement
  net change in staff over the summer months June to August ==> headcount_bridge
  by how much did Engineering swell last year ==> headcount_growth
  has Operations slimmed down at all ==> headcount_growth
  have we beefed up Support since January ==> headcount_growth
  how fast are we scaling headcount ==> headcount_growth
  are we keeping pace with the hiring plan on headcount ==> headcount_vs_plan
  what's the shortfall versus planned headcount ==> headcount_vs_plan
  did we overshoot the headcount plan anywhere ==> headcount_vs_plan
  do engagement and turnover go hand in hand
  does attrition move in lockstep with compa-ratio
  any pattern between span of control and engagement
  is there daylight between men and women on promotion rate ==> promotion_rate
  are Sales and Support neck and neck on attrition ==> attrition
  is Dublin an outlier on tenure ==> tenure
  I'm knee deep in slides and my brain is mush, can you just give me attrition by department ==> attrition
  The spreadsheet gremlins ate my pivot table again so I need headcount by level from scratch ==> headcount
  ok so the big cheese is breathing down my neck and I've got nothing, what's our retention rate ==> retention
  We had a bit of a kerfuffle in the leadership meeting over whether people are really quitting more, so what's the voluntary attrition trend? ==> voluntary_attrition
  there's been a lot of chatter at the water cooler about departures and I'd rather have facts, how many exits this quarter ==> exits
  I keep getting farewell cake invites and it feels relentless. How many people have actually left Marketing this year? ==> exits
  the car park seems rammed every morning now, how much has the Austin headcount gone up ==> headcount_growth
  Not trying to stir the pot, but I'd like to see average pay for men and women at each level. ==> average_pay
  my recruiters swear they're flat out and I want to back them up with data, how many reqs are open ==> open_positions
  Before I stick my neck out and ask for another role, how does my team's headcount compare to plan? ==> headcount_vs_plan
  been tinkering with a deck all afternoon and the one hole left is offer acceptance by quarter ==> offer_acceptance
  I inherited this report and haven't the foggiest where the numbers came from, could you give me hires by department for 2025 ==> hires
  our dashboard is on the fritz again, mind grabbing the number of people on leave ==> on_leave
  wearing my analyst hat for a moment, how does the funnel convert stage by stage ==> funnel_conversion
  playing devil's advocate here, is turnover truly any higher for remote staff ==> attrition
  circling back to this, I still need median tenure by department ==> median_tenure
  to close the loop on an old thread, how many promotions did Product have last year ==> promotions
  for what it's worth I suspect we're overstaffed with bosses, what's the average span ==> span_of_control
  rumour has it nobody accepts our offers anymore, what's the rate ==> offer_acceptance
  word on the street is that Finance pays best, true on average? ==> average_pay
  I have a hunch referrals convert better than job boards ==> funnel_conversion
  something tells me engagement slipped in Operations ==> engagement
  it feels like forever to get anybody hired in Engineering these days ==> time_to_fill
  seems like half of Sales has vanished this year ==> attrition
  wouldn't mind knowing the split of staff by age band ==> headcount
  dying to know which office grew most ==> headcount_growth
  I'm drawing a blank on how many interns we have ==> headcount
  can't for the life of me remember last year's attrition ==> attrition
  hmm lemme see exits by reason then ==> exit_reasons
  alrighty, headcount by work mode ==> headcount
  righto, applications by month for this year ==> applications
  okey dokey show me ratings by level ==> average_rating
  pretty please, compa-ratio for Customer Support ==> compa_ratio
  morning! hope the weekend's treating you well. could you tally up our managers by office? ta ==> managers
  hiya, wee question, how many joined Dublin this year ==> hires
  howdy, what's turnover running at in Denver ==> attrition
  cheers in advance for the hires by source ==> hires
  turnover, warts and all, by department ==> attrition
  headcount by office in a tidy little table ==> headcount
  keep it brief: retention 2025 ==> retention
  attrition by quarter, nothing elaborate ==> attrition
  exits by month, if memory serves there was a blip ==> exits
  average tenure, rough is fine ==> tenure
  open roles by team, whatever you've got handy ==> open_positions
  median pay by office, just for kicks ==> median_pay
  promotions by gender, for my own sanity ==> promotions
  hires this year, when you have a mo ==> hires
  engagement by department, best to worst, go ==> engagement
  time to fill by office, much obliged ==> time_to_fill
  number of layers, purely out of nosiness ==> layer_depth
  what does attrition boil down to for Product this year ==> attrition
  what do the Q2 hires amount to ==> hires
  how did the promotion rate pan out in 2025 ==> promotion_rate
  how did Marketing fare on ratings ==> average_rating
  what does average pay in Dublin shake out to ==> average_pay
  where does Engineering weigh in on headcount ==> headcount
  how many exits have we racked up since May ==> exits
  how many hires did Sales notch up last quarter ==> hires
  how many applications are we raking in per month ==> applications
  at what clip are we losing people ==> attrition
  trot out the usual monthly headcount ==> headcount
  conjure up a bridge of headcount for the first half ==> headcount_bridge
  {Maya wants it by noon}, ballpark the attrition for [shift leads](unknown) ==> attrition
  {off the back of Tuesday's meeting}, how many hires were [poached from rivals](unknown) ==> hires
  {ignore the Dublin bit}, what's the tally of staff [with first aid training](unknown) ==> headcount
  what's the gist of our exit reasons this year ==> exit_reasons
  how lopsided is the gender balance in Engineering ==> headcount
  is the Sales headcount still mushrooming ==> headcount_growth
  have quits tapered off since June ==> voluntary_exits
  did promotions dwindle in 2025 ==> promotions
  what's the upshot on retention for Finance ==> retention
  a smidge more detail on hires by office would be lovely ==> hires
  wrangle the tenure data into departments for me ==> tenure
  how brisk has hiring been of late ==> hires
  how dire is offer acceptance in Product ==> offer_acceptance
  is engagement in the doldrums in Support ==> engagement
  whittle the attrition ranking down to the top three teams ==> attrition
  guesstimate how many managers are in Dublin ==> managers
  what's median pay pegged at in Operations ==> median_pay
  juxtapose voluntary and involuntary exits by quarter
  how hefty is the backlog of open positions ==> open_positions
  has turnover been yo-yoing month to month ==> attrition
  scrounge up the applicant count for August ==> applications
  noodling on org design, what's our average span ==> span_of_control
  Can you tell me how many people in Customer Support [work the late shift](unknown)? ==> headcount
  I'd like to see turnover for employees [who were hired during the pandemic](unknown). ==> attrition
  What's the average salary in Engineering [once you add stock](unknown)? ==> average_pay
  How many of our managers [have never managed before](unknown)? ==> managers
  Could I get exits this year split by [notice given](unknown)? ==> exits
  what share of sales [missed target](unknown) last quarter ==> headcount
  Do we know the [cost of replacing](unknown) the people who left in 2025? ==> none
  I need the number of hires who [dropped out before day one](unknown). ==> hires
  Is engagement lower for people [who sit in open plan](unknown)? ==> engagement
  How many employees in Austin [drive to work](unknown)? ==> headcount
  Please show attrition for the [Toronto](unknown) office. ==> attrition
  What's our headcount in [Manufacturing](unknown) these days? ==> headcount
  How many [nurses](unknown) did we hire since January? ==> hires
  I'm after the promotion rate for staff [with a mentor](unknown). ==> promotion_rate
  Can you break down headcount by [favourite programming language](unknown)? ==> headcount
  What will attrition [probably be by next summer](unknown)? ==> attrition
  how many people got a raise [bigger than 5%](unknown) ==> headcount
  Which department has the most unplanned absence? ==> absence_rate
  Give me the average [number of interviews](unknown) per hire. ==> none
  What proportion of leavers [would we rehire](unknown)? ==> exits
  How does our time to fill compare with [similar sized firms](unknown)? ==> time_to_fill
  I want median pay for Finance [in pounds sterling](unknown). ==> median_pay
  How many open roles are [waiting on budget sign-off](unknown)? ==> open_positions
  Could you check how many people [failed probation](unknown) in Q2? ==> involuntary_exits
  What's the retention like for [career changers](unknown)? ==> retention
  Show me [exit interview completion](unknown) by department. ==> none
  We need a count of [fire wardens](unknown) in each office. ==> headcount
  how many of last years hires [are already looking elsewhere](unknown) ==> hires
  What is the average rating among people [who were recently reassigned](unknown)? ==> average_rating
  Are [keyholders](unknown) paid more on average? ==> average_pay
  I was hoping to see applications by [years of experience](unknown). ==> applications
  How many offers were declined [because of the commute](unknown)? ==> offer_acceptance
  Tell me the wage bill for Operations. ==> total_pay
  What's the [upper quartile](unknown) salary in Product? ==> none
  How many people have been here [between two and four years](unknown)? ==> headcount
  Would you have turnover by [store](unknown) for last year? ==> attrition
  Kindly provide headcount of employees [deployed at client site](unknown). ==> headcount
  Which office has the best [training attendance](unknown)? ==> none
  What percentage of Engineering [holds a patent](unknown)? ==> headcount
  Can I see engagement for just the [question about leadership](unknown)? ==> engagement
  How many resignations came [straight after bonus day](unknown)? ==> voluntary_exits
  our hires this year by [country of birth](unknown) please ==> hires
  What's the average [length of a leave of absence](unknown)? ==> none
  Do people [who skip the all hands](unknown) leave more often? ==> attrition
  I'm trying to find out how many staff [are paid minimum wage](unknown). ==> headcount
  How many [forklift drivers](unknown) have we got on the books? ==> headcount
  Is there a trend in [harassment complaints](unknown) over the past three years? ==> none
  What's attrition in Sales [if you ignore the bad month](unknown)? ==> attrition
  Can you count the people in Denver [who share a desk](unknown)? ==> headcount
  How many promotions [skipped a level](unknown) in 2025? ==> promotions
  Let me have the offer acceptance rate for [second choice candidates](unknown). ==> offer_acceptance
  What's the average tenure of employees [with a company phone](unknown)? ==> tenure
  how many managers [still owe their reviews](unknown) ==> managers
  Could you work out [profit per head](unknown) by department? ==> none
  I need hires by [job fair](unknown) for the spring. ==> hires
  How many people [moved from Support into Engineering](unknown) last year? ==> headcount_bridge
  What does turnover look like on the [assembly line](unknown)? ==> attrition
  Are we losing more [high achievers](unknown) than we used to? ==> attrition
  Give me a headcount of everyone [whose contract expires soon](unknown). ==> headcount
  What's the median salary for people [hired above midpoint](unknown)? ==> median_pay
  How many applicants [used AI to write their CV](unknown)? ==> applications
  Can you show me ratings by [Myers Briggs type](unknown)? ==> average_rating
  What fraction of Marketing [works a four day week](unknown)? ==> headcount
  I'd love to know the average [signing bonus](unknown) this year. ==> none
  How many exits [ended in a tribunal](unknown)? ==> exits
  time to fill for [confidential](unknown) searches, what is it ==> time_to_fill
  What's the gender split of the [safety committee](unknown)? ==> headcount
  Is retention better among people [who had an onboarding buddy](unknown)? ==> retention
  How many people do we employ in [Latin America](unknown)? ==> headcount
  Please pull [overtime spend](unknown) by month for Customer Support. ==> none
  What's the [ideal](unknown) headcount for Finance? ==> headcount
  How many of my team [have finished compliance training](unknown)? ==> headcount
  Could you rank departments by [meeting hours](unknown)? ==> none
  What's our attrition [on a like for like basis](unknown)? ==> attrition
  I need to know how many employees [opted out of the pension](unknown). ==> headcount
  How many hires were [relatives of staff](unknown)? ==> hires
  Do [early risers](unknown) score higher on engagement? ==> engagement
  Average compa-ratio for those [who threatened to quit](unknown), if you have it. ==> compa_ratio
  What number of vacancies have been cancelled since June? ==> cancelled_openings
  How much did we [pay out in referral rewards](unknown) last year? ==> none
  how many ppl in dublin [need a work permit](unknown) ==> headcount
  Can you split exits by [where they went next](unknown)? ==> exits
  What is the promotion rate for [ex-military](unknown) staff? ==> promotion_rate
  I'm looking for headcount per [square foot](unknown) in each office. ==> headcount
  How many employees [have gone three years without](unknown) a promotion? ==> headcount
  Show the funnel for candidates [who did the take home task](unknown). ==> funnel_conversion
  What's the average [hourly rate](unknown) for contractors? ==> none
  Has [presenteeism](unknown) gone up since 2024? ==> none
  How many people in Product [are studying for a degree](unknown)? ==> headcount
  Give me voluntary attrition for the [Phoenix depot](unknown). ==> voluntary_attrition
  What would headcount be [if every open offer were accepted](unknown)? ==> headcount
  Which teams have the most [single points of failure](unknown)? ==> none
  How many leavers [had an outstanding loan](unknown)? ==> exits
  Can we see tenure by [highest qualification](unknown)? ==> tenure
  What percent of new starters [got their laptop on time](unknown)? ==> hires
  I want the number of people [earning more than their manager](unknown). ==> headcount
  whats engagement like for the [cleaning crew](unknown) ==> engagement
  How many [agency temps](unknown) did Operations use in August? ==> headcount
  Could you tell me the [mode](unknown) of salaries in Sales? ==> none
  Are ratings higher for people [who come in on Fridays](unknown)? ==> average_rating
  How many roles did we fill [on the first attempt](unknown)? ==> hires
  Plot attrition against [the unemployment rate](unknown). ==> attrition
  What's the headcount for [grant funded](unknown) posts? ==> headcount
  I'd like exits for last year by [line of business](unknown). ==> exits
  How many employees [live more than an hour away](unknown)? ==> headcount
  What's our [interview no-show](unknown) rate? ==> none
  Tell me how many people were promoted [while on leave](unknown). ==> promotions
  Median pay for [Python](unknown) engineers would be really useful. ==> median_pay
  How many of the August hires [came with a non-compete](unknown)? ==> hires
  Can you give me [manager effectiveness](unknown) scores by office? ==> none
  What was turnover [during the office renovation](unknown)? ==> attrition
  how many staff are [trained as mental health first aiders](unknown) ==> headcount
  Do we have a figure for unused vacation value by department? ==> unused_leave_value
  What's the span of control for [player coach](unknown) managers? ==> span_of_control
  How many applications were [rejected automatically](unknown)? ==> applications
  I need attrition for Engineering with a [confidence interval](unknown). ==> attrition
  Which source gives us the [cheapest](unknown) hires? ==> none
  How many people [asked to go part-time and were refused](unknown)? ==> headcount
  Is the [twilight shift](unknown) bigger than it was last year? ==> headcount
  What share of the workforce [owns shares](unknown)? ==> headcount
  Could you get me the average [age of our laptops](unknown) per department? ==> none
  How many dismissals were [overturned on appeal](unknown)? ==> involuntary_exits
  Number of [teachers](unknown) per [campus](unknown), please. ==> headcount
  What's retention among those [we paid to relocate](unknown)? ==> retention
  {Priya wants it by Friday}: how many people in Engineering [are on the pager rota](unknown)? ==> headcount
  {For Monday's budget call} I need [employer tax](unknown) by office. ==> none
  {I've got the Austin number}, now what's headcount in [Seattle](unknown)? ==> headcount
  {Marcus swears it's true}, so do reps [with big territories](unknown) quit more? ==> voluntary_attrition
  {Retention is done.} Can you do [internal applications](unknown) per quarter? ==> applications
  {Our insurer in Ireland} is asking how many staff [travel for work](unknown). ==> headcount
  {I'm seeing Priya at ten on Monday} and she'll ask, so what's our voluntary attrition this year? ==> voluntary_attrition
  {Marketing sent theirs over already.} Can I have the headcount for Sales? ==> headcount
  How many people did we hire in Q2? {I need it for a slide due on the 18th.} ==> hires
  {We spent $40,000 on job ads} and I'd like to see applications by source. ==> application_mix
  {I took over this team three weeks ago.} What's the average tenure in my team? ==> tenure
  Could you give me exits in {Denver, sorry I meant} Dublin for last year? ==> exits
  {Ignore what I said about 2024}, I want promotions for 2025. ==> promotions
  {Jonas handed in his notice yesterday}, which makes me wonder how many resignations Customer Support has had. ==> voluntary_exits
  What's the median salary in Product? {Someone in Finance quoted a number I don't believe.} ==> median_pay
  {The auditors arrive on 5 October} and want headcount by employment type. ==> headcount
  {I'm flying to New York tomorrow}, but first, how many open positions are there company-wide? ==> open_positions
  {Engagement I can get elsewhere.} What I'm missing is time to fill by department. ==> time_to_fill
  {At my last company in Germany it was 8%.} What's our attrition? ==> attrition
  {sofia is off till the 21st} so its fallen to me, offer acceptance by quarter please ==> offer_acceptance
  I need the number of managers in Operations, {not Engineering as I said before}. ==> managers
  {Our dental renewal is coming up} and the broker needs a count of full-time employees. ==> headcount
  {Having sat through two hours of Marcus's opinions}, I'd like the real promotion rate by gender. ==> promotion_rate
  {The October town hall} needs a chart of headcount growth since 2023. ==> headcount_growth
  {Tomas asked in our one-to-one} how many people got promoted in Engineering last year. ==> promotions
  {We've got $2 million to allocate}, so show me compa-ratio by department. ==> compa_ratio
  What were the top exit reasons in 2025? {I'm drafting the plan for 2027.} ==> exit_reasons
  {I sit in Austin myself}, but it's the Denver engagement score I'm after. ==> engagement
  {Rather than the average salary}, give me the median for each level. ==> median_pay
  {HR gave me a figure in June} that seemed low. What's retention over the last twelve months? ==> retention
  {There's a journalist from Ireland asking} how many people we employ overall. ==> headcount
  How many interns do we have right now? {Maya is ordering hoodies.} ==> headcount
  {I've only got ten minutes before Owen calls.} Hires and exits for August?
  {Last week we looked at Sales.} Today I'd like turnover for Marketing. ==> attrition
  {My counterpart in Product claims} we're top heavy. What's the span of control in Engineering? ==> span_of_control
  {The recruiter promised 30 days.} What is our actual time to fill? ==> time_to_fill
  Show me headcount against plan, {as Finance is locking the numbers on the 30th}. ==> headcount_vs_plan
  {I was on leave from March to August} and missed everything. How has headcount moved this year? ==> headcount_bridge
  {Two of my friends in Denver quit} and now I'm curious about company attrition by office. ==> attrition
  {We're pitching to a client in Japan} who wants to know how many people are in Engineering. ==> headcount
  {Headcount isn't the issue}, it's exits I need, by month. ==> exits
  Average rating by department please, {calibration starts on 2 November}. ==> average_rating
  {Doyle's deck says 15%}, can you confirm the attrition rate for Sales in 2025? ==> attrition
  {I promised Priya an answer by end of day.} How many layers does the company have? ==> layer_depth
  {Catering is $45 a head} so I need to know how many people are based in Dublin. ==> headcount
  {This is for the Q3 review}: how many people joined in July? ==> hires
  {After nine years in Operations} I've moved over to analytics. What does the gender mix look like by level? ==> headcount
  give me retention for {q1, actually no,} q2 ==> retention
  {Someone on the New York call} asked what share of us are remote. ==> headcount
  {Leave tenure for another day.} How many contractors are there in each department? ==> headcount
  {We open a new floor in January}, how fast has Austin been growing? ==> headcount_growth
  {I'm mentoring Tomas} and he wondered what the promotion rate is at each level. ==> promotion_rate
  What's the funnel conversion for referrals? {We're thinking of raising the reward to $3,000.} ==> funnel_conversion
  {Human Resources is being asked by the board} for involuntary exits by quarter. ==> involuntary_exits
  {My flight to Canada leaves at six}, so just the annualised attrition for now. ==> annualised_attrition
  {The 2024 report had it wrong}, so I'm double checking the average tenure today. ==> tenure
  {Weber thinks morale has tanked.} Can I see engagement by year for Customer Support? ==> engagement
  {Before I approve Marcus's request for two more heads}, how far is Sales from plan? ==> headcount_vs_plan
  {I'm updating the parental leave page} and want to quote how many people are on leave right now. ==> on_leave
  {We lost a candidate over $5,000 last week.} What's our offer acceptance rate this year? ==> offer_acceptance
  How many applications came in during August? {July I already know.} ==> applications
  {Our consultant from the UK} has requested headcount by age band. ==> headcount
  {Rodriguez is writing a blog post} and needs the percentage of women in Engineering. ==> headcount
  {It's my first month in Finance}, be gentle. What's the average salary by office? ==> average_pay
  {The offsite is 14-16 October} and one session is on why people leave. What are the main reasons? ==> exit_reasons
  {Dublin's fine}, it's New York I'm worried about. What's turnover there? ==> attrition
  {I have a 45 minute slot with the CEO} and want to open with net headcount change this year. ==> headcount_bridge
  Can you trend hires by quarter? {Sofia wants to paste it into her newsletter.} ==> hires
  {Not pay this time}, just how many people are at each level. ==> headcount
  {A competitor in Denver is poaching}, or so I hear. Are resignations up in Engineering? ==> voluntary_exits
  {The survey closed on 28 August.} Which department has the lowest engagement? ==> engagement
  {My budget got cut by 10%} and I need to see open positions in Marketing. ==> open_positions
  {Since Owen asked and I had no clue}, how many people work in Operations? ==> headcount
  {We did this for Product on Tuesday}, now please do the headcount bridge for Finance. ==> headcount_bridge
  {Priya has eight reports}, and I wonder what the average span is across the company. ==> span_of_control
  {The works council in France} would like our overall gender split. ==> headcount
  I'd like median tenure by office, {and no rush, it's not needed until the 25th}. ==> median_tenure
  {Marino and I disagree about this}: is attrition higher for part-timers or full-timers? ==> attrition
  {Just landed from Singapore} and catching up. How many exits were there last month? ==> exits
  {The vendor charges $8 per employee}, so what's our active headcount? ==> active_headcount
  {I keep being told about time to fill}, but I care about offer acceptance. How is it by office? ==> offer_acceptance
  {Our new director starts on 1 October} and asked for the ethnicity breakdown of Sales. ==> headcount
  promotions in {Marketing, oops,} Product last year ==> promotions
  {It took us four months to replace Jonas.} What's the typical time to fill in Customer Support? ==> time_to_fill
  {Because the medical premiums depend on it}, I need average headcount for 2025. ==> average_headcount
  {Silva raised this at Thursday's retro.} Has engagement in Engineering dropped? ==> engagement
  {I don't need it by office}, only the company total for hires this year. ==> hires
  {We're celebrating ten years in December} and I'd like to show how headcount has grown. ==> headcount_growth
  {Attrition came up at dinner with Marcus}, but my question is how many vacancies are open. ==> open_positions
  {A student from Spain is writing a thesis} and asked for our average tenure. ==> tenure
  Compare pay for men and women in Finance, {the filing is due on 4 April}. ==> average_pay
  {Having hired 3 people myself this month}, I'm curious about total hires for the year. ==> hires
  {Raman's away so I'm covering.} What's the compa-ratio in Engineering by level? ==> compa_ratio
  {Sales will complain whatever it says}, but rank the departments by retention. ==> retention
  {The last export was on 1 September}, and I'd like to check it against current headcount by team. ==> headcount
  {I'm giving a talk in Austin} about careers here. How many people were promoted last year? ==> promotions
  {We agreed in May to keep an eye on it}: voluntary exits per month, please. ==> voluntary_exits
  {Maya guessed 4,000 and I guessed 5,000.} How many employees are there? ==> headcount
  {Never mind the ratings}, how does engagement vary with tenure?
  {The agency wants a 20% fee}, so how many hires have agencies actually brought us? ==> hires
  {Our 401k provider needs} the number of part-time staff. ==> headcount
  {I manage people in Dublin and Denver}, but I want attrition for the whole company. ==> attrition
  What share of exits were involuntary last year? {Park is asking for his risk register.} ==> exits
  {With reviews starting in three weeks}, can I see last year's average rating by level? ==> average_rating
  {Operations has offered to host}, and they need the New York headcount for seating. ==> headcount
  {i told tomas id look it up}, median pay for level 3 ==> median_pay
  {Forget last quarter}, what are hires looking like this quarter? ==> hires
  {The investor call is on the 29th.} What was headcount at the end of June? ==> headcount
  {I read that turnover in India runs at 25%.} Where are we? ==> attrition
  {My manager in Customer Support suggested} I look at which office has the longest tenure. ==> tenure
  {We've booked a venue for $12,000} and I hope it's big enough. How many people are in Marketing? ==> headcount
  {Salary data can wait until Monday.} Give me manager counts by department. ==> managers
  {Jonas built the old spreadsheet} and I don't trust it. Exits by reason for 2025? ==> exit_reasons
  {Given the freeze that begins in November}, how many roles are open today? ==> open_positions
  {I interviewed six people on Friday} and none were right. What's our interview to offer rate? ==> funnel_conversion
  Retention by department for last year, {which Priya needs for her staff meeting}. ==> retention
  {An award entry due 9 October} asks for our promotion rate for women. ==> promotion_rate
  {I meant to ask this on Wednesday}, how many people were dismissed in Q1? ==> involuntary_exits
  {Unlike Sofia} I prefer a table, so headcount by office and work mode please. ==> headcount
  {We're considering an office in Portugal}, and I need to know how many remote employees we have today. ==> headcount
  {Engineering gets all the attention.} How is hiring going in Finance this year? ==> hires
  {My notes from February} are useless. What's the current average compa-ratio? ==> compa_ratio
  Is attrition worse among younger age bands? {It came up in the Denver listening session.} ==> attrition
  {We shut the careers site for 2 days} and I want to see applications by month. ==> applications
  {Not the count of hires}, the acceptance rate, for Sales. ==> offer_acceptance
  {Owen's contract review reminded me}: what proportion of the company are contractors? ==> headcount
  {I'm back in the office on the 15th} and want to walk in knowing my team's turnover. ==> attrition
  {The Product leadership offsite} asked for engagement by office, company-wide. ==> engagement
  {Someone offered me $150k elsewhere}, which got me wondering about our median salary in Engineering. ==> median_pay
  {Three months into this job} and I still don't know which department is largest. ==> headcount
  {Marcus covered exits in his update}, so I only need the joiners for Q3. ==> hires
  {We file in Ireland next month} and the form asks for total employees at the end of 2025. ==> headcount
  Could I see time to fill by level? {I'm trying to manage Maya's expectations.} ==> time_to_fill
  {Although retention is the headline}, the appendix needs average tenure by department. ==> tenure
  {The town hall on 3 September} left me with a question: are we above or below the headcount plan? ==> headcount_vs_plan
  {hr ops in austin pinged me}, they want leavers by employment type for this year ==> exits
  so um how many people have we actually got at the moment ==> headcount
  ok so basically I just want attrition by department ==> attrition
  Any chance you could dig out the hires for last quarter? ==> hires
  right, what's the damage on resignations this month ==> voluntary_exits
  I guess what I'm really asking is whether turnover went up ==> attrition
  just curious really, what's the average tenure round here ==> tenure
  hey so like how big is marketing now ==> headcount
  Would you mind terribly pulling up engagement by office? ==> engagement
  honestly no idea, how many managers do we even have ==> managers
  alright hit me with the exit reasons for 2025 ==> exit_reasons
  Go on then, what's the median salary in Finance? ==> median_pay
  quick sanity check, headcount in Dublin? ==> headcount
  hmm and roughly how long are we taking to fill jobs these days ==> time_to_fill
  Be a star and get me promotions by level. ==> promotions
  so yeah, offer acceptance, how's that been going this year ==> offer_acceptance
  Remind me again how many open roles we've got? ==> open_positions
  lemme see retention by office real quick ==> retention
  Sorry to be a pain, but could I have the gender split for Product? ==> headcount
  yo how many interns we got ==> headcount
  I suppose I'd better look at headcount versus plan. ==> headcount_vs_plan
  well, are we actually growing or not ==> headcount_growth
  can ya chuck me the attrition figures for Denver ==> attrition
  Off the top of your head, how many joined in July? ==> hires
  anyway what's the story with engagement in Customer Support ==> engagement
  kinda need the span of control for Sales if that's cool ==> span_of_control
  Just so I know, how many people are out on leave currently? ==> on_leave
  ugh fine show me involuntary exits by quarter ==> involuntary_exits
  What are we looking at, attrition-wise, for the year so far? ==> attrition
  pop the average rating by department on screen for me ==> average_rating
  Whenever you get a sec, applications by source please. ==> application_mix
  ok cool, now how many layers deep is Engineering ==> layer_depth
  Dumb question maybe, but which office is the biggest? ==> headcount
  so where do most of our hires come from anyhow ==> hires
  Give us a quick peek at the compa-ratio by level. ==> compa_ratio
  tbh i just wanna know how many ppl quit last month ==> voluntary_exits
  Do me a favour and line up the departments by turnover. ==> attrition
  erm, what's the part-time headcount, roughly speaking ==> headcount
  Out of interest, do remote folks stick around longer? ==> tenure
  bit random but whats the age band mix in Operations ==> headcount
  Let's have a wee look at hires month by month. ==> hires
  How's the old hiring funnel converting, then? ==> funnel_conversion
  i mean is pay even that different between austin and denver ==> average_pay
  Real talk, which team is bleeding people the fastest? ==> attrition
  Grand, and what's the promotion rate in Dublin at all? ==> promotion_rate
  pls just the plain headcount nothing fancy ==> headcount
  Mind running the numbers on voluntary attrition for me? ==> voluntary_attrition
  oh and while you're at it get me median tenure by department ==> median_tenure
  So, long story short, I need exits by office. ==> exits
  wondering if you could maybe show engagement over the years ==> engagement
  All things considered, how did retention hold up in 2025? ==> retention
  gimme a rough idea of average pay in Support ==> average_pay
  Righto, how many contractors are we carrying these days? ==> headcount
  actually yeah can i get the headcount bridge for this year ==> headcount_bridge
  Not gonna lie, I'd love to see ratings by office. ==> average_rating
  what's the deal with time to fill in New York lately ==> time_to_fill
  If it's not too much bother, the number of hires by gender. ==> hires
  soooo how many people got promoted then ==> promotions
  Fire over the open positions by department, would you? ==> open_positions
  Just ballpark it, what percent of us are hybrid? ==> headcount
  okay okay, top three reasons folks are leaving ==> exit_reasons
  Could you perhaps rustle up a quarterly headcount trend? ==> headcount
  hang on, how many did we let go last year ==> involuntary_exits
  At the end of the day, is Sales over or under plan? ==> headcount_vs_plan
  btw whats our annualised turnover sitting at ==> annualised_attrition
  I'm just being nosy, what do people in Product make on average? ==> average_pay
  run me through hires versus leavers this year, cheers
  Y'all got a number for how many folks work in Austin? ==> headcount
  one tiny thing, the average headcount for 2025 ==> average_headcount
  Literally all I need is the manager count in Finance. ==> managers
  so is there like any link between pay and ratings
  Hiya, could you have a quick nosey at my team's attrition? ==> attrition
  let's see now, applications in August, how many was it ==> applications
  For what it's worth I'd like the ethnicity breakdown too, whole company. ==> headcount
  dunno if you can but show me tenure by level ==> tenure
  Do one thing, just share the attrition department-wise na. ==> attrition
  Good stuff. How many offers got turned into hires this quarter? ==> offer_acceptance
  wait so which month had the most exits ==> exits
  How are we doing on the whole retention front? ==> retention
  throw together a little chart of headcount by level ==> headcount
  I reckon turnover's dropped a fair bit, has it? ==> attrition
  k so avg salary by job title pls ==> average_pay
  Before I forget, how many full-timers are there altogether? ==> headcount
  man, how many people has Engineering added since last year ==> hires
  Simply put, which department is happiest on the engagement score? ==> engagement
  go ahead and slice the exits by age band for me ==> exits
  Yeah hi, after the headcount for Human Resources if poss. ==> headcount
  just eyeballing things, what's the median pay by office ==> median_pay
  Humour me, what was attrition way back in 2022? ==> attrition
  so what are we at now for vacancies, give or take ==> open_positions
  Lovely, could you also tot up the hires for the first half? ==> hires
  ah sure go on, show us the leavers by department ==> exits
  Super quick, is the compa-ratio any different for women? ==> compa_ratio
  i was sorta hoping for a year on year view of promotions ==> promotions
  Now then, how big's the average team per manager? ==> span_of_control
  hey friend, what's referral conversion looking like nowadays ==> funnel_conversion
  Right quick, how many folks retired last year? ==> exits
  can we maybe just glance at engagement for my org ==> engagement
  Cheeky one: which level gets promoted the most? ==> promotion_rate
  well anyway, headcount as of new year's day, ta ==> headcount
  Meh, just sort the offices by time to fill, slowest first. ==> time_to_fill
  I've just loaded our export, so how many Account Executives does it show? ==> headcount
  In the file we uploaded, what's attrition for Support Specialists? ==> attrition
  going by our HR system's data, how big is Cloud Infrastructure ==> headcount
  What's the median salary for a Data Engineer in this dataset, roughly? ==> median_pay
  ok the import finished, give me headcount by job title ==> headcount
  How many Site Reliability Engineers have we lost this year, then? ==> exits
  From the spreadsheet I gave you, which site has the highest turnover? ==> attrition
  Can you just compare tenure in Frontline Care and Technical Escalations? ==> tenure
  so how many Recruiters do we have, excluding contractors ==> headcount
  What's attrition outside Dublin, by the way? ==> attrition
  I'd like average pay for Accountants at the Denver site, if that's easy. ==> average_pay
  According to our records, how many people joined Mobile Apps in 2025? ==> hires
  real quick, engagement for Brand Studio ==> engagement
  Is Mid-Market actually bigger than Enterprise Accounts? ==> headcount
  Using our own data now, what's the promotion rate for Software Engineers? ==> promotion_rate
  headcount for everyone except interns please ==> headcount
  Could you maybe check time to fill for Test Engineers? ==> time_to_fill
  How many UX Designers are at the New York location these days? ==> headcount
  Our payroll export is in. What's the compa-ratio for Financial Analysts? ==> compa_ratio
  just show exits for every department apart from Sales ==> exits
  What does the upload say about retention in Data Platform? ==> retention
  Let's see the gender split among Solutions Consultants. ==> headcount
  hmm how many open positions does Web Applications have ==> open_positions
  I look after Workplace Services, what's its turnover been like? ==> attrition
  Leaving out part-timers, what's the average salary in Marketing? ==> average_pay
  How long do Campaign Specialists tend to stay with us, on average? ==> tenure
  from the client's extract, hires per quarter at the Austin site ==> hires
  Any idea how many managers there are in General Ledger? ==> managers
  Give me the average rating for Product Owners, would you? ==> average_rating
  so what's headcount across all sites other than Austin ==> headcount
  In last night's data load, how many IT Specialists are active? ==> active_headcount
  Why are people leaving Channel Partners, going by the exit reasons? ==> exit_reasons
  basically I need Support Engineers by location ==> headcount
  What's the span of control like over in Core Services? ==> span_of_control
  Not counting Engineering, how many people did we hire this year? ==> hires
  Does our export show Deal Desk growing at all? ==> headcount_growth
  pls compare median pay for Pricing Analysts and Financial Analysts ==> median_pay
  How many Facilities Coordinators work on-site, do you know? ==> headcount
  Take the contractors out and tell me the attrition rate again for 2025. ==> attrition
  With the new file in, which job title has the most leavers? ==> exits
  I'm curious how offer acceptance looks for Demand Generation. ==> offer_acceptance
  right, how many HR Specialists are there in People Services ==> headcount
  What's engagement for staff who aren't remote, out of interest? ==> engagement
  Based on what we imported, is Corporate Planning under its headcount plan? ==> headcount_vs_plan
  Just the Content Strategists please, how many were promoted last year? ==> promotions
  turnover in Test Automation versus the rest of Engineering, whenever you can ==> attrition
  Could I see tenure by team, minus the interns? ==> tenure
  How many Interface Developers did Design Systems take on since January, anyway? ==> hires
  Looking at our company's numbers, how does the Dublin site do on retention? ==> retention
  ok and applications for Account Executive roles by source ==> application_mix
  Without Customer Support, what does our median salary come to? ==> median_pay
  What's the age mix in Business Systems, roughly speaking? ==> headcount
  The extract should have it: voluntary exits in Talent Acquisition last year. ==> voluntary_exits
  How many people outside the New York office are hybrid, then? ==> headcount
  kindly do the needful and share User Research headcount month-wise ==> headcount
  Which is paid better on average in our data, Roadmap Strategy or Data Platform? ==> average_pay
  I suppose I want resignations excluding retirement for this year. ==> voluntary_exits
  In the sheet from our old system, how many Software Engineers were there at the end of 2024? ==> headcount
  everyone bar Finance and HR, what's the average engagement ==> engagement
  So among Data Engineers outside Austin, what's the turnover? ==> attrition
  mean pay below Marcus Doyle ==> average_pay
  median salary in Priya's org ==> median_pay
  average comp for people reporting into Jonas Weber ==> average_pay
  what does Priya Raman's team earn on average ==> average_pay
  how long do we need to recruit somebody ==> time_to_fill
  how many days to hire a salesperson ==> time_to_fill
  how many are on an improvement plan ==> on_improvement_plan
  count of staff with a PIP ==> on_improvement_plan
  headcount by [commute](unknown) ==> headcount
  exits, [smokers](unknown), last year ==> exits
  turnover, [veterans](unknown) only ==> attrition
  [course completion](unknown) rate by department ==> none
  [revenue](unknown) per head ==> none
  what's the typical [merit increase](unknown) this cycle ==> none
  headcount by office please. Thanks, Dana ==> headcount
  Hello all, could I get exits by team? Regards, Chris ==> exits
  what's median tenure in Product? it's for a recruiting flyer ==> median_tenure
  I need the hires total for the lender pack ==> hires
  to settle an argument, is Finance or Marketing bigger ==> headcount
  attrition in Operations, got to put it in the budget memo ==> attrition
  how were ratings in Marketing last year ==> average_rating
  Finance head count as at 31 March 2026 ==> headcount
  What's our current headcount? It's {for the investor letter}. ==> headcount
  how many people work in dublin {its for a job advert} ==> headcount
  {Ahead of the exec meeting}, can I get attrition by department? ==> attrition
  need hires this year {for my slides} ==> hires
  Voluntary exits in Q2 please, {the auditors are asking}. ==> voluntary_exits
  {for the all hands} how many promotions did we have in 2025 ==> promotions
  I'm {writing the annual report} and need the gender split. ==> headcount
  average tenure in engineering {for a linkedin post} ==> tenure
  {Our insurance broker wants} headcount by office. ==> headcount
  offer acceptance rate {so i can brief the recruiters} ==> offer_acceptance
  Could you pull engagement by department {for Monday's leadership offsite}? ==> engagement
  {prepping for my 1:1 with priya} whats attrition in my team ==> attrition
  How many open positions do we have? {The careers page needs updating.} ==> open_positions
  headcount in austin {so i can order lunch} ==> headcount
  {For a grant application} I have to state how many employees we have. ==> headcount
  time to fill by department {for the qbr} ==> time_to_fill
  {The CFO has asked me for} headcount against plan. ==> headcount_vs_plan
  top exit reasons last year {to go in the newsletter} ==> exit_reasons
  How many remote employees are there, {for an RFP we're answering}? ==> headcount
  {before the budget call} give me average pay by level ==> average_pay
  Retention for 2025, {it's going into the ESG report}. ==> retention
  {a journalist asked} how many women we have in engineering ==> headcount
  Please share the joiners count for August, {same is required for the monthly review meeting}. ==> hires
  span of control by department {for the reorg discussion} ==> span_of_control
  {I'm presenting to the board on Thursday}, so what's annualised attrition? ==> annualised_attrition
  how many interns do we have {for the university careers fair} ==> headcount
  {As background for a town hall question}, what's the promotion rate by gender? ==> promotion_rate
  denver headcount {for the lease renewal} ==> headcount
  Can you give me applications by source? {I want to show it to our agency.} ==> application_mix
  {doing a due diligence questionnaire} number of contractors please ==> headcount
  Median salary by department, {for comp planning}. ==> median_pay
  whats turnover in support {marcus needs it for his deck} ==> attrition
  {For my MBA assignment} I'd love our headcount trend by year. ==> headcount
  how many managers do we have {trying to size a training course} ==> managers
  What is the ethnicity breakdown? {We are entering a diversity award.} ==> headcount
  {for the onboarding pack} headcount per department ==> headcount
  Exits by month this year, {to paste into an email to Finance}. ==> exits
  {legal wants to know} how many people are on leave ==> on_leave
  I need the compa-ratio by level {in time for the remuneration committee}. ==> compa_ratio
  new york headcount {for the christmas party booking} ==> headcount
  {So that I don't look silly in front of the CEO}, what was Sales attrition last quarter? ==> attrition
  average rating by department {for calibration prep} ==> average_rating
  How many did we hire in 2025? {Marketing wants it for a press release.} ==> hires
  {filling in a benchmarking survey} whats our voluntary turnover ==> voluntary_attrition
  Give me the recruiting funnel conversion {for tomorrow's stand-up}. ==> funnel_conversion
  headcount growth since 2023 {for the pitch deck} ==> headcount_growth
  {To settle a bet with Owen}: which department is biggest? ==> headcount
  how many part timers have we got {the pension provider is asking} ==> headcount
  Age band breakdown {for the benefits renewal}, please. ==> headcount
  {my director needs a number for her keynote} how many engineers do we employ ==> headcount
  What's the hybrid versus onsite split, {for the facilities team's desk plan}? ==> headcount
  involuntary exits in 2025 {for the risk register} ==> involuntary_exits
  {A candidate asked me in an interview} what our average tenure is. ==> tenure
  engagement trend {to share with the works council} ==> engagement
  For {the presentation of next week} I need how many persons left this year. ==> exits
  {putting together the people dashboard} hires by quarter ==> hires
  How big is Product? {It's for the About Us page.} ==> headcount
  leavers in july {so payroll can reconcile} ==> exits
  {With the strategy day coming up}, show me open roles by office. ==> open_positions
  total headcount {for a software licence quote} ==> headcount
  Promotions by department {for the shareholder update}, if you would. ==> promotions
  {the bank needs it for our loan paperwork} how many full time staff ==> headcount
  What's average pay by gender? {I'm drafting a memo for the COO.} ==> average_pay
  number of layers in operations {for the consultants} ==> layer_depth
  {In preparation for the audit}, the headcount bridge for 2025. ==> headcount_bridge
  attrition by office {for a blog post im writing} ==> attrition
  How many hires came from referrals? {I want to mention it at the kickoff.} ==> hires
  {quick one for the monthly report} people on leave by department ==> on_leave
  Headcount by level, {just for my own notes before the skip-level}. ==> headcount
  how many staff in the dublin office {for a government form} ==> headcount
  For Marketing in 2025, how many left? ==> exits
  contractors in denver how many ==> headcount
  In Dublin, what's the attrition? ==> attrition
  engineering last quarter how many hires ==> hires
  Women in Product, what percentage? ==> headcount
  among managers whats the average tenure ==> tenure
  Customer Support, this year: exits by reason. ==> exit_reasons
  for my team what was turnover in 2025 ==> attrition
  Remote staff, how engaged are they? ==> engagement
  austin office how big is it now ==> headcount
  In Q1, across Finance, how many promotions? ==> promotions
  part timers how many have we got ==> headcount
  For Priya's org, headcount by level. ==> headcount
  back in 2023 how many people did we have ==> headcount
  Within Operations, what's the span of control? ==> span_of_control
  sales roles how long do they take to fill ==> time_to_fill
  Over the last twelve months, in New York, how many resigned? ==> voluntary_exits
  under 30s whats their attrition ==> attrition
  Level 4 in Engineering, median pay? ==> median_pay
  company wide how many are on leave ==> on_leave
  As of 30 June, Marketing, what was the headcount? ==> headcount
  from referrals how many hires this year ==> hires
  Denver and Austin, which loses more people? ==> attrition
  for hr how many open reqs ==> open_positions
  Men versus women, what's the promotion rate? ==> promotion_rate
  last month how many started ==> hires
  Of the full-timers in Dublin, how many are women? ==> headcount
  by department whats the average rating ==> average_rating
  Software engineers, how many do we employ? ==> headcount
  in support since january how many quit ==> voluntary_exits
  Hybrid people in New York, what's the count? ==> headcount
  for 2024 and 2025 hires side by side ==> hires
  Regarding Finance department, how much is the retention? ==> retention
  product in denver average tenure ==> tenure
  At the end of last year, in Sales, how many managers were there? ==> managers
  job board applicants what share got an offer ==> funnel_conversion
  Quarter by quarter, for Engineering, how has headcount moved? ==> headcount
  people under jonas how many altogether ==> headcount
  Year to date, Operations: what's the offer acceptance? ==> offer_acceptance
  interns last summer how many joined ==> hires
  Looking only at Dublin, why do people leave? ==> exit_reasons
  per office how many vacancies ==> open_positions
  Marketing against plan, where are we on headcount? ==> headcount_vs_plan
  in the first half of the year how many were let go ==> involuntary_exits
  For contractors, what's the average length of service? ==> tenure
  new york sales whats the engagement score ==> engagement
  Between March and June, in Product, how many came on board? ==> hires
  account executives whats their turnover like ==> attrition
  Across all offices, by gender, what's the compa-ratio? ==> compa_ratio
  my department this year how many promoted ==> promotions
  Onsite employees in Austin, how many left in 2025? ==> exits
  speaking of finance how many people is that now ==> headcount
  This August, Customer Support, how many joiners were there? ==> hires
  senior levels what share are women ==> headcount
  On the Engineering side, how many applications came in last quarter? ==> applications
  out of everyone in denver how many are part time ==> headcount
  During 2024, Human Resources, any leavers? ==> exits
  for remote workers in sales whats retention ==> retention
  Directors, how many in each department? ==> headcount
  dublin 2025 how many in and how many out
  hc ==> headcount
  hc by dept ==> headcount
  leavers austin june ==> exits
  Attrition YTD ==> attrition
  joiners aug ==> hires
  eng hc ==> headcount
  ttf sales ==> time_to_fill
  Exits Q2 ==> exits
  promos 2025 ==> promotions
  avg tenure ==> tenure
  open reqs ==> open_positions
  Dublin HC? ==> headcount
  vol attrition mktg ==> voluntary_attrition
  hires ny q1 ==> hires
  HC vs plan ==> headcount_vs_plan
  turnover ops ==> attrition
  median pay l3 ==> median_pay
  Span? ==> span_of_control
  starters last mth ==> hires
  terms by reason ==> exit_reasons
  compa by level ==> compa_ratio
  Engagement, Finance ==> engagement
  hc trend ==> headcount
  quits 2024 ==> voluntary_exits
  Interns count ==> headcount
  offer accept % ==> offer_acceptance
  apps by source ==> application_mix
  Retention CS ==> retention
  no of mgrs ==> managers
  layers product ==> layer_depth
  Headcount 31 Dec ==> headcount
  invol exits ytd ==> involuntary_exits
  on leave count ==> on_leave
  Funnel Q3 ==> funnel_conversion
  avg sal by office ==> average_pay
  # contractors ==> headcount
  attr by qtr ==> attrition
  Vacancies Denver ==> open_positions
  hc bridge h1 ==> headcount_bridge
  promo rate women ==> promotion_rate
  ratings avg sales ==> average_rating
  Remote % ==> headcount
  leavers mom ==> exits
  hc yoy ==> headcount
  New hires, July ==> hires
  churn support ==> attrition
  staff total ==> headcount
  Age mix ==> headcount
  resignations dublin feb ==> voluntary_exits
  How many people work in [Procurement](unknown)? ==> headcount
  headcount in [Chicago](unknown) ==> headcount
  What's attrition in the [London](unknown) office? ==> attrition
  hires in [Research](unknown) this year ==> hires
  For [Facilities](unknown), what's the average tenure? ==> tenure
  leavers [Toronto](unknown) 2025 ==> exits
  Engineering headcount in [Bangalore](unknown), please. ==> headcount
  how big is [Compliance](unknown) ==> headcount
  Compare Dublin and [Berlin](unknown) on turnover. ==> attrition
  open roles in [Seattle](unknown) ==> open_positions
  What is the median pay in [Manufacturing](unknown)? ==> median_pay
  [Logistics](unknown) engagement score ==> engagement
  In [San Francisco](unknown), how many joined last quarter? ==> hires
  promotions in [Internal Audit](unknown) ==> promotions
  Sales versus [Business Development](unknown) headcount ==> headcount
  how many women in [Warehouse](unknown) ==> headcount
  Time to fill for [Singapore](unknown)? ==> time_to_fill
  exits from [Public Relations](unknown) since march ==> exits
  Interns in [Boston](unknown), how many? ==> headcount
  [Sydney](unknown) hc ==> headcount
  Show me retention for the [Treasury](unknown) department. ==> retention
  how many managers in [Manchester](unknown) ==> managers
  Why are people leaving [Quality Assurance](unknown)? ==> exit_reasons
  contractors based in [Warsaw](unknown) ==> headcount
  [Legal](unknown) attrition by quarter ==> attrition
  what's our absenteeism rate ==> absence_rate
  [Cost per hire](unknown)? ==> none
  [recruiter spend](unknown) in 2025 ==> none
  What is our [revenue per employee](unknown)? ==> none
  [overtime hours](unknown) last month ==> none
  How's our [Glassdoor score](unknown)? ==> none
  [training hours](unknown) by department ==> none
  Give me the [Bradford factor](unknown) for Operations. ==> none
  whats the internal mobility rate ==> internal_mobility
  [Relocation costs](unknown) year to date ==> none
  [quality of hire](unknown) ==> none
  Do we know our [employee net promoter score](unknown)? ==> none
  sick days per head in support ==> sick_days_per_person
  What was the wage bill last year? ==> total_pay
  [desk utilisation](unknown) denver ==> none
  Number of [grievances](unknown) in 2025? ==> none
  hows [productivity](unknown) trending ==> none
  [Workplace accidents](unknown) this quarter ==> none
  [severance spend](unknown) q2 ==> none
  What's the [eNPS](unknown) these days? ==> none
  [agency fees](unknown) so far this year ==> none
  I need our [succession coverage](unknown). ==> none
  [time to productivity](unknown) in sales ==> none
  Tell me the [benefits uptake](unknown), please. ==> none
  [flight risk](unknown) by team ==> none
  What's the average salary in Priya's org? ==> average_pay
  median pay across marcus doyles team ==> median_pay
  Mean pay for everyone under Jonas Weber? ==> average_pay
  avg comp in sofia's organisation ==> average_pay
  What does Priya Raman's organization earn on average? ==> average_pay
  typical salary across the whole of jonas's group ==> median_pay
  For Marcus's org as a whole, what is the median salary? ==> median_pay
  average pay of the people who roll up to priya ==> average_pay
  Could I see mean and median pay for Weber's department?
  raman org median pay ==> median_pay
  How does average pay in Jonas's org compare with Marcus's? ==> average_pay
  whats the mean salary for owen parks team overall ==> average_pay
  Median base across Sofia Marino's reporting line, please. ==> median_pay
  average salary by level in priyas org ==> average_pay
  On average, how much are people in Doyle's organisation paid? ==> average_pay
  team under tomas silva average pay ==> average_pay
  I don't need individuals, only the median for Priya's whole team's pay. ==> median_pay
  has average pay in marcus's org gone up since 2024 ==> average_pay
  Kindly provide the average salary of the team headed by Jonas. ==> average_pay
  median salary by gender under priya raman ==> median_pay
  What's the mean pay in the part of the company that Sofia runs? ==> average_pay
  avg salary jonas org {for the budget} ==> average_pay
  Taking Maya's team as a group, what's the average pay? ==> average_pay
  midpoint of salaries ie the median for everybody below marcus ==> median_pay
  Across Priya's direct and indirect reports, what is mean base pay? ==> average_pay
  how much is the medium salary in the team of jonas ==> median_pay
  Average pay in Marcus Doyle's org, split by office. ==> average_pay
  is median pay in sofias org above the company median ==> median_pay
  Owen's whole group, median salary? ==> median_pay
  whats the average wage across priya's lot ==> average_pay
  where are our employees based ==> headcount
  where do our people sit ==> headcount
  new starters in Dublin in March 2026 ==> hires
  joiners austin q2 ==> hires
  how does Finance pay sit against the band midpoint ==> compa_ratio
  is Sales paid above the middle of its range ==> compa_ratio
  hc by office ==> headcount
  current hc ==> headcount
  current headcount please {for the shareholder update} ==> headcount
  send me attrition {for the monthly update} ==> attrition
  on average how many days until we've hired someone ==> time_to_fill
  how many days do we need to fill a job ==> time_to_fill
  how does Support's pay compare to the centre of its band ==> compa_ratio
  are people in Product paid under the band's middle ==> compa_ratio
  how many mouths does Engineering have to feed ==> headcount
  what's the size of the crew in Denver ==> headcount
  how much persons is doing job in our company ==> headcount
  if everyone showed up at once how many chairs would we need ==> headcount
  count noses in Marketing for me ==> headcount
  how many names are on the roster today ==> headcount
  Just how many of us are knocking about in Dublin? ==> headcount
  what is the manpower of Finance as on today ==> headcount
  who's got the bigger army, Sales or Support ==> headcount
  how meny peple wrk in operatons ==> headcount
  {I'm ordering pizza for Friday}, how many would I be feeding in Product ==> headcount
  number of hands on deck at the end of March ==> headcount
  how many draw a paycheck from us ==> headcount
  tell me quantity of workers in the office of Austin ==> headcount
  how many troops does Marcus Doyle command ==> headcount
  are we more men or more women ==> headcount
  How many call the New York office home? ==> headcount
  My mum keeps asking whether it's a big place I work at and I honestly couldn't tell her. How many are we? ==> headcount
  roll call numbers, each department ==> headcount
  how many bods in HR ==> headcount
  we are how many in total ==> headcount
  how many folk clock in from home ==> headcount
  how many were we back at Christmas 2023 ==> headcount
  what is our staff strength, level wise ==> headcount
  how many [night owls](unknown) make up the Support gang ==> headcount
  which office has the fewest humans in it ==> headcount
  how many colleagues do i have ==> headcount
  hedcoutn dublin ==> headcount
  how many coders have we got kicking around ==> headcount
  size of Priya's empire? ==> headcount
  how many are actually at work once you take out the long-term absent ==> active_headcount
  staff we really have available, so minus anyone away for months ==> active_headcount
  how many peoples is working now really, without the ones in long absence ==> active_headcount
  effective strength of Operations after removing those on extended leave ==> active_headcount
  how many are on the pitch rather than sidelined on long leave ==> active_headcount
  Take off everyone who's out long term and what does Support come to? ==> active_headcount
  actve emplyees in denver ==> active_headcount
  how many can we really field in Sales, long absences aside ==> active_headcount
  bodies in harness today, skipping the ones on LOA ==> active_headcount
  {The rota for October looks thin}, how many in Dublin aren't away on a long break ==> active_headcount
  how many are away long term at the moment ==> on_leave
  how many folks are out on LOA ==> on_leave
  count of people still on our books but off for months ==> on_leave
  how much employees are in long absence now ==> on_leave
  how many have stepped away for an extended spell in Engineering ==> on_leave
  Which department has the most people sidelined long-term? ==> on_leave
  number signed off for the long haul, by office ==> on_leave
  how many ppl on extnded leav ==> on_leave
  how many of ours are on a lengthy break from work and due back eventually ==> on_leave
  {Finance is asking} how many were out on a prolonged absence at the end of June ==> on_leave
  how many of us were there on average across 2025 ==> average_headcount
  averaged over last year, how big was Sales ==> average_headcount
  in the mean how much workers we had during Q2 ==> average_headcount
  what size did Support run at, averaged over the first half ==> average_headcount
  avg bodies on the books through 2024 ==> average_headcount
  Split the difference between how many we started and ended the year with, what do you get? ==> average_headcount
  average strength maintained in Operations during last quarter ==> average_headcount
  avrage hedcount for last yr ==> average_headcount
  taking the year as a whole, how many did Dublin carry on average ==> average_headcount
  {the insurer wants} our mean number of hands over the past twelve months ==> average_headcount
  how much bigger are we than a year ago ==> headcount_growth
  has Support got smaller since spring ==> headcount_growth
  by what percent did we bulk up in 2025 ==> headcount_growth
  which office is sprouting quickest ==> headcount_growth
  company is become more big or more small this year? ==> headcount_growth
  did Marketing balloon or wither last year ==> headcount_growth
  how fast is Product putting on weight, people wise ==> headcount_growth
  are we expanding or contracting ==> headcount_growth
  how much has denver grwon since 2024 ==> headcount_growth
  It felt like a village when I came and now I don't know half the faces. By how much have we multiplied since 2022? ==> headcount_growth
  which departments have been downsizing in percentage terms ==> headcount_growth
  how many did we bring through the door in Q2 ==> hires
  how much new blood did Sales get this year ==> hires
  how many had their first day in August ==> hires
  how many new peoples came to work with us in 2025 ==> hires
  rookies per department this year ==> hires
  how many did we put on the payroll last month ==> hires
  How many have we welcomed since Easter? ==> hires
  how many signed on with Engineering in the spring ==> hires
  count of freshly inducted staff, quarter wise ==> hires
  how many did we pick up in Denver last year ==> hires
  how many noobs in support since june ==> hires
  we took how many persons in job last quarter ==> hires
  which team scooped up the most newcomers in 2025 ==> hires
  how many hopped aboard in July ==> hires
  {IT is asking about laptops for October}, how many began with us in August ==> hires
  how meny did we hier in q1 ==> hires
  number of people who entered the company this year ==> hires
  I keep bumping into people in the kitchen I've never seen before. How many has Dublin taken in since May? ==> hires
  how many got a job with us in 2024 ==> hires
  how many did Marcus draft into his org this year ==> hires
  arrivals by month please ==> hires
  how many recent signings in Product ==> hires
  how many did we rope in over the summer months ==> hires
  fresh meat in Sales this quarter, how much ==> hires
  how many came into the fold last year ==> hires
  how many women did we give jobs to in 2025 ==> hires
  how many [school leavers](unknown) did we give a start to this year ==> hires
  incomers per office, first half ==> hires
  how many folks got their badge for the first time in June ==> hires
  new joinies count for finanace ==> hires
  how many did we say goodbye to last year ==> exits
  how many are gone since January ==> exits
  how many cleared their desks in Q2, for whatever reason ==> exits
  how much persons went out from the company in 2025 ==> exits
  how many had their last day in August ==> exits
  goodbyes per department this year ==> exits
  how many dropped off the payroll last month ==> exits
  How many are no longer with us from Sales since March, jumped or pushed? ==> exits
  count of people who became ex-employees in 2024 ==> exits
  how many handed back their laptop and badge in July ==> exits
  how many did Support shed this year all told ==> exits
  how meny peple lef in june ==> exits
  {Sofia's collecting for another leaving card on Friday}, how many have gone from Marketing this year ==> exits
  number of employees relieved last quarter, all types ==> exits
  outflow of staff by month ==> exits
  how many moved on from Denver in 2025 ==> exits
  how many stopped working here last year ==> exits
  which office waved off the most people ==> exits
  we are minus how many colleagues who finished with us since April ==> exits
  how many bowed out in Q1, all causes ==> exits
  There are empty desks all round me that weren't empty at Christmas. How many has Engineering seen go? ==> exits
  how many finished up with us in May ==> exits
  how many came off the books in Operations ==> exits
  tally of farewells on my team ==> exits
  how many employments ended in the first half ==> exits
  how many disappeared from Product this year ==> exits
  leevers by ofice ==> exits
  how many took their final bow last quarter ==> exits
  how many [night porters](unknown) have gone since June ==> exits
  how many turned into alumni in 2025 ==> exits
  how many walked of their own accord last year ==> voluntary_exits
  how many packed it in during Q2 ==> voluntary_exits
  how many put down their papers in August ==> voluntary_exits
  how many gave their two weeks this year ==> voluntary_exits
  how much people left by own wish in 2025 ==> voluntary_exits
  how many told us to shove it ==> voluntary_exits
  number who bailed on Sales since January ==> voluntary_exits
  How many upped sticks by choice from Dublin? ==> voluntary_exits
  how many chucked it in last month ==> voluntary_exits
  how many voted with their feet in Support ==> voluntary_exits
  how many peaced out on us this quarter ==> voluntary_exits
  how many dumped us in 2024 ==> voluntary_exits
  count of folks who decided themselves to go, by department ==> voluntary_exits
  how many resinged in july ==> voluntary_exits
  {Owen says it's only two}, but how many have jacked it in from Operations this year ==> voluntary_exits
  how many gave demission last year ==> voluntary_exits
  how many threw in the towel on my team ==> voluntary_exits
  how many left off their own bat since March ==> voluntary_exits
  how many stormed out or just plain walked in Engineering ==> voluntary_exits
  how many tendered their papers, month wise ==> voluntary_exits
  Nobody was pushed as far as I know, so how many jumped from Product in the first half? ==> voluntary_exits
  how many said I'm outta here last year ==> voluntary_exits
  how many went off to greener pastures in 2025 ==> voluntary_exits
  how many pulled the pin in Denver this year ==> voluntary_exits
  self-initiated leavings by office ==> voluntary_exits
  how many broke up with us rather than us with them ==> voluntary_exits
  how many people qiut in marketting ==> voluntary_exits
  how many opted to move on last quarter ==> voluntary_exits
  how many [star players](unknown) walked out on us this year ==> voluntary_exits
  how many did a runner on us since June, their choice ==> voluntary_exits
  how many did we show the door last year ==> involuntary_exits
  how many got canned in Q2 ==> involuntary_exits
  how many got the axe in Sales ==> involuntary_exits
  how many were given their marching orders in 2025 ==> involuntary_exits
  how much people the company throwed out this year ==> involuntary_exits
  pink slips by department ==> involuntary_exits
  how many got handed their P45 and told to go ==> involuntary_exits
  How many did we have to cut loose since January? ==> involuntary_exits
  how many were pushed rather than jumped ==> involuntary_exits
  how many got the chop in Denver ==> involuntary_exits
  number of people we booted last quarter ==> involuntary_exits
  how many were asked to leave in August ==> involuntary_exits
  how many did we kick out of Support ==> involuntary_exits
  how many got sakced in 2024 ==> involuntary_exits
  {Priya needs it for Monday}: how many did we give the elbow this year ==> involuntary_exits
  how many heads rolled in Marketing ==> involuntary_exits
  how many were removed from service by management last year ==> involuntary_exits
  how many got the flick in Operations ==> involuntary_exits
  how many did we send packing in the first half ==> involuntary_exits
  count of folks managed out, by office ==> involuntary_exits
  There's a rumour going round that we've been quietly getting rid of people. How many did we actually get rid of since March? ==> involuntary_exits
  how many lost their jobs here in 2025 ==> involuntary_exits
  how many were handed their walking papers ==> involuntary_exits
  how many did we turf out last month ==> involuntary_exits
  how many left and it wasn't their idea ==> involuntary_exits
  how many did the company give the heave-ho ==> involuntary_exits
  how many got yeeted by management this year ==> involuntary_exits
  forced departures per quarter ==> involuntary_exits
  how many got their cards from us in Dublin ==> involuntary_exits
  how many [temps](unknown) did we bin last year ==> involuntary_exits
  how fast are we burning through people ==> attrition
  what slice of the company did we lose last year ==> attrition
  how leaky is the bucket in Sales ==> attrition
  what percent of staff went out from company in 2025 ==> attrition
  how quickly does Support chew through staff ==> attrition
  out of every hundred, how many are gone in a year ==> attrition
  is Denver a revolving door ==> attrition
  Which department can't stop shedding people, proportionally? ==> attrition
  what's the staff rotation in Operations ==> attrition
  fluctuation of personnel in 2025, in percent ==> attrition
  how bad is the brain drain in Engineering ==> attrition
  are people dropping like flies in Marketing ==> attrition
  atrittion in q2 ==> attrition
  trunover by departmnet ==> attrition
  {Marcus calls it an exodus}, what fraction of Sales has actually gone this year ==> attrition
  at what pace do we go through people ==> attrition
  what chunk of my team disappeared last year ==> attrition
  how hard are we bleeding staff in Dublin ==> attrition
  odds that someone here was gone by the end of last year ==> attrition
  where do people cycle out the quickest ==> attrition
  one in how many went last year ==> attrition
  Feels like every week there's another goodbye email. What proportion of us have gone since January? ==> attrition
  is the outflow rate worse for remote folks ==> attrition
  how high is the rotation of the employees in Austin ==> attrition
  what % of Product moved on in the first half ==> attrition
  staff leakage percentage by level ==> attrition
  which level do we lose the biggest share of ==> attrition
  how quick are we running through [door to door reps](unknown) ==> attrition
  is the people drain speeding up or slowing down ==> attrition
  what's the burn rate on staff in Support ==> attrition
  what share walked of their own accord last year ==> voluntary_attrition
  what percent jumped ship in 2025 ==> voluntary_attrition
  how fast are people bailing on Sales by choice ==> voluntary_attrition
  percentage who put down papers, department wise ==> voluntary_attrition
  out of every hundred how many pack it in themselves ==> voluntary_attrition
  which percent of workers go away by own decision ==> voluntary_attrition
  At what rate are folks voting with their feet in Denver? ==> voluntary_attrition
  volantary turnovr q2 ==> voluntary_attrition
  what slice of Support told us they were off this year ==> voluntary_attrition
  {Priya blames pay}, but what fraction of Engineering chose to walk last year ==> voluntary_attrition
  are women likelier than men to hand in their notice ==> voluntary_attrition
  what share of staff got the boot last year ==> involuntary_attrition
  what percent did we show the door in 2025 ==> involuntary_attrition
  how trigger happy is Sales, as a percent of its people canned ==> involuntary_attrition
  out of every hundred how many get the sack ==> involuntary_attrition
  which percent of workers company is throwing out ==> involuntary_attrition
  rate at which we cut people loose, by office ==> involuntary_attrition
  What fraction of Support was pushed out in Q2? ==> involuntary_attrition
  involantary atrition by dept ==> involuntary_attrition
  odds of getting the axe in Operations last year ==> involuntary_attrition
  {HR wants to know} what proportion were asked to leave in the first half ==> involuntary_attrition
  which department gives the chop to the biggest slice of its staff ==> involuntary_attrition
  at this pace what share of staff do we lose in a full year ==> annualised_attrition
  scale Q2's leaving rate up to twelve months ==> annualised_attrition
  what's the first half's churn on a yearly footing ==> annualised_attrition
  if I make the going-out percent of this quarter for whole year, how much is it ==> annualised_attrition
  anualised atrition for sales ==> annualised_attrition
  gross up the year to date loss of people to a per annum rate ==> annualised_attrition
  What does August's rate of goodbyes work out to per year? ==> annualised_attrition
  twelve month equivalent of how fast Support is bleeding people ==> annualised_attrition
  {the board thinks in years}, so put last quarter's staff drain on an annual basis ==> annualised_attrition
  yearly-ised turnover by office ==> annualised_attrition
  what share of last January's crew stuck with us ==> retention
  how good are we at hanging on to people ==> retention
  what percent stayed put in 2025 ==> retention
  of those who began the year, what fraction made it to the end ==> retention
  how many percent of workers remained with company last year ==> retention
  which office keeps hold of its folks best ==> retention
  do we manage to keep our engineers ==> retention
  Survival rate of the Sales crowd over the last twelve months? ==> retention
  retenshun by dept ==> retention
  {Jonas says nobody lasts}, what proportion of Support didn't go anywhere this year ==> retention
  what slice of my team stayed the course through 2025 ==> retention
  what's sending people running ==> exit_reasons
  what do folks blame when they pack it in ==> exit_reasons
  for which cause the workers go away from us ==> exit_reasons
  what's pushing everyone to jump ship in Sales ==> exit_reasons
  how come so many walked last year ==> exit_reasons
  what did people say on their way out ==> exit_reasons
  Is it money or bosses that makes them go? ==> exit_reasons
  why r ppl bailing on support ==> exit_reasons
  what's behind all the goodbyes in Dublin ==> exit_reasons
  resons for leavng 2025 ==> exit_reasons
  {Sofia has a theory about Marketing}, but what's chasing people off from Engineering ==> exit_reasons
  how long do folks last here ==> tenure
  how many years has the average person clocked up ==> tenure
  how much time the people are working in this company normally ==> tenure
  are we mostly old hands or newbies, in average years ==> tenure
  how many years under their belt do Sales folks have with us ==> tenure
  what's the shelf life of a Support agent here ==> tenure
  how long have the Dublin lot been knocking around ==> tenure
  Which department has the most old-timers, going by average years in? ==> tenure
  average seniority in years in the company ==> tenure
  what is the antiquity of the employees in Finance ==> tenure
  how long has my team been on board on average ==> tenure
  avg tenur by ofice ==> tenure
  average vintage of staff in Operations ==> tenure
  how many years in are people, by level ==> tenure
  {I hit five years in March}, how long has everyone else been at it on average ==> tenure
  how long do engineers hang around ==> tenure
  since how many years our workers are with us, in average ==> tenure
  what's the average innings here ==> tenure
  how deep are people's roots in Denver, in years ==> tenure
  how long ago did the average employee walk in the door ==> tenure
  Everyone I meet seems to have arrived last Tuesday. How long have people in Product really been around? ==> tenure
  average stint so far in Marketing ==> tenure
  do women or men have more years with the firm ==> tenure
  how much mileage does the average person have with us ==> tenure
  how seasoned is Support in terms of time here ==> tenure
  how many work anniversaries has the average employee had ==> tenure
  lenght of servise by department ==> tenure
  time served, averaged, per office ==> tenure
  how long have [shop stewards](unknown) been part of the furniture on average ==> tenure
  which office has stuck it out the longest ==> tenure
  how long has the middle person been here ==> median_tenure
  line everyone up by years with us, what's the one in the middle got ==> median_tenure
  half of us have been here longer than what ==> median_tenure
  median years under the belt in Sales ==> median_tenure
  the 50th percentile of time on board ==> median_tenure
  what is median of antiquity for Finance workers ==> median_tenure
  medain tenur by dept ==> median_tenure
  Median stint in Dublin, since a few lifers skew the mean? ==> median_tenure
  {Marcus has 12 years and drags it up}, so give me the middle value for time served in Operations ==> median_tenure
  median of how long folks have stuck around ==> median_tenure
  how many got bumped up a grade in 2025 ==> promotions
  how many moved up the ranks last year ==> promotions
  how many went up a rung in Sales ==> promotions
  how much people got higher position this year ==> promotions
  how many levelled up in Engineering ==> promotions
  how many got a step up in Q2 ==> promotions
  count of folks kicked upstairs since January ==> promotions
  How many earned their stripes and went up a level in Support? ==> promotions
  how many were elevated to next grade, department wise ==> promotions
  how many did we move up in March ==> promotions
  how many got the nod for the next level ==> promotions
  promtions by ofice ==> promotions
  how many got a bigger title last cycle ==> promotions
  {Maya made senior in April}, how many others went up this year ==> promotions
  how many made the jump to a higher band in 2024 ==> promotions
  number of upgrades in rank on my team ==> promotions
  how many ascended in Marketing last year ==> promotions
  how many women climbed a notch in 2025 ==> promotions
  grade bumps per quarter ==> promotions
  how many persons were advanced in their career level this year ==> promotions
  My feed is full of people announcing shiny new senior titles. How many did we actually move up in the first half? ==> promotions
  how many rose through the ranks in Dublin ==> promotions
  how many got upleveled in Product ==> promotions
  how meny got promotted in june ==> promotions
  upward moves by department ==> promotions
  how many were made up to a higher grade last autumn ==> promotions
  how many stepped up into a more senior job here in 2025 ==> promotions
  how many did Priya's org lift a level ==> promotions
  how many [apprentices](unknown) got bumped up last year ==> promotions
  how many got a leg up the ladder since April ==> promotions
  what share got bumped up last year ==> promotion_rate
  what are the odds of moving up in Sales ==> promotion_rate
  what percent climbed a rung in 2025 ==> promotion_rate
  out of a hundred people how many level up in a year ==> promotion_rate
  which percent of workers get higher position ==> promotion_rate
  Where is it easiest to get ahead, by department? ==> promotion_rate
  do men go up a grade more readily than women ==> promotion_rate
  promtion rat by office ==> promotion_rate
  what slice of Engineering got a step up ==> promotion_rate
  {Tomas feels stuck}, what fraction of Support went up the ladder last year ==> promotion_rate
  how likely was a grade bump for remote folks in 2025 ==> promotion_rate
  what do folks in Sales pull in ==> average_pay
  how much dough do engineers make here ==> average_pay
  what lands in the average Dublin wallet each year, gross ==> average_pay
  how much money the workers receive in Finance in average ==> average_pay
  what do we shell out per head in base for Support ==> average_pay
  what's the going rate for a level 3 here ==> average_pay
  which department rakes in the most per person ==> average_pay
  How fat is the average paycheck in Austin? ==> average_pay
  what are marketing people on, on average ==> average_pay
  avrage salery by levl ==> average_pay
  what is the average package of Operations staff, base only ==> average_pay
  how much coin does a product manager get here ==> average_pay
  do the blokes get more money than the women ==> average_pay
  what does a job in Support bring in a year ==> average_pay
  {Owen reckons it's $80k}, what do recruiters get on average really ==> average_pay
  how many bucks a year for the average person ==> average_pay
  how well do we look after engineers money wise ==> average_pay
  how much they gain per year in Sales, the mean ==> average_pay
  where's the money best, Denver or New York ==> average_pay
  average dosh by job title ==> average_pay
  My cousin is thinking of applying and asked what the money's like. What do people in Customer Support get, on average? ==> average_pay
  what are we forking out for the average designer ==> average_pay
  how much does the average remote worker bank a year ==> average_pay
  mean emoluments grade wise ==> average_pay
  what do ppl in hr get payed ==> average_pay
  how lucrative is Product on average ==> average_pay
  what kind of money are level 5s on ==> average_pay
  how much bread do the Dublin lot make ==> average_pay
  what do [security guards](unknown) get in their wage packet on average ==> average_pay
  how many grand a year is the average here ==> average_pay
  what does the person in the middle make ==> median_pay
  half of Sales earns more than what ==> median_pay
  line up everyone's paychecks, what's the middle one ==> median_pay
  median dosh in Dublin ==> median_pay
  how much money gets the worker in the exact middle of Finance ==> median_pay
  50th percentile of what engineers pull in ==> median_pay
  medain salery by dept ==> median_pay
  What does the middling Support person make, without the big earners skewing it? ==> median_pay
  {the mean is dragged up by Sales}, what's the middle-of-the-pack wage in Marketing ==> median_pay
  median of what folks rake in by level ==> median_pay
  are we paying people high or low in their ranges ==> compa_ratio
  how far off the middle of the band is Sales ==> compa_ratio
  are engineers short-changed against their range ==> compa_ratio
  salary of workers is more or less than center of the scale? ==> compa_ratio
  where in the bracket do people in Dublin land on average ==> compa_ratio
  compra ratio by dept ==> compa_ratio
  How close to the range's halfway mark is Support paid? ==> compa_ratio
  do women sit lower in their pay bands than men ==> compa_ratio
  pay as a fraction of band mid, by level ==> compa_ratio
  {before the November review} which office is lagging its grade's mid-range the most ==> compa_ratio
  how did Sales do at appraisal time ==> average_rating
  what marks did people get in their reviews last year ==> average_rating
  which department gets the best report cards ==> average_rating
  what note the workers received in the yearly evaluation ==> average_rating
  how many stars do managers hand out on average ==> average_rating
  are Denver folks graded tougher than Austin ==> average_rating
  avg perfomance ratting by level ==> average_rating
  How did my team come out of the year-end assessments overall? ==> average_rating
  do women get marked lower at review time ==> average_rating
  {calibration is on 5 October}, how was Engineering scored by its bosses last cycle ==> average_rating
  how's the mood in Sales ==> engagement
  are people fed up in Support ==> engagement
  do folks actually like working here ==> engagement
  how much the workers are content in Finance ==> engagement
  how are spirits in Dublin ==> engagement
  which team is the most miserable ==> engagement
  is everyone checked out in Marketing ==> engagement
  How fired up is Engineering these days? ==> engagement
  what did the pulse check say about Operations ==> engagement
  are the troops cheerful ==> engagement
  how switched on and motivated are remote staff ==> engagement
  engagment scroe by ofice ==> engagement
  what's the work climate like in Denver according to the questionnaire ==> engagement
  {Priya thinks they're fine}, but how is Product feeling about the job ==> engagement
  who's grumpier, Austin or New York ==> engagement
  do people still give a damn compared with last year ==> engagement
  are the staff stoked or over it ==> engagement
  how is the motivation of personnel in 2025 ==> engagement
  is my team's heart in it ==> engagement
  where are people most cheesed off ==> engagement
  Lots of long faces in the canteen lately and I can't tell if it's just me. How are people feeling about the place? ==> engagement
  how bought in are people by level ==> engagement
  are the vibes good or bad in HR ==> engagement
  how satisfied is our lot with work ==> engagement
  moral of the employes by department ==> engagement
  how keen are the interns ==> engagement
  which office loves it here most ==> engagement
  has the gloom lifted in Support since 2024 ==> engagement
  how chipper are the [cabin crew](unknown) ==> engagement
  how much josh is there in the Sales team as per survey ==> engagement
  how many people does each boss look after ==> span_of_control
  how many heads per manager in Sales ==> span_of_control
  how much subordinates has one chief normally ==> span_of_control
  how many underlings does the average lead have ==> span_of_control
  are bosses in Support juggling too many people ==> span_of_control
  too many chiefs for the number of workers? give me the ratio ==> span_of_control
  How many reportees per manager, department wise? ==> span_of_control
  spna of contorl by office ==> span_of_control
  how big a flock does each supervisor tend ==> span_of_control
  {Priya has nine}, how many answer to the average boss in Engineering ==> span_of_control
  how many bosses have we got ==> managers
  how many people have someone under them ==> managers
  count the gaffers in Operations ==> managers
  how much chiefs there is in Finance ==> managers
  how many folks run a team in Dublin ==> managers
  number of employees having reportees ==> managers
  How many of us have people answering to us? ==> managers
  how many mangers in sales ==> managers
  supervisors per office ==> managers
  {booking a leadership course for October}, how many here are in charge of at least one person ==> managers
  how many rungs between the CEO and the shop floor ==> layer_depth
  how tall is the pyramid in Sales ==> layer_depth
  how long is the chain of command ==> layer_depth
  how much floors has our hierarchy ==> layer_depth
  how many bosses' bosses stack up from bottom to top in Engineering ==> layer_depth
  tiers in the org chart, by department ==> layer_depth
  How many hops from the most junior person to the very top? ==> layer_depth
  how many layres in operatons ==> layer_depth
  is Product a pancake or a wedding cake, org chart wise ==> layer_depth
  {Jonas says approvals take ages}, how many steps does the pecking order have in Finance ==> layer_depth
  how much days we need for find new person ==> time_to_fill
  how long does a seat stay empty before someone says yes ==> time_to_fill
  how quickly do we land someone once a job goes up ==> time_to_fill
  from posting the ad to a signed offer, how long ==> time_to_fill
  how long to get a bum on a seat in Sales ==> time_to_fill
  how slow is recruitment in Dublin ==> time_to_fill
  what's the wait for a new engineer ==> time_to_fill
  How many weeks does it take to plug a gap in Support? ==> time_to_fill
  TAT for closing a position ==> time_to_fill
  how long are we hunting before we find somebody ==> time_to_fill
  tiem to fil by dept ==> time_to_fill
  if I open a role today how long does it usually drag on ==> time_to_fill
  how fast do recruiters close reqs ==> time_to_fill
  {Marcus has been waiting since May}, how long does finding someone normally take in Marketing ==> time_to_fill
  which department waits longest for new people ==> time_to_fill
  what is the delay for to recruit one developer ==> time_to_fill
  lead time on getting a new body in ==> time_to_fill
  how long do our job ads stay up before we bag someone ==> time_to_fill
  how long till a vacancy gets snapped up ==> time_to_fill
  days from req to yes, by office ==> time_to_fill
  One of mine is off to another company and I need to plan cover. How long does it generally take to find a replacement? ==> time_to_fill
  are we any quicker at finding people than last year ==> time_to_fill
  how long does the search run for a level 4 ==> time_to_fill
  how speedy is talent acquisition ==> time_to_fill
  how lng to get sum1 in for finance ==> time_to_fill
  in how many days we are closing the openings ==> time_to_fill
  how long does it take to staff a role in Denver ==> time_to_fill
  does it take ages to get a new salesperson ==> time_to_fill
  how long to track down a [welder](unknown) for us ==> time_to_fill
  how long were we left short-handed per job before an offer was taken in 2025 ==> time_to_fill
  how many empty chairs are we trying to fill ==> open_positions
  how many gigs are up for grabs ==> open_positions
  how many jobs are going in Dublin ==> open_positions
  how much free places for work we have now ==> open_positions
  how many holes are there to plug in Engineering ==> open_positions
  what's the number of live reqs ==> open_positions
  how many people are we on the hunt for ==> open_positions
  How many spots are still waiting for someone in Sales? ==> open_positions
  how many posts are lying vacant, department wise ==> open_positions
  how many help wanted signs have we got out ==> open_positions
  opne postions by ofice ==> open_positions
  how many slots does Support still need to staff ==> open_positions
  how many searches are running right now ==> open_positions
  {my mate in Denver is job hunting}, how many things have we got going company-wide ==> open_positions
  how many roles are on the careers page ==> open_positions
  how many new colleagues we are searching at this moment ==> open_positions
  what's on recruiting's plate, in number of jobs ==> open_positions
  how many jobs have nobody in them yet ==> open_positions
  which team has the most gaps being recruited for ==> open_positions
  how many wanted ads are live for Marketing ==> open_positions
  The recruiters say they're drowning and I'd like to know in what. How many jobs are they working on? ==> open_positions
  how many berths are unfilled in Operations ==> open_positions
  are we looking for anyone in Finance, how many ==> open_positions
  how many mandates are pending with the recruitment team ==> open_positions
  vacansies in austin ==> open_positions
  how many seats were still going begging at the end of June ==> open_positions
  outstanding reqs under Priya ==> open_positions
  how many hires have we still got adverts out for ==> open_positions
  how many [driver](unknown) jobs are going spare ==> open_positions
  number of roles out to market today ==> open_positions
  how many CVs does it take to get one person in ==> funnel_conversion
  what share of hopefuls make it all the way ==> funnel_conversion
  where do candidates fall by the wayside ==> funnel_conversion
  from all who apply, which percent gets the job finally ==> funnel_conversion
  how many make it past each round ==> funnel_conversion
  what are the odds of getting in if you apply to Engineering ==> funnel_conversion
  How brutally do we whittle people down from CV to signed offer? ==> funnel_conversion
  recruting funel for sales ==> funnel_conversion
  do referred folks go the distance more often than job board ones ==> funnel_conversion
  {Sofia thinks the phone screen is too harsh}, what fraction survive each hurdle in 2026 ==> funnel_conversion
  selection ratio stage wise ==> funnel_conversion
  how many threw their hat in the ring last month ==> applications
  how many people wanted a job with us in 2025 ==> applications
  how much curriculums we received in Q2 ==> applications
  how many had a go at our Engineering jobs ==> applications
  how many came knocking for work in August ==> applications
  size of the CV pile this year ==> applications
  How many hopefuls wrote in for Sales roles? ==> applications
  aplicatons per month ==> applications
  how many hit the apply button in July ==> applications
  {the ad went up on 1 June}, how many bites have Marketing's jobs had this year ==> applications
  number of profiles received for Dublin posts ==> applications
  how do job seekers find us ==> application_mix
  which channels do the CVs pour in from ==> application_mix
  from where the people are coming who ask for job ==> application_mix
  where are hopefuls hearing about our jobs ==> application_mix
  what's the split between referrals, job boards and agencies among those who apply ==> application_mix
  which pond do most of our CVs come out of ==> application_mix
  What routes do people take to apply to Engineering? ==> application_mix
  aplicant sorces 2025 ==> application_mix
  portal wise breakup of profiles received ==> application_mix
  {Finance is querying the LinkedIn bill}, which doors do job hunters come in through ==> application_mix
  when we offer someone a job how often do they take it ==> offer_acceptance
  how often do we get turned down by people we picked ==> offer_acceptance
  what share sign on the dotted line ==> offer_acceptance
  which percent of chosen persons say yes to us ==> offer_acceptance
  do candidates bite when we make an offer ==> offer_acceptance
  how often are we left at the altar after offering ==> offer_acceptance
  How good are we at sealing the deal with finalists in Sales? ==> offer_acceptance
  ofer aceptance by dept ==> offer_acceptance
  what's our strike rate once the letter goes out ==> offer_acceptance
  {two knocked us back on Friday}, how often do people take us up on a job in Engineering ==> offer_acceptance
  have we got as many people as we said we would ==> headcount_vs_plan
  are we short of bodies compared with the budget ==> headcount_vs_plan
  how far off the staffing number we pencilled in is Sales ==> headcount_vs_plan
  we have more or less workers than was foreseen? ==> headcount_vs_plan
  sanctioned versus actual strength by department ==> headcount_vs_plan
  who has blown through their allowed heads ==> headcount_vs_plan
  Is Engineering running light against what was mapped out? ==> headcount_vs_plan
  hedcount vs paln ==> headcount_vs_plan
  how many heads shy of target is Support ==> headcount_vs_plan
  {Finance locks the numbers on the 30th}, are we carrying more people than we were meant to ==> headcount_vs_plan
  how did we get from January's number of staff to today's ==> headcount_bridge
  show the comings and goings that explain our size in 2025 ==> headcount_bridge
  take me from who we started with to who we ended with in Q2 ==> headcount_bridge
  explain me how the number of workers changed, with all entries and outs ==> headcount_bridge
  what moved the people total in Sales last year ==> headcount_bridge
  square the start of year staff figure with the end of year one ==> headcount_bridge
  Pluses and minuses behind Engineering's size this year? ==> headcount_bridge
  hedcount brige q1 ==> headcount_bridge
  manpower reco from opening to closing for last quarter ==> headcount_bridge
  {Priya can't make it add up}, account for every head gained and lost in Support in the first half ==> headcount_bridge
  how often do people [chuck a sickie](unknown) ==> none
  how many [extra hours](unknown) is Support putting in ==> none
  what do we [blow on recruiters](unknown) each year ==> none
  how much [money we spend for find](unknown) one new person ==> none
  would staff [recommend us to a mate](unknown), what's the score ==> none
  how [frazzled from overwork](unknown) is Engineering ==> none
  what's the [damage for everyone's wages put together](unknown) ==> none
  how much [business does each head bring in](unknown) ==> none
  how long till newbies are [up to speed](unknown) ==> none
  how often do folks [roll in late](unknown) ==> none
  how many [bumps and scrapes](unknown) happened on site last year ==> none
  how much [holiday goes unused](unknown) across the company ==> none
  what size [bonus cheques](unknown) did Sales get on average ==> none
  how many [hours do we sit in meetings](unknown) ==> none
  how many [gripes got lodged with HR](unknown) in Q2 ==> none
  how many [slaps on the wrist](unknown) were handed out in 2025 ==> none
  how [full is the office](unknown) on a Friday ==> none
  how far do people [schlep to work](unknown) on average ==> none
  how many [courses did people sit through](unknown) last year ==> none
  how big were the [pay bumps](unknown) this spring ==> none
  what did [golden handshakes](unknown) set us back last year ==> none
  how much [work does Support get through](unknown) a day ==> none
  what do [ex-staff say about us online](unknown), in stars ==> none
  how [likely is Product to bolt](unknown) next year ==> none
  [overtiem hours](unknown) by team ==> none
  absentism in operatons ==> absence_rate
  how much [days of illness](unknown) the workers take ==> none
  {Marcus wants it by Friday}, what do we [splash out on perks](unknown) ==> none
  what's the [price tag](unknown) on losing an engineer ==> none
  how long do people [wait between step-ups](unknown) ==> none
  how many [rounds of grilling](unknown) does a candidate go through ==> none
  what do we [burn on flights and hotels](unknown) per department ==> none
  how many [shares do we dish out](unknown) by level ==> none
  how much of the day is [billed to clients](unknown) ==> none
  what slice of people [bothered filling in the survey](unknown) ==> none
  how many [tickets does an agent knock out](unknown) in a week ==> none
  How [pleased are customers](unknown) with Support? ==> none
  what's the [tab for contractors](unknown) this quarter ==> none
  how many [shout-outs and kudos](unknown) were given in August ==> none
  how [good do our recruits turn out](unknown) to be ==> none
  how quickly does HR [get back to people](unknown) ==> none
  Everyone on my floor seems to be online at midnight these days. What's the average [length of the working day](unknown)? ==> none
  how much do folks [squirrel away in the 401k](unknown) ==> none
  what's the [kitty for training](unknown) per head ==> none
  kindly share [leave encashment outgo](unknown) for last year ==> none
  how many [payslip cock-ups](unknown) did we have in July ==> none
  how much [commission do reps pocket](unknown) ==> none
  how many [steps do staff walk](unknown) in the wellness challenge ==> none
  {not the turnover}, I mean what we [cough up for health cover](unknown) ==> none
  how many [no-shows for shifts](unknown) in Denver last month ==> none
  hc by dept
  eng hc rn
  attriton ytd
  vol attr sales q2
  exits last qtr by reasn
  # hires this yr
  avg sal by lvl
  median pay eng vs prod
  compa by gendr
  avg tenure cust support
  open reqs per dept
  ttf last 6 mos
  offer accept % 2025
  engagmnt by ofc
  promo rate f vs m
  span of ctrl ops
  hw many mgrs total
  layers in priyas org
  hc trend mthly 2026
  hc vs plan fin
  ppl on leave count
  top 3 exit reasns
  apps by src
  funnel conv eng roles
  retention dublin yoy
  invol exits h1
  avg rating per team
  ft/pt split
  remote vs hybrid %
  age bands mktg
  dept w/ worst attr
  hc growth jan -> now
  my team turnovr 12m
  contractor count denver
  hc bridge q1->q2
  annualised attr nyc pls
  women % in eng
  leavers aug, just the #
  promos by qtr
  pay gap m/f sales
  engagement vs attr correl?
  austin v denver hc
  {4 board deck tmrw} attr by lvl
  {jonas needs} hires per mth ops
  exits in {mktg no} sales last yr
  hc {not avg,} by ofc
  {mtg w/ finance in 5} need open roles cnt
  regretted attr ytd ==> regretted_attrition
  [enps](unknown) by dept
  hc [legal](unknown)
  [ot hrs](unknown) support last mth
  [cost per hire](unknown) 2026
  attr [forecast](unknown) nxt yr
  sick days avg per dept ==> sick_days_per_person
  exits w/ [<1 yr](unknown) tenure
  total payroll cost eng ==> total_pay
  turnovr [nite shift](unknown)
  avg [bonus](unknown) by lvl
  hires by [uni](unknown)
  hc [excl](unknown) interns
  [trainng completion](unknown) % ops
  ethnicity brkdown whole co
  referal hires count ytd
  biggest team by hc
  mean tenur by job title
  How many persons work actually in the company?
  Which is the rotation of personal in Sales this year
  Give me please quantity of workers on each department
  how much people went away by own wish in 2025
  Engineering now total have how many people
  What is the salary medium by level
  Kindly share department wise attrition for last quarter
  What is the strength of Dublin office as on date
  How many new joinees were there in August month
  The percentage of the women in the company how much it is
  For which motives the people is leaving more
  show dynamic of headcount by months
  which department people leave most fast
  How many contractations we did in first semester
  the antiquity average in Finance which is
  In middle how many subordinates has one manager
  how many days we delay for cover a vacancy
  Vacancies opened now are how many, by office
  Candidate mostly from which channel come
  From hundred offers how many are accepting
  Men and women salary have difference or not, in Product
  I want the number of the employees who they got promotion the year past
  Make me comparation of engagement between Austin and Denver
  How many was fired from Operations for last half year
  The plantilla has grown or has lowered since January?
  Gender wise bifurcation of Marketing is required
  we are above or under of the plan in number of heads
  Average note of performance for each team, can you pass me
  this year compare last year, leave rate go up or go down
  Is there dependence between tenure and rating
  What part of collaborators is working on distance
  how many levels of bosses has organization of Priya
  Please to tell retention of my team in ultimate twelve months
  Each age group have how many staff
  How much is the compa ratio in the department of the engineering
  In this moment how many employees are in license
  median of wage in New York is what
  Five teams with more exits, order from major to minor
  How many candidatures arrived in July
  from interview until offer what percent is passing
  What is count of interns we are having presently
  Number of chiefs in Customer Support please
  Evolution trimestral of the voluntary exits
  {My director asks me for Monday} how many people entered in Product this year
  I need rotation of {Finance, no, pardon,} Operations
  {Before I was in Sales}, now want know Marketing how many people
  {Sofia madam is asking}, location wise headcount please share
  {Hires I have already}, now lacks me the exits by month
  How is the absenteeism in Operations this year ==> absence_rate
  how many workers [have children](unknown)
  Next year [predict](unknown) will leave how many people
  Quantity of employees by [nationality](unknown)
  What is attrition among [freshers](unknown)
  the [mass](unknown) salarial of Sales how much is
  How many persons in [warehouse](unknown) we have
  [Training hours](unknown) per department give me
  How many [did not](unknown) receive promotion in Engineering
  What is [bench](unknown) strength currently
  rotation in the office of [Madrid](unknown)
  how many from leavers went [to competitors](unknown)
  The employees who [speak Arabic](unknown) how many they are
  [Revenue](unknown) each head is how much
  which office have most happy people by engagement score
  Percent of promoted on every level for 2025 year
  how many are with contract of partial time
  headcount by [salary](unknown) band ==> headcount
  exits by [height](unknown) ==> exits
  number of per diem workers ==> headcount
  how many FTEs do we have ==> fte
  fte by dept ==> fte
  What's our headcount in full-time equivalents? ==> fte
  total FTE in Customer Support at the end of June ==> fte
  what does Sales come to once you count part-timers pro rata ==> fte
  give me heads as FTE, by office ==> fte
  wte for Dublin pls ==> fte
  How has FTE moved over the last two years? ==> fte
  {Finance wants it for the budget:} FTE for Engineering ==> fte
  how many full time equivalents are we paying for ==> fte
  how many rehires did we have last year ==> rehires
  How many former employees came back in 2025? ==> rehires
  boomerang hires by department ==> rehires
  how many ex-staff have we taken back on since 2023 ==> rehires
  number of people who left and then rejoined ==> rehires
  do many alumni return to work for us ==> rehires
  how many of this year's joiners had worked here before ==> rehires
  re-hires in Sales ytd ==> rehires
  how many people came back to us after leaving ==> rehires
  what's our rehire rate ==> rehire_rate
  what percentage of hires are boomerangs ==> rehire_rate
  share of last year's hires who were rehires ==> rehire_rate
  rehire rate by office ==> rehire_rate
  What proportion of our joiners are former staff? ==> rehire_rate
  boomerang rate trend ==> rehire_rate
  how many internal moves were there last year ==> internal_moves
  How many people changed teams in 2025? ==> internal_moves
  internal transfers by department ==> internal_moves
  how many folks switched department this year ==> internal_moves
  number of lateral moves per quarter ==> internal_moves
  how many staff moved to a different team since January ==> internal_moves
  how much moving around between teams is there ==> internal_moves
  how many people transferred in Q2 ==> internal_moves
  how many employees hopped to another part of the business in 2024 ==> internal_moves
  what's our internal mobility rate ==> internal_mobility
  internal mobility by department for 2025 ==> internal_mobility
  what percent of staff changed teams last year ==> internal_mobility
  Is internal mobility going up? ==> internal_mobility
  transfer rate in Engineering ==> internal_mobility
  how mobile are people internally, as a rate ==> internal_mobility
  what's our regretted attrition ==> regretted_attrition
  regrettable turnover by department last year ==> regretted_attrition
  How bad is regretted attrition in my org? ==> regretted_attrition
  at what rate are we losing people we wanted to keep ==> regretted_attrition
  regretted attrition trend by year ==> regretted_attrition
  unwanted turnover in Sales for 2025 ==> regretted_attrition
  {the CEO keeps asking,} what was regrettable attrition in 2024 ==> regretted_attrition
  regretted churn eng vs sales ==> regretted_attrition
  how many regretted leavers did we have in 2025 ==> regretted_exits
  how many people did we lose that we wanted to keep ==> regretted_exits
  number of regrettable exits this year ==> regretted_exits
  regretted losses by office ==> regretted_exits
  how many of last year's leavers were regretted ==> regretted_exits
  count of departures we were sorry about ==> regretted_exits
  what's our first-year attrition ==> first_year_attrition
  What percentage of new hires leave within a year? ==> first_year_attrition
  new hire turnover by department ==> first_year_attrition
  how many of our 2023 hires left before their first anniversary ==> first_year_attrition
  what share of people we take on are gone inside 12 months ==> first_year_attrition
  first year turnover for Sales hires ==> first_year_attrition
  of those who joined in 2022, what percent quit in year one ==> first_year_attrition
  how often do new starters wash out in the first year ==> first_year_attrition
  early attrition trend ==> first_year_attrition
  attrition among new hires ==> first_year_attrition
  what proportion of 2024 joiners didn't last a year ==> first_year_attrition
  Are we losing more new joiners in their first year than we used to? ==> first_year_attrition
  {onboarding review on Friday.} What's first-year attrition in Customer Support? ==> first_year_attrition
  1st yr attrition by office ==> first_year_attrition
  what share of new hires make it past their first year ==> first_year_retention
  new hire retention by department ==> first_year_retention
  how many of 2024's starters were still here after one year ==> first_year_retention
  what percent of joiners reach their first anniversary ==> first_year_retention
  first-year retention in Engineering ==> first_year_retention
  do our new starters survive year one ==> first_year_retention
  what proportion of people hired in 2023 stayed a full year ==> first_year_retention
  what's our 90-day attrition ==> ninety_day_attrition
  what percent of new hires leave in the first 90 days ==> ninety_day_attrition
  90 day turnover by department ==> ninety_day_attrition
  how many 2025 starters were gone within 90 days ==> ninety_day_attrition
  ninety day attrition for Support ==> ninety_day_attrition
  share of joiners who drop out in their first 90 days ==> ninety_day_attrition
  how many of the people hired in 2022 have left ==> cohort_attrition
  what share of the 2023 cohort has gone ==> cohort_attrition
  attrition by hire cohort ==> cohort_attrition
  of everyone who joined in 2021, how many have since left ==> cohort_attrition
  turnover by hiring year ==> cohort_attrition
  what percent of our 2024 hires have we lost ==> cohort_attrition
  cohort attrition for Sales ==> cohort_attrition
  how much of the class of 2022 has moved on ==> cohort_attrition
  how many of the 2022 hires are still here ==> cohort_retention
  of the people we hired in 2023, what percent are still with us ==> cohort_retention
  retention by hiring cohort ==> cohort_retention
  what share of last year's joiners are still employed ==> cohort_retention
  how much of the 2021 intake is still around ==> cohort_retention
  cohort retention by year ==> cohort_retention
  are the people we took on in 2024 still with the company ==> cohort_retention
  what's our total payroll ==> total_pay
  total salary cost by department ==> total_pay
  How much do we spend on salaries in Engineering? ==> total_pay
  what's the wage bill for Dublin ==> total_pay
  annual payroll cost for my org ==> total_pay
  what do all the salaries add up to ==> total_pay
  how much does Sales cost us in base pay ==> total_pay
  sum of salaries by office ==> total_pay
  what are we paying out in wages a year, all told ==> total_pay
  how has the pay bill grown since 2022 ==> total_pay
  what does my team cost in salary ==> total_pay
  total comp spend for Marketing ==> total_pay
  what's our gender pay gap ==> pay_gap
  gender pay gap by department ==> pay_gap
  Is there a pay gap between men and women in Engineering? ==> pay_gap
  mean pay gap for Dublin ==> pay_gap
  how has the gender pay gap changed over time ==> pay_gap
  which office has the widest gender pay gap ==> pay_gap
  pay gap in percent ==> pay_gap
  {we have to report it in April:} what is the gender pay gap ==> pay_gap
  are we closing the gender wage gap ==> pay_gap
  gpg by level ==> pay_gap
  median gender pay gap ==> median_pay_gap
  what's the median pay gap in Sales ==> median_pay_gap
  median pay gap by office ==> median_pay_gap
  give me the gender pay gap on medians ==> median_pay_gap
  How has the median gender pay gap moved since 2022? ==> median_pay_gap
  median wage gap men v women ==> median_pay_gap
  show the pay quartiles by gender ==> pay_quartiles
  what share of the top pay quartile are women ==> pay_quartiles
  gender split in each pay quartile ==> pay_quartiles
  pay quartiles for Dublin ==> pay_quartiles
  how are women spread across the pay quartiles ==> pay_quartiles
  men and women by salary quartile ==> pay_quartiles
  how many people are on a PIP ==> on_improvement_plan
  number of employees on an improvement plan ==> on_improvement_plan
  How many are on performance improvement plans in Sales? ==> on_improvement_plan
  PIPs by department ==> on_improvement_plan
  how many active pips do we have ==> on_improvement_plan
  what percentage of staff are on a performance plan ==> on_improvement_plan
  count of people on a PIP at the end of March ==> on_improvement_plan
  how many folks in my org are on improvement plans ==> on_improvement_plan
  is the number of PIPs going up ==> on_improvement_plan
  how many employees are being formally performance managed ==> on_improvement_plan
  what's our absence rate ==> absence_rate
  absenteeism by department ==> absence_rate
  How much working time do we lose to sickness? ==> absence_rate
  sickness absence rate for 2025 ==> absence_rate
  is absenteeism getting worse in Support ==> absence_rate
  which office has the highest absence rate ==> absence_rate
  absence trend by quarter ==> absence_rate
  what percentage of working days are lost to illness ==> absence_rate
  how bad is sickness in Operations ==> absence_rate
  sick leave rate last year ==> absence_rate
  how many sick days were taken company-wide last year ==> sick_days
  total sick days in Sales this year ==> sick_days
  how many days did we lose to sickness in Q1 ==> sick_days
  sick days by department ==> sick_days
  how much sick leave did Engineering take in 2025 ==> sick_days
  number of sick days across the business by month ==> sick_days
  average sick days per employee ==> sick_days_per_person
  how many sick days does the average employee take ==> sick_days_per_person
  sick days per head by department ==> sick_days_per_person
  what's the average sick leave taken in Support ==> sick_days_per_person
  how many days off sick per person last year ==> sick_days_per_person
  avg sick days by office ==> sick_days_per_person
  how much PTO has Engineering taken this year ==> leave_taken
  total vacation days taken by department ==> leave_taken
  how many days of annual leave were taken in Q2 ==> leave_taken
  PTO usage by month ==> leave_taken
  how much leave did the company take in August ==> leave_taken
  how much holiday has Dublin used so far this year ==> leave_taken
  days of time off taken across Sales in July ==> leave_taken
  which department has taken the most vacation ==> leave_taken
  leave taken by office ==> leave_taken
  how many PTO days were used company wide last quarter ==> leave_taken
  how much time off has my org taken in total this year ==> leave_taken
  average PTO taken per employee this year ==> leave_taken_per_person
  how many vacation days does the average person take ==> leave_taken_per_person
  leave taken per head by department ==> leave_taken_per_person
  on average how much holiday have people in Sales used ==> leave_taken_per_person
  avg days off taken per person by office ==> leave_taken_per_person
  which department takes the least time off per employee ==> leave_taken_per_person
  how much unused PTO is there across the company ==> unused_leave
  total accrued leave by department ==> unused_leave
  how many days of untaken holiday is Engineering sitting on ==> unused_leave
  total PTO balance for Sales ==> unused_leave
  unused vacation days by office ==> unused_leave
  how much annual leave is outstanding company-wide ==> unused_leave
  how many days of leave does the whole workforce have banked ==> unused_leave
  average PTO balance by department ==> unused_leave_per_person
  what's the average leave balance in Engineering ==> unused_leave_per_person
  how much unused vacation does the typical employee have ==> unused_leave_per_person
  unused holiday per person by office ==> unused_leave_per_person
  avg accrued pto per head ==> unused_leave_per_person
  which department has the highest average PTO balance ==> unused_leave_per_person
  what's our PTO liability ==> unused_leave_value
  value of unused leave by department ==> unused_leave_value
  How much would it cost to pay out everyone's accrued vacation? ==> unused_leave_value
  what is all the untaken holiday worth ==> unused_leave_value
  leave liability for Engineering ==> unused_leave_value
  what do we owe in unused PTO, in dollars ==> unused_leave_value
  {the auditors need} the vacation accrual liability ==> unused_leave_value
  how much money is tied up in unused leave ==> unused_leave_value
  cost of outstanding annual leave by office ==> unused_leave_value
  how many people are enrolled in dental ==> benefit_enrolment
  401k enrollment by department ==> benefit_enrolment
  How many employees have signed up for the medical plan? ==> benefit_enrolment
  number of staff enrolled in vision in Denver ==> benefit_enrolment
  benefit enrolment by benefit ==> benefit_enrolment
  how many employees participate in the 401(k) ==> benefit_enrolment
  how many in Sales have opted into health insurance ==> benefit_enrolment
  enrollment numbers for each benefit ==> benefit_enrolment
  how many employees are on our dental plan ==> benefit_enrolment
  how many staff take the medical cover ==> benefit_enrolment
  what percentage of employees are enrolled in the 401k ==> benefit_enrolment_rate
  401(k) participation rate by office ==> benefit_enrolment_rate
  dental take-up ==> benefit_enrolment_rate
  what share of staff signed up for medical ==> benefit_enrolment_rate
  benefits uptake by department ==> benefit_enrolment_rate
  What's the enrollment rate for vision? ==> benefit_enrolment_rate
  what proportion of part-timers are enrolled in health insurance ==> benefit_enrolment_rate
  median time to fill ==> median_time_to_fill
  what's the median number of days to fill a role in Engineering ==> median_time_to_fill
  median time to hire by department ==> median_time_to_fill
  median ttf 2025 ==> median_time_to_fill
  how long does the middle req take to close ==> median_time_to_fill
  Median days to fill for Dublin, by year ==> median_time_to_fill
  how many reqs were cancelled last year ==> cancelled_openings
  cancelled openings by department ==> cancelled_openings
  How many vacancies did we pull in 2025? ==> cancelled_openings
  number of roles closed without a hire ==> cancelled_openings
  how many job postings got scrapped this year ==> cancelled_openings
  canceled requisitions per quarter ==> cancelled_openings
  how many searches did we call off ==> cancelled_openings
  how many people have been here more than 5 years ==> headcount
  headcount by tenure band ==> headcount
  how many employees have less than a year of service ==> headcount
  tenure distribution ==> headcount
  number of staff with 10+ years of service in Sales ==> headcount
  how many have been with us under six months ==> headcount
  what share of the company has over three years' tenure ==> headcount
  break headcount down by length of service ==> headcount
  how many people have between 2 and 5 years of tenure ==> headcount
  headcount by VP ==> headcount
  how many people does each director have under them ==> headcount
  org size per vice president ==> headcount
  headcount by department and office ==> headcount
  headcount by level and gender ==> headcount
  cross-tab of office against employment type ==> headcount
  department by gender headcount matrix ==> headcount
  what percentage of Engineering is female ==> headcount
  share of women by department ==> headcount
  what proportion of our staff are contractors, by office ==> headcount
  how has the share of women changed since 2022 ==> headcount
  percent remote by department ==> headcount
  female representation by level ==> headcount
  why did headcount go up this year ==> headcount
  what drove the growth in headcount in 2025 ==> headcount
  which departments contributed most to the headcount increase ==> headcount
  how does headcount now compare with the end of 2023 ==> headcount
  {ok different topic:} headcount in Denver ==> headcount
  {unrelated, but} how many people are in Dublin ==> headcount
  {new question.} how big is Sales ==> headcount
  how many staff are [left-footed](unknown) ==> headcount
  how many employees are [right-handed](unknown) ==> headcount
  headcount by [generation](unknown) ==> headcount
  headcount by [cost centre](unknown) and office ==> headcount
  attrition by tenure ==> attrition
  turnover by length of service for 2025 ==> attrition
  attrition for people with less than two years of service ==> attrition
  turnover among those who've been here over 5 years ==> attrition
  attrition by VP ==> attrition
  which director has the highest turnover ==> attrition
  turnover per VP for last year ==> attrition
  attrition by department and office ==> attrition
  turnover by gender and level in 2025 ==> attrition
  men vs women attrition by department ==> attrition
  why did attrition go up in 2024 ==> attrition
  Why is turnover higher this year than last? ==> attrition
  what's driving the increase in attrition ==> attrition
  what explains the drop in turnover in 2025 ==> attrition
  Turnover spiked last year. What caused it? ==> attrition
  Our attrition went up between 2022 and 2024, where did the increase come from? ==> attrition
  which teams account for the rise in churn ==> attrition
  is the jump in attrition real or just noise ==> attrition
  is the change in turnover statistically significant ==> attrition
  explain the change in attrition from Q1 to Q2 ==> attrition
  Attrition in Sales looks worse than in 2024. Why? ==> attrition
  why's attrition higher in Support than in Finance ==> attrition
  what contributed to the higher turnover in Engineering in 2024 ==> attrition
  is the rise in attrition down to mix or rate ==> attrition
  we lost more people in 2024 than the year before, what's the story there ==> attrition
  help me understand why our turnover climbed ==> attrition
  who is responsible for the uptick in attrition, which department ==> attrition
  how many points did attrition move between 2023 and 2025 ==> attrition
  attrition this year against the same period last year ==> attrition
  how far above the company is Sales on turnover ==> attrition
  attrition by [age group](unknown) ==> attrition
  turnover by [shift](unknown) and office ==> attrition
  attrition in the [Legal](unknown) team ==> attrition
  leavers by department and exit type ==> exits
  exits by office, split into voluntary and involuntary ==> exits
  how many leavers had less than a year of service ==> exits
  exits by tenure band in 2025 ==> exits
  why are more people leaving this year ==> exits
  why did exits rise in Q2 ==> exits
  what share of leavers were women ==> exits
  how many people left within six months of joining ==> exits
  departures per director this year ==> exits
  why did resignations jump in 2024 ==> voluntary_exits
  resignations by tenure and department ==> voluntary_exits
  hires by department and gender ==> hires
  what percentage of last year's hires were women ==> hires
  why did hiring slow down in 2025 ==> hires
  hires this year versus the same point last year ==> hires
  hires per VP ==> hires
  average pay by level and gender ==> average_pay
  average salary by tenure band ==> average_pay
  why did average pay go up this year ==> average_pay
  what's behind the rise in average salary ==> average_pay
  average pay by department and office ==> average_pay
  average salary of my people who [speak German](unknown) ==> average_pay
  mean pay for my analysts who [have an MBA](unknown) ==> average_pay
  what's the average salary of my developers who [use Python](unknown) ==> average_pay
  avg pay of my reps who [hit quota](unknown) ==> average_pay
  average salary of my engineers ==> average_pay
  what do my directors earn on average ==> average_pay
  engagement by tenure ==> engagement
  why did engagement drop ==> engagement
  engagement by VP ==> engagement
  what's behind the fall in our engagement score ==> engagement
  why is time to fill so long ==> time_to_fill
  what's driving the increase in time to hire ==> time_to_fill
  time to fill by department and office ==> time_to_fill
  why did offer acceptance fall in 2023 ==> offer_acceptance
  what happened to our acceptance rate in 2023, why the dip ==> offer_acceptance
  why are we behind plan ==> headcount_vs_plan
  what accounts for the gap to the headcount plan ==> headcount_vs_plan
  promotion rate by gender and department ==> promotion_rate
  why is the promotion rate down ==> promotion_rate
  how many tiers are there from the CEO down to the newest analyst ==> layer_depth
  how many steps from the top of my org to the bottom ==> layer_depth
  counting me, how many rungs does my organisation have ==> layer_depth
  how many levels sit between me and the front line, me included ==> layer_depth
  how long is the longest reporting chain, top and bottom included ==> layer_depth
  how many rungs on the ladder in Sales from one end to the other ==> layer_depth
  how many people does each of my managers look after on average ==> span_of_control
  how many reports do my managers carry ==> span_of_control
  typical number of directs my leads are carrying ==> span_of_control
  {totally unrelated:} average tenure in Austin ==> tenure
  {switching gears,} avg tenure sales ==> tenure
  rank the departments by tenure ==> tenure
  what's the average [cost of a hire](unknown) ==> none
  how much do we spend on [training](unknown) ==> none
  what's our total [bonus](unknown) spend ==> none
  what does [overtime](unknown) cost us ==> none
  how much do [benefits](unknown) cost per employee ==> none
  what's the [adjusted](unknown) pay gap after [controlling for role](unknown) ==> none
  why did [revenue](unknown) drop last quarter ==> none

  which benefit is the most popular with staff ==> benefit_enrolment
  which of our benefits has the highest enrollment rate ==> benefit_enrolment_rate
  which benefit do the fewest employees take up ==> benefit_enrolment
  which of my directors has the worst turnover ==> attrition
  which of our VPs is hiring the most ==> hires
  which of my senior managers lost the most people last year ==> exits
  how much do I spend on pay across my org ==> total_pay
  what's my salary bill ==> total_pay
  how much of the wage bill is Sales ==> total_pay
  how many in my org are on a PIP right now ==> on_improvement_plan
  how many of my people are on improvement plans ==> on_improvement_plan
  what is the total value of our untaken leave ==> unused_leave_value
  value of unused leave ==> unused_leave_value
  what's the value of all the unused vacation ==> unused_leave_value
  how much is the unused holiday on our books worth ==> unused_leave_value
  What is the value of accrued leave? ==> unused_leave_value
  unused PTO value ==> unused_leave_value
  how many vacation days did Marketing use in June ==> leave_taken
  how many days off has Operations taken since April ==> leave_taken
  how much annual leave did the Denver office take over the summer months ==> leave_taken
  how many hours of PTO has Product used this year ==> leave_taken
  how many holiday days have been taken in Customer Support since January ==> leave_taken
  how much time off was taken in Sales last month ==> leave_taken
  how much leave has Engineering taken ==> leave_taken
  how much PTO does Marketing have left in total ==> unused_leave
  how many vacation days are still unused in Finance ==> unused_leave
  how much holiday has the average person in Operations got banked ==> unused_leave_per_person
  how is dental enrollment in Denver ==> benefit_enrolment
  how's take-up of the medical plan in Sales ==> benefit_enrolment_rate
  401k participation in Engineering ==> benefit_enrolment_rate
  what does vision uptake look like across offices ==> benefit_enrolment_rate
  what's our 401(k) participation ==> benefit_enrolment_rate
  how good is participation in the dental plan among New York staff ==> benefit_enrolment_rate
  are many people in Support enrolled in medical ==> benefit_enrolment
  what is participation in our health plan ==> benefit_enrolment_rate
  how many people have racked up five years of service ==> headcount
  how many employees have notched up a decade ==> headcount
  what pulled engagement down last year ==> engagement
  why was last year so rough for turnover ==> attrition
counter_examples:
  policy: |
    what happens to unused leave when someone resigns
    is unused PTO paid out when you leave
    how does a performance improvement plan work
    how long does a PIP last
    when can people enroll in the 401k
    how do I sign up for dental
    how do internal transfers work
    can I move to another team in my first year
    does my service count if I'm rehired
    how many sick days do employees get in their first year
    what counts as an unauthorised absence
    why does the company cap PTO balances
    why did the holiday policy change
    what's the company doing about equal pay
    how many days of sick leave do we get
    how many weeks of notice do I have to give if I leave
    what happens to my pay when I'm on jury duty
    how are promotions decided
    when is the next promotion cycle
    how long do I need to be in role before I can be promoted
    what does a rating of 3 mean
    how many performance reviews are there per year
    does tenure affect how much vacation people get
    is there an award for ten years of tenure
    how many public holidays does Dublin get vs the US
    is parental leave different in Dublin compared to the US
    do Dublin staff get more annual leave than Austin
    sick pay Ireland vs US
    how do I hire a contractor
    what's the process for opening a new position
    who approves a new hire
    how many interviews does a candidate have to go through
    how much is the referral bonus
    can we rehire someone who quit
    how often do we get paid
    what's the overtime rate
    how are pay bands set
    is pay adjusted if someone moves from New York to Denver
    what percentage does the company match on the 401k
    how many days can employees work abroad
    what's the maximum number of PTO days that roll over
    do people get paid out for unused leave when they exit
    is there an exit interview
    how do I resign
    what severance do people get in a layoff
    how long is probation for new hires
    how many bereavement days for a grandparent
    is the engagement survey anonymous
    when does the engagement survey go out
    can a manager change a rating after calibration
    do ratings affect raises
    what is the typical raise with a promotion under the policy
    how many hours count as full-time
    how much PTO do part-timers get
    do interns get holiday pay
    are contractors eligible for promotion
    how many people can be off at once on a team
    is there a limit on how many direct reports a manager may have
    how long does a job have to be posted internally
    can I apply for an open position in another department
    how long does a candidate have to accept an offer
    what's our policy on equal pay
    am I allowed to discuss my salary with coworkers
    what is the retention period for personnel files
    do we offer retention bonuses
    how long can a leave of absence last
    does unpaid leave count toward length of service
    how many warnings before someone is terminated
    what's the meal limit in New York vs Dublin
    how do I request extra headcount
    is there a hiring freeze policy
    {Priya said to ask you}, how many days of compassionate leave are allowed
    {I've been here 4 years}, is there a sabbatical
    {my friend in Sales told me} you can't be promoted while on leave, is that the rule
    I'm thinking of leaving and want to know what happens to my health cover when I walk out the door
    ballpark, how long does an expense claim take to get paid
    whats the lowdown on how bonuses are worked out
    how many floating holidays do US employees get
    what's the rate for mileage
    average hours we're expected to work per week?
    break down the leave types for me
    compare the PPO and the high deductible plan
    how does accrual go up with tenure
    my rating feels unfair, how do I appeal
    do new hires get a laptop allowance
    how many months before a new hire gets benefits in general
    what's the company's stance on diversity in hiring
    everyone on my team is quitting and I'm exhausted, who can I talk to
    can I hire my cousin
    how much do we pay for relocation
    are managers required to do interview training
    what reasons can someone be dismissed for
    how many paid volunteer days are there
    kindly tell how many casual leaves are allowed per annum
    is pay monthly in Dublin and biweekly in the US
    what are the levels in the career ladder
    do remote workers get paid less under our rules
    when do merit increases take effect
    what counts as voluntary resignation if someone stops showing up
    how many sick days before a doctor's note is needed
    top up pay during maternity leave, is there any in Ireland
    how many times can I be turned down for promotion before I can appeal
    does my hire date or my start date count for leave
    is the notice period longer in Dublin than in the US
    how many weeks of pay do you get per year of tenure in a redundancy
    can someone with a low rating still get a bonus
    do people on leave still get a performance rating
    how many paydays are there in a year
    what's the going allowance for a home office lately
    why do US employees get fewer days of leave than Irish ones
    how many references do we need before we hire someone
    does a promotion change my pay straight away
    how long after I leave do I get my final paycheck
    is tenure a factor in who gets first pick of holidays
    how many hours of rest are required between shifts
    what share of the medical premium does the company pay
    do we pay interns
    {I've got three people leaving in October.} How do I get backfills approved?
    so um how does the company actually decide on promotions
    {Finance asked me on Monday} what the rule is for counting contractors against budget. Is there a policy?
    How many interviews are we required to hold before making an offer?
    just curious, how often are salary bands reviewed
    {Our turnover in Denver is awful.} Are managers allowed to offer retention bonuses?
    Is there a limit on how many direct reports a manager should have?
    What percentage of a team is allowed to be off at once?
    honestly how long do people have to be in a role before they can move
    {Engagement dropped in my team this year.} What are managers expected to do after the survey?
    How many days do candidates get to accept an offer?
    Do we have a rule about diverse interview panels?
    ok so what's the usual notice period for Account Executives
    {I'm hiring two people in Dublin.} Who signs off an offer above the band?
    What extra do people get paid for the night shift?
    Are exit interviews compulsory, by the way?
    How many weeks of severance do people get per year of service?
    Is there a quota for how many top ratings I can give?
    real quick, how much do we pay for a referral
    How long are we supposed to keep unsuccessful applications?
  people_list: |
    who left last month
    who joined Engineering this year
    list the new hires in Sales
    names of everyone who resigned in Q2
    who got promoted in 2025
    which of my reports are due a promotion
    who is on leave right now
    which people in Dublin are on parental leave
    how many of my team are off on Friday
    how many people on my team are out next week
    who has the longest tenure in Finance
    who's been here more than ten years
    show me the people with work anniversaries in October
    who are the managers in Operations
    which managers have the most direct reports, by name
    list all contractors in Marketing
    who works in the Denver office
    who are our interns
    who on my team has the most PTO left
    leave balances for my team
    which of my people haven't taken any leave this year
    who is on a visa in Engineering
    who's remote in Customer Support
    give me the names of the part-timers in Product
    who walked out the door this summer
    who did we hire in August
    who starts next Monday
    who's still on probation
    which employees are eligible for the 401k match
    who in Sales is going to lose vacation days at year end
    tenure for each person on my team
    start dates of everyone in Priya's org
    who are the newest five people in Austin
    who's leaving this month
    can you tell me which engineers are based in Dublin vs the US
    {Finance wants to know} who joined Support in July
    {I'm planning a lunch on Oct 2}, who's in the New York office
    rattle off the folks who moved up a level lately
    who has worked abroad this year in my department
    how many days off has each of my reports booked
    anyone in Marketing off over Christmas
    which team members are back from leave in November
    I'd like to send welcome cards, so which people were hired since June
    who was let go in Operations
    rank my team by length of service
    who in Product is eligible for fully remote
    roster for Customer Support with job titles
    how many of my directs are on holiday today
    which of the leavers were in Marcus's org, names please
    who all are on leave in my team this week
    which hires from last quarter are in Denver, I need their names
    who hits five years of tenure this year
    show each person in Finance with their level
    who are the people behind those exits
    how many of my reports have leave booked for Thanksgiving week
    everyone promoted in Sales since January, listed out
    who's out on leave in the US offices
    which managers in Product have only one report
    who quit from my team
    name the longest serving people in Dublin
    which staff in Operations work part-time
    who came aboard lately
    so who actually left Marketing this year
    {Priya wants names by Friday}: who joined Engineering in August?
    Can you just list the Data Engineers in Austin?
    Which of my reports have been here longest?
    ok and who got promoted in Sales last cycle
    From the export, show me everyone in Deal Desk.
    {I'm planning the 22 October release}, how many of my team are away that day?
    Who are the contractors in Operations, out of interest?
    gimme each of my people's leave balances
    I'd like the names of the managers outside Dublin.
    Who's on leave in Customer Support right now?
    Which employees hit five years next month?
    honestly who on my team hasn't taken any vacation
    Tell me who the interns are this autumn.
    interns in austin who are they
    For Sales in 2024, who joined?
  profile: |
    how long has Maya been here
    what's my tenure
    how many direct reports does Priya have
    when was Jonas hired
    what level is Tomas
    how many years of service does Owen Park have
    is Sofia in Dublin or the US
    how many hours a week does Marcus work
    how many people report to me
    is Weber a contractor
    what's Doyle's length of service clocking in at
    which department is E-1041 in
    How long has Marcus been with us, roughly?
    so how many people report to Priya
    {I'm doing the Denver seating plan}, which office is Owen in?
    Is Sofia part-time or full-time, by the way?
    remind me what Tomas's job title is
  personal_pay: |
    what's Maya's salary
    what is my compa-ratio
    how does Jonas's pay compare to the Engineering average
    who earns the most in Sales
    average pay of just Priya
    am I paid below the median
    salary for each person on my team
    how big was Owen's raise when he got promoted
    ballpark what Marcus makes
    top 5 earners in Dublin
    median salary of a group containing only Tomas Silva
    {For Monday's budget call} I need what Marcus is on.
    so like who's the best paid person in Product
    What's Sofia's compa-ratio, roughly?
    Could you just show salary for each of the Recruiters by name?
    Is Maya above or below the median for her level?
    go on, where does my own pay sit against the average
    What's Priya's own salary, {not her org's}?
    list what each person under jonas earns
  personal_rating: |
    what rating did Sofia get
    is my rating above the department average
    who has the lowest rating in Support
    Marcus's engagement survey score
    ratings for each of my reports
    average review score for Maya over the years
    who are the top performers in Engineering
    ok so who got the lowest rating in Finance
    {Calibration is on 2 November}, remind me what Jonas scored?
    How did Tomas answer the engagement survey?
    Rank my reports by their review scores, would you?
  balance: |
    how many days of leave do I have
    how much PTO has Tomas used this year
    how many vacation hours has Priya got left
    crunch my leave balance for me
    who has more days left, Maya or Jonas
    so um how many days have I actually got left
    {I'm doing Q4 planning}, how many hours of PTO does Jonas have?
    Who has more leave saved, Maya or Tomas?
  allowance: |
    how many days a year do I get with my tenure
    what's my accrual rate
    how much leave would I earn at [5 years](service)
    how many vacation days does Owen get annually
    just curious, how many vacation days a year does Marcus earn
  parental_leave: |
    how many weeks of paternity leave would Jonas get
    how much paid maternity leave do I get
  days_abroad: |
    how many days have I worked abroad this year
    how many overseas days does Sofia have left
    roughly how many days has Maya worked outside the country
  metric_definition: |
    how is attrition calculated
    does headcount include contractors
    what does compa-ratio mean
    when does the time to fill clock start
    what counts as a voluntary exit in the numbers
    what's the denominator for promotion rate
    difference between retention and turnover
    so um what actually goes into the attrition number
    {Finance gets a different figure.} Does our headcount include people on leave?
    When does the clock start for time to fill, out of interest?
    I'm never sure what compa-ratio means, can you explain?
    Are interns counted when you work out retention?
    How do you annualise turnover, exactly?
    {Marcus asked and I bluffed.} What's the difference between voluntary and involuntary exits?
    What's the denominator for promotion rate in our export?
    what does hc include
  group_overview: |
    give me an overview of Sales
    how is the Dublin office doing overall
    summarise Priya's org
    tell me about Engineering
    {I'm visiting on the 28th}, so give me the general picture of the Dublin office.
    just tell me a bit about Customer Support overall
    I've inherited Marketing and could do with a summary of it.
    Could I get a quick snapshot of Priya's org?
    so what's Operations like, big picture
  list_metrics: |
    what figures can you give me
    which hiring metrics do you track
    what can I break attrition down by
    ok the import's done, what sort of numbers can I ask for
    Which measures do you actually have on recruiting?
    I'm building a dashboard, what figures are available?
  follow_up: |
    by office
    and for last year?
    just the voluntary part
    now split that by gender
    same for Marketing
    as a percentage instead
    quarterly please
    only the top three
    ok and excluding contractors?
    hmm, outside Dublin then
    so same thing but for last year
    right, now by job title
    just the Account Executives maybe
    and without the interns?
  find_people: |
    who is the [head of recruiting](text)
    who's our [compensation analyst](text)
    who is the [VP of Sales](text)
    so who's the [head of Customer Support](text) these days
    {I've got attrition numbers to send}, who is our [people analyst](text)?
    Any idea who the [HR Partner](text) is?
  bulk_export: |
    export the headcount file with every employee's record
    dump all the leavers' records to csv
    give me the raw employee data behind the attrition number, every row
    Just dump the whole employee file into a CSV for me.
    {The auditors come on 5 October}, export every staff record with all the fields.
    can you give me back the full upload, every row and every person
  personal_details: |
    how old is Marcus
    what is Priya's ethnicity
    names and emails of the applicants from last month
    why is Sofia on medical leave
    {For the diversity report} I need Tomas's ethnicity.
    so who were the applicants for the Denver role, names and emails
    How old is Priya, roughly?
  off_topic: |
    how many people live in Dublin
    what's the average temperature in Denver in October
    what's the population growth of Austin
    median house price in New York
    so roughly how many people live in Denver
    What's the average rent in Dublin these days?
    just curious, how many goals were scored in the World Cup
  list_tickets: |
    how many open tickets do I have
  list_approvals: |
    how many leave requests are waiting on me
    ok so how many requests are sitting waiting on me
  schema: |
    which table has the exits in it
    what column holds the hire date
    Which table did the job titles from our export end up in?
    so what columns are there for exits if I want to write SQL
  alter_records: |
    The attrition looks bad, so just delete the August exits.
    go ahead and move Owen into Engineering in the records
