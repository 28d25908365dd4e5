import { Pool as NeonPool, neon } from "@neondatabase/serverless";
import { Redis as Upstash } from "@upstash/redis";
import pg from "pg";
import redis4 from "redis4";
import { type PostgresPool, postgresStore } from "unpoll-webhooks/postgres";
import { redisStore } from "unpoll-webhooks/redis";

declare const query: PostgresPool["query"];

for (const client of [new pg.Pool(), new pg.Client(), new NeonPool(), neon(""), { query }])
  postgresStore(client);
postgresStore(process.env.DATABASE_URL).close();
// @ts-expect-error settings are not a client
postgresStore({ host: "localhost" });

redisStore(Upstash.fromEnv());
redisStore(redis4.createClient());
redisStore(redis4.createCluster({ rootNodes: [] }));
