// The host has checked the input, and applied its defaults.
import { json } from "node:stream/consumers";

const METRES = { m: 1, km: 1000, ft: 0.3048, mi: 1609.344 };

const { value, from, to } = await json(process.stdin);
console.log(JSON.stringify({ value: Number(((value * METRES[from]) / METRES[to]).toFixed(3)) }));
