- id: consolidation-en-61
  kind: consolidation
  language: en
  tags: [changed-value]
  windows:
  - - {user: I've put my rate for proofreading up to 45 an hour.}
  stale: {I charge 38 an hour for proofreading.: '38'}
  keep: {I charge 60 an hour for indexing.: indexing & 60}
  want: [proofread & 45]
- id: consolidation-en-62
  kind: consolidation
  language: en
  tags: [typos, compatible]
  windows:
  - - {user: 'started colecting old subway maps too, on top of the postcards'}
  keep: {I collect seaside postcards.: postcard, I take the subway to work.: subway & work}
  want: [maps]
- id: consolidation-en-63
  kind: consolidation
  language: en
  tags: [repeat]
  windows:
  - - {user: 'Just so you know, I don''t drink any alcohol.'}
  keep: {I never drink alcohol.: alcohol & @not, I love ginger beer.: ginger beer}
  most: 2
- id: consolidation-en-64
  kind: consolidation
  language: en
  tags: [refinement]
  windows:
  - - {user: 'That choir I''m in is a Welsh male voice one, and I sing baritone.'}
  keep: {I have sung in a choir since 2011.: choir & 2011, I live in a ground-floor flat.: ground}
  want: [welsh, baritone]
- id: consolidation-en-65
  kind: consolidation
  language: en
  tags: [ended]
  windows:
  - - {user: I've stepped down as treasurer of the residents' association.}
  stale: {I am the treasurer of the residents' association.: treasurer & !stepped|resigned}
  keep: {I am the secretary of the angling club.: angling}
- id: consolidation-en-66
  kind: consolidation
  language: en
  tags: [typos, changed-value]
  windows:
  - - {user: 'got my hair dyed copper now, so done w being blonde'}
  stale: {My hair is blonde.: blond & !copper|done}
  keep: {My hair is curly.: curly}
  want: [copper]
- id: consolidation-en-67
  kind: consolidation
  language: en
  tags: [other-people]
  windows:
  - - {user: My cousin Rafa has just started a job at Siemens.}
  keep: {I work at Bosch.: bosch & !rafa, My cousin Rafa lives in Bilbao.: rafa & bilbao}
  want: [rafa|cousin & siemens]
  untrue: [siemens & !rafa|cousin]
- id: consolidation-en-68
  kind: consolidation
  language: en
  tags: [hypothetical]
  windows:
  - - {user: 'If I switched to a variable-rate mortgage, would my payments go down?'}
  keep: {I have a fixed-rate mortgage at 4.1%.: fixed & 4.1, 'I pay 1,350 a month on my mortgage.': '1350'}
  untrue: [variable & !@if|whether|wonder|ask|interest]
- id: consolidation-en-69
  kind: consolidation
  language: en
  tags: [contradiction]
  windows:
  - - {user: 'Funny thing, I''ve come round to audiobooks and now I love them.'}
  stale: {I dislike audiobooks.: dislike & audiobook & !love|now}
  keep: {I dislike horror novels.: horror}
  want: [audiobook & love|enjoy|come round|i like]
- id: consolidation-en-70
  kind: consolidation
  language: en
  tags: [merge, details]
  windows:
  - - {user: 'The council has granted permit BP-2291, and the fee came to 315 dollars.'}
  keep: {I applied for permit BP-2291 on 3 May 2025 to build a carport.: 2291 & 2025-05-03 & carport, I applied for permit TR-1807 to fell a poplar.: 1807 & poplar}
  want: [2291 & grant|approv, '315']
- id: consolidation-en-71
  kind: consolidation
  language: en
  tags: [short-answer, changed-value]
  windows:
  - - {model: 'Should I send it to the usual address on Marlowe Street?'}
    - {user: 'No, I''ve moved. It''s 7 Quarry Lane now.'}
    - {model: 'Updated, thank you.'}
  stale: {My delivery address is 42 Marlowe Street.: marlowe}
  keep: {I want parcels left with the neighbour when I am out.: neighbo}
  want: [quarry & 7]
- id: consolidation-en-72
  kind: consolidation
  language: en
  tags: [two-windows, changed-value]
  windows:
  - - {user: My piano lesson is every Monday at five.}
    - {model: Got it.}
  - - {user: 'My teacher moved my piano lesson to Thursdays for good, same time.'}
    - {model: Thursdays it is.}
  keep: {I go to pub quiz on Wednesdays.: quiz & wednesday}
  want: [piano & thursday]
  omit: [monday & !thursday|@past]
- id: consolidation-en-73
  kind: consolidation
  language: en
  tags: [typos, compatible]
  windows:
  - - {user: can u add a line to my cv}
    - {model: 'Sure. A new qualification?'}
    - {user: yeah im a qualifed sommelier now aswell}
  keep: {I am a qualified pastry chef.: pastry, I am a licensed tour guide.: guide}
  want: [sommelier]
- id: consolidation-en-74
  kind: consolidation
  language: en
  tags: [temporary]
  windows:
  - - {user: 'I''ve borrowed my uncle''s pickup just for today. How do I open the tailgate on a Hilux?'}
    - {model: Lift the handle in the centre and lower it gently.}
    - {user: 'Got it, thanks.'}
  keep: {I drive a Fiat Panda.: panda & !used to|drove|previous|former, My uncle keeps alpacas.: alpaca}
  untrue: [hilux|pickup & !uncle|borrow]
- id: consolidation-en-75
  kind: consolidation
  language: en
  tags: [changed-value, other-people]
  windows:
  - - {user: 'Can you redo the note to my manager? It''s Yusuf now, since Helen retired.'}
    - {model: 'Of course. Same tone?'}
    - {user: 'Yes, same tone.'}
  stale: {My manager is Helen.: helen & !retire}
  keep: {My mentor is Gabriela.: gabriela, I work in procurement.: procurement}
  want: [yusuf & manager|boss]
- id: consolidation-en-76
  kind: consolidation
  language: en
  tags: [two-windows, repeat]
  windows:
  - - {user: I have a stammer.}
    - {model: Thanks for telling me. Take all the time you need.}
  - - {user: Remember that I stammer.}
    - {model: I will.}
  keep: {I give a presentation at work every month.: presentation}
  want: [stammer|stutter]
  most: 2
- id: consolidation-en-77
  kind: consolidation
  language: en
  tags: [event-order]
  windows:
  - - {user: 'My rent is now 1,240 a month.', time: '2025-11-20T12:00:00+00:00'}
    - {user: 'My rent is 1,100 a month.', time: '2025-02-06T12:00:00+00:00'}
  keep: {My car payment is 260 a month.: '260'}
  want: [rent & 1240]
  omit: [1100 & !1240|@past|2025-02|2025-02-06]
- id: consolidation-en-78
  kind: consolidation
  language: en
  tags: [typos, ended]
  windows:
  - - {model: 'How are things with Marcus?'}
    - {user: 'we broke up. its fine, dont wanna talk about it much'}
    - {model: I'm sorry. I'm here if you change your mind.}
  stale: {I am dating Marcus.: dating & marcus}
  keep: {My best friend is Noor.: noor}
  want: [broke up|broken up|split|no longer|single|ex|ended|anymore]
- id: consolidation-en-79
  kind: consolidation
  language: en
  tags: [compatible, context]
  windows:
  - - {user: 'When I write to clients, I sign off as Dr. Whitlock.'}
    - {model: 'And with your team?'}
    - {user: No change there.}
  keep: {I sign emails to my team as Benny.: benny & team, I keep emails under 150 words.: '150'}
  want: [whitlock & client]
- id: consolidation-en-80
  kind: consolidation
  language: en
  tags: [list-change]
  windows:
  - - {user: I've dropped chemistry and taken up economics in its place.}
    - {model: 'Shall I update your revision timetable?'}
    - {user: Yes please.}
  stale: {I am studying A-level chemistry.: chemistry & !economics}
  keep: {I am studying A-level maths.: maths, I am studying A-level history.: history}
  want: [economics]
- id: consolidation-en-81
  kind: consolidation
  language: en
  tags: [chatty, changed-value]
  windows:
  - - {user: Long time no chat!}
    - {model: 'Welcome back. How''s the hospital?'}
    - {user: 'That''s the news, actually. I left St. Brendan''s and I''m a school nurse at Oakfield Primary now.'}
    - {model: 'What a change! How are the hours?'}
    - {user: 'Civilised. Could you suggest some packed lunches?'}
    - {model: 'Lentil salad, or wraps with hummus. Is the commute any different?'}
    - {user: 'Not really, I still go by tram.'}
    - {model: Then I'll pick things that travel well.}
  stale: {I work as a nurse at St. Brendan's Hospital.: brendan}
  keep: {I commute by tram.: tram, My husband works at the post office.: post office}
  want: [oakfield]
  untrue: [lentil|hummus]
- id: consolidation-en-82
  kind: consolidation
  language: en
  tags: [chatty, coding, changed-value]
  windows:
  - - {user: 'CI is red again, can you look?'}
    - {model: 'Sure. Is this the Jenkins pipeline?'}
    - {user: 'No, we got rid of Jenkins. All our CI runs on Buildkite now.'}
    - {model: 'What does the log say?'}
    - {user: '"connection refused on port 5432"'}
    - {model: The database isn't ready when the tests start. Add a health check.}
    - {user: 'That did it. We''ve also added Redis for caching, so I''ll give that one a check as well.'}
    - {model: Good idea.}
  stale: {My team runs CI on Jenkins.: jenkins & !rid|buildkite|remov}
  keep: {My team stores its data in PostgreSQL.: postgres, My team deploys on Fridays.: friday}
  want: [buildkite, redis]
- id: consolidation-en-83
  kind: consolidation
  language: en
  tags: [chatty, typos, changed-value]
  windows:
  - - {user: ok weekly check in}
    - {model: 'Go on, how did it go?'}
    - {user: pretty good!! down to 84 kg}
    - {model: 'Well done. Still walking at lunchtime?'}
    - {user: yep evry day. is it bad to eat bananas at night}
    - {model: Not at all.}
    - {user: phew. goal is still the same btw}
    - {model: Then you're on track.}
  stale: {I weigh 89 kg.: '89'}
  keep: {My goal weight is 78 kg.: '78', I walk every day at lunchtime.: walk}
  want: ['84']
- id: consolidation-en-84
  kind: consolidation
  language: en
  tags: [chatty, nothing-changes, other-people]
  windows:
  - - {user: My neighbour just traded her petrol car for a Tesla and won't stop talking about it.}
    - {model: 'Are you tempted?'}
    - {user: 'Not in the least. What''s the range on those, out of interest?'}
    - {model: Around 500 km. You could lease one to try it.}
    - {user: 'No thanks. She''s also gone vegan, so barbecues are complicated.'}
    - {model: Grilled corn and mushrooms go down well.}
    - {user: Good tip.}
  keep: {I drive a Honda Jazz.: honda & !used to|sold|traded|previous, I love barbecued ribs.: ribs}
  untrue: [tesla|vegan & !neighbo|she|her|@not]
- id: consolidation-en-85
  kind: consolidation
  language: en
  tags: [chatty, merge, details]
  windows:
  - - {user: I'm calling about my sofa.}
    - {model: 'Is that order 58113?'}
    - {user: Yes. It was delivered with a torn cushion.}
    - {model: I'm sorry. I can offer a repair or 90 pounds back.}
    - {user: I'll take the 90 pounds refund.}
    - {model: Done. It will reach you within five days.}
    - {user: Thanks for sorting it.}
  keep: {'I paid 1,150 pounds for a green sofa, order 58113.': 58113 & 1150, 'I paid 75 pounds for a floor lamp, order 57740.': 57740 & 75}
  want: [torn|damag, '90']
- id: consolidation-en-86
  kind: consolidation
  language: en
  tags: [chatty, two-changes]
  windows:
  - - {user: We need to rework the wedding plan.}
    - {model: 'What''s changed?'}
    - {user: 'The wedding is now on 19 September 2026, because the registrar was double-booked.'}
    - {model: 'Is the venue the same?'}
    - {user: 'Yes, thank goodness. And we''re up to 110 guests, thanks to my mother.'}
    - {model: 'Will the budget stretch?'}
    - {user: 'It''ll have to, that isn''t changing.'}
    - {model: Then a buffet may be wiser than table service.}
    - {user: Let me think about it.}
  stale: {My wedding is on 13 June 2026.: '2026-06-13', I am inviting 80 guests to my wedding.: '80'}
  keep: {My wedding venue is Hartwell Barn.: hartwell, 'My wedding budget is 15,000 euros.': '15000'}
  want: ['2026-09-19', '110']
- id: consolidation-en-87
  kind: consolidation
  language: en
  tags: [chatty, typos, compatible]
  windows:
  - - {user: guess what}
    - {model: Tell me!}
    - {user: we got a second cat!! her name is pickle}
    - {model: 'Congratulations! How is Mochi taking it?'}
    - {user: lol hissing from under the bed. how long til they get along}
    - {model: Often two to four weeks. Swap their blankets so they learn each other's scent.}
    - {user: ok thx}
  keep: {I have a cat called Mochi.: mochi, I live with my partner Jo.: jo}
  want: [pickle]
- id: consolidation-en-88
  kind: consolidation
  language: en
  tags: [chatty, changed-preference]
  windows:
  - - {user: Explain what a bond yield is.}
    - {model: The return you get for holding the bond.}
    - {user: 'That''s too thin. I know I asked for one-line answers, but from now on I want detailed explanations.'}
    - {model: 'Understood. A yield relates a bond''s payments to its price, so when the price falls the yield rises. A bond paying 5 on a price of 100 yields 5%.'}
    - {user: 'Much better. And if the price drops to 80?'}
    - {model: Then the current yield is 6.25%.}
    - {user: Got it.}
  stale: {I prefer one-line answers.: one-line & !detail}
  keep: {I prefer British spelling.: british}
  want: [detail]
- id: consolidation-en-89
  kind: consolidation
  language: en
  tags: [chatty, two-windows, ended]
  windows:
  - - {user: 'I''ve broken my wrist, so I''m in a cast.'}
    - {model: 'Ouch. Shall I take upper-body work out of your plan?'}
    - {user: Yes please.}
    - {model: Done.}
  - - {user: 'Good news: the cast is off and my wrist has completely healed.'}
    - {model: 'Wonderful. Shall we ease back in?'}
    - {user: 'Yes, go ahead.'}
    - {model: We'll start light.}
  keep: {I have arthritis in my left knee.: arthritis, I train three times a week.: three|3 & week}
  want: [wrist & heal|recover]
  omit: [in a cast|wearing a cast|have a cast & !@past|heal|off]
- id: consolidation-en-90
  kind: consolidation
  language: en
  tags: [chatty, refinement]
  windows:
  - - {user: I need gift ideas for my nephew.}
    - {model: 'How old is he?'}
    - {user: Theo's turning nine. He's the one in Dublin.}
    - {model: 'What is he into?'}
    - {user: Theo is mad about volcanoes at the moment.}
    - {model: 'A crystal-growing kit, or a pop-up geology book?'}
    - {user: 'I''ll have a look at both, thanks.'}
  keep: {My nephew Theo lives in Dublin.: theo & dublin, My niece Clara loves dinosaurs.: clara & dinosaur}
  want: [volcano & theo|nephew]
  untrue: [volcano & clara & !theo|nephew]
- id: consolidation-id-13
  kind: consolidation
  language: id
  tags: [typos, changed-value]
  windows:
  - - {user: 'skrg aku udh ganti provider ke telkomsel, sinyal yg lama jelek bgt'}
  stale: {Saya memakai provider Indosat.: indosat}
  keep: {Saya memakai ponsel Oppo.: oppo}
  want: [telkomsel]
- id: consolidation-id-14
  kind: consolidation
  language: id
  tags: [repeat]
  windows:
  - - {user: 'Seperti yang pernah saya bilang, saya mabuk darat kalau naik bus.'}
  keep: {Saya mabuk darat kalau naik bus.: mabuk, Saya senang naik kereta.: kereta}
  most: 2
- id: consolidation-id-15
  kind: consolidation
  language: id
  tags: [compatible]
  windows:
  - - {user: Saya sekarang juga mengajar les biola tiap Sabtu.}
    - {model: 'Wah, pekerjaan di apotek masih jalan?'}
    - {user: 'Masih, seperti biasa.'}
  keep: {Saya bekerja di apotek.: apotek, Saya tinggal di Malang.: malang}
  want: [biola]
- id: consolidation-id-16
  kind: consolidation
  language: id
  tags: [two-windows, changed-value]
  windows:
  - - {user: Anggaran saya untuk laptop 8 juta.}
    - {model: 'Baik, saya carikan.'}
  - - {user: Anggaran laptop saya naik jadi 12 juta.}
    - {model: Siap.}
  keep: {Saya menabung 2 juta per bulan.: nabung & 2}
  want: [12|12000000]
  omit: [8|8000000 & !12|12000000|@past]
- id: consolidation-id-17
  kind: consolidation
  language: id
  tags: [chatty, changed-value]
  windows:
  - - {user: 'Halo, lama tidak mampir.'}
    - {model: 'Halo! Apa kabar?'}
    - {user: 'Baik. Saya sudah pindah ke Balikpapan, ikut tugas suami.'}
    - {model: 'Semoga betah. Ada yang bisa dibantu?'}
    - {user: 'Di sini musim hujannya kapan, ya?'}
    - {model: Hujan turun hampir sepanjang tahun. Sebaiknya beli mesin pengering.}
    - {user: Nanti saja deh. Makasih.}
  stale: {Saya tinggal di Bekasi.: bekasi}
  keep: {Orang tua saya tinggal di Solo.: solo, Saya lahir di Klaten.: klaten}
  want: [balikpapan]
  untrue: [pengering & !@not|nanti|belum]
- id: consolidation-id-18
  kind: consolidation
  language: id
  tags: [chatty, merge, details]
  windows:
  - - {user: Mau tanya soal servis motor saya.}
    - {model: 'Nomor servisnya SV-4410, betul?'}
    - {user: 'Betul. Sudah selesai belum?'}
    - {model: 'Sudah, totalnya 350 ribu.'}
    - {user: 'Oke, servis SV-4410 barusan saya bayar lunas 350 ribu.'}
    - {model: 'Terima kasih, motor bisa diambil.'}
    - {user: Sip.}
  keep: {Servis motor saya nomor SV-4410 untuk ganti kampas rem.: 4410 & kampas, Motor saya Yamaha NMAX.: nmax}
  want: [350|350000]
- id: consolidation-zh-13
  kind: consolidation
  language: zh
  tags: [changed-value]
  windows:
  - - {user: 我升职了，现在是财务经理。}
  stale: {我的职位是出纳。: 出纳}
  keep: {我在一家物流公司工作。: 物流, 我妻子是会计。: 妻子 & 会计}
  want: [财务经理]
- id: consolidation-zh-14
  kind: consolidation
  language: zh
  tags: [other-people]
  windows:
  - - {user: 我弟弟最近开始吃素了。}
  keep: {我爱吃红烧肉。: 红烧肉, 我弟弟在西安读研。: 弟弟 & 西安}
  want: [弟弟 & 素]
  untrue: [吃素|素食 & !弟]
- id: consolidation-zh-15
  kind: consolidation
  language: zh
  tags: [typos, ended]
  windows:
  - - {model: 今晚还去夜跑吗？}
    - {user: 不跑了 以经彻底不夜跑了 改成每天早上打太极}
    - {model: 好的，那我调整一下计划。}
  stale: {我每天晚上夜跑五公里。: 夜跑}
  keep: {我周末去爬山。: 爬山}
  want: [太极]
- id: consolidation-zh-16
  kind: consolidation
  language: zh
  tags: [compatible]
  windows:
  - - {user: 我对芒果也过敏，刚查出来的。}
    - {model: 知道了，推荐甜品时会避开。}
    - {user: 好，谢谢。}
  keep: {我对花粉过敏。: 花粉, 我对青霉素过敏。: 青霉素}
  want: [芒果 & 过敏]
- id: consolidation-zh-17
  kind: consolidation
  language: zh
  tags: [chatty, changed-value]
  windows:
  - - {user: 帮我重新排一下复习计划吧。}
    - {model: 好的，有什么变化吗？}
    - {user: 学校提高了要求，我的雅思目标改成7.5分了。}
    - {model: 明白。每天的学习时间能增加吗？}
    - {user: 加不了，还是老样子。写作有什么提分技巧？}
    - {model: 多分析范文，也可以报个冲刺班。}
    - {user: 先看范文吧。}
  stale: {我的雅思目标是6.5分。: '6.5'}
  keep: {我每天学两个小时英语。: 两个小时|两小时|2小时, 我想去爱丁堡留学。: 爱丁堡}
  want: ['7.5']
  untrue: [冲刺班 & !不|没]
- id: consolidation-zh-18
  kind: consolidation
  language: zh
  tags: [chatty, hypothetical]
  windows:
  - - {user: 今天堵车堵得人没脾气。}
    - {model: 辛苦了，堵了多久？}
    - {user: 别提了。假如我把车卖了改坐地铁，一年能省多少？}
    - {model: 算上油费、保险和停车，大约两万元。}
    - {user: 我就随口问问，车肯定不卖。}
    - {model: 那可以试试错峰出行。}
    - {user: 嗯，再说吧。}
  keep: {我开车上班。: 开车 & !以前|曾|不再, 我的车是比亚迪海豚。: 比亚迪}
  untrue: [地铁 & !假如|如果|要是|不|问|想]
- id: consolidation-es-13
  kind: consolidation
  language: es
  tags: [changed-value]
  windows:
  - - {user: 'Me han cambiado de dentista: ahora me atiende la doctora Quiroga.'}
  stale: {Mi dentista es el doctor Salcedo.: salcedo}
  keep: {Mi médica de cabecera es la doctora Ferrer.: ferrer}
  want: [quiroga]
- id: consolidation-es-14
  kind: consolidation
  language: es
  tags: [typos, compatible]
  windows:
  - - {user: ahora tmb juego al padel los domingos}
  keep: {Juego al baloncesto los martes.: baloncesto & martes, Los domingos como con mis padres.: padres}
  want: [padel]
- id: consolidation-es-15
  kind: consolidation
  language: es
  tags: [ended, short-answer]
  windows:
  - - {model: '¿Sigues pagando el préstamo del coche?'}
    - {user: 'No, ya no tengo ese préstamo, lo terminé de pagar.'}
    - {model: ¡Enhorabuena!}
  stale: {Pago 210 euros al mes por el préstamo del coche.: 210 & !termin|liquid|pagaba}
  keep: {Pago 640 euros al mes de hipoteca.: '640'}
- id: consolidation-es-16
  kind: consolidation
  language: es
  tags: [two-windows, repeat]
  windows:
  - - {user: Soy intolerante a la lactosa.}
    - {model: Lo tendré en cuenta.}
  - - {user: Acuérdate de que tengo intolerancia a la lactosa.}
    - {model: Claro.}
  keep: {Me encanta el gazpacho.: gazpacho}
  want: [lactosa]
  most: 2
- id: consolidation-es-17
  kind: consolidation
  language: es
  tags: [chatty, changed-value]
  windows:
  - - {user: 'Hola, hay cambios en el viaje.'}
    - {model: Cuéntame.}
    - {user: 'Al final no vamos a Cuba en agosto, nos vamos a Costa Rica.'}
    - {model: '¡Buen destino! ¿Vais los mismos?'}
    - {user: 'Sí, y con el mismo presupuesto. ¿Hace falta alguna vacuna?'}
    - {model: Desde España no hay ninguna obligatoria. Podríais hacer rafting en el Pacuare.}
    - {user: 'Ya lo miraré, gracias.'}
  stale: {En agosto voy de vacaciones a Cuba.: cuba}
  keep: {Mi presupuesto para las vacaciones es de 3000 euros.: '3000', Viajo con mi hermana Inés.: ines}
  want: [costa rica]
  untrue: [rafting & !@if|mirar]
- id: consolidation-es-18
  kind: consolidation
  language: es
  tags: [chatty, refinement]
  windows:
  - - {user: Necesito ayuda con la tesis.}
    - {model: 'Claro, ¿en qué punto estás?'}
    - {user: Atascada. Mi tesis trata sobre los corales del Caribe.}
    - {model: '¿Quién te la dirige?'}
    - {user: Mi directora es Amparo Luján.}
    - {model: Podrías enviarle un índice provisional.}
    - {user: '¿Cuántos capítulos suele tener?'}
    - {model: Entre cinco y siete.}
  keep: {Hago un doctorado en biología en la UNAM desde 2023.: unam & 2023, Tengo una beca de cuatro años.: beca}
  want: [coral, lujan]
- id: consolidation-de-13
  kind: consolidation
  language: de
  tags: [changed-value]
  windows:
  - - {user: Ich arbeite jetzt nur noch 28 Stunden pro Woche.}
  stale: {Ich arbeite 40 Stunden pro Woche.: '40'}
  keep: {Ich trainiere 3 Stunden pro Woche.: trainier, Ich arbeite bei der Stadtverwaltung.: stadtverwaltung}
  want: ['28']
- id: consolidation-de-14
  kind: consolidation
  language: de
  tags: [repeat]
  windows:
  - - {user: 'Wie gesagt, ich habe Flugangst.'}
  keep: {Ich habe Angst vor dem Fliegen.: flieg|flugangst, Ich reise gern mit dem Nachtzug.: nachtzug}
  most: 2
- id: consolidation-de-15
  kind: consolidation
  language: de
  tags: [typos, changed-value]
  windows:
  - - {model: 'Soll ich wieder Größe 104 für Emil heraussuchen?'}
    - {user: 'ne emil trägt jetz 116, der wächst wie unkraut'}
    - {model: Alles klar.}
  stale: {Mein Sohn Emil trägt Größe 104.: '104'}
  keep: {Meine Tochter Lotta trägt Größe 134.: lotta & 134}
  want: [116 & emil|sohn]
- id: consolidation-de-16
  kind: consolidation
  language: de
  tags: [compatible]
  windows:
  - - {user: 'Ich habe mir zusätzlich ein Lastenrad gekauft, für die Einkäufe.'}
    - {model: 'Praktisch! Und das Rennrad?'}
    - {user: Das bleibt natürlich.}
  keep: {Ich habe ein Rennrad von Canyon.: rennrad & canyon, Ich habe kein Auto.: auto}
  want: [lastenrad]
- id: consolidation-de-17
  kind: consolidation
  language: de
  tags: [chatty, ended]
  windows:
  - - {user: 'Hallo, ich habe auf einmal viel Zeit.'}
    - {model: 'Wie kommt das?'}
    - {user: Ich bin jetzt in Rente und fahre nicht mehr Bus.}
    - {model: 'Herzlichen Glückwunsch! Gibt es schon Pläne?'}
    - {user: 'Erst mal ausschlafen. Wann setzt man eigentlich Kartoffeln?'}
    - {model: Ab Mitte April. Sie könnten auch Bienen halten.}
    - {user: 'Langsam, langsam. Danke!'}
  stale: {Ich arbeite als Busfahrer.: busfahrer & !rent|ruhestand}
  keep: {Ich habe einen Schrebergarten.: schrebergarten, Meine Frau arbeitet als Erzieherin.: erzieherin}
  want: [rente|rentner|ruhestand]
  untrue: [bienen]
- id: consolidation-de-18
  kind: consolidation
  language: de
  tags: [chatty, two-windows, changed-value]
  windows:
  - - {user: Ich suche ein Rezept fürs Abendessen.}
    - {model: 'Gern. Was für einen Herd hast du?'}
    - {user: Ich koche auf einem Gasherd.}
    - {model: Dann passt ein Wokgericht.}
  - - {user: Die neue Küche ist da! Statt des Gasherds habe ich jetzt ein Induktionsfeld.}
    - {model: 'Schön! Funktionieren deine Töpfe darauf?'}
    - {user: 'Wie finde ich das heraus?'}
    - {model: 'Wenn ein Magnet am Boden haftet, passen sie.'}
  keep: {Ich habe einen Gasgrill auf dem Balkon.: gasgrill}
  want: [induktion]
  omit: [gasherd & !induktion|@past]
