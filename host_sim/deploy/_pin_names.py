"""What each board calls its pins, from its pins.c in CircuitPython."""


def _pins(listed: str) -> dict[str, str]:
    """Maps every name of a pin to its first name. In `listed`, "=" joins the names of a pin."""
    first_names = {}
    for pin in listed.split():
        names = pin.split("=")
        for name in names:
            first_names[name] = names[0]
    return first_names


_EVERY_PICO = " ".join(f"GP{number}" for number in range(23))
_EVERY_PICO += " GP26=A0=GP26_A0 GP27=A1=GP27_A1 GP28=A2=GP28_A2 A3=VOLTAGE_MONITOR"
_PICO = _pins(f"{_EVERY_PICO} GP23=SMPS_MODE GP24=VBUS_SENSE GP25=LED")
# The last three belong to the radio chip.
_PICO_W = _pins(f"{_EVERY_PICO} SMPS_MODE VBUS_SENSE LED")

BY_BOARD = {
    "raspberry_pi_pico": _PICO,
    "raspberry_pi_pico_w": _PICO_W,
    "raspberry_pi_pico2": _PICO,
    "raspberry_pi_pico2_w": _PICO_W,
    "circuitplayground_bluefruit": _pins(
        "AUDIO=D12=SPEAKER A1=D6=SCK A2=D9=MISO A3=D10=MOSI A4=D3=SCL A5=D2=SDA A6=D0=RX D1=TX"
        " LIGHT=A8 TEMPERATURE=A9 BUTTON_A=D4 BUTTON_B=D5 SLIDE_SWITCH=D7 POWER_SWITCH=D35"
        " LED=L=D13 NEOPIXEL=D8 MICROPHONE_CLOCK MICROPHONE_DATA SPEAKER_ENABLE"
        " ACCELEROMETER_INTERRUPT ACCELEROMETER_SDA ACCELEROMETER_SCL"
    ),
    "adafruit_feather_rp2040_prop_maker": _pins(
        "A0 A1 A2 A3 D5 D6 D9 D10 D11 D12 D24 D25 RX=D0 TX=D1 SCK MOSI MISO SDA SCL"
        " BUTTON=BOOT=D7 LED=D13 NEOPIXEL=D4 I2S_DATA I2S_BIT_CLOCK I2S_WORD_SELECT"
        " EXTERNAL_BUTTON EXTERNAL_SERVO EXTERNAL_NEOPIXELS EXTERNAL_POWER ACCELEROMETER_INTERRUPT"
    ),
}
