"""HTTP on the loopback address. This is the product's only socket."""

import errno
import json
import os
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from proofreader.messages import Message, ProofreaderError
from proofreader.options import Device
from proofreader.servers.languagetool import response
from proofreader.servers.languagetool.checking import SharedChecker
from proofreader.servers.languagetool.request import MOST_CHARACTERS, CheckRequest, Refusal, read_form
from proofreader.storage import UserData

ADDRESS = "127.0.0.1"
MOST_BYTES = 10 * MOST_CHARACTERS  # a Chinese character takes nine in a form
LINGER = 2  # seconds

# A web page can point a name of its own at this machine, and then counts as the server's own origin.
_OWN_HOST = re.compile(r"(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?", re.IGNORECASE)
# Programs that the user installed. Any web page can take the origin "null", so that is not among them.
_INSTALLED = re.compile(r"(?:(?:chrome|moz|safari-web)-extension|app)://[\w.-]+", re.ASCII)


class Listener(ThreadingTCPServer):  # `HTTPServer` would ask the DNS for this machine's name
    daemon_threads = True
    allow_reuse_address = os.name == "posix"  # on Windows it would take a port that is in use
    request_queue_size = 64

    def __init__(
        self,
        port: int,
        device: Device,
        data: UserData,
        translate: Callable[[str], str],
        say: Callable[[str], None],
        version: str,
    ) -> None:
        self.checker = SharedChecker(device, data, say)
        self.translate, self.say, self.version = translate, say, version
        try:
            super().__init__((ADDRESS, port), _Handler)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise ProofreaderError(
                Message(
                    "Port {port} is in use: stop the program that has it, or choose another with --port.", port=port
                )
            ) from error

    @property
    def url(self) -> str:
        return f"http://{ADDRESS}:{self.server_address[1]}/v2"

    def server_close(self) -> None:
        super().server_close()
        self.checker.close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(error := sys.exception(), OSError):  # a client may hang up at any time
            self.say(_failure(error))


class _Handler(BaseHTTPRequestHandler):
    server: Listener
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60  # seconds that a silent client keeps its thread

    def do_GET(self) -> None:
        if self._admitted():
            self._answer(self.rfile.read(self._length()))

    do_POST = do_GET

    def do_OPTIONS(self) -> None:
        if self._admitted():
            self.rfile.read(self._length())
            allowed = {
                "Access-Control-Allow-Methods": "GET, POST",
                "Access-Control-Allow-Headers": ",".join(
                    re.findall(r"[\w-]+", self.headers.get("Access-Control-Request-Headers", ""), re.ASCII)
                ),
                "Access-Control-Allow-Private-Network": "true",
                "Access-Control-Max-Age": "7200",
            }
            self._send(200, "", headers=allowed)

    def handle_expect_100(self) -> bool:
        return self._admitted() and super().handle_expect_100()

    def log_message(self, format: str, *arguments: Any) -> None:
        """Nothing is logged, since a request line may hold the user's text."""

    def _admitted(self) -> bool:
        """Decided by the headers alone, so that a refusal does not wait for the body."""
        try:
            if not _OWN_HOST.fullmatch(self.headers.get("Host", "")):
                raise Refusal(403, "Address this server as 127.0.0.1 or localhost.")
            if self._from_web_page():
                raise Refusal(403, "Web pages may not use this server.")
            if self._length() > MOST_BYTES:
                raise Refusal(413, f"The request is larger than {MOST_BYTES:,} bytes.")
        except Refusal as refusal:
            self._send(refusal.status, f"Error: {refusal}", headers={"Connection": "close"})
            self._linger()
            return False
        return True

    def _from_web_page(self) -> bool:
        if "Origin" in self.headers:
            return not _INSTALLED.fullmatch(self.headers["Origin"])
        return self.headers.get("Sec-Fetch-Site", "none") != "none"  # a page's pictures and links name no origin

    def _length(self) -> int:
        length = self.headers.get("Content-Length", "0").strip()
        if "Transfer-Encoding" in self.headers or not re.fullmatch("[0-9]{1,18}", length):
            raise Refusal(411, "The request needs a Content-Length.")
        return int(length)

    def _linger(self) -> None:
        """Closing on a client that is still sending would reset the connection, and lose the answer."""
        self.connection.settimeout(LINGER)
        until = time.monotonic() + LINGER
        with suppress(OSError):
            while time.monotonic() < until and self.connection.recv(1 << 16):
                pass

    def _answer(self, body: bytes) -> None:
        try:
            result = self._result(body)
        except Refusal as refusal:
            self._send(refusal.status, f"Error: {refusal}")
        except Exception as error:
            self.server.say(_failure(error))
            self._send(500, f"Error: {_failure(error)}")
        else:
            self._send(200, json.dumps(result), "application/json")

    def _result(self, body: bytes) -> object:
        path, _, query = self.path.partition("?")
        match [step for step in path.split("/") if step]:  # a base URL may have been entered with a last slash
            case ["v2", "languages"]:
                return response.languages()
            case ["v2", "check"]:
                request = CheckRequest(read_form(query.encode("latin-1")) | read_form(body))
                findings = self.server.checker.findings(request)
                return response.answer(request, findings, self.server.translate, self.server.version)
        raise Refusal(404, "Proofreader answers at /v2/check and /v2/languages.")

    def _send(self, status: int, text: str, kind: str = "text/plain", headers: dict[str, str] | None = None) -> None:
        body = text.encode(errors="backslashreplace")
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        if _INSTALLED.fullmatch(origin := self.headers.get("Origin", "")):
            self.send_header("Access-Control-Allow-Origin", origin)
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


def _failure(error: BaseException | None) -> str:
    if isinstance(error, ProofreaderError):
        return str(error)
    return Message("The check failed: {reason}.", reason=type(error).__name__)  # its own words may quote the text
