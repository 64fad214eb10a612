# What a question can ask for. `asked` marks the question and `given` a sentence that supplies it: regular expressions,
# without case. A passage that lacks a kind with a `name` is never claimed as the answer, and the reply uses that name.
# The other kinds can be supplied in too many ways for that, and only count for or against.
version: 1

parts:
  count: '(?:\d[\d,.]*|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty|sixty|ninety|half)'
  span: '(?:minutes?|hours?|shifts?|days?|weeks?|fortnights?|months?|years?|quarters?|periods?|workdays?)'
  sum: '[$£€₹¥]\s?\d|\d\s?(?:dollars|pounds|euros|cents|pence|rupees|p\b)|\b(?:usd|gbp|eur|inr|rs|rwf|aud|cad)\b'
  share: '%|\b(?:percent|per cent|half|third|quarter|fifth|double|twice)\b|\b[\d.]+ ?(?:times|x)\b|\b(?:one|two|three) times\b'
  free: '\b(?:free|no (?:cost|charge|fee)|without charge|in full|full (?:base )?(?:pay|salary)|whole)\b'
  what: '\b(?:what.?s|what (?:is|are)|how (?:much|big|high) (?:is|are))\b'

wants:
  money:
    name: an amount
    asked: '\bhow much (money|extra|can (i|we) (spend|claim|expense)|(\w+ ){1,5}(costs?|charge|contribute))\b|\bhow much (is|are)\b(?!.*\b(leave|pto|vacation|notice|holiday|time)\b)|\bhow many (dollars|pounds|euros)\b|\b(what amount|dollar (limit|amount)|(max|maximum|highest) (price|cost)|in (dollars|cents|pounds))\b|{what}( [\w-]+){0,4} (cost|price|budget|stipend|salary|fee|fine|co-?pay|deductible|per diem)\b(?! (polic|process|review|rule))'
    given: '{sum}|{share}|{free}|\b{count}\W{1,2}(\w+ )?{span}\W{1,2}(of )?(\w+ )?(pay|salary)\b'
  share:
    name: a percentage
    asked: '\b(percent|percentage|fraction|proportion)\b|\bwhat (%|share)'
    given: '{share}|{free}'
  quantity:
    name: an amount
    asked: '\bhow much\b(?! (notice|warning|heads.up|detail|info))'
    given: '{sum}|{share}|{free}|\b({count}|an?)\W{1,3}([\w-]+\W{1,2}){0,2}{span}\b|\b(unlimited|no (cap|limit|maximum))\b|: \d|\b(mileage|standard|federal|irs|approved) (\w+ )?rate\b'
  amount:
    asked: '\bhow (much|big|large|high)\b|\b(amount|cap|limit|max(imum)?|min(imum)?|rate|allowance|budget|threshold|cost|price|stipend)\b'
    given: '{sum}|{share}|\b{count}\W{1,3}(\w+ ){0,2}(hour|day|week|month|person|people|\w{3,}s)\b|: \d'
  count:
    name: a number
    asked: '\bhow many\b(?! (\w+ ){0,2}{span})'
    given: '\b{count}\b|\b(once|twice|unlimited|no (cap|limit|maximum))\b|^.*:$'
  duration:
    name: a length of time
    asked: '\bhow (long|soon|early|far (ahead|in advance)|quickly|fast|much (notice|warning|heads.up))\b(?!.*\b(password|been around)\b)|\bhow many (\w+ ){0,2}{span}\b|\b(notice period)\b'
    given: '\b({count}|an?|first|every|each|next|same|last|following|\d+(st|nd|rd|th))\W{1,3}([\w-]+\W{1,2}){0,2}{span}\b|\b(daily|weekly|monthly|quarterly|annually|immediately|at once|straight away|as soon as|as long as|unlimited|no (limit|deadline))\b|\b{span}\b[^:;]{0,20}: \d|\d(:\d\d| ?[ap]\.?m)\b'
  milestone:
    name: a number of years
    asked: '\b(at|hits?|reach(es)?|(?<!here )(?<!company )for) {count} (years|yrs)\b[\w ]{0,14}\W*$'
    given: '\b{count}(th)?\W{1,3}([\w-]+\W{1,2}){0,2}(years|year of|anniversary)\b|\byears of (\w+ )?(service|employment)\b|\b(tenure|length of service)\b'
  frequency:
    asked: '\bhow (often|frequently)\b'
    given: '\b(daily|(bi-?)?weekly|monthly|quarterly|annual(ly)?|yearly|once|twice|every|each|per {span}|an? {span})\b'
  clock:
    name: a time of day
    asked: '\bwhat (time|hour)\b(?! (off|zone|of year))'
    given: '\d[:.]\d\d\b|\d ?[ap]\.?m\b|\b(noon|midday|midnight|o.clock|at {count})\b'
  day:
    name: a day or date
    asked: '\b(what|which) (dates?|months?)\b'
    given: '\b(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|ember|ober)?\b(?<!(?-i:may))|\b(mon|tues|wednes|thurs|fri|satur|sun)day|\d(st|nd|rd|th)\b|\b(first|last) (\w+ )?(day|of)\b|\d[/-]\d'
  date:
    asked: '(^|[,.?] ?)when|\bwhen (is|are|do|does|can|will|should)\b|\b(what|which) days?\b|\b(deadline|by when|cut-?off)\b'
    given: '\b(january|february|march|april|june|july|august|september|october|november|december|(mon|tues|wednes|thurs|fri)day)\b|\d(st|nd|rd|th|:\d\d| ?[ap]\.?m)\b|\b(within|after|before|every|first|last|next|end of)\W{1,2}(\w+\W{1,2}){0,3}{span}\b'
  age:
    name: an age
    asked: '\b(what|which) age\b|{what}( [\w-]+){1,3} age\b'
    given: '\b\d\d\b(?! ?(%|{span}\b(?! old| of age)))|\b(eighteen|twenty|sixty)\b'
  person:
    asked: '(^|[,.?] ?)who(m|.?s)?\b(?! (is |are )?(eligible|entitled|covered|gets|qualifies|counts|pays))'
    given: '@|\b(contact|manager|supervisor|director|head of|officer|partner|team|founder|hr|human resources|e-?mail|hotline|coordinator|principal|president|committee|board|department)\b'
  name:
    name: a name
    asked: '\b(which|what) (\w+ )?(company|provider|firm|vendor|carrier|brand|insurer|bank|airline|app|software)\b(?! (holiday|polic|benefit|car|card|propert|equipment|value|event|perk|can|am))|\bwho(.?s| is| are)? (our|the) (\w+ ){0,3}(provider|carrier|insurer|vendor|administrator)\b|\bwho (provides|administers)\b|\bwho(.?s| is) (our|the) .* (with|through)\W*$'
    given: '\b(by|through|with|via|from|in|is|use|on) (the )?(?-i:(?!HR|PTO|I\b|People|Human|January|United)[A-Z0-9][A-Za-z]+)|\w\.(com|org|io|gov|co)\b'
  number:
    name: that number
    asked: '\b(what|whats)\b.*\b((phone|telephone|fax|policy|group|account|hotline) number|(alarm|door|access|entry|discount) code|pin|extension)\b'
    given: '\d{3}'
  place:
    asked: '(^|[,.?] ?)where\b'
    given: '\b(in|at|on|through|via|to|from|under|beside|outside) (the|our|your|an?|(?-i:[A-Z]))|@|\bwww\.|https?:'
