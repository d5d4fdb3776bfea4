import type { User } from './access/roles.js';
import { ShardlabError } from './errors.js';
import type { Call, Host, Route } from './host.js';
import type { Method } from './methods.js';

/** Serves a streaming method. */
export function route<Request, Response, SentRequest, SentResponse>(
  method: Method<Request, Response, SentRequest, SentResponse>,
  handle: (call: Call<SentResponse, Request>) => void,
): Route {
  return { method, handle } as Route;
}

/** Serves a method with one request and one response. A ShardlabError becomes the call's status. */
export function unaryRoute<Request, Response, SentRequest, SentResponse>(
  method: Method<Request, Response, SentRequest, SentResponse>,
  answer: (
    request: Request,
    user: User | undefined,
  ) => NoInfer<SentResponse> | Promise<NoInfer<SentResponse>>,
): Route {
  return route(method, (call) => {
    call.listen({
      message: async (request) => {
        try {
          call.send(await answer(request, call.user));
          call.close();
        } catch (error) {
          if (!(error instanceof ShardlabError)) throw error;
          call.close(error);
        }
      },
      close: () => {},
    });
  });
}

/** Calls a method with one request and one response, once. */
export function callUnary<Request, Response, Sent>(
  host: Host,
  address: string,
  method: Method<Request, Response, Sent>,
  request: NoInfer<Sent>,
  timeoutMs: number,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const stream = host.call(address, method);
    const timer = host.after(timeoutMs, () => {
      stream.close();
      reject(new ShardlabError('TIMEOUT', `${address} did not answer within ${timeoutMs} ms.`));
    });
    let response: Response | undefined;
    stream.listen({
      message: (message) => {
        response = message;
      },
      close: (error) => {
        timer.cancel();
        if (response !== undefined) resolve(response);
        else reject(error ?? new ShardlabError('UNREACHABLE', `${address} gave no answer.`));
      },
    });
    stream.send(request);
  });
}
