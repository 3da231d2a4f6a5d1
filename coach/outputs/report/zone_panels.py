"""Time in zones, and efficiency."""

from collections.abc import Sequence

from coach.outputs.report.marks import Box, Dot, Label, Panel, Plot, Readout, Tick, date_axis, value_axis
from coach.records.calendar import dated_text
from coach.records.progress import CHANNEL_NAMES, EfficiencyReading, ZoneChannel, ZoneTable
from coach.records.report import Analysis
from coach.records.units import count_text, duration_text

ROW_PX, BAR_TOP, BAR_HEIGHT = 40, 0.52, 0.3
ZONE_STYLES = 5
TICK_EVERY_PCT = 25
DOT_AREA_PCT = (5, 12)
FEWEST_READINGS = 3
NEEDS: dict[ZoneChannel, str] = {
    "power": "Ride files from a power meter or smart trainer, and an FTP in your profile,",
    "ride_hr": "Ride files with heart rate, and your age or maximum heart rate,",
    "pace": "Files of outdoor runs, and a recent race in your profile,",
    "run_hr": "Run files with heart rate, and your age or maximum heart rate,",
}
SPORT_CHANNELS: dict[str, tuple[ZoneChannel, ...]] = {
    "cycling": ("power", "ride_hr"),
    "running": ("pace", "run_hr"),
}
OUTPUTS = {"cycling": "Watts per bpm", "running": "Metres a minute per bpm"}


def zone_panels(analysis: Analysis, sport: str) -> list[Panel]:
    return [_zone_panel(analysis, channel) for channel in SPORT_CHANNELS[sport]]


def efficiency_panel(analysis: Analysis, sport: str) -> Panel:
    readings = [reading for reading in analysis.readings if reading.sport == sport]
    if len(readings) < FEWEST_READINGS:
        needs = "rides with power" if sport == "cycling" else "outdoor runs"
        return Panel(
            "Efficiency", f"Files of three easier {needs} and heart rate in this period would fill this."
        )
    summary = next(each for each in analysis.intensity.efficiency if each.sport == sport)
    caption = "Output per heart beat in sessions that were not hard. Higher is fitter."
    if summary.decoupling_pct is not None:
        steady = count_text(summary.steady_sessions, "steady session")
        caption += f" Median decoupling was {summary.decoupling_pct:.1f}% in {steady}; under 5% is good."
    return Panel("Efficiency", caption, _scatter(analysis, readings, sport))


def _zone_panel(analysis: Analysis, channel: ZoneChannel) -> Panel:
    title, needs = CHANNEL_NAMES[channel], NEEDS[channel]
    for intensity in (analysis.intensity, analysis.intensity_ever):
        if table := next((each for each in intensity.tables if each.channel == channel), None):
            return Panel(title, _caption(table, is_recent=intensity is analysis.intensity), _bars(table))
    return Panel(title, f"{needs} would fill this.")


def _caption(table: ZoneTable, *, is_recent: bool) -> str:
    total = duration_text(sum(zone.seconds for zone in table.zones) / 60)
    caption = f"{total} from {count_text(table.sessions, 'session')}"
    caption += "." if is_recent else " in your whole history, as this period has none."
    if table.missing_s >= 60:
        caption += f" Another {duration_text(table.missing_s / 60)} had no reading."
    if table.channel == "pace":
        caption += " Pace is adjusted for hills."
    return f"{caption} The zones are estimated." if table.estimated else caption


def _bars(table: ZoneTable) -> Plot:
    count = len(table.zones)
    plot, row = Plot("Share of time", "Zone", height_px=ROW_PX * count, grid=False), 100 / count
    plot.x_ticks = [Tick(pct, f"{pct}%") for pct in range(0, 101, TICK_EVERY_PCT)]
    for place, zone in enumerate(table.zones):
        top, shade = row * place, 1 + round(place * (ZONE_STYLES - 1) / (count - 1))
        bar = (0, top + row * BAR_TOP)
        plot.boxes.append(Box(*bar, 100, row * BAR_HEIGHT, "level0"))
        plot.boxes.append(Box(*bar, zone.pct, row * BAR_HEIGHT, f"zone{shade}"))
        plot.labels.append(Label(0, top + row * 0.38, f"{zone.name} · {zone.range}"))
        plot.labels.append(Label(100, top + row * 0.38, f"{zone.pct:.0f}%", "end", "strong"))
        values = f"{duration_text(zone.seconds / 60)} · {zone.pct:g}%"
        plot.readouts.append(Readout(Box(0, top, 100, row, ""), zone.name, values))
    return plot


def _scatter(analysis: Analysis, readings: Sequence[EfficiencyReading], sport: str) -> Plot:
    x, x_ticks = date_axis(analysis.days[0].date, analysis.period.last)
    y, y_ticks = value_axis((reading.factor for reading in readings), from_zero=False)
    plot, (width, height) = Plot("Date", OUTPUTS[sport], x_ticks=x_ticks, y_ticks=y_ticks), DOT_AREA_PCT
    for reading in readings:
        dot = Dot(x(reading.date.toordinal()), y(reading.factor), sport)
        fade = "" if reading.decoupling_pct is None else f" · Decoupling {reading.decoupling_pct:.1f}%"
        area = Box(dot.x - width / 2, dot.y - height / 2, width, height, "")
        plot.dots.append(dot)
        plot.readouts.append(
            Readout(area, dated_text(reading.date), f"Efficiency {reading.factor:.2f}{fade}")
        )
    return plot
