between: [time_off, work_abroad]
needs: [countries]
after: {work_abroad: work_abroad, days_abroad: work_abroad}
instead: time_off
beyond:
  work_abroad: [work|working|wfh|remotely]
  time_off: [off|away|holiday|vacation|pto|leave]

examples: |
  could she do Italy Oct 12 to Oct 30?
  would Spain Nov 2 to Nov 20 be OK for him?
  can he manage Portugal from 7 to 18 December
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
  My grandmother turns 90 {on November 12} and the whole family will be there. Can I go to Portugal from November 9 to 20?
  Can I go to Spain for two weeks in October?
  My partner has been sent on an assignment {for three months} and I'd like to join him for a bit. Could I be in Singapore from October 19 to 30?
  I'm planning a trip to Canada from December 7 to 11. Is that OK?
  I haven't seen my parents in {two years} and flights have finally come down to {$700}. Can I travel to India December 1-22?
  ok then can I go to Italy the week after?
  An old friend has a spare room in Berlin and keeps inviting me. Would it be alright if I went from 12 to 16 October?
  Is it okay if I'm in Mexico from November 2 to November 13?
  Tomas told me {yesterday} that his sister is having a baby. He wants to go to Brazil for three weeks from January 4. Is that allowed?
  I want to visit Japan in March for 10 days, can I?
  my dad isnt doing well and id like to be closer to him for a while. can i go to poland from sept 28 to oct 16
  Can Maya travel to Colombia next month for a week?
  We've been invited to a wedding {on the 24th} and thought we'd stay on a while. Can I be in Greece October 21 to 30?
  and could she go to France on those dates?
  My wife's family always spends the holidays together and it's our turn to travel. We'd be in the Philippines from December 14 to January 8. Any problem?
  Would I be allowed to spend a month in Thailand starting January 11?
  I need to renew my passport in person and sort out some papers. Is it possible to go to Turkey from 5 to 14 October?
  i'm going to england oct 26-30, is that fine
  {Sofia} went {last year} and hasn't stopped talking about it. I'd love to go to Iceland November 16-20. Can I?
  Am I able to travel to Germany next week?
  My brother has just moved to Australia and wants me to come out. I'm looking at February 1 to 19. Would that be possible?
  Jonas wants to go to Austria from December 21 to 31. Can he?
  There is some property matter at my native place which needs my presence. May I go to India from 2nd to 20th November?
  what if I went to Ireland for just one week in November, would that be ok?
  Our lease ends {on October 31} and the new place isn't ready, so we thought we'd stay with family in Canada November 1 to 14. Is that allowed?
  I'd like to go to Costa Rica for a week from January 18.
  Owen's girlfriend is studying in Korea and he asked me about going over from October 12 to 23. Is that something he can do?
  Is a trip to Morocco from 9 to 13 November possible?
  We were going to go {to Italy} but it got too expensive. Can I go to Croatia October 5-9 instead?
  can i be in the netherlands from the 21st to the 25th
  My daughter is doing a semester abroad and I promised I'd come and see her. Could I go to France for ten days from November 18?
  Any issue with me travelling to Vietnam February 8-26?
  A few of us are thinking of renting a house for {$900 each} to escape the winter. Could I spend January 11-29 in Mexico?
  so can he go to Japan in December or not?
  My mother she is alone now and I want stay with her little time. I can go to Peru from 16 November until 4 December?
  Would it be OK for Priya to be in the UK from October 19 to 23?
  {Marcus} said I should ask here before buying tickets. I want to fly to Argentina on December 3 and come back on the 15th.
  I'm off to Italy on 12 October for a fortnight, is that alright?
  My husband has a conference and the hotel's already paid for. Can I go along to Switzerland from October 6 to 9?
  Can I visit my family in Nigeria for three weeks in December?
counter_examples:
  work_abroad: |
    can i go to italy oct 12-23 and work from there
    Heading to Mexico with my laptop Dec 1-11, I'll be online as usual. OK?
    Maya wants to be in Spain in November, working
    My partner is on assignment {for three months} and I'd keep my normal hours. Can I work from Singapore October 19-30?
    ok then can I work from Italy the week after?
  time_off: |
    can i go on vacation oct 12-23, we're off {to Italy}
    Could I take leave 2-13 Nov for a trip {to Japan}?
    can jonas have dec 7-11 off to visit {Germany}
    can i be away next friday
    My grandmother turns 90 and the whole family is going {to Portugal}. Can I take November 9-20 off?
    I haven't seen my parents {in India} for ages. Could I use vacation days December 1-22?
  policy: |
    how do i book a business trip
    Do I need approval for international business travel?
    can we fly business class to japan
    I'm visiting a customer overseas for the first time. Does the company provide travel insurance?
    Do employees have to tell HR when they travel abroad?
  expense: |
    flight to London was $900, can I claim it
  off_topic: |
    what should i see in japan in november
    cheap flights to spain oct 5
  follow_up: |
    and Greece?
