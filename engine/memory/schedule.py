"""When a word or a past error comes back, by FSRS."""

from datetime import UTC, datetime, time, timedelta
from typing import Literal

from engine.memory.records import Card

Grade = Literal["again", "hard", "good", "easy"]
# Long enough for "tomorrow morning" after an evening lesson.
FIRST_GAP = timedelta(hours=10)
LEARNED_DAYS = 7
"""A word is learned once it is expected to be remembered for this long."""


def reschedule(card: Card | None, grade: Grade, now: datetime) -> tuple[Card, datetime]:
    """The card after this review, and when it is next due."""
    import fsrs

    now = now.astimezone(UTC).replace(microsecond=0)
    today = now.astimezone().date()
    # The review is daily, so there are no steps of minutes.
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    before = fsrs.Card(card_id=1, due=now)
    if card:
        before.state, before.step = fsrs.State.Review, None
        before.stability, before.difficulty = card.stability, card.difficulty
        # FSRS floors the elapsed time to whole days, so it is given calendar days.
        elapsed_days = max((today - card.reviewed.astimezone().date()).days, 0)
        before.last_review = now - timedelta(days=elapsed_days)
    after, _ = scheduler.review_card(before, fsrs.Rating[grade.title()], now)
    assert after.stability and after.difficulty
    # A card is due from the start of its local calendar day, but never within `FIRST_GAP`.
    due_date = today + timedelta(days=(after.due - now).days)
    due = max(datetime.combine(due_date, time.min).astimezone(UTC), now + FIRST_GAP)
    return Card(after.stability, after.difficulty, now), due
