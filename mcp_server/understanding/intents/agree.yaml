sure_from: 0.4
reply: All right. What else can I help with?

examples: |
  yes
  ok
  sure
  yep
  yeah
  yes please
  y
  okay
  k
  yup
  sounds good
  that's right
  correct
  go ahead
  please do
  go on then
  alright
  fine by me
  absolutely
  confirm
  confirmed, proceed
  yes that's what I meant
  aye
  👍
  sure, why not
  works for me
  yes kindly do the needful
  ok do it
  exactly
  yeh go for it
  of course
  that would be great, yes
  yse
  looks good to me
  i agree
  yes thank you
  Yes, please do.
  Yeah, sure.
  ok sounds good
  Yes, that's right.
  That's correct.
  Yep, go ahead.
  Sure, that would be great.
  Yes, that would be helpful.
  Alright then
  Yes, that's fine.
  ok please
  Yeah that's what I meant
  Sure thing
  Yes, I'd like that.
  That's fine with me.
  Okay, let's do that.
  yes exactly
  I've read it over and it looks right. Yes.
  Yes please, if it's not too much trouble.
  Good idea, yes.
  Sorry, I was on a call. Yes, go ahead.
  yup thats the one
  Yes, I'm sure.
  Oh, that would save me some time. Yes please.
  Yes, that works for me.
  Sure, please go ahead.
  Okay, yes.
  Yes, if you could.
  That all looks fine, yes.
  Yeah, I think so.
  yh
  kk
  ya pls
  yup sure
  okie
  sry, english then
  k in eng frm now
  Sorry, I will write in English
  Ok I try in English, is not so good
  Excuse me, I forgot, now only English
  Yes, of accord
  Can can
  Yes yes, is correct
  Ok no problem I translate it
  Good, let it be so
counter_examples:
  book_time_off: |
    yes book it
    ok go ahead and submit the request
    Yes, please submit the request.
  approve_time_off: |
    yes approve it
  open_ticket: |
    sure, open a ticket
  follow_up: |
    ok and Maya?
    yes but in November
    is that ok
    yeah I have the receipt
    Yes, but for the following week.
  thanks: |
    ok cheers bye
