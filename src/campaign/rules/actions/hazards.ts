import { refuse } from "../../errors.js";
import type { ChangeOf } from "../../turn/proposal/changes.js";
import { isFoe } from "../creatures/roster.js";
import { called, conditionsIn, has, hasRule } from "../creatures/stats.js";
import { halved, rollDamage } from "../damage.js";
import { parseDice } from "../dice.js";
import type { Draft } from "../draft.js";
import { rollSave } from "../effects/d20.js";
import { heal, hurt } from "../effects/health.js";
import { addEffect, dropEffects } from "../effects/lasting.js";
import { DAY, MINUTE } from "../time/clock.js";
import { admit, aimAt, meansEveryone } from "./aim.js";
import { briefly } from "./improvise.js";

export const hazardLimit = (level: number) => 6 + 6 * level;

const SHORT_OF_A_SPELL = [
  "prone",
  "grappled",
  "restrained",
  "blinded",
  "deafened",
  "frightened",
  "poisoned",
] as const;

/** Bonds hold until they are loosed, or for a day. */
const usualSpan = (condition: string) => (condition === "restrained" ? DAY : 10 * MINUTE);

/** "All" means the foes, or those who have just been beaten; with none about, the party. */
function victims({ state, hero, wonAgainst }: Draft, target?: string) {
  const others = state.encounter || wonAgainst || /^(them|foes|enemies)\b/i.test(target ?? "");
  const side = others && meansEveryone(target ?? "") ? "foe" : "friend";
  const named = aimAt(state, hero, { target: side }, { target });
  return target ? named : [hero];
}

/** Dice over the limit are cut down to it. */
function limited(draft: Draft, dice: string, what: string) {
  const spec = parseDice(dice);
  const { level } = draft.hero;
  const count = Math.min(spec.count, Math.floor(hazardLimit(level) / spec.sides));
  if (count < spec.count)
    draft.tell(`The ${what} is eased to ${count}d${spec.sides}, the limit at level ${level}.`);
  return { ...spec, count };
}

export function giveHealing(draft: Draft, { dice, target }: ChangeOf<"heal">) {
  const patients = victims(draft, target);
  const amount = draft.dice.roll("Healing", limited(draft, dice, "healing"));
  admit(draft, patients, () => {
    for (const patient of patients) heal(draft, patient, amount);
  });
}

export function hazard(draft: Draft, { dice, damage: type, target, save, dc = 12 }: ChangeOf<"hazard">) {
  const damage = rollDamage(draft, "Hazard", [{ ...limited(draft, dice, "hazard"), type }]);
  const struck = victims(draft, target);
  admit(draft, struck, () => {
    for (const victim of struck) {
      const saved = save && rollSave(draft, victim, save, dc, { words: [type] });
      const evades = save === "dex" && hasRule(victim, "evasion");
      if (saved && evades) draft.tell(`${called(victim)} evades it.`);
      else hurt(draft, victim, saved || evades ? halved(damage) : damage);
    }
  });
}

/** Something was rolled this turn that could account for it. */
export const isEarned = ({ results }: Draft) => results.some(({ success, certain }) => success && !certain);

export function changeCondition(
  draft: Draft,
  { name, target, minutes, ended }: ChangeOf<"condition">,
  outright: boolean,
) {
  const struck = victims(draft, target);
  admit(draft, struck, () => {
    for (const victim of struck) {
      if (ended) {
        if (!has(victim, name)) continue;
        if (
          draft.state.encounter &&
          !outright &&
          name !== "prone" &&
          !isFoe(victim) &&
          !draft.results.some(({ success }) => success)
        )
          refuse(`in a fight, ending ${name} takes a successful roll, a spell or the feature "escape"`);
        dropEffects(draft, victim, (effect) => conditionsIn(effect).includes(name));
      } else if (draft.state.encounter && !outright) {
        if (!(SHORT_OF_A_SPELL as readonly string[]).includes(name))
          refuse(`in a fight, only a spell or a feature leaves someone ${name}`);
        if (isFoe(victim) && !isEarned(draft)) refuse(`a condition on a foe takes a roll; use "improvise"`);
        const { saveEnds, ...brief } = briefly(name);
        if (!has(victim, name)) addEffect(draft, victim, { ...brief, name, source: "hero" });
      } else if (!has(victim, name))
        addEffect(draft, victim, { name, seconds: minutes ? minutes * MINUTE : usualSpan(name) });
    }
  });
}
