"""`greenroom define`: look up English or Chinese in the learner's dictionary."""

import argparse

from desktop.terminal import Commands, add_command, complain, say

MAX_CHINESE_HEADWORD_COUNT = 10
MAX_SUGGESTION_COUNT = 5


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "define",
        run,
        "look up an English word or phrase, or find the English for a Chinese word",
        "greenroom define went",
        "greenroom define 草莓",
        'greenroom define book --sentence "Can I book a table?" --json',
    )
    parser.add_argument("words", nargs="+", metavar="WORD_OR_CHINESE", help="a word or a phrase")
    parser.add_argument(
        "--sentence", default="", help="the sentence that has the word; its sense comes first"
    )


def run(arguments: argparse.Namespace) -> int:
    from engine.vocabulary.dictionary import contains_chinese, look_up_senses, search_dictionary

    query = " ".join(arguments.words)
    if contains_chinese(query):
        groups = search_dictionary(query, MAX_CHINESE_HEADWORD_COUNT)
        senses = [sense for group in groups for sense in group]
    else:
        senses = look_up_senses(query, arguments.sentence)
    if not senses:
        headwords = [group[0].headword for group in search_dictionary(query, MAX_SUGGESTION_COUNT)]
        suggestions = f" Similar headwords: {', '.join(headwords)}." if headwords else ""
        complain(f"{query!r} is not in the dictionary.{suggestions}")
        return 1
    for sense in senses:
        say(
            arguments,
            f"{sense.headword} ({sense.part_of_speech}, {sense.level}) {sense.chinese}\n"
            f"  {sense.definition}\n  “{sense.example}”",
            headword=sense.headword,
            part_of_speech=sense.part_of_speech,
            level=sense.level,
            definition=sense.definition,
            chinese=sense.chinese,
            example=sense.example,
        )
    return 0
