"""The form for a rule card. Only what differs from the shipped card is saved."""

from desktop.window.language import tr
from desktop.window.teacher.desk import Desk
from desktop.window.teacher.fields import Draft, Field, Section, pruned
from desktop.window.teacher.form import Editor
from desktop.window.teacher.scene_form import graded, levels, like, short_name
from engine.school.authoring import own_card, save_card
from scenes.cards import SLOTS, Card, CardFile, Cards
from scenes.schema import PLACEHOLDER

TRANSLATED = ("title", "reason", "pattern")


def _shipped(kind: str) -> Draft:
    """Without its pairs: a teacher's are added to those, and replace none."""
    english, chinese = (Cards().card(kind, language) or Card() for language in ("en", "zh"))
    return {
        "en": english.model_dump(mode="json", exclude={"matches", "cases"}),
        "zh": chinese.model_dump(mode="json", include=set(TRANSLATED)),
    }


class CardEditor(Editor):
    def __init__(self, desk: Desk, kind: str = "") -> None:
        self._desk, self._kind, cards = desk, kind, desk.tutor.cards
        shipped = _shipped(kind)
        draft = {key: shipped[key] | own_card(kind, key, cards) for key in shipped}
        self._is_own = Cards().card(kind) is None
        title = draft["en"]["title"] or tr("New rule card")
        super().__init__(title, draft, _sections(self._is_own))

    def write(self) -> bool:
        tutor, english = self._desk.tutor, self.draft["en"]
        for name in ("title", "reason", "matches")[: 3 if self._is_own else 2]:
            if not english.get(name):
                self.blame(("en", name), tr("Fill this in."))
                return False
        kind = self._kind or short_name(english["title"], tutor.cards.kinds())
        files: list[CardFile] = []
        for language, shipped in _shipped(kind).items():
            given, before = pruned(self.draft[language]), pruned(shipped)
            changed = {k: v for k, v in given.items() if str(v) != str(before.get(k))}
            if set(PLACEHOLDER.findall(changed.get("reason", ""))) - set(SLOTS[:3]):
                self.blame((language, "reason"), tr("Only {wrong}, {right} and {phrase} work."))
                return False
            if changed:
                data = {"language": language, "cards": {kind: changed}}
                if not (file := self.checked(CardFile, data, (language,))):
                    return False
                files.append(file)
        save_card(kind, files, tutor.cards)
        tutor.refresh()
        return True


def _sections(is_own: bool) -> list[Section]:
    title, reason, pattern = tr("Title"), tr("Reason"), tr("Pattern")
    slots = tr("{wrong} is the learner's words, {right} the fix, {phrase} the fix in its place.")
    drill = like("She [likes] tea. (like)")
    seriousness = {"1": tr("A blemish"), "2": tr("People notice it"), "3": tr("It confuses people")}
    caution = tr("One on each line. The left side must be wrong wherever it appears.")
    return [
        Section(
            tr("In English"),
            tr("Learners see this with a correction. Keep the English simple."),
            [
                Field("en.title", title, like("Turn on, not open")),
                Field("en.reason", reason, slots),
                Field(
                    "en.matches",
                    tr("Errors that it covers") if is_own else tr("More errors that it covers"),
                    f"{caution} {like('open the light -> turn on the light')}",
                    "lines",
                ),
                Field("en.pattern", pattern, like("turn on + a light or a machine")),
                Field("en.examples", tr("Right examples"), tr("One on each line."), "lines"),
                Field("en.level", tr("It matters from level"), options=levels, more=True),
                Field(
                    "en.seriousness",
                    tr("How serious it is"),
                    options=lambda: seriousness,
                    more=True,
                ),
            ],
        ),
        Section(
            tr("Drills"),
            tr("Put the answer in square brackets, and a clue in round ones. One on each line."),
            graded("en.drills", tr("Drills"), drill),
        ),
        Section(
            tr("In Chinese"),
            tr("For learners who use Greenroom in Chinese. English is shown where this is empty."),
            [
                Field("zh.title", title),
                Field("zh.reason", reason, slots),
                Field("zh.pattern", pattern),
            ],
        ),
    ]
