export { generateObject } from "./generate-object.js";
export * from "./model.js";
export * from "./model-error.js";
export * from "./model-name.js";
export { type ModelOptions, openModel } from "./open-model.js";
