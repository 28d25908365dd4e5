import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { bodyParser } from "@koa/bodyparser";
import { createNodeMiddleware, createWebMiddleware, Webhooks } from "@octokit/webhooks";
import express, { type RequestHandler } from "express";
import Fastify from "fastify";
import Koa from "koa";
import getRawBody from "raw-body";
import Stripe from "stripe";
import type { DedupeStore } from "unpoll-webhooks";
import * as forExpress from "unpoll-webhooks/express";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import * as forFetch from "unpoll-webhooks/fetch";
import * as forKoa from "unpoll-webhooks/koa";
import * as forNode from "unpoll-webhooks/node";
import { SECRET as secret } from "../deliveries.ts";

export type Contender = "empty" | "handler" | "guard" | "stripe" | "octokit";
export type Host = keyof typeof hosts;

export interface Setup {
  contender: Contender;
  /** Mounts the framework's JSON parser ahead of the contender. */
  parserFirst?: boolean;
  /** For our contenders. */
  store?: DedupeStore;
}

/** How often the user's code ran, which shows that a contender did its work. */
export const tally = { calls: 0 };
function onEvent(): void {
  tally.calls++;
}

// The default onError would write one line a minute into the results.
const guard = (store?: DedupeStore) => ({ secret, onError() {}, dedupe: store ? { store } : {} });
const handler = (store?: DedupeStore) => ({ ...guard(store), onEvent });

function stripeStatus(body: string | Buffer, signature: unknown): number {
  try {
    Stripe.webhooks.constructEvent(body, signature as string, secret);
  } catch {
    return 400;
  }
  onEvent();
  return 200;
}

const log = { debug() {}, info() {}, warn() {}, error() {} };
const webhooks = new Webhooks({ secret, log });
webhooks.onAny(onEvent);
const octokit = createNodeMiddleware(webhooks, { path: "/webhook", log });

function end(response: ServerResponse, status = 200): void {
  response.statusCode = status;
  response.end();
}

function onExpress({ contender, parserFirst, store }: Setup): Server {
  type Kept = IncomingMessage & { bytes?: Buffer };
  const keep = (request: Kept, _response: unknown, bytes: Buffer): void => {
    request.bytes = bytes;
  };
  const app = express().get("/other", (_request, response) => end(response));
  if (parserFirst) app.use(express.json(contender === "stripe" ? { verify: keep } : {}));
  const stacks: Record<Contender, () => RequestHandler[]> = {
    empty: () => [(_request, response) => end(response)],
    handler: () => [forExpress.unpollWebhook(handler(store))],
    guard: () => [
      forExpress.unpollWebhook(guard(store)),
      (_request, response) => end(response, onEvent() ?? 200),
    ],
    stripe: () => [
      ...(parserFirst ? [] : [express.raw({ type: () => true, limit: "1mb" })]),
      (request, response) =>
        end(
          response,
          stripeStatus(
            parserFirst ? (request as Kept).bytes : request.body,
            request.headers["stripe-signature"],
          ),
        ),
    ],
    octokit: () => [octokit],
  };
  return createServer(app.post("/webhook", ...stacks[contender]()));
}

async function onFastify({ contender, store }: Setup): Promise<Server> {
  const app = Fastify().get("/other", (_request, reply) => void reply.send());
  app.register(async (scope) => {
    if (contender === "handler")
      scope.register(unpollPlugin, { ...handler(store), path: "/webhook" });
    else if (contender === "guard") {
      scope
        .register(unpollPlugin, guard(store))
        .post("/webhook", (_request, reply) => void reply.send(onEvent()));
    } else if (contender === "stripe") {
      scope.addContentTypeParser(
        "application/json",
        { parseAs: "buffer" },
        (_request, body, done) => done(null, body),
      );
      scope.post(
        "/webhook",
        ({ body, headers }, reply) =>
          void reply.code(stripeStatus(body as Buffer, headers["stripe-signature"])).send(),
      );
    } else {
      // Neither of these wants Fastify to read the body.
      scope.addContentTypeParser("application/json", (_request, _payload, done) => done(null));
      scope.post(
        "/webhook",
        (request, reply) =>
          void (contender === "empty" ? reply.send() : octokit(request.raw, reply.hijack().raw)),
      );
    }
  });
  await app.ready();
  return app.server;
}

function onKoa({ contender, parserFirst, store }: Setup): Server {
  function answer(context: Koa.Context, status = 200): void {
    context.body = null;
    context.status = status;
  }
  const app = new Koa().use((context, next) =>
    context.url === "/other" ? answer(context) : next(),
  );
  if (parserFirst) app.use(bodyParser());
  if (contender === "empty") app.use((context) => answer(context));
  if (contender === "handler") app.use(forKoa.unpollWebhook(handler(store)));
  if (contender === "guard")
    app.use(forKoa.unpollWebhook(guard(store))).use((context) => answer(context, onEvent() ?? 200));
  if (contender === "stripe") {
    app.use(async (context) => {
      const body = parserFirst
        ? context.request.rawBody
        : await getRawBody(context.req, { limit: 2 ** 20 });
      answer(context, stripeStatus(body, context.headers["stripe-signature"]));
    });
  }
  if (contender === "octokit") {
    app.use((context) => {
      context.respond = false;
      return octokit(context.req, context.res);
    });
  }
  return createServer(app.callback());
}

function onNode({ contender, store }: Setup): Server {
  if (contender === "handler") return createServer(forNode.unpollHandler(handler(store)));
  if (contender === "octokit") return createServer(octokit);
  if (contender === "empty") return createServer((_request, response) => end(response));
  return createServer((request, response) =>
    getRawBody(request, { limit: 2 ** 20 }, (_error, body) =>
      end(response, stripeStatus(body, request.headers["stripe-signature"])),
    ),
  );
}

function onFetch({ contender, store }: Setup): Server {
  const serve = (respond: (request: Request) => Response | Promise<Response>): Server =>
    createServer(getRequestListener(respond));
  if (contender === "handler") return serve(forFetch.unpollHandler(handler(store)));
  if (contender === "octokit")
    return serve(createWebMiddleware(webhooks, { path: "/webhook", log }));
  if (contender === "empty") return serve(() => new Response(null));
  return serve(
    async (request) =>
      new Response(null, {
        status: stripeStatus(await request.text(), request.headers.get("stripe-signature")),
      }),
  );
}

export const hosts = {
  Express: onExpress,
  Fastify: onFastify,
  Koa: onKoa,
  "node:http": onNode,
  fetch: onFetch,
};
