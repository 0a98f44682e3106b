/** Shown wherever a model is needed and the server has none. */
export function ModelHelp({ children }: { children: string }) {
  return (
    <div className="aside-note">
      <p>{children} Restart the server with a model, and with its provider’s key in the environment:</p>
      <pre>
        {"ANTHROPIC_API_KEY=… lanthorn serve --model anthropic:NAME\nlanthorn serve --model ollama:llama3.2"}
      </pre>
    </div>
  );
}
