examples: |
  Can I go to Italy from October 12 to 23?
  spain nov 2-13?
  I'm thinking of heading to Mexico for two weeks in December.
  would it be ok if i was in canada next week
  My cousin's getting married {on 14 November} and I'd like to be in India from the 9th to the 20th. Is that possible?
  trip to portugal 5-9 oct, allowed?
  Found dirt cheap flights to Thailand, Jan 11 to 29. Can I?
  am i ok to travel to brazil over christmas
  hoping to visit my parents in poland for 10 days from oct 19
  Any problem with me being in France the last week of September?
  i want go to my country Vietnam 1 to 19 february is possible
  Off to Bali 16-27 Nov, all good?
  {Priya said} to check here before I fly to Greece Oct 5-16
  can i spend november in argentina
  going to {Austria, no wait,} Switzerland dec 7-11, does that work
  Kindly advise if I can travel to Singapore from 26th to 30th October.
  My girlfriend lives in Berlin and I haven't seen her in ages, could I go over for a week from the 21st?
  cna i go to japn in march for 2 weeks
  What would I need in order to be in Australia from Dec 14 to Jan 8?
  Hi! Is a fortnight in Croatia in early October on the cards for me? Thanks
  london thursday to monday
  I'll be out of the country Nov 16-20.
  could i pop over to amsterdam on the 24th and 25th
  {I was in Spain in May}, can I do Morocco October 19-23 too?
  We're planning to stay with the in-laws in Turkey between 21 December and 1 January, will that be an issue
  is it feasible for me to get away to iceland for 5 days next month
  Before I buy tickets: Peru, Nov 9 through 18, yes or no?
  need to fly home to the philippines sept 21 - oct 2
  Mates are going to New Zealand for three weeks in Feb and I'm keen to join
  can i go abroad oct 12-16
  Is there anything stopping me from travelling to China on 2 November for 12 days?
  thinking costa rica thanksgiving week
  I've been invited to stay at a friend's place in Sweden from the 5th to the 14th of October, can I say yes?
  would a week in egypt starting nov 30 be alright
  {not Lisbon,} Madrid, 19 to 23 October. can I go
  I'd like to be overseas for the first half of January
  check south korea oct 26 to nov 6 for me
  Can Maya go to Mexico December 14-23?
  jonas is off to germany oct 5-16, is that ok
  She wants to be in Italy for the whole of November. Possible?
  can he travel to brazil next week
  Tomas told me {on Friday} he's planning Portugal from 2 to 13 Nov. Any issue?
  owen korea dec 1-18
  Is Sofia OK to spend ten days in Argentina in October?
  [One of my team](other) is heading to Japan Nov 9-20, is that allowed?
  Would it be a problem for Marcus Doyle to be in Scotland from the 21st to the 25th?
  priya has asked about visiting india for 3 weeks in january
  {Maya mentioned} Jonas is flying to Canada Oct 13-16. Can he?
  He's already bought tickets to Colombia for 7-18 December, didn't give me any more detail. Is it fine?
  could she go overseas the week of oct 19
  Please check Rodriguez's Chile trip, 16 to 27 November.
  silva wants to see family in brazil over new year, can he go
  what about a trip to norway from 8 to 12 march for me
  Do I get to go to Dubai 28 Sept - 2 Oct?
  is weber clear for two weeks in south africa from feb 1
counter_examples:
  work_abroad: |
    can i go to italy oct 12-23 and work from there
    Heading to Mexico with my laptop Dec 1-11, I'll be online as usual. OK?
    Maya wants to be in Spain in November, working
  time_off: |
    can i go on vacation oct 12-23, we're off {to Italy}
    Could I take leave 2-13 Nov for a trip {to Japan}?
    can jonas have dec 7-11 off to visit {Germany}
    can i be away next friday
  policy: |
    how do i book a business trip
    Do I need approval for international business travel?
    can we fly business class to japan
  expense: |
    flight to London was $900, can I claim it
  off_topic: |
    what should i see in japan in november
    cheap flights to spain oct 5
  follow_up: |
    and Greece?
