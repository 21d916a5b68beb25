"""The console's process. It never touches the machine, but asks the agent."""
