"""The coach in a terminal, typed at or read from a pipe."""

import os
import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from bot.core.message import Upload
from bot.core.registry import commands
from bot.core.reply import Attachment, Button, Reply
from bot.delivery.direct import DirectChat, Screen
from bot.features.review.cards import rating_of

PROMPT = "> "
WAYS_OUT = ("/quit", "/exit", "quit", "exit")
GREETING = (
    "Welcome back. Try /today or /help. Type a number to press a button, or a file's path to import it."
)
FIRST_HINT = "Type a number to press a button, and /quit to leave."
TOP_RATING = 10
_FILE_NAME = re.compile(r"\S+\.(?:fit|tcx|gpx|csv|gz|zip)", re.IGNORECASE)
# A name in an imported file could otherwise move the cursor or retitle the window.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Terminal:
    def __init__(self, chat: DirectChat, downloads: Path) -> None:
        self._chat = chat
        self._downloads = downloads
        self._screen = Screen(self._show, self._show_progress)
        self._buttons: dict[int, Button] = {}
        self._answered = True
        self._progress_shown = False

    def run(self, opening: str = "") -> None:
        """Greet or resume, run the `opening` lines, then take lines until they end."""
        onboarded = self._chat.is_onboarded
        print(GREETING if onboarded and not opening else FIRST_HINT, end="\n\n")
        self._chat.resume(self._screen)
        for line in opening.splitlines() or ([] if onboarded else ["/start"]):
            self.take(line)
        for line in _lines():
            if line.lower() in WAYS_OUT:
                return
            self.take(line)

    def take(self, line: str) -> None:
        self._answered = True
        if button := self._button_for(line):
            self._chat.send(self._screen, button=button.action)
        elif paths := _paths_in(line):
            uploads = tuple(Upload(name=path.name, path=str(path)) for path in paths)
            self._chat.send(self._screen, uploads=uploads)
        elif _FILE_NAME.fullmatch(line.strip("'\"")) and "://" not in line:
            print(f"There is no file at {line}. Check the path and try again.\n", flush=True)
        else:
            self._chat.send(self._screen, text=line)

    def _button_for(self, line: str) -> Button | None:
        by_label = {button.label.casefold(): button for button in self._buttons.values()}
        by_number = {str(number): button for number, button in self._buttons.items()}
        return (by_label | by_number).get(line.casefold())

    def _show(self, reply: Reply) -> None:
        """Numbers run on through the replies to one line, and start again with the next."""
        if self._answered:
            self._buttons, self._answered = {}, False
        if self._progress_shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
            self._progress_shown = False
        shown = [reply.text] if reply.text else []
        shown += [self._save(attachment) for attachment in reply.attachments]
        for row in reply.buttons:
            shown.append("  ".join(f"[{self._add(button)}] {button.label}" for button in row))
        print(_CONTROL_CHARACTERS.sub("", "\n".join(shown)), end="\n\n", flush=True)

    def _add(self, button: Button) -> int:
        """Gives its number. A rating is its own, or a typed 5 would press the fifth: "Very hard"."""
        number = rating_of(button)
        if number is None or number in self._buttons:
            has_ratings = any(map(rating_of, self._buttons.values()))
            number = max([TOP_RATING if has_ratings else 0, *self._buttons]) + 1
        self._buttons[number] = button
        return number

    def _show_progress(self, text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r\x1b[K{_CONTROL_CHARACTERS.sub('', text)}", end="", file=sys.stderr, flush=True)
            self._progress_shown = True

    def _save(self, attachment: Attachment) -> str:
        name = Path(Path(attachment.name).name)
        paths = (self._downloads / (f"{name.stem}-{n}{name.suffix}" if n > 1 else name) for n in count(1))
        try:
            self._downloads.mkdir(parents=True, exist_ok=True, mode=0o700)
            path = next(
                path for path in paths if not path.exists() or path.read_bytes() == attachment.content
            )
            path.write_bytes(attachment.content)
        except OSError as error:
            return (
                f"{name} could not be saved in {self._downloads} ({error.strerror}). Fix that and ask again."
            )
        return f"Saved: {path}"


def _lines() -> Iterator[str]:
    typed = sys.stdin.isatty()
    if typed:
        with suppress(ImportError):
            import readline  # noqa: F401  (importing it gives `input` its history and editing keys)
    while True:
        try:
            line = input(PROMPT if typed else "").lstrip("\ufeff").strip()
        except EOFError:
            return
        if line:
            yield line


def _paths_in(line: str) -> list[Path]:
    """The files that a line names, as typed or as a file manager drops them: quoted, or with `\\ `."""
    if line.startswith("/") and line[1:].partition(" ")[0].lower() in commands():
        return []
    readings = [[line.strip("'\"")]]
    with suppress(ValueError):
        readings.append(shlex.split(line))
    for words in readings:
        with suppress(OSError, ValueError, RuntimeError):
            if words and all(map(_names_a_path, words)):
                return [Path(word).expanduser().absolute() for word in words]
    return []


def _names_a_path(word: str) -> bool:
    """A bare word such as `running` is an answer, even beside a folder of that name."""
    spelled_as_path = any(sign in word for sign in ("/", ".", os.sep)) and word.strip("./" + os.sep) != ""
    return spelled_as_path and Path(word).expanduser().exists()
