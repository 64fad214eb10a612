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
  through throughout together toward towards true typical typically understand unless via

# A full stop after one of these does not end a sentence.
abbreviations: e.g i.e vs mr mrs ms dr st no inc ltd co approx sec dept jan feb aug sept oct nov dec

# Requests that no handbook can meet, though it may share their words. Regular expressions, without case.
outside:
  forecast: '\b(what.?s|what is|how.?s|how is) the (weather|forecast)( (like|doing|in|for|today|tomorrow|this|going|outside)\b|\W*$)|^\W*(weather (forecast|today|tomorrow|in)|(will it|is it going to) (rain|snow))\b'
  markets: '\b(share|stock|bitcoin|gold|oil) price (today|now|right now)\b|\b(bitcoin|gold|oil) price\b|\b(stock market|trading at)\W*$|\bshould i (buy|sell|invest in) (\w+ )?(shares|stocks?|bitcoin|crypto)\b'
  news: '^\W*(what.?s |what is |any )?(the |in the )?(latest |today.?s )?(news|headlines)( today)?\W*$|\bwho (won|is winning) the\b|\bwhat time is it\b|\bthe capital of\b'
  writing: '^\W*(please |can you |could you )?(write|tell|give|sing) (me |us )?an? (\w+ ){0,2}(joke|poem|song|story|haiku|script|function|riddle)\b|^\W*translate\b'
  leisure: '\brecipe for\b|\bwhat should i (have|eat|cook|watch)( for| tonight|\W*$)|\b(recommend an?|best|good) (\w+ )?(movie|film|restaurant|pub|bar)s?\b'
