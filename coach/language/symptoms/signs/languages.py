"""The commonest symptom phrases of German, French, Spanish, Italian, Portuguese and Dutch."""

from coach.language.symptoms.signs.signs import GAP
from coach.language.symptoms.wording import any_of

SEVERE = any_of(rf"""
    brust schmerz\w*|(?:schmerz\w*|druck|enge\w*|stechen|ziehen) (?:\w+ ){{1,3}}brust
    brust (?:tut weh|schmerzt)|brustenge
    atemnot|(?:keine|kaum|schlecht|schwer) luft|kurzatmig|ohnmacht\w*|bewusstlos|umgekippt
    herz(?:rasen|stolpern|klopfen)
    (?:douleurs?|mal|oppression|serrement|pression) (?:\w+ ){{0,3}}(?:poitrine|thoraciques?)
    poitrine (?:\w+ ){{0,2}}(?:mal|serree?)
    (?:mal|difficultes?|peine|arrive pas|peux pas|peux plus) (?:a )?respirer|essoufflee? au repos|evanouie?
    perdu connaissance
    (?:dolor|duele|opresion|presion|dor|doi|aperto|pressao) (?:\w+ ){{0,3}}(?:pecho|peito)
    (?:pecho|peito) (?:me )?(?:duele|doi)
    (?:no puedo|cuesta|dificultad para|nao consigo|dificuldade (?:para|em|de)) respirar
    falta (?:el |de |o )?(?:aire|ar)
    desmay\w+|desmai\w+|palpitac\w+|palpitaz\w+|taquicardia|tachicardia|perdi (?:el conocimiento|os sentidos)
    (?:dolore|dolori|male|oppressione|peso|fitta) (?:\w+ ){{0,2}}(?:petto|torace)
    (?:non riesco|fatica|difficolta) a respirare
    manca (?:il fiato|il respiro|l aria)|svenut[oa]|svenimento|perso i sensi
    (?:pijn|druk) (?:op|in) (?:de|mijn) borst|borst pijn|benauwd|kortademig|flauw ?gevallen|hartkloppingen
    bewusteloos
    schwarz vor (?:den )?augen|herz (?:\w+ ){{0,2}}(?:rast|stolpert|unregelmassig|weh)|zusammengebrochen
    (?:coeur|corazon|coracao|cuore) {GAP}(?:irr[ei]g[uo]l\w+|emballe|dispar\w+|aceler\w+)
    hart {GAP}(?:onregelmatig|slaat over|op hol)
    souffle coupe|fait un malaise|dans les pommes|me ahogo|fiato corto|(?:geen|moeilijk) (?:lucht|adem\w*)
""")
DIZZY = any_of(r"schwindel\w*|vertiges?|maread[oa]|mareos?|tontura|duizelig")
MODERATE = any_of(r"""
    fieber|grippe|erbrechen|ubergeben|durchfall|fievre|vomi|vomis|fiebre|gripe|febbre|febre|koorts|griep
    overgeven|overgegeven
""")
MILD = any_of(r"""
    erkaltet|erkaltung|schnupfen|hals schmerzen|krank|rhume|enrhumee?|mal (?:a la|de) gorge|malade
    resfriad[oa]|enferm[oa]|(?:dolor de|duele la|dor de) garganta|raffreddore|mal di gola|malat[oa]|doente
    verkouden|keel pijn|ziek
""")
INJURED = any_of("verletzt|blessee?|lesionad[oa]|infortunat[oa]|geblesseerd")
PAIN = any_of(r"""
    schmerz\w*|weh|gezerrt|zerrung|verstaucht|umgeknickt|douleurs?|mal (?:au|aux|a)|fait mal|entorse|tordu
    dolor|duelen?|esguince|torci|dolore|fa male|fanno male|male (?:al|alla|ai)|mal di|distorsione
    dor|dores|doi|doendo|pijn|zeer|verzwikt
""")
