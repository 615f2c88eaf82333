import subprocess
import sys
import zipfile
from pathlib import Path

PACKAGE = Path(__file__).parents[1]


def test_the_wheel_is_whole_and_needs_no_optional_library(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=PACKAGE, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    script = (
        "import sys; sys.modules.update(sklearn=None, matplotlib=None, gymnasium=None);"
        "import neurogrove; print(neurogrove.Model.__module__, neurogrove.__file__)"
    )
    imported = subprocess.check_output(
        [sys.executable, "-c", script], env={"PYTHONPATH": wheel}, cwd=tmp_path, text=True
    )

    assert str(wheel) in imported
    sources = {file.relative_to(PACKAGE / "src").as_posix() for file in (PACKAGE / "src").rglob("*.py")}
    assert sources | {"neurogrove/py.typed"} <= set(zipfile.ZipFile(wheel).namelist())
