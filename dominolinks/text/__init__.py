"""Phrases and lists for people."""
