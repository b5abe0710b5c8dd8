"""Text on its way from the user's shell, and commands for them to paste back into it."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path


def as_typed(text: str) -> str:
    """Under an ASCII locale, Python hands over the bytes of UTF-8 letters undecoded."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "surrogateescape")


def command_line(*arguments: object) -> str:
    """An lcr command that works here, whether or not `lcr` is on the PATH."""
    script = Path(sys.argv[0])
    start = [str(script)] if script.stem == "lcr" else [sys.executable, "-m", "lcr"]
    words = [*(["lcr"] if shutil.which("lcr") else start), *map(str, arguments)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
