"""How much of what SystemTap documents spile has."""
