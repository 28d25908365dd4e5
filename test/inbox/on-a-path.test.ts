import { onSqlite } from "./backends.ts";
import { contract } from "./contract.ts";

contract(onSqlite());
