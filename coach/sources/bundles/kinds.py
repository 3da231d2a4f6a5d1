"""What a file is, from its first bytes."""

import gzip
import zlib
from typing import Literal

from coach.sources.activity_file import GZIP_FORMAT, GZIP_MAGIC, MAX_GZIP_LAYERS, is_other_archive
from coach.sources.xml_walk import root_name

Kind = Literal["zip", "fit", "tcx", "gpx", "text", "other"]

HEAD_BYTES = 16_384
XML_KINDS: dict[str, Kind] = {"gpx": "gpx", "trainingcenterdatabase": "tcx"}
PICTURES_AND_PDF = (b"\xff\xd8", b"\x89PNG", b"GIF8", b"RIFF", b"%PDF")


def kind_of(head: bytes) -> Kind:
    """Looks through gzip, except at a zip, which could not be read from inside one."""
    if head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return "zip"
    for _ in range(MAX_GZIP_LAYERS):
        if not head.startswith(GZIP_MAGIC):
            break
        try:
            head = zlib.decompressobj(GZIP_FORMAT).decompress(head, HEAD_BYTES)
        except zlib.error:
            return "other"
    if head[8:12] == b".FIT":
        return "fit"
    if root := root_name(head):
        return XML_KINDS.get(root, "other")
    if b"\0\0\0\0" in head or head.startswith(PICTURES_AND_PDF) or is_other_archive(head):
        return "other"
    # Without its zero bytes and byte order mark, UTF-16 looks like ASCII.
    text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return "text" if text and not text.startswith(b"<") else "other"


def packed(content: bytes) -> bytes:
    return content if content.startswith(GZIP_MAGIC) else gzip.compress(content, compresslevel=6, mtime=0)
