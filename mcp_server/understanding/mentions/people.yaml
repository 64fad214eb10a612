# The words around a name. Each list has spaces between its words.

# Before a subject, as in "can Maya take".
asks_about: >-
  can could may does did is has if whether will would was do

# After a subject.
does: >-
  take work go get have has claim expense want wants earn make report eligible allowed qualify ok got used worked asked
  needs paid start join be switch still live

# After a name that opens a sentence.
only_a_person_does: >-
  wants asked asks says would hopes

# Before a name.
leads_to: >-
  for about of and or to is find up approve decline called named

# Never before a name.
leads_to_a_thing: >-
  a an the my our your own any some their per

# Before the name of someone who is no colleague.
relatives: >-
  son daughter kid child baby toddler wife husband partner fiance fiancee girlfriend boyfriend brother sister mom mum
  mother dad father aunt auntie uncle cousin niece nephew grandma grandpa granny nan landlord landlady roommate flatmate
  neighbour neighbor dog cat puppy

# After a name whose apostrophe was left out.
owned: >-
  pto leave balance vacation holiday time days manager boss salary pay comp rating email title benefits request trip
  start hire last home address profile department team remaining

# Names that are also everyday words: alone, they mean a person only with a capital or in a person's place.
everyday_names: >-
  aim amber apps april art august autumn bacon baker bank banks bar base bass beach bean beard been beer begin bell
  berry best bill bird birth bishop black blind block boiler bond bone bonus book boot booth breach bright broke brook
  brown buck buddy budget bus bush but butler cafe call camp candy car card care carpenter carry case cash chance
  charity chase cherry child children chip christian church clay clear cliff close code common cook count counter court
  cross daily dale date dawn day days dean decent dent deny desk done dot down drew driver duke earl early east else
  ends english even ever eye fair faith fall far farmer fashion fee fell fever few field fields files finding fine fish
  foot force ford forest form forth forward foster fox frank free freelance french friend frost gain garden gay gene
  ginger give gives glass gold good got grace granny grant gray green grief gross guard guest gun guy had hall ham hand
  happy hardware hardy have head hear heard hill holiday holly home honey honor hope house how hub hunt hunter husband
  jack jeans job joy judge july june keep key kid kidney king kit knight lack lake land lane large last law laws lay
  lead lease lee leverage light likely line link little lock locker long look looks lord love low mac main major man
  march mark marriage marry mason matches max may memory middle miles mills min minor mix money moon moral mum nan nana
  nanny nap new nice nick noble north note older order over page parent park parks pass passion pat pay payment peers
  pen penny person pet petrol pick place plenty points pool port portal porter post power powers pray press pretty price
  prior purchase quick rack rain rank ranking rate ray reach read reading real reason red reed rice rich ring rival rob
  rock rod rolling room rose row rule rush rusty safe sale sales sand say see senior sent service sharp ship shooter
  short shorter shower sick sister sleep small smart snow sole son south speeding spring staff stairs start station
  steward stock stone storm story strange street strong such sue summer sun sunny swift tab tape tattoo thrift town
  train treat trip twelve urban van very voice wage wait waiting walker wall want ward warden wash water waters way
  weeks well wells west whether white will windows winter wise wolf wood woods work works worth young
  butter less pre
