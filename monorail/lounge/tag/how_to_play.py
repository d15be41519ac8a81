"""The text of Tag's rulebook: a (title, text) pair for each section."""

from monorail.i18n import N_

SECTIONS = (
    (
        N_("The chase"),
        N_(
            "An encyclopedia is the playground, and its links are the paths. The chaser hunts the "
            "runner from page to page.\n\n"
            "As soon as both stand on one page, whoever got there last, the runner is tagged.\n\n"
            "A runner who lasts the agreed number of turns, usually 20, wins.\n\n"
            "Wikipedian Tag was invented by Jeremy P. Bushnell."
        ),
    ),
    (
        N_("Setting off"),
        N_(
            "Pick your first page while the others look away. If the two sides pick the same one, "
            "everybody picks again. From then on nobody is hidden.\n\n"
            "Each turn is two links for the chaser, either of which can tag, and then one for the "
            "runner.\n\n"
            "You cannot stay put, and you cannot read a page before you go there. Neither can the "
            "computer."
        ),
    ),
    (
        N_("The runner"),
        N_(
            "Your link must read as a single word.\n\n"
            "Only its text matters: “Stephenson” will do, though it leads to George Stephenson. "
            "“TGV” and “narrow-gauge” are single words too.\n\n"
            "On a page with no such link, you spend your move going back the way you came."
        ),
    ),
    (
        N_("The chaser"),
        N_(
            "Links of any length are yours, but a runner's footsteps are not.\n\n"
            "Once a runner has gone from one page to another, that step is closed to you for good, "
            "however the link is worded. Reach the page from somewhere else.\n\n"
            "With no link open, you go back the way you came, unless that step is closed too."
        ),
    ),
    (
        N_("Reading the book"),
        N_(
            "On the left is the page where you stand, and on the right are its links. The cards on "
            "the table show where everybody is, and how they came.\n\n"
            "✕ marks a link that you may not take. Move onto it to see why.\n"
            "→ names the page behind a link, where its text does not.\n\n"
            "You may look at a rival's page whenever you like, and it costs no move. Pages often "
            "link both ways, so its links are good clues to the ways in."
        ),
    ),
    (
        N_("Crowds and endings"),
        N_(
            "Several chasers may hunt one runner, or one chaser several runners. Team-mates choose "
            "one after another, then all move at once.\n\n"
            "A tagged runner is out, as is anyone who gives up or has no move at all.\n\n"
            "A side with nobody left has lost; one runner still free at the end wins for them all."
        ),
    ),
)
