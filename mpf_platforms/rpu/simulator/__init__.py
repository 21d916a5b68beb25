"""A pinball machine to try things on: the compiled firmware in a simulated Arduino, wired to a model of the MPU."""
