"""Gives every test a table, or a real service."""

import os
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings

# Tests run side by side, so a library's own threads would only spin against each other.
for library in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
    os.environ.setdefault(library, "1")
pytest.register_assert_rewrite("harness", "tests.support")

from harness.clocked import ClockedService  # noqa: E402
from harness.forked import Fork  # noqa: E402
from harness.service import Service  # noqa: E402
from tests.support.evening import Evening  # noqa: E402

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More workers than cores fill the time in which one waits for a process."""
    return min((os.cpu_count() or 1) + 2, 8)


@pytest.fixture
def table(tmp_path):
    evening = Evening(tmp_path / "table")
    yield evening
    evening.close()


@pytest.fixture
def stopped_clock():
    """In the services of a test that uses this, the table's time moves only by `service.wait`."""


@pytest.fixture
def serve(request, tmp_path):
    """Starts services. None may print a traceback.

    One with a program or an environment of its own starts from nothing. The rest are forked.
    """
    kind = ClockedService if "stopped_clock" in request.fixturenames else Service
    started, numbers = [], count()

    def start(*flags, **options):
        folder = tmp_path / f"service-{next(numbers)}"
        launch = {} if options.keys() - {"command"} else {"launch": Fork}
        started.append(kind(folder, *flags, **options, **launch))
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
