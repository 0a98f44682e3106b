import { zoneOf } from "../rules/actions/cast.js";
import { bondOn } from "../rules/actions/common.js";
import { freeSlot } from "../rules/creatures/pools.js";
import { enemiesOf, partyOf, standingFoes } from "../rules/creatures/roster.js";
import { blockOf, canAct, conditionsIn, formOf, has, lists, woundsOf } from "../rules/creatures/stats.js";
import { usualStrike } from "../rules/creatures/weapons.js";
import { isHostile } from "../rules/effects/act.js";
import { isDying } from "../rules/effects/health.js";
import { costObstacle, deedOfSpell, powersOf } from "../rules/effects/powers.js";
import { ifAllowed } from "../rules/fight/tactics.js";
import { equipped } from "../rules/hero/gear.js";
import { classOf } from "../rules/hero/sheet.js";
import type { CampaignState, Choice } from "../state.js";
import { findEquipment } from "../tables/items/equipment.js";
import type { Deed } from "../tables/mechanics.js";
import { SPELLS_BY_ID } from "../tables/spells/spells.js";
import { slug, titleCase } from "../text.js";
import { type ActionChange, planAction } from "./proposal/apply-change.js";
import type { Change } from "./proposal/changes.js";

const OFFERED = { cantrips: 2, harming: 4, healing: 2, others: 5, features: 8 };

const choice = <Made extends Change>(label: string, change: Made) => ({ id: slug(label), label, change });

export const isOutOfAction = ({ hero, encounter }: CampaignState) => encounter !== null && !canAct(hero);

/** Whether it would change anything in this fight. */
function isUseful(state: CampaignState, deed: Deed, name: string) {
  const { effect, heals } = deed;
  if (deed.damage || deed.strikes || deed.slays || deed.removes || deed.grants || deed.summons) return true;
  const [condition] = conditionsIn({ name: "", ...effect });
  if (
    isHostile(deed) &&
    condition &&
    enemiesOf(state, state.hero).every((foe) => lists(foe, "immune", condition) || has(foe, condition))
  )
    return false;
  if (isHostile(deed)) return !!(Object.keys(effect ?? {}).length > 0 || deed.becomes || deed.also);
  if (deed.revives) return false;
  if (heals) return partyOf(state).some((member) => woundsOf(member) > 0);
  if (deed.becomes) return !formOf(state.hero);
  const counts =
    effect?.modifiers?.some(({ on }) => !on.startsWith("check")) ||
    effect?.baseAc ||
    effect?.powers ||
    effect?.resists ||
    effect?.rules ||
    effect?.conditions ||
    effect?.name === "invisible";
  return !!(counts || deed.tempHp) && !has(state.hero, (effect?.name ?? name).toLowerCase());
}

/** By kind, the highest first, so that a long list of one kind cannot crowd out the others. */
function usefulSpells(state: CampaignState) {
  const { hero } = state;
  const kinds = { cantrips: [], harming: [], healing: [], others: [] } as Record<
    string,
    (Choice & { change: ActionChange })[]
  >;
  const known = (blockOf(hero).casting?.spells ?? []).toSorted(
    (a, b) => SPELLS_BY_ID[b.id].level - SPELLS_BY_ID[a.id].level,
  );
  for (const way of known) {
    const { name, level, castingTime } = SPELLS_BY_ID[way.id];
    if (castingTime === "reaction" || hero.concentration?.spell === name || costObstacle(hero, castingTime))
      continue;
    const deed = (level === 0 || way.free || freeSlot(hero, level)) && deedOfSpell(hero, way, level);
    if (!deed || !isUseful(state, deed, name) || (level === 0 && !isHostile(deed))) continue;
    const harms = deed.damage || (isHostile(deed) && deed.effect?.powers);
    const kind = level === 0 ? "cantrips" : harms ? "harming" : deed.heals ? "healing" : "others";
    kinds[kind].push(choice(`Cast ${name}`, { type: "cast", spell: name }));
  }
  return kinds;
}

/** The usual moves of a turn, each of which the rules have passed. The player can type any other. */
export function combatChoices(state: CampaignState): Choice[] {
  const { hero } = state;
  if (isOutOfAction(state))
    return [choice(isDying(hero) ? "Roll a death save" : "Endure", { type: "end_turn" })];

  const allowed = (offers: (Choice & { change: ActionChange })[], most = Infinity) => {
    const passed: Choice[] = [];
    for (const offer of offers) {
      const isNew = !passed.some(({ id }) => id === offer.id);
      if (passed.length < most && isNew && ifAllowed(() => planAction(state, offer.change)))
        passed.push(offer);
    }
    return passed;
  };
  const feature = (name: string) => choice(titleCase(name), { type: "feature", name });
  const spells = usefulSpells(state);
  const zone = zoneOf(state, hero);
  const idleZone = zone?.bearers.length === 0 && !zone.deed.effect?.marks && zone.spell.name;
  const powers = powersOf(hero);
  const usable = powers.filter(
    (power) =>
      !power.trigger &&
      power.cost !== "reaction" &&
      (power.from || !power.attack) &&
      isUseful(state, power, power.name),
  );
  const smites = powers.filter(
    ({ trigger, asked }) => trigger === "hits" && asked && usualStrike(hero)?.attack === "melee",
  );
  const potions = woundsOf(hero) > 0 ? hero.inventory.filter((item) => findEquipment(item.name)?.heals) : [];
  const shield = hero.inventory.find(({ name }) => findEquipment(name)?.armor?.category === "shield");
  const canRaiseShield =
    shield &&
    !equipped(hero, "shield") &&
    classOf(hero).armor.includes("shield") &&
    !costObstacle(hero, "action");
  const foes = standingFoes(state).filter((foe) => enemiesOf(state, hero).includes(foe));

  return [
    ...allowed([
      ...foes.map(({ name }) => choice(`Attack ${name}`, { type: "attack", target: name })),
      ...smites.map(({ name }) => choice(`Strike with ${name}`, { type: "attack", with: name })),
    ]),
    ...allowed(idleZone ? [choice(`Move ${idleZone}`, { type: "cast", spell: idleZone })] : []),
    ...allowed(spells.cantrips, OFFERED.cantrips),
    ...allowed(spells.harming, OFFERED.harming),
    ...allowed(spells.healing, OFFERED.healing),
    ...allowed(spells.others, OFFERED.others),
    ...allowed(
      usable.map(({ name }) => feature(name)),
      OFFERED.features,
    ),
    ...allowed([
      ...(bondOn(hero) ? [feature("escape")] : []),
      ...(has(hero, "hidden") ? [] : [feature("hide")]),
      feature("dodge"),
      ...potions.map(({ name }) => choice(`Drink a ${name.toLowerCase()}`, { type: "drink", name })),
    ]),
    ...(canRaiseShield ? [choice("Take up the shield", { type: "equip", name: shield.name })] : []),
    ...(hero.economy?.action ? [] : [choice("End turn", { type: "end_turn" })]),
    ...allowed([choice("Flee", { type: "flee" })]),
  ];
}
