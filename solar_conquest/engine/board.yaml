# The board. Its route and figures are those of the 1985 game Solarquest; see docs/solar-conquest-engine.md.

# Closed loops round the four giant planets. `centre` is only for drawing.
orbits:
  Jupiter: {first: 8, last: 22, fork: 17, exit: 28, centre: [0.8, 0.79]}
  Uranus: {first: 30, last: 39, fork: 37, exit: 43, centre: [0.27, 0.8]}
  Saturn: {first: 57, last: 70, fork: 68, exit: 75, centre: [0.2, 0.19]}
  Neptune: {first: 77, last: 86, fork: 85, exit: 90, centre: [0.84, 0.19]}

monopolies: [Moon, Mercury, Jupiter, Uranus, Pluto, Mars, Venus, Saturn, Neptune, Space Docks, Research Labs]

# A ship flies on to the following number, unless `next` says otherwise.
#   escape      at a fork, the way out of the orbit
#   fall_back   where Gravity drops a ship that has no orbit to stay in
#   divert_to   where a ship that lands here may go instead
#   rent, fuel  dollars a landing and dollars a unit, for an owner of 1, 2, 3... properties of the monopoly
#   xy          place on the map, in a unit square with y upward; the rules ignore it
positions:
  - {number: 0, name: Earth, kind: earth, xy: [0.56, 0.36]}
  - {number: 1, name: Earth Gravity, kind: gravity, fall_back: 0, xy: [0.56, 0.42]}
  - {number: 2, name: Moon, kind: satellite, monopoly: Moon, price: 225, xy: [0.57, 0.48],
     rent: [440], fuel: [20]}
  - {number: 3, name: Solar Space Dock, kind: dock, monopoly: Space Docks, price: 250, xy: [0.6, 0.54],
     rent: [75, 150, 375, 1125, 3940], fuel: [10, 15, 20, 30, 40]}
  - {number: 4, name: Mercury, kind: planet, monopoly: Mercury, price: 375, xy: [0.66, 0.55],
     rent: [1035], fuel: [25]}
  - {number: 5, name: Federation Station I, kind: station, bonus_cash: 450, xy: [0.72, 0.52]}
  - {number: 6, name: Space, kind: space, xy: [0.78, 0.52]}
  - {number: 7, name: Space, kind: space, xy: [0.79, 0.575]}
  - {number: 8, name: Io, kind: satellite, monopoly: Jupiter, price: 230, xy: [0.783, 0.631],
     rent: [110, 170, 255, 380, 570, 860, 1290, 1935, 2905, 4360, 6540],
     fuel: [15, 20, 25, 30, 35, 40, 50, 60, 75, 90, 105]}
  - {number: 9, name: Jupiter Space Dock, kind: dock, monopoly: Space Docks, price: 150, xy: [0.849, 0.638],
     rent: [35, 70, 175, 525, 1840], fuel: [5, 5, 10, 10, 20]}
  - {number: 10, name: Space, kind: space, xy: [0.907, 0.671]}
  - {number: 11, name: Elara, kind: satellite, monopoly: Jupiter, price: 65, xy: [0.946, 0.725],
     rent: [30, 45, 70, 105, 155, 235, 350, 530, 795, 1195, 1790],
     fuel: [10, 10, 15, 20, 20, 25, 35, 40, 50, 60, 70]}
  - {number: 12, name: Callisto, kind: satellite, monopoly: Jupiter, price: 260, xy: [0.96, 0.79],
     rent: [125, 185, 280, 425, 635, 955, 1435, 2155, 3230, 4850, 7275],
     fuel: [15, 20, 25, 30, 35, 40, 50, 60, 75, 90, 110]}
  - {number: 13, name: Federation Station II, kind: station, bonus_cash: 200, xy: [0.946, 0.855]}
  - {number: 14, name: Thebe, kind: satellite, monopoly: Jupiter, price: 65, xy: [0.907, 0.909],
     rent: [30, 45, 70, 105, 160, 240, 360, 540, 810, 1220, 1830],
     fuel: [10, 10, 15, 20, 20, 25, 35, 40, 50, 60, 70]}
  - {number: 15, name: Space, kind: space, xy: [0.849, 0.942]}
  - {number: 16, name: Metis, kind: satellite, monopoly: Jupiter, price: 50, xy: [0.783, 0.949],
     rent: [25, 35, 55, 85, 125, 190, 285, 430, 645, 970, 1455],
     fuel: [10, 10, 15, 15, 20, 25, 30, 35, 45, 55, 65]}
  - {number: 17, name: Ganymede, kind: satellite, escape: 23, monopoly: Jupiter, price: 260, xy: [0.72, 0.929],
     rent: [125, 190, 285, 430, 645, 970, 1460, 2190, 3290, 4935, 7400],
     fuel: [15, 20, 25, 30, 35, 45, 50, 60, 75, 90, 110]}
  - {number: 18, name: Jupiter Research Lab, kind: lab, monopoly: Research Labs, price: 250, xy: [0.671, 0.884],
     rent: [70, 135, 265, 505, 970, 1865]}
  - {number: 19, name: Himalia, kind: satellite, monopoly: Jupiter, price: 85, xy: [0.643, 0.823],
     rent: [40, 60, 90, 135, 205, 310, 465, 695, 1045, 1570, 2355],
     fuel: [10, 15, 15, 20, 25, 30, 35, 45, 55, 65, 80]}
  - {number: 20, name: Europa, kind: satellite, monopoly: Jupiter, price: 220, xy: [0.643, 0.757],
     rent: [105, 160, 240, 360, 545, 820, 1230, 1845, 2765, 4150, 6225],
     fuel: [15, 20, 20, 25, 35, 40, 50, 60, 70, 85, 105]}
  - {number: 21, name: Amalthea, kind: satellite, monopoly: Jupiter, price: 85, xy: [0.671, 0.696],
     rent: [40, 60, 90, 135, 205, 310, 465, 695, 1045, 1570, 2355],
     fuel: [10, 15, 15, 20, 25, 30, 35, 45, 55, 65, 80]}
  - {number: 22, name: Adrastea, kind: satellite, next: 8, monopoly: Jupiter, price: 45, xy: [0.72, 0.651],
     rent: [20, 30, 45, 70, 105, 160, 245, 365, 550, 825, 1240],
     fuel: [10, 10, 10, 15, 20, 25, 30, 35, 40, 50, 60]}
  - {number: 23, name: Sinope, kind: satellite, monopoly: Jupiter, price: 45, xy: [0.665, 0.965], divert_to: 18,
     rent: [20, 30, 50, 75, 110, 170, 255, 380, 570, 860, 1290],
     fuel: [10, 10, 15, 15, 20, 25, 30, 35, 45, 50, 65]}
  - {number: 24, name: Jupiter Gravity, kind: gravity, fall_back: 23, xy: [0.625, 0.965]}
  - {number: 25, name: Jupiter Gravity, kind: gravity, fall_back: 23, xy: [0.585, 0.965]}
  - {number: 26, name: Jupiter Gravity, kind: gravity, fall_back: 23, xy: [0.545, 0.965]}
  - {number: 27, name: Jupiter Gravity, kind: gravity, fall_back: 23, xy: [0.505, 0.965]}
  - {number: 28, name: Federation Station III, kind: station, bonus_cash: 600, xy: [0.455, 0.94]}
  - {number: 29, name: Space, kind: space, xy: [0.42, 0.885]}
  - {number: 30, name: Miranda, kind: satellite, monopoly: Uranus, price: 120, xy: [0.375, 0.834],
     rent: [80, 160, 310, 595, 1140, 2190], fuel: [15, 20, 30, 40, 55, 75]}
  - {number: 31, name: Uranus Space Dock, kind: dock, monopoly: Space Docks, price: 175, xy: [0.375, 0.766],
     rent: [45, 90, 225, 675, 2360], fuel: [5, 10, 10, 20, 25]}
  - {number: 32, name: Umbriel, kind: satellite, monopoly: Uranus, price: 160, xy: [0.335, 0.711],
     rent: [110, 220, 420, 805, 1545, 2965], fuel: [15, 20, 30, 40, 60, 80]}
  - {number: 33, name: Oberon, kind: satellite, monopoly: Uranus, price: 175, xy: [0.27, 0.69],
     rent: [125, 240, 460, 880, 1690, 3240], fuel: [15, 20, 30, 45, 60, 85]}
  - {number: 34, name: 1985 U1, kind: satellite, monopoly: Uranus, price: 80, xy: [0.205, 0.711],
     rent: [55, 110, 215, 415, 800, 1535], fuel: [10, 20, 25, 35, 50, 70]}
  - {number: 35, name: Uranus Research Lab, kind: lab, monopoly: Research Labs, price: 325, xy: [0.165, 0.766],
     rent: [125, 240, 460, 890, 1705, 3265]}
  - {number: 36, name: Space, kind: space, xy: [0.165, 0.834]}
  - {number: 37, name: Ariel, kind: satellite, escape: 40, monopoly: Uranus, price: 160, xy: [0.205, 0.889],
     rent: [110, 215, 415, 800, 1540, 2950], fuel: [15, 20, 30, 40, 60, 80]}
  - {number: 38, name: Federation Station IV, kind: station, bonus_pods: 1, xy: [0.27, 0.91]}
  - {number: 39, name: Titania, kind: satellite, next: 30, monopoly: Uranus, price: 175, xy: [0.335, 0.889],
     rent: [125, 240, 460, 890, 1705, 3270], fuel: [15, 20, 30, 45, 60, 85]}
  - {number: 40, name: Uranus Gravity, kind: gravity, xy: [0.135, 0.925]}
  - {number: 41, name: Uranus Gravity, kind: gravity, xy: [0.085, 0.925]}
  - {number: 42, name: Uranus Gravity, kind: gravity, xy: [0.055, 0.885]}
  - {number: 43, name: Pluto, kind: planet, monopoly: Pluto, price: 325, xy: [0.05, 0.825],
     rent: [415, 1570], fuel: [20, 45]}
  - {number: 44, name: Charon, kind: satellite, monopoly: Pluto, price: 160, xy: [0.05, 0.77],
     rent: [315, 1185], fuel: [20, 45]}
  - {number: 45, name: Space, kind: space, xy: [0.05, 0.715]}
  - {number: 46, name: Federation Station V, kind: station, bonus_cash: 400, xy: [0.05, 0.66]}
  - {number: 47, name: Space, kind: space, xy: [0.05, 0.605]}
  - {number: 48, name: Space, kind: space, xy: [0.05, 0.55]}
  - {number: 49, name: Phobos, kind: satellite, monopoly: Mars, price: 45, xy: [0.11, 0.53],
     rent: [115, 330, 935], fuel: [10, 25, 40]}
  - {number: 50, name: Mars, kind: planet, monopoly: Mars, price: 295, xy: [0.17, 0.54],
     rent: [365, 1040, 2955], fuel: [20, 35, 65]}
  - {number: 51, name: Deimos, kind: satellite, monopoly: Mars, price: 35, xy: [0.23, 0.55],
     rent: [85, 250, 715], fuel: [10, 20, 40]}
  - {number: 52, name: Space, kind: space, xy: [0.29, 0.56]}
  - {number: 53, name: Venus Research Lab, kind: lab, monopoly: Research Labs, price: 275, xy: [0.35, 0.56],
     rent: [115, 220, 425, 820, 1575, 3025]}
  - {number: 54, name: Venus, kind: planet, monopoly: Venus, price: 475, xy: [0.41, 0.52],
     rent: [1400], fuel: [25]}
  - {number: 55, name: Venus Gravity, kind: gravity, fall_back: 54, xy: [0.41, 0.44]}
  - {number: 56, name: Phoebe, kind: satellite, monopoly: Saturn, price: 90, xy: [0.38, 0.36],
     rent: [45, 70, 110, 170, 270, 415, 650, 1005, 1560, 2420],
     fuel: [10, 15, 20, 20, 30, 35, 45, 55, 65, 80]}
  - {number: 57, name: Mimas, kind: satellite, monopoly: Saturn, price: 110, xy: [0.318, 0.282],
     rent: [55, 85, 135, 210, 325, 505, 785, 1220, 1890, 2930],
     fuel: [10, 15, 20, 25, 30, 35, 45, 55, 70, 85]}
  - {number: 58, name: Saturn Space Dock, kind: dock, monopoly: Space Docks, price: 200, xy: [0.266, 0.324],
     rent: [55, 110, 275, 825, 2890], fuel: [5, 10, 15, 20, 30]}
  - {number: 59, name: Dione, kind: satellite, monopoly: Saturn, price: 150, xy: [0.201, 0.34],
     rent: [80, 125, 190, 300, 465, 720, 1115, 1735, 2685, 4165],
     fuel: [15, 15, 20, 25, 35, 40, 50, 60, 75, 95]}
  - {number: 60, name: Space, kind: space, xy: [0.136, 0.326]}
  - {number: 61, name: Iapetus, kind: satellite, monopoly: Saturn, price: 170, xy: [0.084, 0.285],
     rent: [85, 135, 210, 325, 505, 785, 1220, 1895, 2935, 4550],
     fuel: [15, 20, 20, 25, 35, 40, 50, 65, 80, 95]}
  - {number: 62, name: Rhea, kind: satellite, monopoly: Saturn, price: 175, xy: [0.054, 0.225],
     rent: [85, 135, 215, 330, 515, 800, 1240, 1925, 2980, 4625],
     fuel: [15, 20, 20, 30, 35, 40, 50, 65, 80, 95]}
  - {number: 63, name: Tethys, kind: satellite, monopoly: Saturn, price: 150, xy: [0.053, 0.158],
     rent: [75, 120, 190, 295, 455, 705, 1095, 1700, 2640, 4090],
     fuel: [15, 15, 20, 25, 35, 40, 50, 60, 75, 95]}
  - {number: 64, name: Federation Station VI, kind: station, bonus_cash: 250, xy: [0.082, 0.098]}
  - {number: 65, name: Janus, kind: satellite, monopoly: Saturn, price: 85, xy: [0.134, 0.056],
     rent: [40, 65, 105, 165, 255, 395, 615, 960, 1485, 2305],
     fuel: [10, 15, 20, 20, 25, 35, 40, 50, 65, 80]}
  - {number: 66, name: Enceladus, kind: satellite, monopoly: Saturn, price: 120, xy: [0.199, 0.04],
     rent: [60, 95, 145, 225, 355, 550, 855, 1325, 2055, 3185],
     fuel: [10, 15, 20, 25, 30, 40, 45, 55, 70, 85]}
  - {number: 67, name: Saturn Research Lab, kind: lab, monopoly: Research Labs, price: 250, xy: [0.264, 0.054],
     rent: [105, 205, 395, 760, 1460, 2800]}
  - {number: 68, name: Hyperion, kind: satellite, escape: 71, monopoly: Saturn, price: 95, xy: [0.316, 0.095],
     rent: [45, 75, 115, 180, 280, 440, 680, 1055, 1640, 2545],
     fuel: [10, 15, 20, 25, 30, 35, 45, 55, 65, 80]}
  - {number: 69, name: Titan, kind: satellite, monopoly: Saturn, price: 260, xy: [0.346, 0.155],
     rent: [130, 205, 320, 495, 770, 1200, 1860, 2885, 4470, 6930],
     fuel: [15, 20, 25, 30, 40, 45, 60, 70, 85, 105]}
  - {number: 70, name: Federation Station VII, kind: station, next: 57, bonus_cash: 350, xy: [0.347, 0.222]}
  - {number: 71, name: Saturn Gravity, kind: gravity, xy: [0.385, 0.085]}
  - {number: 72, name: Saturn Gravity, kind: gravity, xy: [0.435, 0.085]}
  - {number: 73, name: Saturn Gravity, kind: gravity, xy: [0.485, 0.085]}
  - {number: 74, name: Saturn Gravity, kind: gravity, xy: [0.535, 0.085]}
  - {number: 75, name: Federation Station VIII, kind: station, bonus_cash: 500, xy: [0.6, 0.095]}
  - {number: 76, name: Space, kind: space, xy: [0.67, 0.12]}
  - {number: 77, name: Nereid, kind: satellite, monopoly: Neptune, price: 110, xy: [0.735, 0.156],
     rent: [190, 725], fuel: [15, 40]}
  - {number: 78, name: Space, kind: space, xy: [0.775, 0.101]}
  - {number: 79, name: Neptune Space Dock, kind: dock, monopoly: Space Docks, price: 225, xy: [0.84, 0.08],
     rent: [65, 130, 325, 935, 3410], fuel: [5, 10, 15, 25, 35]}
  - {number: 80, name: Space, kind: space, xy: [0.905, 0.101]}
  - {number: 81, name: Neptune Research Lab, kind: lab, monopoly: Research Labs, price: 350, xy: [0.945, 0.156],
     rent: [140, 275, 530, 1015, 1945, 3735]}
  - {number: 82, name: Space, kind: space, xy: [0.945, 0.224]}
  - {number: 83, name: Triton, kind: satellite, monopoly: Neptune, price: 230, xy: [0.905, 0.279],
     rent: [450, 1695], fuel: [20, 45]}
  - {number: 84, name: Federation Station IX, kind: station, bonus_cash: 300, xy: [0.84, 0.3]}
  - {number: 85, name: Space, kind: space, escape: 87, xy: [0.775, 0.279]}
  - {number: 86, name: Space, kind: space, next: 77, xy: [0.735, 0.224]}
  - {number: 87, name: Neptune Gravity, kind: gravity, xy: [0.755, 0.34]}
  - {number: 88, name: Neptune Gravity, kind: gravity, xy: [0.71, 0.335]}
  - {number: 89, name: Neptune Gravity, kind: gravity, xy: [0.665, 0.32]}
  - {number: 90, name: Earth Research Lab, kind: lab, next: 0, monopoly: Research Labs, price: 400, xy: [0.61, 0.31],
     rent: [180, 345, 660, 1270, 2435, 4670]}
