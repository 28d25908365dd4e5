const CATALOGUE = {
  missing_signature: [
    401,
    "X-Unpoll-Signature is missing. If Unpoll sent this request, check that your proxy forwards X-Unpoll-* headers.",
  ],
  malformed_signature: [
    401,
    "X-Unpoll-Signature must be v1= and 64 lower-case hex digits. Check that nothing rewrites or repeats the header.",
  ],
  missing_timestamp: [
    401,
    "X-Unpoll-Timestamp is missing. If Unpoll sent this request, check that your proxy forwards X-Unpoll-* headers.",
  ],
  malformed_timestamp: [
    401,
    "X-Unpoll-Timestamp must be Unix seconds in plain digits. Check that nothing rewrites or repeats the header.",
  ],
  timestamp_out_of_tolerance: [
    401,
    "The request was signed too long ago or in the future. If it is not a replay, check this server's clock.",
  ],
  unknown_endpoint: [
    401,
    "No agent is known at this URL. Check the endpoint in Unpoll's dashboard against resolveAgent.",
  ],
  secret_unavailable: [
    500,
    "The secret or resolveAgent function threw or took too long. Pass onError and read error.cause.",
  ],
  body_too_large: [
    413,
    "The body is larger than maxBodyBytes. Raise that option if the delivery is genuine.",
  ],
  request_aborted: [400, "The body did not arrive in full and in time. Send the delivery again."],
  raw_body_unavailable: [
    500,
    "Something read the body first and did not keep its bytes. Mount the webhook before any body parser, or keep the bytes as a Buffer in rawBody.",
  ],
  signature_mismatch: [
    401,
    "The signature does not match. Check that the secret is this endpoint's and that nothing alters the body on its way.",
  ],
  invalid_json: [400, "The body is signed but is not JSON. Send one event as UTF-8 JSON."],
  unsupported_version: [
    422,
    "The event's version is unknown to this receiver. Upgrade unpoll-webhooks, then redeliver the event.",
  ],
  invalid_event: [
    422,
    "The body is signed but is not an Unpoll event. If Unpoll sent it, upgrade unpoll-webhooks and redeliver it.",
  ],
  agent_mismatch: [
    401,
    "The event belongs to another agent. Check agentId against the endpoint's agent.",
  ],
  event_id_mismatch: [
    400,
    "X-Unpoll-Event-Id differs from the id in the signed body. Check that nothing rewrites the header.",
  ],
  event_in_progress: [
    503,
    "Another copy of this event is being handled and may yet fail. Retry later.",
  ],
  store_unavailable: [
    503,
    "The dedupe store failed or took too long. Check its connection; error.cause has the detail.",
  ],
  handler_failed: [
    500,
    "The handler threw, so the event is not recorded as handled. The receiver's log has the cause.",
  ],
  receiver_failed: [
    500,
    "Middleware, a hook or an option's function threw while the delivery was being received. The receiver's log has the cause.",
  ],
  lease_lost: [
    500,
    "The lease on this work ended while it ran, so it may run elsewhere too. Look for hung work, a blocked event loop or a database outage.",
  ],
  inbox_unavailable: [
    503,
    "The inbox's database failed or took too long. Check that it is up, unlocked and not full; error.cause has the detail.",
  ],
  turn_timed_out: [
    500,
    "The turn ran for longer than timeoutSeconds. Raise that option, or find what hangs.",
  ],
  turn_crashed: [
    500,
    "The turn's last attempt ended with no word from its worker. Look for a message that crashes or blocks the process.",
  ],
  turn_unreadable: [500, "A turn's rows are no longer as they were stored."],
  step_unsure: [500, "An earlier attempt died inside a once, so nobody knows whether it happened."],
  step_refused: [500, "A step is over a limit, or its result is not plain data."],
} as const;

/** The stable name of a refusal or failure. */
export type UnpollErrorCode = keyof typeof CATALOGUE;

interface Details {
  message?: string | undefined;
  cause?: unknown;
}

const BRAND: unique symbol = Symbol.for("unpoll-webhooks.error");

/**
 * A refusal or failure. It never holds the secret, a MAC, a header's value or message content.
 *
 * @example
 * if (error instanceof UnpollError) response.status(error.status).json({ error: error.code });
 */
export class UnpollError extends Error {
  /** What went wrong. Branch on this, not on the message. */
  readonly code: UnpollErrorCode;
  /** The HTTP status to answer with. */
  readonly status: number;

  constructor(code: UnpollErrorCode, options?: Details) {
    const [status, message] = CATALOGUE[code];
    super(options?.message ?? message, options);
    this.code = code;
    this.status = status;
  }

  /** Goes by a brand, so that errors from the ESM and CommonJS builds both match. */
  static override [Symbol.hasInstance](value: unknown): value is UnpollError {
    return (value as { [BRAND]?: true } | undefined)?.[BRAND] === true;
  }
}

Object.defineProperties(UnpollError.prototype, {
  name: { value: "UnpollError", writable: true, configurable: true },
  [BRAND]: { value: true },
});

/** An error with no stack: anyone can provoke a refusal, and a stack costs more than the HMAC. */
export function refusal(code: UnpollErrorCode, details?: Details): UnpollError {
  const { stackTraceLimit } = Error;
  Reflect.set(Error, "stackTraceLimit", 0);
  const error = new UnpollError(code, details);
  Reflect.set(Error, "stackTraceLimit", stackTraceLimit);
  return error;
}
