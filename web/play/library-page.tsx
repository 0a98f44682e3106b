import { useRef } from "react";
import type { Book, PlaySummary, PlayView, Setup } from "../../src/server/api-types.js";
import { get, post } from "../api/request.js";
import { useAction } from "../api/use-action.js";
import { useResource } from "../api/use-resource.js";
import { Contents } from "../components/contents.js";
import { SeedField } from "../components/forms/field.js";
import { FileDrop } from "../components/forms/file-drop.js";
import { Leaf, Waiting } from "../components/leaf.js";
import { Notice } from "../components/notice.js";
import { joined, scoreText } from "../format.js";
import { goTo, linkTo, pathOf } from "../route.js";
import { Cover } from "./cover.js";
import { OwnStories } from "./own-stories.js";
import { Suite } from "./suite.js";

async function upload(file: File) {
  // A browser hides the server's refusal of a body that it is still sending.
  const { uploadBytes } = (await get<Setup>("/setup")).limits;
  if (file.size > uploadBytes)
    throw new Error(`${file.name} is over ${uploadBytes / 2 ** 20} MB, too large for a story file.`);
  return post<Book>(`/uploads?${new URLSearchParams({ name: file.name })}`, file);
}

export function LibraryPage() {
  const { value: books, error, reload } = useResource<Book[]>("/library");
  const plays = useResource<PlaySummary[]>("/plays");
  const { run, error: failure, isBusy } = useAction();
  const options = useRef<HTMLDivElement>(null);

  async function start({ id: game }: Book) {
    const seed = options.current?.querySelector<HTMLInputElement>("[name=seed]")?.value;
    goTo("play", (await post<PlayView>("/plays", { game, seed: seed ? Number(seed) : undefined })).id);
  }
  const open = (book: Book) => run(() => start(book));
  const openFile = (file: File) => run(() => upload(file).then(start));
  if (!books) return <Waiting error={error} onRetry={reload} />;

  const [bundled] = books;
  const onShelf = (name: Book["shelf"]) => books.filter(({ shelf }) => shelf === name);
  const bookmarks = plays.value?.map(({ id, title, last, branchCount, updatedAt }) => ({
    title,
    updatedAt,
    link: linkTo("play", id),
    path: pathOf("plays", id),
    detail: joined(
      last.room?.name,
      `Turn ${last.number}`,
      scoreText(last.score),
      branchCount > 1 && `${branchCount} branches`,
    ),
  }));
  return (
    <Leaf
      title="The Library"
      lede="Take down a book. The map draws itself as you walk, and any turn can be taken back."
    >
      <div className="floating">
        <Notice>{failure}</Notice>
        {isBusy && (
          <p className="notice calm" role="status">
            Opening…
          </p>
        )}
      </div>
      <div className="frontispiece">
        <Cover book={bundled} onOpen={open} />
        <div>
          <h2>{bundled.title}</h2>
          <p>
            A short adventure that comes with Lanthorn. New to these? Type what you would do: <kbd>look</kbd>,{" "}
            <kbd>north</kbd>, <kbd>take all</kbd>.
          </p>
          <button type="button" className="primary" onClick={() => open(bundled)}>
            Begin
          </button>
        </div>
        <div className="own-story" ref={options}>
          <FileDrop title="Bring your own story" onFile={openFile}>
            a Z-code or Blorb file
          </FileDrop>
          <SeedField fallback="A fresh one for each game" />
        </div>
      </div>
      <Contents title="Bookmarks" items={bookmarks} onDeleted={plays.reload} />
      <OwnStories
        books={onShelf("uploaded")}
        onOpen={open}
        onChanged={() => {
          reload();
          plays.reload();
        }}
      />
      <Suite books={onShelf("suite")} onOpen={open} onDownloaded={reload} />
    </Leaf>
  );
}
