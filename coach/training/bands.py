"""The named bands of fitness, form and the load ratio. They are coaching conventions."""

from typing import Literal

from coach.training.fitness import FORM_OVERREACHED, RATIO_CAUTION, RATIO_LOW, RATIO_SPIKE
from coach.training.interpolation import band_under

FitnessBand = Literal["beginner", "developing", "recreational", "trained", "competitive", "elite"]
FormBand = Literal["overreached", "productive", "neutral", "fresh", "race_ready", "detraining"]
RatioBand = Literal["low", "normal", "caution", "spike"]

FITNESS_UNDER: tuple[tuple[float, FitnessBand], ...] = (
    (20, "beginner"),
    (40, "developing"),
    (60, "recreational"),
    (80, "trained"),
    (100, "competitive"),
)
FORM_UP_TO: tuple[tuple[float, FormBand], ...] = (
    (-10, "productive"),
    (5, "neutral"),
    (15, "fresh"),
    (25, "race_ready"),
)


def fitness_band(fitness: float) -> FitnessBand:
    top: FitnessBand = "elite"
    return band_under(FITNESS_UNDER, fitness, top)


def form_band(form: float) -> FormBand:
    if form < FORM_OVERREACHED:
        return "overreached"
    return next((band for bound, band in FORM_UP_TO if form <= bound), "detraining")


def ratio_band(ratio: float) -> RatioBand:
    if ratio < RATIO_LOW:
        return "low"
    if ratio <= RATIO_CAUTION:
        return "normal"
    return "caution" if ratio <= RATIO_SPIKE else "spike"
