#show_version=6
- {duration: 3s, shows: {rings_on_bank: stop}}
- {duration: 3s, shows: rings_on_bank}
