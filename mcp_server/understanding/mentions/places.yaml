# Other names and well-known places of each country, by ISO 3166 code. Countries' own names are in rules/countries.yaml.
places:
  AE: uae, emirates, dubai, abu dhabi
  AR: buenos aires
  AT: vienna, salzburg
  AU: sydney, melbourne, brisbane, perth
  BE: brussels, antwerp, ghent
  BG: sofia
  BR: brasil, rio, rio de janeiro, sao paulo
  CA: toronto, vancouver, montreal, ottawa, calgary, quebec, ontario, british columbia, halifax, banff, whistler
  CH: zurich, geneva, basel, bern
  CL: santiago
  CN: beijing, shanghai, shenzhen
  CO: bogota, medellin, cartagena
  CZ: czechia, prague
  DE: deutschland, berlin, munich, hamburg, frankfurt, cologne, stuttgart, dusseldorf, leipzig, bavaria
  DK: copenhagen
  EE: tallinn
  EG: cairo
  ES: espana, madrid, barcelona, valencia, seville, sevilla, malaga, bilbao, granada, mallorca, majorca, ibiza, tenerife, canary islands, canaries, alicante
  FI: helsinki
  FR: paris, lyon, marseille, bordeaux, toulouse, nice
  GB: uk, u k, united kingdom, britain, great britain, england, scotland, wales, northern ireland, london, manchester, edinburgh, glasgow, belfast, bristol, liverpool, cardiff, leeds, oxford, brighton
  GR: athens, crete, thessaloniki
  HR: zagreb, dubrovnik
  HU: budapest
  ID: bali, jakarta
  IE: eire, republic of ireland, dublin, cork, galway, limerick
  IL: tel aviv, jerusalem
  IN: delhi, mumbai, bangalore, bengaluru, hyderabad, chennai, pune, goa
  IS: reykjavik
  IT: italia, rome, milan, florence, venice, naples, turin, bologna, sicily, tuscany, sardinia
  JP: tokyo, osaka, kyoto, sapporo, fukuoka, yokohama
  KE: nairobi
  KR: korea, south korea, seoul
  MA: marrakech, casablanca
  MX: mexico city, cdmx, cancun, guadalajara, monterrey, oaxaca, tulum, playa del carmen, puerto vallarta, cabo
  MY: kuala lumpur
  NG: lagos
  NL: holland, amsterdam, rotterdam, the hague, utrecht, eindhoven
  "NO": oslo, bergen
  NZ: auckland, wellington
  PE: lima
  PH: manila
  PL: warsaw, krakow
  PT: lisbon, lisboa, porto, madeira, algarve, faro, azores
  RO: bucharest
  SE: stockholm, gothenburg
  TH: bangkok, chiang mai, phuket
  TR: turkiye, istanbul
  TW: taipei
  UA: kyiv, kiev
  US: usa, u s, the us, america, the states, new york, nyc, boston, chicago, austin, denver, seattle, san francisco, los angeles, miami, atlanta, dallas, houston, washington, philadelphia, san diego, las vegas, vegas, portland, phoenix, nashville, orlando, new orleans, minneapolis, detroit, california, texas, florida, colorado, hawaii, alaska, arizona, oregon, ohio, utah, new mexico, new jersey, new england
  VN: hanoi, saigon, ho chi minh city
  ZA: cape town, johannesburg

# Also a person's name or an everyday word: a place only after "in", "from" and the like.
ambiguous: [austin, chad, cork, florence, georgia, holland, india, israel, jersey, jordan, lima, milan, nice, phoenix, reunion, rio, santiago, sofia, sydney, turkey, washington]
