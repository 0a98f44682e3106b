import { RuleRefusal } from "../../errors.js";
import type { Creature, Npc } from "../../state.js";
import { findEquipment } from "../../tables/items/equipment.js";
import type { Deed } from "../../tables/mechanics.js";
import { SPELLS_BY_ID } from "../../tables/spells/spells.js";
import type { AimedAction } from "../actions/aim.js";
import { provoke, rain, routineOf } from "../actions/attack.js";
import { planCast } from "../actions/cast.js";
import { bondOn, breakFree, isStayingBack } from "../actions/common.js";
import { planDrink } from "../actions/drink.js";
import { standUp } from "../actions/extras.js";
import { planFeature } from "../actions/feature.js";
import { planPower } from "../actions/use-power.js";
import { byId, enemiesOf, friendsOf, isFoe } from "../creatures/roster.js";
import { blockOf, called, canAct, has, hasRule, isBloodied, isNpc } from "../creatures/stats.js";
import { naturalStrikes } from "../creatures/weapons.js";
import { parseDamage } from "../damage.js";
import { average } from "../dice.js";
import type { Draft } from "../draft.js";
import { isHostile } from "../effects/act.js";
import { rollCheck, skillBonus } from "../effects/d20.js";
import { isDying, withdraw } from "../effects/health.js";
import { dropEffects } from "../effects/lasting.js";
import { deedOfSpell, pay, powersOf } from "../effects/powers.js";

/** The plan, unless a rule forbids it. */
export function ifAllowed(planner: () => AimedAction): AimedAction | undefined {
  try {
    return planner();
  } catch (error) {
    if (error instanceof RuleRefusal) return undefined;
    throw error;
  }
}

/** The damage that a deed is likely to do among this many enemies. */
export const worthOf = (deed: Deed, enemies: number): number =>
  (deed.damage ? parseDamage(deed.damage).reduce((sum, part) => sum + average(part), 0) : 0) *
    (deed.repeat ?? Math.min(deed.count ?? 1, enemies)) +
  (deed.also ?? []).reduce((sum, more) => sum + worthOf(more, 1), 0);

/** Allies finish off the weakest. Foes stay with whom they are fighting, and leave alone those who keep out of it. */
function chooseTarget({ state, dice }: Draft, npc: Npc): Creature | undefined {
  const enemies = enemiesOf(state, npc);
  if (!isFoe(npc)) return enemies.find((enemy) => !has(enemy, "charmed") && !has(enemy, "unconscious"));
  const threats = enemies.filter(
    (enemy) => !isStayingBack(enemy) && !(isNpc(enemy) && ["familiar", "mount"].includes(enemy.role)),
  );
  const seen = threats.filter((enemy) => !has(enemy, "hidden"));
  const goad = npc.effects.find(({ name }) => name === "goaded");
  const rival = byId(state, goad?.source ?? npc.economy?.engaged);
  if (rival && seen.includes(rival)) return rival;
  const among = [seen, threats, enemies].find((group) => group.length > 0);
  return among && dice.pick(among);
}

/** One who is hidden must be found first, and a search that fails takes the turn. */
function finds(draft: Draft, npc: Npc, target: Creature): boolean {
  if (!has(target, "hidden")) return true;
  const { success } = rollCheck(draft, npc, "perception", 10 + skillBonus(target, "stealth"));
  draft.tell(`${npc.name} ${success ? "spots" : "searches in vain for"} ${called(target)}.`);
  if (success) dropEffects(draft, target, ({ name }) => name === "hidden", true);
  return success;
}

function rescue({ state }: Draft, npc: Npc): AimedAction | undefined {
  const patient =
    friendsOf(state, npc).find((friend) => friend.deathSaves) ??
    (isFoe(npc) ? undefined : friendsOf(state, npc).find(isBloodied));
  if (!patient || isFoe(npc)) return undefined;
  const target = called(patient);
  const cure = blockOf(npc).casting?.spells.find(
    (known) => deedOfSpell(npc, known, SPELLS_BY_ID[known.id].level)?.heals,
  );
  const potion = state.hero.inventory.find(({ name }) => findEquipment(name)?.heals);
  const handy = npc.role === "companion" && blockOf(npc).type !== "beast";
  return (
    (cure && ifAllowed(() => planCast(state, npc, { spell: SPELLS_BY_ID[cure.id].name, target }))) ??
    (handy && potion && patient === state.hero && patient.deathSaves
      ? ifAllowed(() => planDrink(state, npc, { name: potion.name, target }))
      : undefined) ??
    (handy && isDying(patient) && state.defeat === "death"
      ? ifAllowed(() => planFeature(state, npc, { name: "stabilize", target }))
      : undefined)
  );
}

/** The most damaging thing that it can do with an action or a bonus action. A rare power is used when it can be. */
function bestAssault(
  draft: Draft,
  npc: Npc,
  target: Creature,
  cost: "action" | "bonus",
): AimedAction | undefined {
  const { state } = draft;
  const crowd = enemiesOf(state, npc).length;
  const aim = (deed: Deed) => ((deed.count ?? 1) > 1 ? {} : { target: called(target) });
  const outOfReach = hasRule(target, "aloft") && !blockOf(npc).moves?.includes("fly");
  const blows =
    cost === "bonus"
      ? []
      : outOfReach
        ? naturalStrikes(npc)
            .filter(({ attack }) => attack === "ranged")
            .slice(0, 1)
        : routineOf(npc);
  const usual = blows.reduce((sum, blow) => sum + worthOf(blow, crowd), 0);
  const novel = ({ effect }: Deed, name: string) =>
    effect && !has(target, (effect.name ?? name).toLowerCase());
  const options: [worth: number, planner: () => AimedAction][] = [];
  if (blows.length > 0) {
    options.push([
      usual,
      () => (turn) => {
        pay(npc, "action");
        return rain(turn, npc, blows, [target]);
      },
    ]);
  }
  for (const power of powersOf(npc)) {
    if (
      power.trigger ||
      power.cost !== cost ||
      !isHostile(power) ||
      (power.attack && !power.recharge && !power.from)
    )
      continue;
    const rare = (power.recharge || power.spends || state.encounter?.round === 1) && novel(power, power.name);
    options.push([
      Math.max(worthOf(power, crowd), rare ? usual + 1 : 0),
      () => planPower(state, npc, power, aim(power)),
    ]);
  }
  for (const known of blockOf(npc).casting?.spells ?? []) {
    const { name, level, castingTime, concentration } = SPELLS_BY_ID[known.id];
    const deed =
      castingTime === cost && !(concentration && npc.concentration) && deedOfSpell(npc, known, level);
    if (deed && isHostile(deed) && deed.damage)
      options.push([worthOf(deed, crowd), () => planCast(state, npc, { spell: name, ...aim(deed) })]);
  }
  for (const [, planner] of options.sort((a, b) => b[0] - a[0])) {
    const plan = ifAllowed(planner);
    if (plan) return plan;
  }
  return undefined;
}

function runAway(draft: Draft, npc: Npc) {
  if (hasRule(npc, "cannot_move") || !isFoe(npc)) return draft.tell(`${npc.name} cowers.`);
  if (npc.spent.fleeing) return withdraw(draft, npc, "flees");
  npc.spent.fleeing = 1;
  draft.tell(`${npc.name} turns and runs.`);
  // A blow would break what makes it run.
  if (!npc.effects.some(({ endsOn }) => endsOn?.includes("hurt"))) provoke(draft, npc);
}

/** What a foe, or an ally who has no orders, does with its turn. */
export function actSensibly(draft: Draft, npc: Npc) {
  const { state } = draft;
  if (!canAct(npc)) return draft.tell(`${npc.name} cannot act.`);
  standUp(draft, npc);
  if (hasRule(npc, "flees")) return runAway(draft, npc);
  delete npc.spent.fleeing;
  if (isStayingBack(npc)) return;
  if (hasRule(npc, "no_attacks") || (has(npc, "charmed") && !hasRule(npc, "dominated")))
    return draft.tell(`${npc.name} does not attack.`);
  if (bondOn(npc) && has(npc, "restrained")) {
    pay(npc, "action");
    return void breakFree(draft, npc);
  }
  if (npc.role === "familiar")
    return void (state.hero.hp > 0 && ifAllowed(() => planFeature(state, npc, { name: "help" }))?.(draft));
  if (npc.role === "mount") return;
  rescue(draft, npc)?.(draft);
  for (const cost of ["action", "bonus"] as const) {
    const target = npc.economy?.[cost] && canAct(npc) && chooseTarget(draft, npc);
    if (target && !finds(draft, npc, target)) return;
    if (target && !(cost === "action" && hasRule(npc, "slowed") && !npc.economy?.bonus))
      bestAssault(draft, npc, target, cost)?.(draft);
  }
}
