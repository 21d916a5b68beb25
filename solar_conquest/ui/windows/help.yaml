# The Help window's pages: each is a list of terms and what they mean.
The game:
  Your aim: Be the last ship flying, or the richest when the game stops. Quick and Standard games stop at a target worth. Your worth is your cash, your properties at their list prices, and $500 for each Fuel Pod.
  You start with: $1,995, a full tank of 25 fuel and three Fuel Pods, on Earth.
  A turn: Press Roll. If the landing offers a choice, make it under the map and end the turn. You may buy, sell, refuel, trade and fire both before and after the roll.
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
Quick and Standard:
  Dealt properties: Everyone begins with a few, of about equal value. Those who move later get extra cash.
  Safe rounds: At first nobody can be put out. A dry ship is towed to Earth for $750, no bill is more than your cash, and double 6 only does damage.
  Rising rents: Each round adds a share of the printed rent. The cards show the rent as it is now.
  Target worth: When a round ends with somebody at the target, the richest player wins.
  Trading: Press Trade on your turn to offer properties, pods and cash. The other player accepts, refuses or makes a counter-offer.
The map:
  Colours: A property has its owner's colour and initial. Settings can give the manual's colours instead, with green for whoever is acting and blue for the rest.
  For sale: A plain marker is a planet or moon. A Space Dock has an anchor, and a Research Lab a flask.
  Not for sale: Federation Stations have a star, Space is a hollow circle and Gravity a smaller one.
  Size: Small properties cost under $150, and large ones $250 or more.
  Yellow ring: There is a Fuel Pod here.
  Amber tags: Before you roll, they show which total lands where. Point at any position to read about it.
Keys:
  Space: Presses the amber button, or skips an animation. 1 to 5 press the buttons under the map.
  R, G, F, L, T: Roll, Go, Fuel, Laser, Trade.
  I, U: Hint, Undo.
  M, N, P, C: Map, Nav, Property, and the card of the place where you can buy or put a pod.
  B, S, V, F: On a Property Card, these buy, sell, view and tick the pod box.
  Enter, Esc, Tab: Confirm a window, close it, go to its next field.
  Ctrl+N, S, O: New game, Save, Restore.
  Ctrl+P, M, Q: Players, sound on or off, Exit.
  F1, F5, F10: Help, Refresh, the Game menu. Page Up and Page Down scroll the log.
