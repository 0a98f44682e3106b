import type { Game } from "../../game/index.js";
import type { Branch } from "../../playthrough/index.js";

export function describeScore({ score, maxScore }: Game): string {
  if (score === null) return "";
  return maxScore === null ? `Score ${score}. ` : `Score ${score} of ${maxScore}. `;
}

export const describeBranch = ({ last: { number, room, score } }: Branch) =>
  [room?.name, `turn ${number}`, score !== null && `score ${score}`].filter(Boolean).join(", ");
