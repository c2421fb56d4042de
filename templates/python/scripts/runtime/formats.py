"""The values of `format` that are checked. Any other is a note to the reader."""

import datetime
import ipaddress
import re

TIME = r"([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)(\.\d+)?(z|[+-]([01]\d|2[0-3]):[0-5]\d)"
LABEL = r"[a-z\d]([a-z\d-]{0,61}[a-z\d])?"
MAILBOX = r"[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*"
OCTET = r"(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"


def matches(pattern, text):
    return re.fullmatch(pattern, text, re.ASCII | re.IGNORECASE) is not None


def parses(parser, text):
    try:
        parser(text)
    except ValueError:
        return False
    return True


def is_date(text):
    return matches(r"\d{4}-\d\d-\d\d", text) and parses(datetime.date.fromisoformat, text)


def is_hostname(text):
    return len(text) <= 253 and all(matches(LABEL, label) for label in text.split("."))


def is_email(text):
    mailbox, _, host = text.partition("@")
    return matches(MAILBOX, mailbox) and is_hostname(host)


FORMATS = {
    "date": is_date,
    "time": lambda text: matches(TIME, text),
    "date-time": lambda text: is_date(text[:10]) and matches(f"t{TIME}", text[10:]),
    "email": is_email,
    "hostname": is_hostname,
    "ipv4": lambda text: matches(rf"{OCTET}(\.{OCTET}){{3}}", text),
    "ipv6": lambda text: "%" not in text and parses(ipaddress.IPv6Address, text),
    "uri": lambda text: matches(r"[a-z][a-z\d+.-]*:([\w.~:/?#\[\]@!$&'()*+,;=-]|%[\da-f]{2})*", text),
    "uuid": lambda text: matches(r"[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}", text),
}
