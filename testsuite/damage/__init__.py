"""Seeded damage to programs and debug files, and what spile must make of it."""
