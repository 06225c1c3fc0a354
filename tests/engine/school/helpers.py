"""A teacher's computer and pupils' laptops, each with a data folder of its own."""

from engine.lines import Attested, Correction, Line, Origin
from engine.review.report import finish
from engine.school import authoring
from engine.school.class_list import Entry
from engine.school.pupil import Offer, Satchel
from engine.school.teacher import Teacher
from engine.tutor import Tutor

PUPILS = [Entry("Chen Mei"), Entry("李伟", number="7"), Entry("李伟", number="12"), Entry("=Tom")]
ERRORS = {
    "past_tense": ("Yesterday I go home.", "go", "went"),
    "plural": ("I have two bag.", "bag", "bags"),
}


def play(tutor, profile, scene="hotel_checkin", kinds=("plural",), goals=None):
    """Stores a finished lesson with one error of each kind."""
    lesson, chosen = profile.begin_lesson(scene), tutor.shelf.scene(scene)
    profile.save_turn(lesson, 1, Line("My secret is a purple elephant."), "Good.")
    for turn, kind in enumerate(kinds, 2):
        text, wrong, right = ERRORS[kind]
        start = text.index(wrong)
        fix = Correction(
            text, start, start + len(wrong), right, text.replace(wrong, right), kind, ""
        )
        profile.save_turn(lesson, turn, Line(text), "Good.")
        profile.add_correction(lesson, turn, Attested(text, 0, len(text), Origin.TYPED), fix, True)
    met = {goal.id for goal in chosen.goals[:goals]}
    finish(profile, lesson, chosen, met, tutor.shelf, tutor.cards)
    return lesson


def save_own_scene(tutor, scene_id="canteen", **changes):
    scene = tutor.shelf.scene("restaurant").model_copy(update={"id": scene_id, **changes})
    authoring.save_scene(scene, tutor.shelf)
    tutor.refresh()
    return scene


def list_sentences(report):
    return [correction.text for lesson in report.lessons for correction in lesson.corrections]


class Laptop:
    def __init__(self, home, name):
        self.tutor = Tutor(home)
        self.profile = self.tutor.profiles.create(name)
        self.satchel = Satchel(self.profile, self.tutor.policy)

    def open(self, path, label, **options):
        offer = Offer.read(path, self.tutor.policy)
        (seat,) = (seat for seat in offer.file.seats if seat.label == label)
        self.satchel.accept(offer, seat, self.tutor.shelf, self.tutor.cards, **options)
        self.tutor.refresh()
        return self

    def play(self, *arguments, **options):
        return play(self.tutor, self.profile, *arguments, **options)

    def create_draft(self):
        return self.satchel.create_draft(self.satchel.homework()[0])

    def hand_in(self, folder):
        return self.create_draft().write_file(folder)


class School:
    def __init__(self, tutor, folder):
        self.tutor, self.folder, self.laptops = tutor, folder, []
        self.teacher = Teacher(tutor.profiles, tutor.home / "teacher")
        self.stick = folder / "stick"
        self.stick.mkdir()
        self.teacher.import_list("7B", PUPILS)

    def assign(self, *scenes, title="Week 1"):
        shelf, cards = self.tutor.shelf, self.tutor.cards
        self.teacher.set_assignment("7B", title, scenes or ["hotel_checkin"], shelf)
        file = self.teacher.assignment_file("7B", title, shelf, cards)
        return file.write(self.folder, file.stem)

    def collect_report(self, path):
        """Collects the file or directory `path`, and returns the class's only report."""
        assert self.teacher.collect(path).problems == []
        (report,) = self.teacher.find("7B").reports
        return report

    def laptop(self, name="Mei", home=None):
        self.laptops.append(Laptop(home or self.folder / f"laptop{len(self.laptops)}", name))
        return self.laptops[-1]

    def close(self):
        for laptop in self.laptops:
            laptop.profile.close()
