#show_version=6
- duration: -1
  lights: {numbers: "off", left_lane: "off", saucer: "off", pops: "off", l_jet_stream: "off"}
