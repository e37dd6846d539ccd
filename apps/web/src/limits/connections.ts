import type { Server } from "node:http";
import type { Socket } from "node:net";
import { LIMITS } from "./limits.ts";
import { Shares } from "./shares.ts";

interface Connection {
  readonly socket: Socket;
  /** How many of its requests are being answered. */
  busyWith: number;
}

/** Node's own limit refuses the newcomer. This closes an idle one of whoever holds too many. */
export function limitConnections(server: Server): void {
  const connections = new Shares<Socket, Connection>({
    most: LIMITS.connections,
    worth: ({ busyWith }) => Math.min(busyWith, 1),
    onDrop: ({ socket }) => socket.destroy(),
  });
  server.on("connection", (socket) => {
    connections.set(socket, { socket, busyWith: 0 }, socket.remoteAddress ?? "");
    socket.once("close", () => connections.delete(socket));
  });
  server.on("request", ({ socket }, response) => {
    const connection = connections.get(socket);
    if (!connection) return;
    connection.busyWith++;
    connections.set(socket, connection, socket.remoteAddress ?? "");
    response.once("close", () => connection.busyWith--);
  });
}
