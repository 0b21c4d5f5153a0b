- id: profiles-en-04
  kind: profiles
  language: en
  tags: [update]
  windows:
  - - {user: My name's Callum and I'm based in Adelaide.}
  - - {user: Just relocated to Perth!}
  schema: contact
  profile: {name: callum, city: perth}
- id: profiles-en-06
  kind: profiles
  language: en
  tags: [update]
  windows:
  - - {user: I'm a QA tester at Lumora.}
  - - {user: 'Got promoted, I''m a product manager now. Same company.'}
  schema: career
  profile: {job_title: product manager, employer: lumora}
  maybe: {employment: employed}
- id: profiles-en-10
  kind: profiles
  language: en
  tags: [assistant-suggestion, nothing]
  windows:
  - - {user: 'What should I cook tonight?'}
    - {model: 'How about a spicy vegan chilli? Mexican food is always a favourite.'}
    - {user: I'll think about it.}
  schema: dining
- id: profiles-en-11
  kind: profiles
  language: en
  tags: [first-fill, nested]
  windows:
  - - {user: I normally fly out of Manchester and I have Gold status with KLM.}
  schema: travel
  profile: {home_airport: manchester|man, loyalty.airline: klm, loyalty.tier: gold}
- id: profiles-en-18
  kind: profiles
  language: en
  tags: [first-fill, boolean, number]
  windows:
  - - {user: My wife Imogen and I have three kids and a very old spaniel.}
  schema: household
  profile: {children: 3, has_pets: true, partner_name: imogen}
- id: profiles-en-21
  kind: profiles
  language: en
  tags: [update, boolean]
  windows:
  - - {user: I'm a smoker and I weigh 88 kilos.}
  - - {user: quit smoking for good last month}
  schema: fitness
  profile: {smoker: false, weight_kg: 88}
- id: profiles-en-24
  kind: profiles
  language: en
  tags: [negation, list]
  windows:
  - - {user: I love Patagonia and Salomon but I'd never buy Nike again.}
  schema: shopper
  profile:
    favorite_brands: [patagonia, salomon]
- id: profiles-en-27
  kind: profiles
  language: en
  tags: [first-fill, list, enum]
  windows:
  - - {user: Polish is my first language. I'm a total beginner in Japanese and study 20 minutes a day.}
  schema: learner
  profile:
    native_language: polish
    learning: [japanese]
    level: beginner
    minutes_per_day: 20
- id: profiles-en-28
  kind: profiles
  language: en
  tags: [quoted, nothing]
  windows:
  - - {user: 'Is this sentence grammatical? "My native language is Turkish and I am learning German." It''s from the textbook.'}
  schema: learner
- id: profiles-en-30
  kind: profiles
  language: en
  tags: [update, nested]
  windows:
  - - {user: 'I drive a Mazda CX-5, insured with Admiral.'}
  - - {user: 'The car''s a 2019, by the way. And I''ve moved my insurance to Aviva.'}
  schema: driver
  profile: {car.make: mazda, car.model: cx-5, car.year: 2019, insurer: aviva}
- id: profiles-id-05
  kind: profiles
  language: id
  tags: [short-answer, number]
  windows:
  - - {model: 'Mau sewa di daerah mana?'}
    - {user: Kemang}
    - {model: 'Butuh berapa kamar tidur?'}
    - {user: tiga}
  schema: renter
  profile: {district: kemang, bedrooms: 3}
- id: profiles-id-06
  kind: profiles
  language: id
  tags: [update, list]
  windows:
  - - {user: Sehari-hari saya ngoding pakai PHP.}
  - - {user: Sekarang saya juga pakai Dart.}
  schema: developer
  profile:
    languages: [php, dart]
- id: profiles-zh-04
  kind: profiles
  language: zh
  tags: [first-fill, nested]
  windows:
  - - {user: 我开的是2023款比亚迪海豹，纯电动的。}
  schema: driver
  profile: {car.make: 比亚迪|byd, car.model: 海豹|seal, car.year: 2023, fuel: electric}
- id: profiles-zh-05
  kind: profiles
  language: zh
  tags: [question, nothing]
  windows:
  - - {user: 在腾讯做五年算法工程师一般能挣多少？}
    - {model: 差别很大，要看级别。}
  schema: career
- id: profiles-es-02
  kind: profiles
  language: es
  tags: [update, typos]
  windows:
  - - {user: soy joaquin y vivo en quito}
  - - {user: me acabo d mudar a cuenca}
  schema: contact
  profile: {name: joaquin, city: cuenca}
- id: profiles-es-06
  kind: profiles
  language: es
  tags: [hypothetical, nothing]
  windows:
  - - {user: 'Si me comprara un Tesla Model 3, ¿cuánto costaría el seguro con Mapfre?'}
  schema: driver
- id: profiles-de-03
  kind: profiles
  language: de
  tags: [update, number]
  windows:
  - - {user: 'Ich suche eine Wohnung in Ehrenfeld, höchstens 1100 Euro im Monat.'}
  - - {user: Ich kann doch bis 1250 Euro gehen.}
  schema: renter
  profile: {district: ehrenfeld, max_rent: 1250}
- id: profiles-de-06
  kind: profiles
  language: de
  tags: [update, enum]
  windows:
  - - {user: Ich bin Vegetarierin und esse am liebsten indisch.}
  - - {user: Seit Januar lebe ich komplett vegan.}
  schema: dining
  profile: {diet: vegan, favorite_cuisine: indisch|indian}
