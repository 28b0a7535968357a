import gc
import weakref

from reportgen.cli import watch


class Cycle:
    def __init__(self):
        self.itself = self


def test_what_a_build_leaves_is_freed_before_the_wait(spec, monkeypatch):
    left = []

    def stop(_):
        left.append(left[0]())
        raise KeyboardInterrupt

    monkeypatch.setattr(watch, "_wait_for_change", stop)
    gc.disable()
    try:
        watch.watch_spec(spec, None, lambda: left.append(weakref.ref(Cycle())))
    finally:
        gc.enable()
    assert left[1] is None
