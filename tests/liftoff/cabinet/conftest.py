import pytest

from tests.machines.table import TABLES, Table


@pytest.fixture(params=TABLES)
def table(request):
    with Table(request.param, listeners=("displays",)) as table:
        yield table
