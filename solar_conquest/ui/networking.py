"""Taking the table into a hosted game, and out of it."""

from solar_conquest.net.hosted import Hosted
from solar_conquest.ui.remote import RemoteSession
from solar_conquest.ui.table import Table


def host(table: Table, hosted: Hosted, takeover_s: float | None = None) -> None:
    _enter(table, RemoteSession(hosted.hosting.code, table.preferences.name, hosted=hosted), takeover_s)


def join(table: Table, address: str, code: str, name: str | None) -> None:
    _enter(table, RemoteSession(code, name or table.preferences.name, address))


def _enter(table: Table, remote: RemoteSession, takeover_s: float | None = None) -> None:
    def heard(is_fresh: bool) -> None:
        if is_fresh and table.session is remote:
            table.refresh()
        elif is_fresh:
            table.sit_at(remote)
        table.on_update()

    def failed(reason: str) -> None:
        table.failure = reason
        table.leave_network()
        table.open("message", title="Hosting stopped" if remote.hosted else "You are not in the game", text=reason)

    table.leave_network()
    table.remote, remote.on_news, remote.on_failure, remote.on_refusal = remote, heard, failed, table.announce
    table.failure = ""
    table.open("lobby")
    remote.connect(takeover_s)
