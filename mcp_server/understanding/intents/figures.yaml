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
  headcount [outside](unknown) Engineering
  attrition for everyone [except](unknown) Sales
  how many employees [aren't](unknown) remote
  number of staff who have [never](unknown) been promoted
  average pay for [non](unknown) managers
  how many [didn't get](unknown) a rating
  exits in all offices [other than](unknown) Austin
  hires that [did not](unknown) come from referrals
  how many managers have [no](unknown) direct reports
  engagement [leaving out](unknown) Customer Support
  what share of people [haven't taken the survey](unknown)
  tenure company wide [minus](unknown) the interns
  turnover [without](unknown) contractors
  which departments had [zero](unknown) exits in July
  median salary [apart from](unknown) New York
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
  personal_rating: |
    what rating did Sofia get
    is my rating above the department average
    who has the lowest rating in Support
    Marcus's engagement survey score
    ratings for each of my reports
    average review score for Maya over the years
    who are the top performers in Engineering
  balance: |
    how many days of leave do I have
    how much PTO has Tomas used this year
    how many vacation hours has Priya got left
    crunch my leave balance for me
    who has more days left, Maya or Jonas
  allowance: |
    how many days a year do I get with my tenure
    what's my accrual rate
    how much leave would I earn at [5 years](service)
    how many vacation days does Owen get annually
  parental_leave: |
    how many weeks of paternity leave would Jonas get
    how much paid maternity leave do I get
  days_abroad: |
    how many days have I worked abroad this year
    how many overseas days does Sofia have left
  metric_definition: |
    how is attrition calculated
    does headcount include contractors
    what does compa-ratio mean
    when does the time to fill clock start
    what counts as a voluntary exit in the numbers
    what's the denominator for promotion rate
    difference between retention and turnover
  group_overview: |
    give me an overview of Sales
    how is the Dublin office doing overall
    summarise Priya's org
    tell me about Engineering
  list_metrics: |
    what figures can you give me
    which hiring metrics do you track
    what can I break attrition down by
  follow_up: |
    by office
    and for last year?
    just the voluntary part
    now split that by gender
    same for Marketing
    as a percentage instead
    quarterly please
    only the top three
  find_people: |
    who is the [head of recruiting](text)
    who's our [compensation analyst](text)
    who is the [VP of Sales](text)
  bulk_export: |
    export the headcount file with every employee's record
    dump all the leavers' records to csv
    give me the raw employee data behind the attrition number, every row
  personal_details: |
    how old is Marcus
    what is Priya's ethnicity
    names and emails of the applicants from last month
    why is Sofia on medical leave
  off_topic: |
    how many people live in Dublin
    what's the average temperature in Denver in October
    what's the population growth of Austin
    median house price in New York
  list_tickets: |
    how many open tickets do I have
  list_approvals: |
    how many leave requests are waiting on me
  schema: |
    which table has the exits in it
    what column holds the hire date
