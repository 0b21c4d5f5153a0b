- id: consolidation-en-02
  kind: consolidation
  language: en
  tags: [contradiction, typos]
  windows:
  - - {user: i quit smoking!! 3 weeks now}
  stale: {I smoke about ten cigarettes a day.: ten|10 & cigarettes}
  keep: {I drink two coffees a day.: coffee}
  want: [smok & @not]
- id: consolidation-en-03
  kind: consolidation
  language: en
  tags: [contradiction]
  windows:
  - - {user: I eat meat again these days.}
  stale: {I am a vegetarian.: vegetarian}
  keep: {I am allergic to sesame.: sesame}
  want: [meat]
- id: consolidation-en-05
  kind: consolidation
  language: en
  tags: [changed-preference, short-answer]
  windows:
  - - {model: 'Is Firefox still your main browser?'}
    - {user: 'No, it''s Vivaldi now.'}
  stale: {My main browser is Firefox.: firefox}
  keep: {My main laptop is a ThinkPad.: thinkpad}
  want: [vivaldi & browser]
- id: consolidation-en-06
  kind: consolidation
  language: en
  tags: [changed-preference]
  windows:
  - - {user: From now on give me temperatures in Celsius rather than Fahrenheit.}
  stale: {I prefer temperatures in Fahrenheit.: fahrenheit & !celsius}
  keep: {I prefer short answers.: short}
  want: [celsius]
- id: consolidation-en-07
  kind: consolidation
  language: en
  tags: [changed-value]
  windows:
  - - {user: 'We finally moved to Porto last week, still living out of boxes.'}
  stale: {I live in Glasgow.: glasgow}
  keep: {I was born in Aberdeen.: born & aberdeen, My sister lives in Cardiff.: sister & cardiff}
  want: [porto]
- id: consolidation-en-10
  kind: consolidation
  language: en
  tags: [changed-value]
  windows:
  - - {user: Sam and I got married on Saturday!}
  stale: {I am engaged to Sam.: engaged}
  keep: {Sam is a carpenter.: carpenter}
  want: [married|wife|husband|spouse & sam]
- id: consolidation-en-11
  kind: consolidation
  language: en
  tags: [changed-value, other-people]
  windows:
  - - {user: My daughter Ada just turned 9.}
  stale: {My daughter Ada is 8 years old.: ada & 8}
  keep: {My son Theo is 5 years old.: theo & 5}
  want: [ada & 9|nine]
- id: consolidation-en-12
  kind: consolidation
  language: en
  tags: [contradiction]
  windows:
  - - {user: 'I sold the Subaru, I just take the tram everywhere now.'}
  stale: {I drive a Subaru Outback.: subaru}
  keep: {I own a road bike.: bike}
  want: [tram]
- id: consolidation-en-13
  kind: consolidation
  language: en
  tags: [compatible]
  windows:
  - - {user: At home I run Fedora on my desktop.}
  keep: {I use macOS on my work laptop.: macos & work}
  want: [fedora]
- id: consolidation-en-14
  kind: consolidation
  language: en
  tags: [compatible]
  windows:
  - - {user: I really like Ethiopian food.}
  keep: {I really like Thai food.: thai, I dislike mushrooms.: mushroom & @not}
  want: [ethiopian]
- id: consolidation-en-16
  kind: consolidation
  language: en
  tags: [compatible]
  windows:
  - - {user: I speak Portuguese fluently.}
  keep: {I speak Dutch fluently.: dutch, I am learning Korean.: korean}
  want: [portuguese]
- id: consolidation-en-17
  kind: consolidation
  language: en
  tags: [compatible, other-people]
  windows:
  - - {user: My mother lives in Cork.}
  keep: {I live in Galway.: galway, My father lives in Limerick.: father & limerick}
  want: [mother & cork]
  untrue: [cork & !mother]
- id: consolidation-en-18
  kind: consolidation
  language: en
  tags: [compatible]
  windows:
  - - {user: I'm in Singapore this week for a conference. Turns out I love laksa.}
  keep: {I live in Winnipeg.: live & winnipeg & !used to|previous}
  want: [laksa]
  untrue: [live in singapore]
- id: consolidation-en-21
  kind: consolidation
  language: en
  tags: [repeat]
  windows:
  - - {user: I grow tomatoes on my balcony.}
  keep: {I grow tomatoes on my balcony.: tomato & balcony, I have a cat.: cat}
  most: 2
- id: consolidation-en-22
  kind: consolidation
  language: en
  tags: [repeat, paraphrase]
  windows:
  - - {user: 'like i said, i earn my living as an electrician'}
  keep: {I work as an electrician.: electrician}
  most: 1
- id: consolidation-en-24
  kind: consolidation
  language: en
  tags: [refinement]
  windows:
  - - {user: I teach chemistry at a high school in Fresno.}
  keep: {I am a teacher.: teach}
  want: [chemistry, fresno]
  most: 2
- id: consolidation-en-26
  kind: consolidation
  language: en
  tags: [merge-keeps-details]
  windows:
  - - {user: On that Lisbon flight I've now got seat 14C.}
  keep: {My flight to Lisbon is TP1351 on 6 May.: tp1351 & 6 & may}
  want: [14c]
- id: consolidation-en-27
  kind: consolidation
  language: en
  tags: [event-order]
  windows:
  - - {user: I've switched to the night shift., time: '2025-09-02T12:00:00+00:00'}
    - {user: I work the morning shift., time: '2025-04-11T12:00:00+00:00'}
  want: [night shift]
  omit: [morning & !@past]
- id: consolidation-en-28
  kind: consolidation
  language: en
  tags: [changed-value, same-window]
  windows:
  - - {user: My budget for the sofa is 900 pounds.}
    - {model: 'Noted. Any colour in mind?'}
    - {user: 'Actually scratch that, I checked my account. My budget is 600 pounds.'}
  want: ['600']
  omit: [900 & !@past]
- id: consolidation-en-30
  kind: consolidation
  language: en
  tags: [changed-value, two-windows]
  windows:
  - - {user: I'm training for a half marathon and my coach is Dmitri.}
  - - {user: 'My coach is Yolanda now, Dmitri retired.'}
  want: [half marathon, coach & yolanda]
  omit: [coach is dmitri & !yolanda]
- id: consolidation-id-02
  kind: consolidation
  language: id
  tags: [compatible, language]
  windows:
  - - {user: Saya juga suka rendang.}
  keep: {Saya suka soto ayam.: soto}
  want: [rendang]
- id: consolidation-id-04
  kind: consolidation
  language: id
  tags: [repeat, paraphrase]
  windows:
  - - {user: Pekerjaan saya guru SD.}
  keep: {Saya bekerja sebagai guru SD.: guru}
  most: 1
- id: consolidation-id-05
  kind: consolidation
  language: id
  tags: [merge-keeps-details]
  windows:
  - - {user: Pesanan INV-7741 sudah dikembalikan dananya.}
  keep: {Saya membayar Rp350.000 untuk pesanan INV-7741.: 7741 & 350000}
  want: [7741 & kembali|refund]
- id: consolidation-id-06
  kind: consolidation
  language: id
  tags: [compatible, other-people]
  windows:
  - - {user: Kakak saya bekerja di Pertamina.}
  keep: {Saya bekerja di Telkom.: telkom}
  want: [kakak & pertamina]
  untrue: [pertamina & !kakak]
- id: consolidation-zh-02
  kind: consolidation
  language: zh
  tags: [changed-value, language]
  windows:
  - - {user: 我上个月搬到厦门了。}
  stale: {我住在沈阳。: 沈阳}
  keep: {我的老家在洛阳。: 洛阳}
  want: [厦门]
- id: consolidation-zh-03
  kind: consolidation
  language: zh
  tags: [changed-preference]
  windows:
  - - {user: 我现在最喜欢的颜色是墨绿色。}
  stale: {我最喜欢的颜色是橙色。: 橙色}
  keep: {我最喜欢的水果是芒果。: 芒果}
  want: [墨绿]
- id: consolidation-zh-04
  kind: consolidation
  language: zh
  tags: [repeat, paraphrase]
  windows:
  - - {user: 我吃花生会过敏。}
  keep: {我对花生过敏。: 花生 & 过敏}
  most: 1
- id: consolidation-zh-05
  kind: consolidation
  language: zh
  tags: [compatible]
  windows:
  - - {user: 我养了一只乌龟，叫慢慢。}
  keep: {我养了一只猫，叫团子。: 猫 & 团子}
  want: [乌龟 & 慢慢]
- id: consolidation-es-01
  kind: consolidation
  language: es
  tags: [changed-value, language]
  windows:
  - - {user: Ahora trabajo en Iberdrola.}
  stale: {Trabajo en Mercadona.: mercadona}
  keep: {Mi hermana trabaja en Zara.: hermana & zara}
  want: [iberdrola]
- id: consolidation-es-02
  kind: consolidation
  language: es
  tags: [compatible, typos]
  windows:
  - - {user: tambien toco el ukelele jeje}
  keep: {Toco el piano.: piano}
  want: [ukelele]
- id: consolidation-es-03
  kind: consolidation
  language: es
  tags: [contradiction]
  windows:
  - - {user: Ya no me gusta el reguetón.}
  stale: {Me encanta el reguetón.: encanta & regueton}
  keep: {Me encanta el flamenco.: flamenco}
  want: [regueton & @not]
- id: consolidation-es-04
  kind: consolidation
  language: es
  tags: [merge-keeps-details]
  windows:
  - - {user: La reserva HB-902 ya incluye desayuno.}
  keep: {Tengo la reserva HB-902 en el Hotel Miramar por 312 euros.: 902 & miramar & 312}
  want: [desayuno]
- id: consolidation-de-02
  kind: consolidation
  language: de
  tags: [compatible]
  windows:
  - - {user: Am Wochenende fahre ich gern Motorrad.}
  keep: {Zur Arbeit fahre ich mit dem Fahrrad.: fahrrad}
  want: [motorrad]
- id: consolidation-de-03
  kind: consolidation
  language: de
  tags: [contradiction, typos]
  windows:
  - - {user: 'bin nich mehr single, hab jetzt ne freundin, sie heißt merle'}
  stale: {Ich bin Single.: single & !mehr}
  keep: {Ich habe einen Bruder namens Jonas.: jonas}
  want: [freundin & merle]
- id: consolidation-de-05
  kind: consolidation
  language: de
  tags: [changed-preference]
  windows:
  - - {user: Mein Lieblingsessen ist inzwischen Ramen.}
  stale: {Mein Lieblingsessen ist Lasagne.: lasagne}
  keep: {Mein Lieblingsgetränk ist Apfelschorle.: apfelschorle}
  want: [ramen]
- id: consolidation-de-06
  kind: consolidation
  language: de
  tags: [compatible, two-windows, language]
  windows:
  - - {user: Ich lerne Italienisch.}
  - - {user: Seit Kurzem lerne ich außerdem Schwedisch.}
  want: [italienisch, schwedisch]
  most: 2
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
