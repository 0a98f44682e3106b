import { z } from "zod";
import { type ChangeType, changeSchema } from "../turn/proposal/changes.js";

type Schema = z.core.JSONSchema.JSONSchema;

const MOST_BOUND_SHOWN = 30;

const schemas = new Map<ChangeType, Schema>();

function formSchema(type: ChangeType): Schema {
  if (schemas.size === 0) {
    for (const form of changeSchema.options) {
      const { $schema: _, ...schema } = z.toJSONSchema(form, { target: "draft-7" });
      schemas.set(form.shape.type.value, schema);
    }
  }
  return schemas.get(type) as Schema;
}

export const fieldsOf = (type: ChangeType) => formSchema(type).properties as Record<string, Schema>;
export const isOptional = (type: ChangeType, field: string) =>
  field === "when" || !formSchema(type).required?.includes(field);

/** The forms as a provider is asked to enforce them. The prompt has their descriptions already. */
export const changesSchema = (types: readonly ChangeType[]): object =>
  JSON.parse(
    JSON.stringify({ anyOf: types.map(formSchema) }, (key, value) =>
      key === "description" && typeof value === "string" ? undefined : value,
    ),
  );

/** `listed` holds the form in which each long list of words first stood, so that none is given twice. */
function valueText(schema: Schema, form: string, listed: Map<string, string>): string {
  if (schema.enum) {
    const words = schema.enum.join("|");
    if (listed.has(words)) return `as in ${listed.get(words)}`;
    if (schema.enum.length > 4) listed.set(words, form);
    return words;
  }
  if (schema.type === "array") return `[${valueText(schema.items as Schema, form, listed) || "text"}]`;
  if (schema.type === "object") return `{${fieldsText(schema, form, listed)}}`;
  if (schema.type === "boolean") return "true";
  if (schema.type !== "integer" && schema.type !== "number") return "";
  const { minimum, maximum = Infinity } = schema;
  return maximum <= MOST_BOUND_SHOWN ? `${minimum}-${maximum}` : "number";
}

const fieldsText = ({ properties = {}, required = [] }: Schema, form: string, listed: Map<string, string>) =>
  (Object.entries(properties) as [string, Schema][])
    .filter(([field]) => field !== "type" && field !== "when")
    .map(([field, schema]) => {
      const value = valueText(schema, form, listed);
      const help = schema.description ? ` (${schema.description})` : "";
      return `${field}${required.includes(field) ? "" : "?"}${value && `: ${value}`}${help}`;
    })
    .join(", ");

/** The forms as the prompt explains them, from the schema that checks them. */
export function formLines(types: readonly ChangeType[]): string[] {
  const listed = new Map<string, string>();
  return types.map((type) => {
    const schema = formSchema(type);
    return `- ${type} {${fieldsText(schema, type, listed)}} ${schema.description ?? ""}`.trim();
  });
}
