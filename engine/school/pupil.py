"""The pupil's side: opening an assignment, choosing their row of the list, and handing in."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from engine.errors import TutorError
from engine.memory import Profile, Profiles
from engine.memory.pins import WrongPin
from engine.school import authoring, hand_in
from engine.school.class_list import name_key
from engine.school.documents import LONGEST_TEXT, Assignment, AssignmentFile, Report, Seat, lock_for
from engine.school.encryption import encrypt_bytes
from engine.school.enrolment import NOTE_KEY, Enrolment, Homework
from engine.school.hand_in import ReportDraft
from engine.school.policy import Policy
from engine.school.shared_scenes import install_scenes
from scenes.cards import CardFile, Cards, parse_cards
from scenes.errors import ContentError
from scenes.reading import parse_document
from scenes.schema import Scene
from scenes.shelf import Shelf
from scenes.text import printable

PRIOR_LESSON_COUNT = 20
"""More than one, so that forgetting the latest prior lesson does not let older ones count."""


class ClassKeyChangedError(TutorError):
    """An assignment file has a different public key from the one stored for its class."""


@dataclass(frozen=True)
class Offer:
    """An assignment file, wholly checked, that has changed nothing yet."""

    file: AssignmentFile
    scenes: list[Scene]
    cards: list[CardFile]

    @classmethod
    def read(cls, path: Path, policy: Policy) -> Self:
        policy.check_saving()
        file, name = AssignmentFile.read(path), printable(path.name)
        try:
            scenes = [parse_document(text, Scene, "a scene") for text in file.scenes]
            cards = [parse_cards(text, "a rule card") for text in file.cards]
        except ContentError as error:
            raise TutorError(f"{name} is damaged: {printable(str(error))[:300]}") from None
        if file.public_key:
            # Rejects an unusable key now, instead of at the hand-in.
            encrypt_bytes(b"", file.public_key)
        wanted = file.assignment.scenes
        known = {*Shelf().ids(), *(scene.id for scene in scenes)}
        if missing := [scene for scene in wanted if scene not in known]:
            raise TutorError(f"{name} needs the scene {missing[0]}, which this Greenroom lacks.")
        if barred := [scene for scene in wanted if scene not in (policy.allowed_scenes or wanted)]:
            raise TutorError(f"Your school has not allowed the scene {barred[0]} of {name}.")
        return cls(file, [scene for scene in scenes if scene.id in wanted], cards)


class Satchel:
    """A learner's assignments. They live in the profile, so they move with it."""

    def __init__(self, profile: Profile, policy: Policy) -> None:
        policy.check_saving()
        if profile.is_guest:
            raise TutorError("A guest's work is not saved, so it cannot be handed in.")
        self._profile = profile

    def _load_enrolment(self) -> Enrolment:
        return Enrolment(self._profile.note(NOTE_KEY))

    def _save_enrolment(self, enrolment: Enrolment) -> None:
        self._profile.set_note(NOTE_KEY, enrolment.to_json())

    def homework(self) -> list[Homework]:
        """The latest opened comes first."""
        enrolment = self._load_enrolment()
        seats = enrolment.get_seats()
        return [
            homework
            for homework in enrolment.list_homework()
            if homework.assignment.class_id in seats and not homework.is_archived
        ]

    def seat(self, assignment: Assignment) -> Seat | None:
        return self._load_enrolment().get_seats().get(assignment.class_id)

    def known_seat(self, offer: Offer) -> Seat | None:
        """The row that the learner chose before, if the list still has it."""
        chosen = self.seat(offer.file.assignment)
        return next((seat for seat in offer.file.seats if chosen and seat.id == chosen.id), None)

    def is_pin_reset_allowed(self, offer: Offer, seat: Seat) -> bool:
        """Whether the learner already consented to this `seat`'s exact reset code."""
        stored_seat = self.seat(offer.file.assignment)
        return bool(seat.lock and stored_seat and stored_seat.lock == seat.lock)

    def has_changed_key(self, offer: Offer) -> bool:
        stored_key = self._load_enrolment().get_public_key(offer.file.assignment.class_id)
        return bool(stored_key and offer.file.public_key not in (None, stored_key))

    def has_duplicate_class_name(self, offer: Offer) -> bool:
        """Whether `offer` is from a new class with the name of one that the learner has joined."""
        assignment = offer.file.assignment
        return not self.seat(assignment) and any(
            name_key(homework.assignment.class_name) == name_key(assignment.class_name)
            for homework in self._load_enrolment().list_homework()
        )

    def accept(
        self,
        offer: Offer,
        seat: Seat,
        shelf: Shelf,
        cards: Cards,
        *,
        allow_pin_reset: bool | None = None,
        trust_new_key: bool = False,
    ) -> Homework:
        """Enrols the learner as `seat`, and installs the offer's scenes and cards.

        With `allow_pin_reset=None`, only an earlier consent to the same reset code is kept.
        Raises `ClassKeyChangedError`, before any change, for a new key without `trust_new_key`.
        """
        if self.has_changed_key(offer) and not trust_new_key:
            raise ClassKeyChangedError(
                f"This file has a different class key: {offer.file.key_fingerprint}. "
                "Check it with your teacher first."
            )
        if allow_pin_reset is None:
            allow_pin_reset = self.is_pin_reset_allowed(offer, seat)
        assignment, enrolment = offer.file.assignment, self._load_enrolment()
        homework = enrolment.find_homework(assignment) or Homework(
            assignment=assignment,
            prior_lesson_ids=[lesson.id for lesson in self._profile.lessons(PRIOR_LESSON_COUNT)],
        )
        installed_ids = install_scenes(
            assignment.class_id, offer.scenes, shelf, _find_legacy_scene_ids(enrolment, assignment)
        )
        authoring.install_shared_cards(assignment.class_id, offer.cards, cards)
        local_scene_ids = dict(homework.local_scene_ids)
        for scene_id in assignment.scenes:
            current_id = installed_ids.get(scene_id, scene_id)
            previous_ids = local_scene_ids.get(scene_id, [scene_id] if homework.since else [])
            local_scene_ids[scene_id] = [*(i for i in previous_ids if i != current_id), current_id]
        homework = replace(
            homework, assignment=assignment, local_scene_ids=local_scene_ids, is_archived=False
        )
        enrolment.set_homework(homework)
        enrolment.set_seat(
            assignment.class_id, seat if allow_pin_reset else replace(seat, lock=None)
        )
        if offer.file.public_key:
            enrolment.set_public_key(assignment.class_id, offer.file.public_key)
        self._save_enrolment(enrolment)
        for key in self._profile.get_sentences_by_key().keys() & set(offer.file.struck):
            self._profile.strike_correction(key)
        return homework

    def put_away(self, homework: Homework) -> None:
        """Hides `homework`. Its lessons count again when its file is reopened."""
        enrolment = self._load_enrolment()
        enrolment.set_homework(replace(homework, is_archived=True))
        self._save_enrolment(enrolment)

    def get_completed_scene_ids(self, homework: Homework) -> set[str]:
        lessons = hand_in.select_lessons(self._profile, homework)
        return {summary.scene for _, summary in lessons if summary.counts}

    def report(self, homework: Homework) -> Report:
        """This assignment's lessons, before the pupil's exclusions. It holds no transcript."""
        seat = self._load_enrolment().get_seats()[homework.assignment.class_id]
        return hand_in.build_report(self._profile, homework, seat)

    def create_draft(self, homework: Homework) -> ReportDraft:
        enrolment = self._load_enrolment()
        excluded_keys = enrolment.get_excluded_keys()
        excluded_sentences = {
            text[:LONGEST_TEXT]
            for key, text in self._profile.get_sentences_by_key().items()
            if key in excluded_keys
        }
        public_key = enrolment.get_public_key(homework.assignment.class_id)
        return ReportDraft(self.report(homework), public_key, excluded_sentences)

    def save_exclusions(self, draft: ReportDraft) -> None:
        """Applies `draft.excluded_sentences` to later drafts. It stores keys, and no text."""
        enrolment = self._load_enrolment()
        enrolment.set_excluded_keys(
            {
                key
                for key, text in self._profile.get_sentences_by_key().items()
                if text[:LONGEST_TEXT] in draft.excluded_sentences
            }
        )
        self._save_enrolment(enrolment)


def _find_legacy_scene_ids(enrolment: Enrolment, assignment: Assignment) -> set[str]:
    """The scene ids that, in version 0.1.0, only the class of `assignment` had assigned."""
    own_ids, other_ids = set[str](), set[str]()
    for homework in enrolment.list_homework():
        if homework.since:
            is_same_class = homework.assignment.class_id == assignment.class_id
            (own_ids if is_same_class else other_ids).update(homework.assignment.scenes)
    return own_ids - other_ids


def locks(profiles: Profiles, learner: str) -> set[str]:
    """The digests of the reset codes that this learner has consented to."""
    seats = Enrolment(profiles.note(learner, NOTE_KEY)).get_seats()
    return {seat.lock for seat in seats.values() if seat.lock}


def reset_forgotten_pin(profiles: Profiles, learner: str, code: str) -> None:
    """`code` is the pupil's reset code, or the teacher's PIN of the school's policy."""
    from engine.school.teacher import TeacherDoor

    if lock_for(code) in locks(profiles, learner):
        profiles.reset_pin(learner)
    elif profiles.policy.teacher_pin:
        TeacherDoor(profiles).unlock(code).reset_pin(learner)
    elif locks(profiles, learner):
        raise WrongPin(f"That is not the reset code for {learner}.")
    else:
        raise WrongPin(
            f"{learner} has not allowed a reset code. Only the teacher's PIN of the "
            "school's policy can reset their PIN: ask the technician."
        )
