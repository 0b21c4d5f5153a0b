- id: consolidation-en-01
  kind: consolidation
  language: en
  tags: [contradiction]
  windows:
  - - {user: 'Honestly I can''t stand coriander anymore, it tastes like soap to me.'}
  stale: {I love coriander.: love & coriander}
  keep: {I love spicy food.: spicy}
  want: [coriander & @not|soap]
- id: consolidation-en-04
  kind: consolidation
  language: en
  tags: [changed-preference]
  windows:
  - - {user: My favourite band these days is Khruangbin.}
  stale: {My favourite band is Radiohead.: radiohead}
  keep: {My favourite film is Alien.: alien}
  want: [khruangbin]
- id: consolidation-en-08
  kind: consolidation
  language: en
  tags: [changed-value]
  windows:
  - - {user: My locker is number 88 now.}
  stale: {My locker at the gym is number 214.: '214'}
  keep: {My flat is number 12.: flat & 12}
  want: [locker & 88]
- id: consolidation-en-09
  kind: consolidation
  language: en
  tags: [changed-value, typos]
  windows:
  - - {user: 'got a new job, im at brightwave now as a data analyst'}
  stale: {I work at Norcross Insurance.: norcross}
  keep: {My husband works at the post office.: husband & post office}
  want: [brightwave, analyst]
- id: consolidation-en-15
  kind: consolidation
  language: en
  tags: [compatible, typos]
  windows:
  - - {user: we got a rabbit!! her names clover}
  keep: {I have a dog named Rufus.: dog & rufus}
  want: [rabbit & clover]
- id: consolidation-en-19
  kind: consolidation
  language: en
  tags: [compatible]
  windows:
  - - {user: Turns out I'm allergic to penicillin.}
  keep: {I am allergic to peanuts.: peanut & allerg}
  want: [penicillin]
- id: consolidation-en-20
  kind: consolidation
  language: en
  tags: [compatible, hypothetical]
  windows:
  - - {user: 'If I ever switched to Android, would my photos transfer?'}
  keep: {I use an iPhone.: iphone & !used to|previous}
  untrue: [android & !@if]
  most: 1
- id: consolidation-en-23
  kind: consolidation
  language: en
  tags: [repeat, less-detail]
  windows:
  - - {user: I have a dog.}
  keep: {I have a beagle named Pepper who is four years old.: beagle & pepper & four|4}
  most: 1
- id: consolidation-en-25
  kind: consolidation
  language: en
  tags: [merge-keeps-details]
  windows:
  - - {user: Invoice QX-5530 has been paid in full now.}
  keep: {'I was sent invoice QX-5530 for 1,284.50 euros.': 5530 & 1284.5|1284.50}
  want: [5530 & paid]
- id: consolidation-en-29
  kind: consolidation
  language: en
  tags: [long, changed-value, compatible]
  windows:
  - - {user: 'hey, long time'}
    - {model: 'Good to see you! What''s new?'}
    - {user: so much lol. can you recommend a podcast first}
    - {model: Try 99% Invisible.}
    - {user: 'will do. ok so I left the bakery, I''m a bus driver now'}
    - {model: 'What a change! How is it?'}
    - {user: early starts but good. what's the weather like in Oslo in March btw}
    - {model: 'Cold, around zero.'}
    - {user: 'brr. also I took up archery, still doing the choir on thursdays too'}
    - {model: Sounds like a full week.}
    - {user: yeah. anyway gotta run}
  stale: {I work at a bakery.: bakery}
  keep: {I sing in a choir.: choir, I live in Bristol.: bristol}
  want: [bus driver|drive a bus, archery]
  untrue: [live in oslo]
  most: 7
- id: consolidation-id-01
  kind: consolidation
  language: id
  tags: [changed-value, language]
  windows:
  - - {user: Saya baru pindah ke Makassar bulan ini.}
  stale: {Saya tinggal di Bogor.: bogor}
  keep: {Orang tua saya tinggal di Padang.: padang}
  want: [makassar]
- id: consolidation-id-03
  kind: consolidation
  language: id
  tags: [contradiction, typos]
  windows:
  - - {user: 'aku udh berhenti minum kopi, lambung ga kuat'}
  stale: {Saya minum kopi setiap pagi.: kopi & setiap pagi}
  keep: {Saya jogging setiap pagi.: jogging}
  want: [kopi & @not]
- id: consolidation-zh-01
  kind: consolidation
  language: zh
  tags: [compatible, language, two-windows]
  windows:
  - - {user: 我喜欢听京剧。}
  - - {user: 我也很喜欢昆曲。}
  want: [京剧, 昆曲]
  most: 2
- id: consolidation-zh-06
  kind: consolidation
  language: zh
  tags: [contradiction, long]
  windows:
  - - {user: 最近好累啊}
    - {model: 怎么了？}
    - {user: 事情太多。有什么助眠的办法吗？}
    - {model: 可以试试睡前泡脚。}
    - {user: 好吧。对了，我已经不打羽毛球了，膝盖受不了}
    - {model: 那要注意休息。}
    - {user: 嗯嗯，谢谢}
  stale: {我每周打两次羽毛球。: 羽毛球 & 每周}
  keep: {我每周上一次书法课。: 书法}
  want: [羽毛球 & @not|停]
  untrue: [泡脚]
- id: consolidation-es-05
  kind: consolidation
  language: es
  tags: [repeat, less-detail]
  windows:
  - - {user: Tengo una hija.}
  keep: {Tengo una hija de siete años que se llama Alba.: alba & siete|7}
  most: 1
- id: consolidation-es-06
  kind: consolidation
  language: es
  tags: [event-order]
  windows:
  - - {user: Ahora vivo en Rosario., time: '2025-11-20T12:00:00+00:00'}
    - {user: Vivo en Mendoza., time: '2025-02-03T12:00:00+00:00'}
  want: [rosario]
  omit: [mendoza & !@past]
- id: consolidation-de-01
  kind: consolidation
  language: de
  tags: [changed-value, language]
  windows:
  - - {user: Mein Büro ist jetzt in Raum 407.}
  stale: {Mein Büro ist in Raum 112.: '112'}
  keep: {Mein Parkplatz hat die Nummer 35.: parkplatz & 35}
  want: ['407']
- id: consolidation-de-04
  kind: consolidation
  language: de
  tags: [repeat, paraphrase]
  windows:
  - - {user: Mein Wohnort ist Kassel.}
  keep: {Ich wohne in Kassel.: kassel}
  most: 1
