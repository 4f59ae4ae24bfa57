from django.core.management.commands import makemessages

# The rules import no Django, and mark their words with these.
MARKERS = ["Phrase", "Plural:1,2", "Refusal", "OpenRefusal", "Sentence"]


class Command(makemessages.Command):
    xgettext_options = [
        *makemessages.Command.xgettext_options,
        *(f"--keyword={marker}" for marker in MARKERS),
    ]
