export * from "./environment/index.js";
export type { ResetOptions } from "./game/index.js";
export * from "./game/index.js";
export type { Room } from "./world/index.js";
export * from "./world/index.js";
export { EmulatorHaltedError, SnapshotError, StoryFormatError } from "./zmachine/index.js";
