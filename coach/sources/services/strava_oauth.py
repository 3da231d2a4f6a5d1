"""Strava's consent without a public address: the athlete pastes the address that their browser ends on."""

from dataclasses import dataclass, field
from urllib.parse import parse_qs, urlencode

from coach.records.base import CoachError
from coach.records.services import StravaApp

REDIRECT = "http://localhost/coachline"
ALL_ACTIVITIES = "activity:read_all"
VISIBLE_ACTIVITIES = "activity:read"
TRY_AGAIN = "Send /connect strava for a new link."


@dataclass(frozen=True)
class Consent:
    code: str = field(repr=False)
    state: str = field(repr=False)
    covers_private: bool


def consent_link(app: StravaApp, state: str) -> str:
    query = {
        "client_id": app.client_id,
        "redirect_uri": REDIRECT,
        "response_type": "code",
        "approval_prompt": "force",
        "scope": f"{VISIBLE_ACTIVITIES},{ALL_ACTIVITIES}",
        "state": state,
    }
    return f"{app.url}/oauth/authorize?{urlencode(query)}"


def read_consent(address: str) -> Consent:
    query = {
        name: values[0] for name, values in parse_qs(address.partition("?")[2].partition("#")[0]).items()
    }
    if "error" in query:
        raise CoachError(f"Access was declined at Strava, so nothing is connected. {TRY_AGAIN}")
    if "code" not in query:
        raise CoachError(
            f"That address holds no code. Copy all of it from the address bar; it starts with {REDIRECT}."
        )
    scopes = query.get("scope", "").replace(" ", ",").split(",")
    if ALL_ACTIVITIES not in scopes and VISIBLE_ACTIVITIES not in scopes:
        raise CoachError(f"The box that lets me view your activities was unticked. {TRY_AGAIN}")
    return Consent(query["code"], query.get("state", ""), ALL_ACTIVITIES in scopes)
