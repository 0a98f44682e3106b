import { RuleRefusal, refuse } from "../../errors.js";
import { spellsHeld } from "../../modals/decisions/spell-decisions.js";
import { prepareSpell } from "../../modals/prepare-spell.js";
import type { CampaignState, Creature } from "../../state.js";
import { findEquipment } from "../../tables/items/equipment.js";
import { findSpell } from "../../tables/spells/spells.js";
import type { ChangeOf } from "../../turn/proposal/changes.js";
import { poolsOf, spend, usesLeft } from "../creatures/pools.js";
import { partyOf } from "../creatures/roster.js";
import { formOf, isNpc, modifierFor, ownBlock, ownMaxHp, woundsOf } from "../creatures/stats.js";
import type { Draft } from "../draft.js";
import { answer } from "../effects/deeds.js";
import { heal } from "../effects/health.js";
import { dropEffects } from "../effects/lasting.js";
import { classIdOf, classOf } from "../hero/sheet.js";
import { copySpell } from "../hero/spellbook.js";
import { clockText, HOUR } from "./clock.js";
import { advanceClock } from "./pass-time.js";

const MOST_WAITING = 25;
const LONG_REST = 8 * HOUR;
/** Less than a day, so that an early night after a late one still counts. */
const BETWEEN_LONG_RESTS = 20 * HOUR;

/** Monsters' hit dice are not in the table: an ally has a d8 for every eight hit points. */
function spendHitDice(draft: Draft, creature: Creature, most: number) {
  const die = {
    count: 1,
    sides: isNpc(creature) ? 8 : classOf(draft.hero).hitDie,
    bonus: modifierFor(creature, "con"),
  };
  const left = () =>
    isNpc(creature)
      ? Math.ceil(ownBlock(creature).hp / 8) - (creature.spent.hit_dice ?? 0)
      : usesLeft(creature, "hit_dice");
  for (let rolled = 0; rolled < most && woundsOf(creature) > 0 && left() > 0; rolled++) {
    if (isNpc(creature)) creature.spent.hit_dice = (creature.spent.hit_dice ?? 0) + 1;
    else spend(creature, "hit_dice");
    heal(draft, creature, draft.dice.roll(isNpc(creature) ? `${creature.name}'s hit die` : "Hit die", die));
  }
}

/** Hit dice are spent while there are wounds, unless the player says how many. More can follow, with no second hour. */
function shortRest(draft: Draft, hitDice = Infinity) {
  const { state, hero } = draft;
  if (state.lastShortRest === state.clock && woundsOf(hero) > 0 && usesLeft(hero, "hit_dice") > 0)
    return spendHitDice(draft, hero, hitDice);
  draft.tell("A short rest takes an hour.");
  advanceClock(draft, HOUR);
  state.lastShortRest = state.clock;
  for (const self of partyOf(state)) {
    for (const { id, rest } of poolsOf(self)) if (rest === "short") delete self.spent[id];
    answer(draft, "short_rest", { self, words: [] });
  }
  for (const creature of partyOf(state))
    spendHitDice(draft, creature, creature === hero ? hitDice : Infinity);
  if (woundsOf(hero) > 0 && usesLeft(hero, "hit_dice") === 0) draft.tell("No hit dice are left.");
}

/** The earliest time at which a long rest that counts can begin. */
export const nextLongRest = ({ lastLongRest }: CampaignState) =>
  lastLongRest === null ? 0 : lastLongRest + BETWEEN_LONG_RESTS - LONG_REST;

function longRest(draft: Draft) {
  const { hero, state } = draft;
  const earliest = nextLongRest(state);
  if (state.clock < earliest)
    refuse(
      `one long rest counts in a day; the next can begin at ${clockText(earliest)}, so pass_time until then first`,
    );
  advanceClock(draft, LONG_REST);
  state.lastLongRest = state.clock;
  const hitDice = Math.max(0, (hero.spent.hit_dice ?? 0) - Math.max(1, Math.floor(hero.level / 2)));
  for (const creature of partyOf(state)) {
    if (formOf(creature)) dropEffects(draft, creature, ({ form }) => form);
    dropEffects(draft, creature, ({ maxHp = 0 }) => maxHp < 0);
    Object.assign(creature, { spent: {}, hp: ownMaxHp(creature), tempHp: 0 });
  }
  hero.spent.hit_dice = hitDice;
  hero.inventory = hero.inventory.filter(({ name }) => !findEquipment(name)?.perishable);
  draft.tell("A long rest takes eight hours, and restores hit points, spell slots and features.");
  for (const { spell, instead } of state.toPrepare ?? []) {
    try {
      draft.tell(prepareSpell(hero, spell, instead));
    } catch (error) {
      if (!(error instanceof RuleRefusal)) throw error;
      draft.tell(`${spell} is not prepared: ${error.message}.`);
    }
  }
  delete state.toPrepare;
}

export const rest = (draft: Draft, { kind, hitDice }: ChangeOf<"rest">) =>
  kind === "long" ? longRest(draft) : shortRest(draft, hitDice);

/** The day's spells are not fixed until the first slot is spent. */
export const canPrepareNow = ({ hero, encounter }: CampaignState) =>
  !encounter && !Object.entries(hero.spent).some(([id, spent]) => id.startsWith("slot_") && spent > 0);

export function prepare(draft: Draft, { spell, instead }: ChangeOf<"prepare">) {
  const { state, hero } = draft;
  const found = classIdOf(hero) === "wizard" && findSpell(spell);
  if (found && !spellsHeld(hero).includes(found.id)) return copySpell(draft, found);
  if (canPrepareNow(state)) return draft.tell(prepareSpell(hero, spell, instead));
  prepareSpell(structuredClone(hero), spell, instead);
  state.toPrepare = [
    ...(state.toPrepare ?? []).filter((other) => other.spell !== spell),
    { spell, ...(instead && { instead }) },
  ].slice(-MOST_WAITING);
  draft.tell(`Prepared spells change at a long rest: ${spell} will be ready after the next one.`);
}
