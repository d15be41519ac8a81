"""Cutout animation: a figure is pixel-art parts placed on the joints of a pose."""
