"""The tablet that a request comes from."""

from flask import g

from ...school.sittings import Tablet
from ..services import services
from ..zone import reader_zone


def this_tablet() -> Tablet:
    device = g.device
    return Tablet(device.id, device.own_class_id, services.clock(), services.seeds, reader_zone())
