"""The package as users install it. The requirements come from the tests' own environment, so nothing is downloaded."""

import json
import os
import site
import subprocess
import sys
import venv
from pathlib import Path

from tests.support.child import ROOT


def test_the_wheel_holds_everything_and_answers_from_another_folder(tmp_path, demo_root):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    venv.create(tmp_path / "env")
    programs = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    install = ["-m", "pip", "--python", programs / "python", "install", "--no-deps", "--no-index", "--quiet"]
    subprocess.run([sys.executable, *install, *tmp_path.glob("*.whl")], check=True)
    (packages,) = (tmp_path / "env").rglob("site-packages")
    (packages / "requirements.pth").write_text("\n".join(site.getsitepackages()))

    data_files = [path for part in packages.iterdir() for path in (ROOT / part.name).rglob("*.*") if path.is_file()]
    missing = [
        path for path in data_files if path.suffix != ".pyc" and not (packages / path.relative_to(ROOT)).exists()
    ]
    assert len(data_files) > 200
    assert missing == []

    before = {path for path in packages.rglob("*") if "__pycache__" not in path.parts}
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    asked = [programs / "hrdesk", "ask", "When is payday?", "--json"]
    answer = json.loads(subprocess.run(asked, cwd=tmp_path, env=environment, capture_output=True, check=True).stdout)
    assert answer["citations"][0]["source"] == "pay-and-payroll.pdf"
    assert {path for path in packages.rglob("*") if "__pycache__" not in Path(path).parts} == before
