import { refuse } from "../../errors.js";
import type { RewardKind } from "../../lore.js";
import { noteEarnedLevel } from "../../modals/level-flags.js";
import { MAX_LEVEL, xpForLevel } from "../../tables/progression.js";
import { slug } from "../../text.js";
import type { ChangeOf } from "../../turn/proposal/changes.js";
import type { Draft } from "../draft.js";
import { writeLore } from "../lore.js";
import { changePurse, toCopper } from "./inventory.js";

function levelSpan(level: number) {
  const from = Math.min(level, MAX_LEVEL - 1);
  return xpForLevel(from + 1) - xpForLevel(from);
}

/** The most experience that one fight yields. */
export const fightXpCap = (level: number) => levelSpan(level) * 1.5;

export const awardCaps = (level: number): Record<RewardKind, number> => ({
  xp: levelSpan(level) / 2,
  gold: 50 * level ** 2,
  divine_potential: Math.ceil(level / 2),
  universe_control: Math.ceil(level / 2),
});

export function gainXp(draft: Draft, amount: number) {
  draft.hero.xp += amount;
  draft.tell(`Gained ${amount} XP (${draft.hero.xp} in all).`);
  noteEarnedLevel(draft);
}

const GRANTS: Record<RewardKind, (draft: Draft, amount: number) => void> = {
  xp: gainXp,
  gold: (draft, amount) => changePurse(draft, toCopper(amount)),
  divine_potential(draft, amount) {
    draft.hero.divinePotential = Math.min(100, draft.hero.divinePotential + amount);
    draft.tell(`Divine potential rises to ${draft.hero.divinePotential}.`);
  },
  universe_control(draft, amount) {
    if (draft.hero.tier === "mortal") refuse("a mortal cannot gain universe control");
    draft.hero.universeControl = Math.min(100, draft.hero.universeControl + amount);
    draft.tell(`Universe control rises to ${draft.hero.universeControl}.`);
  },
};

/** Records that a quest, or the last fight, has yielded one kind of reward. */
function claim(draft: Draft, source: string, reward: RewardKind) {
  const { state } = draft;
  const once = (given: RewardKind[]) =>
    given.includes(reward) ? refuse(`"${source}" has already yielded its ${reward}`) : [...given, reward];
  if (slug(source) === "encounter") {
    state.spoils = once(state.spoils ?? refuse("no fight has just been won"));
    return;
  }
  const quest = state.lore.find("quest", source) ?? refuse(`"${source}" is neither a quest nor "encounter"`);
  if (quest.status !== "completed") refuse(`the quest "${quest.name}" is not completed`);
  writeLore(draft, { ...quest, rewarded: once(quest.rewarded) });
}

export function award(draft: Draft, { source, reward, amount }: ChangeOf<"award">) {
  claim(draft, source, reward);
  const cap = awardCaps(draft.hero.level)[reward];
  if (amount > cap)
    draft.warnings.push(
      `Capped an award of ${amount} ${reward} at ${cap}, the limit at level ${draft.hero.level}.`,
    );
  GRANTS[reward](draft, Math.min(amount, cap));
}
