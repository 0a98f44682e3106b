import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openCampaigns } from "../../src/campaign/index.js";
import { NO_USAGE } from "../../src/models/index.js";

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "lanthorn é #1 "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A model that replies as its `script` says. A part of the script that is a function is called, and may throw. */
export function scriptedModel() {
  const model = {
    name: "scripted",
    script: {},
    requests: [],
    async generate(request) {
      model.requests.push(request);
      const {
        changes = [],
        reply = { changes, suggestions: [] },
        story = "The story goes on.",
      } = model.script;
      const part = request.purpose === "propose" ? reply : story;
      const value = typeof part === "function" ? await part() : part;
      const text = typeof value === "string" ? value : JSON.stringify(value);
      for (const piece of text.match(/.{1,3}/gs) ?? []) request.onText?.(piece);
      return { text, usage: NO_USAGE };
    },
  };
  return model;
}

/** One campaign in a real database, with a scripted narrator. */
export async function sitDown(options = { readyMade: "fighter" }, services = {}) {
  const folder = tempFolder();
  const model = scriptedModel();
  const logged = [];
  const settings = {
    folder,
    model,
    embeddingModel: false,
    onWarning: (warning) => logged.push(warning),
    ...services,
  };
  const campaigns = await openCampaigns(settings);
  onTestFinished(() => campaigns.close());
  const first = await campaigns.create({ seed: 1, ...options });
  const table = {
    folder,
    model,
    logged,
    campaigns,
    settings,
    id: first.id,
    view: first,
    async say(input, { mode, requestId, ...script } = {}, hooks = {}) {
      model.script = script;
      const { turn, view } = await campaigns.play(table.id, { input, mode, requestId }, hooks);
      table.view = view;
      return turn;
    },
    propose: (...changes) => table.say("I carry on.", { changes }),
    choose: (id) => table.say(`CHOICE:${id}`),
    god: (command) => table.say(`GOD MODE: ${command}`),
    ids: () => table.view.choices.map(({ id }) => id),
    prompt: () => model.requests.at(-1).messages[0].content,
  };
  return table;
}
