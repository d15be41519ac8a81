"""One short fight, recorded, for the tests of replays."""

import pygame

from monorail.rules.world import World
from monorail.runs.recorder import Recorder
from tests.rules.text_trains import DOWN, JUMP, NONE, RIGHT, SHOOT, train

PICTURE = """
    @                     $      g             B
    ##################  #########################
"""
LEVEL = train(PICTURE, fuses=[3])
WIDER_GAP = train(PICTURE.replace("######  ", "        ", 1), fuses=[3])
WIN = [DOWN] * 10 + [RIGHT] * 85 + [RIGHT | JUMP | SHOOT] * 20 + [RIGHT | SHOOT] * 200


def recorded(buttons=WIN, level=LEVEL, path="line.tmx", seed=0, players=1, car=None):
    """A second player, if there is one, stands still."""
    recorder = Recorder(World(level, seed, players, car), path, seed, car)
    for held in buttons:
        recorder.step(*(held, NONE)[:players])
    return recorder.replay()


def write_level(path, title="Branch Line", brake_x=200):
    """A one-car map on which running right wins."""
    path.parent.mkdir(parents=True, exist_ok=True)
    floor = ",".join("0" * 32 + "1" * 16 + "0" * 32)
    path.write_text(f"""<map orientation="orthogonal" width="16" height="5"
        tilewidth="16" tileheight="16">
      <properties><property name="title" value="{title}"/></properties>
      <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
        <image source="floor.png" width="16" height="16"/><tile id="0" type="solid"/>
      </tileset>
      <layer name="deck" width="16" height="5"><data encoding="csv">{floor}</data></layer>
      <objectgroup name="things">
        <object id="1" type="car" x="0" y="0" width="256" height="80"/>
        <object id="2" type="hero" x="24" y="32"><point/></object>
        <object id="3" type="brake" x="{brake_x}" y="32"><point/></object>
      </objectgroup>
    </map>""")
    pygame.image.save(pygame.Surface((16, 16)), path.with_name("floor.png"))
    return path
