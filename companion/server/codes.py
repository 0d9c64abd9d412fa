"""Makes the code, checks it, and slows down those who guess."""

import hmac
import secrets
import threading
import time
import unicodedata
from collections import deque
from collections.abc import Callable

from companion.errors import MalformedError
from companion.games.forms import visible_text
from companion.server.json_bodies import RefusalError
from companion.table import Table
from companion.words import say

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None of these can be taken for another.
_LONGEST = 64
_WRONG_CODES, _WINDOW_SECONDS = 10, 60.0


def clean_code(typed: str) -> str:
    code = typed.strip()
    if not (visible_text(code) and len(code) <= _LONGEST and code.isprintable()):
        raise MalformedError(say("code-unusable", most=_LONGEST))
    return code


def _folded(code: str) -> bytes:
    return unicodedata.normalize("NFKC", code).strip().casefold().encode(errors="replace")


class AccessCode:
    """The code is kept in the Table's settings. Changing it turns every browser out."""

    def __init__(
        self, table: Table, chosen: str | None = None, ticks: Callable[[], float] = time.monotonic
    ) -> None:
        self._table, self._ticks = table, ticks
        self.fixed = bool(chosen)
        """The code was given at the start, so the next start undoes a change."""
        self._wrong: dict[str, deque[float]] = {}
        self._lock = threading.Lock()
        self.change(chosen or self.code or "".join(secrets.choice(_LETTERS) for _ in range(6)))

    @property
    def code(self) -> str:
        return str(self._table.get_setting("code", ""))

    @property
    def ticket(self) -> str:
        """A browser that gave the code keeps this, from which the code can't be worked out."""
        return str(self._table.get_setting("ticket"))

    def change(self, typed: str) -> None:
        code = clean_code(typed)
        if _folded(code) != _folded(self.code):
            version = (
                self._table.get_setting("code_version", 0) + 1
            )  # Screens see this in the state.
            self._table.set_setting(
                code=code, ticket=secrets.token_urlsafe(24), code_version=version
            )

    def honours(self, ticket: str) -> bool:
        return hmac.compare_digest(ticket.encode(errors="replace"), self.ticket.encode())

    def check(self, given: str, address: str) -> None:
        with self._lock:
            now = self._ticks()
            self._wrong = {a: t for a, t in self._wrong.items() if now - t[-1] < _WINDOW_SECONDS}
            times = self._wrong.get(address, deque(maxlen=_WRONG_CODES))
            if len(times) == _WRONG_CODES and now - times[0] < _WINDOW_SECONDS:
                raise RefusalError("slow_down", say("code-slow-down"))
            if not hmac.compare_digest(_folded(given), _folded(self.code)):
                times.append(now)
                self._wrong[address] = times
                raise RefusalError("no_access", say("code-wrong"))
