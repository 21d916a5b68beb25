import pytest

from liftoff.testing import Table


@pytest.fixture
def plunging():
    """A one-player game in its first skill shot."""
    with Table("solarsystem23") as table:
        table.start()
        yield table


@pytest.fixture
def t(plunging):
    """Normal play, with no points and a bonus of 2."""
    plunging.hit("centre_rollover")
    return plunging
