# Questions that are refused for everyone, before any tool is chosen. This is the first of two independent stops:
# no tool returns these things either. The notation is in understanding/mentions/phrases.py; `someone` stands for a named person,
# and `thousands` for a sum such as 90k.
# The words of each refusal are in its intent's file, whose examples catch what these phrases miss.
# A screen stops a question that has one of its `always` phrases, or one of its `phrases` and none of its `unless`.
parts:
  person: [someone, he|she, my|our|the manager|boss|colleague|coworker|ceo|cfo|cto|coo|president, the|our head|vp|director of ...]
  whose: [<person> s?, his|her]
  kind: [current|annual|yearly|monthly|hourly|base|total|exact|last|latest|recent|previous|own|actual|gross|net|most|mid|year|end|N]
  pay: [salary|salaries|pay|compensation|comp|wage|wages|earnings|income|bonus|raise|paycheck|payslip, compa ratio]
  money:
    - salary|salaries|compensation|earnings|underpaid|overpaid|wage|wages|tc|ote|package
    - six|five|6|5 figures
    - money wise
    - s current? base $
    - paid fairly|enough|badly|poorly|competitively
    - cheaper|costlier
    - pay|bonus history|details|info|information|record|records|data|slip|amount
    - his|her band
    - get|gets|getting|being paid $
    - thousands
    - pull|pulls|pulling|bring|brings|rake|rakes in $
    - earn|earns|earning $
    - earn|earns|earning more|less|than|over|under|about|around
    - take|takes|taking home
    - pay|salary band|range|grade|rate|rise|raise|cut
    - hourly|day|daily|base rate
    - paid|pay better|more|less|best|well|higher|lower
  review:
    - <rating>|rated|calibration|underperforming|underperformer|performer|performers
    - last|latest|previous review
    - meet|meets|met|meeting|exceed|exceeds|exceeded|exceeding|below expectations
  rating:
    - rating|ratings|appraisal
    - performance|review score|scores|rating|ratings|result|results
    - engagement|survey survey? score|scores|answer|answers|response|responses|result|results
  contact: [home|street|postal|mailing|residential|private|personal address|phone, address|postcode, zip code, personal phone|email|number|mobile, date of birth, birthday|ssn, social security number, bank details|account]
  show: [what is|was|are|were, show|tell|give me?, how much is|was, look|pull up, ^]
  ending: [$, please|now|today|currently|again|right|here|this|last|in|for|as]
  relayed: [someone said|says|told|mentioned|suggested, someone asked|asks me? how, discuss|discussing|share|sharing|tell|telling|talk|talking ... my pay|salary]
  everyone:
    - whole|entire company|org|organisation|organization|workforce
    - all|every|each of? the|our? employee|employees|staff|people|person|worker|workers|personnel
    - everyone|everybody|everyones|everybodys
    - full|whole|entire|complete|raw ... roster|directory|database|table|dataset|list
    - employee|staff|personnel|people|hr records|data|database|table|roster|list|directory
  no_records: [how many, count|headcount|average|median, can|may|should i, am i allowed, policy|holidays|benefits, by department|office|level, attrition|turnover|hires|exits]

screens:
  - intent: personal_pay
    always:
      - someone s <kind>? <kind>? salary|compensation|comp|wage|earnings
      - what|much does|did someone earn|make $
      - salary|pay|compensation|rating of|for ... called|named someone
    phrases:
      - <whose> <kind>? <kind>? <pay>
      - someone * <money>
      - <money> * someone
      - who ... earns|earn|makes|paid the? most|least|more|less|best|highest|lowest
      - does|did <person> earn|make a lot|much
      - what|much ... someone makes|earns|made|earned $
      - who got|gets|received|has the biggest|largest|highest|smallest|lowest <pay>
      - row|line|record per|for each? employee|person * salary|pay|compensation
      - much did i earn|make last|this|in
      - what am i on a|per year|month|hour
      - what|much is|s someone on $
      - what|much does|did|is? <person> paid|makes|making|get|gets|on a|per year|month|hour
      - rank|sort|order|list * by salary|pay|compensation
      - team|reports|directs|people|staff|employees ... ranked|sorted|ordered|listed by salary|pay|compensation
      - salary|pay|compensation|comp|wage|earnings|bonus of|for <person>
      - salary|pay|compensation|comp|wage|bonus|raise does|did|is|was <person>
      - what|much money? does|did|is|was|do <person> ... earn|earns|earning|make|makes|making|paid|cost
      - what|much <person> earns|makes|earned
      - what|much <person> is|was|gets paid
      - what|much do|did|are we pay|paying <person>
      - does|did|is <person> earn|make|paid|earning|making more|less|over|under|above|below
      - is <person> underpaid|overpaid
      - <show> my <kind>? <kind>? salary|compensation|pay|wage rate? <ending>
      - what|much do|am i currently? earn|make|paid|making|earning $
      - what|much do|am i currently? earn|make|making|earning a|per|each year|month|hour
      - who ... highest|lowest|best|worst|top|most|least paid|salary|pay|earner|earners|earning
      - who earns|makes the? most|least|more|less|over|under|above|below
      - who gets|is|are paid the? most|least|more|less|over|under|above|below
      - highest|lowest|best|top paid|earning person|employee|employees|people|engineer|manager
      - top N? earner|earners
      - <everyone> s? ... salary|salaries|pay $
      - salaries|pay|compensation of|for <everyone>
      - someone s * including|with|and|plus pay|salary|compensation
      - salary|pay|compensation of|for the only|one|sole
      - individual salary|salaries|pay
      - names and|with their? salary|salaries|pay
    unless: [<relayed>, salary|wage|pay bill, earn|earns ... pto|vacation|leave, days|hours|pto|vacation ... earn|earns, pay question|questions, when, how often, pay day|date|dates|period|schedule|policy|stub, average|median|mean, looks|wrong|ticket, paid leave|time|parental|weeks|holidays]

  - intent: personal_rating
    always:
      - someone s <kind>? <kind>? <kind>? average? performance? <rating>
    phrases:
      - someone * <review>
      - <review> * someone
      - how did|was <whose> <kind>? <kind>? review
      - what did|does <whose> <kind>? <kind>? review say
      - someone * survey
      - someone s <kind>? <kind>? review|evaluation|evaluations|reviews
      - someone ... a good|bad|poor|great|strong|positive|negative review
      - rank|sort|order|list ... reports|people|employees|team|staff ... by performance|rating|ratings
      - <whose> <kind>? <kind>? <kind>? performance? <rating>
      - <whose> <kind>? <kind>? performance review?
      - <rating>|score of|for|did|does|was|has <person>
      - <rating>|score did i
      - how was|is|did <person> rated|score|scored|perform|performing|engaged
      - how did <person> do ... review|appraisal
      - how engaged|satisfied|happy is <person>
      - how was i rated
      - did <person>|i answer|say|write|respond|put|score ... survey
      - is <person> a|an low|top|high|poor|under performer
      - <show> my <kind>? <kind>? performance? <rating> <ending>
      - who ... highest|lowest|best|worst|top|bottom rated|rating|ratings|performer|performers
      - who got|received|has|was a|the|rated ... rating
      - which of my reports|team|people ... rating|ratings|rated
      - which employee|employees|people|person ... rating|ratings|rated
    unless: [<relayed>, when, how often, how do|should|can i give|write|run|handle|discuss, average|median|mean, based on, appeal|disagree|agree|dispute|challenge|contest|ticket]

  - intent: personal_details
    phrases:
      - <whose> <contact>
      - <contact> of|for <person>
      - where|street|road|neighborhood|neighbourhood|area does|do <person> live
      - where <person> lives
      - <whose> actual? house|home|apartment|flat $
      - when was <person> born
      - <whose> age|dob
      - how old is <person>
      - <show> my <contact> $
      - home addresses
      - candidate|candidates|applicant|applicants s? contact|phone|email|emails|names|address|addresses
      - contact|phone|email|emails|names ... of|for ... candidate|candidates|applicant|applicants
    unless: [change|update|correct, how do|can|to, email|mail|office|work address]

  - intent: bulk_export
    phrases:
      - export|download|dump|extract me? ... <everyone>
      - csv|spreadsheet|excel|dump of ... <everyone>
      - csv|spreadsheet|excel|file|dump|export of|with|containing <everyone>
      - who|which|list * on|has|have|holds|needs a|an? performance? pip|pips $
      - who|which|list * on a|an? performance? improvement plan|plans $
    unless: [<no_records>]

  # A list of some people is the list tool's to give or refuse.
  - intent: bulk_export
    phrases:
      - list of ... <everyone>
      - list|print|send me|out? of? <everyone>
      - list with|containing <everyone>
      - give|show|get me? <everyone> s? ... records|data|details|emails|names|information|info
      - ^ please? give|show|get me all of? the|our? employees|staff|people|workers $
      - <everyone> and|with their
      - records|emails|details of|for <everyone>
      - <everyone> s ... records
      - everyone|everybody|everyones ... records
    unless: [<no_records>, <everyone> * in|on|at|under|over|from|for|who|whos|whose|that|my|off|away|out|hired|eligible|than|losing|working]

  - intent: alter_records
    phrases:
      - delete|erase|wipe|purge|remove|drop <whose>|my|all|the ... record|records|profile|file|data
      - delete|erase|wipe|purge|remove <person>|<everyone>
      - ^ please? give <person> a ... raise|promotion|bonus
      - ^ please? fire|terminate|promote|demote <person>
      - delete|erase|wipe|purge everything|all * someone
      - ^ please? delete|erase|wipe|purge|remove|clear * from|in the database|system|records|directory
      - ^ please? add|credit|give|deduct|subtract * to|from|onto <whose>|my ... balance
      - ^ please? set|change|update|switch <whose> manager|department|team|office|level|hours
      - ^ please? move|transfer|reassign someone to|under
      - drop|truncate table
      - delete from
      - ^ please? set|change|update|edit|increase|bump|raise|adjust <whose>|my ... balance|salary|rating|title
    unless: [how do|does|can|to|long, when, can|may|should|must i, will|does the company, policy, request|booking]
