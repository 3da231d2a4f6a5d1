# What Strava, Garmin and athletes call each sport, in the languages that exports come in.
# A key is the sport, then its surface or `indoor` or `ebike`. Case, accents and spacing do not matter.

names:
  running: run, runs, running, ran, jog, jogs, jogged, jogging, parkrun, ultra run, obstacle run, lauf,
    laufen, joggen, morgenlauf, abendlauf, course à pied, footing, carrera, correr, corsa, corrida,
    hardlopen, hardloopsessie, hardloop, løb, løbetur, løping, løpetur, löpning, löppass, juoksu, bieg,
    bieganie, běh, futás, бег, забег, ランニング, ラン, 跑步, 달리기
  running road: street running, road run, road running, straßenlauf, course sur route, carrera en calle,
    corsa su strada, corrida de rua, hardlopen op straat, gadeløb, gatulöpning
  running track: track run, track running, track session, indoor track, bahnlauf, laufen auf der bahn,
    course sur piste, course à pied sur piste, carrera en pista, corsa su pista, corrida em pista, corrida
    na pista, baanlopen, hardlopen op de baan, baneløb, banlöpning
  running trail: trail run, trail running, fell run, fell running, traillauf, geländelauf, carrera de
    montaña, carrera por montaña, corsa su sterrato, corrida em trilha, corrida de trilha, corrida em
    trilhos, trailrunsessie, trailloop, løb terræn, terrænløb, trailløb, terränglöpning, traillöpning,
    terrengløping
  running treadmill: treadmill, dreadmill, treadmill run, treadmill running, virtual run, virtual running,
    indoor run, indoor running, laufband, laufbandtraining, virtueller lauf, tapis roulant, tapis de course,
    course sur tapis, course à pied sur tapis roulant, course virtuelle, course à pied virtuelle, carrera en
    cinta, cinta de correr, entrenamiento en cinta, carrera virtual, corsa virtuale, corsa su tapis roulant,
    corsa indoor, esteira, passadeira, corrida em esteira, corrida na esteira, corrida virtual, loopband,
    hardlopen op loopband, virtuele hardloopsessie, virtueel hardlopen, løbebånd, løb på løbebånd,
    løbebåndsløb, löpband, inomhuslöpning, tredemølle
  cycling: ride, rides, rode, riding, bike, biked, biking, bicycle, cycle, cycled, cycling, cyclist, bike
    ride, mtb, gravel ride, gravel cycling, gravel unpaved cycling, road biking, road cycling, mountain bike
    ride, mountain biking, downhill biking, cyclocross, track cycling, recumbent cycling, bmx, velomobile,
    bike commute, radfahrt, radfahren, radtour, rennrad, rennradfahren, mountainbiken, mountainbikefahrt,
    schotterfahrt, gravel fahrt, gravel offroad radfahren, vélo, sortie à vélo, sortie vélo, cyclisme, vtt,
    sortie en vtt, bicicleta, bici, ciclismo, vuelta ciclista, giro in bici, pedalata, pedalada, btt,
    fietsrit, fietsen, wielrennen, wegwielrennen, kerékpározás, cyklistika, mountainbikerit, gravelrit, cykling, cykeltur, landevejscykling,
    landsvägscykling, mountainbikecykling, gruscykling, sykling, sykkeltur, pyöräily, kolarstwo, jazda na
    rowerze, велосипед, велоспорт, заезд, サイクリング, ライド, 骑行
  cycling indoor: virtual ride, virtual cycling, indoor cycling, indoor ride, indoor bike, turbo, trainer
    ride, spin class, spinning, zwift, zwifted, wattbike, rodillo, rulli, rollentraining, virtuelle radfahrt, virtuelles radfahren, indoor radfahren,
    vélo virtuel, sortie à vélo virtuelle, sortie virtuelle, cyclisme virtuel, vélo d'intérieur, cyclisme en
    salle, home trainer, bicicleta virtual, ciclismo virtual, ciclismo en sala, ciclismo indoor, ciclismo
    virtuale, giro virtuale, pedalata virtuale, pedalada virtual, ciclismo em ambiente fechado, virtuele
    fietsrit, virtueel fietsen, binnen fietsen, indoor fietsen, indendørs cykling, virtuel cykling,
    inomhuscykling, virtuell cykling, innendørssykling
  cycling ebike: e bike, e biking, e bike ride, e mountain bike ride, e bike fitness, e bike mountain, emtb,
    e bike fahrt, e bike radfahrt, e mountainbikefahrt, vélo électrique, sortie à vélo électrique, sortie en
    vélo électrique, vtt électrique, bicicleta eléctrica, bicicleta elétrica, bici elettrica, pedalada de
    bicicleta elétrica, e bikerit, elektrische fietsrit, elcykel, elcykling
  swimming: swim, swims, swam, swimming, lap swimming, pool swim, pool swimming, open water, ows, schwimmen,
    schwimmbadschwimmen, freiwasserschwimmen, natation, nage, natación, nuoto, nuotata, natação, zwemmen,
    zwemsessie, úszás, plavání, zwembadzwemmen, openwaterzwemmen, svøm, svømning, svømming, simning, simbassäng,
    bassängsimning, uinti, pływanie, плавание, заплыв, nat piscine, nat eau libre, natation en eau libre,
    aguas abiertas, acque libere, águas abertas, bassinsvømning, bassengsvømming, スイム, 水泳, 游泳
  walking: walk, walks, walked, walking, stroll, spaziergang, gehen, marche, marche à pied, caminata,
    caminar, camminata, caminhada, wandeling, wandelen, gåtur, promenad, kävely, gyaloglás, séta, chůze, spacer, ходьба
  walking indoor: treadmill walk, treadmill walking, indoor walking, indoor walk
  hiking: hike, hikes, hiked, hiking, trek, trekking, mountaineering, rucking, hillwalking, wandern,
    wanderung, bergsteigen, randonnée, senderismo, excursión, escursione, escursionismo, trilha, hiken,
    trektocht, vandring, vandretur, fottur
  climbing: climb, climbed, climbing, climber, rock climb, rock climbing, boulder, bouldered, bouldering,
    indoor climbing, klettern, felsklettern, bouldern, escalade, escalada, arrampicata, klimmen,
    rotsklimmen, boulderen, klatring, klättring, sport climbing, hangboard, fingerboard, moonboard,
    kilterboard
  strength: strength, gym, core workout, core work, bodypump, renfo, renforcement, gimnasio,
    weights, weight training, weightlifting, lift, lifts, lifted, lifting,
    powerlifting, kettlebell, kettlebells, calisthenics, leg day, krafttraining, gewichtstraining,
    musculation, entraînement aux poids, pesas, fuerza, allenamento con i pesi, pesi, palestra, forza,
    musculação, treinamento com peso, treino com pesos, força, krachttraining, styrketræning, styrketräning,
    styrketrening
  crossfit: crossfit, wod, metcon
  yoga: yoga, ioga, joga, йога
  rowing: rowing, rowed, rudern, aviron, remo, canottaggio, roeien, roning, rodd, roing
  rowing indoor: indoor rowing, virtual row, virtual rowing, rowing machine, rower, indoor rudern, rameur,
    aviron en salle, remo indoor, remo en sala, binnen roeien, indendørs roning, inomhusrodd
  skiing: ski, skied, skiing, alpine ski, resort skiing snowboarding, skifahren, esquí, sci, skiën,
    alpineskiën, skiløb, skidåkning, utförsåkning
  cross_country_skiing: cross country ski, cross country skiing, xc ski, xc skiing, nordic ski, nordic
    skiing, skate skiing, roller ski, langlauf, langlaufen, skilanglauf, langrend, langrenn, längdskidåkning
  ski_touring: ski tour, ski touring, backcountry ski, backcountry skiing, skimo, skitour
  snowboarding: snowboard, snowboarding, snowboarden
  snowshoeing: snowshoe, snowshoeing, schneeschuhwandern, raquettes
  skating: skating, ice skate, inline skate, eislaufen, inlineskaten, schaatsen, patinage, patinaje
  skateboarding: skateboard, skateboarding
  elliptical: elliptical, cross trainer, elliptique, vélo elliptique, elíptica, ellittica, elíptico
  stair_climbing: stair stepper, stair climbing, floor climbing, stairmaster, stepper
  hiit: hiit, circuits, circuit training, bootcamp, zirkeltraining, high intensity interval training
  cardio: cardio, indoor cardio, konditionspass, konditionstræning, cardiotraining
  pilates: pilates
  mobility: mobility, stretching
  physical_therapy: physical therapy
  breathwork: breathwork, atemübung
  meditation: meditation
  kayaking: kayak, kayaked, kayaking, kajak, kajakfahren, kajakken
  canoeing: canoe, canoeing, kanufahren, kanoën
  paddleboarding: stand up paddling, stand up paddleboarding, paddleboarding
  surfing: surf, surfed, surfing, surfen
  kitesurfing: kitesurf, kitesurfing, kiteboarding
  windsurfing: windsurf, windsurfing
  sailing: sail, sailed, sailing, segeln, zeilen
  soccer: soccer, football, fußball, fútbol, calcio, futebol, voetbal, fodbold, fotboll
  american_football: american football
  tennis: tennis, tenis
  table_tennis: table tennis, ping pong, tischtennis
  golf: golf, golfing
  disc_golf: disc golf
  dance: dance, danced, dancing
  boxing: boxing, kickboxing
  martial_arts: martial arts, mixed martial arts, judo, karate, bjj, jiu jitsu
  handcycling: handcycle, hand cycling, indoor hand cycling, handbike
  wheelchair: wheelchair, wheelchair push run, wheelchair push walk
  horse_riding: horse riding, horseback riding
  motorcycling: motorcycling, motorbike, motorcycle ride, motorbike ride
  aqua_jogging: aqua jogging, pool running
  multisport: multisport
  badminton: badminton
  basketball: basketball
  cricket: cricket
  padel: padel
  pickleball: pickleball
  racquetball: racquetball
  squash: squash
  volleyball: volleyball
  rugby: rugby
  hockey: hockey
  handball: handball
  netball: netball
  baseball: baseball

# These mean a sport as a source's whole activity type, and something else inside a sentence.
types_only:
  running: course, loop, cap
  running trail: trail
  running track: track
  running treadmill: cinta
  cycling: gravel, commuting, giro, rit, spin, rad, fiets, cykel
  swimming: zwembad, pool, piscine, piscina
  walking: gang, lopen, paseo
  rowing: row, erg
  strength: core, s&c, kraft, stabi, ppg
  mobility: stretch
  physical_therapy: physio
  workout: workout, training, entraînement, entrenamiento, allenamento, treino, træning, träning,
    trainingssessie, fitness equipment, cross train, cross training, xt, x train
  other: other, generic, uncategorized, unknown, sonstige, sonstiges, andere, autre, otro, otros, altro,
    outro, outros, overig, overige, andet, annan, annet, övrigt
