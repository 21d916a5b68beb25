"""In a hosted game: what people have said, a line to say something in, and who is missing."""

from functools import partial

from kivy.lang import Builder

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from solar_conquest.ui import art
from solar_conquest.ui.remote import RemoteSession
from solar_conquest.ui.widgets import Panel
from solar_conquest.ui.writer import Writer

LINE_HEIGHT, SIZE = 18, 14

Builder.load_string("""
#:import T liftoff.graphics.theme
<Chat>:
    orientation: "vertical"
    padding: "8dp"
    spacing: "4dp"
    Drawing:
        id: lines
    Entry:
        id: entry
        name: "Chat"
        hint_text: "Say something (Tab)"
        longest: 200
        size_hint_y: None
        height: "32dp"

<Absence>:
    orientation: "vertical"
    size_hint_y: None
    height: self.minimum_height
    padding: "12dp", "8dp"
    spacing: "6dp"
    edge: T.WARNING
    Words:
        id: words
        font_size: "14dp"
        color: T.WARNING
    Push:
        id: hand_over
        text: "Let a computer play"
        font_size: "14dp"
        size_hint_y: None
        height: "32dp" if self.job else 0
        opacity: 1 if self.job else 0
""")


class Chat(Panel):
    def refresh(self, remote: RemoteSession) -> None:
        self.ids.lines.show(_paint, remote.known.chat, tuple(chair.name for chair in remote.known.chairs))
        self.ids.entry.entered = partial(self._send, remote)

    def _send(self, remote: RemoteSession) -> None:
        if text := self.ids.entry.text.strip():
            remote.say(type="chat", text=text)
        self.ids.entry.text, self.ids.entry.focus = "", False


def _paint(pen: Writer, box: Box, chat: tuple[tuple[str, str], ...], names: tuple[str, ...]) -> None:
    room, lines = max(1, int(box.h // LINE_HEIGHT)), []
    for name, text in chat[-room:]:
        color = art.player_color(names.index(name) + 1) if name and name in names else theme.MUTED
        lines += [(line, color) for line in pen.wrap(f"{name}: {text}" if name else text, box.w, SIZE)]
    for index, (line, color) in enumerate(lines[-room:]):
        pen.write(line, box.row(index, LINE_HEIGHT), SIZE, color)


class Absence(Panel):
    def refresh(self, remote: RemoteSession) -> bool:
        """Returns whether there is anything to say."""
        absent = [(seat, chair) for seat, chair in enumerate(remote.known.chairs, 1) if chair.is_absent]
        self.ids.hand_over.job = None
        if not remote.known.is_connected:
            self.ids.words.text = "The host is out of reach. Trying again…"
        elif absent:
            self.ids.words.text = f"{absent[0][1].name} has dropped out. Their seat is kept for them."
            self.ids.hand_over.job = partial(remote.say, type="hand_over", seat=absent[0][0]) if remote.hosted else None
        return bool(absent or not remote.known.is_connected) and remote.game.stage != "over"
