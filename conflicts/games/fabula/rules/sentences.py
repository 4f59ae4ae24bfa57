"""How two-dice checks read in the log."""

from conflicts.rules.events import Sentence, Values, Wording
from conflicts.rules.words import Phrase

CHECK = {
    "success": Phrase("{who} rolls {sum} = {total} against {difficulty}: a success."),
    "failure": Phrase("{who} rolls {sum} = {total} against {difficulty}: a failure."),
    "critical": Phrase("{who} rolls {sum} = {total} against {difficulty}: a critical."),
    "fumble": Phrase("{who} rolls {sum} = {total} against {difficulty}: a fumble."),
}
INITIATIVE_CHECK = {
    "success": Phrase("Initiative: {sum} = {total} against {difficulty}, a success."),
    "failure": Phrase("Initiative: {sum} = {total} against {difficulty}, a failure."),
    "critical": Phrase("Initiative: {sum} = {total} against {difficulty}, a critical."),
    "fumble": Phrase("Initiative: {sum} = {total} against {difficulty}, a fumble."),
}


def with_its_sum(by_result: dict[str, Phrase]) -> Wording:
    def wording(values: Values) -> Phrase:
        terms, modifier = f"{values['first']} + {values['second']}", values["modifier"]
        if modifier:
            terms += f" {'+' if modifier > 0 else '−'} {abs(modifier)}"
        return Phrase(by_result[values["result"]].template, sum=terms)

    return wording


def if_critical(values: Values) -> Phrase | None:
    return Phrase("A critical!") if values["result"] == "critical" else None


SENTENCES = {
    "two-dice": Sentence(with_its_sum(CHECK), counts="aim", banner=if_critical),
    "critical-spent": Sentence("{who} spends the critical for 2 more.", counts="aim"),
    "initiative-check": Sentence(with_its_sum(INITIATIVE_CHECK), gm_only=True),
}
