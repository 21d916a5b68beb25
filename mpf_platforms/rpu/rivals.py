"""Two services that take serial ports for themselves, and how to keep them off the board's."""

import psutil

RIVALS = {
    "brltty": "takes a CH340 for a braille display, so that its port never appears",
    "ModemManager": "probes each new port, which resets the board",
}
RULE_FILE = "/etc/udev/rules.d/99-liftoff-rpu.rules"
RULE = (
    'SUBSYSTEMS=="usb", ATTRS{idVendor}=="1a86", ATTRS{idProduct}=="7523", '
    'ENV{ID_MM_DEVICE_IGNORE}="1", ENV{SYSTEMD_WANTS}=""'
)


def running_rivals() -> list[str]:
    names = {process.info["name"] for process in psutil.process_iter(["name"])}
    return [name for name in RIVALS if name in names]


def advice(running: list[str]) -> str:
    lines = ["Two services can get in the board's way:"]
    lines += [
        f"  {name} {harm}. It is {'RUNNING' if name in running else 'not running'}." for name, harm in RIVALS.items()
    ]
    lines += [
        f"To keep both away, put this line in {RULE_FILE}, and restart the computer:",
        f"  {RULE}",
    ]
    return "\n".join(lines)
