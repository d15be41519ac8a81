"""The gallop: a horse that stays with each hero, and the land that she meets beside the train."""
