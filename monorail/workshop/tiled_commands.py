"""The entries of Tiled's File > Commands menu."""

TiledCommand = dict[str, str | bool]

PLAY_FROM_CAR = "Play From Car"
WINDOWS_LAUNCHER = " (with the Windows launcher)"

# One with no key is kept out of the menu: the car tools run it, once they have selected a car.
_MENU = (
    ("Play", "play %mapfile --watch --keep-open", "F5"),
    ("Check", "check %mapfile", "F6"),
    ("Prove", "prove %mapfile", "F7"),
    (PLAY_FROM_CAR, "play %mapfile --watch --keep-open --car-id %objectid", ""),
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
            "shortcut": key and modifier + key,
            "saveBeforeExecute": True,
            "showOutput": True,
            "enabled": bool(key),
        }
        for name, arguments, key in _MENU
    ]
