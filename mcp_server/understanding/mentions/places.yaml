# Other names and well-known places of each country, by ISO 3166 code. Countries' own names are in rules/countries.yaml.
places:
  AE: uae, emirates, dubai, abu dhabi
  AR: buenos aires
  AT: vienna, salzburg, wien, innsbruck, graz
  AU: sydney, melbourne, brisbane, perth
  BE: brussels, antwerp, ghent, bruges, bruxelles, leuven
  BG: sofia
  BR: brasil, rio, rio de janeiro, sao paulo, florianopolis, brasilia, recife, belo horizonte, curitiba
  CA: toronto, vancouver, montreal, ottawa, calgary, quebec, ontario, british columbia, halifax, banff, whistler, edmonton, winnipeg
  CH: zurich, geneva, basel, bern, lausanne, lucerne, geneve
  CL: santiago
  CN: beijing, shanghai, shenzhen
  CO: bogota, medellin, cartagena
  CZ: czechia, prague, praha, brno
  DE: deutschland, berlin, munich, hamburg, frankfurt, cologne, stuttgart, dusseldorf, leipzig, bavaria, munchen, muenchen, koln, koeln, dresden, nuremberg, hanover, hannover, bremen, bonn, heidelberg, freiburg
  DK: copenhagen, kobenhavn, aarhus
  EE: tallinn
  EG: cairo
  ES: espana, madrid, barcelona, valencia, seville, sevilla, malaga, bilbao, granada, mallorca, majorca, ibiza, tenerife, canary islands, canaries, alicante, zaragoza, marbella, lanzarote, gran canaria, menorca, san sebastian, andalusia, catalonia
  FI: helsinki
  FR: paris, lyon, marseille, bordeaux, toulouse, nice, nantes, lille, strasbourg, montpellier, provence, normandy, brittany, corsica
  GB: uk, u k, united kingdom, britain, great britain, england, scotland, wales, northern ireland, london, manchester, edinburgh, glasgow, belfast, bristol, liverpool, cardiff, leeds, oxford, brighton, birmingham, newcastle, sheffield, nottingham, aberdeen, cornwall, yorkshire
  GR: athens, crete, thessaloniki, santorini, corfu, mykonos
  HR: zagreb, dubrovnik
  HU: budapest
  ID: bali, jakarta
  IE: eire, republic of ireland, dublin, cork, galway, limerick, waterford, kilkenny, donegal, sligo
  IL: tel aviv, jerusalem
  IN: delhi, mumbai, bangalore, bengaluru, hyderabad, chennai, pune, goa, kolkata, kerala, kochi, ahmedabad, jaipur, noida, gurgaon
  IS: reykjavik
  IT: italia, rome, milan, florence, venice, naples, turin, bologna, sicily, tuscany, sardinia, roma, milano, firenze, venezia, napoli, torino, genoa, genova, palermo, verona, pisa, bari, puglia, sicilia, sardegna
  JP: tokyo, osaka, kyoto, sapporo, fukuoka, yokohama
  KE: nairobi
  KR: korea, south korea, seoul
  MA: marrakech, casablanca
  MX: mexico city, cdmx, cancun, guadalajara, monterrey, oaxaca, tulum, playa del carmen, puerto vallarta, cabo, puebla, tijuana, merida
  MY: kuala lumpur
  NG: lagos
  NL: holland, amsterdam, rotterdam, the hague, utrecht, eindhoven, den haag, groningen
  "NO": oslo, bergen
  NZ: auckland, wellington
  PE: lima
  PH: manila
  PL: warsaw, krakow, warszawa, gdansk, wroclaw, poznan
  PT: lisbon, lisboa, porto, madeira, algarve, faro, azores, coimbra, braga, cascais
  RO: bucharest, cluj
  SE: stockholm, gothenburg, malmo, goteborg
  TH: bangkok, chiang mai, phuket
  TR: turkiye, istanbul
  TW: taipei
  UA: kyiv, kiev
  US: usa, u s, the us, america, the states, new york, nyc, boston, chicago, austin, denver, seattle, san francisco, los angeles, miami, atlanta, dallas, houston, washington, philadelphia, san diego, las vegas, vegas, portland, phoenix, nashville, orlando, new orleans, minneapolis, detroit, california, texas, florida, colorado, hawaii, alaska, arizona, oregon, ohio, utah, new mexico, new jersey, new england
  VN: hanoi, saigon, ho chi minh city
  ZA: cape town, johannesburg

# Also a person's name or an everyday word: a place only after "in", "from" and the like.
ambiguous: [austin, brittany, roma, bari, braga, verona, palermo, merida, chad, cork, florence, georgia, holland, india, israel, jersey, jordan, lima, milan, nice, phoenix, reunion, rio, santiago, sofia, sydney, turkey, washington]
