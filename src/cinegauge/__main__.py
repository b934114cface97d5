"""The `cinegauge` command, and `python -m cinegauge`."""

import signal
import sys

from cinegauge.errors import STOPPED


def main() -> None:
    """Ctrl-C ends it quietly at any moment, even inside a library that is being imported."""
    pressed = False

    def interrupt(*_: object) -> None:
        nonlocal pressed
        pressed = True
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # A background job's is off.
        signal.signal(signal.SIGINT, interrupt)
    try:
        from cinegauge.cli import app

        if pressed:  # A library took it for a part that it can do without.
            raise KeyboardInterrupt
        app(prog_name="cinegauge")
    except (KeyboardInterrupt, Exception):  # Libraries turn Ctrl-C into errors of their own.
        if not pressed:
            raise
        print(STOPPED, file=sys.stderr)
        sys.exit(130)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Nothing is left to tidy.


if __name__ == "__main__":
    main()
