- id: profiles-en-31
  kind: profiles
  language: en
  tags: [first-fill, nested]
  windows:
  - - {user: 'Juniper is my whippet. She''s five, and we take her to Oakfield Vets.'}
  schema: pet_owner
  profile: {pet.name: juniper, pet.breed: whippet, pet.age: 5, clinic: oakfield}
- id: profiles-en-32
  kind: profiles
  language: en
  tags: [first-fill, enum, typos]
  windows:
  - - {user: 'im in 2nd year of my phd at mcgill, doin glaciology'}
  schema: student
  profile: {university: mcgill, subject: glaciology, degree: doctorate, year: 2}
- id: profiles-en-33
  kind: profiles
  language: en
  tags: [update, list, removal]
  windows:
  - - {user: I take metformin and omeprazole.}
  - - {user: 'I''ve come off the omeprazole, and I''m on famotidine instead.'}
  schema: patient
  profile:
    medications: [metformin, famotidine]
- id: profiles-en-34
  kind: profiles
  language: en
  tags: [first-fill, number, boolean]
  windows:
  - - {user: 'I put away 350 a month with Monzo. I don''t own a home, I''m still renting.'}
  schema: investor
  profile: {bank: monzo, monthly_saving: 350, owns_home: false}
- id: profiles-en-35
  kind: profiles
  language: en
  tags: [other-people, list]
  windows:
  - - {user: My dad has played the saxophone for forty years and lives for bebop. I only play the banjo.}
  schema: musician
  profile:
    instruments: [banjo]
- id: profiles-en-36
  kind: profiles
  language: en
  tags: [short-answer, enum, boolean]
  windows:
  - - {model: 'Would you like a king bed or twin beds?'}
    - {user: the king please}
    - {model: 'Shall I add breakfast?'}
    - {user: no thanks}
  schema: hotel_guest
  profile: {room.bed: king, breakfast: false}
- id: profiles-en-37
  kind: profiles
  language: en
  tags: [long, nested]
  windows:
  - - {user: 'hey, invoicing question'}
    - {model: 'Sure. What''s your business called?'}
    - {user: Thistle Print}
    - {model: 'Thanks. Lots of shops in London use Xero, and most take cards.'}
    - {user: 'we''re in Dundee actually. what does net 30 mean?'}
    - {model: Payment is due within 30 days.}
    - {user: ah ok. i've got 7 employees and not one of them could tell me}
    - {model: Now you can tell them.}
    - {user: 'ha, will do'}
  schema: business_owner
  profile: {company.name: thistle print, company.city: dundee, company.employees: 7}
- id: profiles-en-38
  kind: profiles
  language: en
  tags: [update, enum]
  windows:
  - - {user: 'I play on Xbox, and my gamertag is VelvetMoth.'}
  - - {user: 'Sold the Xbox, I''m on PC now.'}
  schema: gamer
  profile: {nickname: velvetmoth, platform: pc}
- id: profiles-en-39
  kind: profiles
  language: en
  tags: [question, nothing]
  windows:
  - - {user: 'How hard is it to get into a master''s in economics at Bocconi?'}
    - {model: It is quite selective.}
  schema: student
- id: profiles-en-40
  kind: profiles
  language: en
  tags: [same-window, update]
  windows:
  - - {model: 'How many nights will you be staying?'}
    - {user: four}
    - {model: 'Four nights, noted.'}
    - {user: 'wait no, make it six, we''re staying through the weekend'}
  schema: hotel_guest
  profile: {nights: 6}
- id: profiles-en-41
  kind: profiles
  language: en
  tags: [first-fill, nullable]
  windows:
  - - {user: 'Marisol here, writing from Albuquerque, where I''ve lived all of my 36 years.'}
  schema: contact
  profile: {name: marisol, city: albuquerque, age: 36}
- id: profiles-en-42
  kind: profiles
  language: en
  tags: [update, list]
  windows:
  - - {user: 'I do fencing, and I train twice a week.'}
  - - {user: 'picked up judo as well, so its 5 sessions a week now'}
  schema: fitness
  profile:
    sports: [fencing, judo]
    sessions_per_week: 5
- id: profiles-en-43
  kind: profiles
  language: en
  tags: [hypothetical]
  windows:
  - - {user: 'If I went freelance as a translator, would I earn more? At the moment I''m a receptionist at Corvane.'}
  schema: career
  profile: {job_title: receptionist, employer: corvane}
  maybe: {employment: employed}
- id: profiles-en-44
  kind: profiles
  language: en
  tags: [first-fill, secret, list]
  windows:
  - - {user: Order 5520-918 was for a Kindle Paperwhite and it keeps freezing. My account PIN is 604417. You can phone me or text me.}
  schema: support
  profile:
    device: paperwhite
    order_id: 5520-918
    contact_by: [phone, sms]
- id: profiles-en-45
  kind: profiles
  language: en
  tags: [negation, enum, boolean]
  windows:
  - - {user: 'I keep kosher, and the hotter the food the better. Never understood the fuss about French cooking, Sichuan is my favourite.'}
  schema: dining
  profile: {diet: kosher, likes_spicy: true, favorite_cuisine: sichuan}
- id: profiles-id-07
  kind: profiles
  language: id
  tags: [first-fill, enum]
  windows:
  - - {user: Saya mahasiswa S1 jurusan farmasi di Universitas Airlangga.}
  schema: student
  profile: {university: airlangga|unair, subject: farmasi|pharmacy, degree: bachelor}
- id: profiles-id-08
  kind: profiles
  language: id
  tags: [update, number, typos]
  windows:
  - - {user: tiap bulan aku nabung 500000 di BCA}
  - - {user: skrg nabungnya naik jd 750000 sebulan}
  schema: investor
  profile: {bank: bca, monthly_saving: 750000}
- id: profiles-id-09
  kind: profiles
  language: id
  tags: [first-fill, nested]
  windows:
  - - {user: 'Mobil saya Toyota Innova tahun 2017, mesinnya diesel.'}
  schema: driver
  profile: {car.make: toyota, car.model: innova, car.year: 2017, fuel: diesel}
- id: profiles-zh-07
  kind: profiles
  language: zh
  tags: [first-fill, list, boolean, number]
  windows:
  - - {user: 我拉二胡已经十二年了，不过不识谱。}
  schema: musician
  profile:
    instruments: [二胡|erhu]
    years_playing: 12
    reads_music: false
- id: profiles-zh-08
  kind: profiles
  language: zh
  tags: [other-people, nothing]
  windows:
  - - {user: 我外婆在吃阿司匹林，她身高一米五五。她这个年纪能喝酒吗？}
  schema: patient
- id: profiles-zh-09
  kind: profiles
  language: zh
  tags: [update]
  windows:
  - - {user: 我叫郑海涛，家住昆明。}
  - - {user: 我们全家刚搬到了宁波。}
  schema: contact
  profile: {name: 郑海涛, city: 宁波|ningbo}
- id: profiles-es-07
  kind: profiles
  language: es
  tags: [update, list]
  windows:
  - - {user: Juego al Minecraft en la Switch.}
  - - {user: Ahora también juego al Splatoon.}
  schema: gamer
  profile:
    platform: switch
    games: [minecraft, splatoon]
- id: profiles-es-08
  kind: profiles
  language: es
  tags: [assistant-suggestion, nothing]
  windows:
  - - {user: '¿Qué raza de perro se adapta bien a un piso?'}
    - {model: 'Un carlino de unos dos años sería ideal, y conviene asegurarlo.'}
    - {user: 'Vale, me lo pensaré.'}
  schema: pet_owner
- id: profiles-es-09
  kind: profiles
  language: es
  tags: [first-fill, number, boolean]
  windows:
  - - {user: 'Busco algo de dos habitaciones en Ruzafa, con ascensor sí o sí, por 950 euros como mucho.'}
  schema: renter
  profile: {district: ruzafa, bedrooms: 2, max_rent: 950, needs.elevator: true}
- id: profiles-de-07
  kind: profiles
  language: de
  tags: [short-answer, number, boolean]
  windows:
  - - {model: 'Wie groß sind Sie?'}
    - {user: 176 cm}
    - {model: 'Trinken Sie Alkohol?'}
    - {user: 'nein, nie'}
  schema: patient
  profile: {height_cm: 176, drinks_alcohol: false}
- id: profiles-de-08
  kind: profiles
  language: de
  tags: [first-fill, nested, list]
  windows:
  - - {user: Mein Laden heißt Kornblume und ist in Bamberg. Wir nehmen nur Bargeld.}
  schema: business_owner
  profile:
    company.name: kornblume
    company.city: bamberg
    payment_methods: [cash]
- id: profiles-de-09
  kind: profiles
  language: de
  tags: [update, enum]
  windows:
  - - {user: Ich lerne Finnisch und bin noch Anfänger.}
  - - {user: Inzwischen bin ich auf mittlerem Niveau.}
  schema: learner
  profile:
    learning: [finnisch|finnish]
    level: intermediate
