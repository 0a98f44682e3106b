let loading: Promise<typeof import("../world/index.js")> | undefined;

/** Most episodes never ask about the world, and start sooner without its modules. */
export function loadWorld() {
  loading ??= import("../world/index.js");
  return loading;
}
