"""A calendar app that imports ICS files as RFC 5545 has it: by UID, and only a higher SEQUENCE replaces."""

from icalendar import Calendar


class FakeCalendar:
    def __init__(self):
        self.events = {}

    def take(self, content):
        events = Calendar.from_ical(content).walk("VEVENT")
        assert len({event["UID"] for event in events}) == len(events)
        for event in events:
            held = self.events.get(event["UID"])
            if held is None or event.get("SEQUENCE", 0) > held.get("SEQUENCE", 0):
                self.events[event["UID"]] = event
        return self

    @property
    def shown(self):
        """Each event that is not cancelled, as (day, summary, description)."""
        return sorted(
            (str(event["DTSTART"].dt), str(event["SUMMARY"]), str(event["DESCRIPTION"]))
            for event in self.events.values()
            if event.get("STATUS") != "CANCELLED"
        )
