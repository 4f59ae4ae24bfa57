import pytest
from django.core.management import call_command

from .files import as_bytes


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Imports the files given as name=content, and gives stdout and stderr."""
    monkeypatch.chdir(tmp_path)

    def run(*options, **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(as_bytes(content))
        call_command("import_characters", *files, *options)
        return capsys.readouterr()

    return run
