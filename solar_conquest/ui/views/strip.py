"""The strip under the board: what a roll would bring, a choice to make, or what has just happened."""

from kivy.uix.boxlayout import BoxLayout

from liftoff.graphics import theme
from solar_conquest.ui.table import Table
from solar_conquest.ui.views.forecast import Forecast
from solar_conquest.ui.views.prompts import prompt
from solar_conquest.ui.widgets import Panel, Push, load_kv, show_buttons, show_only


class PromptPanel(Panel):
    pass


class Fitted(Push):
    """As wide as its text."""


class Strip(BoxLayout):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table, self.forecast, self.panel = table, Forecast(table), PromptPanel()
        self._spare = [Fitted() for _ in range(5)]

    def refresh(self) -> None:
        table, panel = self.table, self.panel
        show_only(self, [self.forecast if table.forecasting else panel] if table.session else [])
        if table.forecasting:
            self.forecast.refresh()
        elif table.session:
            panel.ids.headline.text, panel.ids.detail.text, options, tone, is_warning = prompt(table)
            panel.ids.detail.color = theme.WARNING if is_warning else theme.MUTED
            panel.fill, panel.edge = theme.mix(theme.PANEL, tone or theme.PANEL, 0.14), tone or theme.PANEL_RAISED
            show_buttons(panel.ids.options, self._spare, options, Fitted)


load_kv(__file__)
