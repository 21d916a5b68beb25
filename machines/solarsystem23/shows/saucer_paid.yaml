#show_version=6
# Flashes one of the saucer's values, and hides the others.
- {duration: 100ms, lights: {saucer_value: "off", (lamp): "on"}}
- {duration: 100ms, lights: {saucer_value: "off"}}
