import { type McpServer, ResourceTemplate } from "@modelcontextprotocol/server";
import { mapText } from "../agents/llm/map-text.js";
import type { GameHost } from "./game-host.js";
import type { HostedGame } from "./hosted-game.js";

const mimeType = "text/plain";

const RESOURCES = {
  map: {
    description: "Every visited room, with its known and untried exits",
    read: ({ map, game }: HostedGame) => {
      const ids = map.rooms.map(({ id }) => id);
      const here = ids.find((id) => id === game.location?.id) ?? null;
      return mapText(map, ids, here, Number.POSITIVE_INFINITY);
    },
  },
  transcript: {
    description: "The opening, and every command and reply that led to the present",
    read: ({ game, history }: HostedGame) =>
      [game.opening.text, ...history.map(({ command, result }) => `> ${command}\n${result}`)].join("\n\n"),
  },
};

export function registerResources(server: McpServer, host: GameHost): void {
  for (const [name, { description, read }] of Object.entries(RESOURCES)) {
    const uriOf = (gameId: string) => `lanthorn://games/${gameId}/${name}`;
    const list = () => ({
      resources: host.listed.map(([id, { game }]) => ({ uri: uriOf(id), name: `${game.name} ${name}` })),
    });
    const template = new ResourceTemplate(uriOf("{gameId}"), { list });
    server.registerResource(name, template, { description, mimeType }, async (uri, { gameId }) => {
      const { hosted } = await host.find(String(gameId));
      return { contents: [{ uri: uri.href, mimeType, text: read(hosted) }] };
    });
  }
}
