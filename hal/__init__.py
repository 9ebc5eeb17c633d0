"""The hardware: the boards as data, their parts, and two back ends."""
