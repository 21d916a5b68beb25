"""For a table's tests. Importing this also lets MPF's own test cases load a table that is built on the cabinet."""

from liftoff.mpf_ext.patches.loading import patch_loading
from liftoff.mpf_ext.patches.plain_mc import do_without_compiled_mc
from liftoff.testing.table import Table

__all__ = ["Table"]

patch_loading()
do_without_compiled_mc()
