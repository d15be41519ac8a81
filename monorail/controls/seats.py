"""Who holds what: each player's seat, which keeps its device until the player gives it up.

Players press to join: a device's first press takes a seat.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from monorail.controls.device import Device, KeySet
from monorail.controls.pads.gamepad_slots import GamepadSlots
from monorail.controls.pads.gamepads import Gamepad
from monorail.controls.pads.identity import is_same_model


@dataclass
class Seat:
    device: Device | None = None
    lost_pad: Gamepad | None = None  # unplugged, and not yet replaced


class Seats:
    """Player one's and player two's. Alone, a player may use every device."""

    def __init__(self, key_sets: Sequence[KeySet], slots: GamepadSlots) -> None:
        self.players = 1  # of the ride under way, or of the next
        self._seats = [Seat(), Seat()]
        self._key_sets, self._slots = key_sets, slots

    def __getitem__(self, player: int) -> Seat:
        return self._seats[player]

    def __iter__(self) -> Iterator[Seat]:
        return iter(self._seats)

    @property
    def vacant(self) -> list[int]:
        return [player for player, seat in enumerate(self) if seat.device is None]

    @property
    def lost(self) -> list[int]:
        """The players whose pads are unplugged."""
        return [player for player, seat in enumerate(self) if seat.lost_pad]

    @property
    def free_devices(self) -> list[Device]:
        """Those that could take a seat."""
        devices = [*self._key_sets, *self._slots.pads]
        return [device for device in devices if self.player_of(device) is None]

    def player_of(self, device: Device) -> int | None:
        return next((player for player, seat in enumerate(self) if seat.device is device), None)

    def may_be_back(self, player: int) -> bool:
        """Whether a free pad is like the one that this player lost, and only needs a press."""
        return any(player in self._owners(device) for device in self.free_devices)

    def is_spare(self, device: Device) -> bool:
        """Whether it is a pad that neither of two players holds."""
        return self.players > 1 and isinstance(device, Gamepad) and self.player_of(device) is None

    def devices_of(self, player: int) -> list[Device]:
        """Beside a player who has a pad, the one at the keyboard has both sets of keys."""
        device, partner = self[player].device, self[1 - player]
        if isinstance(device, KeySet) and isinstance(partner.device or partner.lost_pad, Gamepad):
            return [*self._key_sets]
        return [device] if device else []

    def take(self, device: Device, choices: Sequence[int]) -> int:
        """Seats a device in the first of `choices`, unless another has lost a pad like it."""
        player = next((each for each in self._owners(device) if each in choices), choices[0])
        lost_pad = self[player].lost_pad
        if isinstance(device, Gamepad) and lost_pad and is_same_model(device.guid, lost_pad.guid):
            self._slots.renumber(device, lost_pad.number)  # so that it has this player's bindings
        self._seats[player] = Seat(device)
        return player

    def usual_player(self, device: Device) -> int:
        """The first keys or the first of two pads are player one's. A lone pad is player two's."""
        pads = self._slots.pads
        return 0 if device is self._key_sets[0] or (len(pads) > 1 and device is pads[0]) else 1

    def set_players(self, players: int) -> None:
        """For a new ride. Alone, the seat goes to whichever device is used."""
        self.players = players
        if players == 1:
            self.seat_alone(None)

    def give_up(self, player: int) -> None:
        self._seats[player] = Seat()

    def seat_alone(self, device: Device | None) -> None:
        self._seats = [Seat(device), Seat()]

    def swap(self) -> None:
        self._seats.reverse()

    def on_plugged(self, pad: Gamepad) -> None:
        """It goes back to its seat, unless it could be either player's: then they must press."""
        if len(owners := self._owners(pad)) == 1:
            self.take(pad, owners)

    def on_unplugged(self, pad: Gamepad) -> None:
        if (player := self.player_of(pad)) is not None:
            self._seats[player] = Seat(lost_pad=pad)

    def _owners(self, device: Device) -> list[int]:
        """The players who have lost a pad that this may be."""
        if not isinstance(device, Gamepad):
            return []
        lost = {player: seat.lost_pad.guid for player, seat in enumerate(self) if seat.lost_pad}
        identical = [player for player, guid in lost.items() if guid == device.guid]
        return identical or [each for each in lost if is_same_model(lost[each], device.guid)]
