import type { Memory } from "./memory.js";

/** The `scan_table` opcode. The form's top bit says to compare words; the rest is the length of an entry. */
export function scanTable(memory: Memory, value: number, table: number, count: number, form: number): number {
  for (let index = 0, address = table; index < count; index++, address = (address + (form & 0x7f)) & 0xffff) {
    if ((form & 0x80 ? memory.word(address) : memory.bytes[address]) === value) return address;
  }
  return 0;
}

/** The `copy_table` opcode. A negative size copies forwards even over its own source; no target zeroes it. */
export function copyTable(memory: Memory, source: number, target: number, size: number): void {
  const length = Math.abs(size);
  const forwards = size < 0 || source > target;
  for (let step = 0; step < length; step++) {
    const offset = forwards ? step : length - 1 - step;
    if (target === 0) memory.setByte(source + offset, 0);
    else memory.setByte(target + offset, memory.bytes[source + offset]);
  }
}
