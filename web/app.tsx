import { CampaignPage } from "./campaign/campaign-page.js";
import { CampaignsPage } from "./campaign/campaigns-page.js";
import { Leaf } from "./components/leaf.js";
import { ThemeSwitch } from "./components/theme-switch.js";
import { sentenceCase } from "./format.js";
import { LibraryPage } from "./play/library-page.js";
import { PlayPage } from "./play/play-page.js";
import { ReportPage } from "./results/report-page.js";
import { RunsPage } from "./results/runs-page.js";
import { TrajectoryPage } from "./results/trajectory-page.js";
import { linkTo, useRoute } from "./route.js";
import { NewWatchPage } from "./watch/new-watch-page.js";
import { WatchPage } from "./watch/watch-page.js";

const SECTIONS = ["play", "watch", "results", "campaign"];

function Page({ route: [section = "play", id, second, trial] }: { route: string[] }) {
  switch (section) {
    case "play":
      return id ? <PlayPage id={id} /> : <LibraryPage />;
    case "watch":
      return id ? <WatchPage id={id} /> : <NewWatchPage />;
    case "results":
      if (trial) return <TrajectoryPage address={{ run: id, game: second, trial: Number(trial) }} />;
      return id ? <ReportPage run={id} compare={second} /> : <RunsPage />;
    case "campaign":
      return id ? <CampaignPage id={id} /> : <CampaignsPage />;
    default:
      return (
        <Leaf title="No such page">
          <p>
            It is pitch dark here. <a href={linkTo("play")}>Go back to the library.</a>
          </p>
        </Leaf>
      );
  }
}

export function App() {
  const route = useRoute();
  const [current = "play"] = route;
  return (
    <>
      <header className="masthead">
        <a className="wordmark" href={linkTo("play")}>
          <img src="/lantern.svg" alt="" width={28} height={28} />
          <span>Lanthorn</span>
        </a>
        <nav aria-label="Sections">
          {SECTIONS.map((section) => (
            <a key={section} href={linkTo(section)} aria-current={section === current ? "page" : undefined}>
              {sentenceCase(section)}
            </a>
          ))}
        </nav>
        <ThemeSwitch />
      </header>
      <Page key={route.join("/")} route={route} />
    </>
  );
}
