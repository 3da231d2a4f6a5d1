"""Small operations on one channel of samples."""

import numpy as np
from numpy.typing import NDArray

from coach.records.recording import Series

Mask = NDArray[np.bool_]
Indexes = NDArray[np.intp]


def present(values: Series) -> Series:
    """The samples that are not missing."""
    return values[~np.isnan(values)]


def mean_of(values: Series | None) -> float | None:
    """The mean of the samples that are not missing; None when there are none."""
    known = None if values is None else present(values)
    return float(known.mean()) if known is not None and known.size else None


def zero_filled(values: Series) -> Series:
    return np.where(np.isnan(values), 0.0, values)


def running_total(values: Series) -> Series:
    """Sums of the first 0, 1, 2 ... values."""
    return np.concatenate(([0.0], np.cumsum(values)))


def rolling_mean(values: Series, window: int) -> Series:
    """The mean of every full window; empty when there are too few values."""
    total = running_total(values)
    return (total[window:] - total[:-window]) / window


def smoothed(values: Series, window: int) -> Series:
    """A centred mean of the same length as `values`."""
    before = window // 2
    padded = np.concatenate((np.full(before, values[0]), values, np.full(window - 1 - before, values[-1])))
    return rolling_mean(padded, window)


def quantile(values: Series, share: float) -> float:
    """The sample with `share` of the others below it; several times quicker than `np.quantile`."""
    rank = round(share * (values.size - 1))
    return float(np.partition(values, rank)[rank])


def median(values: Series) -> float:
    return quantile(values, 0.5)


def stretches(mask: Mask) -> tuple[Indexes, Indexes]:
    """Where each unbroken stretch of True starts, and the index after its end."""
    padded = np.concatenate(([False], mask, [False]))
    edges = np.flatnonzero(padded[1:] != padded[:-1])
    return edges[::2], edges[1::2]


def spans(mask: Mask) -> list[tuple[int, int]]:
    """`stretches` as pairs, for a loop."""
    firsts, ends = stretches(mask)
    return list(zip(firsts.tolist(), ends.tolist(), strict=True))


def lasting(mask: Mask, least: int) -> Mask:
    """Only the stretches of at least this many samples."""
    firsts, ends = stretches(mask)
    return _only(mask, ends - firsts, ends - firsts >= least)


def bridged(mask: Mask, longest_gap: int) -> Mask:
    """With the short gaps closed, those at either end too."""
    return ~lasting(~mask, longest_gap + 1)


def touching(mask: Mask, seeds: Mask) -> Mask:
    """Only the stretches that hold a seed."""
    firsts, ends = stretches(mask)
    seen = running_total(seeds.astype(np.float64))
    return _only(mask, ends - firsts, seen[ends] > seen[firsts])


def filled(values: Series) -> Series:
    """With missing samples interpolated; zeros if all are missing."""
    known = np.flatnonzero(~np.isnan(values))
    if known.size in (0, values.size):
        return zero_filled(values)
    return np.interp(np.arange(values.size), known, values[known])


def _only(mask: Mask, lengths: Indexes, chosen: Mask) -> Mask:
    kept = np.zeros(mask.size, dtype=bool)
    kept[mask] = np.repeat(chosen, lengths)
    return kept
