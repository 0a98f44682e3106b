import { titleCase } from "../../text.js";
import type { Deed, Feature, KnownSpell, Pool, Power, StatBlock } from "../mechanics.js";
import { condition, MINUTE, ONE_ROUND } from "../notation.js";
import type { MonsterAttack, MonsterTraits, Riders } from "./monster-rows.js";
import { TRAITS } from "./monster-traits.js";

function riderDeeds({ poison, inflicts, grapples, restrains, burns }: Riders): Deed[] {
  const deeds: Deed[] = [];
  if (poison)
    deeds.push({
      save: "con",
      dc: poison[0],
      damage: `${poison[1]} poison`,
      ...(poison[2] && { half: true }),
    });
  if (inflicts) {
    const [name, save, dc, only] = inflicts;
    deeds.push({
      save,
      dc,
      only,
      effect: condition(name, name === "prone" ? {} : { seconds: MINUTE, saveEnds: true }),
    });
  }
  const dc = grapples ?? restrains;
  if (dc) {
    deeds.push({
      dc,
      effect: condition("grappled", { saveEnds: "action", conditions: restrains ? ["restrained"] : [] }),
    });
  }
  if (burns) {
    const flames: Power = { name: "Flames", trigger: "turn_start", target: "self", damage: `${burns} fire` };
    deeds.push({ effect: { name: "burning", seconds: 2 * ONE_ROUND, powers: [flames] } });
  }
  return deeds;
}

function attackFeature([weapon, , toHit, damage, riders = {}]: MonsterAttack): Feature {
  const name = titleCase(weapon);
  const also = riderDeeds(riders);
  const attack = riders.ranged ? "ranged" : "melee";
  const effects = also.map((deed) => deed.damage ?? deed.effect?.name);
  return {
    name,
    text: `${titleCase(attack)} +${toHit}: ${[damage, ...effects].filter(Boolean).join(", ")}.`,
    powers: [
      { name, cost: "action", attack, toHit, ...(damage && { damage }), ...(also.length > 0 && { also }) },
    ],
  };
}

/** A row's attacks and traits, in the language that the rules interpret. */
export function monsterFeatures(attacks: MonsterAttack[], traits: MonsterTraits): Feature[] {
  const { resists, immune, vulnerable, breath, regains, has = [] } = traits;
  const features = [
    ...attacks.map(attackFeature),
    ...has.map((name): Feature => ({ name, ...TRAITS[name] })),
  ];
  if (breath) {
    const [save, dc, damage, recharge] = breath;
    features.push({
      name: "Breath",
      text: `${damage}, half on a DC ${dc} ${save} save; recharges on ${recharge} or more.`,
      powers: [{ name: "Breath", cost: "action", recharge, count: 4, save, dc, half: true, damage }],
    });
  }
  if (regains) {
    features.push({
      name: "Regeneration",
      text: `It regains ${regains} hit points each turn, unless fire, acid or radiance has just hurt it.`,
      powers: [
        {
          name: "Regeneration",
          trigger: "turn_start",
          if: "self:wounded !self:seared",
          target: "self",
          heals: `${regains}`,
        },
        {
          name: "Seared",
          trigger: "hurt",
          if: "fire|acid|radiant",
          target: "self",
          effect: { seconds: ONE_ROUND + 1 },
        },
      ],
    });
  }
  const defences = Object.entries({ resists, immune, vulnerable }).filter(([, kinds]) => kinds);
  if (defences.length > 0) {
    const text = defences.map(([how, kinds]) => `${titleCase(how)}: ${kinds}.`).join(" ");
    features.push({ name: "Defences", text, resists, immune, vulnerable });
  }
  return features;
}

/** A spellcaster's spells, and the feature that holds its slots and daily uses. */
export function monsterMagic([ability, level, dc, slots, list]: NonNullable<MonsterTraits["casts"]>) {
  const pools = slots.map((max, index): Pool => ({ id: `slot_${index + 1}`, max, rest: "long" }));
  const spells = list.split(" ").map((entry): KnownSpell => {
    const [id, uses] = entry.split(":");
    if (Number(uses) > 0) pools.push({ id, max: Number(uses), rest: "long" });
    return uses ? { id, free: uses === "0" ? "at_will" : { pool: id } } : { id };
  });
  const text = `DC ${dc}: ${spells.map(({ id }) => titleCase(id)).join(", ")}.`;
  const casting: StatBlock["casting"] = { ability, level, dc, attack: dc - 8, spells };
  return { casting, feature: { name: "Spellcasting", text, pools } };
}
