import type { IncomingMessage } from "node:http";
import { ByteCollector, isRecord, parseJson } from "@unpoll-webhooks/core";

export type JsonResult = Record<string, unknown> | "too_large" | "not_an_object";

/** The JSON object in a request or an answer. Reading stops at the limit. */
export async function readJson(message: IncomingMessage, maxBytes: number): Promise<JsonResult> {
  if (Number(message.headers["content-length"]) > maxBytes) return "too_large";
  try {
    const collector = new ByteCollector();
    for await (const chunk of message) {
      collector.add(chunk);
      if (collector.length > maxBytes) return "too_large";
    }
    const parsed = parseJson(collector.bytes());
    return isRecord(parsed) ? parsed : "not_an_object";
  } catch {
    return "not_an_object";
  }
}
