label: Request the work abroad
tool: request_work_abroad
takes: [person, trip]
continues: [work_abroad]
sure_from: 0.5
instead: work_abroad
asked_by:
  - book|submit|request|file|log|enter|apply|send|lodge|raise|record|register|proceed|create
  - put ... in|through
  - go ahead|for
  - do it|that
  - make it happen|so|official

examples: |
  ok request the shorter one
  fine, submit the longer stay
  right, put in for the first of those trips
  Send [Priya](to) my request to work from Portugal 2-13 November.
  Submit a work-abroad request to [Priya Raman](to) for Spain, October 12-23.
  file my req to work frm canada dec 7-11 with [priya](to)
  Please put in for me to work from Ireland 16-27 November and route it to [Marcus](to).
  {My nonna is turning ninety.} Send the request to work from Italy 19-30 October to [Priya](to).
  Kindly raise a request to [Priya](to) for my working from India from 2nd to 13th November.
  Lodge my overseas working request with [Sofia](to): London, 5-9 October.
  Go ahead and send [Priya](to) the application to work from Germany December 1-18.
  Request two weeks working from Japan from January 11, approver is [Raman](to).
  {The flat's sorted and the wifi's good.} Submit working from Amsterdam Nov 9-13 to [Jonas](to) for sign-off.
  Please send at [Priya](to) my solicitation for work from Mexico from 9 to 20 of November.
  Put my Singapore remote-work request through to [Marcus Doyle](to), Feb 1-12.
  Register my work stay in Spain from 7 to 18 December and send it to [Priya](to) for the release.
  Can you submit to [Maya](to) a request for me to work out of Lisbon the week of October 26?
  {Tomas will take my early calls.} File the work-from-Canada request for Oct 13-16 with [Priya](to).
  Create a work abroad request, France, 16-20 Nov, and send it on to [Priya](to).
  snd [priya](to) a request 4 me 2 work from dublin oct 19-23
  Apply to [Priya](to) for me to work from Brazil 30 November to 11 December.
  Log ten days of working from the UK starting November 2, for [Sofia](to) to approve.
  {She said yes in principle on Tuesday.} Send my work-abroad request for Portugal, January 18-29, up to [Priya](to).
  That works, submit the work abroad request to [Priya](to).
  Enter a request to work remotely from Greece Oct 5-9. It should go to [Marcus](to).
  Book my working trip to Italy, 1-12 March, and get it to [Priya Raman](to) for approval.
  Send my boss [Priya](to) the formal request for working from Toronto Nov 16-20.
  {I'm saving my PTO for Christmas.} Put in a request with [Jonas](to) for me to work from Berlin 23-27 November.
  Submit a request to work from Spain 2 to 13 November.
  request to work from portugal oct 12-23
  please file a work abroad request for Canada, Nov 9-20
  Book working from Italy for the first two weeks of December.
  put in a request for me to work from Mexico 16-27 nov
  Go ahead and submit my work-abroad request for France, October 19 to 30.
  submit work abroad germany nov 2-6
  log a workation in greece from 5 oct to 16 oct
  I want to submit a request to work remotely from Japan, January 11-22.
  Kindly raise a request for working from India from 7th to 18th December.
  create a work from abroad request, ireland, next week
  register my remote work in the Netherlands 9-13 November
  Can you submit a request for me to work from Spain in the week of 16 November?
  could you put through my request to work from Portugal Nov 2 to Nov 13
  send my manager the request to work from Canada dec 1-11
  submit my work abroad request
  I'd like to put in a request to work abroad.
  book me in to work from lisbon 2-6 nov
  sumbit a reqest to work from spain oct 19-23
  please make the request for work in Poland, from 2 until 13 of november, submit it
  Enter a request for Maya to work from Spain, 2-6 November.
  submit jonas's request to work from Germany Dec 14-23
  File a work-abroad request for Tomas: Canada, January 11 to 22.
  My parents need a hand {after my dad's operation}. Please submit a request to work from Mexico November 2-13.
  {Priya} is fine with it, so go ahead and request working from France 9-20 November.
  We've found a flat for {$900}. Put in my request to work from Portugal from 2 November for two weeks.
  lodge an overseas working request for Australia 4-15 jan
  book two weeks of work from Spain starting Nov 2
  request 10 days working from italy from october 19
  ok submit the request to work from there
  great, put in the work abroad request
  yes request that trip
  submit the Spain trip
  book the trip to Portugal then
  Please send that work-abroad request to my manager for approval.
  record that I'll be working from Canada 2-13 November and get it approved
  apply for work abroad: spain, 16-20 nov
  submit wfa request portugal 12-16 oct
  raise a remote work abroad request for me, UK, Nov 30 to Dec 4
  Request approval to work from Berlin 9 to 13 November.
  request permission for me to work from france next month 5th to 9th
  Would you file my application to work from Japan for Feb 1-12?
  I have checked the rules already. Just submit: working from Ireland, 2 to 6 November.
  book work abroad
  new work abroad request please
  put me down as working from Spain Nov 16-27
  submit a request to wfh from Mexico the week before Christmas
  Please log my working holiday in Italy, 9-20 November, I'll be working full days.
  go ahead with the Canada request
  file it for Portugal instead
counter_examples:
  work_abroad: |
    can i work from Spain nov 2-13 if I request it today
    Before I submit anything, could I work from Portugal 12-23 October?
    would a request to work from Canada Dec 1-11 be approved
    Don't book it, just check working from Italy Nov 9-13.
    if i apply to work from france oct 19-30 will it pass
    Maya put in for working from Mexico Nov 2-13, is that allowed?
  policy: |
    how do i request to work abroad
    Who approves a request to work from another country?
    what should a work abroad request include
    how early must i submit a request to work overseas
  book_time_off: |
    book nov 2-6 off, {i'm going to Spain}
    Submit vacation for October 12-16 {for my trip to Italy}.
    put in pto dec 7-11, {visiting family in Mexico}
    request next week off {for a holiday in Greece}
  cancel_time_off: |
    cancel my work abroad request
    withdraw my request to work {from Spain}
    I'm not going {to Portugal} after all, cancel the trip
    cancel the workation in November
  approve_time_off: |
    approve Maya's work abroad request
    approve tomas's request to work {from Canada}
    grant the exception for request 4
    Approve the exception for Jonas.
  decline_time_off: |
    decline Maya's request to work {from Spain} because [we need her on site](text)
    reject the work abroad request
    refuse the exception on request 6, [not during the close](text)
  list_time_off: |
    has my work abroad request been approved
    what's the status of my request to work abroad
    who is my request waiting for
    show the notes on my request
  change_time_off: |
    move my work abroad request to 9-20 November
    extend my trip by three days
    change my {Spain} trip to end on the 11th
    shorten the workation I requested to Nov 2-6
    push my trip back a week
  other_task: |
    book me a flight to Spain for 2 November
    book a hotel in Lisbon
