"""Who may ask: only the browser that was given this run's address, and only from our own page."""

import secrets

from flask import Flask, Response, render_template, request

_HEADERS = {
    # The preview is a frame that inherits this, with its styles and fonts inline.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def guard(app: Flask, token: str, port: int) -> None:
    hosts = (f"127.0.0.1:{port}", f"localhost:{port}")
    cookie = f"reportgen-{port}"  # cookies know no ports, and two pages may be open

    def is_token(given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(errors="replace"), token.encode())

    def is_allowed() -> bool:
        host = request.headers.get("Host")
        if host not in hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            return False
        # A page on another port of this machine counts as the same site, and would be sent the cookie.
        is_ours = request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
        return is_token(request.args.get("token")) or (is_ours and is_token(request.cookies.get(cookie)))

    @app.before_request
    def refuse_strangers() -> tuple[str, int] | None:
        return None if is_allowed() else (render_template("forbidden.html"), 403)

    @app.after_request
    def seal(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if "token" in request.args and is_allowed():
            response.set_cookie(cookie, token, httponly=True, samesite="Strict")
        return response
