"""Puts the JavaScript engine into the package when it is built."""

import shutil
import subprocess
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def program(name):
    path = shutil.which(name)
    if path is None:
        raise SystemExit(f"Building lanthorn needs Node.js 20.19 or later, and `{name}` is not on the PATH.")
    return path


class BundleEngine(BuildHookInterface):
    def initialize(self, version, build_data):
        here = Path(self.root)
        engine = here / "src" / "lanthorn" / "_engine"
        if not (here.parent / "src" / "bridge").is_dir():
            if engine.is_dir():  # A source distribution carries it.
                return
            raise SystemExit("Build lanthorn inside its repository: the engine's source is in ../src.")
        node = program("node")
        if not (here.parent / "node_modules" / "esbuild").is_dir():
            install = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
            subprocess.run([program("npm"), *install], cwd=here.parent, check=True)
        subprocess.run([node, here / "bundle.js", engine], check=True)
