"""Settings: flags first, then the environment and `.env`, then the data folder's config files."""

import os
from datetime import datetime
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import ConfigDict, Field, SecretStr, ValidationError, field_validator

from bot.settings_files import Found, plain_name, read_config, read_variables
from coach.records.base import CoachError, Record, first_problem
from coach.store.folder import DataFolder

SETTINGS_FILE = "settings.yaml"
SECRETS_FILE = "secrets.local.yaml"
ENV_FILE = Path(".env")
# Variables that other tools read too keep their usual names; the rest start with COACHLINE_.
_UNPREFIXED = (
    "telegram_bot_token",
    "discord_bot_token",
    "anthropic_api_key",
    "openai_api_key",
    "gemini_api_key",
    "strava_client_id",
    "strava_client_secret",
)


class StravaSettings(Record):
    client_id: int | None = Field(None, description="The id of your own Strava API application.")
    client_secret: SecretStr | None = Field(None, description="That application's secret.")
    permitted: bool = Field(False, description="Strava permits you to store and analyse its API's data.")
    model_permitted: bool = Field(False, description="That permission covers use with a model and MCP.")
    url: str = Field("https://www.strava.com", description="The root of Strava's OAuth pages.")
    api_url: str | None = Field(None, description="The API's root, if it is not /api/v3 under `url`.")


class Settings(Record):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    data: Path = Field(default_factory=lambda: user_data_path("coachline"), description="The data folder.")
    athlete: str = Field("me", description="Which athlete the command line acts as.")
    now: datetime | None = Field(None, description="An ISO instant at which the clock starts, then runs on.")
    access: Literal["invite", "open"] = Field("invite", description="Who may use the bot.")
    upload_quota_mb: int = Field(
        1000, ge=1, description="How much of the files sent in chat one athlete may keep."
    )

    telegram_bot_token: SecretStr | None = Field(None, description="The token from @BotFather.")
    telegram_api_url: str = Field("https://api.telegram.org", description="The Bot API server's root.")
    telegram_rate: float = Field(30, gt=0, description="The messages a second that Telegram allows this bot.")
    discord_bot_token: SecretStr | None = Field(None, description="The token of a Discord application's bot.")

    provider: Literal["none", "anthropic", "openai", "gemini", "ollama"] | None = Field(
        None, description="The model provider. When unset, the one whose key is present."
    )
    model: str | None = Field(None, description="The model's id, instead of the provider's default.")
    model_url: str | None = Field(None, description="An OpenAI-compatible URL, ending in /v1.")
    verifier_model: str | None = Field(None, description="Another model of that provider, to verify replies.")
    verifier_trusted: bool = Field(False, description="Skip the verifier's entrance test.")
    anthropic_api_key: SecretStr | None = Field(None, description="The key for Anthropic.")
    openai_api_key: SecretStr | None = Field(None, description="The key for OpenAI or a compatible URL.")
    gemini_api_key: SecretStr | None = Field(None, description="The key for Gemini.")
    model_calls_per_turn: int = Field(
        10, ge=1, description="The most model calls for one message, the verifier's included."
    )
    model_turn_seconds: float = Field(45, gt=0, description="How long one message may wait for the model.")
    model_output_tokens: int = Field(3000, ge=1, description="The most tokens that one call may write.")
    model_daily_tokens: int = Field(400_000, ge=0, description="The most tokens for one athlete in a day.")
    voice: Literal["none", "local", "openai"] | None = Field(
        None,
        description="What transcribes voice notes. When unset, faster-whisper if installed, else OpenAI.",
    )
    voice_model: str | None = Field(None, description="A Whisper size or folder, or the provider's model id.")

    strava: StravaSettings = Field(default_factory=StravaSettings, description="The Strava API connector.")
    intervals_url: str = Field("https://intervals.icu/api/v1", description="The root of intervals.icu's API.")
    garmin_url: str = Field("https://personal.connectapi.garmin.com", description="Garmin's personal API.")
    weather_url: str | None = Field(None, description="One root in place of Open-Meteo's three.")
    sync_every_min: int = Field(60, ge=15, description="The minutes between automatic syncs.")
    sync_history_days: int = Field(730, ge=28, le=15_000, description="How far back a sync reaches.")

    @property
    def folder(self) -> DataFolder:
        return DataFolder(self.data)

    @field_validator("data")
    @classmethod
    def _absolute(cls, data: Path) -> Path:
        return data.expanduser().absolute()

    @field_validator("now", mode="before")
    @classmethod
    def _instant(cls, now: Any) -> Any:
        """With no offset it is the machine's local time, as in ISO 8601. A bare number is never seconds."""
        if not isinstance(now, str | int):
            return now
        try:
            instant = datetime.fromisoformat(str(now).upper())
            return instant if instant.tzinfo else instant.astimezone()
        except (ValueError, OverflowError):
            raise ValueError("it should look like 2027-01-04T08:00:00+01:00") from None

    @field_validator("telegram_api_url", "model_url", "intervals_url", "garmin_url", "weather_url")
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        if url and not url.lower().startswith(("http://", "https://")):
            raise ValueError("it should start with http:// or https://")
        return url

    @field_validator("access", "provider", "voice", mode="before")
    @classmethod
    def _in_any_case(cls, choice: Any) -> Any:
        return choice.lower() if isinstance(choice, str) else choice


def variable_of(setting: str) -> str:
    setting = setting.replace(".", "_")
    return setting.upper() if setting in _UNPREFIXED else f"COACHLINE_{setting.upper()}"


def setting_names() -> list[str]:
    """Those in a block are dotted: `strava.permitted`."""
    in_blocks = [f"strava.{name}" for name in StravaSettings.model_fields]
    return [name for name in Settings.model_fields if name != "strava"] + in_blocks


def load_settings(**flags: Any) -> Settings:
    """A flag that is None was not given."""
    given = _given(flags)
    config = _validated(given).folder.config
    return _validated(_from_file(config / SETTINGS_FILE) | _from_file(config / SECRETS_FILE) | given)


def given_settings(**flags: Any) -> Settings:
    """Without the data folder's files, for the commands that must work when those are broken."""
    return _validated(_given(flags))


def variables() -> dict[str, str]:
    """The environment, laid over `.env`."""
    return read_variables(ENV_FILE) | {name: value for name, value in os.environ.items() if value.strip()}


def _given(flags: dict[str, Any]) -> Found:
    known, found = variables(), {}
    for name in setting_names():
        variable = variable_of(name)
        if flags.get(name) is not None:
            found[name] = flags[name], f"--{name.replace('_', '-')}"
        elif variable in known:
            found[name] = (
                known[variable].strip(),
                variable if os.environ.get(variable) else f"{variable} in .env",
            )
    return found


def _from_file(path: Path) -> Found:
    names, found = {plain_name(name): name for name in setting_names()}, {}
    for name, (value, place) in read_config(path).items():
        if name == "data":
            raise CoachError(f"The data folder cannot be set from inside it ({place}). Use COACHLINE_DATA.")
        if name not in names:
            nearest = get_close_matches(name, names, n=1)
            advice = f"Did you mean {nearest[0]}?" if nearest else "Remove that line."
            raise CoachError(f"There is no setting named {name[:24]} ({place}). {advice}")
        found[names[name]] = value, place
    return found


def _validated(found: Found) -> Settings:
    """Sources are merged by dotted name, so that each of them can give a part of the `strava` block."""
    flat = {name: value for name, (value, _) in found.items()}
    block = {name.partition(".")[2]: value for name, value in flat.items() if name.startswith("strava.")}
    fields = {"strava": block} | {name: value for name, value in flat.items() if "." not in name}
    try:
        return Settings.model_validate(fields)
    except ValidationError as error:
        _, place = found.get(".".join(map(str, error.errors()[0]["loc"])), (None, "the settings"))
        raise CoachError(f"A setting is wrong ({first_problem(error)}). Check {place}.") from None
