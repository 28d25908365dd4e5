// A receiver with default options, which reports what the abuse has cost it.
import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import express from "express";
import Fastify from "fastify";
import Koa from "koa";
import * as forExpress from "unpoll-webhooks/express";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import * as forFetch from "unpoll-webhooks/fetch";
import * as forKoa from "unpoll-webhooks/koa";
import * as forNode from "unpoll-webhooks/node";
import { serveParent } from "../child.ts";
import { SECRET as secret } from "../deliveries.ts";

export interface Health {
  /** After a full collection, buffers included. */
  heapMb: number;
  logLines: number;
}

let logLines = 0;
console.error = () => logLines++;
const options = { secret, onEvent() {} };

const hosts: Record<string, () => Server | Promise<Server>> = {
  Express: () =>
    createServer(
      express().post("/webhook", forExpress.unpollWebhook(secret), (_request, response) =>
        response.end(),
      ),
    ),
  async Fastify() {
    const app = Fastify().register(unpollPlugin, { ...options, path: "/webhook" });
    await app.ready();
    return app.server;
  },
  // Koa itself logs each broken connection.
  Koa: () =>
    createServer(
      Object.assign(new Koa(), { silent: true }).use(forKoa.unpollWebhook(options)).callback(),
    ),
  "node:http": () => createServer(forNode.unpollHandler(options)),
  fetch: () => createServer(getRequestListener(forFetch.unpollHandler(options))),
};

// An unhandled error or rejection ends this process, and with it the run.
await serveParent((await hosts[process.argv[2] as string]?.()) as Server, (): Health => {
  // Twice, because buffers are freed after the collection that finds them dead.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return { heapMb: (heapUsed + arrayBuffers) / 1e6, logLines };
});
