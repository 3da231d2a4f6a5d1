from tests.bot.delivery.conftest import athlete, barrier, club, owner, short_waits, teach, telegram  # noqa: F401
