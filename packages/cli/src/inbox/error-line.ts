const MAX_CAUSES = 3;
const MAX_LINE_LENGTH = 300;
const SECRET_NAME = /SECRET|PASSWORD|TOKEN|KEY/i;
/** A shorter value, such as "1", would blank out ordinary words and numbers. */
const MIN_SECRET_LENGTH = 6;

/** An error and its causes, in one line. A driver's other fields may hold rows, so they stay out. */
export function errorLine(error: unknown): string {
  const lines: string[] = [];
  for (let link = error; link && lines.length < MAX_CAUSES; link = (link as Error).cause) {
    const { name, code, message = link } = link as NodeJS.ErrnoException;
    const [firstLine = ""] = withoutSecrets(String(message)).split("\n");
    const label = typeof code === "string" ? code : name;
    lines.push([label, firstLine.slice(0, MAX_LINE_LENGTH)].filter(Boolean).join(": "));
  }
  return lines.join(", caused by ").replace(/\.$/, "") || "no reason was given";
}

function withoutSecrets(text: string): string {
  let safe = text.replace(/:\/\/\S*@/g, "://***@").replace(/(password=)[^\s&]+/gi, "$1***");
  for (const [name, value = ""] of Object.entries(process.env)) {
    if (SECRET_NAME.test(name) && value.length >= MIN_SECRET_LENGTH) {
      safe = safe.replaceAll(value, "***");
    }
  }
  return safe;
}
