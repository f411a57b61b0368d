"""The embedding model and the judge: choosing, downloading and running them."""

import os

# ONNX Runtime reads this when it is imported, and sends telemetry without it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
