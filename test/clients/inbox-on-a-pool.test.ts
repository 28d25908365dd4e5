import { describe } from "vitest";
import { onPostgres, postgresForFile } from "../inbox/backends.ts";
import { contract } from "../inbox/contract.ts";

const server = postgresForFile();

describe.runIf(server)("postgresInbox on the app's pool", () => contract(onPostgres(server)));
