"""Heavy work in a process of its own, where it cannot hold the games' interpreter or memory."""

import logging
import subprocess
import sys

from deadringer.refusals import Cause, Refusal

logger = logging.getLogger(__name__)


def run_module(
    module: str, *arguments: str, given: bytes = b"", limit_s: float
) -> subprocess.CompletedProcess[bytes]:
    """Blocks, so call it in a thread. Raises `subprocess.TimeoutExpired` after `limit_s`."""
    # -P keeps the working folder off the import path.
    command = [sys.executable, "-P", "-m", module, *arguments]
    try:
        return subprocess.run(command, input=given, stdout=subprocess.PIPE, timeout=limit_s)
    except OSError as error:
        logger.error("Could not start %s: %s", module, error)
        raise Refusal(Cause.UNAVAILABLE) from error
