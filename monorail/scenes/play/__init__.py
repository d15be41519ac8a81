"""The screens of a ride, from the briefing to the last card."""
