# How policies word their figures. Each cue is a pattern for lower-case text.
cues:
  example: '^(for (example|instance)|as an example|example\b|e\.g\.|suppose|say )'
  grant: '\b(entitle\w*|receives?|gets?|have|has|offers?|provides?|grant\w*|earns?|accrues?|allow\w*|gives?|given|takes?|use|access|pays?|paid|eligible|up to|there are|maximum of|credited|not exceeding|there is|(allowance|entitlement|limit|leave|rate) (is|of))\b'
  # What is said here comes from the state or an insurer, or sets off a procedure.
  not_ours: '\b(insurance|state (\w+ ){0,4}(programs?|provisions|law)|triggers?|holiday pay|overtime|a minimum of .* up to)\b'
  # Just before a length that is no allowance
  no_amount: '\b(after|within|than|over|first|last|next|every|any|past|previous|preceding|following|additional|extra|another|further|least|beyond|exceeds?|exceeding|until|before|all|those|these|the|rolling|per|in|for up to|if|when)( the| a| an)? $'
  no_allowance: '\b(buy|purchase|sell|donate|donated|convert|cash|advanced?|borrow|certif\w*|note|statement|bonus|forfeit\w*|expires?|in one go|at (a|one) time|at once|of (your|their|those|these|them)|subtracted|reduces)\b'
  yearly: '\b((an?|per|each|every|any|one)( [\w-]+){0,2} (year|annum)|annually|yearly|/ ?year|(per|in|any) (12|twelve)[ -]months?|(12|twelve)[ -]month period|every 52 weeks)\b'
  other_period: '^[^,.;]{0,50}?\b(an?|per|each|every) (full |calendar |completed )?(pay ?period|paycheck|month|week|day|quarter|fortnight)\b'
  event: '\b((per|each|every) (\w+ )?(event|occasion|occurrence|cycle|death|bereavement|child)|one-time)\b'
  carry: '\b(carr(y|ies|ied|ying)[ -]?(\w+ ){0,7}?(over|forward|into)|roll(s|ed)?[ -]?(\w+ ){0,5}?over)\b'
  no_carry: '\b((not|cannot|never|no)( \w+){0,4}? (carr(y|ied)|roll(ed)?)|n.t (be )?(carr(y|ied)|roll(ed)?)|only be (carried|rolled))'
  lapse: '\b(by|before|until|expires?( on| after)?|lapses?( on| after)?|lost( on| after)?)( the)? $'
  notice_after: '^.{0,2}\s?(of )?(advance |prior |written )*(notice|in advance|ahead|beforehand|before|prior to|warning)\b'
  notice_before: '\bnotice (period )?(of|is)( at least)? $'
  asking: '\b(request\w*|book\w*|schedul\w*|notif\w*|notice|appl(y|ication)|submit\w*|ask\w*|know|tell)\b'
  not_about_leave: '\b(resign\w*|terminat\w*|dismiss\w*|last day|cancel\w*|return\w*|reminder|expires?|due date)\b'
  cap: '\b((not|cannot|never|n.t) (\w+ )?(accrue|accumulate|hold|bank|exceed)|capped at|cap (of|is)|maximum (balance|accrual|bank)|(accrue|accumulate|grow) (up to|to|a maximum of)|accrual (stops|ceases))'
  balance: '\b(accru\w*|accumulat\w*|balance|bank)\b'
  no_negative: '\b(balance (may|can|must) ?(not|never) (go|fall|drop|be) (below|negative)|no negative balance|(not|cannot) (take|use) \w+( \w+)? (that )?(you have|they have|has) not( yet)?( been)? (earned|accrued))'
  at_any_time: '\bany (\w+ )?(time|point)\b'
  longest: '\b(consecutive|in a row|at (a|one) time|in one go|single (request|absence))\b'
  unlimited: '\bunlimited (paid )?(pto|vacation|holiday|time off|leave|sick|annual)'
  service_before: '\b(after( every| completing)?|first|at least|completed|requires?|needs?|have|been( \w+){1,4}|following|reach|(worked|been) (\w+ ){0,3}for)( of)? $'
  service_after: '^[’\x27]?s?\)? (of )?(\w+ ){0,2}(service|employment|working|tenure)\b|^ (with us|here)\b'
  condition: '\b(eligib\w*|must|need|requires?|qualif\w*|may|can|encouraged|entitled|enrol\w*|join\w*|begins?|starts?|once|if|when|available|deferred)\b'
  not_eligible: '\b(are|is|do|does) ?n.?t (eligible|entitled|earn|accrue|receive|get|qualify)|\bineligible\b'
  first_of_month: '\b(first|1st)( day)? of the (?P<next>next |following )?(calendar )?month(?P<same> (on or|coincid\w+|concurrent))?'
  parental: '\b(parental leave|new parents?|paid family leave|birth.{1,12}adoption)\b'
  paid: '\b(paid|full (base )?(pay|salary))\b'
  budget: '\b(budget|allowance|stipend|reimburs\w*|subsidi\w*|up to|cap|capped|limit\w*|maximum|may not exceed)\b'
  abroad: '\b(abroad|overseas|international|another country|outside (of )?(the|your) (home )?country)\b'
schedules:  # the first that fits
  twice-monthly: 'twice (a|per|each) month|semi-?monthly|24 equal|15th and (the )?last'
  every-two-weeks: 'bi-?weekly|every (two|2|other) weeks?|fortnightly'
  monthly: '(a|per|each|every) (full |calendar |completed )?month|monthly'
  quarterly: '(a|per|each|every) quarter|quarterly'
  weekly: '(per|each|every) week|weekly'
# Kinds of leave whose allowance is for a year, unless the policy says otherwise. That of any other is for each event.
yearly_kinds: [time_off, sick, personal, casual, volunteer, wellness, study, birthday, floating, carer]
# These have rules of their own, or none that can be written.
other_kinds: [parental, maternity, paternity, adoption, floating, lieu, ignore]
# Names that cover many purposes, each with its own allowance
umbrellas: [administrative, special, other, excused]
types:
  full-time: 'full[ -]?time'
  part-time: 'part[ -]?time'
  contractor: 'contractors?'
  intern: 'interns?'
  temporary: 'temporary'
benefits:  # the label, then other names
  medical: [medical coverage, medical, health insurance, health plan, health coverage, healthcare, health care]
  dental: [dental coverage, dental]
  vision: [vision coverage, vision]
  401k: [the 401(k) plan, 401(k), 401k]
  pension: [the pension, pension, retirement plan]
  life_insurance: [life insurance]
expenses:
  learning: [learning, training, tuition, education, professional development, course]
  speaking: [speaker, speaking, speak]
  co-working: [co-working, coworking]
  home office: [home office, home-office, desk, chair]
  wellness: [wellness, gym, fitness, wellbeing]
  phone and internet: [phone bill, phone plan, mobile phone, cell phone, internet, broadband]
  equipment: [equipment, hardware, tech stipend, technology stipend]
  hotel: [hotel, lodging, accommodation]
  meals: [meal, food, dinner, lunch]
# Other names of public holidays, and how the `holidays` package starts theirs
holidays:
  presidents day: Washington
  president s day: Washington
  mlk: Martin Luther King
  martin luther king: Martin Luther King
  fourth of july: Independence Day
  labour day: Labor Day
  early may: May Day
# Tried when no office has a country
likely_countries: [US, GB, IE, CA, AU, NZ]
# The part of the country whose holidays a city keeps, where the national ones are not enough
cities:
  GB: {ENG: [london, manchester, birmingham, leeds, bristol, liverpool, cambridge, oxford, sheffield, newcastle, reading, brighton],
    SCT: [edinburgh, glasgow, aberdeen, dundee], WLS: [cardiff, swansea], NIR: [belfast]}
  CA: {'ON': [toronto, ottawa, waterloo], QC: [montreal], BC: [vancouver], AB: [calgary, edmonton]}
  CH: {ZH: [zurich], GE: [geneva], BS: [basel], BE: [bern], VD: [lausanne]}
  AU: {NSW: [sydney], VIC: [melbourne], QLD: [brisbane], WA: [perth], SA: [adelaide], ACT: [canberra]}
  DE: {BE: [berlin], BY: [munich, munchen], HH: [hamburg], HE: [frankfurt], NW: [cologne, koln, dusseldorf], BW: [stuttgart]}
