"""Errors of usage, which exit with 2."""


class UsageError(Exception):
    """A wrong argument that argparse cannot catch, because it depends on the level."""


def refuse_for_pack(**options: object) -> None:
    for name, value in options.items():
        if value is not None and value is not False:
            flag = name.replace("_", "-")
            raise UsageError(f"--{flag} is for one train, so name its map rather than the pack")
