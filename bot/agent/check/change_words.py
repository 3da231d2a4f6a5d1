"""The words in which a change is claimed. English in full; the plainest forms in six more languages."""

import re

from bot.agent.check.wording import words

CHANGED = (
    r"moved|swapped|switched|shifted|rescheduled|pushed|bumped|changed|updated|adjusted|modified|amended"
    r"|edited"
    r"|shortened|cut|trimmed|reduced|lowered|raised|increased|extended|lengthened|eased|dialled|dialed|scaled"
    r"|replaced|removed|dropped|cancell?ed|skipped|scrapped|deleted|erased|cleared|lifted|added|scheduled"
    r"|booked|slotted|pencill?ed|reworked|rebuilt|rearranged|reshuffled|rewritten|rewrote|revised|tweaked"
    r"|logged|recorded|saved|stored|noted|flagged|marked|paused|blocked|applied|accepted|approved|reset"
    r"|converted|turned|downgraded|postponed|synced|corrected|fixed|entered|flipped|locked"
    r"|lightened|softened|halved|reorgani[sz]ed|restructured|redone|freed|capped|delayed|brought forward"
)
MEANWHILE = r"(?:(?:just|now|already|also|successfully|all|officially|therefore|(?:gone|went) ahead and) )*"
I_HAVE = rf"(?:i|we)(?:'ve| have)? {MEANWHILE}"
I_DID = words(
    rf"{I_HAVE}(?:{CHANGED}|set|put|taken|took|(?:given|gave) you (?:\w+ ){{1,2}}off|made (?:a note"
    r"|the (?:change|swap|switch)"
    r"|\w+(?:'s \w+)? (?:a rest"
    r"|an easy|easier|shorter|easy))|sent (?:\w+ ){1,3}to your)(?! (?:that )?you(?:'re|'ve| were| ran| said))"
    r"|i(?:'ve| have)? (?:went|gone) ahead and (?!check|look|review|compar)\w+ed"
    r"|consider it \w+"
    r"|(?:ich habe|habe ich) .{0,60}(?:verschoben|geandert|getauscht|gekurzt|gestrichen|eingetragen"
    r"|gespeichert|aktualisiert|angepasst|verlegt)"
    r"|j'ai (?:bien )?(?:deplace|modifie|change|echange|raccourci|supprime|annule|ajoute|enregistre"
    r"|mis a jour)"
    r"|he (?:movido|cambiado|acortado|eliminado|cancelado|anadido|registrado|actualizado|guardado)|movi"
    r"|cambie"
    r"|ho (?:spostato|cambiato|modificato|accorciato|cancellato|aggiunto|registrato|aggiornato)"
    r"|mudei|alterei|troquei|registrei|atualizei"
    r"|ik heb .{0,60}(?:verplaatst|gewijzigd|aangepast|ingekort|geschrapt|opgeslagen)"
)
I_WILL = words(
    r"(?:i'll|i will|i'm going to|let me) (?:go ahead and |just |now )?(?:move|swap|switch|shift"
    r"|reschedule|change"
    r"|update|shorten|cut|replace|remove|cancel|add|log|record|save|flag|remember|make a note)"
    r"|i(?:'m| am) (?:now )?(?:moving|swapping|switching|shifting|changing|updating|shortening|cutting"
    r"|replacing"
    r"|removing|cancell?ing|adding|logging)"
)
A_THING = r"(?:run|ride|session|workout|plan|week|schedule|fartlek|profile|goal|flag|change|swap|it|that)s?"
DONE_WITHOUT_A_DOER = re.compile(
    r"\b(?:change|swap|move|switch|update) (?:is|was) (?:now )?(?:done|made|complete|in place|confirmed)\b"
    r"|\bis (?:now )?(?:gone|out) (?:from|of) (?:the|your) (?:plan|week|schedule)|\bnew plan is (?:ready"
    r"|set|live)"
    r"|(?:→|->).*[✅✔]|"
    rf"\b(?:has|have|'s) {MEANWHILE}been {MEANWHILE}(?:{CHANGED}|set|made|put|taken)\b"
    rf"|\b(?:is|are|was|were|got|(?:that|it|plan|week|schedule|profile|run"
    rf"|session)'s) {MEANWHILE}(?:moved|swapped|switched|rescheduled|updated"
    r"|changed"
    r"|shortened|replaced|removed|cancell?ed|deleted|cleared|lifted|logged|saved|applied|flagged|locked in)\b"
    rf"|\b{A_THING} (?:has|have) {MEANWHILE}(?:moved|changed|shifted)\b"
    rf"|\b(?:{A_THING}|\w+day|tomorrow)(?: is| are|'s) now (?:on|an?|set|just|only|off|rest|\w+day"
    r"|scheduled)\b"
    rf"|\b{A_THING} now (?:sits|falls|lands|has|shows|reflects|looks)\b|(?:\bis|'s) (?:now )?off (?:the"
    r"|your) (?:plan"
    r"|cal|sch)"
    r"|\b(?:is|it's|that's) (?:now )?in your (?:log|diary)"
    rf"|^\W*(?:(?:ok|okay|sure|right|great|done|all set)\W+)?(?!noted|increased|reduced|fixed|scheduled)"
    rf"(?:{CHANGED})(?<!cut)(?<!reset)(?:\W*$| (?:your|the|it|that|to|as|for|an?|\d\S*|\w+day\S*"
    r"|tomorrow\S*)(?!\w))"
    rf"|^\W*(?:\w+ )?{A_THING} (?:{CHANGED})(?:\W*$| to\b)"
    r"|^\W*(?:all done|all set|done(?=[.!,])|sorted|erledigt|c'est fait|hecho|fatto)\W*(?:$|,)"
    r"|\b(?:wurde .{0,40}(?:verschoben|geandert)|a ete (?:deplace|modifie)e?|se ha (?:movido|cambiado))\b"
)
# True of a proposal as well as of a change.
IS_REARRANGED = re.compile(
    rf"\b(?:{A_THING}|threshold|tempo|intervals) (?:goes|moves|shifts) to (?:\w+day|tomorrow)"
    r"|\b(?:\w+day|tomorrow) becomes (?:an?|your) "
    r"|\b(?:you|we)(?:'re| are) (?:now )?(?:moving|swapping|switching|shifting) (?:your|the|it|\w+day)"
)
I_PROPOSED = words(
    rf"{I_HAVE}(?:proposed|(?:sent|made|put|drafted|created|prepared|set up|queued|added) (?:\w+ ){{1,3}}"
    r"(?:proposal|suggestion))|(?:tap|press|hit) accept"
)
HEDGE = words(
    r"not|never|no(?! problem| worries)|nothing|none|\w+n't|cannot|if|once|when|unless|until|whether"
    r"|before|after"
    r"|would|could|nicht|nichts|keine?"
)
WAITS_FOR_A_TAP = words(r"if|once|when|accept\w*|approv\w+|confirm\w*|propos\w+|tell me|let me know|say")
# What a claim is about, and so which receipts bear it out. No tool does what the first line names.
SUBJECTS: tuple[tuple[re.Pattern[str], set[str]], ...] = (
    (
        words(
            r"(?:cleared|lifted|removed) .*flag|flag .*(?:cleared|lifted|removed)|deleted|erased|accepted"
            r"|approved|to your (?:watch|garmin)"
        ),
        set(),
    ),
    (words(r"log|logged|logging|eingetragen|registrado|registrato|registrei"), {"log"}),
    (words(r"added(?!.*\b(?:plan|schedule|week|rest|note|flag|profile|memory))"), {"log", "plan"}),
    (words(r"flag|flagged"), {"flag"}),
    (words(r"noted|note|remember|memory"), {"memory", "flag", "log", "profile"}),
    (
        words(r"profile|weight|ftp|max|resting|units|time ?zone|name|age|miles|zones|gewicht|peso|poids"),
        {"profile"},
    ),
    (
        words(r"saved|stored|recorded|marked|gespeichert|enregistre|guardado"),
        {"log", "memory", "flag", "profile"},
    ),
    (
        words(
            r"mov\w+|swap\w*|switch\w*|shift\w*|resched\w+|shorten\w*|cut|cancel\w*|skipped|replac\w+"
            r"|plan|week"
            r"|scheduled?|goal|\w+day|tomorrow|verschoben|deplace|movido|spostato"
        ),
        {"plan"},
    ),
)
# What a reply says happened, and the words in which the evidence would tell of it.
ON_RECORD = (
    (r"moved|swapped|switched|rescheduled|now on", r"moved|swapped|made on .*→"),
    (
        r"shortened|eased|changed|replaced|adjusted|reduced|downgraded|cut",
        r"adapted|changed from|shortened|made on .*→",
    ),
    (r"flagged|paused", r"flagged|flags?: \w|injury|illness"),
)
