/** Text from a game or a model must not be able to steer the terminal. */
export const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, "");
