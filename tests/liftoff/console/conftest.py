import pytest

from tools.rigs.console_bench import ConsoleBench


@pytest.fixture
def bench():
    with ConsoleBench("solarsystem23") as bench:
        yield bench


@pytest.fixture
def owner(bench):
    return bench.pair()
