import pytest


@pytest.fixture(autouse=True)
def few_frames(monkeypatch):
    """A window drawn in software at full rate would take both cores from the other tests."""
    monkeypatch.setenv("KCFG_GRAPHICS_MAXFPS", "8")
