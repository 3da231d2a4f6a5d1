"""Taking all of one's data away, or erasing it."""

import io
import zipfile

from coach.athlete.context import Context
from coach.ops import operation
from coach.records.base import Record
from coach.store.folder import all_paths, stored_paths
from coach.store.secrets import SECRETS

# An entry's header and its line in the zip's directory, generously.
ZIP_OVERHEAD_BYTES = 512


class ExportLimits(Record):
    leave_out: tuple[str, ...] = ()
    """Path prefixes."""
    part_bytes: int | None = None


class Export(Record):
    parts: tuple[bytes, ...]


class Spared(Record):
    prefixes: tuple[str, ...] = ()


class Erased(Record):
    files: int


@operation("read")
def export_data(context: Context, limits: ExportLimits) -> Export:
    """Get all your data as a zip"""
    folder = context.athlete.folder
    with folder.locked():
        paths = [
            path
            for path in stored_paths(folder.root)
            if SECRETS.path not in path and not path.startswith(limits.leave_out)
        ]
        contents = {path: (folder.root / path).read_bytes() for path in paths}
    return Export(parts=tuple(map(_zipped, _split(contents, limits.part_bytes))))


@operation("destructive")
def reset(context: Context, spared: Spared) -> Erased:
    """Start your plan afresh, or erase everything"""

    def to_erase() -> set[str]:
        return {
            path for path in all_paths(context.athlete.folder.root) if not path.startswith(spared.prefixes)
        }

    paths = to_erase()
    for path in sorted(paths):
        context.files.delete(path)
    # An import or a sync may commit a batch in the meantime.
    context.files.expect("Your data", lambda: to_erase() <= paths)
    return Erased(files=len(paths))


def _split(contents: dict[str, bytes], part_bytes: int | None) -> list[dict[str, bytes]]:
    parts: list[dict[str, bytes]] = [{}]
    size = 0
    for path, content in contents.items():
        needed = len(content) + ZIP_OVERHEAD_BYTES
        if part_bytes and parts[-1] and size + needed > part_bytes:
            parts.append({})
            size = 0
        parts[-1][path] = content
        size += needed
    return parts


def _zipped(contents: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in contents.items():
            archive.writestr(path, content)
    return buffer.getvalue()
