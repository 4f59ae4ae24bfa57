"""The address that players' phones should use. Nothing here touches the network."""

import os
import re
import socket
from ipaddress import IPv4Address, ip_address

import psutil
from django.conf import settings
from django.http import HttpRequest

# `play` leaves the address that it bound here, where its workers can read it too.
BOUND_TO = "TABLETOP_BOUND_TO"

# Containers, virtual machines and VPNs, as Linux, macOS and Windows name their adapters.
VIRTUAL = re.compile(
    r"^(br-|bridge|cni|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|wg|zt)"
    r"|docker|tailscale|vbox|virtual|vmnet|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


def public_base(request: HttpRequest) -> str | None:
    """What goes before a path in a link for another device, or None with no network."""
    return base_for_port(int(request.get_port()))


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
    """Whether `--host` shuts other devices out. Behind a proxy it does not."""
    host = bound_address()
    return not settings.TABLETOP_URL and host is not None and ip_address(host).is_loopback


def bound_address() -> str | None:
    """The one address that the server listens on, or None if it listens on all."""
    host = os.environ.get(BOUND_TO)
    return host if host and not ip_address(host).is_unspecified else None


def network_address() -> str | None:
    """Looked up every time, since a laptop moves from one network to another."""
    up = {name for name, adapter in psutil.net_if_stats().items() if adapter.isup}
    found = [
        (name, IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    usable = [(name, ip) for name, ip in found if not (ip.is_loopback or ip.is_link_local)]
    if not usable:
        return None
    _, best = max(usable, key=lambda pair: likeness_to_home_network(*pair))
    return str(best)


def likeness_to_home_network(adapter: str, address: IPv4Address) -> tuple[bool, bool, bool]:
    # A host address ending in .1 is usually this machine's end of a virtual network.
    return not VIRTUAL.search(adapter), address.is_private, address.packed[-1] != 1
