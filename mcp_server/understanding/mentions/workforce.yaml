# The vocabulary of workforce figures, beyond each metric's own synonyms. It fills the slots of a question that the
# classifier has read as one about figures. The notation is in phrases.py.
parts:
  people: [people|employees|employee|staff|workers|folks|heads|persons|headcount|colleagues|staffers|bodies|individuals|associates|teammates|personnel, team members]
  bunch: [team|teams|org|organisation|organization|group|tree|reports|department|dept|people|staff|area|division|function|unit|directs]
  step: [month|quarter|year]
  few: [N|two|three|four|five|six|seven|eight|nine|ten]
  quit: [leave|leaving|left|quit|quitting|resign|resigning|resigned|go|going]

# Verbs and loose phrases, which name a metric only in a question that counts.
metrics:
  headcount:
    - size|sizes|strength|staffing
    - biggest|largest|smallest|bigger|larger|smaller
    - employ|employed|employs|employing
    - how many work|worked
    - most|fewest|least|more|fewer <people>
    - still employed|working|around
  exits:
    - left|leave|leaves|leaving|lose|loses|losing|lost|losses|terminated|termed|exiting|gone|depart|departing|churned|bleeding|attrited|offboarding|offboardings|offboard|separated|terminate|terminating
    - walk|walked|walking out the? door?
    - moved on
  hires: [join|joining|joins|started|recruit|onboard|add|added|adds, bring|brought in|on, take|took|takes|taking|taken on, position|positions|roles|jobs|vacancies ... fill|filled, came|come aboard]
  voluntary_exits: [resign|quitting|resigning, gave|give notice]
  involuntary_exits: [fire|dismiss|layoff|layoffs|redundancies, laid|lay off, shown the door, made redundant]
  tenure:
    - been with|at the? us|company
    - worked|stayed|stay here
    - years ... here|company
    - how many years ... ... with us
    - time in|at|with the? company|service
    - how long ... been|stay|stayed|worked|stick around?
    - how long do|does|have|has ... ... been|stay|stayed|worked|stick around?
    - tenured
  retention: [retain|retaining|kept, keep|keeping <people>, <people> ... stayed, stayed with us]
  average_pay: [earn|earns|earned|paid|pays|paying|paycheck|paychecks|income|make|makes|making]
  promotions: [promote|promotes|promoting|promotion|promo, moved|bumped|stepped|levelled|leveled up a? level|grade?]
  average_rating: [rated|performance|perform|performs]
  engagement: [happy|happier|disengaged|unhappiest]
  headcount_growth: [grow|grows|grew|grown|growth|growing|shrink|shrinking|shrank|shrunk|expand|expanded]
  exit_reasons:
    - why ... <quit>
    - reason|reasons ... <quit>
    - driving|drives|drove|causing|behind ... attrition|turnover|exits|resignations|churn
    - reason|reasons|drivers|driver|causes|cause for|of|behind ... attrition|turnover|exits|resignations|churn|departures|terminations
  headcount_bridge: [headcount change|changes, reconcile|reconciling, opening and|to closing, net change|adds|hires|growth|movement|additions, transferred|transfers|transfer into|out|from]
  total_pay: [of our|the|total payroll, payroll goes|costs]
  internal_moves: [transferred, moved|move|switched|changed|change between? teams|departments|team|department, moved|transferred ... to a? another|different|new team|department]
  rehires: [came|come|coming back to us|work, came|come back $, took|taken|take back]
  cancelled_openings:
    - opening|openings|reqs|requisitions|roles|vacancies|positions|jobs|searches ... cancelled|canceled|cancel|withdrawn|pulled|scrapped
    - cancelled|canceled|cancel|pulled|scrapped ... opening|openings|reqs|requisitions|roles|vacancies|positions|jobs
  headcount_vs_plan: [ahead of? or behind, over|under|above|below headcount|strength, over or under, plan|planned|budgeted, to|against|vs|versus|over|under|below|above|on budget|target]
  compa_ratio: [midpoint|midpoints, vs|versus|against|below|above|within|to the|their|our? pay|salary? band|bands, middle|centre|center of the|their|our? pay|salary? band|bands]
  applications: [applied|apply]
  application_mix: [where ... applicants|candidates|applications come|coming|came]
  on_leave: [on long|extended? term? leave, on loa]
  managers: [manage people|others|someone|anyone, have|has|with direct reports]
  span_of_control:
    - direct? reports|people|directs does|do a|an|the|each|our average|typical? manager|managers
    - direct? reports for|per the|an|a? average|typical? manager
    - direct? reports|people|directs does|do each of my|our|the managers
    - manager to employee|staff|ic ratio
    - employee|staff|ic to manager ratio
  layer_depth: [how many levels|rungs|tiers, between|from the? ceo|top and|to the? front|frontline|bottom line?]
  open_positions: [role|roles|position|positions|jobs|reqs|requisitions|seats ... open|unfilled|vacant]
  time_to_fill:
    - to fill
    - days ... fill
    - stay|staying|stayed|remain open
    - filling|fill|fills a|our|its? open? role|roles|position|positions|job|jobs|vacancy|vacancies|reqs|req|openings
    - how long|quickly|fast ... hire|hiring|recruit
    - days ... ... to hire
    - slowest|fastest|quickest|longest to hire
  offer_acceptance:
    - offers ... accepted|accept
    - accept|accepts|accepted|accepting ... offer|offers
    - candidates accept|accepted
  funnel_conversion: [convert|converts, application|screen|interview|offer to screen|interview|offer|hire, applicants|applications|candidates ... hired|hires]

# Their names are everyday words. figures/wording.yaml has the ways to ask for them.
named_by_label_only: [sick_days, leave_taken, unused_leave, benefit_enrolment, on_improvement_plan]

# Words that choose a statistic, an order, a step or a scope.
cues:
  counted: [how|who many, total number, number|count|no|share|percent|percentage|proportion|fraction of]
  in_numbers: [^ and|now|but? in actual|plain? people|heads, how many actual|real? <people>? is|was|does that, in absolute|raw|actual? numbers, as a count|number, raw|absolute|actual count|number|numbers]
  rate: [out of every? 100, per 100|hundred, representation|rate|rates|share|percent|percentage|proportion|fraction|pct|ratio|portion|slice]
  average: [average|avg|mean|typically]
  median: [median]
  voluntary: [voluntary|voluntarily|vol, by choice, of their own accord]
  involuntary: [involuntary|involuntarily|forced|invol, non voluntary]
  regretted: [regretted|regrettable|regret|unwanted, sorry|sad to lose|see, wanted|liked to keep]
  annualised: [annualised|annualized|annualise|annualize]
  active: [active|actively]
  unsupported_statistic:
    - minimum|maximum|min|max|percentile|quartile|range|sum|spend|cost|costs|deviation
    - forecast|predict|projected|projection|expect|expected
    - next <step>
    - <people> will
    - will ... be|leave|quit|hire
    - want|plan|planning|likely|going|about|intend to leave|quit|resign|hire
  by: [by|per|each|every|across|which|breakdown|split|distribution|mix|makeup|composition, broken|break down|out, what department|team|office|level]
  highest: [highest|most|top|biggest|largest|longest|greatest|fastest|happiest|ahead|widest|deepest, furthest|farthest above|over]
  lowest: [lowest|least|bottom|smallest|shortest|fewest|behind|unhappiest|narrowest|flattest, furthest|farthest below|under]
  best: [best|strongest|quickest, fastest to]
  worst: [worst|slowest|weakest|poorest]
  ranking: [rank|ranked|ranking|sorted|sort|descending, league table, highest|lowest|biggest|largest|smallest|worst|best first, high|highest|largest|biggest to low|lowest|smallest]
  top_few:
    - top|bottom|highest|lowest|best|worst|biggest|largest|smallest <few>
    - <few> highest|lowest|best|worst|biggest|largest|smallest|most|least|departments|teams|offices|locations|titles
  compare:
    - compare|compares|compared|comparing|comparison|versus|vs|v|against|difference|differ|gap|disparity|equity
    - higher|lower|bigger|larger|smaller|better|worse|longer|happier|faster
    - different from|to|than
    - more|less|fewer ... than
    - stack|stacks up
  change:
    - trend|trends|trending|trended|change|changed|changing|history|historical|historically|evolved|evolution|developed|trajectory
    - increase|increased|increasing|decrease|decreased|decreasing|rise|rising|rose|risen|fall|fell|fallen|falling|drop|dropped|dropping
    - improve|improved|improving|spike|spiked|worsened|worsening|declining|narrowed|narrowing|widened|widening
    - over time
    - up or down
    - go|gone|going|went up|down
    - get|getting|got|gotten better|worse
  peak: [peak|peaked]
  by_month: [monthly|mom, each of the ... months, by|per|each|every|which|what month, month by|on|over|to month, month wise]
  by_quarter: [quarterly|qoq, each of the ... quarters, by|per|each|every|which|what quarter, quarter by|on|over|to quarter, quarter wise]
  by_year: [yearly|yoy|annually, each of the ... years, by|per|each|every|which|what calendar? year, year by|on|over|to year, over the years, year wise]
  step_back:
    - the? <step> before|prior|earlier that?
    - the? previous|prior|preceding <step>|period
    - a year earlier|before
    - same period|time|half|quarter|month
  step_on: [the? <step> after that?, a|one year later|on from? that?, the? following <step>]
  excluding: [excluding|exclude|excl|ex|except|without|outside|not|non|minus|ignoring, other than, apart from, leave|leaving|take out]
  combined: [combined|together|altogether, in total]
  whole_company:
    - companywide|globally|everyone|everybody|everywhere|firmwide
    - company|org|organisation|organization|firm|enterprise wide
    - whole|entire|across the? company|business|firm
    - company overall|total|average
    - for|vs|versus|to|with|than|against the? rest? of? the? company
    - as a whole
    - all departments|teams|offices|locations combined|together
  my_group: [my own? whole|entire? <bunch>, under|below me, report|reports|reporting|roll|rolls up? to|into me, do i manage|lead, <people> do i have, of my managers]
  their_group:
    - s|his|her whole|entire? <bunch>
    - under|below|beneath
    - led|managed|run|headed by
    - roll|rolls|rolling|report|reports|reporting up to|into
  correlation:
    - correlation|correlate|correlated|correlates|relationship|relation|related|relate|link|linked|associated|association|connection|tied
    - affect|affects|impact|impacts|influence|influences|effect
    - vary|varies|track|tracks with
    - the longer|more|higher they|people|someone
  by_office: [where ... located|based|situated, where do our? <people> work|sit]

# Words that only tell what the words around them are.
markers:
  only_counts: [how many|big|large, number of, total|most|fewest|least|more|fewer|workforce|population|size, employ|employed|employs|employing, biggest|largest|smallest|bigger|larger|smaller]
  # Measures that people look for in workforce data, and that it never holds.
  not_held:
    - enps|nps|revenue|profit|profits|ebitda|productivity|utilisation|utilization|burnout
    - injury|accident|completion|response|decline|rejection rate|rates
    - cost|revenue per hire|employee|head
    - quality of hire
    - flight risk
    - how satisfied
    - average|avg|median|mean total pay|comp|compensation
    - adjusted ... gap
    - average|median|mean employee? age|commute|bonus|raise|overtime|satisfaction
    - average|avg|median|mean years? of? experience
    - age distribution|profile|breakdown
    - offers ... declined|rejected|made|extended
  # Neutral words that, together or in this place, do narrow a figure.
  trait:
    - part|full time
    - on site
    - in the? office
    - long term|time
    - by|per|which band|week|day|date|status|person|start|size
    - last day|days
    - how many years|figures|scores|times
    - new|recent managers|leaders
  asks_why:
    - why
    - how come
    - drove|driving|drives|driven|caused|causing|explains|contributed|contributing|contributes|contribute|contributors|responsible|fuelled|fueled
    - what|whats|who|whos|story is|was|s|lies|lay|sits|sat? really? behind
    - is|are|was|were behind the|that|this|it ... change|rise|drop|spike|increase|jump|fall|dip|decline
    - explain the|that|this|our|my? ... change|rise|drop|spike|increase|decrease|jump|fall|dip|decline|difference
    - account|accounts|accounted|accounting for
    - reason|reasons|cause|causes|driver|drivers|explanation for|of|behind
    - what changed|happened $
    - where did|does|is ... change|rise|drop|spike|increase|jump|growth|that|it ... come|coming from
    - where|wheres ... gap|shortfall|variance|difference ... come|coming from
    - what|whats|who pushed|pushing|pulled|pulling|dragged|dragging|sent|brought|lifted
    - decompose|decomposition
    - mix or|vs|versus rate
    - statistically? significant|meaningful
    - real or just? noise|chance|random
    - real or ... noise|chance|random|luck
    - noise|random|chance|fluke|blip
  so: [so|that|unusually high|low|long|slow|bad|many|few|big|large|poor]
  negation: [never|havent|hasnt|didnt|arent|dont|werent|wasnt|not|without]
  each_of: [by|per|each|every|which, which|each of my|our|the, rank|compare my|our|the?]
  grouped_by: [by|per|each|every|across|which|what|between|all|different|various of? the|our|all?, top|bottom <few>]
  split_after: [breakdown|split|distribution|mix|wise|ranked|ranking|comparison|makeup|composition|diversity|balance|ratio, pay? gap]
  and_step: [and|then by? <step>]
  share_of: [share|percent|percentage|proportion|fraction|portion|slice|pct of our|the|all?]
  listing: [and|or|vs|versus|against|than|plus|to|with|alongside how? many?]
  either_or: [vs|versus|against|than, compared to|with, different from|to]
  relative: [who|that have|has|had|were|are|was|got|we?]
  inside: [in|for|within|at|from|of the|our?]
  unit: [team|department|dept|org|function|division|group]
  cause: [for|over|citing|cited, due to, because of]
  current: [current|currently, today s]
  at_present: [now|currently|current|presently|atm|rn, at the? moment|present, these days]
  pay_period: [monthly|weekly|hourly|daily base|gross? pay|salary|salaries|wage|wages|income|earnings|payroll]
  comparative: [more|less|higher|lower|better|worse|longer|happier]
  where: [where]
  when: [when]
  now: [and|about|vs|versus|with|to|than right? now|currently, ^ now $]
  narrowing: [only|just|among|amongst|specifically|excluding|except|filter|limited|those|for|in|at|on|by|who|with|from|during|since|vs|last|this]
  points_back: [there $, there in|for|last|this|now, that|those|them|ones|same|their|they|it|its|his|her, too $, as well $]
  my_company: [my org|organisation|organization|area|group|people|division]
