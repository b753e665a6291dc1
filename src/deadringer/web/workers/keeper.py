"""Runs a program until standard input closes, so that it ends even with a server that is killed."""

import os
import subprocess
import sys
import threading
from contextlib import suppress

import psutil


def main() -> None:
    program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def end_with_input() -> None:
        os.read(0, 1)
        # Some installers put a launcher on the PATH, and the real program is its child.
        for process in reversed(psutil.Process().children(recursive=True)):
            with suppress(psutil.Error):
                process.kill()

    threading.Thread(target=end_with_input, daemon=True).start()
    while program.returncode is None:
        # Windows gives Ctrl-C to every process on the console.
        with suppress(KeyboardInterrupt):
            program.wait()


if __name__ == "__main__":
    main()
