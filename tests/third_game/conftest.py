from tests.browser.conftest import (  # noqa: F401
    browser,
    gm_page,
    look,
    new_gm_page,
    new_page,
    new_phone,
    server,
)
