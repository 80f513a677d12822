import os

import pytest
from django.contrib.staticfiles.storage import staticfiles_storage

from companion.config import assets


@pytest.fixture
def write(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path / "source"]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "collected"
    settings.STORAGES = {
        "staticfiles": {"BACKEND": "servestatic.storage.CompressedManifestStaticFilesStorage"}
    }

    def write_source(name, text):
        file = tmp_path / "source" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        return file

    return write_source


def served(name):
    with staticfiles_storage.open(staticfiles_storage.stored_name(name)) as file:
        return file.read().decode()


def test_unchanged_files_are_not_collected_again(write, settings):
    write("a.js", "let a = 1;")
    assets.collect()
    manifest = settings.STATIC_ROOT / "staticfiles.json"
    os.utime(manifest, (0, 0))
    assets.collect()
    assert manifest.stat().st_mtime == 0


def test_a_changed_file_is_collected_even_if_it_is_older(write, settings):
    write("a.txt", "new release")
    assets.collect()
    os.utime(write("a.txt", "old release"), (0, 0))
    assets.collect()
    assert (settings.STATIC_ROOT / "a.txt").read_text() == "old release"


def test_collected_files_that_were_deleted_come_back(write, settings):
    write("a.js", "let a = 1;")
    assets.collect()
    (settings.STATIC_ROOT / staticfiles_storage.stored_name("a.js")).unlink()
    assets.collect()
    assert served("a.js") == "let a = 1;"
