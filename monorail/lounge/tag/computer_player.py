"""Tag's computer player, for either role: it scores each link with a heuristic and takes the best.

It cannot look ahead: `choose_link` is given no page source, and reads only `TagMatch.seen`.
"""

from random import Random

from monorail.i18n import _
from monorail.lounge.tag.link_prediction import LinkPredictor
from monorail.lounge.tag.page_source import Page, PageSource, PageSourceError
from monorail.lounge.tag.rules import LinkOption, Role, TagMatch, can_start, is_one_word

START_CANDIDATES = 8
MAX_OPTIONS_SCORED = 60  # so that a page of a thousand links takes no longer than one of sixty
MAX_ESCAPES_SAMPLED = 6
NOISE = 0.03  # added to each score, so that a player cannot memorise its choices
REVISIT_PENALTY = 0.1  # for a chaser, for each time that its side has been on the page
FEW_EXITS_PENALTY = 0.4  # for a runner, divided by the page's number of exits
UNSEEN_PENALTY = 0.23  # for a runner, in place of that, if nobody has been on the page


def choose_start(role: Role, source: PageSource, rng: Random) -> Page:
    """Pick by title alone, and again only if the page has no exit. May be slow, or fail."""
    titles = source.random_titles(START_CANDIDATES)
    rng.shuffle(titles)
    # A short title suggests a broad subject with many links; a long one, an obscure subject.
    titles.sort(key=lambda title: len(title.split()), reverse=role is Role.RUNNER)
    for title in titles:
        if can_start(role, page := source.page(title)):
            return page
    message = _("The computer found no page to start from in {source}")
    raise PageSourceError(message.format(source=source.name))


def choose_link(match: TagMatch, rng: Random) -> LinkOption:
    """The mover's choice among the legal options."""
    options = list({option.target: option for option in match.legal()}.values())
    rng.shuffle(options)
    if match.side is Role.CHASER:
        return _chase(match, options, rng)
    return _flee(match, options, rng)


def _chase(match: TagMatch, options: list[LinkOption], rng: Random) -> LinkOption:
    predictor = LinkPredictor(match.seen, match.closed_steps)
    runner_pages = [match.players[index].page for index in match.playing(Role.RUNNER)]
    claimed = {move.option.target for move in match.waiting}
    options = [option for option in options if option.target not in claimed] or options
    for option in options:
        if any(option.target == page.title for page in runner_pages):
            return option
    visited = [m.page.title for m in match.moves if match.players[m.player].role is Role.CHASER]
    escapes = {page.title: _sample_escapes(page, rng) for page in runner_pages}

    def tag_chance(option: LinkOption) -> float:
        return max(predictor.link_chance(option.target, page.title) for page in runner_pages)

    def score(option: LinkOption) -> float:
        if match.moves_left > 1 and (chance := tag_chance(option)) > 0:
            return chance + NOISE * rng.random()
        # The runner will have moved on, so cover the pages where it may go.
        cover = max(
            sum(predictor.reach_chance(option.target, title) for title in titles) / len(titles)
            for titles in escapes.values()
        )
        if match.moves_left > 1:
            cover -= 1  # any chance of a tag in this turn scores higher
        return cover - REVISIT_PENALTY * visited.count(option.target) + NOISE * rng.random()

    return max(sorted(options, key=tag_chance, reverse=True)[:MAX_OPTIONS_SCORED], key=score)


def _runner_exits(page: Page) -> list[str]:
    return list(dict.fromkeys(link.target for link in page.links if is_one_word(link.text)))


def _sample_escapes(page: Page, rng: Random) -> list[str]:
    exits = _runner_exits(page)
    return rng.sample(exits, min(len(exits), MAX_ESCAPES_SAMPLED)) or [page.title]


def _flee(match: TagMatch, options: list[LinkOption], rng: Random) -> LinkOption:
    here, seen = match.player.page.title, match.seen
    # Whichever step the runner takes will be closed to chasers.
    closed = match.closed_steps | {(here, option.target) for option in options}
    predictor = LinkPredictor(seen, closed)
    chasers = [match.players[index].page.title for index in match.playing(Role.CHASER)]
    claimed = {move.option.target for move in match.waiting}
    options = [option for option in options if option.target not in chasers] or options

    def danger(option: LinkOption) -> float:
        caught = sum(predictor.reach_chance(chaser, option.target) for chaser in chasers)
        page = seen.get(option.target)
        cornered = FEW_EXITS_PENALTY / max(len(_runner_exits(page)), 1) if page else UNSEEN_PENALTY
        return caught + cornered + NOISE * (rng.random() + (option.target in claimed))

    return min(options[:MAX_OPTIONS_SCORED], key=danger)
