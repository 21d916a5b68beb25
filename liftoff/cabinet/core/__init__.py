"""What every part needs: the options, the switches and their health, and the flipper relay."""
