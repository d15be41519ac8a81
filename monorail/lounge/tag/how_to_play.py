"""The rules of Wikipedian Tag as the game shows them: (subheading, text) to a page."""

PAGES = (
    (
        "The chase",
        "An encyclopedia is the playground, and its links are the paths. The chaser hunts the "
        "runner from page to page. As soon as both stand on one page, whoever got there last, "
        "the runner is tagged. A runner who lasts the agreed number of turns, usually 20, wins. "
        "Wikipedian Tag was invented by Jeremy P. Bushnell.",
    ),
    (
        "Setting off",
        "Pick your first page while the others look away. If the two sides pick the same one, "
        "everybody picks again. From then on nobody is hidden. Each turn is two links for the "
        "chaser, either of which can tag, and then one for the runner. You cannot stay put, and "
        "you cannot read a page before you go there. Neither can the computer.",
    ),
    (
        "The runner",
        "Your link must read as a single word. Only its text matters: 'Stephenson' will do, "
        "though it leads to George Stephenson. 'TGV' and 'narrow-gauge' are single words too. "
        "On a page with no such link, you spend your move going back the way you came.",
    ),
    (
        "The chaser",
        "Links of any length are yours, but a runner's footsteps are not. Once a runner has gone "
        "from one page to another, that step is closed to you for good, however the link is "
        "worded. Reach the page from somewhere else. With no link open, you go back the way you "
        "came, unless that step is closed too.",
    ),
    (
        "Crowds and endings",
        "Several chasers may hunt one runner, or one chaser several runners. Team-mates choose "
        "one after another, then all move at once. A tagged runner is out, as is anyone who gives "
        "up or has no move at all. A side with nobody left has lost; one runner still free at the "
        "end wins for them all.",
    ),
)
