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
