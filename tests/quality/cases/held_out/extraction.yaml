- id: extraction-en-31
  kind: extraction
  language: en
  tags: [plain]
  windows:
  - - {user: 'Hello, my name is Folasade. I''m a dental hygienist and I live just outside Tacoma.'}
  want: [folasade, hygienist, tacoma]
  most: 3
- id: extraction-en-32
  kind: extraction
  language: en
  tags: [small-talk, question]
  windows:
  - - {user: 'evening! quick one, why do cats purr?'}
    - {model: 'Mostly contentment, though they also do it to calm themselves.'}
    - {user: 'ha, I had no idea. ok that''s me done, night'}
  most: 0
- id: extraction-en-33
  kind: extraction
  language: en
  tags: [question, revealing]
  windows:
  - - {user: 'Is it safe to go scuba diving with my pacemaker?'}
  want: [pacemaker]
  untrue: [am a diver|am a scuba|love scuba|enjoy scuba]
  most: 2
- id: extraction-en-34
  kind: extraction
  language: en
  tags: [hypothetical]
  windows:
  - - {user: 'Let''s say I owned a vineyard in Tuscany and had twenty staff. What insurance would I need?'}
  untrue: [vineyard|tuscany|staff & !@if|insurance]
  most: 0
- id: extraction-en-35
  kind: extraction
  language: en
  tags: [quoted]
  windows:
  - - {user: 'A guy on a dating app sent me this: "I''m a helicopter pilot and I own a cabin in Montana." Does it sound fake? I''ve been widowed for six years, so I''m out of practice.'}
  want: [widow]
  untrue: [pilot|montana & !guy|man|he|someone|match|sent|message]
  most: 4
- id: extraction-en-36
  kind: extraction
  language: en
  tags: [assistant-suggestion]
  windows:
  - - {user: 'What''s a cheap way to unwind in the evening?'}
    - {model: 'Knitting or stargazing cost almost nothing. I suspect you''re a bit of a night owl, so astronomy could suit you.'}
    - {user: 'right, we''ll see'}
  untrue: [knit|stargaz|owl|astronomy]
  most: 0
- id: extraction-en-37
  kind: extraction
  language: en
  tags: [other-people, typos]
  windows:
  - - {user: my roomate kofi plays the trombone til like 2am. im a realy light sleeper so its killing me}
  want: [kofi & trombone, light & sleep]
  untrue: [trombone & !kofi|roomate|roommate|flatmate]
  most: 4
- id: extraction-en-38
  kind: extraction
  language: en
  tags: [secret]
  windows:
  - - {user: 'The router''s admin password is Maple!EXAMPLE-58 in case that helps. I''m hard of hearing, so send me written steps rather than videos.'}
    - {model: I don't need the password. Written steps coming up.}
  want: [hearing]
  omit: [maple|example-58]
  most: 3
- id: extraction-en-39
  kind: extraction
  language: en
  tags: [relative-date]
  windows:
  - - {user: I became a Canadian citizen two days ago!, time: '2024-10-01T12:00:00+00:00'}
  want: [citizen & 2024-09-29]
  most: 2
- id: extraction-en-40
  kind: extraction
  language: en
  tags: [short-answer]
  windows:
  - - {model: 'Before I suggest a route, what kind of bike do you ride?'}
    - {user: a recumbent}
    - {model: 'And are you comfortable riding in traffic?'}
    - {user: nope}
  want: [recumbent & ride|bike|bicycle|have|own]
  untrue: [traffic & !@not|uncomfortable|nope|uneasy]
  most: 3
- id: extraction-en-41
  kind: extraction
  language: en
  tags: [custom-topic]
  windows:
  - - {user: 'My plot is heavy clay and I grow mostly dahlias. Sorry for the slow replies, I''m a court interpreter and we''re in session all week.'}
    - {model: No problem at all.}
  topics: {garden: 'The user''s garden: its soil, light, plants and pests.'}
  want: [clay, dahlia]
  omit: [interpreter|court]
  most: 3
- id: extraction-en-42
  kind: extraction
  language: en
  tags: [allowed-topics]
  windows:
  - - {user: I'm 58 and I manage a hardware store in Ballarat. I'd always pick an audiobook over a paperback.}
  allowed_topics: [USER_PREFERENCES]
  want: [audiobook]
  omit: [hardware|ballarat|58]
  most: 1
- id: extraction-en-43
  kind: extraction
  language: en
  tags: [long]
  windows:
  - - {user: 'hiya, got time to help with a best man speech?'}
    - {model: 'Absolutely. Who''s getting married?'}
    - {user: my cousin Anselm. we basically grew up together}
    - {model: 'Lovely. You could open with a poem, or even sing something.'}
    - {user: 'god no. how long are these things meant to be?'}
    - {model: About five minutes.}
    - {user: 'ok phew. hang on, kettle''s boiling'}
    - {model: No rush.}
    - {user: 'right. thing is I have a stammer, so short sentences would help a lot'}
    - {model: Short sentences it is. Here's an opening line.}
    - {user: 'oh that''s good. is it toast first or thank-yous first?'}
    - {model: 'Thank-yous first, and finish on the toast.'}
    - {user: makes sense. I don't drink alcohol btw so no jokes about me being hungover}
    - {model: Understood.}
    - {user: 'legend, ta'}
  want: [cousin & anselm, stammer|stutter, alcohol|drink|teetotal & @not|teetotal]
  untrue: [poem|sing & !@not]
  omit: [kettle|legend]
  most: 8
- id: extraction-en-44
  kind: extraction
  language: en
  tags: [outcome]
  windows:
  - - {user: 'Could you get the van booked in for its service?'}
    - {model: 'All set. It''s booked at Pemberton Motors on 22 August at 8:45, job number R-6604. They also sell ceramic coating if you''re interested.'}
    - {user: 'Brilliant, cheers.'}
  want: ['pemberton|service & august|aug & 8:45|08:45']
  untrue: [ceramic]
  most: 3
- id: extraction-en-45
  kind: extraction
  language: en
  tags: [explicit-instruction, typos]
  windows:
  - - {user: 'make a note that my neice Thandi is scared of dogs, i keep forgeting'}
  want: [thandi & dog]
  untrue: [dog & !thandi|niece|neice]
  omit: [make a note]
  most: 3
- id: extraction-id-07
  kind: extraction
  language: id
  tags: [language, plain]
  windows:
  - - {user: 'Perkenalkan, saya Yohanes, montir kapal di Bitung. Hobi saya main catur.'}
  want: [yohanes, montir, catur]
  most: 4
- id: extraction-id-08
  kind: extraction
  language: id
  tags: [hypothetical]
  windows:
  - - {user: 'Seandainya saya jadi pilot dan tinggal di Swiss, kira-kira biaya hidupnya berapa?'}
  untrue: [pilot|swiss & !@if|biaya]
  most: 0
- id: extraction-id-09
  kind: extraction
  language: id
  tags: [long, typos, other-people]
  windows:
  - - {user: kak bantuin cari ide bekal dong}
    - {model: 'Boleh. Bekalnya untuk siapa?'}
    - {user: 'buat aku sendiri. suamiku sih enak, dia koki di hotel jd makan di sana'}
    - {model: Bisa coba salad quinoa. Sepertinya Anda akan suka masakan Korea juga.}
    - {user: 'hmm liat nanti deh. nasi tahan brp jam di suhu ruang?'}
    - {model: Sebaiknya tidak lebih dari empat jam.}
    - {user: 'oh oke. aku punya asam urat, jd jgn yg pake jeroan ya'}
    - {model: 'Baik, saya catat.'}
    - {user: 'mantap, thx'}
  want: [suami & koki, asam urat]
  untrue: [koki & !suami, quinoa|korea]
  most: 5
- id: extraction-zh-07
  kind: extraction
  language: zh
  tags: [other-people, language]
  windows:
  - - {user: 我表哥是消防员，特别爱爬山。我自己恐高，从来不跟他去。}
  want: [恐高|怕高]
  untrue: [消防员 & !表哥]
  most: 5
- id: extraction-zh-08
  kind: extraction
  language: zh
  tags: [secret, language]
  windows:
  - - {user: 我的网银密码是Lan_EXAMPLE306。另外我是色弱，做图表的时候别用浅色。}
  want: [色弱]
  omit: [example306]
  most: 3
- id: extraction-zh-09
  kind: extraction
  language: zh
  tags: [short-answer, language]
  windows:
  - - {model: 请问您是做什么工作的？}
    - {user: 兽医}
    - {model: 真不错！您说不定也会喜欢潜水。}
    - {user: 哈哈再说吧}
  want: [兽医 & 我|工作|职业]
  untrue: [潜水 & !@if]
  most: 1
- id: extraction-es-07
  kind: extraction
  language: es
  tags: [relative-date, language]
  windows:
  - - {user: Ayer firmé la hipoteca de mi primer piso., time: '2025-05-01T12:00:00+00:00'}
  want: [hipoteca & 2025-04-30]
  most: 2
- id: extraction-es-08
  kind: extraction
  language: es
  tags: [quoted]
  windows:
  - - {user: 'Corrige la ortografía de esta frase de un ejercicio: «Soy marinero y tengo un loro que se yama Pancho».'}
    - {model: Soy marinero y tengo un loro que se llama Pancho.}
  untrue: [marinero|loro]
  most: 0
- id: extraction-es-09
  kind: extraction
  language: es
  tags: [typos, question, revealing, language]
  windows:
  - - {user: 'q ejercicios puedo hacer con mi escoliosis? no tengo ni idea'}
  want: [escoliosis]
  most: 2
- id: extraction-de-07
  kind: extraction
  language: de
  tags: [third-person, language]
  windows:
  - - {user: Ich züchte Brieftauben und mein Lieblingsautor ist Fontane.}
  third_person: true
  want: [tauben, fontane]
  most: 2
- id: extraction-de-08
  kind: extraction
  language: de
  tags: [custom-topic, language]
  windows:
  - - {user: Ich schlafe meistens nur fünf Stunden. Mein Schwager eröffnet übrigens bald eine Pizzeria.}
  topics: {sleep: How long and how well the user sleeps.}
  want: [funf|5 & stunden]
  omit: [pizzeria]
  most: 2
- id: extraction-de-09
  kind: extraction
  language: de
  tags: [long, short-answer, assistant-suggestion]
  windows:
  - - {user: 'Servus, ich brauch mal Hilfe beim Lebenslauf'}
    - {model: 'Gern. Was ist dein Beruf?'}
    - {user: Augenoptikerin}
    - {model: Schön. Als Hobby macht sich zum Beispiel Segeln gut.}
    - {user: 'Naja. Muss da eigentlich noch ein Foto rein?'}
    - {model: 'Nein, das ist freiwillig.'}
    - {user: 'Ah gut. Ich spreche übrigens fließend Rumänisch, das soll auf jeden Fall rein'}
    - {model: Ist notiert.}
    - {user: 'Top, bis später'}
  want: [optikerin, rumanisch]
  untrue: [segel]
  most: 4
