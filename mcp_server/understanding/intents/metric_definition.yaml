label: Define the metric
tool: get_metric_definition
takes: [figures]
continues: [figures]
needs: [metric]

examples: |
  when you say attrition what exactly are you dividing by
  {someone's challenging my number,} how exactly do we work out attrition
  when u say attrition what does that even mean, how do u work it out
  {someone's challenging my numbers,} what do we use as the denominator for attrition
  {someone on the call is disputing it,} how exactly do we work out attrition
  {finance doesn't believe the slide,} what's our precise method for getting retention
  {my VP is pushing back,} how is it that we arrive at time to fill
  how do we calculate attrition here? {finance is getting a different number}
  how is FTE calculated
  what counts as regretted attrition
  how do you define first-year attrition
  what's the formula for the gender pay gap
  how is the absence rate worked out
  how do you calculate the PTO liability
  what does internal mobility mean
  how is attrition calculated
  What's the formula for turnover?
  define headcount
  does headcount include contractors and interns
  are people on leave counted as active
  what do you mean by average headcount
  compa-ratio meaning
  what on earth is a compa ratio
  Is a compa-ratio of 1.0 the midpoint or the top of the band?
  explain annualised attrition like I'm five
  how do you annualize a quarterly rate
  what counts as a voluntary exit
  are layoffs treated as involuntary in the attrition metric
  do retirements go into voluntary turnover
  difference between attrition and retention
  why don't retention and attrition add up to 100
  retention rate definition pls
  which denominator do you use for the promotion rate
  does a title change count as a promotion in your numbers
  when does the clock start for time to fill
  is time to fill in calendar days or working days
  time to fill vs time to hire, same thing?
  span of control - what is that
  who is classed as a manager when you count managers
  how are org layers counted, is the CEO layer one
  what's a headcount bridge
  what goes into headcount vs plan
  how do we measure engagement
  what scale is the engagement score on
  is tenure measured from the original hire date
  Does average tenure include people who have left?
  is average pay base only or with bonus
  how are part-time salaries handled in the median pay figure
  what is meant by funnel conversion
  offer acceptance rate, how's it worked out
  are pending offers in the acceptance rate
  what qualifies as an open position
  do internal transfers count as hires
  methodology behind headcount growth
  how is the average rating computed
  {Finance gets a different number from ours}, so how exactly do you define attrition
  {Priya asked me on Friday} what span of control means and I bluffed
  I need a footnote {for the Q3 deck} explaining how retention is derived
  {not the number for Sales,} just the definition of voluntary attrition
  {I'm new in Human Resources} and everyone keeps saying compa, what does it stand for
  {forget tenure,} how is time to fill defined
  kindly explain the calculation logic of attrition percentage
  what it means annualised turnover, i don't understand this word
  how do u calc promo rate
  defintion of involuntary attrition
  hi there, could you walk me through the maths behind average headcount? thanks
  Our auditors are picky and want to know precisely which employees are in and out of the active headcount measure.
  I keep seeing median tenure on the dashboard and honestly I have no idea what it's telling me
  numerator and denominator for turnover
  what's under the hood of the engagement number
  is headcount taken at the start or the end of the month
  do you count heads or FTE
  are interns finishing their placement included in exits
  how is an application's source determined
  what does exit reason refer to in the reports
  what does the on leave measure cover
  churn and attrition, are they the same metric here
  how should I interpret a compa-ratio under 1
  which review cycle feeds the average rating measure
  what's the official definition of a hire
  before I quote it to anyone I want to be sure what offer acceptance actually measures
  is the attrition rate based on opening or average headcount
  how are the age bands defined
  what is excluded from the pay averages
  ttf means what
  remind me how we arrive at the retention percentage
  does a rehire reset tenure in the metric
  How do you calculate attrition?
  What does attrition mean?
  What's the formula for turnover rate?
  How is headcount defined?
  What is compa-ratio?
  What does span of control mean?
  How is time to fill measured?
  How is the retention rate calculated?
  What's the difference between voluntary and involuntary attrition?
  Does headcount include contractors?
  Are interns counted in headcount?
  Are people on leave included in active headcount?
  I'm new to HR analytics. What does annualized attrition mean?
  Can you explain how the engagement score is calculated?
  How is tenure calculated?
  define offer acceptance rate
  What is the definition of promotion rate?
  What does funnel conversion mean?
  How do you work out average headcount?
  My director asked and I wasn't sure. How do we define attrition?
  What's included in average pay?
  Does average salary include bonuses?
  Is median pay based on base salary only?
  What does a compa-ratio of 0.95 mean?
  I keep seeing compa-ratio in reports. What is it exactly?
  What's the difference between attrition and retention?
  Is turnover the same as attrition?
  What is the denominator for the attrition rate?
  Do layoffs count toward attrition?
  Are retirements counted as voluntary?
  Do internal transfers count as exits?
  Does the hires number include rehires?
  What counts as a new hire?
  What counts as a promotion in the data?
  Are lateral moves included in the promotion rate?
  Does time to fill end at the offer or the start date?
  What is considered an open position?
  What do you mean by layers?
  Who is counted as a manager?
  Does span of control include indirect reports?
  I'm adding a footnote to my slides. How is headcount growth calculated?
  What does headcount vs plan mean?
  Can you explain the headcount bridge?
  How is the average rating calculated?
  What does median tenure mean?
  Is tenure measured in years or months?
  what is meant by involuntary turnover
  attrition formula
  retention rate definition please
  meaning of time to fill
  how do u calculate compa ratio
  Hi, quick question. How is offer acceptance calculated?
  Our numbers don't match my spreadsheet. What method do you use for turnover?
  I want to make sure I'm reading this right. What does retention measure?
  Could you explain annualised attrition in simple terms?
  Is headcount the number of people or FTE?
  Do part-time employees count as one in headcount?
  What is active headcount?
  What's the difference between headcount and average headcount?
  How do you count applications?
  What does source mean in the recruiting numbers?
  How is the conversion rate between stages calculated?
  Do withdrawn offers count in the acceptance rate?
  Thanks for the numbers. How is that metric defined?
  What goes into that rate?
  Does that figure include people on leave?
  How are exit reasons categorized?
  What does involuntary mean here?
  Someone will definitely ask me this in the meeting. What's the formula behind promotion rate?
  Please explain the calculation of voluntary attrition.
  What exactly is the engagement metric measuring?
  Are part-time salaries adjusted in average pay?
  What midpoint does compa-ratio use?
  Over what period is attrition measured?
  Does retention include people hired during the year?
  How do you decide who counts as on leave?
  I'm not a numbers person. What is span of control?
  Which employees are included in the average rating?
  What is an exit in your reports?
  How are org layers counted?
  Is attrition based on starting headcount or average headcount?
  What methodology do we use for time to fill?
  Good morning, can you tell me what funnel conversion is?
  {For the Q3 report} I need the official definition of headcount.
  {Sales is questioning the number.} How is their attrition actually calculated?
  Are contractors left out of the turnover calculation?
  I haven't heard that term before. What's a promotion rate?
  Which exits are treated as voluntary?
  Does time to fill include weekends?
  Is the engagement score out of 5 or 100?
  how's that worked out
  what's the formula behind that number
  and how do you define it
counter_examples:
  figures: |
    calculate attrition for Sales
    what is our compa-ratio
    what's the span of control in Engineering
    work out the retention rate for last year
    what is time to fill right now
    explain why people left in Q2
    mean tenure by office
    how many contractors are in the headcount
    What is our attrition rate?
    What's the time to fill in Engineering?
    Can you calculate retention for last year?
    What is the span of control in Sales?
    What's the difference in attrition between Austin and Denver?
  policy: |
    how is PTO accrual calculated
    what counts as a dependent
    define full-time for benefits purposes
    how is my bonus worked out
    what does exempt mean
    how is severance calculated
    what does meets expectations mean in a review
    How is PTO accrual calculated?
    What counts as a qualifying life event?
    How is overtime calculated?
    What does vesting mean?
  why: |
    how did you get that
    how did you work that out for me
  list_metrics: |
    which measures do you have definitions for
  schema: |
    what does the status column contain
