/** Addresses of the header's fields (section 11 of the standard). */
export const HEADER = {
  flags1: 0x01,
  release: 0x02,
  start: 0x06,
  dictionary: 0x08,
  objects: 0x0a,
  globals: 0x0c,
  staticBase: 0x0e,
  /** The low byte of Flags 2. */
  flags2: 0x11,
  serial: 0x12,
  abbreviations: 0x18,
  length: 0x1a,
  checksum: 0x1c,
  interpreter: 0x1e,
  screenSize: 0x20,
  screenUnits: 0x22,
  fontSize: 0x26,
  routinesOffset: 0x28,
  stringsOffset: 0x2a,
  terminators: 0x2e,
  standard: 0x32,
  alphabet: 0x34,
  extension: 0x36,
  size: 0x40,
} as const;

export const TRANSCRIPT_FLAG = 0x01;
export const SCREEN_COLUMNS = 128;
export const SCREEN_ROWS = 232;

/** Describes the interpreter to the story. Stories print and act on these values, so they equal Jericho's. */
export function stampHeader(memory: Buffer, original: Buffer): void {
  const version = original[0];
  memory.writeUInt16BE(0x0100, HEADER.standard);
  if (version <= 3) {
    // A status line and a split screen, in a fixed-pitch font.
    memory[HEADER.flags1] = (memory[HEADER.flags1] & ~0x50) | 0x20;
    return;
  }
  // No colours. Timed input is offered; an answer always arrives before the first tick.
  memory[HEADER.flags1] = (original[HEADER.flags1] & ~0x01) | 0x80;
  memory.set([1, "F".charCodeAt(0), SCREEN_ROWS, SCREEN_COLUMNS], HEADER.interpreter);
  if (version === 4) return;
  // No pictures, mouse or sound.
  memory[HEADER.flags2] &= ~0xa8;
  memory.set([0, SCREEN_COLUMNS, 0, SCREEN_ROWS], HEADER.screenUnits);
  memory.set([1, 1], HEADER.fontSize);
}
