"""Plays, edits, copies and undoes at random in several scenes, and checks what must always hold."""

import json
import random
from itertools import count

import pytest

from conflicts.editing import library, parties
from conflicts.editing.changing import change
from conflicts.editing.copying import duplicate
from conflicts.models import Character, Lasting
from conflicts.rules.lens import GM, PLAYERS
from conflicts.store import history, holding
from tests.web.cast import GameMaster

from .evenings import all_that_players_can_read, edit, end, recap

MOVES, MOST_SCENES = 45, 5
# Each new name begins as the old one did, and each of the foe's maximums with 77.
SECRETS = ("Corin", "Zorg", "Doom", "/77", ": 77")
SCENE = """
sides:
  - name: Heroes
    participants: [{name: Ann, lasting: true}, {name: Guide, meters: [{name: HP, max: 20}]}]
  - name: Foes
    participants: [{name: Corin, alias: The mask, lasting: true, meters: [{name: HP, max: 7700}]}]
objectives:
  - name: Treaty
    difficulty: 7700
    shown: progress
    lasting: true
    tracks: [Heroes, {name: Zorg, members: [], shown: nothing}]
clocks: [{name: Doom, size: 20, shown: nothing, lasting: true}]
"""
NUMBERS = {"participant": "max", "objective": "difficulty", "clock": "size"}


def hit_points(conflict, piece):
    return conflict.prep.meters[conflict.prep.meter_with_role(piece, "hit-points")]


def sheet_in(conflict, piece):
    """The name and the number that a scene shows."""
    noun, thing = conflict.prep.nouns[piece], conflict.prep.pieces[piece]
    numbered = hit_points(conflict, piece) if noun == "participant" else thing
    return thing.name, getattr(numbered, NUMBERS[noun])


def stored_sheet(thing):
    if thing.character:
        return thing.character.name, thing.character.meters.get().max
    return thing.name, thing.difficulty or thing.size


def moved(conflict, piece):
    """The damage, momentum or sections that a piece has."""
    if piece in conflict.prep.clocks:
        return conflict.filled(piece)
    if piece in conflict.prep.objectives:
        return sum(conflict.momentum(track.key) for track in conflict.prep.tracks_of(piece))
    meter = hit_points(conflict, piece)
    return meter.max - conflict.unclipped_value(meter.key)


class Table:
    """Each move says what it expects to change. Everything else must stay as it was."""

    def __init__(self, campaign, seed):
        self.campaign, self.dice, self.numbers = campaign, random.Random(seed), count()
        table = campaign.table
        parties.change_table(table, party_lasts=True)
        with library.editing_library(table.owner_id):
            meters = [{"name": "HP", "max": 40}]
            library.add_to_library(table.owner_id, meters, name="Ann", table=table)
        self.masters = [campaign.prepare(SCENE), campaign.start(SCENE), campaign.screen()]
        self.gm, self.recaps, self.story = self.masters[1], {}, []

    @property
    def now(self):
        return history.load(self.gm.scene.pk)

    def conflicts(self):
        return {gm: history.load(gm.scene.pk).conflict for gm in self.masters}

    def sheets(self):
        return {each.pk: stored_sheet(each) for each in Lasting.objects.all()}

    def values(self):
        things = holding.things_at(self.campaign.table.pk).values()
        return {each.key: moved(*each.as_it_stands()) for each in things}

    def boards(self):
        shelves = "participants", "objectives", "clocks"
        boards = {gm: history.load(gm.scene.pk).board(GM) for gm in self.masters}
        return {gm: [board[shelf] for shelf in shelves] for gm, board in boards.items()}

    def read_recaps(self):
        numbers = self.campaign.table.evenings.values_list("number", flat=True)
        return {(n, who): recap(self.campaign, n, who) for n in numbers for who in ("", "players/")}

    def any_piece(self, is_on_stage=False):
        conflict = self.now.conflict
        pieces = [
            key for key in conflict.prep.pieces if not is_on_stage or conflict.is_present(key)
        ]
        return self.dice.choice(pieces) if pieces else None

    def new_sheet(self, name, number):
        if self.dice.random() < 0.4:
            return f"{name.split()[0]} the {next(self.numbers)}th", number
        return name, self.dice.choice([7700, 7750] if number > 99 else [19, 20, 24])

    # Moves

    def play(self):
        conflict, piece = self.now.conflict, self.any_piece(is_on_stage=True)
        if conflict.play.status == "prep":
            self.gm.do("start")
        elif conflict.play.status == "live" and piece:
            thing, by = conflict.prep.lasting.get(piece), 1
            if piece in conflict.prep.clocks:
                self.gm.do("tick", clock=piece, by=1)
            elif piece in conflict.prep.objectives:
                self.gm.do("adjust-momentum", track=conflict.prep.tracks_of(piece)[0].key, by=1)
            else:
                meter = hit_points(conflict, piece)
                by = 15 if meter.max < 99 else 1
                is_held_here = conflict.prep.one_off or not thing
                damage = moved(conflict, piece) if is_held_here else self.expected_values[thing]
                tap = -by if damage < meter.max else by
                by = by if tap < 0 else meter.max - tap - damage  # Healing counts from 0.
                self.gm.do("adjust-meter", meter=meter.key, by=tap)
            if thing and not conflict.prep.one_off:
                self.expected_values[thing] += by

    def edit_a_card(self):
        conflict, piece = self.now.conflict, self.any_piece()
        if conflict.play.status == "ended" or not piece:
            return
        before, (name, number) = self.boards(), sheet_in(conflict, piece)
        was_behind = holding.is_behind(self.now)
        new_name, new_number = self.new_sheet(name, number)
        noun = conflict.prep.nouns[piece]
        if new_name != name:
            edit(self.gm, name, name=new_name)
        elif new_number != number:
            edit(
                self.gm,
                f"{name}/HP" if noun == "participant" else name,
                **{NUMBERS[noun]: new_number},
            )
        else:
            return
        assert sheet_in(self.now.conflict, piece) == (new_name, new_number)
        if self.dice.random() < 0.3 and not was_behind:
            self.gm.do("undo")
            assert self.boards() == before
        elif thing := conflict.prep.lasting.get(piece):
            self.expected_sheets[thing] = new_name, new_number

    def edit_the_library(self):
        character = self.dice.choice(Character.objects.exclude(lasting=None).order_by("pk"))
        name, number = self.new_sheet(*stored_sheet(character.lasting))
        with library.editing_character(character):
            change(character, name=name)
            change(character.meters.get(), max=number)
        self.expected_sheets[character.lasting.pk] = name, number

    def add(self):
        if self.now.conflict.play.status != "ended" and not self.gm.scene.is_campaign:
            self.gm.do("add", line=f"Rat{'t' * next(self.numbers)} hp20", side="Foes")

    def remove(self):
        """The first scene keeps every piece, so that none leaves the campaign."""
        piece = self.any_piece()
        if self.gm is self.masters[0] or self.gm.scene.is_campaign or not piece:
            return
        before, was_behind = self.boards()[self.gm], holding.is_behind(self.now)
        self.may_change_its_scene = True
        self.gm.do("remove", thing=piece)
        assert piece not in self.now.conflict.prep.pieces
        if self.dice.random() < 0.5 and not was_behind:
            self.gm.do("undo")
            assert self.boards()[self.gm] == before

    def copy(self):
        if len(self.masters) < MOST_SCENES and not self.gm.scene.is_campaign:
            if self.dice.random() < 0.7:
                copy = GameMaster(self.gm.client, duplicate(self.gm.scene))
            else:
                copy = self.campaign.led_to(self.gm.client.post(f"{self.gm.route}prep/run-again/"))
            self.masters.append(copy)

    def end_the_scene(self):
        if self.now.conflict.play.status == "live" and not self.gm.scene.is_campaign:
            self.gm.do("end")

    def end_the_evening(self):
        end(self.campaign)

    def undo_and_redo(self):
        before = self.boards()[self.gm]
        if self.gm.send("undo").status_code == 200:
            self.gm.do("redo")
        assert self.boards()[self.gm] == before

    def rewind(self):
        command = self.dice.choice(["undo", "undo", "redo"])
        self.may_change_its_scene = True
        if self.gm.send(command).status_code == 200:
            self.expected_sheets, self.expected_values = self.sheets(), self.values()

    def move(self):
        if self.dice.random() < 0.35:
            self.gm = self.dice.choice(self.masters)
        moves = {
            **{self.play: 8, self.edit_a_card: 4, self.edit_the_library: 2, self.add: 1},
            **{self.remove: 1, self.copy: 2, self.end_the_scene: 1, self.end_the_evening: 1},
            **{self.undo_and_redo: 3, self.rewind: 3},
        }
        [move] = self.dice.choices(list(moves), list(moves.values()))
        self.story.append(f"{self.gm.scene.pk} {move.__name__}")
        self.expected_sheets, self.expected_values = self.sheets(), self.values()
        self.may_change_its_scene = False
        boards = self.boards()
        ended = [gm for gm, each in self.conflicts().items() if each.play.status == "ended"]
        move()

        assert self.sheets() == self.expected_sheets, self.story
        assert self.values() == self.expected_values, self.story
        after = self.boards()
        for gm in ended:
            assert after[gm] == boards[gm] or (gm is self.gm and self.may_change_its_scene)
        recaps = self.read_recaps()
        assert {key: recaps[key] for key in self.recaps} == self.recaps
        self.recaps = recaps
        for gm, conflict in self.conflicts().items():
            if conflict.play.status != "ended":
                for piece, thing in conflict.prep.lasting.items():
                    assert sheet_in(conflict, piece) == self.expected_sheets[thing]
            assert_keeps_secrets(json.dumps(history.load(gm.scene.pk).board(PLAYERS)))


def assert_keeps_secrets(text):
    assert [secret for secret in SECRETS if secret in text] == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_there_is_one_sheet_and_nothing_is_lost_or_shown(campaign, seed):
    table = Table(campaign, seed)
    for _ in range(MOVES):
        table.move()
    for page in all_that_players_can_read(campaign):
        assert_keeps_secrets(page)
