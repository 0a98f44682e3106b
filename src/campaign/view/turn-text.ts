import type { CampaignTurn, TurnOutcome } from "../turn/turn.js";
import type { CampaignView } from "./campaign-view.js";
import type { EffectView } from "./creature-view.js";
import { belongingsLine, describeSheet, listLine } from "./sheet-lines.js";

export const outcomeLines = ({ rolls, events }: TurnOutcome) => [
  ...rolls.map((roll) => roll.text),
  ...events,
];

export const routeLine = ({ route }: TurnOutcome) => `${route.agent}, by rule ${route.rule}: ${route.reason}`;

export const combatLines = (combat: CampaignView["combat"]) =>
  listLine(
    `Fight, round ${combat?.round}`,
    combat?.order.map(
      ({ name, hp, maxHp, conditions }) => `${name} (${[`${hp}/${maxHp} HP`, ...conditions].join(", ")})`,
    ) ?? [],
  );

const effectText = ({ name, conditions, left }: EffectView) =>
  [name, ...conditions].join(", ") + (left ? ` for ${left}` : "");

/** Who and what is with the hero just now. */
export const partyLines = ({ form, effects, allies }: CampaignView) => [
  ...listLine("Form", [form && `${form.name} (${form.hp}/${form.maxHp} HP, AC ${form.ac})`]),
  ...listLine("Effects", effects.map(effectText), "; "),
  ...listLine(
    "With you",
    allies.map(({ name, role, kind, form, hp, maxHp, ac, effects }) => {
      const facts = [
        name === kind ? role : `${kind}, ${role}`,
        form && `as a ${form}`,
        `${hp}/${maxHp} HP`,
        `AC ${ac}`,
      ];
      return `${name} (${[...facts, ...effects.map(effectText)].filter(Boolean).join(", ")})`;
    }),
    "; ",
  ),
];

export const instructionLines = (instructions: string[]) =>
  instructions.length > 0
    ? instructions.map((text, index) => `${index + 1}. ${text}`)
    : ["There are no standing instructions."];

export function statusLines(view: CampaignView): string[] {
  return [
    `${view.location}; ${view.clock.text}`,
    // The party's lines have the conditions, with their time left.
    ...(view.sheet ? describeSheet({ ...view.sheet, conditions: [] }) : []),
    ...partyLines(view),
    belongingsLine(view.gold, view.inventory),
    ...listLine(
      "Quests",
      view.quests.filter(({ status }) => status === "active").map(({ name }) => name),
    ),
    ...listLine("Discovered", view.discoveries, " "),
    ...listLine("Standing instructions", view.instructions, "; "),
    ...combatLines(view.combat),
  ];
}

/** A whole turn as plain text, for a reader that is a program. */
export function turnText(turn: CampaignTurn): string {
  const choices = turn.choices.map(({ id, label }) => `CHOICE:${id} (${label})`);
  return [
    outcomeLines(turn),
    [turn.narration],
    turn.warnings.map((warning) => `Warning: ${warning}`),
    choices,
  ]
    .map((lines) => lines.join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
