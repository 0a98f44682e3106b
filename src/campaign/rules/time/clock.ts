import { plural } from "../../../text/plural.js";
import { DAY, HOUR, MINUTE, ONE_ROUND } from "../../tables/notation.js";

export { DAY, HOUR, MINUTE, ONE_ROUND as ROUND };

export function clockText(clock: number): string {
  const time = new Date((clock % DAY) * 1000).toISOString().slice(11, 19);
  return `Day ${Math.floor(clock / DAY) + 1}, ${time.replace(/:00$/, "")}`;
}

export function durationText(seconds: number): string {
  const parts = { day: seconds / DAY, hour: (seconds % DAY) / HOUR, minute: (seconds % HOUR) / MINUTE };
  const shown = Object.entries(parts).filter(([, count]) => count >= 1);
  return shown.map(([unit, count]) => plural(Math.floor(count), unit)).join(", ") || "a moment";
}
