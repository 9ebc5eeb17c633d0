from hal.boards import BUTTON, USUAL
from hal.fitting import wire
