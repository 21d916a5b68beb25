"""Every change that we make to MPF's or MC's own code, a module each. The module's first lines give the reason.

Each has a test in tests/liftoff/mpf_ext/test_patches.py that shows the fault in the unpatched release. When that test
fails after an upgrade, the patch can go. Nothing is patched by importing, so other people's machines run unchanged.
"""
