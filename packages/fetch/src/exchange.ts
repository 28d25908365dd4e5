import {
  type Answer,
  ByteCollector,
  type Exchange,
  ignore,
  refusal,
  type UnpollError,
} from "@unpoll-webhooks/core";

const HOST_LIMIT =
  "The host's own body limit refused this delivery. Raise it to 1 MiB: in SvelteKit, set BODY_SIZE_LIMIT=1M.";
const USED =
  "Something read this Request's body first. Call the handler before it, or have it read request.clone() instead.";

export class FetchExchange<Context> implements Exchange<Request, Context> {
  readonly request: Request;
  readonly context: Context;
  readonly shared: Request;
  #answer: Answer | undefined;
  #forwarded: Error | undefined;
  /** Set while the body is being read. */
  #reader: ReadableStreamDefaultReader<Uint8Array> | undefined;

  constructor(request: Request, context: Context) {
    this.request = this.shared = request;
    this.context = context;
  }

  get method(): string {
    return this.request.method;
  }

  get hasHungUp(): boolean {
    return this.request.signal.aborted;
  }

  header(name: string): string {
    return this.request.headers.get(name) ?? "";
  }

  async readBody(limit: number, declaredBytes: number): Promise<Uint8Array> {
    const { request } = this;
    if (request.bodyUsed) throw refusal("raw_body_unavailable", { message: USED });
    if (hasOwnReader(request) && declaredBytes > 0) {
      return new Uint8Array(await request.arrayBuffer().catch(refuseUsedOrBroken));
    }
    if (request.body?.locked) throw refusal("raw_body_unavailable", { message: USED });

    const collector = new ByteCollector();
    this.#reader = request.body?.getReader();
    while (this.#reader) {
      const { done, value } = await this.#reader.read().catch(refuseBroken);
      if (done) this.#reader = undefined;
      else if (collector.length + value.length > limit) throw refusal("body_too_large");
      else collector.add(value);
    }
    return collector.bytes();
  }

  answer(answer: Answer): void {
    this.#answer = answer;
    // Letting go, not cancelling: some hosts would reset the connection and lose the answer.
    this.#reader?.closed.catch(ignore);
    this.#reader?.releaseLock();
  }

  forward(error: Error): void {
    this.#forwarded = error;
  }

  response(): Response {
    if (!this.#answer) throw this.#forwarded;
    const { status, headers, body } = this.#answer;
    return new Response(body, body ? { status, headers } : { status });
  }
}

/**
 * Hosts on Node, such as Hono's, wrap the socket in a Request with a reader of its own, and build
 * a web stream only on demand, at several times the cost. Their HTTP parser holds the body to its
 * declared length, which the pipeline has checked, so there is nothing to count.
 */
function hasOwnReader(request: Request): boolean {
  return request.arrayBuffer !== Request.prototype.arrayBuffer;
}

/** A TypeError is how `arrayBuffer` says that the body was already used. */
function refuseUsedOrBroken(cause: unknown): never {
  if (cause instanceof TypeError) throw refusal("raw_body_unavailable", { cause, message: USED });
  return refuseBroken(cause);
}

function refuseBroken(cause: unknown): never {
  const isOverLimit = (cause as { status?: unknown } | undefined)?.status === 413;
  const error: UnpollError = isOverLimit
    ? refusal("body_too_large", { cause, message: HOST_LIMIT })
    : refusal("request_aborted", { cause });
  throw error;
}
