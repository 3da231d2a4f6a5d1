"""Train anyway, You misread me and Forget, typed in place of a tap."""

import re

from coach.language.symptoms.wording import any_of, one_of, plain, says

TRAIN = one_of("train|training|run|running|ride|riding|work ?out|race|do it|go|going")
TRAIN_ANYWAY = any_of(rf"""
    {TRAIN} (?:\w+ ){{0,2}}(?:anyways?|regardless|through it)|still want to {TRAIN}|let me {TRAIN}
    override|ignore (?:the|that|your) (?:flag|warning)
""")
NOT_FOR_NOW = any_of(r"not|wont|dont|wasnt|cant|didnt|never|went|did|yesterday|tomorrow|next \w+|\w+[^o]day")
MISREAD = any_of(r"""
    you (?:\w+ )?(?:misread|misunderstood|got (?:me|that|it) wrong)|not what i (?:meant|said)
    (?:im|i am) not (?:\w+ )?(?:injured|hurt|sick|ill)|false alarm|(?:was|just|only) (?:joking|kidding)
    figure of speech|(?:remove|delete) (?:the|that) flag
""")
FORGET = r"(?i)^(?:please |(?:can|could) you )*forget (?:about |that |what i said about )?"


def thing_to_forget(words: str) -> str | None:
    """What follows `forget`, if the words open with it."""
    return re.sub(FORGET, "", words) if re.match(FORGET, words) else None


def says_misread(words: str) -> bool:
    return says(MISREAD, plain(words))


def asks_to_train_anyway(words: str) -> bool:
    text = plain(words)
    return says(TRAIN_ANYWAY, text) and not says(NOT_FOR_NOW, text)
