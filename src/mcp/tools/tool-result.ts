/** The same answer for a model to read and for a program to use. */
export const toolResult = <Content extends object>(text: string, structuredContent: Content) => ({
  content: [{ type: "text" as const, text }],
  structuredContent,
});
