"""The look that every chat chart shares."""

import io
import threading
from collections.abc import Callable, Sequence

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

# From the Okabe-Ito palette, whose colours stay apart for colour-blind readers.
BLUE, SKY, GREEN, ORANGE, RED, PINK = "#0072B2", "#56B4E9", "#009E73", "#E69F00", "#D55E00", "#CC79A7"
INK, GREY, PALE = "#1F2933", "#616E7C", "#D9DEE4"
# A phone shows this about 2.5 inches wide, so the type is large for its size.
SIZE_IN, DPI = (4.8, 3.8), 220
LEGEND_COLUMNS = 4

# Matplotlib's settings and font cache are shared by all threads.
_drawing = threading.Lock()


def png(title: str, draw: Callable[[Sequence[Axes]], None], heights: Sequence[int] = (1,)) -> bytes:
    """Draw on panels stacked over one x axis. Whatever has a label in the top panel gets a legend."""
    with _drawing, matplotlib.rc_context({"font.size": 11, "text.color": INK, "text.parse_math": False}):
        figure = Figure(figsize=SIZE_IN, dpi=DPI, layout="constrained")
        panels = list(figure.subplots(len(heights), sharex=True, height_ratios=heights, squeeze=False).flat)
        figure.suptitle(title, x=0.02, ha="left", fontsize=13, fontweight="bold")
        for panel in panels:
            panel.spines[["top", "right", "left"]].set_visible(False)
            panel.spines["bottom"].set_color(PALE)
            panel.tick_params(length=0, colors=GREY)
            panel.yaxis.label.set_color(GREY)
            panel.xaxis.label.set_color(GREY)
            panel.grid(axis="y", color=PALE, linewidth=0.6)
            panel.set_axisbelow(True)
        draw(panels)
        # Bars are what a chart is about, and markers are notes on them.
        handles = sorted(panels[0].get_legend_handles_labels()[0], key=lambda each: isinstance(each, Line2D))
        if handles:
            panels[0].legend(
                handles=handles,
                loc="lower left",
                bbox_to_anchor=(0, 1),
                ncols=min(len(handles), LEGEND_COLUMNS),
                frameon=False,
                fontsize=10,
                handlelength=1,
                handletextpad=0.4,
                columnspacing=1,
                borderaxespad=0,
            )
        figure.align_ylabels()
        content = io.BytesIO()
        figure.savefig(content, format="png")
    return content.getvalue()
