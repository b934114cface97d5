"""Loading each network once, on the right device.

`hub` imports no torch, so a run that is fully cached never pays for it.
"""

import os

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
