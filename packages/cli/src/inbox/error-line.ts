const MAX_CAUSES = 3;
const MAX_LINE_LENGTH = 300;
const SECRET_NAME = /SECRET|PASSWORD|TOKEN|KEY/i;
/** A shorter value, such as "1", would blank out ordinary words and numbers. */
const MIN_SECRET_LENGTH = 6;

export const OWN_FILE =
  "Give the database itself, or export the inbox from a file that starts no server or worker.";

const ADVICE: [cause: RegExp, fix: string][] = [
  [/EADDRINUSE|UNPOLL_WEBHOOK_SECRET/, OWN_FILE],
  [
    /extension "\.([cm]?ts|[jt]sx)"|TYPESCRIPT/,
    "Name the compiled file, or set NODE_OPTIONS=--import=tsx.",
  ],
  [/^SyntaxError/, "Run it with node to see where."],
  [/not a database/, "A module's name must end in .js, .mjs, .cjs or .ts."],
  [/28P01|client password must be/, "Give the right password in PGPASSWORD."],
];

/** Says what failed and why, with the fix if one is known. */
export function failureLine(what: string, error: unknown): string {
  // Its own text only points to its cause.
  const { code, cause } = Object(error);
  const why = errorLine(code === "inbox_unavailable" ? cause : error);
  const [, fix = ""] = ADVICE.find(([pattern]) => pattern.test(why)) ?? [];
  return `${what}: ${why}. ${fix}`.trim();
}

/** An error and its causes, in one line. A driver's other fields may hold rows, so they stay out. */
function errorLine(error: unknown): string {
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
