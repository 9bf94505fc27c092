// Who can open an address.

/** Whether others can, as they cannot a file's, an app's or this machine's own.
 * @param {{protocol: string, hostname: string}} address */
export const reachable = ({ protocol, hostname }) =>
  /^https?:$/.test(protocol) &&
  !/^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(hostname);
