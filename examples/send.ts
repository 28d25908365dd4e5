// Stands in for your client for Unpoll's send route.

export class SendError extends Error {
  readonly status: number;
  readonly retryAfterSeconds: number | undefined;

  constructor({ status, headers }: Response) {
    super(`The reply was refused with ${status}`);
    this.status = status;
    // The header has either seconds or a date.
    const wait = headers.get("retry-after") ?? "";
    const seconds = /^\d+$/.test(wait) ? Number(wait) : (Date.parse(wait) - Date.now()) / 1000;
    this.retryAfterSeconds = seconds >= 0 ? seconds : undefined;
  }
}

/** By default, to `unpoll-webhooks chat`. */
export async function send(to: string, text: string): Promise<void> {
  const response = await fetch(process.env.REPLY_URL ?? "http://127.0.0.1:3001", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ to, text }),
    signal: AbortSignal.timeout(10_000),
  });
  if (!response.ok) throw new SendError(response);
}
