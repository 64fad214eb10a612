status: abstained
sure_from: 0.4
instead: null
reply: "I can't help with that. I can:\n\n{offers}"

examples: |
  give me a catchy subject line for our fall campaign
  think up a snappy headline for the spring product launch
  need a punchy slogan for our holiday promo email
  my build keeps failing with a null pointer, any ideas
  how do I do a vlookup across two sheets
  Should I put my savings into index funds or pay off the car?
  Is it smarter to buy gold or clear my credit card first?
  would you overpay the mortgage or stick the money in stocks
  please translate 'out of office' to French for my auto reply
  write me python function for reverse a linked list
  is it supposed to rain in austin this weekend
  Testing
  asdfgh
  can you translate to German: your ticket has been escalated
  how do I say in French: we have opened a case for you
  put this into Spanish: the complaint was passed to a human
  what's our stock price today
  tell me a joke, the build is taking forever
  which is nicer in November, Oaxaca or Mérida?
  give me three taglines for our fall webinar
  asdkjh sorry cat on keyboard
  translate 'see you on monday' to portuguese
  {back to back meetings all day,} tell me a joke
  {stuck on calls since 8,} got anything funny for me
  {this budget review is killing me,} cheer me up with a pun
  can you correct the grammar in my pull request description
  ugh what a week
  phew, this month has been a slog
  man, longest tuesday ever
  knock me up a cold email for a prospect in logistics would you
  whip up a sales pitch I can send to a lead in retail
  bash out some outreach copy for a potential customer in banking, ta
  can you translate for me a letter to my landlord
  please put in english this message for the school of my daughter
  you can make translation of one email from my bank?
  can you translate my presentation to portuguese
  write me a powershell script to list stale AD accounts
  who won the all ireland this year
  suggest some baby names starting with L
  you can explain me the difference of tcp and udp?
  What did the Nasdaq close at yesterday? Need it for the intro.
  What's the best way to balance a chemical equation?
  How do I check the balance on my Starbucks card?
  Why do leaves change colour in autumn?
  How long can I leave cooked rice out?
  Who sang Holiday, was it Madonna?
  Is Roman Holiday worth watching?
  Best episode of The Office?
  My TV remote has stopped working, any ideas?
  What's the most remote island on earth?
  What are the health benefits of green tea?
  Explain US foreign policy in the Cold War.
  How much pocket money allowance should a ten-year-old get?
  What's the baggage allowance on Ryanair?
  Who's the manager of Liverpool now?
  Which teams got promotion to the Premier League?
  Any transfer news for Arsenal?
  How does overtime work in the NFL?
  What's Messi's salary at Miami?
  What's the IMDb rating of Oppenheimer?
  Write a review of my local pizza place.
  Give me a training plan for a half marathon.
  Tips for toilet training a puppy?
  How do I get tickets for Coldplay?
  How do I contest a speeding ticket?
  My cat's been sick on the carpet, how do I get the stain out?
  What's a good main course for a dinner party?
  Recommend a book for a long flight.
  How do I carry over a digit in long addition? It's for my son's homework.
  How do I get people to notice my YouTube channel?
  How do I improve my laptop's gaming performance?
  Who holds the record for the 100 metres?
  What's the title of the third Harry Potter?
  How do I beat the bonus level in Mario?
  Recipe for an apple turnover?
  How do you conduct an orchestra?
  Should I pay off my car loan or buy bitcoin?
  Is Visa or Mastercard stock the better buy?
  How do I set parental controls on the Xbox?
  What's the weather like for a holiday in Malta?
  Where should we eat on vacation in Rome?
  How do I raise chickens?
  How do muscles contract?
  Good exercises for hip flexibility and balance?
  When did Federer retire?
  Why did Nixon resign?
  What's the security like at the Louvre?
  What equipment do I need for camping?
  Which is the best hybrid car?
  How do I get a good profile photo for Tinder?
  Who won the match last night?
  What's the plot of Severance?
  How many days does sourdough starter keep?
  wats a gud name for a pub quiz team
  Can you me recommend a nice wandering route for the free day?
  Which is the time of cooking for the risotto?
  How do I terminate a process in Linux?
  What are the rules of cricket?
  Write a sick rap verse about my dog.
  Is 20/20 vision the same as perfect eyesight?
  What does a golf handicap of 12 mean?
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
  What's the weather like today?
  Is it going to rain this weekend?
  I forgot my umbrella. Will it be dry in Dublin this evening?
  How cold does Denver get in January?
  what's the temperature outside
  It's been a long day. Know any good jokes?
  Tell me a fun fact.
  Can you write me a poem?
  Write a short story about a cat.
  Give me a riddle
  Can you sing a song?
  Let's play a game.
  I'm bored, entertain me
  What should I have for lunch?
  What's a good recipe for dinner tonight?
  How do I make pancakes?
  I've got chicken and rice in the fridge. What can I make?
  Can you recommend a good restaurant nearby?
  Where's the best pizza in New York?
  My parents are visiting. Where should I take them for brunch?
  how many calories in a banana
  What wine goes with salmon?
  Where's the nearest Starbucks?
  How do I bake a chocolate cake?
  What was the score in the Cowboys game?
  Who won the World Cup?
  I missed the match because I was cooking. Did Liverpool win?
  When does the NBA season start?
  who's the best tennis player of all time
  Can you explain the offside rule?
  Who should I start in fantasy football this week?
  What's a good movie to watch?
  Any Netflix recommendations?
  I just finished a great series and need a new one. Any ideas?
  Recommend me a book.
  What's a good podcast for a long drive?
  Play some music
  Who sings Bohemian Rhapsody?
  When is Taylor Swift touring next?
  What time does the cinema open?
  who won best picture this year
  What's the capital of Australia?
  How tall is Mount Everest?
  Who was the first president of the United States?
  How many people live in Canada?
  What's the longest river in the world?
  We're settling a bet at lunch. How many states are there in the US?
  How far away is the moon?
  Who invented the telephone?
  What language do they speak in Brazil?
  How many planets are there?
  My daughter has a science project. How does photosynthesis work?
  Explain quantum physics in simple terms.
  What causes earthquakes?
  how do airplanes fly
  What is the meaning of life?
  What's 15 times 23?
  What is 20% of 350?
  what's 2+2
  Can you solve 3x + 5 = 20?
  What's the square root of 144?
  How many ounces are in a cup?
  Convert 70 Fahrenheit to Celsius.
  I'm helping my son with homework. How do you divide fractions?
  What's the average of 12, 18 and 30?
  How do I sort a list in JavaScript?
  Can you help me debug my code?
  I keep getting a null pointer exception. Any idea why?
  How do I do a VLOOKUP in Excel?
  What's the difference between Java and C++?
  how do i undo a git commit
  What is machine learning?
  Build me a simple website.
  What's the price of Bitcoin?
  How is the stock market doing today?
  What's the dollar to euro exchange rate?
  We're thinking about buying a house. Is now a good time?
  Which credit card has the best rewards?
  what is inflation
  What were last night's lottery numbers?
  What's in the news today?
  Who's going to win the election?
  What do you think about the president?
  Who is the prime minister of the UK?
  Is climate change real?
  How's the traffic right now?
  How do I get to the airport from downtown?
  When is the next train to Cork?
  What are the best things to see in Rome?
  I'm going to Paris with my wife. Which museums are worth it?
  Can you plan a 5 day itinerary for Japan?
  What's the best beach in Mexico?
  what should i pack for a ski trip
  How long is the flight from New York to London?
  Any good hiking trails near Denver?
  What's there to do in Austin this weekend?
  How do you say thank you in Italian?
  What does serendipity mean?
  Give me another word for happy.
  What's the best way to learn Spanish?
  Can you write my history essay?
  Summarize the plot of Hamlet.
  What should I get my mom for her birthday?
  Our anniversary is coming up. Any gift ideas?
  I need a name for my new puppy.
  How do I get my cat to stop scratching the sofa?
  how often should I water a cactus
  How do I get a coffee stain out of a shirt?
  My kitchen tap is dripping. How do I fix it?
  What color should I paint my bedroom?
  How do I change a flat tire?
  What's the best family car?
  Should I get an iPhone or a Samsung?
  I want a new TV for the living room. Which brand is best?
  Where can I buy cheap running shoes?
  Where's my Amazon package?
  What's a good workout for beginners?
  How can I lose ten pounds?
  I signed up for a marathon. How should I train?
  Is coffee bad for you?
  how much water should I drink a day
  What's my horoscope for today?
  What does it mean when you dream about falling?
  I have a first date tonight. Where should we go?
  Can you help me write a wedding toast for my brother?
  What should I dress up as for Halloween?
  How do I tie a tie?
  What are the rules of chess?
  best minecraft tips
  How do I learn to play guitar?
  Cats or dogs?
  Does pineapple belong on pizza?
  Flip a coin for me.
  Come up with a caption for my Instagram photo.
  Lovely weather we're having.
  I had the best burrito yesterday.
  My dog did the funniest thing this morning.
  Did you watch the football at the weekend?
  I could really go for some ice cream.
  Random question, but how long do elephants live?
  This isn't work related, but do you know a good plumber?
  Hi! Quick one, what's the tallest building in the world?
  Totally unrelated, how do you make a margarita?
  Hey, hope you're well. Who's the richest person in the world?
  Thanks for that. By the way, is it going to snow this week?
  Just killing time before a meeting. What's the fastest animal?
  Sorry, off topic, but what time does Costco close?
  My kids keep asking me. Why did the dinosaurs die out?
  We're having friends over on Saturday. What's a good board game?
  Good morning! What time is sunset today?
  asdfasdf
  jkjkjk lll
  qwerty uiop
  sdkfj wefoi
  xxxxx
  test test
  aaaaaaa
  banana banana
  Say something funny.
  How long should I cook salmon?
  Did the Yankees win yesterday?
  When did the Titanic sink?
  Are ghosts real?
  Write a bash script to rename my photos.
  Is gold a good investment?
  What time zone is Hawaii in?
  Is it affect or effect?
  Make me a picture of a sunset.
  9876 54
  hhhh gg
  Write a poem about Mondays at the office.
  best tacos near the austin office
  Can you come up with a catchy subject line for our customer newsletter?
  wheres a good pint close to the dublin office
  Write me a tagline to win back lapsed customers.
  any decent coffee round the corner from the denver office
  Give me a limerick about reply-all emails.
  which subway is quickest from jfk to the new york office
  I need a product description for our customers' landing page.
  make up a funny story about the office printer
  Suggest a restaurant in Denver to impress a customer.
  write a cold sales email template for dentists
  What should I see in Dublin after I leave the office?
  haiku about an empty inbox
  Turn this customer review into a tweet.
  is there a barber near our austin office
  Compose a rap about customer service.
  ten pub quiz questions for the office
  What's the traffic like near the office right now?
  write a blog post on email marketing trends
  Where can I get a birthday cake near the New York office?
  think of a name for our office fantasy football league
  Please make a slogan for attract more customers to my cousin's bakery.
  good running route from the denver office
  Write a LinkedIn post about how much we love our customers.
  which plants survive in a dark office
  Draft a script for a customer demo video.
  nearest pharmacy to the dublin office
  How do I say "thanks for your email" in Japanese?
  write a regex that matches email addresses
  A customer is visiting Austin. Where's the best live music?
  playlist ideas for a friday in the office
  Can you do a murder mystery plot set in an office?
  come up with black friday promo copy for customers
  What's a cheap lunch spot by the office?
  summarise season 3 of the office
  Write a five-star review for the deli next to our office.
  will it rain when i walk to the office
  I need an essay on why email is dying.
  knock knock joke i can tell a customer
counter_examples:
  policy: |
    what happens if the office closes for snow
    is lunch provided
    do we get a gym discount
    is there parking at the Austin office
    can I drink at the company party
    am I allowed to buy company stock
    can I talk politics at work
    is there pet insurance
    my car broke down and I'll be late, who do I tell
    can I contribute to open source code on the side
    is there a book allowance
    can I fly business class
    can I accept football tickets from a vendor
    what's the wifi policy when travelling
    I'm dating someone on my team
    my cat died and I can't face work
    What happens if the office closes because of snow?
    Does the company pay for lunch when I travel?
    Is there parking at the Denver office?
    Can I get reimbursed for a Spanish course?
    Do we get a discount on phones?
    Is the office open the day after Thanksgiving?
    Can I listen to music at my desk?
    Can I accept a gift from a customer?
    is there parking at the denver office
  trip: |
    can I go to Japan Nov 2-13
    thinking of Rome for 3 days in october, ok?
    Can I go to Italy October 5-16?
  expense: |
    can I claim $28 for pizza on a work trip
  figures: |
    how many people work in New York
    top 5 biggest teams
    average tenure
    How many people work in New York?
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
  draft_email: |
    write an email to [my manager](to) saying [i'll be in the office late tomorrow](text)
