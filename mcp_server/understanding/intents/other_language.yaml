status: abstained
sure_from: 0.5
reply: I can only read English. Please ask again in English.

examples: |
  buongiorno!
  ¿Cuántos días de vacaciones me quedan?
  puedo tomar libre el viernes que viene
  hola buenos días
  quiero trabajar desde España en noviembre, se puede?
  cual es la politica de baja por enfermedad
  ¿Quién es el jefe de Maya?
  necesito hablar con alguien de recursos humanos
  mi esposa está embarazada y quisiera saber cuántas semanas de permiso me corresponden
  tengo seguro dental?
  cuando nos pagan
  rotación de personal por departamento
  perdí el recibo de una cena de 60 dólares, me lo reembolsan igual
  muchas gracias por la ayuda
  cancela mi solicitud por favor
  no hablo inglés, me puedes ayudar
  cuánta gente hay en la oficina de Austin
  y para Tomas?
  saldo de PTO por favor
  Combien de jours de congé me reste-t-il ?
  je peux poser la semaine du 2 novembre
  bonjour, j'ai une question sur la mutuelle
  est-ce que je peux télétravailler depuis le Portugal
  quels sont les jours fériés cette année
  ma grand-mère est décédée hier, à combien de jours ai-je droit
  note de frais hôtel, quel est le plafond
  qui est mon responsable
  effectif par service
  merci beaucoup
  je voudrais annuler ma demande
  parlez-vous français ?
  c'est quoi la durée du congé paternité
  mon salaire n'est pas arrivé
  taux de démission l'an dernier
  Wie viele Urlaubstage habe ich noch?
  kann ich nächsten freitag frei nehmen
  Guten Morgen, ich bin heute krank
  darf ich zwei Wochen aus Italien arbeiten
  wie lange ist die Kündigungsfrist
  Resturlaub ins nächste Jahr mitnehmen?
  wer ist die Vorgesetzte von Jonas
  ich habe meinen Laptop im Zug vergessen und weiß nicht, an wen ich mich wenden soll
  Fluktuation im Vertrieb letztes Quartal
  habe ich anspruch auf elternzeit
  danke schön
  bitte Urlaub vom 5. bis 9. Oktober eintragen
  gibt es eine Homeoffice Regelung
  sprichst du deutsch
  wann kommt das gehalt
  Quantos dias de férias eu ainda tenho?
  posso tirar folga na sexta
  bom dia, preciso de ajuda com o plano de saúde
  gostaria de trabalhar do Brasil em dezembro
  como peço reembolso de táxi
  quem está de férias na próxima semana
  qual é a licença maternidade
  meu chefe não aprovou meu pedido e eu já comprei as passagens, o que faço
  obrigada
  quantos funcionários temos em Dublin
  vc sabe quando cai o pagamento
  estou doente, tenho de entregar atestado?
  Quanti giorni di ferie mi restano?
  posso prendere un permesso domani
  buongiorno, vorrei lavorare dall'estero per un mese
  come funziona il rimborso spese
  chi è il responsabile di Sofia
  ho diritto all'assicurazione sanitaria
  grazie mille
  quando arriva la busta paga
  mi sposo a giugno e volevo capire se esiste il congedo matrimoniale
  numero di assunzioni quest'anno
  annulla la mia richiesta
  Hoeveel vakantiedagen heb ik nog?
  mag ik volgende week vrij nemen
  kan ik vanuit Spanje werken in oktober
  ik ben ziek, bij wie moet ik me melden
  hoe declareer ik mijn reiskosten
  wie is mijn leidinggevende
  goedemorgen, wat is het thuiswerkbeleid
  bedankt voor je hulp
  wanneer wordt het salaris gestort
  hoeveel mensen zijn er vorig jaar vertrokken
  Ile dni urlopu mi zostało?
  czy moge wziac wolne w piatek
  dzień dobry, chcę pracować z Polski przez dwa tygodnie
  jak rozliczyć delegację
  kto jest moim przełożonym
  czy przysługuje mi urlop rodzicielski
  kiedy jest wypłata
  dziękuję bardzo
  moje dziecko zachorowało i muszę zostać w domu, co mam zrobić
  ilu mamy pracowników
  Kaç gün yıllık iznim kaldı?
  yarin izin alabilir miyim
  merhaba, yurt dışından çalışabilir miyim
  sağlık sigortası neleri kapsıyor
  maaşlar ne zaman yatıyor
  yöneticim kim
  doğum izni kaç hafta
  teşekkür ederim
  masraf formunu nasıl doldururum
  Hur många semesterdagar har jag kvar?
  kan jag ta ledigt på fredag
  hej, får jag jobba från utlandet
  vem är min chef
  vad gäller vid sjukdom
  tack så mycket
  hur lång är föräldraledigheten
  när kommer lönen
  Ilang araw pa ang natitira kong leave?
  pwede ba akong mag leave sa biyernes
  kailan po ang sweldo
  magandang umaga, may tanong ako tungkol sa benepisyo
  sino ang manager ko
  gusto ko sanang magtrabaho mula sa Pilipinas ngayong Disyembre
  salamat po
  paano mag file ng reimbursement
  Berapa sisa cuti saya?
  boleh saya ambil cuti minggu depan
  selamat pagi, bagaimana cara klaim biaya perjalanan
  apakah saya dapat asuransi kesehatan
  siapa atasan saya
  kapan gajian bulan ini
  terima kasih banyak
  saya mau kerja dari Bali selama dua minggu bisa gak
  Tôi còn bao nhiêu ngày phép?
  toi muon xin nghi thu sau
  chính sách làm việc từ xa là gì
  khi nào được trả lương
  xin chào, quản lý của tôi là ai
  cảm ơn bạn
  bảo hiểm y tế có bao gồm gia đình không
  meri kitni chutti bachi hai
  kya main kal chutti le sakta hoon
  mujhe India se kaam karna hai december mein
  salary kab aayegi bhai
  mera manager kaun hai
  behen ki shaadi hai, do hafte ki leave mil sakti hai kya
  hotel ka bill kaise claim karu
  tabiyat theek nahi hai aaj office nahi aa paunga
  bahut dhanyavaad
  team mein kitne log hain
  मेरी कितनी छुट्टियाँ बाकी हैं?
  我还有多少天年假？
  下周五可以请假吗
  有給休暇は何日残っていますか
  育児休業について教えてください
  연차가 며칠 남았나요?
  Сколько дней отпуска у меня осталось?
  можно работать из другой страны
  Коли буде зарплата?
  كم يوم إجازة متبقي لي؟
  כמה ימי חופשה נשארו לי
  Πόσες μέρες άδεια έχω;
  ฉันเหลือวันลากี่วัน
  hvor mange feriedage har jeg tilbage
  kan jeg jobbe hjemmefra neste uke
  montako lomapäivää minulla on jäljellä
  câte zile de concediu mai am
  pot să lucrez din străinătate
  kolik mi zbývá dovolené
  hány nap szabadságom maradt
  koliko dana godišnjeg imam
  nina siku ngapi za likizo
  cé mhéad lá saoire atá fágtha agam
  enakku evlo leave irukku
  quants dies de vacances em queden
  hoeveel verlof het ek oor
  ayuda
  Urlaubsantrag
  Hola, ¿cuántos días de vacaciones tengo disponibles?
  ¿Puedo tomarme el viernes libre?
  Quiero pedir vacaciones para diciembre.
  ¿Cuál es la política de trabajo remoto?
  Buenos días. Mi hijo está enfermo y hoy no puedo ir. ¿Qué tengo que hacer?
  cuando nos pagan este mes
  ¿Puedo trabajar desde México dos semanas?
  Voy a ser papá en marzo. ¿Cuántas semanas de permiso me corresponden?
  ¿Cómo solicito un reembolso de gastos?
  ¿Cuáles son los días festivos de este año?
  ¿Hablas español?
  ¿Cuántos empleados hay en Ventas?
  Muchas gracias por tu ayuda
  que beneficios tengo
  Perdón, no hablo bien inglés. ¿Me puedes ayudar con mi nómina?
  Necesito cambiar mi dirección.
  ¿Pierdo los días que no use este año?
  ¿Cuánto gana Tomas?
  Bonjour, combien de jours de congé me reste-t-il ?
  Est-ce que je peux prendre vendredi prochain ?
  Quelle est la politique de télétravail ?
  Je voudrais poser une semaine en novembre.
  Je suis malade aujourd'hui. Qui dois-je prévenir ?
  comment faire une note de frais
  Ma famille habite à Lyon. Puis-je travailler depuis la France en décembre ?
  Où puis-je trouver ma fiche de paie ?
  Merci beaucoup, bonne journée
  Quel est le taux de rotation cette année ?
  Je viens d'arriver dans l'entreprise. À quels avantages ai-je droit ?
  je veux annuler mes congés
  Hallo, wie viele Urlaubstage habe ich noch?
  Ich möchte Urlaub im Oktober beantragen.
  Darf ich zwei Wochen aus Spanien arbeiten?
  Wir bekommen im Frühjahr ein Kind. Wie lange ist die Elternzeit?
  Wie reiche ich meine Reisekosten ein?
  Wer ist mein Vorgesetzter?
  Wie viele Mitarbeiter haben wir im Vertrieb?
  Vielen Dank für die Hilfe!
  Ich bin neu hier. Ab wann bin ich krankenversichert?
  Verfällt mein Resturlaub am Jahresende?
  wie lang ist meine kündigungsfrist
  Olá, quantos dias de férias eu ainda tenho?
  Posso tirar folga na sexta-feira?
  Gostaria de marcar minhas férias para janeiro.
  Minha família mora no Brasil. Posso trabalhar de lá por um mês?
  como peço reembolso de despesas
  Qual é a política de licença-maternidade?
  Você fala português?
  Quando cai o pagamento?
  Estou doente hoje. Preciso de atestado?
  Obrigada pela ajuda
  Quantas pessoas saíram da empresa este ano?
  Ciao, quante ferie ho ancora?
  Posso prendere un giorno libero lunedì?
  Vorrei lavorare dall'Italia a dicembre, è possibile?
  Come chiedo il rimborso delle spese?
  Buongiorno, oggi sto male. Chi devo avvisare?
  quando arriva lo stipendio
  Quanto dura il congedo parentale?
  Parli italiano?
  Hoi, hoeveel vakantiedagen heb ik nog over?
  Kan ik volgende week vrijdag vrij nemen?
  Mag ik thuiswerken?
  Ik ben vandaag ziek. Bij wie moet ik me melden?
  wanneer wordt mijn salaris betaald
  Ik wil graag verlof aanvragen voor de kerst.
  Dzień dobry, ile dni urlopu mi zostało?
  Czy mogę wziąć wolne w piątek?
  Moi rodzice mieszkają w Polsce. Czy mogę stamtąd pracować?
  kiedy bedzie wyplata
  Jak zgłosić zwolnienie lekarskie?
  Czy mam ubezpieczenie zdrowotne?
  Merhaba, kaç gün iznim kaldı?
  Cuma günü izin alabilir miyim?
  Bugün hastayım. Kime haber vermem gerekiyor?
  evden çalışabilir miyim
  Doğum izni ne kadar sürüyor?
  Hej, kan jag ta ledigt på fredag?
  Får jag jobba hemifrån?
  Vi ska ha barn i vår. Hur lång är föräldraledigheten?
  Ilang araw pa po ang natitirang leave ko?
  May sakit po ang anak ko. Ano po ang dapat kong gawin?
  salamat po sa tulong
  Halo, berapa sisa cuti saya?
  Apakah saya boleh bekerja dari rumah?
  Saya mau pulang kampung. Bagaimana cara mengajukan cuti?
  kapan gaji dibayarkan
  Chào bạn, tôi có thể làm việc ở nhà không?
  Hôm nay tôi bị ốm. Tôi cần báo cho ai?
  khi nao co luong
  meri kitni chhutti bachi hai
  kya main kal chhutti le sakta hoon
  Ghar mein shaadi hai. Mujhe ek hafte ki chhutti chahiye.
  kya hum ghar se kaam kar sakte hain
  你好，我还有多少天年假？
  我下周五可以请假吗？
  公司的病假政策是什么
  有給休暇はあと何日ありますか？
  来週の金曜日に休んでもいいですか
  제 연차가 며칠 남았나요?
  재택근무가 가능한가요?
  Здравствуйте, сколько дней отпуска у меня осталось?
  Можно ли мне работать из дома?
  Скільки днів відпустки я маю?
  هل يمكنني أخذ إجازة الأسبوع القادم؟
  Πόσες μέρες άδειας έχω;
  ¿El seguro médico cubre a mi esposa?
  Tengo un problema con mi jefe. ¿Con quién puedo hablar?
  Le bureau est-il fermé à Noël ?
  Pouvez-vous répondre en français ?
  Wurde mein Urlaub schon genehmigt?
  wo finde ich meine gehaltsabrechnung
  Können wir auf Deutsch schreiben?
  hur sjukanmäler jag mig
  Approved na po ba ang leave ko?
  Tôi muốn xin nghỉ phép tuần sau.
  meri salary slip kahan milegi
  मुझे कल छुट्टी चाहिए
  Pot să lucrez de acasă mâine?
  Kan jeg holde fri på mandag?
counter_examples:
  balance: |
    hola, how many vacation days do I have left
    pls how many leaves i am having
    how meny dayz of vacashun i hav
    my english not good, i want know my holiday days rest
    pto bal
    Hola! How many vacation days do I have left?
    Sorry my English is not good. How many day of holiday I have?
  work_abroad: |
    can I work from São Paulo in November
    is possible I make work from México two week
    working from München 5-9 oct, ok?
    I want to work from Côte d'Ivoire for a month
    Can I work from São Paulo in November?
  policy: |
    is the handbook available in Spanish
    does the company pay for German lessons
    per diem?
    is Diwali a holiday
    do we get Cinco de Mayo off
    FMLA
    COBRA info
    bereavment polcy
    what is rule for sick, i have fever since yesterday
    au pair costs covered by dependent care?
    pro rata holiday rules
    hsa vs fsa
    sabbatical
    Is the handbook available in Spanish?
    Do we get Cinco de Mayo off?
  time_off: |
    bonjour! can I take next friday off
    i can take free the monday?
    need leave for Eid on 10 march yaar, possible?
    cn i tk tmrw off
  expense: |
    can I claim €35 for lunch at Café de la Paix
    uber 42 usd claimable?
  figures: |
    attrition yoy by dept
    hc vs plan eng
    compa ratio avg
    how much peoples is working in Dublin
  profile: |
    who is chef of Tomas Silva
    Sofia Marino mgr
  thanks: |
    gracias, that's all I needed
    ciao, thanks for the help
  off_topic: |
    how do you say holiday in French
    recipe for pasta e fagioli
    zxcv bnm qwe
  follow_up: |
    Buenos Aires
    and Rio de Janeiro?
