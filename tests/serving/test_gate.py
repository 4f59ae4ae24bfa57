import pytest

from tabletop.gate import is_our_host, refusal


@pytest.fixture(autouse=True)
def machine_name(monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Attic.home")


@pytest.mark.parametrize(
    "host",
    ["localhost:8000", "192.168.1.20:8000", "[::1]:8000", "attic", "ATTIC.local.", "attic.home"],
)
def test_it_answers_to_addresses_and_its_own_names(host):
    assert is_our_host(host)


@pytest.mark.parametrize(
    "host",
    ["", "other.example", "127.0.0.1.example", "attic.example", "localhost@other.example", "\xff"],
)
def test_it_answers_to_no_other_name(host):
    assert not is_our_host(host)


def test_it_answers_to_the_public_name(settings):
    settings.TABLETOP_URL = "https://club.example:8443"
    assert is_our_host("club.example:8443")
    assert not is_our_host("www.club.example")


def test_a_body_is_capped_before_it_is_read(settings):
    def with_length(length):
        return refusal({b"host": b"localhost", b"content-length": b"%d" % length})

    assert with_length(settings.MAX_REQUEST_SIZE) is None
    assert with_length(settings.MAX_REQUEST_SIZE + 1) == (413, "Send at most 64 MB at a time.")
    assert refusal({b"host": b"localhost", b"transfer-encoding": b"chunked"})[0] == 411
