"""Finds the address that players' phones should use. Nothing here touches the network."""

import os
import re
import socket
from ipaddress import IPv4Address, IPv4Network, ip_address

import psutil
from django.conf import settings
from django.http import HttpRequest

# `play` leaves the address that it bound here, where its workers can read it too.
BOUND_TO = "TABLETOP_BOUND_TO"

# Containers, virtual machines and VPNs, as Linux, macOS and Windows name their adapters.
VIRTUAL = re.compile(
    r"^(br-|bridge|cni|feth|gpd|ipsec|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|wg|zt)"
    r"|anyconnect|cloudflare|docker|hamachi|mullvad|nordlynx|proton|surfshark|tailscale|vbox"
    r"|virtual|vmnet|vmware|vpn|warp|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
# What home routers and hotspots hand out, the likeliest last.
HOME_NETWORKS = [IPv4Network(block) for block in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")]
# On a network with only IPv6, each device gives itself one of these, and no other can reach it.
SELF_ASSIGNED = IPv4Network("192.0.0.0/29")


def public_base(request: HttpRequest) -> str | None:
    """Returns what goes before a path in a link for another device, or None with no network."""
    return base_for_port(int(request.get_port()))


def for_another_device(request: HttpRequest, path: str) -> str:
    """Returns a link to pass on. The laptop's own page would give one to 127.0.0.1."""
    return path and f"{public_base(request) or ''}{path}"


def other_bases(request: HttpRequest) -> list[str]:
    """Returns the server's other addresses, in case the likeliest is not on the phones' network."""
    if settings.TABLETOP_URL or bound_address():
        return []
    return [http_base(host, int(request.get_port())) for host in network_addresses()[1:]]


def base_for_port(port: int) -> str | None:
    if settings.TABLETOP_URL:
        return settings.TABLETOP_URL
    host = bound_address()
    if host is None or ip_address(host).is_loopback:
        host = network_address()
    return http_base(host, port) if host else None


def http_base(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def listens_on_loopback_only() -> bool:
    """Says whether `--host` shuts other devices out. Behind a proxy it does not."""
    host = bound_address()
    return not settings.TABLETOP_URL and host is not None and ip_address(host).is_loopback


def bound_address() -> str | None:
    """Returns the one address that the server listens on, or None if it listens on all."""
    host = os.environ.get(BOUND_TO)
    return host if host and not ip_address(host).is_unspecified else None


def network_address() -> str | None:
    return next(iter(network_addresses()), None)


def network_addresses() -> list[str]:
    """Returns the likeliest first. It looks every time, since a laptop moves between networks."""
    up = {name for name, adapter in psutil.net_if_stats().items() if adapter.isup}
    found = [
        (name, IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: likeness_to_home_network(*pair), reverse=True)
    return list(dict.fromkeys(str(address) for _, address in found if can_be_reached(address)))


def can_be_reached(address: IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local or address in SELF_ASSIGNED)


def likeness_to_home_network(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    return (
        not VIRTUAL.search(adapter),
        any(address in network for network in HOME_NETWORKS),
        address.packed[-1] != 1,  # That is usually this machine's end of a virtual network.
        address in HOME_NETWORKS[-1],
    )
