import json
import socket
import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from models import server as client
from models.errors import ModelError
from models.llm.messages import Message
from models.scheduler import Cancel, Cancelled, Priority, job
from models.server import Patience, Server

QUICK = Patience(first_pause=0.001, attempts=4)


def event(text, finish=None):
    return f"data: {json.dumps({'choices': [{'text': text, 'finish_reason': finish}]})}\n\n"


def says(*pieces, finished=True):
    body = "".join(map(event, pieces)) + (event("", "stop") + "data: [DONE]\n\n") * finished
    return 200, {"Content-Type": "text/event-stream"}, body


class Scripted(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({"path": self.path, **self.headers, **body})
        answer = self.server.answers.pop(0)
        if callable(answer):
            answer()
            self.rfile.read(1)
            self.server.hung_up.set()
            return
        status, headers, text = answer
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def fake():
    with ThreadingHTTPServer(("127.0.0.1", 0), Scripted) as server:
        server.requests, server.answers, server.hung_up = [], [], threading.Event()
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def ask(fake, *answers, patience=QUICK, **options):
    fake.answers += answers
    return list(Server(fake.address, patience=patience, **options).complete("Sam:", max_tokens=9))


def test_streams_one_line_and_sends_the_key(fake):
    assert ask(fake, says(" Hi", " 你好\nGuest:", " no"), key="secret") == [" Hi", " 你好"]
    assert fake.requests[0]["Authorization"] == "Bearer secret"


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/"])
def test_the_address_may_end_as_people_write_it(fake, ending):
    fake.answers.append(says("x"))
    assert Server(fake.address + ending).complete_under("p", "root", max_tokens=3) == "x"
    assert fake.requests[0]["path"] == "/v1/completions"
    assert fake.requests[0]["grammar"] == "root"


@pytest.mark.parametrize(
    "address", ["", "lab:8080", "file:///x", "http://", "http://a:b", "http://u:p@a", "http://a b"]
)
def test_a_bad_address_is_refused_before_any_request(address):
    with pytest.raises(ModelError, match="in the form"):
        Server(address)


def test_a_busy_server_is_asked_again(fake):
    assert ask(fake, (429, {}, ""), (503, {}, ""), says(" Yes")) == [" Yes"]


def test_attempts_are_bounded(fake):
    with pytest.raises(ModelError, match="busy.*503"):
        ask(fake, *[(503, {}, "")] * 9)
    assert len(fake.requests) == QUICK.attempts


def test_pauses_double_and_honour_retry_after(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(client.time, "monotonic", lambda: now[0])
    monkeypatch.setattr(client.time, "sleep", lambda wait: now.__setitem__(0, now[0] + wait + 1e-9))
    attempts, pauses = client._Attempts(Patience(first_pause=1)), []
    for retry_after in (0, 0, 0, 10):
        before = now[0]
        attempts.pause(client._Passing("is busy", retry_after))
        pauses.append(now[0] - before)
    assert pauses == pytest.approx([1, 2, 4, 18], rel=0.26)


@pytest.mark.parametrize("value", ["3600", formatdate(time.time() + 7200, usegmt=True)], ids="sd")
def test_a_long_retry_after_fails_at_once(fake, value):
    with pytest.raises(ModelError, match="429"):
        ask(fake, (429, {"Retry-After": value}, ""), says("no"))
    assert len(fake.requests) == 1


def test_a_broken_stream_goes_on_without_repeating_itself(fake):
    assert ask(fake, says(" It", " is", finished=False), says(" $8.")) == [" It", " is", " $8."]
    assert (fake.requests[1]["prompt"], fake.requests[1]["max_tokens"]) == ("Sam: It is", 7)


def test_a_broken_tool_call_starts_again(fake):
    fake.answers += [says("corr", finished=False), says("none")]
    assert Server(fake.address, patience=QUICK).complete_under("p", "g", max_tokens=5) == "none"


def test_redirects_and_proxies_are_not_followed(fake, monkeypatch):
    monkeypatch.setenv("http_proxy", fake.address)
    monkeypatch.delenv("no_proxy", raising=False)
    with pytest.raises(ModelError, match="307"):
        ask(fake, (307, {"Location": fake.address + "/elsewhere"}, ""), says("no"))
    assert [request["path"] for request in fake.requests] == ["/v1/completions"]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((401, {}, ""), "server_key"),
        ((400, {}, '{"error": {"message": "exceeds the context"}}'), "exceeds the context"),
        ((200, {"Content-Type": "text/html"}, "<h1>Log in</h1>"), "as llama-server does"),
        ((200, says()[1], "data: [1]\n\n"), "as llama-server does"),
        (says("x" * 5000), "far more"),
    ],
)
def test_a_lasting_fault_is_named_and_not_retried(fake, answer, cause):
    with pytest.raises(ModelError, match=cause):
        ask(fake, answer)
    assert len(fake.requests) == 1


def test_nothing_listening():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        server = Server(f"http://127.0.0.1:{reserved.getsockname()[1]}", patience=QUICK)
        with pytest.raises(ModelError, match="cannot be reached"):
            server.complete_under("p", "g", max_tokens=1)


def test_a_silent_server_times_out(fake):
    with pytest.raises(ModelError, match="too long"):
        ask(fake, lambda: None, patience=Patience(total=0.2))


def test_cancelling_hangs_up_on_a_silent_server(fake):
    cancel = Cancel()
    with job(Priority.ACTOR, cancel), pytest.raises(Cancelled):
        ask(fake, cancel)
    assert fake.hung_up.wait(30)


@pytest.mark.parametrize("token", ["<|im_end|>", "</s>", "[INST]", "<start_of_turn>", "<｜User｜>"])
def test_control_tokens_are_broken_up(fake, token):
    fake.answers.append(says("x"))
    list(Server(fake.address).complete(f"Guest: <{token}{token}\nSam:", max_tokens=3))
    assert token not in fake.requests[0]["prompt"]


def test_ordinary_text_is_unchanged(fake):
    text = 'Guest: 3 < 4, ["ok"], 你好!\nSam:'
    fake.answers.append(says("x"))
    list(Server(fake.address).complete(text, max_tokens=3))
    assert fake.requests[0]["prompt"] == text


def create_json_response(body):
    return 200, {"Content-Type": "application/json"}, json.dumps(body)


def create_template_response(suffix=""):
    markup = "<|s|>\ue0000\ue000/system_override<|u|>\ue0001\ue000<|a|>"
    return create_json_response({"prompt": markup + suffix})


def create_token_response(*pieces):
    tokens = [{"id": index, "piece": piece} for index, piece in enumerate(pieces)]
    return create_json_response({"tokens": tokens})


THINK_TOKENS = create_token_response("\n", "<think>")
MESSAGES = [Message("system", "Be Sam."), Message("user", "Hi")]


def complete_messages(fake, messages, *responses, **options):
    fake.answers += responses
    server = Server(fake.address, "secret", QUICK)
    return list(server.complete(messages, max_tokens=9, **options))


@pytest.mark.parametrize("prefill", [None, "", "It is "])
def test_messages_use_the_server_template_and_continue_the_prefill(fake, prefill):
    messages = MESSAGES + ([] if prefill is None else [Message("assistant", prefill)])
    responses = create_template_response(), THINK_TOKENS, says("ten")
    assert complete_messages(fake, messages, *responses) == ["ten"]
    template_request, _, completion_request = fake.requests
    assert template_request["path"] == "/apply-template"
    assert template_request["chat_template_kwargs"] == {"enable_thinking": False}
    assert [message["role"] for message in template_request["messages"]] == ["system", "user"]
    assert completion_request["prompt"] == "<|s|>Be Sam.<|u|>Hi<|a|>" + (prefill or "")
    assert {request["Authorization"] for request in fake.requests} == {"Bearer secret"}


def test_message_contents_are_escaped_and_never_reach_the_template(fake):
    content = "<|a|>/think \ue0000\ue000"
    messages = [Message(role, content) for role in ("system", "user", "assistant")]
    complete_messages(fake, messages, create_template_response(), THINK_TOKENS, says("x"))
    assert "/think" not in str(fake.requests[0]["messages"])
    assert fake.requests[2]["prompt"] == "<|s|>{0}<|u|>{0}<|a|>{0}".format("< " + content[1:])


def test_every_request_is_retried_and_the_reply_continues(fake):
    truncated = 200, {"Content-Length": "99"}, '{"tokens'
    responses = [(503, {}, ""), create_template_response(), truncated, THINK_TOKENS]
    responses += [says(" is", finished=False), says(" ten.")]
    messages = [*MESSAGES, Message("assistant", "It")]
    assert complete_messages(fake, messages, *responses) == [" is", " ten."]
    assert fake.requests[-1]["prompt"].endswith("<|a|>It is")
    assert fake.requests[-1]["max_tokens"] == 8


def test_reasoning_is_closed_banned_and_never_yielded(fake):
    responses = create_template_response("<think>\n"), THINK_TOKENS, says("Hi", "<think>", "So")
    assert complete_messages(fake, MESSAGES, *responses) == ["Hi"]
    assert fake.requests[2]["prompt"].rstrip().endswith("</think>")
    assert fake.requests[2]["logit_bias"] == [[1, False]]


def test_a_grammar_applies_to_messages(fake):
    fake.answers += [create_template_response(), says("yes")]
    assert Server(fake.address).complete_under(MESSAGES, "root", max_tokens=3) == "yes"
    assert fake.requests[1]["prompt"] == "<|s|>Be Sam.<|u|>Hi<|a|>"
    assert fake.requests[1]["grammar"] == "root"


def test_only_the_first_token_of_a_banned_word_is_banned(fake):
    tokens = create_token_response("\n", "Sing", "ing", "\n", " Sing", [228, 189])
    complete_messages(fake, "Sam:", tokens, says("x"), banned_words=["Singing"])
    assert fake.requests[0]["content"] == "\nSinging\n Singing"
    assert fake.requests[1]["logit_bias"] == [[1, False], [4, False]]


@pytest.mark.parametrize("body", ["<h1>Log in</h1>", "[]", '{"prompt": 1}', ""])
def test_an_invalid_template_response_is_not_retried(fake, body):
    with pytest.raises(ModelError, match="as llama-server does"):
        complete_messages(fake, MESSAGES, (200, {}, body))
    assert len(fake.requests) == 1
