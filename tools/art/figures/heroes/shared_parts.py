"""The gloves, boots and revolvers that both players have."""

from tools.art.drawing.sprite_part import SpritePart

SHARED_PARTS = {
    "fist": SpritePart.from_text(1, 1, """
        455
        455
        334
    """),
    "palm": SpritePart.from_text(2, 3, """
        .5.5.
        .5555
        5455.
        .344.
    """),
    "gun": SpritePart.from_text(1, 3, """
        3.455....
        .46777777
        .0344....
        4552.....
        344......
    """),
    "gun_kicked": SpritePart.from_text(1, 4, """
        ......777
        3.45777..
        .4674....
        .034.....
        4552.....
        344......
    """),
    "gun_up": SpritePart.from_text(3, 8, """
        ...7.
        ...7.
        ...7.
        ...7.
        ..574
        ..574
        .3463
        ..055
        ..455
        ..344
    """),
    "second_gun": SpritePart.from_text(4, 1, """
        ...455..
        2334553.
        2223446.
        ...04677
        ..5.4677
        ...5467.
        ......7.
        ......7.
        ......76
    """),
    "second_gun_firing": SpritePart.from_text(4, 1, """
        ...455.......
        2334553......
        2223446......
        ...04677.....
        ..5.4677.....
        ...5467......
        ......7......
        ......7......
        77....0....77
        .777.777.777.
        ...7777777...
        ..77.777.77..
        ......7......
    """),
    "boot": SpritePart.from_text(2, 0, """
        .233..
        .233..
        622343
        .11222
    """),
    "boot_heel": SpritePart.from_text(1, 1, """
        .....4
        233.33
        23332.
        2222..
        .11...
    """),
    "boot_toe": SpritePart.from_text(2, 0, """
        .233.
        2233.
        1223.
        ..233
        ..2243
    """),
    "boot_trailing": SpritePart.from_text(3, 1, """
        1233
        1223
        .232
        233.
        23..
    """),
    "boot_back": SpritePart.from_text(1, 0, """
        233
        233
        262
        111
    """),
}  # fmt: skip
