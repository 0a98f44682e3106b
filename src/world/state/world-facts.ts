import type { Game } from "../../game/index.js";
import { siteOf } from "../../game/prompt-site.js";
import { modelOf } from "../model/story-model.js";
import { type CellInfo, viewOf } from "./cell-map.js";
import { digest, ENDING_CELL, type Fact, factCell, makeFact, QUESTION_CELL, SCORE_CELL } from "./fact.js";
import { tryStep } from "./try-step.js";

/** The facts of the world that differ from the story file's, less counters that are running and people on the move. */
export function worldFacts(game: Game): Fact[] {
  const { cells, original } = modelOf(game);
  const { machine, turn } = game;
  const ticking = tickingCells(game);
  const facts = cells
    .differences(viewOf(machine.borrowMemory()), original, cells.pages)
    .filter((fact) => !ticking.has(factCell(fact)));
  if (turn.score) facts.push(makeFact(SCORE_CELL, turn.score));
  if (turn.done) facts.push(makeFact(ENDING_CELL, turn.won ? 2 : 1));
  else if (!game.atMainPrompt) facts.push(makeFact(QUESTION_CELL, siteOf(machine)));
  return facts;
}

/** Identifies the state of the world, as 16 hexadecimal digits. */
export function worldHash(game: Game): string {
  const facts = worldFacts(game);
  return [1, 2]
    .map((salt) =>
      digest(facts, salt * 0x632be5ab)
        .toString(16)
        .padStart(8, "0"),
    )
    .join("");
}

export type FactInfo = CellInfo | { kind: "score" | "ending" | "question" };

/** What a fact is about. */
export function describeFact(game: Game, fact: Fact): FactInfo {
  const cell = factCell(fact);
  const kind = cell === SCORE_CELL ? "score" : cell === ENDING_CELL ? "ending" : "question";
  return modelOf(game).cells.describe(cell) ?? { kind };
}

function tickingCells(game: Game) {
  if (!game.atMainPrompt) return new Set<number>();
  const { cells, animate } = modelOf(game);
  const { machine, player } = game;
  const here = game.snapshot();
  const before = cells.copy(machine.borrowMemory());
  const turn = tryStep(game, "wait");
  const changed = turn
    ? cells.differences(viewOf(machine.borrowMemory()), before, machine.changedPages())
    : [];
  game.restore(here);
  const ticks = (cell: number) => {
    const { kind, object = 0 } = cells.describe(cell) ?? {};
    if (kind !== "parent") return kind !== "attribute";
    return object !== player && animate !== undefined && machine.objects.hasAttribute(object, animate);
  };
  return new Set(changed.map(factCell).filter(ticks));
}
