"""Pictures for the HUD, the menus, the title cards and the window."""
