"""Ways in which the data folder can fail."""

from pathlib import Path

from coach.records.base import CoachError

HOW_TO_REPAIR = "Fix it, or run `coachline doctor --repair`."


class BrokenFileError(CoachError):
    """A stored file that cannot be read. It is left untouched, and never taken for an empty one."""

    def __init__(self, path: Path, problem: str) -> None:
        super().__init__(f"{path} cannot be read ({problem}). {HOW_TO_REPAIR}")
        self.path = path
        self.problem = problem


class NewerFormatError(CoachError):
    def __init__(self, path: Path, version: int) -> None:
        super().__init__(f"{path} has format version {version}, from a newer Coachline. Upgrade to open it.")


class StorageError(CoachError):
    """The disk refused a read or a write."""

    def __init__(self, folder: Path, error: OSError) -> None:
        super().__init__(
            f"The data in {folder} could not be read or saved ({error.strerror or error}). "
            "Check that the disk has room and the folder is writable, then try again."
        )


class NoRoomError(CoachError):
    """Something large does not fit. Unlike after a StorageError, other work need not wait for it."""

    def __init__(self) -> None:
        super().__init__(
            "The server's disk has too little free space for that, so it was not saved. "
            "Try again once the bot's owner has made room."
        )


class ConflictError(CoachError):
    """Something that a transaction read changed before it could commit."""

    def __init__(self, path: str) -> None:
        super().__init__(f"{path} kept changing while I worked, so nothing was saved. Try again in a moment.")
