#show_version=6
- {duration: 5s, shows: {thin_beam: {key: effect}}}
- {duration: 5s, shows: {rings: {key: effect}}}
- {duration: 5s, shows: {wide_beam: {key: effect}}}
- {duration: 5s, shows: {climb: {key: effect}}}
- {duration: 5s, shows: {descent: {key: effect}}}
