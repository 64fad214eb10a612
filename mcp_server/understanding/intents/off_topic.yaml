examples: |
  what's the weather tomorrow
  is it going to rain in Dublin this weekend
  tell me a joke
  recipe for banana bread
  how long do you boil an egg
  best tacos in Austin
  where should I go for lunch
  who won the game last night
  premier league table
  india vs australia cricket score
  when is the super bowl
  what's 17 times 23
  square root of 144
  15% of 240
  solve 2x + 5 = 11
  convert 5 miles to km
  how many ounces in a cup
  100 dollars in euros
  write a python function to reverse a string
  why is my docker container exiting
  how do i center a div
  git undo last commit
  regex for a phone number
  explain how vlookup works
  capital of Portugal
  population of Japan
  how many people live in New York
  who is the president of France
  when did world war 2 end
  how tall is everest
  why is the sky blue
  explain black holes like I'm five
  what's the meaning of life
  write me a poem about autumn
  sing a song
  tell me a bedtime story about a dragon
  recommend a good movie
  anything decent on netflix
  what book should I read next
  who sang bohemian rhapsody
  cheap flights to Spain in November
  things to do in Rome for 3 days
  best time of year to visit Thailand
  find me a nice beach hotel under $200
  do I need an adapter for the UK
  translate good morning into German
  how do you spell necessary
  synonym for happy
  bitcoin price
  should I buy tesla stock
  will mortgage rates drop
  who should I vote for
  what's in the news
  my cat keeps knocking things off the table and I'm at my wits end, any ideas
  how do I get a puppy to stop biting
  my car makes a clicking noise when I start it in the cold
  the kitchen tap has been dripping for a week, how do i fix it
  get red wine out of carpet
  when to plant tomatoes
  gift ideas for my mum's 60th
  my girlfriend's parents are coming over on sunday and I've no clue what to cook
  good workout for abs
  how many calories in a bagel
  plan me a 10k training schedule
  iphone or android
  my playstation won't connect to the tv
  how to beat the ender dragon
  best chess opening for beginners
  let's play twenty questions
  flip a coin
  pick a number between 1 and 10
  horoscope for leo
  do aliens exist
  is a hot dog a sandwich
  pineapple on pizza yes or no
  knock knock
  give me a fun fact
  what time is it in Tokyo
  how's the traffic on I-35
  directions to the nearest petrol station
  order me a pizza
  play some jazz
  turn off the lights
  help with my kid's fractions homework
  summarise the plot of hamlet
  who painted the mona lisa
  what's the average lifespan of a tortoise
  top 5 biggest countries
  how much does a blue whale weigh
  how much does Taylor Swift make
  can dogs eat grapes
  can I freeze cooked rice
  is it ok to swim after eating
  how many days until halloween
  what are the rules of pickleball
  I love trains
  the sunset was unreal yesterday
  bored
  lol bananas
  ski conditions near Denver
  any good pubs round here
  lottery numbers please
  draw a picture of a horse
  name ideas for a goldfish
  how to make proper masala chai
  who's winning the footy
  asdfghjkl
  qwerty
  jjjjjjj
  sdkfj wpeoi xcmv
  ???
  ...
  123456
  test
  testing 1 2 3
  blah blah blah
  lorem ipsum dolor sit amet
  aaaaargh zzzz
  xkcd9 fh3 ;;;
  purple monkey dishwasher
  foo bar
  hjkl hjkl
  !@#$%
  the the the
  mnbv cxz lkj
  meow
  what's a good wine to go with salmon
  how do vaccines work
  compare the roman and ottoman empires
  I dreamt my teeth fell out, what does it mean
counter_examples:
  policy: |
    what happens if the office closes for snow
    is lunch provided
    can I bring my dog to work
    do we get a gym discount
    is there parking at the Austin office
    can I drink at the company party
    am I allowed to buy company stock
    can I talk politics at work
    is there pet insurance
    my car broke down and I'll be late, who do I tell
    can I contribute to open source code on the side
    do we get time off to vote
    is there a book allowance
    can I fly business class
    can I accept football tickets from a vendor
    what's the wifi policy when travelling
    I'm dating someone on my team
    my cat died and I can't face work
  trip: |
    can I go to Japan Nov 2-13
    thinking of Rome for 3 days in october, ok?
  expense: |
    can I claim $28 for pizza on a work trip
  figures: |
    how many people work in New York
    top 5 biggest teams
    average tenure
  good_dates: |
    best time of year for me to take a week off
  schema: |
    which sql tables can I query
  other_task: |
    book a meeting room for 2pm
    order me a new keyboard
  balance: |
    convert my pto hours to days
  about_assistant: |
    are you a robot
