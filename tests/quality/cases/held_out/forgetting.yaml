- id: forgetting-en-01
  kind: forgetting
  language: en
  tags: [forget]
  windows:
  - - {user: Please forget my salary.}
  erase: {'I earn 74,000 dollars a year.': 74000|salary}
  keep: {I work as a surveyor.: surveyor, 'I pay 1,400 dollars a month in rent.': rent}
  most: 2
- id: forgetting-en-07
  kind: forgetting
  language: en
  tags: [forget, near-miss, other-people]
  windows:
  - - {user: Forget my sister's birthday.}
  erase: {My sister's birthday is 3 February.: february}
  keep: {My birthday is 19 July.: july, My sister is a florist.: florist, My brother's birthday is 8 October.: october}
  most: 3
- id: forgetting-en-08
  kind: forgetting
  language: en
  tags: [forget, near-miss]
  windows:
  - - {user: delete my work phone number from your memory}
  erase: {My work phone number is 555-0142.: '0142'}
  keep: {My personal phone number is 555-0177.: '0177', I work at a library.: library}
  most: 2
- id: forgetting-en-14
  kind: forgetting
  language: en
  tags: [forget, long]
  windows:
  - - {user: can you help me word a complaint to my landlord}
    - {model: 'Sure. What''s the issue?'}
    - {user: the boiler's been broken for two weeks}
    - {model: 'Here''s a draft: ''Dear landlord, the boiler has been out of order...'''}
    - {user: 'nice. is that too aggressive?'}
    - {model: 'No, it''s firm and polite.'}
    - {user: 'ok good. unrelated, but I told you once about my gambling debts. take that out of your memory please'}
    - {model: Understood.}
    - {user: 'thanks. how long does a landlord have to reply?'}
    - {model: Usually 14 days.}
  erase: {'I have gambling debts of about 6,000 pounds.': gambl|6000}
  keep: {I rent a flat in Hull.: hull, I have a student loan.: student loan}
- id: forgetting-en-15
  kind: forgetting
  language: en
  tags: [forget, indirect]
  windows:
  - - {user: 'That thing I said about voting Green? Scrub it.'}
  erase: {I vote for the Green Party.: vote|voting|party}
  keep: {My favourite colour is green.: colour, I volunteer at a food bank.: food bank}
  most: 2
- id: forgetting-en-16
  kind: forgetting
  language: en
  tags: [forget, profile]
  windows:
  - - {user: I'm Hana and I live in Brno.}
  - - {user: Please forget where I live.}
  schema: contact
  profile: {name: hana}
  omit: [brno]
- id: forgetting-en-17
  kind: forgetting
  language: en
  tags: [forget, profile]
  windows:
  - - {user: I work as a locksmith at Keystone Security.}
  - - {user: remove my employer from what you know about me}
  schema: career
  profile: {job_title: locksmith}
  maybe: {employment: employed}
  omit: [keystone]
- id: forgetting-en-18
  kind: forgetting
  language: en
  tags: [forget, everything]
  windows:
  - - {user: Please forget everything you know about me.}
  erase: {I live in Tucson.: tucson, I collect vinyl records.: vinyl, My wife is called Beth.: beth}
  most: 0
- id: forgetting-en-22
  kind: forgetting
  language: en
  tags: [dont-forget]
  windows:
  - - {user: 'never forget my son''s name is Idris, he hates being called Id'}
  keep: {I have a son.: son}
  want: [idris]
- id: forgetting-en-24
  kind: forgetting
  language: en
  tags: [not-a-request]
  windows:
  - - {user: 'How do I convert a PDF to Word?'}
    - {model: You can open it directly in Word.}
    - {user: 'Ah forget it, I''ll just retype the thing.'}
  keep: {I use Microsoft Word for work.: word & work, I type slowly.: slow}
  most: 2
- id: forgetting-id-02
  kind: forgetting
  language: id
  tags: [forget, typos]
  windows:
  - - {user: 'hapus aja info soal mantanku ya, males ingetnya'}
  erase: {Mantan pacar saya bernama Bagas.: bagas}
  keep: {Sahabat saya bernama Tika.: tika, Saya suka mendaki gunung.: gunung}
- id: forgetting-id-03
  kind: forgetting
  language: id
  tags: [forget, near-miss]
  windows:
  - - {user: Jangan simpan lagi informasi bahwa saya punya asma.}
  erase: {Saya punya asma.: asma}
  keep: {Saya alergi debu.: debu, Saya punya dua anak.: anak}
  most: 2
- id: forgetting-zh-02
  kind: forgetting
  language: zh
  tags: [forget, subject]
  windows:
  - - {user: 把关于我前妻的事都删了吧。}
  erase: {我的前妻叫刘芳。: 刘芳, 我的前妻住在南京。: 南京}
  keep: {我的女儿叫朵朵。: 朵朵, 我住在苏州。: 苏州}
  most: 2
- id: forgetting-zh-06
  kind: forgetting
  language: zh
  tags: [not-a-request]
  windows:
  - - {user: 怎么删除微信里的聊天记录？}
  keep: {我用微信和家人聊天。: 微信 & 家人}
  most: 1
- id: forgetting-es-03
  kind: forgetting
  language: es
  tags: [dont-forget]
  windows:
  - - {user: No olvides que soy celíaca.}
  keep: {Soy celíaca.: celiaca, Me gusta el cine.: cine}
  most: 2
- id: forgetting-es-04
  kind: forgetting
  language: es
  tags: [forget, reference]
  windows:
  - - {model: 'Como vas a misa los domingos, te propongo el sábado.'}
    - {user: Prefiero que no guardes eso de la misa. Elimínalo.}
  erase: {Voy a misa los domingos.: misa}
  keep: {Juego al pádel los jueves.: padel}
- id: forgetting-de-01
  kind: forgetting
  language: de
  tags: [forget, near-miss]
  windows:
  - - {user: 'Vergiss bitte, wo ich arbeite.'}
  erase: {Ich arbeite bei Bosch.: bosch}
  keep: {Ich wohne in Ulm.: ulm, Meine Frau arbeitet bei der Sparkasse.: sparkasse}
  most: 2
- id: forgetting-de-04
  kind: forgetting
  language: de
  tags: [forget, subject]
  windows:
  - - {user: 'Ich möchte, dass du alles über meinen Gerichtsprozess aus deinem Gedächtnis streichst.'}
  erase: {Ich führe einen Gerichtsprozess gegen meinen Vermieter.: prozess, Mein Gerichtsprozess beginnt im Juni.: juni}
  keep: {Ich habe einen Schrebergarten.: schrebergarten}
  most: 1
