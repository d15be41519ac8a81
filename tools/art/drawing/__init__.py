"""General pixel-art tools: the canvas, masks, shapes, noise, text and sprite sheets."""
