import json

import pytest

from desktop.cli import main
from engine.school import policy
from tests.models.store.conftest import empty, full, hub  # noqa: F401


@pytest.fixture
def greenroom(capsys):
    """Runs a command with --json. Gives its exit status, its objects and its stderr."""

    def run(*words):
        status = main([*map(str, words), "--json"])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


@pytest.fixture
def school():
    return lambda text: policy.POLICY_FILE.write_text(text)
