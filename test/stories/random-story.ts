import fc from "fast-check";
import { isInVersion, neededBy, type Opcode } from "../../src/zmachine/instructions/opcode.js";
import { OPCODES } from "../../src/zmachine/instructions/opcodes.js";
import { storyFromCode, TINY } from "./tiny-story.js";

const ROUTINES = 5;
/** Every routine and every instruction has a place of one size, so that any can be aimed at. */
const SLOT = 24;
const MOST_INSTRUCTIONS = 14;
const ROUTINE_BYTES = 32 + SLOT * (MOST_INSTRUCTIONS + 1);
const [NOP, RETURN_POPPED] = [0xb4, 0xb8];
const FIRST_BYTE = { "2OP": 0xc0, VAR: 0xe0, "1OP": 0x80, "0OP": 0xb0, EXT: 0xbe };
/** Most others would soon end the story. */
const USUAL =
  /^(j[elgz]|jump|(inc|dec)(_chk)?|store|load[wb]?|add|sub|mul|push|pull|call.*|ret|print_(num|char)|check_arg_count|catch)$/;
const NAMES_VARIABLE = /^((inc|dec)(_chk)?|store|load|pull)$/;
const VARIABLES = [0, 0, 0, 1, 1, 2, 3, 5, 16, 16, 17, 18];
const CONSTANTS = [0, 1, 1, 2, 3, 7, 45, 256, 257, TINY.data, TINY.globals, 0x8000, 0xffff];

const word = (value: number) => [(value >> 8) & 255, value & 255];
const padded = (bytes: number[], size: number) => [...bytes, ...Array(size - bytes.length).fill(NOP)];
const routineAt = (number: number) => TINY.code + 32 + number * ROUTINE_BYTES;

function storyOf(version: number, draw: (limit: number) => number): Buffer {
  const pick = <Item>(items: readonly Item[]) => items[draw(items.length)];
  const packed = (number: number) => routineAt(number) / (version <= 3 ? 2 : version === 8 ? 8 : 4);
  const all = OPCODES.filter(
    (opcode) =>
      isInVersion(opcode, version) &&
      !opcode.hasText &&
      opcode.name !== "reserved" &&
      (opcode.count !== "EXT" || version >= 5),
  );
  const usual = all.filter(({ name }) => USUAL.test(name));

  /** `aim` gives the distance from this instruction to some other. */
  function instruction(opcode: Opcode, routine: number, aim: () => number): number[] {
    const { name, count, number } = opcode;
    const [least, isCall] = [neededBy(opcode), name.startsWith("call")];
    const most = count === "1OP" ? 1 : isCall ? (name.endsWith("2") ? 8 : 4) : (opcode.takes ?? least);
    const operands = Array.from({ length: least + draw(most - least + 1) }, () =>
      draw(2) ? [pick(VARIABLES)] : word(pick(CONSTANTS)),
    );
    if (isCall) operands[0] = word(draw(8) ? packed(Math.min(routine + 1 + draw(2), ROUTINES)) : 0);
    if (NAMES_VARIABLE.test(name) && draw(4)) operands[0] = word(pick(VARIABLES));
    if (name === "jump") operands[0] = word(aim() - 1);
    const typeOf = (at: number) => (operands[at] ? 2 * (2 - operands[at].length) : 3);
    const types = (from: number) => [0, 1, 2, 3].reduce((bits, at) => 4 * bits + typeOf(from + at), 0);
    const first = FIRST_BYTE[count] + number;
    const bytes = {
      "0OP": [first],
      "1OP": [first + 16 * typeOf(0)],
      "2OP": [first, types(0)],
      VAR: most > 4 ? [first, types(0), types(4)] : [first, types(0)],
      EXT: [FIRST_BYTE.EXT, number, types(0)],
    }[count].concat(...operands, opcode.stores ? [pick(VARIABLES)] : []);
    if (opcode.branches)
      bytes.push(...word((draw(2) << 15) | ((draw(6) ? aim() - bytes.length : 1) & 0x3fff)));
    return padded(bytes, SLOT);
  }

  function routine(number: number): number[] {
    const [locals, length] = [draw(7), number === ROUTINES ? 0 : 1 + draw(MOST_INSTRUCTIONS)];
    const header = [locals, ...Array.from({ length: version <= 4 ? 2 * locals : 0 }, () => draw(2))];
    const body = Array.from({ length }, (_, at) => {
      const aim = () => SLOT * (draw(6) ? 1 + draw(length - at) : -draw(at + 1));
      return instruction(pick(draw(7) ? usual : all), number, aim);
    });
    return padded([...header, ...body.flat(), RETURN_POPPED], ROUTINE_BYTES);
  }

  const readLine = [0xe4, 0x1f, ...word(TINY.buffer), 0, ...(version >= 5 ? [19] : [])];
  const takeLetter = [0xd0, 0x1f, ...word(TINY.buffer), version >= 5 ? 2 : 1, 16];
  const call = [0xe0, 0x2f, ...word(packed(0)), 16, 17];
  const turn = [...readLine, ...takeLetter, ...call, ...call, 0x8c];
  const main = padded([...turn, ...word(-turn.length)], 32);
  return storyFromCode(version, main.concat(...Array.from({ length: ROUTINES + 1 }, (_, at) => routine(at))));
}

/** A story of well-formed instructions chosen by chance, with calls and loops, that reads a line each turn. */
export const randomStory = fc
  .tuple(fc.constantFrom(3, 4, 5, 8), fc.noBias(fc.infiniteStream(fc.nat())))
  .map(([version, numbers]) => storyOf(version, (limit) => numbers.next().value % limit));
