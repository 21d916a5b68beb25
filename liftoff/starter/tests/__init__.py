import liftoff.testing  # noqa: F401 (lets MPF's own test cases load this table)
