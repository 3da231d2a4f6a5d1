from tests.bot.delivery.conftest import barrier, club, owner, short_waits, teach, telegram  # noqa: F401
