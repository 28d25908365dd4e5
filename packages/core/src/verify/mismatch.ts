import { refusal, type UnpollError } from "../base/errors.ts";
import type { Keys } from "./keys.ts";
import { type HeaderReader, isSignedBy, type Signing } from "./signature.ts";

const QUOTES = [...Buffer.from("\"'`")];
/** How `{"` begins in base64. */
const BASE64_JSON = "eyJ";

/**
 * The refusal for a signature that does not match. A mistake in the set-up is named only if undoing
 * it makes the signature match, so a stranger learns nothing. The delivery is refused either way.
 */
export function explainMismatch(
  body: Uint8Array | string,
  headers: HeaderReader,
  signing: Signing,
  keys: Keys,
): UnpollError {
  const unquoted = keys
    .filter((key) => key.length > 2 && QUOTES.includes(key[0] ?? 0) && key[0] === key.at(-1))
    .map((key) => key.subarray(1, -1));
  if (isSignedBy(unquoted, signing, body)) {
    return refusal("signature_mismatch", {
      message:
        "The secret has quotes around it, which some env files keep. Remove them: the signature matches without.",
    });
  }

  const isBase64 = Buffer.from(body.slice(0, BASE64_JSON.length)).toString() === BASE64_JSON;
  // HTTP holds a body to its declared length, so one of another length was rebuilt on our side.
  const length = Buffer.byteLength(body);
  const wasRebuilt = length !== Number(headers.header("content-length") || length);
  const code = wasRebuilt ? "raw_body_unavailable" : "signature_mismatch";
  if (isBase64 && isSignedBy(keys, signing, Buffer.from(Buffer.from(body).toString(), "base64"))) {
    return refusal(code, {
      message:
        'The body is still in base64, as Lambda gives it when isBase64Encoded is set. Pass Buffer.from(body, "base64").',
    });
  }
  return refusal(code);
}
