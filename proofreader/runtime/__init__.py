"""What the product runs on: devices, ONNX Runtime, batches, the bundled files and atomic writes."""
