import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import { ignore, misuse } from "@unpoll-webhooks/core";
import { readJson } from "./read-json.ts";
import type { SignedBody, SignedDelivery } from "./sign.ts";

/** What came of one POST. */
export interface PostResult {
  /** The answer's status. Absent when there was no answer. */
  status?: number;
  /** The `error` of a JSON answer, such as `signature_mismatch`. */
  code?: string;
  /** The `message` of a JSON answer that has an `error`: the receiver's own account of it. */
  message?: string;
  /** Whether the answer was `{ "duplicate": true }`. */
  duplicate: boolean;
  /** Why there was no answer: `timeout`, or Node's code, such as `ECONNREFUSED`. */
  failure?: string;
  durationMs: number;
}

export interface PostOptions {
  timeoutMs: number;
  lookup?: LookupFunction;
}

const MAX_ANSWER_BYTES = 64 * 1024;

export function httpUrl(url: string | URL): URL {
  const parsed = URL.parse(String(url));
  if (parsed?.protocol === "http:" || parsed?.protocol === "https:") return parsed;
  throw misuse("the URL must start with http:// or https://, as in http://127.0.0.1:3000/webhook.");
}

export function isAccepted({ status = 0 }: PostResult): boolean {
  return status >= 200 && status < 300;
}

/** Posts once, on a connection of its own, and follows no redirect. */
export async function post(
  url: URL,
  { body, headers }: SignedDelivery<SignedBody>,
  { timeoutMs, lookup }: PostOptions,
): Promise<PostResult> {
  const startedAt = performance.now();
  const signal = AbortSignal.timeout(timeoutMs);
  const client = url.protocol === "https:" ? https : http;
  const request = client.request(url, { method: "POST", headers, agent: false, signal, lookup });
  // A receiver may answer and close while the body is still being sent.
  request.on("error", ignore).end(body);
  try {
    const [response] = (await once(request, "response")) as [IncomingMessage];
    // The status is the answer. Its body only adds detail, so a bad one counts as empty.
    const json = await readJson(response, MAX_ANSWER_BYTES);
    const { error, message, duplicate } = typeof json === "string" ? {} : json;
    return {
      status: response.statusCode as number,
      ...(typeof error === "string" && { code: error }),
      ...(typeof error === "string" && typeof message === "string" && { message }),
      duplicate: duplicate === true,
      durationMs: performance.now() - startedAt,
    };
  } catch (error) {
    const failure = signal.aborted ? "timeout" : ((error as NodeJS.ErrnoException).code ?? "error");
    return { failure, duplicate: false, durationMs: performance.now() - startedAt };
  } finally {
    request.destroy();
  }
}
