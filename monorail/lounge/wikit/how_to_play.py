"""The text of Wikit's rulebook: a (title, text) pair for each section."""

from monorail.i18n import N_

SECTIONS = (
    (
        N_("The game"),
        N_(
            "Get the ball and hold it inside the target end zone. That is a goal, worth one point, "
            "or two while your team holds the flag. Kicking the ball there is only a pass. In a "
            "standard match three points win, or else the lead after thirty days.\n\n"
            "Only the base team can score: the last to pick up, take, kick or shift the ball. Each "
            "time a new team touches it, the target swaps ends. The top right corner says who "
            "attacks which way, and moving dashes mark the target."
        ),
    ),
    (
        N_("Making a move"),
        N_(
            "A ring marks the player you are moving. Put the cursor on a square, read below the "
            "pitch what you can do there, and choose it.\n\n"
            "A number on a square is its cost in actions. A dot is somewhere to send the ball, or "
            "a choice that costs nothing.\n\n"
            "Switch player to move your droids. You can undo any move until you end your turn. "
            "Chants and changes of team are in the menu, while you have the actions for them."
        ),
    ),
    (
        N_("Days and actions"),
        N_(
            "In a day, everyone has one turn. You have five actions a day, and so has each droid "
            "of your team, but one turn spends six at most between you.\n\n"
            "A step goes to any of the eight squares around you, if it is empty grass. It costs "
            "one action, or two if you start beside an opponent or an independent."
        ),
    ),
    (
        N_("Carrying and kicking"),
        N_(
            "One action picks up something beside you, takes it from a neighbour's hands, or drops "
            "it.\n\n"
            "One action kicks a neighbour. They drop what they hold, where you choose. If they "
            "hold nothing, you shove them one square, keeping them beside you.\n\n"
            "One action kicks the ball, from your hands or beside you, up to ten squares and over "
            "anything but a black hole, where it stops. Until it is touched again, one opponent "
            "anywhere may spend an action to shift it up to three squares."
        ),
    ),
    (
        N_("Walls and pogo sticks"),
        N_(
            "With empty hands you can build a wall beside you for one action, if it touches "
            "another. Removing one costs an action for each wall that it touches, and at least "
            "one.\n\n"
            "On a pogo stick, one action hops two steps. You can carry nothing else, and you drop "
            "it as soon as anyone is beside you."
        ),
    ),
    (
        N_("Goals and cheerleaders"),
        N_(
            "After a goal the ball goes back to the centre and the target belongs to nobody. "
            "Before acting again, each player drops everything and lines up, free, in either end "
            "zone.\n\n"
            "Three actions change the cheerleaders' chant. A chant for a team gives each member "
            "one more action a day. A chant for one player gives them half as many more as the "
            "biggest team has members, rounded up. It helps only those who have yet to act that "
            "day, and a turn still stops at six."
        ),
    ),
    (
        N_("Teams and droids"),
        N_(
            "It costs five actions to sign up or to quit, and teams must stay about even. When a "
            "person does either, both teams lose their oldest droids in equal numbers. Independent "
            "players cannot score, but may leave the pitch.\n\n"
            "A spare droid is always waiting: five of its actions sign it up, to a limit of three "
            "a team. A droid obeys one person a day. In a team of two people you must rest from "
            "droids every third day; in a bigger one, every other day.\n\n"
            "Wikit was invented by the players of WikiNomic."
        ),
    ),
)
