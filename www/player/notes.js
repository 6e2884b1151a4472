// An author's notes: the children of the element that have `data-step`.
import { h } from "./dom.js";

const SECONDS_TO_NOTICE = 1;
const LETTERS_A_SECOND = 17;

/**
 * How long play waits on a note. A Chinese character takes about as long to read as three letters.
 * @param {string | undefined} text
 */
export const readingSeconds = (text) =>
  text ? SECONDS_TO_NOTICE + text.replace(/\s+/g, " ").replace(/\p{sc=Han}/gu, "...").length / LETTERS_A_SECOND : 0;

/**
 * A note made of plain text, with its line breaks.
 * @param {number} step
 * @param {string} text
 */
export const noteElement = (step, text) =>
  h("p", { "data-step": step }, ...text.split("\n").flatMap((line, index) => (index ? [h("br"), line] : line)));

/**
 * A `<template>` holds its content apart, which keeps it off the page until the script has arrived.
 * @param {Element} element
 */
export const contentOf = (element) => (element instanceof HTMLTemplateElement ? element.content : element);
