"""Failures that a person can act on."""


class CoachError(Exception):
    """A failure whose message, shown as it is, says what happened and what to do next."""


class UnreadableFileError(CoachError):
    """A file offered for import that is damaged, too large or of an unknown kind."""


class NotAnActivityError(UnreadableFileError):
    """A sound file that holds something else: a route, a planned workout, a photo."""
