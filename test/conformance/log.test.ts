import { format } from "node:util";
import axios from "axios";
import Fastify from "fastify";
import pg from "pg";
import { describeError } from "unpoll-webhooks";
import { unpollPlugin } from "unpoll-webhooks/fastify";
import { events } from "unpoll-webhooks/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hasPostgres, startPostgres } from "../support/databases.ts";
import { post, SECRET, serve, signed } from "../support/http.ts";
import { targets } from "../support/targets.ts";

const event = events.text('My "PIN" is\n4 9 1 7, don\'t tell', {
  data: { from: "user:447700900123" },
});
const PRIVATE = /PIN|4 9 1 7|t tell|447700900123|sk-live/;

async function callFailingApi({ data }) {
  const url = await serve((_request, response) => response.writeHead(500).end());
  const headers = { authorization: "Bearer sk-live" };
  await axios.post(url, { to: data.from, text: data.text.body }, { headers, proxy: false });
}

async function breakNotNull({ data }) {
  const server = await startPostgres();
  const pool = new pg.Pool({ connectionString: server.url });
  onTestFinished(() => pool.end().then(server.stop));
  await pool.query("CREATE TABLE notes (body text, sender text, author text NOT NULL)");
  await pool.query("INSERT INTO notes VALUES ($1, $2)", [data.text.body, data.from]);
}

function quoteParameters({ data }) {
  throw new Error(`Failed query: insert into notes\nparams: ${data.text.body},${data.from}`, {
    cause: new Error(`Invalid argument: ${JSON.stringify(data)}`),
  });
}

const failures = [
  ["an HTTP client", callFailingApi, /AxiosError.*status code 500.*ERR_BAD_RESPONSE/s],
  ["a query builder", quoteParameters, /Failed query: insert into notes.*Invalid argument/s],
  ...(hasPostgres() ? [["PostgreSQL", breakNotNull, /violates not-null constraint.*23502/s]] : []),
];

async function onConsole(work) {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const app = await targets.at(-2).start({ onError: undefined, work });
  await post(app.url, signed(event));
  return log.mock.calls.map((args) => format(...args)).join("\n");
}

async function inFastifyLogger(onEvent) {
  const lines = [];
  const app = Fastify({ logger: { stream: { write: (line) => lines.push(line) } } });
  app.register(unpollPlugin, { secret: SECRET, path: "/webhook", onEvent });
  await app.inject({ method: "POST", url: "/webhook", ...signed(event) });
  return lines.join("");
}

async function throughDescribeError(work) {
  const app = await targets.at(-2).start({ work });
  await post(app.url, signed(event));
  return JSON.stringify(describeError(app.errors[0].error));
}

describe.each([
  ["the console", onConsole],
  ["Fastify's logger", inFastifyLogger],
  ["describeError", throughDescribeError],
])("%s", (_where, logOf) => {
  test.each(failures)("tells why %s failed, and nothing private", async (_what, work, why) => {
    const log = await logOf(work);
    expect(log).not.toMatch(PRIVATE);
    expect(log).toMatch(why);
    expect(log).toContain("    at ");
  });
});
