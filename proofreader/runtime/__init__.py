"""What the models run on: devices, ONNX Runtime, batches and the bundled files."""
