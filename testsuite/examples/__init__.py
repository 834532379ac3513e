"""SystemTap's example scripts, built and run unchanged."""
