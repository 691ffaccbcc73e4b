import pytest
from hypothesis import HealthCheck, settings

from tests.support.site import Site

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not item.config.getoption("--slow"):
        pytest.skip("needs --slow")


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path / "data")
    yield site
    site.folder.close()


@pytest.fixture
def visitor(site):
    return site.visitor()
