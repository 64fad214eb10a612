examples: |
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
counter_examples:
  follow_up: |
    thanks, and Jonas?
    cheers. by office too?
    great, what about december
  book_time_off: |
    perfect, book it thanks
  balance: |
    thanks! how many days do I have left
  policy: |
    is thanksgiving a company holiday
    how do I thank a colleague through the recognition program
    I'm leaving the company, what do I do on my last day
    thank you, and how do i submit expenses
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
