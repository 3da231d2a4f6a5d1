"""Settings: flags first, then the environment and `.env`, then the data folder's config files."""

import os
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator

from coach.records.base import Record, first_problem
from coach.records.errors import CoachError
from coach.store.folder import DataFolder
from coach.store.yaml_text import YamlError, parse_yaml

SETTINGS_FILE = "settings.yaml"
SECRETS_FILE = "secrets.local.yaml"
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
    data: Path = Field(default_factory=lambda: user_data_path("coachline"), description="The data folder.")
    athlete: str = Field("me", description="Which athlete the command line acts as.")
    now: datetime | None = Field(None, description="An ISO instant at which the clock starts, then runs on.")
    access: Literal["invite", "open"] = Field("invite", description="Who may use the bot.")

    telegram_bot_token: SecretStr | None = Field(None, description="The token from @BotFather.")
    telegram_api_url: str = Field("https://api.telegram.org", description="The Bot API server's root.")
    telegram_rate: float = Field(30, gt=0, description="The messages a second that Telegram allows this bot.")
    discord_bot_token: SecretStr | None = Field(None, description="The token of a Discord application's bot.")

    provider: Literal["none", "anthropic", "openai", "gemini", "ollama"] | None = Field(
        None, description="The model provider. When unset, the one whose key is present."
    )
    model: str | None = Field(None, description="The model's id, instead of the provider's default.")
    model_url: str | None = Field(None, description="An OpenAI-compatible URL, ending in /v1.")
    anthropic_api_key: SecretStr | None = Field(None, description="The key for Anthropic.")
    openai_api_key: SecretStr | None = Field(None, description="The key for OpenAI or a compatible URL.")
    gemini_api_key: SecretStr | None = Field(None, description="The key for Gemini.")
    model_calls_per_turn: int = Field(6, ge=1, description="The most model calls that one message may take.")
    model_turn_seconds: float = Field(45, gt=0, description="How long one message may wait for the model.")
    model_output_tokens: int = Field(3000, ge=1, description="The most tokens that one call may write.")
    model_daily_tokens: int = Field(400_000, ge=0, description="The most tokens for one athlete in a day.")

    strava: StravaSettings = Field(default_factory=StravaSettings, description="The Strava API connector.")
    intervals_url: str = Field("https://intervals.icu/api/v1", description="The root of intervals.icu's API.")
    garmin_url: str = Field("https://personal.connectapi.garmin.com", description="Garmin's personal API.")
    sync_every_min: int = Field(60, ge=15, description="The minutes between automatic syncs.")
    sync_history_days: int = Field(730, ge=28, le=15_000, description="How far back a sync reaches.")

    @property
    def folder(self) -> DataFolder:
        return DataFolder(self.data)

    @field_validator("data")
    @classmethod
    def _absolute(cls, data: Path) -> Path:
        return data.expanduser().absolute()

    @field_validator("access", "provider", mode="before")
    @classmethod
    def _in_any_case(cls, choice: Any) -> Any:
        return choice.lower() if isinstance(choice, str) else choice


def variable_of(setting: str) -> str:
    setting = setting.replace(".", "_")
    return setting.upper() if setting in _UNPREFIXED else f"COACHLINE_{setting.upper()}"


def load_settings(**flags: Any) -> Settings:
    """A flag that is None was not given."""
    given = _from_environment() | {name: value for name, value in flags.items() if value is not None}
    try:
        config = Settings.model_validate(_nested(given)).folder.config
        stored = _from_file(config / SETTINGS_FILE) | _from_file(config / SECRETS_FILE)
        return Settings.model_validate(_nested(stored | given))
    except ValidationError as error:
        variable = variable_of(".".join(map(str, error.errors()[0]["loc"][:2])))
        raise CoachError(
            f"A setting is wrong ({first_problem(error)}). Check {variable} and config/{SETTINGS_FILE}."
        ) from None


def _from_environment() -> dict[str, str]:
    variables: dict[str, str | None] = {}
    if Path(".env").is_file():
        from dotenv import dotenv_values

        variables.update(dotenv_values(".env", encoding="utf-8-sig"))
    variables.update({name: value for name, value in os.environ.items() if value})
    names = [name for name in Settings.model_fields if name != "strava"]
    names += [f"strava.{name}" for name in StravaSettings.model_fields]
    found = {name: (variables.get(variable_of(name)) or "").strip() for name in names}
    return {name: value for name, value in found.items() if value}


def _from_file(path: Path) -> dict[str, Any]:
    try:
        fields = parse_yaml(path.read_bytes()) or {}
    except FileNotFoundError:
        return {}
    except (YamlError, OSError) as error:
        raise CoachError(f"{path} cannot be read ({error}). Fix it and try again.") from None
    if not isinstance(fields, dict):
        raise CoachError(f"{path} should hold `name: value` lines. Fix it and try again.")
    if isinstance(fields.get("strava"), dict):
        fields |= {f"strava.{name}": value for name, value in fields.pop("strava").items()}
    return {
        str(name).lower(): value for name, value in fields.items() if name != "_schema" and value is not None
    }


def _nested(flat: dict[str, Any]) -> dict[str, Any]:
    """Sources are merged by dotted name, so that each of them can give a part of the `strava` block."""
    block = {name.partition(".")[2]: value for name, value in flat.items() if name.startswith("strava.")}
    return {"strava": block} | {name: value for name, value in flat.items() if not name.startswith("strava.")}
