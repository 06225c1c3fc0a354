import pytest

from models.store import ModelStore
from tests.desktop.set_up.test_upgrade import (  # noqa: F401
    V1_MODEL_IDS,
    downloaded_ids,
    install_models,
    models_directory,
)


@pytest.fixture
def store():
    """Overrides the fake store of `launch` with the real one."""
    return ModelStore


@pytest.mark.parametrize("tier", ["standard", "large"])
def test_settings_offers_the_upgrade_and_startup_does_not(request, launch, tier):
    install_models(request.getfixturevalue("models_directory"), *V1_MODEL_IDS[tier])
    user = launch(tier=tier)
    user.press("Guest", "Settings", "Models")
    assert "A better model is available: SmolLM3-3B" in user.sees()
    assert user.find("Standard").isChecked() and "Large" not in user.names()
    user.press("Upgrade", "Download")
    user.settle()
    assert request.getfixturevalue("downloaded_ids") == ["smollm3-3b"]
    assert user.tutor.store.entry("language").id == "smollm3-3b"
    assert "A better model" not in user.sees()
