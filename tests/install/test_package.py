"""What is built holds the package and nothing else, and declares all that it imports."""

import ast
import sys
import tarfile
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
SOURCES = [p for p in (ROOT / "src").rglob("*") if p.is_file() and "__pycache__" not in p.parts]
BROUGHT = {"filmops"}
"""By the user, as its page tells."""


def test_a_wheel_built_from_the_sdist_holds_every_file_of_the_package_and_no_other(tmp_path):
    (sdist,) = SdistBuilder(str(ROOT)).build(directory=str(tmp_path))
    with tarfile.open(sdist) as archive:
        archive.extractall(tmp_path / "sdist", filter="data")
    (unpacked,) = (tmp_path / "sdist").iterdir()
    assert {path.name for path in unpacked.iterdir()} - {".gitignore"} == {
        *("src", "docs", "constraints.txt", "pyproject.toml", "README.md", "LICENSE", "PKG-INFO")
    }

    (wheel,) = WheelBuilder(str(unpacked)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert held == {path.relative_to(ROOT / "src").as_posix() for path in SOURCES}
    assert "cinegauge/py.typed" in held


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]


def test_every_import_is_of_a_dependency_or_an_extra():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [own for name, own in project["optional-dependencies"].items() if name != "dev"]
    lines = [line for own in (project["dependencies"], *extras) for line in own]
    declared = {canonicalize_name(Requirement(line).name) for line in lines}
    modules = {module for path in SOURCES if path.suffix == ".py" for module in imported(path)}
    modules -= {"cinegauge", *BROUGHT, *sys.stdlib_module_names}
    makers = metadata.packages_distributions()
    assert "torch" in modules
    assert {m for m in modules if not declared & {*map(canonicalize_name, makers[m])}} == set()
