"""Plays an evening of throws with every disturbance, and scores it against what happened."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from companion.simulator import scenarios, sprites
from companion.simulator.scenarios import watch
from companion.simulator.scene import Animation, Simulator
from companion.vision.throws import Throw, Tracker

_LOOKS = (  # Each look is the table, the dice, and their size in pixels.
    ((70, 105, 35), (228, 238, 242), 36),
    ((150, 70, 40), (40, 40, 200), 30),
    ((205, 215, 220), (35, 30, 30), 42),
    ((60, 85, 120), (228, 238, 242), 26),
)


@dataclass
class Score:
    """Each throw is right, asked, wrong, missed or doubled, and all but the first get a note."""

    counts: Counter[str] = field(default_factory=Counter)
    extras: Counter[str] = field(default_factory=Counter)
    """These rolls and questions belong to no throw."""
    delays: list[float] = field(default_factory=list)
    """Each right roll came this many seconds after the dice stopped."""
    notes: list[str] = field(default_factory=list)

    @property
    def silent_errors(self) -> int:
        spoiled = sum(self.counts[kind] for kind in ("wrong", "missed", "doubled"))
        return spoiled + self.extras["roll"]

    def mark(self, what: str, faces: tuple[int, ...], stopped: float, throws: list[Throw]) -> None:
        """A question that a sure reading of the same throw withdrew is no question."""
        standing = list({throw.number: throw for throw in throws}.values())
        sure = [throw for throw in standing if throw.sure]
        outcome = "right"
        if len(sure) > 1:
            outcome = "doubled"
        elif sure and sure[0].dice != faces:
            outcome = "wrong"
        elif len(standing) != len(sure):
            outcome = "asked"
        elif not sure:
            outcome = "missed"
        self.counts[outcome] += 1
        if outcome == "right":
            self.delays.append(sure[0].time - stopped)
        else:
            seen = [(round(t.time - stopped, 2), t.dice, t.reason) for t in throws]
            self.notes.append(f"{outcome}: {what} {faces} at {stopped:.1f} s gave {seen}")


def drawn_tables(first_seed: int = 0) -> Iterator[Simulator]:
    for seed, (table, body, size) in enumerate(_LOOKS, first_seed):
        faces = {value: sprites.die(value, body) for value in range(1, 7)}
        yield Simulator(sprites.felt(640, 400, table), size, seed, faces)


def _next_throw(simulator: Simulator) -> tuple[str, list[Animation]]:
    luck, values = simulator.rng.random(), simulator.rng.choices(list(simulator.faces), k=2)
    if simulator.dice and luck < 0.08:
        return "same spots", [scenarios.onto_the_same_spots(simulator)]
    if simulator.dice and luck < 0.25:
        return "no empty frame", [scenarios.with_no_empty_frame(simulator, *values)]
    if luck < 0.55:
        way = simulator.rng.choice(scenarios.THROWS)
        return way.__name__, [simulator.scoop(), way(simulator, *values)]
    return "plain", [simulator.scoop(), simulator.throw(*values)]


def soak(tables: Iterable[Simulator], throws_each: int) -> Score:
    score = Score()
    for number, simulator in enumerate(tables):
        tracker = Tracker()
        list(watch(simulator, tracker, simulator.wait(0.3)))
        for _ in range(throws_each):
            what, actions = _next_throw(simulator)
            seen = list(watch(simulator, tracker, *actions))
            faces, stopped = (
                tuple(sorted(die.value for die in simulator.dice)),
                simulator.stopped_at,
            )
            if simulator.rng.random() < 0.15:
                what, rest = (
                    f"{what}, scooped at once",
                    [simulator.wait(0.15), simulator.scoop(), simulator.wait(1.2)],
                )
            else:
                disturbance = simulator.rng.choice(scenarios.DISTURBANCES)
                what += f", then {disturbance.__name__}"
                rest = [simulator.wait(0.55), disturbance(simulator), simulator.wait(0.5)]
            score.mark(
                f"table {number}, {what}",
                faces,
                stopped,
                seen + list(watch(simulator, tracker, *rest)),
            )
    return score
