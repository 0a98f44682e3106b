import type { CampaignView, Setup } from "../../src/server/api-types.js";
import { get, post } from "../api/request.js";
import { useAction } from "../api/use-action.js";
import { Notice } from "../components/notice.js";
import { useFileDrop } from "../play/use-file-drop.js";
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
  const take = (file?: File) => file && run(() => importFile(file));
  const isDropping = useFileDrop(take);
  return (
    <section>
      <label className="drop" data-over={isDropping}>
        <strong>{isBusy ? "Importing…" : "Import a campaign"}</strong>
        <span>
          Drop a JSON export here, or <u>choose one</u>. It becomes a new campaign.
        </span>
        <input
          type="file"
          className="unseen"
          onChange={({ target }) => {
            take(target.files?.[0]);
            target.value = "";
          }}
        />
      </label>
      <Notice>{error}</Notice>
    </section>
  );
}
