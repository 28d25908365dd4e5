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
import { matchRoute, rootOf } from "./one-route.ts";
import { prepareReplies } from "./reply-patches.ts";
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

/** A request before any schema has touched it, whose parameters are still the URL's own strings. */
export type RoutedRequest = FastifyRequest<{ Params: Record<string, string> }>;

type LookUps = "secret" | "resolveAgent";

export interface UnpollPluginOptions
  extends Omit<UnpollOptions<FastifyRequest>, LookUps>,
    Pick<UnpollOptions<RoutedRequest>, LookUps> {
  /** With `onEvent`, the route to add. Without it, the URL of the one route to guard. */
  path?: string;
  /** With `onEvent`, that route's `config`, `schema` and hooks. */
  routeOptions?: RouteShorthandOptions;
}

const ROUTE_ONLY = ["routeOptions", "prefix", "logLevel", "logSerializers"] as const;
const HOW_TO_NARROW =
  "give it the route's URL, as in fastify.register(unpollPlugin, { path: '/webhook' })";

async function plugin(
  fastify: FastifyInstance,
  all: UnpollPluginOptions & RegisterOptions,
): Promise<void> {
  const { path, routeOptions, prefix, logLevel, logSerializers, ...options } = all;
  const receiver = createReceiver(options as UnpollOptions<FastifyRequest>, {
    log: loggerOf(fastify),
    howToNarrow: path === undefined ? HOW_TO_NARROW : undefined,
  });
  drainOnClose(fastify, receiver);

  if (receiver.isGuard) {
    const misplaced = ROUTE_ONLY.find((name) => all[name] !== undefined);
    if (misplaced) {
      throw misuse(
        `${misplaced} needs onEvent. A guard covers the scope that registers it: to narrow it, give it a path, or register it with its routes inside your own plugin, and give that plugin the prefix.`,
      );
    }
    addOurParser(fastify);
    if (path === undefined) guard(fastify, receiver, () => true);
    else guard(rootOf(fastify), receiver, matchRoute(fastify, path));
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

function guard(
  scope: FastifyInstance,
  { receive, maxBodyBytes }: Receiver<FastifyRequest>,
  covers: (url: string) => boolean,
): void {
  prepare(scope);
  prepareReplies(scope);
  addOurParser(scope);
  scope.addHook("preParsing", (request, reply, payload, next) => {
    const { url, config } = request.routeOptions;
    // A 404 has no URL.
    if (url === undefined || config.unpoll === false || !covers(url)) next(null, payload);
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
    const state = stateOf(request);
    state.isFailing = true;
    state.route?.failing();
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
 * With `onEvent`, adds one POST route at `path`. Without it, guards the route at `path`, or else
 * every route of the scope that registers it, and sets `request.unpollEvent`.
 *
 * @example
 * fastify.register(unpollPlugin, { path: "/webhook" });
 * fastify.post("/webhook", async (request) => handle(getUnpollEvent(request)));
 */
export const unpollPlugin: FastifyPluginAsync<UnpollPluginOptions> = Object.assign(plugin, {
  // Fastify's documented marks: share the caller's scope, and check the Fastify version.
  [Symbol.for("skip-override")]: true,
  [Symbol.for("fastify.display-name")]: "unpoll-webhooks",
  [Symbol.for("plugin-meta")]: { name: "unpoll-webhooks", fastify: "5.x" },
});

/**
 * The request's verified event. Throws on a route that was left unguarded.
 *
 * @example
 * const { id, data } = getUnpollEvent(request);
 */
export function getUnpollEvent(request: Pick<FastifyRequest, "unpollEvent">): UnpollEvent {
  return attachedEvent(request.unpollEvent);
}
