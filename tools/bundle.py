"""Builds `dist/worm-race/`, a folder that runs without Python on this kind of system.

Run it from the top of a checkout: python -m tools.bundle
"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from sprites.icons import emblem

ROOT = Path(__file__).parent.parent
PACKAGES = ("games", "sprites", "worm_race")
ENTRY = """
import multiprocessing
from worm_race.cli import main

multiprocessing.freeze_support()
raise SystemExit(main())
"""


def flags() -> list[str]:
    """Every module and data file of ours: some are only ever named in strings."""
    found = []
    for path in sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.*")):
        inside = path.relative_to(ROOT)
        if path.suffix == ".py":
            found.append("--hidden-import=" + ".".join(inside.with_suffix("").parts))
        elif path.suffix != ".pyc":
            found.append(f"--add-data={path}:{inside.parent}")
    return [flag for flag in found if not flag.endswith(("__init__", "__main__"))]


def main() -> None:
    with TemporaryDirectory() as work:
        entry, icon = Path(work, "entry.py"), Path(work, "icon.png")
        entry.write_text(ENTRY, encoding="utf-8")
        pygame.image.save(emblem(256), icon)
        places = [f"--distpath={ROOT / 'dist'}", f"--workpath={work}", f"--specpath={work}"]
        command = ["PyInstaller", "--name=worm-race", "--noconfirm", "--log-level=ERROR", *places]
        command += [f"--paths={ROOT}", f"--icon={icon}", "--exclude-module=tkinter", *flags()]
        subprocess.run([sys.executable, "-m", *command, str(entry)], check=True)
        for path in (ROOT / "LICENSE", icon):
            shutil.copy(path, ROOT / "dist" / "worm-race")
    print(ROOT / "dist" / "worm-race")


if __name__ == "__main__":
    main()
