"""Strava on loopback: consent, rotating tokens, paging and both rate limits."""

from base64 import b64encode
from datetime import timedelta
from secrets import token_hex
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.fakes.service import Answer, FakeService

CLIENT_ID, CLIENT_SECRET = 4242, "5ec2e70f7he0wn3r5app11ca710n000000000000"
# Fewer than is asked for, since a short page is not the last.
LONGEST_PAGE = 15


def fault(status, resource, field, code="invalid"):
    return Answer(
        status, {"message": "Error", "errors": [{"resource": resource, "field": field, "code": code}]}
    )


INACTIVE = fault(403, "Application", "Status", "Inactive")


class FakeStrava(FakeService):
    name = "strava"
    listing, recording = "athlete/activities$", "/streams$"

    def __init__(self, now):
        super().__init__()
        self.now = now
        self.athlete_id = 7
        self.limits = (1000, 10_000)
        self.secrets = [CLIENT_SECRET]
        self.codes, self.refresh_tokens, self.access_tokens = set(), set(), {}
        self._used_at = []

    @property
    def settings(self):
        return {"client_id": CLIENT_ID, "client_secret": CLIENT_SECRET, "permitted": True, "url": self.url}

    def consent(self, link, scope=None):
        """The address that a browser ends on."""
        asked = dict(parse_qsl(urlsplit(link).query))
        assert link.startswith(f"{self.url}/oauth/authorize?") and asked["client_id"] == str(CLIENT_ID)
        self.codes.add(code := self._secret())
        granted = {"state": asked["state"], "code": code, "scope": scope or f"read,{asked['scope']}"}
        return f"{asked['redirect_uri']}?{urlencode(granted, safe=':,')}"

    def expire_session(self):
        self.access_tokens.clear()

    def revoke_key(self):
        self.access_tokens.clear()
        self.refresh_tokens.clear()

    def routes(self):
        return (
            ("POST", "/oauth/token", self._token),
            ("POST", "/oauth/revoke", self._revoke),
            ("GET", "/api/v3/athlete/activities", self._list),
            ("GET", r"/api/v3/activities/(\d+)", self._detail),
            ("GET", r"/api/v3/activities/(\d+)/streams", self._streams),
        )

    def answer(self, call):
        if call.path.startswith("/oauth"):
            return super().answer(call)
        self._used_at.append(now := self.now().timestamp())
        usage = [sum(at // span == now // span for at in self._used_at) for span in (900, 86_400)]
        answer = super().answer(call)
        if any(used > limit for used, limit in zip(usage, self.limits, strict=True)):
            answer = fault(429, "Application", "read rate limit", "exceeded")
        counts = {"X-ReadRateLimit-Limit": self.limits, "X-ReadRateLimit-Usage": usage}
        headers = {name: "{},{}".format(*pair) for name, pair in counts.items()}
        return Answer(answer.status, answer.body, headers | answer.headers)

    def refusal(self, call):
        expires = self.access_tokens.get(call.headers.get("Authorization", "").removeprefix("Bearer "))
        if call.path.startswith("/api") and (expires is None or expires <= self.now()):
            return fault(401, "Athlete", "access_token")
        return None

    def _secret(self):
        self.secrets.append(token_hex(20))
        return self.secrets[-1]

    def _token(self, call):
        form = call.form
        if (form["client_id"], form["client_secret"]) != (str(CLIENT_ID), CLIENT_SECRET):
            return fault(400, "Application", "client_id")
        pool, field = (self.codes, "code") if "code" in form else (self.refresh_tokens, "refresh_token")
        if form[field] not in pool:
            return fault(400, "AuthorizationCode" if field == "code" else "RefreshToken", field)
        pool.remove(form[field])
        access, refresh, expires = self._secret(), self._secret(), self.now() + timedelta(hours=6)
        self.access_tokens[access] = expires
        self.refresh_tokens.add(refresh)
        tokens = {"access_token": access, "refresh_token": refresh, "expires_at": int(expires.timestamp())}
        return tokens | ({"athlete": {"id": self.athlete_id}} if field == "code" else {})

    def _revoke(self, call):
        if (
            call.headers["Authorization"]
            != f"Basic {b64encode(f'{CLIENT_ID}:{CLIENT_SECRET}'.encode()).decode()}"
        ):
            return fault(401, "Application", "client_id")
        if call.form["token"] in (*self.refresh_tokens, *self.access_tokens):
            self.revoke_key()
        return {}

    def _list(self, call):
        after, before, page = (int(call.query[name]) for name in ("after", "before", "page"))
        within = [held for held in self.held.values() if after < held.start.timestamp() < before]
        size = min(int(call.query["per_page"]), LONGEST_PAGE)
        oldest_first = sorted(within, key=lambda held: held.start)
        return [self._summary(held) for held in oldest_first[(page - 1) * size : page * size]]

    def _summary(self, held):
        return {
            "id": int(held.id),
            "name": held.name,
            "sport_type": held.type,
            "start_date": f"{held.utc.isoformat()}Z",
            "start_date_local": f"{held.local.isoformat()}Z",
            "moving_time": held.minutes * 60,
            "elapsed_time": held.minutes * 60,
            "distance": held.minutes * 180,
            "manual": held.manual,
            "kudos_count": len(self.calls),
        } | held.extra

    def _detail(self, call, activity_id):
        held = self.held.get(activity_id)
        return held and self._summary(held) | {"description": held.notes, "perceived_exertion": held.rpe}

    def _streams(self, call, activity_id):
        held = self.held.get(activity_id)
        if held is None or held.manual:
            return None
        times = list(range(0, int(held.minutes * 60) + 1, 10))
        steady = {"heartrate": 140, "velocity_smooth": 3.0, "watts": 210, "cadence": 85}
        data = {name: [value] * len(times) for name, value in steady.items()}
        data |= {"time": times, "distance": [3.0 * second for second in times]}
        assert call.query["key_by_type"] == "true"
        return {name: {"data": data[name]} for name in call.query["keys"].split(",") if name in data}
