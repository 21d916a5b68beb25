# What the View window tells about each body. The sources are listed in docs/solar-conquest-engine.md.
# Period and distance are those of the orbit round `primary`. An inclination over 90 is a retrograde orbit.
bodies:
  Sun: {primary: null, diameter_km: 1392700, period_days: null, distance_km: null, inclination_deg: null}
  Mercury: {primary: Sun, diameter_km: 4879, period_days: 88.0, distance_km: 57900000, inclination_deg: 7.0}
  Venus: {primary: Sun, diameter_km: 12104, period_days: 224.7, distance_km: 108200000, inclination_deg: 3.4}
  Earth: {primary: Sun, diameter_km: 12756, period_days: 365.2, distance_km: 149600000, inclination_deg: 0.0}
  Mars: {primary: Sun, diameter_km: 6792, period_days: 687.0, distance_km: 227900000, inclination_deg: 1.9}
  Jupiter: {primary: Sun, diameter_km: 142984, period_days: 4331, distance_km: 778600000, inclination_deg: 1.3}
  Saturn: {primary: Sun, diameter_km: 120536, period_days: 10747, distance_km: 1433500000, inclination_deg: 2.5}
  Uranus: {primary: Sun, diameter_km: 51118, period_days: 30589, distance_km: 2872500000, inclination_deg: 0.8}
  Neptune: {primary: Sun, diameter_km: 49528, period_days: 59800, distance_km: 4495100000, inclination_deg: 1.8}
  Pluto: {primary: Sun, diameter_km: 2370, period_days: 90560, distance_km: 5906400000, inclination_deg: 17.2}
  Moon: {primary: Earth, diameter_km: 3475, period_days: 27.322, distance_km: 384400, inclination_deg: 5.1}
  Phobos: {primary: Mars, diameter_km: 22, period_days: 0.319, distance_km: 9380, inclination_deg: 1.08}
  Deimos: {primary: Mars, diameter_km: 12, period_days: 1.262, distance_km: 23460, inclination_deg: 1.79}
  Metis: {primary: Jupiter, diameter_km: 43, period_days: 0.295, distance_km: 127979, inclination_deg: 0.06}
  Adrastea: {primary: Jupiter, diameter_km: 16, period_days: 0.298, distance_km: 128980, inclination_deg: 0.03}
  Amalthea: {primary: Jupiter, diameter_km: 167, period_days: 0.498, distance_km: 181200, inclination_deg: 0.39}
  Thebe: {primary: Jupiter, diameter_km: 99, period_days: 0.675, distance_km: 221890, inclination_deg: 1.08}
  Io: {primary: Jupiter, diameter_km: 3643, period_days: 1.769, distance_km: 422000, inclination_deg: 0.04}
  Europa: {primary: Jupiter, diameter_km: 3122, period_days: 3.551, distance_km: 671000, inclination_deg: 0.47}
  Ganymede: {primary: Jupiter, diameter_km: 5262, period_days: 7.155, distance_km: 1070000, inclination_deg: 0.17}
  Callisto: {primary: Jupiter, diameter_km: 4821, period_days: 16.689, distance_km: 1883000, inclination_deg: 0.31}
  Himalia: {primary: Jupiter, diameter_km: 170, period_days: 250.1, distance_km: 11443000, inclination_deg: 27.5}
  Elara: {primary: Jupiter, diameter_km: 86, period_days: 259.1, distance_km: 11716000, inclination_deg: 26.6}
  Sinope: {primary: Jupiter, diameter_km: 38, period_days: 753.2, distance_km: 23848000, inclination_deg: 158.1}
  Janus: {primary: Saturn, diameter_km: 179, period_days: 0.695, distance_km: 151500, inclination_deg: 0.16}
  Mimas: {primary: Saturn, diameter_km: 396, period_days: 0.942, distance_km: 185500, inclination_deg: 1.57}
  Enceladus: {primary: Saturn, diameter_km: 504, period_days: 1.37, distance_km: 238000, inclination_deg: 0.01}
  Tethys: {primary: Saturn, diameter_km: 1066, period_days: 1.888, distance_km: 294700, inclination_deg: 1.09}
  Dione: {primary: Saturn, diameter_km: 1123, period_days: 2.737, distance_km: 377400, inclination_deg: 0.02}
  Rhea: {primary: Saturn, diameter_km: 1529, period_days: 4.518, distance_km: 527100, inclination_deg: 0.33}
  Titan: {primary: Saturn, diameter_km: 5149, period_days: 15.945, distance_km: 1221900, inclination_deg: 0.33}
  Hyperion: {primary: Saturn, diameter_km: 270, period_days: 21.277, distance_km: 1481000, inclination_deg: 0.43}
  Iapetus: {primary: Saturn, diameter_km: 1471, period_days: 79.33, distance_km: 3561000, inclination_deg: 15.5}
  Phoebe: {primary: Saturn, diameter_km: 213, period_days: 550.3, distance_km: 12950000, inclination_deg: 175.2}
  1985 U1: {primary: Uranus, diameter_km: 162, period_days: 0.762, distance_km: 86000, inclination_deg: 0.32}
  Miranda: {primary: Uranus, diameter_km: 472, period_days: 1.413, distance_km: 129900, inclination_deg: 4.34}
  Ariel: {primary: Uranus, diameter_km: 1158, period_days: 2.52, distance_km: 190900, inclination_deg: 0.04}
  Umbriel: {primary: Uranus, diameter_km: 1169, period_days: 4.144, distance_km: 266000, inclination_deg: 0.13}
  Titania: {primary: Uranus, diameter_km: 1578, period_days: 8.706, distance_km: 436300, inclination_deg: 0.08}
  Oberon: {primary: Uranus, diameter_km: 1523, period_days: 13.463, distance_km: 583500, inclination_deg: 0.07}
  Triton: {primary: Neptune, diameter_km: 2707, period_days: 5.877, distance_km: 354800, inclination_deg: 156.9}
  Nereid: {primary: Neptune, diameter_km: 340, period_days: 360.1, distance_km: 5514000, inclination_deg: 7.1}
  Charon: {primary: Pluto, diameter_km: 1207, period_days: 6.387, distance_km: 19600, inclination_deg: 0.0}

# Docks and labs are invented, so each borrows a real body's description.
namesakes:
  Solar Space Dock: Sun
  Jupiter Space Dock: Jupiter
  Jupiter Research Lab: Jupiter
  Uranus Space Dock: Uranus
  Uranus Research Lab: Uranus
  Venus Research Lab: Venus
  Saturn Space Dock: Saturn
  Saturn Research Lab: Saturn
  Neptune Space Dock: Neptune
  Neptune Research Lab: Neptune
  Earth Research Lab: Earth
