"""`edit`: serve the editor's page on the loopback address."""

import atexit
import os
import secrets
import socket
import webbrowser
from contextlib import ExitStack
from threading import Thread
from typing import Any, Self

from werkzeug.serving import WSGIRequestHandler, make_server

from gadgets.errors import InputError
from gadgets.files import StrPath
from verify.editor.draft import Draft
from verify.editor.routes import application
from verify.runtime.deadline import Deadline

_LOOPBACK = "127.0.0.1"
_POLL = 0.1  # seconds


class _Handler(WSGIRequestHandler):
    timeout = 60  # seconds for which a connection may stay silent

    def log(self, *_: Any) -> None:
        """A line for each request would show the token, and bury the URL."""


class Editor:
    """An editor that is being served at `url`, until it is closed. As a `with` block, it closes at the end."""

    def __init__(self, path: str | None, port: int, time_limit: float | None) -> None:
        token = secrets.token_urlsafe(24)
        with ExitStack() as cleanup, _listener(port) as listener:
            port = listener.getsockname()[1]
            self._draft = Draft(path, time_limit)
            cleanup.callback(self._draft.close)
            app = application(self._draft, token, port)
            server = make_server(_LOOPBACK, port, app, threaded=True, request_handler=_Handler, fd=listener.fileno())
            self._thread = Thread(target=server.serve_forever, args=(_POLL,), daemon=True)
            self._thread.start()
            cleanup.callback(self._thread.join)
            cleanup.callback(server.shutdown)
            self._cleanup = cleanup.pop_all()
        atexit.register(self.close)
        self.url = f"http://{_LOOPBACK}:{port}/{token}/"

    @property
    def text(self) -> str:
        """The draft as a gadget file, whether it is saved or not."""
        return self._draft.history.text

    @property
    def unsaved(self) -> bool:
        """Whether the draft has changes that are not in its file."""
        return self._draft.is_unsaved

    def wait(self) -> None:
        """Return once the editor is closed. Ctrl-C interrupts this."""
        while self._thread.is_alive():
            self._thread.join(_POLL)

    def close(self) -> None:
        """Stop serving, and end any proof or search. Nothing is saved, but the next editor offers an unsaved draft."""
        atexit.unregister(self.close)
        self._cleanup.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def edit(
    path: StrPath | None = None, *, port: int = 0, browser: bool = True, time_limit: float | None = None
) -> Editor:
    """Start an editor on a gadget file, which need not exist yet, and return at once.

    Port 0 is any free one. `time_limit` is in seconds for each proof or search.
    """
    editor = Editor(None if path is None else os.fspath(path), port, Deadline(time_limit).seconds)
    if browser:
        Thread(target=webbrowser.open, args=(editor.url,), daemon=True).start()  # some browsers do not return
    return editor


def _listener(port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError("a port is a number from 0 to 65535")
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        raise InputError(f"cannot listen on port {port}: {os.strerror(error.errno or 0)}") from None
