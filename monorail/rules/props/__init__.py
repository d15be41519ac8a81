"""What stands on a car and is not a bad guy, one to a file. The base class is entities/car.py."""
