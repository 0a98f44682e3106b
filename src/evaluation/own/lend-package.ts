// Where the command comes from the wheel or a global install, a user's module has no `lanthorn` package beside it.
import nodeModule, { type ResolveHook } from "node:module";
import { pathToFileURL } from "node:url";
import { threadFile } from "../../files/package-files.js";
import { moduleFiles, namesImportedBy } from "./own-files.js";

const isOurs = (name: string) => /^lanthorn(\/|$)/.test(name);
let isLent = false;

function lacksPackage(file: string) {
  try {
    return !nodeModule.createRequire(file).resolve("lanthorn");
  } catch {
    return true;
  }
}

/** Node's hook. From a file of its own, a package can import itself by its name. */
export const resolve: ResolveHook = (name, context, next) =>
  next(name, isOurs(name) ? { ...context, parentURL: import.meta.url } : context);

/** Lets a user's module import the running Lanthorn if it has no other. A hook slows all imports, so only then. */
export async function lendPackageTo(path: string): Promise<void> {
  for (const file of await moduleFiles(path)) {
    if (!(await namesImportedBy(file)).some(isOurs) || isLent || !lacksPackage(file)) continue;
    isLent = true;
    // Node 20 lacks the first, and the newest warn of the second.
    const { registerHooks } = nodeModule as { registerHooks?(hooks: object): void };
    if (registerHooks) registerHooks({ resolve });
    else nodeModule.register(pathToFileURL(threadFile("lend-package")));
  }
}
