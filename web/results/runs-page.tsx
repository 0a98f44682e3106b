import type { RunList } from "../../src/server/api-types.js";
import { useRefresh } from "../api/use-refresh.js";
import { useResource } from "../api/use-resource.js";
import { Field, valuesOf } from "../components/forms/field.js";
import { Leaf, Waiting } from "../components/leaf.js";
import { Notice } from "../components/notice.js";
import { scaleOf } from "../components/plot/scale.js";
import { counted, joined, number, percent, when } from "../format.js";
import { goTo, linkTo } from "../route.js";
import { RunState } from "./report-tables.js";
import { IntervalPlot, Mean, reachOf, spanOf, Table } from "./table.js";

function RunTable({ runs }: Pick<RunList, "runs">) {
  const scale = scaleOf(reachOf(runs.map(({ overall }) => overall.normalized)));
  return (
    <Table
      name="Runs"
      head={["Run", "Share of maximum", spanOf(scale, percent), "Games", "Episodes", "Wins", "Tokens"]}
    >
      {runs.map(({ name, settings, overall, games, created, isRunning }) => (
        <tr key={name}>
          <th scope="row">
            <a href={linkTo("results", name)}>{name}</a> <RunState overall={overall} isRunning={isRunning} />
            <small>{joined(settings.agent, settings.model?.replace(/@http.*/, ""), when(created))}</small>
          </th>
          <Mean of={overall.normalized} show={percent} />
          <IntervalPlot of={overall.normalized} scale={scale} />
          <td>{games}</td>
          <td>
            {overall.finished}
            <small>
              {joined(
                overall.failed > 0 && `${overall.failed} failed`,
                overall.pending > 0 && `${overall.pending} ${isRunning ? "to come" : "unfinished"}`,
              )}
            </small>
          </td>
          <td>{overall.wins}</td>
          <td>{number(overall.tokens)}</td>
        </tr>
      ))}
    </Table>
  );
}

function CompareForm({ runs }: Pick<RunList, "runs">) {
  const options = runs.map(({ name }) => <option key={name}>{name}</option>);
  return (
    <section>
      <h2 className="rule">Compare two runs</h2>
      <form
        className="fields"
        onSubmit={(event) => {
          const { baseline, run } = valuesOf(event);
          goTo("results", baseline, run);
        }}
      >
        <Field label="Baseline">
          <select name="baseline" defaultValue={runs[1].name}>
            {options}
          </select>
        </Field>
        <Field label="Against">
          <select name="run">{options}</select>
        </Field>
        <button type="submit" className="primary">
          Compare
        </button>
      </form>
    </section>
  );
}

export function RunsPage() {
  const { value: list, error, reload } = useResource<RunList>("/runs");
  useRefresh(reload, list?.runs.length === 0 || list?.runs.some(({ isRunning }) => isRunning));
  if (!list) return <Waiting error={error} onRetry={reload} />;
  const { runs, unreadable, folder } = list;
  return (
    <Leaf
      title="Results"
      lede="Every mean comes with its 95% interval, and every episode can be read step by step."
    >
      {unreadable.map((reason) => (
        <Notice key={reason}>{reason}</Notice>
      ))}
      {runs.length > 0 ? (
        <RunTable runs={runs} />
      ) : (
        <div className="aside-note">
          <p>There are no runs yet. This makes one in a moment, with no model.</p>
          <pre>lanthorn eval --games lamplighter --agent random-valid --trials 5</pre>
        </div>
      )}
      {runs.length > 1 && <CompareForm runs={runs} />}
      <p className="colophon">
        {counted(runs.length, "run")} in {folder}. To read others, start the server with --runs FOLDER.
      </p>
    </Leaf>
  );
}
