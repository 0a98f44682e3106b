// The Quetzal 1.4 format of saved games.
import { SnapshotError } from "../errors.js";
import { Frame, listFrames, packSite, Result, unpackSite } from "../runtime/frame.js";
import { HEADER } from "../story/header.js";
import { asBuffer, findChunk, formType, writeForm } from "../story/iff.js";
import { PAGE_BITS, PAGE_SIZE, type Pages, pageOf, toPages } from "../story/pages.js";
import type { Story } from "../story/story.js";
import type { Image } from "./machine-state.js";

const DISCARDS_RESULT = 0x10;
const MAX_SAVE_BYTES = 4 * 1024 * 1024;

const damaged = (why: string) => new SnapshotError(`This saved game is damaged: ${why}.`);

export function writeQuetzal(story: Story, { pages, frame }: Image): Buffer {
  const header = Buffer.concat([identity(story)], 13);
  header.writeUIntBE(unpackSite(frame.site).address, 10, 3);
  return writeForm("IFZS", [
    { id: "IFhd", data: header },
    { id: "CMem", data: compress(pages, story) },
    { id: "Stks", data: Buffer.concat(listFrames(frame).map((each) => writeFrame(story, each))) },
  ]);
}

/** `result` is what the instruction at the saved address does with its result; by default, what `save` does. */
export function readQuetzal(
  story: Story,
  bytes: Uint8Array,
  result: Result = story.version <= 3 ? Result.branch : Result.store,
): Image {
  const file = asBuffer(bytes);
  if (formType(file) !== "IFZS") throw new SnapshotError("This is not a Quetzal saved game.");
  if (file.length > MAX_SAVE_BYTES) throw new SnapshotError("This saved game is over the limit of 4 MB.");
  const [header, compressed, stacks] = ["IFhd", "CMem", "Stks"].map((id) => findChunk(file, id));
  if (!header || header.length < 13 || !stacks) throw damaged("a part of it is missing");
  if (!identity(story).equals(header.subarray(0, 10))) {
    throw new SnapshotError("This saved game belongs to another story, or to another release of it.");
  }
  const plain = findChunk(file, "UMem");
  const pages = compressed ? expand(compressed, story) : plain?.length === story.staticBase && toPages(plain);
  if (!pages) throw damaged("its memory is missing or of the wrong size");
  const frame = readFrames(story, stacks, header.readUIntBE(10, 3), result);
  return { pages, frame, reshaped: null };
}

function identity({ bytes }: Story): Buffer {
  const field = (address: number, length: number) => bytes.subarray(address, address + length);
  return Buffer.concat([field(HEADER.release, 2), field(HEADER.serial, 6), field(HEADER.checksum, 2)]);
}

/** The difference from the story file, with each run of zeros as a zero and a count. */
function compress(pages: Pages, story: Story): Buffer {
  const packed: number[] = [];
  let run = 0;
  pages.forEach((page, number) => {
    if (page === story.pages[number]) {
      run += page.length;
      return;
    }
    for (let offset = 0; offset < page.length; offset++) {
      const difference = page.charCodeAt(offset) ^ story.bytes[number * PAGE_SIZE + offset];
      if (difference === 0) run++;
      else {
        for (; run > 0; run -= Math.min(run, 256)) packed.push(0, Math.min(run, 256) - 1);
        packed.push(difference);
      }
    }
  });
  return Buffer.from(packed);
}

/** Pages that the file leaves alone are shared with the story. */
function expand(packed: Buffer, story: Story): Pages {
  const memory = Buffer.from(story.bytes.subarray(0, story.staticBase));
  const changed = new Set<number>();
  for (let at = 0, address = 0; at < packed.length; at++, address++) {
    if (packed[at] === 0) address += packed[++at];
    else {
      memory[address] ^= packed[at];
      changed.add(address >> PAGE_BITS);
    }
    if (!(address < memory.length)) throw damaged("its memory is cut short or too long");
  }
  return story.pages.map((page, number) => (changed.has(number) ? pageOf(memory, number) : page));
}

/** Quetzal describes a call in the callee's frame; we keep that in the caller's site. */
function writeFrame(story: Story, { site, values, depth, caller }: Frame): Buffer {
  const { localCount } = unpackSite(site);
  const record = Buffer.alloc(8 + 2 * (localCount + depth));
  record[3] = localCount;
  if (caller) {
    const { address, result, passed } = unpackSite(caller.site);
    const stores = result === Result.store;
    record.writeUIntBE(stores ? address + 1 : address, 0, 3);
    if (stores) record[4] = story.bytes[address];
    else record[3] |= DISCARDS_RESULT;
    record[5] = (1 << passed) - 1;
  }
  record.writeUInt16BE(depth, 6);
  for (let index = 0; index < localCount + depth; index++) record.writeUInt16BE(values[index], 8 + 2 * index);
  return record;
}

function readFrames(story: Story, stacks: Buffer, savedAddress: number, savedResult: Result): Frame {
  let frame: Frame | null = null;
  let at = 0;
  do {
    if (at + 8 > stacks.length) throw damaged("its stack is cut short");
    const localCount = stacks[at + 3] & 15;
    const depth = stacks.readUInt16BE(at + 6);
    const first = at + 8;
    at = first + 2 * (localCount + depth);
    const isTop = at === stacks.length;
    if (!isTop && at + 8 > stacks.length) throw damaged("its stack is cut short");
    const values = Array.from({ length: localCount + depth }, (_, index) =>
      stacks.readUInt16BE(first + 2 * index),
    );

    const result = isTop ? savedResult : stacks[at + 3] & DISCARDS_RESULT ? Result.discard : Result.store;
    const address = isTop ? savedAddress : stacks.readUIntBE(at, 3) - Number(result === Result.store);
    if (address < 0 || address > story.bytes.length) throw damaged("its stack points outside the story");
    const passed = isTop ? 0 : 32 - Math.clz32(stacks[at + 5] & 0x7f);
    frame = new Frame(packSite({ address, result, passed, localCount }), values, depth, frame);
  } while (at < stacks.length);
  return frame;
}
