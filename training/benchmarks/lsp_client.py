"""The least of an editor, to time and test the language server with."""

import json
from collections.abc import Callable
from itertools import count
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

Json = dict[str, Any]


class LspClient:
    def __init__(self, reader: IO[bytes], writer: IO[bytes], patience: float = 120) -> None:
        self._writer, self._patience, self._ids = writer, patience, count()
        self._messages: SimpleQueue[Json] = SimpleQueue()
        self.received: list[Json] = []
        Thread(target=self._read, args=[reader], daemon=True).start()

    def send(self, **message: Any) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._writer.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._writer.flush()

    def request(self, method: str, **params: Any) -> Any:
        number = next(self._ids)
        self.send(id=number, method=method, params=params or None)
        return self.wait(lambda message: message.get("id") == number)["result"]

    def open(self, uri: str, text: str, language: str = "plaintext") -> None:
        item = {"uri": uri, "languageId": language, "version": 0, "text": text}
        self.send(method="textDocument/didOpen", params={"textDocument": item})

    def change(self, uri: str, version: int, *changes: Json) -> None:
        params = {"textDocument": {"uri": uri, "version": version}, "contentChanges": changes}
        self.send(method="textDocument/didChange", params=params)

    def diagnostics(self, wanted: Callable[[Json], object] = lambda published: True) -> list[Json]:
        """The next that are published and `wanted`."""
        message = self.wait(lambda m: m.get("method") == "textDocument/publishDiagnostics" and wanted(m["params"]))
        return message["params"]["diagnostics"]

    def wait(self, wanted: Callable[[Json], object]) -> Json:
        while True:
            self.received.append(self._messages.get(timeout=self._patience))
            if wanted(self.received[-1]):
                return self.received[-1]

    def _read(self, reader: IO[bytes]) -> None:
        length = 0
        for line in reader:
            if line.startswith(b"Content-Length:"):
                length = int(line.partition(b":")[2])
            elif not line.strip():
                self._messages.put(json.loads(reader.read(length)))
