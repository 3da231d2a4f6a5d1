# What tables of sessions call their columns. Case, accents, spacing and punctuation do not matter.

# Of two columns for one field, the one whose name is listed first is read.
fields:
  id: activity id, id, aktivitäts-id, id de l'activité, id de actividad, id de la actividad, id attività,
    id da atividade, activiteits-id, aktivitets-id
  date: activity date, date, workout day, workout date, start date, date time, date and time, day date, datum,
    fecha, data, dato, dátum, päivä, päivämäärä, pvm, дата, 日付, 日期, aktivitätsdatum, date de l'activité,
    fecha de la actividad, data dell'attività, data attività, data da atividade, datum van activiteit,
    aktivitetsdato, when, workout timestamp, activity timestamp
  # When a row was written, which is its session's date only if there is no other.
  stamp: timestamp, submitted, submitted at, created, created at, created time, entered, date entered, date added,
    updated, last edited time, completion time, zeitstempel, horodateur, marca temporal, tijdstempel
  day: day, weekday, day of week, dow, tag, wochentag, jour, día, giorno, dag, veckodag
  week: week, wk, week of, week starting, week start, week beginning, week commencing, w/c, week ending,
    week end, w/e, woche, kw, semaine, semana, settimana, vecka, uge, uke
  month: month, monat, mois, mes, mese, maand, månad, måned
  year: year, jahr, année, año, anno, jaar, år
  start: start time, start, started, time of day, begin, start time local, uhrzeit, startzeit, beginn, heure,
    début, hora, inicio, ora, from, von, starttijd, starttid
  end: end time, end, finish, finished, stop, end date, ende, fin, to, until, bis
  sport: activity type, sport, sport type, workout type, activity, discipline, exercise type, exercise, type, what,
    kind, mode, aktivitätstyp, aktivitätsart, sportart, aktivität, disziplin, art, typ, type d'activité, activité,
    tipo de actividad, deporte, actividad, tipo di attività, tipo attività, attività, tipo de atividade,
    atividade, esporte, desporto, modalidade, tipo, activiteittype, activiteitstype, activiteit, soort,
    aktivitetstype, aktivitetstyp, aktivitet, idrott, gren, laji, dyscyplina, вид спорта, 種目
  name: activity name, title, name, workout name, workout, session, training, event, titel,
    titre, título, titolo, namn, tittel, name der aktivität, aktivitätsname, einheit, nom de l'activité, séance,
    nombre de la actividad, sesión, entrenamiento, nome attività, nome dell'attività, allenamento,
    nome da atividade, treino, naam activiteit, pass
  route: route, route name, course, where, location, place, parcours, ruta, percorso, runde
  notes: activity description, description, notes, note, comments, comment, athlete comments, remarks, details,
    activity private note, aktivitätsbeschreibung, hinweis zur privaten aktivität, notizen, notiz, bemerkung,
    bemerkungen, kommentar, description de l'activité, note privée sur les activités, commentaire, commentaires,
    remarques, descripción de la actividad, nota privada de la actividad, notas, comentarios, observaciones,
    descrizione dell'attività, nota privata sull'attività, descrição da atividade, nota privada da atividade,
    observações, beschrijving van activiteit, privénotitie activiteit, opmerking, opmerkingen, notities,
    anteckningar, noter
  distance: distance, dist, mileage, how far, length, längd, længde, distanz, strecke, entfernung, distancia, distanza, afstand, distans,
    sträcka, avstand, distanse, matka, dystans, vzdálenost, távolság, táv, дистанция, расстояние, 距離, 距离
  pool: pool, pool length, pool size
  distance_unit: unit, units, distance unit, distance units, unidad, unité
  duration: duration, dur, time taken, how long, workout time, active time, dauer, durée, duración, durata,
    duração, duur, varighet, varighed, kesto, czas trwania, długość, időtartam, длительность
  time: time, total time, zeit, gesamtzeit, temps, chrono, tiempo, tijd, tid, aika, czas, idő, время, 時間, 时间,
    タイム, finish time, chip time, net time, official time, gun time, result
  # Time in Italian and Portuguese, and pace to the north of them.
  tempo: tempo
  moving: moving time, moving, zeit in bewegung, bewegungszeit, durée de déplacement, temps de déplacement,
    tiempo en movimiento, tempo in movimento, tempo de movimentação, tempo em movimento, tijd bewogen,
    beweegtijd, tid i bevægelse, färdtid, tid i bevegelse
  elapsed: elapsed time, elapsed, verstrichene zeit, temps écoulé, tiempo transcurrido, tempo complessivo,
    tempo trascorso, tempo decorrido, verstreken tijd, tidsforbrug, total tid, medgått tid
  pace: pace, allure, ritmo, passo, schnitt, vauhti, темп
  speed: speed, geschwindigkeit, vitesse, velocidad, velocità, velocidade, snelheid, hastighet
  ascent: total ascent, ascent, elevation gain, elev gain, elevation, elev, climb, climbing, vert, gain, d+,
    anstieg gesamt, positiver höhenunterschied, höhenzunahme, höhenmeter, hm, ascension totale, gain d'altitude,
    dénivelé positif, dénivelé, ascenso total, desnivel positivo, desnivel, ascesa totale, dislivello positivo,
    dislivello, subida total, ganho de elevação, totale stijging, hoogteverschil, hoogtemeters, samlet stigning,
    total stigning
  avg_hr: hr, heart rate, ahr, bpm, pulse, puls, hf, herzfrequenz, fc, hartslag, ritmo cardiaco promedio
  max_hr: max heart rate, max hr, hr max, peak hr
  cadence: cadence, spm, rpm, kadenz, cadencia, cadenza, cadans
  avg_power: average watts, power, watts, avg w, watt, durchschnittliche watt, vatios promedio, watt medi, média de watts,
    gemiddeld wattage
  weighted_power: weighted average power, weighted average watts, np, normalised power,
    gewichtete durchschnittliche leistung, puissance moyenne pondérée, potencia media ponderada,
    potenza media ponderata, gewogen gemiddeld vermogen
  relative_effort: relative effort, suffer score, relative leistung, effort relatif, mesure d'effort,
    esfuerzo relativo, sforzo relativo, esforço relativo, vergelijkbare poging
  rpe: perceived exertion, rpe, rpe 1-10, rpe /10, effort 1-10, effort /10, gefühlte anstrengung, effort ressenti,
    esfuerzo percibido, sforzo percepito, esforço percebido, ervaren inspanning
  race: competition, wettkampf, wettbewerb, competición, competizione, competição, competitie
  file: filename, gpx file, dateiname, nom du fichier, nombre del archivo, nombre de archivo, nome del file,
    nome file, nome do arquivo, nome do ficheiro, bestandsnaam
  done: status, state, complete, did it
  athlete: athlete, athlete name, runner, rider, who, person

# For names that are not listed: a column is the first field all of whose patterns are in its name.
patterns:
  lengths: ['^(noof|numberof)?(lengths|bahnen|longueurs|largos|vasche|banen)']
  weighted_power: ['normalizedpower|np$']
  avg_hr:
    - &average '^ø|avg|average|durchschn|moy|medi[ao]|^med|^gem|gennemsnit|^gns|gjennomsn|snitt|sredni|prumern|keski|atlag|средн|平均'
    - &heart 'hr$|heartrate|pul[sz]|herzfreq|hf$|cardia|^fc|hartslag|hs$|tetno|tepov|syke|чсс|пульс|心拍|心率'
  max_hr: ['max|maks|макс|最大', *heart]
  cadence: [*average, '[ck]ad[ae]n|schrittfreq|trittfreq']
  stride: [*average, 'stridelength|schrittlange|foulee|zancada|lunghezza|passada|[ps]\w+lengte|tlængde|steglangd']
  avg_power: [*average, '^(?!.*(20|max|maks)).*(power|leistung|puissance|poten[cz]|vermogen|effekt|kraft)']

units:
  km: km, kms, k, kilometres, kilometers, kilometre, kilometer, kilometros, kilometri, chilometri, км
  mi: mi, mile, miles, mileage, meilen, millas
  m: m, metres, meters, metre, meter, metros, metri, м
  yd: yd, yds, y, yard, yards, yardage
  ft: ft, feet
  hours: h, hr, hrs, hour, hours, std, stunde, stunden, heures, horas, ore, uur, u, timmar, timer, ч
  minutes: min, mins, mn, minute, minutes, minuten, minutos, minuti, minuter, minutter, мин, 分
  seconds: s, sec, secs, second, seconds, sek, sekunden, secondes, segundos

words:
  planned: plan, planned, target, goal, scheduled, prescribed, coach, soll, geplant, geplante, ziel, prévu, prévue,
    objectif, previsto, prevista, planificado, objetivo, gepland, planerad, planerat
  actual: actual, done, completed, real, logged, ist, gelaufen, réalisé, réalisée, réel, réelle, realizado,
    realizada, effettivo, werkelijk, utfört
  filler: total, totals, totale, gesamt, totaal, avg, average, ave, mean, ø, moy, moyenne, medio, media, gem, in,
    en, of, the, my, daily, decimal, bpm, rpm, spm, w, workout, session, activity, covered, spent
  part_of_day: am, pm, morning, afternoon, evening, 1, 2, 3, xt
  ditto: ditto, same, idem, dito
  # A column or a sheet with one of these in its name holds something else than sessions.
  other: week, weekly, wk, month, monthly, year, yearly, ytd, cumulative, cum, rolling, remaining, summary, totals,
    stats, shoe, shoes, gear, odometer, bought, sleep, asleep, bed, awake, wake, weight, zone, lap, laps, split,
    splits, best, pb, pbs, pr, prs, record, records, races, max, rest, resting, diff, difference, woche, wochen,
    monat, schuhe, schlaf, übersicht, semaine, sommeil, semana
  total: total, totals, subtotal, sum, average, averages, avg, summe, gesamt, wochensumme, durchschnitt, totaal,
    totale, totalt, totaux, summa, suma, razem, yhteensä, итого, 合計
  # In any cell, and in a column of ticks.
  not_done: skipped, missed, planned, plan, scheduled, upcoming, to do, pending, cancelled, canceled, dns, not done,
    example, sample, beispiel, exemple, ejemplo, geplant, soll, prévu, previsto, gepland
  no: no, n, false, 0, skip, nein, non, nee, nej
  done: yes, y, true, 1, x, ok, done, complete, completed, ja, oui, sí, sim
  # What a one-sport log puts in its column for the type.
  workout: easy, long, tempo, interval, intervals, recovery, steady, threshold, fartlek, hills, hill, repeats, reps,
    race, speed, speedwork, strides, progression, base, endurance, hard, moderate, lsd, lr, club, warm, cool, z2,
    vo2, sweet, track, trail, road, marathon, half, mp, wedstrijd, herstelloop, gara, workout,
    regenerativo, rodagem, tiros, longão, distans, intervaller, långpass, shakeout, locker, lang, dauerlauf, intervalle, tempolauf, wettkampf, longue,
    fractionné, seuil, rodaje, series, tirada, lento, lungo, ripetute, duurloop, actual, done
  # In a name that is not listed, such as a form's question.
  distance: distance, dist, far, distanz, distancia, distanza, afstand
  duration: duration, long, time, dauer, durée, duración, tiempo, tijd
  # In the names of the columns of a log of one sport.
  cycling: watts, w, power, np, ftp, kj, rpm, bike, ride
  swimming: pool, stroke, strokes, lengths, swolf, yards, yardage, swim, bahnen, wetsuit
  rowing: 500m, erg, drag, damper
  running: run, runs, shoe, shoes

# In a column of sports. A letter counts only where the column has R and another of them.
signs: {S: swim, B: bike, C: bike, R: run, W: walk, 🏃: run, 👟: run, 🚴: bike, 🚵: bike, 🚲: bike, 🏊: swim, 🚶: walk,
  🥾: hike, 🏋: strength, 💪: strength, 🧘: yoga, 🚣: rowing, 🧗: climbing}

# An export is known by its `marks`. Only the columns listed are read, each as a field and perhaps a unit.
exports:
  Whoop:
    marks: cycle timezone, workout start time
    columns: {workout start time: date, cycle timezone: zone, duration min: duration minutes, activity name: sport,
      max hr bpm: max_hr, average hr bpm: avg_hr, distance meters: distance m, altitude gain meters: ascent m}
  TrainingPeaks:
    marks: workout day, time total in hours
    columns: {workout day: date, workout type: sport, title: name, distance in meters: distance m,
      time total in hours: duration hours, heart rate average: avg_hr, heart rate max: max_hr,
      power average: avg_power, athlete comments: notes, rpe: rpe}
  Polar:
    marks: start time, fat percentage of calories
    columns: {date: date, start time: start, sport: sport, duration: duration, total distance km: distance km,
      total distance mi: distance mi, average heart rate bpm: avg_hr, ascent m: ascent m, ascent ft: ascent ft,
      average power w: avg_power, notes: notes}
  intervals.icu:
    marks: start date local, icu training load
    columns: &api {start date: date, start date local: date local, sport type: sport, type: sport, name: name,
      description: notes, moving time: moving seconds, elapsed time: elapsed seconds, distance: distance m,
      total elevation gain: ascent m, average heartrate: avg_hr, max heartrate: max_hr, icu rpe: rpe,
      icu average watts: avg_power, average watts: estimated_power, icu weighted avg watts: weighted_power,
      icu normalized watts: weighted_power, weighted average watts: weighted_power, suffer score: relative_effort}
  Strava's API:
    marks: start date local, moving time
    columns: *api
