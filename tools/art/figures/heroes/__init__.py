"""The two players' figures, which share their animations."""
