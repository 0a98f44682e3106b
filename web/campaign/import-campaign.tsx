import type { CampaignView, Setup } from "../../src/server/api-types.js";
import { get, post } from "../api/request.js";
import { useAction } from "../api/use-action.js";
import { FileDrop } from "../components/forms/file-drop.js";
import { Notice } from "../components/notice.js";
import { goTo } from "../route.js";

async function importFile(file: File) {
  // A browser hides the server's refusal of a body that it is still sending.
  const { importBytes } = (await get<Setup>("/setup")).limits;
  if (file.size > importBytes)
    throw new Error(`${file.name} is over ${importBytes / 1e6} MB, too large for a campaign.`);
  goTo("campaign", (await post<CampaignView>("/campaigns/imports", file)).id);
}

export function ImportCampaign() {
  const { run, error, isBusy } = useAction();
  const take = (file: File) => run(() => importFile(file));
  return (
    <section>
      <FileDrop title={isBusy ? "Importing…" : "Import a campaign"} onFile={take}>
        a JSON export
      </FileDrop>
      <Notice>{error}</Notice>
    </section>
  );
}
