"""The player's saved data in the per-user folder: settings, progress and best runs."""
