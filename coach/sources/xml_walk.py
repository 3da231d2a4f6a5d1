"""Streams an XML file's elements to a reader, whatever its encoding and prefixes, expanding no entity."""

import codecs
import re
from collections.abc import Callable, Iterator
from xml.parsers import expat

from coach.records.base import UnreadableFileError

PIECE_BYTES = 1 << 20
HEAD_BYTES = 1 << 16
# Real files stay far below these; they bound the time and memory that a damaged one can take.
MAX_TAGS = 12_000_000
MAX_DEPTH = 40
MAX_NAMES = 2000
MAX_TEXT = 10_000
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (b"<\0", "utf-16-le"),
    (b"\0<", "utf-16-be"),
)

_DECLARED = re.compile(rb"<\?xml[^>]{0,100}encoding=[\"']([\w.-]{1,30})")
_PREAMBLE = re.compile(r"(?:\s|<\?.*?\?>|<!--.*?-->)*+<(?:!DOCTYPE\s+)?(?:[\w.-]+:)?([\w.-]+)", re.S | re.I)
# XML forbids these, yet apps copy them into titles and pad unfinished files with NUL.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]+")
# Apps also write "Run & swim" unescaped. Inside CDATA that is legal, so those sections are matched whole.
_CDATA_OR_BARE_AMPERSAND = re.compile(
    r"(<!\[CDATA\[.*?(?:]]>|\Z))|&(?!(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});)", re.S
)

# Both get the names of the open elements, innermost last, in lower case and without prefixes.
Opened = Callable[[list[str], dict[str, str]], None]
Closed = Callable[[list[str], str], None]


def root_name(content: bytes) -> str | None:
    """The outermost element's name; None if the content is not XML."""
    found = _PREAMBLE.match(next(_pieces(content[:HEAD_BYTES]), ""))
    return found[1].lower() if found else None


def walk(content: bytes, opened: Opened, closed: Closed) -> str | None:
    """Reads as far as the XML is sound, and returns where it broke off, if it did."""
    if content.count(b"<") + content.count(b"/>") > MAX_TAGS:
        raise _not_an_export("more elements than any activity has")
    path: list[str] = []
    names: dict[str, str] = {}
    text = ""

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal text
        if tag not in names or attributes:
            names.update((name, name.rpartition(":")[2].lower()) for name in (tag, *attributes))
            attributes = {names[name]: value for name, value in attributes.items()}
        path.append(names[tag])
        if len(path) > MAX_DEPTH or len(names) > MAX_NAMES:
            raise _not_an_export("deeper or more varied elements than any activity has")
        text = ""
        opened(path, attributes)

    def end(_: str) -> None:
        nonlocal text
        closed(path, text.strip())
        path.pop()
        text = ""

    def characters(more: str) -> None:
        nonlocal text
        if len(text) < MAX_TEXT:
            text += more

    # Without namespace processing, a prefix that was never declared is no error.
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = characters
    parser.StartDoctypeDeclHandler = _refuse_declarations
    return _feed(parser, content, path)


def _feed(parser: expat.XMLParserType, content: bytes, path: list[str]) -> str | None:
    try:
        stalled = 0
        for piece in _pieces(content):
            reached = parser.CurrentByteIndex
            parser.Parse(piece, False)
            stalled = stalled + 1 if parser.CurrentByteIndex == reached else 0
            if stalled > 2:
                raise _not_an_export("a tag that is megabytes long")
        parser.Parse("", True)
    except expat.ExpatError as error:
        # Padding after the closing tag loses nothing; a second document there would be lost.
        if path or error.code != expat.errors.codes[expat.errors.XML_ERROR_SYNTAX]:
            return f"line {error.lineno}: {expat.ErrorString(error.code)}"
    return None


def _refuse_declarations(_name: str, _system: str | None, _public: str | None, has_subset: int) -> None:
    if has_subset:
        raise _not_an_export("entity or type declarations, which are never expanded")


def _not_an_export(what: str) -> UnreadableFileError:
    return UnreadableFileError(f"This XML file has {what}. Export the activity again from its app.")


def _pieces(content: bytes) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder(_encoding_of(content))(errors="replace")
    for start in range(0, len(content), PIECE_BYTES):
        piece = _CONTROL_CHARACTERS.sub("", decoder.decode(content[start : start + PIECE_BYTES]))
        if "&" in piece:
            piece = _CDATA_OR_BARE_AMPERSAND.sub(lambda found: found[1] or "&amp;", piece)
        yield piece if start else piece.lstrip("\ufeff \t\r\n")


def _encoding_of(content: bytes) -> str:
    """The bytes outrank the declaration, which editors leave as it was when they save another way."""
    for mark, encoding in MARKS:
        if content.startswith(mark):
            return encoding
    if content.startswith(codecs.BOM_UTF8) or _is_utf8(content):
        return "utf-8"
    declared = _DECLARED.search(content[:HEAD_BYTES])
    try:
        name = declared[1].decode() if declared else "utf-8"
        usable = b"<a>".decode(name) == "<a>" and bool(b"\xe9\xa1".decode(name, "replace"))
    except (LookupError, ValueError):
        usable = False
    return (
        name if usable and not name.lower().startswith(("utf", "u8")) and "escape" not in name else "cp1252"
    )


def _is_utf8(content: bytes) -> bool:
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        for start in range(0, len(content), PIECE_BYTES):
            decoder.decode(content[start : start + PIECE_BYTES])
    except UnicodeDecodeError:
        return False
    return True
