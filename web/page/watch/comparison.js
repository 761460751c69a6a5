// The table that sets the four methods side by side. Each one within reach is really run.

import { element, figure } from "../../../src/explain/page/dom.js";
import { METHODS } from "../address.js";
import { Lane } from "../lane.js";
/** @import { Conditions } from "../../../src/explain/page/squares.js" */
/** @import { Ask, Forecast, Measurement } from "../library.js" */

/** A method with at most this many candidates takes a moment, and is run at once. */
const FEW_CANDIDATES = 1_000_000;

/** @param {string} method */
function titleOf(method) {
  return element("methods").querySelector(`[data-method="${method}"]`)?.textContent ?? method;
}

/**
 * The number of candidates, with no more digits than are known.
 * @param {Forecast} forecast
 */
function spelled({ exact, magnitude }) {
  if (exact !== null) return figure(BigInt(exact));
  const rounded = Number(magnitude.toPrecision(2));
  const power = Math.floor(Math.log10(rounded));
  return `about ${power < 9 ? figure(rounded) : `${(rounded / 10 ** power).toFixed(1)} × 10<sup>${power}</sup>`}`;
}

/**
 * @param {string} method
 * @param {Forecast} forecast
 * @param {number} largest The greatest magnitude of any method.
 * @param {Measurement | string} measured Or why there is no measurement.
 */
function comparisonRow(method, forecast, largest, measured) {
  const isRun = typeof measured !== "string";
  const time = isRun && (measured.milliseconds < 1 ? "&lt; 1 ms" : `${figure(Math.round(measured.milliseconds))} ms`);
  const width = (100 * Math.log1p(forecast.magnitude)) / Math.log1p(largest);
  const candidates = isRun ? figure(measured.candidates) : spelled(forecast);
  return `<tr data-method="${method}">
    <th scope="row">${titleOf(method)} <small>${forecast.candidate.replace("^2", "²")}</small></th>
    <td data-heading="candidates">${candidates}<span class="magnitude" style="width: ${width}%"></span></td>
    <td data-heading="to 1st solution">${isRun && measured.toFirst !== null ? figure(measured.toFirst) : "–"}</td>
    <td data-heading="solutions">${isRun ? figure(measured.solutions) : "–"}</td>
    <td data-heading="time">${time || measured}</td></tr>`;
}

export class Comparison {
  constructor() {
    this.lane = new Lane();
    /** The board that the table is about, or is being filled for. */
    this.subject = "";
    this.isFilled = false;
    this.method = "";
    /** Lets the slower methods run. They take seconds, so they wait until someone looks at the table. */
    this.onSight = () => {};
    this.sight = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.onSight(), { threshold: 0.2 });
  }

  /**
   * @param {Conditions} board
   * @param {string} method The one that is being watched.
   */
  show(board, method) {
    this.method = method;
    this.markMethod();
    if (JSON.stringify(board) === this.subject) return;
    this.subject = JSON.stringify(board);
    /** @type {Map<string, Forecast>} */
    const forecasts = new Map();
    /** @type {Map<string, Measurement>} */
    const measurements = new Map();
    const draw = (/** @type {string} */ waiting) => {
      const largest = Math.max(...[...forecasts.values()].map(({ magnitude }) => magnitude));
      const rows = [...forecasts].map(([name, forecast]) =>
        comparisonRow(name, forecast, largest, measurements.get(name) ?? (forecast.isWithinReach ? waiting : "too long")),
      );
      element("comparison-rows").innerHTML = rows.join("");
      this.markMethod();
    };
    const settle = () => {
      draw("not run");
      this.isFilled = true;
      element("comparison").ariaBusy = "false";
    };
    const measure = async (/** @type {Ask} */ ask, /** @type {number} */ most) => {
      for (const [name, { isWithinReach, magnitude }] of [...forecasts].reverse()) {
        if (!isWithinReach || magnitude > most || measurements.has(name)) continue;
        draw("running");
        measurements.set(name, await ask("measure", { board, method: name }));
      }
    };
    const measureAll = () => {
      this.sight.disconnect();
      element("comparison").ariaBusy = "true";
      this.lane.run("Running the methods for the table", async (ask) => {
        await measure(ask, Infinity);
        settle();
      }, settle);
    };
    this.isFilled = false;
    this.sight.disconnect();
    this.lane.run("Sizing up the methods", async (ask) => {
      for (const name of METHODS) forecasts.set(name, await ask("forecast", { board, method: name }));
      await measure(ask, FEW_CANDIDATES);
      draw("not run");
      element("comparison").ariaBusy = "false";
      this.onSight = measureAll;
      this.sight.observe(element("comparison"));
    });
  }

  markMethod() {
    for (const row of element("comparison-rows").children) row.ariaCurrent = String(row.getAttribute("data-method") === this.method);
  }

  leave() {
    this.lane.cancel();
    this.sight.disconnect();
    if (!this.isFilled) this.subject = "";
  }
}
