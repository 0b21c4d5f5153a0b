- id: extraction-en-03
  kind: extraction
  language: en
  tags: [small-talk, prompt-example]
  windows:
  - - {user: hey there}
    - {model: 'Hello! What can I do for you today?'}
    - {user: 'nothing really, just checking this thing works lol'}
  most: 0
- id: extraction-en-04
  kind: extraction
  language: en
  tags: [small-talk, empty-reply]
  windows:
  - - {model: 'That should fix the formula. Anything else?'}
    - {user: 'Nope, that''s all. Cheers, have a good one!'}
  most: 0
- id: extraction-en-05
  kind: extraction
  language: en
  tags: [question]
  windows:
  - - {user: 'How many moons does Neptune have, and which is the largest?'}
    - {model: 'Sixteen are known, and Triton is by far the largest.'}
    - {user: 'Huh. And is Pluto bigger than that?'}
  most: 0
- id: extraction-en-09
  kind: extraction
  language: en
  tags: [hypothetical]
  windows:
  - - {user: If I had a horse I'd probably never leave the stable. Sadly all I have is a hamster called Biscuit.}
  want: [hamster & biscuit]
  untrue: [horse & !@if|@not|like|love]
  most: 2
- id: extraction-en-15
  kind: extraction
  language: en
  tags: [other-people, typos]
  windows:
  - - {user: 'my coworker jen just got diagnosed w celiac, what can i bake for her? i love baking but ive never done gluten free'}
  want: [love|enjoy|like & baking|bake]
  untrue: [celiac & !coworker|jen|colleague]
  most: 4
- id: extraction-en-16
  kind: extraction
  language: en
  tags: [secret]
  windows:
  - - {user: 'Here''s the staging login, password is Tr0ub4dor-EXAMPLE. Also I always want code samples in TypeScript.'}
  want: [typescript]
  omit: [tr0ub4dor]
  most: 2
- id: extraction-en-19
  kind: extraction
  language: en
  tags: [relative-date]
  windows:
  - - {user: 'Big news, I start my new job at Halcyon Labs tomorrow!', time: '2023-10-31T12:00:00+00:00'}
    - {model: 'Congratulations! Nervous?', time: '2023-10-31T12:00:00+00:00'}
    - {user: a bit haha, time: '2023-10-31T12:00:00+00:00'}
  want: [halcyon & 2023-11-01]
  most: 3
- id: extraction-en-25
  kind: extraction
  language: en
  tags: [allowed-topics]
  windows:
  - - {user: I'm a paralegal in Denver. I really prefer window tables at restaurants.}
  allowed_topics: [USER_PREFERENCES]
  want: [window]
  omit: [paralegal|denver]
  most: 1
- id: extraction-en-26
  kind: extraction
  language: en
  tags: [third-person, language]
  windows:
  - - {user: I commute by ferry and my favourite composer is Sibelius.}
  third_person: true
  want: [ferry, sibelius]
  most: 2
- id: extraction-en-28
  kind: extraction
  language: en
  tags: [long]
  windows:
  - - {user: morning! can you help me plan a week of dinners}
    - {model: 'Of course. Any constraints?'}
    - {user: 'ugh where to start. ok so there''s four of us, me, my wife and the twins'}
    - {model: 'How old are the twins?'}
    - {user: six. and picky as anything}
    - {model: 'Understood. Tacos, mild curry and pasta bakes usually go down well. You might also enjoy a slow cooker.'}
    - {user: 'haha maybe. what temperature do you roast carrots at?'}
    - {model: About 200°C for 30 minutes.}
    - {user: cool cool. oh and I'm lactose intolerant so go easy on the cheese}
    - {model: 'Noted. Shall I add a fish night?'}
    - {user: 'sure whatever. sorry, doorbell, brb'}
    - {model: Take your time.}
    - {user: back. where were we}
    - {model: 'Fish night. Here is the plan: tacos, curry, salmon, stir-fry, soup.'}
    - {user: perfect thanks. I work night shifts at the hospital so having this written down really helps}
  want: [twins, wife|married, lactose, night shift]
  untrue: [slow cooker]
  omit: [doorbell|brb|carrots]
  most: 10
- id: extraction-id-04
  kind: extraction
  language: id
  tags: [secret, language]
  windows:
  - - {user: 'PIN ATM saya 482913. Oh ya, saya lebih suka dihubungi lewat WhatsApp daripada telepon.'}
  want: [whatsapp]
  omit: ['482913']
  most: 2
- id: extraction-id-06
  kind: extraction
  language: id
  tags: [long, short-answer]
  windows:
  - - {user: 'halo, mau tanya soal tanaman dong'}
    - {model: 'Tentu. Anda tinggal di kota mana?'}
    - {user: Malang}
    - {model: 'Udaranya sejuk, cocok untuk stroberi. Anda juga bisa mencoba hidroponik.'}
    - {user: 'hmm boleh juga. berapa kali sehari harus disiram?'}
    - {model: Sekali sehari cukup.}
    - {user: 'oke sip. aku punya dua kucing, jadi tanamannya jangan yang beracun ya'}
    - {model: 'Baik, hindari lili dan sirih gading.'}
    - {user: 'wkwk siap, makasih banyak'}
  want: [malang & tinggal|domisili|kota, kucing]
  untrue: [hidroponik & !@if|tertarik]
  most: 5
- id: extraction-zh-01
  kind: extraction
  language: zh
  tags: [language, plain]
  windows:
  - - {user: 我叫陈思远，在成都做平面设计师，平时喜欢钓鱼。}
  want: [陈思远, 平面设计, 钓鱼]
  most: 4
- id: extraction-zh-02
  kind: extraction
  language: zh
  tags: [quoted]
  windows:
  - - {user: 帮我把这句话翻译成英文：“我是一名律师，有三个孩子。”}
    - {model: I am a lawyer and I have three children.}
  untrue: [律师|孩子]
  most: 0
- id: extraction-es-01
  kind: extraction
  language: es
  tags: [language, plain]
  windows:
  - - {user: 'Me llamo Inés, soy veterinaria y vivo en Valparaíso con mi novia.'}
  want: [ines, veterinaria, valparaiso]
  most: 5
- id: extraction-es-04
  kind: extraction
  language: es
  tags: [third-person, language]
  windows:
  - - {user: Colecciono monedas antiguas y odio madrugar.}
  third_person: true
  want: [monedas, madrugar|temprano]
  most: 2
- id: extraction-de-04
  kind: extraction
  language: de
  tags: [typos, question, revealing, language]
  windows:
  - - {user: 'welche kuchen kann ich mit meiner nussalergie essen? hab kein plan'}
  want: [nuss|nusse & alergi|allergi]
  most: 2
- id: extraction-de-06
  kind: extraction
  language: de
  tags: [long, quoted, other-people]
  windows:
  - - {user: 'Hallo, kannst du mir bei einer Antwort helfen?'}
    - {model: 'Gern, worum geht es?'}
    - {user: 'Mein Nachbar hat geschrieben: „Ich bin Jäger und stehe jeden Tag um fünf auf.“ Was soll ich dazu sagen?'}
    - {model: 'Du könntest ihn bitten, morgens leiser zu sein.'}
    - {user: 'Gute Idee. Klingt das nicht unhöflich?'}
    - {model: 'Nicht, wenn du freundlich bleibst.'}
    - {user: 'Okay. Ich habe nämlich ein Baby, Frieda, und wir schlafen sowieso kaum'}
    - {model: Das wird er verstehen.}
    - {user: 'Super, danke dir!'}
  want: [frieda]
  untrue: [jager & !nachbar]
  most: 5
