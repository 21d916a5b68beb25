# What each prompt says, by table, character and file name.

solarsystem23:
  plain:
    134_lamp_test: Testing the lamps.
    135_display_test: Testing the displays.
    136_solenoid_test: Testing the solenoids.
    137_switch_test: Testing the switches.
    138_sound_test: Testing the sound.
    139_replay_level_1: Replay level one.
    140_replay_level_2: Replay level two.
    141_replay_level_3: Replay level three.
    142_high_score: The high score.
    143_credits: Number of credits.
    144_audit_plays: Total games played.
    145_audit_replays: Total replays won.
    146_audit_high_scores: Times the high score was beaten.
    147_audit_coins_2: Coins in chute two.
    148_audit_coins_1: Coins in chute one.
    149_audit_coins_3: Coins in chute three.
    150_free_play: Free play setting.
    151_ball_save: Ball save time.
    152_sound: Sound selection.
    153_music_volume: Music volume.
    154_effects_volume: Effects volume.
    155_voice_volume: Voice volume.
    156_tournament: Tournament scoring.
    157_tilt_warnings: Number of tilt warnings.
    158_level_awards: Replay level awards.
    159_balls_per_game: Balls per game.
    160_scroll_scores: Scroll long scores.
    161_extra_ball_points: Points for an extra ball, in a tournament.
    162_special_points: Points for a special, in a tournament.
    163_dim_level: Brightness of dim lamps.
    164_extra_ball_rank: Rank needed for extra ball.
    165_special_rank: Rank needed for special.
    166_sun_rank: Rank needed for the Sun mission.
    167_quest_start: Ways to start a side quest.
    168_turnaround_save: Turnaround ball save time.
    169_save_progress: Save mission progress.
    170_price_1: Price for coin chute one.
    171_price_2: Price for coin chute two.
    172_price_3: Price for coin chute three.
    173_skill_shot_light: Light during the skill shot.
    190_sound_0: All sound is off.
    191_sound_1: Effects and voice.
    192_sound_2: Effects and voice, with no music.
    193_sound_3: The first soundtrack.
    194_sound_4: The second soundtrack.
  ship:
    500_plunge: The ship is ready. Pull the plunger.
    501_plunge: Launch the ball, commander.
    502_plunge: Eight planets are waiting. Plunge when ready.
    503_plunge: All systems are go. Plunge the ball.
    504_praise: What a shot, commander!
    505_praise: Right on target!
    506_praise: That was fine flying!
    507_praise: Perfect aim!
    508_quest_waiting: A side quest is waiting. Shoot the saucer.
    509_ready: Tanks are full. Hit the last target to launch.
    510_mercury: Setting course for Mercury.
    511_venus: Setting course for Venus.
    512_mars: Setting course for Mars.
    513_jupiter: Setting course for Jupiter.
    514_saturn: Setting course for Saturn.
    515_uranus: Setting course for the planet Uranus.
    516_neptune: Setting course for Neptune.
    517_pluto: Setting course for Pluto.
    519_landing: Prepare for landing.
    520_cargo_available: The cargo quest is ready.
    521_pirate_available: The pirate quest is ready.
    522_refueling_available: The refueling quest is ready.
    523_passengers_available: The passenger quest is ready.
    524_more_fuel: We need more fuel. Shoot the spinner.
    525_start_cargo: "Collect the cargo!"
    526_start_passengers: "Passengers boarding. Roll through the lanes!"
    527_start_cargo_passengers: "Two quests: cargo and passengers!"
    528_start_pirates: "Pirates attacking! Hit the star targets!"
    529_start_cargo_pirates: "Two quests: cargo and pirates!"
    530_start_passengers_pirates: "Two quests: passengers and pirates!"
    531_start_cargo_passengers_pirates: "Three quests: cargo, passengers and pirates!"
    532_start_refueling: "Refuel the ship!"
    533_start_cargo_refueling: "Two quests: cargo and refueling!"
    534_start_passengers_refueling: "Two quests: passengers and refueling!"
    535_start_cargo_passengers_refueling: "Three quests: cargo, passengers and refueling!"
    536_start_pirates_refueling: "Two quests: pirates and refueling!"
    537_start_cargo_pirates_refueling: "Three quests: cargo, pirates and refueling!"
    538_start_passengers_pirates_refueling: "Three quests: passengers, pirates and refueling!"
    539_start_all_quests: "All four side quests at once! Shoot everything!"
    540_fuel: Shoot the spinner to take on fuel.
    541_leg_1: Hit the bumpers to raise the multiplier.
    542_player_1_joins: Welcome, player one.
    543_player_2_joins: Welcome, player two.
    544_player_3_joins: Welcome, player three.
    545_player_4_joins: Welcome, player four.
    546_player_1_up: Your turn, player one.
    547_player_2_up: Your turn, player two.
    548_player_3_up: Your turn, player three.
    549_player_4_up: Your turn, player four.
    550_play_again: Stay at the controls. Shoot again.
    551_cryo_sleep: Entering cryo sleep. The saucer will wake you.
    552_bonus_drop_targets: The drop targets build your mission bonus.
    553_bonus_lower_bumpers: The lower bumpers build your mission bonus.
    554_bonus_star_targets: The star targets build your mission bonus.
    555_bonus_top_lanes: The top lanes build your mission bonus.
    556_bonus_top_bumper: The top bumper builds your mission bonus.
    557_bonus_slingshots: The slingshots build your mission bonus.
    558_bonus_spinner: The spinner builds your mission bonus.
    560_land_turnaround: Shoot the turnaround to land.
    561_land_top_pop: Hit the top bumper to land.
    562_land_standups: Hit a star target to land.
    563_playfield_1x: Scoring is back to normal.
    564_playfield_2x: Playfield scores times two.
    565_playfield_3x: Playfield scores times three.
    566_playfield_4x: Playfield scores times four.
    567_playfield_5x: Playfield scores times five.
    568_playfield_6x: Playfield scores times six.
    569_sun_ready: The Sun mission is ready. Shoot the saucer or the turnaround.
    570_sun_missed: The launch window has closed.
    571_sun_targets: Drop targets build the jackpot.
    572_jackpot: That's the jackpot!
    573_super_jackpot: Super jackpot!

supersonic2022:
  plain:
    133_sound_test: Testing the sound.
    134_switch_test: Testing the switches.
    135_solenoid_test: Testing the solenoids.
    136_lamp_test: Testing the lamps.
    137_display_test: Testing the displays.
    139_high_score: The high score.
    140_replay_level_1: Replay level one.
    141_replay_level_2: Replay level two.
    142_replay_level_3: Replay level three.
    143_credits: Number of credits.
    144_audit_plays: Total games played.
    145_audit_replays: Total replays won.
    146_audit_high_scores: Times the high score was beaten.
    147_audit_coins_2: Coins in chute two.
    148_audit_coins_1: Coins in chute one.
    149_audit_coins_3: Coins in chute three.
    150_price_1: Price for coin chute one.
    151_price_2: Price for coin chute two.
    152_price_3: Price for coin chute three.
    153_free_play: Free play setting.
    154_ball_save: Ball save time.
    155_sound: Sound selection.
    156_music_volume: Music volume.
    157_effects_volume: Effects volume.
    158_voice_volume: Voice volume.
    159_tournament: Tournament scoring.
    160_tilt_warnings: Number of tilt warnings.
    161_level_awards: Replay level awards.
    162_balls_per_game: Balls per game.
    163_scroll_scores: Scroll long scores.
    164_extra_ball_points: Points for an extra ball, in a tournament.
    165_special_points: Points for a special, in a tournament.
    180_price_1_for_5: One coin buys five credits.
    181_price_1_for_4: One coin buys four credits.
    182_price_1_for_3: One coin buys three credits.
    183_price_1_for_2: One coin buys two credits.
    184_price_1_for_1: One coin buys one credit.
    185_price_2_for_3: Two coins buy three credits.
    186_price_2_for_1: Two coins buy one credit.
    187_price_3_for_1: Three coins buy one credit.
    188_price_4_for_1: Four coins buy one credit.
    190_sound_0: All sound is off.
    191_sound_1: Music only.
    192_sound_2: Music, effects and voice.
    209_restart_hold: Hold start to restart the game.
    210_restart_never: Never restart.
    211_restart_at_once: Restart at once.
    212_restart_1: Hold for one second.
    213_restart_2: Hold for two seconds.
    214_restart_3: Hold for three seconds.
    220_gate: The return gate.
    221_instructions: Flight instructions.
    222_difficulty: Flight difficulty.
    223_turbulence: Coils used for turbulence.
  terminal:
    400_flight_1: Flight one is now boarding.
    401_flight_2: Flight two is now boarding.
    402_flight_3: Flight three is now boarding.
    403_flight_4: Flight four is now boarding.
    404_flight_5: Flight five is now boarding.
    406_player_2_joins: Player two has checked in.
    407_player_3_joins: Player three has checked in.
    408_player_4_joins: Player four has checked in.
    409_player_1_up: Calling player one. Please launch the ball.
    410_player_2_up: Calling player two. Please launch the ball.
    411_player_3_up: Calling player three. Please launch the ball.
    412_player_4_up: Calling player four. Please launch the ball.
    452_excursion_1: Five flights complete! You have won a holiday in Rio. Pack your bags, and follow the lights.
    453_excursion_2: Next stop, Paris!
    454_excursion_3: Another holiday! This time we are off to Tokyo.
    455_excursion_4: Your reward is a week on the beach in Hawaii.
    456_excursion_5: Get your camera. We are flying to Cairo.
    457_excursion_6: For our very best customer, a trip right around the world, at twice the speed of sound.
    462_gate_ball: The gate is open for this ball.
    463_gate_game: The gate is open for the whole game.
    468_miles_waiting: Shoot number one for frequent flier miles.
    469_miles_missed: Your miles have expired.
    470_cancelled: We are sorry. Your flight has been cancelled.
  cabin:
    413_play_again: Keep your seat, and shoot again.
    415_cruising: We have reached cruising altitude.
    416_final_approach: We are on final approach.
    417_extra_ball: You have won an extra ball!
    418_jackpot: That's the jackpot!
    419_super_jackpot: Super jackpot!
    423_playfield_2x: Playfield scores times two.
    424_playfield_3x: Playfield scores times three.
    425_playfield_4x: Playfield scores times four.
    426_playfield_5x: Playfield scores times five.
    458_heading_home: The holiday is over. We are heading home to J F K.
    459_turbulence_over: The turbulence has passed.
    464_shoot_left_lane: Shoot the left lane to take off.
    465_shoot_spinner: Shoot the spinner to cruise.
    466_shoot_drops: Hit the drop targets to descend.
    467_shoot_saucer: Shoot the saucer to land.
    471_excursion_numbers: First, shoot the numbers!
    472_excursion_left_lane: Now shoot the left lane!
    473_excursion_spinner: Now shoot the spinner!
    474_excursion_drops: Now hit the drop targets!
    475_excursion_saucer: Last stop. Shoot the saucer!
  captain_1:
    428_captain_1_seats: This is your captain. We are starting down, so please take your seats.
    429_captain_1_seats: Captain here. Back to your seats for the descent, please.
    444_captain_1_belts: This is your captain. Rough air ahead. Fasten your seat belts.
  captain_2:
    430_captain_2_seats: Hello from the flight deck. Please return to your seats.
    431_captain_2_seats: We are beginning our approach. Time to sit down, everyone.
    445_captain_2_belts: We have hit some turbulence. Seat belts on, please.
  captain_3:
    432_captain_3_seats: Folks, we are nearly there. Find your seats, please.
    433_captain_3_seats: Folks, the airport is in sight. Please be seated.
    446_captain_3_belts: Folks, it is going to get bumpy. Buckle your seat belts.
  captain_4:
    434_captain_4_seats: Your captain speaking. Seats upright for the approach.
    435_captain_4_seats: We are leaving our cruising height. Kindly take your seats.
    447_captain_4_belts: Your captain speaking. Please keep your seat belts fastened.
  captain_5:
    436_captain_5_seats: Captain to cabin. Everyone seated for the descent.
    437_captain_5_seats: We are on our way down. Back to your seats.
    448_captain_5_belts: Captain to cabin. Storm ahead. Seat belts, now.
  captain_6:
    438_captain_6_seats: Good news, we are early. Please head back to your seats.
    439_captain_6_seats: Almost there! Please sit down and stow your tables.
    449_captain_6_belts: Hold on to your coffee, and fasten your seat belts!
  captain_7:
    440_captain_7_seats: This is the captain. Finish your drinks and take your seats.
    441_captain_7_seats: Nose down, wheels next. Return to your seats, please.
    450_captain_7_belts: A little weather up here. Pull those seat belts tight.
  captain_8:
    442_captain_8_seats: Flight deck here. Please be seated for our arrival.
    443_captain_8_seats: We are cleared to descend. Please go back to your seats.
    451_captain_8_belts: Flight deck here. Strong winds. Please fasten your seat belts.
