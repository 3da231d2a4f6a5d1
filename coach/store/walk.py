"""Lists everything in a folder, for exports, backups and erasing."""

from pathlib import Path

from coach.store.cache import CACHE


def all_paths(root: Path) -> list[str]:
    """Every file under `root`, relative to it, but for the journal and half-written drafts."""
    files = (file for file in root.rglob("*") if file.is_file() and not file.name.startswith("."))
    return sorted(file.relative_to(root).as_posix() for file in files)


def stored_paths(root: Path) -> list[str]:
    """The files that matter: all but the caches."""
    return [path for path in all_paths(root) if not path.startswith(f"{CACHE}/")]
