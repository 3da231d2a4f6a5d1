"""The folder that reports are written to. Earlier reports stay until all the new ones are on disk."""

import os
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from coach.records.base import CoachError


def require_writable(folder: Path, names: Iterable[str]) -> None:
    """Tries the folder, or the nearest one above it that exists, and leaves nothing behind."""
    try:
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        with tempfile.TemporaryFile(dir=nearest):
            pass
    except OSError as error:
        raise _refusal(folder, error) from error
    if taken := next((name for name in names if (folder / name).is_dir()), None):
        raise CoachError(f"{folder / taken} is a folder, not a page. Move it, or give another --output.")


def write_pages(folder: Path, pages: Mapping[str, str]) -> list[Path]:
    drafts = {folder / f".{name}.{os.getpid()}": folder / name for name in pages}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for draft, page in drafts.items():
            with draft.open("w", encoding="utf-8", errors="replace") as file:
                file.write(pages[page.name])
                file.flush()
                os.fsync(file.fileno())
        return [draft.replace(page) for draft, page in drafts.items()]
    except OSError as error:
        raise _refusal(folder, error) from error
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()


def _refusal(folder: Path, error: OSError) -> CoachError:
    return CoachError(f"Reports cannot be written to {folder} ({error.strerror}). Give another --output.")
