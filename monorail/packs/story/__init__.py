"""A scene's file, called a script here to tell it from a screen. docs/scenes.md has the format."""
