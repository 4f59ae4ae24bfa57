import pytest

import tabletop
from tabletop import script


@pytest.mark.parametrize("argument", ["--version", "version"])
def test_the_version_is_tabletops(argument, monkeypatch, capsys):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")  # so that it is put back
    monkeypatch.setattr("sys.argv", ["tabletop", argument])
    script.main()
    assert capsys.readouterr().out == f"{tabletop.__version__}\n"
