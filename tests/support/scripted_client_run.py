"""Runs a real coding agent against a scripted model, and prints the requests that it made, as JSON.

It is a program, to be started in a network namespace of its own: `scripted_client_run.py CALLS COMMAND...`. The model
makes the tool calls in `CALLS` one by one, and then says that it is done.
"""

import fcntl
import json
import socket
import struct
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PORT = 8471
_SET_INTERFACE_FLAGS, _UP = 0x8914, 1


def anthropic_events(call, number):
    block = {"type": "tool_use", "id": f"toolu_{number}", "name": call["name"], "input": {}} if call else None
    delta = {"type": "input_json_delta", "partial_json": json.dumps(call["input"])} if call else None
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {
        "id": f"msg_{number}",
        "type": "message",
        "role": "assistant",
        "model": "m",
        "content": [],
        "usage": usage,
    }
    return [
        {"type": "message_start", "message": message},
        {"type": "content_block_start", "index": 0, "content_block": block or {"type": "text", "text": ""}},
        {"type": "content_block_delta", "index": 0, "delta": delta or {"type": "text_delta", "text": "Done."}},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "tool_use" if call else "end_turn"}, "usage": usage},
        {"type": "message_stop"},
    ]


def openai_events(call, number):
    item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}
    if call:
        item = {"type": "function_call", "call_id": f"call_{number}", "arguments": json.dumps(call["input"])}
        item |= {name: call[name] for name in ("name", "namespace") if name in call}
    return [
        {"type": "response.created", "response": {"id": f"resp_{number}"}},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": f"resp_{number}"}},
    ]


def serve(calls, requests):
    class Model(BaseHTTPRequestHandler):
        def do_POST(self):
            requests.append(request := json.loads(self.rfile.read(int(self.headers["content-length"]))))
            path = self.path.partition("?")[0]
            if not (events := {"/v1/messages": anthropic_events, "/v1/responses": openai_events}.get(path)):
                self.send_error(404)
                return
            # A request without tools is a side task of the client's, such as naming the session.
            call = calls.pop(0) if calls and request.get("tools") else None
            self.send_response(200)
            self.send_header("content-type", "text/event-stream")
            self.end_headers()
            for event in events(call, len(requests)):
                self.wfile.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())

    server = ThreadingHTTPServer(("127.0.0.1", PORT), Model)
    threading.Thread(target=server.serve_forever, daemon=True).start()


def main(calls, *command):
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        raise SystemExit("This is not a network namespace with nothing but loopback.")
    with socket.socket() as control:
        fcntl.ioctl(control, _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", _UP))
    serve(json.loads(calls), requests := [])
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120)
    print(json.dumps({"status": done.returncode, "output": done.stdout + done.stderr, "requests": requests}))


if __name__ == "__main__":
    main(*sys.argv[1:])
