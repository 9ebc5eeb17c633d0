from hal.fitting import wire
from hal.pins import BUTTON, USUAL
