# Slots that several intents share: each value, and the words for it. An intent's file may add slots of its own.
# The notation is in phrases.py.
whose:
  own: [i|im|ive|id|my|mine|myself, for|about|and|like|cover|covers|cost|costs|leave|leaves|put|puts|get|gets|give|gives me, ^ me]
  asker: [can|could|may|am|do|would|will|have|should|did i]
  nobody:
    - i mean|meant|said|think|guess|wonder|forgot|know|asked|told
    - i only|just? need|want to know|check
    - can|could|may|should i see|check|view|know|ask|approve|sign|let|tell|give|say
    - am i supposed|meant|allowed|ok to say|approve|sign|let|tell
    - can|could|may i get|have his|her
    - from|at|in|visit|visiting|near his|her apartment|flat|place|house|home|villa|parents|family|town
    - from|at hers
    - my bad|mistake|report|reports|colleague|coworker|teammate|employee
  team:
    - my|our|the whole|entire|direct? team|reports|directs s? have|has|got|take|used|use|work|is|are|enrolled|eligible|balance|balances|pto|vacation|leave|benefits
    - balance|balances|benefits|abroad|left|pto for|of|across my|our direct? team|reports|directs
    - any|anyone|anybody|none|all|each|most|who|which|someone|everyone of|in|on my|our
    - ^ for? the? whole|entire team please? $
    - left|balance|balances the? whole|entire team
    - everyones|everybodys pto|vacation|leave|balance|balances
    - everyone|everybody s pto|vacation|leave|balance|balances
    - ^ is|has|does|are|have|will anyone|anybody
  led:  # the person named, or "she", only says whose team it is
    - s direct? team|reports|directs|people|staff|org|crew
    - his|her direct? team|reports|directs|people s? have|has|got|take|used|use|enrolled|eligible|balance|balances|pto|vacation|leave|benefits
    - balance|balances|benefits|abroad|left|pto for|of|across his|her direct? team|reports|directs|people
  them: [which|any|each|all|either of them|those]
  same: [he|she|him|her|his|hers|hes|shes|hed|shed]
leave_kind:
  paid: [pto|vacation|vacations|vacay|hols, annual leave, paid time off, as|of|my|much holiday|holidays, about|and holiday $]
  other:
    - be|off ill
    - sick|bereavement|compassionate|jury|military|unpaid|sabbatical|sabbaticals|volunteer|volunteering|fmla|toil
    - medical|study|carers|caregiver|garden|gardening|emergency|voting leave|day|days|time
    - without pay
    - in lieu
    - comp time|day|days
  parental: [parental|maternity|paternity|adoption]
manager:
  named: [manager|boss|supervisor, report|reports|reporting to]
  theirs: [my line? manager|boss|supervisor s email|title|job|office|department|manager|boss|pto|balance, my bosss|managers email|title]
absent:
  absent: [off|leave|holiday|vacation|pto|away|out]
employment_type:
  full-time: [become|became|converted|convert|made me? to? a|an? real|proper|regular? employee, hired|hire|took * as an? employee|staff, full time|timer, fulltime|ft|permanent|perm|salaried]
  part-time: [part|half time|timer, parttime|pt]
  contractor: [contractor|contracting|freelance|freelancer, on contract]
  intern: [intern|internship]
portion:
  half: [half a? day|days, halfday|afternoon, the|that|a morning, 1 2 a? day, just|only half, morning off|of|only]
step:
  later: [the? following week, the? week|monday|tuesday|wednesday|thursday|friday after that? $, week after instead|then|same]
  earlier: [the? previous|preceding week, the? week|monday|tuesday|wednesday|thursday|friday before that? $, week before instead|then|same]
floating:
  floating: [floating|floater|floaters]
  two: [both|two|2 of? my|his|her|the? floating|floaters]
place:
  abroad: [abroad|overseas|international|internationally, another|other|foreign|different country|countries]
  home: [domestic|domestically, inside|within|in the country]
occasion:  # no slot of any tool: it helps to tell what a figure is for from what it is of
  occasion:
    - board|deck|report|meeting|presentation|slide|slides|qbr|dashboard|pack|memo|update|newsletter|spreadsheet|paper|letter
    - audit|offsite|planning|conversation|call|discussion|session|workshop|retro|sync|readout|proposal|briefing|advert|ad
    - all hands
    - town hall
    - 1 1
comparison:
  asked: [compare|compared|comparing|versus|vs|than|difference, who|which ... more|less|fewer|most|least|higher|lower|bigger]
