// The part of a packed state that follows its image.
import { IMAGE } from "../core/images.js";
import * as layout from "../core/layout.js";
import { packCells, rowsOf, stylesOf } from "../screen/cells.js";
import type { Variable } from "../wasm/code.js";
import { PROMPTS, type Prompt, type RandomState } from "./machine-state.js";

export interface Registers {
  prompt: Prompt;
  /** Where a line of input goes. */
  textBuffer: number;
  parseBuffer: number;
  random: RandomState;
  output: {
    /** Snapshots of release 0.1.0 have no styles. */
    upper: { rows: string[]; styles?: string[]; style?: number; height: number; row: number; column: number };
    inUpper: boolean;
    screenOn: boolean;
    recording: boolean;
    font: number;
    tables: number[];
  };
}

const TABLES_AT = layout.TABLES - layout.REGISTERS;
const UPPER_AT = layout.UPPER - layout.REGISTERS;
const offsetOf = (register: Variable) => register.immediate - layout.REGISTERS;

export const randomStateOf = (get: (register: Variable) => number): RandomState => ({
  seed: get(layout.SEED) >>> 0,
  value: get(layout.RANDOM_VALUE),
  cycle: get(layout.RANDOM_CYCLE),
});

export const randomRegisters = ({ seed, value, cycle }: RandomState): [Variable, number][] => [
  [layout.SEED, seed | 0],
  [layout.RANDOM_VALUE, value | 0],
  [layout.RANDOM_CYCLE, cycle | 0],
];

export function registersOf(packed: string): Registers {
  const state = Buffer.from(packed, "latin1");
  const bytes = state.subarray(state.readInt32LE(IMAGE.size));
  const get = (register: Variable) => bytes.readInt32LE(offsetOf(register));
  return {
    prompt: PROMPTS[get(layout.PROMPT)],
    textBuffer: get(layout.TEXT_BUFFER),
    parseBuffer: get(layout.PARSE_BUFFER),
    random: randomStateOf(get),
    output: {
      upper: {
        rows: rowsOf(bytes.subarray(UPPER_AT)),
        styles: stylesOf(bytes.subarray(UPPER_AT)),
        style: get(layout.STYLE),
        height: get(layout.HEIGHT),
        row: get(layout.ROW),
        column: get(layout.COLUMN),
      },
      inUpper: get(layout.IN_UPPER) !== 0,
      screenOn: get(layout.SCREEN_ON) !== 0,
      recording: get(layout.RECORDING) !== 0,
      font: get(layout.FONT),
      tables: Array.from({ length: get(layout.TABLE_COUNT) }, (_, level) =>
        bytes.readUInt16LE(TABLES_AT + 2 * level),
      ),
    },
  };
}

export function packRegisters({ prompt, textBuffer, parseBuffer, random, output }: Registers): string {
  const { upper, tables } = output;
  const bytes = Buffer.concat([Buffer.alloc(UPPER_AT), packCells(upper.rows, upper.styles ?? [])]);
  const values: [Variable, number | boolean][] = [
    [layout.PROMPT, PROMPTS.indexOf(prompt)],
    [layout.TEXT_BUFFER, textBuffer],
    [layout.PARSE_BUFFER, parseBuffer],
    ...randomRegisters(random),
    [layout.IN_UPPER, output.inUpper],
    [layout.SCREEN_ON, output.screenOn],
    [layout.RECORDING, output.recording],
    [layout.FONT, output.font],
    [layout.STYLE, upper.style ?? 0],
    [layout.TABLE_COUNT, tables.length],
    [layout.ROW_COUNT, upper.rows.length],
    [layout.HEIGHT, upper.height],
    [layout.ROW, upper.row],
    [layout.COLUMN, upper.column],
  ];
  for (const [register, value] of values) bytes.writeInt32LE(Number(value), offsetOf(register));
  for (const [level, table] of tables.entries()) bytes.writeUInt16LE(table, TABLES_AT + 2 * level);
  return bytes.toString("latin1");
}
