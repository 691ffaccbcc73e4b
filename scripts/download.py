"""Builds the Windows download: conda-forge's Python, the app, and the files to double-click."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from kidsgarbage.languages import LANGUAGES

ROOT = Path(__file__).parent.parent
PYTHON = "3.11"  # 3.12 crashes Wine 8, under which the download is tested.
LARGEST = 60_000_000

# pip judges markers by the machine that it runs on, so it would leave these out.
FOR_WINDOWS = ("colorama",)
# Later ones don't load under Wine 8. It only makes the certificate, and reads nobody's input.
FOR_WINE = ("cryptography<43",)
NEEDED_LIBRARIES = (
    "ffi*",
    "libcrypto*",
    "libssl*",
    "*lzma*",
    "*bz2*",
    "sqlite3*",
    "zlib*",
    "*expat*",
)
UNUSED = (
    *("Library", "Scripts", "Tools", "bin", "conda-meta", "etc", "include", "libs", "share"),
    *("Lib/ensurepip", "Lib/idlelib", "Lib/lib2to3", "Lib/pydoc_data", "Lib/test", "Lib/tkinter"),
    *("Lib/turtledemo", "Lib/venv", "Lib/site-packages/bin", "DLLs/_test*", "DLLs/_tkinter*"),
    *(".mambarc", "lib/python3*", "**/*.pdb", "**/__pycache__", "**/direct_url.json"),
)


def build(target: Path) -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(ROOT / "scripts" / "windows", Path(scratch) / "Garbage"))
        _add_python(folder / "app")
        _add_app(folder / "app" / "Lib" / "site-packages")
        _trim(folder / "app")
        target.parent.mkdir(parents=True, exist_ok=True)
        with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            for path in sorted(filter(Path.is_file, folder.rglob("*"))):
                archive.write(path, path.relative_to(folder))
    size = target.stat().st_size
    print(f"{target}: {size / 1e6:.0f} MB")
    if size > LARGEST:
        sys.exit(f"That is over the limit of {LARGEST / 1e6:.0f} MB.")


def _add_python(app: Path) -> None:
    where = ("--prefix", app, "--platform", "win-64", "--override-channels", "-c", "conda-forge")
    subprocess.run(["micromamba", "create", "-qy", *where, f"python={PYTHON}"], check=True)
    for record in (app / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text("utf-8"))
        licences = Path(package["extracted_package_dir"]) / "info" / "licenses"
        if licences.is_dir():
            shutil.copytree(licences, app / "licences" / package["name"])
    # Beside the modules that use them, where Windows finds them with no PATH.
    for pattern in NEEDED_LIBRARIES:
        for library in (app / "Library" / "bin").glob(f"{pattern}.dll"):
            shutil.copy(library, app / "DLLs")


def _add_app(packages: Path) -> None:
    shutil.rmtree(packages)  # pip and setuptools.
    for_windows = ("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary=:all:")
    install = ("install", "--quiet", "--disable-pip-version-check", "--no-compile")
    command = (*install, *for_windows, "--target", packages, ROOT, *FOR_WINDOWS, *FOR_WINE)
    subprocess.run([sys.executable, "-m", "pip", *command], check=True)


def _trim(app: Path) -> None:
    for pattern in UNUSED:
        for path in list(app.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    # Babel has dates and plurals for a thousand locales, which are a quarter of the download.
    for locale in list(app.glob("Lib/site-packages/babel/locale-data/*.dat")):
        if locale.stem.partition("_")[0] not in ("root", *LANGUAGES):
            locale.unlink()


if __name__ == "__main__":
    build(Path(sys.argv[1]))
