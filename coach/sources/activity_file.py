"""Any FIT, TCX or GPX file or Polar session, gzipped or not, told apart by its bytes."""

import hashlib
import zlib

from coach.records.activity import Origin
from coach.records.base import NotAnActivityError, UnreadableFileError
from coach.records.recording import Recording
from coach.sources.draft import Draft, finish
from coach.sources.fit.activity import read_fit
from coach.sources.fit.scan import is_fit
from coach.sources.gpx import read_gpx
from coach.sources.polar import read_polar
from coach.sources.session_file import MARK, read_session_file
from coach.sources.tcx import read_tcx
from coach.sources.xml_walk import root_name

MAX_FILE_MB = 100
MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024
MAX_GZIP_LAYERS = 3
MAX_GZIP_MEMBERS = 1000
# A file of a few kilobytes can describe years of sparse samples, each second of which takes memory.
MAX_DAYS_IN_FILE = 28
GZIP_MAGIC = b"\x1f\x8b"
GZIP_FORMAT = 16 + zlib.MAX_WBITS
PIECE_BYTES = 1 << 16
ID_LENGTH = 20
OTHER_FILES = {
    b"\xff\xd8\xff": "a photo",
    b"\x89PNG": "a picture",
    b"GIF8": "a picture",
    b"%PDF": "a PDF document",
}
# Each with where its mark stands. A zip gets here only from inside gzip.
OTHER_ARCHIVES = {b"PK\x03\x04": 0, b"7z\xbc\xaf": 0, b"Rar!": 0, b"ustar": 257, b"1AY&SY": 4, b"\xfd7zXZ": 0}
OTHER_ROOTS = {None: "not a FIT, TCX or GPX file", "workout_file": "a planned workout", "html": "a web page"}
SEND_INSTEAD = "Send a FIT, TCX or GPX file of a recorded activity, or a log in CSV or xlsx."


def read_activity_file(content: bytes) -> list[Recording]:
    """Each activity in the file, in the file's order. There is at least one, or the file is refused."""
    content = unpacked(content)
    file_id = hashlib.sha256(content).hexdigest()[:ID_LENGTH]
    recordings: list[Recording] = []
    seconds = 0
    for draft in _drafts(content):
        part = f"-{len(recordings)}" if recordings else ""
        if recording := finish(draft, Origin(source="file", id=file_id + part)):
            recordings.append(recording)
            seconds += recording.streams.time_s.size if recording.streams else 0
        if seconds > MAX_DAYS_IN_FILE * 86_400:
            raise UnreadableFileError(
                f"It holds more than {MAX_DAYS_IN_FILE} days of samples in all. Export fewer at a time."
            )
    if not recordings:
        raise UnreadableFileError("It holds no recorded time. Export the activity again.")
    return recordings


def unpacked(content: bytes) -> bytes:
    """The content without any gzip around it, refused as soon as it passes the size limit."""
    _check_size(len(content))
    for _ in range(MAX_GZIP_LAYERS):
        if content.startswith(GZIP_MAGIC):
            content = _gunzipped(content)
    return content


def is_other_archive(head: bytes) -> bool:
    return any(head.startswith(mark, at) for mark, at in OTHER_ARCHIVES.items())


def _drafts(content: bytes) -> list[Draft]:
    if is_fit(content):
        return read_fit(content)
    if not content or content.isspace():
        raise UnreadableFileError("The file is empty. Export the activity again.")
    for magic, what in OTHER_FILES.items():
        if content.startswith(magic):
            raise NotAnActivityError(f"This is {what}, not an activity. {SEND_INSTEAD}")
    if is_other_archive(content):
        raise NotAnActivityError(
            "This is an archive that I cannot open. Unpack it, and send it as a plain zip."
        )
    if content.startswith(MARK):
        return read_session_file(content)
    if content[:100].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        return read_polar(content)
    root = root_name(content)
    if root == "trainingcenterdatabase":
        return read_tcx(content)
    if root == "gpx":
        return read_gpx(content)
    raise NotAnActivityError(
        f"This is {OTHER_ROOTS.get(root, 'an XML file of another kind')}. {SEND_INSTEAD}"
    )


def _gunzipped(content: bytes) -> bytes:
    """As much as can be unpacked: a download that was cut off still holds the start of its activity."""
    pieces: list[bytes] = []
    size, members = 0, 1
    inflater = zlib.decompressobj(GZIP_FORMAT)
    try:
        for start in range(0, len(content), PIECE_BYTES):
            waiting = content[start : start + PIECE_BYTES]
            while waiting and members <= MAX_GZIP_MEMBERS:
                if inflater.eof:
                    inflater, members = zlib.decompressobj(GZIP_FORMAT), members + 1
                pieces.append(inflater.decompress(waiting, 16 * PIECE_BYTES))
                size += len(pieces[-1])
                _check_size(size)
                waiting = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
    except zlib.error as error:
        # Padding after a whole member is harmless; damage inside one may have changed any number in it.
        if members == 1:
            raise UnreadableFileError("The gzip file is damaged. Download or export it again.") from error
    return b"".join(pieces)


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UnreadableFileError(
            f"It is over {MAX_FILE_MB} MB once unpacked, the limit for one activity file. "
            "Export it as FIT, or split it."
        )
