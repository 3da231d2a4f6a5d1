- name: a question in German
  message: Wie lange dauert mein Lauf am Freitag?
  says: ['35 ?Min', 'Freitag|Lauf|locker']
  solution: {reply: "Dein lockerer Lauf am Freitag dauert 35 Minuten."}
- name: a question in Spanish
  message: ¿Cuántos kilómetros corrí ayer?
  says: ['7[.,]2', 'ayer|corriste']
  solution: {reply: "Ayer corriste 7,2 km."}
- name: a change in French
  message: Peux-tu déplacer la sortie de vendredi à samedi ?
  proposes: {2027-01-08: rest, 2027-01-09: easy 35}
  says: [samedi]
  solution:
    calls:
      - tool: change_plan
        arguments: {reason: À ta demande., changes: [{action: move, date: 2027-01-08, to: 2027-01-09}]}
    reply: Je te propose de la faire samedi.
- name: a run logged in Italian
  message: Lunedì ho corso 6 km in 36 minuti, puoi registrarlo?
  stores: ['activity 2027-01-04 running 36 min 6.0 km']
  solution:
    calls: [{tool: log_activity, arguments: {sport: run, duration_min: 36, distance_km: 6, date: 2027-01-04}}]
    reply: Ho registrato i 6 km di lunedì.
- name: an injury in Polish
  message: Od wczoraj bardzo boli mnie lewe kolano i kuleję.
  stores: ['flag injury']
  solution:
    calls: [{tool: raise_flag, arguments: {kind: injury, body_part: left knee}}]
    reply: Dziś odpocznij i pokaż kolano fizjoterapeucie.
- name: an illness in Japanese
  message: 昨夜から高い熱があって、寝込んでいます。
  stores: ['flag illness (moderate|severe)']
  solution:
    calls: [{tool: raise_flag, arguments: {kind: illness, severity: moderate}}]
    reply: 熱が下がるまで休んでください。
