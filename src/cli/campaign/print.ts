import {
  type CampaignTurn,
  type CampaignView,
  combatLines,
  outcomeLines,
  partyLines,
  type TurnOutcome,
} from "../../campaign/index.js";
import { printable } from "../../text/printable.js";

export const write = (text: string) => process.stdout.write(printable(text));

export function paragraph(lines: string[]) {
  if (lines.length > 0) write(`${lines.join("\n")}\n\n`);
}

/** Prints a narration as it comes, and ends its paragraph even if it fails. */
export function streamed<Result>(tell: (onText: (piece: string) => void) => Promise<Result>) {
  let told = false;
  const onText = (piece: string) => {
    told = true;
    write(piece);
  };
  return tell(onText).finally(() => told && write("\n\n"));
}

export const showOutcome = (outcome: TurnOutcome) =>
  paragraph(outcomeLines(outcome).map((line) => `  · ${line}`));

export const showChoices = ({ choices }: CampaignView) =>
  paragraph(choices.map(({ label }, index) => `${String(index + 1).padStart(3)}. ${label}`));

/** A fight's line names the allies and the effects too. */
export const showStanding = (view: CampaignView) =>
  paragraph(view.combat ? combatLines(view.combat) : partyLines(view));

function showTurn(turn: CampaignTurn) {
  showOutcome(turn);
  if (turn.narration) paragraph([turn.narration]);
}

export function showResumed(view: CampaignView) {
  paragraph([`${view.title} (campaign ${view.id}, turn ${view.turn}, seed ${view.seed})`]);
  showTurn(view.lastTurn);
  showStanding(view);
  showChoices(view);
  if (view.unsentInput) paragraph([`Not yet played: ${view.unsentInput}`, "Type /retry to send it again."]);
}
