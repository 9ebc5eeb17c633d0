from game.files.deck import *
from game.files.folder import MAX_LISTS

MAX_READS = 250  # No search reads more lines than this.
