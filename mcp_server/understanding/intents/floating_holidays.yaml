label: Show the unused floating holidays
tool: get_time_off_balance
takes: [person]
fixed: {detail: floating}
or_policy: true

examples: |
  I heard there are a couple of bonus pick-your-own holidays {separate from vacation}. do I still have mine
  {Pencilling in Diwali and my birthday} - have I still got any floating holidays?
  {somebody said we get 2 bonus days to use whenever,} have i still got mine
  {heard theres a couple of free pick-your-own holidays,} did i spend those yet
  those two extra take-any-time days, are mine still there
  how many floating holidays i have
  those two extra pick-your-own holidays, have i still got mine
  {Someone mentioned floaty days at lunch.} Do I have any of those left?
  have i used the floating thingies yet, {my boss brought them up}
  How many of the choose-any-day holidays do I still have?
  {Diwali isn't on the company calendar.} Have I still got a floating day to use?
  the holidays that float, how many are there for me still
  {I don't mean normal vacation.} The spare movable holidays, any left for me?
  do i hav any floting days stil
  Has Tomas spent his two pick-a-day holidays?
  {My pay slip says FLOAT and a number I can't read.} How many of those days have I left?
  are my two bonus floating days still there {my real vacation is all booked}
  I have yet the flying holidays, the two that you put where you want?
  {I want my birthday off but haven't picked a day.} Is one of my floaters still unused?
  what about them floater whatsits, did i use mine
  How many of my put-it-anywhere holidays are gone already?
  {Sofia asked and I nodded like I knew.} Does she have floating days left?
  any of the wildcard holidays left on mine? {my son has a school play coming}
  {I'm saving my real vacation for the summer.} How many of the floating sort have I got?
  Is it one or two of those moveable holidays I have left?
  kindly see if my two floating leaves are still unspent
  {I was off one Friday in June, no idea what it came out of.} Are both my floating ones still there?
  has maya any of those floaty holiday things to spare
  and floaters?
  and my floating holidays?
  what about floaters
  and the floating ones
  floaters too
  floaters remaining
  have i used my floating days
  Do I still have a floating holiday this year?
  floating holiday balance
  i think i took one floater {in March} but cant remember, whats left
  Kindly tell how many floating leaves are remaining for me.
  any floting holidays left
  Not regular PTO, the floating ones. How many have I got?
  did i burn both my floaters already
  Diwali's coming up and I'd rather not dip into my vacation if I can help it, so is there a floating day still on my account?
  hi, can you check my float days please
  {Priya reminded me} about floating holidays, do I have any unused
  how many floating holidays have i taken so far
  am i out of floaters
  it remains me some floating holiday?
  I only started {in June}. How many floating days are there for me to use?
  need to know if i've got a floater to spend before year end
  my floating hols
  What's my count of unspent floating holidays?
  {Jonas has 2} floaters left, how many do i have
  got a spare floating day?
  show floating holidays available to me
  How many floating holidays does Maya have left?
  jonas floaters
  has she used her floating days yet
  Does Tomas still have a floating holiday?
  floating holiday balance for E-1041
  {not Sofia,} Owen, how many floaters has he got
  Marcus wants to use a floater for a family thing and I said I'd look. Has he any remaining?
  how many floating days did priya take this year
  his remaining floating holidays pls
  does [my teammate](other) have floaters left
  Floating days left for Weber and Doyle?
  Please confirm whether Sofia Marino has exhausted her floating holidays.
  birthday's {on Nov 18}, have i got a floater left
  i know about his {12 vacation days}, how many floating holidays does owen have
  My daughter's birthday is {on October 14} and I'd like to spend it with her. Do I have any floating holidays left?
  Can you tell me how many floating holidays I've still got?
  I think I used one for Eid {back in March} but I'm not sure about the other. How many floating days do I still have?
  and how many floating holidays does she have?
  I'm nearly out of vacation after our trip {to Italy}. Have I still got a floating holiday?
  Do I have any floating days remaining this year?
  {Marcus} reminded me that we get floaters and I'd completely forgotten. How many are left for me?
  What's my floating holiday balance?
  Tomas wants a day for a religious festival and would rather not use PTO. Does he have a floating holiday available?
  ok and what about my floating holidays, any left?
  yom kippur is coming up and i usually use a floater for it. do i have one left
  Have I used my floating holidays?
  I'm going through everything I need to use before the year is out. How many floating holidays are still unused on my account?
  How many floating holidays does Jonas have left?
  I joined {in July}, so I don't know if mine were prorated. How many floating holidays do I have?
  can you check my floating days
  We have Ganesh Chaturthi celebrations at home {next week}. Kindly check how many floating holidays are remaining for me.
  Has Maya taken both of her floating holidays?
  My son's school is closed for a day and I'm saving my PTO for {Christmas}. Are there any floating holidays left for me to use?
  does he still have a floater too?
  Sofia asked me after our team meeting and I said I'd find out. How many floating days has she got left this year?
  I'd like to know how many floating holidays I can still take.
  I took a day {in May} when we moved and can't remember how it was logged. How many of my floating holidays have I used?
  so do I have a floating holiday left or not?
  My in-laws are in town {for a week} and one extra day would help. What's left of my floating holidays?
  floaters left?
  my floatng hols remaining
  float day bal
  maya floaters unused
  both floaters gone or 1 left
  {used 1 in may} any float hol left
  # floating days 4 tomas
  How many floating holidays remain me
  I have yet some festive flotant for use?
  My floating holiday still have or use finish
  Floater leaves are how many pending with me
  At Jonas is left floating days?
  Did I spent already my floating holidays all of them
  {Not the 40 hours PTO}, the floating ones how many I have
  Kindly check Sofia her floating holiday balance
counter_examples:
  policy: |
    what is a floating holiday
    how many floating holidays do employees get
    Can floaters be taken as half days?
    are floating holidays paid out when you leave
    I'm new and keep hearing the term. What is a floating holiday?
    I forgot about mine last year. Do floating holidays carry over?
    Can a floating holiday be used for a birthday?
  balance: |
    how many holidays do i have left
    regular vacation days left, not the floaters
    I've already used my floaters for Eid. How much regular PTO do I have left?
  people_list: |
    who on my team still has floating holidays
  list_time_off: |
    what holidays has Maya booked
