"""What a check found."""

from typing import Literal

from pydantic import Field

from coach.records.base import Record

Status = Literal["ok", "warning", "problem"]


class Finding(Record):
    area: str
    status: Status
    message: str
    athlete: str | None = None
    path: str | None = Field(None, description="Relative to the athlete's folder, or else to the server's.")
    repairable: bool = False


def fine(area: str, message: str, athlete: str | None = None) -> Finding:
    return Finding(area=area, status="ok", message=message, athlete=athlete)


def warning(area: str, message: str, athlete: str | None = None) -> Finding:
    return Finding(area=area, status="warning", message=message, athlete=athlete)


def problem(area: str, message: str, athlete: str | None = None) -> Finding:
    return Finding(area=area, status="problem", message=message, athlete=athlete)
