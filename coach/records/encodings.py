"""Turns a file's bytes into text, however an editor or a spreadsheet saved it."""

from collections.abc import Sequence

EDITOR_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
# Excel's on macOS, and on Windows in other scripts. A settings file is too short to tell so many apart.
SPREADSHEET_ENCODINGS = (
    *EDITOR_ENCODINGS,
    *("mac-roman", "cp874", "cp932", "cp949", "cp950", "cp1251", "cp1253", "cp1255", "cp1256", "gb18030"),
)


def decode_text(content: bytes, encodings: Sequence[str]) -> str | None:
    """The text in whichever of the encodings fits best. None if the content is not text."""
    import chardet

    encoding = chardet.detect(content, include_encodings=encodings, max_bytes=len(content) + 1)["encoding"]
    return content.decode(encoding, errors="replace") if encoding else None


def edited_text(content: bytes) -> str | None:
    """A settings or profile file. YAML does not take the no-break spaces that copying from a page leaves."""
    text = decode_text(content, EDITOR_ENCODINGS)
    return text and text.lstrip("\N{BYTE ORDER MARK}").replace("\N{NO-BREAK SPACE}", " ")
