"""The file of what a season's turns have left behind."""

from coach.records.season import Season
from coach.store.document import Document

SEASON = Document("plans/season.yaml", "season", Season)
