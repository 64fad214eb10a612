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
counter_examples:
  book_time_off: |
    yes book it
    ok go ahead and submit the request
  approve_time_off: |
    yes approve it
  open_ticket: |
    sure, open a ticket
  follow_up: |
    ok and Maya?
    yes but in November
    is that ok
    yeah I have the receipt
  thanks: |
    ok cheers bye
