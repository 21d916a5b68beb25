"""The `liftoff` command. tools/bootstrap.py reads this file before anything is installed."""

COMMANDS = ("play", "new", "simulate", "replay", "sounds", "doctor", "flash", "import", "mpu", "service", "monitor")
