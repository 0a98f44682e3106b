import type { FormEvent, ReactNode } from "react";

export function Field({ label, hint, children }: { label: string; hint?: string; children: ReactNode }) {
  return (
    <div className="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child. */}
      <label>
        <span>{label}</span>
        {children}
      </label>
      {hint && <small>{hint}</small>}
    </div>
  );
}

export const SeedField = ({ fallback }: { fallback: string }) => (
  <Field label="Seed">
    <input name="seed" type="number" min={0} max={2 ** 32 - 1} placeholder={fallback} />
  </Field>
);

/** A submitted form's values by name. Number fields give numbers, and blank ones are left out. */
export function valuesOf(event: FormEvent<HTMLFormElement>): Record<string, string | number> {
  event.preventDefault();
  const { elements } = event.currentTarget;
  const filled = [...new FormData(event.currentTarget)].filter(([, value]) => String(value).trim());
  const isNumber = (name: string) => (elements.namedItem(name) as HTMLInputElement).type === "number";
  return Object.fromEntries(
    filled.map(([name, value]) => [name, isNumber(name) ? Number(value) : String(value)]),
  );
}
