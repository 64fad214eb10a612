examples: |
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
counter_examples:
  balance: |
    hi, how much pto do I have
    morning! days left?
  policy: |
    hello, when is payday
    hey quick question, what's the dress code
    good morning, I'm sick today
  time_off: |
    hiya can i take friday off
  figures: |
    hey, headcount please
  help: |
    hi what can you do
  other_language: |
    hola buenos días
  thanks: |
    good night
