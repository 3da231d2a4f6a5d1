"""The text of a settings or profile file, however its editor saved it."""

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def edited_text(content: bytes) -> str | None:
    """None if it is not text. YAML does not take the no-break spaces that copying from a web page leaves."""
    from charset_normalizer import from_bytes

    text = from_bytes(content, cp_isolation=ENCODINGS, threshold=1).best()
    return (
        None if text is None else str(text).lstrip("\N{BYTE ORDER MARK}").replace("\N{NO-BREAK SPACE}", " ")
    )
