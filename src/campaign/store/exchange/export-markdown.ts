import type { CampaignTurn } from "../../turn/turn.js";
import type { CampaignView } from "../../view/campaign-view.js";
import { outcomeLines, statusLines } from "../../view/turn-text.js";

/** What players and models wrote stays text: it makes no HTML, link, image, heading or code block. */
const escaped = (text: string) =>
  text.replace(/[\\<[\]`&]/g, "\\$&").replace(/^( *)([#>=~]|-(?=-))/gm, "$1\\$2");

/** Markdown runs lines together, such as a character sheet's, unless they end in two spaces. */
const prose = (text: string) => escaped(text).replace(/(?<=\S)\n(?=.)/g, "  \n");

const bullets = (lines: string[]) =>
  lines.map((line) => `- ${escaped(line.replace(/\s+/g, " "))}`).join("\n");

const turnBlocks = (turn: CampaignTurn) => [
  turn.number > 0 ? `## Turn ${turn.number}` : "## Opening",
  turn.said && prose(turn.said).replace(/^/gm, "> "),
  bullets(outcomeLines(turn)),
  prose(turn.narration),
  bullets(turn.warnings.map((warning) => `Warning: ${warning}`)),
];

export function exportMarkdown(view: CampaignView, turns: CampaignTurn[]): string {
  const blocks = [
    `# ${escaped(view.title.replace(/\s+/g, " "))}`,
    !turns[0].narration.startsWith(view.premise) && prose(view.premise),
    ...turns.flatMap(turnBlocks),
    "## Where things stand",
    bullets(statusLines(view)),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
