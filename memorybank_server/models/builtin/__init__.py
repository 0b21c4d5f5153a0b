"""Models that run inside the server, on the CPU, with no key."""

import os

# Both libraries report usage unless told otherwise, and read these switches on import.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
