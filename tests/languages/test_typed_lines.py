"""The entry line reads the GM's language."""

import re

import pytest
from django.core.exceptions import ValidationError
from django.utils import translation

from conflicts.commands.entry_line import Entry, parse
from tests.library.files import maxima_of
from tests.web.cast import FIGHT, GameMaster

GAMES = ["", "fabula", "five-rings"]
# A game, and one line in English, Italian and Portuguese.
LINES = [
    ("", "Oni x3 hp40 secret, Tor clock 6", "Oni x3 pv40 segreto, Tor orologio 6",
     "Oni x3 pv40 secreto, Tor relógio 6"),
    ("", "3 Oni 40 hit points mp:5 ip2", "3 Oni 40 punti vita pm:5 pi2",
     "3 Oni 40 pontos de vida pm:5 pi2"),
    ("", "Oni 2 turns 2 actions init9 hidden", "Oni 2 turni 2 azioni iniz9 nascosta",
     "Oni 2 turnos 2 ações inic9 oculta"),
    ("", "Tor countdown 4 waiting", "Tor conto alla rovescia 4 in attesa",
     "Tor contagem regressiva 4 aguardando"),
    ("", "Tor objective 5 (unseen)", "Tor obiettivo 5 (invisibile)", "Tor objetivo 5 (oculto)"),
    ("", "Oni fatigue 8 strife 6 void points 2", "Oni stanchezza 8 turbamento 6 punti vuoto 2",
     "Oni fadiga 8 conflito 6 pontos de vazio 2"),
    ("", "Oni focus5 vigilance3 status2", "Oni concentrazione5 vigilanza3 status2",
     "Oni foco5 vigilância3 status2"),
    ("", "Oni command 2 tactics 3 glory 4", "Oni comando 2 tattica 3 gloria 4",
     "Oni comando 2 tática 3 glória 4"),
    ("fabula", "Imp dex8 ins6 mig10 wlp d12", "Imp des8 int6 vig10 vol d12",
     "Imp des8 ast6 vig10 von d12"),
    ("fabula", "Imp def9 mdef+2", "Imp dif9 difesa magica +2", "Imp def9 defesa mágica +2"),
    ("fabula", "Imp resists fire ice immune poisoned",
     "Imp resiste fuoco ghiaccio immune avvelenato",
     "Imp resiste fogo gelo imune envenenado"),
    ("fabula", "Imp weak to air and physical, light, absorbs dark, Oni",
     "Imp debole all’aria e al fisico, luce, assorbe ombra, Oni",
     "Imp fraco contra ar e físico, luz, absorve trevas, Oni"),
    ("fabula", "Imp resists ice, vulnerable to air, immune weak",
     "Imp resistente ghiaccio, vulnerabile all'aria, immune debole",
     "Imp resistência gelo, vulnerável a ar, imune fraco"),
    ("five-rings", "Reiko rings 2 3 2 2 1 honor 37", "Reiko anelli 2 3 2 2 1 onore 37",
     "Reiko anéis 2 3 2 2 1 honra 37"),
    ("five-rings", "Reiko air 2, water 3, minion", "Reiko aria 2, acqua 3, gregario",
     "Reiko ar 2, água 3, lacaia"),
    ("five-rings", "Reiko armor 3 school rank 2", "Reiko armatura 3 grado di scuola 2",
     "Reiko armadura 3 nível de escola 2"),
    ("five-rings", "Reiko endurance 10 composure 8", "Reiko tenacia 10 compostezza 8",
     "Reiko resistência 10 compostura 8"),
    ("five-rings", "Reiko fire stance", "Reiko forma del fuoco", "Reiko postura de fogo"),
    ("five-rings", "Reiko stance water", "Reiko forma dell’acqua", "Reiko postura: água"),
]  # fmt: skip


def read(language, line, game=""):
    with translation.override(language):
        return parse(line, game=game)


def refusal(language, line, game):
    with pytest.raises(ValidationError) as refused:
        read(language, line, game)
    return refused.value.messages[0]


@pytest.mark.parametrize(("game", "english", "italian", "portuguese"), LINES)
def test_a_line_means_the_same_in_each_language(game, english, italian, portuguese):
    meant = read("en", english, game)
    assert {entry.name for entry in meant} <= {"Oni", "Tor", "Imp", "Reiko"}
    for language, own in ("it", italian), ("pt-br", portuguese):
        assert read(language, own, game) == read(language, english, game) == meant


@pytest.mark.parametrize(
    ("line", "english"),
    [
        ("Tor relogio 6", "Tor clock 6"),
        ("Tor RELÓGIO 6 Secreto", "Tor clock 6 secret"),
        ("Oni PV40 2 açoes", "Oni hp40 2 actions"),
        ("Reiko Aneis 2 3 2 2 1 POSTURA DE AGUA", "Reiko rings 2 3 2 2 1 water stance"),
        ("Oni hp40 pm5 x2 hidden aguardando", "Oni hp40 mp5 x2 hidden waiting"),
    ],
)
def test_accents_capitals_and_a_mixture_make_no_difference(line, english):
    assert read("pt-br", line, "five-rings") == read("en", english, "five-rings")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("language", "name"),
    [
        *(("it", name) for name in (
            "Custode del Segreto", "Spirito del Fuoco 2", "Spirito dell’Aria 2", "Il Nascosto",
            "Guardia d'onore 2", "Torre dell'Orologio", "Goblin Gregario", "Banda di 4", "Aria 2",
            "Colpo di forza", "Muro di Difesa 9", "Golem resistente", "Bandito arciere 2",
            "Sala di attesa", "Lady in waiting", "Porta relógio", "Agente Segreto",
        )),
        *(("pt-br", name) for name in (
            "Torre do Relógio", "Senhor do Conflito 2", "Elemental do ar 2", "Guarda de honra 2",
            "João o Oculto", "Líder do culto", "Grupo de 3", "Goblin Lacaio", "Bandido arqueiro 2",
            "Ar 2", "Avatar 2", "Hades 8", "Spirit of Fire 2", "Spia nascosta",
            "Agente Secreto",
        )),
        *(("en", name) for name in (
            "Oni pv40", "Tor orologio 6", "Tor relógio 6", "Agente segreto", "Imp resiste fuoco",
            "Reiko Onore 37", "Reiko postura de fogo", "Oni lacaio",
        )),
    ],
)  # fmt: skip
def test_a_name_stays_a_name(language, name, game):
    assert read(language, name, game) == [Entry(name)]


@pytest.mark.parametrize(
    ("language", "line", "entry"),
    [
        ("pt-br", "Torre do Relógio relógio 6", Entry("Torre do Relógio", "clock", size=6)),
        ("pt-br", "Guarda A pv40", Entry("Guarda A", meters={"hp": 40})),
        ("it", "Lady Di pv40", Entry("Lady Di", meters={"hp": 40})),
        (
            "it",
            "Spirito del fuoco aria 2",
            Entry("Spirito del fuoco", traits={"five_rings_air": 2}),
        ),
        ("it", '"Agente Segreto" x2', Entry("Agente Segreto", count=2)),
        ("it", "Agente Segreto pv40", Entry("Agente Segreto", meters={"hp": 40})),
        ("it", "Agente Segreto nascosto", Entry("Agente Segreto", marks={"secret"})),
        ("it", "Agente segreto", Entry("Agente", marks={"secret"})),
        ("it", "Agente x2 Segreto", Entry("Agente", count=2, marks={"secret"})),
        ("en", "Boss ultima5", Entry("Boss", meters={"ultima points": 5})),
        ("en", "Rio de hp40", Entry("Rio de", meters={"hp": 40})),
    ],
)
def test_a_name_ends_where_its_numbers_begin(language, line, entry):
    assert read(language, line, "five-rings") == [entry]


@pytest.mark.parametrize(
    ("language", "game", "line", "cause"),
    [
        ("it", "", "Orco pvv40", "“Orco pvv40”"),
        ("it", "", "Orco hpp40", "“Orco hpp40”"),
        ("it", "", "Orco pv", "“Orco pv”"),
        ("it", "", "Orco livello 5", "“Orco livello 5”"),
        ("it", "", "Spia segrto", "“Spia segrto”"),
        ("it", "", "segreto Spia", "“segreto Spia”"),
        ("it", "", "lady di pv40", "“lady di pv40”"),
        ("it", "", "Orco pv40 punti vita 3", "Orco: punti vita "),
        ("it", "", "Imp des8", "“des8”"),
        ("it", "fabula", "Imp des7", "Imp: DES "),
        ("it", "fabula", "Imp dif9 difesa 8", "Imp: difesa "),
        ("it", "fabula", "Imp resiste fuco", "“fuco” non è"),
        ("it", "fabula", "Imp resiste fuoco assorbe fuoco", "fuoco."),
        ("it", "five-rings", "Reiko anelli 2 3 2", "“anelli 2 3 2”"),
        ("it", "five-rings", "Reiko onore 3 onore 4", "Reiko: onore "),
        ("it", "five-rings", "Reiko forma fuco", "“Reiko forma fuco”"),
        ("pt-br", "", "Alarme relógo 6", "“Alarme relógo 6”"),
        ("pt-br", "", "Alarme relógio", "“Alarme relógio”"),
        ("pt-br", "", "Orc nível 5", "“Orc nível 5”"),
        ("pt-br", "", "Reiko anéis 2 3 2 2 1", "“anéis 2 3 2 2 1”"),
        ("pt-br", "fabula", "Imp dess8", "“Imp dess8”"),
        ("pt-br", "fabula", "Imp resiste água", "físico, ar, raio"),
        ("pt-br", "five-rings", "Reiko ága 2", "“Reiko ága 2”"),
        ("pt-br", "five-rings", "Guarda lacio", "“Guarda lacio”"),
    ],
)
def test_a_slip_is_refused_in_the_words_that_were_typed(language, game, line, cause):
    assert cause in refusal(language, line, game)


@pytest.mark.parametrize(
    ("language", "line", "shown"),
    [
        ("it", "Imp pv40 des8 resiste fuoco", "Imp: PV 40, DES d8, resistente fuoco"),
        ("pt-br", "Imp hp40 dex8 resists fire", "Imp: PV 40, DES d8, resiste fogo"),
    ],
)
def test_the_preview_and_the_meter_are_in_the_readers_words(
    gm_client, make_scene, language, line, shown
):
    gm_client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    gm = GameMaster(gm_client, make_scene(f"{FIGHT}\ngame: fabula"))
    preview = gm_client.get(f"{gm.route}preview/", {"line": line}).text
    assert " ".join(re.sub("<[^>]+>", "", preview).split()) == shown
    gm.do("add", line=line)
    imp = gm.scene.participants.get(name="Imp")
    assert (maxima_of(imp), imp.meters.get().role) == ({"PV": 40}, "hit-points")
    assert (imp.fabula_dex, imp.fabula_affinities) == (8, {"fire": "resists"})
