# How people word requests about a person. The notation is in words.py.
# The planner's intents.yaml says which combinations of cues mean which request.

# Pieces that other phrases are made of.
parts:
  take: [take|takes|taking|took|use|uses|using|have|having|get|getting|book|booking|go on|going on]
  work: [work|works|working|worked|wfh, log|logging on|in, dial|dialing in, be based, base myself|himself|herself, do my|his|her job, telework|teleworking|telecommute]
  their: [my|his|her|their|our|s]
  article: [a|an|the|my|that|this|his|her|their|some]
  leave: [pto|vacation|vacations|vacay|leave|holiday|holidays|hols, time|day|days off, annual leave, paid time off]
  mail: [email|emails|mail|message|note|letter, e mail]
  boss: [manager|boss|supervisor|lead, line manager]
  my_team: [my|our direct? team|reports|directs]
  guest: [client|clients|customer|customers|prospect|prospects|candidate|candidates]

cues:
  # Who it is about
  self: [i|im|ive|id|my|mine|myself, for|about|and|like me, "am i", cover|covers|covering|cost|leave me]
  self_asks: [can|could|may|should|am|do|would|will i still|also|even? take|work|go|get|have|claim|expense|book|be|allowed|eligible|qualify|use]
  me_too: [can|could i do|go it|that|there? too|also, can|could i do|have the same]
  theirs: [s remaining|unused|current|accrued|leftover|available <leave>]
  own_amount: [how much|many <leave> days? i|ive have? actually|still|really? got|have $]
  own_record: [my current|remaining? <leave>|balance, do i have|stand, have i got, am i owed, i ... got]
  passing_on: [said|says|told|suggested|mentioned me|to|i|that|we, asked|told me, covering|cover|standing|filling in? for]
  pronoun: [he|she|him|her|his|hes|shes|hed]
  people_in_general:
    - someone|somebody|anyone|anybody|everyone|everybody|people|staff|employees|workers|contractors|interns|managers
    - a|an employee|contractor|intern|worker|manager|person|colleague|coworker|teammate
    - new hire|hires|starter|starters|joiner|joiners|employee|employees|parent|parents
    - part|full timers
    - my wife|husband|spouse|partner|kid|kids|child|children|son|daughter|family|dependents|parents|mom|dad be|get
    - do|does|can|are we
  other_person:
    - my colleague|coworker|teammate|report|boss|manager can|take|have|has|work|get|s
    - does|can my friend|wife|husband|partner have|take|work
    - one of my reports
    - balance|balances|benefits|abroad|left for|of|across <my_team>
    - can|could|may|do|does|has|have|is|are <my_team> take|work|use|used|have|got|enrolled|eligible
    - <my_team> s <leave>|balance|balances|benefits

  # What kind of thing is asked
  permission:
    - can|could|may|cant|allowed|ok|okay|fine|possible|permitted|able|alright|doable|feasible|approvable
    - eligible|eligibility|qualify|qualifies|entitled|covered|compliant|check|reimbursable|claimable
    - want|wants|wanna|hoping|hopes|plan|plans|planning|thinking|considering|asking|asked|asks|requested|intends
    - would|id|hed|shed like|love
    - good|clear|free to go|take|approve|be
    - in the clear
    - anything stopping|preventing|against
    - any reason|blocker|blockers|objection|objections
    - be approved|accepted
    - go negative|through
    - too much|high|expensive
    - yes|yay or no|nay
    - say yes
    - be a|an problem|issue
    - sign off for
    - what do the rules say
    - do|does i|he|she have the hours|days|balance
    - too late|soon|early
    - an option
    - open to
    - on the table|cards
    - barred|blocked|prevented|ineligible
    - red flag|flags
    - in order $
    - would prefer
    - any chance
    - if|whether that|this|it works
    - have a|any problem|issue
    - work|works for the? team|company|you
    - will|would|does that|this|it work|fit|fly
    - any problem|problems|issue|issues
    - within|under|against the? rules|policy
    - what if
    - have|has|got enough
  wish: [need|needs ... off, fancy|fancies|keen]
  eligibility:
    - eligible|eligibility|qualify|qualifies|qualified|entitled|covered
    - do|does|did|will|would ... get|receive
    - can|could ... get|join|enroll|enrol|have
    - can|could ... sign up
    - kick|kicks|kicked in
    - am|is|are ... getting|receiving
    - have|has access
    - do|does i|he|she have
    - long enough
    - meet|meets the criteria|requirements|conditions
  quantity: [how many|much|long, number of]
  how_to:
    - how do|does|should|can|would|to i|we|you|one|someone|people|they|it?
    - where do|can|should|to i|we|you|people? find|go|get|see|submit|send|put|book|request|log|file|enter|apply|check|report|sign|upload|look
    - who do|should|can i
    - who approves|signs|decides
    - process|procedure|steps
  about_the_rule:
    - what is|are the ... policy|rule|rules|limit|cap|maximum|max|deadline|allowance
    - what does the ... say
    - policy on|for|about
    - how much notice
    - how far in advance|ahead
    - what happens
    - how often|early
    - is|are there a|any? cap|limit|freeze|blackout|blackouts|maximum|minimum|rule|rules|restriction|restrictions
    - longest|maximum|max
    - does it|that use|count
    - <balance_rules>
  balance_rules:
    - carry|carries|carried|roll|rolls|rolled ... over|forward|into
    - before ... earned|accrued
    - give|transfer|gift ... of my
    - carryover|rollover|expire|expires|lapse|forfeit|payout|cashout|donate|sell|borrow
    - can|may|allowed ... go|going negative
    - cash|cashed|paid ... out
    - paid|money|compensated for ... unused|remaining|leftover
    - if|when|after i quit|resign|retire
    - lose it|them|my|any|unused
  privacy: [see|sees|read|reads ... information|records|data|details|history|notes|claims, find|finds out, be told|informed|notified, confidential|anonymous|privacy]
  obligation: [have|has|need|needs|required|supposed to ask|give|use|take|book|be|wait|work|tell|request|submit|file|do|get|spend|burn, must]
  used: [used|taken|spent|worked|already|far|history|been, hit|reached|maxed ... limit|cap|allowance|out, did ... take|use|work|spend]
  left:
    - left|remaining|remain|remains|available|saved|banked|accrued|accumulated|unused|outstanding
    - built|racked|saved up
    - do|does|will|would|did ... have
    - have|has ... got
    - ive got
    - without going negative
    - how many more
    - can ... still
  owed: [owed|owe, where do|does i|he|she stand, where ... stand|stands, running low|out, looking $, sitting on, to my name, to play with]
  has_hours: [has|have|got N hours|days]
  balance: [balance|balances|ledger|bank|pot|tally|kitty, projected|project|forecast <leave>]
  the_month_may: [N of? may, may N, in|of|since|until|till|during|last|next|early|late|mid may]
  past: [stayed|spent|paid|was|were|had|bought|last|ago|yesterday|took|did]
  refers_back: [it|that|those|them|then|instead|this|same|again]
  follow_up: [^ and|but|or|also|so|then|hm|hmm|ok|okay|actually|sorry|no, what|how about, what if, instead, make it|that]
  only_checks: [check <leave> for|of, check ... s|my <leave> $]
  current: [current|currently, right now]
  near_the_limit: [close|near|nearly|almost * cap|limit|maximum|max]
  takes_nothing: [take|use|book nothing, dont take|use|book any|anything]
  for_me: [for me $]
  of_a_group: [my|our|the team|reports|department|org have|has|got|s]
  entitlement: [entitlement|allowance]
  accrued: [will|have|has|ive|did ... accrued|accrue|accumulated ... by|on|far, much ... accrued|accumulated, have|has ... earned|accrued any]
  asks_again: [^ why not? $, why is that, how come, what would work, the longest|earliest|most i|he|she can|could]
  figure:
    - attrition|turnover|headcount|churn|retention|average|avg|median|percent|percentage|ratio|hires|exits|leavers|joiners|engagement
    - how many ... people|employees|staff|workers|managers
  cost: [cost|costs me]
  for_family: [can|could he|she|they stay|be|go|get on my, add|cover|covers my wife|husband|spouse|partner|kid|kids|son|daughter]
  still_to_take: [still|left have? to take|use this? year?]
  capped: [is|are capped|limited at|to]
  how_long: [how long]
  by_someone_else: [can|could|may my|the|a <boss>|company|employer]
  # Words that a request may hold without being about anything more.
  incidental:
    - situation|better|open|carrying|standing|overview|summary|figure|number|numbers
    - insurance|weeks|past|waiting|period
    - wise|enroll|enrol|join|policy|rules|looking|look
    - account|portal|system|company|date|dates|use|using|lmk|thoughts|verdict|update|assigned|total|amount|status|stuff
    - confirm|advise|double|available|paid|urgent|asap|actual|exact|nice|lovely|dumb|silly|bother|bothering|wonder|idea
    - shell|hell|theyll|whatd|havent|hasnt|arent|wasnt|shouldnt|personal|personally|contracted|officially|formally
  starts: [start|starts|starting|started|begin|begins|beginning]
  future: [will|ll|ill|would|then|by|whatll]
  correction: [only|just|instead|shorter|longer]

  # Time off
  time_off:
    - pto|vacation|vacations|vacay|ooo|hols|leave
    - time|day|days|week|weeks|morning|afternoon|month|hours off
    - <take>|be|being|request|want|wants|need|needs ... off
    - "off"
    - on|a|my|for|as|take|taking|book|some|days|day|week|weeks|s|of holiday
    - long weekend
    - holiday days|balance|allowance|entitlement|request|hours|left|remaining
    - much holiday
    - annual leave
    - be|being|is|am|im away|out|gone
    - out of the? office
    - floating holiday|holidays|day|days
    - floaters|floater
  paid_leave: [pto|vacation|vacay|hols, annual leave, as holiday]
  floating: [floating|floater|floaters]
  in_halves: [in half days, in half day increments|blocks]
  takes: [take|takes|taking|skip|swing|grab|tkae|taek]
  other_leave:
    - sick|ill|medical|bereavement|funeral|jury|military|unpaid|sabbatical|sabbaticals|voting|vote|volunteer|volunteering
    - study|fmla|compassionate|surgery|died|lwop|religious|overtime
    - passed away
    - comp time|day|days|off
    - without pay
    - leave the company|job
    - i|we|they|he|she|you|people|employees leave
    - leave of absence
  company_holiday:
    - company|public|paid|office|federal|bank|official|observed holiday|holidays
    - is|are ... a holiday
    - is|are ... a day off
    - is|are ... a working|work day
    - office|offices closed|open
    - do we get|have
    - are we off|closed|open
  half_day:
    - half a? day
    - morning|afternoon off|of|on
    - take|have|just|only the|a morning|afternoon
    - monday|tuesday|wednesday|thursday|friday|tomorrow|N morning|afternoon
  in_first_months: [in|during my first N? days|weeks|month|months|year]
  time_off_request: [request|requests|booking|bookings|booked|upcoming|scheduled|pending]

  # Where one works
  working: [<work>, workation|workcation|remotely|remote|nomad|laptop]
  works_from_somewhere: [work|working remotely? from|in]
  at_the_usual_place: [from|in|at my|the|our? home|office|house]
  not_working: [not|no|without|wont be? working|work $, to not work, wont|not be? working]
  abroad:
    - abroad|overseas|international|internationally|workation|workcation
    - another|other|foreign|different country|countries
    - outside|out of? the? country|us|usa|states
  at_home: [domestic|domestically, inside|within|in the us|usa|country|states]
  which_countries: [which|what countries ... worked]
  some_while: [for a bit|while|spell, for some time]
  trip: [trip|trips|stint|stay]
  days: [day|days|hours|allowance|quota]
  fully_remote:
    - fully|permanently|permanent|completely|totally|entirely|all remote|remotely|wfh
    - full time? remote|remotely|wfh
    - never|stop come|go|coming|going ... office
    - remote|remotely|wfh|home for good
    - remote|remotely|wfh|home all the time
    - remote|remotely|wfh|home every day
    - remote|remotely|wfh|home 5|five days
    - 100 percent? remote|remotely
    - go|going|goes|become|be|switch|switching|move|moving|convert to? remote
    - remote|remotely|wfh|home full time
    - remote|remotely|wfh|home permanently
    - for remote work|working|status?
    - <work> remotely|remote $
    - remote eligible|eligibility
    - 100 percent? from home
    - fully|entirely|completely|permanently|exclusively from home
    - a remote employee|worker
  remote_work: [remote work|working]
  hybrid: [hybrid, 3|three days ... office, 2|two days a? week? at|from home]

  # Benefits and family leave
  benefits: [benefit|benefits|perks|enrolled|enrolment|enrollment|enrolments|enrollments|coverage, signed up for]
  own_benefits:
    - what|which ... am|is|are ... enrolled|on|eligible|entitled|signed
    - what|which ... benefits ... have|get|eligible|enrolled|entitled|qualify
    - <their> current? benefits|enrolments|enrollments|coverage
    - am|is ... enrolled
    - benefits for|of
    - list <their> benefits
    - eligible|qualify for any? benefits
  parental:
    - parental|maternity|paternity|bonding
    - baby|adoption|parent leave
    - pregnant|newborn
    - give|gives|giving birth
    - is|s|am|im|are|were expecting|adopting
    - becoming|be a dad|father|mom|mum|mother|parent
    - baby|child is|s? due|arrives|coming|comes|born
    - having|expecting|adopting a|our baby|child|kid

  # Expenses
  expense:
    - expense|expenses|expensed|expensing|claim|claims|claiming|claimable|reimburse|reimbursed|reimbursement|reimbursable
    - get ... back
    - company cover|pay
    - receipt|receipts
  hotel: [hotel|hotels|lodging|accommodation|airbnb|motel|room|night|nights|nightly|stayed]
  meals: [meal|meals|dinner|dinners|lunch|lunches|breakfast|food|restaurant|coffee|sandwich|eating, per diem]
  other_expense: [taxi|cab|uber|lyft|parking|train|flight|toll|tolls|bus|fare|supplies|rideshare]
  other_budget:
    - course|courses|tuition|training|certification|learning|desk|chair|monitor|gift|gifts|gym|mileage|alcohol|wine
    - home office
  receipt: [receipt|receipts|invoice|folio]
  names_the_limit: [limit|cap|allowance|maximum|max|threshold is|really|still]
  for_several:
    - for N|two|three|four|five|six people|guests|colleagues
    - N|two|three|four|five|six of us
    - team|<guest> dinner|lunch
    - dinner|lunch with <article>? <guest>
    - <guest> out? to|for dinner|lunch
    - a|per head
  has_receipt: [have|has|got|kept|saved|with ... receipt|receipts|invoice, receipt|receipts s|is|are? in|attached|saved|included|enclosed]
  kept_receipt: [didnt|havent|not lose|lost|toss|bin the|my? receipt|receipts, found the|my|a receipt]
  needs_receipt: [do|will|would i|we|you need|require ... receipt|receipts, receipt|receipts needed|required|necessary]
  without_it: [didnt|dont|doesnt|not have it|them|one $, lost it|them $, without it|one|them $]
  no_receipt:
    - dont|didnt|doesnt|cant|couldnt|never|wouldnt|forgot ... receipt|receipts
    - receipt|receipts ... lost|missing|gone|wash|destroyed|stolen|vanished|disappeared|bin|trash
    - no|without|lost|missing|misplaced|lose|losing|tossed|binned|chucked|forgot|shredded a|the|my|any|her|his? itemized|itemised? receipt|receipts
    - dont|didnt|doesnt|cant|never|not|havent|forgot to? have|get|keep|find|got|kept|save a|the|my|any? receipt|receipts
    - receipt is|was|got? lost|missing|gone
    - threw ... receipt
  each: [per|each|a|every night|day, nightly|daily]
  in_all: [total|altogether, in all, all in]

  # The directory
  profile:
    - who is
    - department|dept|team|title|role|job|position|office|location|city|site|located|based|level|profile|details|record|info
    - email|contact|tenure|contractor|employee|hired|anniversary|visa|information|manages|managed
    - <boss>
    - report|reports|reporting to|into
    - employment|contract|worker type|status
    - direct|directs reports?
    - start|hire|joining date
    - when did ... start|join
    - how long has|have ... been|worked
    - full|part time
    - tell me about
    - part of the company|business|org
    - look|pull up
    - where does|do ... work|sit
    - what does ... do
    - lookup|find|directory
    - how do|can i reach|contact
  visa: [visa|h1b|immigration, work permit, h 1b]
  improvement_plan: [pip, improvement plan]
  start_date: [start|hire|joining date, when did ... start|join, when was ... hired, how long has|have ... been|worked, tenure|anniversary]
  own_profile:
    - am i on a|an pip|improvement|visa
    - who is my <boss>
    - who my <boss> is
    - my start|hire|joining date
    - who am i
    - what|which department|dept|team|office do i belong|work|sit
    - how many direct? reports do i have
    - my teammates
    - am i contracted for?
    - my contracted|weekly hours
    - who do i report to|into
    - who manages me
    - who reports to me
    - who is|are on|in? my team|reports|directs
    - my direct reports
    - list|show me? my team|reports
    - what|which is? my job? department|dept|team|title|level|office|role $
    - what is my employee|staff id|number
    - what is my start|hire date
    - what is my tenure|visa|employment status|type|class? $
    - what|which department|dept|team|office|level am i
    - when did i start|join
    - when was i hired
    - how long have i been|worked here|with|at|for|employed
    - am i a|an? contractor|employee
    - am i full|part time
    - my profile|record|details $
  who_holds:
    - who is|are the|our ... of
    - who is|are the|our
    - who heads|leads|runs|manages
    - who works|is in|on
    - find|search|lookup
    - anyone|someone|people|employees called|named

  # Actions
  submit:
    - ^ please|pls|ok|okay|great|yes|then|now|so|just? please? book|submit|request|schedule|file|log|reserve
    - can|could|would|will you please? book|submit|request|schedule|file|log|put|enter
    - please|pls book|submit|request|schedule|file|log|enter
    - put me? in|down
    - you get ... booked
    - ^ please? lock|pencil me|it? in
    - ^ please? add|enter|record <leave>
    - put it|that|them|this in|into|through the? system?
    - go ahead and book|submit|request|put
    - put|send ... in|through $
    - go ahead
    - id|would like to formally|officially? book|submit|request|apply
    - ^ please? apply for
    - want|need to book|submit|request
    - book|submit it|that|them|those|me
    - lets book|submit|do
    - make|create|raise|submit|file a ... request
  not_yet: [has|have|s|she|he|already put in, be approved, not|dont asking|want|trying|ready to book|submit|request, request from|by, good|ok|okay|safe|fine to approve, dont|not book|submit|request|cancel, without booking|submitting, just|only checking|asking]
  request_status: [my ... request|requests ... approved|declined|pending|rejected|through, status of ... request|requests]
  cancel: [cancel|withdraw|unbook|retract|rescind, call ... off, delete|remove|scrap my ... request|pto|vacation|booking]
  approve: [^ yes to ... request, ^ please|pls|ok|yes|just? approve|accept, ^ please|pls? sign off on?, can|could|would you please? approve, and|please|to approve]
  decline: [^ please|pls|ok|no|just? decline|reject|deny, can|could|would you please? decline|reject|deny, and|please|to decline|reject|deny, turn ... down, ^ please? dont approve]
  approvals:
    - pending|waiting|awaiting|outstanding|open ... approval|approvals|decision
    - requests|anything|what ... to approve|decide
    - requests|anything|what ... to sign off on?
    - my|any|pending approvals
    - my queue
    - waiting|awaiting for|on? me
    - team|teams|reports s? pending ... requests
    - pending ... requests from|for|on|in my team|reports
  open_ticket:
    - open|raise|create|file|log|submit|make|start|send|put|need|want in|up|me? a|an new? hr|support|payroll? ticket|case
    - open|raise|create|file|log|submit hr? ticket
    - escalate|forward|pass|send|raise|flag ... to|with hr
    - ^ please|pls? ask|tell|contact hr
    - can|could you ask|tell|contact hr
    - ^ new? ticket for|about|to|please
    - let hr know
    - log|raise|flag|escalate that|this|it $
    - need|want|get a? human|person|someone|somebody in|from|at hr to?
    - need|want|get hr to
    - speak|talk to|with a? real|actual? human|person
  declines_the_offer: [dont|not|no need? to? open|raise|create|file|draft|write|send]
  tickets: [my ... tickets|ticket, tickets|ticket ... i, status of ... ticket, list|show|any|open tickets]
  draft:
    - draft|write|compose|prepare|send|word me|up? a|an|the? ... <mail>
    - ^ please|pls? email|message my|hr|her|him
    - ^ please|pls? email|message ... saying|asking|about|that
    - ^ please|pls? email|message ... to say|ask|tell|let
    - can|could you email|message
    - you|please|pls write to
    - ^ write to
    - draft|write|compose something
    - you draft
  to_manager: [to|for|email|message <their> <boss>]
  to_hr: [to|email|message hr]

  # Small talk
  greeting: [hi|hello|hey|hiya|howdy|greetings|yo, good morning|afternoon|evening, how are you]
  thanks: [thanks|thank|thx|ty|cheers|bye|goodbye|great|perfect|awesome|cool, got it]
  help:
    - what ... can|do you do|answer|help|know
    - how can you help
    - what can|should i ask
    - who|what are you
    - ^ help me|please? $
    - can you help me? $
    - how do|does you|this work $
  agree: [^ yes|yeah|yep|sure|ok|okay|confirm|confirmed|y please? do? it? $, ^ please do $, ^ yes? go ahead $, ^ do it $]
  disagree: [^ no|nope|nah thanks? $, ^ never mind $, ^ nevermind $]

# A cue does not count as part of a longer one of these: "if that works" is no work, and "sign off" no time off.
not_inside:
  obligation: [still_to_take]
  working: [permission, start_date]
  time_off: [approve, approvals]
  permission: [the_month_may]

# Words that carry no topic and narrow nothing.
chatter: >-
  mr mrs ms dr couldnt wouldnt a about actually after alright mo sometime someday somehow basically btw honestly lol ta fyi wait whatll altogether something
  again ah all already also am an and any anything anyway are around as ask at back be because been
  before being between bit both but by can cant could couple curious current currently dear did didnt do does doesnt doing
  dont during each either else even ever exactly few for from get gets getting give go goes going got guess had has have
  having he hello her here hey hi him his hm hmm how however i id if ill im in into is isnt it its ive just kind kindly know
  let lets like look many maybe me mean might mine moment more much must my myself need needs next no not now of oh ok okay
  on once one only onto or our ours out over overall please pls plz possibly pull question quick quickly rather re really
  remind right s say says see she should show since so some soon sorry sort still such sure tell than thank thanks that the
  their them then there these they thing things think this those though through thru thx till time to today too u um until
  up upon us very want wanted was way we well were what whatever when where whether which while who whom whose why will
  with wondering would yeah yes yet you your
