"""Games that were recorded, with every award, when the rules were written in Python."""

import gzip
from pathlib import Path

import pytest

from liftoff.replay import replay

LOGS = sorted(Path(__file__).with_name("samples").glob("*.log"))


@pytest.mark.parametrize("log", LOGS, ids=lambda path: path.stem)
def test_the_same_awards_come_from_the_same_sources_at_the_same_milliseconds(log):
    recorded = gzip.decompress(log.with_suffix(".awards.gz").read_bytes()).decode().splitlines()
    awards = [f"{award.ms} {award.player} {award.points} {award.source}" for award in replay(log).awards]
    assert sorted(awards) == sorted(recorded)
