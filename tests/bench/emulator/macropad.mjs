// Connects a MacroPad's screen to SPI1, and reports the pin that switches its amplifier.
// The screen's select and reset pins are not modelled.

const IS_DATA_PIN = 24;
const AMPLIFIER_PIN = 14;
const NANOS_A_BYTE = 800; // The bus runs at 10 MHz.
const NANOS_BETWEEN_TRANSFERS = 200_000;

export function attachMacroPad(chip, screen, emit) {
  const { clock, gpio } = chip;
  const bus = chip.spi[1];
  const byteIsOut = clock.createAlarm(() => bus.completeTransmit(0));
  const transferIsOver = clock.createAlarm(() => screen.end());
  bus.onTransmit = (byte) => {
    byteIsOut.schedule(NANOS_A_BYTE);
    transferIsOver.schedule(NANOS_BETWEEN_TRANSFERS);
    screen[gpio[IS_DATA_PIN].outputValue ? 'store' : 'command'](byte);
  };
  const pin = gpio[AMPLIFIER_PIN];
  pin.addListener(() => emit('amplifier', { on: pin.outputEnable && pin.outputValue }));
}
