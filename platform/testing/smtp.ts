import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";

export interface ReceivedMail {
  to: string[];
  /** Headers and body, with quoted-printable undone. */
  text: string;
}

function decodeQuotedPrintable(raw: string): string {
  if (!/^Content-Transfer-Encoding: quoted-printable/im.test(raw)) return raw;
  return raw
    .replace(/=\r\n/g, "")
    .replace(/=([0-9A-F]{2})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** A real SMTP server on loopback. */
export async function openSmtpServer(): Promise<{
  port: number;
  received: ReceivedMail[];
  close: () => void;
}> {
  const received: ReceivedMail[] = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onData(stream, { envelope }, done) {
      text(stream).then((raw) => {
        received.push({
          to: envelope.rcptTo.map(({ address }) => address),
          text: decodeQuotedPrintable(raw),
        });
        done();
      }, done);
    },
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  return { port: (smtp.server.address() as AddressInfo).port, received, close: () => smtp.close() };
}
