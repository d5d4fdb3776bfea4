import { ShardlabError } from '../base/errors.js';
import type { Method } from '../base/methods.js';
import type { Call, Host, Route } from '../host/host.js';
import type { Keyring } from '../host/keyring.js';
import { roleFor, type User } from '../host/roles.js';

/** Serves a streaming method. */
export function route<Request, Response, SentRequest, SentResponse>(
  method: Method<Request, Response, SentRequest, SentResponse>,
  handle: (call: Call<SentResponse, Request>) => void,
): Route {
  return { method, handle } as Route;
}

/** A route that only those of `users` reach who have its role. Without users, anyone does. */
export function guarded(open: Route, users: Keyring | undefined): Route {
  if (!users) return open;
  const { method, handle } = open;
  const role = roleFor(method.service, method.name);
  return route(method, (call) => {
    const user = users.admit(call.token, role, method.name);
    if (user instanceof ShardlabError) return call.close(user);
    call.user = user;
    handle(call);
  });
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
