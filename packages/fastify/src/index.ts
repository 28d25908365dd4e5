import {
  attachedEvent,
  createReceiver,
  type Drainable,
  type Log,
  logToConsole,
  misuse,
  type Receiver,
  type UnpollEvent,
  type UnpollOptions,
} from "@unpoll-webhooks/core";
import type {
  FastifyInstance,
  FastifyPluginAsync,
  FastifyRequest,
  RegisterOptions,
  RouteShorthandOptions,
} from "fastify";
import { GuardExchange, HandlerExchange } from "./exchange.ts";
import { addOurParser, replaceAllParsers, restoreHeaders } from "./skip-parsing.ts";
import { STATE, type StatefulRequest, stateOf } from "./state.ts";

declare module "fastify" {
  interface FastifyRequest {
    /** The verified event, on routes that `unpollPlugin` guards. */
    unpollEvent?: UnpollEvent;
  }
  interface FastifyContextConfig {
    /** `false` exempts this route from an `unpollPlugin` guard. */
    unpoll?: boolean;
  }
}

export interface UnpollPluginOptions extends UnpollOptions<FastifyRequest> {
  /** The route to add. Required with `onEvent`, and refused without it. */
  path?: string;
  /** That route's `config`, `schema` and hooks. */
  routeOptions?: RouteShorthandOptions;
}

const ROUTE_ONLY = ["path", "routeOptions", "prefix", "logLevel", "logSerializers"] as const;

async function plugin(
  fastify: FastifyInstance,
  all: UnpollPluginOptions & RegisterOptions,
): Promise<void> {
  const { path, routeOptions, prefix, logLevel, logSerializers, ...options } = all;
  const receiver = createReceiver(options, { log: loggerOf(fastify) });
  drainOnClose(fastify, receiver);

  if (receiver.isGuard) {
    const misplaced = ROUTE_ONLY.find((name) => all[name] !== undefined);
    if (misplaced) {
      throw misuse(
        `${misplaced} needs onEvent. A guard covers the scope that registers it: to narrow it, register it with its routes inside your own plugin, and give that plugin the prefix.`,
      );
    }
    guard(fastify, receiver);
    return;
  }

  if (typeof path !== "string") throw misuse('onEvent needs a path, such as "/webhook".');
  // A scope of its own keeps our hooks off other routes, and makes Fastify apply the prefix.
  fastify.register(async (scope) => addRoute(scope, receiver, path, routeOptions ?? {}), {
    prefix,
    logLevel,
    logSerializers,
  } as RegisterOptions);
}

// The `preParsing` hooks take a callback: after a refusal it is never called, so no route can run.

function guard(scope: FastifyInstance, { receive, maxBodyBytes }: Receiver<FastifyRequest>): void {
  prepare(scope);
  addOurParser(scope);
  scope.addHook("preParsing", (request, reply, payload, next) => {
    if (request.is404 || request.routeOptions.config.unpoll === false) next(null, payload);
    else void receive(new GuardExchange(reply, payload, next, maxBodyBytes));
  });
  // For the requests that never reach our parser.
  scope.addHook("preValidation", (request, _reply, done) => {
    restoreHeaders(request);
    done();
  });
}

function addRoute(
  scope: FastifyInstance,
  { receive, maxBodyBytes }: Receiver<FastifyRequest>,
  path: string,
  routeOptions: RouteShorthandOptions,
): void {
  prepare(scope);
  replaceAllParsers(scope);
  scope.addHook("preParsing", (_request, reply, payload, next) => {
    void receive(new HandlerExchange(reply, payload, next, maxBodyBytes));
  });
  scope.addHook("onError", (request: StatefulRequest, _reply, _error, done) => {
    // With the sender gone, Fastify may never send the error handler's answer.
    if (request.raw.socket?.destroyed) request[STATE]?.handler?.answeredByHook(500);
    done();
  });
  scope.addHook("onSend", (request: StatefulRequest, reply, _payload, done) => {
    request[STATE]?.handler?.answeredByHook(reply.statusCode);
    done();
  });
  scope.post(path, routeOptions, (request: StatefulRequest) => {
    request[STATE]?.handler?.reachedRoute();
  });
}

function prepare(scope: FastifyInstance): void {
  for (const name of ["unpollEvent", STATE]) {
    if (!scope.hasRequestDecorator(name)) scope.decorateRequest(name, undefined);
  }
  scope.addHook("onError", (request, _reply, _error, done) => {
    stateOf(request).isFailing = true;
    done();
  });
}

/**
 * Close hooks run newest first, so one added as closing begins runs before any that closes a
 * database under running work. Draining in `preClose` itself would stop at the plugin timeout.
 */
function drainOnClose(fastify: FastifyInstance, { drain }: Drainable): void {
  const closable = fastify as FastifyInstance & { onClose(hook: () => Promise<void>): void };
  fastify.addHook("preClose", async () => {
    // Begun now, so that the answers under way close their connections.
    void drain();
    closable.onClose(drain);
  });
}

function loggerOf(fastify: FastifyInstance): Log<FastifyRequest> {
  // The stand-in that Fastify uses when logging is off has no level.
  if (fastify.log.level === undefined) return logToConsole;
  return (line, cause, request) => request.log.error({ err: cause }, line);
}

/**
 * With `onEvent`, adds one POST route at `path`. Without it, guards every route of the scope that
 * registers it, and sets `request.unpollEvent`.
 */
export const unpollPlugin: FastifyPluginAsync<UnpollPluginOptions> = Object.assign(plugin, {
  // Fastify's documented marks: share the caller's scope, and check the Fastify version.
  [Symbol.for("skip-override")]: true,
  [Symbol.for("fastify.display-name")]: "unpoll-webhooks",
  [Symbol.for("plugin-meta")]: { name: "unpoll-webhooks", fastify: "5.x" },
});

/** The request's verified event. Throws on a route that was left unguarded. */
export function getUnpollEvent(request: Pick<FastifyRequest, "unpollEvent">): UnpollEvent {
  return attachedEvent(request.unpollEvent);
}
