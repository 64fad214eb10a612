# Other names for the groups and columns that exports bring.

# A word and its short forms, in a question or in the data.
abbreviations:
  accounting: acctg accting
  administration: admin administrative
  assistant: asst
  associate: assoc
  customer: cust
  department: dept depts
  development: dev
  director: dir
  engineering: eng engg
  executive: exec execs
  finance: fin
  international: intl
  junior: jr jnr
  management: mgmt mgt
  manufacturing: mfg
  marketing: mktg mkt mktng
  operations: ops
  representative: rep reps
  senior: sr snr
  services: svc svcs
  software: sw
  temporary: temp temps
  warehouse: whse

plurals_of_their_own: terms sales accounts

# Left off when people say a value's name, or a column's.
padding: office department team division group regular inc ltd llc the branch campus employee worker staff
column_padding: status type name desc description code flag group category level member is has

# Too common to stand for a longer name, as "warehouse" stands for "Central Warehouse Services".
vague: >-
  general global central core corporate business new human customer development management service system care success resource
  desk mid test user technical channel generation main shared loss talent performance total reward employee pay leave time
  acquisition center centre city san los las united planning strategy experience application market account platform patient

# In a column of yes and no, the column's name is the group's: "union members".
answers: {"yes": is, "y": is, "true": is, "no": is_not, "n": is_not, "false": is_not}

# Whichever of these the data has, the others mean it too.
same:
  - [human resources, hr, people and culture, people ops, people operations, personnel]
  - [information technology, it, it is, information systems, ict]
  - [research and development, r d, rnd]
  - [general and administrative, g a]
  - [quality assurance, qa]
  - [quality control, qc]
  - [business development, biz dev, bizdev, bd]
  - [talent acquisition, ta, recruiting, recruitment]
  - [learning and development, l d]
  - [go to market, gtm]
  - [public relations, pr]
  - [compensation and benefits, comp and benefits, comp and ben, c b]
  - [customer support, customer service, customer care]
  - [procurement, purchasing]
  - [headquarters, hq, head office]
  - [new york, nyc, new york city]
  - [san francisco, sf]
  - [los angeles, la]
  - [munich, münchen]
  - [bangalore, bengaluru]
  - [united kingdom, uk, gb, britain, great britain]
  - [united states, usa, us, u s, united states of america]
  - [on site, onsite, in office, in the office, office based]
  - [full time, ft, full timers]
  - [part time, pt, part timers]
  - [permanent, perm]
  - [contractor, contract, contingent]
  - [intern, internship]
  - [individual contributor, ic, ics]
  - [vice president, vp, vps]
  - [database administrator, dba]
  - [software engineer, swe]
  - [account executive, ae, aes]
  - [doctorate, phd, phds, doctoral degree]
  - [masters degree, master s degree, masters, master s]
  - [bachelors degree, bachelor s degree, bachelors, bachelor s]
  - [female, f, woman, women]
  - [male, m, man, men]

# Where the data has a name on the left, those on the right mean it too.
aliases:
  engineering: [engineers, devs, developers]
  software engineering: [engineering]
  people: [hr, human resources, people ops]
  human resources|hr: [people team, people department]
  customer support|customer service|customer success|customer care: [support, cs]
  support: [customer support, customer service]
  marketing: [marketers]
  sales: [salespeople, sellers]
  research and development: [research]
  accounting: [accounts]
  auditing: [audit]
  new york: [ny]
  remote: [remotely, from home, wfh, home based]
  hispanic or latino: [hispanic, latino, latina, latinx]
  black or african american: [black, african american]
  american indian or alaska native: [american indian, native american]
  native hawaiian or other pacific islander: [native hawaiian, pacific islander]
  two or more races: [multiracial, mixed race]
  employee referral: [referral, referred]
  retirement|retiring|retired: [retired, retire, retirees, retirements]
  relocation: [relocated]
  referral: [referred, employee referral]

us_states:
  {AL: Alabama, AK: Alaska, AZ: Arizona, AR: Arkansas, CA: California, CO: Colorado, CT: Connecticut, DE: Delaware,
   FL: Florida, GA: Georgia, HI: Hawaii, ID: Idaho, IL: Illinois, IN: Indiana, IA: Iowa, KS: Kansas, KY: Kentucky,
   LA: Louisiana, ME: Maine, MD: Maryland, MA: Massachusetts, MI: Michigan, MN: Minnesota, MS: Mississippi, MO: Missouri,
   MT: Montana, NE: Nebraska, NV: Nevada, NH: New Hampshire, NJ: New Jersey, NM: New Mexico, NY: New York,
   NC: North Carolina, ND: North Dakota, OH: Ohio, OK: Oklahoma, OR: Oregon, PA: Pennsylvania, RI: Rhode Island,
   SC: South Carolina, SD: South Dakota, TN: Tennessee, TX: Texas, UT: Utah, VT: Vermont, VA: Virginia, WA: Washington,
   WV: West Virginia, WI: Wisconsin, WY: Wyoming}
