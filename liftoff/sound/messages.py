"""The messages between MPF, MC and the process that holds the audio device."""

READY = "sound_speaker_ready"  # from MC, each time that it gets an audio device
COMMAND = "sound_speaker_order"  # from MPF, with `order`: [role, method, arguments...]
ROLES = ("effects", "voice", "music")
OPENED, NO_DEVICE, FAULT = "opened", "no device", "fault"  # from the device's process
LOOK_EVERY_S = 0.5  # at whether the device has gone
