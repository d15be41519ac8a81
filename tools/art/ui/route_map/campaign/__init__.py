"""The campaign's route map: a page to a reel, and a vignette beside each station."""
