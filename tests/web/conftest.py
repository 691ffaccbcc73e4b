import pytest

from tests.support.school import School


@pytest.fixture
def teacher(site):
    """A second device, so that reading reports leaves the child's page where it was."""
    return site.visitor()


@pytest.fixture
def ada(teacher):
    return teacher.add_child("Ada")


@pytest.fixture
def ben(teacher):
    return teacher.add_child("Ben")


@pytest.fixture
def robins(teacher):
    """The first named class, which has the id 2. Gives its children's ids by name."""
    teacher.import_class("Robins", ["Cleo", "Dev"])
    return teacher.get("/").picker


@pytest.fixture
def school(tmp_path):
    school = School(tmp_path / "school")
    yield school
    school.site.folder.close()
