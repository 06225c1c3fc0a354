import pytest

from engine.runtime import Runtime
from engine.tutor import Tutor
from tests.fakes import fake_runtime


@pytest.mark.parametrize("changes", [{"tier": "large"}, {"server": "http://school.invalid"}])
def test_a_model_setting_changed_during_loading_is_applied(home, monkeypatch, changes):
    tutor, loads = Tutor(home), []

    def load_runtime(store, cards, server, *_):
        loads.append((store, server, fake_runtime()))
        if len(loads) == 1:
            tutor.change(tutor.settings.but(**changes))
        return loads[-1][-1]

    monkeypatch.setattr(Runtime, "load", load_runtime)
    runtime = tutor.load()
    assert loads[1:] == [(tutor.store, changes.get("server"), runtime)]
    assert tutor.load() is runtime and loads[0][0] is not tutor.store


def test_other_changes_during_loading_cause_no_reload(home, monkeypatch):
    tutor, runtimes = Tutor(home), [fake_runtime()]

    def load_runtime(*_):
        tutor.change(tutor.settings.but(theme="dark"))
        tutor.refresh()
        return runtimes.pop()

    monkeypatch.setattr(Runtime, "load", load_runtime)
    assert tutor.load().corrector.cards is tutor.cards
