"""The requests of the page. One that changes the draft is answered with its new state.

A field's name says what it holds, in every request. Only the editor's own page may talk to the server: not another
site, and not another user of the machine.
"""

from collections.abc import Callable
from functools import partial
from hmac import compare_digest
from inspect import Parameter, signature
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, request, send_file
from werkzeug.exceptions import HTTPException

from gadgets.errors import InputError
from verify.editor import questions, starts
from verify.editor.disk import ChangedOnDisk
from verify.editor.draft import Draft, Outdated
from verify.editor.edits import EDITS, Edited, emptied, retyped, with_fidelity
from verify.editor.outline import FileOutline
from verify.editor.questions import Json
from verify.editor.view import choices
from verify.runtime.deadline import Undecided

REQUEST_BYTES = 4 * 2**20
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # the URL holds the token
    "Cache-Control": "no-store",
}


def guard(app: Flask, token: str, port: int) -> None:
    """Refuse a request that lacks the token, names another host, comes from another origin, or is too large."""
    hosts = [name if port == 80 else f"{name}:{port}" for name in ("127.0.0.1", "localhost")]
    app.config["MAX_CONTENT_LENGTH"] = REQUEST_BYTES

    @app.before_request
    def refuse_strangers() -> None:
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        if host not in hosts:  # a site may point a name of its own at this address
            abort(403, "this server answers only to the address that it printed")
        if origin != f"http://{host}" and (origin is not None or request.method != "GET"):
            abort(403, "this server answers only to its own page")
        if not compare_digest(request.path.split("/")[1].encode(errors="replace"), token.encode()):
            abort(403, "open the whole address that `verify-gadgets edit` printed")

    @app.after_request
    def restrict_page(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response


Test = Callable[[Any], bool]


def _is(*kinds: type) -> Test:
    return lambda value: type(value) in kinds


def _list_of(test: Test) -> Test:
    return lambda value: type(value) is list and all(map(test, value))


def _is_cell(value: Any) -> bool:
    return _list_of(_is(int))(value) and len(value) == 2


_TESTS: dict[str, Test] = {
    **dict.fromkeys(("revision", "at", "rows", "columns", "number"), _is(int)),
    **dict.fromkeys(("overwrite", "with_scene"), _is(bool)),
    **dict.fromkeys(("name", "port", "direction", "axis", "grid", "claim", "text", "path", "to"), _is(str)),
    **dict.fromkeys(("token", "gesture"), _is(str, type(None))),
    "cell": _is_cell,
    "cells": _list_of(_is_cell),
    "names": _list_of(_is(str)),
    "row": lambda value: value is None or _list_of(lambda bit: bit in (0, 1))(value),
}


def field(body: Any, name: str) -> Any:
    """One field. Raises `InputError` if it is missing or of the wrong type."""
    value: Any = body.get(name) if type(body) is dict else None
    if not _TESTS[name](value):
        raise InputError(f"the request needs a well-formed `{name}`")
    if name == "cells":
        return list(map(tuple, value))
    return tuple(value) if name == "cell" else value


def fields_for(function: Callable[..., object], body: Any, given: int = 0) -> dict[str, Any]:
    """The fields that are named like a function's parameters, but for the first `given` and any with a default."""
    parameters: list[Parameter] = list(signature(function).parameters.values())[given:]
    return {
        parameter.name: field(body, parameter.name) for parameter in parameters if parameter.default is Parameter.empty
    }


_HERE = Path(__file__).resolve().parent
_BOARD = _HERE.parent / "reports" / "static"
_FILES = {path.name: path for path in (*(_HERE / "static").iterdir(), _BOARD / "board.js", _BOARD / "board.css")}
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}  # Windows may guess wrong
_STARTS: dict[str, Callable[..., str]] = {
    "start_empty": starts.empty,
    "start_frame": starts.frame,
    "start_from_catalog": starts.from_catalog,
}
_QUESTIONS: dict[str, Callable[..., Json]] = {
    "advice": partial(questions.verdict, with_scene=False, advise=True),
    "solution": questions.solution,
    "picture": questions.picture,
}


def application(draft: Draft, token: str, port: int) -> Flask:
    """The server of one draft. Every path begins with the token."""
    app = Flask(__name__, static_folder=None)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app, token, port)

    @app.get(f"/{token}/")
    @app.get(f"/{token}/<name>")
    def page(name: str = "index.html") -> Response:
        if name not in _FILES:
            abort(404)
        return send_file(_FILES[name], _TYPES[_FILES[name].suffix])

    app.add_url_rule(f"/{token}/choices", view_func=choices)
    app.add_url_rule(f"/{token}/state", view_func=draft.state)
    app.add_url_rule(f"/{token}/revision", "revision", lambda: {"revision": draft.revision()})

    @app.post(f"/{token}/do/<action>")
    def do(action: str) -> Json:
        with draft.at(field(request.json, "revision")):
            _do(draft, action, request.json)
        return draft.state()

    @app.post(f"/{token}/ask/<question>")
    def ask(question: str) -> Json:
        body, revision = request.json, field(request.json, "revision")
        if question == "verdict":
            return draft.verdict(revision, field(body, "with_scene"))
        function = _QUESTIONS.get(question) or abort(404)
        return draft.ask(revision, partial(function, **fields_for(function, body, given=3)))

    app.register_error_handler(InputError, lambda error: ({"error": error.message}, 400))
    app.register_error_handler(Undecided, lambda error: ({"error": f"not decided: {error}"}, 400))
    app.register_error_handler(Outdated, lambda _: ({"error": "the draft has changed", "conflict": "draft"}, 409))
    app.register_error_handler(ChangedOnDisk, lambda _: ({"error": "the file has changed", "conflict": "disk"}, 409))
    app.register_error_handler(HTTPException, lambda error: ({"error": error.description}, error.code))
    return app


def _do(draft: Draft, action: str, body: Json) -> None:
    if action in EDITS:
        outline = FileOutline(draft.history.text, draft.file, draft.history.counted)
        edited = EDITS[action](outline, **fields_for(EDITS[action], body, given=1))
        draft.change(with_fidelity(outline, edited), field(body, "gesture"))
    elif action in _STARTS:
        text = _STARTS[action](**fields_for(_STARTS[action], body))
        start = emptied(text) if action == "start_empty" else Edited(text)
        draft.change(start._replace(note="This replaces the whole draft. Undo brings back what it was."))
    elif action == "set_text":
        text = field(body, "text").replace("\r\n", "\n").replace("\r", "\n")
        draft.change(retyped(draft.history.text, draft.file, draft.history.counted, text), field(body, "gesture"))
    elif action in ("undo", "redo"):
        draft.step(forward=action == "redo")
    elif action == "save":
        draft.save(field(body, "overwrite"))
    elif action == "reread":
        draft.reread()
    elif action == "restore":
        draft.restore()
    elif action == "discard":
        draft.discard()
    elif action == "search":
        draft.start_search(field(body, "name"))
    elif action == "stop_search":
        draft.stop_search()
    elif action == "stop_proof":
        draft.stop_proof()
    else:
        abort(404)
