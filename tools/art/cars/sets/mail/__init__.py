"""The travelling post office: sorting cars, vans like letters, parcels, cranes and a Mallet."""

from tools.art.cars.sets.mail.cranes import CRANES
from tools.art.cars.sets.mail.locomotive import MAIL_TENDER, MOUNTAIN_LOCOMOTIVE
from tools.art.cars.sets.mail.parcels import PARCELS
from tools.art.cars.sets.mail.sorting_cars import SORTING_CARS
from tools.art.cars.sets.mail.wagons import CATCHING_WAGON, WAGONS

PIECES = (
    MOUNTAIN_LOCOMOTIVE,
    MAIL_TENDER,
    *SORTING_CARS,
    *WAGONS,
    *PARCELS,
    *CRANES,
    CATCHING_WAGON,
)
