import pytest

from liftoff.testing import Table
from tools.rigs.cabinet import TABLES


@pytest.fixture(params=TABLES)
def table(request):
    with Table(request.param, listeners=("displays",)) as table:
        yield table
