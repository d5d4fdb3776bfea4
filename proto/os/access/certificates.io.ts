import { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { createSecureContext } from 'node:tls';
import { badInput } from '../../base/errors.js';
import { readGuarded, readSecret } from './guarded-file.io.js';

/** Nothing else of the file, since it may hold a key too, and these are made public. */
export function readCertificates(path: string): string {
  const text = readGuarded(path, 'the certificate');
  try {
    const certificates = certificatesIn(text);
    if (certificates.length > 0) return certificates.join('');
  } catch {
    // As bad as none.
  }
  throw badInput(`${path} is damaged, or holds no certificate in PEM.`);
}

/** A certificate that has not expired, and its key. */
export function readIdentity(certPath: string, keyPath: string): { cert: string; key: string } {
  const cert = readCertificates(certPath);
  const key = readSecret(keyPath, 'the TLS key');
  try {
    createSecureContext({ cert, key });
    if (!key.includes('PRIVATE KEY')) throw new Error('No key');
  } catch {
    throw badInput(`${keyPath} is not the key of ${certPath}, in PEM and without a passphrase.`);
  }
  const { validTo } = new X509Certificate(cert);
  if (Date.parse(validTo) < Date.now())
    throw badInput(`${certPath} expired on ${validTo}. Renew it.`);
  return { cert, key };
}

export function isValidFor(cert: string, host: string): boolean {
  const leaf = new X509Certificate(cert);
  return (isIP(host) ? leaf.checkIP(host) : leaf.checkHost(host)) !== undefined;
}

/** Some certificate of the chain is signed by one of `ca`. Peers check all the rest. */
export function isAnchored(chain: string, ca: string): boolean {
  const anchors = certificatesIn(ca);
  return certificatesIn(chain).some((cert) =>
    anchors.some(({ publicKey }) => cert.verify(publicKey)),
  );
}

function certificatesIn(text: string): X509Certificate[] {
  const blocks = text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
  return blocks.map((block) => new X509Certificate(block));
}
