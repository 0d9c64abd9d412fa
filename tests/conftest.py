"""Gives every test a table, or a real service."""

from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("harness", "tests.support")

from harness.service import Service  # noqa: E402
from tests.support.evening import Evening  # noqa: E402

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
def table(tmp_path):
    evening = Evening(tmp_path / "table")
    yield evening
    evening.close()


@pytest.fixture
def serve(tmp_path):
    """Starts services. None may print a traceback."""
    started, numbers = [], count()

    def start(*flags, **options):
        started.append(Service(tmp_path / f"service-{next(numbers)}", *flags, **options))
        return started[-1]

    yield start
    for service in started:
        service.kill()
        assert "Traceback" not in service.log.read_text()


@pytest.fixture
def service(serve):
    return serve()


@pytest.fixture
def real_dice():
    folder = Path(__file__).parents[2] / "shared" / "dice"
    if not folder.is_dir():
        pytest.skip("The real photos and videos are not beside the checkout.")
    return folder
