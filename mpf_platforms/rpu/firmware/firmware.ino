// Lets the Arduino IDE open this folder. The program is in the C files and has its own main().
// Set your board's revision in revision.h, choose "Arduino Mega or Mega 2560", and upload with the Arduino
// taken off the RPU board. Unlike `liftoff flash`, the IDE keeps no copy of the program that it replaces.
