/** Games draw signs, maps and tables with spaces and punctuation, which need a fixed pitch. */
const isDrawn = (text: string) => text.includes("\n") && /\S {4,}\S|[|+*#_=\\/-]{4,}|^ *\|.*\|/m.test(text);

/** Text from a game or a model. It is only ever set as text. A line that is `heading` is set as one. */
export function Prose({ text, heading }: { text: string; heading?: string }) {
  return text.split(/\n\s*\n/).map((paragraph, index) => {
    const [first, ...rest] = paragraph.split("\n");
    const isHeaded = first.trim().toLowerCase() === heading?.toLowerCase();
    if (!isHeaded && isDrawn(paragraph)) return <pre key={index}>{paragraph}</pre>;
    return (
      <p key={index}>
        {isHeaded && <strong className="room-name">{first}</strong>}
        {isHeaded ? rest.join("\n") : paragraph}
      </p>
    );
  });
}
