import { type FormEvent, type ReactNode, useState } from "react";
import type { CampaignView } from "../../../src/server/api-types.js";
import { post } from "../../api/request.js";
import { useAction } from "../../api/use-action.js";
import { Dialog } from "../../components/forms/dialog.js";
import { Field, valuesOf } from "../../components/forms/field.js";
import { Notice } from "../../components/notice.js";
import { Panel } from "../../components/spread.js";
import { pathOf } from "../../route.js";

const FORMS = {
  instructions: {
    title: "Add an instruction",
    fields: (
      <Field label="Standing instruction" hint="The game master obeys it in every turn, until you remove it.">
        <input
          name="text"
          placeholder="Shorter, darker, no spiders"
          maxLength={240}
          autoComplete="off"
          required
        />
      </Field>
    ),
  },
  corrections: {
    title: "Correct a fact",
    fields: (
      <>
        <Field label="What is true">
          <input name="fact" maxLength={240} autoComplete="off" required />
        </Field>
        <Field label="The mistaken words" hint="Notes and memories that hold them are no longer used.">
          <input name="wrong" placeholder="Optional" maxLength={240} autoComplete="off" />
        </Field>
      </>
    ),
  },
  names: {
    title: "Correct a name",
    fields: (
      <>
        <Field label="The name now" hint="Of your character, a person, a place or a quest.">
          <input name="from" maxLength={60} autoComplete="off" required />
        </Field>
        <Field label="The right name">
          <input name="to" maxLength={60} autoComplete="off" required />
        </Field>
      </>
    ),
  },
} satisfies Record<string, { title: string; fields: ReactNode }>;
type Kind = keyof typeof FORMS;

function StoryDialog({ id, kind, onClose }: { id: string; kind: Kind; onClose(): void }) {
  const { run, error, isBusy } = useAction();
  function send(event: FormEvent<HTMLFormElement>) {
    const values = valuesOf(event);
    run(() => post(pathOf("campaigns", id, kind), values).then(onClose));
  }
  return (
    <Dialog title={FORMS[kind].title} onClose={onClose}>
      <form className="form" onSubmit={send}>
        {FORMS[kind].fields}
        <Notice>{error}</Notice>
        <button type="submit" className="primary" disabled={isBusy}>
          Save
        </button>
      </form>
    </Dialog>
  );
}

/** What the player has asked of the game master, and the ways to ask for more. */
export function StoryPanel({ view: { id, instructions, corrections } }: { view: CampaignView }) {
  const { run, error, isBusy } = useAction();
  const [open, setOpen] = useState<Kind>();
  const remove = (text: string) =>
    run(() => post(pathOf("campaigns", id, "instructions"), { text, remove: true }));
  return (
    <Panel title="Your say">
      <ul className="wishes">
        {instructions.map((text) => (
          <li key={text}>
            {text}
            <button
              type="button"
              className="link"
              aria-label={`Remove: ${text}`}
              disabled={isBusy}
              onClick={() => remove(text)}
            >
              Remove
            </button>
          </li>
        ))}
        {corrections.map((text, index) => (
          <li key={index} className="quiet">
            {text}
          </li>
        ))}
      </ul>
      <Notice>{error}</Notice>
      <div className="toolbar">
        {(Object.keys(FORMS) as Kind[]).map((kind) => (
          <button key={kind} type="button" className="link" onClick={() => setOpen(kind)}>
            {FORMS[kind].title}
          </button>
        ))}
      </div>
      {open && <StoryDialog id={id} kind={open} onClose={() => setOpen(undefined)} />}
    </Panel>
  );
}
