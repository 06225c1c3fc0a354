import pytest

from engine.safety import classifier
from engine.school import policy
from engine.tutor import Tutor
from tests.fakes import FakeClassifier, fake_runtime


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """A fresh data folder for each test, and no school policy."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GREENROOM_HOME", str(folder))
    monkeypatch.delenv("GREENROOM_PIN", raising=False)
    monkeypatch.setattr(policy, "POLICY_FILE", tmp_path_factory.mktemp("etc") / "policy.yaml")
    return folder


@pytest.fixture(autouse=True)
def packaged_classifier(request, monkeypatch):
    """`load_text_classifier` returns a fake, except in tests marked `models`."""
    classifier.load_text_classifier.cache_clear()
    if not request.node.get_closest_marker("models"):
        monkeypatch.setattr(classifier, "OnnxTextClassifier", FakeClassifier)
    yield
    classifier.load_text_classifier.cache_clear()


@pytest.fixture
def tutor(home):
    """A whole tutor on scripted models."""
    made = Tutor(home, fake_runtime())
    yield made
    made.close()
