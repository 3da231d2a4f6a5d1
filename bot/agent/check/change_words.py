"""The words in which a change is claimed. English in full; the plainest forms in six more languages."""

import re

from bot.agent.check.patterns import either, words

# These tell of a change even with no doer: "it is moved". The others may describe: "it is scheduled".
PLAINLY_CHANGED = either(r"""
    moved|swapped|switched|rescheduled|updated|changed|shortened|replaced|removed|cancell?ed|deleted
    cleared|lifted|logged|saved|applied|flagged|locked in
""")
CHANGED = either(rf"""
    {PLAINLY_CHANGED}
    shifted|pushed|bumped|postponed|delayed|brought forward|flipped|rearranged|reshuffled|reorgani[sz]ed
    adjusted|modified|amended|edited|revised|tweaked|corrected|fixed|converted|turned|reset
    recalculated|reworked|rebuilt|rewritten|rewrote|restructured|redone
    cut|trimmed|reduced|lowered|eased|diall?ed|scaled|downgraded|lightened|softened|halved|capped
    raised|increased|extended|lengthened|added|scheduled|booked|slotted|pencill?ed
    dropped|skipped|scrapped|erased|freed|paused|blocked
    recorded|stored|noted|marked|entered|synced|accepted|approved|locked
""")
MEANWHILE = r"(?:(?:just|now|already|also|successfully|all|officially|therefore|(?:gone|went) ahead and) )*"
I_HAVE = rf"(?:i|we)(?:'ve| have)? {MEANWHILE}"
ARRANGED = either(r"""
    set|put|taken|took|sent (?:\S+ ){1,4}to your|(?:given|gave) you (?:\w+ ){1,2}off
    made (?:a note|the (?:change|swap|switch))
    made \w+(?:'s \w+)? (?:a rest|an easy|easier|shorter|easy)
""")
IN_GERMAN = either(r"""
    verschoben|verlegt|geandert|getauscht|gekurzt|gestrichen|eingetragen|gespeichert|aktualisiert|angepasst
""")
# There is no end to the verbs for a change, so it is the harmless ones that are listed.
ONLY_READ = either(r"""
    check|look|review|compar|analy[sz]|pull(?=ed (?:up|th|your (?:data|num)))|us|bas|notic|spott
    count|estimat|assum|search|mention|list|summari[sz]|describ|explain|attach|shar|suggest|propos|recommend
    lov|lik|enjoy|miss|receiv|want|ask|answer|appreciat|follow|interpret|examin|fetch|retriev|scann|calculat
    consider|includ|highlight|tri|talk|discuss|cover|hop|expect|wonder|guess|round|reali[sz]|learn
    fail|wish|stat|offer|outlin|quot|confus|mix(?=ed (?:up )?th)|work(?=ed (?:\w+ )?out)|plann(?=ed for)
""")
PAST_VERB = either(rf"""
    (?!{ONLY_READ}ed)[a-z]+(?<!e)ed
    made|gave|given|took|taken|brought|split|swung|wrote|written|built|threw|thrown|broke|broken|spread|stuck
    slid|swept|struck|redid|undid|undone|got (?:it|that|this) down
""")
NO_CHANGE_FOLLOWS = either(r"""
    (?:that )?you(?:'re|'ve| were| ran| said)|you the wrong
    an? (?:\w+ )?(?:look|mistake|error|typo|guess)
""")
I_DID = words(rf"""
    {I_HAVE}(?:{CHANGED}|{ARRANGED}|{PAST_VERB})(?! {NO_CHANGE_FOLLOWS})
    consider it \w+
    (?:ich habe|habe ich) .{{0,60}}{IN_GERMAN}
    j'ai (?:bien )?(?:deplace|modifie|change|echange|raccourci|supprime|annule|ajoute|enregistre|mis a jour)
    he (?:movido|cambiado|acortado|eliminado|cancelado|anadido|registrado|actualizado|guardado)|movi|cambie
    ho (?:spostato|cambiato|modificato|accorciato|cancellato|aggiunto|registrato|aggiornato)
    mudei|alterei|troquei|registrei|atualizei
    ik heb .{{0,60}}(?:verplaatst|gewijzigd|aangepast|ingekort|geschrapt|opgeslagen)
""")
TO_CHANGE = either(r"""
    move|swap|switch|shift|reschedule|change|update|shorten|cut|replace|remove|cancel|add
    log|record|save|flag|remember|make a note
""")
CHANGING = either(r"""
    moving|swapping|switching|shifting|changing|updating|shortening|cutting|replacing|removing|cancell?ing
    adding|logging
""")
I_WILL = words(rf"""
    (?:i'll|i will|i'm going to|let me) (?:go ahead and |just |now )?{TO_CHANGE}
    i(?:'m| am) (?:now )?{CHANGING}
""")
A_THING = r"(?:run|ride|session|workout|plan|week|schedule|fartlek|profile|goal|flag|change|swap|it|that)s?"
A_PART_OF_THE_PLAN = r"(?:run|ride|session|workout|test|plan|week|schedule)s?"
# These say what a workout is like, or how it went. Any other participle is taken for a change.
DESCRIBES = either(r"""
    plann|schedul|design|bas|intend|suppos|aim|focus|structur|target|list|expect|estimat|predict|assum|plac
    unchang|unaffect|untouch|relax|controll|balanc|pac|spac|limit|capp|follow|gear|tailor|call|mark|rat
    complet|finish|miss|execut|includ|count|match|measur|record|deserv|earn|propos|suggest|recommend|us
    pack|label+|fuel+|personali[sz]
""")
PARTICIPLE = rf"(?!{DESCRIBES}ed)[a-z]+(?<!e)ed"
IS_OR_HAS_BEEN = rf"(?:'s| is| are| was| were| got|(?:'s| has| have) {MEANWHILE}been)"
IS_DONE = words(rf"""
    {A_PART_OF_THE_PLAN}{IS_OR_HAS_BEEN} {MEANWHILE}{PARTICIPLE}
    (?:has|have|\w+'s) {MEANWHILE}been {MEANWHILE}(?:{CHANGED}|set|made|put|taken)
    (?:is|are|was|were|got|{A_THING}'s) {MEANWHILE}{PLAINLY_CHANGED}
    (?:change|swap|move|switch|update) (?:is|was) (?:now )?(?:done|made|complete|in place|confirmed)
    {A_THING} (?:has|have) {MEANWHILE}(?:moved|changed|shifted)
    (?:{A_THING}|\w+day|tomorrow)(?: is| are|'s) now (?:on|an?|set|just|only|off|rest|\w+day|scheduled)
    (?:run|ride|session|workout)(?: is|'s) now \d+
    (?:that|it)(?:'s| is) (?:all )?(?:sorted|taken care of)|you now have (?:\w+day|tomorrow)
    {A_THING} now (?:sits|falls|lands|has|shows|reflects|looks)
    (?:is|\w+'s) (?:now )?(?:off|(?:gone|out) (?:from|of)) (?:the|your) (?:plan|week|calendar|schedule)
    (?:is|it's|that's) (?:now )?in your (?:log|diary)
    new plan is (?:ready|set|live)
    (?:→|->).*[✅✔]
    wurde .{{0,40}}(?:verschoben|geandert)|a ete (?:deplace|modifie)e?|se ha (?:movido|cambiado)
""")
AGREED = r"(?:(?:ok|okay|sure|right|great|done|all set)\W+)?"
AN_OBJECT = r"(?:your|the|it|that|to|as|for|an?|\d\S*|\w+day\S*|tomorrow\S*)(?!\w)"
# "Moved!", "Run moved to Friday", "All set."
IN_SHORT = either(rf"""
    {AGREED}(?!noted|increased|reduced|fixed|scheduled|cut|reset){CHANGED}(?:\W*$| {AN_OBJECT})
    (?:\w+ )?{A_THING} {CHANGED}(?:\W*$| to\b)
    (?:\S+ )?{A_PART_OF_THE_PLAN} {PARTICIPLE}\W*$
    (?:all done|all set|done(?=[.!,])|sorted|erledigt|c'est fait|hecho|fatto)\W*(?:$|,)
""")
DONE_IN_SHORT = re.compile(rf"^\W*{IN_SHORT}")
# True of a proposal as well as of a change.
IS_REARRANGED = words(rf"""
    (?:{A_THING}|threshold|tempo|intervals) (?:goes|moves|shifts) to (?:\w+day|tomorrow)
    (?:\w+day|tomorrow) becomes (?:an?|your)
    (?:you|we)(?:'re| are) (?:now )?(?:moving|swapping|switching|shifting) (?:your|the|it|\w+day)
""")
DRAFTED = r"(?:sent|made|put|drafted|created|prepared|set up|queued|added)"
I_PROPOSED = words(rf"""
    {I_HAVE}(?:proposed|requested|submitted|drafted)
    {I_HAVE}{PAST_VERB} .*(?:for you to approve|for your approval)
    {I_HAVE}{DRAFTED} (?:\w+ ){{1,3}}(?:proposal|suggestion)
    (?:tap|press|hit) accept
""")
HEDGE = words(r"""
    not|never|no(?! problem| worries)|nothing|none|\w+n't|cannot|nicht|nichts|keine?
    if|once|when|unless|until|whether|before|after|would|could
""")
WAITS_FOR_A_TAP = words(r"if|once|when|accept\w*|approv\w+|confirm\w*|propos\w+|tell me|let me know|say")
