"""A computer player for either role.

It cannot peek ahead: `choose` is given no library, and reads only `Match.seen`.
"""

from random import Random

from monorail.lounge.tag.hunches import Hunches
from monorail.lounge.tag.pages import Library, LibraryError, Page
from monorail.lounge.tag.rules import Match, Option, Role, can_start
from monorail.lounge.tag.words import is_one_word

TITLES_DRAWN = 8
MOST_WEIGHED = 60  # options, so that a page of a thousand links takes no longer than one of sixty
MOST_ESCAPES = 6
WHIM = 0.03  # enough chance in each score that it cannot be learnt by heart
TRODDEN = 0.1  # what a chaser holds against a page for each time that its side has been there
CRAMPED = 0.4  # what a runner holds against a page with one way out; half as much for two
UNKNOWN = 0.23  # and against a page that nobody has read


def choose_start(role: Role, library: Library, chance: Random) -> Page:
    """Pick by title alone, and again only if the page has no way off. May be slow, or fail."""
    titles = library.random_titles(TITLES_DRAWN)
    chance.shuffle(titles)
    # A short title suggests a broad subject with many links; a long one, a backwater.
    titles.sort(key=lambda title: len(title.split()), reverse=role is Role.RUNNER)
    for title in titles:
        if can_start(role, page := library.page(title)):
            return page
    raise LibraryError(f"The computer found no page to start from in {library.name}")


def choose(match: Match, chance: Random) -> Option:
    """The mover's choice among the legal options."""
    options = list({option.target: option for option in match.legal()}.values())
    chance.shuffle(options)
    if match.side is Role.CHASER:
        return _chase(match, options, chance)
    return _flee(match, options, chance)


def _chase(match: Match, options: list[Option], chance: Random) -> Option:
    hunches = Hunches(match.seen, match.runners_moves)
    quarry = [match.players[index].page for index in match.playing(Role.RUNNER)]
    claimed = {move.option.target for move in match.waiting}
    options = [option for option in options if option.target not in claimed] or options
    for option in options:
        if any(option.target == page.title for page in quarry):
            return option
    trodden = [m.page.title for m in match.moves if match.players[m.player].role is Role.CHASER]
    escapes = {page.title: _escapes(page, chance) for page in quarry}

    def tags_next(option: Option) -> float:
        return max(hunches.link(option.target, page.title) for page in quarry)

    def promise(option: Option) -> float:
        if match.moves_left > 1 and (likely := tags_next(option)) > 0:
            return likely + WHIM * chance.random()
        # The runner will have moved on, so cover the pages where it may go.
        cover = max(
            sum(hunches.reach(option.target, way) for way in ways) / len(ways)
            for ways in escapes.values()
        )
        if match.moves_left > 1:
            cover -= 1  # any hope of a tag comes first
        return cover - TRODDEN * trodden.count(option.target) + WHIM * chance.random()

    return max(sorted(options, key=tags_next, reverse=True)[:MOST_WEIGHED], key=promise)


def _ways_out(page: Page) -> list[str]:
    return list(dict.fromkeys(link.target for link in page.links if is_one_word(link.text)))


def _escapes(page: Page, chance: Random) -> list[str]:
    ways = _ways_out(page)
    return chance.sample(ways, min(len(ways), MOST_ESCAPES)) or [page.title]


def _flee(match: Match, options: list[Option], chance: Random) -> Option:
    here, seen = match.player.page.title, match.seen
    # Whichever step it takes will be closed behind it.
    closed = match.runners_moves | {(here, option.target) for option in options}
    hunches = Hunches(seen, closed)
    chasers = [match.players[index].page.title for index in match.playing(Role.CHASER)]
    claimed = {move.option.target for move in match.waiting}
    options = [option for option in options if option.target not in chasers] or options

    def danger(option: Option) -> float:
        caught = sum(hunches.reach(chaser, option.target) for chaser in chasers)
        page = seen.get(option.target)
        cornered = UNKNOWN if page is None else CRAMPED / max(len(_ways_out(page)), 1)
        return caught + cornered + WHIM * (chance.random() + (option.target in claimed))

    return min(options[:MOST_WEIGHED], key=danger)
