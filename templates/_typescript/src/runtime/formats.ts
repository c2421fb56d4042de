// The values of `format` that are checked. Any other is a note to the reader.
const DATE = /^(\d{4})-(\d\d)-(\d\d)$/;
const TIME = /^([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)(\.\d+)?(z|[+-]([01]\d|2[0-3]):[0-5]\d)$/i;
const LABEL = /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/i;
const MAILBOX = /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@(?<host>.+)$/;
const OCTET = /^(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/;

function isDate(text: string): boolean {
  const date = new Date(text);
  // JavaScript reads 30 February as a day in March.
  return DATE.test(text) && date.getUTCFullYear() > 0 && date.toISOString().startsWith(text);
}

const isHostname = (text: string) => text.length <= 253 && text.split(".").every((label) => LABEL.test(label));

export const formats = {
  date: isDate,
  time: TIME,
  "date-time": (text: string) => isDate(text.slice(0, 10)) && /t/i.test(text.charAt(10)) && TIME.test(text.slice(11)),
  email: (text: string) => isHostname(MAILBOX.exec(text)?.groups?.host ?? ""),
  hostname: isHostname,
  ipv4: (text: string) => text.split(".").length === 4 && text.split(".").every((octet) => OCTET.test(octet)),
  ipv6: (text: string) => /^[\da-f:.]+$/i.test(text) && URL.canParse(`x://[${text}]`),
  uri: /^[a-z][a-z\d+.-]*:([\w.~:/?#[\]@!$&'()*+,;=-]|%[\da-f]{2})*$/i,
  uuid: /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i,
};
