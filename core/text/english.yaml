# Words that say nothing of what a text is about.
stop: >-
  a about actually after again ago all allowed already also am an and any anybody anymore anyone anything anyway are
  arent around as at be because been before being but by can cannot cant could couldnt currently d did didnt do does
  doesnt doing done dont during each either else etc even ever exactly explain for from get gets getting give go goes
  going gonna got gotta had handbook happen happens has hasnt have havent having he hello her here hers hey hi him his hiya
  how hows i id if im in into is isnt it its ive just kind know like ll long look looking m many may maybe me might
  mine much must my myself need needs no not now of off oh ok okay on once one only onto or other our ours out over
  please pls q qq policies policy possible question quick re really regarding remind rule rules s said say says shall she
  should shouldnt so some somebody someone something sort still stuff such supposed sure t than thank thanks that thats
  the their them then there theres these they thing things think this those though to too u under up upon us ve very
  wanna want wanted wants was wasnt way we were what whats when whens where wheres whether which while who whom whos
  whose why will with wondering wont would wouldnt yes yet you your youre yours
  hed hes howd itll shes thatll theyd theyll theyre theyve weve whatd whatll whod wholl youd youll youve everything meant
  btw tbh fyi lol idk imo ugh haha thx ty hmm oops

# Forms that the stemmer misses, and words that it would wrongly merge.
stems:
  paid: pay
  yr: year
  yrs: year
  hrs: hour
  wk: week
  wks: week
  mins: minut
  mgr: manag
  dept: depart
  made: make
  came: come
  lost: lose
  took: take
  taken: take
  gave: give
  given: give
  bought: buy
  brought: bring
  spent: spend
  kept: keep
  sold: sell
  sent: send
  told: tell
  flew: fly
  flown: fly
  drove: drive
  children: child
  reimbursable: reimburs
  accrual: accru
  accruals: accru
  approval: approv
  enrolment: enrol
  programme: program
  programmes: program
  internal: internal
  internally: internal
  international: international
  internationally: international
  personal: personal
  personally: personal
  university: university
  organ: organ
  organization: organization
  organisation: organization
  authorise: author
  authorised: author
  authorisation: author
  behaviour: behavior
  leaving: leaving
  dating: dating
  parking: parking
  training: training
  trainings: training
  books: books
  fines: fines
  shares: shares
  tips: tips
  values: values
  meeting: meeting
  meetings: meeting
  monitoring: monitoring
  monitored: monitoring
  recording: recording
  committee: committee
  equity: equity
  securities: securities
  utilities: utilities
  housing: housing
  relative: relative
  relatives: relative
  dependent: dependent
  dependents: dependent
  dependant: dependent
  dependants: dependent
  reference: reference
  references: reference
  reserves: reserves
  customer: customer
  customers: customer
  shorts: shorts
  dues: dues
  wedding: wedding
  glasses: glasses
  wellness: wellness
  fitness: fitness
  lateness: lateness
  masters: masters
  jeans: jeans
  speeding: speeding
  hospitality: hospitality
  secondment: secondment
  severance: severance
  terminal: terminal
  emergency: emergency
  animal: animal
  liquidity: liquidity
  accessibility: accessibility
  objectives: objectives
  publications: publications
  medication: medication
  rating: rating
  lodging: lodging
  missing: missing
  minorities: minorities
  electricity: electricity
  earnings: earnings
  reporter: reporter
  applicant: applicant
  observance: observance
  attendance: attendance
  politics: politics
  weddings: wedding
  emergencies: emergency
  animals: animal
  objective: objectives
  ratings: rating
  medications: medication
  applicants: applicant
  observances: observance
  secondments: secondment
  fired: fired
  firing: fired
  coworking: coworking
  salaried: salaried
  quite: quite
  consultant: consultant
  consultants: consultant
  hacked: hacked
  deductible: deductible
  deductibles: deductible
  itemized: itemized
  itemised: itemized
  provider: provider
  providers: provider
  inclusive: inclusive
  allowance: allowance
  allowances: allowance
  one: "1"
  two: "2"
  three: "3"
  four: "4"
  five: "5"
  six: "6"
  seven: "7"
  eight: "8"
  nine: "9"
  ten: "10"
  twelve: "12"
