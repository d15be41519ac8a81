"""The entries of Tiled's File > Commands menu."""

TiledCommand = dict[str, str | bool]

_MENU = (
    ("Play", "play %mapfile --watch", "F5"),
    ("Check", "check %mapfile", "F6"),
    ("Prove", "prove %mapfile", "F7"),
)


def tiled_commands(
    program: str, prefix: str, folder: str, suffix: str = "", modifier: str = ""
) -> list[TiledCommand]:
    """Each saves the open map and runs `program prefix ...` in `folder`. Tiled quotes paths."""
    return [
        {
            "name": name + suffix,
            "command": program,
            "arguments": f"{prefix} {arguments}".lstrip(),
            "workingDirectory": folder,
            "shortcut": modifier + key,
            "saveBeforeExecute": True,
            "showOutput": True,
            "enabled": True,
        }
        for name, arguments, key in _MENU
    ]
