"""All messages of one kind as columns, gathered from the file's bytes by numpy."""

from collections.abc import Callable, Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from coach.records.recording import Series
from coach.sources.fit.scan import COMPRESSED_FLAG, Layout, Scan

TIMESTAMP = 253
COMPRESSED_TIME_BITS = 5
BASE_TYPE_MASK = 0x1F
# The FIT protocol's numeric base types: numpy's code, and the value that means "not recorded".
BASE_TYPES: dict[int, tuple[str, float]] = {
    0: ("u1", 0xFF),
    1: ("i1", 0x7F),
    2: ("u1", 0xFF),
    3: ("i2", 0x7FFF),
    4: ("u2", 0xFFFF),
    5: ("i4", 0x7FFFFFFF),
    6: ("u4", 0xFFFFFFFF),
    8: ("f4", np.inf),
    9: ("f8", np.inf),
    10: ("u1", 0),
    11: ("u2", 0),
    12: ("u4", 0),
    13: ("u1", 0xFF),
    14: ("i8", 2**63 - 1),
    15: ("u8", 2**64 - 1),
    16: ("u8", 0),
}
UNSIGNED_BY_SIZE = {1: 2, 2: 4, 4: 6}

Positions = NDArray[np.int64]
# Where a field starts after the message's header byte, its size, and its base type.
Slot = tuple[int, int, int]


class Table:
    """The messages with one global number (or all, for None), in file order."""

    def __init__(self, scan: Scan, number: int | None) -> None:
        self._scan = scan
        layouts = [layout for layout in scan.layouts.values() if number in (layout.number, None)]
        self._parts = [(each, np.array(each.positions, dtype=np.int64)) for each in layouts if each.positions]
        self.positions = np.concatenate([np.empty(0, np.int64), *(at for _, at in self._parts)])
        self.positions.sort(kind="stable")
        several = len(self._parts) > 1
        self._rows = [
            np.searchsorted(self.positions, at) if several else slice(None) for _, at in self._parts
        ]

    def __len__(self) -> int:
        return self.positions.size

    def column(self, field: int, scale: float = 1.0) -> Series:
        """A numeric field, NaN where it is absent. Of an array, the first element."""
        return self._numbers(lambda layout: _slots(layout.fields).get(field)) / scale

    def developer_column(self, developer: int, field: int, base_type: int) -> Series:
        def slot_in(layout: Layout) -> Slot | None:
            first = 1 + sum(layout.fields[1::3])
            for number, (offset, size, owner) in _each_slot(layout.developer_fields, first):
                if (owner, number) == (developer, field) and size:
                    return offset, size, base_type
            return None

        return self._numbers(slot_in)

    def byte_columns(self, field: int, width: int) -> NDArray[np.uint8]:
        """The first `width` bytes of a field in each message, filled up with 0xFF."""
        matrix = np.full((len(self), width), 0xFF, dtype=np.uint8)
        content = np.frombuffer(self._scan.content, dtype=np.uint8)
        for (layout, at), rows in zip(self._parts, self._rows, strict=True):
            offset, size, _ = _slots(layout.fields).get(field, (0, 0, 0))
            for index in range(min(size, width)):
                matrix[rows, index] = content[at + offset + index]
        return matrix

    def text(self, field: int, row: int) -> str:
        """A string field of one message; it need not be terminated or be valid UTF-8."""
        position = int(self.positions[row])
        for layout, at in self._parts:
            if position in at and (slot := _slots(layout.fields).get(field)):
                raw = self._scan.content[position + slot[0] : position + slot[0] + slot[1]]
                return raw.partition(b"\0")[0].decode(errors="ignore").strip()
        return ""

    def times(self) -> Series:
        """Each message's timestamp, whether it is a field or five bits of the header."""
        if not self._scan.has_compressed_times or not len(self):
            return self.column(TIMESTAMP)
        everything = Table(self._scan, None)
        stamps = everything.column(TIMESTAMP)
        headers = np.frombuffer(self._scan.content, dtype=np.uint8)[everything.positions]
        timed = (headers >= COMPRESSED_FLAG) | ~np.isnan(stamps)
        stamps[timed] = unwrapped(headers[timed].astype(np.int64), stamps[timed], COMPRESSED_TIME_BITS)
        return stamps[np.searchsorted(everything.positions, self.positions)]

    def _numbers(self, slot_in: Callable[[Layout], Slot | None]) -> Series:
        values = np.full(len(self), np.nan)
        for (layout, at), rows in zip(self._parts, self._rows, strict=True):
            if slot := slot_in(layout):
                values[rows] = _gather(self._scan.content, at, slot, layout.big_endian)
        return values


def unwrapped(low_bits: NDArray[np.int64], whole: Series, bits: int) -> Series:
    """A rising counter of which most readings give only the low bits, and some (not NaN) the whole."""
    is_whole = ~np.isnan(whole)
    known = np.clip(np.where(is_whole, whole, 0.0), 0, 2**53)
    low_bits = np.where(is_whole, known.astype(np.int64), low_bits)
    counted = np.cumsum(np.diff(low_bits, prepend=0) & ((1 << bits) - 1))
    anchor = np.maximum.accumulate(np.where(is_whole, np.arange(whole.size), 0))
    counter: Series = known[anchor] + counted - counted[anchor]
    return counter


def _gather(content: bytes, positions: Positions, slot: Slot, big_endian: bool) -> Series | float:
    offset, size, base_type = slot
    base_type &= BASE_TYPE_MASK
    if base_type in BASE_TYPES and size < int(BASE_TYPES[base_type][0][1]):
        # Coros declares wide types for narrow fields; the size is what was written.
        base_type = UNSIGNED_BY_SIZE.get(size, -1)
    if base_type not in BASE_TYPES:
        return np.nan
    code, invalid = BASE_TYPES[base_type]
    dtype = np.dtype((">" if big_endian else "<") + code)
    # A view with a number starting at every byte lets one indexing step read unaligned fields.
    at_every_byte = np.ndarray(len(content) - offset - dtype.itemsize + 1, dtype, content, offset, (1,))
    raw = at_every_byte[positions]
    with np.errstate(invalid="ignore"):
        values: Series = raw.astype(np.float64)
        values[~(np.abs(values) < 2**53) if dtype.kind == "f" else raw == invalid] = np.nan
    return values


def _each_slot(fields: bytes, offset: int) -> Iterator[tuple[int, Slot]]:
    for number, size, kind in zip(fields[::3], fields[1::3], fields[2::3], strict=True):
        yield number, (offset, size, kind)
        offset += size


@lru_cache(maxsize=256)
def _slots(fields: bytes) -> dict[int, Slot]:
    return dict(_each_slot(fields, 1))
