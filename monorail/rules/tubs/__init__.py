"""Ore tubs on a tramway: how they roll, the heroes' ride in one, and what they meet."""
