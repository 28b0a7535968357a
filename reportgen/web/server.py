"""`reportgen open`: the server, on loopback, for as long as the command runs."""

import logging
import secrets
import socket
from collections.abc import Callable
from pathlib import Path

from waitress import create_server, wasyncore

from reportgen.data import limits
from reportgen.data.file_names import as_stored
from reportgen.errors import OutputError, Problem, refuse
from reportgen.web.app import Session, create_app
from reportgen.web.folder import Folder
from reportgen.web.worker import Worker

_LOOPBACK = "127.0.0.1"
_THREADS = 12  # most only wait for a worker, and one must be free to cancel it
_WAKE_SECONDS = 0.5  # on Windows, Ctrl-C is noticed only then


def serve(target: Path, port: int, listening: Callable[[str], None]) -> None:
    """`target` is a folder, or a file in it. Port 0 takes a free one. `listening` is given the address."""
    target = as_stored(target)
    if not target.exists():
        raise refuse("找不到这个文件或文件夹。", "请检查路径；不写路径则打开当前文件夹。", place=str(target))
    folder = Folder(target if target.is_dir() else target.parent)
    # Each has its own process, so that a long model holds up neither the data nor a download.
    workers = {
        "preview": Worker(folder.path, "preview.warm_up"),
        "data": Worker(folder.path, "chapter.warm_up"),
        "files": Worker(folder.path, "downloads.warm_up"),
    }
    session = Session(folder, None if target.is_dir() else folder.path / target.name, workers)
    token = secrets.token_urlsafe(24)
    logging.getLogger("waitress").setLevel(logging.CRITICAL)
    with _listen(port) as listener:
        port = listener.getsockname()[1]
        channels: dict[int, object] = {}
        create_server(
            create_app(session, token, port),
            map=channels,
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=limits.FILE_BYTES + 1,
            recv_bytes=limits.MEGABYTE,  # the default makes a large upload take several times as long
            channel_timeout=3600,
        )
        try:
            listening(f"http://{_LOOPBACK}:{port}/?token={token}")
            workers["data"].start()
            workers["preview"].start()
            # Not `server.run`, which at Ctrl-C waits for the requests at hand before we may end their work.
            wasyncore.loop(timeout=_WAKE_SECONDS, map=channels)
        except KeyboardInterrupt:
            pass  # the usual way to finish
        finally:
            for worker in workers.values():
                worker.close()


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError:
        hint = "请用 --port 换一个端口，或不写 --port，由程序挑选。"
        raise OutputError(
            Problem(f"无法使用端口 {port}：它已被其他程序占用，或由系统保留。", hint=hint)
        ) from None
