examples: |
  How many floating holidays do I have left?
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
counter_examples:
  policy: |
    what is a floating holiday
    how many floating holidays do employees get
    Can floaters be taken as half days?
    are floating holidays paid out when you leave
    which company holidays are left this year
  balance: |
    how many holidays do i have left
    regular vacation days left, not the floaters
  people_list: |
    who on my team still has floating holidays
  list_time_off: |
    what holidays has Maya booked
