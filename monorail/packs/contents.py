"""Reads all that a pack holds, to find every problem and every file that it uses."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from monorail.packs.media import find_tune
from monorail.packs.pack import Pack
from monorail.packs.route_map import read_route_map
from monorail.packs.story.reader import find_scripts, read_script
from monorail.packs.unused_files import is_asset, unused_files
from monorail.tiled import LevelError, LoadResult, Problem, read_train
from monorail.tiled.art import ImageRegion
from monorail.tiled.pack_scope import PackScope
from monorail.tiled.problems import Location
from monorail.tiled.read.context import ReadContext

TrainReader = Callable[[Path, PackScope], LoadResult]


@dataclass(frozen=True, slots=True)
class PackContents:
    problems: Mapping[Path, tuple[Problem, ...]]  # of pack.toml, each train and each scene
    files: frozenset[Path]  # that were read or looked for
    references: Mapping[Path, Mapping[str, Path]]  # what each text in each file names

    def raise_errors(self) -> None:
        problems = [problem for found in self.problems.values() for problem in found]
        if any(problem.severity == "error" for problem in problems):
            raise LevelError(problems)


def read_contents(pack: Pack, read: TrainReader = read_train) -> PackContents:
    """Never raises. The trains are not kept, so that a long pack costs no more memory."""
    context, scripts = pack.context(), []
    with suppress(LevelError), context.report.catching(Location(context.path)):
        scripts = find_scripts(pack, context)
        _read_all_but_trains(pack, context)
    problems = {context.path: context.report.problems + pack.warnings}
    files, references = {context.path, *context.files.requested}, context.files.references
    reported: set[Problem] = set()
    for path in (*pack.trains, *scripts):
        reading = read(path, pack.scope) if path in pack.trains else read_script(path, pack.scope)
        # The problems of a shared asset, or of a train that a scene uses, are listed once.
        problems[path] = tuple(each for each in reading.problems if each not in reported)
        reported.update(it for it in reading.problems if it.file == path or is_asset(pack, it.file))
        files.update(reading.files)
        references.update(reading.references)
    if not any(each.severity == "error" for found in problems.values() for each in found):
        problems[context.path] += unused_files(pack, files)
    by_file: dict[Path, dict[str, Path]] = {}
    for (origin, text), target in references.items():
        by_file.setdefault(origin, {})[text] = target
    return PackContents(problems, frozenset(files), by_file)


def find_picture(pack: Pack, context: ReadContext) -> ImageRegion | None:
    """Its cover, if it has one. Errors go to the context's report."""
    name = pack.manifest.picture
    return context.images.measure(name, None, Location(context.path)) if name else None


def _read_all_but_trains(pack: Pack, context: ReadContext) -> None:
    manifest = pack.manifest
    for name in (*(manifest.trains or ()), *manifest.before, *manifest.after):
        context.files.resolve(name, context.path)  # so that they are among the references
    find_picture(pack, context)
    find_tune(manifest.music, Location(context.path), context)
    read_route_map(pack, context)
    context.images.try_decoding()
