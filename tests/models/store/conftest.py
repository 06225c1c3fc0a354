"""A catalogue of tiny made-up models, and a hub on loopback that serves and mangles them."""

import hashlib
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from models import catalogue, download, install, store
from models.catalogue import TEXT_ROLES, VOICE_ROLES, Entry, File, Source, Tier

READY = b"GGUF" + random.Random(1).randbytes(5_000_000)
ORIGINAL = random.Random(2).randbytes(300_000)


def sha256(data):
    return hashlib.sha256(data).hexdigest()


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.files, self.requests = {}, []
        self.tags = {}
        self.faults = []
        """For the next requests: a status, "cut" or "no ranges"."""

    def add(self, repo, path, data, known=True):
        self.files[f"/{repo}/resolve/main/{path}"] = data
        self.tags[f"/{repo}/resolve/main/{path}"] = sha256(data)
        return File(path, len(data), sha256(data) if known else None)

    def handle_error(self, *_):
        """A client that cancels hangs up."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, path = self.server, self.path.removeprefix("/cdn")
        if path not in hub.files:
            return self.answer(403)
        if path == self.path:
            tag = {"X-Linked-Etag": f'"{hub.tags[path]}"'} if hub.tags[path] else {}
            return self.answer(302, {"Location": f"/cdn{path}", **tag})
        fault = hub.faults.pop(0) if hub.faults else None
        wanted = None if fault == "no ranges" else self.headers["Range"]
        start = int(wanted.removeprefix("bytes=").rstrip("-")) if wanted else 0
        hub.requests.append((path, start))
        data = hub.files[path][start:]
        if isinstance(fault, int) or not data:
            return self.answer(fault or 416)
        sent = data[: len(data) // 2] if fault == "cut" else data
        return self.answer(206 if wanted else 200, {"Content-Length": len(data)}, sent)

    def answer(self, status, headers=(), body=b""):
        self.send_response(status)
        for name, value in ({"Content-Length": 0} | dict(headers)).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    hub = Hub()
    thread = threading.Thread(target=hub.serve_forever, args=(0.005,))
    thread.start()

    def small(name):
        source = Source(
            f"maker/{name}", (hub.add(f"maker/{name}", f"in/{name}.bin", name.encode()),)
        )
        return Entry(name, name.title(), "MIT", len(name), (source,))

    def language(name):
        ready = hub.add(f"maker/{name}-gguf", f"{name}.gguf", READY, known=False)
        original = hub.add(f"maker/{name}", f"{name}.safetensors", ORIGINAL)
        sources = (
            Source(f"maker/{name}-gguf", (ready,)),
            Source(f"maker/{name}", (original,), "Q8_0"),
        )
        return Entry(name, name.title(), "MIT", len(READY), sources, load=f"{name}.gguf")

    def convert(original, target, quantisation, report):
        target.write_bytes(b"GGUF converted")
        report(0.5)

    shared = {role: small(role) for role in (*TEXT_ROLES[1:], *VOICE_ROLES)}
    tiers = {
        tier: Tier(tier, "", shared | {"language": language(name)})
        for tier, name in (("light", "little"), ("standard", "big"))
    }
    entries = {entry.id: entry for tier in tiers.values() for entry in tier.models.values()}
    catalogue.catalogue.cache_clear()
    monkeypatch.setattr(catalogue, "parse", lambda _: catalogue.Catalogue(entries, tiers))
    monkeypatch.setattr("models.convert.llama.convert", convert)
    monkeypatch.setattr(download, "WAITS", (0, 0))
    monkeypatch.setattr(download, "HUB", hub.address)
    monkeypatch.setattr(install.os, "fsync", lambda _: None)
    monkeypatch.setattr("models.progress._INTERVAL", 0)
    monkeypatch.setattr(store, "shared_folder", lambda: tmp_path / "shared")
    monkeypatch.delenv("HF_ENDPOINT", raising=False)
    monkeypatch.delenv("GREENROOM_SET_UP", raising=False)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("GREENROOM_MODELS", str(tmp_path / "模型 here"))
    yield hub
    catalogue.catalogue.cache_clear()
    hub.shutdown()
    hub.server_close()
    thread.join()


@pytest.fixture
def empty(hub):
    return store.ModelStore("standard")


@pytest.fixture
def full(empty):
    empty.fetch(empty.missing(voice=True))
    return empty
