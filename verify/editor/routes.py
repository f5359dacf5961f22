"""The requests of the page. One that changes the draft is answered with its new state."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from flask import Flask, Response, abort, request, send_file
from werkzeug.exceptions import HTTPException

from gadgets.errors import InputError
from verify.editor import questions, starts
from verify.editor.arguments import field, fields_for
from verify.editor.disk import ChangedOnDisk
from verify.editor.draft import Draft, Outdated
from verify.editor.edits import EDITS, Edited, with_fidelity
from verify.editor.guard import guard
from verify.editor.outline import Outline
from verify.editor.questions import Json
from verify.editor.view import choices
from verify.runtime.deadline import Undecided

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
        outline = Outline(draft.history.text, draft.file)
        edited = EDITS[action](outline, **fields_for(EDITS[action], body, given=1))
        draft.change(with_fidelity(outline, edited), field(body, "gesture"))
    elif action in _STARTS:
        text = _STARTS[action](**fields_for(_STARTS[action], body))
        draft.change(Edited(text, "This replaces the whole draft. Undo brings back what it was."))
    elif action == "set_text":
        draft.change(Edited(field(body, "text").replace("\r\n", "\n").replace("\r", "\n")), field(body, "gesture"))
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
