"""The heads-up display (HUD), and button prompts."""
