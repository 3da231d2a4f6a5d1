shorthand: {
  abit: a bit, ackilles: achilles, acheing: aching, achey: achy, aint: isnt, ancle: ankle, b4: before,
  bc: because, breathin: breathing, breathings: breathing is, brethe: breathe, cannae: cant, cannot: cant,
  canny: cant, cheast: chest, chests: chest is, cnt: cant, coff: cough, cos: because, coughin: coughing,
  couldnae: couldnt, coz: because, cuz: because, diarea: diarrhea, didnae: didnt, feaver: fever, flue: flu,
  foots: foot is, groins: groin is, hav: have, heartrate: heart rate, hearts: heart is, hed: head, hart: heart, headake: headache,
  confuzed: confused, dubble: double, brethin: breathing, sezure: seizure, fone: phone, wks: weeks, hert: hurt,
  hurtin: hurting, hurtz: hurts, isnae: isnt, killin: killing, nae: "no", nah: "no", necks: neck is,
  nee: knee, pains: pain, paining: hurting, palps: palpitations, passd: passed, payn: pain, preg: pregnant,
  preggers: pregnant, preggo: pregnant, rly: really, rona: covid, soar: sore, speach: speech, temps: temp is,
  tho: though, throats: throat is, thru: through, ticker: heart, tickers: heart is, tite: tight, toung: tongue,
  tounge: tongue, v: very, wi: with, yday: yesterday, yrs: years,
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
  backed, beath, blending, breathy, breeding, cheat, collapses, conclusion, confession, confuses, confusion,
  conscious, contraptions, contractors, contracts, constructions, contradictions, dropping, feint, fiver, grin,
  hamstrung, hastings, heat, huts, influence, injures, knew, knie, lightness, pan, pin, seating, spain,
  stain, stained, swearing, swatting, temperate, tightens,
]
