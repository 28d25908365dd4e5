import { describe, expect, test } from "vitest";
import { onPostgres, postgresForFile } from "./backends.ts";
import { contract } from "./contract.ts";

const server = postgresForFile();

describe.runIf(server)("postgresInbox on a URL", () => {
  contract(onPostgres(server, { byUrl: true }));

  test("has met no deadlock, and logged no warning", () => {
    expect(server().log()).not.toMatch(/deadlock|WARNING/);
  });
});
