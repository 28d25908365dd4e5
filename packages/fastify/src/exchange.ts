import type { Readable } from "node:stream";
import { type Answer, parseJson, type UnpollEvent } from "@unpoll-webhooks/core";
import { FrameworkExchange, type OtherSources, watchAnswer } from "@unpoll-webhooks/node";
import type { FastifyReply } from "fastify";
import { statusOfRoute } from "./route.ts";
import { Replay, steerPastOtherParsers, steerToOurParser } from "./skip-parsing.ts";
import { type RequestState, STATE, type StatefulRequest, stateOf } from "./state.ts";

type Next = (error: null, payload: Readable) => void;

/** Lives in a `preParsing` hook, the last point at which the body is still unread. */
abstract class FastifyExchange extends FrameworkExchange<StatefulRequest> {
  protected readonly reply: FastifyReply;
  /** The reply's status when it was last known to be unanswered. */
  protected restingStatus: number;
  readonly #payload: Readable;
  readonly #next: Next;

  constructor(reply: FastifyReply, payload: Readable, next: Next, maxBodyBytes: number) {
    super(reply.request, reply.request.raw, reply.raw, maxBodyBytes);
    this.reply = reply;
    this.restingStatus = reply.statusCode;
    this.#payload = payload;
    this.#next = next;
  }

  forward(error: Error): void {
    if (!this.isAnswered) this.reply.send(error);
  }

  /** `reply.sent` stays false while another's answer, such as a time-out's, is in an async hook. */
  protected get isAnswered(): boolean {
    const { sent, statusCode } = this.reply;
    if (sent || this.response.headersSent || this.request[STATE]?.isFailing) return true;
    return statusCode >= 400 && statusCode !== this.restingStatus;
  }

  protected override otherSources(): OtherSources {
    return { rawBody: this.request.rawBody, replay: this.#payload };
  }

  protected override write({ status, headers, body }: Answer): void {
    if (!this.isAnswered) this.reply.code(status).headers(headers).send(body);
  }

  protected continueWith(event: UnpollEvent, body: Uint8Array): void {
    const { request } = this;
    stateOf(request).verified = { maxBodyBytes: this.maxBodyBytes };
    request.unpollEvent = event;
    // A body schema strips and coerces in place, which must not reach the event.
    request.body = request.routeOptions.schema?.body ? parseJson(body) : event;
    this.#next(null, new Replay(body));
  }
}

export class GuardExchange extends FastifyExchange {
  pass(event: UnpollEvent, body: Uint8Array): Promise<number> {
    const status = statusOfRoute(this.reply, this.request.routeOptions.handler);
    steerPastOtherParsers(this.request);
    this.continueWith(event, body);
    return status;
  }
}

export class HandlerExchange extends FastifyExchange {
  pass(
    event: UnpollEvent,
    body: Uint8Array,
    runHandler: () => Promise<undefined>,
  ): Promise<number | undefined> {
    const { request, reply } = this;
    return new Promise((resolve, reject) => {
      if (this.isAnswered) return resolve(reply.statusCode);
      const state = stateOf(request);
      function answeredByHook(status: number): void {
        state.handler = undefined;
        resolve(status);
      }
      const reachedRoute = (): void => {
        state.handler = undefined;
        this.restingStatus = reply.statusCode;
        // Called from here, `onEvent` has any async context that the hooks entered.
        runHandler().then(resolve, reject);
      };
      state.handler = { reachedRoute, answeredByHook };

      // Fastify refuses a malformed content type before it looks for a parser.
      if (this.header("content-type") !== "application/json") steerToOurParser(request);
      this.continueWith(event, body);
      if (state.handler) this.#watchHooks(state);
    });
  }

  /** A hook that writes to the raw response, and a hang-up on HTTP/2, skip the route and `onSend`. */
  #watchHooks(state: RequestState): void {
    const { request, reply, response } = this;
    const answered = (status: number): void => state.handler?.answeredByHook(status);
    function closed(): void {
      if (reply.sent) answered(reply.statusCode);
      else if (state.isFailing) answered(500);
      // The sender has hung up on a hook that has yet to answer.
      else if (state.handler) watchAnswer(response, answered);
    }
    if (request.raw.socket?.destroyed) closed();
    else response.on("close", closed);
  }
}
