"""From keys, the mouse and game pads to the buzzer's buttons and the commands."""
