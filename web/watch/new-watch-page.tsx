import type { Book, Setup, WatchSummary } from "../../src/server/api-types.js";
import { post } from "../api/request.js";
import { useAction } from "../api/use-action.js";
import { useRefresh } from "../api/use-refresh.js";
import { useResource } from "../api/use-resource.js";
import { Contents } from "../components/contents.js";
import { Field, SeedField, valuesOf } from "../components/forms/field.js";
import { Leaf, Waiting } from "../components/leaf.js";
import { Notice } from "../components/notice.js";
import { counted, joined, scoreText } from "../format.js";
import { goTo, linkTo, pathOf } from "../route.js";
import { endingText } from "./episode-panels.js";
import { PlayerFields } from "./player-fields.js";

const AT_WORK: WatchSummary["status"][] = ["running", "stepping", "stopping"];

function stateOf({ status, ending, error }: Pick<WatchSummary, "status" | "ending" | "error">) {
  if (ending) return endingText(ending);
  if (AT_WORK.includes(status)) return "Running";
  return error ? "Failed" : "Paused";
}

export function NewWatchPage() {
  const setup = useResource<Setup>("/setup");
  const books = useResource<Book[]>("/library");
  const watches = useResource<WatchSummary[]>("/watches");
  useRefresh(
    watches.reload,
    watches.value?.some(({ status }) => AT_WORK.includes(status)),
  );
  const { run, error, isBusy } = useAction();
  if (!setup.value || !books.value)
    return <Waiting error={setup.error ?? books.error} onRetry={() => location.reload()} />;

  const open = (choice: object) =>
    run(async () => goTo("watch", (await post<{ id: string }>("/watches", choice)).id));
  const earlier = watches.value?.map(({ id, title, agent, steps, score, updatedAt, ...rest }) => ({
    state: stateOf(rest),
    title,
    updatedAt,
    link: linkTo("watch", id),
    path: pathOf("watches", id),
    detail: joined(agent, counted(steps, "step"), scoreText(score)),
  }));
  return (
    <Leaf
      title="Watch an Agent"
      lede="Read over its shoulder as it weighs each move, and take the keyboard whenever you like."
    >
      <form className="form" onSubmit={(event) => open(valuesOf(event))}>
        <div className="fields">
          <Field label="Game">
            <select name="game">
              {books.value.map(({ id, title, installed }) => (
                <option key={id} value={id}>
                  {title}
                  {installed ? "" : " (to download)"}
                </option>
              ))}
            </select>
          </Field>
          <SeedField fallback="The benchmark’s" />
        </div>
        <PlayerFields setup={setup.value} />
        <Notice>{error}</Notice>
        <button type="submit" className="primary" disabled={isBusy}>
          {isBusy ? "Opening…" : "Open the game"}
        </button>
      </form>
      <Contents title="Earlier episodes" items={earlier} onDeleted={watches.reload} />
    </Leaf>
  );
}
