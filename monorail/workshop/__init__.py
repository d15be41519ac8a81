"""The level designer's tools: `new`, `check`, `picture`, hot reload and the debug overlay."""
