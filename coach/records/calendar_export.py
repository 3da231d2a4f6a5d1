"""The events that calendar files have held, so that the next file can update or cancel them."""

import datetime as dt

from coach.records.base import Record


class CalendarEvent(Record):
    uid: str
    date: dt.date
    summary: str
    description: str
    cancelled: bool = False
    sequence: int = 0


class ExportedCalendar(Record):
    events: tuple[CalendarEvent, ...] = ()
