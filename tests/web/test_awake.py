from contextlib import contextmanager

import wakepy

from kidsgarbage.web.server import awake


def test_the_computer_is_kept_awake_until_a_spell_passes_with_no_tap(site, visitor, monkeypatch):
    events = []

    @contextmanager
    def running(**_):
        events.append("held")
        yield
        events.append("let go")

    def sleep(_):
        events.append("a spell")
        if len(events) == 2:
            visitor.tap(visitor.page.right[0])
        else:
            visitor.get("/")  # A picker that is merely open.

    monkeypatch.setattr(wakepy.keep, "running", running)
    monkeypatch.setattr(awake, "sleep", sleep)
    visitor.pick("guest")
    site.services.awake.hold_until_quiet()
    assert events == ["held", "a spell", "a spell", "let go"]
