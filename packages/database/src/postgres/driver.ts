import { ignore, isRecord, misuse, within } from "@unpoll-webhooks/core";
import { type Deadline, deadlineIn, retryUntil, timeLeft } from "../deadline.ts";
import { closed, SET_UP_MS, vanished } from "../set-up.ts";
import { warnings } from "../warn.ts";
import { isLendingPool, type PostgresSource } from "./clients.ts";
import { Connections, openPool } from "./connections.ts";
import {
  blamesItem,
  isForbidden,
  isMissing,
  isOverLimit,
  lockTimedOut,
  lostRace,
} from "./failures.ts";
import { type Layout, type Survey, setUpScript, surveyStatement } from "./layout.ts";
import { NO_WATCH, type Watch } from "./listener.ts";
import { onBareClient, onPool, type Runner } from "./runners.ts";

export interface Query {
  /** Given the schema, quoted. It must end in a value of JSON text or null, and `AS result`. */
  text(schema: string): string;
  /** Only for a statement whose plan is right for a table of any size. */
  isPrepared?: boolean;
}

export interface PostgresDriver {
  /** If not, calls must share nothing: on Cloudflare Workers, no request may do another's I/O. */
  readonly isPool: boolean;
  /** Runs one statement as its own transaction, and gives its result, parsed. */
  query<Result>(query: Query, values: unknown[], deadline: Deadline): Promise<Result>;
  /** Makes or migrates the tables, as the first query would. */
  setUp(deadline: Deadline): Promise<unknown>;
  /** Calls `onChange` for each notice that has this payload. */
  watch(payload: string, onChange: () => void): Promise<Watch>;
  /** Whether the server refused a value, as opposed to being unwell. */
  blamesItem(error: unknown): boolean;
  /** Ends the pool, if it is ours. */
  close(): Promise<void>;
}

export interface PostgresDriverOptions {
  /** The public function to name in errors. */
  user: string;
  layout: Layout;
  schema: string | undefined;
  /** What to tell a role that may not make the tables. */
  forbidden: string;
  /** If given, nothing is made or migrated, and this says why a call cannot go on. */
  refusal?: ((isFound: boolean) => Error) | undefined;
}

type Link = { runner: Runner; connections?: Connections };

export function postgresDriver(
  source: PostgresSource,
  { user, layout, schema, forbidden, refusal }: PostgresDriverOptions,
): PostgresDriver {
  const warn = warnings();
  const given = checkedSource(source, user);
  const isPool = typeof given === "string" || isLendingPool(given);
  let link: Link | Promise<Link> | undefined;
  /** Settled once. The quoted name is there only while the tables are known to be. */
  const home: { name: string | undefined; quoted?: string | undefined } = { name: schema };
  let isClosed = false;

  function linked(): Link | Promise<Link> {
    if (isClosed) throw closed();
    const through = (connections: Connections): Link => ({
      connections,
      runner: onPool(connections, warn),
    });
    if (typeof given === "string")
      link ??= openPool(given, user).then(Connections.of).then(through);
    else if (isLendingPool(given)) link ??= through(Connections.of(given));
    else link ??= { runner: onBareClient(given, user) };
    return link;
  }

  // Not a shared promise: one stalled connection would then hold up every call.
  async function setUp(deadline: Deadline): Promise<string> {
    const { runner } = await linked();
    return setUpBy(runner.untouched, !isPool, deadline).catch((error) => {
      if (!isOverLimit(error)) throw error;
      return setUpBy(runner.result, true, deadline);
    });
  }

  async function setUpBy(
    run: Runner["result"],
    isShared: boolean,
    deadline: Deadline,
  ): Promise<string> {
    const text = surveyStatement(layout, home.name, isShared);
    const survey: Survey = JSON.parse(String(await run({ text, values: [] }, deadline)));
    if (survey.found && survey.found.length > 1) {
      throw new Error(
        `${user} found its tables in the schemas ${survey.found.join(" and ")}. Choose one with the schema option.`,
      );
    }
    if (refusal && !survey.isCurrent) throw refusal(survey.found !== null);
    const script = {
      text: setUpScript(layout, survey.schema, !refusal),
      values: [],
      isScript: true,
    };
    // A migration outlives the call that began it.
    const running = run(script, survey.isCurrent ? deadline : deadlineIn(SET_UP_MS));
    try {
      await (survey.isCurrent ? running : within(timeLeft(deadline), running, stillMigrating));
    } catch (cause) {
      throw isForbidden(cause) && !survey.isCurrent ? new Error(forbidden, { cause }) : cause;
    }
    Object.assign(home, { name: survey.schema, quoted: survey.quoted });
    return survey.quoted;
  }

  async function attempt(query: Query, values: unknown[], deadline: Deadline): Promise<unknown> {
    const { runner } = await linked();
    const run = (quoted: string): Promise<unknown> =>
      runner.result({ text: query.text(quoted), values, isPrepared: !!query.isPrepared }, deadline);
    if (home.quoted !== undefined) {
      try {
        return await run(home.quoted);
      } catch (error) {
        if (!isMissing(error)) throw error;
        warn(vanished(user));
        home.quoted = undefined;
      }
    }
    return run(await setUp(deadline));
  }

  const patiently = <Result>(deadline: Deadline, call: () => Promise<Result>): Promise<Result> =>
    retryUntil(deadline, (error) => lostRace(error) || lockTimedOut(error), call);

  return {
    isPool,
    blamesItem,
    async query(query, values, deadline) {
      const result = await patiently(deadline, () => attempt(query, values, deadline));
      return JSON.parse(String(result));
    },
    setUp: async (deadline) => home.quoted ?? patiently(deadline, () => setUp(deadline)),
    async watch(payload, onChange) {
      return (await linked()).connections?.listener.watch(payload, onChange) ?? NO_WATCH;
    },
    async close() {
      if (isClosed) return;
      isClosed = true;
      if (typeof given !== "string") return;
      const opened = await Promise.resolve(link).catch(ignore);
      await opened?.connections?.end();
    },
  };
}

const stillMigrating = (): Error =>
  new Error("The tables are still being made or migrated. Await ready() before taking requests.");

function checkedSource(source: PostgresSource, user: string): NonNullable<PostgresSource> {
  if (typeof source === "string" && /^postgres(ql)?:\/\//.test(source.trim())) {
    if (!isRecord((globalThis as { Cloudflare?: unknown }).Cloudflare)) return source.trim();
    throw misuse(
      `on Cloudflare Workers, requests cannot share a pool. Pass ${user} a query function that opens a Client for each call.`,
    );
  }
  if (typeof source !== "string" && typeof source?.query === "function") return source;
  throw misuse(
    `${user} needs a postgres:// URL, or a Pool from pg. For another client, such as postgres.js, pass its URL.`,
  );
}
