import { assertKnownKeys, misuse } from "@unpoll-webhooks/core";

/** A well-formed reply, before it is accepted or refused. */
export interface PostedReply {
  to: string;
  text: string;
}

export interface Refusal {
  /** From 400 to 599. */
  status: number;
  /** Sent as `Retry-After`. */
  retryAfterSeconds?: number | undefined;
}

/** `attempt` counts from 1, and goes up each time that this text to this recipient is refused. */
export type Refuse = (reply: PostedReply, attempt: number) => Refusal | false | undefined;

/** Asks `refuse` about each reply, and throws if its answer is no refusal that HTTP can carry. */
export function refuser(refuse: Refuse): (reply: PostedReply) => Refusal | undefined {
  const counts = new Map<string, number>();
  return ({ to, text }) => {
    const key = JSON.stringify([to, text]);
    const attempt = (counts.get(key) ?? 0) + 1;
    const refusal = refuse({ to, text }, attempt);
    if (!refusal) return void counts.delete(key);
    counts.set(key, attempt);
    return checked(refusal);
  };
}

function checked(refusal: Refusal): Refusal {
  assertKnownKeys(refusal, ["status", "retryAfterSeconds"], "refusal field");
  const { status, retryAfterSeconds = 0 } = refusal;
  if (!Number.isInteger(status) || status < 400 || status > 599) {
    throw misuse("a refusal's status must be from 400 to 599.");
  }
  if (!Number.isSafeInteger(retryAfterSeconds) || retryAfterSeconds < 0) {
    throw misuse("a refusal's retryAfterSeconds must be a whole number, 0 or more.");
  }
  return refusal;
}
