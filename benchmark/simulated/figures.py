"""A measured share beside the range that it has to fall in."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    least: float = float("-inf")
    most: float = float("inf")
    unit: str = "%"

    @property
    def met(self) -> bool:
        return self.least <= self.value <= self.most

    def __str__(self) -> str:
        bounds = [f"≥ {self.least:.4g}"] * (self.least > float("-inf"))
        bounds += [f"≤ {self.most:.4g}"] * (self.most < float("inf"))
        target = ", ".join(bounds) or "–"
        missed = "" if self.met else " MISSED"
        return f"| {self.what} | {self.value:.2f}{self.unit} | {target}{missed} |"


def percent(outcomes: list[bool]) -> float:
    return 100 * sum(outcomes) / len(outcomes)
