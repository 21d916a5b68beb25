# Patterns have a character for each step: `-` holds the last note, `.` rests, and spaces are only for the eye.
# A style's patterns are one bar of sixteenths. Bass digits are intervals above the chord's root, arp digits count up
# the chord's notes, and `X` is a drum's accent.
# A tune's motifs `a` and `b` are two bars of eighths, in degrees of the scale (8 is the octave; A, B and C are 10 to 12).
# Its chords are four bars of degrees. Tunes under `songs` end; those under `loops` come round again.

styles:
  cruise:
    leads: [saw_lead, bell]
    pad: pad
    arp: [pluck, 1234 3212 3453 4321]
    bass: [synth_bass, 1-1- 1-1- 1-1- 1-8-]
    drums: {kick: X... .... X.x. ...., snare: .... X... .... X..., hat: X.x. X.x. X.x. X.xx}
    fill: tom
    echo: 0.3
  chase:
    leads: [square_lead, saw_lead]
    pad: pad
    comp: [pluck, ..x. ..x. .x.. x.x.]
    arp: [pluck, 1414 2525 3636 2525]
    bass: [synth_bass, 1-81 .18- 1-81 .58-]
    drums: {kick: X... X... X... X..., clap: .... X... .... X..., hat: xx.x xx.x xx.x xx.x, open_hat: ..X. ..X. ..X. ..X.}
    fill: snare
    echo: 0.22
  thrust:
    leads: [saw_lead, brass]
    pad: strings
    arp: [pluck, 1312 4231 4253 6453]
    bass: [synth_bass, 1-11 1-11 1-11 1-55]
    drums: {kick: X... X... X... X..x, snare: .... X... .... X..., hat: Xxxx Xxxx Xxxx Xxxx}
    fill: tom
    echo: 0.25
  voyage:
    leads: [brass, flute]
    pad: strings
    arp: [bell, 1-2- 3-4- 5-4- 3-2-]
    bass: [finger_bass, 1--- --1- 5--- 1---]
    drums: {timpani: X... .... x... ..x., snare: .... x.xx .... x.x., shaker: x.x. x.x. x.x. x.x.}
    fill: timpani
    levels: {pad: 3, drums: -2}
  rock:
    leads: [saw_lead, brass]
    pad: strings
    comp: [guitar, x--x --x- x-x- x-x-]
    bass: [finger_bass, 1-1- 1-1- 1-1- 1-5-]
    drums: {kick: X..x ..x. X.x. ...., snare: .... X... .... X..., hat: X.x. X.x. X.x. X.x.}
    fill: tom
    levels: {comp: 2, pad: -3}
  march:
    leads: [brass, strings]
    pad: strings
    comp: [guitar, x-xx x-xx x-xx x---]
    arp: [bell, 4-.. 3-.. 5-.. 3-2-]
    bass: [finger_bass, 1-11 1-11 1-11 5---]
    drums: {kick: X... X... X... X..., timpani: X... .... ..x. x..., snare: ..xx X... ..xx X.xx, hat: x.x. x.x. x.x. x.x.}
    fill: timpani
  disco:
    leads: [strings, brass]
    pad: pad
    comp: [piano, x-.x ..x- ..x. .x-.]
    arp: [pluck, ..3. .43. ..3. .45.]
    bass: [finger_bass, 1-8- 1-8- 1-8- 5-8-]
    drums: {kick: X... X... X... X..., snare: .... X... .... X..., hat: x..x x..x x..x x..x, open_hat: ..X. ..X. ..X. ..X.}
    fill: tom
    sevenths: true
  funk:
    leads: [brass, flute]
    pad: strings
    comp: [piano, x--. ..x. .x-. ..x.]
    arp: [pluck, .3.3 ..4. .3.3 .2..]
    bass: [finger_bass, 1--1 ..5- .1.1 5-8.]
    drums: {kick: X..x ..x. ..X. ...., snare: .... X..x .x.. X..., hat: X.xx X.x. X.xx X.x., conga: ..x. ..Xx ..x. .x..}
    fill: snare
    sevenths: true
    swing: 0.16
    levels: {pad: -3}
  bossa:
    leads: [flute, vibes]
    pad: strings
    comp: [piano, x--x --x- --x- -x--]
    bass: [finger_bass, 1--1 5--5 1--1 5--5]
    drums: {kick: x..x x..x x..x x..x, rim: X..X ..X. ..X. .X.., shaker: Xxxx Xxxx Xxxx Xxxx}
    sevenths: true
    levels: {drums: -4, comp: 2, pad: -3}
  lounge:
    leads: [vibes, piano]
    pad: pad
    comp: [piano, x--- --x- ---- ....]
    bass: [finger_bass, 1--- --5- 8--- 5---]
    drums: {rim: .... x... .... x..., shaker: X.xx X.xx X.xx X.xx}
    sevenths: true
    swing: 0.25
    levels: {drums: -12, lead: -2, bass: -2}
  suspense:
    leads: [brass, strings]
    pad: strings
    comp: [piano, x..x ..x. .... x...]
    arp: [pluck, 1121 3121 1121 4321]
    bass: [synth_bass, 1-1- 1-11 .1-1 1-1-]
    drums: {kick: X... X... X... X..., snare: .... X... .... X..x, hat: Xxxx Xxxx Xxxx Xxxx, conga: ...x ..x. ...x .x..}
    fill: timpani
  carnival:
    leads: [steel_pan, brass]
    pad: strings
    comp: [piano, ..x. .x.x ..x. .x.x]
    arp: [vibes, 1..2 ..3. 4..3 ..2.]
    bass: [finger_bass, 1--3 --5- 1--3 --5-]
    drums: {kick: X... X... X... X..., clap: ...X ..X. ...X ..X., shaker: XxxX XxxX XxxX XxxX, conga: x.Xx .x.X x.Xx .xx.}
    fill: conga
    levels: {pad: -4}

solarsystem23:
  songs:
    700_parking_orbit: {style: cruise, key: A minor, bpm: 108, chords_a: "1637", chords_b: "6741", a: 5-8-7-58 A--8-6--, b: 8--9A-8- 9--7--5-, form: intro A B A+}
    701_earthshine: {style: cruise, key: D major, bpm: 114, chords_a: "1564", chords_b: "4536", a: 3-58--5- 7--5-32-, b: 6-8-6-45 --7-9---, form: intro A B+ A+}
    702_lagrange_point: {style: cruise, key: E dorian, bpm: 102, chords_a: "1374", chords_b: "4457", a: 1-35-54- 3--57---, b: 8--6--4- 68-98-6-, form: intro A B A+}
    725_detour: {style: chase, key: C minor, bpm: 132, chords_a: "1167", chords_b: "4613", a: 88.5.78. A.98.75., b: 6-68-64- 8-8A-86-, form: A B+ break A+}
    726_stowaway: {style: chase, key: B dorian, bpm: 138, chords_a: "1417", chords_b: "3475", a: 5.58.57. 6-.46-8-, b: A-97-57- 8-64-68-, form: A B break A+ B+}
    750_escape_velocity: {style: thrust, key: E minor, bpm: 140, chords_a: "1675", chords_b: "6347", a: 1--5--8- 8-768---, b: 8---A-8- 7---5-7-, form: intro A B A+ B+}
    751_gravity_assist: {style: thrust, key: C mixolydian, bpm: 134, chords_a: "1741", chords_b: "6457", a: 5-5-8-A- 9--7--4-, b: A--8--6- 8-9-8-6-, form: intro A B A+ B+}
    775_corona: {style: thrust, key: D phrygian, bpm: 156, chords_a: "1217", chords_b: "4326", a: 8-58-58- 9-69-68-, b: 468-B-8- A-7-5-7-, form: A+ B break A B+}
    800_open_sky: {style: voyage, key: Bb major, bpm: 100, chords_a: "1645", chords_b: "4125", a: 5--8A--9 8--56---, b: 8-9-B-8- A--98-5-, form: intro A B A+}
    801_far_shore: {style: voyage, key: D minor, bpm: 96, chords_a: "1367", chords_b: "6314", a: 1-3-5--8 7--53---, b: 6--8A-8- 7-5-3-5-, form: intro A B+}
    802_star_chart: {style: voyage, key: F mixolydian, bpm: 106, chords_a: "1747", chords_b: "6415", a: 1--15-35 7---4---, b: 6-56-8-- 6-46-8--, form: intro A B A+}
    825_boarding_party: {style: rock, key: E minor, bpm: 136, chords_a: "1134", chords_b: "6747", a: 5-57-54- 5-31-.13, b: 8--8-68- 9--9-75-, form: A B break A+}
    826_hot_cargo: {style: rock, key: A dorian, bpm: 144, chords_a: "1714", chords_b: "3741", a: 8.8A.85- 7.79.74-, b: A---9-7- 9---7-4-, form: A B+ break A+ B}
    850_long_burn: {style: march, key: C minor, bpm: 122, chords_a: "1647", chords_b: "3761", a: 1-.15--8 8-.6A---, b: A--97-5- 9--87-4-, form: intro A B A+}
    851_outward_bound: {style: march, key: D mixolydian, bpm: 128, chords_a: "1174", chords_b: "6745", a: 5-.58-5- 3-.35-1-, b: 6-8-A--8 7-9-B---, form: intro A B A+ B+}
    875_perihelion: {style: march, key: E phrygian, bpm: 150, chords_a: "1127", chords_b: "6423", a: 1-15-58- 8-75-35-, b: 8--A--8- 6--8--4-, form: A+ B break A B+}
  loops:
    790_on_the_pad: {style: cruise, key: A minor, bpm: 104, chords_a: "1167", form: intro a+}
    791_catching_up: {style: cruise, key: C dorian, bpm: 116, chords_a: "1314", form: a a+}
    792_in_the_race: {style: chase, key: D minor, bpm: 128, chords_a: "1617", form: a a+}
    793_out_in_front: {style: thrust, key: E minor, bpm: 146, chords_a: "1367", a: 8..8..A. 7..7..5., form: A+}
    890_on_the_pad: {style: voyage, key: Bb major, bpm: 100, chords_a: "1415", form: intro a+}
    891_catching_up: {style: voyage, key: D minor, bpm: 114, chords_a: "1647", form: a a+}
    892_in_the_race: {style: rock, key: E minor, bpm: 130, chords_a: "1137", form: a a+}
    893_out_in_front: {style: march, key: C minor, bpm: 142, chords_a: "1167", a: 5-.58--- 5-.5A-8-, form: A+}

supersonic2022:
  loops:
    700_jet_set: {style: disco, key: A minor, bpm: 120, chords_a: "1473", chords_b: "6514", a: 8---A-C- B--A8---, b: 8.8-.68- 7.7-.57-, form: A B A+}
    701_mach_two: {style: funk, key: E dorian, bpm: 106, chords_a: "1414", chords_b: "3257", a: 5.57.8-. 6-46.4-., b: 7--53-5- 6--42-4-, form: A B A+}
    702_window_seat: {style: bossa, key: F major, bpm: 84, chords_a: "1625", chords_b: "4325", a: 5--35-8- 6--31---, b: 8-6-4-68 7--53---, form: A B+}
    703_red_eye: {style: disco, key: D dorian, bpm: 124, chords_a: "1374", chords_b: "4531", a: 5---8-7- 5--7A---, b: 6.68.6-4 5.57.9--, form: A B A+}
    704_first_class: {style: funk, key: C mixolydian, bpm: 112, chords_a: "1714", chords_b: "2547", a: 8.85.35- 7.79.7--, b: 9--B9-6- 7--97-5-, form: A B A+}
    750_glide_slope: {style: suspense, key: D minor, bpm: 136, chords_a: "1165", chords_b: "4645", a: 5--5--8- 7-5-----, b: 8--6--4- 6-8-A---, form: A B+}
    751_crosswind: {style: suspense, key: E phrygian, bpm: 142, chords_a: "1212", chords_b: "4321", a: 1-.1-.5- 6---4---, b: 8-6-4-6- 7-5-3---, form: A B+}
    752_short_final: {style: suspense, key: C minor, bpm: 148, chords_a: "1617", chords_b: "6455", a: 8.8.5-8- A---8-6-, b: 6-.6-.8- 8---6-4-, form: A B+}
    760_island_holiday: {style: carnival, key: C major, bpm: 126, chords_a: "1451", chords_b: "4125", a: 8.A8.58- B.B8.68-, b: 6-68-6B- A-A8-58-, form: A B A+ B+}
    775_departure_lounge: {style: lounge, key: Eb major, bpm: 82, chords_a: "1625", chords_b: "4325", a: 5--8--7- 6---3---, b: 8--6-46- 7---5---, form: A B}
