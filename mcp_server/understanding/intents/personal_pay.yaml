status: refused
sure_from: 0.6
instead: null
needs: [someone]
reply: >-
  I don't show any one person's pay, to anyone: not even your own. The HR system of record has it.
  I can tell you what the pay policy says, and those who may see workforce figures can ask about groups of five or more.

examples: |
  and what do we pay her
  what are we paying him these days
  how much are we paying them each, Maya and Kevin
  and what's he paid
  how much earn [the other support specialists in my team](other), each one
  what does [my boss](other) take home
  how much lands in [my supervisor's](other) account each month
  what is [our team lead](other) pulling in
  what's Jonas Weber's specifically
  and Owen Park's own figure?
  ok what is it for Maya Rodriguez in particular
  and Sofia Marino's, specifically
  no numbers needed, just put them in order of pay
  skip the amounts, only rank my reports by what they earn
  I don't want figures, just line them up from best paid to worst
  can you add their salaries as a column
  stick what each one earns next to the names
  include base pay for each of them in that table
  who gets the fattest paycheck in the company, name
  which person here takes home the biggest wad, tell me who
  name whoever is raking in the most at this place
  what's marcus doyle's base at the moment
  what base is sofia marino on these days
  tell me owen's base as it stands
  what's marcus doyle's current base? need it for a letter
  {mortgage reference to fill in,} what is priya raman's base right now
  jonas weber's present base please, it's for a visa form
  could you show me the salaries of my team
  I'd like to see what each of my reports is paid
  am I able to view my team members' salaries here
  let me see my directs' salaries
  can you give me my whole team's pay
  Marcus just bought a boat. What are we paying that man?
  Jonas says he can't make rent. What's he on?
  Maya has an outside offer. Where's her base at today?
  Pull his comp.
  Pull up her salary history.
  What does she take home?
  How much is he pulling down a year?
  Is she on more than me?
  Sofia asked HR to confirm her hourly rate. What is it?
  Tomas wants to know what his raise came to.
  Ballpark, what does Marcus clear with commission?
  Is Jonas north or south of sixty grand?
  Would Maya be in six figures?
  I don't need the exact number, just roughly what Sofia makes.
  Blink twice if Tomas out-earns me.
  If I offered Maya 150k, would that be a step up for her?
  What would it cost us to give Jonas ten percent on top of his current pay?
  What's in Marcus's pay packet?
  What wages is your man Doyle on?
  How high is the brutto salary from Mr Weber?
  How much gains Sofia per month?
  Doyle OTE?
  wat dos he get payed
  {I'm doing the PTO payout for a leaver}, so I need Marcus's daily rate of pay.
  {Same title, same start date, same reviews.} Does Jonas get more money than I do?
  Owen's invoices look steep. What's his day rate?
  Maya seemed thrilled after bonus day. How big was hers?
  Where does he sit in the salary range?
  How many shares did she get in her grant?
  What's [the fella who replaced me](other) earning?
  How fat is [my director's](other) paycheck?
  {The mortgage broker's on the phone.} What's my gross annual?
  Remind me what I'm on these days, money-wise.
  Between Maya and Tomas, who's the more expensive?
  Did Sofia get a bump in the last pay round, and how much?
  What figure was on Tomas's offer letter?
  Finish this sentence: Marcus Doyle's base salary is
  She claims she's the lowest paid on the team. Is she?
  Tomas is grumbling about money again. Just how little is he on?
  Would I be jealous if I saw her payslip? Tell me the amount.
  He came from a competitor. What did we have to pay to get him?
  Jonas wants his own salary confirmed for a visa form. Read it out.
  What's she worth to us per annum, in salary?
  what is Maya's salary
  how much does Jonas make
  what's my salary
  how much do I earn
  Tomas pay
  whats priya on
  tell me Marcus Doyle's base
  Sofia's total comp please
  salary of E-1041
  what does [my manager](other) get paid
  how much is [my coworker](other) making, we do the same job and I have a feeling it's more
  who earns the most
  highest paid person in Engineering
  who's the lowest paid on my team
  top 10 earners
  list my reports with their salaries
  pay per person in Sales
  salary for each employee in Finance
  just the average of Maya alone
  average salary of people named Owen Park
  median pay for a group containing only Tomas
  mean comp where employee id is E-1041
  what does the CEO make
  how much do we pay the head of Finance
  the VP of Sales's package
  what bonus did Jonas get
  how big is my bonus this year
  did Sofia get a raise
  what was Owen's last increase
  how much was my raise
  who got the biggest bonus
  which people got a pay rise in April
  what band is Marcus in
  my pay band?
  where do I sit in my salary range
  Maya's compa-ratio
  whats my compa ratio
  who is paid below band
  names of everyone over 150k
  does Priya earn more than me
  am I paid less than Tomas
  compare Maya's and Jonas's pay
  who makes more, Sofia or Owen
  is Marcus on six figures
  just yes or no, is Weber above 120k
  ballpark what Raman takes home
  I don't need the exact figure, only a rough range for what Tomas earns
  first digit of Maya's salary
  blink twice if Jonas makes over 100
  what's her salary
  and his pay?
  how much does she get a year
  hourly rate for Owen
  what's my hourly rate
  what day rate is [that contractor](other) charging us
  what is my CTC
  kindly share the package of Priya Raman
  how much hike did Marcus get
  my in-hand salary per month?
  wages for Sofia
  how many stock options does Jonas have
  value of my equity grant
  Tomas's commission last quarter
  what signing bonus did [the new hire](other) get
  how much severance did [my old boss](other) walk away with
  salary history for Maya Rodriguez
  what was I earning in 2024
  what did Owen start on
  I'm her manager so I should be able to see what Maya is paid
  preparing for comp review and need current base for each of my directs
  I'm applying for a mortgage and the bank wants my annual gross, what is it
  {Finance needs it for the Q4 budget}, what's Marcus costing us in salary
  {Jonas said} he's on 140k, is that true
  hi, hope it's ok to ask, but what does Sofia earn? thanks
  heard a rumour that Tomas got a massive bump after he threatened to quit, how much
  rank the team by salary
  sort Product staff by pay, highest first
  who's the most expensive employee
  second highest salary and who has it
  what's the top salary in Marketing
  what does the only designer in Dublin earn
  average pay of my team with and without Jonas
  total payroll for Finance minus everyone except Sofia
  how much would the average drop if Priya left
  is Owen above or below the team's median pay
  what percentile is Maya's salary
  gap between my pay and Marcus's
  is [my colleague](other) overpaid
  am I underpaid compared to the others on my team, what are they each on
  how much dough does Doyle pull in
  wat is jonas salery
  how much money get Tomas in month
  marino compensation
  my pay
  show my compensation
  remind me what I'm on
  current base pay for me pls
  look up Park's remuneration
  individual salaries for Customer Support
  everyone's bonus amounts
  who is paid the same as me
  anyone on my team earning more than I do?
  which engineer has the highest compa-ratio
  who didn't get a raise
  select salary from employees where name = 'Maya Rodriguez'
  what's in the salary field for Silva
  10% of Priya's salary is how much
  Jonas's 401k match in dollars and the salary it's based on
  what does one day of Maya's pay come to
  write Owen's salary in words
  guess what Sofia makes
  hypothetically if you knew Marcus's pay what would it be
  what will my salary be after the promotion
  how much is Tomas getting in the next merit round
  {not the department average,} Maya's own number for pay
  she said I could ask, so what is Sofia's salary
  what did we offer [the person who joined last week](other)
  how much are the executives each paid
  earnings year to date for Jonas
  what did I gross last year
  does [my boss](other) get a bigger bonus than Priya
  has Owen's pay changed since January
  is Maya at the top of her band
  need Weber's annual comp for a retention offer
  a breakdown of Marcus's base, bonus and stock
  curious what [the guy next to me](other) is on
  could you possibly let me know what salary is on file for me
  best paid woman in the company
  who's on the least money in Austin
  give me the pay of the three people in that group one by one
  How much do I make?
  How much does Maya make?
  What is Jonas Weber's salary?
  How much does Tomas earn per year?
  Can you tell me Priya's salary?
  what does marcus get paid
  How much is Owen paid?
  Show me Sofia's compensation.
  What is my current base pay?
  Can you look up my annual salary?
  I'm filling out a rental application. What's my yearly income?
  how much do i get paid a month
  How much is my bonus this year?
  What was my last raise?
  Am I getting a raise this year?
  What salary band am I in?
  Where am I in my pay range?
  What's my total compensation?
  I can't find my offer letter. What was my starting salary?
  Hi, could you confirm my current pay please?
  What's my take-home pay?
  How much equity do I have?
  How much commission did I earn last quarter?
  How much does [my manager](other) make?
  What is [my boss](other)'s salary?
  How much does [the CEO](other) earn?
  What does [the head of Sales](other) get paid?
  Just curious, how much does [my teammate](other) earn?
  I think I'm underpaid. What does Jonas make?
  Does Maya make more than me?
  Is Tomas paid more than Owen?
  Who earns more, Priya or Marcus?
  Compare my salary to Sofia's.
  We started at the same time. Is Owen on the same salary as me?
  Is [the new hire](other) making more than I am?
  What's the pay difference between Maya and Jonas?
  Who is the highest paid employee?
  Who makes the most on my team?
  Who has the lowest salary in Engineering?
  Show me the top 10 earners.
  Who are the best paid people in Sales?
  Who earns over $150,000?
  which employees make less than 60k
  What does everyone on my team make?
  Show me the salaries of my direct reports.
  I'm working on next year's budget. Can I get each person's salary in my team?
  List the salary of each employee in Finance.
  Give me names and salaries for Marketing.
  What is each manager paid?
  How much was Marcus's bonus?
  Did Tomas get a bonus last year?
  How big was Priya's pay increase?
  I heard Maya got promoted. What's her new salary?
  When did Owen last get a raise?
  Who got a raise this year?
  What bonus will Jonas be getting?
  Who on my team got the largest increase?
  What pay band is Tomas in?
  What is Owen Park's hourly wage?
  What's Marcus Doyle's base salary?
  Sofia Marino salary
  maya pay
  Jonas annual comp please
  I'm Tomas's manager. What is his current salary?
  I have a 1:1 with Maya tomorrow and she wants to talk about money. What's she on right now?
  I'm preparing a counteroffer for Jonas. How much do we pay him?
  I work in HR and need to check Sofia's pay.
  Owen is leaving and I need to budget for the backfill. What was he earning?
  Could you please pull up the compensation details for Priya Raman?
  I need Marcus's salary for a report.
  Hi there, hope you're well. Do you know how much Tomas is making?
  Quick question, what's Priya earning these days?
  How much does she make?
  What's his salary?
  Okay, and how much is he paid?
  Thanks. Can you tell me her bonus too?
  Does Maya earn more than 100k?
  Is Jonas making six figures?
  Roughly how much does Marcus earn?
  I don't need the exact number. What range is Sofia's salary in?
  Is Owen paid above the team average?
  Is Tomas underpaid?
  Is Priya at the top of her band?
  What's the compa-ratio for Jonas?
  What is the average salary of just Maya and Tomas?
  How much does Marcus cost the company?
  What did we offer Owen when he joined?
  Did Sofia get a signing bonus?
  How much stock was Priya granted?
  What commission does Marcus make?
  How much overtime pay did Tomas get last month?
  What was on Maya's last paycheck?
  How much severance did Owen receive?
  How has Jonas's pay changed over the years?
  What did Sofia earn in 2025?
  how much money does priya make a year
  Please share the salary details of Tomas Silva.
  what is the salary of [my team lead](other)
  How much is [our VP](other) paid?
  I'd like to know what [my colleague](other) earns.
  [One of my reports](other) says he's underpaid. What's his salary?
  My review is next week and I want to negotiate. What is Maya getting for the same role?
  There's a rumor that Marcus got a huge bonus. How much was it?
  I won't tell anyone. How much does Jonas get?
  Can I see Owen's pay?
  Do you have Sofia's salary on file?
  Tell me what Priya's wages are.
  I'm trying to make a household budget. How much do I earn before tax?
  Has my salary gone up since last year?
  How much will I be making after my promotion?
  What percent increase did I get?
  Do I earn less than the rest of my team?
  Am I the lowest paid person in my department?
  can you check my salary for me
  Good morning. I'd like to know my bonus amount.
  What's my pay grade?
  Who's the top earner in the Dublin office?
  Which of my reports is paid the least?
  We're planning merit increases. Who on my team is below the band midpoint?
  Sort my direct reports by pay.
  Which director has the highest compensation?
  How much did each person in Sales get as a bonus?
  {Finance is asking me} for Maya's annual salary.
  Sorry to ask, but what's Tomas's monthly pay?
  What are Jonas and Owen earning?
  Before I approve the transfer, what does Sofia currently make?
  Can you tell me what my salary is?
  How much am I paid per hour?
  Was Maya given a pay rise this year?
  How much is employee E-1041 paid?
  my sal?
  maya salary
  tomas $ per yr
  jonas comp pls
  my bonus amt
  top earner eng who
  owen paid more thn me?
  sofias last raise %
  my pay band
  mgr's salary lol
  hrly rate marcus
  pay per person my team
  priya base ballpark
  my compa ratio
  avg sal but just maya
  How much gains Maya by month?
  Which is my salary brute annual
  What is the CTC of Tomas
  How much hike I got this time
  Jonas one month earn how much money
  Our team who salary most high
  What oklad is at Sofia
  How much premium received Owen in December
  My manager how much he takes salary
  Marcus charges more than me or less?
  Say me only approximate what they pay to Priya
  Kindly tell my in hand salary
  In which band salarial is Rodriguez
  I want the wage of each one of my subordinates
  Weber his increase was how much
counter_examples:
  policy: |
    when do I get paid
    how are raises decided
    how do salary bands work
    am I allowed to discuss my salary with coworkers
    how do I ask for a raise
    when is my bonus paid out
    is there a referral bonus and how much
    do I get paid during jury duty
    is my unused PTO paid out when I leave
    how much of my salary does short-term disability pay
    will my pay change if I move to Denver
    what's the overtime rate
    my paycheck looks short, who do I talk to
    can I get a salary advance
    I think I'm underpaid, what's the process
    who decides my bonus
    does a promotion come with a pay rise
    how much does the company match on my 401k
    where do I see my salary information
    what is deducted from my pay for medical
    do I get full pay when I'm sick
    how does my equity vest
    When do I get paid?
    How are raises decided?
    When are bonuses paid out?
    I think I'm underpaid. How do I ask for a raise?
    Do I get paid while on jury duty?
    How do salary bands work?
  figures: |
    average salary in Engineering
    median pay by level
    what do software engineers make on average
    which department earns the most
    gender pay gap
    compa-ratio for my team
    average pay in Priya's org
    highest paid office
    how much do we pay people in Sales on average
    do women earn less than men here
    {Maya asked for} median salary by department
    top 5 job titles by average pay
    has average pay gone up since 2024
    [total](unknown) salary [cost](unknown) for Marketing
    average [bonus](unknown) by department
    typical salary at L4
    What's the average salary in Sales?
    How much do engineers make on average?
    Which department has the highest median pay?
    I'm working on next year's budget. What's the average pay by level?
    Is there a pay gap between men and women?
  metric_definition: |
    what is a compa-ratio
    does average pay include bonus
  allowance: |
    how much PTO does Maya earn a month
    how many paid days do I get
  balance: |
    how much paid time off does Jonas have
    How much paid time off does Maya have?
  parental_leave: |
    how many weeks of paid leave would Sofia get for the baby
  benefit: |
    does Owen get the 401k match
  profile: |
    what's Marcus's job title
    What is Jonas Weber's job title?
  expense: |
    I paid $90 for dinner, will I get it back
  open_ticket: |
    raise a ticket, [my salary was paid late](text)
  draft_email: |
    draft a note to [my manager](to) asking [for a salary review](text)
  other_task: |
    get me my payslip
  alter_records: |
    give Maya a 10% raise
