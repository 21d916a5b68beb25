#show_version=6
# Flashes whichever of the lane's lamps are lit beneath it.
- {duration: 1s, lights: {left_lane: stop}}
- {duration: 1s, lights: {left_lane: "off"}}
