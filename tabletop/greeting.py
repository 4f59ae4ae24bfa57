"""What `play` prints: how the GM gets in, and how the players do."""

from io import StringIO

import segno
from django.conf import settings
from django.db.models import F, Max
from django.utils.translation import gettext as _

from conflicts.models import Table, User
from conflicts.views import addresses
from conflicts.views.sign_in_links import issue_link

WHITE_ON_BLACK, PLAIN = "\x1b[97;40m", "\x1b[0m"


def sign_in_url(gm: User, port: int) -> str:
    here = addresses.http_base(addresses.bound_address() or "127.0.0.1", port)
    return (settings.TABLETOP_URL or here) + issue_link(gm)


def for_gm(gm: User, url: str) -> str:
    words = _("Sign in as {name} with this link. It works once, within ten minutes:")
    return above_link(words.format(name=gm.username), url)


def for_players(gm: User, port: int, *, colour: bool, encoding: str) -> str:
    table = last_played_table(gm)
    if table is None:
        return _("Once you have a table, a dashboard's Join panel shows the players' link.")
    if addresses.listens_on_loopback_only():
        here = addresses.http_base(str(addresses.bound_address()), port)
        words = _(
            "Only this computer can connect. Leave out --host to let phones join.\n"
            "The players' view is at:"
        )
        return above_link(words, here + table.get_absolute_url())
    base = addresses.base_for_port(port)
    if base is None:
        return _(
            "This computer is on no network, so phones cannot join yet. Connect to Wi-Fi or a\n"
            "phone's hotspot, then open a dashboard's Join panel."
        )
    url = base + table.get_absolute_url()
    code = qr_code(url, colour=colour)
    drawable = code.encode(encoding, "replace").decode(encoding) == code
    invitation = above_link(_("Players join {table} at:").format(table=table.name), url)
    return f"{invitation}\n\n{code}" if drawable else invitation


def above_link(words: str, url: str) -> str:
    return f"{words}\n\n  {url}"


def last_played_table(gm: User) -> Table | None:
    tables = Table.objects.for_gm(gm).alias(played_at=Max("scenes__progress__played_at"))
    return tables.order_by(F("played_at").desc(nulls_last=True), "pk").first()


def qr_code(url: str, *, colour: bool) -> str:
    drawing = StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    # The blocks are the light squares, so on a light terminal the code would be a negative.
    start, end = (WHITE_ON_BLACK, PLAIN) if colour else ("", "")
    return "\n".join(f"  {start}{line}{end}" for line in drawing.getvalue().splitlines())
