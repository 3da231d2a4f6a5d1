shorthand: {
  abit: a bit, acheing: aching, achey: achy, ackilles: achilles, aint: isnt, ancle: ankle, b4: before,
  bc: because, bleading: bleeding, bleedin: bleeding, blurey: blurry, blury: blurry, breathin: breathing,
  breathings: breathing is, brethe: breathe, brethin: breathing, cannae: cant, cannot: cant, canny: cant,
  cheast: chest, chests: chest is, closeing: closing, closin: closing, cnt: cant, coff: cough, colur: colour,
  confussed: confused, confuzd: confused, confuzed: confused, cos: because, coughin: coughing,
  couldnae: couldnt, coz: because, cuz: because, diarea: diarrhea, didnae: didnt, dizy: dizzy, dizzey: dizzy,
  dizzie: dizzy, droopin: drooping, dubble: double, everythin: everything, evrything: everything,
  evrythng: everything, feaver: fever, feelin: feeling, fient: faint, flue: flu, foots: foot is,
  groins: groin is, hart: heart, hav: have, headace: headache, headach: headache, headake: headache,
  heartrate: heart rate, hearts: heart is, hed: head, hedache: headache, hedake: headache, hert: hurt,
  hevy: heavy, hurtin: hurting, hurtz: hurts, isnae: isnt, killin: killing, moveing: moving, movin: moving,
  nae: "no", nah: "no", necks: neck is, nee: knee, numm: numb, paining: hurting, pains: pain,
  palps: palpitations, passd: passed, passin: passing, payn: pain, peein: peeing,
  pees: pee is, rite: right, rigth: right, stoped: stopped, funy: funny, wees: wee is, poundin: pounding,
  preg: pregnant, preggers: pregnant, preggo: pregnant, pregnet: pregnant, prego: pregnant, pregs: pregnant,
  pukin: puking, raceing: racing, racin: racing, rember: remember, remeber: remember, remembr: remember,
  rly: really, rona: covid, seazure: seizure, seezure: seizure, seisure: seizure, sezure: seizure,
  shakeing: shaking, shakin: shaking, siezur: seizure, sik: sick, slurrin: slurring, smth: something,
  soar: sore, somthing: something, speach: speech, spining: spinning, spinnin: spinning, sqeezing: squeezing,
  squeezin: squeezing, stomac: stomach, stomache: stomach, suddenley: suddenly, sudenly: suddenly,
  sumthing: something, swalow: swallow, sweatin: sweating, swellin: swelling, sweting: sweating,
  swettin: sweating, swetting: sweating, swolled: swollen, swolln: swollen, swollow: swallow, talkin: talking,
  temps: temp is, tho: though, throats: throat is, throte: throat, throut: throat, throwin: throwing,
  thru: through, ticker: heart, tickers: heart is, tingeling: tingling, tinglin: tingling, tite: tight,
  toung: tongue, tounge: tongue, troat: throat, urin: urine, v: very, vison: vision, vomitin: vomiting,
  vommiting: vomiting, weezing: wheezing, weezy: wheezy, wen: when, werds: words, werst: worst,
  wheezin: wheezing, wi: with, wks: weeks, wrods: words, wurst: worst, yday: yesterday, yrs: years,
}
# Mended for one slip of the thumb.
key_words: [
  allergic, ankle, blacked, bleeding, blurry, breath, breathe, breathing, breathless, chest, collapsed, confused,
  cough, coughing, covid, dizzy, drooping, faint, fainted, fainting, fever, fluttering, groin, headache, heart,
  heartbeat, helmet, hurting, hurts, injured, injury, irregular, knee, pain, painful, pregnant, pressure, rhabdo,
  seizure, shoulder, slurred, slurring, sprain, sprained, strain, strained, sweating, swollen, throat, tight,
  tongue, twisted, urine, vision,
]
# Too close to other words for that, so mended for swapped or doubled letters alone.
crowded_words: [blood, brown, calf, hurt, mouth, numb, passed, pulled, sick, stroke, swelling]
# Few can spell these, so anything alike will do.
long_words: [
  disoriented, paralysed,
  achilles, anaphylaxis, arrhythmia, bronchitis, concussion, consciousness, contractions, diarrhea, diarrhoea,
  dizziness, fasciitis, hamstring, hamstrings, heatstroke, hyponatremia, influenza, nauseous, palpitation,
  palpitations, pneumonia, temperature, tendinitis, tendonitis, tightness, unconscious, vomited, vomiting,
]
# One slip from a key word, but meant as typed.
real_words: [
  concussions, headachy, palpitazioni,
  backed, beath, blending, breathy, breeding, cheat, collapses, conclusion, confession, confuses, confusion,
  conscious, contraptions, contractors, contracts, constructions, contradictions, dropping, feint, fiver, grin,
  hamstrung, hastings, heat, huts, influence, injures, knew, knie, lightness, pan, pin, seating, spain,
  stain, stained, swearing, swatting, temperate, tightens,
]
