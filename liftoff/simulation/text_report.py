"""A summary as tables in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from liftoff.simulation.summary import Summary, headline, percent, remarks

BAR_WIDTH = 30


def print_report(summary: Summary) -> None:
    console = Console(markup=False, highlight=False)
    console.print(Text(headline(summary), "bold"))
    spreads = Table("", "Score", "Ball, seconds", box=box.SIMPLE_HEAD)
    for name, score in summary["score"].items():
        spreads.add_row(name, f"{score:,}", f"{summary['ball_seconds'][name]:.1f}")
    for column in spreads.columns[1:]:
        column.justify = "right"
    console.print(spreads)
    mark = "#" if console.options.ascii_only else "█"
    for key, *headings in (("reached", "Feature", "Games"), ("modes", "Mode", "Games"), ("points", "Source", "Points")):
        shares = summary[key]
        table = Table(*headings, "", box=box.SIMPLE_HEAD)
        table.columns[1].justify = "right"
        for name, share in shares.items():
            table.add_row(name, percent(share), Text(mark * round(share * BAR_WIDTH), "cyan"))
        if shares:
            console.print(table)
    console.print("\n".join(remarks(summary)))
