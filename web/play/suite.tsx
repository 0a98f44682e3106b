import { useState } from "react";
import type { Book } from "../../src/server/api-types.js";
import { post } from "../api/request.js";
import { useAction } from "../api/use-action.js";
import { Notice } from "../components/notice.js";
import { counted } from "../format.js";
import { pathOf } from "../route.js";
import { Cover } from "./cover.js";

interface Props {
  books: Book[];
  onOpen(book: Book): void;
  onDownloaded(): void;
}

export function Suite({ books, onOpen, onDownloaded }: Props) {
  const [query, setQuery] = useState("");
  const { run, error, isBusy } = useAction();
  const missing = books.filter(({ installed }) => !installed);
  const shown = books.filter(({ id, title }) =>
    `${id} ${title}`.toLowerCase().includes(query.trim().toLowerCase()),
  );

  async function downloadAll() {
    for (const { id } of missing) await post(pathOf("library", id, "download")).then(onDownloaded);
  }
  return (
    <section>
      <h2 className="rule">The Jericho suite</h2>
      <div className="toolbar">
        <input
          type="search"
          aria-label="Find a game"
          placeholder={`Find among ${books.length} games`}
          onChange={(event) => setQuery(event.target.value)}
        />
        {missing.length > 0 && (
          <button type="button" disabled={isBusy} onClick={() => run(downloadAll)}>
            {isBusy ? `Downloading: ${missing.length} to go` : `Download ${counted(missing.length, "game")}`}
          </button>
        )}
      </div>
      <Notice>{error}</Notice>
      <div className="shelf">
        {shown.map((book) => (
          <Cover key={book.id} book={book} onOpen={onOpen} />
        ))}
      </div>
      {shown.length === 0 && (
        <p className="quiet" role="status">
          No game has “{query}” in its title.
        </p>
      )}
    </section>
  );
}
