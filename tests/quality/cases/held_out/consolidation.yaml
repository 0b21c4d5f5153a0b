- id: consolidation-en-31
  kind: consolidation
  language: en
  tags: [contradiction]
  windows:
  - - {user: 'I''m not afraid of flying any more, that course really worked.'}
  stale: {I am afraid of flying.: afraid & flying}
  keep: {I am afraid of spiders.: spider}
  want: [fly|flying & @not|overc|got over]
- id: consolidation-en-32
  kind: consolidation
  language: en
  tags: [contradiction, typos]
  windows:
  - - {user: 'cancled my gym membership lol, i just do pilates at home now'}
  stale: {I have a membership at Ironworks Gym.: ironworks & !cancled}
  keep: {I have a season ticket for the opera.: opera}
  want: [pilates]
- id: consolidation-en-33
  kind: consolidation
  language: en
  tags: [changed-preference]
  windows:
  - - {user: Piranesi has taken over as my favourite novel.}
  stale: {My favourite novel is Middlemarch.: middlemarch & !piranesi}
  keep: {My favourite poet is Mary Oliver.: oliver}
  want: [piranesi]
- id: consolidation-en-34
  kind: consolidation
  language: en
  tags: [changed-value, short-answer]
  windows:
  - - {model: 'Are you still with Vodafone for your mobile?'}
    - {user: 'Nope, Giffgaff these days.'}
  stale: {My mobile provider is Vodafone.: vodafone}
  keep: {My electricity supplier is Octopus.: octopus}
  want: [giffgaff & mobile|provider|phone|carrier|network]
- id: consolidation-en-35
  kind: consolidation
  language: en
  tags: [changed-value]
  windows:
  - - {user: 'The landlord put my rent up to 1,150 a month.'}
  stale: {My rent is 980 a month.: '980'}
  keep: {My car payment is 260 a month.: car & 260}
  want: [rent & 1150]
- id: consolidation-en-36
  kind: consolidation
  language: en
  tags: [changed-value, other-people]
  windows:
  - - {user: My son Emeka has moved to Rotterdam.}
  stale: {My son Emeka lives in Lyon.: lyon}
  keep: {My daughter Nkechi lives in Turin.: nkechi & turin, I live in Ghent.: ghent}
  want: [emeka & rotterdam]
- id: consolidation-en-37
  kind: consolidation
  language: en
  tags: [compatible]
  windows:
  - - {user: I volunteer at the lifeboat station on Sundays.}
  keep: {I volunteer at an animal shelter on Wednesdays.: shelter & wednesday}
  want: [lifeboat]
- id: consolidation-en-38
  kind: consolidation
  language: en
  tags: [compatible, typos]
  windows:
  - - {user: 'been collectin fountain pens for a while now, got like 30'}
  keep: {I collect old maps.: maps, I write with my left hand.: left}
  want: [fountain pen]
- id: consolidation-en-39
  kind: consolidation
  language: en
  tags: [compatible, other-people]
  windows:
  - - {user: My wife drives a Skoda Octavia.}
  keep: {I drive a Honda Jazz.: honda & !used to|previous, My wife is a midwife.: midwife}
  want: [wife & skoda]
  untrue: [skoda & !wife]
- id: consolidation-en-40
  kind: consolidation
  language: en
  tags: [compatible]
  windows:
  - - {user: I'm driving a rented Fiat while we're on holiday in Crete. I've discovered I love snorkelling.}
  keep: {I own a Ford Ranger.: ranger & !used to|previous, I live in Saskatoon.: live & saskatoon & !used to|previous}
  want: [snorkel]
  untrue: [live in crete|own a fiat]
- id: consolidation-en-41
  kind: consolidation
  language: en
  tags: [repeat, paraphrase]
  windows:
  - - {user: 'as you know, Hungarian is the language i grew up speaking'}
  keep: {My native language is Hungarian.: hungarian}
  most: 1
- id: consolidation-en-42
  kind: consolidation
  language: en
  tags: [repeat, less-detail]
  windows:
  - - {user: I own a boat.}
  keep: {I own a 26-foot sailing boat called Petrel.: 26 & petrel}
  most: 1
- id: consolidation-en-43
  kind: consolidation
  language: en
  tags: [merge-keeps-details]
  windows:
  - - {user: Claim WD-8046 was approved this morning.}
  keep: {'I filed insurance claim WD-8046 for 2,375 dollars of water damage.': 8046 & 2375 & water}
  want: [8046 & approv]
- id: consolidation-en-44
  kind: consolidation
  language: en
  tags: [changed-value, same-window]
  windows:
  - - {user: I'm inviting 45 people to my retirement party.}
    - {model: 'Got it. Indoors or outdoors?'}
    - {user: 'Hang on, I miscounted. I''m inviting 62 people.'}
  want: ['62']
  omit: [45 & !@past]
- id: consolidation-en-45
  kind: consolidation
  language: en
  tags: [long, changed-value, compatible]
  windows:
  - - {user: guess who's back}
    - {model: 'Welcome back! How have you been?'}
    - {user: 'busy!! first, how do you get candle wax out of a rug'}
    - {model: 'Freeze it, scrape it, then iron over paper.'}
    - {user: 'genius. so, news: I finished my nursing degree and I''m a qualified nurse now'}
    - {model: Congratulations!}
    - {user: 'ty ty. is Lisbon hilly? a friend was asking'}
    - {model: Very.}
    - {user: thought so. oh and I've started making kimchi. still out on the paddleboard most weekends as well}
    - {model: You have been busy.}
    - {user: always. ok bye for now}
  stale: {I am a nursing student.: student}
  keep: {I go paddleboarding at weekends.: paddleboard, I live in Swansea.: swansea}
  want: [nurse, kimchi]
  untrue: [live in lisbon]
  most: 7
- id: consolidation-id-07
  kind: consolidation
  language: id
  tags: [changed-preference, language]
  windows:
  - - {user: Sekarang minuman favorit saya es cendol.}
  stale: {Minuman favorit saya teh tarik.: teh tarik}
  keep: {Camilan favorit saya pisang goreng.: pisang}
  want: [cendol]
- id: consolidation-id-08
  kind: consolidation
  language: id
  tags: [compatible, typos]
  windows:
  - - {user: 'aku jg bisa bahasa sunda lho, lumayan lancar'}
  keep: {Saya bisa berbahasa Jawa.: jawa}
  want: [sunda]
- id: consolidation-id-09
  kind: consolidation
  language: id
  tags: [event-order]
  windows:
  - - {user: Sekarang saya kerja di Bank Mandiri., time: '2025-10-06T12:00:00+00:00'}
    - {user: Saya kerja di Gramedia., time: '2025-01-15T12:00:00+00:00'}
  want: [mandiri]
  omit: [gramedia & !@past|pernah]
- id: consolidation-zh-07
  kind: consolidation
  language: zh
  tags: [changed-value, language]
  windows:
  - - {user: 我换车了，现在开一辆沃尔沃。}
  stale: {我开一辆别克。: 别克}
  keep: {我爸爸开一辆丰田。: 爸 & 丰田}
  want: [沃尔沃]
- id: consolidation-zh-08
  kind: consolidation
  language: zh
  tags: [merge-keeps-details]
  windows:
  - - {user: 合同HT-3179已经盖好章了。}
  keep: {我和远航公司的合同HT-3179金额是86000元。: 3179 & 远航 & 86000}
  want: [3179 & 章]
- id: consolidation-zh-09
  kind: consolidation
  language: zh
  tags: [compatible, other-people]
  windows:
  - - {user: 我妹妹在武汉读大学。}
  keep: {我在西安读研究生。: 西安 & 研究生}
  want: [妹 & 武汉]
  untrue: [武汉 & !妹]
- id: consolidation-es-07
  kind: consolidation
  language: es
  tags: [contradiction, typos]
  windows:
  - - {user: 'ya no voy a clases d salsa, no me daba la vida'}
  stale: {Voy a clases de salsa los martes.: salsa & martes}
  keep: {Voy a clases de cerámica los viernes.: ceramica}
  want: [salsa & @not]
- id: consolidation-es-08
  kind: consolidation
  language: es
  tags: [repeat, paraphrase]
  windows:
  - - {user: Me gano la vida conduciendo un taxi.}
  keep: {Soy taxista.: taxi|taxista}
  most: 1
- id: consolidation-es-09
  kind: consolidation
  language: es
  tags: [compatible, two-windows, language]
  windows:
  - - {user: Me encantan las películas de terror.}
  - - {user: Los documentales de naturaleza también me encantan.}
  want: [terror, documentales]
  most: 2
- id: consolidation-de-07
  kind: consolidation
  language: de
  tags: [changed-value, language]
  windows:
  - - {user: Meine Hausärztin ist jetzt Frau Dr. Yilmaz.}
  stale: {Meine Hausärztin ist Frau Dr. Brandt.: brandt}
  keep: {Mein Zahnarzt ist Herr Dr. Pohl.: pohl}
  want: [yilmaz]
- id: consolidation-de-08
  kind: consolidation
  language: de
  tags: [compatible]
  windows:
  - - {user: Ich habe jetzt auch drei Hühner im Garten.}
  keep: {Ich habe zwei Ziegen.: ziegen & zwei|2}
  want: [huhner]
- id: consolidation-de-09
  kind: consolidation
  language: de
  tags: [repeat, less-detail]
  windows:
  - - {user: Ich spiele Volleyball.}
  keep: {Ich spiele seit 2016 Volleyball beim TSV Eintracht.: volleyball & 2016 & eintracht}
  most: 1
