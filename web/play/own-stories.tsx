import { type FormEvent, useState } from "react";
import type { Book } from "../../src/server/api-types.js";
import { post, remove } from "../api/request.js";
import { useAction } from "../api/use-action.js";
import { Dialog } from "../components/forms/dialog.js";
import { Field, valuesOf } from "../components/forms/field.js";
import { Notice } from "../components/notice.js";
import { pathOf } from "../route.js";
import { Cover } from "./cover.js";

function RenameDialog({ book, onRenamed, onClose }: { book: Book; onRenamed(): void; onClose(): void }) {
  const { run, error, isBusy } = useAction();
  function submit(event: FormEvent<HTMLFormElement>) {
    const { title = "" } = valuesOf(event);
    run(() =>
      post(pathOf("uploads", book.id, "title"), { title })
        .then(onRenamed)
        .then(onClose),
    );
  }
  return (
    <Dialog title="Name this story" onClose={onClose}>
      <form className="form" onSubmit={submit}>
        <Field label="Title">
          <input name="title" defaultValue={book.title} required maxLength={80} />
        </Field>
        <Notice>{error}</Notice>
        <div className="toolbar">
          <button type="submit" className="primary" disabled={isBusy}>
            Rename
          </button>
        </div>
      </form>
    </Dialog>
  );
}

interface Props {
  books: Book[];
  onOpen(book: Book): void;
  onChanged(): void;
}

export function OwnStories({ books, onOpen, onChanged }: Props) {
  const [renaming, setRenaming] = useState<Book>();
  const { run, error } = useAction();
  if (books.length === 0) return null;
  const discard = ({ id, title }: Book) =>
    confirm(`Remove ${title}? Its bookmarks are kept, and open again if you add the same file.`) &&
    run(() => remove(pathOf("uploads", id)).then(onChanged));
  return (
    <section>
      <h2 className="rule">Your stories</h2>
      <Notice>{error}</Notice>
      <div className="shelf">
        {books.map((book) => (
          <div key={book.id} className="own-book">
            <Cover book={book} onOpen={onOpen} />
            <button
              type="button"
              className="link"
              aria-label={`Rename ${book.title}`}
              onClick={() => setRenaming(book)}
            >
              Rename
            </button>
            <button
              type="button"
              className="link"
              aria-label={`Remove ${book.title}`}
              onClick={() => discard(book)}
            >
              Remove
            </button>
          </div>
        ))}
      </div>
      {renaming && (
        <RenameDialog book={renaming} onRenamed={onChanged} onClose={() => setRenaming(undefined)} />
      )}
    </section>
  );
}
