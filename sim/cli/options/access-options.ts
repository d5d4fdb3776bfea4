import type { Command } from 'commander';

/** The options that make a cluster private, for `up` and `serve`. */
export function withAccessOptions(command: Command): Command {
  return command
    .option('--tls-cert <file>', 'serve with TLS, under this certificate')
    .option('--tls-key <file>', "the certificate's key")
    .option('--users <file>', 'admit only these users; `users add` makes the file');
}
