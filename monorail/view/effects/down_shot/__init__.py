"""How the down-shot, its chain, steam and the jolt look."""
