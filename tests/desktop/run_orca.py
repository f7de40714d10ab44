"""Runs the system's Orca, with its record written line by line to the file that is named."""

import sys

import gi

gi.require_version("Atspi", "2.0")
from orca import debug, orca, settings_manager  # noqa: E402

# Orca's own --debug-file is buffered, so a test could not follow it.
debug.debugLevel = debug.LEVEL_ALL
debug.debugFile = open(sys.argv[1], "w", buffering=1)
settings_manager.getManager().activate(None, {})
orca.main()
