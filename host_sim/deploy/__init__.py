"""Getting the firmware onto a drive, and checking what is there."""

from host_sim.deploy.archive import make_zip
from host_sim.deploy.command import deploy
from host_sim.deploy.form import Form
from host_sim.deploy.own_files import Given

__all__ = ["Form", "Given", "deploy", "make_zip"]
