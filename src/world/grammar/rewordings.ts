import type { Template } from "./templates.js";

/** An action's code passing the command on to another action, as "cover bed with sheet" becomes "put sheet on bed". */
export interface Rephrasing {
  action: number;
  swaps: boolean;
}

/**
 * For each template, the wordings that reach its action by another way: through a line of the grammar that asks
 * something else of the objects, or through an action that hands them on. The template itself comes first.
 */
export function findRewordings(
  templates: Template[],
  wordings: Template[],
  rephrasingsOf: (action: number) => Rephrasing[],
) {
  const byAction = new Map<number, Template[]>();
  const add = (action: number, wording: Template) =>
    byAction.set(action, [...(byAction.get(action) ?? []), wording]);
  const plain = wordings.filter(({ hasPlainSlots, slots }) => hasPlainSlots && slots.length > 0);
  for (const wording of plain) add(wording.action, wording);
  for (const wording of plain) {
    for (const { action, swaps } of rephrasingsOf(wording.action))
      if (!swaps || wording.slots.length === 2)
        add(action, { ...wording, reversed: wording.reversed !== swaps });
  }
  return templates.map((template) => {
    const seen = new Set<string>();
    return [template, ...(byAction.get(template.action) ?? [])].filter(({ action, reversed, slots }) => {
      const key = JSON.stringify([action, reversed, slots]);
      return slots.length >= template.slots.length && !seen.has(key) && seen.add(key);
    });
  });
}
