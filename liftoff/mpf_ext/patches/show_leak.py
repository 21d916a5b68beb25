"""MPF keeps an empty record of every show it has played, which adds up in a machine that is never turned off."""

from mpf.core.config_player import ConfigPlayer


def _show_stopped(player: ConfigPlayer, context: str) -> None:
    player.clear_context(context)
    player.instances.pop(context, None)


def forget_stopped_shows() -> None:
    ConfigPlayer.show_stop_callback = _show_stopped
