"""The time zone of the device that is asking, since a school's server may keep another."""

from datetime import tzinfo
from functools import cache
from urllib.parse import unquote
from zoneinfo import ZoneInfo, available_timezones

from flask import request


def reader_zone() -> tzinfo | None:
    """The page's script names it in a cookie. None is this computer's own zone."""
    name = unquote(request.cookies.get("zone", ""))
    return ZoneInfo(name) if name and name in _zone_names() else None


_zone_names = cache(available_timezones)
