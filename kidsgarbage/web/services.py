"""What a request can reach."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import cast

from flask import current_app
from werkzeug.local import LocalProxy

from ..store.folder import DataFolder
from .gate import Gate
from .guesses import Guesses


@dataclass(frozen=True)
class Services:
    folder: DataFolder
    port: int
    lan: bool = False
    demo: bool = False
    seeds: Random = field(default_factory=Random)
    clock: Callable[[], float] = time.time
    gate: Gate = field(default_factory=Gate)
    guesses: Guesses = field(default_factory=Guesses)


services = cast(Services, LocalProxy(lambda: current_app.extensions["kidsgarbage"]))
