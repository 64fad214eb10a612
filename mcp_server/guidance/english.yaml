# What approved answers, contacts and the comparison of editions know about English.
version: 1

# Words that frame a question and do not set it apart from another. Lists are words with spaces between them.
framing: >-
  able actually additional amount ask available basically benefit big bring come company curious currently eligible employee
  employer entitled expect extra few find generally honestly info information length make more normally obtain offer
  option people permitted plan procedure process program programme provide receive request scheme staff system take
  form open spend tell typically use usually work worker workplace

# Words of a line mean the same. The thesaurus, with the workspace's own, adds the wordings of HR.
synonyms: |
  buy purchase
  parcel package
  deliver delivery send sent ship mail
  arrive issue send sent
  client customer
  colleague coworker teammate
  manager boss supervisor
  change update amend edit alter
  pay paid cover coverage reimburse reimbursement expense claim refund fund compensate
  pay paid salary wage money
  cost price fee charge
  new replace replacement
  house home
  office building onsite premises workplace work
  child children kid
  keep retain
  begin start commence
  end finish
  close closure shut shutdown
  help assist assistance support
  approve approval authorise authorize signoff
  refer referral
  join enrol enroll participate
  book reserve
  free cost charge
  mandatory compulsory obligatory require
  cancel withdraw
  resign quit
  taxi cab
  phone mobile cellphone smartphone
  bike bicycle cycle
  car vehicle
  trip travel journey
  vaccine vaccination jab shot
  charity charitable
  donate donation
  discount reduction
  yearly annual
  increase raise rise
  wear dress
  fix repair mend
  broken damaged faulty
  lose lost misplace
  letter confirmation

# Words that turn a question into another, although search passes over them or the thesaurus puts them on one line.
opposites:
  - [before until prior, after following]
  - [above over, below under]
  - [with, without]
  - [from, to into]
  - [buy buying purchase, sell selling, donate donating, borrow borrowing]
  - [maximum max most, minimum min least]
  - [paid, unpaid]
  - [legal, preferred]
  - [mother mum mom maternity, father dad paternity]
  - [dog dogs puppy, cat cats kitten]
negations: not no never dont doesnt didnt isnt arent wont without

# What a question asks for: regular expressions, without case. The first that fits; any other question asks "whether".
asks:
  how_much: '\bhow (much|many|big|long|large|high|often)\b|\b(amount|length)\b'
  when: '(^|[,.?] ?)when (is|are|do|does|can|will|should)\b|\bwhat (date|day|time)\b'
  who: '(^|[,.?] ?)(who|whose|whom)\b'
  why: '(^|[,.?] ?)why\b'
  how: '(^|[,.?] ?)(how|where)\b|\b(process|procedure)\b'

# Words that ask for a contact, or for changes, and so are no part of the subject.
contacting: >-
  address approach ask best call charge contact correct deal desk detail email e-mail handle help inbox issue mail
  matter message number person phone point problem query raise reach responsible right send someone speak talk team
  touch write
changing: >-
  alter amend between change compare comparison current diff differ difference different document earlier edition
  former last latest lately new newest old older previous prior recent recently revise revision same since summary
  summarise summarize show list tell update v version versus vs year used clause
