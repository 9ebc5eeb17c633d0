"""Getting the firmware onto a drive, and checking what is there."""

from host_sim.deploy.archive import make_zip
from host_sim.deploy.command import deploy

__all__ = ["deploy", "make_zip"]
