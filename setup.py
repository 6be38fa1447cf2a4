"""Has CMake build the Python package's extension. pyproject.toml describes the rest.

QUADRILLE_BUILD_DIR names a build folder to reuse, and CMAKE_ARGS adds options for CMake.
"""
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
# The Debian packages whose code or fonts are inside the extension, so that their notices go with it.
BUILT_IN = ["libcadical-dev", "libhwy-dev", "nlohmann-json3-dev", "pybind11-dev", "libtomlplusplus-dev",
            "libcmark-dev", "libstb-dev", "fonts-lato", "fonts-crosextra-caladea", "fonts-sil-andikanewbasic",
            "fonts-dejavu-core"]


def compilers_at_once() -> int:
    """One for each core, as long as each can have 1.5 GiB."""
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return min(len(os.sched_getaffinity(0)), memory // (3 << 29) + 1)


class BuildWithCMake(build_ext):
    def build_extension(self, extension: Extension) -> None:
        folder = Path(os.environ.get("QUADRILLE_BUILD_DIR", self.build_temp)).resolve()
        options = ["-DQUADRILLE_BUILD_PYTHON=ON", f"-DPython_EXECUTABLE={sys.executable}"]
        if "QUADRILLE_BUILD_DIR" not in os.environ:
            options += ["-DCMAKE_BUILD_TYPE=Release", "-DQUADRILLE_BUILD_PROGRAM=OFF", "-DQUADRILLE_INSTALL=OFF"]
        options += shlex.split(os.environ.get("CMAKE_ARGS", ""))
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(compilers_at_once()))
        try:
            subprocess.run(["cmake", "-S", ROOT, "-B", folder, *options], check=True)
        except (OSError, subprocess.CalledProcessError):
            packages = re.findall(r"(?m)^build: (.*)", (ROOT / "tools/packages.txt").read_text())
            sys.exit(f"CMake failed. On Debian, Quadrille needs: apt-get install python3-dev {' '.join(packages)}")
        subprocess.run(["cmake", "--build", folder, "--target", "quadrille_python", "--parallel", jobs], check=True)
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(folder / "python" / target.name, target)
        notices = target.parent / "third-party"
        notices.mkdir(exist_ok=True)
        for package in BUILT_IN:
            if (notice := Path("/usr/share/doc", package, "copyright")).exists():
                shutil.copy(notice, notices / package)


setup(
    version=re.findall(r"VERSION (\d+\.\d+\.\d+)", (ROOT / "CMakeLists.txt").read_text())[0],
    ext_modules=[Extension("quadrille._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
    # The folder `build` belongs to the program.
    options={"build": {"build_base": "build-python"}},
)
