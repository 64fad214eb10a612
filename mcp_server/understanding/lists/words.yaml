# The vocabulary of lists. It fills the slots of a question that the classifier has read as one for a list; which list
# is learnt from the `subjects` of intents/people_list.yaml. The notation is in mentions/phrases.py.

# Subjects that are not simply a fact of the tool.
subjects:
  present: {fact: away, negate: true}
  overdrawn: {fact: balance, less_than: 0}
  abroad_used_up: {fact: days_abroad_left, negate: true}

parts:
  bunch:
    - team|teams|org|organisation|organization|group|tree|reports|report|reportees|directs|subordinates|collaborators
    - department|dept|area|division|unit|line|side|pod|squad|crew|shop|lot|bunch|gang|mob|troops
    - people|staff|employees|folks|guys|peeps|colleagues|teammates|coworkers|managers|engineers|hires|starters

# Cues that stand for a condition. One that the list does not take is a spare word.
conditions: [pending, approved, long leave, remote, hybrid, work abroad, visa_class, dismissed, resigned, absent, loses]

cues:
  mine:
    - my ... <bunch>
    - our team|teams|group|crew|squad
    - under|below|beneath me
    - report|reports|reporting ... to|into me
    - i manage|lead|supervise
    - of mine|us
    - teammate|teammates
  my_office: [my own? office|location|site]
  direct: [direct|immediate report|reports|team|reportees, directs, directly, report|reports|reporting straight? to, right|straight|immediately under|below]
  indirect: [indirect|indirectly|skip]
  a_team: [s ... <bunch>, s $, manages|leads|supervises|manage|lead|supervise, look|looks after]  # after a name
  leader: [under|below|beneath, report|reports|reporting|roll|rolls up? directly? to|into, <bunch> of|for, managed|led by, work|works for]
  their_team: [his|her ... <bunch>, under him|her]
  company: [companywide, company|firm wide, whole|entire|across|in the? company|business|firm, all offices|departments|teams, everywhere]
  those: [of|among|from those|them|these, those who|that|with|in|two|three|four|N, which one|ones, their|they|them]
  that_team: [on|in that|this team|group, in there]
  then: [then, that|those|same day|days|week|month|dates|time|period]
  asks: [who|whos|whose|which|anyone|anybody|list|show|names]
  negation:
    - not|no|never|none|nothing|zero|without|ineligible|unable|excluded|barred
    - yet to
    - isnt|arent|wasnt|werent|hasnt|havent|hadnt|doesnt|dont|didnt|wont|wouldnt|cant|cannot|couldnt
    - too new|junior|recent|green to|for
    - run|ran out
    - used up|all
  unless: [if|unless]
  loses: [lose|losing|forfeit|forfeiting|risk]
  limit: [limit|cap|maximum|rule]
  theirs: [their]
  excluding: [not|non|isnt|arent|doesnt|dont|outside|except|excluding|exclude|without|minus, other than, apart from, leave out]
  more_than: [more|greater|longer|higher|bigger|older than, over|above|exceeding|exceeds|beyond, in excess of]
  less_than: [less|fewer|shorter|lower|smaller|younger than, under|below, short|shy of, their|the first]
  a_time: [week|weeks|month|months|quarter|year|spring|summer|autumn|fall|winter]  # if no period was read from it
  than: [than]
  at_least: [at least, minimum|min of?, no less|fewer than]
  at_most: [at most, up to, maximum|max of?, no more than]
  exactly: [exactly|only|just]
  between: [between]
  or_more: [or|and more|over|above|longer|up, plus]
  or_less: [or|and less|fewer|under|below]
  highest: [most|highest|biggest|largest|longest|greatest|top|widest|closest|nearest|descending, high|highest|most to low|lowest|least]
  lowest: [least|lowest|smallest|shortest|fewest|bottom|narrowest|ascending, low|lowest|least to high|highest|most]
  newest: [newest|latest, most recent|recently, last N|person|people|one|two|three|four|five|ten|hire|hires]
  oldest: [oldest|earliest]
  much: [a lot, lots|loads|plenty|pile|piles|large|big|high|huge|hoarding|hoarders|near|nearing|approaching, too much|many, close to]
  little: [low|little|hardly|barely|short, very|too few, nearly|almost run? out|no|none, running out, not much|enough]
  ranked: [rank|ranked|ranking|sort|sorted|order|ordered, highest|lowest|most|least|longest|newest|oldest first]
  absent: [off|out|away|gone|leave|holiday|holidays|vacation|vacations|pto|absent|absence|absences|ooo|booked]
  present: [available|working|present|around|here, at work, on duty, be|is|are|s in $, in on|today|tomorrow|next|this|over|between]
  ahead: [booked|upcoming|planned|plans|scheduled|calendar|schedule|soon|when|pending|approved|requested|rota, coming up, going on]
  past: [was|were|did|didnt|took|taken|had|worked|went|joined|started|hired|left|ago|been|came|reached]
  future: [will|wont|upcoming|soon|starting|joining|leaving|due|starts|joins|notice, going|about to, coming up]
  now: [now|currently|presently|rn|atm, at the moment|minute]
  pending: [pending|unapproved, awaiting|waiting for? approval]
  approved: [approved]
  long leave: [long|extended term? leave|absence, leave of absence, loa]
  remote: [remote|remotely|wfh, from home]
  hybrid: [hybrid]
  work abroad: [abroad|overseas|internationally|workation, another|other|foreign country|countries]
  managers: [people? managers|leads|supervisors]
  full-time: [full time|timer|timers, fulltime]
  part-time: [part|half time|timer|timers, parttime]
  contractor: [contractor|contractors|freelancer|freelancers]
  intern: [intern|interns]
  newcomers: [new|recent hires|starters|joiners|employees|people|staff, newbies|newcomers]
  visa_class: [h|l|o|e|j|f 1|1b|2|3, h1b|l1|tn|o1]
  dismissed: [fired|dismissed|sacked|involuntary|involuntarily|redundant, let go, laid off]
  resigned: [resigned|quit|retired|voluntary|voluntarily]
  closed: [closed|resolved|solved|finished]
  in_progress: [in progress, being worked|handled]
  any: [ever, open and|or closed, every ticket, all the? tickets]
