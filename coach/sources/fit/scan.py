"""One pass over a FIT file's message headers, noting where the messages of each layout start."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass, field

from fastcrc import crc16

from coach.records.base import UnreadableFileError

SHORTEST_HEADER = 12
CHECKSUM_BYTES = 2
COMPRESSED_FLAG = 0x80
DEFINITION_FLAG = 0x40
DEVELOPER_FLAG = 0x20
LOCAL_TYPE_MASK = 0x0F
FIELDS_AT = 6
# Several times what 14 days at one record a second need; they bound the time spent on a damaged file.
MAX_MESSAGES = 5_000_000
MAX_DEFINITIONS = 200_000
MAX_LAYOUTS = 2000
MAX_CHAINED_FILES = 2000


@dataclass(eq=False)
class Layout:
    """One definition, with the position of the header byte of every message that follows it.

    `fields` and `developer_fields` are the definition's own three bytes per field.
    """

    number: int
    big_endian: bool
    fields: bytes
    developer_fields: bytes
    size: int
    positions: "array[int]" = field(default_factory=lambda: array("I"))


@dataclass(eq=False)
class Scan:
    """Every layout in a file and in the files chained to it. `whole` is False if any was cut short.

    `damaged` says that a checksum is wrong.
    """

    content: bytes
    layouts: dict[bytes, Layout] = field(default_factory=dict)
    whole: bool = True
    damaged: bool = False
    has_compressed_times: bool = False
    messages: int = 0
    definitions: int = 0


def is_fit(content: bytes, at: int = 0) -> bool:
    return content[at + 8 : at + 12] == b".FIT" and content[at] >= SHORTEST_HEADER


def scan_fit(content: bytes) -> Scan:
    """Find where the file's messages start.

    A wrong checksum is noted: it is no reason to refuse a file that can be read.
    """
    scan = Scan(content)
    start = 0
    for _ in range(MAX_CHAINED_FILES):
        if not is_fit(content, start):
            return scan
        first = start + content[start]
        data_size = int.from_bytes(content[start + 4 : start + 8], "little")
        # A device that never closed the file leaves the size at zero.
        end = first + data_size if data_size else len(content)
        reached = _scan_messages(scan, first, min(end, len(content)))
        scan.whole &= bool(data_size) and reached == end
        # A writer that computes no checksum leaves it at zero.
        if (
            data_size
            and any(checksum := content[end : end + CHECKSUM_BYTES])
            and len(checksum) == CHECKSUM_BYTES
        ):
            scan.damaged |= crc16.arc(content[start:end]) != int.from_bytes(checksum, "little")
        start = end + CHECKSUM_BYTES
    raise _too_large()


def _scan_messages(scan: Scan, position: int, end: int) -> int:
    """Returns where the last whole message ended. This loop is the reader's only per-message Python."""
    content = scan.content
    sizes = [0] * 256
    notes: list[Callable[[int], None]] = [lambda _: None] * 256
    for count in range(scan.messages, MAX_MESSAGES):  # noqa: B007
        if position >= end:
            break
        header = content[position]
        size = sizes[header]
        if size:
            if position + size > end:
                break
            notes[header](position)
            position += size
        elif header & COMPRESSED_FLAG:
            local_type = (header >> 5) & 3
            if not sizes[local_type]:
                break
            sizes[header], notes[header] = sizes[local_type], notes[local_type]
            scan.has_compressed_times = True
        elif header & DEFINITION_FLAG and (defined := _definition(scan, position, end)):
            layout, position = defined
            local_type = header & LOCAL_TYPE_MASK
            # Some writers set the developer flag on data messages too.
            for same in (local_type, local_type | DEVELOPER_FLAG):
                sizes[same], notes[same] = layout.size, layout.positions.append
            if scan.has_compressed_times:
                sizes[COMPRESSED_FLAG:] = [0] * COMPRESSED_FLAG
        else:
            break
    else:
        raise _too_large()
    scan.messages = count
    return position


def _definition(scan: Scan, position: int, end: int) -> tuple[Layout, int] | None:
    """The layout defined at `position` and where it ends; None if it is cut off or is no definition."""
    content = scan.content
    if position + FIELDS_AT > end or content[position + 2] > 1:
        return None
    after = fields_end = position + FIELDS_AT + 3 * content[position + FIELDS_AT - 1]
    if content[position] & DEVELOPER_FLAG:
        after += 1 + (3 * content[fields_end] if fields_end < end else 0)
    if after > end:
        return None
    scan.definitions += 1
    if scan.definitions > MAX_DEFINITIONS or len(scan.layouts) > MAX_LAYOUTS:
        raise _too_large()
    key = content[position + 2 : after]
    if key not in scan.layouts:
        big_endian = bool(key[0])
        fields, developer_fields = content[position + FIELDS_AT : fields_end], content[fields_end + 1 : after]
        number = int.from_bytes(key[1:3], "big" if big_endian else "little")
        size = 1 + sum(fields[1::3]) + sum(developer_fields[1::3])
        scan.layouts[key] = Layout(number, big_endian, fields, developer_fields, size)
    return scan.layouts[key], after


def _too_large() -> UnreadableFileError:
    return UnreadableFileError(
        "It holds more FIT messages than 14 days of samples, the limit for one activity, would need. "
        "Export it again, or split it."
    )
