"""TERM and HUP, which would otherwise end the process between any two steps."""

import signal
import sys
import threading
from _thread import interrupt_main
from collections.abc import Callable, Iterator
from contextlib import contextmanager

ENDING_SIGNALS = tuple(getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name))


@contextmanager
def ending_put_off(meanwhile: Callable[[], None] = lambda: None) -> Iterator[None]:
    """A signal takes its effect after the block, in whatever way the host program has chosen."""
    received: list[int] = []

    def note(number: int, _: object) -> None:
        received.append(number)
        meanwhile()

    handlers = {}
    if threading.current_thread() is threading.main_thread():  # no other may set a handler
        for number in ENDING_SIGNALS:
            # nohup ignores HUP, and a handler from outside Python cannot be put back.
            if signal.getsignal(number) not in (signal.SIG_IGN, None):
                handlers[number] = signal.signal(number, note)
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for number in received:
            signal.raise_signal(number)


def repeat_dropped_ending(dropped: "sys.UnraisableHookArgs") -> None:
    """Python drops what a handler raises inside a finalizer, and the process would go on."""
    if not issubclass(dropped.exc_type, SystemExit | KeyboardInterrupt):
        sys.__unraisablehook__(dropped)
        return
    number = signal.SIGTERM if issubclass(dropped.exc_type, SystemExit) else signal.SIGINT
    threading.Timer(0.01, interrupt_main, [number]).start()  # sent at once, it would be raised in here
