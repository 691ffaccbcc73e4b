"""The Tablets page: its addresses, and what only this computer may do."""

import errno
import socket
from unittest.mock import Mock, call

import pytest

from kidsgarbage.web.server.addresses import on_networks
from tests.support.adapters import give_adapters

TABLETS = "/grownups/tablets"
LAPTOP, TABLET = "10.20.3.44", "10.20.3.99"


@pytest.fixture(autouse=True)
def reach(site, monkeypatch):
    give_adapters(monkeypatch, {"vboxnet0": "192.168.56.1", "wlan0": LAPTOP})
    monkeypatch.setattr(socket, "gethostname", lambda: "Room-4.school.test")
    site.services.reach.controls = Mock()
    return site.services.reach


@pytest.mark.parametrize(
    "adapters",
    [
        {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", "Intel(R) Wi-Fi 6": LAPTOP},
        {"Hyper-V Virtual Ethernet Adapter": "172.29.0.1", "Realtek PCIe GbE": LAPTOP},
        {"Cisco AnyConnect Secure Mobility Client": "10.9.0.7", "Intel(R) Wireless-AC": LAPTOP},
        {"Ethernet 2": "192.168.56.1", "Ethernet": LAPTOP},
        {"utun3": "192.168.200.6", "bridge100": "192.168.64.1", "en0": LAPTOP},
        {"tun0": "10.8.0.6", "docker0": "172.17.0.1", "enp0s3": LAPTOP},
        {"office": "10.8.0.2/32", "eth0": LAPTOP},
        {"eth0": "192.168.1.5", "wlp2s0": LAPTOP},
    ],
)
def test_the_network_that_tablets_are_on_comes_first(monkeypatch, adapters):
    give_adapters(monkeypatch, adapters)
    hosts = [one.host for one in on_networks()]
    assert (hosts[0], len(hosts)) == (LAPTOP, len(adapters))


def test_windows_own_hotspot_comes_first(monkeypatch):
    hotspot = {"Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1"}
    give_adapters(monkeypatch, {"Wi-Fi": LAPTOP} | hotspot)
    first = on_networks()[0]
    assert (first.host, first.is_virtual) == ("192.168.137.1", False)


def test_an_unplugged_adapters_old_address_is_not_this_computers(reach, monkeypatch):
    give_adapters(monkeypatch, {"Wi-Fi": TABLET, "Ethernet": LAPTOP}, unplugged=["Wi-Fi"])
    assert [one.host for one in on_networks()] == [LAPTOP]
    assert not reach.is_this_computer(TABLET)


@pytest.mark.parametrize("now", [{"wlan0": "172.20.10.2"}, {}])
def test_an_open_page_is_told_when_its_address_has_gone(visitor, reach, monkeypatch, now):
    reach.allows_tablets, htmx = True, {"HX-Request": "true"}
    live = visitor.read(TABLETS).one("[data-live]")["data-live"]
    assert "HX-Redirect" not in visitor.get(live, **htmx).headers
    give_adapters(monkeypatch, now)
    assert "HX-Redirect" in visitor.get(live, **htmx).headers
    live = visitor.get(TABLETS).one("[data-live]")["data-live"]
    assert "HX-Redirect" not in visitor.get(live, **htmx).headers


def test_it_starts_off_and_says_what_the_firewall_will_ask(visitor):
    page = visitor.read(TABLETS)
    assert not page.one(".qr")
    assert "firewall" in page.text(".connect")


def test_the_code_can_be_shown_for_any_address_of_this_computer(site, visitor, reach):
    reach.allows_tablets = True
    page = visitor.read(TABLETS)
    assert page.text("[data-code]") == site.secret("code")
    others = [visitor.get(TABLETS + link["href"]) for link in page.all(".connect details a")]
    assert [one.text(".address") for one in (page, *others)] == [
        f"http://{host}:8310" for host in (LAPTOP, "192.168.56.1", "room-4.local")
    ]
    assert len({str(one.one(".qr svg")) for one in (page, *others)}) == 3
    assert LAPTOP in visitor.get(f"{TABLETS}?address=elsewhere.test").text(".address")


def test_a_computer_on_no_network_says_so(visitor, reach, monkeypatch):
    give_adapters(monkeypatch, {})
    reach.allows_tablets = True
    assert "on no network" in visitor.read(TABLETS).text(".connect")


@pytest.mark.parametrize("address", ["127.0.0.1", LAPTOP])
def test_this_computer_can_switch_and_quit(site, reach, address):
    grownup = site.visitor(address)
    grownup.allow_tablets("on")
    assert "has stopped" in grownup.quit_app().text()
    assert reach.controls.mock_calls == [call.listen(True), call.stop_soon()]


@pytest.mark.parametrize(
    ("address", "public_url"), [(TABLET, ""), ("127.0.0.1", "https://garbage.test")]
)
def test_nobody_else_can_even_with_the_pin(site, reach, address, public_url):
    reach.allows_tablets, reach.public_url = not public_url, public_url
    other = site.visitor(address)
    if public_url:
        other.url = "https://localhost/"
    page = other.read(TABLETS)
    assert not page.all("#allow-tablets, form[action$=quit]")
    fields = {"csrf_token": page.one("[name=csrf_token]")["value"], "tablets": "on"}
    for action in ("allow", "quit"):
        assert "only on the computer" in other.post(f"{TABLETS}/{action}", fields).alert
    assert reach.controls.mock_calls == []


def test_a_switch_that_fails_names_the_cause_and_is_not_remembered(site, visitor, reach):
    reach.remembers, reach.controls.listen.side_effect = True, OSError(errno.EADDRINUSE, "")
    assert "already in use" in visitor.allow_tablets("on").alert
    assert not site.secret("tablets")


def test_a_tablet_is_listed_as_it_arrives_and_watching_does_not_hold_the_lock_open(site, visitor):
    live = visitor.read(TABLETS).one("[data-live]")["data-live"]
    site.visitor(TABLET)
    assert len(visitor.get(live).all("[data-device] .here")) == 1
    site.clock.now += 6 * 60
    page = visitor.get(live)
    assert (len(page.all("[data-device]")), page.all(".here")) == (2, [])
    site.clock.now += 6 * 60
    assert visitor.get(live).one("[name=pin]")


def test_only_a_page_over_plain_http_warns_of_a_blocked_backup(site, visitor):
    assert not site.visitor(TABLET).read("/grownups/data").one("[data-plain-http]")
    way_round = site.visitor(LAPTOP).read("/grownups/data").one("[data-plain-http] a")
    assert way_round["href"] == f"http://127.0.0.1:8310{site.link}"
    assert not visitor.read("/grownups/data").one("[data-plain-http]")
