weather:
  rules:
    weather: "[the] (weather|forecast|weather forecast)"
  sentences:
    /weather: |
      [<show>|hows|how is] <weather> [like|looking]
      (when|what time) (is it|is|will it be) (coolest|[the] (best|coolest) (time|hour) to <train>)
      <whats> the (best|coolest) (time|hour) to <train>
    /weather {day}: |
      [<show>|hows|how is] <weather> [like|looking] <on> {day}
      (how (hot|cold) (is it|will it be)|(is it|will it be) (going to be hot|hot|cold|icy)) <on> {day}
      <whats> the (best|coolest) (time|hour) to <train> <on> {day}
    /settings place off: |
      (turn off|switch off|stop|disable) [the] weather
      (turn|switch) [the] weather off
      (remove|delete|forget) my (place|location)
    /settings place: |
      (turn on|switch on|enable) [the] weather
      (turn|switch) [the] weather on
  buttons:
    The weather {day}: /weather {day}
    The weather: /weather
  examples: |
    what's the weather like | is it going to rain | forecast for sunday | will it be hot tomorrow
    how cold will it be on saturday | when is it coolest | best time to run today | any storms coming
    is the air ok to run in | what's the air quality | will it be icy in the morning | how warm is it out
    should i run early to beat the heat | weather for my long run | is it safe to run in this weather

weather_told:
  unless: [supposition, many_sessions]
  sentences:
    # The slot has a value only when the whole message is about the weather.
    /weather {told_weather}: |
      {words}
  reply: Tell me the temperature, such as "it's 32C", and I will adjust your targets.
  buttons:
    The weather: /weather
  also: [cannot]
  examples: |
    it's really hot today | boiling out there | so humid this morning | heatwave this week | it's scorching
    should i slow down in the heat | how do i adjust my pace for the heat | it's baking outside
    muggy and sticky out | what pace in this heat | it's bitterly cold | smoke from the wildfires is bad
    hot one today | sweltering here | does the heat change my targets | it was so hot on that run
    freezing out there | so cold this morning

weather_figure:
  buttons:
    It is {temperature} outside: /weather {temperature}
  also: [cannot]
  examples: |
    it's 39C | 38.5C | 40 degrees | it's 101F | can i run in 35C | is 30 degrees too hot for intervals
    it's 33 degrees today, can i move my run | 34c and i have a long run | what pace in 29 degrees
    race day will be 27C | 95F this afternoon, what do i do | is -20C too cold to run | 31°C in lisbon
    they say 36 degrees on sunday | ok to ride at 100F? | it's 28c and my tempo is tonight

weather_place:
  needs: live|locat|town|city|based|weather|forecast
  buttons:
    Set my place for weather: /settings place
  examples: |
    i live in lisbon | set my location | use the weather in berlin | change my town | i'm based in chicago
    can you check the forecast where i live | add weather to my cards | my city is madrid
