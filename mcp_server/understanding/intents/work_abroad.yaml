label: Check it as work abroad
offer: check a stay of work abroad, remote work, a benefit, parental leave or an expense against the rules
tool: check_work_abroad
takes: [person, trip, what_if]
covers: [days_abroad]
or_policy: true
beyond:
  time_off: [not|wont|without be? working|work, no work|working|laptop]

examples: |
  can i do my job from Hamburg 5.10. - 16.10.2026, {my father has a operation}
  {my sister gets a baby,} is it allowed that i work in Vienna 9.11. - 20.11.2026
  i would make my shifts from Lisbon 2.12. - 11.12., {the grandmother is in hospital}. possible?
  my oma lives in Germany, I want to sit at her house and answer my tickets from there oct 12 - oct 30
  is it a problem if i log in from brazil {instead of denver} nov 9 to 13
  would anyone object to me signing on in portugal {rather than austin} dec 7 to 11
  any issue with my laptop and me being online from japan, {not new york,} october 19-23
  My brother has a place in Cancun. I'd still be making my calls, just from there, November 2-6. Does anybody mind?
  A friend lent me her flat in Lisbon. I'd keep up with all my meetings while I'm in it, December 7-11. Would anyone care?
  My in-laws own a cottage in Canada and I'd be doing my usual selling out of it October 19 to 23. Is anybody bothered by that?
  can i take my laptop to my cousins in mexico and do my job from there oct 12 to 16
  Can I take my laptop to {my aunt's} in Portugal and do my normal job from there, Nov 2 to Nov 13?
  Could I bring my computer to {my brother's flat} in Spain and carry on as usual, October 12 to 23?
  Is it ok to set up at {a friend's place} in Canada and put in my regular days, Dec 1 to Dec 11?
  could he work from canada feb 1 to 12
  would she be ok working out of ireland march 8 to 19
  can he do his job in mexico jan 11 to 22
  imagine I am [not on visa anymore](unknown). Then working from Portugal 11 to 22 January is ok?
  suppose [I have already the green card](unknown). I can do my job from Spain 1 to 12 February?
  pretend [my visa is no longer an issue](unknown), would working out of Canada March 8-19 pass?
  My parents are in India. Can I work from their home October 12-16?
  {The in-laws have a spare room.} Could I work from Italy 6-9 October?
  {My sister's over there.} I'd like to work Nov 2-6 from Spain, OK?
  I want to log in from a beach in Mexico Dec 7-11. Can I do the week there?
  {My mother is alone there.} I can stay in Brazil doing home office 19 to 23 October?
  {I'd be crashing with friends.} Any chance of working Thursday and Friday from Germany?
  {Jet lag doesn't bother me.} Can I work from Japan for a week from Monday?
  Could I be in Portugal 9-20 November, laptop open? {It's a wedding.}
  {My husband's there for work}, so I'd do my job from Canada Oct 26-28. Is that OK?
  {visitin cousins} can i work frm ireland nov 12-13
  {Relatives have invited me for Diwali.} May I work from Singapore 9th to 11th November?
  {We have a house exchange.} Can I work 5 to 7 October out of France?
  Jonas {has family there.} Can he be online from Portugal October 20-22?
  {I've a ticket for the match.} Could I do 17 November's work from England?
  {Our old au pair has a flat free.} Am I OK to work from the Netherlands next Wednesday?
  Two weeks plugged in from Thailand from 11 January, allowed?
  {Nonna is not well.} I can remain in Italy working from 2 to 4 December?
  {I'm dropping Dad home.} Is working from London on 15 October all right?
  {I vacationed last summer and loved it.} Can I take Oct 12-23 as work from Spain?
  Sofia {has hosts lined up.} Is she fine to work 3-5 November in Argentina?
  {My visa came through.} Could I be working in China from 21 October for ten days?
  {Brother's settled there now.} Can I dial in from Australia the week of 16 November?
  {Half the team is off}, and I just want some sun. Dec 3-4 working in Lisbon OK?
  {I visit my girlfriend.} Is possible telework in Colombia the 8 and 9 of October?
  Switzerland Feb 1-5, on email all day, no PTO. Good?
  {We're packing up the old flat.} May I stay on the clock from Poland on 27 October?
  {Staying with my folks.} Would being remote from Korea Nov 23-25 be a problem?
  Can Maya spend 14-16 October working in Mexico? {Her gran's there.}
  {Wife's posted there and the dog's in kennels.} Can I work out of Dubai from Monday for a week?
  I'd be at a desk in Nepal 7-18 December, {trekking at weekends}. Can I?
  {My parents-in-law have fast internet.} Goes mobile working in Austria from 28 to 30 October?
  {goin to a stag} fri 6 nov workin from scotland ok?
  Tomas {is visiting his mom.} Can he work a few days from Brazil, Nov 9-11?
  {It'd save the night calls.} Could I base myself in Singapore from Tuesday for a fortnight?
  {We're collecting a dog.} Is a week on the job from Romania from 19 October OK?
  {Daughter's doing a year there.} I want to be in Japan 10-11 December, still working. Allowed?
  My native place is in India and I am travelling. Can I get WFH from there 2nd to 6th November?
  {Old roommate has a desk for me.} Cool if I work Oct 2 from Toronto?
  Is 25-29 January OK as a working week in Tenerife? {Beats the garden.}
  {I have to sign papers in person.} Can I be in Germany and on duty 4 November?
  Doyle remote from Ireland Nov 16-18, {family thing}. Permitted?
  {I see my sons after two years.} Can I connect from Venezuela the week of 7 December?
  {No, I won't be taking it off.} I want 5-9 October working from Greece, is that possible?
  {The French side's hosting this year.} Could I work from France on 24 November?
  Marcus {has a pal to stay with.} Is he good for working in New Zealand on 5-6 November?
  {Passport's renewed at last.} Can I still do Oct 13-16 on my laptop from Canada?
  {I need to be by his bed, my dad's having an op.} Can I keep working from Turkey 29 September to 9 October?
  {visiting family all month} could i do just the 18th of nov from the philippines, working
  A spell of work from Sweden 1-5 March, {as a visitor}: would it pass?
  {I'm flying out for the christening.} May I carry on my duties from Nigeria 12-13 October?
  Can I work from Tokyo for a week in November?
  {I'm taking myself over.} Is working from London 12-16 October allowed?
  {Flights are on me.} Can I do my normal job from Madrid 2-13 November?
  What's the verdict on me working from Berlin 5-16 October?
  {My sister's in town there.} Can I log on from Toronto 19-23 October?
  Can I work out of an Airbnb in Lisbon for two weeks from 9 November?
  would 10 days working remotely from singapore in january be approved
  {No trade fair, only family.} Is smart working from Milan 3-5 November permitted?
  Does the company let me work from Dublin 7-11 December?
  I want privately to Munich and work from there 12 to 23 October. Goes that?
  {My cousin has a flat.} Can I work from Mexico City 16-27 November?
  Am I OK to work from Amsterdam for 12 days in October?
  For family visit to Bangalore, is remote working 2nd to 20th November allowed?
  3 wks working from sydney in feb ok?
  {I'm flying myself.} Is two days' work from Paris, 22-23 October, all right?
  Can I work from my wife's hotel room in Rome 9-13 November?
  Is 5 October too soon to start a week working from London?
  {Staying at my brother's.} Could I work remotely from Dublin 26-30 October?
  Do I get to keep working if I'm in Osaka 1-10 December?
  I want go to São Paulo by my account. I can work from there 11 to 22 January?
  Is a fortnight's remote work in Frankfurt from 2 November within the rules?
  {Found a co-working spot.} Is Barcelona 5-23 October fine for working?
  Can I rent a cabin near Vancouver and work there Nov 2-20?
  London, remote, Oct 19-30, permitted?
  {My flight's not booked yet.} May I work from Zurich 14-18 December?
  Any objection to me working in Singapore 4-15 January at my own cost?
  Marcus is off to Porto for a change of scene. Can he work there 9-20 November?
  Do I get the nod to work from Dubai the week of 16 November?
  is workin from lisbon oct 12-16 doable
  {The Fringe is over so it's cheap.} Could I work from Edinburgh 5-9 October?
  For be with my family in Bogotá, I can work from there 1 to 18 December?
  Can I work from Brussels rather than Austin 19-23 October?
  {Week-long house-sit.} Is working from Montreal from 26 October acceptable?
  Would a stint working in Tokyo 8-19 February be signed off?
  Does it pass if I do my work hours from Valencia 2-6 November?
  Maya's going to her boyfriend in Hamburg. Can she work there October 12-23?
  Is remote work from Seoul on 9-13 November a goer?
  Can I fly to Madrid and keep my usual meetings remotely 16-25 November?
  hotel desk in Amsterdam, working Dec 1-4 while my partner's at a thing, allowed?
  {Cheapest flight's on the 3rd.} May I work from Naples 3-17 November?
  Who'd object if I worked from Istanbul for ten days in October?
  Kindly advise, is working from London 7th to 18th December allowed?
  Do I need more than my manager's OK to work from Toronto Nov 9-27?
  {Granny's ninetieth.} Am I able to work from Kraków 21-23 October?
  Can I use my own place in Galway to work from 2-20 November?
  Tomas has an aunt in Monterrey. Could he work from hers 7-11 December?
  What's the answer on three weeks working in Rome from 11 January?
  {My lease starts late.} Is a week working in Manchester from 28 September possible?
  remote from berlin nov 30 to dec 4, am i allowed
  Could I do the long haul and work from Singapore all of February?
  Maya {has a grandmother in Seville who's poorly.} She'd work from Spain October 12-23. What do I tell her?
  Jonas {fell in love with the place in July and} wants to work from Portugal again, 2-13 November. Any reason I should say no?
  Tomas {is homesick, it's written all over him.} Can I let him work from Brazil December 1-18?
  Marcus {is trailing after his wife's book tour and} would log on from Canada Oct 26-30. Am I OK to agree?
  Sofia {has inherited a flat and must see the notary.} She asks me to work from Italy 9-20 November. I can authorize?
  Owen {sprang this on me on Friday:} working from Mexico for two weeks from October 5. Do I have to shut it down?
  {I'm in HR and the manager has punted to me.} Maya Rodriguez wants to work out of Japan Nov 2-13. What's my answer?
  Jonas {would like to be near his Oma for her 90th and} do home office from Germany 7-18 December. May I permit that?
  tomas {found a $400 flight n is v excited}, wants to wfh from london oct 19-23, can i say yes
  Marcus {swears he'd keep New York hours.} Would I be exposing us if I let him work from Ireland 16-27 November?
  Sofia {has a house swap lined up and I don't want to spoil it.} Is there anything I should object to in her working from Amsterdam Jan 11-22?
  Maya {already did a stint in Ireland in March, which is what worries me.} Can I still OK her working from Canada October 5-16?
  Tomas {has to attend some family rituals and} is requesting to work from India from 2nd to 20th November. Shall I permit?
  {Need a yes/no before I board.} Doyle working from Singapore Dec 7-11. Do I bless it?
  Jonas{'s girlfriend has got a posting over there.} He's angling to work from the UK for ten days from 9 November. What do I say to him?
  Owen {says contractors can do as they like.} Am I meant to allow him to work from Thailand in February?
  Sofia {is out of holiday, more or less, so} she'd rather work from Portugal 19-30 October. Can I go along with it?
  Maya {pitched it to me with slides, no less.} Three weeks working from Germany starting January 11. Do I have a reason to refuse?
  Marcus {has a timeshare he never uses.} If I tell him he can work from Mexico Nov 9-20, will it come back to bite me?
  Tomas {told me that his father will be operated.} He wants to work since Portugal from 5 to 16 of October. What I respond?
  {Last time I said yes to one of these, Legal rang me.} Jonas is asking to work from Spain Oct 13-16. Am I safe?
  Sofia {would be minding her sister's cats and} working from Dublin the week of November 16. Grand for me to say yes?
  Maya {wants to dodge the Texas heat next summer.} Could I let her work from the Netherlands July 5-23?
  Weber {has raised it with HR directly, bypassing his lead.} Working from Italy 23-27 November: what do I write back to him?
  Marcus {is on a plan, and I'm unsure if that matters.} Should I be turning down his week working from London from October 26?
  Tomas {has a cousin with a spare room and fast wifi.} Do I need to stop him working from Canada Dec 14-18?
  Sofia {does Spanish classes in the evenings and wants immersion.} Can I give her the go-ahead to work from Madrid 1-19 February?
  Jonas {asked me over pints and I said I'd check.} He'd be working from Greece 5-9 October. What'll I tell him?
  Maya {would pay her own way, no expenses.} Is it in my power to let her work from Singapore for 12 days from Nov 30?
  Owen {is crewing on a friend's boat at weekends.} How should I answer him about working from Croatia October 12-23?
  marcus {has a stag do sat n sun}, wd work frm spain 22-23 oct. any reason i shdnt let him
  {I'd like to keep my best people happy.} Rodriguez is keen on working from Lisbon next month, 19th to 30th. Can I make that work under the rules?
  Sofia{'s partner is shooting a film on location.} Will I hit any snags if I agree to her working from France 2-6 November?
  Tomas {has bought the ticket already, without asking me.} Must I tell him he can't work from Japan October 5-9?
  Jonas {is skiing at the weekends, he says, not weekdays.} Am I allowed to let him work from Austria 18-29 January?
  Maya {has been invited to stay on after a wedding on the 10th and} work from Italy October 12-16. Do I say yes or no to her?
  Marcus {has an elderly uncle to settle into a care home.} I'm minded to let him work from Ireland for a fortnight from 2 November. Can I?
  Sofia {sent me a long voice note about it.} The gist is she'd work from Mexico Dec 7-18. Where does that leave me, can she?
  Tomas {is my steadiest on-call and the time zone suits.} Would I be within policy having him work from Germany Jan 4-15?
  Jonas {says the others all did it last year.} Do I owe him a yes on working from Canada 26 October to 6 November?
  {Jonas raved about Lisbon all August.} Could I work from Portugal 2-13 November?
  {Maya did it from Spain last year.} Any reason I can't work from Italy October 12-23?
  {Tomas has offered me his aunt's flat.} Am I allowed to work from Brazil Dec 1-11?
  {Priya says it's fine by her if it's fine by HR.} Can I work from Canada the week of October 26?
  {marcus got knocked back for dubai} wd i be ok workin from london nov 9-13
  I'd like to log on from Germany 7-18 December, is that on? {Sofia will water my plants.}
  {Owen works from wherever he pleases, apparently.} May I work from Mexico for ten days from Nov 2?
  {Sofia has invited me at her parents in Bologna.} I can work from Italy from 16 to 20 November?
  {I just okayed Maya's trip and it gave me ideas.} Could I do two weeks working from Japan from January 11 myself?
  {Tomas will be attending the standups in my place.} Kindly confirm if I can work from India 9th to 20th November.
  {Jonas warned me about the 30 day thing.} Am I clear to work from Ireland Oct 19-30?
  {Marcus needs me on the 8am calls, which is no bother.} Can I work out of Amsterdam 5-9 October?
  {My cousin marries on 24 October.} Can I work from Italy October 12-22?
  {I want to be back in time for Thanksgiving.} Could I work from Portugal November 2-13?
  {Diwali is on 8th November and I wish to be with family.} May I work from India from 2nd to 13th November?
  {Fares double after December 15.} Is working from Mexico December 1-11 allowed?
  {I have to confirm the Airbnb by Wednesday.} Can I work from Spain 19-30 October?
  {Oktoberfest ends on 4 October, so rooms get cheap.} May I work from Germany 6 to 16 October?
  can i work frm canada oct 13-16, {dads bday is the 18th}
  {My mother's operation is on 12 November.} Am I allowed to work from Ireland 9-20 November?
  {Quarter closes Sept 30.} Working from Singapore Oct 12-16, any issue?
  Could I work from Japan 11-22 January? {I'm stuck here for Christmas and New Year.}
  {The Befana is the 6 January and I lose it anyway.} I can work from Italy from 11 to 22 January?
  {Carnival starts February 5.} Is it OK to work from Brazil January 18-29?
  {My UK visa runs out on 31 March.} Can I work from London 1-12 February?
  Can Maya work from the Netherlands November 16-27? {Her family does Sinterklaas on 5 December.}
  {The flat sale completes on 6 November} and I need to clear it out. Could I work from Dublin 26 October to 4 November?
  {Day of the Dead is November 2.} Would working from Mexico October 20-30 be approved?
  {My project is due on 9 October}, and after that I'd like to work from Greece, October 12-23. Possible?
  {Easter is when the whole clan meets.} Am I OK to work from Spain 15-25 March?
  {The landlord wants us out by 1 December.} Can I work from my sister's in Canada December 2-18?
  Is Jonas allowed to work from Germany 30 November to 11 December? {He'd be home again for Christmas Eve.}
  {Chinese New Year is on 6 February.} Any chance I can work from Singapore January 25 to February 4?
  {Graduation is on the 20th of November.} Could I work out of Edinburgh 16-19 November?
  {I need to give my aunt an answer by 20 September.} Is ten days working from France from October 5 alright?
  {The feast of my village is the 12 of October.} It is possible to telework from Spain from 5 to 9 October?
  {Our go-live is January 5.} Would I be cleared to work from Portugal January 18-29?
  {My niece's First Communion is on 9 May.} Can I work from Ireland 3-7 May?
  Could Sofia work from Rome 9-13 November? {She has a court date there on the 16th.}
  {We did Labor Day at my folks', so it's the in-laws' turn.} OK to work from Toronto October 19-23?
  {Hanukkah begins the evening of December 4.} May I work from Israel November 23 to December 3?
  {The ferry stops running on 31 October.} Am I permitted to work from Croatia 12-23 October?
  If I had [seven months](service) or so under my belt, could I work from Spain 2-13 November?
  Say I'm barely [five months](service) in. Can I work from Portugal October 12-23?
  {My gran keeps asking.} With roughly [a year](service) served, would working from Ireland Dec 7-18 be OK?
  if i were on abt [24 hrs](hours) cd i work from canada nov 9-13
  Assume Tomas had clocked a good [nine months](service). Could he work from Germany 16-27 November?
  With more or less [8 months](service) of company, I could work from Italy from 5 to 16 October?
  Pretend I've been around [two years](service) already. Is a week working from Japan from January 11 allowed?
  can i take my laptop to my mums in Mexico and work there oct 12 to 23, {im saving my days off for christmas}
  {I wouldn't be using any vacation days.} Could I do my job from Italy 2 to 13 November?
  is it ok to do my normal work but from Canada for a week in october {my sister just had twins}
  Would they mind if I did my shifts from Portugal from 9 to 20 November?
  {My gran is poorly.} Am I allowed to work from her house in Ireland for three weeks from 5 October?
  can i just log on from Spain the first week of december? {my boss doesnt mind}
  I can make my work from Germany from 14 to 23 December?
  {The flight's only $420.} Is working from Japan Nov 2-13 allowed for me?
  wanna do my job from brazil for 10 days in jan, ok?, {id pay the hotel myself}
  If I sit in London and work as normal from 19 to 30 October, is that a problem?
  I want to work from my parents' home in India from 2nd to 20th November, is it allowed
  {Tomas asked me, I've no idea about these things.} Can he do his job from Canada October 26 to 30?
  cud i werk from france nov 16-20
  Would it be against the rules for me to answer emails and do my work from Greece for two weeks in October?
  {I already work from home on Fridays.} Could I work from Amsterdam 7 to 11 December?
  can maya bring her computer to Singapore and work there jan 11 to 22
  Am I let work out of my cousin's flat in Madrid for a month from 1 November?
  {My boyfriend lives there.} Can I work from the UK for 12 days starting October 12?
  same job same hours but im in Mexico, nov 9 to 13, allowed?
  Is possible I work from Lisbon between 5 and 16 of October?
  {The wedding itself is on a Saturday.} May I work from Italy the week of 16 November?
  could i be in another country, Canada, and still clock in dec 1 to 4
  Does anyone care if I do my work from Thailand for three weeks in January?
  {I've run out of holidays}, so could I work from Ireland 21 to 23 December instead?
  is jonas ok to do his work from Berlin oct 19 to 23
  I'd like to keep working while I'm staying in Japan, 1 to 12 February. Can I?
  {The kids have school break.} Can I do my job from a rented house in Portugal October 26 to November 6?
  can i work from the Philippines for 2 weeks from nov 30 {i have hardly any vacation left}
  Would five days working at my brother's in Toronto next month be alright?
  {I don't know who to ask.} Is it OK if Sofia works from Rome from 9 to 13 November?
  working from a beach town in Spain for 20 days in november, yes or no
  Could I carry on working from Poland 14-18 December, {my father is turning 80}?
  may i do my computer work from Colombia oct 5 to 9
  {It's not a business trip, I'd pay for it myself.} Can I work from the Netherlands for a week from 2 November?
  Maya has asked me whether she can log on from Portugal 2-13 November. Can she?
  Jonas's dad is poorly. He'd like to work out of Germany Oct 19-30. Is that on?
  Tomas came to HR about doing his job from Brazil for two weeks in December. What's the answer?
  Marcus wants to take his calls from Mexico Nov 9-13. Any issue?
  Sofia sounded me out on working from Italy 7 to 18 December.
  Run the check on Maya working from Canada Oct 26 to Nov 6.
  Vet this for Jonas: laptop in Spain, 2-20 November, normal hours.
  Owen says he'll be dialing in from Japan the first week of November. Is he allowed?
  Relaying from Sofia: could she base herself in the Netherlands for ten days from 12 October and keep working?
  I'm Tomas's manager. He has a sponsored visa and wants to work from the UK Oct 19-23. Can he?
  Rodriguez remote ex Singapore 11/2-11/13, OK?
  He'd be online as usual, just from Ireland, 9-20 November. Does that pass?
  She wants to keep her PTO and work from Greece Oct 12-16 instead. Fine?
  Could I set up shop in Lisbon for a fortnight from 2 November?
  Any bother if I work from my mam's in Ireland 14-23 December?
  Can I clock in from Colombia for the week of Nov 16?
  Workation in Spain, 19 to 30 October. Green light?
  I'd like to do the digital nomad bit in Thailand for January. Will that wash?
  Can I make home office from Germany from 7. to 18. December?
  Can I do smart working from Italy from 2 to 13 November?
  I can telework from Spain the two first weeks of December?
  Is it possible I stay working from Brazil from 14 to 23 of December?
  I am planning to operate from India from 2nd to 20th November with full overlap. Is it permitted?
  cn i wrk frm mexico oct 19-23
  wfh but the home is in poland, nov 9-20, ok?
  {I've no holidays left}, so I'd be working the whole time from Portugal, Oct 26 to Nov 6. Allowed?
  {My partner's on sabbatical and the flat's paid for.} Can I work from Japan 2-13 November?
  {I'd cover flights and hotel myself, no expenses.} Could I work from Canada Oct 13-23?
  Can I work from Italy Nov 16-20? {My sister's having a baby and I want to be close by.}
  {I'm on vacation the week before}, then I'd stay on and work from Spain 19-23 October. OK?
  {Jonas did Portugal in July.} Could I work from Germany for 12 days from 2 November?
  {My manager's fine with it and the team's all hybrid anyway.} Working from the UK 9-27 November, does it clear?
  {The house is being rewired.} Could I decamp to France and work there Oct 19-30?
  Would I be in breach if I worked from Mexico for three weeks from 2 November?
  Is 25 days at my desk in the Netherlands too long, starting 1 November?
  Maya's already been abroad twice. Can she squeeze in a week working from Portugal from 12 October?
  Jonas forgot to ask and flies {Sunday}. Can he work from Canada next week?
  Marcus is following his wife to a conference. He'd work from Singapore 16-20 November. Any snag?
  If I were [part-time](type), could I still work from Spain 2-13 November?
  If Owen went [full-time](type), could he work from Portugal in February?
  Once Tomas has [6 months](service) in, could he work from Ireland for a week?
  If I moved to Sales, could I work from Italy Oct 19-23?
  [One of my engineers](other) wants to code from Argentina Nov 2-13. Can he?
  Could I work from Canada [two days every week](unknown) in November?
  Okay to keep my normal schedule from an Airbnb in Mexico City, Dec 1-10?
  Taking the laptop to Turkey 12-16 October and doing full days. Is that permitted?
  I'd be on the clock, not on leave, in Germany from 23 to 25 November. Alright?
  Sofia's nonna is turning 100. She'd work mornings and afternoons as normal from Italy, 26-30 October. Can she?
  Tell me if Marcus is cleared to work out of London Oct 13-16.
  Before I sign off on Maya working from Japan Nov 2-20, does it meet the rules?
  Would the company mind me plugging in from South Africa for 10 days in January?
  Can I see out the winter working from Portugal, 4 January to 26 February?
  Jonas wrote in German, I translate: he wants to work from Austria 14 to 18 December. Possible?
  {Not asking for time off.} Spain, working, Nov 9-13. Yes?
  Tomas asked again about working from Mexico. This time it's 7-11 December. Can he?
  {My course in Berlin is evenings only.} Can I work days from Germany 2-13 November?
  Sofia has a flat swap lined up. She'd carry on working, from Portugal, 9-27 November. Permitted?
  Marcus asked through his assistant about working from Ireland on 22 and 23 October.
  I'd hot-desk at a coworking place in Japan, Dec 1-11. Do the rules allow it?
  Check if he can do his shifts from Canada 16-20 November.
  {Half holiday was the plan, but no:} all working days, Italy, 12-23 October. OK?
  Say Jonas hung on until 4 January and then worked from Madrid until the 15th. Any good?
  Suppose I worked out of Porto 2 to 13 November, would that do?
  If I spent 5 to 30 April working from Valencia, is that too long?
  what if Maya waited till March and worked from Berlin 1 to 12 March
  if i spent 8 to 19 feb working in Rome would i go over
  Can I work from Portugal between October 5 and October 16?
  working from spain 2-13 nov ok?
  wfh from italy next week
  remote from Mexico, Dec 14-18
  am i allowed to take my laptop to greece and do my job from there for ten days
  My mum is having her hip done {on 3 November} and I'd like to be around. Could I log in from Poland 2 to 20 November?
  Would the company have a problem with me doing a fortnight's work out of France?
  hi, thinking of a workation in bali in january, doable?
  I want to work abroad
  kindly confirm whether I can work from my hometown in India from 2nd Nov till 27th Nov
  is possible I make my work from Brazil for 3 week in december
  {Priya said} to ask you if I can work out of Lisbon the week of Oct 19
  work from {Spain, sorry,} Germany 9-20 nov
  can i wrok from canada next thursday and friday
  Reckon I could work from New Zealand over Chrissy, 14 Dec to 8 Jan?
  My partner has a contract in Amsterdam and I'd tag along, keeping my normal hours. First two weeks of November.
  not taking any leave, just doing my usual job from japan oct 12-23
  Any objection to me dialling in from Croatia for a few days?
  digital nomad month in thailand, yes or no
  I'll be online as usual but physically in Argentina from the 5th to the 16th of October.
  Good morning! Please could you check if a remote stint in the UK from 21 September to 2 October is permitted for me? Many thanks
  do i need approval to work from colombia for 8 days
  the wedding is {on Oct 10} and id like to stay on and work from italy the 12th to the 16th
  Could I do my job from another country for a bit in November?
  telework from belgium 3 days next month
  Planning to work from my in-laws' place in Turkey over Thanksgiving week.
  {I already did 10 days in Spain in March}. can i work from france oct 5-9 as well
  would 25 working days from Australia be within the rules for me
  hey so flights are way cheaper midweek, mind if i work from costa rica dec 1 and 2 before coming home
  Is China somewhere I can work from?
  May I perform my duties remotely from the Philippines during 7-18 December?
  overseas remote work nov 16 to nov 25, am i good
  Fancy escaping the rain and working from Tenerife for a couple of weeks in February
  We've rented a flat in Prague with good wifi. Can I work there 5-23 October?
  stuck in morocco, flight cancelled, can i just work from here monday
  What would I need to get signed off to work in Switzerland Jan 11-22?
  ok to be based in sweden for a month while i keep working
  My visa appointment got moved so I need to work from Vietnam until October 2.
  lemme work from cancun next wk
  I'm {in the Denver office} normally, could I work from Peru for 12 days starting Nov 2?
  check work abroad: Netherlands, 19 Oct - 30 Oct
  Is it alright to work remotely while I'm visiting my dad in Nigeria, Dec 7 to 18?
  wanna do 2 wks remote in korea
  If I brought my work computer to Cuba for a week, would I be allowed to work on it?
  Hoping to work outside the US from the 9th through the 20th of November
  can i work from abraod in decmeber
  {not Portugal,} Austria. I'd be working there 4-15 January
  Am I cleared to work from Singapore tomorrow?
  rather than burning pto id like to keep working while in chile oct 26-30
  My sister's just had twins and needs a hand in the evenings, so I was going to do my days from her spare room in Scotland for three weeks from 28 September.
  Would it be grand if I worked from France the last week of October?
  Request you to please advise if I may do WFH from Dubai for 15 days.
  work from anywhere request for hungary, nov 2 to 6
  Does working from Norway from Oct 1 to Nov 13 put me over the limit?
  is it too short notice to work from denmark on wednesday
  I'd love to spend the winter working from South Africa.
  could i take my meetings from a coworking space in barcelona sept 21-25
  {Marcus worked from Greece in June}, can I do the same from Cyprus Oct 5-16?
  i am go to Ukraine for see my parents and i will working there 10 days, is allowed?
  Quick one: Iceland, working, 14-18 September. Allowed?
  Can I work from Canada [every other Friday](unknown)?
  as a [contractor](type) can i work from mexico oct 5-9
  I've only been here [2 months](service), can I still work from Spain for a week in October?
  Can I work from Italy for two weeks [on my personal laptop](unknown)?
  could i work from germany nov 2-13 and [sign customer contracts](unknown) while there
  would i be able to work from a [cruise ship](unknown) dec 7-11
  thanks! also is working from finland 12 to 16 oct fine
  My lease ends {on 31 October} and the new one isn't ready, so I'd work from my parents' in Romania from 2 to 13 November
  see if i can do remote days in egypt on the 20th, 21st and 22nd
  We're house swapping with a family in Denmark. I'd be on Slack and calls throughout, 5 to 16 October. Any issue?
  working holiday in malta nov 9-13, full days on the laptop
  Will I get in trouble if I work from Russia for a week?
  I need to know whether I can be working out of Israel next month.
  can i log on from overseas next friday
  my manager is fine with it, just need to know if working from Kenya Oct 19-30 is compliant
  Was going to do {three weeks, actually make it} two weeks working from Japan from November 9
  Possible to work from Pakistan after Christmas until Jan 15?
  yo can i clock in from jamaica for like 4 days
  I have {only 16 hours of PTO} so I'd have to work while I'm in Ecuador, Dec 21-31
  Permission to work internationally, Oct 13-15
  How about if I worked from Estonia for six weeks?
  My husband's being posted to Brussels for a short while. Is there any way I can join him and carry on working, roughly 20 days in November?
  do my shifts from sri lanka 2nd to 12th feb, can or cannot
  Would HR sign off on me working in London next Monday to Wednesday?
  i'll be out of the country but still working sept 28 - oct 2
  Is it an issue if I do my 9 to 5 from Montreal for the rest of the month?
  hello i want ask about working in my home country for one month
  Can I be remote in Taiwan from 1 to 12 March 2027?
  {I'm on vacation Oct 5-9} and then want to work from Greece Oct 12-16
  surfing in the morning, coding in the afternoon, portugal, first half of november. allowed for me?
  Just checking I'm OK to work from Paris on Friday
  put me down as working from spain oct 19-23 if thats allowed
  Are there any blockers to my working from Malaysia in the second week of January?
  I'd like to apply to work temporarily from Bulgaria, 16-27 Nov.
  can i wfh but home is in a different country for 2 weeks
  {Finance closes the quarter on Sept 30} so I can't be off, but could I work from Mexico Sept 28 to Oct 2?
  granny's turning 90 and i dont want to miss it, could work from hers in lithuania 5 days from oct 26
  Do I have enough abroad days to work from Italy 2-20 November?
  working remotley from panama oct 7-14?
  Tell me if I can connect to work from Nepal during Diwali week
  Suppose I worked from Berlin for all of October. Would that fly?
  I'm tempted to extend my stay in Ghana and work the extra three days from the hotel
  Could I work from Spain Oct 5-9 and from Portugal Oct 12-16?
  remote work in uruguay for me pls, 30 nov for 2 weeks
  Sorry to bother you, I just wondered whether I might be allowed to work from Canada while my father recovers, probably 21 Sept to 9 Oct.
  working abroad next month, can i
  Can Maya work from Spain from October 5 to 16?
  jonas wants to work from germany over christmas, ok?
  Is Tomas allowed to do his job from Brazil for three weeks in November?
  sofia, working from italy, 2-13 nov
  She's asked to work from Mexico Dec 7-18. Can I say yes?
  can he work from canada next week
  Owen has requested a remote stint in South Korea, 12 to 30 October. Is that within policy?
  Marcus mentioned in our 1:1 {on Thursday} that he'd like to work from France for ten days. Anything stopping him?
  Please check whether Priya Raman may work from India between 2 and 27 November.
  would she be ok working abroad for a month
  E-1041 work abroad check Portugal Oct 19-23
  {not Maya,} Sofia. can she work from greece sept 21-25
  Before I reply to him, is Jonas Weber clear to log in from Austria in the first week of January?
  does owen need extra sign off to work from japan for 15 days
  [One of my reports](other) wants to work from Thailand for two weeks in December
  can [my coworker](other) work from colombia oct 5-9
  His mother is unwell and he'd like to keep working from Portugal until Oct 9. Is he allowed?
  Rodriguez is planning a workation in Costa Rica Nov 16-20, any red flags
  {Priya asked me} whether Tomas can work out of Argentina 7-18 December
  is it a problem if doyle works from the uk thursday and friday
  Would working from China be permitted for Owen?
  Can Maya and Jonas both work from Lisbon the week of October 12?
  just found out sofia is working from turkey this week, is she allowed to
  HR here. Need a verdict on Silva working remotely from Chile, 1-26 February.
  he wants to be overseas and online nov 9 to 20
  Could Marcus do a few days remote from the Netherlands after {the Sales offsite}, Oct 14-16?
  can maya wrk from peru in novmber
  Kindly let me know if Priya can avail work from abroad for 20 days from Singapore
  Would it take her over the cap if she worked from Spain 2-20 November?
  If Tomas were [full-time](type), could he work from Poland Oct 5-16?
  I'm inclined to let Owen work from Vietnam for the back half of October, but wanted to make sure it's actually allowed first
  Marino's asking about working from another country
  is he good to dial in from sweden on the 24th and 25th
  Jonas would be working from {Switzerland, I mean} Belgium, Nov 23-27. Fine?
  She isn't taking holiday, she'll be doing full days from Morocco 5-9 Oct. Does that work?
  does maya's visa stop her working from canada for a week
  Can [a new hire on my team](other) work from Australia for a month?
  {Sofia did it in July} and now Marcus wants to work from Croatia too, Sept 28 to Oct 9
  hiya, any reason weber cant work from norway 19-23 oct? ta
  What approvals would she need to work from the UAE for 12 days?
  Owen Park remote from Taiwan Dec 1 - Dec 22 allowed?
  My report Tomas has family in Brazil and hopes to work from there over the holidays, Dec 14 to Jan 8.
  can priya run her team from india for 3 weeks
  Is she eligible to work outside the country next month?
  he's got a cheap airbnb in budapest and wants to do his job from it oct 26 to nov 6
  Verify Maya's plan to work in Mexico City from the 21st to the 25th
  Could Sofia work from Italy [one week every month](unknown)?
  would we be ok with jonas teleworking from japan in march
  {I'm away until Oct 2} so asking early: can Owen work from Ireland Oct 12-23?
  can she take her laptop to the philippines and work for 9 days
  Marcus Doyle is asking to be based in Spain for November while carrying on as normal.
  is working from iran an option for him
  Thanks for that. Now, may Tomas work from Portugal next Tuesday through Friday?
  maya working overseas 5 days from oct 5 yes/no
  My sister is getting married {on October 17} and I'd like to go out early to help. Can I work from Italy October 5 to 16?
  My dad is having surgery {on Nov 3} and I want to be around while he recovers. Could I work from India November 2-20?
  we're getting the kitchen redone and the house will be a mess so we thought we'd stay with my in-laws. can i work from poland for two weeks in october
  I spoke to {Priya} {yesterday} and she told me to check here first. Am I allowed to work from Mexico from October 19 to October 30?
  My partner has a work assignment {for six months} and I'd like to visit without using vacation. Is it OK to work from Germany November 9-13?
  Hi, I found cheap flights {for $380} and I'm tempted to book tonight. Would I be able to work remotely from Portugal Nov 2 to Nov 13?
  I worked {from Spain in March} and it went really well. Now I'd like to work from Greece for 10 days starting October 12, is that allowed?
  winters {in Denver} really get to me so i was hoping to work from costa rica january 11 to 29
  My mum has just moved house and needs a hand in the evenings. Would it be alright if I worked from the UK the week of 28 September?
  I haven't been home {in three years} and my parents keep asking. Can I work remotely from the Philippines December 1 to 18?
  A friend has offered me her apartment while she's away. It has good wifi. Can I work from France from Oct 26 to Nov 6?
  I'm {in Customer Support} and would keep my usual shifts. Is it possible to work from Colombia for a week from November 16?
  flights are way cheaper if i go before {christmas} so id like to work from brazil dec 7-18, is that ok
  Our daughter started university {in September} and is a bit homesick. I was thinking of working from the Netherlands October 20-23. Can I?
  I already have vacation approved {for Nov 23-27}. Could I fly out early and work from Japan Nov 16-20?
  My wife is attending a conference and I'd like to tag along. I'd be working full days from the hotel in Singapore, October 6 to 9. Any issue?
  Dear team, my brother's engagement is fixed {for 8th November}. Kindly let me know if I can work from India from 2nd to 13th November.
  my lease ends {oct 31} and the new place isnt ready, can i work from my parents house in canada for the first 2 weeks of november
  {Jonas} told me he did something similar {last summer}. I'd like to work from Croatia for three weeks in October, would that be permitted?
  I need to sort out some paperwork for my late grandmother's house. It will only take mornings. May I work from Turkey between 12 and 23 October?
  We were going to go {to Thailand} but changed our minds. Can I work from Vietnam November 2 to 13?
  I'm saving my PTO {for December}, so I'd rather not take time off for this one. Could I work from Spain October 13-16?
  Heading home to see the folks, haven't been back {since 2023}. Reckon I could work from Australia 30 Nov to 18 Dec?
  my girlfriend lives over there and we only see each other {every two months}. is it ok if i work from sweden next week
  The kids have a school break and their grandparents have offered to watch them. Can I work from Romania October 26 to 30?
  I've been with the company {since 2021} and have never asked for this before. I would like to work from Argentina for the month of November.
  Hello, my mother is not well and I must go to her. I will bring laptop and work normal. It is possible from Ukraine, 21 September to 2 October?
  I'm running a marathon {on Sunday the 27th} and want a few days to get over the jet lag. Can I work from Berlin September 22-25?
  Some friends are renting a house and they're all working during the day. I'd like to join them and work from Mexico City Oct 5-16. Is that within policy?
  our project wraps up {on oct 9} so things will be quiet after. could i work from lisbon oct 12 through oct 23
  My husband's family is having a big reunion. I can't spare the vacation days, so can I work from South Africa December 14-22?
  I normally work {out of the New York office}. My cousin just had a baby and I'd like to work from Toronto for 4 days starting October 6.
  I've signed up for an evening language course. Would I be allowed to work from Spain for four weeks beginning 2 November?
  Sorry, I know this is short notice, but there's been a family emergency. Can I work from Nigeria starting Monday for two weeks?
  my flight back got moved from {sunday} and now im stuck here. am i ok to work from iceland monday and tuesday
  {Marcus} is fine with it as long as HR is. I want to work from Ireland Nov 9 to Nov 20.
  We bought a small holiday flat {last year} and have barely used it. Could I do my job from Cyprus 5-23 October?
  I'm getting some dental work done over there because it's {$2,000} cheaper. Can I work from Hungary October 19-23?
  My parents are celebrating {40 years} of marriage and I want to surprise them. Can I work remotely from Peru, Nov 30 to Dec 4?
  Nothing's booked yet, but my partner and I have been talking about getting away for a while. Could I work from Bali for a month?
  my family all live overseas and i miss them a lot. would i be able to work from there for a few weeks
  I have to renew my passport in person and the appointment is {on Oct 14}. Is it fine to work from China October 12 to 23?
  I asked about {Morocco} earlier but the flights were awful. Can I work from Malta on November 9-13 instead?
  Maya came to me in our 1:1 {on Thursday} and asked if she could work from Spain October 5-23. Is she allowed to?
  Tomas's father is unwell and he'd like to be closer to home for a bit. Can he work from Brazil from September 21 to October 9?
  I'm covering for {Priya} {this week} and got a request I'm not sure about. Can Owen work from South Korea November 2-13?
  Jonas wants to spend some time with his parents before {Christmas}. Would it be OK for him to work from Germany December 7 to 18?
  [someone on my team](other) has a wedding to go to {on the 24th} and asked to work from pakistan oct 19-30, can i say yes
  Sofia has done a great job {this quarter} and I'd like to say yes to this. Is she able to work from Italy for 3 weeks from October 12?
  We have a release {on November 10}, but he says he'll keep the same hours. Can Marcus work from Ireland November 2-13?
  {Finance} flagged a possible tax problem, so I want to double check. Is Maya OK to work from Canada Oct 26 to Nov 6?
  her partner is being posted overseas and she wants to help him settle in. can she work from the uae for ten days in november
  I got an email from Owen {this morning} saying he's already bought tickets. He plans to work from Japan October 19 to November 6. Is that permitted?
  [My direct report](other) moved here {two years ago} and wants to see her family. Could she work from Egypt December 1-11?
  I took {a week off in July} so I'm low on days. Can I just work from Austria December 21-23 while the family skis?
  There's building work next door {until the end of November} and I can't hear myself think. Any chance I could work from my aunt's in Portugal from 5 October to 30 October?
  my best friend is turning 30 {on saturday} and im flying over. can i work from london thursday and friday
  It would mean a {six hour} time difference but I'm happy to start early. Can I work from Switzerland October 12-16?
  We have a long layover on the way back {from India} and thought we'd make a stay of it. Could I work from Dubai January 4 to 8?
  I'm house-sitting for my brother while he's {in Chile}. Is it alright to work from Belgium from the 5th to the 16th of October?
  Can I work from Spain for two weeks in October?
  can i work remotely from mexico nov 2-13
  Am I allowed to work from another country?
  I'd like to work from Italy from October 12 to October 23. Is that possible?
  is it ok if i work from canada next week
  Could I work abroad for a few weeks this winter?
  I want to work from India for a month starting December 1.
  Would I be able to work remotely from France the week of November 16?
  can i work from the uk for 5 days
  Is it possible for me to work out of Germany in November?
  I'm planning to work from Japan October 5-16. Does that need approval?
  hi can i work from portugal for 3 weeks
  Do I have permission to work from Brazil Dec 7 to Dec 18?
  What if I worked from Greece for 15 days in October?
  Please check if I can work from Poland 19-30 October.
  Is working from Colombia for ten days OK for me?
  can i work overseas in december
  I was hoping to work from Ireland next month, am I able to?
  May I work from Turkey for one week from 9 November?
  would it be a problem if i worked from thailand jan 4-22
  Am I eligible to work abroad?
  Can I do my job from Australia for six weeks?
  thinking of working from amsterdam oct 7-9, allowed?
  I will be working from Vietnam from Nov 23 to Dec 4, is that fine?
  Can I spend 25 days working from Argentina?
  can i wrok from costa rica the first week of decmber
  Is it OK for me to work remotely while I'm in Spain, Sept 28 to Oct 2?
  Can Maya work from Portugal October 5-16?
  can jonas work from germany for a month
  Is Sofia allowed to work abroad in November?
  Owen wants to work from Canada next week. Is that OK?
  Could Tomas work remotely from Mexico between December 1 and 15?
  is marcus eligible to work from another country
  Would Priya be able to work from Singapore for two weeks from October 19?
  Check whether Maya Rodriguez can work from Chile Nov 9-20.
  can [one of my team](other) work from france for a week
  could she work from italy instead
  ok and can i work from spain on those dates
  would he be allowed to work from there for just one week
  What if I worked from Portugal that week rather than taking it off?
  so can i work from mexico if i cut it to 10 days
  And could I work from Canada the week after?
  can she work abroad then or not
  Would working from Japan be OK if I went in January instead?
  in that case can i work from france oct 12-16
  Could he do the same dates working from Brazil?
  what about working from germany for the same two weeks
  can i still work from there if i leave a week later
  Right, so is she cleared to work from India in December?
  i meant working not vacation, can i work from greece then
  Would I be able to work from there in November too?
  and is tomas allowed to work from spain as well
  OK, forget {Thailand}. Can I work from Ireland for those days?
  could i work remotely from there for the second week
  Does that mean I can work from the UK next month?
  then can he work from colombia nov 2 to 6 only
  Got it. Could I work abroad over Christmas?
  what if she works from poland for three weeks instead of {four}
  Can I add another week working from Italy after that?
  thanks. would working from norway oct 19-23 be ok too
  wrk frm spain oct 5-16 ok?
  wfh portugal 2 wks?
  remote frm mexico nov
  laptop in italy 1 wk, workng, allowed?
  workation bali jan?
  canada 3 days remote ok
  india 4 wks dec wfh poss
  can i wrk abrd
  log on frm france nxt wk?
  uk remote 2->13 nov
  maya wrkng frm brazil 10 days ok?
  tomas germany remote oct y/n
  wfh @ parents in poland xmas wk
  no pto just workin frm japan 9-20 nov
  remote frm china ok 4 me?
  1 mth greece w/ normal hrs
  overseas wfh few wks poss?
  work frm {spain no} italy 12-16 oct
  {wedding oct 10} wrk frm ireland 5-9 oct?
  {did 5 days in france} now remote frm peru 2 wks?
  {priya fine w/ it} wfh colombia nov 16-27
  [my report](other) wrk frm turkey 3 wks?
  jonas remote berlin fri+mon
  digital nomad thailand 60 days me?
  wrking frm london 2moro ok
  dial in frm dubai a wk, allowd
  costa rica wfh feb any issue
  me + laptop + lisbon, 8 wrk days, ok?
  intl remote 4 owen in dec?
  wrk frm [cruise ship](unknown) 1 wk nov
  I can work since Spain from 5 to 16 of October?
  Is possible make home office in Brazil during three weeks
  I would like telework from house of my parents in Colombia in December
  There is problem if I connect from Portugal one week, working normal
  Can I do work from home from India for one month
  I am going to native in India, from there itself I can work 9 to 20 Nov?
  Whether working from Canada is permitted for me for 10 days
  I back China see parents, same time remote work two week, can?
  January in Taiwan online work, company allow me or not
  Not ask leave, only change place to Japan work five day, okay?
  May I work distantly from Poland from 2 by 13 November
  I want fly in Serbia and from there work, how it is for me, allowed?
  Is real for me to work from abroad in October
  My mother she is sick in Egypt, can I work from there for 15 days
  I wish to do my work from Jordan the first week from December
  Is it allowed to me the work from Morocco
  Maya can to work from Mexico the next week?
  Tomas want in Germany work one month, rule allow?
  For Sofia is possible distance work from Italy 19-30 October
  [One of my collaborators](other) pretends work from Argentina in November, he can?
  I can take my job to other country for some weeks?
  Work from exterior in February is liberated for me?
  {My visa appointment is 14 October} so I must work from Mexico 12 to 16, is permitted?
  I would work from {Chile, no, pardon,} Peru, ten days
  {In March I was working from Ukraine}, can now from Czechia one week
  {Priya sir is okay}, shall I login from Dubai on 22nd and 23rd
  With same horary of Austin, I could laborate from Ecuador in Christmas week?
  Wife go Korea study, I follow go work remote 20 day possible?
  Owen he will sit in Turkey and work, four weeks, this is acceptable?
  No is vacation, is work, from France 3 until 6 November, can be?
counter_examples:
  policy: |
    what is the work from abroad policy
    Which countries are employees not allowed to work from?
    can interns work overseas
    How much notice do people have to give before working in another country?
    does travel insurance cover staff who work abroad
    who pays the tax if someone works from another country
    Where is the form for international remote work?
    do i have to use the vpn on hotel wifi
    Does the company help with permanent relocation to Europe?
    why is there a cap on working abroad
    A few of us were chatting about it at lunch. Which countries are employees allowed to work from?
    how much notice do people need to give before working abroad
    Does travel insurance cover staff who work from another country?
  trip: |
    can i go to portugal oct 5-16
    I'll be in Greece the first two weeks of November, is that OK?
    Jonas is heading to Germany Dec 14-23. Allowed?
    thailand in january for 3 weeks, possible?
    could she be in mexico next week
    My cousin is getting married {on the 17th}. Can I go to Italy October 12-20?
    found cheap flights, ok if im in mexico nov 2-13
    Maya says she'll be in Japan the first week of December. Is that alright?
  time_off: |
    can i take oct 5-16 off for a holiday {in Spain}
    I won't be working at all, just vacation {in Italy}, Nov 2-6. OK?
    Can Maya use PTO Dec 7-11 to see family {in Mexico}?
    need a break from work, could i have next week off
    is tomas ok to take annual leave 19-23 october, hes off {to Brazil}
    My parents are flying in {from India} and I want to show them around. Can I take October 12-16 off?
    I've booked a cruise {around Greece} and won't have my laptop. Do I have enough PTO for Nov 2-13?
  days_abroad: |
    how many more days can i work from abroad this year
    Which countries has Sofia worked from?
    have i used up my overseas working days
    how long did he work from spain
    Days left for working outside the country?
    I worked {from Spain in the spring} and never kept track. How many days abroad do I still have?
    how many more days could she work abroad after that
  remote_work: |
    can i work from home permanently
    Is Owen allowed to work remotely?
    could i do my job from home a couple of days a week
    she wants to stop coming to the office, can she
    I moved here {from Canada} {last year} and live quite far out. Am I eligible to work from home full time?
  expense: |
    can i claim $40 for a coworking desk {while working from Spain}
    hotel in Paris was 260 a night, will work pay
  people_list: |
    who is working from abroad next week
    Is anyone on my team working from Spain in October?
    list everyone who has worked overseas this year
  follow_up: |
    what about from Italy
    and if it was Canada instead?
    make it three weeks there
  draft_email: |
    write to [my manager](to) asking [to work from Portugal in October](text)
  off_topic: |
    best cafes to work from in lisbon
    will my phone charger work in japan
