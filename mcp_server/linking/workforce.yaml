# How people word questions about workforce figures, beyond each metric's own synonyms. The notation is in words.py.
parts:
  i_am: [im, i am, as, this is]
  people: [people|employees|employee|staff|workers|folks|heads|persons|headcount|colleagues, team members]
  bunch: [team|teams|org|organisation|organization|group|tree|reports|department|dept|people|staff|area|division]

# Verbs that name a metric only in a question that counts.
metrics:
  headcount: [size|sizes, biggest|largest|smallest, employ|employed|employs, how many work|worked, most|fewest <people>]
  exits: [left|leave|leaving|lose|lost|losses|terminated|termed|exiting|gone]
  hires: [join|joining|joins|started|recruit, bring|brought in|on]
  voluntary_exits: [resign|quitting|resigning]
  involuntary_exits: [fire|layoffs|redundancies, laid off]
  tenure: [been with the? us|company, worked|stayed|stay here, years ... here|company]
  average_pay: [earn|earns|earned|paid|pays|paying|income|make|makes]
  promotions: [promote|promotion|promo]
  average_rating: [rated|performance]
  headcount_growth: [grow|grew|grown|growth|growing|shrink|shrank|shrunk]
  exit_reasons: [why ... leave|leaving|left|quit|quitting|resign|resigning]
  compa_ratio: [midpoint|midpoints]
  applications: [applied]
  on_leave: [on long|extended? term? leave]
  span_of_control: [direct? reports does|do a|an|the|each|our average|typical? manager|managers, reports for|per the|an|a? average manager]
  time_to_fill: [to fill, filling|fill a|our? role|roles|position|positions|job|jobs|vacancy|vacancies]
  offer_acceptance: [offers ... accepted|accept, accept|accepted|accepting ... offer|offers]

# Synonyms that policy questions use just as much. Alone, they do not make a question one about figures.
everyday: >-
  pay salary salaries compensation comp wages earnings remuneration hire hired hiring hires joined starters onboarded recruits
  recruited exit terms terminations quit quits resigned resignations dismissed dismissals fired let go sacked promoted promotions
  rating ratings performance review score survey engaged retention retained transfers candidates applicants applications
  conversion span bridge layers managers openings vacancies base new employees staff tenure years of service length been here
  with us how big large many people on plan leave absence workforce population intake additions underpaid separations annual

cues:
  counted: [how many, total number, number|count|no|share|percent|percentage|proportion|fraction of]
  rate: [rate|rates|share|percent|percentage|proportion|fraction|pct|ratio]
  average: [average|avg|mean|typically]
  median: [median]
  voluntary: [voluntary|voluntarily]
  involuntary: [involuntary|involuntarily|forced, non voluntary]
  annualised: [annualised|annualized]
  active: [active|actively]
  unsupported_statistic: [minimum|maximum|min|max|percentile|range|sum|spend|cost|costs|forecast|predict|projected|expect|expected, next year|quarter|month, <people> will, will ... be, total pay|salary|salaries|compensation|payroll]
  by: [by|per|each|every|across|which|breakdown|split|distribution|mix, broken|break down, what department|team|office|level]
  highest: [highest|most|top|biggest|largest|longest|greatest|fastest|happiest|ahead]
  lowest: [lowest|least|bottom|smallest|shortest|fewest|behind]
  best: [best]
  worst: [worst|slowest]
  ranking: [rank|ranked|ranking|sorted|sort]
  top_few: [top|bottom|highest|lowest N|three|five|ten]
  compare: [compare|compared|comparison|versus|vs|v|against|difference|gap|higher|lower|bigger|smaller|better|worse, more|less|fewer than]
  change: [trend|trends|trending|change|changed|changing|increase|increased|increasing|decrease|decreased|rise|rising|rose|risen|fall|fell|falling|drop|dropped|evolved|history|improve|improved|improving|spike, over time, up or down, go|gone|going|went up|down]
  by_month: [monthly, by|per|each|every|which month, month by|on|over month]
  by_quarter: [quarterly, by|per|each|every|which quarter, quarter by|on|over quarter]
  by_year: [yearly|yoy|annually, by|per|each|every|which year, year by|on|over year, over the years]
  excluding: [excluding|exclude|excl|except|without|outside|not|non|minus|never|havent|hasnt|didnt|arent|dont, other than, apart from]
  whole_company: [companywide|globally|everyone, company|org|organisation|organization|firm wide, whole|entire|across the? company|business, company overall|total, for the company]
  my_group: [my own? whole|entire? <bunch>, under|below me]
  their_group: [s whole|entire? <bunch>, under|below|beneath, led|managed|run by]
  direct_reports: [report|reports|reporting directly? to]
  correlation: [correlation|correlate|correlated|correlates|relationship|related|relate|link|linked|associated|association|connection, vary|varies with]
  definition: [define|defined|definition|calculate|calculated|computed|measured|formula|meaning, what does ... mean, what is a|an|meant, how do you compute|measure|count|work]
  list_metrics: [what|which|list|show the|all|available? metrics|measures|kpis|figures, available metrics]
  schema: [schema, what|which tables|columns|views]
  overview: [overview|describe|summary|summarise|summarize|snapshot, tell me about, at a glance, how is ... doing]
  # Marks of a question about the rules, or about the asker.
  about_rules:
    - allowed|eligible|entitled|policy|policies|rule|rules|required|must|should|may|process|procedure
    - how|when|where do|does|will|can|should i|we|you get|apply|ask|request|find
    - if|when|after|before i
    - can be|take|work|get|go|have|use
    - can|do|will|am|would i get|be|take|ask|apply|need|have|qualify|earn|receive paid|promoted|a|an|to|for|my
    - when|how is|are|do|does ... paid|reviewed|decided|set|work|happen|held|get
    - what do|does the ... ratings|rating|scores mean
    - my pay|salary|rating|promotion|tenure|compensation|review|resignation
  past: [was|were|did|had]
  purpose:
    - putting|preparing|writing|building|making|doing|working ... deck|report|slides|presentation together?
    - for a|an|the|my|our|tomorrow|today ... board|deck|report|meeting|presentation|slide|slides|qbr|dashboard|ceo|cfo|boss|audit
    - <i_am> the|a|an? new? head|vp|director|lead|manager of|in|for
    - <i_am> the|a|an new? head|vp|director|lead|manager
  narrowing: [only|just|among|amongst|specifically|excluding|except|filter|limited|those, ^ for|in|who|with]

# Words that narrow nothing in a question about figures.
neutral: >-
  across alone amount analysis annual approx approximately ballpark board business calculate calendar came chart check come
  colleagues company count counts csv data date display download export out currently employee employees end ended exact far figure figures find
  firm folks full graph group heads help info joined large latest level levels list long looked looking looks members metric
  moment new number numbers org organisation organization part past people period person persons plot point present rate
  recent recently relative report roughly run score scores see send share side sit sits size staff stand stands start stat stats
  status table take takes team teams timeframe took total totals value view wise work worked worker workers workforce working
  works year years big dept department office site location based division function hello morning afternoon cheers appreciate
  great possible possibly interested understand asking asked role roles position positions job jobs compared band common main
  instead same both break breakdown down versus vs via lately nowadays presently typical usually general payroll

# Other names for groups. An entry applies where the data has one of the values on its left.
group_aliases:
  engineering: [eng, engg, engineers, devs, developers]
  software engineering: [software eng, eng, engineering]
  operations: [ops]
  human resources|people: [hr, people team, people ops]
  hr: [human resources]
  customer support|customer service|customer success: [support, cs, customer service, customer support, customer care]
  marketing: [mktg, mkt, marketers]
  finance: [fin]
  sales: [salespeople, sellers]
  information technology|it is|it: [information technology, it department, it dept, it team, IT]
  research and development|research development|r d: [r d, rnd, research and development, research]
  business development: [biz dev, bizdev, bd]
  accounting: [accounts]
  new york: [nyc, ny, new york city]
  headquarters|hq: [hq, head office, headquarters]
  remote: [remotely]
  on site: [onsite, in office]
  full time: [fulltime, full timers]
  part time: [parttime, part timers]
  individual contributor: [ic, ics]
  vice president: [vp, vps]
  female|f|woman: [women, woman, female, females]
  male|m|man: [men, man, male, males]
