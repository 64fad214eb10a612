# What search knows about English. Lists are words with spaces between them.
version: 1

# Skipped inside a thesaurus wording, so that "bring my dog" is "bring dog".
little: a an the my our your his her their its some s

# Searched for, but so general that they count for little even in a handbook that seldom uses them.
weak: >-
  able above across along always amount another ask away back bad barely basically below best better big bit bring
  call came case check come company couple day deal different early easy employee end enough every everyone extra far
  feel few find fine first found free friend full good guess guy half hand happy hard head hear heard help high hit
  hold home hope idea inside instead job keep last late later least left less let life little live lot low made make
  mean middle mind month more most move near never new next nice normal normally number offer often old open own part
  past people per person pick place plan point pretty probably problem provide put quite rather ready real right run
  same see seem set short show side since small soon spend start stay stop take talk tell time today tomorrow tonight
  top total try turn type until use usual usually wait week whole without word work worth wrong year yesterday
  actual against ahead almost alright among anywhere apparently available behind between beyond certain definitely
  detail down entitled entitlement expect general generally honestly info lately literally obviously particular perhaps
  plus quickly receive recently roughly similar simply somewhere sometimes sorry specific staff standard technically
  through throughout together toward towards typical typically understand unless via

# A full stop after one of these does not end a sentence.
abbreviations: e.g i.e vs mr mrs ms dr st no inc ltd co approx sec dept jan feb aug sept oct nov dec

# Requests that no handbook can meet, though it may share their words. Regular expressions, without case.
outside:
  forecast: '\b(what.?s|what is|how.?s|how is) the (weather|forecast)( (like|doing|in|for|today|tomorrow|this|going|outside)\b|\W*$)|^\W*(weather (forecast|today|tomorrow|in)|(will it|is it going to) (rain|snow))\b'
  markets: '\b(share|stock|bitcoin|gold|oil) price (today|now|right now)\b|\b(bitcoin|gold|oil) price\b|\b(stock market|trading at)\W*$|\bshould i (buy|sell|invest in) (\w+ )?(shares|stocks?|bitcoin|crypto)\b'
  news: '^\W*(what.?s |what is |any )?(the |in the )?(latest |today.?s )?(news|headlines)( today)?\W*$|\bwho (won|is winning) the\b|\bwhat time is it\b|\bthe capital of\b'
  writing: '^\W*(please |can you |could you )?(write|tell|give|sing) (me |us )?an? (\w+ ){0,2}(joke|poem|song|story|haiku|script|function|riddle)\b|^\W*translate\b'
  leisure: '\brecipe for\b|\bwhat should i (have|eat|cook|watch)( for| tonight|\W*$)|\b(recommend an?|best|good) (\w+ )?(movie|film|restaurant|pub|bar)s?\b'

# What a question asks for, and what a sentence that supplies it looks like. Regular expressions, without case.
wants:
  money:
    asked: '\bhow much (is|are|does|money|can (i|we) (spend|claim|expense))\b|\b(how many (dollars|pounds)|cost|price|budget|stipend|what amount)\b'
    given: '[$£€]\s?\d|\d\s?(%|percent|dollars|pounds|euros|cents|p\b)|\b(usd|gbp|eur)\b'
  share:
    asked: '\b(percent|percentage|fraction|proportion)\b'
    given: '%|\b(percent|per cent|half|third|quarter|fifth)\b'
  amount:
    asked: '\bhow (much|many|big|large|high)\b|\b(amount|cap|limit|max(imum)?|min(imum)?|rate|percent(age)?|allowance|budget|threshold)\b'
    given: '[$£€]\s?\d|\d\s?(%|percent)|\b(\d[\d,.]*|one|two|three|four|five|six|seven|eight|nine|ten|twelve|half)[- ](\w+ ){0,2}(hour|day|week|month|person|people|\w{3,}s)\b|: \d'
  duration:
    asked: '\bhow (long|soon|early|far|quickly|fast|often|much notice)\b|\bhow many (\w+ )?(hours|days|weeks|months|years)\b|\b(deadline|notice period|by when)\b'
    given: '\b(\d[\d,.]*|a|one|two|three|four|five|six|seven|eight|nine|ten|twelve|thirty|every|each)\)?[- ](\w+ ){0,2}(minutes?|hours?|days?|weeks?|months?|years?|quarters?)\b|\b(daily|weekly|monthly|quarterly|annually|immediately|twice)\b|\b(days|weeks|hours)\b[^:;]{0,20}: \d'
  date:
    asked: '(^|[,.?] ?)when|\bwhen (is|are|do|does|can|will|should)\b|\b(what|which) (time|days?|dates?|months?)\b'
    given: '\b(january|february|march|april|june|july|august|september|october|november|december|(mon|tues|wednes|thurs|fri)day)\b|\d(st|nd|rd|th|:\d\d| ?[ap]\.?m)\b|\b(within|after|before|every) (\w+ ){1,3}(hours?|days?|weeks?|months?|years?)\b'
  person:
    asked: '(^|[,.?] ?)who(m|.?s)?\b(?! (is |are )?(eligible|entitled|covered|gets|qualifies|counts))'
    given: '@|\b(contact|manager|supervisor|director|head of|officer|partner|team|founder|hr|human resources|e-?mail|hotline)\b'
  name:
    asked: '\b(which|what) (\w+ )?(company|provider|firm|vendor|carrier|brand|insurer|bank|airline|app|tool|software)\b(?! (holiday|polic|benefit|car|card|propert|equipment|value|event|perk))|\bwho(.?s| is| are)? (our|the) (\w+ ){0,3}(provider|carrier|insurer|vendor|administrator)\b|\bwho (provides|runs|administers)\b'
    given: '[a-z,:] (?-i:(?!HR|PTO|I\b|People|Human)[A-Z][A-Za-z]+)|\w\.(com|org|io|gov|co)\b'
  number:
    asked: '\b(what|whats)\b.*\b((phone|telephone|fax|policy|group|account|hotline) number|(alarm|door|access|entry|discount) code|pin|extension)\W*$'
    given: '\d{3}'
