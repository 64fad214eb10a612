label: Work out a workforce figure
offer: work out headcount, attrition and other workforce figures, and explain them
tool: get_metric
takes: [figures]

examples: |
  headcount
  How many people work here?
  what's our current headcount by department
  how big is Engineering
  number of active employees in Dublin as of 30 June
  average headcount for 2025
  What was the average number of staff in Sales over Q2?
  have we grown since January
  headcount growth year on year, by office
  which department grew fastest in the last 12 months
  Did Marketing shrink this year?
  headcount bridge for Q1
  walk me from opening to closing headcount for 2025
  starting headcount, joiners, leavers, ending headcount for last quarter
  are we over or under plan on headcount
  hc vs plan by dept
  Which teams are furthest behind their headcount plan?
  actual against budgeted heads in Product
  how many employees are on leave
  number of people on leave of absence by department
  count of staff currently out on leave in Operations
  hires ytd
  How many people did we bring on last month?
  new joiners per quarter since 2024
  how many new starters has the Denver office had this year
  which month did we hire the most people
  kindly share the number of joinees in Q2 department wise
  how many people walked out the door last year
  exits by month
  How many left Customer Support in August?
  how many resignations have we had since April
  how many people did we let go in 2025
  number of terminations by office, voluntary and involuntary
  how many got fired this year
  how many folks quit on my team
  leavers last quarter split by level
  attrition
  what is the turnover rate in Sales
  Staff turnover for the last twelve months, please.
  voluntary attrition by department 2025
  involuntary turnover trend by quarter
  annualised attrition for Q2
  annualized voluntary turnover, year to date
  which office loses people fastest
  Are we losing more women than men?
  is attrition going up or down
  employee churn in Austin vs Denver
  attriton by age band
  top 3 departments by quit rate
  what share of the workforce resigned last year
  retention rate 2025
  how well do we hold on to people in Engineering
  what percent of the people we had in January are still here
  retension by gender pls
  Which department keeps its staff best?
  why are people leaving
  top exit reasons in Customer Support
  what do leavers give as their reason for going
  most common reason for resigning this year
  how many left because of compensation
  exit reasons, Dublin compared with New York
  average tenure
  how long do people stay here
  median length of service by department
  How long has the typical person in Finance been with us?
  mean tenure of men and women
  which team has been around the longest on average
  promotions last year
  how many people moved up a level in 2025
  promotion rate by gender
  Do women get promoted as often as men?
  what proportion of Engineering was promoted in the past year
  promos by dept by year
  Where are promotions rarest?
  average salary by level
  what do we pay engineers on average
  median pay in Sales
  how much does a typical account executive make here
  Is there a gender pay gap?
  mean base salary Austin versus New York
  which department is the best paid
  avg pay by job title, highest first
  compa-ratio by department
  where do we sit against band midpoint on average
  compa ratio women vs men in Product
  are people in Support paid below the midpoint overall
  average performance rating by department
  how did Sales score in reviews last year
  Do remote staff get lower ratings than office staff?
  mean review score by level
  engagement score
  how happy are people in Operations
  Which office is least engaged?
  has morale improved since last year
  engagement survey results by team
  span of control
  how many direct reports does the average manager have
  avg span by department, lowest first
  what's the ratio of staff to managers
  how many managers do we have
  number of people managers in Engineering
  how many layers are there in the org
  how deep is the hierarchy in Sales
  How many levels of management sit between the top and the bottom?
  time to fill
  how long does it take us to hire an engineer
  average days to fill a vacancy by department
  is recruiting getting quicker
  which roles take longest to fill
  how many open positions do we have
  open reqs by department
  vacancies in Dublin, how many
  How many jobs are we hiring for at the moment?
  unfilled roles count for Marketing
  recruiting funnel for 2026
  conversion from screen to interview
  at which stage do we lose the most candidates
  what percentage of applicants end up hired
  pass through rates by stage for Engineering
  how many applications did we get in July
  applicants by source
  where do our candidates come from
  Which channel gives us the most hires?
  how many people applied through referrals this year
  offer acceptance rate
  how often do candidates say yes to our offers
  what share of offers were accepted in Sales last quarter
  offer accept rate by source
  gender split
  what percent of the company is female
  how many women in Engineering
  ethnicity breakdown by level
  age profile of the workforce
  how many contractors do we have
  full-time vs part-time numbers
  how many interns were there in July
  What share of us work remotely?
  hybrid, remote and onsite counts per department
  how many people are in Priya Raman's org
  attrition under Marcus Doyle
  how big is my team
  turnover on my team this year
  average tenure in my org
  engagement for Owen Park's organisation compared to the company
  How many software engineers do we employ?
  people per level in Finance
  smallest department?
  rank the offices by size
  is engagement correlated with attrition
  do teams with bigger spans have higher turnover
  does pay have any relationship with ratings across departments
  hires vs exits by month
  Did we hire more than we lost in Q2?
  please tell me how much peoples is working in the Denver
  I want know the rate of attrition of last year for the Sales
  what is the strength of the Operations department as on date
  do the needful and provide month wise attrition for 2025
  hedcount by ofice
  hw many hires in q1
  Hi! Could you tell me how many employees we had at the end of 2024? Thanks
  Good morning, I would like the median salary for each level in Engineering.
  first half of 2026 against first half of 2025, voluntary exits
  monthly headcount from March to August
  bottom five teams on engagement
  sort departments by time to fill ascending
  compare Sales and Marketing on retention
  Q3 so far: hires
  tenure by work mode
  pay by ethnicity
  attrition for part-timers
  exits among remote employees in Customer Support last year
  what percentage of managers are women
  Show headcount by department and gender.
  how diverse is Product
  When did attrition peak?
  how many of us are there in Human Resources
  is Dublin bigger than Denver
  total number of employees
  resignations as a share of all exits
  [regrettable](unknown) turnover in Engineering last year
  attrition among [night shift](unknown) staff in Operations
  how many [bilingual](unknown) agents are in Customer Support
  [first-year](unknown) attrition by department
  what's the average pay of [unionised](unknown) workers
  number of [boomerang](unknown) hires in 2025
  [internal](unknown) hires this quarter
  how many [veteran](unknown) employees do we have
  [billable](unknown) headcount by office
  retention of [high potential](unknown) staff
  [projected](unknown) headcount for December
  give me the [seasonally adjusted](unknown) attrition
  [frontline](unknown) engagement score please
  how many [disabled](unknown) people work here
  promotion rate for [neurodivergent](unknown) employees
  [quota carrying](unknown) headcount in Sales
  whats the [inflation-adjusted](unknown) median salary
  How many [campus](unknown) hires did we make last year?
  [hourly](unknown) workers turnover
  count of [exempt](unknown) employees in Austin
  [avoidable](unknown) exits in Q2
  time to fill for [hard-to-staff](unknown) roles
  how many [backfill](unknown) reqs are open
  [LGBTQ](unknown) representation by level
  average tenure of [married](unknown) staff
  [Spanish-speaking](unknown) headcount in Support
  [top performer](unknown) attrition this year
  how many [lateral](unknown) promotions happened
  [off-cycle](unknown) promotions by department
  offer acceptance for [relocating](unknown) candidates
  [unsolicited](unknown) applications last month
  I need the [weighted](unknown) average rating for Product
  [90-day](unknown) retention of hires
  how many [seasonal](unknown) people did Operations take on
  [predicted](unknown) resignations next quarter
  [left-handed](unknown) employees count lol
  ballpark the [fully loaded](unknown) average pay in Finance
  how many [pregnant](unknown) employees are on leave
  [warehouse](unknown) turnover lately
  median [take-home](unknown) pay by office
  eyeball the [probationary](unknown) exits for me
  How many [frozen](unknown) positions are there in Marketing?
  [acting](unknown) managers, how many
  what's the [expected](unknown) time to fill next year
  [customer-facing](unknown) staff as a share of headcount
  headcount in [Legal](unknown)
  attrition for [Procurement](unknown) last year
  how many people in the [Singapore](unknown) office
  hires in [EMEA](unknown) this year
  turnover at the [Chicago](unknown) site
  engagement among [parents](unknown)
  average salary of people [with a PhD](unknown)
  exits [during probation](unknown) in 2025
  how many employees [on H-1B visas](unknown) do we have
  retention for people [from the acquisition](unknown)
  promotions among [mentees](unknown)
  how many hires [from competitors](unknown)
  headcount on [the fourth floor](unknown)
  attrition [after maternity leave](unknown)
  number of leavers [to Google](unknown)
  pay for engineers [with security clearance](unknown)
  applications from [Ivy League schools](unknown)
  time to fill under [agency recruiters](unknown)
  how many staff [within commuting distance](unknown) of Denver
  resignations [after the reorg](unknown)
  turnover [since the return to office mandate](unknown)
  ratings of people [on a performance plan](unknown)
  How many are employed in [the canteen](unknown)?
  engagement in [the graduate scheme](unknown)
  headcount for [Project Falcon](unknown)
  exits from [cost centre 4410](unknown)
  tenure among [smokers](unknown)
  open roles in [APAC](unknown)
  average rating for staff [without a degree](unknown)
  how many people in Sales [with company cars](unknown)
  what's attrition like across [our subsidiaries](unknown)
  quits [before vesting](unknown) last year
  hires [through the apprenticeship levy](unknown)
  crunch retention for [caregivers](unknown) real quick
  how many workers on [zero hours contracts](unknown)
  promotion rate of [union members](unknown)
  please provide the headcount of [bench resources](unknown)
  how many employees [serving notice period](unknown) as on date
  exits [on Mondays](unknown)
  median pay in [Facilities](unknown), roughly
  span of control for [first-time](unknown) managers
  how many people [who have kids](unknown) work in Finance
  attrition of employees [who were passed over for promotion](unknown)
  average tenure for people [who started as interns](unknown)
  count the staff [that speak German](unknown)
  how many hires [who relocated](unknown) did we have in 2025
  engagement of people [whose manager changed](unknown)
  turnover in teams [that got restructured](unknown)
  number of leavers [who came back](unknown)
  what's the pay of engineers [who know Rust](unknown) on average
  how many managers [who completed leadership training](unknown) do we have
  retention among those [who got a signing bonus](unknown)
  offer acceptance for candidates [that negotiated](unknown)
  how many people [who cycle to work](unknown) are in Dublin
  ratings for folks [who work weekends](unknown)
  exits of people [that had a counteroffer](unknown)
  how many applicants [who failed the coding test](unknown) were there
  time to fill on roles [that were reposted](unknown)
  headcount of employees [living in Texas](unknown)
  promotion rate for people [hired by Sofia](unknown)
  how many staff [holding stock options](unknown) left
  average salary of reps [hitting quota](unknown)
  resignations among employees [returning from sabbatical](unknown)
  How many people in Engineering [are on call](unknown)?
  how many employees [own a dog](unknown)
  what percent of Sales [made president's club](unknown)
  how many people [transferred between departments](unknown) this year
  what share of staff [badge in three days a week](unknown)
  how many employees [have an MBA](unknown)
  how many of our managers [were hired externally](unknown)
  what proportion of hires [passed probation](unknown)
  how many people [are close to retirement](unknown)
  number of candidates [who ghosted us](unknown)
  how many leavers [signed a severance agreement](unknown)
  percentage of workforce [enrolled in the 401k](unknown)
  how many people [got demoted](unknown) in 2025
  [eNPS](unknown) by department
  what's our [absenteeism](unknown) rate
  [cost per hire](unknown) last quarter
  [overtime hours](unknown) in Operations by month
  [revenue per employee](unknown) trend
  average [bonus](unknown) in Sales
  [training completion](unknown) rate by office
  how many [sick days](unknown) did Support take on average
  [quality of hire](unknown) by source
  what's the [total payroll](unknown) for Engineering
  [time to productivity](unknown) for new starters
  average [commute](unknown) for Austin employees
  number of [grievances](unknown) filed this year
  [workplace injuries](unknown) per quarter
  [internal mobility](unknown) rate
  whats the [PTO liability](unknown) company wide
  [utilisation](unknown) by team please
  [flight risk](unknown) score for Product
  average [merit increase](unknown) in 2026
  [survey response](unknown) rate in Dublin
  how much did we [spend on recruiting agencies](unknown)
  [succession coverage](unknown) by department
  [Bradford factor](unknown) across Customer Support
  median [equity grant](unknown) by level
  [cost](unknown) of attrition last year
  average [time to promotion](unknown) in Engineering
  what's our [Glassdoor](unknown) rating
  [burnout](unknown) levels by team
  [interviewer hours](unknown) per hire
  give me a ballpark on [severance spend](unknown) for Q1
  [benefits uptake](unknown) by age band
  how many [disciplinaries](unknown) were there in 2025
  [desk occupancy](unknown) in New York lately
  [candidate satisfaction](unknown) trend
  average [notice period](unknown) of leavers
  [labour cost](unknown) by quarter
  how's [productivity](unknown) tracking in Support
  [standard deviation](unknown) of salaries in Finance
  [90th percentile](unknown) pay for engineers
  the [sum](unknown) of all salaries in Marketing
  [range penetration](unknown) by level
  does engagement correlate with [customer satisfaction](unknown)
  attrition against [the industry benchmark](unknown)
  how does our pay compare to [the market](unknown)
  is our time to fill better than [other tech companies](unknown)
  is turnover linked to [commute distance](unknown)
  headcount by [nationality](unknown)
  attrition by [education level](unknown)
  break down exits by [day of the week](unknown)
  hires per [recruiter](unknown)
  average pay by [university](unknown)
  split engagement by [shift](unknown)
  tenure by [star sign](unknown)
  promotions grouped by [marital status](unknown)
  turnover by [tenure band](unknown)
  Could I see headcount per [legal entity](unknown)?
  time to fill by [interview panel](unknown)
  slice retention by [hiring cohort](unknown)
  applications by [device type](unknown)
  headcount by department and [native language](unknown)
  [zip code](unknown) wise employee count
  offer acceptance by [salary offered](unknown)
  ratings across [personality types](unknown)
  exits by office and [last performance rating](unknown)
  open positions by [priority](unknown)
  dice the attrition numbers by [product line](unknown)
  [weekly](unknown) hires since June
  rank [sales territories](unknown) by turnover
  which [building](unknown) has the most people
  which [skills](unknown) are most common in Engineering
  staff count for each [religion](unknown)
  attrition in Sales, [field reps](unknown) only
  headcount by office, [excluding new joiners](unknown)
  average pay by level, [including bonus](unknown)
  exits last year, just the [regretted](unknown) ones
  hires in 2025, [not counting rehires](unknown)
  median salary in Dublin, [after tax](unknown)
  engagement by team, [only the wellbeing questions](unknown)
  Turnover for Q2, [normalised for seasonality](unknown).
  time to fill, [in business days](unknown)
  headcount, [in FTE terms](unknown)
  promotion rate by gender, [controlling for tenure](unknown)
  open roles, [the urgent ones](unknown)
  retention in Engineering, [key talent](unknown) specifically
  applications this year, [duplicates removed](unknown)
  average rating by department, [before calibration](unknown)
  how many managers, [dotted line included](unknown)
  pay gap by gender, [adjusted for role](unknown)
  voluntary exits, [ignoring retirements](unknown)
  Average salary for Product, [converted to yen](unknown), thanks
  tenure by office, [outliers stripped out](unknown)
  leavers in Support, [weekend crew](unknown), last six months
  headcount next June, [assuming a hiring freeze](unknown)
  how many people earn [over 150k](unknown)
  how many employees have [more than five years](unknown) of service
  number of staff with tenure [under six months](unknown)
  managers with [more than 10](unknown) direct reports, how many
  how many reqs have been open [longer than 60 days](unknown)
  what share of people are rated [4 or above](unknown)
  count of employees with a compa-ratio [below 0.8](unknown)
  departments with attrition [above 15%](unknown)
  how many people left [within their first year](unknown)
  teams with [fewer than five](unknown) people
  what percent make [less than $60,000](unknown)
  how many work [under 30 hours](unknown) a week
  attrition for people paid [in the bottom quartile](unknown)
  how many got promoted [twice or more](unknown)
  offices where engagement is [lower than 70](unknown)
  how many hires took [at least three months](unknown) to fill
  headcount earning [between 80k and 100k](unknown)
  how many have been on leave [for over 12 weeks](unknown)
  turnover among those here [a decade or longer](unknown)
  how many folks are pulling in [six figures](unknown)
  how many people [were not](unknown) promoted last year
  headcount outside Engineering
  attrition for everyone except Sales
  how many employees [aren't](unknown) remote
  number of staff who have [never](unknown) been promoted
  average pay for [non](unknown) managers
  how many [didn't get](unknown) a rating
  exits in all offices other than Austin
  hires that [did not](unknown) come from referrals
  how many managers have [no](unknown) direct reports
  engagement [leaving out](unknown) Customer Support
  what share of people [haven't taken the survey](unknown)
  tenure company wide minus the interns
  turnover without contractors
  which departments had [zero](unknown) exits in July
  median salary apart from New York
  how many people [will](unknown) quit next year
  [forecast](unknown) our hires for Q4
  what would attrition be [if we gave everyone a raise](unknown)
  {Priya asked me for} turnover among [single parents](unknown)
  {for the October offsite} I need [eNPS](unknown) by office
  {Finance is building the budget and} wants the average [commission](unknown) in Sales
  {we covered headcount already,} now how many people [have a side job](unknown)
  {I'm in Dublin and} I'd like to know how many people we have in [London](unknown)
  {Marcus thinks it's pay.} what's attrition for people [with long commutes](unknown)
  how many [graduate](unknown) hires in 2025, {I present on Tuesday}
  {not turnover,} [absence](unknown) rate by department
  {Sofia from Marketing wondered} how many employees [volunteer](unknown)
  {my 3pm with Owen got moved so} quickly, exits in [Security](unknown) this year
  {the audit is on 5 October}, need headcount by [citizenship](unknown)
  {engagement looked fine but} what is retention for [new mothers](unknown)
  We keep hearing that the people who do the overnight rota are fed up, so can you tell me the resignation rate for [the overnight rota](unknown)
  I'm putting together a piece for the newsletter and thought it'd be fun to say how many employees [are twins](unknown)
  our auditors have come back with yet another question, they want the count of employees [with access to production systems](unknown)
  hey sorry to bug you, any chance you've got a rough read on turnover for [ex-consultants](unknown)
  Someone claimed at the town hall that nobody sticks around, so what's the median tenure of people [who joined via acquisition](unknown)?
  trying to make the case for a creche, how many staff in Dublin [have children under five](unknown)
  whats the delta in [contingent labour spend](unknown) since last year
  just spitballing, what's engagement like for [introverts](unknown)
  what's [early](unknown) attrition clocking in at these days
  gimme the skinny on [diversity](unknown) hires [from bootcamps](unknown)
  [senior](unknown) women [with caring duties](unknown), whats their promotion rate
  how many [certified](unknown) accountants in Finance [passed their exams](unknown) this year
  {Finance wants to know} how many people we have in Engineering
  attrition in Customer Support this year, {it's for Priya}
  {I have a board meeting on Thursday}, what's our headcount
  {Marcus said it was 12% but} what is voluntary attrition in Sales really
  hires in {July, no wait,} August
  {not Denver,} Austin headcount please
  {forget attrition,} show me retention by office
  {I already have the headcount.} Just need exits for Q2
  {I work in Marketing but} I'm curious about tenure in Product
  median pay by level {for the November comp review}
  {Sofia is presenting on Monday and} needs offer acceptance for 2026
  {we lost Tomas last week} and it got me wondering what turnover is in Engineering
  {I've been here 6 years} and I wonder what the average tenure is
  how many open roles in Sales? {Owen keeps asking}
  {Writing the Q4 plan.} How many hires did we make in Q2?
  {the lease is up in March so} how many people are in Denver and Austin
  {last year's number was awful}, what's engagement this year
  {Jonas reckons Sales is the biggest}, which department has the most people
  time to fill for Engineering, {I need it by Friday}
  {HR asked me to pull} promotions by gender for 2025
  I meant {involuntary, sorry,} voluntary exits in Operations
  {ignore Marketing for now,} what's the span of control in Finance
  {before my 1:1 with Priya} can I get my team's attrition
  {flying to New York tomorrow} and want to know the Dublin headcount
  {we budgeted $2m for recruiting}, how many hires have we made so far this year
  {average, no sorry,} median salary in Customer Support {for Maya's slide}
  {my director in Operations wants} exit reasons company wide
  {Pay isn't my question here}, I want the promotion rate in Engineering
  {just back from 2 weeks off}, how many people joined in August
  {The report from June is stale.} Current headcount by office?
  {Weber sent me a sheet that says 340}, how many active employees do we have
  compa-ratio by department, {the comp committee meets on the 22nd}
  {I am moving to Product in January} but how big is Engineering these days
  {rather than headcount} give me hires by month
  {we did Sales yesterday,} today I need attrition for Marketing
  how many managers do we have {(asking for Sofia)}
  {Doyle's worried about engagement}, but first what's the resignation count for Q2
  applications by source this year {so I can brief Finance}
  {our Austin recruiter says} offers are getting turned down, what's the acceptance rate overall
  {I've got 10 minutes before a call}, headcount vs plan please
  {for an article going out in October}, what share of employees are women
  {Maya and I were arguing about this at lunch}: do remote people quit more
  {it's not for Engineering, it's} for Support: average rating last year
  retention for {2024, I mean} 2025
  {Tomas in Finance needs} the number of contractors by office
  {the medical plan renewal is coming and} the broker needs our full-time headcount
  {401k audit question:} how many employees did we have on 31 December 2025
  {we're getting dental quotes}, what's the age breakdown of staff
  {I manage 7 people} and want to know the average span of control here
  {three people resigned on Friday!} what's our attrition year to date
  {skip the tenure stuff}, how many layers does Operations have
  how long does hiring take in Sales, {I promised Marcus an answer today}
  {I know turnover is high}, what I want is the reasons people give
  {a candidate from Spain asked me} how many people work at the company
  {Owen's out until the 21st so I'm covering}, need exits by department for August
  {prepping for the Denver all hands}, company headcount growth since 2024
  {Customer Support complained they're understaffed.} Which departments are below plan?
  engagement by office {ahead of my trip next week}
  {I was told $95k is typical}, what's the median salary in Marketing
  {when I joined in 2019} we were tiny. how many are we now
  {as Priya Raman's assistant} I need the open positions count by department
  {our investors are visiting on Oct 14} and will ask about annualised attrition
  {don't need it by gender,} just overall promotion rate
  funnel conversion for Product {because Jonas thinks we over-interview}
  {quarter closes on the 30th}, where are hires at for this year
  {Human Resources gave me a different figure}, so how many people left in 2025
  {I'm new to the Finance team}, could you show me company headcount by level
  {scrap Q1}, Q2 exits by reason
  {after reading about layoffs in Germany} I wondered how many involuntary exits we had this year
  {Silva wants a chart of} monthly hires for 2026
  {hires look great,} what about leavers in Engineering last quarter
  how many interns do we have, {ordering hoodies for Sept 25}
  {planning a party with a $5,000 budget}, how many people in the Austin office
  {I'll do Dublin later.} New York attrition for now
  {it took us 4 months to hire Maya}, what's the normal time to fill
  {I got promoted in March} and wondered how many promotions there were in 2025
  average tenure in Sales {(not the median)}
  headcount at end of June {not today}
  voluntary turnover for Product {and not Engineering like I said before}
  {Marino's deck has retention in it already}, I'm after engagement by department
  {our Marketing agency asked} what percent of staff are remote
  {by end of day Monday} I have to send someone the ethnicity breakdown
  {According to Owen} we're shrinking. Headcount trend for the last 12 months?
  {I used to be in Sales}, now I want to see how Operations does on ratings
  {the CFO is in Dublin this week and} asked for average salary by department
  {nothing to do with pay}, how engaged is Customer Support
  {Got a 2 day workshop coming up}, need number of managers per department
  exits in Denver since January, {Sofia says there's been a wave}
  {we talked about time to fill earlier}, how many reqs are open right now
  {my last company in Canada had 30% turnover}, what's ours
  {for the 2027 budget} what was average headcount in 2025
  {Rodriguez asked in standup} how many engineers we hired this year
  {Engineering can wait}, give me Sales hires by quarter
  {I'm on leave from Nov 2} and want to wrap this up: promotion rate by level
  how many people are on leave right now {so Finance can close the month}
  {thanks for the attrition figure.} can I have median tenure by office as well
  {this is for Jonas Weber, due Wednesday}: compa-ratio by gender
  {we spent 40k on job boards} so how many applications came from each source
  {in the meeting on 3 Sept} someone asked how many women are managers
  {instead of by office} show attrition by level
  {Tomas thinks Denver, I think Austin,} which office has the highest turnover
  {my mentor in Product suggested I look at} span of control across departments
  {I only have 5 mins}, top exit reasons
  {oops I typed Finance}, meant Marketing headcount
  {The works council in Ireland asked for} the company's gender split
  offer acceptance last quarter? {two people turned Marcus down}
  {parental leave review is next month}, how many people are on leave by department
  {we're redoing the vision plan and} need the count of part-time employees
  {Hi, Maya here from Engineering.} What's the company's retention rate?
  {Owen Park here}, quick one, hires in August
  {greetings from Dublin!} how many employees does the whole company have
  {I'm interviewing someone at 2 tomorrow} and they'll ask how long people stay
  {leave ratings aside}, is pay higher in New York than Denver
  {it's been a rough 6 months}, how many have resigned from my team this year
  {Park says hiring is slow.} average days to fill by office
  {got the Q1 numbers already thanks}, need Q2 attrition
  {Operations is asking for more heads} so I'd like to see headcount vs plan for every department
  {was going to ask about promotions but} actually show me exits by level
  {my visa lawyer in India wants} the number of people the company employs
  {our survey closes on Sept 18}, what was engagement in 2025
  headcount bridge for 2025 {to paste into Priya's memo}
  {after 3 years of guessing} I'd love the real median salary by job title
  {neither hires nor exits,} only the active headcount in Sales
  {Sales leadership is convinced} that Engineering gets more promotions, is the rate higher there
  {Following up on Marcus's email from Tuesday}, what is involuntary attrition in Support?
  {I'm speaking at a conference in Lisbon}, what share of our engineers are women
  how many layers in Product {- reorg talk with Sofia next week}
  {while Jonas is in Japan} I'm doing his reporting, applications per month please
  {we hit 500 applications once}, how many did we get last month
  {a friend in Customer Support told me} turnover is mad in Sales, is it
  {not interested in the average}, median tenure for Finance
  {deadline is 15 September}, kindly provide gender wise headcount
  {Sir Marcus has asked me to revert with} attrition of Q2
  {my boss Priya she want} the number of the new employees in this year
  {tomorrow i have presentation}, how many peoples left the company in 2025
  {the offsite costs $300 a head} so how many are in Marketing
  {We opened Denver in 2022.} How has Dublin's headcount changed over the past two years?
  {compa-ratio confuses everyone} so just give me average pay by level
  open positions by office {for Monday's staffing call}
  {I saw engagement dipped}, did resignations go up last quarter
  {Raman's chief of staff pinged me,} they need the number of layers company wide
  {on my way to Austin}, can u send hires by dept
  {since Tomas is leaving} I'm picking up the dashboard. whats retention for 2025
  {didn't mean last year}, this year's promotions by department
  average rating by office, {calibration starts Oct 5}
  {the Product folks asked, and I didn't know:} how many offers get accepted
  {I've 20 slides to finish by Sunday}, give us the exit reasons for Operations
  {Legal needs it for a filing in November}: headcount by ethnicity
  {everyone talks about attrition but} how many did we actually hire in 2025
  {this came up with Maya Rodriguez yesterday} - do contractors leave more than full-timers
  {strike Austin,} make it New York: average salary by level
  {We're hiring 5 more in October}, how many people are on my team today
  {our target is 45 days}, what's time to fill in Engineering
  {goal was 90%}, what did retention come to last year
  {I thought it was around 200}, how many people in Sales
  {the old dashboard stopped in April}, monthly exits for 2026 please
  {Finance and I disagree by about 15 people}, what was closing headcount for Q2
  how many women were promoted in 2025 {for the International Women's Day post in March}
  {Sofia's question, not mine:} which level has the lowest compa-ratio
  {I have PTO next week so} I want to get the Q2 turnover number out now
  {we raised salaries 4% in January}, has voluntary attrition dropped quarter by quarter
  {disability insurer wants} employee count by office
  {had coffee with Owen this morning} and he got me curious about where our applicants come from
  {tenure can come later,} first the manager count by office
  {I'm based in Denver.} which office has the best engagement
  {Mr Weber requires} the average number of employees during 2025
  {no need for the 2024 data}, only 2025 hires by source
  {there's a Marketing town hall on the 17th} and I want the company-wide promotion rate
  {I said exits but I meant} attrition rate for Dublin
  {Our client in France is asking} how many engineers we employ
  {over the weekend Marcus messaged me} wanting span of control for Sales
  {even with the $2,000 referral bonus} I doubt we get many, how many applications were referrals
  {coming from Operations} I don't know this area, how does the hiring funnel convert in Engineering
  retention by level {if you can before Priya lands at 4}
  {can't find Jonas's spreadsheet}, people on leave by office
  {I started 3 weeks ago} and am trying to get my bearings, how many people per department
  {Q3 isn't over so} use Q2, voluntary exits by team
  {Support is fine,} it's Finance I'm worried about, what's their turnover
  {with open enrollment starting Nov 1} we need headcount by employment type
  {they quoted me 18 months}, is that right, what's median tenure in Sales
  {The New York Times ran a story on pay gaps}, what's average pay by gender here
  {ratings are next on my list but} right now I need engagement by level
  {doing this for Tomas Silva}, headcount growth in Product since last September
  {I owe Human Resources a number}, how many of my org left this year
  how many vacancies are there in Support {as Maya wants to refer a mate}
  {payroll ran on the 31st and looked high}, how many people did we add in August
  {never mind the funnel}, what's the offer acceptance in Marketing
  {Austin's numbers I know by heart}, tell me Denver's attrition
  {my skip level is on Thursday} and I'd like to bring the promotion rate for my team
  {Doyle flagged it in July} and I never checked: are we behind plan in Engineering
  {for a $10m insurance policy} they ask number of employees by location
  {sorry, wrong year, not 2023,} exits in 2024 by department
  {been staring at attrition for 2 hours}, switch to hires per office
  {Priya's off sick today}, so I have to find the average rating for Product
  {the consultant from London said} we have too many managers, how many are there
  {I run recruiting for Sales}, but show me time to fill for the entire company
  {Operations review is 9 Oct}. Need age band split for the company.
  {yesterday you gave me headcount}, could I get the leavers for the same departments in 2025
  {Marcus doubts it} but are women paid less in Engineering
  {we've a new VP starting in two weeks} who wants engagement trend by year
  {either way I'm telling Sofia tonight}, how many people quit in August
  {Not the rate}, the number of promotions in Finance
  {I care less about hires than} about how many we lost in Dublin
  {To settle a $20 bet with Jonas}, is Sales bigger than Support
  {our Denver landlord asked}, what proportion of staff are hybrid
  what's the delta in headcount since January
  ballpark how many people we have in Sales
  crunch the turnover numbers for Q2 would you
  how's attrition been lately
  what is time to fill clocking in at
  let me eyeball hires by month
  gimme the lowdown on exits in Marketing
  what's the damage on resignations this quarter
  are we bleeding people in Support
  are we haemorrhaging engineers
  how many jumped ship last year
  how many folks handed in their notice in July
  how many got the boot in 2025
  how many were shown the door in Sales
  is Customer Support still a revolving door, what's the turnover
  how many bums on seats in Dublin
  boots on the ground in Austin, how many
  how many warm bodies does Operations have
  what's the tally of new hires so far
  tot up the leavers for me by office
  can you rustle up the promotion rate by level
  whip up a headcount table by department
  dig out the median salary for Finance
  fish out last year's retention figure
  spit out attrition by gender
  hit me with the engagement scores
  throw me the open req count
  shoot over average tenure by office
  pull up offer acceptance real quick
  run the numbers on span of control
  back of the envelope, what's our annualised attrition
  off the top of your head how many managers are there
  rough and ready figure for applications this year
  quick and dirty headcount by level
  give or take, how long do people stick around
  in a nutshell why do people quit
  bottom line, are we on plan for headcount
  long story short I need hires by quarter
  just a sanity check on Engineering headcount
  gut check: is turnover worse than last year
  temperature check on engagement in Product
  what's the latest on time to fill
  where did attrition land in 2025
  where are we sitting on open roles
  how are we tracking against the headcount plan
  how is retention shaping up this year
  how's the hiring funnel holding up
  what's voluntary turnover hovering around
  what is headcount standing at nowadays
  has attrition crept up
  did engagement tank this year
  have applications dried up
  did hiring pick up over the past six months
  has headcount plateaued
  have resignations spiked recently
  is time to fill ballooning
  did offer acceptance take a nosedive in Q2
  any uptick in exits in Denver
  any movement in compa-ratio year over year
  has the needle moved on women in Engineering
  which way is turnover heading
  what's the trajectory of headcount over two years
  how does Sales stack up against Marketing on attrition
  pit Austin against Dublin on engagement
  put hires and exits side by side for 2026
  league table of departments by retention
  leaderboard of offices by promotion rate
  which department takes the cake for turnover
  which office is bringing up the rear on engagement
  worst offenders for time to fill, by department
  where are the attrition hotspots
  which source is the real workhorse for applications
  what's the lion's share of exits down to
  slice and dice headcount by office and level
  carve up the leavers by age band
  drill into Engineering attrition by team
  zoom in on Dublin hires
  double click on exit reasons for Sales
  unpack headcount growth by department for me
  bucket the workforce by employment type
  roll up open positions by department
  tease out the voluntary exits for Q1
  plot monthly attrition
  chart our headcount quarter by quarter
  visualise the gender mix by level
  sketch the tenure picture across offices
  paint me a picture of promotions by year
  refresh my memory, how many people in Product
  jog my memory on last year's engagement score
  remind me what median pay is in Operations
  enlighten me as to our retention rate
  humour me, how many layers do we have
  indulge me: average rating by gender
  out of sheer curiosity how many contractors are there
  idle question, what's the biggest office
  dumb question maybe but how many employees are we
  random but what's the average tenure in Marketing
  honestly how bad is churn in Support
  frankly I just want the raw headcount
  be straight with me, are we losing people faster than we hire
  no sugarcoating, what's attrition on my team
  cut to the chase, how many quit
  spill the beans on average salaries by department
  what's the scoop on offer acceptance
  whats the story with exits in Finance
  what's the craic with turnover in Dublin
  how many of the lads and lasses in Operations left this year, cheers
  any chance of the aul headcount by office
  grand, give us the hires for August so
  g'day, how many people we got in Denver mate
  reckon you could grab the attrition for Sales this arvo
  heaps of people seem to be leaving, what's the actual rate
  chuck us the promotion numbers for 2025
  ta, and could I have a butcher's at tenure by level
  have a gander at the funnel for Engineering and tell me the conversion
  take a peek at compa-ratio by office
  a quick squiz at open roles by department please
  be a dear and fetch the engagement figures by team
  yo whats headcount lookin like
  bruh how many ppl dipped last quarter
  ngl kinda curious how many ppl got promoted this yr
  tbh i just need the avg salary by lvl
  lowkey wondering if attrition is up
  fwiw I'm after the median tenure, nothing fancy
  asap pls: exits ytd
  how many peeps in Marketing atm
  y'all got a number for hires in Austin
  how many newbies came aboard in June
  how many fresh faces have we onboarded since March
  how many people did we snag in Q1
  how many people climbed the ladder last year
  how many got bumped up in Engineering
  how many called it quits in Product
  how many people did we part ways with in Q2
  how many have flown the coop since April
  what's driving folks out the door
  what makes people throw in the towel here
  how sticky is our workforce, retention wise
  what's the going rate we pay a product manager on average
  what does the average Joe in Support pull down in salary
  how top heavy are we, managers to staff
  how flat is the org, layer wise
  how stretched are managers in terms of direct reports
  how many seats are we still trying to fill
  how leaky is the recruiting pipeline
  what's our hit rate on offers
  what's our batting average on offer acceptance in Sales
  how many CVs landed last month
  how many resumes rolled in during Q2
  how long does a req sit before we fill it, typically
  what's the turnaround on filling a role in Finance
  how chuffed are staff according to the engagement survey
  what's the vibe in Engineering, engagement score wise
  kindly furnish the attrition percentage for the Operations department
  request you to intimate the total manpower in Dublin
  please revert with the hiring figures at the earliest
  Would you be so kind as to ascertain our present headcount?
  I should be most grateful for the median salary by office.
  Might I trouble you for the promotion rate in Sales?
  Pray tell, how many vacancies remain?
  If it isn't too much bother, the exit reasons for last year.
  whenever you get a sec, retention by department
  no rush whatsoever but I'd love tenure by gender
  apologies for pestering, what was August's headcount again
  quantify turnover in Customer Support for me
  compute the mean compa-ratio for Engineering
  work out what fraction of us are part-time
  gauge how engagement differs between remote and onsite
  surface the top five job titles by headcount
  eyeballing it, which department hired the most
  approximately how many souls work in New York
  precisely how many exits were there in May
  what's the headline attrition figure
  topline hires for the year
  the grand total of employees, all told
  overall headcount across the board
  company headcount, the whole shebang
  attrition for the whole kit and caboodle in 2025
  a snapshot of headcount as things stand
  freshest headcount number you have
  plain vanilla turnover rate for last year
  good old headcount by department
  the dreaded attrition number for Q2, go on
  our infamous time to fill, what is it now
  what's the blessed offer acceptance rate
  just the bloody headcount for Sales
  what the heck is going on with resignations in Product
  how on earth many managers does Marketing have
  whats the gap between Austin and Denver on median pay
  how wide is the gulf in ratings between departments
  what was the swing in engagement from 2024 to 2025
  net change in staff over the summer months June to August
  by how much did Engineering swell last year
  has Operations slimmed down at all
  have we beefed up Support since January
  how fast are we scaling headcount
  are we keeping pace with the hiring plan on headcount
  what's the shortfall versus planned headcount
  did we overshoot the headcount plan anywhere
  do engagement and turnover go hand in hand
  does attrition move in lockstep with compa-ratio
  any pattern between span of control and engagement
  is there daylight between men and women on promotion rate
  are Sales and Support neck and neck on attrition
  is Dublin an outlier on tenure
  I'm knee deep in slides and my brain is mush, can you just give me attrition by department
  The spreadsheet gremlins ate my pivot table again so I need headcount by level from scratch
  ok so the big cheese is breathing down my neck and I've got nothing, what's our retention rate
  We had a bit of a kerfuffle in the leadership meeting over whether people are really quitting more, so what's the voluntary attrition trend?
  there's been a lot of chatter at the water cooler about departures and I'd rather have facts, how many exits this quarter
  I keep getting farewell cake invites and it feels relentless. How many people have actually left Marketing this year?
  the car park seems rammed every morning now, how much has the Austin headcount gone up
  Not trying to stir the pot, but I'd like to see average pay for men and women at each level.
  my recruiters swear they're flat out and I want to back them up with data, how many reqs are open
  Before I stick my neck out and ask for another role, how does my team's headcount compare to plan?
  been tinkering with a deck all afternoon and the one hole left is offer acceptance by quarter
  I inherited this report and haven't the foggiest where the numbers came from, could you give me hires by department for 2025
  our dashboard is on the fritz again, mind grabbing the number of people on leave
  wearing my analyst hat for a moment, how does the funnel convert stage by stage
  playing devil's advocate here, is turnover truly any higher for remote staff
  circling back to this, I still need median tenure by department
  to close the loop on an old thread, how many promotions did Product have last year
  for what it's worth I suspect we're overstaffed with bosses, what's the average span
  rumour has it nobody accepts our offers anymore, what's the rate
  word on the street is that Finance pays best, true on average?
  I have a hunch referrals convert better than job boards
  something tells me engagement slipped in Operations
  it feels like forever to get anybody hired in Engineering these days
  seems like half of Sales has vanished this year
  wouldn't mind knowing the split of staff by age band
  dying to know which office grew most
  I'm drawing a blank on how many interns we have
  can't for the life of me remember last year's attrition
  hmm lemme see exits by reason then
  alrighty, headcount by work mode
  righto, applications by month for this year
  okey dokey show me ratings by level
  pretty please, compa-ratio for Customer Support
  morning! hope the weekend's treating you well. could you tally up our managers by office? ta
  hiya, wee question, how many joined Dublin this year
  howdy, what's turnover running at in Denver
  cheers in advance for the hires by source
  turnover, warts and all, by department
  headcount by office in a tidy little table
  keep it brief: retention 2025
  attrition by quarter, nothing elaborate
  exits by month, if memory serves there was a blip
  average tenure, rough is fine
  open roles by team, whatever you've got handy
  median pay by office, just for kicks
  promotions by gender, for my own sanity
  hires this year, when you have a mo
  engagement by department, best to worst, go
  time to fill by office, much obliged
  number of layers, purely out of nosiness
  what does attrition boil down to for Product this year
  what do the Q2 hires amount to
  how did the promotion rate pan out in 2025
  how did Marketing fare on ratings
  what does average pay in Dublin shake out to
  where does Engineering weigh in on headcount
  how many exits have we racked up since May
  how many hires did Sales notch up last quarter
  how many applications are we raking in per month
  at what clip are we losing people
  trot out the usual monthly headcount
  conjure up a bridge of headcount for the first half
  {Maya wants it by noon}, ballpark the attrition for [shift leads](unknown)
  {off the back of Tuesday's meeting}, how many hires were [poached from rivals](unknown)
  {ignore the Dublin bit}, what's the tally of staff [with first aid training](unknown)
  what's the gist of our exit reasons this year
  how lopsided is the gender balance in Engineering
  is the Sales headcount still mushrooming
  have quits tapered off since June
  did promotions dwindle in 2025
  what's the upshot on retention for Finance
  a smidge more detail on hires by office would be lovely
  wrangle the tenure data into departments for me
  how brisk has hiring been of late
  how dire is offer acceptance in Product
  is engagement in the doldrums in Support
  whittle the attrition ranking down to the top three teams
  guesstimate how many managers are in Dublin
  what's median pay pegged at in Operations
  juxtapose voluntary and involuntary exits by quarter
  how hefty is the backlog of open positions
  has turnover been yo-yoing month to month
  scrounge up the applicant count for August
  noodling on org design, what's our average span
  Can you tell me how many people in Customer Support [work the late shift](unknown)?
  I'd like to see turnover for employees [who were hired during the pandemic](unknown).
  What's the average salary in Engineering [once you add stock](unknown)?
  How many of our managers [have never managed before](unknown)?
  Could I get exits this year split by [notice given](unknown)?
  what share of sales [missed target](unknown) last quarter
  Do we know the [cost of replacing](unknown) the people who left in 2025?
  I need the number of hires who [dropped out before day one](unknown).
  Is engagement lower for people [who sit in open plan](unknown)?
  How many employees in Austin [drive to work](unknown)?
  Please show attrition for the [Toronto](unknown) office.
  What's our headcount in [Manufacturing](unknown) these days?
  How many [nurses](unknown) did we hire since January?
  I'm after the promotion rate for staff [with a mentor](unknown).
  Can you break down headcount by [favourite programming language](unknown)?
  What will attrition [probably be by next summer](unknown)?
  how many people got a raise [bigger than 5%](unknown)
  Which department has the most [unplanned absence](unknown)?
  Give me the average [number of interviews](unknown) per hire.
  What proportion of leavers [would we rehire](unknown)?
  How does our time to fill compare with [similar sized firms](unknown)?
  I want median pay for Finance [in pounds sterling](unknown).
  How many open roles are [waiting on budget sign-off](unknown)?
  Could you check how many people [failed probation](unknown) in Q2?
  What's the retention like for [career changers](unknown)?
  Show me [exit interview completion](unknown) by department.
  We need a count of [fire wardens](unknown) in each office.
  how many of last years hires [are already looking elsewhere](unknown)
  What is the average rating among people [who were recently reassigned](unknown)?
  Are [keyholders](unknown) paid more on average?
  I was hoping to see applications by [years of experience](unknown).
  How many offers were declined [because of the commute](unknown)?
  Tell me the [wage bill](unknown) for Operations.
  What's the [upper quartile](unknown) salary in Product?
  How many people have been here [between two and four years](unknown)?
  Would you have turnover by [store](unknown) for last year?
  Kindly provide headcount of employees [deployed at client site](unknown).
  Which office has the best [training attendance](unknown)?
  What percentage of Engineering [holds a patent](unknown)?
  Can I see engagement for just the [question about leadership](unknown)?
  How many resignations came [straight after bonus day](unknown)?
  our hires this year by [country of birth](unknown) please
  What's the average [length of a leave of absence](unknown)?
  Do people [who skip the all hands](unknown) leave more often?
  I'm trying to find out how many staff [are paid minimum wage](unknown).
  How many [forklift drivers](unknown) have we got on the books?
  Is there a trend in [harassment complaints](unknown) over the past three years?
  What's attrition in Sales [if you ignore the bad month](unknown)?
  Can you count the people in Denver [who share a desk](unknown)?
  How many promotions [skipped a level](unknown) in 2025?
  Let me have the offer acceptance rate for [second choice candidates](unknown).
  What's the average tenure of employees [with a company phone](unknown)?
  how many managers [still owe their reviews](unknown)
  Could you work out [profit per head](unknown) by department?
  I need hires by [job fair](unknown) for the spring.
  How many people [moved from Support into Engineering](unknown) last year?
  What does turnover look like on the [assembly line](unknown)?
  Are we losing more [high achievers](unknown) than we used to?
  Give me a headcount of everyone [whose contract expires soon](unknown).
  What's the median salary for people [hired above midpoint](unknown)?
  How many applicants [used AI to write their CV](unknown)?
  Can you show me ratings by [Myers Briggs type](unknown)?
  What fraction of Marketing [works a four day week](unknown)?
  I'd love to know the average [signing bonus](unknown) this year.
  How many exits [ended in a tribunal](unknown)?
  time to fill for [confidential](unknown) searches, what is it
  What's the gender split of the [safety committee](unknown)?
  Is retention better among people [who had an onboarding buddy](unknown)?
  How many people do we employ in [Latin America](unknown)?
  Please pull [overtime spend](unknown) by month for Customer Support.
  What's the [ideal](unknown) headcount for Finance?
  How many of my team [have finished compliance training](unknown)?
  Could you rank departments by [meeting hours](unknown)?
  What's our attrition [on a like for like basis](unknown)?
  I need to know how many employees [opted out of the pension](unknown).
  How many hires were [relatives of staff](unknown)?
  Do [early risers](unknown) score higher on engagement?
  Average compa-ratio for those [who threatened to quit](unknown), if you have it.
  What number of vacancies have been [cancelled](unknown) since June?
  How much did we [pay out in referral rewards](unknown) last year?
  how many ppl in dublin [need a work permit](unknown)
  Can you split exits by [where they went next](unknown)?
  What is the promotion rate for [ex-military](unknown) staff?
  I'm looking for headcount per [square foot](unknown) in each office.
  How many employees [have gone three years without](unknown) a promotion?
  Show the funnel for candidates [who did the take home task](unknown).
  What's the average [hourly rate](unknown) for contractors?
  Has [presenteeism](unknown) gone up since 2024?
  How many people in Product [are studying for a degree](unknown)?
  Give me voluntary attrition for the [Phoenix depot](unknown).
  What would headcount be [if every open offer were accepted](unknown)?
  Which teams have the most [single points of failure](unknown)?
  How many leavers [had an outstanding loan](unknown)?
  Can we see tenure by [highest qualification](unknown)?
  What percent of new starters [got their laptop on time](unknown)?
  I want the number of people [earning more than their manager](unknown).
  whats engagement like for the [cleaning crew](unknown)
  How many [agency temps](unknown) did Operations use in August?
  Could you tell me the [mode](unknown) of salaries in Sales?
  Are ratings higher for people [who come in on Fridays](unknown)?
  How many roles did we fill [on the first attempt](unknown)?
  Plot attrition against [the unemployment rate](unknown).
  What's the headcount for [grant funded](unknown) posts?
  I'd like exits for last year by [line of business](unknown).
  How many employees [live more than an hour away](unknown)?
  What's our [interview no-show](unknown) rate?
  Tell me how many people were promoted [while on leave](unknown).
  Median pay for [Python](unknown) engineers would be really useful.
  How many of the August hires [came with a non-compete](unknown)?
  Can you give me [manager effectiveness](unknown) scores by office?
  What was turnover [during the office renovation](unknown)?
  how many staff are [trained as mental health first aiders](unknown)
  Do we have a figure for [unused vacation value](unknown) by department?
  What's the span of control for [player coach](unknown) managers?
  How many applications were [rejected automatically](unknown)?
  I need attrition for Engineering with a [confidence interval](unknown).
  Which source gives us the [cheapest](unknown) hires?
  How many people [asked to go part-time and were refused](unknown)?
  Is the [twilight shift](unknown) bigger than it was last year?
  What share of the workforce [owns shares](unknown)?
  Could you get me the average [age of our laptops](unknown) per department?
  How many dismissals were [overturned on appeal](unknown)?
  Number of [teachers](unknown) per [campus](unknown), please.
  What's retention among those [we paid to relocate](unknown)?
  {Priya wants it by Friday}: how many people in Engineering [are on the pager rota](unknown)?
  {For Monday's budget call} I need [employer tax](unknown) by office.
  {I've got the Austin number}, now what's headcount in [Seattle](unknown)?
  {Marcus swears it's true}, so do reps [with big territories](unknown) quit more?
  {Retention is done.} Can you do [internal applications](unknown) per quarter?
  {Our insurer in Ireland} is asking how many staff [travel for work](unknown).
  {I'm seeing Priya at ten on Monday} and she'll ask, so what's our voluntary attrition this year?
  {Marketing sent theirs over already.} Can I have the headcount for Sales?
  How many people did we hire in Q2? {I need it for a slide due on the 18th.}
  {We spent $40,000 on job ads} and I'd like to see applications by source.
  {I took over this team three weeks ago.} What's the average tenure in my team?
  Could you give me exits in {Denver, sorry I meant} Dublin for last year?
  {Ignore what I said about 2024}, I want promotions for 2025.
  {Jonas handed in his notice yesterday}, which makes me wonder how many resignations Customer Support has had.
  What's the median salary in Product? {Someone in Finance quoted a number I don't believe.}
  {The auditors arrive on 5 October} and want headcount by employment type.
  {I'm flying to New York tomorrow}, but first, how many open positions are there company-wide?
  {Engagement I can get elsewhere.} What I'm missing is time to fill by department.
  {At my last company in Germany it was 8%.} What's our attrition?
  {sofia is off till the 21st} so its fallen to me, offer acceptance by quarter please
  I need the number of managers in Operations, {not Engineering as I said before}.
  {Our dental renewal is coming up} and the broker needs a count of full-time employees.
  {Having sat through two hours of Marcus's opinions}, I'd like the real promotion rate by gender.
  {The October town hall} needs a chart of headcount growth since 2023.
  {Tomas asked in our one-to-one} how many people got promoted in Engineering last year.
  {We've got $2 million to allocate}, so show me compa-ratio by department.
  What were the top exit reasons in 2025? {I'm drafting the plan for 2027.}
  {I sit in Austin myself}, but it's the Denver engagement score I'm after.
  {Rather than the average salary}, give me the median for each level.
  {HR gave me a figure in June} that seemed low. What's retention over the last twelve months?
  {There's a journalist from Ireland asking} how many people we employ overall.
  How many interns do we have right now? {Maya is ordering hoodies.}
  {I've only got ten minutes before Owen calls.} Hires and exits for August?
  {Last week we looked at Sales.} Today I'd like turnover for Marketing.
  {My counterpart in Product claims} we're top heavy. What's the span of control in Engineering?
  {The recruiter promised 30 days.} What is our actual time to fill?
  Show me headcount against plan, {as Finance is locking the numbers on the 30th}.
  {I was on leave from March to August} and missed everything. How has headcount moved this year?
  {Two of my friends in Denver quit} and now I'm curious about company attrition by office.
  {We're pitching to a client in Japan} who wants to know how many people are in Engineering.
  {Headcount isn't the issue}, it's exits I need, by month.
  Average rating by department please, {calibration starts on 2 November}.
  {Doyle's deck says 15%}, can you confirm the attrition rate for Sales in 2025?
  {I promised Priya an answer by end of day.} How many layers does the company have?
  {Catering is $45 a head} so I need to know how many people are based in Dublin.
  {This is for the Q3 review}: how many people joined in July?
  {After nine years in Operations} I've moved over to analytics. What does the gender mix look like by level?
  give me retention for {q1, actually no,} q2
  {Someone on the New York call} asked what share of us are remote.
  {Leave tenure for another day.} How many contractors are there in each department?
  {We open a new floor in January}, how fast has Austin been growing?
  {I'm mentoring Tomas} and he wondered what the promotion rate is at each level.
  What's the funnel conversion for referrals? {We're thinking of raising the reward to $3,000.}
  {Human Resources is being asked by the board} for involuntary exits by quarter.
  {My flight to Canada leaves at six}, so just the annualised attrition for now.
  {The 2024 report had it wrong}, so I'm double checking the average tenure today.
  {Weber thinks morale has tanked.} Can I see engagement by year for Customer Support?
  {Before I approve Marcus's request for two more heads}, how far is Sales from plan?
  {I'm updating the parental leave page} and want to quote how many people are on leave right now.
  {We lost a candidate over $5,000 last week.} What's our offer acceptance rate this year?
  How many applications came in during August? {July I already know.}
  {Our consultant from the UK} has requested headcount by age band.
  {Rodriguez is writing a blog post} and needs the percentage of women in Engineering.
  {It's my first month in Finance}, be gentle. What's the average salary by office?
  {The offsite is 14-16 October} and one session is on why people leave. What are the main reasons?
  {Dublin's fine}, it's New York I'm worried about. What's turnover there?
  {I have a 45 minute slot with the CEO} and want to open with net headcount change this year.
  Can you trend hires by quarter? {Sofia wants to paste it into her newsletter.}
  {Not pay this time}, just how many people are at each level.
  {A competitor in Denver is poaching}, or so I hear. Are resignations up in Engineering?
  {The survey closed on 28 August.} Which department has the lowest engagement?
  {My budget got cut by 10%} and I need to see open positions in Marketing.
  {Since Owen asked and I had no clue}, how many people work in Operations?
  {We did this for Product on Tuesday}, now please do the headcount bridge for Finance.
  {Priya has eight reports}, and I wonder what the average span is across the company.
  {The works council in France} would like our overall gender split.
  I'd like median tenure by office, {and no rush, it's not needed until the 25th}.
  {Marino and I disagree about this}: is attrition higher for part-timers or full-timers?
  {Just landed from Singapore} and catching up. How many exits were there last month?
  {The vendor charges $8 per employee}, so what's our active headcount?
  {I keep being told about time to fill}, but I care about offer acceptance. How is it by office?
  {Our new director starts on 1 October} and asked for the ethnicity breakdown of Sales.
  promotions in {Marketing, oops,} Product last year
  {It took us four months to replace Jonas.} What's the typical time to fill in Customer Support?
  {Because the medical premiums depend on it}, I need average headcount for 2025.
  {Silva raised this at Thursday's retro.} Has engagement in Engineering dropped?
  {I don't need it by office}, only the company total for hires this year.
  {We're celebrating ten years in December} and I'd like to show how headcount has grown.
  {Attrition came up at dinner with Marcus}, but my question is how many vacancies are open.
  {A student from Spain is writing a thesis} and asked for our average tenure.
  Compare pay for men and women in Finance, {the filing is due on 4 April}.
  {Having hired 3 people myself this month}, I'm curious about total hires for the year.
  {Raman's away so I'm covering.} What's the compa-ratio in Engineering by level?
  {Sales will complain whatever it says}, but rank the departments by retention.
  {The last export was on 1 September}, and I'd like to check it against current headcount by team.
  {I'm giving a talk in Austin} about careers here. How many people were promoted last year?
  {We agreed in May to keep an eye on it}: voluntary exits per month, please.
  {Maya guessed 4,000 and I guessed 5,000.} How many employees are there?
  {Never mind the ratings}, how does engagement vary with tenure?
  {The agency wants a 20% fee}, so how many hires have agencies actually brought us?
  {Our 401k provider needs} the number of part-time staff.
  {I manage people in Dublin and Denver}, but I want attrition for the whole company.
  What share of exits were involuntary last year? {Park is asking for his risk register.}
  {With reviews starting in three weeks}, can I see last year's average rating by level?
  {Operations has offered to host}, and they need the New York headcount for seating.
  {i told tomas id look it up}, median pay for level 3
  {Forget last quarter}, what are hires looking like this quarter?
  {The investor call is on the 29th.} What was headcount at the end of June?
  {I read that turnover in India runs at 25%.} Where are we?
  {My manager in Customer Support suggested} I look at which office has the longest tenure.
  {We've booked a venue for $12,000} and I hope it's big enough. How many people are in Marketing?
  {Salary data can wait until Monday.} Give me manager counts by department.
  {Jonas built the old spreadsheet} and I don't trust it. Exits by reason for 2025?
  {Given the freeze that begins in November}, how many roles are open today?
  {I interviewed six people on Friday} and none were right. What's our interview to offer rate?
  Retention by department for last year, {which Priya needs for her staff meeting}.
  {An award entry due 9 October} asks for our promotion rate for women.
  {I meant to ask this on Wednesday}, how many people were dismissed in Q1?
  {Unlike Sofia} I prefer a table, so headcount by office and work mode please.
  {We're considering an office in Portugal}, and I need to know how many remote employees we have today.
  {Engineering gets all the attention.} How is hiring going in Finance this year?
  {My notes from February} are useless. What's the current average compa-ratio?
  Is attrition worse among younger age bands? {It came up in the Denver listening session.}
  {We shut the careers site for 2 days} and I want to see applications by month.
  {Not the count of hires}, the acceptance rate, for Sales.
  {Owen's contract review reminded me}: what proportion of the company are contractors?
  {I'm back in the office on the 15th} and want to walk in knowing my team's turnover.
  {The Product leadership offsite} asked for engagement by office, company-wide.
  {Someone offered me $150k elsewhere}, which got me wondering about our median salary in Engineering.
  {Three months into this job} and I still don't know which department is largest.
  {Marcus covered exits in his update}, so I only need the joiners for Q3.
  {We file in Ireland next month} and the form asks for total employees at the end of 2025.
  Could I see time to fill by level? {I'm trying to manage Maya's expectations.}
  {Although retention is the headline}, the appendix needs average tenure by department.
  {The town hall on 3 September} left me with a question: are we above or below the headcount plan?
  {hr ops in austin pinged me}, they want leavers by employment type for this year
  so um how many people have we actually got at the moment
  ok so basically I just want attrition by department
  Any chance you could dig out the hires for last quarter?
  right, what's the damage on resignations this month
  I guess what I'm really asking is whether turnover went up
  just curious really, what's the average tenure round here
  hey so like how big is marketing now
  Would you mind terribly pulling up engagement by office?
  honestly no idea, how many managers do we even have
  alright hit me with the exit reasons for 2025
  Go on then, what's the median salary in Finance?
  quick sanity check, headcount in Dublin?
  hmm and roughly how long are we taking to fill jobs these days
  Be a star and get me promotions by level.
  so yeah, offer acceptance, how's that been going this year
  Remind me again how many open roles we've got?
  lemme see retention by office real quick
  Sorry to be a pain, but could I have the gender split for Product?
  yo how many interns we got
  I suppose I'd better look at headcount versus plan.
  well, are we actually growing or not
  can ya chuck me the attrition figures for Denver
  Off the top of your head, how many joined in July?
  anyway what's the story with engagement in Customer Support
  kinda need the span of control for Sales if that's cool
  Just so I know, how many people are out on leave currently?
  ugh fine show me involuntary exits by quarter
  What are we looking at, attrition-wise, for the year so far?
  pop the average rating by department on screen for me
  Whenever you get a sec, applications by source please.
  ok cool, now how many layers deep is Engineering
  Dumb question maybe, but which office is the biggest?
  so where do most of our hires come from anyhow
  Give us a quick peek at the compa-ratio by level.
  tbh i just wanna know how many ppl quit last month
  Do me a favour and line up the departments by turnover.
  erm, what's the part-time headcount, roughly speaking
  Out of interest, do remote folks stick around longer?
  bit random but whats the age band mix in Operations
  Let's have a wee look at hires month by month.
  How's the old hiring funnel converting, then?
  i mean is pay even that different between austin and denver
  Real talk, which team is bleeding people the fastest?
  Grand, and what's the promotion rate in Dublin at all?
  pls just the plain headcount nothing fancy
  Mind running the numbers on voluntary attrition for me?
  oh and while you're at it get me median tenure by department
  So, long story short, I need exits by office.
  wondering if you could maybe show engagement over the years
  All things considered, how did retention hold up in 2025?
  gimme a rough idea of average pay in Support
  Righto, how many contractors are we carrying these days?
  actually yeah can i get the headcount bridge for this year
  Not gonna lie, I'd love to see ratings by office.
  what's the deal with time to fill in New York lately
  If it's not too much bother, the number of hires by gender.
  soooo how many people got promoted then
  Fire over the open positions by department, would you?
  Just ballpark it, what percent of us are hybrid?
  okay okay, top three reasons folks are leaving
  Could you perhaps rustle up a quarterly headcount trend?
  hang on, how many did we let go last year
  At the end of the day, is Sales over or under plan?
  btw whats our annualised turnover sitting at
  I'm just being nosy, what do people in Product make on average?
  run me through hires versus leavers this year, cheers
  Y'all got a number for how many folks work in Austin?
  one tiny thing, the average headcount for 2025
  Literally all I need is the manager count in Finance.
  so is there like any link between pay and ratings
  Hiya, could you have a quick nosey at my team's attrition?
  let's see now, applications in August, how many was it
  For what it's worth I'd like the ethnicity breakdown too, whole company.
  dunno if you can but show me tenure by level
  Do one thing, just share the attrition department-wise na.
  Good stuff. How many offers got turned into hires this quarter?
  wait so which month had the most exits
  How are we doing on the whole retention front?
  throw together a little chart of headcount by level
  I reckon turnover's dropped a fair bit, has it?
  k so avg salary by job title pls
  Before I forget, how many full-timers are there altogether?
  man, how many people has Engineering added since last year
  Simply put, which department is happiest on the engagement score?
  go ahead and slice the exits by age band for me
  Yeah hi, after the headcount for Human Resources if poss.
  just eyeballing things, what's the median pay by office
  Humour me, what was attrition way back in 2022?
  so what are we at now for vacancies, give or take
  Lovely, could you also tot up the hires for the first half?
  ah sure go on, show us the leavers by department
  Super quick, is the compa-ratio any different for women?
  i was sorta hoping for a year on year view of promotions
  Now then, how big's the average team per manager?
  hey friend, what's referral conversion looking like nowadays
  Right quick, how many folks retired last year?
  can we maybe just glance at engagement for my org
  Cheeky one: which level gets promoted the most?
  well anyway, headcount as of new year's day, ta
  Meh, just sort the offices by time to fill, slowest first.
  I've just loaded our export, so how many Account Executives does it show?
  In the file we uploaded, what's attrition for Support Specialists?
  going by our HR system's data, how big is Cloud Infrastructure
  What's the median salary for a Data Engineer in this dataset, roughly?
  ok the import finished, give me headcount by job title
  How many Site Reliability Engineers have we lost this year, then?
  From the spreadsheet I gave you, which site has the highest turnover?
  Can you just compare tenure in Frontline Care and Technical Escalations?
  so how many Recruiters do we have, excluding contractors
  What's attrition outside Dublin, by the way?
  I'd like average pay for Accountants at the Denver site, if that's easy.
  According to our records, how many people joined Mobile Apps in 2025?
  real quick, engagement for Brand Studio
  Is Mid-Market actually bigger than Enterprise Accounts?
  Using our own data now, what's the promotion rate for Software Engineers?
  headcount for everyone except interns please
  Could you maybe check time to fill for Test Engineers?
  How many UX Designers are at the New York location these days?
  Our payroll export is in. What's the compa-ratio for Financial Analysts?
  just show exits for every department apart from Sales
  What does the upload say about retention in Data Platform?
  Let's see the gender split among Solutions Consultants.
  hmm how many open positions does Web Applications have
  I look after Workplace Services, what's its turnover been like?
  Leaving out part-timers, what's the average salary in Marketing?
  How long do Campaign Specialists tend to stay with us, on average?
  from the client's extract, hires per quarter at the Austin site
  Any idea how many managers there are in General Ledger?
  Give me the average rating for Product Owners, would you?
  so what's headcount across all sites other than Austin
  In last night's data load, how many IT Specialists are active?
  Why are people leaving Channel Partners, going by the exit reasons?
  basically I need Support Engineers by location
  What's the span of control like over in Core Services?
  Not counting Engineering, how many people did we hire this year?
  Does our export show Deal Desk growing at all?
  pls compare median pay for Pricing Analysts and Financial Analysts
  How many Facilities Coordinators work on-site, do you know?
  Take the contractors out and tell me the attrition rate again for 2025.
  With the new file in, which job title has the most leavers?
  I'm curious how offer acceptance looks for Demand Generation.
  right, how many HR Specialists are there in People Services
  What's engagement for staff who aren't remote, out of interest?
  Based on what we imported, is Corporate Planning under its headcount plan?
  Just the Content Strategists please, how many were promoted last year?
  turnover in Test Automation versus the rest of Engineering, whenever you can
  Could I see tenure by team, minus the interns?
  How many Interface Developers did Design Systems take on since January, anyway?
  Looking at our company's numbers, how does the Dublin site do on retention?
  ok and applications for Account Executive roles by source
  Without Customer Support, what does our median salary come to?
  What's the age mix in Business Systems, roughly speaking?
  The extract should have it: voluntary exits in Talent Acquisition last year.
  How many people outside the New York office are hybrid, then?
  kindly do the needful and share User Research headcount month-wise
  Which is paid better on average in our data, Roadmap Strategy or Data Platform?
  I suppose I want resignations excluding retirement for this year.
  In the sheet from our old system, how many Software Engineers were there at the end of 2024?
  everyone bar Finance and HR, what's the average engagement
  So among Data Engineers outside Austin, what's the turnover?
  mean pay below Marcus Doyle
  median salary in Priya's org
  average comp for people reporting into Jonas Weber
  what does Priya Raman's team earn on average
  how long do we need to recruit somebody
  how many days to hire a salesperson
  how many are on [an improvement plan](unknown)
  count of staff with [a PIP](unknown)
  headcount by [commute](unknown)
  exits, [smokers](unknown), last year
  turnover, [veterans](unknown) only
  [course completion](unknown) rate by department
  [revenue](unknown) per head
  what's the typical [merit increase](unknown) this cycle
  headcount by office please. Thanks, Dana
  Hello all, could I get exits by team? Regards, Chris
  what's median tenure in Product? it's for a recruiting flyer
  I need the hires total for the lender pack
  to settle an argument, is Finance or Marketing bigger
  attrition in Operations, got to put it in the budget memo
  how were ratings in Marketing last year
  Finance head count as at 31 March 2026
  What's our current headcount? It's {for the investor letter}.
  how many people work in dublin {its for a job advert}
  {Ahead of the exec meeting}, can I get attrition by department?
  need hires this year {for my slides}
  Voluntary exits in Q2 please, {the auditors are asking}.
  {for the all hands} how many promotions did we have in 2025
  I'm {writing the annual report} and need the gender split.
  average tenure in engineering {for a linkedin post}
  {Our insurance broker wants} headcount by office.
  offer acceptance rate {so i can brief the recruiters}
  Could you pull engagement by department {for Monday's leadership offsite}?
  {prepping for my 1:1 with priya} whats attrition in my team
  How many open positions do we have? {The careers page needs updating.}
  headcount in austin {so i can order lunch}
  {For a grant application} I have to state how many employees we have.
  time to fill by department {for the qbr}
  {The CFO has asked me for} headcount against plan.
  top exit reasons last year {to go in the newsletter}
  How many remote employees are there, {for an RFP we're answering}?
  {before the budget call} give me average pay by level
  Retention for 2025, {it's going into the ESG report}.
  {a journalist asked} how many women we have in engineering
  Please share the joiners count for August, {same is required for the monthly review meeting}.
  span of control by department {for the reorg discussion}
  {I'm presenting to the board on Thursday}, so what's annualised attrition?
  how many interns do we have {for the university careers fair}
  {As background for a town hall question}, what's the promotion rate by gender?
  denver headcount {for the lease renewal}
  Can you give me applications by source? {I want to show it to our agency.}
  {doing a due diligence questionnaire} number of contractors please
  Median salary by department, {for comp planning}.
  whats turnover in support {marcus needs it for his deck}
  {For my MBA assignment} I'd love our headcount trend by year.
  how many managers do we have {trying to size a training course}
  What is the ethnicity breakdown? {We are entering a diversity award.}
  {for the onboarding pack} headcount per department
  Exits by month this year, {to paste into an email to Finance}.
  {legal wants to know} how many people are on leave
  I need the compa-ratio by level {in time for the remuneration committee}.
  new york headcount {for the christmas party booking}
  {So that I don't look silly in front of the CEO}, what was Sales attrition last quarter?
  average rating by department {for calibration prep}
  How many did we hire in 2025? {Marketing wants it for a press release.}
  {filling in a benchmarking survey} whats our voluntary turnover
  Give me the recruiting funnel conversion {for tomorrow's stand-up}.
  headcount growth since 2023 {for the pitch deck}
  {To settle a bet with Owen}: which department is biggest?
  how many part timers have we got {the pension provider is asking}
  Age band breakdown {for the benefits renewal}, please.
  {my director needs a number for her keynote} how many engineers do we employ
  What's the hybrid versus onsite split, {for the facilities team's desk plan}?
  involuntary exits in 2025 {for the risk register}
  {A candidate asked me in an interview} what our average tenure is.
  engagement trend {to share with the works council}
  For {the presentation of next week} I need how many persons left this year.
  {putting together the people dashboard} hires by quarter
  How big is Product? {It's for the About Us page.}
  leavers in july {so payroll can reconcile}
  {With the strategy day coming up}, show me open roles by office.
  total headcount {for a software licence quote}
  Promotions by department {for the shareholder update}, if you would.
  {the bank needs it for our loan paperwork} how many full time staff
  What's average pay by gender? {I'm drafting a memo for the COO.}
  number of layers in operations {for the consultants}
  {In preparation for the audit}, the headcount bridge for 2025.
  attrition by office {for a blog post im writing}
  How many hires came from referrals? {I want to mention it at the kickoff.}
  {quick one for the monthly report} people on leave by department
  Headcount by level, {just for my own notes before the skip-level}.
  how many staff in the dublin office {for a government form}
  For Marketing in 2025, how many left?
  contractors in denver how many
  In Dublin, what's the attrition?
  engineering last quarter how many hires
  Women in Product, what percentage?
  among managers whats the average tenure
  Customer Support, this year: exits by reason.
  for my team what was turnover in 2025
  Remote staff, how engaged are they?
  austin office how big is it now
  In Q1, across Finance, how many promotions?
  part timers how many have we got
  For Priya's org, headcount by level.
  back in 2023 how many people did we have
  Within Operations, what's the span of control?
  sales roles how long do they take to fill
  Over the last twelve months, in New York, how many resigned?
  under 30s whats their attrition
  Level 4 in Engineering, median pay?
  company wide how many are on leave
  As of 30 June, Marketing, what was the headcount?
  from referrals how many hires this year
  Denver and Austin, which loses more people?
  for hr how many open reqs
  Men versus women, what's the promotion rate?
  last month how many started
  Of the full-timers in Dublin, how many are women?
  by department whats the average rating
  Software engineers, how many do we employ?
  in support since january how many quit
  Hybrid people in New York, what's the count?
  for 2024 and 2025 hires side by side
  Regarding Finance department, how much is the retention?
  product in denver average tenure
  At the end of last year, in Sales, how many managers were there?
  job board applicants what share got an offer
  Quarter by quarter, for Engineering, how has headcount moved?
  people under jonas how many altogether
  Year to date, Operations: what's the offer acceptance?
  interns last summer how many joined
  Looking only at Dublin, why do people leave?
  per office how many vacancies
  Marketing against plan, where are we on headcount?
  in the first half of the year how many were let go
  For contractors, what's the average length of service?
  new york sales whats the engagement score
  Between March and June, in Product, how many came on board?
  account executives whats their turnover like
  Across all offices, by gender, what's the compa-ratio?
  my department this year how many promoted
  Onsite employees in Austin, how many left in 2025?
  speaking of finance how many people is that now
  This August, Customer Support, how many joiners were there?
  senior levels what share are women
  On the Engineering side, how many applications came in last quarter?
  out of everyone in denver how many are part time
  During 2024, Human Resources, any leavers?
  for remote workers in sales whats retention
  Directors, how many in each department?
  dublin 2025 how many in and how many out
  hc
  hc by dept
  leavers austin june
  Attrition YTD
  joiners aug
  eng hc
  ttf sales
  Exits Q2
  promos 2025
  avg tenure
  open reqs
  Dublin HC?
  vol attrition mktg
  hires ny q1
  HC vs plan
  turnover ops
  median pay l3
  Span?
  starters last mth
  terms by reason
  compa by level
  Engagement, Finance
  hc trend
  quits 2024
  Interns count
  offer accept %
  apps by source
  Retention CS
  no of mgrs
  layers product
  Headcount 31 Dec
  invol exits ytd
  on leave count
  Funnel Q3
  avg sal by office
  # contractors
  attr by qtr
  Vacancies Denver
  hc bridge h1
  promo rate women
  ratings avg sales
  Remote %
  leavers mom
  hc yoy
  New hires, July
  churn support
  staff total
  Age mix
  resignations dublin feb
  How many people work in [Procurement](unknown)?
  headcount in [Chicago](unknown)
  What's attrition in the [London](unknown) office?
  hires in [Research](unknown) this year
  For [Facilities](unknown), what's the average tenure?
  leavers [Toronto](unknown) 2025
  Engineering headcount in [Bangalore](unknown), please.
  how big is [Compliance](unknown)
  Compare Dublin and [Berlin](unknown) on turnover.
  open roles in [Seattle](unknown)
  What is the median pay in [Manufacturing](unknown)?
  [Logistics](unknown) engagement score
  In [San Francisco](unknown), how many joined last quarter?
  promotions in [Internal Audit](unknown)
  Sales versus [Business Development](unknown) headcount
  how many women in [Warehouse](unknown)
  Time to fill for [Singapore](unknown)?
  exits from [Public Relations](unknown) since march
  Interns in [Boston](unknown), how many?
  [Sydney](unknown) hc
  Show me retention for the [Treasury](unknown) department.
  how many managers in [Manchester](unknown)
  Why are people leaving [Quality Assurance](unknown)?
  contractors based in [Warsaw](unknown)
  [Legal](unknown) attrition by quarter
  what's our [absenteeism rate](unknown)
  [Cost per hire](unknown)?
  [recruiter spend](unknown) in 2025
  What is our [revenue per employee](unknown)?
  [overtime hours](unknown) last month
  How's our [Glassdoor score](unknown)?
  [training hours](unknown) by department
  Give me the [Bradford factor](unknown) for Operations.
  whats the [internal mobility rate](unknown)
  [Relocation costs](unknown) year to date
  [quality of hire](unknown)
  Do we know our [employee net promoter score](unknown)?
  [sick days](unknown) per head in support
  What was the [wage bill](unknown) last year?
  [desk utilisation](unknown) denver
  Number of [grievances](unknown) in 2025?
  hows [productivity](unknown) trending
  [Workplace accidents](unknown) this quarter
  [severance spend](unknown) q2
  What's the [eNPS](unknown) these days?
  [agency fees](unknown) so far this year
  I need our [succession coverage](unknown).
  [time to productivity](unknown) in sales
  Tell me the [benefits uptake](unknown), please.
  [flight risk](unknown) by team
  What's the average salary in Priya's org?
  median pay across marcus doyles team
  Mean pay for everyone under Jonas Weber?
  avg comp in sofia's organisation
  What does Priya Raman's organization earn on average?
  typical salary across the whole of jonas's group
  For Marcus's org as a whole, what is the median salary?
  average pay of the people who roll up to priya
  Could I see mean and median pay for Weber's department?
  raman org median pay
  How does average pay in Jonas's org compare with Marcus's?
  whats the mean salary for owen parks team overall
  Median base across Sofia Marino's reporting line, please.
  average salary by level in priyas org
  On average, how much are people in Doyle's organisation paid?
  team under tomas silva average pay
  I don't need individuals, only the median for Priya's whole team's pay.
  has average pay in marcus's org gone up since 2024
  Kindly provide the average salary of the team headed by Jonas.
  median salary by gender under priya raman
  What's the mean pay in the part of the company that Sofia runs?
  avg salary jonas org {for the budget}
  Taking Maya's team as a group, what's the average pay?
  midpoint of salaries ie the median for everybody below marcus
  Across Priya's direct and indirect reports, what is mean base pay?
  how much is the medium salary in the team of jonas
  Average pay in Marcus Doyle's org, split by office.
  is median pay in sofias org above the company median
  Owen's whole group, median salary?
  whats the average wage across priya's lot
  where are our employees based
  where do our people sit
  new starters in Dublin in March 2026
  joiners austin q2
  how does Finance pay sit against the band midpoint
  is Sales paid above the middle of its range
  hc by office
  current hc
  current headcount please {for the shareholder update}
  send me attrition {for the monthly update}
  on average how many days until we've hired someone
  how many days do we need to fill a job
  how does Support's pay compare to the centre of its band
  are people in Product paid under the band's middle
counter_examples:
  policy: |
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
    how many days a week do hybrid people have to come in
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
