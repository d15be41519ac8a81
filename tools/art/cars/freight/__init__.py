"""Freight and works cars, one to a file."""
