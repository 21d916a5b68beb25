"""Playing over a network. docs/solar-conquest-network.md describes the messages."""
