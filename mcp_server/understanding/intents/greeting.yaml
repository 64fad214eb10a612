sure_from: 0.5
reply: "Hello{name}. I'm the HR assistant for {company}. I can:\n\n{offers}"

examples: |
  hey there, anyone home?
  hello, you are there? I have one question
  hello, good evening, somebody is here?
  hello, there is somebody?
  hey, {got a few things to sort out before my trip}, you around?
  Good morning, I hope I do not disturb
  Good afternoon, excuse me for the bother
  hello, i wish it is not a bad moment
  Good afternoon, I do hope I've come to the right place.
  Good evening, I trust this is where one brings such things.
  Hello there, I wonder if I've knocked on the correct door.
  hello, sorry for my english
  Well, how's the form?
  Howya, what's the craic?
  Alright, how's tricks?
  hi, are you there?
  helo??
  hellooo?
  hii, anybdy??
  hey! got a bunch of trip planning questions coming, you ready?
  testing testing, anyone home
  helo
  hello??
  helloo
  anyone there??
  hallo
  morning all
  hiya, me again
  evening!
  hey hey, you there?
  howdy folks
  yo HR
  top of the morning
  hello, back again
  hi, got a minute?
  hey, sorry to bug you
  good day to you, dear assistant
  hello, how goes it
  hi, all well with you?
  greetings of the day
  mornin, hope ur well
  knock knock, anyone home
  hi, one small doubt
  hey, long time no chat
  {Just back from my hols.} Hello!
  {Priya pointed me here.} Hi.
  {First day in Denver.} Hey there!
  Morning! First day back from leave, be gentle.
  Hiya, fresh off my holidays and raring to go
  Happy payday!
  Happy Friday eve, HR Desk
  Hello from the home office
  Greetings from sunny Portugal
  Hi, new hire here, just saying hello
  Howdy, it's my first week of onboarding
  Evening! Working overtime, so it's just you and me.
  Hey there, on my lunch break and thought I'd pop in
  Good morning, hope you're in good health
  Top of the morning, how's the work-life balance?
  Howya, long time no chat
  Well, what's the craic in HR today?
  Hello hello, my manager sent me your way
  Hi! Just out of training and they told us to say hi to you
  Morning, dialing in remote today. How are you?
  Hey, survived my review. How's your day?
  Happy holidays, bot!
  Hallo together, I am the new colleague
  Good day, I hope you had a nice rest in the weekend
  Ciao, all good? I am just returned from the business trip
  Hi, all fine with you? Here is very busy with the quarter close
  Respected HR team, greetings of the day
  mornin, coffee in hand, badge on
  hey hey, back frm sick leave n alive
  Knock knock, anyone in the office?
  Yo, reporting for duty
  Afternoon. Got a sec between meetings?
  Hello, first time using this benefit of modern technology
  Hi, I've a question coming, just finding my notes
  Hey, hope they gave you the long weekend off too
  Good evening from the night shift
  Hi again, the pest from payroll is back
  Alright? Just clocked in.
  Hello! Greetings from the airport lounge
  Hi there, back from my course and catching up
  Morning all, another day another dollar
  Hello, hope the holiday season's treating you kindly
  morning! still waking up so go easy on me
  hey, long day, bear with me
  Hiya, hope all's well. I've a few things to get through.
  Hello there, got a couple of questions for you before my meetings
  afternoon, got a handful of bits to ask you
  hi! first time using this, be gentle
  good morning, hope you had a nice weekend. couple of things coming up
  yo, quick few questions incoming
  hello again, it's me with more questions
  hi, sorry in advance for the silly questions
  hi
  hello
  hey there
  Good morning!
  morning
  good afternoon
  evening all
  hiya
  yo
  howdy
  g'day
  heya, how's it going
  hello, anyone there?
  hi HR Desk
  hey bot
  helo
  hii
  how are you today
  sup
  what's up
  greetings
  Dear HR team, good day
  hi, hope you're well
  howya
  alright mate
  hello again
  I'm back
  hey 👋
  hi, I have a question
  can I ask you something
  quick question
  you there?
  hi this is {Maya from Engineering}
  happy monday
  hello sir/madam
  nice to meet you
  morning! hope you had a good weekend
  hey, got a sec?
  hi there, first time using this
  gm
  Hi there!
  Hey, how are you?
  hey there, hope you're well
  Hi, how's it going?
  Hello, is anyone there?
  Hello, good afternoon
  hey hey
  Hi! First time using this.
  Good evening, how are you doing?
  Hi, it's Maya.
  Hello, my name is Jonas and I'm new here.
  hi again, I'm back
  Hey, can I ask you something?
  Hi team
  Hello, how are you today?
  Happy Friday!
  hi good morning
  Hey, got a minute?
  Hi, sorry to bother you.
  Hello there, hope your day is going well.
  hey whats up
  Good morning HR
  Hi, I've got a couple of quick questions for you.
  hello, are you available
  Hey! Just got in and thought I'd say hi.
  Hello, good morning to you.
  Hi, hope you're doing well.
  Hey HR
  Morning! How are things?
  Hello, I wanted to ask something.
counter_examples:
  balance: |
    hi, how much pto do I have
    morning! days left?
    Hi there, how much PTO do I have?
  policy: |
    hello, when is payday
    hey quick question, what's the dress code
    good morning, I'm sick today
    Good morning! What's the sick leave policy?
  time_off: |
    hiya can i take friday off
    Hey, hope you're well. Can I take Monday off?
  figures: |
    hey, headcount please
  help: |
    hi what can you do
  other_language: |
    hola buenos días
  thanks: |
    good night
