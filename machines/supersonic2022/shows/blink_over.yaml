#show_version=6
# Like MPF's flash, but between flashes the lamp goes back to what lies beneath, which may be dim.
- {duration: 1s, lights: {(lights): "on"}}
- {duration: 1s, lights: {(lights): stop}}
