import { useState } from "react";
import type { CampaignList, CampaignView, Setup } from "../../src/server/api-types.js";
import { post } from "../api/request.js";
import { useAction } from "../api/use-action.js";
import { useRefresh } from "../api/use-refresh.js";
import { useResource } from "../api/use-resource.js";
import { Contents } from "../components/contents.js";
import { Field, SeedField, valuesOf } from "../components/forms/field.js";
import { ModelHelp } from "../components/forms/model-help.js";
import { Leaf, Waiting } from "../components/leaf.js";
import { Notice } from "../components/notice.js";
import { joined, sentenceCase } from "../format.js";
import { goTo, linkTo, pathOf } from "../route.js";
import { branchName } from "./branch-name.js";
import { ImportCampaign } from "./import-campaign.js";

const LONGEST_QUOTE = 40;
const quoted = (text: string) =>
  `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).trim()}…` : text}”`;

const OWN_SETTING = {
  id: "",
  title: "Your own",
  premise: "Write a premise, and the game master builds a world on it.",
};

function NewCampaign({ list: { settings, classes } }: { list: CampaignList }) {
  const [setting, setSetting] = useState(settings[0].id);
  const { run, error, isBusy } = useAction();
  const create = (wanted: object) =>
    run(async () => goTo("campaign", (await post<CampaignView>("/campaigns", wanted)).id));
  return (
    <section>
      <h2 className="rule">A new campaign</h2>
      <form className="form" onSubmit={(event) => create(valuesOf(event))}>
        <fieldset className="cards settings">
          <legend>Setting</legend>
          {[...settings, OWN_SETTING].map(({ id, title, premise }) => (
            <label key={id}>
              <input
                type="radio"
                name="setting"
                value={id}
                checked={id === setting}
                onChange={() => setSetting(id)}
              />
              <strong>{title}</strong>
              <small>{premise}</small>
            </label>
          ))}
        </fieldset>
        {!setting && (
          <Field label="Premise">
            <textarea name="premise" rows={4} required />
          </Field>
        )}
        <div className="fields">
          <Field label="Character">
            <select name="readyMade">
              <option value="">Create one step by step</option>
              {classes.map((id) => (
                <option key={id} value={id}>
                  {sentenceCase(id)}, ready-made
                </option>
              ))}
            </select>
          </Field>
          <Field label="Name">
            <input name="name" placeholder="Optional" autoComplete="off" />
          </Field>
          <Field label="Losing a fight means">
            <select name="defeat">
              <option value="setback">Capture, rescue or loss</option>
              <option value="death">Perhaps death</option>
            </select>
          </Field>
          <SeedField fallback="Fresh dice" />
        </div>
        <Notice>{error}</Notice>
        <button type="submit" className="primary" disabled={isBusy}>
          Begin the campaign
        </button>
      </form>
    </section>
  );
}

export function CampaignsPage() {
  const { value: list, error, reload } = useResource<CampaignList>("/campaigns");
  const { value: setup } = useResource<Setup>("/setup");
  useRefresh(reload);
  if (!list) return <Waiting error={error} onRetry={reload} />;
  const items = list.campaigns.map(({ id, title, hero, turn, updatedAt, branch, lastAction }) => ({
    title,
    updatedAt,
    link: linkTo("campaign", id),
    path: pathOf("campaigns", id),
    detail: joined(hero, `Turn ${turn}`, turn > 0 && quoted(lastAction)),
    state: branchName(branch) ?? undefined,
  }));
  return (
    <Leaf
      title="Campaigns"
      lede="A model tells the tale. The rules and the dice are kept by code, where you can see them."
    >
      {setup && !setup.model && (
        <ModelHelp>No model is set: you can create a character, but the story needs one.</ModelHelp>
      )}
      <Contents title="Resume" items={items} onDeleted={reload} />
      <NewCampaign list={list} />
      <ImportCampaign />
    </Leaf>
  );
}
