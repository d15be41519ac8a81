"""The bad guys. Each file has one's body parts, rig and animations."""
