"""Whether a run was on a treadmill, and how sure that is. The confidences are heuristics."""

from coach.language.sports import names_treadmill
from coach.records.activity import Measures

BY_SUB_SPORT = 0.99
BY_TITLE = 0.9
BY_INDOOR_FLAG = 0.85
BY_MISSING_GPS = 0.6
BY_MISSING_GPS_OUTDOORS = 0.3
TREADMILL_FROM = 0.5
# More than a barometer drifts in a gym: a run with this much climbing had its positions removed.
OUTDOOR_ASCENT_M = 30.0


def with_treadmill_verdict(measures: Measures, *, has_gps: bool | None = None) -> Measures:
    """A run with its surface and confidence set by the strongest sign; other sports come back as they are.

    An earlier verdict counts as a sign, so this can be called again once a title is known.
    """
    if measures.sport != "running":
        return measures
    signs = [measures.treadmill_confidence or 0.0]
    if measures.surface == "treadmill" and measures.treadmill_confidence is None:
        signs.append(BY_SUB_SPORT)
    if names_treadmill(measures.name):
        signs.append(BY_TITLE)
    if measures.indoor and measures.surface not in ("track", "treadmill"):
        signs.append(BY_INDOOR_FLAG)
    if has_gps is False:
        outdoors = measures.surface is not None or (measures.ascent_m or 0) > OUTDOOR_ASCENT_M
        signs.append(BY_MISSING_GPS_OUTDOORS if outdoors else BY_MISSING_GPS)
    confidence = max(signs)
    if confidence >= TREADMILL_FROM:
        return measures.replace(surface="treadmill", indoor=True, treadmill_confidence=confidence)
    return measures.replace(treadmill_confidence=confidence) if confidence else measures
