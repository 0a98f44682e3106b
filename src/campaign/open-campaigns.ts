import { join } from "node:path";
import { homeDirectory } from "../files/directories.js";
import { Campaigns } from "./campaigns.js";
import { createServices, type ServiceOptions } from "./turn/services.js";

export interface CampaignsOptions extends ServiceOptions {
  /** The folder of `campaigns.db`; LANTHORN_HOME by default. */
  folder?: string;
}

export async function openCampaigns({ folder = homeDirectory(), ...options }: CampaignsOptions = {}) {
  // SQLite is loaded here, so that a program which only classifies does not pay for it.
  const { Store } = await import("./store/store.js");
  return new Campaigns(await Store.open(join(folder, "campaigns.db")), createServices(options));
}
