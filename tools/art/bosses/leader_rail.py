"""The leader upside down under the rail, and his exit: the hook, and the hat that stays."""

from dataclasses import replace
from math import sin, tau

from tools.art.bosses import leader
from tools.art.bosses.leader_animations import BAREHEADED, animations, rail_animations
from tools.art.bosses.leader_cloak import paint_hanging_cloak, paint_mane
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import inner_edge
from tools.art.drawing.shapes import fill_outlined
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Limb
from tools.art.figures.rig.render import render_pose

HEIGHT = 42  # of his hitbox
EXIT_SIZE, HOOK = (80, 112), (40, 28)  # the origin is where the hook holds his cloak
CLOAK_LENGTH = 30
# How high the hat is in each frame, and its tilt: it waits for him, and then it drops.
HAT_FALL = (*[(33, 0)] * 7, (33, 8), (33, -8), (31, 0), (24, 14), (14, -14), (1, 0), (4, 8), (1, 0))
SLIP_RISE = (0, 0, 0, 4, 9, 13)


def _upside_down(frame: Canvas) -> Canvas:
    flipped = Canvas(frame.width, frame.height)
    flipped.tones[:] = frame.tones[::-1]
    return flipped


def _hook() -> Canvas:
    """A builder's, on a striped block."""
    c, (x, y) = Canvas(*EXIT_SIZE), HOOK
    bend = c.ellipse(x, y - 4, 8) & ~c.ellipse(x, y - 5, 4.5) & ~c.box(x - 9, y - 14, 9, 9)
    fill_outlined(c, bend | c.box(x - 1, y - 16, 4, 7), 6)
    block = c.box(x - 7, 2, 15, 12)
    fill_outlined(c, block, 1)
    c.fill(block & ((c.x + c.y) % 8 < 4), 6)
    return c


def _dangling(turn: float) -> Canvas:
    """He treads the air, and still has the stick."""
    kick = round(7 * sin(tau * turn))
    pose = replace(
        BAREHEADED,
        hip=(0, 20),
        lean=3,
        near_leg=Limb(-4 + kick, 5 + abs(kick) // 2, "boot_toe"),
        far_leg=Limb(4 - kick, 5, "boot_toe"),
        near_arm=Limb(-17, 26 + kick, "palm", bend=-1),
        far_arm=Limb(21, 22 - kick // 3, "stick"),
        wind=turn,
    )
    figure = leader.light_fuse(render_pose(replace(leader.WILD, cloth=paint_mane), pose), pose)
    c, (x, y) = Canvas(*EXIT_SIZE), HOOK
    collar = y + CLOAK_LENGTH
    cloak = c.polygon([(x - 2, y - 1), (x + 2, y - 1), (x + 12, collar + 8), (x - 13, collar + 10)])
    c.fill(cloak, 1)
    for spread in (-7, 0, 6):
        c.fill(c.line((x, y), (x + spread, collar + 8)), 3)
    c.fill(inner_edge(cloak), 0)
    c.outline(7)
    c.paste(figure, x - leader.ORIGIN[0] - 2, collar + 36 - leader.ORIGIN[1])
    c.paste(_hook(), 0, 0)
    return c


def _hat(up: int, tilt: int, slip: int = 0, flutter: int = 0) -> Canvas:
    frame = FigureCanvas(leader.SIZE, leader.ORIGIN)
    if slip:
        paper = frame.span(-7, 5, up + 8, up + 14 + slip) & (
            frame.ahead + flutter * frame.up % 3 < 6
        )
        fill_outlined(frame, paper)
        frame.fill(paper & (frame.up % 3 == 0) & (abs(frame.ahead + 1 + flutter) < 5), 2)
    hat = leader.PARTS["hat"]
    frame.add_part(hat.sheared_x(tilt / 57), (0, up + hat.picture.height - 1 - hat.y))
    return frame


def draw() -> None:
    poses = {"hurt": animations()["hurt"]} | rail_animations(gun_turn=35)
    rig = replace(leader.RAGGED, cloth=paint_hanging_cloak)
    hanging = {
        row: [_upside_down(render_pose(rig, pose)) for pose in each] for row, each in poses.items()
    }
    spurs = leader.SIZE[1] - leader.ORIGIN[1]
    save_sheet("leader_hanging", hanging, (leader.ORIGIN[0], spurs + HEIGHT))
    exit_rows = {"hook": [_hook()], "dangling": [_dangling(n / 6) for n in range(6)]}
    save_sheet("leader_exit", exit_rows, HOOK)
    hats = [_hat(*each) for each in HAT_FALL] + [_hat(1, 0, slip) for slip in SLIP_RISE]
    hats += [_hat(1, 0, SLIP_RISE[-1], flutter) for flutter in (1, 0)]
    save_sheet("leader_hat", {"left": hats}, leader.ORIGIN)
