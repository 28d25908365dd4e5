// Fastify's parsers and bodyLimit must not refuse an event that is verified and parsed already.
import type { IncomingHttpHeaders } from "node:http";
import { Readable } from "node:stream";
import type { FastifyInstance } from "fastify";
import { drainPayload } from "./drain-payload.ts";
import { STATE, type StatefulRequest, stateOf } from "./state.ts";

/** A guard shares its scope with routes that need their JSON parser, so ours has its own type. */
const VERIFIED_JSON = "application/json; unpoll=verified";
const OUR_PARSER: IncomingHttpHeaders = { "content-type": VERIFIED_JSON };
/** Fastify runs no parser for a request without these. */
const NO_PARSER: IncomingHttpHeaders = {
  "content-type": undefined,
  "content-length": undefined,
  "transfer-encoding": undefined,
};

/** The body again, for later `preParsing` hooks, which would wait for ever on a spent stream. */
export class Replay extends Readable {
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

export function addOurParser(scope: FastifyInstance): void {
  if (!scope.hasContentTypeParser(VERIFIED_JSON)) {
    scope.addContentTypeParser(VERIFIED_JSON, keepVerifiedBody);
  }
}

/** For a scope that holds only our route. */
export function replaceAllParsers(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", keepVerifiedBody);
  addOurParser(scope);
}

/** Changes the request's headers until the parser's turn has come. */
export function steerToOurParser(request: StatefulRequest): void {
  if (!stateOf(request).disguise) disguise(request, OUR_PARSER);
}

/** For a guard, whose scope has other parsers: if ours is out of reach, none must run. */
export function steerPastOtherParsers(request: StatefulRequest & { mediaType?: unknown }): void {
  if (stateOf(request).disguise) return;
  disguise(request, NO_PARSER);
  // Once a hook has read `mediaType`, Fastify picks the parser by the type that it saw then.
  if (request.mediaType !== undefined) return;
  // A child scope that was made before the guard has its hooks, but not its parser.
  if (request.server.hasContentTypeParser(VERIFIED_JSON)) disguise(request, OUR_PARSER);
}

function disguise(request: StatefulRequest, changes: IncomingHttpHeaders): void {
  const state = stateOf(request);
  if (!state.disguise) {
    const { headers } = request;
    state.disguise = { appHeaders: headers === request.raw.headers ? undefined : headers };
  }
  const { appHeaders } = state.disguise;
  request.headers = appHeaders ? { ...appHeaders, ...changes } : changes;
}

export function restoreHeaders(request: StatefulRequest): void {
  const state = request[STATE];
  if (!state?.disguise) return;
  request.headers = state.disguise.appHeaders as IncomingHttpHeaders;
  state.disguise = undefined;
}

function keepVerifiedBody(
  request: StatefulRequest,
  payload: Readable,
  done: (error: Error | null, body?: unknown) => void,
): void {
  const verified = request[STATE]?.verified;
  if (!verified) {
    return done(Object.assign(new Error("Unsupported Media Type"), { statusCode: 415 }));
  }
  restoreHeaders(request);
  // As in Fastify, a hook that returns null or false has left the body alone.
  if (!payload || (payload instanceof Replay && !payload.readableFlowing)) {
    return done(null, request.body);
  }
  drainPayload(payload, verified.maxBodyBytes).then(() => done(null, request.body), done);
}
