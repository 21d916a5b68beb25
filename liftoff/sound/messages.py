"""The BCP triggers between the two processes."""

READY = "sound_speaker_ready"  # from MC, each time that it gets an audio device
COMMAND = "sound_speaker_order"  # from MPF, with `order`: [role, method, arguments...]
ROLES = ("effects", "voice", "music")
