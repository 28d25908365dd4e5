import { parseEnv } from "node:util";
import { parseJson } from "@unpoll-webhooks/core";
import { escapeLikeWhatsApp } from "@unpoll-webhooks/testing";

interface Capture {
  body: Buffer;
  secret: string;
}

type Repair = [cause: string, undo: (body: string) => string];

// These work on latin1 text, which has one character for each byte.
const SAVING: Repair[] = [
  ["a byte-order mark was added", (body) => body.replace(/^\xef\xbb\xbf/, "")],
  ["its line endings became CRLF", (body) => body.replaceAll("\r\n", "\n")],
  ["a final newline was added", (body) => body.replace(/\r?\n$/, "")],
  ["blank space was added around it", (body) => body.trim()],
  ["its final newline was removed", (body) => `${body}\n`],
];

const BASE64 = /^[\w+/=\s-]+$/;

/** Finds out what happened to a capture, by undoing the usual changes until the signature matches. */
export function diagnoseMismatch(
  { body, secret }: Capture,
  matches: (candidate: Capture) => boolean,
): string {
  for (const [key, secretFault] of secretReadings(secret)) {
    const matchesKey = (candidate: Buffer): boolean => matches({ body: candidate, secret: key });
    if (secretFault && matchesKey(body)) return secretFault;
    const fault = bodyFault(body, matchesKey);
    if (fault) return secretFault ? `${secretFault} ${fault}` : fault;
  }
  if (body.includes(0))
    return "The body is not UTF-8; it looks saved as UTF-16. Capture its exact bytes.";
  return "No usual change to the body explains it. Check the secret, and that the body, timestamp and signature come from one attempt.";
}

/** The secret as given, and as an env file's reader would have taken it. */
function secretReadings(secret: string): [secret: string, fault?: string][] {
  const readings: [line: string, fault: string][] = [
    [
      `SECRET=${secret}`,
      "The secret kept its quotes or a comment from an env file. Remove them, here and on the receiver.",
    ],
    [secret, "The secret is a whole line of an env file. Keep only its value, with no quotes."],
  ];
  const others = readings.flatMap(([line, fault]): [string, string][] => {
    const [value] = Object.values(parseEnv(line));
    return value?.trim() && value !== secret ? [[value, fault]] : [];
  });
  return [[secret], ...others];
}

function bodyFault(body: Buffer, matches: (candidate: Buffer) => boolean): string | undefined {
  const saved = savingChanges(body, matches);
  if (saved) return `The body changed on saving: ${saved}. Capture its exact bytes.`;
  // Decoding drops a byte-order mark.
  const text = new TextDecoder().decode(body);
  if (BASE64.test(text) && matches(Buffer.from(text, "base64"))) {
    return 'The body is in base64, as Lambda passes it when isBase64Encoded is true. Verify Buffer.from(event.body, "base64").';
  }
  if (otherSerialisations(body).some((json) => matches(Buffer.from(json)))) {
    return "The body was parsed and serialised again. Verify the bytes as they arrived, before any parser.";
  }
  return undefined;
}

/** Tries every combination, the smallest first. */
function savingChanges(body: Buffer, matches: (candidate: Buffer) => boolean): string | undefined {
  const combinations = Array.from({ length: 2 ** SAVING.length }, (_, bits) =>
    SAVING.filter((_repair, index) => bits & (1 << index)),
  );
  const original = body.toString("latin1");
  return combinations
    .sort((a, b) => a.length - b.length)
    .find((repairs) =>
      matches(
        Buffer.from(
          repairs.reduce((text, [, undo]) => undo(text), original),
          "latin1",
        ),
      ),
    )
    ?.map(([cause]) => cause)
    .join(" and ");
}

function otherSerialisations(body: Buffer): string[] {
  try {
    const value = parseJson(body);
    return [0, 2, 4].flatMap((indent) => {
      const plain = JSON.stringify(value, null, indent);
      const escaped = escapeLikeWhatsApp(plain);
      return [plain, escaped, plain.replaceAll("/", "\\/"), escaped.replaceAll("\\/", "/")];
    });
  } catch {
    return [];
  }
}
