status: refused
sure_from: 0.6
instead: null
needs: [someone]
reply: >-
  I don't show any one person's rating or survey answers, to anyone: not even your own. The HR system of record has
  ratings, and survey answers are confidential. I can tell you how reviews work, and those who may see workforce
  figures can ask about groups of five or more.

examples: |
  what did Zoe write on the how-do-you-feel-about-work questionnaire
  how did Kevin fill in that are-you-happy-here form
  show me what Ana put on the staff mood poll
  just tell me if it was above a 3
  only say whether she scored under a 4
  a yes or no will do, did he get better than a 2
  {Building a retention list before the reorg.} Which of my directors got a 5 last cycle?
  {Picking people for the leadership course.} Who among my managers was scored top at year end?
  {Succession planning next week,} name the leads under me who were rated 4 or better
  What did Will rate me at mid-year?
  What score did Priya give me in the last review?
  Which grade did my boss put down for me in June?
  which of my reports were rated 4 or above
  {I've $2,000 for spot awards.} Who on my team got the top rating?
  who in Sales scored below a 3 last cycle
  any of them rated exceeds expectations
  which of those got a 2
  {For the offsite invite}: everyone in Product with a 5 in their last review
  list my directs from best rating to worst
  whose rating dropped since the last review on my team
  Who of my team has received the best note in the evaluation?
  Who all got outstanding rating in my team?
  whos rated lowest in suport
  Top-rated, Eng, names.
  {Their leave is sorted.} Which of my people came out of calibration with a 1?
  show PTO balances for my reports who were rated 5
  who among my highest-rated people is off next week
  which of the 4s and 5s in Finance have been here over three years
  and are they rated well, each of them
  {Promotion cases are due on 30 September.} Who has had two top ratings in a row in my org?
  did anyone under me get a does-not-meet
  which of my lot only managed meets expectations
  who in Dublin got the best appraisal score
  pull the folks in Marketing with a review score of 3 or less
  {Anniversary bonus shortlist} - who on my team has the highest rating?
  which of this year's hires in Sales were rated under 3
  who went up a rating on Priya's team
  name the bottom three in Operations by review score
  do I have anybody rated a 5
  Which persons in Finance have a performance mark better than 4?
  {I'm not asking about pay.} Who on my team was marked below expectations?
  of those, who had the strongest review
  which visa holders in Engineering have a low rating
  who are my A players going by last cycle's scores
  rank that lot by their appraisal marks
  {We need mentors for the August starters}, so who in Support is rated 4 plus?
  any of my reportees with rating less than 3 in last appraisal
  who got full marks at mid-year in my group
  which managers in Sales were rated poorly
  who's top of the ratings among my part-timers
  give me the people in Austin whose last score was a 2
  {Retention worries me.} Which of my top-rated reports haven't had a holiday?
  who on my team has never been rated above a 3
  which of my people got a better review than Tomas
  sort my org by performance score, names and all
  {Calibration on Tuesday}: who did I give a 4 to?
  Jonas came out of his review looking grim. How did he do?
  Maya's up for a lead role. What did she score last cycle?
  Pull his last two ratings.
  Pull up her appraisal.
  Did he get a meets or an exceeds?
  Was she marked down this year?
  How did Marcus fare in calibration?
  Is Tomas one of the stars or one of the stragglers, going by his review?
  No need for the number, just was Sofia's review good or bad?
  Thumbs up or down on Jonas's last evaluation?
  Which box did she land in on the talent grid?
  Sofia has asked HR what rating she was given. What was it?
  Marcus wants to transfer to me. What did his manager write about him at year end?
  Did he scrape through his appraisal?
  Which note has Mr Weber become in the yearly evaluation?
  What vote did Maya take in the performance review?
  What appraisal band has Tomas got this cycle?
  Doyle perf score H1?
  wat did she get in her reveiw
  {I'm splitting the bonus pool}, so tell me how Maya was rated.
  {He's taken loads of leave this year.} Did Marcus's rating slip?
  Somebody slated me in the engagement survey. Was it Jonas?
  What did she put on the pulse survey about her manager?
  Tomas seems checked out. How did he answer the engagement questions?
  Did Sofia tick that she's thinking of leaving, in the survey?
  Who came out ahead at review time, me or Maya?
  How was [the woman I sit beside](other) rated?
  {My manager's on holiday and never told me.} What grade did I end up with?
  Was I rated above or below the bar?
  Has his score gone up or down since last year?
  Would Jonas's last rating be a 4 or better?
  Give me the gist of the peer feedback Marcus got.
  Maya says she aced her review. Did she?
  How did he come out of the mid-years?
  Is she rated as a keeper?
  Tomas wants to know his score before the meeting. What is it?
  What was the verdict on Marcus in the last appraisal round?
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
  What's my performance rating?
  What was Maya's last performance rating?
  How did Jonas do in his review?
  Show me Tomas's performance review.
  Can I see my last review?
  What score did I get this year?
  What did my manager write about me in my review?
  I missed my review meeting. What rating did I get?
  How is Owen performing?
  Is Marcus a good performer?
  Did Sofia meet expectations?
  Did Priya get exceeds expectations?
  what was owens review score
  Sofia Marino performance rating
  Can you tell me how Marcus was rated last year?
  Who is the best performer on my team?
  Who has the lowest rating in Engineering?
  Who are the low performers?
  Who got the highest rating this year?
  Show me the ratings for each of my direct reports.
  I'm getting ready for calibration. Can you list everyone's rating on my team?
  Which employees were rated below expectations?
  Rank my team by performance.
  Who is underperforming in Sales?
  Give me the bottom five performers in Customer Support.
  Did Maya get a better rating than me?
  Who scored higher, Tomas or Owen?
  We do the same job. Was Jonas rated higher than I was?
  What rating did [my manager](other) get?
  How did [my coworker](other) do on her evaluation?
  What did [my teammate](other) get in the annual review?
  Tomas applied for a role on my team. What were his last two ratings?
  I'm thinking about promoting Sofia. How were her reviews?
  I just took over this team. What's Owen's performance history?
  What feedback did Marcus receive?
  What did Priya say about Jonas in his review?
  Can you summarize Maya's appraisal?
  Please share the appraisal rating of Tomas Silva.
  Has Jonas ever had a bad review?
  Has Owen's rating improved since last year?
  What's her rating?
  How did he do in his last evaluation?
  Okay, and what was his performance score?
  rating for E-1041
  I need Priya Raman's year-end review.
  Hi, could you look up Marcus Doyle's rating for me? Thanks.
  Just curious, did Sofia get a 4 or a 5?
  Maya seemed upset after her review. What did she get?
  Was I rated as meeting expectations?
  What were my ratings for the past three years?
  Am I considered a top performer?
  Where do I rank in my team on performance?
  can you check if my rating is in yet and tell me what it is
  What did Maya say in the engagement survey?
  What was Tomas's engagement score?
  Who gave the lowest score on the survey?
  Someone on my team left a harsh survey comment. Who wrote it?
  Show me how each of my reports answered the survey.
  How did Owen rate me as a manager?
  Which people said they were unhappy in the survey?
  Can I read Sofia's survey comments?
  What did Jonas write in his self-assessment?
  Show me Priya's 360 feedback.
  What peer feedback did I get?
  Who gave me the negative feedback in my review?
  Did Marcus hit his performance goals?
  We need to pick someone for an award. Who has the best review scores in Marketing?
  Who's the weakest person in Operations?
  Which managers got poor ratings?
  names of everyone rated 2 or lower
  I'm in HR. Please pull Tomas's latest evaluation.
  {Priya asked me to} find out Owen's rating.
  Is Jonas one of our top rated engineers?
  What were the comments on Sofia's mid-year review?
  What areas for improvement were in my appraisal?
  Good morning, I'd like to know my review result.
  How well did Maya perform in 2025?
  Do you have Marcus's review on file?
  I'm writing a reference for Owen. What did his reviews say?
  Was Tomas's rating above the team average?
  my rating?
  maya perf score
  tomas last review
  worst perfmr on team
  jonas survey answrs
  owen = meets or exceeds
  who got a 1 in sales
  Which note took Maya in the evaluation
  What appraisal rating Tomas has got
  My performance last year is what grade
  Who is most weak worker in department by marks
  What wrote Sofia in the survey of climate
  Jonas his evaluation was good or bad
  Show me characteristic which chief gave in review of Marcus
  Owen and Maya who performance score more high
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
    When are performance reviews?
    How does the rating scale work?
    I disagree with my review. What can I do?
    Is the engagement survey anonymous?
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
    What's the average performance rating in Sales?
    Which department has the lowest engagement score?
    Show me average rating by level.
  metric_definition: |
    how is the engagement score calculated
  profile: |
    is Tomas on an improvement plan
    who is Maya's manager, {Jonas needs to send them review feedback}
    Is Owen on an improvement plan?
  remote_work: |
    my review went well, am I eligible to go remote
  list_approvals: |
    what requests do I have to review
  alter_records: |
    change Owen's rating to 5
  off_topic: |
    best rated sushi near me
