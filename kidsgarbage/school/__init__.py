"""Sittings, enrolment, a grown-up's corrections, and upkeep. No Flask."""
