"""The product's settings, cut off from whatever server the developer's shell points at."""

import atexit
import os
import shutil
import tempfile

from tests.support.environment import clean_environment

_folder = tempfile.mkdtemp(prefix="companion-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
_environment = clean_environment(
    COMPANION_DATA_DIR=_folder,
    COMPANION_RATE_LIMITS="off",
    DATABASE_URL=os.environ.get("TEST_DATABASE_URL", ""),
    REDIS_URL=os.environ.get("TEST_REDIS_URL", ""),
)
for _name in os.environ.keys() - _environment.keys():
    del os.environ[_name]
os.environ.update(_environment)

from companion.config.settings import *  # noqa: E402, F403
from companion.config.settings import DATA_DIR, DATABASES  # noqa: E402

if not os.environ["DATABASE_URL"]:
    # A file, as in production: the database threads each have a connection of their own.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}

STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
SERVESTATIC_USE_FINDERS = True
# Or each test client would list every static file before its first request.
SERVESTATIC_AUTOREFRESH = True
