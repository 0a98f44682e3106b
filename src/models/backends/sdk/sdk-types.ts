import type { SdkModel } from "../../model.js";

export type CurrentSdkModel = Extract<SdkModel, { specificationVersion: "v3" }>;
export type SdkCall = Parameters<CurrentSdkModel["doGenerate"]>[0];
