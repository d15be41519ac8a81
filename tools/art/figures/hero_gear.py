"""The gloves, boots and revolver that both players have."""

from tools.art.figures.part import Part

GEAR = {
    "fist": Part.typed(1, 1, """
        344
        344
        233
    """),
    "palm": Part.typed(2, 3, """
        .4.4.
        .4444
        4344.
        .233.
    """),
    "gun": Part.typed(1, 3, """
        .3......7
        ..5777777
        .44550...
        3443.....
        233......
    """),
    "gun_kicked": Part.typed(1, 4, """
        ......777
        3..7777..
        .5775....
        .445.....
        3443.....
        233......
    """),
    "gun_up": Part.typed(2, 7, """
        77..
        .7..
        .7..
        .75.
        .75.
        .754
        3544
        .344
        .233
    """),
    "boot": Part.typed(2, 0, """
        .233...
        .233...
        .22343.
        .11.222
    """),
    "boot_heel": Part.typed(1, 1, """
        .....4
        233.33
        23332.
        2222..
        .11...
    """),
    "boot_toe": Part.typed(2, 0, """
        .233.
        2233.
        1223.
        ..233
        ..2243
    """),
    "boot_trailing": Part.typed(3, 1, """
        1233
        1223
        .232
        233.
        23..
    """),
    "boot_back": Part.typed(1, 0, """
        233
        233
        262
        111
    """),
}  # fmt: skip
