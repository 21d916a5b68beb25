"""MPF's events in their usual order, on the timeline, and quick enough to start a mode in the middle of a hit."""

import itertools
import logging
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from mpf.core.events import EventHandlerException, EventHandlerKey, EventManager, PostedEvent, RegisteredHandler

from liftoff.mpf_ext.timeline import Timeline, TimelineClock

Watcher = Callable[[], object]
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

    def add_handler(
        self, event: str, handler: Any, priority: int = 1, blocking_facility: Any = None, **kwargs: Any
    ) -> Any:
        """MPF's checks are slow, so each function and event has them only once."""
        kind = getattr(handler, "func", handler)
        if (pair := (getattr(kind, "__code__", type(kind)), event)) not in self._checked:
            EventManager.remove_handler_by_key(self, super().add_handler(event, handler, priority, **kwargs))
            self._checked.add(pair)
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
        if self.monitor_events:
            for event in events:
                self.machine.bcp.interface.monitor_posted_event(PostedEvent(event, None, None, arguments))
        self._queue(PostedEvent(events, "together", None, arguments))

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
            self._run_together(event, kwargs)
        elif kind == "queue":
            self._process_queue_event(event, callback, **kwargs)
        else:
            self._process_event(event, kind, callback, **kwargs)

    def _run_together(self, events: list[str], arguments: dict[str, Any]) -> None:
        handlers = [handler for event in events for handler in self.registered_handlers.get(event, ())]
        for handler in sorted(handlers, key=_by_priority):
            if handler.condition is None or handler.condition.evaluate(arguments):
                try:
                    result = handler.callback(**(arguments | handler.kwargs))
                except Exception as error:
                    raise EventHandlerException(f"Exception while processing {handler} for {events}.") from error
                if isinstance(result, dict):
                    arguments.update(result)

    def _handle(self, action: Callable[[], object]) -> None:
        self._busy += 1
        try:
            action()
            self.process_event_queue()
        finally:
            self._busy -= 1

    def _post(self, event: str, ev_type: str | None, callback: Any, **kwargs: Any) -> None:
        if self._stopped or self.monitor_events or self.log.isEnabledFor(LOGGED_AT):
            super()._post(event, ev_type, callback, **kwargs)
        elif callback or event in self.registered_handlers:
            self._queue(PostedEvent(event, ev_type, callback, kwargs))
        if event in self._watchers:
            self.notify(event)

    def _queue(self, posted: Any) -> None:
        self._wake()
        self.event_queue.append(posted)

    def _wake(self) -> None:
        if not (self._busy or self.event_queue or self.callback_queue):
            self.machine.clock.loop.call_soon(self.process_event_queue)
