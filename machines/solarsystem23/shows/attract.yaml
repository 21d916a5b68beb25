#show_version=6
- {duration: 5s, shows: {rings_from_bank: {key: sweep}}}
- {duration: 5s, shows: {rings_from_top_pop: {key: sweep}}}
- {duration: 5s, shows: {rings_from_bonus: {key: sweep}}}
- {duration: 5s, shows: {beam: {key: sweep}}}
- {duration: 5s, shows: {rising_band: {key: sweep}}}
