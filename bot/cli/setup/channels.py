"""Walks through making a bot, checks its token, and says how its owner gets in."""

from pydantic import SecretStr

from bot.app import App
from bot.cli.doctor.services import bot_name
from bot.cli.program import agrees, ask, warn
from bot.cli.setup.prompts import TRIES, bare, choose, save
from bot.core.turn import OWNER_ID
from bot.delivery.channel import BadTokenError, Channel
from bot.features.account import invitations, people
from coach.records.base import CoachError

PLACES = {"telegram": "Telegram", "discord": "Discord", "both": "Both", "terminal": "Only in this terminal"}
TOKEN_SHAPES = {"telegram": r"\d+:\S+", "discord": r"[\w-]{20,}\.[\w-]+\.[\w-]+"}
STEPS = {
    "telegram": "In Telegram, open https://t.me/BotFather and send /newbot.\n"
    "Give the bot a name and a username. BotFather answers with a token.",
    "discord": "At https://discord.com/developers/applications, choose New Application.\n"
    "On its Bot page, choose Reset Token and copy the token. Leave the privileged intents off.",
}


def set_up_channels(app: App) -> list[str]:
    """Gives what the owner must do, once the server runs, to get in on each channel."""
    known = [channel.name for channel in app.channels()]
    default = "both" if len(known) > 1 else next(iter(known), "telegram")
    place, pasted = choose("Where do you want to chat with your coach?", PLACES, default, TOKEN_SHAPES)
    names = [name for name in STEPS if place in (name, "both")]
    return [_set_up(app, name, pasted) for name in names]


def _set_up(app: App, name: str, pasted: str) -> str:
    setting = f"{name}_bot_token"
    stored: SecretStr | None = getattr(app.settings, setting)
    kept = stored.get_secret_value() if stored else ""
    if not (kept or pasted):
        warn(f"\n{STEPS[name]}")
    prompt = f"Paste the {name.title()} token{', or press Enter to keep the one you have' if kept else ''}:"
    for _ in range(TRIES):
        token, pasted = pasted or bare(ask(prompt, hidden=True)) or kept, ""
        if not token:
            break
        tried = App.of(app.settings.replace(**{setting: token}))
        channel = next(channel for channel in tried.channels() if channel.name == name)
        try:
            bot = _checked(channel)
        except BadTokenError:
            warn(f"{name.title()} refused that token. Copy the whole of it again.")
            continue
        if token != kept:
            save(app.settings, {setting: token}, {})
        return _way_in(app, channel, bot)
    raise CoachError(
        f"No working {name.title()} token was given. Run `coachline init` again when you have it."
    )


def _checked(channel: Channel) -> str | None:
    """The bot's name; None for a token that is to be kept unchecked."""
    try:
        bot = bot_name(channel)
    except BadTokenError:
        raise
    except CoachError as error:
        if agrees(f"{error} Save the token unchecked?"):
            return None
        raise
    warn(f"The token is good: your bot is {bot}.")
    return bot


def _way_in(app: App, channel: Channel, bot: str | None) -> str:
    from bot.channels.discord.channel import DiscordChannel

    data, title = app.settings.folder, channel.name.title()
    if any(chat.channel == channel.name for chat in people.person_of(data, OWNER_ID).chats):
        return f"{title}: your chat is tied to this coach already."
    code = invitations.new_code(data, app.clock.now(), OWNER_ID)
    if bot is None:
        return f"{title}: in a private chat with your bot, send /start {code}"
    if isinstance(channel, DiscordChannel):
        return (
            f"{title}: add the bot to a server of yours with {channel.install_link}\n"
            f"Then click it in the member list, and send it this in a direct message: {code}"
        )
    link = f"https://t.me/{bot.removeprefix('@')}?start={code}"
    return f"{title}: open {link} and press Start, or send the bot /start {code}"
