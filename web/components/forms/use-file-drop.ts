import { useEffect, useEffectEvent, useState } from "react";

/** Takes a file that is dropped anywhere on the page. Gives whether one is being held over it. */
export function useFileDrop(onFile: (file: File) => void): boolean {
  const [isOver, setIsOver] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer.files[0]) onFile(event.dataTransfer.files[0]);
  });
  useEffect(() => {
    const gone = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: gone.signal });
    return () => gone.abort();
  }, []);
  return isOver;
}
