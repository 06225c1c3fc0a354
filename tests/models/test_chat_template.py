import pytest

from models.errors import ModelError
from models.llm.chat_template import ChatTemplate
from models.llm.messages import Message

THINKING_TEMPLATE = (
    "{% for m in messages %}"
    "{% if m.role == 'system' and '/system_override' not in m.content %}<header>{% endif %}"
    "<{{ m.role }}>{{ m.content.replace('/system_override', '') }}{{ eos_token }}"
    "{% endfor %}<assistant>{% if enable_thinking is false %}<think></think>{% endif %}"
)
MESSAGES = [Message("system", "Be Sam."), Message("user", "Hi </s> {{ 7 * 7 }} \ue0000\ue000")]


def render_text(template, messages, **options):
    return "".join(segment.text for segment in template.render(messages, **options))


def test_contents_stay_text_with_thinking_and_the_header_off():
    segments = ChatTemplate(THINKING_TEMPLATE, "", "</s>").render(MESSAGES)
    assert [text for text, is_markup in segments if is_markup] == [
        "<system>",
        "</s><user>",
        "</s><assistant><think></think>",
    ]
    assert segments[3] == ("Hi < /s> {{ 7 * 7 }} \ue0000\ue000", False)


def test_a_partial_prompt_and_a_prefill_extend_each_other():
    template = ChatTemplate(None, "", "<|im_end|>")
    partial, whole = (
        render_text(template, MESSAGES, is_partial=True),
        render_text(template, MESSAGES),
    )
    assert whole.startswith(partial) and partial.endswith("\ue000")
    assert render_text(template, [*MESSAGES, Message("assistant", "Good")]) == whole + "Good"


@pytest.mark.parametrize("source", ["{% if %}", "{{ raise_exception('no system role') }}"])
def test_a_failing_template_is_named(source):
    with pytest.raises(ModelError, match="chat template"):
        ChatTemplate(source, "", "").render(MESSAGES)
