"""Model runtimes behind small protocols, and how models reach the computer."""

import os

# Only this package imports a model library, so these are set before any of them reads its own.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_OFFLINE"] = "1"
