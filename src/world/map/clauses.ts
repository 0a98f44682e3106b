import { directionOf } from "./directions.js";

/** Where one command may end and another begin. Only the game can tell whether it does. */
const JOINT = /(?:\s*(?:[.,;]|\b(?:then|and)\b))+\s*/gi;

export interface Clause {
  start: number;
  end: number;
}

export function clausesOf(line: string): Clause[] {
  const joints = [...line.matchAll(JOINT)];
  const starts = [0, ...joints.map(({ 0: joint, index }) => index + joint.length)];
  return starts
    .map((start, place) => ({ start, end: joints[place]?.index ?? line.length }))
    .filter(({ start, end }) => line.slice(start, end).trim() !== "");
}

/** Whether a line reads as more than one command, so that where it led need not be next to where it began. */
export function isSeveralCommands(line: string): boolean {
  const bare = line.replace(/"[^"]*"|\b(?:mrs?|ms|dr|st)\./gi, "_");
  const clauses = clausesOf(bare);
  if (clauses.length < 2) return false;
  const joints = clauses.slice(1).map(({ start }, place) => bare.slice(clauses[place].end, start));
  return (
    joints.some((joint) => /[.;]|then/i.test(joint)) ||
    clauses.filter(({ start, end }) => directionOf(bare.slice(start, end))).length > 1
  );
}
