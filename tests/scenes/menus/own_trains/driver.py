"""Opens Your own trains and finds its posters, for a simulated player."""

from monorail.scenes.menus.own_trains import OwnTrainsScene


def open_wall(player):
    player.scenes.clear()
    player.scenes.push(OwnTrainsScene(player.game))
    settle(player)


def settle(player):
    """Until the folder has been read, and the posters in sight are complete."""
    scene = player.scene

    def is_done():
        scene.previews.wait()
        is_loaded = all(map(scene.previews.is_current, scene.in_sight))
        return is_loaded and scene.station.is_still and not scene.listing.is_scanning

    player.wait(25)  # for the iris
    player.wait_until(is_done)
    player.draw()


def titles(player):
    return [entry.title for entry in player.scene.listing.entries]


def strips(player):
    """The words along the bottom of each entry's poster."""
    return [player.scene.poster_at(index).strip for index in range(len(titles(player)))]


def selected(player):
    return player.scene.listing.selected.title


def select(player, title):
    steps = titles(player).index(title) - player.scene.listing.cursor.index
    player.tap(*["right" if steps > 0 else "left"] * abs(steps))
    settle(player)


def choose_below(player, text):
    """From the row under the posters."""
    if not player.scene.is_on_menu:
        player.tap("down")
    player.choose(text)


def stat(lines, name):
    """The value beside that name in the panel."""
    return lines[lines.index(name) + 1]
