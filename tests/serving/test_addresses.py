import re

import pytest

from conflicts.views.addresses import (
    BOUND_TO,
    listens_on_loopback_only,
    network_address,
    public_base,
)

HOME = "192.168.1.20"


@pytest.fixture
def at_localhost(rf):
    return rf.get("/", HTTP_HOST="localhost:8123", SERVER_PORT="8123")


def test_phones_get_the_present_network_address(adapters, at_localhost):
    adapters(wlan0=HOME)
    assert public_base(at_localhost) == "http://192.168.1.20:8123"
    adapters(wlan0="172.20.10.2")
    assert public_base(at_localhost) == "http://172.20.10.2:8123"


def test_there_is_no_address_without_a_network(adapters, at_localhost):
    adapters(wlan0=HOME, eth0="169.254.7.7", down=["wlan0"])
    assert public_base(at_localhost) is None


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("docker0", "172.17.0.1"),
        ("utun3", "10.8.0.6"),
        ("Tailscale", "100.101.102.103"),
        ("vEthernet (WSL)", "172.22.16.5"),
        ("NordLynx", "10.5.0.2"),
        ("CloudflareWARP", "172.16.0.2"),
        ("en0", "192.0.0.2"),
        ("en5", "198.18.0.7"),
        ("Ethernet 2", "192.168.56.1"),
    ],
)
@pytest.mark.parametrize("home", [HOME, "10.0.0.20"])
def test_a_virtual_adapter_loses_to_the_wifi(adapters, name, address, home):
    adapters(**{name: address, "Wi-Fi": home})
    assert network_address() == home


def test_the_join_panel_lists_the_other_addresses_that_can_work(
    adapters, gm_client, table, monkeypatch
):
    def offered():
        panel = gm_client.get(f"/tables/{table.pk}/join/", SERVER_PORT="8000").text
        return re.findall(rf'href="http://([\d.]+):8000/t/{table.code}/"', panel)

    adapters(NordLynx="10.5.0.2", en0="192.0.0.2", Office="10.20.0.9", wlan0=HOME)
    assert offered() == [HOME, "10.20.0.9", "10.5.0.2"]
    monkeypatch.setenv(BOUND_TO, "10.20.0.9")
    assert offered() == ["10.20.0.9"]


def test_a_laptop_that_is_itself_the_hotspot_has_an_address(adapters):
    adapters(docker0="172.17.0.1", wlan0="10.42.0.1")
    assert network_address() == "10.42.0.1"


@pytest.mark.parametrize(
    ("host", "base", "shut"),
    [
        ("0.0.0.0", "http://192.168.1.20:8123", False),
        ("::", "http://192.168.1.20:8123", False),
        ("127.0.0.1", "http://192.168.1.20:8123", True),
        ("10.0.0.5", "http://10.0.0.5:8123", False),
        ("fd00::5", "http://[fd00::5]:8123", False),
    ],
)
def test_the_host_option_counts(adapters, at_localhost, monkeypatch, host, base, shut):
    adapters(wlan0=HOME)
    monkeypatch.setenv(BOUND_TO, host)
    assert (public_base(at_localhost), listens_on_loopback_only()) == (base, shut)


def test_behind_a_proxy_the_public_url_is_the_address(at_localhost, monkeypatch, settings):
    settings.TABLETOP_URL = "https://club.example"
    monkeypatch.setenv(BOUND_TO, "127.0.0.1")
    assert public_base(at_localhost) == "https://club.example"
    assert not listens_on_loopback_only()
