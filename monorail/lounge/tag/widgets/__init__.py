"""The parts that Tag's screens are drawn from: the book, its lists, cards and keyboard."""
