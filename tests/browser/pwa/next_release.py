"""The product as a later release would be: one style differs. It is built in `RELEASE_DIR`."""

import os
import shutil
from pathlib import Path

from companion.config import settings
from companion.config.cli import manage

folder = Path(os.environ["RELEASE_DIR"])
sources = shutil.copytree(settings.STATICFILES_DIRS[0], folder / "sources")
with (sources / "built/table.css").open("a", encoding="utf-8") as styles:
    styles.write(":root { --release: next; }")
settings.STATICFILES_DIRS, settings.STATIC_ROOT = [sources], folder / "static"
# Compressing every file again would take most of the test's time.
settings.SERVESTATIC_SKIP_COMPRESS_EXTENSIONS = ["css", "js", "svg", "png", "txt", "map", "json"]
manage()
