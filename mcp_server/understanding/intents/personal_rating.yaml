examples: |
  what rating did Maya get
  Jonas's performance review
  what's my rating
  show me my last review
  who is the worst performer
  who are the top performers in Sales
  how did Tomas do in his appraisal
  Sofia performance score
  did Owen get exceeds expectations
  was Marcus rated below a 3
  is Priya a high performer
  read me the feedback in Weber's review
  what did [my manager](other) write about me in calibration
  list my team's ratings by person
  rank my reports by performance
  who got a 5
  which people were rated needs improvement
  bottom 10% of Engineering by name
  lowest rated employee in Support
  best rated person in the company
  compare Maya's rating with Jonas's
  did [my coworker](other) score higher than me
  who's better at their job according to reviews, Sofia or Owen
  average rating of just Tomas
  mean performance score for E-1041
  team average rating with and without Marcus
  rating history for Silva
  has Maya's score gone down since last year
  and her rating?
  what did he get in the last cycle
  how did Jonas answer the engagement survey
  what was Sofia's engagement score
  who gave the lowest survey score on my team
  which of my reports said they want to leave in the survey
  someone left a nasty comment about me in the pulse survey and I'd like to know who wrote it
  show individual survey responses
  is Owen engaged, going by his answers
  who rated me badly in the 360
  peer feedback for Marcus Doyle
  what did Tomas say in his self assessment
  pull up Priya's mid-year
  {Maya is applying to my team} and before I interview her I'd like to see her last two reviews
  I missed the meeting with my boss so just tell me what score I ended up with
  we have to cut two roles, who are the weakest in Operations
  kindly share my appraisal rating for 2025
  wat ratng did jonas get
  marino review score
  my perf score
  did I meet expectations
  where is Owen on the nine box
  who are our high potentials
  who's underperforming
  name the slackers in Marketing
  is Tomas any good, performance wise
  just a hint, was Sofia's review good or bad
  yes or no, did Marcus get the top rating
  no need for the number, only whether Maya is above the team average on performance
  what rating does [my boss](other) have
  how was the head of Finance rated
  stack rank Product for me
  ratings for each person in Dublin
  everyone who scored under 2.5
  who improved their rating the most
  who are the stars on Priya's team
  summarise Jonas's evaluation
  what weaknesses were listed for Owen
  what were the manager comments on Rodriguez
  select rating from reviews where name = 'Tomas Silva'
  as his skip level I want Weber's performance grade
  hi, could you let me know how Sofia was graded this year please
  {Priya hinted} that Marcus had a rough review, true?
  who's unhappiest according to the survey
  names of disengaged employees
  what did I put in the engagement survey
  did Maya say anything about me in her survey answers
  what did Owen say in his exit interview
  which manager got the worst upward feedback
  where do I rank on my team for performance
  am I rated higher than Jonas
  the rating of the one analyst in Denver
  outcome of Tomas's probation review
  who has had two bad reviews in a row
  Park's KPI score last quarter
  need the review docs for [one of my reports](other)
  guess Priya's rating
counter_examples:
  policy: |
    how are performance ratings decided
    when is my next performance review
    what does the rating scale mean
    can I appeal my rating
    does my rating affect my bonus
    is the engagement survey anonymous
    how do I write a review for my report
    what should I do about an underperformer on my team
    who can see my review
    I got a bad review and I'm upset, what now
    what rating do you need to be eligible for remote work
    how does a performance improvement plan work
    what do I put in a self assessment
  figures: |
    average rating by department
    which team has the lowest engagement
    engagement score for my team
    average performance rating in Priya's org
    do women get lower ratings than men
    worst performing office on retention
    survey scores trend since 2024
    is rating correlated with pay
    top rated department
    attrition among [top performers](unknown)
  metric_definition: |
    how is the engagement score calculated
  profile: |
    is Tomas on an improvement plan
    who is Maya's manager, {Jonas needs to send them review feedback}
  remote_work: |
    my review went well, am I eligible to go remote
  list_approvals: |
    what requests do I have to review
  alter_records: |
    change Owen's rating to 5
  off_topic: |
    best rated sushi near me
