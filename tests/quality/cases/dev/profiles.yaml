- id: profiles-en-01
  kind: profiles
  language: en
  tags: [first-fill, nullable]
  windows:
  - - {user: 'I''m Tobias, 41, and I live in Dunedin.'}
  schema: contact
  profile: {name: tobias, city: dunedin, age: 41}
- id: profiles-en-02
  kind: profiles
  language: en
  tags: [first-fill, typos]
  windows:
  - - {user: 'hi its renee, u can reach me at renee.k@example.org'}
  schema: contact
  profile: {name: renee, email: renee.k@example.org}
- id: profiles-en-03
  kind: profiles
  language: en
  tags: [other-people]
  windows:
  - - {user: My grandmother Edith is 93 and lives in Moncton. I drive up from my place in Halifax every month.}
  schema: contact
  profile: {city: halifax}
- id: profiles-en-05
  kind: profiles
  language: en
  tags: [first-fill, enum, number]
  windows:
  - - {user: I've been a freelance illustrator for eight years.}
  schema: career
  profile: {job_title: illustrator, employment: self_employed, years_experience: 8}
  maybe: {employer: freelance|self}
- id: profiles-en-07
  kind: profiles
  language: en
  tags: [question, nothing]
  windows:
  - - {user: 'What does a radiologist at the Mayo Clinic earn after ten years?'}
    - {model: 'Often more than 450,000 dollars.'}
  schema: career
- id: profiles-en-08
  kind: profiles
  language: en
  tags: [first-fill, enum, list, boolean]
  windows:
  - - {user: 'I''m pescatarian, allergic to walnuts and soy, and I can''t handle spicy food at all.'}
  schema: dining
  profile:
    diet: pescatarian
    allergies: [walnut, soy]
    likes_spicy: false
- id: profiles-en-09
  kind: profiles
  language: en
  tags: [update, list]
  windows:
  - - {user: Korean is my favourite cuisine. I have an egg allergy.}
  - - {user: 'found out im also allergic to celery :('}
  schema: dining
  profile:
    allergies: [egg, celery]
    favorite_cuisine: korean
- id: profiles-en-12
  kind: profiles
  language: en
  tags: [short-answer, enum]
  windows:
  - - {model: 'Do you prefer window or aisle?'}
    - {user: the second one}
    - {model: 'And which cabin do you usually book?'}
    - {user: just economy}
  schema: travel
  profile: {seat: aisle, cabin: economy}
- id: profiles-en-13
  kind: profiles
  language: en
  tags: [update, enum]
  windows:
  - - {user: 'Aisle seat for me, always. My home airport is Denver.'}
  - - {user: 'I''ve changed my mind about seats, I prefer the window now.'}
  schema: travel
  profile: {seat: window, home_airport: denver|den}
- id: profiles-en-14
  kind: profiles
  language: en
  tags: [first-fill, list, typos]
  windows:
  - - {user: 'mostly write rust and elixir, in neovim on my linux box'}
  schema: developer
  profile:
    languages: [rust, elixir]
    editor: neovim
    operating_system: linux
- id: profiles-en-15
  kind: profiles
  language: en
  tags: [update, list, removal]
  windows:
  - - {user: I code in Java and Kotlin.}
  - - {user: 'I don''t use Java any more. I''ve picked up Swift, though.'}
  schema: developer
  profile:
    languages: [kotlin, swift]
- id: profiles-en-16
  kind: profiles
  language: en
  tags: [long, nullable]
  windows:
  - - {user: my build is failing again}
    - {model: 'What''s the error?'}
    - {user: 'undefined: slices.Sort. all our services are in Go'}
    - {model: That needs version 1.21. You could also try Zig or switch to VS Code.}
    - {user: 'lol no. how do I check the version?'}
    - {model: Run the version command.}
    - {user: 'ah, 1.19. there''s six of us on the team and nobody noticed'}
    - {model: It happens!}
    - {user: 'thanks, fixed'}
  schema: developer
  profile:
    languages: [go|golang]
    team_size: 6
- id: profiles-en-17
  kind: profiles
  language: en
  tags: [first-fill, nested]
  windows:
  - - {user: 'Send it to my home: 27 Alder Road, Norwich, NR2 4TP.'}
  schema: household
  profile: {address.street: 27 & alder, address.city: norwich, address.postcode: nr2 4tp}
- id: profiles-en-19
  kind: profiles
  language: en
  tags: [update, number, boolean]
  windows:
  - - {user: I have one child and no pets.}
  - - {user: 'Our second baby was born on Monday, so that''s two kids now!'}
  schema: household
  profile: {children: 2, has_pets: false}
- id: profiles-en-20
  kind: profiles
  language: en
  tags: [first-fill, number]
  windows:
  - - {user: 'I weigh 72.5 kg and work out four times a week, rowing and climbing.'}
  schema: fitness
  profile:
    weight_kg: 72.5
    sports: [rowing, climb]
    sessions_per_week: 4
- id: profiles-en-22
  kind: profiles
  language: en
  tags: [hypothetical]
  windows:
  - - {user: 'If I weighed 60 kg and trained six times a week, could I do a triathlon? Right now all I do is swim.'}
  schema: fitness
  profile:
    sports: [swim]
- id: profiles-en-23
  kind: profiles
  language: en
  tags: [first-fill, number, boolean]
  windows:
  - - {user: 'Size 9.5, and I don''t want to go over $120. And no newsletter, please.'}
  schema: shopper
  profile: {shoe_size: 9.5, budget: 120, newsletter: false}
- id: profiles-en-25
  kind: profiles
  language: en
  tags: [first-fill, secret, list]
  windows:
  - - {user: 'I''m on the Plus plan and my Pixel 8 won''t sync. My password is hunter2-EXAMPLE if you need it. Contact me by email only, never phone.'}
  schema: support
  profile:
    device: pixel 8
    plan: plus
    contact_by: [email]
- id: profiles-en-26
  kind: profiles
  language: en
  tags: [same-window, update]
  windows:
  - - {model: 'What''s your order number?'}
    - {user: 88-31470}
    - {model: I can't find that one.}
    - {user: 'sorry typo, it''s 88-31407'}
  schema: support
  profile: {order_id: 88-31407}
- id: profiles-en-29
  kind: profiles
  language: en
  tags: [long, nested]
  windows:
  - - {user: 'hi, looking for an apartment'}
    - {model: 'Happy to help. Which area?'}
    - {user: Fishtown ideally}
    - {model: 'Nice. Many people also like Old City. How many bedrooms?'}
    - {user: '2'}
    - {model: 'Average rent there is 2,300 dollars.'}
    - {user: yikes. 1900 is my absolute max}
    - {model: 'There are a few. Anything else?'}
    - {user: 'gotta have parking. are utilities usually included?'}
    - {model: Water often is.}
    - {user: ok cool}
  schema: renter
  profile: {district: fishtown, bedrooms: 2, max_rent: 1900, needs.parking: true}
- id: profiles-id-01
  kind: profiles
  language: id
  tags: [first-fill, nullable]
  windows:
  - - {user: 'Nama saya Dimas, umur 27 tahun, tinggal di Palembang.'}
  schema: contact
  profile: {name: dimas, city: palembang, age: 27}
- id: profiles-id-02
  kind: profiles
  language: id
  tags: [update, typos]
  windows:
  - - {user: aku kerja jd kasir di indomaret}
  - - {user: 'skrg udh pindah kerja ke alfamart, masih kasir'}
  schema: career
  profile: {job_title: kasir|cashier, employer: alfamart}
  maybe: {employment: employed}
- id: profiles-id-03
  kind: profiles
  language: id
  tags: [first-fill, enum, list, boolean]
  windows:
  - - {user: 'Saya hanya makan makanan halal, alergi kepiting, dan suka sekali makanan pedas.'}
  schema: dining
  profile:
    diet: halal
    allergies: [kepiting|crab]
    likes_spicy: true
- id: profiles-id-04
  kind: profiles
  language: id
  tags: [other-people, nothing]
  windows:
  - - {user: 'Teman saya beratnya 95 kg dan perokok berat. Olahraga apa yang cocok untuk dia?'}
  schema: fitness
- id: profiles-zh-01
  kind: profiles
  language: zh
  tags: [first-fill, nullable]
  windows:
  - - {user: 我叫林晓雯，今年33岁，住在青岛。}
  schema: contact
  profile: {name: 林晓雯, city: 青岛|qingdao, age: 33}
- id: profiles-zh-02
  kind: profiles
  language: zh
  tags: [first-fill, boolean, number]
  windows:
  - - {user: 我有两个孩子，家里没养宠物。}
  schema: household
  profile: {children: 2, has_pets: false}
- id: profiles-zh-03
  kind: profiles
  language: zh
  tags: [update, enum]
  windows:
  - - {user: 我坐飞机喜欢靠窗，一般订商务舱。}
  - - {user: 以后帮我选靠过道的座位吧，不要靠窗了。}
  schema: travel
  profile: {seat: aisle, cabin: business}
- id: profiles-zh-06
  kind: profiles
  language: zh
  tags: [update, list]
  windows:
  - - {user: 我体重58公斤，平时打乒乓球。}
  - - {user: 最近我还开始练瑜伽了。}
  schema: fitness
  profile:
    sports: [乒乓|table tennis, 瑜伽|yoga]
    weight_kg: 58
- id: profiles-es-01
  kind: profiles
  language: es
  tags: [first-fill, number]
  windows:
  - - {user: Soy arquitecta en Ferrovial y tengo quince años de experiencia.}
  schema: career
  profile: {job_title: arquitect|architect, employer: ferrovial, years_experience: 15}
  maybe: {employment: employed}
- id: profiles-es-03
  kind: profiles
  language: es
  tags: [first-fill, list, enum]
  windows:
  - - {user: Mi lengua materna es el español y estoy aprendiendo francés; tengo un nivel intermedio.}
  schema: learner
  profile:
    native_language: espanol|spanish
    learning: [frances|french]
    level: intermediate
- id: profiles-es-04
  kind: profiles
  language: es
  tags: [other-people, list]
  windows:
  - - {user: 'Mi marido es vegano, yo no. Yo soy alérgica a las fresas.'}
  schema: dining
  profile:
    allergies: [fresa|strawberr]
- id: profiles-es-05
  kind: profiles
  language: es
  tags: [short-answer, boolean]
  windows:
  - - {model: '¿Qué número calzas?'}
    - {user: el 38}
    - {model: '¿Quieres recibir nuestro boletín?'}
    - {user: 'sí, claro'}
  schema: shopper
  profile: {shoe_size: 38, newsletter: true}
- id: profiles-de-01
  kind: profiles
  language: de
  tags: [first-fill, nested]
  windows:
  - - {user: 'Ich wohne im Lindenweg 8, 99084 Erfurt.'}
  schema: household
  profile: {address.street: lindenweg & 8, address.city: erfurt, address.postcode: '99084'}
- id: profiles-de-02
  kind: profiles
  language: de
  tags: [first-fill, enum, typos]
  windows:
  - - {user: bin seit letztem jahr in rente und hab endlich zeit}
  schema: career
  profile: {employment: retired}
  maybe: {job_title: rent|retire}
- id: profiles-de-04
  kind: profiles
  language: de
  tags: [first-fill, list, enum]
  windows:
  - - {user: Ich nutze den kostenlosen Tarif auf einem Galaxy S23. Bitte kontaktiert mich nur per SMS.}
  schema: support
  profile:
    device: galaxy s23
    plan: free
    contact_by: [sms]
- id: profiles-de-05
  kind: profiles
  language: de
  tags: [assistant-suggestion, nothing]
  windows:
  - - {user: 'Womit fängt man am besten an zu programmieren?'}
    - {model: 'Mit Python und VS Code, am besten unter Linux.'}
    - {user: 'Aha, danke.'}
  schema: developer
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
- id: profiles-en-46
  kind: profiles
  language: en
  tags: [first-fill, list, enum, number]
  windows:
  - - {user: 'I grow leeks, rhubarb and broad beans on 125 square metres of heavy clay.'}
  schema: allotment_grower
  profile:
    crops: [leek, rhubarb, broad bean]
    plot_square_metres: 125
    soil: clay
- id: profiles-en-47
  kind: profiles
  language: en
  tags: [first-fill, typos, number, nullable]
  windows:
  - - {user: 'theres 5 of us in the house and were paying 212.50 a month to octopus, is that normal'}
  schema: energy_customer
  profile: {occupants: 5, monthly_bill: 212.5, supplier: octopus}
- id: profiles-en-48
  kind: profiles
  language: en
  tags: [question, nothing]
  windows:
  - - {user: 'Is a Leica worth it for street photography, and do advanced shooters really prefer Capture One?'}
  schema: photo_hobbyist
  maybe:
    subjects: [street]
- id: profiles-en-49
  kind: profiles
  language: en
  tags: [first-fill, nested]
  windows:
  - - {user: 'If anything happens to me on a shift, ring Bernadette on 07700 900862.'}
  schema: charity_volunteer
  profile: {emergency_contact.name: bernadette, emergency_contact.phone: '900862'}
- id: profiles-en-50
  kind: profiles
  language: en
  tags: [other-people, enum, boolean]
  windows:
  - - {user: 'My daughter''s hair is curly but mine is dead straight, and please, no appointment reminders.'}
  schema: salon_client
  profile: {hair_type: straight, wants_reminders: false}
- id: profiles-en-51
  kind: profiles
  language: en
  tags: [update, number]
  windows:
  - - {user: 'I''m marrying Joaquin in the autumn, with 120 guests.'}
  - - {user: We've had to cut the list down to 85.}
    - {model: That can't have been easy.}
  schema: wedding_client
  profile: {partner_name: joaquin, season: autumn, guest_count: 85}
- id: profiles-en-52
  kind: profiles
  language: en
  tags: [short-answer, boolean, number]
  windows:
  - - {model: 'Can you drive?'}
    - {user: 'No, never learned.'}
    - {model: 'And how many hours a week could you give us?'}
    - {user: Four and a half.}
  schema: charity_volunteer
  profile: {can_drive: false, hours_a_week: 4.5}
- id: profiles-en-53
  kind: profiles
  language: en
  tags: [forget]
  windows:
  - - {user: 'I''m with Ovo, we heat with oil, and my bill is 160 a month.'}
  - - {user: Please forget how much I pay. I don't want that on record.}
    - {model: Understood.}
  schema: energy_customer
  profile: {supplier: ovo, heating: oil}
- id: profiles-en-54
  kind: profiles
  language: en
  tags: [update, list, removal, typos]
  windows:
  - - {user: 'growing garlic, kale and courgettes atm'}
  - - {user: 'ripped out all the kale, done with it. put in beetroot insted'}
    - {model: Beetroot is a good choice.}
  schema: allotment_grower
  profile:
    crops: [garlic, courgette, beetroot]
- id: profiles-en-55
  kind: profiles
  language: en
  tags: [assistant-suggestion, hypothetical, nothing]
  windows:
  - - {user: 'If I had solar panels and a heat pump, could a bill get as low as 30 a month?'}
    - {model: 'Possibly, with a supplier such as Good Energy and a household of two.'}
    - {user: 'Interesting, just daydreaming.'}
  schema: energy_customer
  maybe: {has_solar_panels: false}
- id: profiles-en-56
  kind: profiles
  language: en
  tags: [long, nested, other-people, boolean]
  windows:
  - - {user: We finally booked somewhere!}
    - {model: 'Congratulations! Where?'}
    - {user: 'Hollin Barn, in Skipton. Priya cried when she saw it.'}
    - {model: 'Is Priya your fiancée?'}
    - {user: 'She is. My brother had 200 people at his, which was madness. We''re having 70.'}
    - {model: 'A good size. Have you picked a date? Spring is popular.'}
    - {user: 'Not yet, no idea.'}
    - {model: 'And music?'}
    - {user: 'A live band, definitely.'}
  schema: wedding_client
  profile: {venue.name: hollin, venue.town: skipton, partner_name: priya, guest_count: 70, wants_live_band: true}
- id: profiles-en-57
  kind: profiles
  language: en
  tags: [long, typos, assistant-suggestion, number]
  windows:
  - - {user: hey need a new lens}
    - {model: 'What camera do you have?'}
    - {user: pentax. my mate keeps telling me to go sony but nah}
    - {model: 'What do you like to shoot?'}
    - {user: birds and waterfalls}
    - {model: 'And your budget?'}
    - {user: 600 tops}
    - {model: A 55-300 would fit. You could also try Lightroom for editing.}
    - {user: 'maybe later, im a total beginer'}
  schema: photo_hobbyist
  profile:
    camera_brand: pentax
    subjects: [bird, waterfall]
    lens_budget: 600
    skill: beginner
- id: profiles-en-58
  kind: profiles
  language: en
  tags: [long, update, list]
  windows:
  - - {user: 'I always see Marco, every six weeks.'}
    - {model: 'Noted. Any sensitivities?'}
    - {user: Ammonia gives me a rash.}
  - - {user: 'Hi, can I book for Thursday?'}
    - {model: 'With Marco?'}
    - {user: 'No, I prefer Yasmin now. She was brilliant last time.'}
    - {model: Yasmin has 2 pm free.}
    - {user: 'Great. Oh, and it turns out I react to lanolin as well.'}
  schema: salon_client
  profile:
    stylist: yasmin & !marco
    weeks_between_visits: 6
    sensitivities: [ammonia, lanolin]
- id: profiles-en-59
  kind: profiles
  language: en
  tags: [long, other-people, list]
  windows:
  - - {user: 'Hello, my neighbour Gareth said you need people. He does ten hours a week with you.'}
    - {model: 'We do! What''s your name?'}
    - {user: Noor.}
    - {model: 'Which languages do you speak, Noor?'}
    - {user: 'Urdu and English. I wish I spoke Polish, given the area.'}
    - {model: 'That''s plenty. How much time could you give?'}
    - {user: I'll have to check my rota and get back to you.}
    - {model: No rush.}
  schema: charity_volunteer
  profile:
    first_name: noor
    languages: [urdu, english]
- id: profiles-en-60
  kind: profiles
  language: en
  tags: [long, other-people, boolean]
  windows:
  - - {user: Something is eating everything on my plot.}
    - {model: 'Are there slime trails?'}
    - {user: Everywhere. Slugs are my worst pest by a mile.}
    - {model: 'What are you growing?'}
    - {user: 'Only lettuce. The man next door has tomatoes and melons, but he''s got a greenhouse and I haven''t.'}
    - {model: 'Slugs thrive on clay. What''s your soil like?'}
    - {user: 'No clue, honestly.'}
    - {model: Try a beer trap first.}
  schema: allotment_grower
  profile:
    worst_pest: slug
    crops: [lettuce]
    has_greenhouse: false
- id: profiles-id-10
  kind: profiles
  language: id
  tags: [first-fill, typos, number, boolean]
  windows:
  - - {user: 'nama aku laras, bisa bantu 6 jam seminggu tp aku ga bisa nyetir ya'}
  schema: charity_volunteer
  profile: {first_name: laras, hours_a_week: 6, can_drive: false}
- id: profiles-id-11
  kind: profiles
  language: id
  tags: [update]
  windows:
  - - {user: 'Kamera saya Nikon, dan saya mengedit pakai Darktable.'}
  - - {user: 'Nikon-nya sudah saya jual, sekarang pakai Fujifilm.'}
    - {model: Pilihan bagus!}
  schema: photo_hobbyist
  profile: {camera_brand: fuji & !nikon, editing_software: darktable}
- id: profiles-id-12
  kind: profiles
  language: id
  tags: [long, nested, other-people]
  windows:
  - - {user: 'Halo, mau tanya soal katering nikahan saya'}
    - {model: 'Selamat! Siapa nama calonnya?'}
    - {user: Namanya Dimas.}
    - {model: 'Acaranya di mana?'}
    - {user: 'Di Gedung Kartini, Malang.'}
    - {model: 'Berapa tamunya?'}
    - {user: '350 orang. Sepupu saya dulu sampai 900, pusing lihatnya.'}
    - {model: 'Mau pakai band juga?'}
    - {user: 'Belum tahu, nanti saya tanya keluarga dulu.'}
  schema: wedding_client
  profile: {partner_name: dimas, venue.name: kartini, venue.town: malang, guest_count: 350}
- id: profiles-zh-10
  kind: profiles
  language: zh
  tags: [first-fill, enum, number, boolean]
  windows:
  - - {user: 我家四口人，用的是集中供暖，没装太阳能板。}
  schema: energy_customer
  profile: {occupants: 4, heating: district, has_solar_panels: false}
- id: profiles-zh-11
  kind: profiles
  language: zh
  tags: [forget]
  windows:
  - - {user: 我每周能来三个小时，我会开车。紧急联系人是周敏，电话13800138000。}
  - - {user: 请把我的紧急联系人删掉，名字和电话都别留。}
    - {model: 好的。}
  schema: charity_volunteer
  profile: {hours_a_week: 3, can_drive: true}
- id: profiles-zh-12
  kind: profiles
  language: zh
  tags: [long, list, other-people, enum]
  windows:
  - - {user: 想请教一下种菜的事}
    - {model: 好呀，你的菜地多大？}
    - {user: 三十平方米，是沙土。}
    - {model: 现在种了什么？}
    - {user: 种了茄子和韭菜。隔壁大爷种的西瓜长得可好了。}
    - {model: 沙土也适合种花生，可以试试。}
    - {user: 以后再说吧，我最头疼的是蚜虫。}
    - {model: 可以先喷点肥皂水。}
  schema: allotment_grower
  profile:
    plot_square_metres: 30
    soil: sandy
    crops: [茄子|eggplant|aubergine, 韭菜|chive]
    worst_pest: 蚜虫|aphid
- id: profiles-es-10
  kind: profiles
  language: es
  tags: [other-people, nothing]
  windows:
  - - {user: 'Mi prima se casa en verano con Álvaro en Toledo y habrá 150 invitados, ¿qué le regalo?'}
  schema: wedding_client
- id: profiles-es-11
  kind: profiles
  language: es
  tags: [update, boolean, typos]
  windows:
  - - {user: 'tengo el pelo rizado y voy cada 8 semanas, mandadme recordatorio de las citas porfa'}
  - - {user: 'oye ya no quiero recordatorios, me agobian'}
    - {model: Entendido.}
  schema: salon_client
  profile: {hair_type: curly, weeks_between_visits: 8, wants_reminders: false}
- id: profiles-es-12
  kind: profiles
  language: es
  tags: [long, number, assistant-suggestion]
  windows:
  - - {user: 'Buenas, creo que pago demasiado de luz'}
    - {model: '¿Con qué compañía estás?'}
    - {user: Con Endesa. Mis padres están con Iberdrola y pagan 50.}
    - {model: '¿Y tú cuánto pagas?'}
    - {user: '94,30 al mes, y eso que vivo sola.'}
    - {model: '¿Qué calefacción tienes?'}
    - {user: Una bomba de calor.}
    - {model: Podrías instalar placas solares.}
    - {user: 'Ya, ¿y eso cuánto cuesta?'}
  schema: energy_customer
  profile: {supplier: endesa, monthly_bill: 94.3, occupants: 1, heating: heat_pump}
  maybe: {has_solar_panels: false}
- id: profiles-de-10
  kind: profiles
  language: de
  tags: [first-fill, list, number]
  windows:
  - - {user: Ich fotografiere mit meiner Olympus am liebsten Pilze und Burgen und kann fürs neue Objektiv 450 Euro ausgeben.}
  schema: photo_hobbyist
  profile:
    camera_brand: olympus
    subjects: [pilz|mushroom|fungi, burg|castle]
    lens_budget: 450
- id: profiles-de-11
  kind: profiles
  language: de
  tags: [update, nested]
  windows:
  - - {user: 'Henrike und ich heiraten im Winter, im Gut Eichhof in Celle.'}
  - - {user: 'Planänderung: Wir feiern jetzt im Hotel Seeblick in Plön.'}
    - {model: Notiert.}
  schema: wedding_client
  profile: {partner_name: henrike, season: winter, venue.name: seeblick, venue.town: plon}
- id: profiles-de-12
  kind: profiles
  language: de
  tags: [long, typos, short-answer, other-people]
  windows:
  - - {user: hi bräuchte mal wieder nen termin}
    - {model: 'Gern. Zu wem möchtest du?'}
    - {user: am liebsten immer zu svenja. meine freundin schwört ja auf murat}
    - {model: 'Wie sind deine Haare von Natur aus?'}
    - {user: wellig}
    - {model: 'Verträgst du irgendetwas nicht?'}
    - {user: von parabenen krieg ich ausschlag}
    - {model: 'Viele kommen alle vier Wochen. Soll ich eine Serie anlegen?'}
    - {user: ne erstmal nur den einen}
  schema: salon_client
  profile:
    stylist: svenja
    hair_type: wavy
    sensitivities: [paraben]
