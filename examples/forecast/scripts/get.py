"""Prints the forecast for a city as JSON."""

import argparse
import os
import urllib.parse
import urllib.request

API = "https://api.example.com/v1"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("city", help="The city's name.")
    parser.add_argument("--days", type=int, default=1, help="How many days ahead.")
    args = parser.parse_args()

    query = urllib.parse.urlencode({"city": args.city, "days": args.days})
    request = urllib.request.Request(f"{API}/forecast?{query}", headers={"X-Key": os.environ["FORECAST_KEY"]})
    with urllib.request.urlopen(request) as response:
        print(response.read().decode())


if __name__ == "__main__":
    main()
