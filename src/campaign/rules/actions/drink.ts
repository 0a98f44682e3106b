import { refuse } from "../../errors.js";
import type { CampaignState, Creature } from "../../state.js";
import { DAMAGE_TYPES } from "../../tables/abilities.js";
import { findEquipment } from "../../tables/items/equipment.js";
import type { Deed } from "../../tables/mechanics.js";
import { slug } from "../../text.js";
import type { ChangeOf } from "../../turn/proposal/changes.js";
import { called } from "../creatures/stats.js";
import { actOf } from "../effects/act.js";
import { perform } from "../effects/deeds.js";
import { costObstacle, pay } from "../effects/powers.js";
import { findHeld, removeItem } from "../hero/inventory.js";
import { HOUR } from "../time/clock.js";
import { type AimedAction, admit, aimAt } from "./aim.js";

/** The potions, other than those of healing, whose effect is a number. */
const POTIONS: [word: string, deed: Deed][] = [
  ["invisibility", { effect: { name: "invisible", seconds: HOUR, endsOn: ["attacks", "casts"] } }],
  ["heroism", { tempHp: "10", effect: { seconds: HOUR, modifiers: [{ on: "attack|save", add: "1d4" }] } }],
  [
    "speed",
    {
      effect: {
        rules: ["hasted"],
        modifiers: [
          { on: "ac", add: "2" },
          { on: "save dex", advantage: true },
        ],
      },
    },
  ],
  ["flying", { effect: { seconds: HOUR, rules: ["aloft"] } }],
  ...DAMAGE_TYPES.map((type): [string, Deed] => [
    `${type}_resistance`,
    { effect: { seconds: HOUR, resists: type } },
  ]),
  ["antitoxin", { effect: { seconds: HOUR, modifiers: [{ on: "save poison|poisoned", advantage: true }] } }],
];

export function planDrink(
  state: CampaignState,
  doer: Creature,
  change: Omit<ChangeOf<"drink">, "type">,
): AimedAction {
  const healing =
    /^(a_)?(healing_)?potion$/.test(slug(change.name)) &&
    state.hero.inventory.find((item) => /^Potion/.test(item.name) && findEquipment(item.name)?.heals);
  const { name } = healing || findHeld(state.hero, change.name);
  const listed = findEquipment(name);
  if (listed?.weapon || listed?.armor) refuse(`${name} is not a potion`);
  const obstacle = costObstacle(doer, "action");
  if (obstacle) refuse(obstacle);
  const [drinker = state.hero.deathSaves ? state.hero : doer] = aimAt(
    state,
    doer,
    { target: "friend", heals: listed?.heals },
    change,
  );
  const deed = listed?.heals
    ? { heals: listed.heals }
    : POTIONS.find(([word]) => slug(name).includes(word))?.[1];
  // Each takes an action.
  const count = state.encounter ? 1 : (change.quantity ?? 1);
  return (draft) => {
    pay(doer, "action");
    removeItem(draft.hero, name, count);
    const dose = `the ${name.toLowerCase()}${count > 1 ? ` ×${count}` : ""}`;
    const verb = drinker !== doer ? `gives ${called(drinker)}` : listed?.perishable ? "eats" : "drinks";
    draft.tell(`${called(doer)} ${verb} ${dose}.`);
    for (let taken = 0; taken < count; taken++)
      admit(draft, [drinker], () => perform(actOf(draft, drinker, { name }), { ...deed, target: "self" }));
    return undefined;
  };
}
