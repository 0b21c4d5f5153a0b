home_utilities:
  type: object
  properties:
    supplier: {type: string, description: The user's current electricity supplier}
    heating:
      type: string
      description: How the user's home is heated
      enum: [gas, oil, heat_pump, wood, district]
    has_solar_panels: {type: boolean, description: Whether the user's home has solar panels}
    monthly_bill: {type: number, description: What the user pays for electricity each month}
    occupants:
      type: [integer, 'null']
      description: How many people live in the user's home, the user included
photographer:
  type: object
  properties:
    camera:
      type: object
      description: The user's main camera
      properties:
        brand: {type: string, description: Maker of the camera}
        model: {type: string, description: Model of the camera}
    subjects:
      type: array
      description: What the user likes to photograph
      items: {type: string}
    editing_software: {type: string, description: The program the user edits photos in}
    shoots_raw: {type: boolean, description: Whether the user shoots in RAW}
    years_shooting: {type: integer, description: How many years the user has been taking photographs}
volunteer:
  type: object
  properties:
    first_name: {type: string, description: The user's first name}
    neighborhood: {type: string, description: The neighborhood the user lives in}
    spoken_languages:
      type: array
      description: Languages the user says they speak
      items: {type: string}
    hours_per_week: {type: integer, description: Hours a week the user can volunteer}
    has_driving_license: {type: boolean, description: Whether the user has a driving license}
    shift:
      type: string
      description: The time of day the user prefers to volunteer
      enum: [morning, afternoon, evening]
sleeper:
  type: object
  properties:
    hours_of_sleep: {type: number, description: Hours the user usually sleeps a night}
    position:
      type: string
      description: The position the user sleeps in
      enum: [side, back, stomach]
    snores: {type: boolean, description: Whether the user snores}
    coffees_per_day: {type: integer, description: Cups of coffee the user drinks a day}
    sleep_aids:
      type: array
      description: Things the user currently uses to help them sleep
      items: {type: string}
viewer:
  type: object
  properties:
    streaming_services:
      type: array
      description: Streaming services the user currently subscribes to
      items: {type: string}
    favorite_series: {type: string, description: The user's favorite series}
    favorite_director: {type: string, description: The user's favorite film director}
    foreign_audio:
      type: string
      description: How the user prefers to watch films in a foreign language
      enum: [subtitled, dubbed]
    screen_inches: {type: integer, description: Size of the user's television in inches}
event_attendee:
  type: object
  properties:
    badge_name: {type: string, description: The name to print on the user's badge}
    organization: {type: string, description: The organization the user works for}
    ticket:
      type: string
      description: The user's ticket type
      enum: [standard, student, speaker, vip]
    needs_parking: {type: boolean, description: Whether the user needs a parking space}
    emergency_contact:
      type: object
      description: Whom to call if the user has an emergency
      properties:
        name: {type: string, description: The contact's name}
        phone: {type: string, description: The contact's phone number}
home_barista:
  type: object
  properties:
    brew_method:
      type: string
      description: How the user usually brews coffee
      enum: [espresso, pour_over, french_press, moka_pot, cold_brew]
    roast:
      type: string
      description: The roast the user prefers
      enum: [light, medium, dark]
    favorite_origins:
      type: array
      description: Countries or regions whose coffee the user likes
      items: {type: string}
    owns_grinder: {type: boolean, description: Whether the user owns a coffee grinder}
    grams_per_month: {type: integer, description: Grams of coffee the user goes through in a month}
mover:
  type: object
  properties:
    origin_city: {type: string, description: The city the user is moving from}
    destination_city: {type: string, description: The city the user is moving to}
    bedrooms: {type: integer, description: Bedrooms in the home the user is leaving}
    bulky_items:
      type: array
      description: Large or heavy items the user needs moved
      items: {type: string}
    wants_packing: {type: boolean, description: Whether the user wants the movers to do the packing}
    budget: {type: integer, description: The most the user will pay for the move}
