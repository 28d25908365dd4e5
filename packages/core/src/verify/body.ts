import { refusal } from "../base/errors.ts";
import { sameId } from "../base/values.ts";
import type { Keys } from "./keys.ts";
import { explainMismatch } from "./mismatch.ts";
import { EVENT_ID_HEADER, type HeaderReader, isSignedBy, type Signing } from "./signature.ts";

export interface Credentials {
  keys: Keys;
  agentId: string | undefined;
}

const utf8 = new TextDecoder();

/** The body's JSON. Nothing is parsed until the signature holds. */
export function parseSigned(
  body: Uint8Array | string,
  headers: HeaderReader,
  signing: Signing,
  keys: Keys,
  maxBodyBytes: number,
): unknown {
  if (Buffer.byteLength(body) > maxBodyBytes) throw refusal("body_too_large");
  if (!isSignedBy(keys, signing, body)) throw explainMismatch(body, headers, signing, keys);
  try {
    return parseJson(body);
  } catch {
    // The parser's error quotes the body, so it is dropped.
    throw refusal("invalid_json");
  }
}

/** Compares the body's ids, where it has them, with the endpoint's agent and the id header. */
export function checkIds(
  { id, agent_id }: { id: string | undefined; agent_id: string | undefined },
  headers: HeaderReader,
  agentId: string | undefined,
): void {
  if (agentId && agent_id && !sameId(agentId, agent_id)) throw refusal("agent_mismatch");
  const statedId = headers.header(EVENT_ID_HEADER);
  if (statedId && id && !sameId(statedId, id)) throw refusal("event_id_mismatch");
}

export function parseJson(body: Uint8Array | string): unknown {
  return JSON.parse(typeof body === "string" ? body : utf8.decode(body));
}
