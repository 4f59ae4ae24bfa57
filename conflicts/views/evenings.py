"""Ends and reopens an evening, shows its recap, and lists all evenings and charts."""

from itertools import groupby

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from conflicts.models import Evening, Table
from conflicts.screens.recaps import evening_text, recap_list
from conflicts.screens.recaps.evening import Campaign, every_version
from conflicts.store import evenings

from .access import gm_required, own_table
from .addresses import for_another_device
from .readers import Reader

RECAPS_A_PAGE, CHARTS_A_PAGE = 20, 6


@gm_required
@require_POST
def end(request: HttpRequest, table_id: int) -> HttpResponse:
    """Ends the evening that the form was drawn for, so that a stale window ends no later one."""
    table = own_table(request, table_id)
    tonight = evenings.spans(table.pk)[-1].evening.number
    meant = request.POST.get("number", str(tonight))
    if meant == str(tonight) and (evening := evenings.end(table.pk, tonight, every_version)):
        messages.success(
            request, _("The evening is over. Whatever you play next begins a new one.")
        )
        return redirect(evening)
    for evening in table.evenings.exclude(ended_at=None):
        if str(evening.number) == meant:
            messages.info(request, _("This evening had already ended."))
            return redirect(evening)
    messages.info(request, _("There is no evening to end, since nothing has been played in it."))
    return redirect("evenings", table.pk)


@gm_required
@require_POST
def reopen(request: HttpRequest, table_id: int, number: int) -> HttpResponse:
    evening = get_object_or_404(own_table(request, table_id).evenings, number=number)
    if evenings.reopen(table_id, number):
        messages.success(request, _("The evening goes on."))
    else:
        messages.error(request, _("Only the last evening can be reopened."))
    return redirect(evening)


@gm_required
@require_safe
def recap(request: HttpRequest, table_id: int, number: int, players: bool = False) -> HttpResponse:
    reader = Reader(own_table(request, table_id), is_owner=True, secrets=not players)
    return _recap(request, reader, number)


@require_safe
@never_cache
def players_recap(request: HttpRequest, code: str, key: str) -> HttpResponse:
    evening = get_object_or_404(Evening.objects.defer("recaps"), table__code=code, key=key)
    return _recap(request, Reader(evening.table), evening.number)


@gm_required
@require_safe
def listing(request: HttpRequest, table_id: int) -> HttpResponse:
    return _list(request, Reader(own_table(request, table_id), is_owner=True, secrets=True))


@require_safe
@never_cache
def players_listing(request: HttpRequest, code: str) -> HttpResponse:
    return _list(request, Reader(get_object_or_404(Table, code=code)))


def _recap(request: HttpRequest, reader: Reader, number: int) -> HttpResponse:
    table, campaign = reader.table, _campaign(reader)
    spans = campaign.spans
    if not 0 < number <= len(spans):
        raise Http404
    evening, recap = spans[number - 1].evening, campaign.recap(number, reader.audience)
    links = [(each, reader.scene_address(each)) for each in recap["scenes"]]
    if request.GET.get("as") == "markdown":
        urls = [(each, path and request.build_absolute_uri(path)) for each, path in links]
        return reader.download(str(evening), evening_text.markdown(str(evening), recap, urls))
    stored = {span.evening.number: span.evening for span in spans if span.evening.pk}
    context = {
        "reader": reader,
        "evening": evening,
        "recap": recap,
        "progress": evening_text.progress(recap),
        "experience": evening_text.experience(recap),
        "scenes": links,
        "earlier": number - 1 in stored and reader.evening_address(stored[number - 1]),
        "later": number + 1 in stored and reader.evening_address(stored[number + 1]),
    }
    if reader.is_owner:
        other = "players-evening" if reader.secrets else "evening"
        context |= {
            "other_version": reverse(other, args=[table.pk, number]),
            "lasting_address": for_another_device(request, Reader(table).evening_address(evening)),
            "is_last": number + 1 not in stored,
            "has_gone_on": number == len(spans) - 1 and spans[-1].has_play(),
        }
    return render(request, "evenings/recap.html", context)


def _list(request: HttpRequest, reader: Reader) -> HttpResponse:
    campaign = _campaign(reader)
    screen, rows = recap_list.build(campaign, reader.audience)
    page = Paginator(rows, RECAPS_A_PAGE).get_page(request.GET.get("page"))
    charts = Paginator(campaign.charts(reader.audience), CHARTS_A_PAGE)
    groups = []
    for _number, its in groupby(page, lambda row: row[0].number):
        (evening, *_same), scenes = zip(*its, strict=True)
        links = [(each, reader.scene_address(each)) for each in scenes if each]
        groups.append((evening, reader.evening_address(evening), links))
    context = {
        "reader": reader,
        "page": page,
        "groups": groups,
        "charts": charts.get_page(request.GET.get("charts")),
        "campaign_address": screen and reader.scene_address(screen),
    }
    return render(request, "evenings/list.html", context)


def _campaign(reader: Reader) -> Campaign:
    evenings.store_missing_recaps(reader.table.pk, every_version)
    return Campaign(reader.table.pk)
