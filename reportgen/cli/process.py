"""The entry point, and the settings that only the owner of the process may change."""

import gc
import io
import logging
import os
import sys
from collections.abc import Sequence

from reportgen.cli.arguments import parse
from reportgen.cli.messages import report_failure
from reportgen.signals import ending_put_off, repeat_dropped_ending


def main() -> int:
    _prepare_streams()
    # Imports make many objects and little garbage; by default the collector would scan them again and again.
    gc.set_threshold(2_000_000, 20, 20)
    # Our matrices are tall and thin, and we run their blocks in threads ourselves. BLAS's own threads would
    # only spin beside them, and would make the last digits depend on the number of cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # We use none of the user's matplotlib settings, so a fault in them should neither stop us nor show.
    os.environ.pop("MPLBACKEND", None)
    logging.getLogger("matplotlib").setLevel(logging.ERROR)
    sys.unraisablehook = repeat_dropped_ending
    with ending_put_off(meanwhile=sys.exit):  # unwinding removes temporary files and ends the second process
        status = run(sys.argv[1:])
    gc.freeze()  # nothing needs collecting on the way out
    return status


def run(words: Sequence[str]) -> int:
    """The exit status: 0 done, 2 bad spec, data or usage, 3 a warning under --strict, 1 anything else."""
    try:
        arguments = parse(words)
        status: int = arguments.command(arguments) or 0
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("已中断。", file=sys.stderr)
        return 1
    except BrokenPipeError:  # as in `reportgen wording | head`; Python would complain again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        return report_failure(error)
    return status


def _prepare_streams() -> None:
    # Redirected output on Windows defaults to a code page that lacks ², − and often all of Chinese.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace"
            )
