"""The tablet that a request comes from."""

from flask import g

from ...school.sittings import Tablet
from ..services import services
from ..zone import reader_zone


def this_tablet() -> Tablet:
    device, family = g.device, frozenset(child.id for child in g.family)
    return Tablet(
        device.id, device.own_class_id, services.clock(), services.seeds, reader_zone(), family
    )
