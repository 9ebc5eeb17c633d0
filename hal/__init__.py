"""The hardware: one small interface, the boards as data, and two back ends."""
