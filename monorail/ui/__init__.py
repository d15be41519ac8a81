"""The widgets that screens are built from: menus, cards, hint bars and transitions."""
