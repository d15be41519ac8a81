"""What can be done from the wall: ride, start a new train, open a folder and remove a pack."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from monorail import folders
from monorail.files import cause_of
from monorail.i18n import _
from monorail.packs import Pack
from monorail.packs.removal import uninstall
from monorail.profile.own_levels import Entry, EntryKind
from monorail.profile.record_adoption import adopt_records
from monorail.scenes.game_context import GameContext, describe_save_error
from monorail.scenes.menus.error_notice import ErrorNoticeScene
from monorail.scenes.menus.own_trains.dialogs import DialogScene, NameEntryScene
from monorail.scenes.menus.own_trains.projects import make_project, suggest_name
from monorail.scenes.open_file import install_pack, open_level, open_pack
from monorail.shell.file_manager import show_folder
from monorail.ui.menu import Choice
from monorail.workshop.new_project import PROJECT


def open_entry(game: GameContext, entry: Entry) -> None:
    if entry.kind is EntryKind.ZIP:
        install_pack(game, entry.path)
    elif entry.kind is EntryKind.MAP or (entry.pack and is_lone_train(entry.pack)):
        adopt_records(game.progress_store, entry.trains)
        open_level(game, entry.trains[0], entry.scope)
    else:
        open_pack(game, entry.path)


def is_lone_train(pack: Pack) -> bool:
    """Whether its route map would add nothing to the ride."""
    manifest = pack.manifest
    extras = (manifest.route_map, manifest.opening, manifest.ending, pack.before, pack.after)
    return len(pack.trains) == 1 and not any(extras)


def open_folder(game: GameContext, folder: Path) -> None:
    if folder == folders.own_levels():
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
    if not show_folder(folder):
        text = _("No file manager would open it. The folder is\n{folder}").format(folder=folder)
        game.scenes.push(DialogScene(game, _("Open folder"), text, [], _("Back")))


def ask_for_new_train(game: GameContext, done: Callable[[], None]) -> None:
    game.scenes.push(NameEntryScene(game, suggest_name(), partial(_make_train, game, done)))


def ask_to_remove(game: GameContext, title: str, key: str, done: Callable[[], None]) -> None:
    def remove() -> None:
        try:
            uninstall(key)
        except OSError as error:
            game.scenes.push(ErrorNoticeScene(game, _("It cannot be removed"), [cause_of(error)]))
        done()

    text = _(
        "The folder of “{title}” will be deleted, with any changes that you made in it.\n"
        "Your medals and records are kept, in case you install it again."
    ).format(title=title)
    choices, keep = [Choice(_("Remove it"), remove)], _("Keep it")
    game.scenes.push(
        DialogScene(game, _("Remove this pack?"), text, choices, keep, starts_on_dismiss=True)
    )


def _make_train(game: GameContext, done: Callable[[], None], title: str) -> None:
    try:
        folder = make_project(title)
    except OSError as error:
        messages = [describe_save_error(folders.own_levels(), error)]
        game.scenes.push(ErrorNoticeScene(game, _("It cannot be built"), messages))
        return
    text = _(
        "“{title}” is ready to ride. To build on it, start the Tiled map editor,\n"
        "choose File > Open File or Project, and open {project} in\n\n{folder}"
    ).format(title=title, project=PROJECT, folder=folder)
    done()
    show = Choice(_("Open folder"), partial(open_folder, game, folder))
    game.scenes.push(DialogScene(game, _("Fresh from the works"), text, [show], _("Later")))
