"""The word book, and search of the dictionary."""

from functools import partial

from desktop.window.bridge import background, in_turn
from desktop.window.language import tr
from desktop.window.layouts import Flow, clear, discard, row
from desktop.window.theme import px
from desktop.window.visit import Visit
from desktop.window.widgets import Page, button, empty_state, field, label
from desktop.window.word_card import WordCard
from engine.memory.profile import Profile
from engine.memory.records import Entry, SavedWord

AT_A_TIME = 12
MAX_DICTIONARY_RESULT_COUNT = 6


def _search_entries(profile: Profile, query: str) -> list[tuple[Entry, bool]]:
    """Returns the dictionary's entries for `query`, each with whether its headword is saved."""
    from engine.vocabulary.dictionary import search_dictionary
    from engine.words.entries import build_entry

    entries = map(build_entry, search_dictionary(query, MAX_DICTIONARY_RESULT_COUNT))
    return [(entry, profile.word(entry.text) is not None) for entry in entries]


class WordsPage(Page):
    def __init__(self, visit: Visit) -> None:
        self.search = field(tr("Search"), placeholder=tr("Search in English or Chinese"))
        self.search.setFixedWidth(px(260))
        super().__init__(tr("Word book"), self.search)
        self._visit, self._offset, self._asked = visit, 0, 0
        self._count = label(role="muted")
        self._grid = Flow(gap=12, cell=px(300))
        self._empty = empty_state(
            "open-book",
            tr("No words here yet"),
            tr("In a lesson, click any word to see its meaning and save it."),
            button(tr("Choose a scene"), partial(visit.go, "scenes"), "primary"),
        )
        self._no_match = empty_state(
            "magnifying-glass-tilted-left", tr("No word matches"), tr("Try another word.")
        )
        self.newer = button(tr("Newer"), partial(self._turn, -1), icon="chevron-left")
        self.older = button(tr("Older"), partial(self._turn, 1), icon="chevron-right")
        self.add(self._count, self._grid, self._empty, self._no_match)
        self.add(row(None, self.newer, self.older, None))
        self._dictionary_heading = label(tr("In the dictionary"), "heading")
        self._dictionary_grid = Flow(gap=12, cell=px(300))
        self.add(self._dictionary_heading, self._dictionary_grid)
        for widget in (
            self._empty,
            self._no_match,
            self.newer,
            self.older,
            self._dictionary_heading,
        ):
            widget.hide()
        self.search.textChanged.connect(lambda: self._turn(0))
        self._load()

    def _turn(self, pages: int) -> None:
        self._offset = max(self._offset + pages * AT_A_TIME, 0) if pages else 0
        self.verticalScrollBar().setValue(0)
        self._load()

    def _load(self) -> None:
        profile, offset, search = self._visit.profile, self._offset, self.search.text()
        asked = self._asked = self._asked + 1

        def read() -> tuple[list[SavedWord], int, int, list[tuple[Entry, bool]]]:
            words = profile.words(AT_A_TIME + 1, offset, search)
            results = _search_entries(profile, search) if search.strip() else []
            return words, profile.word_count(), profile.learned_count(), results

        background(self, read, lambda found: self._fill(*found) if asked == self._asked else None)

    def _fill(
        self, words: list[SavedWord], saved: int, learned: int, results: list[tuple[Entry, bool]]
    ) -> None:
        if not words and self._offset:
            self._turn(-1)
            return
        counts = tr("Saved: {saved}  ·  Learned: {learned}")
        self._count.setText(counts.format(saved=f"{saved:,}", learned=f"{learned:,}"))
        self._count.setVisible(saved > 0)
        is_searching = bool(self.search.text().strip())
        self._empty.setVisible(not saved and not is_searching)
        self._no_match.setVisible(is_searching and not words and not results)
        self.newer.setVisible(self._offset > 0)
        self.older.setVisible(len(words) > AT_A_TIME)
        clear(self._grid)
        asked = self._asked
        cards = (self._card(word) for word in words[:AT_A_TIME] if asked == self._asked)
        self.add_gradually(self._grid, cards)
        displayed = {word.entry.text.lower() for word in words[:AT_A_TIME]}
        results = [result for result in results if result[0].text.lower() not in displayed]
        self._dictionary_heading.setVisible(bool(results))
        clear(self._dictionary_grid)
        cards = (self._create_result_card(*result) for result in results if asked == self._asked)
        self.add_gradually(self._dictionary_grid, cards)

    def _create_result_card(self, entry: Entry, is_saved: bool) -> WordCard:
        from engine.vocabulary.dictionary import contains_chinese

        def save_entry() -> None:
            in_turn(self, lambda: self._visit.profile.save_word(entry), lambda _: self._load())

        name = tr("Save “{word}”").format(word=entry.text)
        action = (
            label(tr("Saved"), "chip", "good")
            if is_saved
            else button(name, save_entry, "quiet", "bookmark-plus", True)
        )
        show_chinese = contains_chinese(self.search.text())
        return WordCard(self._visit, entry, action, show_chinese=show_chinese)

    def _card(self, word: SavedWord) -> WordCard:
        def remove() -> None:
            discard(card)
            in_turn(self, lambda: self._visit.profile.remove_word(word.id), lambda _: self._load())

        name = tr("Remove “{word}”").format(word=word.entry.text)
        card = WordCard(self._visit, word.entry, button(name, remove, "quiet", "trash-2", True))
        return card
