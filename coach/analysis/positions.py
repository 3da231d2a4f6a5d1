"""Distance along a line of GPS positions."""

import numpy as np

from coach.analysis.series import running_total
from coach.records.recording import Series

EARTH_RADIUS_M = 6_371_008.8


def distance_along(latitude: Series, longitude: Series) -> Series:
    """Metres from the first fix to each sample (haversine formula); missing where there is no fix."""
    # Receivers with no fix often report 0, 0.
    fixed = (np.abs(latitude) <= 90) & (np.abs(longitude) <= 180) & ((latitude != 0) | (longitude != 0))
    distance_m = np.full(latitude.size, np.nan)
    if fixed.any():
        north, east = np.radians(latitude[fixed]), np.radians(longitude[fixed])
        across = np.cos(north[:-1]) * np.cos(north[1:]) * np.sin(np.diff(east) / 2) ** 2
        haversine = np.minimum(np.sin(np.diff(north) / 2) ** 2 + across, 1.0)
        distance_m[fixed] = running_total(2 * EARTH_RADIUS_M * np.arcsin(np.sqrt(haversine)))
    return distance_m
