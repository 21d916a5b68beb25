"""Inside MPF: tells the console about the machine, and decides which of its orders are safe to carry out."""
