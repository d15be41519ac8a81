"""What flies from a pursuer: matchwood, spilt goods, armour, and at last his head."""

from random import Random

from monorail.rules.bosses.pursuer.pursuer import Pursuer
from monorail.rules.props.ammunition import Goods
from monorail.rules.units import SUBPIXELS
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.particles import BURST, GLASS, SPARKS, SPLINTERS, Particles

# A row of his parts that scatters with these goods, how many, and its gravity.
SCATTERS = {
    Goods.FEATHERS: ("down", 40, 0.01),
    Goods.PIANOS: ("note", 6, -0.02),
    Goods.MOLASSES: ("drip", 16, 0.2),
}
CHIMNEYS = ((-236, 228), (-236, 214), (-152, 54))  # by phase, as the puppet's places are
PUFF_EVERY = 5


class Debris:
    def __init__(self, particles: Particles) -> None:
        self.sprites, self._particles, self._rng = EffectSprites(), particles, Random(0)

    def smoke(self, boss: Pursuer, tick: int) -> None:
        x, y = _foot(boss)
        ahead, up = CHIMNEYS[boss.phase]
        if tick % PUFF_EVERY == 0:
            self.sprites.add(EffectSprite("bursts", "dust", x + ahead, y - up, -1, -1.2, wind=0.03))

    def chew(self, boss: Pursuer, roof: float, tick: int) -> None:
        """All the way up the line along which a car is being cut off."""
        x, rails = boss.throat / SUBPIXELS, boss.feet / SUBPIXELS
        self._particles.spray(SPLINTERS, x + 30, self._rng.uniform(roof, rails - 30), 3, 65)
        self._particles.spray(SPARKS, x + 62, rails - 4, 1, 50)
        if roof < rails - 110 and tick % 2:
            y = self._rng.uniform(roof, rails - 100)
            self.sprites.add(EffectSprite("bursts", "dust", x + 4, y, 1.5, -0.5))

    def spill(self, boss: Pursuer, x: float, y: float, pieces: int = 6) -> None:
        """Some of the goods that he last swallowed, upward and back, where they threaten nobody."""
        self._particles.spray(GLASS if boss.goods is Goods.CROCKERY else SPLINTERS, x, y, 60)
        for _ in range(pieces):
            self._fling("wreckage", f"{boss.goods}_idle", x, y, 0.24).fades = True
        row, count, gravity = SCATTERS.get(boss.goods, ("", 0, 0))
        for _ in range(count):
            sprite = self._fling(f"{boss.kind}_parts", row, x, y, gravity)
            if gravity < 0.1:
                sprite.vx, sprite.vy = self._rng.uniform(0, 6), self._rng.uniform(-2.4, 0.2)
        if not pieces:
            self.sprites.add(EffectSprite("bursts", "blast", x, y - 16))
        if boss.goods is Goods.POWDER:
            self._fireballs(x, y, 3)

    def sneeze(self, boss: Pursuer) -> None:
        (x, y), uniform = _foot(boss), self._rng.uniform
        for number in range(130):
            sprite = self._fling(f"{boss.kind}_parts", "down", x - 20, y - 80, 0.012)
            sprite.vx, sprite.vy = uniform(5, 17), uniform(-4.2, 0.4)
            sprite.wind, sprite.age = 0.008, -(number // 8)

    def shed(self, boss: Pursuer, pieces: int = 22) -> None:
        (x, y), uniform = _foot(boss), self._rng.uniform
        self._fireballs(x - 120, y - 110, 3)
        for number in range(pieces):
            place = x - uniform(60, 230), y - uniform(50, 170)
            row = "plate" if number % 3 and boss.phase == 1 else "cog"
            sprite = self._fling(f"{boss.kind}_parts", row, *place, 0.18)
            sprite.vx, sprite.age = uniform(1, 8), -number

    def burst(self, boss: Pursuer) -> None:
        """His head goes up, and so does the load that is to come down on him."""
        x, y = _foot(boss)
        self.shed(boss, 7)
        self._particles.spray(BURST, x - 60, y - 70, 80)
        head = f"{boss.kind}_head", f"phase_{boss.phase + 1}"
        self.sprites.add(EffectSprite(*head, x, y, -1, -9, frame_ticks=1, loops=True, wind=0.004))
        for vx in (0.4, 1.8, 3.2):
            row = f"{boss.goods}_idle"
            self.sprites.add(EffectSprite("wreckage", row, x - 60, y - 70, vx, -5 - vx, loops=True))

    def _fireballs(self, x: float, y: float, count: int) -> None:
        for number in range(count):
            ball = EffectSprite("fireball", "fire", x - 44 * number, y + 20 * (number % 2), 1, -0.8)
            ball.frame_ticks, ball.dazzles, ball.wind = 4, True, 0.004
            self.sprites.add(ball)

    def _fling(self, sheet: str, row: str, x: float, y: float, gravity: float) -> EffectSprite:
        vx, vy = self._rng.uniform(-2.5, 2.5), self._rng.uniform(-8.5, -4)
        sprite = EffectSprite(sheet, row, x, y, vx, vy, gravity=gravity, wind=0.008)
        sprite.frame_ticks = self._rng.randint(3, 7)
        self.sprites.add(sprite)
        return sprite


def _foot(boss: Pursuer) -> tuple[float, float]:
    return boss.jaws / SUBPIXELS, boss.feet / SUBPIXELS
