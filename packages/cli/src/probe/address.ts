import ipaddr from "ipaddr.js";

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
/** Azure's host service. Other clouds keep their metadata in ranges that are not public anyway. */
const PUBLIC_LOOKING_METADATA = "168.63.129.16";

/** Why Unpoll would refuse this URL, whatever it resolves to. */
export function urlProblems(url: URL): string[] {
  if (url.protocol !== "https:") return ["it is not HTTPS"];
  return url.port === "" ? [] : ["its port is not 443"];
}

/** Why Unpoll would refuse to connect to these addresses. One bad one is enough. */
export function addressProblems(addresses: readonly string[]): string[] {
  return addresses.flatMap((address) => {
    const range = rangeOf(address);
    return range === "unicast" ? [] : [`${address} is not public (${range})`];
  });
}

function rangeOf(address: string): string {
  // `process` turns an IPv4-mapped address into the IPv4 one.
  const parsed = ipaddr.process(address);
  if (parsed.toString() === PUBLIC_LOOKING_METADATA) return "metadata";
  const range = parsed.range();
  const unassigned = parsed.kind() === "ipv6" && !parsed.match(GLOBAL_IPV6);
  return range === "unicast" && unassigned ? "reserved" : range;
}
