# The Help window's pages: each is a list of terms and what they mean.
The game:
  Your aim: Be the last ship flying, or the richest when the game stops. Your worth is your cash, your properties at their list prices, and $500 for each Fuel Pod.
  You start with: $1,995, a full tank of 25 fuel and three Fuel Pods, on Earth.
  A turn: Press Roll to fly, deal with the place where you land, and press Go. You may buy, sell, refuel and fire both before and after the roll.
  Money: Rivals pay rent when they land on your property. Earth pays $500 when you pass and $1,000 when you land, and Federation Stations give bonuses.
  Ways to lose: Run out of fuel, go bankrupt, or take a direct hit from a laser.
  First advice: Watch your fuel. Buy a moon in each big orbit and place a pod on it, and you can fill up there for nothing.
Flying:
  The dice: The ship flies forward by the total. The tiles under the board show where each total lands, how likely it is and what it costs.
  Doubles: You draw a Shift card instead. Most send you somewhere; a few win or lose you a property. A card may burn up to 3 fuel, and if you lack it you are out.
  Gravity: No ship can stop on the small hollow circles. If your roll would end there, you go on round the orbit or fall back to the body you just passed.
  Orbits: Jupiter, Uranus, Saturn and Neptune each hold you until a roll carries you past their Gravity. Then you must leave.
  Sinope: Landing here gives you a choice. Stay, on the way out of Jupiter's orbit, or go back into it at the Jupiter Research Lab.
Fuel and pods:
  Burning fuel: Taking off from Earth, a planet or a moon burns as much as you roll. Leaving anywhere else is free.
  Running low: If you roll more than you hold, you stay put. If you must take off with less than 2, you are stranded and out of the game.
  Buying fuel: Press Fuel on Earth, on a Space Dock, or on a planet or moon with a yellow ring. The owner gets the money, and your own fuel is free.
  Placing a pod: While on a planet or moon of your own, tick Place Fuel Pod on its card. The pod stays there for good and adds $500 to its value.
  More pods: Federation Stations buy and sell them at $500.
Property and debt:
  Buying: You can buy the property your ship is on, if the Bank owns it.
  Rent: It rises steeply with the number of properties that the owner holds in the same monopoly. Click any property to see its card.
  Selling: Press Property, select one of yours and press SELL. The other players bid. The Bank offers full value if you are on a Federation Station or in debt.
  Debt: If you cannot pay, play stops while you sell pods and property. If selling everything would not be enough, you may declare bankruptcy, and your creditor takes what you have.
Lasers:
  Range: You can fire at a ship on your position for 4 fuel, one step away for 8, or two steps away for 12.
  Hitting: Two dice are thrown, and only doubles hit. The target pays you $100 for each pip.
  Direct hit: Double 6 destroys the ship, and all that its player owns becomes yours.
  Limits: You cannot fire from Earth, at Earth, or after taking fuel in the same turn.
The map:
  Green and blue: Green belongs to the player who is acting, and blue to someone else. The number on it is the owner's.
  For sale: Brown is a planet or moon, yellow with an anchor a Space Dock, and white with a flask a Research Lab.
  Gray: Nobody can own these. Federation Stations have a star, Space is a hollow circle and Gravity a smaller one.
  Size: Small properties cost under $150, and large ones $250 or more.
  Yellow ring: There is a Fuel Pod here.
  Amber tags: Before you roll, they show which total lands where. Point at any position to read about it.
Keys:
  Space: Roll, Go, start the next turn, close a notice or skip an animation.
  R, G, F, L: Roll, Go, Fuel, Laser.
  M, N, P, C: Map, Nav, Property, and the card of the place where you can buy or put a pod.
  B, S, V, F: On a Property Card, these buy, sell, view and tick the pod box.
  Enter, Esc, Tab: Confirm a window, close it, go to its next field.
  Ctrl+N, S, O: New game, Save, Restore.
  Ctrl+P, M, Q: Players, sound on or off, Exit.
  F1, F5, F10: Help, Refresh, the Game menu.
  Page Up, Down: Scroll the log.
