import type { CampaignTable } from "../../src/server/api-types.js";

export const branchName = (branch: CampaignTable["branch"]) =>
  branch && `Branch ${branch.number}, from turn ${branch.turn}`;
