import { expect, it } from "vitest";
import { scriptedModel } from "../../../test/campaign/table.js";
import { CHANGE_FORMS } from "../prompts/instructions.js";
import { AGENT_NAMES, AGENTS } from "../routing/agents.js";
import { propose } from "./propose.js";

const optionalFields = (schema) =>
  Object.keys(schema.properties ?? {}).length -
  (schema.required?.length ?? 0) +
  [...Object.values(schema.properties ?? {}), ...(schema.anyOf ?? []), ...[schema.items ?? []].flat()]
    .map(optionalFields)
    .reduce((sum, count) => sum + count, 0);

it.each(AGENT_NAMES)(
  "asks %s for exactly its own changes, each explained, in a schema that providers take",
  async (agent) => {
    const model = scriptedModel();
    await propose(model, { purpose: "propose", messages: [] }, agent, true);
    const { jsonSchema } = model.requests[0];
    const forms = (jsonSchema.properties.changes.items.anyOf ?? []).map((form) => form.properties);
    expect(forms.map(({ type }) => type.const).sort()).toEqual(AGENTS[agent].changes.toSorted());
    for (const { type, when: _, ...fields } of forms) {
      expect(Object.keys(fields).filter((field) => !CHANGE_FORMS[type.const].includes(field))).toEqual([]);
    }
    expect(optionalFields(jsonSchema)).toBeLessThanOrEqual(24);
  },
);
