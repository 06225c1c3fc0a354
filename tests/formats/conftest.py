from contextlib import closing

import pytest

from engine.memory.transfer import import_learner
from tests.formats.support import LEARNER_NAME, LEARNER_PIN, V1_DIRECTORY, create_tutor


@pytest.fixture(params=["database", "export"])
def v1_learner(request, home):
    """The tutor and the open profile, read from the SQLite file or imported from the export."""
    if request.param == "database":
        tutor = create_tutor(home, "pupil_home")
        profile = tutor.profiles.open(LEARNER_NAME, LEARNER_PIN)
    else:
        tutor = create_tutor(home)
        profile = import_learner(tutor.profiles, V1_DIRECTORY / "mei.json")
    with profile, closing(tutor):
        yield tutor, profile


@pytest.fixture
def v1_profile(v1_learner):
    return v1_learner[1]
