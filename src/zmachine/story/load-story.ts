import { createHash } from "node:crypto";
import { StoryFormatError } from "../errors.js";
import { blorbCode } from "./blorb.js";
import { asBuffer, formType } from "./iff.js";
import { Story } from "./story.js";

/** Compiled code hangs on its Story, so loading the same content again must give the same object. */
const recent = new Map<string, Story>();
const STORIES_KEPT = 64;

/** Reads a story file, bare or inside a Blorb. */
export function loadStory(file: Uint8Array): Story {
  const code = extractCode(asBuffer(file));
  const hash = createHash("sha256").update(code).digest("hex");
  const story = recent.get(hash) ?? new Story(code, hash);
  recent.delete(hash);
  recent.set(hash, story);
  const [oldest] = recent.keys();
  if (recent.size > STORIES_KEPT) recent.delete(oldest);
  return story;
}

function extractCode(file: Buffer): Buffer {
  const form = formType(file);
  const code = form === "IFRS" ? (blorbCode(file, "ZCOD") ?? blorbCode(file, "GLUL")) : file;
  if (code?.toString("latin1", 0, 4) === "Glul") {
    throw new StoryFormatError("This is a Glulx story. Lanthorn plays Z-machine versions 1 to 5, 7 and 8.");
  }
  if (form === "IFZS") throw new StoryFormatError("This is a Quetzal saved game, not a story file.");
  if (!code) throw new StoryFormatError("This Blorb file holds no Z-machine story, or is cut short.");
  return code;
}
