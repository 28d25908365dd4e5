import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import type { Readable } from "node:stream";
import {
  type Answer,
  type Exchange,
  headerText,
  type MaybePromise,
  misuse,
} from "@unpoll-webhooks/core";
import { batchToJoin } from "./batch.ts";
import { holdBody, type OtherSources, readBody, takeArrivedBody } from "./read-body.ts";
import { collectStream } from "./read-stream.ts";
import { recordingOf } from "./recording.ts";
import { hasAnswered, isStreamClosed, writeAnswer } from "./response.ts";
import { boundUnreadBody } from "./unread-body.ts";

const WRONG_ENTRY =
  "this entry does not fit the host that called it. Use unpoll-webhooks/express in Express or Connect, /fastify in Fastify, /koa in Koa, /node for Node's req and res, and /fetch for a Request or a bare Lambda.";

/** An exchange over Node's request and response. Adapters override what their framework owns. */
export class NodeExchange<Request> implements Exchange<Request> {
  readonly request: Request;
  readonly context: undefined;
  readonly shared: object;
  protected readonly response: ServerResponse;
  readonly #incoming: IncomingMessage;
  // Not `rawHeaders` or `headersDistinct`, which Lambda wrappers and HTTP/2 leave out.
  readonly #headers: IncomingHttpHeaders;
  protected readonly maxBodyBytes: number;

  constructor(
    request: Request,
    incoming: IncomingMessage,
    response: ServerResponse,
    maxBodyBytes: number,
  ) {
    if (!incoming?.headers || typeof response?.end !== "function") throw misuse(WRONG_ENTRY);
    this.request = request;
    // Each property added to an Express request costs microseconds, so the recording takes them.
    this.shared = recordingOf(incoming) ?? incoming;
    this.#incoming = incoming;
    this.response = response;
    this.#headers = incoming.headers;
    this.maxBodyBytes = maxBodyBytes;
  }

  get method(): string | undefined {
    return this.#incoming.method;
  }

  get hasHungUp(): boolean {
    return this.#incoming.socket?.destroyed === true || isStreamClosed(this.response);
  }

  get sentStatus(): number | undefined {
    return hasAnswered(this.response) ? this.response.statusCode : undefined;
  }

  header(name: string): string {
    return headerText(this.#headers[name]);
  }

  awaitTurn(declaredBytes: number): Promise<void> | undefined {
    holdBody(this.#incoming);
    return batchToJoin(declaredBytes);
  }

  readBody(limit: number, declaredBytes: number): MaybePromise<Uint8Array> {
    const request = this.#incoming;
    return (
      takeArrivedBody(request, declaredBytes) ??
      readBody(request, limit, this.readStream, this.otherSources())
    );
  }

  answer(answer: Answer): void {
    // Success means that the whole body was read.
    if (answer.status !== 200) boundUnreadBody(this.#incoming, this.response, this.maxBodyBytes);
    // Writing a body to a closed HTTP/2 stream throws, where HTTP/1 ignores it.
    this.write(isStreamClosed(this.response) ? { ...answer, body: undefined } : answer);
  }

  closeAfterAnswer(): void {
    // HTTP/2 forbids the header.
    if (this.#incoming.httpVersionMajor !== 1 || this.response.headersSent) return;
    this.response.setHeader("connection", "close");
  }

  protected readStream(stream: Readable, limit: number): Promise<Uint8Array> {
    return collectStream(stream, limit);
  }

  protected otherSources(): OtherSources {
    return {};
  }

  protected write(answer: Answer): void {
    writeAnswer(this.response, answer);
  }
}
