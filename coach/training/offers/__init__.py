"""When recent sessions show a new VDOT, FTP or max HR. The margins are heuristics."""

from coach.training.offers.ftp import ftp_offer
from coach.training.offers.max_hr import max_hr_offer
from coach.training.offers.vdot import vdot_offer

__all__ = ["ftp_offer", "max_hr_offer", "vdot_offer"]
