"""Writes the files under `metrics/`. They are for people; nothing reads them back."""

from datetime import date, timedelta

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.outputs.metric_tables import daily_csv, sessions_csv
from coach.records.calendar import monday_of
from coach.store.yaml_text import dump_yaml
from coach.training.intensity import week_summary

DAILY = "metrics/daily.csv"
SESSIONS = "metrics/activities.csv"
WEEKLY = "metrics/weekly_summary.yaml"
WEEKS_SUMMARISED = 26


def write_metric_files(context: Context) -> None:
    """Rewrite the files. Call it once after activities or thresholds have changed."""
    history = history_of(context)
    if not history.sessions:
        for path in (DAILY, SESSIONS, WEEKLY):
            if path.rpartition("/")[2] in context.files.names("metrics"):
                context.files.delete(path)
        return
    mondays = (monday_of(history.today) - timedelta(weeks=ago) for ago in range(WEEKS_SUMMARISED))
    first_monday = monday_of(history.sessions[0].date)
    weeks = [week_summary(history, day).model_dump(mode="json") for day in mondays if day >= first_monday]
    header = {"format_version": 1, "schema_type": "weekly_summary"}
    context.files.write_bytes(DAILY, daily_csv(history.metrics_between(date.min, history.today)))
    context.files.write_bytes(SESSIONS, sessions_csv(history.sessions))
    context.files.write_bytes(WEEKLY, dump_yaml({"_schema": header, "weeks": weeks}))
