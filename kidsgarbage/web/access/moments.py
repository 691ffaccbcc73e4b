"""How long ago something was, however the computer's clock is set in between."""

from typing import NamedTuple


class Moment(NamedTuple):
    wall: float
    """It can be set back."""
    steady: float
    """It can't, but on some systems it stands still while the computer sleeps."""

    def since(self, earlier: "Moment") -> float:
        return max(self.wall - earlier.wall, self.steady - earlier.steady)
