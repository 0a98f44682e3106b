import { CampaignError, RuleRefusal } from "../../errors.js";
import { Lore, type LoreEntry } from "../../lore.js";
import { guardLevelUp, noteEarnedLevel } from "../../modals/level-flags.js";
import { fitPicksToLevel } from "../../modals/picks.js";
import { monsterOf } from "../../rules/creatures/stats.js";
import { Draft } from "../../rules/draft.js";
import { maxHp } from "../../rules/hero/sheet.js";
import { ROUND } from "../../rules/time/clock.js";
import type { CampaignState, Hero } from "../../state.js";
import { offerChoices } from "../../turn/choices.js";
import { type Change, changeSchema } from "../../turn/proposal/changes.js";
import { type Command, resolveTurn } from "../../turn/resolve-turn.js";
import { openingTurn } from "../../turn/start.js";
import { FIRST_SUGGESTIONS } from "../../turn/state-text.js";
import type { CampaignTurn } from "../../turn/turn.js";
import type { FirstFile } from "../exchange/file-schemas.js";
import { readState, type TurnRecord } from "../record.js";
import { type Figures, readFigures, readInventories } from "./read-figures.js";

/** The changes that took effect, by the rolls as they fell. */
function changesMade({ command, rolls, events }: FirstFile["turns"][number]): Change[] {
  const tests = rolls.filter(({ label }) => / (check|save)$/.test(label));
  const tells = (words: string) => events.some((event) => event.startsWith(words));
  let success: boolean | undefined;
  return command.changes.flatMap(({ when = "always", ...change }) => {
    if (when !== "always" && success !== (when === "success")) return [];
    if (change.type === "finish_modal" && tells("Not finished yet")) return [];
    if (change.type === "start_encounter" && !tells("A fight begins")) return [];
    if (change.type === "check" || change.type === "save") success = tests.shift()?.success;
    return changeSchema.safeParse(change).data ?? [];
  });
}

function workOut(before: CampaignState, command: Command, { fight }: Figures): Draft {
  try {
    const draft = resolveTurn(before, command);
    // 0.1.0 had no allies.
    draft.state.allies = [];
    if (fight && !before.encounter) {
      // Today's rules might refuse these foes, thin them out or end the fight at once.
      const hardy = { ...before, hero: { ...before.hero, tempHp: 10_000 } };
      const changes = command.changes.filter(({ type }) => type === "start_encounter").slice(0, 1);
      draft.state.encounter =
        resolveTurn(hardy, { ...command, changes, agent: "god_mode" }).state.encounter ??
        draft.state.encounter;
    }
    return draft;
  } catch (error) {
    if (error instanceof RuleRefusal) return new Draft(before);
    throw error;
  }
}

/** The last state's picks, cut back to an earlier level. */
function picksAt(last: CampaignState, level: number): Hero["picks"] {
  const draft = new Draft(last);
  draft.hero.level = level;
  if (level !== last.hero.level || last.flags.levelUpInProgress) fitPicksToLevel(draft);
  return draft.hero.picks;
}

function holdToFigures(draft: Draft, figures: Figures, last: CampaignState) {
  const { state, hero, before } = draft;
  const { created, levelling, level, xp, copper, health, dead, fight } = figures;
  Object.assign(hero, { level, xp, copper, dead });
  state.location = figures.location;
  if (!figures.tookTime) state.clock = Math.min(state.clock, before.clock + ROUND);
  if (!created) return;
  if (!levelling) hero.picks = { ...picksAt(last, level), name: hero.picks.name ?? last.hero.picks.name };
  Object.assign(state.flags, { creationInProgress: false, creationCompleted: true });
  if (levelling) Object.assign(state.flags, { levelUpInProgress: true, levelUpPending: true });
  else if (state.flags.levelUpInProgress) guardLevelUp(state.flags);
  noteEarnedLevel(draft);

  hero.hp = "hp" in health ? Math.min(health.hp, maxHp(hero)) : Math.max(1, maxHp(hero) - health.wounds);
  if (hero.hp > 0 || dead) delete hero.deathSaves;
  else hero.deathSaves ??= { successes: 0, failures: 0 };
  state.encounter = fight && (state.encounter ?? structuredClone(before.encounter));
  for (const foe of state.encounter?.foes ?? []) {
    foe.hp = fight?.get(foe.name) ?? monsterOf(foe).hp;
    foe.dead = foe.hp === 0;
    delete foe.gone;
  }
}

/**
 * A version 1 export holds only its last state. So that it can be rewound, the earlier ones are worked out by
 * today's rules, and then held to the figures that each turn's events give.
 */
export function recoverRecords(file: FirstFile): TurnRecord[] {
  const { lore: entries, ...stored } = file.state;
  const figures = readFigures(file);
  const { copper, level, xp } = figures[figures.length - 1];
  if (copper !== stored.hero.copper || level !== stored.hero.level || xp !== stored.hero.xp) {
    throw new CampaignError(
      "invalid",
      "The file's state.hero is not what its start and turns lead to. Import it unedited, then change it in god mode.",
    );
  }
  const lastState = readState(stored, 1);
  const last = { ...lastState, lore: Lore.empty.with(entries as LoreEntry[]) };
  const lastWritten = new Map<number, LoreEntry[]>();
  for (const entry of last.lore.toJSON())
    lastWritten.set(entry.turn, [...(lastWritten.get(entry.turn) ?? []), entry]);
  const inventories = readInventories(file);
  const opening = openingTurn(file.start);
  let before = { ...opening.state, turn: -1, flags: {} };

  return [undefined, ...file.turns].map((logged, number) => {
    const { command, ...turn } = (logged ?? { ...opening.turn, command: opening.command }) as CampaignTurn & {
      command: Command;
    };
    const draft = logged
      ? workOut(before, { ...command, changes: changesMade(logged) }, figures[number])
      : new Draft(before);
    holdToFigures(draft, figures[number], last);
    draft.hero.inventory = figures[number].created ? inventories[number] : draft.hero.inventory;
    const earlier = draft.state.lore
      .writtenIn(number)
      .filter(({ kind, name }) => (last.lore.find(kind, name)?.turn ?? 0) > number);
    const lore = [...earlier, ...(lastWritten.get(number) ?? [])];
    const choices = offerChoices(before, draft.state, logged ? command.suggestions : FIRST_SUGGESTIONS);
    const { lore: _, ...state } = { ...draft.state, choices };
    before = { ...state, lore: before.lore.with(lore) };
    return {
      turn,
      command,
      lore,
      facts: draft.facts,
      state: number === file.turns.length ? lastState : state,
    };
  });
}
