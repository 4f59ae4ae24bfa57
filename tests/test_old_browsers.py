import re


def test_the_script_for_old_browsers_has_no_newer_syntax(settings):
    code = (settings.BASE_DIR / "static" / "old-browsers.js").read_text()
    assert not re.search(r"=>|`|\?[.?]|\.\.\.|[|&]=|,\s*\)|\b(let|const|class|async|of)\b", code)
