"""This computer's addresses on private networks."""

import re
from ipaddress import IPv4Address

_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|tap|u?tun|veth|virbr|vmnet|wg|zt)|hyper-v|tailscale|virtual|vmware|vpn",
    re.IGNORECASE,
)


def private_addresses() -> list[str]:
    """The likeliest to be a home's Wi-Fi first, and those of VPNs and virtual machines last."""
    import ifaddr

    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not one.ip.startswith("192.168."), one.ip)
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        if isinstance(one.ip, str) and _is_private(IPv4Address(one.ip))
    ]
    return list(dict.fromkeys(address for *_rank, address in sorted(found)))


def _is_private(address: IPv4Address) -> bool:
    unreachable = address.is_loopback or address.is_link_local or address.is_unspecified
    return address.is_private and not unreachable
