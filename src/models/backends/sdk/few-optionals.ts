/** The parts of JSON Schema that matter here. */
export interface Schema {
  readonly type?: string | string[];
  readonly description?: string;
  readonly const?: unknown;
  readonly enum?: unknown[];
  readonly properties?: Record<string, Schema>;
  readonly required?: string[];
  readonly items?: Schema;
  readonly anyOf?: Schema[];
  readonly oneOf?: Schema[];
}

/** Anthropic enforces a schema with no more optional fields than this, and with at most 16 that are unions. */
const MOST_OPTIONAL = 10;

const branches = (schema: Schema) => schema.anyOf ?? schema.oneOf ?? [];
const isOptional = (schema: Schema, name: string) => !schema.required?.includes(name);

function countOptional(schema: Schema): number {
  const own = Object.keys(schema.properties ?? {}).filter((name) => isOptional(schema, name));
  const inner = [
    ...Object.values(schema.properties ?? {}),
    ...branches(schema),
    ...(schema.items ? [schema.items] : []),
  ];
  return inner.reduce((sum, part) => sum + countOptional(part), own.length);
}

/** The field in a form that can also say "none" without becoming a union, if it has one. */
function withEmptyValue(field: Schema): Schema | undefined {
  const { description, minLength: _, minItems: __, ...rest } = field as Schema & Record<string, unknown>;
  const noted = { ...rest, description: `${description ?? ""} Leave it empty for none.`.trim() };
  if (field.type === "array") return noted;
  if (field.type !== "string" || "const" in field || "format" in field || "pattern" in field)
    return undefined;
  return field.enum ? { ...noted, enum: [...new Set([...field.enum, ""])] } : noted;
}

/** Makes optional fields required, with an empty value or null for "none". `withoutBlanks` undoes it in the reply. */
export function withFewOptionals(root: Schema): Schema {
  if (countOptional(root) <= MOST_OPTIONAL) return root;
  let spare = MOST_OPTIONAL;

  function rewrite(schema: Schema): Schema {
    const { properties, items, oneOf: _, ...rest } = schema;
    if (branches(schema).length > 0) return { ...rest, anyOf: branches(schema).map(rewrite) };
    if (items && !Array.isArray(items)) return { ...schema, items: rewrite(items) };
    if (!properties) return schema;
    const required = [...(schema.required ?? [])];
    const fields = Object.entries(properties).map(([name, original]) => {
      const field = rewrite(original);
      if (!isOptional(schema, name)) return [name, field];
      const emptiable = withEmptyValue(field);
      if (!emptiable && spare-- > 0) return [name, field];
      required.push(name);
      return [name, emptiable ?? { anyOf: [field, { type: "null" }] }];
    });
    return { ...schema, properties: Object.fromEntries(fields), required };
  }
  return rewrite(root);
}

const isBlank = (value: unknown) =>
  value === "" || value === null || (Array.isArray(value) && value.length === 0);

/** Whether an object is of this form of a union, going by its required fields and its tags. */
const isOfForm = (value: Record<string, unknown>, { properties, required = [] }: Schema) =>
  properties !== undefined &&
  required.every((name) => {
    const { const: tag, enum: tags = tag === undefined ? undefined : [tag] } = properties[name] ?? {};
    return name in value && (tags?.includes(value[name]) ?? true);
  });

const forms = (schema: Schema): Schema[] =>
  branches(schema).length > 0 ? branches(schema).flatMap(forms) : [schema];

/** Takes out the blanks that stand for optional fields of `schema`. */
export function withoutBlanks(value: unknown, schema: Schema = {}): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    const items = forms(schema).find((form) => form.items)?.items;
    return value.map((item) => withoutBlanks(item, items));
  }
  const form = forms(schema).find((candidate) => isOfForm(value as Record<string, unknown>, candidate));
  if (!form) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([name, field]) => !(isOptional(form, name) && isBlank(field)))
      .map(([name, field]) => [name, withoutBlanks(field, form.properties?.[name])]),
  );
}
