"""Starting and ending a scene, and what the GM tells the players."""

from . import conditions, objectives, rounds
from .events import Refusal
from .game import Game
from .prep import Key, Noun, Shown
from .problems import problems

GOAL_LEVELS: tuple[Shown, ...] = ("all", "progress", "name", "nothing")
LEVELS: dict[Noun, tuple[Shown, ...]] = {
    "participant": ("all", "alias", "nothing"),
    "meter": ("all", "name", "nothing"),
    "track": ("all", "nothing"),
    "objective": GOAL_LEVELS,
    "clock": GOAL_LEVELS,
    "side": GOAL_LEVELS,
}
LEVEL_WORDS: dict[Shown, str] = {
    "all": "all",
    "progress": "the progress",
    "alias": "only the alias",
    "name": "no numbers",
    "nothing": "nothing",
}


def start(game: Game, side: Key | None = None) -> None:
    if found := problems(game.prep):
        raise Refusal(f"This scene cannot be played yet. {found[0]}")
    play, prep = game.play, game.prep
    play.status, play.round = "live", 1
    play.initiative = side or prep.initiative or next(iter(prep.sides), None)
    play.presence = {key: "present" for key, piece in prep.pieces.items() if not piece.waiting}
    game.record("started")
    game.kind.started(game)


def end(game: Game) -> None:
    game.record("ended")
    rounds.close_turn(game)
    objectives.judge_all(game)
    conditions.scene_ended(game)
    game.play.status = "ended"


def reveal(game: Game, piece: Key, shown: Shown) -> None:
    noun = game.prep.nouns[piece]
    levels = LEVELS[noun]
    if shown not in levels:
        raise Refusal(f"This {noun} cannot be shown as {shown}. Choose from {', '.join(levels)}.")
    if shown == "alias" and not game.prep.participants[piece].alias:
        raise Refusal(f"{game.name(piece)} has no alias. Edit them to give them one.")
    game.play.shown[piece] = shown
    meter, track = game.prep.meters.get(piece), game.prep.tracks.get(piece)
    whole = meter.participant if meter else track.objective if track else None
    news = "army-shown" if noun == "side" else "part-shown" if whole else "shown"
    game.record(news, {"level": LEVEL_WORDS[shown]}, piece=piece, whole=whole)


def narrate(game: Game, text: str, piece: Key | None = None) -> None:
    """Tells the players something, such as the outcome of `piece`."""
    if piece:
        game.play.told.add(piece)
    listeners = confidants(game, piece) if piece else None
    if listeners is None:
        game.record("narrated", {"text": text})
    else:
        game.record("confided", {"text": text}, audience=listeners)


def dismiss(game: Game, piece: Key) -> None:
    """Puts away a prepared outcome without sending it."""
    if piece in game.play.told:
        raise Refusal(f"The outcome of {game.name(piece)} has already been dealt with.")
    game.play.told.add(piece)
    game.record("dismissed", piece=piece)


def confidants(game: Game, piece: Key) -> tuple[Key, ...] | None:
    """Who alone may hear this piece's outcome, or None if anyone may."""
    objective = game.prep.objectives.get(piece)
    if objective is None:
        return None
    tracks = game.prep.tracks_of(piece)
    if game.kind.tells_winner_alone(objective):
        tracks = [track for track in tracks if game.verdict(piece).winner in (None, track.key)]
    elif not objective.private:
        return None
    return tuple(member for track in tracks for member in game.members(track))
