"""MPF plays a `"{condition}"` entry's lights at twice their mode's priority, and its shows at none of it."""

from typing import Any

from mpf.config_players.light_player import LightPlayer as StockLightPlayer
from mpf.config_players.show_player import ShowPlayer as StockShowPlayer


class LightPlayer(StockLightPlayer):
    def _create_subscription(self, text: str, subscriptions: Any, settings: Any, priority: int, mode: Any) -> None:
        super()._create_subscription(text, subscriptions, settings, 0, mode)


class ShowPlayer(StockShowPlayer):
    def _create_subscription(self, text: str, subscriptions: Any, settings: Any, priority: int, mode: Any) -> None:
        raised = {show: how | {"priority": how["priority"] + priority} for show, how in settings.items()}
        super()._create_subscription(text, subscriptions, raised, priority, mode)
