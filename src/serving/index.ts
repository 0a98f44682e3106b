export { DEFAULT_IDLE_MINUTES, IdleTable, IdleTableError } from "./idle-table.js";
export { type Listener, listen } from "./listen.js";
export { type GuardOptions, requestGuard } from "./request-guard.js";
