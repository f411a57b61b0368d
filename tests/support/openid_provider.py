"""An organisation's sign-in, on loopback."""

import json
import threading
import time
from base64 import urlsafe_b64encode
from contextlib import contextmanager
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from joserfc import jwt
from joserfc.jwk import ECKey


@contextmanager
def openid_provider():
    """An OpenID provider, which signs whatever `claims` the test gives it with `signer`."""
    key = ECKey.generate_key("P-256", {"kid": "k"})

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path.startswith("/authorization_endpoint"):  # The person is signed in there already.
                server.asked = dict(parse_qsl(urlsplit(self.path).query))
                self.send_response(302)
                self.send_header("location", f"{server.asked['redirect_uri']}?code=c&state={server.asked['state']}")
                self.end_headers()
                return
            if self.path == "/userinfo_endpoint":
                assert self.headers["authorization"] == "Bearer a"
                self.reply({"sub": "1"} | server.user_info)
                return
            names = ("authorization_endpoint", "token_endpoint", "jwks_uri", "userinfo_endpoint")
            places = {name: f"{server.url}/{name}" for name in names}
            metadata = {"issuer": server.url, "id_token_signing_alg_values_supported": ["ES256"], **places}
            self.reply({"keys": [key.as_dict(private=False)]} if self.path == "/jwks_uri" else metadata)

        def do_POST(self):
            form = dict(parse_qsl(self.rfile.read(int(self.headers["content-length"])).decode()))
            challenge = urlsafe_b64encode(sha256(form["code_verifier"].encode()).digest()).decode().rstrip("=")
            assert challenge == server.asked["code_challenge"]
            usual = {"iss": server.url, "aud": "inforce", "sub": "1", "nonce": server.asked["nonce"]}
            times = {"iat": int(time.time()), "exp": int(time.time()) + 60}
            signed = jwt.encode({"alg": "ES256", "kid": "k"}, usual | times | server.claims, server.signer or key)
            self.reply({"access_token": "a", "token_type": "Bearer", "id_token": signed})

        def reply(self, body):
            self.send_response(200)
            self.send_header("content-type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.signer = None
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()
