"""The circus's performers and apparatus. Its wagons are in cars/sets/circus/."""

from tools.art.circus import apparatus, cage, cannon, elephant, lion, lion_poses, troupe
from tools.art.drawing.sprite_sheet import save_sheet


def draw() -> None:
    save_sheet("lion", cage.caged_rows() | lion_poses.rows(), lion.ORIGIN)
    save_sheet("cage", cage.trap_rows(), cage.ORIGIN)
    save_sheet("cannon", cannon.rows(), cannon.ORIGIN)
    save_sheet("elephant", elephant.rows(), elephant.ORIGIN)
    troupe.draw()
    apparatus.draw()
