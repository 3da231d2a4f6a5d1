# Body parts. A name in braces stands for that list, here or in another file of this folder.
parts:
  achilles: 'achilles(?: tendons?| heel)?'
  ankle: ankles?|peroneals?|tib(?:ialis)? post\w*|post\w* tib\w*
  arm: (?:fore)?arms?|biceps?|triceps?|humerus|ulna
  # "Back" is a body part only where the words around it say so.
  back: |
    (?:(?<=my )|(?<=lower )|(?<=upper )|(?<=sore )|(?<=bad )|(?<=stiff )|(?<=tight ))backs?(?! (?:of|to)\b)
    (?<=felt )back(?= go\b| pop| twinge)
    (?<!is )(?<!came )(?<!got )back(?= (?:pain|hurts|ache|aches|spasms?|injury))
    ^back(?= (?:is|feels|has|went|seized|locked|still|playing|killing|sore|tight|stiff))|^backs(?= \w+ing| gone)
    spine|lumbar|si joint|sacrum|tail ?bone|coccyx|lats?(?! pull)
  calf: calf|calfs|calves|soleus|gastroc
  elbow: elbows?
  finger: fingers?|thumbs?|pulleys?|knuckles?|pinky|pinkie
  foot: |
    (?:fore|mid)?foot|feet|arch|arches|instep|navicular|bunions?|sesamoids?|metatarsals?|plantar(?: fascia)?|pf
  glute: glutes?|piriformis|buttocks?|butt
  groin: groin|adductors?
  hamstring: hamstrings?|hammy|hammies|hammie|hams
  hand: hands?
  heel: heels?
  hip: hip flexors?|hips?|pelvis|psoas|tfl|labr(?:um|al)
  IT band: itbs?|it band|iliotibial band
  knee: knees?|kneecaps?|patella|patellar|meniscus|[amlp]cl
  leg: legs?
  muscle: muscles?|tendons?|ligaments?
  neck: neck
  quad: quads?|quadriceps|thighs?|femurs?
  rib: ribs?
  saddle area: saddle area|saddle ?(?:sores?|soreness|rash|boils?)|sit ?bones?|perineum
  shin: shins?|shinsplints|tibias?|fibulas?|tibialis|ant tib|tib ant
  shoulder: shoulders?|collar ?bones?|clavicles?|rotator cuff
  toe: toes?|toenails?
  wrist: wrists?|scaphoids?|tfcc
# German, French, Spanish, Italian, Portuguese and Dutch. Some are English words too, so they count
# only beside a word for pain in one of those languages.
foreign_parts:
  achilles: achilles\w*|achille|aquiles
  ankle: knochel|sprunggelenk|cheville|tobillo|caviglia|tornozelo|enkel
  back: rucken|(?:au|le|mon|de) dos|espalda|schiena|costas|rug
  calf: waden?|mollets?|gemelos?|pantorrillas?|polpacci?o?|panturrilhas?|gemeos?|kuit|kuiten
  foot: fuss|pieds?|pies?|piede|pe|voet
  heel: fersen?|talon|tallone|calcanhar|hiel
  hip: huften?|hanches?|cadera|anca|quadril|heup
  knee: knie|knien|genoux?|rodillas?|ginocchi[oa]|joelhos?
  leg: beine?|jambes?|piernas?|gamb[ae]|pernas?|been
  quad: oberschenkel|cuisses?|muslo|coscia|coxa|dij|bovenbeen
  shin: schienbein|tibias?|espinillas?|stinco|canelas?|scheen|scheenbeen
  shoulder: schulter|epaule|hombro|spalla|ombro|schouder
left: left|l|link(?:e[nmrs]?|s)|gauche|izquierd[ao]|sinistr[ao]|esquerd[ao]
right: right|r|recht(?:e[nmrs]?|s)|droite?|derech[ao]|destr[ao]|direit[ao]
# Muscles are "smashed" and "on fire" after any good session. These parts are not.
joint: |
  knees?|kneecap|ankles?|achilles|shins?|heels?|foot|toe|hip|itb|it band|(?:my|lower|bad) back|ribs?|neck
  shoulder|collar ?bone|elbow|wrist|thumb|finger|pulley
qualifier: |
  my|me|a|an|the|his|her|both|other|bloody|old|same|something in
  left|right|l|r|lower|upper|inner|outer|big|little|ring|middle|index|a[1-5]
which: (?:{qualifier} ){0,3}
not_the_trouble: fine|good|great|fresh|strong|ok|heavy|tired
