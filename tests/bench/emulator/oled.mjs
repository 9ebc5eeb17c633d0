// What the screens share. Each reports its picture, as text, after each transfer that changes it.
// A chip adds argumentCounts, obey(code, ...arguments), store(byte) and visible(page).

export const WIDTH = 128;
export const PAGES = 8; // strips of 8 rows; a byte is one column of a strip
const Control = { data: 0x40, oneByteOnly: 0x80 };
const Command = { normal: 0xa6, inverse: 0xa7, off: 0xae, on: 0xaf };
const HALF_BLOCKS = ' ▀▄█';
const DARK = Array(PAGES * 4).fill(' '.repeat(WIDTH));

export class Oled {
  address = 0x3c;
  #emit;
  #on = false;
  #inverse = false;
  #control = null;
  #command = [];
  #shown = DARK.join();

  constructor(emit) {
    this.#emit = emit;
  }

  begin() {
    this.#control = null;
  }

  write(byte) {
    if (this.#control === null) {
      this.#control = byte;
      return;
    }
    if (this.#control & Control.data) this.store(byte);
    else this.command(byte);
    if (this.#control & Control.oneByteOnly) this.#control = null;
  }

  end() {
    const rows = this.#on ? this.#rows() : DARK;
    if (rows.join() !== this.#shown) this.#emit('screen', { rows });
    this.#shown = rows.join();
  }

  command(byte) {
    this.#command.push(byte);
    const [code, ...rest] = this.#command;
    if (rest.length < (this.argumentCounts.get(code) ?? 0)) return;
    this.#command = [];

    if (code === Command.on || code === Command.off) this.#on = code === Command.on;
    else if (code === Command.inverse || code === Command.normal) this.#inverse = code === Command.inverse;
    else this.obey(code, ...rest);
  }

  /** 32 lines of text, each for two rows of dots. */
  #rows() {
    return Array.from({ length: PAGES * 4 }, (_, line) => {
      const dots = (byte) => ((this.#inverse ? ~byte : byte) >> ((line % 4) * 2)) & 3;
      return Array.from(this.visible(line >> 2), (byte) => HALF_BLOCKS[dots(byte)]).join('');
    });
  }
}
