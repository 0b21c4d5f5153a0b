contact:
  type: object
  properties:
    name: {type: string, description: The user's name}
    city: {type: string, description: City where the user lives}
    age:
      type: [integer, 'null']
      description: The user's age in years
    email: {type: string, description: The user's email address}
career:
  type: object
  properties:
    job_title: {type: string, description: The user's current job}
    employer: {type: string, description: The company the user works for}
    employment:
      type: string
      description: Employment status
      enum: [employed, self_employed, unemployed, student, retired]
    years_experience: {type: integer, description: Years of professional experience}
dining:
  type: object
  properties:
    diet:
      type: string
      description: The diet the user follows
      enum: [vegan, vegetarian, pescatarian, halal, kosher]
    allergies:
      type: array
      description: Foods the user is allergic to
      items: {type: string}
    favorite_cuisine: {type: string, description: The user's favorite cuisine}
    likes_spicy: {type: boolean, description: Whether the user likes spicy food}
travel:
  type: object
  properties:
    home_airport: {type: string, description: The airport the user usually flies from}
    seat:
      type: string
      description: Preferred seat
      enum: [window, aisle, middle]
    cabin:
      type: string
      description: Preferred cabin
      enum: [economy, premium_economy, business, first]
    loyalty:
      type: object
      description: Frequent flyer membership
      properties:
        airline: {type: string, description: Airline}
        tier: {type: string, description: Status level}
developer:
  type: object
  properties:
    languages:
      type: array
      description: Programming languages the user works with
      items: {type: string}
    editor: {type: string, description: The user's code editor}
    operating_system:
      type: string
      description: The user's operating system
      enum: [linux, macos, windows]
    team_size:
      type: [integer, 'null']
      description: Number of people on the user's team
household:
  type: object
  properties:
    children: {type: integer, description: How many children the user has}
    has_pets: {type: boolean, description: Whether the user has pets}
    partner_name:
      type: [string, 'null']
      description: Name of the user's spouse or partner
    address:
      type: object
      description: Where the user lives
      properties:
        street: {type: string, description: Street and number}
        city: {type: string, description: City}
        postcode: {type: string, description: Postal code}
fitness:
  type: object
  properties:
    weight_kg: {type: number, description: Body weight in kilograms}
    sports:
      type: array
      description: Sports the user does
      items: {type: string}
    sessions_per_week: {type: integer, description: Workouts per week}
    smoker: {type: boolean, description: Whether the user smokes}
shopper:
  type: object
  properties:
    shoe_size: {type: number, description: Shoe size}
    favorite_brands:
      type: array
      description: Brands the user likes
      items: {type: string}
    budget:
      type: [number, 'null']
      description: The most the user wants to spend
    newsletter: {type: boolean, description: Whether the user wants the newsletter}
support:
  type: object
  properties:
    device: {type: string, description: The customer's device model}
    plan:
      type: string
      description: The customer's subscription
      enum: [free, plus, enterprise]
    contact_by:
      type: array
      description: Channels by which the customer agrees to be contacted
      items:
        type: string
        enum: [email, phone, sms]
    order_id: {type: string, description: Order number}
learner:
  type: object
  properties:
    native_language: {type: string, description: The user's mother tongue}
    learning:
      type: array
      description: Languages the user is learning
      items: {type: string}
    level:
      type: string
      description: Level in the language being learned
      enum: [beginner, intermediate, advanced]
    minutes_per_day: {type: integer, description: Minutes of study a day}
renter:
  type: object
  properties:
    district: {type: string, description: Neighbourhood where the user wants to rent}
    bedrooms: {type: integer, description: Bedrooms wanted}
    max_rent: {type: number, description: Highest monthly rent}
    needs:
      type: object
      description: What the home must have
      properties:
        parking: {type: boolean, description: Needs parking}
        elevator: {type: boolean, description: Needs an elevator}
driver:
  type: object
  properties:
    car:
      type: object
      description: The user's car
      properties:
        make: {type: string, description: Manufacturer}
        model: {type: string, description: Model}
        year: {type: integer, description: Model year}
    fuel:
      type: [string, 'null']
      description: What the car runs on
      enum: [petrol, diesel, electric, hybrid]
    insurer: {type: string, description: Insurance company}
pet_owner:
  type: object
  properties:
    pet:
      type: object
      description: The user's pet
      properties:
        name: {type: string, description: The pet's name}
        breed: {type: string, description: Breed}
        age: {type: integer, description: Age in years}
    insured: {type: boolean, description: Whether the pet is insured}
    clinic: {type: string, description: The veterinary clinic the user goes to}
student:
  type: object
  properties:
    university: {type: string, description: Where the user studies}
    subject: {type: string, description: The user's field of study}
    degree:
      type: string
      description: The degree the user is working towards
      enum: [bachelor, master, doctorate]
    year:
      type: [integer, 'null']
      description: Current year of study
patient:
  type: object
  properties:
    medications:
      type: array
      description: Medicines the user currently takes
      items: {type: string}
    doctor: {type: string, description: Name of the user's doctor}
    height_cm: {type: number, description: Height in centimetres}
    drinks_alcohol: {type: boolean, description: Whether the user drinks alcohol}
investor:
  type: object
  properties:
    bank: {type: string, description: The user's bank}
    risk:
      type: string
      description: How much risk the user accepts
      enum: [low, medium, high]
    monthly_saving:
      type: [number, 'null']
      description: Amount the user saves each month
    owns_home: {type: boolean, description: Whether the user owns their home}
musician:
  type: object
  properties:
    instruments:
      type: array
      description: Instruments the user plays
      items: {type: string}
    favorite_genre: {type: string, description: The user's favorite kind of music}
    years_playing: {type: integer, description: Years the user has been playing}
    reads_music: {type: boolean, description: Whether the user can read sheet music}
hotel_guest:
  type: object
  properties:
    booking_reference: {type: string, description: Booking reference}
    nights: {type: integer, description: Length of the stay in nights}
    room:
      type: object
      description: The room the guest wants
      properties:
        bed:
          type: string
          description: Type of bed
          enum: [single, twin, queen, king]
        balcony: {type: boolean, description: Wants a balcony}
    breakfast: {type: boolean, description: Whether the guest wants breakfast}
business_owner:
  type: object
  properties:
    company:
      type: object
      description: The user's business
      properties:
        name: {type: string, description: Name of the business}
        city: {type: string, description: City where it is based}
        employees: {type: integer, description: Number of employees}
    payment_methods:
      type: array
      description: Payment methods the business accepts
      items:
        type: string
        enum: [cash, card, bank_transfer]
gamer:
  type: object
  properties:
    nickname: {type: string, description: The user's name in games}
    platform:
      type: [string, 'null']
      description: What the user plays on
      enum: [pc, playstation, xbox, switch, mobile]
    games:
      type: array
      description: Games the user plays
      items: {type: string}
    hours_per_week: {type: number, description: Hours of play a week}
allotment_grower:
  type: object
  properties:
    crops:
      type: array
      description: Crops the user currently grows
      items: {type: string}
    plot_square_metres: {type: number, description: Size of the user's plot in square metres}
    soil:
      type: string
      description: Soil on the user's plot
      enum: [clay, sandy, loam, chalk]
    has_greenhouse: {type: boolean, description: Whether the user has a greenhouse}
    worst_pest: {type: string, description: The pest that troubles the user most}
energy_customer:
  type: object
  properties:
    supplier: {type: string, description: The user's current electricity supplier}
    heating:
      type: string
      description: How the user's home is heated
      enum: [gas, oil, heat_pump, wood, district]
    occupants:
      type: [integer, 'null']
      description: Number of people living in the user's home
    has_solar_panels: {type: boolean, description: Whether the user's home has solar panels}
    monthly_bill: {type: number, description: 'The user''s monthly energy bill, in their own currency'}
wedding_client:
  type: object
  properties:
    partner_name: {type: string, description: Name of the person the user is marrying}
    guest_count: {type: integer, description: Number of guests at the user's wedding}
    season:
      type: string
      description: Season of the user's wedding
      enum: [spring, summer, autumn, winter]
    venue:
      type: object
      description: Where the user's wedding takes place
      properties:
        name: {type: string, description: Name of the venue}
        town: {type: string, description: Town of the venue}
    wants_live_band: {type: boolean, description: Whether the user wants a live band}
salon_client:
  type: object
  properties:
    hair_type:
      type: string
      description: The user's natural hair type
      enum: [straight, wavy, curly, coily]
    stylist: {type: string, description: Name of the user's preferred stylist}
    sensitivities:
      type: array
      description: Ingredients the user reacts to
      items: {type: string}
    weeks_between_visits: {type: integer, description: Weeks between the user's appointments}
    wants_reminders: {type: boolean, description: Whether the user wants appointment reminders}
charity_volunteer:
  type: object
  properties:
    first_name: {type: string, description: The user's first name}
    languages:
      type: array
      description: Languages the user speaks
      items: {type: string}
    hours_a_week: {type: number, description: Hours a week the user can volunteer}
    can_drive: {type: boolean, description: Whether the user can drive}
    emergency_contact:
      type: object
      description: The user's emergency contact
      properties:
        name: {type: string, description: The contact's name}
        phone: {type: string, description: The contact's phone number}
photo_hobbyist:
  type: object
  properties:
    camera_brand: {type: string, description: Brand of the user's current camera}
    subjects:
      type: array
      description: What the user likes to photograph
      items: {type: string}
    skill:
      type: string
      description: The user's skill level, as they describe it
      enum: [beginner, intermediate, advanced]
    editing_software: {type: string, description: Software the user edits photos with}
    lens_budget: {type: integer, description: 'The user''s budget for a lens, in their own currency'}
