"""MPF swallows a crash: it may offer to send a report home, and then ends as if all were well."""

from typing import Any

import mpf.core.machine


def run_or_raise(machine: Any) -> None:
    """Run the machine until it stops, and raise whatever crashed it."""
    crashes: list[BaseException] = []
    mpf.core.machine.report_crash = lambda error, *args: crashes.append(error)
    machine.run()
    if machine._exception and not crashes:  # a task failed during boot
        crashes.append(machine._exception.get("exception") or RuntimeError(machine._exception["message"]))
    if crashes:
        raise crashes[0]
