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
import { validateAndRunOnce } from "./same-work.ts";

export type Contender = "empty" | "handler" | "guard" | "stripe" | "same work" | "octokit";
export type Host = keyof typeof hosts;

type StripeReceiver = (body: string | Buffer, signature: unknown) => Promise<void>;

export interface Setup {
  /** "same work" is mounted as "stripe" is, with another `viaStripe`. */
  contender: Exclude<Contender, "same work">;
  viaStripe: StripeReceiver;
  /** Mounts the framework's JSON parser ahead of the contender. */
  parserFirst: boolean;
  /** For our contenders. */
  store: DedupeStore;
}

/** How often the user's code ran, which shows that a contender did its work. */
export const tally = { calls: 0 };

/** Async, as a real one is. Every contender awaits it before it answers. */
async function onEvent(): Promise<void> {
  tally.calls++;
}

const guard = (store: DedupeStore) => ({ secret, dedupe: { store } });
const handler = (store: DedupeStore) => ({ ...guard(store), onEvent });

/** Stripe's reader. Bare, because `express.raw` would charge Stripe for work that we skip too. */
const readBody = (request: IncomingMessage): Promise<Buffer> =>
  getRawBody(request, { limit: 2 ** 20 });

/** Gives the handler's own promise, so that this wrapper costs Stripe no further one. */
export const bareStripe: StripeReceiver = (body, signature) => {
  Stripe.webhooks.constructEvent(body, signature as string, secret);
  return onEvent();
};

export const stripeWithSameWork: StripeReceiver = (body, signature) =>
  validateAndRunOnce(Stripe.webhooks.constructEvent(body, signature as string, secret), onEvent);

/** Not a property of the request: on Express, each new one costs microseconds. */
const keptBodies = new WeakMap<IncomingMessage, Buffer>();
const keepBody = (request: IncomingMessage, _response: unknown, body: Buffer): void =>
  void keptBodies.set(request, body);

const stripeListener =
  (viaStripe: StripeReceiver) =>
  async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const body = keptBodies.get(request) ?? (await readBody(request));
    await viaStripe(body, request.headers["stripe-signature"]);
    response.end();
  };

const webhooks = new Webhooks({ secret });
webhooks.onAny(onEvent);
const octokit = createNodeMiddleware(webhooks, { path: "/webhook" });

const emptyListener = (_request: IncomingMessage, response: ServerResponse): void =>
  void response.end();

function onExpress({ contender, parserFirst, store, viaStripe }: Setup): Server {
  const app = express();
  if (parserFirst) app.use(express.json(contender === "stripe" ? { verify: keepBody } : {}));
  const stacks: Record<Setup["contender"], () => RequestHandler[]> = {
    empty: () => [emptyListener],
    handler: () => [forExpress.unpollWebhook(handler(store))],
    guard: () => [
      forExpress.unpollWebhook(guard(store)),
      async (_request, response) => {
        await onEvent();
        response.end();
      },
    ],
    stripe: () => [stripeListener(viaStripe)],
    octokit: () => [octokit],
  };
  return createServer(app.post("/webhook", ...stacks[contender]()));
}

async function onFastify({ contender, store, viaStripe }: Setup): Promise<Server> {
  const app = Fastify();
  app.register(async (scope) => {
    if (contender === "handler")
      scope.register(unpollPlugin, { ...handler(store), path: "/webhook" });
    else if (contender === "guard") {
      scope.register(unpollPlugin, guard(store)).post("/webhook", async () => {
        await onEvent();
      });
    } else if (contender === "stripe") {
      scope.addContentTypeParser(
        "application/json",
        { parseAs: "buffer" },
        (_request, body, done) => done(null, body),
      );
      scope.post("/webhook", async ({ body, headers }) => {
        await viaStripe(body as Buffer, headers["stripe-signature"]);
      });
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

function onKoa({ contender, parserFirst, store, viaStripe }: Setup): Server {
  function answer(context: Koa.Context): void {
    context.body = null;
    context.status = 200;
  }
  const app = new Koa();
  if (parserFirst) app.use(bodyParser());
  if (contender === "empty") app.use(answer);
  if (contender === "handler") app.use(forKoa.unpollWebhook(handler(store)));
  if (contender === "guard") {
    app.use(forKoa.unpollWebhook(guard(store))).use(async (context) => {
      await onEvent();
      answer(context);
    });
  }
  if (contender === "stripe") {
    app.use(async (context) => {
      const body = parserFirst ? context.request.rawBody : await readBody(context.req);
      await viaStripe(body, context.headers["stripe-signature"]);
      answer(context);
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

function onNode({ contender, store, viaStripe }: Setup): Server {
  if (contender === "handler") return createServer(forNode.unpollHandler(handler(store)));
  if (contender === "octokit") return createServer(octokit);
  return createServer(contender === "empty" ? emptyListener : stripeListener(viaStripe));
}

function onFetch({ contender, store, viaStripe }: Setup): Server {
  const serve = (respond: (request: Request) => Response | Promise<Response>): Server =>
    createServer(getRequestListener(respond));
  if (contender === "handler") return serve(forFetch.unpollHandler(handler(store)));
  if (contender === "octokit") return serve(createWebMiddleware(webhooks, { path: "/webhook" }));
  if (contender === "empty") return serve(() => new Response(null));
  return serve(async (request) => {
    await viaStripe(await request.text(), request.headers.get("stripe-signature"));
    return new Response(null);
  });
}

export const hosts = {
  Express: onExpress,
  Fastify: onFastify,
  Koa: onKoa,
  "node:http": onNode,
  fetch: onFetch,
};
