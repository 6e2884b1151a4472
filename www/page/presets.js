// The named puzzles, by rising cost. Their names and reasons are in the catalogue, under preset.ID.
import { DEFAULT_METHOD } from "../engine/methods.js";
import { STARTER } from "../player/api.js";

/** @typedef {{ id: string, text: string, speed: number, all?: boolean }} Preset */

/** @type {Preset[]} Each speed suits the length of the run by the default method. */
export const PRESETS = [
  { id: "starter", text: STARTER, speed: 1 },
  { id: "impossible", text: "0020003020000001", speed: 2 },
  { id: "three", text: "0002120000000040", speed: 4, all: true },
  { id: "stubborn", text: "0400000402000001", speed: 4 },
  { id: "gentle", text: "921500846380906721000810593417395682856124007290768154000050068542600079008279015", speed: 4 },
  { id: "six", text: "030004600010000500060200001400400002", speed: 6 },
  {
    id: "sixteen",
    text:
      "1000FC985AE27004A000700000B0FE52E0081002374G6BA0527G0B00090F0C13D00060F7A150B20C0805041C7B00A0069AC0D00B20000FE1" +
      "0F00AE09400D308501GD09E5C0A720080400C6300001057G6700820F0D05040E0E0000710386DAFB2D00070E860A004F068F0AB30594012D" +
      "30AC9004G21BE80740E02180DF7C50BA",
    speed: 1000,
  },
  {
    id: "classic",
    text: "530070000600195000098000060800060003400803001700020006060000280000419005000080079",
    speed: 4,
  },
  {
    id: "inkala",
    text: "800000000003600000070090200050007000000045700000100030001000068008500010090000400",
    speed: 1e4,
  },
  {
    id: "antiBruteForce",
    text: "000000000000003085001020000000507000004000100090000000500000073002010000000040009",
    speed: 1e7,
  },
];

/** The other methods can be a million times shorter, so they start no faster than their captions can be read. */
const READABLE_SPEED = 4;

/** @type {(preset: Preset, method?: string) => number} */
export const presetSpeed = ({ speed }, method = DEFAULT_METHOD) =>
  method === DEFAULT_METHOD ? speed : Math.min(speed, READABLE_SPEED);

/** @param {string} line A puzzle as a link has it. */
export const presetWithText = (line) =>
  PRESETS.find(({ text }) => text.replaceAll(".", "0") === line.replaceAll(".", "0"));
