"""The text of a settings or profile file, however its editor saved it."""

UTF_16 = ["utf_16", "utf_16_le", "utf_16_be"]


def edited_text(content: bytes) -> str | None:
    """None if it is not text. YAML does not take the no-break spaces that copying from a web page leaves."""
    from charset_normalizer import from_bytes

    # These files are too short to guess among encodings that all fit: "Иван" in UTF-8 passes for cp1252.
    for encodings in [UTF_16] if b"\0" in content else [["utf_8"], ["cp1252"]]:
        if (text := from_bytes(content, cp_isolation=encodings, threshold=1).best()) is not None:
            return str(text).lstrip("\N{BYTE ORDER MARK}").replace("\N{NO-BREAK SPACE}", " ")
    return None
