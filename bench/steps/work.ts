// The same bot for every contender: two steps, and 2 KB of state for each sender.
import { randomBytes } from "node:crypto";
import type pg from "pg";
import type { MessageReceivedEvent } from "unpoll-webhooks";

export interface Contender {
  add(event: MessageReceivedEvent): Promise<unknown>;
  /** Resolves once the database says that all is handled. */
  recorded(): Promise<unknown>;
}

/** `onHandled` is called with each message's id, in its last step. */
export type StartContender = (
  address: string,
  onHandled: (id: string) => void,
) => Promise<Contender>;

/** Random, so that no database can compress it away. */
const NOISE = randomBytes(750_000).toString("base64");

function randomLine(): string {
  const start = Math.floor(Math.random() * (NOISE.length - 200));
  return NOISE.slice(start, start + 200);
}

export const answer = async (): Promise<string> => randomLine();

/** Ten lines of 200 characters, from a sender's first message on. */
export const remembering = (history: string[] | undefined, line: string): string[] => [
  ...(history?.slice(1) ?? Array.from({ length: 9 }, randomLine)),
  line,
];

/** The peers have no state, so they keep it in a table, inside their two steps. */
export async function stateTable(pool: pg.Pool): Promise<{
  read(from: string): Promise<string[] | undefined>;
  write(from: string, history: string[]): Promise<unknown>;
}> {
  await pool.query("CREATE TABLE states (sender text PRIMARY KEY, history text NOT NULL)");
  return {
    async read(from) {
      const { rows } = await pool.query("SELECT history FROM states WHERE sender = $1", [from]);
      return rows[0] && JSON.parse(rows[0].history);
    },
    write: (from, history) =>
      pool.query(
        "INSERT INTO states VALUES ($1, $2) ON CONFLICT (sender) DO UPDATE SET history = $2",
        [from, JSON.stringify(history)],
      ),
  };
}
