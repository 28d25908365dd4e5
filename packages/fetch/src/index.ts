import {
  type Answer,
  type BodyResult,
  ByteCollector,
  createHandlerReceiver,
  type Drainable,
  type Exchange,
  type HandlerOptions,
  ignore,
  inBatch,
} from "@unpoll-webhooks/core";

export interface UnpollFetchHandler<Context> extends Drainable {
  (
    request: Request,
    ...context: undefined extends Context ? [context?: Context] : [context: Context]
  ): Promise<Response>;
}

class FetchExchange<Context> implements Exchange<Request, Context> {
  readonly request: Request;
  readonly context: Context;
  readonly shared: Request;
  readonly #respond: (response: Response) => void;
  /** Set while the body is being read. */
  #reader: ReadableStreamDefaultReader<Uint8Array> | undefined;

  constructor(request: Request, context: Context, respond: (response: Response) => void) {
    this.request = this.shared = request;
    this.context = context;
    this.#respond = respond;
  }

  get method(): string {
    return this.request.method;
  }

  header(name: string): string {
    return this.request.headers.get(name) ?? "";
  }

  readBody(limit: number, done: (result: BodyResult) => void, declaredBytes: number): void {
    const { request } = this;
    if (request.bodyUsed) done("raw_body_unavailable");
    else if (hasOwnReader(request) && declaredBytes > 0) this.#readWhole(done);
    else this.#collect(limit).then(done, () => done("request_aborted"));
  }

  answer({ status, headers, body }: Answer): void {
    this.#respond(new Response(body, body ? { status, headers } : { status }));
    // Letting go, not cancelling: some hosts would reset the connection and lose the answer.
    this.#reader?.closed.catch(ignore);
    this.#reader?.releaseLock();
  }

  #readWhole(done: (result: BodyResult) => void): void {
    this.request.arrayBuffer().then(
      (bytes) => inBatch(bytes.byteLength, () => done(new Uint8Array(bytes))),
      // A TypeError is how a reader says that the body was already used.
      (error) => done(error instanceof TypeError ? "raw_body_unavailable" : "request_aborted"),
    );
  }

  async #collect(limit: number): Promise<BodyResult> {
    const { body } = this.request;
    if (body?.locked) return "raw_body_unavailable";
    const collector = new ByteCollector();
    this.#reader = body?.getReader();
    while (this.#reader) {
      const { done, value } = await this.#reader.read();
      if (done) this.#reader = undefined;
      else if (collector.length + value.length > limit) return "body_too_large";
      else collector.add(value);
    }
    return collector.bytes();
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

/**
 * A `Request` to `Response` handler that verifies or refuses every request it is given.
 * The host's second argument reaches `onEvent` and `resolveAgent` as `context`.
 */
export function unpollHandler<Context = unknown>(
  options: HandlerOptions<Request, Context>,
): UnpollFetchHandler<Context> {
  const { receive, drain } = createHandlerReceiver(options);
  function unpoll(request: Request, context?: Context): Promise<Response> {
    return new Promise((respond) =>
      receive(new FetchExchange(request, context as Context, respond)),
    );
  }
  return Object.assign(unpoll, { drain });
}
