"""The entries of Tiled's File > Commands menu."""

Command = dict[str, str | bool]

_MENU = (
    ("Play", "play %mapfile --watch", "F5"),
    ("Check", "check %mapfile", "F6"),
    ("Prove", "prove %mapfile", "F7"),
)


def commands(
    program: str, lead_in: str, folder: str, suffix: str = "", modifier: str = ""
) -> list[Command]:
    """Each saves the open map and runs `program lead_in ...` in `folder`. Tiled quotes paths."""
    return [
        {
            "name": name + suffix,
            "command": program,
            "arguments": f"{lead_in} {arguments}".lstrip(),
            "workingDirectory": folder,
            "shortcut": modifier + key,
            "saveBeforeExecute": True,
            "showOutput": True,
            "enabled": True,
        }
        for name, arguments, key in _MENU
    ]
