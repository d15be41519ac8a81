"""What stands on a car and is not a bad guy, one to a file. Their base is in entities/car.py."""
