"""The level designer's tools: start a train, check it, picture it, and watch it being saved."""
