import stat
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from tabletop import environment


def test_the_secret_key_is_made_once_and_differs_between_installations(tmp_path):
    key = environment.secret_key(tmp_path / "one")
    assert len(key) >= 50
    assert environment.secret_key(tmp_path / "one") == key != environment.secret_key(tmp_path)


def test_a_key_file_left_empty_is_filled(tmp_path):
    (tmp_path / "secret-key").touch()
    assert len(environment.secret_key(tmp_path)) >= 50


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_other_accounts_cannot_read_the_data(tmp_path):
    folder = tmp_path / "data"
    environment.secret_key(folder)
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (folder, folder / "secret-key")]
    assert modes == [0o700, 0o600]


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" ", None),
        ("HTTPS://Club.example/", "https://club.example"),
        ("https://club.example:443", "https://club.example"),
        ("http://192.168.1.20:8000", "http://192.168.1.20:8000"),
        ("https://würfel.example", "https://xn--wrfel-kva.example"),
    ],
)
def test_the_public_url_is_read_as_a_browser_would(monkeypatch, typed, origin):
    monkeypatch.setenv("TABLETOP_URL", typed)
    assert environment.public_url() == origin


@pytest.mark.parametrize(
    "typed", ["club.example", "https://", "https://club.example/play", "https://club.example:x"]
)
def test_a_wrong_public_url_is_refused(monkeypatch, typed):
    monkeypatch.setenv("TABLETOP_URL", typed)
    with pytest.raises(ImproperlyConfigured, match="TABLETOP_URL must look like"):
        environment.public_url()


@pytest.mark.parametrize("typed", ["club", "mysql://gm:hush@db/club", "postgres://gm:hush@db:x/a"])
def test_a_wrong_database_url_is_refused_without_repeating_it(monkeypatch, tmp_path, typed):
    monkeypatch.setenv("DATABASE_URL", typed)
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must look like") as refusal:
        environment.database(tmp_path)
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize("variable", ["TABLETOP_DATA_DIR", "REDIS_URL"])
@pytest.mark.slow
def test_a_wrong_setting_stops_a_command_with_a_message(laptop, variable):
    (file := laptop.folder / "a-file").touch()
    laptop.env[variable] = str(file)
    assert variable in laptop.run("migrate", succeeds=False)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="About SQLite")
def test_sqlite_commits_are_durable(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
    assert connection.transaction_mode == "IMMEDIATE"
