"""The kinds of file in an athlete's folder, other than activities and the plan."""

import datetime as dt

from pydantic import Field

from coach.records.base import Record
from coach.records.change import LoggedChange, Proposal
from coach.records.connections import Connections, RateLimit, SeenActivities
from coach.records.health import Health, WellnessMonth
from coach.records.memory import Memories
from coach.records.profile import Draft, Profile, ProfileChanges, ProfileSource
from coach.records.questions import AskedQuestions
from coach.records.race import Course
from coach.records.season import Season
from coach.records.weather import Place, ToldWeather
from coach.records.zones import TrainingHistory
from coach.store.document import Document
from coach.store.migrations import changes_to_format_2, without_old_long_run_limit

PROFILE = Document(
    "athlete/profile.yaml", "profile", Profile, (without_old_long_run_limit,), headless_is_current=True
)


class Proposals(Record):
    count: int = Field(0, description="How many were ever made.")
    proposals: tuple[Proposal, ...] = ()
    trained_unlogged_after: tuple[dt.date, ...] = Field(
        (), description="The last activity before each gap in which the athlete says they kept training."
    )


class ChangeLog(Record):
    changes: tuple[LoggedChange, ...] = ()
    archived: int | None = Field(None, description="How many others have moved to `older_changes/`.")


PROPOSALS = Document("plans/pending_suggestions.yaml", "suggestions", Proposals, (changes_to_format_2,))
CHANGES = Document("plans/changes.yaml", "plan_changes", ChangeLog, (changes_to_format_2,))
OLDER_CHANGES = Document(
    "plans/older_changes/*.yaml", "older_plan_changes", ChangeLog, (changes_to_format_2,)
)


CONNECTIONS = Document("athlete/connections.yaml", "connections", Connections)
SEEN = Document("sync/seen/*.yaml", "seen_activities", SeenActivities)
# In the server's folder for a limit that all athletes share, otherwise in the athlete's.
RATE_LIMIT = Document("sync/limits/*.yaml", "rate_limit", RateLimit)


HEALTH = Document("athlete/health.yaml", "health", Health)


MEMORIES = Document("athlete/memories.yaml", "memories", Memories)


DRAFT = Document("chat/onboarding.yaml", "onboarding", Draft, (without_old_long_run_limit,))
PROFILE_CHANGES = Document(
    "athlete/profile_changes.yaml", "profile_changes", ProfileChanges, (without_old_long_run_limit,)
)
PROFILE_SOURCE = Document("athlete/profile_source.yaml", "profile_source", ProfileSource)


SEASON = Document("plans/season.yaml", "season", Season)


TRAINING_HISTORY = Document("athlete/training_history.yaml", "training_history", TrainingHistory)
WELLNESS = Document("athlete/wellness/*.yaml", "wellness", WellnessMonth)
QUESTIONS = Document("athlete/questions.yaml", "questions", AskedQuestions)


COURSE = Document("athlete/courses/*.yaml", "course", Course)


PLACE = Document("athlete/place.yaml", "place", Place, keep_backup=False)
TOLD_WEATHER = Document("athlete/weather/*.yaml", "told_weather", ToldWeather)
