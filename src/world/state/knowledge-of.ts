import type { Game } from "../../game/index.js";
import type { Knowledge } from "../code/effect-finder.js";
import { FIRST_GLOBAL, globalAddress, isStoryGlobal } from "../code/routine.js";
import { StoryCode } from "../code/story-code.js";
import type { Template } from "../grammar/templates.js";
import type { Vocabulary } from "../vocabulary/vocabulary.js";
import { arrayWrite } from "./array-cells.js";
import type { CellMap } from "./cell-map.js";
import { cellAt } from "./fact.js";

/** What the analysis of code needs to know about a story's memory. The game is at its first prompt. */
export function knowledgeOf(
  game: Game,
  code: StoryCode,
  cells: CellMap,
  vocabulary: Vocabulary,
  templates: Template[],
): Knowledge {
  const { story, machine } = game;
  const addressOf = (global: number) => globalAddress(story, global);
  const routines = (addresses: Iterable<number>) =>
    [...addresses].flatMap((address) => code.routineAt(address) ?? []);
  const setByLibrary = new Set(routines(code.library).flatMap(StoryCode.globalsSetBy));
  const setAtAll = new Set(code.routines.flatMap(StoryCode.globalsSetBy));
  const { scoreAddress, endingFlag } = game.facts;
  const room = game.roomId;
  const holdingRoom = [...setAtAll].filter((global) => machine.word(addressOf(global)) === room);
  const actor = code.mostCompared(
    [...setByLibrary].filter((global) => machine.word(addressOf(global)) === game.player),
  );
  const location = code.mostCompared(holdingRoom);

  return {
    actionCount: 1 + Math.max(...templates.map(({ action }) => action)),
    isWord: (value) => vocabulary.at(value) !== undefined,
    isTypeable: (action, count) =>
      templates.some((t) => t.action === action && t.slots.length === count && t.hasPlainSlots),
    matters: (global, value) =>
      isStoryGlobal(global) &&
      (cells.has(cellAt(addressOf(global))) ||
        addressOf(global) === scoreAddress ||
        (value !== 0 && ~global - FIRST_GLOBAL === endingFlag)),
    isMark: (attribute) =>
      attribute >= 0 && !cells.hasBit(machine.objects.entryAddress(1) + (attribute >> 3), attribute & 7),
    isActor: (global) => global === actor,
    isSteady: (global) =>
      global === location || (!setByLibrary.has(global) && cells.has(cellAt(addressOf(global)))),
    writesWorld: (step) => {
      const write = arrayWrite(step, code, story);
      return write !== null && cells.has(cellAt(write.address));
    },
  };
}
