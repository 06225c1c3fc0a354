from datetime import datetime, timedelta

from engine.memory.schedule import FIRST_GAP, reschedule

NOON = datetime(2027, 2, 1, 12).astimezone()


def test_stability_depends_on_the_calendar_day_and_not_on_the_hour():
    card, _ = reschedule(None, "good", NOON)
    next_day = [reschedule(card, "good", NOON + timedelta(hours=h)) for h in (13, 23.9, 24.1)]
    assert len({(result.stability, due) for result, due in next_day}) == 1
    same_day, _ = reschedule(card, "good", NOON + timedelta(hours=11))
    assert next_day[0][0].stability > 2 * same_day.stability


def test_a_failed_card_is_due_on_the_next_calendar_day():
    for hours in (-4, 11.9):
        now = NOON + timedelta(hours=hours)
        _, due = reschedule(None, "again", now)
        assert due.astimezone().day == 2 and due - now >= FIRST_GAP
