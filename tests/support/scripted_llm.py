"""An OpenAI-compatible endpoint on loopback, which replies as it is told to."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
        reply = self.server.replies.pop(0)
        if reply is None:
            self.server.over.wait()
            return
        status, body = reply if isinstance(reply, tuple) else (200, completion(reply))
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def completion(text, ended="stop"):
    text = json.dumps({"records": text}) if isinstance(text, list) else text
    return json.dumps({"choices": [{"finish_reason": ended, "message": {"role": "assistant", "content": text}}]})


@contextmanager
def endpoint(monkeypatch):
    """Its `replies` are texts, lists of records, `(status, body)`, or None for silence."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.replies, server.over = [], [], threading.Event()
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    try:
        yield server
    finally:
        server.over.set()
        server.shutdown()
        server.server_close()
