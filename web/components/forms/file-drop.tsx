import type { ReactNode } from "react";
import { useFileDrop } from "./use-file-drop.js";

/** Takes a file that is chosen here, or dropped anywhere on the page. */
export function FileDrop({
  title,
  onFile,
  children,
}: {
  title: string;
  onFile(file: File): void;
  children: ReactNode;
}) {
  const isOver = useFileDrop(onFile);
  return (
    <label className="drop" data-over={isOver}>
      <strong>{title}</strong>
      <span>
        Drop {children} here, or <u>choose one</u>.
      </span>
      <input
        type="file"
        className="unseen"
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          target.value = "";
        }}
      />
    </label>
  );
}
