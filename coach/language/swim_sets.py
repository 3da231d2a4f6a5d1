"""Reads a swim as swimmers write it: `300 easy, 4x50 drill r15, 10x100 on 2:00, 200 cool down`."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from coach import library
from coach.language.vocabulary.found import pattern
from coach.records.base import CoachError
from coach.records.pools import METRE_POOL, YARD_POOL, Pool
from coach.records.units import M_PER_MILE
from coach.records.written import SwimPiece, SwimRounds, WrittenSwim

LONGEST_TEXT, MOST_TIMES, LONGEST_SWIM_M, SHORTEST_BARE_DISTANCE = 1000, 60, 15_000, 20
EXAMPLE = "Write a set like this: 300 easy, 10x100 on 2:00, 4x50 fast 30s rest, 200 cool down."
_TIME = r"(\d{0,2}:\d\d|\d+(?:\.\d+)? ?(?:min(?:ute)?s?\b|')|\d+ ?(?:s|secs?|seconds?)\b|\d+\")"
_BARE = r"(\d{1,3})(?![\d:x])"
_YARDS, _METRES = r"y(?:ar)?ds?|y", r"m|met(?:re|er)s?"
_TIMES = pattern(r"^\W*(?:[a-z -]+:? )?(\d+) ?(?:x|×|\*|rounds? of|times) ?")
_DISTANCE = pattern(
    rf"(?<![\d:.a-wyz])(\d+(?:\.\d+)?)(?! ?(?:min|sec))"
    rf" ?({_YARDS}|{_METRES}|km?|mi(?:les?)?|lengths?|laps?|'?s)?(?![\d:a-z'\"])"
)
_PACE = pattern(
    rf"(?:\b(?:at|in|hold(?:ing)?) |@ ?)?(\d:\d\d) ?(?:(?:/|per) ?100 ?(?:{_YARDS}|{_METRES})?\b|pace\b)"
    r"|\b(?:at|in|hold(?:ing)?) (\d{0,2}:\d\d|(?<=[gd] )\d\d ?s\b)"
)
_OFFSET = pattern(r"css ?([+-]) ?(1?\d|20)(?: ?s(?:ecs?)?\b|\b)(?! ?(?:s\w* )?(?:rest|r\b|ri\b|[x×:]))")
_SEND_OFF = pattern(rf"(?:\b(?:on(?: the)?|off|every) |@ ?)(?:{_TIME}|{_BARE}(?<=[05]))(?! ?(?:rest|r\b))")
_REST_WORD = r"(?:rest|ri|sr|r|recovery|rec)"
_RESTS = (
    pattern(rf"(?:(?:\bon|@) ?)?(?:{_TIME} ?{_REST_WORD}|\b{_BARE} ?(?:rest|ri|sr|r))\b"),
    pattern(rf"\b{_REST_WORD}[ =]?(?:{_TIME}|{_BARE})"),
    pattern(rf"(?:\bwith |\bw/ ?|/ ?|\+ ?){_TIME}()"),
)
_SHORT_REST = r"(?:with |w/ ?)?(?:(?:[12]?\d|30) ?(?:s|secs?)? (?:rest|ri)|r ?(?:[12]?\d|30)s?)\b"
_LADDER = pattern(
    rf"(?<![\dx×:])(?<![x×] )((?:\d+[05], ?){{2,}})(?=\d+[05],? ({_SHORT_REST}|(?:with )?\d+s rest))"
)
_LOOSE_TIME = pattern(rf"(?<![\d:.]){_TIME}()")


@cache
def _words() -> dict[str, Any]:
    return dict(library.read("language", "swims"))


def is_swim_set(text: str) -> bool:
    """Whether it can only be a swim: a send-off, or a word that runners do not use."""
    has_set = pattern(r"\d ?[x×] ?\(?\d+(?:00|25|50|75)").search(text)
    in_water = pattern(
        r"\b(?:swim|free(?:style)?|kick|pull|css|back(?:stroke)?|breast\w*|fly|paddles)\b|\d ?yds?\b"
    )
    on_the_clock = pattern(
        r"[x×] ?(?:150|200|(?:25|50|75|100)(?: easy| aerobic| (?:at|in|@|hold\w*) ?\d:\d\d)?) on \d?:\d\d"
    )
    return bool(has_set and (in_water.search(text) or on_the_clock.search(text)))


def read_swim(text: str, usual: Pool) -> WrittenSwim:
    """Distances are in the pool's unit. A set in the other unit is for a pool of 25 of those."""
    if len(text) > LONGEST_TEXT:
        raise CoachError(f"That is too long for a swim. Keep it under {LONGEST_TEXT:,} characters.")
    text = re.sub(r"(?<=\d),(?=\d00\b(?<!\d{4}))(?<!\d\d,)", "", text.lower()).replace("’", "'")
    text = re.sub(r"(?<=[a-z]{2}):", " ", text)
    text = _OFFSET.sub(r"css\1\2", text)
    # `+15` is a rest, `@ 1:40` is a pace where the rest is given too, and a ladder's rest is for every rung.
    text = re.sub(r"(?<!css)\+ ?(5|1[05]|[2346]0|45)(?= *(?:$|[,;\n)]))", r" r\1", text)
    text = re.sub(rf"@ ?(?=\d?:\d\d,? (?:(?:on|off) |{_SHORT_REST}))", "at ", text)
    text = _LADDER.sub(lambda found: found[1].replace(",", f" {found[2]},"), text)
    in_yards, in_metres = (pattern(rf"\d ?(?:{unit})\b").search(text) for unit in (_YARDS, _METRES))
    pool = usual
    if bool(in_yards) != bool(in_metres) and bool(in_yards) != usual.in_yards:
        pool = YARD_POOL if in_yards else METRE_POOL
    parts = _parts(text, pool)
    metres = sum(part.times * sum(each.metres or 0 for each in part.pieces) for part in parts)
    if not any(each.effort != "rest" for part in parts for each in part.pieces):
        raise CoachError(f"I found no swimming in that. {EXAMPLE}")
    if metres > LONGEST_SWIM_M:
        raise CoachError(
            f"That comes to {pool.distance_text(metres)}, which is more than I plan in one swim."
        )
    return WrittenSwim(parts=tuple(parts), pool_length_m=pool.length_m)


def _items(text: str) -> Iterator[str]:
    """The text, cut at each comma, line or `then` outside brackets."""
    depth, start = 0, 0
    for mark in re.finditer(r"[()\[\],;\n]|\bthen\b|(?<!css)\+(?! ?\d+ ?s)", text):
        depth += (mark[0] in "([") - (mark[0] in ")]")
        if not depth and mark[0] not in ")]":
            yield text[start : mark.start()]
            start = mark.end()
    yield text[start:]


def _parts(text: str, pool: Pool) -> list[SwimRounds]:
    parts: list[SwimRounds] = []
    items: list[str] = []
    for item in filter(str.strip, _items(text)):
        # `10x100, 20s rest` and `10x100, fast` go on from the set before.
        is_more = items and not _DISTANCE.search(_without_times(item)) and not _is_timed_swim(item)
        if is_more and not (_rest_in(item)[0] and (_rest_in(items[-1])[0] or _SEND_OFF.search(items[-1]))):
            items[-1] += f" {item}"
        else:
            items.append(item)
    for item in items:
        counted = _TIMES.match(item)
        times = int(counted[1]) if counted else 1
        if not 1 <= times <= MOST_TIMES:
            raise CoachError(f"A set may have from 1 to {MOST_TIMES} repeats, and that has {times}.")
        rest = item[: counted.start(1)] + " " + item[counted.end() :] if counted else item
        if group := re.fullmatch(r"([^(\[\d]*)[(\[](.*\d.*)[)\]](.*)", rest, re.DOTALL):
            shared, after = _rest_in(group[3])[::-1]
            inner = _parts(", ".join(f"{group[1]} {each} {shared}" for each in _items(group[2])), pool)
            pieces = [each for part in inner for each in part.times * part.pieces]
            pieces += [SwimPiece(effort="rest", seconds=after)] if after else []
        else:
            pieces = _pieces(rest, item, pool)
        if len(pieces) > MOST_TIMES:
            raise CoachError("That set has too many steps inside its brackets. Write it out in parts.")
        parts.append(SwimRounds(times=times, pieces=tuple(pieces)))
    return parts


def _pieces(text: str, whole: str, pool: Pool) -> list[SwimPiece]:
    """One swim and the rest after it, or a rest alone."""
    timed, offset = _PACE.search(text), re.search(r"css([+-])(\d+)", text)
    pace, text = _taken(_PACE, text.replace(offset[0], "css") if offset else text)
    send_off, text = _taken(_SEND_OFF, text)
    rest_s, text = _rest_in(text)
    found: dict[str, Any] = {}
    cues = re.findall(rf"\b(?:{_words()['cues']})\b", text)
    drills = re.findall(rf"\b(?:{_words()['drills']})\b", text)
    text = re.sub(rf"\b(?:{_words()['cues']}|{_words()['drills']})\b", " ", text)
    for field in ("role", "effort", "stroke"):
        for value, words in _words()[f"{field}s"].items():
            if field not in found and re.search(rf"\b(?:{words})\b", text):
                found[field], text = value, re.sub(rf"\b(?:{words})\b", " ", text)
    distance = _DISTANCE.search(text)
    if distance and distance[2] in ("s", "'s") and int(float(distance[1])) % 25:
        distance = None
    if distance:
        found["metres"], text = _metres(distance, pool), text[: distance.start()] + text[distance.end() :]
    loose_s, text = _taken(_LOOSE_TIME, text)
    if distance and loose_s and not rest_s and loose_s <= 60:
        rest_s, loose_s = loose_s, None
    left = re.findall(r"[^\W_]+", re.sub(rf"\b(?:{_words()['without_meaning']})\b", " ", text))
    is_no_swim = distance and float(distance[1]) < (0.01 if distance[2] else SHORTEST_BARE_DISTANCE)
    # With no other rest, `css + 15` may be one.
    is_unclear = (send_off and rest_s) or (offset and int(offset[2]) >= 10 and not (send_off or rest_s))
    if left or is_no_swim or is_unclear or (distance and loose_s) or not (distance or loose_s or rest_s):
        raise CoachError(f'I could not read "{" ".join(whole.split())[:60]}". {EXAMPLE}')
    if offset:
        found["over_css_s"] = int(offset[2]) * (-1 if offset[1] == "-" else 1) / pool.unit_m
    if pace and timed and timed[0].startswith("in") and timed[2] and distance:
        found["s_per_100m"] = 100 * pace / found["metres"]
    elif pace and timed:
        found |= {"s_per_100m": pace / pool.unit_m, "may_be_whole": "100" not in timed[0]}
    cue = ", ".join([*drills, *cues]) or None
    swim = SwimPiece(**found | ({"stroke": "drill"} if drills else {}), seconds=loose_s, cue=cue)
    swims = [swim] if distance or loose_s else []
    if not (send_off or rest_s):
        return swims
    return [*swims, SwimPiece(effort="rest", seconds=send_off or rest_s, send_off=bool(send_off))]


def _metres(found: re.Match[str], pool: Pool) -> float:
    amount, unit = float(found[1]), found[2] or ""
    if unit.startswith(("length", "lap")):
        return amount * pool.length_m
    if unit in ("k", "km") or unit.startswith("mi"):
        return amount * (
            M_PER_MILE if unit.startswith("mi") else 1000 if unit == "km" else 1000 * pool.unit_m
        )
    return amount * (YARD_POOL.unit_m if unit.startswith("y") else 1 if unit.startswith("m") else pool.unit_m)


def _taken(form: re.Pattern[str], text: str) -> tuple[int | None, str]:
    """The seconds that the pattern finds, and the text without them."""
    found = form.search(text)
    if not found:
        return None, text
    written = found[1] or found[2]
    minutes, colon, seconds = written.partition(":")
    if colon:
        amount = 60 * float(minutes or 0) + float(seconds)
    else:
        amount = float(re.sub(r"[^\d.]", "", written)) * (60 if re.search("min|'", written) else 1)
    return round(amount) or None, f"{text[: found.start()]} {text[found.end() :]}"


def _rest_in(text: str) -> tuple[int | None, str]:
    return next((_taken(form, text) for form in _RESTS if form.search(text)), (None, text))


def _without_times(text: str) -> str:
    return _LOOSE_TIME.sub(" ", _rest_in(_SEND_OFF.sub(" ", _PACE.sub(" ", text)))[1])


def _is_timed_swim(text: str) -> bool:
    return (_taken(_LOOSE_TIME, _rest_in(_SEND_OFF.sub(" ", _PACE.sub(" ", text)))[1])[0] or 0) > 60
