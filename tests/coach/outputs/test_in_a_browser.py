import shutil

import pytest

from tests.builders.fit import ride, run
from tests.chat import Chat
from tests.coach.outputs.scenes import PAGES, generated, import_sessions, morning, run_on, steady_weeks

pytestmark = pytest.mark.slow

QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
# Anything that a card would cut off, which no sideways scroll would reveal.
CUT_OFF = """() => [...document.querySelectorAll('figure text, figure table')].filter(part => {
    const box = part.getBoundingClientRect(), card = part.closest('figure').getBoundingClientRect();
    return box.width && (box.left < card.left || box.right > card.right);
}).map(part => part.textContent)"""
COLLIDING_TICKS = """() => [...document.querySelectorAll('.plot')].flatMap(plot => {
    const ticks = [...plot.querySelectorAll('text[dy="18"]')].filter(t => t.getBoundingClientRect().width);
    const touches = (a, b) => a.getBoundingClientRect().right > b.getBoundingClientRect().left;
    return ticks.slice(1).filter((tick, at) => touches(ticks[at], tick)).map(tick => tick.textContent);
})"""
SHOW_READOUTS = "() => document.querySelectorAll('.readout text').forEach(t => t.style.display = 'block')"


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        pytest.skip("there is no Chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="module")
def reports(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    chat = Chat(folder / "data", provider="none").with_profile(
        name="W" * 70, sports=["running", "cycling"], ftp=220
    )
    chat.add(*steady_weeks(50), run_on("2026-12-02", 215, 42.3, name="x" * 200))
    rides = [ride(65, start=morning(ago), power_w=150 + ago, hr=130, every_s=6) for ago in (2, 9, 16)]
    import_sessions(chat, *rides, run(55, start=morning(3), speed_ms=3.2, hr=145, every_s=6))
    generated(chat, "--provider", "none")
    chat.send("/report")
    (folder / "reports" / "joined.html").write_bytes(chat.replies[-1].attachments[0].content)
    return folder / "reports"


@pytest.mark.parametrize(("width", "scheme"), [(390, "dark"), (1280, "light")])
@pytest.mark.parametrize("name", [*PAGES, "joined.html"])
def test_a_page_opens_with_no_error_no_request_and_nothing_off_screen(browser, reports, name, width, scheme):
    page, complaints, requests = (
        browser.new_page(viewport={"width": width, "height": 800}, color_scheme=scheme),
        [],
        [],
    )
    page.on("console", lambda message: complaints.append(message.text))
    page.on("request", lambda request: requests.append(request.url))
    page.goto((reports / name).as_uri())
    assert (complaints, requests) == ([], [(reports / name).as_uri()])
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate(COLLIDING_TICKS) == []
    page.evaluate(SHOW_READOUTS)
    assert page.evaluate(CUT_OFF) == []
    page.close()


@pytest.mark.parametrize("gesture", ["hover", "tap"])
def test_values_appear_on_a_chart_with_scripts_off(browser, reports, gesture):
    page = browser.new_page(java_script_enabled=False, has_touch=gesture == "tap")
    page.goto((reports / "performance_dashboard.html").as_uri())
    week = page.locator("figure", has_text="Weekly running distance").locator(".readout").nth(3)
    values = week.locator("text").last
    assert not values.is_visible()
    getattr(week.locator("rect"), gesture)()
    assert values.is_visible()
    assert values.text_content() == "Total 22 · Running 22"
    page.close()
