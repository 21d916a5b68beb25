#config_version=6
# Added to a desktop table's config, this makes it play by itself.
desktop:
  autoplayer: expert
