// Lets an AbortSignal cross to a worker as an argument of a call.
import { type TransferHandler, transferHandlers } from "comlink";

const handler: TransferHandler<AbortSignal, { port: MessagePort; aborted: boolean }> = {
  canHandle: (value): value is AbortSignal => value instanceof AbortSignal,
  serialize(signal) {
    const { port1, port2: port } = new MessageChannel();
    signal.addEventListener("abort", () => port1.postMessage(null), { once: true });
    return [{ port, aborted: signal.aborted }, [port]];
  },
  deserialize({ port, aborted }) {
    const controller = new AbortController();
    if (aborted) controller.abort();
    port.onmessage = () => controller.abort();
    return controller.signal;
  },
};

transferHandlers.set("signal", handler);
