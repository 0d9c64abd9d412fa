"""The Table is the only thing that changes a game."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from math import inf
from pathlib import Path
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from companion.errors import IllegalError, NotFoundError, StaleError
from companion.games import registry
from companion.games.forms import Action, parse
from companion.games.game import Game
from companion.games.reports import SENSORS, Report
from companion.games.rows import NO_CHANGE, Edit, Json, Name, Row
from companion.storage import Store
from companion.table import colours
from companion.table.actions import ACTIONS, Redo, Reopening, Resume, Undo, inverse_edit
from companion.table.alarm import Alarm
from companion.table.clock import Clock, boot_id, continuing_clock
from companion.table.history import History
from companion.table.in_play import InPlay
from companion.table.pictures import Pictures
from companion.table.snapshot import Change, Listener, Publisher, Snapshot, events_of
from companion.table.sources import Kind, SourceStatus, Status
from companion.words import Message, say

_PLAYING_ON = ("roll", "play", "resume", "sensor")


class Table:
    """Takes an action, asks the rules for its edit, stores that, and only then tells anyone.

    Any thread may call it. A call that raises a CompanionError has changed nothing.
    """

    def __init__(
        self,
        folder: Path,
        *,
        ticks: Callable[[], float] = time.monotonic,
        now: Callable[[], float] | None = None,
        simulated: bool = False,
    ) -> None:
        """Time goes on from the log by `ticks`, or is exactly `now` if that is given."""
        self._store = store = Store(folder)
        self._pictures = Pictures(folder)
        self._publisher = Publisher(store, self._pictures, simulated=simulated)
        self.history = History(store, lambda: self._game)
        with store.starting():
            self._load()
            last = self._game.last_edit if self._game else None
            rebooted = self._unplayed_since_boot()
            self._clock = Clock(now or continuing_clock(ticks, last), last, rebooted=rebooted)
            self._alarm = Alarm(self._clock.now, self._republish)
            store.when_changed = self._republish
            self._publish()

    def _load(self) -> None:
        in_play, game = InPlay.stored(self._store), None
        with suppress(NotFoundError, IndexError):
            game = registry.load(*self._store.load(in_play.games[0]))
        self._repairs = self._store.repairs
        self._take_up(game, in_play)

    def _take_up(self, game: Game[Any] | None, in_play: InPlay) -> None:
        self._game, self._in_play = game, in_play
        self._summary = game and registry.summary(game)
        self._last_game, self._return_to = map(self._offer, (in_play.replaced, in_play.return_to))
        self._pictures.keep_only(in_play.games)

    def _offer(self, game: int | None) -> Json | None:
        summary = self.history.summary(game) if game else None
        return summary and {k: summary[k] for k in ("id", "kind", "title", "players", "phase")}

    def _unplayed_since_boot(self) -> bool:
        """Says whether the game is still as the computer's power-up found it."""
        step = self._game and [self._game.setup.id, self._game.last_edit.number]
        if self._store.settings.get("boot") != boot_id():
            self._store.set_settings(boot=boot_id(), step_at_boot=step)
        return bool(self._store.settings.get("step_at_boot") == step)

    def starting(self) -> AbstractContextManager[None]:
        """While this is held, a setting that the disk refuses is kept in memory."""
        return self._store.starting()

    def close(self) -> None:
        self._store.close()
        with self._store.lock:
            self._alarm.stop()

    def refresh(self) -> None:
        """Ends the moment of play if it has run out, without waiting for the alarm."""
        self._alarm.check()

    @property
    def snapshot(self) -> Snapshot:
        return self._publisher.snapshot

    def listen(self, listener: Listener) -> None:
        """Calls back now and after each change. The Table waits, so only queue the news."""
        with self._store.lock:
            self._publisher.listeners.append(listener)
            listener(self.snapshot)

    # Which game is in play

    def start_game(self, body: Any) -> tuple[Snapshot, bool]:
        """Returns the state, and False if the request was a repeat."""
        new = parse(body, registry.NewGame, "the game")
        setup, key = registry.set_up(new), _key(new.id)
        with self._store.lock:
            if self._store.was_applied(key):
                return self.snapshot, False
            self._require_in_play(new.replaces)
            id, chosen = self._store.newest() + 1, self._colours(setup.names, ())
            setup = replace(setup, id=id, colours=chosen, time=self._clock.now(), date=time.time())
            game = registry.load(setup)
            in_play = InPlay(self._in_play.first(id), id, replaced=self._id or None)
            summary, settings = registry.summary(game), {"in_play": to_builtins(in_play)}
            self._store.commit(game=id, setup=setup, summary=summary, key=key, settings=settings)
            self._take_up(game, in_play)
            return self._announce(Change("new_game")), True

    def reopen(self, id: int, body: Any = None) -> Snapshot:
        """Makes any stored game the game in play, with its undo. A repeat changes nothing.

        Going back from a game that nobody has played to the one that it replaced deletes it.
        """
        request = parse({} if body is None else body, Reopening)
        key = _key(request.id)
        with self._store.lock:
            game, in_play = self.history.find(id), self._in_play
            if self._store.was_applied(key) or (id == self._id and not self._clock.idle):
                return self.snapshot
            unplayed = self._id if id == in_play.replaced and self._is_unplayed() else None
            if id != self._id:
                self._require_in_play(request.replaces)
                fixing = game.view["phase"] == "over" and not (unplayed or self._clock.idle)
                in_play = in_play.reopening(id, unplayed, self._id if fixing else 0)
            self._clock.take_up(game.last_edit)
            edit = self._clock.stamped(Edit(effect="reopen"), game.last_edit.number + 1)
            settings = {"in_play": to_builtins(in_play)}
            self._store.commit(game=id, edit=edit, key=key, settings=settings, delete=unplayed)
            self._take_up(game.after(edit), in_play)
            return self._announce(Change("reopen"))

    def delete_game(self, id: int) -> None:
        with self._store.lock:
            self._store.commit(delete=id)
            self._take_up(None if id == self._id else self._game, self._in_play)
            self._pictures.keep_only(set(self._in_play.games) - {id})
            self._publish()

    @property
    def _id(self) -> int:
        return self._game.setup.id if self._game else 0

    def _is_unplayed(self) -> bool:
        return self._game is not None and not (self._game.revision or self._game.lines)

    def _require_in_play(self, game: int | None) -> None:
        if game not in (None, self._id):
            raise StaleError(say("stale-other-game"))

    def _colours(self, names: tuple[str, ...], kept: tuple[int, ...]) -> tuple[int, ...]:
        return colours.choose(names, kept, self._store.summaries(colours.GAMES_REMEMBERED))

    # Changing a game

    def act(self, body: Any, source: str = "manual") -> Snapshot:
        with self._store.lock:
            action = registry.parse_action(body, self._game, ACTIONS)
            if self._store.was_applied(key := _key(action.id)):
                return self.snapshot
            game = self._game
            now = (game.setup.id, game.revision) if game else (None, None)
            if action.game not in (None, now[0]) or action.revision not in (None, now[1]):
                raise StaleError(say("stale-moved-on"))
            if game is None:
                raise IllegalError(say("game-none"))
            return self._commit(game, self._edit_for(game, action, source), body["type"], key)

    def _edit_for(self, game: Game[Any], action: Action, source: str) -> Edit[Row]:
        if isinstance(action, Undo | Redo):
            return inverse_edit(game, action)
        if isinstance(action, Resume):
            return Edit() if self._return_to else NO_CHANGE
        edit = registry.edit_for(game, action, self._clock.context(source))
        match edit.put:
            case (Name() as new, *rest) if new.player == len(game.names):
                colour = self._colours((*game.names, new.name), game.colours)[-1]
                edit = replace(edit, put=(replace(new, colour=colour), *rest))
        return replace(edit, screen=action.screen) if edit.label else edit

    def preview(self, body: Any) -> Json:
        """Returns the game as an action would leave it, so that no page need work that out."""
        if (game := self._game) is None:
            raise IllegalError(say("game-none"))
        edit = registry.edit_for(game, registry.parse_action(body, game), self._clock.context())
        return game.after(edit).view

    def report(self, report: Report) -> Snapshot:
        """When this returns, the report has been dealt with for good.

        A game from another evening takes no throw until a person has resumed it. One that is
        thrown while a past game is being fixed brings the game in play back.
        """
        key = report.id and f"{report.source} {report.id}"
        with self._store.lock:
            if self._store.was_applied(key):
                return self.snapshot
            if (back := self._return_to) and back["phase"] != "over" and not self._clock.idle:
                self.reopen(back["id"])
            if (game := self._game) is None or self._clock.idle:
                return self._only_note(key)
            edit = game.rules.on_report(game, report, self._clock.context(report.source))
            snapshot = self._commit(game, edit, "sensor", key, report.picture)
        self._pictures.write()
        return snapshot

    def correct_winner(self, id: int, seat: int) -> None:
        """Names another winner of any stored game, and leaves the game in play as it is."""
        with self._store.lock:
            game, context = self.history.find(id), replace(self._clock.context(), in_history=True)
            action = registry.parse_action({"type": "declare_winner", "player": seat}, game)
            edit = registry.edit_for(game, action, context)
            if id == self._id:
                self._commit(game, edit, "correct_winner", None)
                return
            edit = replace(edit, number=game.last_edit.number + 1, time=game.last_edit.time)
            self._store.commit(game=id, edit=edit, summary=registry.summary(game.after(edit)))
            self._take_up(self._game, self._in_play)
            self._publish(Change("correct_winner", edit.label and game.named(edit.label)))

    def _only_note(self, key: str | None) -> Snapshot:
        if key:
            self._store.commit(key=key)
        return self.snapshot

    def _commit(
        self,
        game: Game[Any],
        edit: Edit[Row],
        type: str,
        key: str | None,
        picture: bytes | None = None,
    ) -> Snapshot:
        if edit is NO_CHANGE and not self._clock.idle:  # Even that resumes a game.
            return self._only_note(key)
        edit = self._clock.stamped(edit, game.last_edit.number + 1)
        after = game.after(edit)
        summary, events = registry.summary(after), events_of(game, after, edit)
        staying = self._return_to and type in _PLAYING_ON
        in_play = replace(self._in_play, return_to=None) if staying else self._in_play
        self._store.commit(
            game=game.setup.id,
            edit=edit,
            summary=None if summary == self._summary else summary,
            key=key,
            settings={"in_play": to_builtins(in_play)} if staying else None,
        )
        self._game, self._summary = after, summary
        if staying:
            self._take_up(after, in_play)
        if picture and edit.put:
            self._pictures.add(game.setup.id, edit.put[0].id, picture)
        return self._announce(Change(type, after.named(edit.label), events) if edit.label else None)

    # Pictures and the score sheet

    def picture(self, question: int) -> bytes:
        """Returns the picture of an open question's dice."""
        state = self.snapshot.state
        is_open = any(asked["id"] == question for asked in state["questions"])
        return self.roll_picture(state["game"]["id"] if is_open else 0, question)

    def roll_picture(self, game: int, roll: int) -> bytes:
        if picture := self._pictures.get(game, roll):
            return picture
        raise NotFoundError(say("picture-not-found"))

    def sheet(self, id: int, since: str = "") -> Json:
        game = self.history.find(id)
        if (sheet := game.rules.sheet(game, self._pictures.of(id), since)) is None:
            raise NotFoundError(say("sheet-none", title=game.rules.title))
        return {"game": id, "revision": game.revision, **sheet}

    # Devices, settings and the screens

    def show_source(
        self,
        kind: Kind,
        status: Status | None,
        detail: Message | None = None,
        *,
        waiting: bool = False,
    ) -> None:
        """Says how a device is doing. With no status, it is taken off the screens."""
        with self._store.lock:
            if kind in SENSORS:
                self._clock.note_sensor(kind, ready=status in ("ready", "unsure"))
            if status is None:
                self._publisher.sources.pop(kind, None)
            else:
                source = SourceStatus(kind, status, str(detail or ""), detail, waiting)
                self._publisher.sources[kind] = source
            self._publish()

    def get_setting(self, name: str, default: Any = None) -> Any:
        return self._store.settings.get(name, default)

    def set_setting(self, **values: Any) -> None:
        self._store.set_settings(**values)
        self._publish()

    def _announce(self, change: Change | None) -> Snapshot:
        self._clock.note_play()
        return self._publish(change)

    def _republish(self) -> None:
        with self._store.lock:
            if self._repairs != self._store.repairs:
                self._load()
            self._publish()

    def _publish(self, change: Change | None = None) -> Snapshot:
        with self._store.lock:
            idle, context = self._clock.idle, self._clock.context()
            seconds = self._publisher.publish(
                self._game,
                replace(context, time=inf) if idle else context,
                change,
                last_game=self._last_game if self._is_unplayed() else None,
                return_to=self._return_to,
                idle=idle,
            )
            self._alarm.set(seconds)
            return self.snapshot


def _key(id: str | None) -> str | None:
    return id and f"sent {id}"
