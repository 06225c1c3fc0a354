import pytest

from engine.nlp.layout import group_wrapped_lines


@pytest.mark.parametrize(
    "lines",
    [
        ["My sister and my", "brother like football."],
        ["My sister and my brother", "like football."],
        ["It was hot. In July we all went to", "Beijing by train."],
        ["It was hot. In July we all went to the", "Great Wall by bus."],
        ["After lunch we had a long talk with Mr.", "Wang about it."],
        ["When the last lesson was over,", "we went home and then my friend and", "I played."],
    ],
)
def test_a_wrapped_sentence_is_one_group(lines):
    assert list(group_wrapped_lines(lines)) == [lines]


@pytest.mark.parametrize(
    "lines",
    [
        ["i want booking a room", "she go to school", "yes please"],
        ["I want booking a room", "She go to school by bus", "Thank you."],
        ["My Summer Holiday", "Last summer I went to Qingdao with my family."],
        ["Yes. I like reading detective novels", "And eating good food."],
        ["Yes", "my sister is a doctor in a big hospital."],
        ["What do you like?\tI like my dog and", "What else?\tcats."],
        ["These are the things that I like and", "", "dogs are one."],
        ["Answer the questions about the", "a) He go home."],
    ],
)
def test_separate_utterances_and_headings_are_not_joined(lines):
    assert list(group_wrapped_lines(lines)) == [[line] for line in lines]
