import { showConversation } from "./conversation.ts";
import { showDeliveries } from "./deliveries.ts";

const results = [await showDeliveries(), await showConversation()];
if (results.includes(false)) process.exitCode = 1;
