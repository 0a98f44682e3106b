import { join, resolve } from "node:path";
import { runsDirectory } from "../evaluation/index.js";
import { homeDirectory } from "../files/directories.js";
import { lockFolder } from "../files/lock-folder.js";
import { VERSION } from "../files/version.js";
import { parseModelName } from "../models/index.js";
import { PlaythroughStore } from "../playthrough/index.js";
import { type Listener, listen } from "../serving/index.js";
import { campaignRoutes } from "./campaign/routes.js";
import { Tables } from "./campaign/tables.js";
import { refusal, statusOf } from "./http/api-error.js";
import { EventStreams } from "./http/event-streams.js";
import { createRoutes } from "./http/openapi.js";
import { protect } from "./http/protect.js";
import { serveApp } from "./http/serve-app.js";
import { Library } from "./library/library.js";
import { libraryRoutes } from "./library/routes.js";
import { Plays } from "./play/plays.js";
import { playRoutes } from "./play/routes.js";
import { resultRoutes } from "./results/routes.js";
import { Runs } from "./results/runs.js";
import { setupRoutes } from "./setup-routes.js";
import { watchRoutes } from "./watch/routes.js";
import { Watches } from "./watch/watches.js";

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  /** Required on any address but loopback. */
  readonly token?: string;
  readonly allowedHosts?: readonly string[];
  /** `provider:name`, for campaigns and as the default for agents. */
  readonly model?: string;
  /** A run, or a folder of runs. */
  readonly runs?: string;
}

/** One server to a home: a second would number the same episodes' steps on its own. */
export async function startServer(options: ServerOptions): Promise<Listener> {
  let server: Listener | undefined;
  const unlock = await lockFolder(resolve(homeDirectory()), "serve", (error) => {
    console.error(`lanthorn: ${error.message}`);
    process.exitCode = 1;
    void server?.close();
  });
  try {
    server = await openServer(options);
  } catch (error) {
    unlock();
    throw error;
  }
  const { url, close } = server;
  return { url, close: () => close().finally(unlock) };
}

async function openServer(options: ServerOptions): Promise<Listener> {
  const { model } = options;
  if (model) parseModelName(model);
  const app = createRoutes();
  protect(app, options);

  const folder = (name: string) => join(homeDirectory(), "web", name);
  const playthroughs = new PlaythroughStore();
  const library = new Library(playthroughs.uploads);
  const plays = new Plays(playthroughs, library);
  const watches = new Watches(folder("watches"), model);
  const runs = new Runs(resolve(options.runs ?? runsDirectory()), model);
  const tables = new Tables(model);
  const streams = new EventStreams();

  app.route("/api", setupRoutes(model));
  app.route("/api", libraryRoutes(library));
  app.route("/api/plays", playRoutes(plays));
  app.route("/api/watches", watchRoutes(watches, library, runs, streams));
  app.route("/api/runs", resultRoutes(runs));
  app.route("/api/campaigns", campaignRoutes(tables, streams));
  app.doc31("/api/openapi.json", { openapi: "3.1.0", info: { title: "Lanthorn", version: VERSION } });
  serveApp(app);
  app.notFound((c) => {
    throw refusal(404, `There is no ${c.req.method} ${c.req.path}. /api/openapi.json lists the routes.`);
  });
  app.onError((error, c) => {
    const status = statusOf(error);
    if (status === 500) console.error(`lanthorn: ${c.req.method} ${c.req.path}: ${error.message}`);
    return c.json({ error: error.message }, status);
  });

  const listener = await listen(app.fetch, options);
  return {
    url: listener.url,
    async close() {
      await listener.close();
      watches.open.closeAll();
      await Promise.all([plays.close(), tables.close()]);
    },
  };
}
