"""The entries of Tiled's File > Commands menu."""

Command = dict[str, str | bool]

_MENU = (
    ("Play", "play %mapfile --watch", "F5"),
    ("Check", "check %mapfile", "F6"),
    ("Prove", "prove %mapfile", "F7"),
)


def commands(
    python: str, game: str, folder: str, suffix: str = "", modifier: str = ""
) -> list[Command]:
    """Each saves the open map and runs `python game` on it in `folder`. Tiled quotes the paths."""
    return [
        {
            "name": name + suffix,
            "command": python,
            "arguments": f"{game} {arguments}",
            "workingDirectory": folder,
            "shortcut": modifier + key,
            "saveBeforeExecute": True,
            "showOutput": True,
            "enabled": True,
        }
        for name, arguments, key in _MENU
    ]
