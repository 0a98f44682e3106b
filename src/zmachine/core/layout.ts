// The map of a module's memory. The story lies at address 0, so that its addresses are the module's.

import { SCREEN_COLUMNS, SCREEN_ROWS } from "../story/header.js";
import { PAGE_SIZE } from "../story/pages.js";
import { cell } from "../wasm/code.js";

export const UNDO_LEVELS = 4;
export const MAX_TABLE_DEPTH = 16;
export const MAX_TURN_CHARACTERS = 1_000_000;
/** With its abbreviations. Words are counted, since shifts take time but print nothing. */
export const MAX_STRING_WORDS = 50_000;
export const MAX_STACK_BYTES = 0x20000;
export const MAX_INPUT = 256;
/** The most words of a routine's stack that are kept in locals. */
export const MAX_SLOTS = 32;
/** A row of the upper window has its characters, then a byte of style for each. */
export const ROW_STYLES = 2 * SCREEN_COLUMNS;
export const ROW_BYTES = ROW_STYLES + SCREEN_COLUMNS;
const DYNAMIC_BYTES = 0x10000;
export const MAX_IMAGE_BYTES = MAX_STACK_BYTES + 2 * DYNAMIC_BYTES;

/** Past the largest story, and past any address that a story can work out. */
const STORY_BYTES = 0xa0000;
let free = STORY_BYTES;

function region(bytes: number): number {
  // The larger ones are read by whole vectors and cache lines.
  const start = bytes >= 512 && bytes % 64 === 0 ? Math.ceil(free / 64) * 64 : free;
  free = start + bytes;
  return start;
}
const register = () => cell(region(4));

/** Stands for the entry of object 0. */
export const ZEROS = region(32);

// What lasts for one turn at most.
export const FUEL = register();
export const REQUEST = register();
export const FIRST = register();
export const SECOND = register();
export const WORDS_READ = register();
/** The ends of what the turn has printed, in bytes. */
export const TEXT_END = register();
export const TRANSCRIPT_END = register();
export const TELETYPE_END = register();
export const TELETYPE_MAIN_END = register();
export const TELETYPE_FLUSHED = register();
export const TELETYPE_ON = register();
export const DEEP_END = register();
/** The packed address of the routine being called, and the site being resumed, for the interpreter. */
export const CALLEE = register();
export const RESUMED = register();
/** Where the routine that is leaving compiled code was entered. */
export const ENTRY = register();
/** The depth of calls to which a `throw` unwinds. */
export const CATCHER = register();
export const UNWOUND_START = register();

export const STACK_END = register();
/** How many more instructions the interpreter runs before it tells the host. */
export const COUNTDOWN = register();
/** The highest object for which the index of properties holds. */
export const INDEXED = register();
/** The guards of the bytes that have been changed. */
export const ALTERED = register();
/** Whether `GLOBALS` has yet to be made from memory. */
export const GLOBALS_STALE = register();
export const DECODED_END = register();
/** Whether the string last decoded used an abbreviation that is not guarded. */
export const MAY_CHANGE = register();
/** The hash of the waiting frames' sites, or 0 if it has yet to be worked out. */
export const PROMPT_SITE = register();
/** How many undo levels were saved since they were last collected. */
export const UNDO_COUNT = register();

// From here to the upper window's last row in use, everything goes into a snapshot as it lies.
export const REGISTERS = free;
export const PROMPT = register();
export const TEXT_BUFFER = register();
export const PARSE_BUFFER = register();
export const SEED = register();
export const RANDOM_VALUE = register();
export const RANDOM_CYCLE = register();
export const IN_UPPER = register();
export const SCREEN_ON = register();
export const RECORDING = register();
export const FONT = register();
export const STYLE = register();
export const TABLE_COUNT = register();
export const ROW_COUNT = register();
export const HEIGHT = register();
export const ROW = register();
export const COLUMN = register();
/** The tables that stream 3 writes to, innermost last. */
export const TABLES = region(2 * MAX_TABLE_DEPTH);
export const UPPER = region(SCREEN_ROWS * ROW_BYTES);

/** A copy of the globals in WebAssembly's byte order, so that reading one is one load. */
export const GLOBALS = region(480);
/** An instruction's operands, and so a call's arguments by their number. The first three are passed directly. */
export const ARGUMENTS = region(16);
export const DIRTY = region(DYNAMIC_BYTES / PAGE_SIZE);
export const CHANGED_PAGES = region((2 * DYNAMIC_BYTES) / PAGE_SIZE);
/** Where a routine leaves its locals and slots for its frame. */
export const SAVED_LOCALS = region(32);
export const SAVED_SLOTS = region(2 * MAX_SLOTS);
export const PROPERTY_LIST = region(64 * 8);
export const INPUT = region(2 * MAX_INPUT);
export const WORD = region(16);
export const WORD_CODES = region(16);
export const WORD_KEY = region(16);
/** Words that have been looked up in the story's dictionary, by a hash of their letters. */
export const LOOKED_UP_COUNT = 1024;
export const LOOKED_UP = region(16 * LOOKED_UP_COUNT);
/** UTF-16 by ZSCII code, and by alphabet and Z-character; 0 where nothing is printed. */
export const CHARACTERS = region(2 * 256);
export const LETTERS = region(2 * 4 * 32);
/** UTF-16 for the graphics font, from code 32. */
export const GLYPHS = region(2 * 96);
/** For each ZSCII code, 1 more than its place in the three alphabets, or 0. */
export const PLACES = region(256);
/** Table slots: of continuations by a hash of their site, and of routines by packed address. */
export const CONTINUATION_COUNT = 1024;
export const CONTINUATIONS = region(16 * CONTINUATION_COUNT);
export const ROUTINES = region(4 * 0x10000);
/** What the interpreter has run: a mark for each packed address that it called, and a count for each address. */
export const CALLED = region(0x10000);
export const RUN_COUNTS = region(4 * STORY_BYTES);
export const GUARDS = region(DYNAMIC_BYTES + 512);
/** Dynamic memory as it is in the story's file. */
export const ORIGINAL = region(DYNAMIC_BYTES);
/** The address of a property's data, or 0, by its number and then its object. */
export const PROPERTY_INDEX = region(2 * 64 * (Math.ceil(DYNAMIC_BYTES / 14) + 8));

/** Strings that have been decoded: a table by a hash of their address, and their UTF-16. */
export const DECODED_COUNT = 8192;
export const DECODED_TABLE = region(16 * DECODED_COUNT);
export const DECODED_BYTES = 0x80000;
export const DECODED = region(DECODED_BYTES + 64);

/** The frames that wait, those being saved, and the variables and stacks that are not in WebAssembly's locals. */
export const STACK = region(MAX_STACK_BYTES);
export const UNWOUND = region(MAX_STACK_BYTES);
export const DEEP_BYTES = 0x100000;
export const DEEP = region(DEEP_BYTES + 2 * MAX_STACK_BYTES);
export const UNDO = region(UNDO_LEVELS * MAX_IMAGE_BYTES);
/** Where snapshots pass in and out. */
export const EXCHANGE = region(MAX_IMAGE_BYTES + DYNAMIC_BYTES);

/** UTF-16. Strings are decoded at the end of the text, so there is room for one more. */
export const TEXT = region(2 * (MAX_TURN_CHARACTERS + 3 * MAX_STRING_WORDS + 32));
export const TRANSCRIPT = region(2 * MAX_TURN_CHARACTERS + 16);
export const TELETYPE = region(2 * MAX_TURN_CHARACTERS + 16);

export const MEMORY_PAGES = Math.ceil(free / 0x10000);
