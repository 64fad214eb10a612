# The few words that the answer check has to know. None of it is about any one company.

# Who does or approves something. A role is a name: a source has to have it. Each line is one role.
roles:
  - manager, supervisor, boss
  - department head, head of department, head of your department, head of the department
  - director
  - vice president, vp
  - ceo, chief executive
  - cfo, chief financial officer
  - hr, human resources, people team
  - payroll
  - finance
  - legal team, legal department, legal counsel

# What the tools call a figure, and what a model may call it. A figure is tied to its source by these words too.
also_called:
  exits: people left, employees left, staff left, who left, leavers, departures, departed, quit, resigned
  hires: hired, joined, joiners, starters, recruited
  takes: would cost, will cost, costs you, cost you, would use, will use, uses up, use up

# Other languages are read word for word as far as figures, dates and a yes or no need it, without their accents.
# `writes` matches a claim that something was done. `signs` are common words that English lacks.
# In a language that is not here, only digits and citations are checked.
languages:
  spanish:
    writes: '\b(he|hemos|ya) (\w+ )?(envi|reserv|solicit|present|registr|aprob|cancel|abi|cre)(ado|erto|e)\b'
    signs: el la los las del que en por para con una es son te tu tus su sus se al puedes tienes dias y lo de
    months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
    numbers: dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
    words: dia=day dias=days hora=hour horas=hours semana=week semanas=weeks mes=month meses=months ano=year anos=years
      noche=night noches=nights dolares=dollars si=yes puedes=can puede=can aprobacion=approval apruebe=approval
      al=to y=and pero=but veinte=20 treinta=30 recursos=human humanos=resources
  french:
    writes: '\b(j.ai|nous avons|a ete) (\w+ )?(envoy|reserv|soumis|depos|enregistr|approuv|annul|ouvert|transmis)'
    signs: le la les des du que en pour avec une est sont vous votre vos tu ton tes au aux jours et de pas il
    months: janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre
    numbers: deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze
    words: jour=day jours=days heure=hour heures=hours semaine=week semaines=weeks mois=months an=year ans=years
      nuit=night nuits=nights oui=yes non=no ne=not pouvez=can peux=can peut=can approbation=approval accord=approval
      au=to et=and mais=but vingt=20 trente=30 ressources=human humaines=resources
  german:
    writes: '\b(ich habe|habe ich|wurde)\b.*\b(eingereicht|gebucht|gesendet|eingetragen|genehmigt|storniert|beantragt)'
    signs: der die das den dem und ist sind du sie dein deine ihr ihre mit fur von zu bis nicht ein eine tage im hast
    months: januar februar marz april mai juni juli august september oktober november dezember
    numbers: zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn
    words: tag=day tage=days tagen=days stunde=hour stunden=hours woche=week wochen=weeks monat=month monate=months
      monaten=months jahr=year jahre=years jahren=years nacht=night ja=yes nein=no nicht=not kannst=can konnen=can
      genehmigung=approval bis=to und=and aber=but zwanzig=20 dreissig=30
    capitalises_nouns: true
  portuguese:
    writes: '\b((envi|reserv|solicit|registr|aprov|cancel)ei|submeti|foi (envi|reserv|registr|aprov)ad)'
    signs: o os da dos das que em por para com uma um sao voce seu sua seus nao ao dias e de tem pode
    months: janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro
    numbers: dois tres quatro cinco seis sete oito nove dez onze doze treze catorze quinze
    words: dia=day dias=days hora=hour horas=hours semana=week semanas=weeks mes=month meses=months ano=year anos=years
      noite=night noites=nights dolares=dollars sim=yes nao=not no=in pode=can aprovacao=approval a=to e=and mas=but
      vinte=20 trinta=30 recursos=human humanos=resources
  italian:
    writes: '\b(ho|abbiamo|stat[ao]) (gia )?(invi|prenot|present|registr|approv|annull)at'
    signs: il la le gli di del della che con una un sono hai puoi tuo tua non al giorni e
    months: gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
    numbers: due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici
    words: giorno=day giorni=days ora=hour ore=hours settimana=week settimane=weeks mese=month mesi=months anno=year
      anni=years notte=night dollari=dollars si=yes non=not puoi=can approvazione=approval al=to e=and ma=but
      venti=20 trenta=30 risorse=human umane=resources
