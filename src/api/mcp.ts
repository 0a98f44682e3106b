export {
  connectMcp,
  createMcpEnvironment,
  type GameView,
  type McpEnvironment,
  type McpEnvironmentOptions,
  type McpHttpOptions,
  type McpOptions,
  type McpTarget,
  serveMcpOverHttp,
  serveMcpOverStdio,
} from "../mcp/index.js";
