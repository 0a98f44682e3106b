import { McpServer } from "@modelcontextprotocol/server";
import { VERSION } from "../files/version.js";
import type { ModelSource } from "../models/index.js";
import { GameHost, type HostOptions } from "./games/game-host.js";
import { HOW_TO_USE, registerInstructions } from "./instructions.js";
import { rateLimit } from "./rate-limit.js";
import { registerResources } from "./resources.js";
import { registerAidTools } from "./tools/aid-tools.js";
import { openBaselineGame, registerBaselineTools } from "./tools/baseline-tools.js";
import { explaining } from "./tools/explaining.js";
import { registerKeptGameTools } from "./tools/kept-game-tools.js";
import { registerLibraryTools } from "./tools/library-tools.js";
import { registerNotebookTools } from "./tools/notebook-tools.js";
import { registerPlayTools } from "./tools/play-tools.js";

export interface McpOptions extends HostOptions {
  /** `full`, the default, is `games` with the campaign tools. */
  readonly tools?: "full" | "games" | "baseline";
  /** The game master of campaigns; by default LANTHORN_MODEL. */
  readonly model?: ModelSource;
  /** The limit on tool calls, over all clients; 2,000 by default. */
  readonly maxCallsPerSecond?: number;
  /** Offers the tool `valid_actions`. */
  readonly validActions?: boolean;
}

export const IMPLEMENTATION = { name: "lanthorn", version: VERSION };

/** The SDK would promise notifications of changes, and no list here ever changes. */
const FIXED = { listChanged: false };

/** Builds the SDK's servers, one a connection or a request. They all share their games and campaigns. */
interface ServerFactory {
  build(): McpServer;
  close(): Promise<void>;
}

async function baselineFactory(options: McpOptions): Promise<ServerFactory> {
  const playthrough = await openBaselineGame(options);
  const limited = rateLimit(options.maxCallsPerSecond);
  return {
    build() {
      const server = limited(explaining(new McpServer(IMPLEMENTATION, { capabilities: { tools: FIXED } })));
      registerBaselineTools(server, playthrough);
      return server;
    },
    async close() {},
  };
}

async function campaignTools({ model }: McpOptions) {
  const { registerCampaignTools, SharedCampaigns } = await import("./tools/campaign-tools.js");
  const shared = new SharedCampaigns({ model });
  return {
    register: (server: McpServer) => registerCampaignTools(server, shared),
    close: () => shared.close(),
  };
}

export async function serverFactory(
  options: McpOptions,
  { strangers }: { strangers: boolean },
): Promise<ServerFactory> {
  if (options.tools === "baseline") return baselineFactory(options);
  const host = new GameHost(options, strangers);
  const campaigns = options.tools === "games" ? null : await campaignTools(options);
  const limited = rateLimit(options.maxCallsPerSecond);
  return {
    build() {
      const capabilities = { tools: FIXED, resources: FIXED, prompts: FIXED };
      const server = limited(
        explaining(new McpServer(IMPLEMENTATION, { capabilities, instructions: HOW_TO_USE })),
      );
      registerLibraryTools(server, host);
      registerKeptGameTools(server, host);
      registerPlayTools(server, host);
      registerAidTools(server, host, options);
      registerNotebookTools(server, host);
      registerResources(server, host);
      registerInstructions(server);
      campaigns?.register(server);
      return server;
    },
    async close() {
      host.closeAll();
      await campaigns?.close();
    },
  };
}
