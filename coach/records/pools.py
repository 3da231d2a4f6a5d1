"""Pools, and a swimmer's distances and paces in the unit of their pool."""

from dataclasses import dataclass

from coach.records.units import M_PER_FOOT, clock_text

M_PER_YARD = 3 * M_PER_FOOT
USUAL_LENGTH = 25
YARD_POOLS = (15, 20, 25, 100 / 3, 50, 55)
# 20 yards and 18.3 metres are one pool.
SAME_POOL_WITHIN_M = 0.05


@dataclass(frozen=True)
class Pool:
    length_m: float = USUAL_LENGTH

    @property
    def in_yards(self) -> bool:
        return any(abs(self.length_m - yards * M_PER_YARD) < SAME_POOL_WITHIN_M for yards in YARD_POOLS)

    @property
    def unit(self) -> str:
        return "yd" if self.in_yards else "m"

    @property
    def unit_m(self) -> float:
        return M_PER_YARD if self.in_yards else 1

    @property
    def name(self) -> str:
        """`25 yd`."""
        return f"{round(self.length_m / self.unit_m, 1):g} {self.unit}"

    def lengths(self, metres: float) -> int:
        """The nearest whole number, and at least one."""
        return max(1, round(metres / self.length_m))

    def whole(self, metres: float) -> float:
        """The metres of that many lengths."""
        return self.lengths(metres) * self.length_m

    def distance_text(self, metres: float) -> str:
        """`1,500 m`, `100 yd`: to the nearest length."""
        return f"{self.whole(metres) / self.unit_m:,.0f} {self.unit}"

    def pace_text(self, *s_per_100m: float) -> str:
        """`1:50/100 m`, or with two ends `1:48-1:52/100 yd`."""
        ends = dict.fromkeys(clock_text(seconds * self.unit_m) for seconds in s_per_100m)
        return f"{'-'.join(ends)}/100 {self.unit}"


METRE_POOL, YARD_POOL = Pool(), Pool(round(USUAL_LENGTH * M_PER_YARD, 2))
