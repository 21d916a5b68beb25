"""Each reason not to boot gets a message with its cause and cure."""

import errno
import fcntl
import os
import termios
from types import SimpleNamespace

import pytest
import serial

from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.port import Port
from mpf_platforms.rpu.protocol import WIRE, encode
from mpf_platforms.rpu.simulator.bench import Bench
from mpf_platforms.rpu.simulator.cable import TIOCGEXCL
from tools.rigs.rpu.rig import MachineRig


def refusal(rig, **sections):
    sections["rpu"] = {"connect_timeout": "700ms", **sections.get("rpu", {})}
    with pytest.raises(SystemExit) as refused:
        rig.boot(**sections)
    assert (rig.bench.pulses, rig.bench.output_changes) == ([], [])
    return str(refused.value)


@pytest.fixture
def rig():
    with Bench(3) as bench, MachineRig(bench) as rig:
        yield rig


def coil(**settings):
    return {"coils": {"c_bad": {"number": 4, **settings}}}


def playing(board, sound):
    systems = {"default": {"platform": "rpu"}}
    return {"rpu": {"sound_board": board}, "hardware_sound_systems": systems, "hardware_sound_player": {"go": sound}}


@pytest.mark.parametrize(
    ("sections", "message"),
    [
        ({"switches": {"s_bad": {"number": 40}}}, "Switch s_bad has number '40'"),
        ({"switches": {"s_bad": {"number": "1-2"}}}, "Use 0 to 39, or self_test"),
        ({"lights": {"l_bad": {"number": 60}}}, "Use 0 to 59"),
        ({"segment_displays": {"bad": {"number": 5}}}, "Use 0 to 4"),
        (coil(number=15), "Use 0 to 14, or c4 to c7"),
        (coil(number=" C6 "), "both have number"),
        (coil(default_pulse_ms=101), "c_bad asks for a pulse of 101 ms"),
        (coil(max_pulse_ms=250), "250 ms"),
        (coil(default_pulse_power=0.5), "50% power"),
        (coil(allow_enable=True), "would burn"),
        ({"digital_outputs": {"bad": {"number": 4, "type": "driver"}}}, "must not be held"),
        ({"flippers": {"left": {"main_coil": "c_first", "activation_switch": "s_last"}}}, "flipper relay"),
        ({"autofire_coils": {"pop": {"coil_overwrite": {"pulse_ms": 120}}}}, "120 ms"),
        ({"autofire_coils": {"pop": {"reverse_switch": True}}}, "only on a closure"),
        ({"ball_devices": {"bd_outhole": {"eject_coil_retry_pulse": 150}}}, "150 ms"),
        ({"coil_player": {"go": {"c_first": {"pulse_ms": 130}}}}, "130 ms"),
        ({"coil_player": {"go": {"c_first": "enable"}}}, "coil_player enables"),
        ({"hardware_sound_systems": {"default": {"platform": "rpu"}}}, "computer's own audio"),
        ({"lights": {"l_bad": {"number": 88}}, "rpu": {"aux_lamps": "Yes"}}, "Use 0 to 87."),
        ({"switches": {"s_bad": {"number": "dip_33"}}}, "dip_1 to dip_32. 40 to 47 need `sixth_strobe`"),
        ({"switches": {"s_dip": {"number": "dip1"}}, "autofire_coils": {"pop": {"switch": "s_dip"}}}, "numbered sw"),
        ({"rpu": {"digits": 8}}, "Choose from 6, 7"),
        ({"rpu": {"sound_board": "cheap_squeak"}}, "Choose from none, chimes"),
        ({"rpu": {"digits": 7, "sound_board": "Bally -51"}}, "millions digit or the fifth sound line"),
        ({"rpu": {"sixth_strobe": "c7"}}, "spare and `sixth_strobe` conflict"),
        ({"rpu": {"sixth_strobe": "c4"}}, "gate and `sixth_strobe` conflict"),
        ({"rpu": {"solenoid_expander": True}}, "the wrong coil could fire"),
        ({"rpu": {"sound_board": "bally_32"}}, "holds the lines that drive the coils"),
        ({"rpu": {"sound_board": "bally_50"}}, "holds the lines that drive the coils"),
        ({"rpu": {"sounds": {1: "A0=01"}}}, "`sounds` is for chimes and Stern's boards"),
        ({"rpu": {"sound_board": "sb300", "sounds": {4: "92=00"}}}, "Sound 4 under `rpu:` cannot be played: '92=00'"),
        ({"rpu": {"sound_board": "sb300", "sounds": {4: "A0=1 " * 33}}}, "more than 32 steps with no wait"),
        ({"rpu": {"sound_board": "chimes", "sounds": {4: "flippers"}}}, "numbered coils"),
        ({"rpu": {"sound_board": "sb100", "stop_sound": 1}}, "`stop_sound` is for Bally's boards"),
        ({"rpu": {"sound_board": "bally_51", "stop_sound": 32}}, "no sound 32. It has 0 to 31"),
        (playing("Squawk & Talk", 256), "no sound 256. It has 0 to 255"),
        (playing("SB-300", 3), "It has 1, 2"),
        (playing("bally_51", "stop"), "Give yours as `stop_sound`"),
        (playing("sb100", {1: {"action": "set_volume"}}), "Its volume is a knob"),
    ],
)
def test_a_config_that_the_hardware_cannot_take(rig, sections, message):
    assert message in refusal(rig, **sections)


@pytest.mark.parametrize(
    ("wiring", "message"),
    [({"powered": False}, "Switch the machine on"), ({"mains_hz": 0}, "zero-cross"), ({"selector_on": False}, "ROM")],
)
def test_a_machine_that_is_not_ready(wiring, message):
    with Bench(3, **wiring) as bench, MachineRig(bench) as rig:
        assert message in refusal(rig)


def test_a_machine_switched_on_during_the_wait_boots():
    with Bench(3, powered=False) as bench, MachineRig(bench) as rig:
        rig.loop.call_later(1, bench.power, True)
        assert rig.boot().modes["attract"].active


@pytest.mark.parametrize(
    ("sends", "message"),
    [
        (b"", "is silent"),
        (b"start\r\n", "runs other firmware"),
        (encode(bytes((WIRE["FRAME_BEACON"], 9))), "protocol 9"),
        (encode(bytes((WIRE["FRAME_BEACON"], 1, 7, 4, 3, 60, 0, 0, 0, 0, 0))), "protocol 1"),
        (encode(bytes((WIRE["FRAME_BEACON"], 2, 7, 4, 3, 60, 0, 0, 0, 0, 0, 0))), "protocol 2"),
    ],
)
def test_other_firmware_is_named_and_sent_nothing(rig, sends, message):
    rig.cable.to_host = lambda data: sends
    text = refusal(rig)
    assert message in text
    assert "liftoff flash" in text
    assert rig.cable.written == 0


def test_a_board_that_cannot_hear(rig):
    rig.cable.to_board = lambda data: b""
    assert "does not hear" in refusal(rig)


def test_a_missing_port(rig, tmp_path):
    assert "There is no port" in refusal(rig, rpu={"port": str(tmp_path / "ttyNone")})


def test_a_file_that_is_no_port_is_left_as_it_was(rig, tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "does not work as a serial port" in refusal(rig, rpu={"port": str(tmp_path / "notes")})
    assert (tmp_path / "notes").read_text() == "mine"


def test_a_busy_port(rig):
    with serial.Serial(rig.cable.port, exclusive=True):
        assert "is in use" in refusal(rig)


def test_a_forbidden_port(rig, monkeypatch):
    def forbid(port):
        raise serial.SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr(serial.Serial, "open", forbid)  # file modes do not stop a test run as root
    assert "dialout" in refusal(rig)


def test_closing_the_port_will_not_drop_dtr(rig):
    descriptor = os.open(rig.cable.port, os.O_RDWR | os.O_NOCTTY)
    settings = termios.tcgetattr(descriptor)
    settings[2] |= termios.HUPCL
    termios.tcsetattr(descriptor, termios.TCSANOW, settings)
    rig.boot()
    assert not termios.tcgetattr(descriptor)[2] & termios.HUPCL
    os.close(descriptor)


def test_the_port_is_exclusive_for_as_long_as_it_is_open(rig):
    descriptor = os.open(rig.cable.port, os.O_RDWR | os.O_NOCTTY)
    rig.boot()
    assert any(fcntl.ioctl(descriptor, TIOCGEXCL, bytes(4)))  # the flag itself, since it does not stop root
    rig.machine.shutdown()
    assert not any(fcntl.ioctl(descriptor, TIOCGEXCL, bytes(4)))
    os.close(descriptor)


def adapter(device, vid, pid, serial_number=None):
    return SimpleNamespace(device=device, vid=vid, pid=pid, serial_number=serial_number)


def test_the_port_is_found_by_usb_identity(monkeypatch):
    plugged = [adapter("built-in", None, None), adapter("modem", 0x12D1, 0x1001)]
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: plugged)
    with pytest.raises(RpuError, match="No RPU board"):
        Port(None).find()
    plugged.append(adapter("ftdi", 0x0403, 0x6001))
    assert Port(None).find() == "ftdi"
    plugged.append(adapter("mega", 0x2341, 0x0042, "A"))
    port = Port(None)
    assert port.find() == "mega"
    plugged.append(adapter("other mega", 0x2341, 0x0042, "B"))
    with pytest.raises(RpuError, match="Any of mega, other mega"):
        Port(None).find()
    plugged.append(adapter("ch340", 0x1A86, 0x7523))
    assert Port(None).find() == "ch340"
    plugged[3].device = "mega, plugged in again"
    assert port.find() == "mega, plugged in again"
