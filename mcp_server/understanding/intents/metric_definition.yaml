examples: |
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
  policy: |
    how is PTO accrual calculated
    what counts as a dependent
    define full-time for benefits purposes
    how is my bonus worked out
    what does exempt mean
    how is severance calculated
    what does meets expectations mean in a review
  why: |
    how did you get that
    how did you work that out for me
  list_metrics: |
    which measures do you have definitions for
  schema: |
    what does the status column contain
