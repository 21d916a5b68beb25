#show_version=6
- {duration: 3700ms, shows: {dark: {key: sweep}}}
- {duration: 1s, shows: {rings_from_bank: {key: sweep}}}
- {duration: 1s, shows: {rings_from_top_pop: {key: sweep}}}
- {duration: 1s, shows: {rings_from_bonus: {key: sweep}}}
- {duration: 1s, shows: {beam: {key: sweep}}}
- {duration: 1s, shows: {rings_on_lower_pops: {key: sweep}}}
- {duration: 1s, shows: {rings_on_top_pop: {key: sweep}}}
- {duration: 1s, shows: {rings_on_bank: {key: sweep}}}
- {duration: -1, shows: {rising_band: {key: sweep}, blank_each_second: {priority: 1}}}
