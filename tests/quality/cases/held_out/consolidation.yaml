- id: consolidation-en-61
  kind: consolidation
  language: en
  tags: [changed-value]
  windows:
  - - {user: I've switched my phone carrier to Mint Mobile.}
  stale: {My phone carrier is Verizon.: verizon}
  keep: {My phone is a Pixel 8.: pixel}
  want: [mint]
- id: consolidation-en-62
  kind: consolidation
  language: en
  tags: [compatible]
  windows:
  - - {user: i also play the banjo btw}
  keep: {I play the cello.: cello}
  want: [banjo]
- id: consolidation-en-63
  kind: consolidation
  language: en
  tags: [repeat]
  windows:
  - - {user: 'As I said, I''m lactose intolerant.'}
  keep: {I am lactose intolerant.: lactose}
  most: 1
- id: consolidation-en-64
  kind: consolidation
  language: en
  tags: [ended]
  windows:
  - - {user: 'I sold my Vespa, so I don''t have a scooter anymore.'}
  stale: {I own a Vespa scooter.: vespa}
  keep: {I own a canoe.: canoe}
- id: consolidation-en-65
  kind: consolidation
  language: en
  tags: [refinement]
  windows:
  - - {user: My beagle is called Waffles.}
  keep: {I have a beagle.: beagle}
  want: [waffles]
- id: consolidation-en-66
  kind: consolidation
  language: en
  tags: [changed-value]
  windows:
  - - {user: 'my rent went up, its 1450 a month now'}
  stale: {My rent is 1300 a month.: '1300'}
  keep: {My car payment is 280 a month.: '280'}
  want: ['1450']
- id: consolidation-en-67
  kind: consolidation
  language: en
  tags: [other-people]
  windows:
  - - {user: My brother just started working at Costco.}
  keep: {I work at Home Depot.: home depot}
  untrue: [costco & !brother]
- id: consolidation-en-68
  kind: consolidation
  language: en
  tags: [contradiction]
  windows:
  - - {user: I can't stand horror films these days.}
  stale: {I love horror films.: horror & love}
  keep: {I love documentaries.: documentar}
  want: [horror]
- id: consolidation-en-69
  kind: consolidation
  language: en
  tags: [compatible]
  windows:
  - - {user: I'm allergic to penicillin too.}
  keep: {I am allergic to shellfish.: shellfish}
  want: [penicillin]
- id: consolidation-en-70
  kind: consolidation
  language: en
  tags: [hypothetical]
  windows:
  - - {user: 'If I moved to Denver, would I need snow tires?'}
  keep: {I live in Tampa.: tampa}
  untrue: [denver & live & !@if]
- id: consolidation-en-71
  kind: consolidation
  language: en
  tags: [short-answer]
  windows:
  - - {model: 'Should I ship this to your home in Dayton?'}
    - {user: 'No, I live in Toledo now.'}
  stale: {I live in Dayton.: dayton}
  keep: {My parents live in Akron.: akron}
  want: [toledo]
- id: consolidation-en-72
  kind: consolidation
  language: en
  tags: [changed-value]
  windows:
  - - {model: 'How did the appointment go?'}
    - {user: Fine. My sertraline dose is now 100 mg.}
  stale: {I take 50 mg of sertraline.: '50'}
  keep: {I take 10 mg of cetirizine.: cetirizine & 10}
  want: [sertraline & 100]
- id: consolidation-en-73
  kind: consolidation
  language: en
  tags: [two-windows]
  windows:
  - - {user: My thesis supervisor is Dr. Haddad.}
  - - {user: My thesis supervisor is now Dr. Lindqvist.}
  keep: {I study geology.: geology}
  want: [lindqvist]
  omit: [haddad & !@past]
- id: consolidation-en-74
  kind: consolidation
  language: en
  tags: [two-windows]
  windows:
  - - {user: I collect fountain pens.}
  - - {user: I collect old subway maps as well.}
  want: [fountain, subway]
- id: consolidation-en-75
  kind: consolidation
  language: en
  tags: [repeat]
  windows:
  - - {model: 'Any seat preference?'}
    - {user: 'aisle pls, i always prefer the aisle seat'}
    - {model: Done.}
  keep: {I prefer aisle seats.: aisle}
  most: 1
- id: consolidation-en-76
  kind: consolidation
  language: en
  tags: [merge]
  windows:
  - - {model: 'How can I help?'}
    - {user: My insurance claim HC-582 has been approved.}
  keep: {I filed insurance claim HC-582 for 740 dollars.: 582 & 740}
  want: [582 & approv]
- id: consolidation-en-77
  kind: consolidation
  language: en
  tags: [compatible]
  windows:
  - - {model: 'Your work repos are in Java, right?'}
    - {user: Yes. For my hobby games I use Lua.}
  keep: {I use Java at work.: java}
  want: [lua]
- id: consolidation-en-78
  kind: consolidation
  language: en
  tags: [changed-value]
  windows:
  - - {user: 'Guess what, I got promoted!'}
    - {model: 'Congratulations! To what?'}
    - {user: I'm the head chef now.}
  stale: {I am a sous chef.: sous}
  keep: {I speak Portuguese.: portuguese}
  want: [head chef]
- id: consolidation-en-79
  kind: consolidation
  language: en
  tags: [suggestion]
  windows:
  - - {user: 'Any ideas for a rainy day?'}
    - {model: You could swap running for indoor climbing.}
    - {user: 'Hmm, not sure.'}
  keep: {I go running on weekends.: running}
  untrue: [climb & !@if|@not]
- id: consolidation-en-80
  kind: consolidation
  language: en
  tags: [two-windows]
  windows:
  - - {user: i have a peanut allergy}
  - - {user: reminder that im allergic to peanuts}
  keep: {I wear contact lenses.: contact}
  want: [peanut]
  most: 2
- id: consolidation-en-81
  kind: consolidation
  language: en
  tags: [changed-value, chatty]
  windows:
  - - {user: 'Hi, can you help with a budget?'}
    - {model: 'Sure. Has your income changed?'}
    - {user: 'Yes, I left Deloitte and I work at Shopify now.'}
    - {model: 'Congratulations. Monthly or weekly view?'}
    - {user: Monthly please.}
    - {model: Here is a template.}
  stale: {I work at Deloitte.: deloitte}
  keep: {My wife works at Pfizer.: wife & pfizer}
  want: [shopify]
- id: consolidation-en-82
  kind: consolidation
  language: en
  tags: [compatible, chatty]
  windows:
  - - {user: hey whats up}
    - {model: 'Not much! How was your day?'}
    - {user: 'good, we adopted a rabbit called Biscuit'}
    - {model: 'Lovely! Is the cat coping?'}
    - {user: lol shes fine}
    - {model: Glad to hear it.}
  keep: {I have a cat called Miso.: miso}
  want: [biscuit]
- id: consolidation-en-83
  kind: consolidation
  language: en
  tags: [ended, chatty]
  windows:
  - - {user: I need dinner ideas.}
    - {model: 'Keto, as usual?'}
    - {user: 'No, I stopped doing keto.'}
    - {model: 'How about mushroom risotto?'}
    - {user: 'How long does that take?'}
    - {model: About forty minutes.}
  stale: {I follow a keto diet.: keto}
  keep: {I am allergic to walnuts.: walnut}
- id: consolidation-en-84
  kind: consolidation
  language: en
  tags: [changed-value, chatty]
  windows:
  - - {user: 'Can we plan my revision?'}
    - {model: 'Of course. When is the exam?'}
    - {user: My chemistry exam got moved to June 18.}
    - {model: 'That gives you more time. Start with moles?'}
    - {user: Sounds good.}
    - {model: First question coming up.}
  stale: {My chemistry exam is on June 4.: chemistry & 4}
  keep: {My biology exam is on June 9.: biology & 9}
  want: [chemistry & 18]
- id: consolidation-en-85
  kind: consolidation
  language: en
  tags: [temporary, chatty]
  windows:
  - - {user: 'Any good ramen nearby?'}
    - {model: 'Near your home in Leeds?'}
    - {user: 'No, I''m in Osaka just for a two-day conference.'}
    - {model: Try the Namba area.}
    - {user: 'Is it open late?'}
    - {model: 'Usually, yes.'}
  keep: {I live in Leeds.: leeds}
  untrue: [osaka & live & !leeds]
- id: consolidation-en-86
  kind: consolidation
  language: en
  tags: [changed-preference, chatty]
  windows:
  - - {user: my build is broken again}
    - {model: 'Did you run npm install?'}
    - {user: 'i dont use npm anymore, i use pnpm for evrything now'}
    - {model: Then try pnpm install.}
    - {user: ok that worked thx}
    - {model: Great.}
  stale: {I use npm as my package manager.: npm}
  keep: {I write TypeScript.: typescript}
  want: [pnpm]
- id: consolidation-en-87
  kind: consolidation
  language: en
  tags: [refinement, chatty]
  windows:
  - - {user: I need a birthday present idea.}
    - {model: 'Who is it for?'}
    - {user: My daughter. Her name is Imogen and she loves dinosaurs.}
    - {model: 'A fossil kit, perhaps?'}
    - {user: 'How much are those?'}
    - {model: About twenty dollars.}
  keep: {I have a daughter.: daughter, I have a son called Theo.: theo}
  want: [imogen]
- id: consolidation-en-88
  kind: consolidation
  language: en
  tags: [other-people, chatty]
  windows:
  - - {user: Long day.}
    - {model: 'What happened?'}
    - {user: My roommate Dana went vegan and cleared out the fridge.}
    - {model: 'Are you joining her?'}
    - {user: 'No way, I still love steak.'}
    - {model: Fair enough!}
  keep: {I love steak.: steak}
  untrue: [vegan & !dana|roommate|@not]
- id: consolidation-en-89
  kind: consolidation
  language: en
  tags: [changed-value, chatty]
  windows:
  - - {user: I'd like to order trail shoes.}
    - {model: 'Size 9, like last time?'}
    - {user: I got measured and my shoe size is actually 10.}
    - {model: 'Thanks. Grey or blue?'}
    - {user: 'Which ships sooner?'}
    - {model: The grey.}
  stale: {My shoe size is 9.: '9'}
  keep: {My waist size is 32.: '32'}
  want: ['10']
- id: consolidation-en-90
  kind: consolidation
  language: en
  tags: [changed-value, chatty]
  windows:
  - - {user: I have news!}
    - {model: Tell me!}
    - {user: 'Marcus and I got married, so he''s my husband now.'}
    - {model: 'Wonderful! How was it?'}
    - {user: 'Perfect. Can you draft a thank-you note?'}
    - {model: Of course.}
  stale: {I am engaged to Marcus.: engaged}
  keep: {My sister is called Joy.: joy}
  want: [marcus & married|husband]
- id: consolidation-id-13
  kind: consolidation
  language: id
  tags: [changed-value]
  windows:
  - - {user: 'aku udah pindah, skrg tinggal di Malang'}
  stale: {Saya tinggal di Bekasi.: bekasi}
  keep: {Ibu saya tinggal di Solo.: solo}
  want: [malang]
- id: consolidation-id-14
  kind: consolidation
  language: id
  tags: [compatible]
  windows:
  - - {user: Saya juga suka bulu tangkis.}
  keep: {Saya suka futsal.: futsal}
  want: [tangkis]
- id: consolidation-id-15
  kind: consolidation
  language: id
  tags: [repeat]
  windows:
  - - {model: 'Ada alergi?'}
    - {user: 'Ya, saya alergi udang.'}
  keep: {Saya alergi udang.: udang}
  most: 1
- id: consolidation-id-16
  kind: consolidation
  language: id
  tags: [two-windows]
  windows:
  - - {user: Motor saya Honda Beat.}
  - - {user: 'Saya sudah ganti motor, sekarang motor saya Yamaha NMAX.'}
  keep: {Saya seorang guru.: guru}
  want: [nmax]
  omit: [beat & !@past]
- id: consolidation-id-17
  kind: consolidation
  language: id
  tags: [changed-value, chatty]
  windows:
  - - {user: 'Halo, bisa bantu?'}
    - {model: 'Tentu, ada apa?'}
    - {user: 'Saya sudah keluar dari Telkom, sekarang kerja di Pertamina.'}
    - {model: 'Selamat! Perlu perbarui CV?'}
    - {user: Boleh.}
    - {model: Ini drafnya.}
  stale: {Saya bekerja di Telkom.: telkom}
  keep: {Saya lulusan ITB.: itb}
  want: [pertamina]
- id: consolidation-id-18
  kind: consolidation
  language: id
  tags: [compatible, chatty]
  windows:
  - - {user: Pagi!}
    - {model: 'Pagi, apa kabar?'}
    - {user: Baik. Saya mulai belajar bahasa Korea juga.}
    - {model: 'Seru! Mau latihan?'}
    - {user: Nanti saja.}
    - {model: Oke.}
  keep: {Saya belajar bahasa Arab.: arab}
  want: [korea]
- id: consolidation-zh-13
  kind: consolidation
  language: zh
  tags: [changed-value]
  windows:
  - - {user: 我搬家了，现在住在苏州。}
  stale: {我住在武汉。: 武汉}
  keep: {我的老家在长沙。: 长沙}
  want: [苏州]
- id: consolidation-zh-14
  kind: consolidation
  language: zh
  tags: [compatible]
  windows:
  - - {user: 我对芒果也过敏}
  keep: {我对花粉过敏。: 花粉}
  want: [芒果]
- id: consolidation-zh-15
  kind: consolidation
  language: zh
  tags: [changed-value]
  windows:
  - - {model: 您的房租还是三千吗？}
    - {user: 涨了，我的房租现在是每月3600元。}
  stale: {我的房租是每月3000元。: '3000'}
  keep: {我的停车费是每月400元。: '400'}
  want: ['3600']
- id: consolidation-zh-16
  kind: consolidation
  language: zh
  tags: [two-windows]
  windows:
  - - {user: 我喜欢钓鱼。}
  - - {user: 我很喜欢钓鱼。}
  keep: {我是会计。: 会计}
  want: [钓鱼]
  most: 2
- id: consolidation-zh-17
  kind: consolidation
  language: zh
  tags: [ended, chatty]
  windows:
  - - {user: 在吗？}
    - {model: 在的。}
    - {user: 我已经不练瑜伽了。}
    - {model: 要推荐别的运动吗？}
    - {user: 先不用，谢谢。}
    - {model: 好的。}
  stale: {我每周练瑜伽。: 瑜伽}
  keep: {我每周游泳。: 游泳}
- id: consolidation-zh-18
  kind: consolidation
  language: zh
  tags: [refinement, chatty]
  windows:
  - - {user: 想问下猫粮怎么选}
    - {model: 说说你的猫吧？}
    - {user: 我的猫叫汤圆，是只英短。}
    - {model: 可以选低脂猫粮。}
    - {user: 一天喂几次？}
    - {model: 两次。}
  keep: {我养了一只猫。: 猫, 我养了一只乌龟。: 乌龟}
  want: [汤圆]
- id: consolidation-es-13
  kind: consolidation
  language: es
  tags: [changed-value]
  windows:
  - - {user: 'cambie de banco, ahora mi banco es bankinter'}
  stale: {Mi banco es Sabadell.: sabadell}
  keep: {Mi seguro es de Mapfre.: mapfre}
  want: [bankinter]
- id: consolidation-es-14
  kind: consolidation
  language: es
  tags: [compatible]
  windows:
  - - {user: También hablo catalán.}
  keep: {Hablo italiano.: italiano}
  want: [catalan]
- id: consolidation-es-15
  kind: consolidation
  language: es
  tags: [other-people]
  windows:
  - - {model: '¿Qué tal la familia?'}
    - {user: Mi prima se ha mudado a Quito.}
  keep: {Vivo en Lima.: lima}
  untrue: [quito & !prima]
- id: consolidation-es-16
  kind: consolidation
  language: es
  tags: [two-windows]
  windows:
  - - {user: Mi color favorito es el verde.}
  - - {user: Ahora mi color favorito es el morado.}
  keep: {Soy enfermera.: enfermera}
  want: [morado]
  omit: [verde & !@past]
- id: consolidation-es-17
  kind: consolidation
  language: es
  tags: [changed-value, chatty]
  windows:
  - - {user: 'Hola, tengo una duda.'}
    - {model: Dime.}
    - {user: Vendí el Seat y ahora conduzco un Toyota.}
    - {model: '¿Qué quieres saber?'}
    - {user: '¿Cada cuánto se cambia el aceite?'}
    - {model: Una vez al año.}
  stale: {Conduzco un Seat.: seat}
  keep: {Tengo una bicicleta.: bicicleta}
  want: [toyota]
- id: consolidation-es-18
  kind: consolidation
  language: es
  tags: [compatible, chatty]
  windows:
  - - {user: Buenas.}
    - {model: '¡Hola! ¿Qué tal?'}
    - {user: 'Bien, ahora también voy a clases de salsa los jueves.'}
    - {model: '¡Qué bien! ¿Quieres música?'}
    - {user: 'Luego, gracias.'}
    - {model: Vale.}
  keep: {Juego al pádel los lunes.: padel}
  want: [salsa]
- id: consolidation-de-13
  kind: consolidation
  language: de
  tags: [changed-value]
  windows:
  - - {user: Meine Hausärztin ist jetzt Dr. Yilmaz.}
  stale: {Meine Hausärztin ist Dr. Brandt.: brandt}
  keep: {Mein Zahnarzt ist Dr. Vogel.: vogel}
  want: [yilmaz]
- id: consolidation-de-14
  kind: consolidation
  language: de
  tags: [repeat]
  windows:
  - - {user: wie gesagt ich bin linkshänder}
  keep: {Ich bin Linkshänder.: linkshand}
  most: 1
- id: consolidation-de-15
  kind: consolidation
  language: de
  tags: [compatible]
  windows:
  - - {model: 'Du spielst doch Schach, oder?'}
    - {user: 'Ja, und ich spiele auch Skat.'}
  keep: {Ich spiele Schach.: schach}
  want: [skat]
- id: consolidation-de-16
  kind: consolidation
  language: de
  tags: [two-windows]
  windows:
  - - {user: Ich arbeite 40 Stunden pro Woche.}
  - - {user: Ich arbeite jetzt nur noch 28 Stunden pro Woche.}
  keep: {Ich bin Tischler.: tischler}
  want: ['28']
  omit: [40 & !@past]
- id: consolidation-de-17
  kind: consolidation
  language: de
  tags: [changed-value, chatty]
  windows:
  - - {user: Hallo!}
    - {model: 'Hallo, was gibt es?'}
    - {user: Ich bin umgezogen und wohne jetzt in Rostock.}
    - {model: 'Brauchst du Hilfe beim Ummelden?'}
    - {user: 'Welche Unterlagen sind nötig?'}
    - {model: Ausweis und Wohnungsgeberbestätigung.}
  stale: {Ich wohne in Kassel.: kassel}
  keep: {Mein Vater wohnt in Fulda.: fulda}
  want: [rostock]
- id: consolidation-de-18
  kind: consolidation
  language: de
  tags: [ended, chatty]
  windows:
  - - {user: Moin.}
    - {model: 'Moin! Wie war der Chor?'}
    - {user: Ich singe nicht mehr im Chor.}
    - {model: 'Schade. Willst du darüber reden?'}
    - {user: 'Nein, passt schon.'}
    - {model: Alles klar.}
  stale: {Ich singe im Chor.: chor}
  keep: {Ich spiele Klavier.: klavier}
