"""Decides who may do what. A route needs the code unless it is marked `public`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import urlsplit

from flask import Flask, Response, request
from werkzeug.http import parse_cookie

from companion.server.codes import AccessCode
from companion.server.hosts import host_name, is_own
from companion.server.json_bodies import RefusalError
from companion.table import Table
from companion.words import say

View = TypeVar("View", bound=Callable[..., Any])
Environ = dict[str, Any]

_VERDICT = "companion.verdict"
_COOKIE_SECONDS = 400 * 24 * 60 * 60  # No browser keeps a cookie for longer.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src {styles}; img-src 'self' blob:; "
    "font-src 'self'; media-src 'self'; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors {frames}"
)
_DOCUMENT_HEADERS = {
    "Content-Security-Policy": _POLICY.format(styles="'self'", frames="'none'"),
    "Referrer-Policy": "no-referrer",
}
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def public(view: View) -> View:
    """Lets anyone on the network use a route."""
    view.__dict__["public"] = True
    return view


def is_joined(app: Flask, environ: Environ) -> bool:
    """Says whether a request has the code. This works before Flask has the request."""
    gate: Gate = app.extensions["gate"]
    with suppress(RefusalError):
        return gate.judge(environ)
    return False


class Gate:
    """Refuses other sites' requests, and asks for the code on all but public routes."""

    def __init__(
        self,
        app: Flask,
        table: Table,
        code: AccessCode,
        hosts: Sequence[str],
        origins: Sequence[str],
    ) -> None:
        """Pages at `origins` may read what a guest can."""
        self._app, self._table, self.code = app, table, code
        self._hosts, self._origins = hosts, origins
        app.extensions["gate"] = self
        app.before_request(self._admit)
        app.after_request(self._protect)

    def judge(self, environ: Environ) -> bool:
        """Says whether a request has the code. Raises RefusalError if it is foreign or wrong.

        The verdict is kept with the request, so that a wrong code is counted once.
        """
        if _VERDICT not in environ:
            try:
                self._refuse_foreign(environ)
                environ[_VERDICT] = not _other_site(environ) and self._has_code(environ)
            except RefusalError as error:
                environ[_VERDICT] = error.code, error.message
        if isinstance(verdict := environ[_VERDICT], bool):
            return verdict
        raise RefusalError(*verdict)

    def is_allowed(self) -> bool:
        return self.judge(request.environ)

    def check(self, given: str) -> None:
        if _other_site(request.environ):
            raise RefusalError("foreign", say("address-only-watches"))
        self.code.check(given, request.remote_addr or "")

    def let_in(self, response: Response) -> Response:
        name, ticket = _cookie_name(request.environ), self.code.ticket
        response.set_cookie(name, ticket, _COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response

    def embeddable(self, response: Response) -> Response:
        """Lets the allowed sites frame a page, and OBS add its custom CSS."""
        frames = " ".join(self._origins) or "'none'"
        policy = _POLICY.format(styles="'self' 'unsafe-inline'", frames=frames)
        response.headers["Content-Security-Policy"] = policy
        return response

    def follow_link(self) -> Response:
        """Answers `?code=`, and moves on so that the address bar does not show the code.

        The browser's history may still keep the link. No answer of a server can prevent that.
        """
        try:
            self.check(request.args["code"])
        except RefusalError as error:
            if not is_joined(self._app, request.environ):
                return _move_to(request.path + ("#wait" if error.code == "slow_down" else "#join"))
        return self.let_in(_move_to(request.path))

    def _admit(self) -> None:
        view = self._app.view_functions.get(request.endpoint or "")
        needs_code = view is not None and not getattr(view, "public", False)
        try:
            if not self.is_allowed() and needs_code:
                raise RefusalError("no_access", say("code-needed"))
        except RefusalError as error:
            if needs_code or error.code == "foreign":
                raise

    def _refuse_foreign(self, environ: Environ) -> None:
        host = environ.get("HTTP_HOST", "localhost")
        if not is_own(host_name(host), (*self._hosts, *self._table.get_setting("hosts", ()))):
            raise RefusalError("foreign", say("address-unknown-name"))
        if _other_site(environ):
            if environ["HTTP_ORIGIN"] not in self._origins:
                raise RefusalError("foreign", say("address-other-site"))
            if environ["REQUEST_METHOD"] not in ("GET", "HEAD"):
                raise RefusalError("foreign", say("address-only-watches"))

    def _protect(self, response: Response) -> Response:
        is_part_of_page = response.mimetype in ("text/javascript", "text/css")
        own = set(response.headers.keys())
        for name, value in (_HEADERS if is_part_of_page else _HEADERS | _DOCUMENT_HEADERS).items():
            if name not in own:
                response.headers.add(name, value)
        if self._origins:
            response.vary.add("Origin")
        if request.origin in self._origins:
            response.access_control_allow_origin = request.origin
        return response

    def _has_code(self, environ: Environ) -> bool:
        if self.code.honours(parse_cookie(environ).get(_cookie_name(environ), "")):
            return True
        scheme, _, given = environ.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() != "bearer":
            return False
        with suppress(UnicodeError):  # Headers arrive as Latin-1.
            given = given.encode("latin-1").decode()
        self.code.check(given, environ.get("REMOTE_ADDR", ""))
        return True


def _move_to(location: str) -> Response:
    return Response(status=303, headers={"Location": location})


def _cookie_name(environ: Environ) -> str:
    """Names the cookie by port.

    Browsers share cookies between ports, and a demo must not replace the real app's.
    """
    return f"table-{environ.get('SERVER_PORT', '')}"


def _other_site(environ: Environ) -> bool:
    """Says whether another site's page made the request."""
    if "HTTP_ORIGIN" not in environ:
        return False
    host = environ.get("HTTP_HOST", "localhost").lower().removesuffix(":80")
    with suppress(ValueError):
        return bool(urlsplit(environ["HTTP_ORIGIN"]).netloc.lower() != host)
    return True
