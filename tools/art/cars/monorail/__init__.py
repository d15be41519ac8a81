"""The steam monorail's cars: pale riveted metal on one line of wheels."""
