import pytest

from tabletop.static_files import collect_if_stale


@pytest.fixture
def source(settings, tmp_path):
    (tmp_path / "sources").mkdir()
    settings.STATIC_ROOT = tmp_path / "static"
    settings.STATICFILES_DIRS = [tmp_path / "sources"]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STORAGES = {
        "staticfiles": {"BACKEND": "servestatic.storage.CompressedManifestStaticFilesStorage"}
    }
    return tmp_path / "sources" / "look.css"


def test_files_are_collected_again_only_when_they_change(source, settings):
    source.write_text("a { color: red }")
    collect_if_stale()
    [collected] = settings.STATIC_ROOT.glob("*.css")
    collected.write_text("untouched")
    collect_if_stale()
    assert collected.read_text() == "untouched"

    source.write_text("a { color: tan }")
    collect_if_stale()
    assert [file.read_text() for file in settings.STATIC_ROOT.glob("*.css")] == ["a { color: tan }"]
