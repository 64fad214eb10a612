sure_from: 0.4
reply: You're welcome. Ask me anything else.

examples: |
  great, that matches my sheet
  phew ok
  ok bye, do I just close the window
  right, see you, I guess I simply shut this tab
  all done, goodbye, can I just click out of here
  cool cool
  oh ok lol
  thanks, that saved me an email to HR
  obrigado, very clear
  grazie, all understood
  danke, that explains it well
  great, meeting's starting
  sweet, gonna check with my partner first
  nice, i'll run it by my wife before anything
  cool, let me talk it over at home
  sorry got pulled into a call, will come back later
  Noted. That will be all.
  perfect, back to the flights
  great, off to sort the hotel then
  lovely, i'll get on with my packing
  brb standup
  back in 10, team sync
  gotta hop on a call, bbiab
  awesome, {off to buy the tickets}
  you've been way more useful than the intranet
  this beats digging through the handbook by a mile
  honestly you're a lot more help than the HR portal
  cool cool, nothing right now. ttyl
  great, back to work
  brb
  ok gotta run, meeting
  sorry, my mistake, all good now
  Perfect, that's me done.
  cheers, I'll leave it there
  Apologies, I misread it. Got it now.
  right, off to lunch
  cool, will check back later
  sorry for snapping earlier, you've been a help
  Grand, that'll do for today.
  one sec, phone's ringing
  ok noted, thanks
  My bad, ignore that, we're good.
  Alles klar, then I go back to the work.
  Perfetto, for now is all.
  Vale, thanks, until tomorrow
  Noted with thanks, will revert if needed.
  Beleza, I go back for my tasks
  thx ttyl
  Good. Nothing further.
  {Standup's starting}, catch you later
  oops wrong window, sorry
  Lovely, I'll let {Priya} know.
  that works, logging off
  afk for a bit
  Sorry to have bothered you, that's everything.
  Fair enough, back to the grind.
  got it, no more questions
  Brilliant, I'll sleep on it.
  hang on, someone at the door, back in five
  Ah, I see it now, sorry for the fuss.
  k im good
  Super, that's {October} sorted. Bye!
  Thanks, I'll take it from here.
  excuse the typos, and thanks again
  Right you are. Kettle's on, I'm away.
  understood, closing this now
  Helpful. Will circle back {next week}.
  sorry, I was being thick, makes sense now
  Sweet, heading out for the day.
  Excuse me for the disturb, good work!
  alright, that's plenty, ta
  {Boss is calling}, have to dash
  nice, crisis averted
  Sorry, pocket typed that. Nothing needed.
  done for now, have a good weekend
  Okay then, back to my inbox.
  be right back, grabbing coffee
  No worries, I'll stop pestering you.
  nvm, worked it out
  nvm found it
  figured it out, all good
  fair enough
  ha, fair enough
  oh interesting
  huh ok
  interesting
  lovely, that'll do me
  grand so, thanks a million
  ta muchly
  smashing, cheers
  you're a lifesaver
  that's a weight off, thanks
  phew, thank you
  nice one, sorted
  much obliged to you
  appreciate the quick turnaround
  awesome, that's what I was after
  sweet, thanks a bunch
  brill, ta
  that saves me an email, thanks
  more than I thought, thanks!
  not what I hoped, but thanks
  pity. thanks anyhow
  super, many thanks in any case
  very gentle, thank you
  thanks for the clarification, noted with thanks
  thank you for the attention, a hug
  thx thats all i neded
  perfect, I'll take it from here
  good stuff, bye for now
  fab, I'm all set
  cheers, that settles it
  legend, thank you
  really helpful, that
  top man, thanks
  thanks, no more questions from me
  spot on, much appreciated
  {I'll pass that on to Sofia.} Thanks!
  {That's going straight in the deck.} Cheers.
  {She'll be thrilled about her days.} Thank you!
  {Off to look at flights.} Ta!
  {Finance can stop chasing me now.} Thanks.
  {Dentist, here I come.} Many thanks
  {Jonas owes you a pint.} Cheers
  thanks, I'll sleep on it
  never mind, sorted it, thanks
  Never mind, sorted it. Cheers!
  All sorted now, ta
  No worries, figured it out in the end, thank you
  nvm got it, thx
  Panic over, it was in my inbox all along. Thanks anyway!
  Sorted it with my manager, thanks for your time
  Payroll got back to me, so I'm good. Thanks!
  Found it in the handbook, cheers
  Ah, the approval just landed. All good, thanks.
  It has solved itself, thank you anyway
  Issue is resolved from my end, thanks for the support
  Thanks, you deserve a raise
  You've earned a day off, thank you
  Give yourself a bonus, that was great
  Five-star performance review for you, cheers
  Employee of the month, you are
  Someone promote this bot. Thanks!
  Thanks a million, roll on the holidays
  Grand, that's my leave sorted in my head. Thanks.
  Lovely, off to pack my suitcase
  Brilliant, that's a weight off before the baby comes
  Cheers, clocking off now
  That's me done for the day, have a good weekend
  Thanks, I'll leave you in peace
  I'll take my leave, many thanks
  Much obliged, that was of real benefit
  Appreciate it, saved me a ticket
  Ta, that's saved me an hour of overtime
  Thanks, clearer than the policy itself
  Legend. Back to the day job.
  Thank you, I feel better about the whole insurance thing
  Thousand thanks, good work
  Many thanks and a nice Feierabend
  Thanks, you helped me too much, a hug
  thnx, enjoy ur time off lol
  Perfect, {Jonas} will be chuffed. Thanks!
  Got what I came for, signing off
  Credit where it's due, that was quick
  Super, I owe you lunch, on expenses
  Noted with thanks, no further queries
  That covers it, much appreciated
  Worked it out myself in the meantime, but thank you
  Great stuff, I'll let you get back to work
  Crisis averted, the receipt turned up. Thanks!
  never mind, a colleague showed me. thanks tho
  Sorted it, no ticket needed, thanks a mil
  All good now, my payslip turned up. Ta!
  You're a credit to the department, thanks
  oh well, worth a shot
  fair enough, had to ask
  can't blame me for trying
  righto
  ah well, never hurts to ask
  no worries, figured as much
  fair dos
  okey doke, understood
  thanks
  thank you
  Thank you so much!
  thx
  ty
  cheers
  ta
  thanks a million
  much appreciated
  many thanks
  great, thanks
  perfect thank you
  brilliant, cheers for that
  that's really helpful
  awesome
  lovely stuff
  nice one
  you're a star
  legend
  got it, thanks
  ok thanks
  cool ty
  thnks
  thankyou
  appreciate it
  that answers my question
  exactly what I needed
  good to know
  makes sense, thank you
  understood, thanks for explaining
  noted with thanks
  thanks for the prompt response
  phew, that's a relief
  you saved me a trip to HR
  super helpful as always
  not the answer I hoped for but thanks anyway
  thanks, I'll talk to {Priya} about it {on monday}
  great, I've been worrying about that all week so it's good to have it cleared up
  amazing, {Spain} here I come
  thanks, that's going straight into the {Q3} deck
  🙏
  thanks heaps
  grand, thanks a mil
  good bot
  well done
  bye
  goodbye
  see you
  see ya later
  cya
  bye for now
  that's all for today
  that's everything, thanks
  nothing else, thank you
  I'm all set
  all sorted now
  have a good weekend
  have a nice day
  good night
  take care
  gotta run
  talk soon
  ok im done here, cheers
  catch you later
  signing off
  thanks and regards
  thank u for ur help
  kthxbye
  that clears it up
  wonderful, you've been a great help
  Thanks a lot.
  Thank you so much for your help.
  Thanks, that's helpful.
  Great, thank you very much.
  Perfect, thanks!
  Okay, thank you.
  Awesome, thanks for the help
  That's what I needed, thank you.
  thanks for checking
  Thanks for the info.
  I appreciate it.
  Appreciate your help!
  That helps a lot.
  Good to know, thanks.
  cool thanks
  Thanks for the quick reply.
  Thank you, have a nice day.
  Thanks, that's all for now.
  No more questions, thank you.
  Bye, thanks again.
  See you later
  Talk to you later.
  ok bye
  Thanks, I'll talk to my manager about it.
  That's a relief, I was worried about it. Thank you!
  Great, I'll let my team know. Thanks.
  Thanks for explaining, it's much clearer now.
  You've been very helpful.
  This saved me a lot of time, thanks.
  I have to go to a meeting now. Thanks for your help!
  thank u
  thanks so much!!
  Excellent, much appreciated.
  Alright, thanks for letting me know.
  Understood, thank you for clarifying.
  Thanks, I'll think about it and come back later.
  Wonderful, that's great news. Thanks!
  I think I have what I need.
  That's it for today.
  Brilliant, thanks for sorting that.
  Thanks for looking into it for me.
  ok great thx
  Thank you, that was easy.
  Oh nice, I didn't know that. Thanks!
  Thanks, you too!
  Take care, bye.
  I'm all set, thank you.
  Very helpful, cheers
  Okay, I understand now. Thanks for your patience.
  Thanks! I'll pass this on to {Priya}.
  That's perfect for my report, thank you.
  Many thanks for the assistance.
  sounds good, thanks for your time
  Thanks anyway, I'll ask around.
  Super, that clears it up.
  I'd been looking for that all morning. Thanks a bunch.
  Nice one, thank you
  Thank you for the details.
  All good now, have a great day.
  Logging off now, see you {Monday}.
  Great job, thanks
  Thanks, really looking forward to the break.
  Ah okay, that explains it. Thank you.
  Thank you kindly!
  Ok got it, thank you.
  That makes sense now, thanks a lot.
  That's all I wanted to know, thanks.
  Alright, goodbye.
  Enjoy the rest of your day!
  Thanks, have a good evening.
  tysm
  ty bye
  gr8 thnks
  k ta ttyl
  thnx a mil
  cheers m8 all gd
  Very thanks for the help
  Thank you too much
  Thanks by your attention, good day
  Big thank you, all is understood
  Trouble you already, thank you
  God bless you, you helped me a lot
  Thanks a ton for doing the needful
  Very gentle, until later
counter_examples:
  follow_up: |
    thanks, and Jonas?
    cheers. by office too?
    great, what about december
    Thanks a lot. What about Friday?
    Great, thank you. And Sofia?
  book_time_off: |
    perfect, book it thanks
    Perfect, thanks, please book it.
  balance: |
    thanks! how many days do I have left
    Thank you! How many days do I have left?
  policy: |
    is thanksgiving a company holiday
    how do I thank a colleague through the recognition program
    I'm leaving the company, what do I do on my last day
    thank you, and how do i submit expenses
    Thanks for the help. How do I submit an expense report?
  draft_email: |
    write a note to [Priya](to) saying [thanks for covering for me](text)
  complaint: |
    thanks for nothing
    great, wrong again
  disagree: |
    no thanks
  agree: |
    yes thanks
  other_language: |
    muchas gracias
