import { type McpServer, ResourceNotFoundError, ResourceTemplate } from "@modelcontextprotocol/server";
import { IdleTableError } from "../serving/index.js";
import type { GameHost } from "./games/game-host.js";
import type { Guide } from "./games/guide.js";

const mimeType = "text/plain";
/** Stands for an id in the listed resources, since MCP forbids a list to change with a client's other calls. */
const NEWEST = "newest";

const RESOURCES = {
  map: {
    description: "Every visited room, with its passages, unexplored and refused ways, and things",
    read: (guide: Guide) => guide.mapText,
  },
  transcript: {
    description: "The opening, and every command and reply that led to the present",
    read: ({ playthrough }: Guide) =>
      playthrough.line
        .map(({ command, text }) => (command === null ? text : `> ${command}\n${text}`))
        .join("\n\n"),
  },
};

export function registerResources(server: McpServer, host: GameHost): void {
  for (const [name, { description, read }] of Object.entries(RESOURCES)) {
    const uriOf = (gameId: string) => `lanthorn://games/${gameId}/${name}`;
    const list = () => ({ resources: host.strangers ? [] : [{ uri: uriOf(NEWEST), name }] });
    const template = new ResourceTemplate(uriOf("{gameId}"), { list });
    server.registerResource(name, template, { description, mimeType }, async (uri, { gameId }) => {
      const id = gameId === NEWEST && !host.strangers ? undefined : String(gameId);
      const { guide } = await host.find(id).catch((error) => {
        throw error instanceof IdleTableError ? new ResourceNotFoundError(uri.href, error.message) : error;
      });
      return { contents: [{ uri: uri.href, mimeType, text: read(guide) }] };
    });
  }
}
