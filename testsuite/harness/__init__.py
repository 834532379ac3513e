"""Runs test cases that are data. doc/testing.md describes their format."""
