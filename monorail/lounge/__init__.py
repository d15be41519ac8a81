"""The lounge car: two parlour games. The train game knows nothing of them."""
