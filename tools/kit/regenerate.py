"""Every derived file of the kit, in the order that they depend on each other."""

from pathlib import Path

from tools.kit.extension_data import save_extension_data
from tools.kit.palette import save_palette
from tools.kit.project import save_object_types, save_project, save_templates
from tools.kit.starter_train import save_starter
from tools.kit.yard import save_yard


def save_kit(kit: Path) -> None:
    save_palette(kit)
    save_project(kit)
    save_object_types(kit)
    save_templates(kit)
    save_starter(kit)
    save_yard(kit)
    save_extension_data(kit)
