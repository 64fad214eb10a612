# The English that the answer check knows. None of it is about any one company.

# Words that state nothing by themselves: a model may add them freely.
plain: >-
  a able about according across actually add additional after afterwards again against ago ahead all almost along already also
  although altogether am among amount an and another answer any anyone anything apply approximately are around as ask asked at
  available away back based basically be became because become been before being below beyond both bring brings brought but by
  came can case cases certain check checked come comes company could count counted currently data detail details did do does
  doing done down due during each early either else end ended enough entire equal equals equivalent even every everyone
  exact exactly example far few figure find first follow following for found from full further gave general generally get gets give given
  gives go goes going gone good got great had happen has have having he help her here hers him his hold holds how however i if
  in include included including indeed information inside instead into is it its itself just keep kept kind know last later latest
  least less let like likely listed little long look lot made main make makes many matter may me mean means meant might mind
  moment more most much must my nearly need needed needs neither never new next no nobody none nor normal normally not note
  nothing now number of off often ok okay on once one only onto or other others otherwise our out over overall own part particular
  per period place plan planned planning please plus point policy possible present put puts question quite rather reach reached
  really reason record records regarding remember rest result results right roughly rule rules run runs said same say says
  section clause see set sets several she short should show showing shown shows simply since sit sits so some someone something soon sorry specific stand
  stands state stated states still stood such sure take taken takes taking tell than that the their theirs them then there
  therefore these they thing things this those though three through thus time to today together too took total toward towards
  two under unfortunately unless until up upon us usually versus very want wanted wants was way we well went were what whatever when
  whenever where whereas whether which while who whole whose why will with within without word words worth would yes yet you your yours
  yourself days day week weeks month months year years hour hours percent dollars nights higher lower highest lowest above larger
  smaller largest smallest biggest compared followed source news simple sadly afraid handbook
  longer half hundred thousand dozen fortnight quarter

# The plain words that do not even tell one figure from another.
grammar: >-
  a about am an and any are around as at be been but by can could day days did do does for from get gets had has have he her his hour
  hours i if in is it its may month months more must not of on only or our per percent she so than that the their there these they
  this those to up was we week weeks were which will with would year years you your

# Each line is one meaning.
alike:
  - pto vacation holiday leave
  - employee staff worker people person colleague headcount workforce employ
  - left remain remaining balance unused spare leftover available
  - used spent already earlier previous prior
  - limit cap maximum max ceiling allowance budget capped quota
  - trip stay visit stint
  - abroad overseas international foreign
  - carry roll carryover rollover
  - notice advance beforehand warning
  - manager boss supervisor
  - earn accrue accrual build entitled entitlement receive
  - eligible qualify qualifies eligibility ineligible
  - allowed allow permitted permit fine acceptable
  - approve approval signoff waive waiver exception sign
  - require requirement mandatory compulsory necessary
  - forfeit lose lost lapse expire
  - reimburse reimbursement claim expense refund repay
  - request submit book booking application
  - attrition turnover churn
  - exit leaver departure quit resign resignation
  - hire joiner start begin join hiring
  - service tenure seniority
  - pay paid payment payout
  - exceed excess break breach violate fail
  - meet met satisfy pass fit comply
  - deduct subtract cost charge use
  - report notify inform contact write email
  - laptop computer device
  - hotel lodging accommodation
  - meal food dinner lunch
  - relative family
  - death die died bereavement funeral
  - sick ill illness unwell
  - shorter shorten cut reduce trim
  - cancel withdraw
  - yearly annual annually
  - stolen theft
  - average mean typical

# Words that change what a sentence promises, or whom it is about: each must be in the source, or in the question.
weighty: >-
  unlimited unpaid automatically automatic guaranteed cash bonus free double triple fired dismissed terminated illegal legal law
  taxable manager director ceo president hr payroll contractor intern optional password salary visa retroactive forever

# Words that turn a statement round.
negative: >-
  not no never cannot nobody none nothing neither without ineligible excluded prohibited forbidden banned barred exempt unable
  insufficient denied rejected refused impossible lacks lack unaffected optional

# What a reply with no tool behind it may talk about.
small_talk: >-
  hello hi hey thanks thank welcome glad happy assist assistant question questions hr desk policies clarify mean date dates country
  name morning afternoon evening bye goodbye day nice pleasure anytime feel free hope helps specify provide understand topic topics

units:
  minute: minutes? mins?
  hour: hours? hrs? h
  day: days? workdays? weekdays?
  night: nights?
  week: weeks? wks?
  fortnight: fortnights?
  month: months?
  year: years? yrs?
  percent: "% percent per.cent pct"
  point: points? pp
  times: times x
  USD: dollars? usd bucks
  EUR: euros? eur
  GBP: pounds? gbp
  people: people persons? employees? staff leavers? exits? hires? reports?
