#show_version=6
- {duration: -1, lights: {playfield: "off"}}
