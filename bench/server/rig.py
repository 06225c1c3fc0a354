"""A llama-server of our own on loopback, and a proxy before it that injects faults and counts."""

import http.client
import json
import random
import socket
import subprocess
import threading
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from models.scheduler import threads

LOOPBACK = "127.0.0.1"
KEY = "bench"
SLOT_TOKENS = 2048
START_SECONDS = 90


class LlamaServer:
    """Run with the options that docs/server.md recommends."""

    def __init__(self, model: Path, slots: int) -> None:
        with socket.socket() as free:
            free.bind((LOOPBACK, 0))
            self.port = free.getsockname()[1]
        self._command = [
            *("llama-server", "--model", str(model), "--host", LOOPBACK, "--port", str(self.port)),
            *("--parallel", str(slots), "--ctx-size", str(slots * SLOT_TOKENS)),
            *("--kv-unified", "--cache-ram", "2048", "--threads-http", "72"),
            *("--api-key", KEY, "--no-slots", "--no-webui", "--offline"),
            *("--threads", str(threads()), "--poll", "0"),
        ]
        self.start()

    def start(self) -> None:
        quiet = subprocess.DEVNULL
        self._process = subprocess.Popen(self._command, stdin=quiet, stdout=quiet, stderr=quiet)
        deadline = time.monotonic() + START_SECONDS
        while time.monotonic() < deadline and self._process.poll() is None:
            connection = http.client.HTTPConnection(LOOPBACK, self.port, timeout=5)
            with suppress(OSError), closing(connection):
                connection.request("GET", "/health")
                if connection.getresponse().status == 200:
                    return
            time.sleep(0.05)
        self.close()
        raise RuntimeError(f"This did not start: {' '.join(self._command)}")

    def close(self) -> None:
        self._process.kill()
        self._process.wait()


@dataclass
class Request:
    learner: int
    channel: str
    prompt: str
    cached: int = 0
    read: int = 0
    written: int = 0


class Proxy(ThreadingHTTPServer):
    """Its paths are /LEARNER/CHANNEL/v1/completions, so it knows who asks."""

    request_queue_size = 128

    def __init__(self, upstream: int, faults: int) -> None:
        super().__init__((LOOPBACK, 0), _Forward)
        self.upstream, self.requests = upstream, list[Request]()
        self.refused = Counter[int]()
        self._faults, self._random, self._lock = faults, random.Random(0), threading.Lock()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def address(self, learner: int, channel: str) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/{learner}/{channel}"

    def fault(self) -> int | None:
        with self._lock:
            if self._faults and self._random.random() < 0.2:
                self._faults -= 1
                return (429, 503)[self._faults % 2]
        return None

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Forward(BaseHTTPRequestHandler):
    server: Proxy

    def do_POST(self) -> None:
        # A learner who hangs up, or a server that is killed, leaves half a message.
        with suppress(OSError, http.client.HTTPException, ValueError):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if status := self.server.fault():
                self._refuse(status)
            else:
                self._forward(body)

    def _refuse(self, status: int) -> None:
        self.server.refused[status] += 1
        self.send_response(status)
        if status == 429:
            self.send_header("Retry-After", "1")
        self.end_headers()

    def _forward(self, body: dict[str, object]) -> None:
        _, learner, channel, path = self.path.split("/", 3)
        request = Request(int(learner), channel, str(body.get("prompt", "")))
        # The actor hangs up once it has enough, and so never sees the closing token counts.
        counted = json.dumps(body | {"timings_per_token": True})
        with closing(http.client.HTTPConnection(LOOPBACK, self.server.upstream, 120)) as upstream:
            try:
                upstream.request("POST", f"/{path}", counted, {"Authorization": f"Bearer {KEY}"})
                response = upstream.getresponse()
            except (OSError, http.client.HTTPException):
                self._refuse(502)
                return
            if path == "v1/completions":
                self.server.requests.append(request)
            self.send_response(response.status)
            self.send_header("Content-Type", response.getheader("Content-Type", ""))
            self.end_headers()
            for line in response:
                if line.startswith(b"data: {") and (counts := json.loads(line[6:]).get("timings")):
                    request.cached, request.read = counts["cache_n"], counts["prompt_n"]
                    request.written = counts["predicted_n"]
                self.wfile.write(line)

    def log_message(self, *_: object) -> None:
        pass
