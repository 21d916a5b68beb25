import pytest

from liftoff.testing import Table


@pytest.fixture
def listeners():
    return ()


@pytest.fixture
def idle(listeners):
    """In attract."""
    with Table("supersonic2022", listeners=listeners) as table:
        yield table


@pytest.fixture
def fresh(idle):
    """One player, with the first ball in the shooter lane."""
    idle.start()
    return idle


@pytest.fixture
def t(fresh):
    """In the lobby, with 10 points."""
    fresh.hit("sling_left")
    return fresh
