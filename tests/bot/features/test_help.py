import re

from bot.core.registry import commands


def listed(text):
    return re.findall(r"^/(\w+) - ", text, re.MULTILINE)


def test_the_first_page_fits_a_phone_and_leads_with_today(chat):
    text = chat.with_profile().send("/help")
    assert listed(text)[0] == "today"
    assert len(text) < 520
    assert len(chat.labels) <= 6


def test_every_command_is_one_tap_from_the_first_page(chat):
    chat.with_profile().send("/help")
    pages = [chat.press(label) for label in chat.labels]
    assert [name for page in pages for name in listed(page)] == list(commands())
    assert listed(chat.send("/help all")) == list(commands())


def test_each_tip_has_a_button(chat):
    chat.with_profile().send("/help tips")
    assert "Shoes" in chat.labels
    assert all(chat.press(label).startswith(f"{label}\n") for label in chat.labels)
