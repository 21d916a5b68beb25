#show_version=6
- {duration: 750ms, lights: {playfield: stop}}
- {duration: 250ms, lights: {playfield: "off"}}
