export { connectMcp, type McpTarget } from "./client/connect-mcp.js";
export {
  createMcpEnvironment,
  type McpEnvironment,
  type McpEnvironmentOptions,
} from "./client/mcp-environment.js";
export type { GameView } from "./games/game-view.js";
export { type McpHttpOptions, serveMcpOverHttp } from "./serve-http.js";
export { serveMcpOverStdio } from "./serve-stdio.js";
export type { McpOptions } from "./server-factory.js";
