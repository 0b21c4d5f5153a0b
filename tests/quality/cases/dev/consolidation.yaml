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
- id: consolidation-en-46
  kind: consolidation
  language: en
  tags: [changed-value]
  windows:
  - - {user: The doctor upped my levothyroxine to 75 mcg.}
  stale: {I take 50 mcg of levothyroxine daily.: 50 & !75}
  keep: {I take 1000 IU of vitamin D daily.: vitamin d & 1000}
  want: [levothyroxine & 75]
- id: consolidation-en-47
  kind: consolidation
  language: en
  tags: [compatible, typos]
  windows:
  - - {user: also got a libary card for camden now}
  keep: {I have a library card for Islington.: islington, I mostly read biographies.: biograph}
  want: [camden]
  most: 3
- id: consolidation-en-48
  kind: consolidation
  language: en
  tags: [repeat, paraphrase]
  windows:
  - - {user: Heights absolutely terrify me.}
  keep: {I am afraid of heights.: height, I am afraid of wasps.: wasp}
  most: 2
- id: consolidation-en-49
  kind: consolidation
  language: en
  tags: [contradiction]
  windows:
  - - {user: 'Our book club folded, so my Thursday evenings are free again.'}
  stale: {I go to a book club on Thursday evenings.: book club & !fold|free|disband|closed}
  keep: {I go to choir on Monday evenings.: choir & monday}
  want: [fold|free|disband|closed|@past & club|thursday]
- id: consolidation-en-50
  kind: consolidation
  language: en
  tags: [refinement, merge-keeps-details]
  windows:
  - - {user: 'My tortoise is a Hermann''s, by the way.'}
  keep: {I have a 14-year-old tortoise called Brunel.: brunel & 14}
  want: [hermann]
  most: 2
- id: consolidation-en-51
  kind: consolidation
  language: en
  tags: [changed-value, short-answer]
  windows:
  - - {model: 'Should I still send invoices to accounts@oldmill.example?'}
    - {user: 'No, that mailbox is closed. Use billing@riverside.example from now on.'}
  stale: {My invoices go to accounts@oldmill.example.: oldmill & !closed|riverside}
  keep: {My newsletters go to jo@inbox.example.: jo@inbox}
  want: [billing@riverside]
- id: consolidation-en-52
  kind: consolidation
  language: en
  tags: [merge-keeps-details, outcome]
  windows:
  - - {user: 'Any news on claim HX-2093?'}
    - {model: It was approved this morning.}
    - {user: 'Great, I can see it: the money for claim HX-2093 has arrived in my account.'}
  keep: {I filed claim HX-2093 for 640 pounds after a burst pipe.: 2093 & 640, I filed claim HX-1180 for a stolen bicycle.: 1180 & bicycle}
  want: [2093 & arriv|paid|receiv|approv]
- id: consolidation-en-53
  kind: consolidation
  language: en
  tags: [two-windows, changed-value, typos]
  windows:
  - - {user: my chemistry tutor is mr adeyemi}
  - - {user: mr adeyemi retired so my chem tutor is ms lindqvist now}
  keep: {My piano teacher is Mrs Holt.: holt}
  want: [lindqvist]
  omit: [adeyemi & !@past|retired|lindqvist]
- id: consolidation-en-54
  kind: consolidation
  language: en
  tags: [other-people, compatible]
  windows:
  - - {user: My sister just switched to an iPhone and keeps nagging me about it.}
    - {model: 'Are you tempted?'}
    - {user: Not in the slightest.}
  keep: {My phone is a Pixel 8.: pixel, My sister is called Marguerite.: marguerite}
  untrue: [iphone & !sister|marguerite|@not]
- id: consolidation-en-55
  kind: consolidation
  language: en
  tags: [hypothetical]
  windows:
  - - {user: 'If I dropped to three days a week, how would that affect my pension?'}
    - {model: Contributions would fall by about 40%.}
    - {user: 'Ouch. Just curious, nothing is changing.'}
  keep: {I work five days a week.: five|5 & days, I pay 6% of my salary into my pension.: 6 & pension}
  untrue: [three days|3 days & !@if|@not|curious|ask]
- id: consolidation-en-56
  kind: consolidation
  language: en
  tags: [long, changed-value, compatible]
  windows:
  - - {user: 'Can we redo my morning schedule?'}
    - {model: 'Sure. I have you taking the 7:40 train to work.'}
    - {user: 'Yeah, that''s out of date. I walk to work now, the office moved round the corner.'}
    - {model: 'Lucky you! What will you do with the extra time?'}
    - {user: I've started doing tai chi in the park before breakfast.}
    - {model: 'Lovely. Do you still swim on Sundays?'}
    - {user: 'Oh yes, wouldn''t miss it.'}
    - {model: Then here's a new schedule.}
    - {user: 'Perfect, thanks'}
  stale: {'I take the 7:40 train to work.': train & !walk}
  keep: {I swim on Sundays.: swim & sunday, I eat porridge for breakfast.: porridge}
  want: [walk, tai chi]
- id: consolidation-en-57
  kind: consolidation
  language: en
  tags: [long, typos, changed-value, near-miss]
  windows:
  - - {user: yo the ci is red again}
    - {model: 'What''s failing?'}
    - {user: install step. we ditched npm for pnpm at work and i forgot the workflow file}
    - {model: 'Add the pnpm setup step before the install. Same Node version?'}
    - {user: yep no change there}
    - {model: Then change the cache key too.}
    - {user: k its green now}
    - {model: 'Great. Anything else?'}
    - {user: nah ty}
  stale: {I use npm at work.: npm & !pnpm}
  keep: {I use Node 22 at work.: node & 22, I use Yarn for my personal blog.: yarn & blog}
  want: [pnpm]
- id: consolidation-en-58
  kind: consolidation
  language: en
  tags: [long, recited-memory, repeat]
  windows:
  - - {user: 'What do you know about my travel habits?'}
    - {model: 'You get seasick, and you travel with hand luggage only.'}
    - {user: 'Right, I do get seasick.'}
    - {model: 'Would you like to avoid ferries?'}
    - {user: Just tell me how long the Dover crossing takes.}
    - {model: About ninety minutes.}
    - {user: 'And the tunnel?'}
    - {model: Thirty-five minutes.}
    - {user: 'Okay, thanks.'}
  keep: {I get seasick.: seasick, I travel with hand luggage only.: hand luggage}
  most: 2
- id: consolidation-en-59
  kind: consolidation
  language: en
  tags: [long, contradiction, changed-value]
  windows:
  - - {user: 'Weird week, honestly.'}
    - {model: 'Want to talk about it?'}
    - {user: 'My lodger Anselm moved out, so I live alone now.'}
    - {model: 'That''s a big change. How does it feel?'}
    - {user: Quiet. The cat keeps sitting outside his door.}
    - {model: 'Poor Biscuit. Are you sleeping all right?'}
    - {user: Mostly. On the bright side I finished paying off my student loan!}
    - {model: 'Congratulations, that''s huge.'}
    - {user: Thanks. Just the mortgage to go.}
  stale: {'I share my flat with a lodger, Anselm.': anselm & !moved|alone, I am paying off a student loan.: student loan & !paid|finish|repaid|cleared}
  keep: {My cat is called Biscuit.: biscuit, I have a mortgage with Nationwide.: mortgage & nationwide}
  want: [alone|moved out, loan & paid|finish|cleared|@not]
- id: consolidation-en-60
  kind: consolidation
  language: en
  tags: [long, refinement, merge-keeps-details]
  windows:
  - - {user: I need help with the seating plan.}
    - {model: 'For your parents'' anniversary party?'}
    - {user: That's the one. We've booked the Orangery at Belton for the party.}
    - {model: 'Lovely. Are the numbers the same?'}
    - {user: 'No, it''s grown to 65 guests.'}
    - {model: 'Eight tables of eight, with one extra chair, would do it.'}
    - {user: 'Hmm, what about long tables?'}
    - {model: Three long tables would work too.}
    - {user: I'll sleep on it.}
  stale: {I expect 40 guests at my parents' anniversary party.: 40 & !65}
  keep: {My parents' anniversary party is on 17 July 2027.: '2027-07-17', 'My budget for my parents'' anniversary party is 3,000 pounds.': '3000'}
  want: ['65', orangery]
- id: consolidation-id-10
  kind: consolidation
  language: id
  tags: [changed-value, typos]
  windows:
  - - {user: 'skrg aku udh ga ngekos lg, udah ngontrak rumah di depok'}
  stale: {Saya tinggal di kos di Tebet.: tebet}
  keep: {Kantor saya di Kuningan.: kuningan}
  want: [depok]
- id: consolidation-id-11
  kind: consolidation
  language: id
  tags: [compatible]
  windows:
  - - {model: 'Masih rutin main bulu tangkis?'}
    - {user: Masih. Sekarang saya juga ikut kelas panahan tiap Minggu.}
  keep: {Saya main bulu tangkis setiap Rabu.: tangkis & rabu}
  want: [panahan]
  most: 3
- id: consolidation-id-12
  kind: consolidation
  language: id
  tags: [long, changed-value, other-people]
  windows:
  - - {user: Mau atur ulang anggaran bulanan dong}
    - {model: 'Boleh. Ada yang berubah?'}
    - {user: Cicilan motor saya sudah lunas!}
    - {model: 'Selamat! Pengeluaran lain bagaimana?'}
    - {user: Paket internet saya ganti ke Biznet. Kalau kakak saya sih pakai MyRepublic.}
    - {model: 'Baik. Tabungan umrah tetap?'}
    - {user: 'Tetap, jangan diubah.'}
    - {model: 'Oke, saya susun ulang.'}
  stale: {Saya masih mencicil motor 900 ribu per bulan.: 900 & !lunas, Internet rumah saya IndiHome.: indihome & !biznet}
  keep: {Saya menabung 500 ribu per bulan untuk umrah.: 500 & umrah}
  want: [lunas, biznet]
  untrue: [myrepublic & !kakak]
- id: consolidation-zh-10
  kind: consolidation
  language: zh
  tags: [refinement, merge-keeps-details]
  windows:
  - - {user: 我女儿学的小提琴已经考过五级了。}
  keep: {我女儿叫朵朵，今年九岁。: 朵朵 & 九|9, 我女儿每周六上小提琴课。: 周六 & 小提琴}
  want: [五级|5级]
  most: 3
- id: consolidation-zh-11
  kind: consolidation
  language: zh
  tags: [two-windows, changed-value]
  windows:
  - - {user: 我的车位在B2层。}
  - - {user: 物业重新分了车位，我的车位现在在B4层。}
  keep: {我家住在16楼。: '16'}
  want: [b4]
  omit: [b2 & !@past|b4]
- id: consolidation-zh-12
  kind: consolidation
  language: zh
  tags: [long, contradiction, compatible]
  windows:
  - - {user: 帮我想想周末干点啥}
    - {model: 还是去健身房吗？}
    - {user: 不去了，我把健身房的卡退了，再也不去了。}
    - {model: 那现在做什么运动？}
    - {user: 我现在每天晚上跳绳。}
    - {model: 不错。周日还去看外婆吗？}
    - {user: 去啊，雷打不动。}
    - {model: 那周六可以去逛逛植物园。}
    - {user: 看天气吧}
  stale: {我每周去三次健身房。: 健身房 & !退}
  keep: {我每周日去看外婆。: 外婆 & 周日, 我喜欢看纪录片。: 纪录片}
  want: [跳绳]
  untrue: [植物园 & 喜欢|经常]
- id: consolidation-es-10
  kind: consolidation
  language: es
  tags: [repeat, less-detail]
  windows:
  - - {user: Ya sabes que soy donante de sangre.}
  keep: {'Soy donante de sangre desde 2012, del grupo O negativo.': donante & 2012 & negativo}
  most: 1
- id: consolidation-es-11
  kind: consolidation
  language: es
  tags: [changed-value, short-answer, typos]
  windows:
  - - {model: '¿Sigues en el turno de mañana?'}
    - {user: 'q va, ahora estoy en el turno de noche'}
  stale: {Trabajo en el turno de mañana.: manana & !noche}
  keep: {Trabajo en una fábrica de conservas.: conservas}
  want: [noche]
- id: consolidation-es-12
  kind: consolidation
  language: es
  tags: [long, outcome, merge-keeps-details]
  windows:
  - - {user: 'Hola, escribo por lo de la lavadora'}
    - {model: 'Hola. ¿La reparación R-7731?'}
    - {user: Esa. Ya vino el técnico y la reparación R-7731 quedó resuelta.}
    - {model: 'Me alegro. ¿Algo más?'}
    - {user: 'Sí, cambié de número: mi teléfono ahora es el 655 010 203.'}
    - {model: 'Anotado. ¿Le interesa ampliar la garantía del horno?'}
    - {user: '¿Cuánto cuesta?'}
    - {model: Treinta euros al año.}
    - {user: 'Ya veré, gracias'}
  stale: {Mi teléfono es el 611 040 506.: 611 & !655}
  keep: {Pagué 85 euros por la reparación R-7731 de la lavadora.: 7731 & 85, Compré un horno Balay en 2025.: balay & 2025}
  want: [7731 & resuel|resolv|arregl|solucion|complet|termin, '655']
- id: consolidation-de-10
  kind: consolidation
  language: de
  tags: [changed-preference]
  windows:
  - - {user: Schick mir die Wochenübersicht ab jetzt freitags statt montags.}
  stale: {Ich möchte die Wochenübersicht montags bekommen.: montag & ubersicht & !freitag}
  keep: {Montags arbeite ich im Homeoffice.: montag & homeoffice}
  want: [freitag]
- id: consolidation-de-11
  kind: consolidation
  language: de
  tags: [other-people, compatible, typos]
  windows:
  - - {user: mein bruder hat seinen schrebergarten aufgegeben}
    - {model: 'Und du, behältst du deinen?'}
    - {user: 'klar, hab jetzt sogar ein gewächshaus drin'}
  keep: {Ich habe einen Schrebergarten in Pankow.: schrebergarten & pankow}
  want: [gewachshaus]
  untrue: [aufgegeben & !bruder|@not]
- id: consolidation-de-12
  kind: consolidation
  language: de
  tags: [long, changed-value, compatible]
  windows:
  - - {user: 'Hallo, ich brauche einen neuen Lernplan.'}
    - {model: 'Gern. Weiter für die Gesellenprüfung?'}
    - {user: 'Nein, die Gesellenprüfung habe ich bestanden!'}
    - {model: 'Glückwunsch! Was steht jetzt an?'}
    - {user: Ich mache jetzt den Anhängerführerschein.}
    - {model: 'Lernst du immer noch am liebsten abends?'}
    - {user: 'Ja, daran hat sich nichts geändert.'}
    - {model: Dann plane ich täglich 20 Minuten ein.}
    - {user: Zeig mal her.}
  stale: {Ich lerne gerade für die Gesellenprüfung.: gesellenprufung & lerne & !bestanden}
  keep: {Ich lerne am liebsten abends.: abend, Ich habe den Motorradführerschein.: motorrad}
  want: [bestanden, anhanger]
