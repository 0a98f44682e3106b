import type { ModelCalls } from "../../src/server/api-types.js";
import { useResource } from "../api/use-resource.js";
import { Dialog } from "../components/forms/dialog.js";
import { Notice } from "../components/notice.js";
import { joined, number } from "../format.js";

const Message = ({ from, text }: { from: string; text: string }) => (
  <div className="message">
    <h4>{from}</h4>
    <pre>{text}</pre>
  </div>
);

export function PromptDialog({ path, step, onClose }: { path: string; step: number; onClose(): void }) {
  const { value: calls, error, reload } = useResource<ModelCalls>(`${path}/calls/${step}`);
  return (
    <Dialog title={`The exact prompt at step ${step}`} onClose={onClose}>
      <Notice onRetry={reload}>{error}</Notice>
      {calls?.map(({ model, purpose, prompt, reply, usage }, call) => (
        <section key={call}>
          <h3>
            {joined(
              purpose,
              model,
              `${number(usage.inputTokens)} tokens in, ${number(usage.outputTokens)} out`,
            )}
          </h3>
          {prompt.system && <Message from="system" text={prompt.system} />}
          {prompt.messages.map(({ role, content }, index) => (
            <Message key={index} from={role} text={content} />
          ))}
          <Message from="reply" text={reply} />
        </section>
      ))}
    </Dialog>
  );
}
