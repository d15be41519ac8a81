"""Writes small packs for tests, as folders and as zips. Holding Right wins on each train."""

from zipfile import ZIP_DEFLATED, ZipFile

from tests.scenes.sample_levels import flatcar

MANIFEST = 'format = 1\ntitle = "To the Moon"\ntrains = ["launch.tmx", "craters/landing.tmx"]\n'


def moon_pack(folder, manifest=MANIFEST, tiles=12):
    flatcar(tiles, title="Launch", par=9).save(folder, "launch.tmx")
    flatcar(tiles + 1, title="Landing").save(folder / "craters", "landing.tmx")
    (folder / "pack.toml").write_text(manifest, encoding="utf-8")
    return folder


def files_in(folder):
    """Their contents, by their paths from the folder."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_zip(path, files, method=ZIP_DEFLATED):
    """`files` are contents by name, or by ZipInfo."""
    with ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def moon_zip(folder, name="moon", **options):
    return write_zip(folder / f"{name}.zip", files_in(moon_pack(folder / name, **options)))
