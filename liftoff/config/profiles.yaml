# The console's ready-made profiles. Each names the same settings, so that going from one to another leaves nothing behind.
Home: {free_play: 1, tournament: 0, ball_save: 15, tilt_warnings: 2, balls_per_game: 3, level_awards: 0}
Tournament: {free_play: 1, tournament: 1, ball_save: 0, tilt_warnings: 2, balls_per_game: 3, level_awards: 0}
Arcade: {free_play: 0, tournament: 0, ball_save: 10, tilt_warnings: 1, balls_per_game: 3, level_awards: 7}
