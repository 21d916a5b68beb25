"""MPF's events in their usual order, on the timeline, and quick enough to start a mode in the middle of a hit."""

import itertools
import logging
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from mpf.core.events import EventHandlerException, EventHandlerKey, EventManager, PostedEvent, RegisteredHandler

from liftoff.mpf_ext.timeline import Timeline, TimelineClock

Watcher = Callable[[], object]
BLOCK = "_min_priority"  # how a shot with `block` hides an event from lower modes
LOGGED_AT = logging.INFO + 1


def _by_priority(handler: Any) -> tuple[int, int]:
    return -handler.priority, handler.key


class Events(EventManager):
    def __init__(self, machine: Any) -> None:
        self._keys = itertools.count()
        self._checked: set[object] = set()
        self._watchers: dict[Hashable, dict[Watcher, None]] = {}
        self._busy = 0
        machine.timeline = Timeline(machine, self._handle)
        machine.clock = TimelineClock(machine.clock, machine.timeline)
        super().__init__(machine)
        self._logged = self.log.isEnabledFor(LOGGED_AT)

    def add_handler(
        self, event: str, handler: Any, priority: int = 1, blocking_facility: Any = None, **kwargs: Any
    ) -> Any:
        """MPF's checks are slow, so each function has them only once."""
        kind = getattr(handler, "func", handler)
        if (kind := getattr(kind, "__code__", type(kind))) not in self._checked or event in getattr(
            self.machine, "switches", ()
        ):
            EventManager.remove_handler_by_key(self, super().add_handler(event, handler, priority, **kwargs))
            self._checked.add(kind)
        name, condition, raised_by = self.get_event_and_condition_from_string(event)
        relative = getattr(handler, "relative_priority", 0)
        priority += raised_by + (relative if isinstance(relative, int) else 0)
        key, handlers = next(self._keys), self.registered_handlers[name]
        handlers.append(RegisteredHandler(handler, priority, kwargs, key, condition, blocking_facility))
        if len(handlers) > 1 and handlers[-2].priority < priority:
            handlers.sort(key=_by_priority)
        return EventHandlerKey(key, name)

    def remove_handler_by_key(self, key: Any) -> None:
        if handlers := self.registered_handlers.get(key.event):
            handlers[:] = [handler for handler in handlers if handler.key != key.key]
            if not handlers:
                del self.registered_handlers[key.event]

    def post_together(self, events: list[str], arguments: dict[str, Any]) -> None:
        """One happening with several names. All their handlers hear it in one order of priority, as a relay event."""
        for event in events if self.monitor_events or self._logged else ():
            self.info_log("Event: ======'%s'====== Args=%s", event, arguments)
            if self.monitor_events:
                self.machine.bcp.interface.monitor_posted_event(PostedEvent(event, None, None, arguments))
        self._queue((events, "together", None, arguments))

    def watch(self, keys: Iterable[Hashable], watcher: Watcher) -> None:
        """Call this the moment that one of these events is posted, or that `notify` is given the key."""
        for key in keys:
            self._watchers.setdefault(key, {})[watcher] = None

    def unwatch(self, keys: Iterable[Hashable], watcher: Watcher) -> None:
        for key in keys:
            self._watchers.get(key, {}).pop(watcher, None)

    def notify(self, key: Hashable) -> None:
        if watchers := self._watchers.get(key):
            for watcher in tuple(watchers):
                watcher()

    def when_settled(self, action: Callable[[], object]) -> None:
        """Call this once all that has been posted, and all that follows from it, has been handled."""
        self._wake()
        self.callback_queue.appendleft((action, {}))

    def process_event_queue(self) -> None:
        """What an event posts goes before the events that were already waiting, and callbacks go last."""
        self._busy += 1
        waiting: deque[Any] = deque()
        try:
            while self.event_queue or waiting or self.callback_queue:
                if self.event_queue:
                    waiting.extendleft(reversed(self.event_queue))
                    self.event_queue.clear()
                if waiting:
                    self._process(*waiting.popleft())
                else:
                    callback, kwargs = self.callback_queue.pop()
                    callback(**kwargs)
        finally:
            self._busy -= 1

    def _process(self, event: Any, kind: str | None, callback: Any, kwargs: dict[str, Any]) -> None:
        if kind == "together":
            handlers = [handler for name in event for handler in self.registered_handlers.get(name, ())]
            self._run(event, sorted(handlers, key=_by_priority), kwargs, relay=True)
        elif kind == "queue":
            self._process_queue_event(event, callback, **kwargs)
        elif kind or callback or self._debug:
            self._process_event(event, kind, callback, **kwargs)
        else:
            self._run(event, tuple(self.registered_handlers.get(event, ())), kwargs, relay=False)

    def _run(self, event: object, handlers: Iterable[Any], arguments: dict[str, Any], relay: bool) -> None:
        for callback, priority, own, _, condition, facility in handlers:
            if facility and (least := arguments.get(BLOCK)) and max(least["all"], least.get(facility, 0)) > priority:
                continue
            merged = arguments | own if own else arguments
            if condition is None or condition.evaluate(merged):
                try:
                    result = callback(**merged)
                except Exception as error:
                    raise EventHandlerException(f"Exception while processing {callback} for {event}.") from error
                if isinstance(result, dict):
                    arguments.update(result if relay else {BLOCK: result[BLOCK]} if BLOCK in result else {})

    def _handle(self, action: Callable[[], object]) -> None:
        self._busy += 1
        try:
            action()
            self.process_event_queue()
        finally:
            self._busy -= 1

    def post(self, event: str, callback: Any = None, **kwargs: Any) -> None:
        if self._stopped or self.monitor_events or self._logged:
            super().post(event, callback, **kwargs)
        elif callback or event in self.registered_handlers:
            self._queue((event, None, callback, kwargs))
        if event in self._watchers:
            self.notify(event)

    def post_queue(self, event: str, callback: Any, **kwargs: Any) -> None:
        if self._stopped or self.monitor_events or self._logged:
            super().post_queue(event, callback, **kwargs)
        else:
            self._queue((event, "queue", callback, kwargs))

    def _queue(self, posted: Any) -> None:
        self._wake()
        self.event_queue.append(posted)

    def _wake(self) -> None:
        if not (self._busy or self.event_queue or self.callback_queue):
            self.machine.clock.loop.call_soon(self.process_event_queue)
