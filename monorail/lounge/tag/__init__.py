"""Wikipedian Tag: a chase from page to page of an encyclopedia."""
