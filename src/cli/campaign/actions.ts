import {
  type Campaigns,
  type ClassId,
  LARGEST_IMPORT,
  type NewCampaign,
  openCampaigns,
} from "../../campaign/index.js";
import { readUserText } from "../../files/read-user-text.js";
import { writeWhole } from "../../files/write-whole.js";
import { requireModelName } from "../../models/index.js";
import { converse, inTerminal } from "./converse.js";
import { paragraph, showResumed, write } from "./print.js";

type NewOptions = Omit<NewCampaign, "readyMade"> & { readyMade?: string; model?: string; json?: boolean };

const NONE_YET = "There are no campaigns yet. Start one with: lanthorn campaign new";

async function withCampaigns(model: string | undefined, use: (campaigns: Campaigns) => Promise<unknown>) {
  const campaigns = await openCampaigns({ model });
  await use(campaigns).finally(() => campaigns.close());
}

async function findId(campaigns: Campaigns, name?: string): Promise<string> {
  const all = await campaigns.list();
  if (all.length === 0) throw new Error(NONE_YET);
  if (name === undefined) return all[0].id;
  const wanted = name.trim().toLowerCase();
  const matches = all.filter(({ id, title }) => id === wanted || title.toLowerCase() === wanted);
  if (matches.length === 1) return matches[0].id;
  if (matches.length === 0) throw new Error(`There is no campaign "${name}". See: lanthorn campaign list`);
  throw new Error(
    `Several campaigns are called "${name}". Name one by its id: ${matches.map(({ id }) => id).join(", ")}.`,
  );
}

/** Said before creation, which needs no model, so that the want of one is no surprise afterwards. */
function mentionMissingModel(model?: string) {
  try {
    requireModelName(model);
  } catch (error) {
    console.error(
      `${(error as Error).message} Until then, only character creation and level-up choices work.\n`,
    );
  }
}

export function newCampaign({ model, json, readyMade, ...options }: NewOptions) {
  return withCampaigns(model, async (campaigns) => {
    const view = await campaigns.create({
      ...options,
      readyMade: readyMade?.trim().toLowerCase() as ClassId | undefined,
    });
    if (json) return console.log(JSON.stringify(view, null, 2));
    mentionMissingModel(model);
    if (inTerminal()) return converse(campaigns, view);
    showResumed(view);
    return write(`Play it with: lanthorn campaign play ${view.id}\n`);
  });
}

export function playCampaign(name: string | undefined, { model }: { model?: string }) {
  return withCampaigns(model, async (campaigns) => {
    const view = await campaigns.view(await findId(campaigns, name));
    mentionMissingModel(model);
    await converse(campaigns, view);
  });
}

export function listCampaigns({ json }: { json?: boolean }) {
  return withCampaigns(undefined, async (campaigns) => {
    const all = await campaigns.list();
    if (json) return console.log(JSON.stringify(all, null, 2));
    if (all.length === 0) return console.log(NONE_YET);
    return paragraph(
      all.map(
        ({ id, updatedAt, turn, title, hero, branch }) =>
          `${id}  ${updatedAt.slice(0, 10)}  turn ${String(turn).padEnd(5)} ${title}${hero ? ` (${hero})` : ""}${branch ? `, branch ${branch.number} from turn ${branch.turn}` : ""}`,
      ),
    );
  });
}

export function exportCampaign(
  name: string | undefined,
  { format, out }: { format?: "json" | "markdown"; out?: string },
) {
  return withCampaigns(undefined, async (campaigns) => {
    const text = await campaigns.export(
      await findId(campaigns, name),
      format ?? (/\.(md|markdown)$/i.test(out ?? "") ? "markdown" : "json"),
    );
    if (out) writeWhole(out, text);
    else process.stdout.write(text);
  });
}

export async function importCampaign(file: string) {
  const json = readUserText(file, LARGEST_IMPORT / 1e6);
  await withCampaigns(undefined, async (campaigns) => {
    const { id, title, turn } = await campaigns.import(json);
    write(`Imported ${title}, at turn ${turn}, as campaign ${id}.\n`);
  });
}

export function deleteCampaign(name: string) {
  return withCampaigns(undefined, async (campaigns) => {
    const id = await findId(campaigns, name);
    await campaigns.delete(id);
    write(`Deleted campaign ${id}.\n`);
  });
}
