"""What a guest may send."""

import json
from typing import Annotated, Any

import pydantic
from pydantic import Field

from liftoff.names import LONGEST_NAME, printable
from solar_conquest.engine import Action, Deal, Level, Refused
from solar_conquest.engine.actions import ActionKind

VERSION = 1
LONGEST_MESSAGE, LONGEST_CHAT, CHAT_KEPT = 4000, 200, 50
Message = dict[str, Any]
Number = Annotated[int, Field(ge=-(10**15), le=10**15)]


class Sent(pydantic.BaseModel, extra="forbid", strict=True, defer_build=True):
    pass


class SentDeal(Sent):
    gives: tuple[Number, ...] = ()
    gets: tuple[Number, ...] = ()
    cash: Number = 0
    pods: Number = 0


class SentAction(Sent):
    kind: ActionKind
    number: Number = 0
    price: Number = 0
    deal: SentDeal | None = None

    def action(self) -> Action:
        return Action(self.kind, self.number, self.price, Deal(**dict(self.deal)) if self.deal else None)


class Hello(Sent):
    version: int
    code: str
    name: str
    token: Annotated[str, Field(min_length=16, max_length=100)]
    has_window: bool = False  # the computers then leave time for each roll to be watched


class Numbered(Sent):
    id: Annotated[int, Field(ge=1, le=10**15)]
    seat: Number


class Act(Numbered):
    action: SentAction


class Undo(Numbered):
    pass


class Chat(Sent):
    text: Annotated[str, Field(max_length=LONGEST_CHAT)]


class Start(Sent):
    pass


class HandOver(Sent):
    seat: Number
    level: Level = "strong"


KINDS: dict[str, type[Sent]] = {
    "hello": Hello,
    "act": Act,
    "undo": Undo,
    "chat": Chat,
    "start": Start,
    "hand_over": HandOver,
}


def encode(action: Action) -> Message:
    return action._asdict() | {"deal": action.deal and action.deal._asdict()}


def fields_of(text: str | bytes) -> Message:
    if len(text) > LONGEST_MESSAGE:
        raise Refused(f"A message is at most {LONGEST_MESSAGE:,} characters long.")
    try:
        fields = json.loads(text) if isinstance(text, str) else None
    except ValueError, RecursionError:
        fields = None
    if not isinstance(fields, dict) or not isinstance(kind := fields.get("type"), str) or kind not in KINDS:
        raise Refused(f"A message is a JSON object, sent as text, whose type is one of {', '.join(KINDS)}.")
    return fields


def parse(fields: Message) -> Sent:
    if fields["type"] == "hello" and fields.get("version") != VERSION:
        theirs = printable(fields.get("version"))[:10]
        raise Refused(
            f"The host speaks version {VERSION}, and you speak {theirs}. Install the same release of Liftoff."
        )
    try:
        return KINDS[fields["type"]].model_validate_json(json.dumps({k: v for k, v in fields.items() if k != "type"}))
    except pydantic.ValidationError as error:
        fault = error.errors()[0]
        raise Refused(f"{printable('.'.join(map(str, fault['loc'])))[:LONGEST_NAME]}: {fault['msg']}.") from None
