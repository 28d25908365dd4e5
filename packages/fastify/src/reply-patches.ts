import type { ServerResponse } from "node:http";
import { type RouteWatch, watchAnswer } from "@unpoll-webhooks/node";
import type { FastifyInstance, FastifyReply } from "fastify";
import { STATE, type StatefulRequest } from "./state.ts";

const HEARD: unique symbol = Symbol("heard status");

type Heard = ServerResponse & { [HEARD]: { status: number; watch: RouteWatch } };

const HEARD_STATUS: PropertyDescriptor = {
  configurable: true,
  enumerable: true,
  get(this: Heard): number {
    return this[HEARD].status;
  },
  set(this: Heard, status: number): void {
    // HTTP/2 keeps the status behind an accessor of its own.
    if ("stream" in this) Reflect.set(Object.getPrototypeOf(this), "statusCode", status, this);
    this[HEARD].status = status;
    this[HEARD].watch.noteStatus(status);
  },
};

/** A route and a time-out overwrite each other's status, and we need to hear both. */
export function hearStatus(response: ServerResponse, watch: RouteWatch): void {
  (response as Heard)[HEARD] = { status: response.statusCode, watch };
  Object.defineProperty(response, "statusCode", HEARD_STATUS);
}

/** Fastify gives a scope's replies a prototype of their own only once they are decorated. */
export function prepareReplies(scope: FastifyInstance): void {
  if (!scope.hasReplyDecorator(STATE)) scope.decorateReply(STATE, undefined);
}

/** Lets a guarded route run, answer and end after a hang-up, so that its outcome is recorded. */
export function keepAnswering(reply: FastifyReply): void {
  const { request, raw } = reply;
  // Once, on the prototype that the scope's replies share.
  const ofScope: FastifyReply = Object.getPrototypeOf(reply);
  if (!Object.hasOwn(ofScope, "then")) awaitRealAnswers(ofScope);
  if (request.raw.httpVersionMajor === 2) {
    // There a hang-up alone would make `reply.sent` true.
    Object.defineProperty(raw, "writableEnded", { get: () => raw.finished });
  }
}

/** After a hang-up, an awaited reply resolves too soon in early Fastify 5, and never in later ones. */
function awaitRealAnswers(ofScope: FastifyReply): void {
  const { then } = ofScope;
  // biome-ignore lint/suspicious/noThenProperty: a reply is a thenable already
  ofScope.then = function (this: FastifyReply, sent, failed): void {
    const request: StatefulRequest = this.request;
    if (request[STATE]?.route && !this.sent) watchAnswer(this.raw, () => sent());
    else then.call(this, sent, failed);
  };
}
