import type { IncomingHttpHeaders } from "node:http";
import { Readable } from "node:stream";
import { type Answer, type Passage, parseJson, type UnpollEvent } from "@unpoll-webhooks/core";
import { NodeExchange, type OtherSources, watchAnswer } from "@unpoll-webhooks/node";
import type { FastifyReply, FastifyRequest, HookHandlerDoneFunction } from "fastify";
import { keepAnswering } from "./keep-answering.ts";
import { PASSED, type PassedRequest } from "./passed.ts";

type Next = (error: null, payload: Readable) => void;

/** Fastify runs no parser for a request without these, so it cannot refuse a verified event. */
const NO_BODY: IncomingHttpHeaders = {
  "content-type": undefined,
  "content-length": undefined,
  "transfer-encoding": undefined,
};

/** Lives in a `preParsing` hook, the last point at which the body is still unread. */
export class FastifyExchange extends NodeExchange<PassedRequest> {
  readonly #reply: FastifyReply;
  readonly #payload: Readable;
  readonly #next: Next;

  constructor(
    request: FastifyRequest,
    reply: FastifyReply,
    payload: Readable,
    next: Next,
    maxBodyBytes: number,
  ) {
    super(request, request.raw, reply.raw, maxBodyBytes);
    this.#reply = reply;
    this.#payload = payload;
    this.#next = next;
  }

  protected override otherSources(): OtherSources {
    return { rawBody: this.request.rawBody, replay: this.#payload };
  }

  protected override write({ status, headers, body }: Answer): void {
    if (this.#reply.sent || this.response.headersSent) return;
    this.#reply.code(status).headers(headers).send(body);
  }

  pass(event: UnpollEvent, body: Uint8Array, passage: Passage): void {
    const { request } = this;
    request.unpollEvent = event;
    // A body schema strips and coerces in place, which must not reach the event.
    request.body = request.routeOptions.schema?.body ? parseJson(body) : event;

    const { headers } = request;
    const own = headers === request.raw.headers ? undefined : headers;
    request.headers = own ? { ...own, ...NO_BODY } : NO_BODY;
    if (!request[PASSED]) {
      request[PASSED] = { handler: undefined, overrides: own };
      keepAnswering(this.#reply);
    }
    if (passage.hasHandler) request[PASSED].handler = passage;

    watchAnswer(this.response, passage);
    this.#next(null, new Replay(body));
  }
}

/** A `preValidation` hook: the parser is past, so the app gets its real headers back. */
export function restoreHeaders(
  request: PassedRequest,
  _reply: FastifyReply,
  done: HookHandlerDoneFunction,
): void {
  const passed = request[PASSED];
  if (passed) request.headers = passed.overrides as IncomingHttpHeaders;
  done();
}

/** The body again, for later `preParsing` hooks, which would wait for ever on a spent stream. */
class Replay extends Readable {
  readonly #body: Uint8Array;

  constructor(body: Uint8Array) {
    super();
    this.#body = body;
  }

  override _read(): void {
    this.push(this.#body);
    this.push(null);
  }
}
