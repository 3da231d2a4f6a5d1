"""Tells whose list of activities a text file is, and reads it."""

from coach.records.base import NotAnActivityError
from coach.records.encodings import SPREADSHEET_ENCODINGS, decode_text
from coach.records.text import key_of
from coach.sources.exports import garmin_account
from coach.sources.exports.cells import shown
from coach.sources.exports.garmin import garmin_columns, read_garmin
from coach.sources.exports.listing import Listing, Locale
from coach.sources.exports.strava import read_strava, strava_columns
from coach.sources.exports.table import possible_headers, table_under

ENGLISH_HEADERS = {"activitytype", "elapsedtime"}
HEAD_CHARACTERS = 200_000


def read_listing(content: bytes, locale: Locale) -> Listing:
    text = (decode_text(content, SPREADSHEET_ENCODINGS) or "").replace("\0", "")
    if garmin_account.MARK in text[:100]:
        return garmin_account.read_summaries(text)
    for header in possible_headers(text[:HEAD_CHARACTERS]):
        english = bool(ENGLISH_HEADERS & {key_of(cell) for cell in header.cells})
        if columns := strava_columns(header):
            return read_strava(table_under(header, text), columns, locale, english=english)
        if columns := garmin_columns(header):
            return read_garmin(table_under(header, text), columns, locale, english=english)
    raise NotAnActivityError(
        f"This text, which begins {shown(text[:200])}, has no columns that I know for date, sport and time. "
        "Send Strava's or Garmin's list as downloaded, in English if need be, or FIT, TCX or GPX files."
    )
