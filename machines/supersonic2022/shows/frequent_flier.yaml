#show_version=6
- duration: -1
  lights: {playfield: "off"}
  shows: {number_1_and_standup: {priority: 1}}
