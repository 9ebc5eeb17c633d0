"""From the scene to a picture, and from that to a window or a terminal."""
