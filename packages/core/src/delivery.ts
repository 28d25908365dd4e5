import { type Answer, answerFor, DUPLICATE, HANDLED } from "./answers.ts";
import { inBatch } from "./batch.ts";
import { call } from "./call.ts";
import type { CredentialSource, Credentials } from "./credentials.ts";
import { Claim, newOwner } from "./dedupe/claim.ts";
import { type Dedupe, MAX_WORK_MS } from "./dedupe/dedupe.ts";
import { concerning } from "./describe-error.ts";
import { UnpollError, type UnpollErrorCode } from "./errors.ts";
import type { UnpollEvent } from "./events/types.ts";
import type { BodyResult, Exchange, Passage } from "./exchange.ts";
import type { ErrorInfo, Outcome, UnpollOptions } from "./options.ts";
import type { Limits } from "./settings.ts";
import { DELIVERY_ID_HEADER, readSigning, type Signing } from "./signature.ts";
import { ignore, isUuid } from "./values.ts";
import { openBody } from "./verify.ts";
import type { Watched, Watchlist } from "./watchlist.ts";

type OnEvent<Request, Context> = NonNullable<UnpollOptions<Request, Context>["onEvent"]>;

/** What the deliveries of one middleware or handler share. */
export interface Mount<Request, Context> extends Limits {
  credentials: CredentialSource<Request, Context>;
  dedupe: Dedupe | undefined;
  onEvent: OnEvent<Request, Context> | undefined;
  onError: NonNullable<UnpollOptions<Request>["onError"]>;
  onOutcome: UnpollOptions<Request>["onOutcome"];
  /** The deliveries that have not ended. */
  open: Watchlist;
}

/** What a delivery that was passed on leaves on the request, for any later mount. */
interface Handover {
  body: Uint8Array | undefined;
  claim: Claim | undefined;
  readonly hasHandler: boolean;
}

const HANDOVER: unique symbol = Symbol.for("unpoll-webhooks.handover");
const BODY_TIMEOUT_MS = 10_000;
const ANSWER_FAILED = "Writing the answer threw. Look at the hooks and middleware on this route.";
const UNHEARD = { done: ignore, failed: ignore };

/** The one pipeline: headers, bytes, signature, parse, validate, claim, run, settle, answer. */
export class Delivery<Request, Context> implements Passage, Handover, Watched {
  slot = -1;
  body: Uint8Array | undefined;
  claim: Claim | undefined;
  readonly #mount: Mount<Request, Context>;
  readonly #exchange: Exchange<Request, Context>;
  readonly #shared: { [HANDOVER]?: Handover };
  readonly #startedAt: number;
  #waitingFor: "body" | "app" | undefined;
  #ageMs = 0;
  #signedAtSeconds = 0;
  #declaredBytes = 0;
  #event: UnpollEvent | undefined;

  constructor(mount: Mount<Request, Context>, exchange: Exchange<Request, Context>) {
    this.#mount = mount;
    this.#exchange = exchange;
    this.#shared = exchange.shared;
    this.#startedAt = mount.onOutcome ? performance.now() : 0;
  }

  get hasHandler(): boolean {
    return this.#mount.onEvent !== undefined;
  }

  start(): void {
    const { now, toleranceSeconds, credentials, open } = this.#mount;
    const signing = readSigning(this.#exchange, now(), toleranceSeconds);
    if (signing instanceof UnpollError) return this.#refuse(signing);
    this.#signedAtSeconds = signing.timestamp.seconds;
    open.add(this);
    credentials(this.#exchange.request, this.#exchange.context, (found) =>
      found instanceof UnpollError ? this.#refuse(found) : this.#read(signing, found),
    );
  }

  #read(signing: Signing, credentials: Credentials): void {
    const { maxBodyBytes } = this.#mount;
    const earlier = this.#shared[HANDOVER];
    const onBody = (body: BodyResult): void => {
      if (this.#waitingFor !== "body") return;
      this.#waitingFor = undefined;
      if (typeof body === "string") return this.#refuse(new UnpollError(body));
      const event = openBody(body, this.#exchange, signing, credentials, maxBodyBytes);
      if (event instanceof UnpollError) return this.#refuse(event);
      this.#event = event;
      this.#claim(event, body, earlier);
    };
    this.#waitingFor = "body";
    this.#ageMs = 0;
    this.#declaredBytes = Number(this.#exchange.header("content-length")) || 0;
    if (this.#declaredBytes > maxBodyBytes) onBody("body_too_large");
    else if (earlier?.body) onBody(earlier.body);
    else this.#exchange.readBody(maxBodyBytes, onBody, this.#declaredBytes);
  }

  #claim(event: UnpollEvent, body: Uint8Array, earlier: Handover | undefined): void {
    const { dedupe } = this.#mount;
    if (earlier?.claim?.serves(dedupe, event)) {
      // The claim goes to the mount that best knows how the work ends: a handler, or the last guard.
      if (earlier.hasHandler) return this.#admit(event, body);
      this.claim = earlier.claim;
      earlier.claim = undefined;
    }
    if (this.claim || !dedupe) return this.#admit(event, body);

    // One owner per request: two store objects may front the same database.
    const claim = new Claim(dedupe, event, earlier?.claim?.owner ?? newOwner(), this);
    claim.take((result) => {
      if (result === "duplicate") return this.#acknowledge("duplicate", DUPLICATE);
      if (result !== "claimed") return this.#refuse(result);
      this.claim = claim;
      this.#admit(event, body);
    });
  }

  #admit(event: UnpollEvent, body: Uint8Array): void {
    this.#waitingFor = "app";
    if (!this.#exchange.pass) return this.runHandler();
    this.body = body;
    this.#shared[HANDOVER] = this;
    this.#exchange.pass(event, body, this);
  }

  runHandler(): void {
    if (this.#waitingFor !== "app") return;
    this.#waitingFor = undefined;
    const onEvent = this.#mount.onEvent as OnEvent<Request, Context>;
    const deliveryId = this.#exchange.header(DELIVERY_ID_HEADER);
    const attempt = {
      signedAt: new Date(this.#signedAtSeconds * 1000),
      unverifiedDeliveryId: isUuid(deliveryId) ? deliveryId : undefined,
      request: this.#exchange.request,
      context: this.#exchange.context,
    };
    call(() => onEvent(this.#event as UnpollEvent, attempt), {
      done: () => this.#settle(true, () => this.#acknowledge("handled", HANDLED)),
      failed: (cause) => {
        const error = new UnpollError("handler_failed", { cause });
        this.report(error);
        this.#settle(false, () => this.#answer("failed", answerFor(error), error.code));
      },
    });
  }

  answered(status: number): void {
    if (this.#waitingFor !== "app") return;
    this.#waitingFor = undefined;
    // With a handler, this answer came from a hook, in place of `onEvent`.
    const succeeded = status >= 200 && status < 300 && !this.hasHandler;
    // Unpoll only posts. A replay as OPTIONS gets a framework's own 200, with no work done.
    const handled = succeeded && this.#exchange.method === "POST";
    this.#settle(handled, () => this.#end(succeeded ? "handled" : "failed", status));
  }

  tick(elapsedMs: number): void {
    this.#ageMs += elapsedMs;
    if (this.#waitingFor === "body" && this.#ageMs > BODY_TIMEOUT_MS) {
      this.#waitingFor = undefined;
      this.#refuse(new UnpollError("request_aborted"));
    }
    // Hung work must not hold up `drain` for ever.
    if (this.#ageMs > MAX_WORK_MS) this.#mount.open.delete(this);
  }

  report(error: UnpollError): void {
    const { onError } = this.#mount;
    if (this.#event) concerning(error, [this.#event]);
    call(() => onError(error, this.#info()), UNHEARD);
  }

  #settle(succeeded: boolean, done: () => void): void {
    const { claim } = this;
    this.claim = undefined;
    if (claim) claim.settle(succeeded, done);
    else done();
  }

  #acknowledge(outcome: "handled" | "duplicate", answer: Answer): void {
    const isAlone = this.#mount.open.size <= 1;
    if (isAlone) this.#answer(outcome, answer);
    else inBatch(this.#declaredBytes, () => this.#answer(outcome, answer));
  }

  #refuse(error: UnpollError): void {
    this.report(error);
    this.#answer("refused", answerFor(error), error.code);
  }

  #answer(outcome: Outcome["outcome"], answer: Answer, code?: UnpollErrorCode): void {
    try {
      this.#exchange.answer(answer);
    } catch (cause) {
      // The app's hooks run in there, and nothing above this call would catch their errors.
      this.report(new UnpollError("handler_failed", { cause, message: ANSWER_FAILED }));
    }
    this.#end(outcome, answer.status, code);
  }

  #end(outcome: Outcome["outcome"], status: number, code?: UnpollErrorCode): void {
    const { onOutcome, open } = this.#mount;
    open.delete(this);
    if (!onOutcome) return;
    const durationMs = performance.now() - this.#startedAt;
    call(
      () => onOutcome({ outcome, status, ...(code && { code }), durationMs, ...this.#info() }),
      UNHEARD,
    );
  }

  #info(): ErrorInfo<Request> {
    const { request } = this.#exchange;
    const event = this.#event;
    return event ? { request, eventId: event.id, agentId: event.agent_id } : { request };
  }
}
