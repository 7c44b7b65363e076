"""The checksums by which the product knows that a checkpoint is whole."""

import json
import zlib
from pathlib import Path


def write_manifest(folder: Path, graphs: dict[str, list[str]] | None = None) -> None:
    """Call it after any of the files has changed. `graphs` names the tensors that each graph needs."""
    manifest = folder / "manifest.json"
    files = [path for path in sorted(folder.rglob("*.*")) if path.name not in ("README.md", manifest.name)]
    checksums = {path.relative_to(folder).as_posix(): zlib.crc32(path.read_bytes()) for path in files}
    graphs = graphs or json.loads(manifest.read_bytes())["graphs"]
    manifest.write_bytes(json.dumps({"checksums": checksums, "graphs": graphs}, indent=0).encode())
    for path in files:
        path.chmod(0o644)  # safetensors writes for the owner alone
