import os
import sys

import pytest

from desktop.window import bridge, language, theme

if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def look(qapp):
    theme.apply("light")
    language.apply("en")
    yield
    bridge.settle()


@pytest.fixture
def store(monkeypatch):
    from tests.desktop.window.user import fake_store

    made = fake_store()
    monkeypatch.setattr("models.store.ModelStore", made)
    return made


@pytest.fixture
def launch(store, tutor):
    """Opens the real window on scripted models."""
    from tests.desktop.window.user import User

    users = []

    def open_window(tutor=tutor, size=(1120, 720), **settings):
        chosen = tutor.settings.but(**{"language": "en", "theme": "light"} | settings)
        tutor.change(chosen, save=False)
        users.append(User(tutor, size))
        return users[-1]

    yield open_window
    for user in users:
        user.quit()


@pytest.fixture
def user(launch):
    return launch()


@pytest.fixture
def mei(tutor, launch):
    """A learner, on her home page."""
    tutor.profiles.create("Mei").close()
    user = launch()
    user.press("Mei")
    return user


@pytest.fixture
def chosen_path(monkeypatch):
    """Answers the next file dialogs with this path."""

    def answer(path):
        def ask(dialog, done):
            dialog.deleteLater()
            done(path)

        monkeypatch.setattr("desktop.window.dialogs._ask_for_path", ask)
        return path

    return answer
