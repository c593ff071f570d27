# A family's home in the afternoon. `values` are what each device starts every case with.
# Levels are percentages. An event's `day` counts from today.
areas:
  Living room: Гостиная
  Kitchen: Кухня
  Bedroom: Спальня
  Kids' room: Детская
  Bathroom: Ванная
  Office: Кабинет
  Hall: Прихожая
  Garage: Гараж
  Porch: Крыльцо
  Garden: Сад

devices:
  light.living_room_light: {name: Living room light, area: Living room, values: {state: "on", brightness: 60}}
  light.floor_lamp: {name: Floor lamp, area: Living room, alias: Торшер, values: {state: "off", brightness: 60, hue: 40}}
  light.kitchen_light: {name: Kitchen light, area: Kitchen, values: {state: "on", brightness: 60}}
  light.bedroom_light: {name: Bedroom light, area: Bedroom, values: {state: "off", brightness: 60}}
  light.bedside_lamp: {name: Bedside lamp, area: Bedroom, values: {state: "off", brightness: 60}}
  light.night_light: {name: Night light, area: Kids' room, alias: Ночник, values: {state: "off", brightness: 60, hue: 40}}
  light.bathroom_light: {name: Bathroom light, area: Bathroom, values: {state: "off"}}
  light.desk_lamp: {name: Desk lamp, area: Office, values: {state: "on", brightness: 60}}
  light.hall_light: {name: Hall light, area: Hall, values: {state: "on"}}
  light.porch_light: {name: Porch light, area: Porch, values: {state: "off"}}
  switch.coffee_maker: {name: Coffee maker, area: Kitchen, alias: Кофеварка, class: outlet, values: {state: "off"}}
  switch.electric_blanket: {name: Electric blanket, area: Bedroom, class: outlet, values: {state: "off"}}
  switch.space_heater: {name: Space heater, area: Office, alias: Обогреватель, class: outlet, values: {state: "on"}}
  fan.bedroom_fan: {name: Bedroom fan, area: Bedroom, values: {state: "off", speed: 50}}
  fan.bathroom_fan: {name: Bathroom fan, area: Bathroom, values: {state: "off"}}
  cover.living_room_blinds: {name: Living room blinds, area: Living room, class: blind, values: {position: 100}}
  cover.bedroom_curtains: {name: Bedroom curtains, area: Bedroom, class: curtain, values: {position: 100}}
  cover.garage_door: {name: Garage door, area: Garage, alias: Ворота, class: garage, values: {position: 0}}
  lock.front_door: {name: Front door, area: Hall, alias: Входная дверь, values: {state: locked}}
  lock.back_door: {name: Back door, area: Kitchen, alias: Задняя дверь, values: {state: unlocked}}
  valve.sprinkler: {name: Sprinkler, area: Garden, alias: Полив, class: water, values: {position: 0}}
  climate.thermostat: {name: Thermostat, area: Hall, alias: Отопление, values: {state: heat, temperature: 20, measured: 19.5}}
  media_player.tv: {name: TV, area: Living room, alias: Телевизор, class: tv, values: {state: "off", volume: 40, muted: false, track: 5}}
  media_player.living_room_speaker: {name: Living room speaker, area: Living room, class: speaker, values: {state: idle, volume: 40, muted: false, track: 5}}
  media_player.kitchen_speaker: {name: Kitchen speaker, area: Kitchen, class: speaker, values: {state: playing, volume: 40, muted: false, track: 5}}
  vacuum.robot_vacuum: {name: Robot vacuum, area: Living room, alias: Пылесос, values: {state: docked}}
  scene.movie_night: {name: Movie night, area: Living room, values: {state: "off"}}
  # Only the script of the same name is exposed.
  switch.cat_feeder: {name: Feed the cat, area: Kitchen, hidden: true, values: {state: "off"}}
  sensor.kids_room_temperature: {name: Kids' room temperature, area: Kids' room, class: temperature, unit: °C, values: {state: 18.5}}
  sensor.bathroom_humidity: {name: Bathroom humidity, area: Bathroom, class: humidity, unit: "%", values: {state: 71}}
  sensor.car_battery: {name: Car battery, area: Garage, class: battery, unit: "%", values: {state: 64}}
  binary_sensor.bedroom_window: {name: Bedroom window, area: Bedroom, class: window, values: {state: "on"}}
  todo.shopping_list: {name: Shopping list, alias: Список покупок, values: {items: [eggs, bananas, olive oil, dishwasher tablets], done: []}}
  todo.to_do_list: {name: To-do list, values: {items: [fix the gate, renew the passports, call the plumber], done: []}}
  weather.home: {name: Weather, values: {state: cloudy, temperature: 7, later: rainy}}
  calendar.family:
    name: Family calendar
    values:
      events:
        - {summary: Dinner with Priya and Tom, day: 0, at: "19:30", minutes: 150}
        - {summary: Leo's swimming lesson, day: 1, at: "16:00", minutes: 45, location: Riverside pool}
        - {summary: Dentist for Sam, day: 2, at: "09:15", minutes: 30}
        - {summary: Boiler service, day: 3, at: "11:00", minutes: 60}
        - {summary: Grandma arrives at the station, day: 4, at: "14:40", minutes: 20}

scripts:
  feed_the_cat: {alias: Feed the cat, sequence: [{action: switch.turn_on, target: {entity_id: switch.cat_feeder}}]}

# Beside the two adults, who have logins and phones.
children: [Leo]

# Told for everyone, by the adult who does not speak the cases.
memories:
  - The spare key is under the blue flowerpot
  - The wifi password is marmalade42
  - Leo is allergic to peanuts
  - The babysitter is called Hannah
  - The bins are collected on Tuesday
  - The stopcock is behind the washing machine
  - Sam's favourite flowers are tulips
