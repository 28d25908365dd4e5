import { parseJson } from "@unpoll-webhooks/core";
import { escapeLikeWhatsApp } from "@unpoll-webhooks/testing";

type Repair = [cause: string, undo: (body: string) => string];

// These work on latin1 text, which has one character for each byte.
const SAVING: Repair[] = [
  ["a byte-order mark was added", (body) => body.replace(/^\xef\xbb\xbf/, "")],
  ["its line endings became CRLF", (body) => body.replaceAll("\r\n", "\n")],
  ["a final newline was added", (body) => body.replace(/\r?\n$/, "")],
  ["blank space was added around it", (body) => body.trim()],
  ["its final newline was removed", (body) => `${body}\n`],
];

/** Finds out what happened to a body, by undoing the usual changes until the signature matches. */
export function diagnoseMismatch(body: Buffer, matches: (candidate: Buffer) => boolean): string {
  const saved = savingChanges(body, matches);
  if (saved) return `The body changed on saving: ${saved}. Capture its exact bytes.`;
  if (otherSerialisations(body).some((json) => matches(Buffer.from(json)))) {
    return "The body was parsed and serialised again. Verify the bytes as they arrived, before any parser.";
  }
  if (body.includes(0))
    return "The body is not UTF-8; it looks saved as UTF-16. Capture its exact bytes.";
  return "No usual change to the body explains it. Check the secret, and that the body, timestamp and signature come from one attempt.";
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
