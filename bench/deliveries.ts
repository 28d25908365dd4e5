import { createHmac, randomUUID } from "node:crypto";
import { events } from "unpoll-webhooks/testing";

export const SECRET = "bench-secret-0c9d27f1a4b8e6350c9d27f1";

export const secretOf = (agentId: string): string => `${SECRET}-${agentId}`;

export type Scheme = "unpoll" | "stripe" | "octokit";
export type Size = "400 B" | "6 KB emoji" | "800 KB";

export const TEXTS: Record<Size, string> = {
  "400 B": "Could you move my booking to Friday?",
  "6 KB emoji": "🎉👍🏽🌍🚀🙂".repeat(240),
  "800 KB": "A long message. ".repeat(50_000),
};

/** Gives a function that makes a body of this size with a new event id. */
export function bodies(size: Size): () => { id: string; body: Buffer } {
  const event = events.text(TEXTS[size]);
  const template = Buffer.from(JSON.stringify(event));
  const idOffset = template.indexOf(event.id);
  return () => {
    const [id, body] = [randomUUID(), Buffer.from(template)];
    body.write(id, idOffset);
    return { id, body };
  };
}

/** Five headers in every scheme, so that each contender's server parses as many. */
export function headersFor(
  scheme: Scheme,
  id: string,
  body: Buffer,
  secret = SECRET,
): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const prefix = scheme === "octokit" ? "" : `${timestamp}.`;
  const mac = createHmac("sha256", secret).update(prefix).update(body).digest("hex");
  const common = { "content-type": "application/json", "x-unpoll-event-id": id };
  if (scheme === "octokit") {
    return {
      ...common,
      "x-github-delivery": id,
      "x-github-event": "ping",
      "x-hub-signature-256": `sha256=${mac}`,
    };
  }
  const signature =
    scheme === "stripe"
      ? { "stripe-signature": `t=${timestamp},v1=${mac}` }
      : { "x-unpoll-signature": `v1=${mac}` };
  return { ...common, "x-unpoll-delivery-id": id, "x-unpoll-timestamp": timestamp, ...signature };
}

export function requestHead(
  headers: Record<string, string | number>,
  target = "POST /webhook",
): Buffer {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return Buffer.from(`${target} HTTP/1.1\r\nhost: localhost\r\n${lines.join("")}\r\n`);
}

export function wireRequest(
  scheme: Scheme,
  { id, body }: { id: string; body: Buffer },
  secret?: string,
  target?: string,
): Buffer {
  return Buffer.concat([
    requestHead({ ...headersFor(scheme, id, body, secret), "content-length": body.length }, target),
    body,
  ]);
}
