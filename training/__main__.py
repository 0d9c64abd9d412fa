"""Trains the reader's networks on seeded renders."""

from pathlib import Path

import click

from training.pipeline import FROM_SCRATCH, SHIPPED, TINY, train

ROOT = Path(__file__).parent.parent


@click.command()
@click.option("--tiny", is_flag=True, help="Only show that every step works, in a minute or two.")
@click.option("--from-scratch", is_flag=True, help="Start from random weights, and train longer.")
@click.option("--work", type=Path, help="For renders and checkpoints.  [default: in build/]")
@click.option("--out", type=Path, help="For the networks.  [default: the package's own]")
def main(tiny: bool, from_scratch: bool, work: Path | None, out: Path | None) -> None:
    """Render dice and train both networks. Run it again to resume."""
    plan, suffix = (FROM_SCRATCH, "-from-scratch") if from_scratch else (SHIPPED, "")
    if tiny:
        plan, suffix = TINY, "-tiny"
    work = work or ROOT / "build" / f"training{suffix}"
    train(plan, work, out or (work if tiny else ROOT / "companion" / "vision" / "networks"))


if __name__ == "__main__":
    main()
