"""Only the editor's own page may talk to the server: not another site, and not another user of the machine."""

from hmac import compare_digest

from flask import Flask, Response, abort, request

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
