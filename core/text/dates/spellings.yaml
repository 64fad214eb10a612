# Regular expressions on lower-case text. Each matches whole words.

# What the date patterns expect, and what people type for it.
rewritten:
  today: 'this (?:morning|afternoon|arvo|evening)|tonight|tonite|2day(?! )|now(?= (?:until|till?|through|thru) )'
  tomorrow: 'tomm?orr?ow|tmrw?|tmw|tomoz?|tomm?orr?o|2morr?ow?'
  yesterday: 'last night|yday'
  next: 'nxt'
  last: 'this past'
  week: 'wk'
  weeks: 'wks'
  months: 'mths|mos'
  2 weeks: '(?:a|one) fortnight'
  week of: 'w/[cbe]|wc(?= \d)|(?:week|wk) (?:starting|beginning|commencing|ending)'
  end of this week: 'end of (?:the )?week|eow'
  to: 'all the way (?:to|through|until)'

# These only look like dates.
no_dates:
  fraction: '1/2 (?:a )?day|24/7|50/50|[1-4]/[2-5](?= (?:time|fte|of|pay)\b)|\d\d?/\d\d?(?= (?:split|rating|score|stars)\b)'
  score: '(?:scored?|rated|rating of) \d\d?/(?:5|10)'
  office_hours: '(?<=day )[89]-[56](?! ?(?:of )?(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec))'
  rank: '(?:my|his|her|our|their|your|an?) \d+(?:st|nd|rd|th)(?! week| (?:of )?(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec))'
  ranked: '\d+(?:st|nd|rd|th)(?= (?:year|time|month|child|baby|floor|anniversary|birthday|quarter|percentile|round|interview|party|class)\b)'
  rate: '(?:hours|hrs|days|weeks|times|many|much) (?:\w+ ){0,3}in an? (?:day|week|month|year)'
  verb: '(?:i|we|he|she|they|have|has|was) (?:sat|wed|may)(?! \d+(?:st|nd|rd|th)| to (?:thu|fri))'
  sunshine: 'the sun|sun(?= (?:cream|screen|holiday)\b)'
  name: '(?:ask|tell|email|manager|boss|colleague) (?:jan|april|may|june)(?! ?\d)|(?:jan|april|may|june) (?:said|says|told|asked|wants)'
