import type { LoreEntry } from "../lore.js";
import { outfitted } from "../modals/creation.js";
import { openDecisions } from "../modals/decisions/decisions.js";
import { modeOf } from "../routing/mode.js";
import { byId } from "../rules/creatures/roster.js";
import { called, effectNames, healthOf, isNpc, isPresent } from "../rules/creatures/stats.js";
import { armorClassOf } from "../rules/effects/modifiers.js";
import { hasSheet } from "../rules/hero/sheet.js";
import { clockText } from "../rules/time/clock.js";
import type { CampaignState } from "../state.js";
import type { CampaignTurn } from "../turn/turn.js";
import { allyOf, effectsOf, shapeOf } from "./creature-view.js";
import { sheetOf } from "./sheet-view.js";

export type CampaignView = ReturnType<typeof viewOf>;

export function combatOf(state: CampaignState) {
  const { encounter } = state;
  if (!encounter) return null;
  const order = encounter.order.flatMap(({ id, initiative }) => {
    const creature = byId(state, id);
    // Foes who have fallen stay on the list, and those who have left do not.
    if (!creature || (!isPresent(creature) && creature.hp > 0)) return [];
    const { hp, max } = healthOf(creature);
    return {
      name: called(creature),
      initiative,
      hp,
      maxHp: max,
      ac: armorClassOf(creature),
      conditions: effectNames(creature),
      isHero: !isNpc(creature),
      isAlly: isNpc(creature) && creature.role !== "foe",
    };
  });
  return { round: encounter.round, order };
}

export function viewOf(
  id: string,
  state: CampaignState,
  lastTurn: CampaignTurn,
  unsentInput: string | null = null,
) {
  const { title, premise, tone, seed, turn, clock, location, summary } = state;
  const hero = !state.flags.creationCompleted && hasSheet(state.hero) ? outfitted(state.hero) : state.hero;
  const { active, quest: finished, character: characters, place: places } = state.lore.latest;
  const mode = modeOf(state);
  const isChoosing = mode === "character_creation" || mode === "level_up";
  const shown = ({ name, status, description, notes }: LoreEntry) => ({
    name,
    status,
    description,
    notes: [...notes],
  });
  return {
    id,
    title,
    premise,
    tone,
    seed,
    turn,
    mode,
    flags: { ...state.flags },
    clock: { seconds: clock, text: clockText(clock) },
    location,
    summary,
    sheet: hasSheet(hero) ? sheetOf(hero) : null,
    form: shapeOf(hero),
    effects: effectsOf(hero, clock),
    /** Companions, familiars, mounts and summoned creatures. */
    allies: state.allies.filter(isPresent).map((ally) => allyOf(ally, clock)),
    defeat: state.defeat,
    gold: hero.copper / 100,
    inventory: hero.inventory.map((item) => ({ ...item })),
    combat: combatOf(state),
    /** Active quests, then the latest finished ones; and the latest characters and places. */
    quests: [...active, ...finished].map(shown),
    characters: characters.map(shown),
    places: places.map(shown),
    /** What play has revealed of the plot. The rest of it is never in a view. */
    discoveries: [...(state.discoveries ?? [])],
    instructions: [...(state.instructions ?? [])],
    corrections: [...(state.corrections ?? [])],
    choices: state.choices.map(({ id, label }) => ({ id, label })),
    /** What must still be chosen before creation or a level-up can finish. */
    undecided: isChoosing ? openDecisions(state.hero).map(({ asks }) => asks) : [],
    /** What the player typed for a turn that the model failed to complete. */
    unsentInput,
    lastTurn,
  };
}
