from tests.engine.memory.fixtures import calendar, guest, mei, profiles, room  # noqa: F401
